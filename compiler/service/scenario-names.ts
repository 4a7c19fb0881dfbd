/** Finds the names in the lines of a scenario, even those that do not compile. */
import { tidyName, type TextPart } from '../../grammar/index.ts';
import { Alias, Bracket, classify, declaredIn, lexLine, Quoted } from '../../grammar/scenario/tokens.ts';
import { FILLER } from '../scenario/blanks.ts';
import type { Mention } from './mentions.ts';

export interface ScenarioNames {
  mentions: Mention[];
  /** The names that the scenario itself gives to objects and blank cards. They hide any card's. */
  own: Set<string>;
}

/** What a name is, by the words before it in its line. Any other is a card's. */
const ROLES: [before: RegExp, role: Mention['kind'] | 'own' | 'neither'][] = [
  [/\bas$/, 'own'],
  [/\btags?$/, 'tag'],
  [/\bbrings?$|^expects? deck$/, 'deck'],
  [/^(?:scenario|mode|rulings?)\b|\bbecause\b|\bunder$/, 'neither'],
];

export function namesInScenario({ text, offset }: TextPart): ScenarioNames {
  const lines = [...text.matchAll(/[^\r\n]+/g)].map((line) => lexLine(line[0], offset + line.index).tokens);
  const aliases = new Set(lines.flatMap(declaredIn).map(({ image }) => image));
  const own = new Set([FILLER]);
  const mentions: Mention[] = [];
  for (const tokens of lines) {
    let before = '';
    for (const { image, tokenType, startOffset: start } of classify(tokens, aliases)) {
      const isName = tokenType === Quoted || tokenType === Alias;
      if (tokenType === Bracket) {
        const [, lead = '', name = ''] = /^(\[\s*)(.*?)(?:\s+\d+)?\s*\]$/.exec(image) ?? [];
        const span = { start: start + lead.length, end: start + lead.length + name.length };
        mentions.push({ kind: 'keyword', name, span, form: 'singular' });
      } else if (isName) {
        const name = tokenType === Quoted ? tidyName(image.slice(1, -1)) : image;
        const kind = ROLES.find(([words]) => words.test(before))?.[1] ?? 'card';
        const span = { start, end: start + image.length };
        const mayBeTag = /\bname[sd]?$/.test(before);
        if (kind === 'own') own.add(name);
        else if (kind !== 'neither') mentions.push({ kind, name, span, form: 'scenario', mayBeTag });
      }
      before = `${before} ${tokenType === Quoted ? '""' : image.toLowerCase()}`.trimStart();
    }
  }
  return { mentions: mentions.filter(({ kind, name }) => kind !== 'card' || !own.has(name)), own };
}
