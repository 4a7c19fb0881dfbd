/** Finds the names in the lines of a scenario, even those that do not compile. */
import type { IToken } from 'chevrotain';
import type { KeywordDefinition } from '../../runtime/abilities/index.ts';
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

type DefinedWord = Pick<KeywordDefinition, 'name' | 'sort'>;

/** Counters, statuses and resources are written as they are defined. A verb names an event, in any case. */
function definedIn(tokens: IToken[], words: DefinedWord[], aliases: ReadonlySet<string>): Mention[] {
  const events = tokens.findIndex(({ image }) => /^events?$/i.test(image));
  let next = 0;
  return tokens.flatMap(({ startOffset: start }, index): Mention[] => {
    if (index < next) return [];
    for (const { name, sort } of words) {
      const run = tokens.slice(index, index + name.split(' ').length);
      const written = run.map(({ image }) => image).join(' ');
      const isVerb =
        sort === 'verb' && events >= 0 && index > events && written.toLowerCase() === name.toLowerCase();
      const last = run.at(-1);
      if (!last || aliases.has(written) || (sort === 'verb' ? !isVerb : written !== name)) continue;
      next = index + run.length;
      return [
        {
          kind: 'keyword',
          name,
          span: { start, end: last.startOffset + last.image.length },
          form: 'singular',
        },
      ];
    }
    return [];
  });
}

export function namesInScenario({ text, offset }: TextPart, defined: DefinedWord[] = []): ScenarioNames {
  const words = defined
    .filter(({ sort }) => sort && sort !== 'term' && sort !== 'list')
    .sort((one, other) => other.name.length - one.name.length);
  const lines = [...text.matchAll(/[^\r\n]+/g)].map((line) => lexLine(line[0], offset + line.index).tokens);
  const aliases = new Set(lines.flatMap(declaredIn).map(({ image }) => image));
  const own = new Set([FILLER]);
  const mentions: Mention[] = [];
  for (const tokens of lines) {
    if (words.length > 0) mentions.push(...definedIn(tokens, words, aliases));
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
