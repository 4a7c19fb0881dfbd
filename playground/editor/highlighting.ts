/** The colours of a `.rift` file, in both themes. */
import { colourLine, type Region } from '../../compiler/index.ts';
import { monaco } from './monaco.ts';

export const LANGUAGE = 'riftscript';

class Above implements monaco.languages.IState {
  constructor(readonly region: Region) {}
  clone = (): Above => this;
  equals = (other: Above): boolean => other.region === this.region;
}

monaco.languages.register({ id: LANGUAGE, extensions: ['.rift'] });
monaco.languages.setLanguageConfiguration(LANGUAGE, {
  comments: { lineComment: '//' },
  colorizedBracketPairs: [],
  autoClosingPairs: [
    { open: '[', close: ']' },
    { open: '"', close: '"' },
  ],
});
monaco.languages.setTokensProvider(LANGUAGE, {
  getInitialState: () => new Above('header'),
  tokenize(line, above: Above) {
    const { parts, region } = colourLine(line, above.region);
    // A token lasts until the next one starts.
    const starts = new Map([[0, '']]);
    for (const { start, end, colour } of parts) starts.set(start, colour).set(end, '');
    const tokens = [...starts].map(([startIndex, scopes]) => ({ startIndex, scopes }));
    return { tokens, endState: new Above(region) };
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
