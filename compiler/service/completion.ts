/** What can be written at a point of a file. It reads only the lines above, which need not be finished. */
import { BLOCK_WORDS, CARD_WORDS, isCardWord } from '../../grammar/file/outline.ts';
import { quote, type Span } from '../../grammar/index.ts';
import { parseScenario } from '../../grammar/scenario/index.ts';
import { expectedAfter, type WordClass } from '../../grammar/text/index.ts';
import { DOMAINS, type CardType } from '../../runtime/abilities/index.ts';
import { namesOf } from '../read/index.ts';
import type { Compilation } from '../model/compilation.ts';
import type { PoolRow } from '../model/pool-row.ts';
import { ranked } from './ranking.ts';
import { samplesOf, textIn } from './samples.ts';
import type { Usage } from './usage.ts';

export interface Completion {
  text: string;
  kind: 'word' | 'phrase' | 'keyword' | 'symbol' | 'name' | 'card';
  detail?: string;
}

export interface Completions {
  /** What an item replaces: the word that is being typed. */
  span: Span;
  /** The likeliest first. */
  items: Completion[];
}

/** What completion draws on, besides the file. */
export interface Knowledge {
  compilation: Compilation;
  pool: readonly PoolRow[];
  usage: Usage;
}

const FIELDS = ['domain', 'cost', 'might', 'bonus', 'tags', 'note', 'draft', 'allow', '---'];
const DECK_FIELDS = ['legend', 'champion', 'battlefields', 'runes', 'legends'];
const POWER = {
  R: 'Fury',
  G: 'Calm',
  B: 'Mind',
  O: 'Body',
  P: 'Chaos',
  Y: 'Order',
  A: 'Any',
  C: "The card's",
};

const all = (texts: Iterable<string>, kind: Completion['kind']): Completion[] =>
  [...texts].map((text) => ({ text, kind }));

function membersOf(wordClass: WordClass, { keywords, vocabulary }: Compilation): Completion[] {
  switch (wordClass) {
    case 'KEYWORD':
    case 'PRICED': {
      const { priced } = namesOf(vocabulary);
      return keywords
        .filter(
          ({ name }) => !vocabulary.keywords.get(name)?.sort && priced.has(name) === (wordClass === 'PRICED'),
        )
        .map(({ name, reminder }) => ({ text: `[${name}]`, kind: 'keyword', detail: reminder }));
    }
    case 'NAME':
      return all([...vocabulary.tokens.keys(), ...DOMAINS, ...vocabulary.tags], 'name');
    case 'ENERGY':
      return [1, 2, 3].map((amount) => ({ text: `[${amount}]`, kind: 'symbol', detail: 'Energy' }));
    case 'POWER':
      return Object.entries(POWER).map(([letter, domain]) => ({
        text: `[${letter}]`,
        kind: 'symbol',
        detail: `${domain} Power`,
      }));
    case 'NUMBER':
      return all(['1', '2', '3'], 'word');
    case 'LABEL':
      return [];
    default:
      return [...namesOf(vocabulary).defined].flatMap(([spelling, word]): Completion[] => {
        const isOffered =
          word.class === wordClass && (word.forms !== undefined || spelling === word.name.toLowerCase());
        const text = word.forms ? spelling : word.name;
        const detail = keywords.find(({ name }) => name === word.name)?.reminder;
        return isOffered
          ? [{ text: wordClass === 'COUNTER' ? `${text} counter` : text, kind: 'name', detail }]
          : [];
      });
  }
}

/** A card's own keywords open a line. One that means nothing on its type is left out there. */
function suits({ text, kind }: Completion, type: CardType | undefined, { vocabulary }: Compilation): boolean {
  const types = kind === 'keyword' ? vocabulary.keywords.get(text.slice(1, -1))?.types : undefined;
  return !type || !types?.length || types.includes(type);
}

