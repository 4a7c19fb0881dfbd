/** What can be written at a point of a file. It reads only the lines above, which need not be finished. */
import { BLOCK_WORDS, CARD_WORDS, isCardWord } from '../../grammar/file/outline.ts';
import { WORD_SORTS } from '../../grammar/file/tree.ts';
import { quote, type Span } from '../../grammar/index.ts';
import { parseScenario } from '../../grammar/scenario/index.ts';
import { expectedAfter, type WordClass } from '../../grammar/text/index.ts';
import { pluralOf, singularOf } from '../../grammar/text/inflection.ts';
import { inCaseOf } from '../messages/attempt.ts';
import { formsOfVerb } from '../model/verb-forms.ts';
import { DOMAINS, type CardType, type KeywordDefinition } from '../../runtime/abilities/index.ts';
import { namesOf } from '../read/index.ts';
import type { Compilation } from '../model/compilation.ts';
import type { PoolRow } from '../model/pool-row.ts';
import { RARITIES } from '../model/printing.ts';
import { ranked } from './ranking.ts';
import { samplesOf, textIn } from './samples.ts';
import type { Usage } from './usage.ts';

export interface Completion {
  text: string;
  kind: 'word' | 'phrase' | 'keyword' | 'symbol' | 'name' | 'card' | 'defined';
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

const FIELDS = [
  'domain',
  'cost',
  'might',
  'bonus',
  'tags',
  'rarity',
  'number',
  'art',
  'artist',
  'note',
  'comment',
  'draft',
  'allow',
  '---',
];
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

const OPENING = /(^|[\n.:—*•]|\[>\])\s*$/;

/** The one spelling of a defined word that suits the words before it. */
function spellingFor(wordClass: WordClass, definition: KeywordDefinition, before: string): string {
  const { name } = definition;
  const isOne = /\b(?:an?|another|each|last|1|one)(?: (?:random|additional|extra))? $/i.test(before);
  if (wordClass === 'COUNTER') return `${name} counter${isOne ? '' : 's'}`;
  if (wordClass === 'LIST') return isOne ? singularOf(name) : pluralOf(name);
  if (definition.sort !== 'verb') return name;
  const [base = '', third = '', , participle = ''] = formsOfVerb(definition);
  const isPast = wordClass === 'VERBED' || wordClass === 'ACTED';
  const form = isPast ? participle : /\b(?:opponent|player|unit|it) $/i.test(before) ? third : base;
  return OPENING.test(before) ? inCaseOf('A', form) : form;
}

function membersOf(wordClass: WordClass, { keywords, vocabulary }: Compilation, before = ''): Completion[] {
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
      return [...namesOf(vocabulary).defined.values()].flatMap((word): Completion[] => {
        const definition = word.class === wordClass && vocabulary.keywords.get(word.name);
        if (!definition) return [];
        const detail = keywords.find(({ name }) => name === word.name)?.reminder ?? definition.sort;
        return [{ text: spellingFor(wordClass, definition, before), kind: 'defined', detail }];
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
  const parameters = /^(?:keyword|verb)/i.test(head)
    ? (head.match(/\b(N|COST|THINGS|SOME|EFFECT|ABILITY)\b/g) ?? [])
    : [];
  const self = /"(.*)"/.exec(head)?.[1] ?? '';
  const names = namesOf(compilation.vocabulary, self, /^term/i.test(head) ? ['TERM'] : parameters);
  const { words, classes } = expectedAfter(text, names);
  const opens = OPENING.test(text);
  const spelt = words.flatMap((word): Completion[] => {
    if (/^\[.\]$/.test(word)) return word === '[n]' ? [] : all([word.toUpperCase()], 'symbol');
    if (/^[A-Z]/.test(word)) return parameters.some((each) => each === word) ? all([word], 'name') : [];
    if (!/^[a-z]/.test(word)) return [];
    if (word === 'xp') return all(['XP'], 'word');
    return all([opens || word === 'i' ? word.charAt(0).toUpperCase() + word.slice(1) : word], 'word');
  });
  const opensLine = /(^|\n)\s*$/.test(text);
  const items = [...spelt, ...[...new Set(classes)].flatMap((each) => membersOf(each, compilation, text))]
    .filter((item) => !opensLine || suits(item, type, compilation))
    .filter(({ kind }) => kind !== 'defined' || !typed.startsWith('['))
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
  if (field === 'rarity') return all(RARITIES, 'name');
  if (field === 'tags') return all(compilation.vocabulary.tags, 'name');
  if (field === 'cost') return [...membersOf('ENERGY', compilation), ...membersOf('POWER', compilation)];
  return field === '' ? all(FIELDS, 'word') : [];
}

/** The scenario parser lists the words that it wanted in place of one that it cannot know. */
function inScenario(line: string, { keywords }: Compilation): Completion[] {
  const [error] = parseScenario(`${line} zzz`, 0).errors;
  const wanted = error && error.span.start >= line.length ? error.expected : [];
  const held = keywords.filter(({ sort }) => sort === 'counter' || sort === 'status' || sort === 'resource');
  return [
    ...all(/\b(?:has|with)(?: no| \d+)? $/.test(line) ? held.map(({ name }) => name) : [], 'defined'),
    ...all(line.trim() === '' ? ['P1', 'P2', 'expect', 'resolve', ...wanted] : wanted, 'word'),
  ];
}

function inDefinition(
  opener: string,
  head: string,
  line: string,
  typed: string,
  knowledge: Knowledge,
): Completion[] {
  if (line.trim() !== '') return opener === 'list' ? [] : inCardText(line, typed, head, undefined, knowledge);
  const fields = all(['reminder', ...(opener === 'verb' ? ['forms'] : [])], 'word');
  if (opener === 'list') return fields;
  const openings =
    opener === 'term' ? all(['You', 'I', 'A'], 'word') : inCardText(line, typed, head, undefined, knowledge);
  return [...openings, ...fields];
}

function itemsFor(above: string[], line: string, typed: string, knowledge: Knowledge): Completion[] {
  if (!/^\s/.test(line)) {
    if (line === '') return all([...CARD_WORDS, ...BLOCK_WORDS], 'word');
    return line.trim().split(/\s+/).every(isCardWord) ? all(CARD_WORDS, 'word') : [];
  }
  const [head = '', ...body] = above.filter((each) => !/^\s*\/\//.test(each));
  const [opener = ''] = head.toLowerCase().split(/\s/);
  if (opener === 'scenario') return inScenario(line, knowledge.compilation);
  if (opener === 'deck') return line.trim() === '' ? all(DECK_FIELDS, 'word') : [];
  if (opener === 'keyword' || WORD_SORTS.some((sort) => sort === opener))
    return inDefinition(opener, head, line, typed, knowledge);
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
  if (
    openName !== undefined &&
    /^(scenario|deck|list)\b/i.test(above[0] ?? '') &&
    !/^\s*reminder\b/i.test(line)
  ) {
    const wantsDeck = /\b(brings|deck)\s+"[^"]*$/i.test(line);
    const isList = /^list/i.test(above[0] ?? '');
    return {
      span: { start: offset - openName.length, end: offset + Number(source[offset] === '"') },
      items: knowledge.compilation.definitions
        .filter(({ kind }) =>
          isList ? kind === 'card' : kind !== 'keyword' && (kind === 'deck') === wantsDeck,
        )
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
