/** The colours of a `.rift` file, in both themes. */
import { monaco } from './monaco.ts';

export const LANGUAGE = 'riftscript';

type Rule = monaco.languages.IMonarchLanguageRule;

const shared: Rule[] = [
  [/^\s*\/\/.*/, 'comment'],
  [/^scenario\b/, { token: 'keyword', switchTo: '@scenario' }],
  [/^sheet\b/, { token: 'keyword', switchTo: '@sheet' }],
  [/^(?:keyword|counter|status|resource|verb|term)\b/, { token: 'keyword', switchTo: '@keyword' }],
  [/^(?:(?:champion|signature|basic|token|unit) +)*[a-z]+/, { token: 'keyword', switchTo: '@header' }],
  [/^\s+-{3,}.*/, { token: 'separator', switchTo: '@text' }],
  [/\[(?:\d+|\w|>+)\]/, 'symbol'],
  [/\[[^\]]*\]/, 'type'],
];
const fields: Rule[] = [
  [/"(?:[^"\\]|\\.)*"?/, 'string'],
  [/\/\/.*/, 'comment'],
  [/[+-]?\d+/, 'number'],
  [/[\w']+/, ''],
];
const prose: Rule[] = [
  [/^\s*by hand:/, 'keyword'],
  [/\([^)]*\)/, 'comment'],
  [/(?:when|whenever|while|if|unless|instead|may|then|until)\b/, 'control'],
  [/[+-]?\d+/, 'number'],
  [/[\w']+/, ''],
];

monaco.languages.register({ id: LANGUAGE, extensions: ['.rift'] });
monaco.languages.setLanguageConfiguration(LANGUAGE, {
  comments: { lineComment: '//' },
  colorizedBracketPairs: [],
  autoClosingPairs: [
    { open: '[', close: ']' },
    { open: '"', close: '"' },
  ],
});
monaco.languages.setMonarchTokensProvider(LANGUAGE, {
  ignoreCase: true,
  start: 'header',
  defaultToken: '',
  tokenizer: {
    header: [...shared, [/^\s+[a-z]+/, 'field'], ...fields],
    keyword: [...shared, [/^\s+(?:reminder|rule|allow|forms)\b/, 'field'], [/".*"/, 'string'], ...prose],
    // The rows are a record of the import, not the designer's to edit, so they are drawn quietly.
    sheet: [[/^\s+\/\/.*/, 'comment'], [/^\s+.*/, 'field'], ...shared, ...fields],
    text: [...shared, ...prose],
    scenario: [
      ...shared,
      [/(?:expect|cannot|can)\b/, 'control'],
      [/(?:P[1-4]|resolve|finish|advance|ruling)\b/, 'field'],
      ...fields,
    ],
  },
});

const PALETTES = {
  light: {
    tokens: { keyword: '5b4bdb', string: '0b6b57', type: '9a4a00', control: 'b0256b', number: '1d5fc2' },
    quiet: '666b7d',
    ink: '1d2030',
    paper: '#ffffff',
    line: '#f5f5fa',
  },
  dark: {
    tokens: { keyword: 'aaa0ff', string: '6fd6b8', type: 'f2b866', control: 'f58fc0', number: '85b8ff' },
    quiet: '9196ab',
    ink: 'e6e8f2',
    paper: '#171923',
    line: '#1e2130',
  },
};

for (const [name, { tokens, quiet, ink, paper, line }] of Object.entries(PALETTES)) {
  monaco.editor.defineTheme(`rift-${name}`, {
    base: name === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: [
      ...Object.entries({ ...tokens, '': ink, field: quiet, separator: quiet }).map(
        ([token, foreground]) => ({
          token,
          foreground,
          fontStyle: token === 'keyword' || token === 'type' ? 'bold' : '',
        }),
      ),
      { token: 'comment', foreground: quiet, fontStyle: 'italic' },
    ],
    colors: {
      'editor.background': paper,
      'editorWidget.background': line,
      'editorWidget.border': `#${quiet}66`,
      'list.activeSelectionBackground': '#5b4bdb',
      'editor.lineHighlightBackground': line,
      'editor.lineHighlightBorder': line,
      'editorLineNumber.foreground': `#${quiet}99`,
      'editorLineNumber.activeForeground': `#${ink}`,
    },
  });
}