function inCardText(
  text: string,
  typed: string,
  head: string,
  type: CardType | undefined,
  { compilation, pool, usage }: Knowledge,
): Completion[] {
  const parameters = /^keyword/i.test(head) ? (head.match(/\b(N|COST|THINGS|EFFECT|ABILITY)\b/g) ?? []) : [];
  const self = /"(.*)"/.exec(head)?.[1] ?? '';
  const names = namesOf(compilation.vocabulary, self, parameters);
  const { words, classes } = expectedAfter(text, names);
  const opens = /(^|[\n.:—*•]|\[>\])\s*$/.test(text);
  const spelt = words.flatMap((word): Completion[] => {
    if (/^\[.\]$/.test(word)) return word === '[n]' ? [] : all([word.toUpperCase()], 'symbol');
    if (/^[A-Z]/.test(word)) return parameters.some((each) => each === word) ? all([word], 'name') : [];
    if (!/^[a-z]/.test(word)) return [];
    if (word === 'xp') return all(['XP'], 'word');
    return all([opens || word === 'i' ? word.charAt(0).toUpperCase() + word.slice(1) : word], 'word');
  });
  const opensLine = /(^|\n)\s*$/.test(text);
  const items = [...spelt, ...[...new Set(classes)].flatMap((each) => membersOf(each, compilation))]
    .filter((item) => !opensLine || suits(item, type, compilation))
    .toSorted(
      (one, other) =>
        Number(other.kind === 'word') - Number(one.kind === 'word') || (one.text < other.text ? -1 : 1),
    );
  if (items.length === 0) return [];
  const usual = usage.after(text, typed, type, samplesOf(compilation, pool));
  return ranked(items, usual, { before: text, typed, names });
}

function inHeader(line: string, compilation: Compilation): Completion[] {
  const [field = ''] = line.trim().toLowerCase().split(/\s/);
  if (field === 'domain') return all(DOMAINS, 'name');
  if (field === 'tags') return all(compilation.vocabulary.tags, 'name');
  if (field === 'cost') return [...membersOf('ENERGY', compilation), ...membersOf('POWER', compilation)];
  return field === '' ? all(FIELDS, 'word') : [];
}

/** The scenario parser lists the words that it wanted in place of one that it cannot know. */
function inScenario(line: string): Completion[] {
  const [error] = parseScenario(`${line} zzz`, 0).errors;
  const wanted = error && error.span.start >= line.length ? error.expected : [];
  return all(line.trim() === '' ? ['P1', 'P2', 'expect', 'resolve', ...wanted] : wanted, 'word');
}

function itemsFor(above: string[], line: string, typed: string, knowledge: Knowledge): Completion[] {
  if (!/^\s/.test(line)) {
    if (line === '') return all([...CARD_WORDS, ...BLOCK_WORDS], 'word');
    return line.trim().split(/\s+/).every(isCardWord) ? all(CARD_WORDS, 'word') : [];
  }
  const [head = '', ...body] = above.filter((each) => !/^\s*\/\//.test(each));
  const [opener = ''] = head.toLowerCase().split(/\s/);
  if (opener === 'scenario') return inScenario(line);
  if (opener === 'deck') return line.trim() === '' ? all(DECK_FIELDS, 'word') : [];
  if (opener === 'keyword') return inCardText(line, typed, head, undefined, knowledge);
  const text = textIn(head, body);
  if (!text) return isCardWord(opener) ? inHeader(line, knowledge.compilation) : [];
  return inCardText([...text.lines, line].join('\n'), typed, head, text.type, knowledge);
}

export function completionsAt(source: string, offset: number, knowledge: Knowledge): Completions {
  const lines = source.slice(0, offset).split(/\r\n?|\n/);
  const line = lines.pop() ?? '';
  const above = lines.slice(
    Math.max(
      0,
      lines.findLastIndex((each) => /^[^\s/]/.test(each)),
    ),
  );
  if (/^\s*\/\//.test(line)) return { span: { start: offset, end: offset }, items: [] };

  const openName = /^\s(?:[^"]|"[^"]*")*("[^"]*)$/.exec(line)?.[1];
  if (openName !== undefined && /^(scenario|deck)\b/i.test(above[0] ?? '')) {
    const wantsDeck = /\b(brings|deck)\s+"[^"]*$/i.test(line);
    return {
      span: { start: offset - openName.length, end: offset + Number(source[offset] === '"') },
      items: knowledge.compilation.definitions
        .filter(({ kind }) => kind !== 'keyword' && (kind === 'deck') === wantsDeck)
        .map(({ name, kind }) => ({ text: quote(name), kind: 'card', detail: kind })),
    };
  }

  const typed = /(?:\[[^[\]]{0,40}|[\p{L}\d]{0,40})$/u.exec(line)?.[0] ?? '';
  const closed = typed.startsWith('[') && source[offset] === ']';
  const items = itemsFor(above, line.slice(0, line.length - typed.length), typed, knowledge);
  return {
    span: { start: offset - typed.length, end: offset + Number(closed) },
    items: [...new Map(items.map((item) => [item.text, item])).values()],
  };
}
