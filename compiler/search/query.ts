/** From the words of a query to the facts that it asks for. The compiler reads it, as it would a card. */
import { isKnownWord, VOCABULARY } from '../../grammar/text/index.ts';
import { lex } from '../../grammar/text/lexer.ts';
import type { CardType } from '../../runtime/abilities/index.ts';
import { reviewCardText } from '../messages/review.ts';
import type { BoundText, Problem, Vocabulary } from '../model/contract.ts';
import { bindSafely } from '../project/texts.ts';
import { bindCardText, namesOf } from '../read/index.ts';
import { factsOf } from './abilities.ts';
import { completions, DEEDS, MENTIONS, spelt, type Line } from './completing.ts';
import { wordFact } from './descriptions.ts';
import { asSaid, byKind, fact, inCommon, type Fact } from './facts.ts';

/** A card is found if it has every fact of any one reading. Advice on a refused query takes longer than a search. */
export type Query = { readings: Fact[][] } | { refusal: (advise: boolean) => string };

const LONGEST_QUERY = 300;
/** How many whole lines are compiled before a query is given up. */
const MOST_ATTEMPTS = 150;

const MOST_READINGS = 4;

/** Alone they ask for nothing, and there is no end of lines that they could be part of. */
const LINKS = new Set([
  'a',
  'an',
  'the',
  'of',
  'to',
  'and',
  'or',
  'in',
  'on',
  'at',
  'for',
  'with',
  'by',
  'from',
]);

/** The types of card that a line is tried on, the likeliest first. */
function hostsFor(line: Line): CardType[] {
  const text = spelt(line);
  const isAbility = /^(?:when|at|while|if|as|I|the)\b|^\[|:/i.test(text);
  const others: CardType[] = /\b(?:this|here)\b/i.test(text)
    ? ['gear', 'battlefield']
    : text.startsWith('[')
      ? ['gear']
      : [];
  return isAbility ? ['unit', 'spell', ...others] : ['spell', 'unit', ...others];
}

interface Reader {
  vocabulary: Vocabulary;
  /** The words of the query. */
  said: ReadonlySet<string>;
  attempts: number;
}

const errorIn = ({ problems }: BoundText): Problem | undefined =>
  problems.find(({ severity }) => severity === 'error');

function bound(text: string, type: CardType, vocabulary: Vocabulary, bind = bindCardText): BoundText {
  const host = { name: '', types: [type], supertypes: [], domains: [], tags: [] };
  return bindSafely(text, 0, () => bind(text, host, vocabulary, { part: 'rules', firstId: 0 }));
}

/** The lines that differ from this one in the sample of one filler. */
function variants(line: Line): Line[] {
  return line.flatMap((part, at) =>
    typeof part === 'string'
      ? []
      : part.slice(1).map((sample) => line.with(at, [sample, ...part.filter((each) => each !== sample)])),
  );
}

/** Those that account for the most words of the query. One that has lost "trash" asks for too little. */
function fullest(readings: Fact[][], { said }: Reader): Fact[][] {
  const counts = readings.map((facts) => {
    const words = [...byKind(facts).values()].flat().flatMap((each) => each.said ?? []);
    return new Set(words.filter((word) => said.has(word))).size;
  });
  return readings.filter((_, at) => counts[at] === Math.max(...counts));
}

const outlineOf = (abilities: Fact[]): string =>
  abilities
    .flatMap(({ roles }) => roles['parts'] ?? [])
    .map(({ kind }) => kind)
    .join();

/** What is said by all the samples of a line that make sense. Unless `isPatient`, its first must. */
function meaningOf(line: Line, reader: Reader, isPatient: boolean): Fact[] {
  const { vocabulary, said } = reader;
  const read = (sample: Line, type: CardType): Fact[][] => {
    reader.attempts++;
    const result = bound(spelt(sample), type, vocabulary);
    return errorIn(result) ? [] : [asSaid(factsOf(result.abilities, vocabulary), said)];
  };
  const hosts = hostsFor(line);
  for (const sample of isPatient ? [line, ...variants(line)] : [line])
    for (const type of sample === line ? hosts : hosts.slice(0, 1)) {
      const first = read(sample, type);
      if (first.length === 0) continue;
      const others = variants(sample).map((each) => ({ each, facts: read(each, type) }));
      const varies = (at: number): boolean =>
        others.some(({ each, facts }) => each[at] !== sample[at] && facts.length > 0);
      if (line.some((part, at) => DEEDS.has(part) && !varies(at))) return [];
      const samples = [...first, ...others.flatMap(({ facts }) => facts)];
      const alike = (one: Fact[]): Fact[][] => samples.filter((other) => outlineOf(other) === outlineOf(one));
      return samples
        .filter((one) => fullest(alike(one), reader).includes(one))
        .reduce((shared, facts) => inCommon(shared, facts))
        .flatMap((ability) => essenceOf(ability, line, said));
    }
  return [];
}

/** The readings that the lines of one round give. */
function readingsOf(lines: Line[], reader: Reader): Fact[][] {
  const readings: Fact[][] = [];
  for (const line of lines) {
    if (reader.attempts > MOST_ATTEMPTS || readings.length === MOST_READINGS) break;
    const facts = meaningOf(line, reader, readings.length === 0);
    if (facts.length > 0) readings.push(facts);
  }
  return fullest(readings, reader);
}

/** A keyword alone, a description and an amount are looked for anywhere in a card. The rest is of one ability. */
function essenceOf({ kind, roles }: Fact, [opening = '']: Line, said: ReadonlySet<string>): readonly Fact[] {
  const all = roles['parts'] ?? [];
  const mention = typeof opening === 'string' ? undefined : MENTIONS.get(opening);
  if (mention) {
    const mentioned = all.find((part) => part.kind === mention[0])?.roles[mention[1]] ?? [];
    // What the opening does to them is no reason to think them on the board.
    return mentioned
      .map((each) =>
        each.kind === 'things'
          ? fact('things', { is: each.roles['is']?.filter((quality) => quality.kind !== 'in board') })
          : each,
      )
      .filter((each) => Object.keys(each.roles).length > 0);
  }
  const parts = all.filter((part) => part.kind !== 'choose' || said.has('choose') || said.has('chooses'));
  const [only, second] = parts;
  return !only || (!second && only.kind.startsWith('word ')) ? parts : [fact(kind, { parts })];
}

/** "Recalls" and "recalling" are "recall", a keyword needs no brackets, and N is any number. */
function spellings(text: string, vocabulary: Vocabulary): string[][] {
  const { keywords, things } = namesOf(vocabulary);
  const numbered = text.replace(/\b[NX]\b|(?<=[+−-]) ?(?=\[M\])/g, (found) => (found.trim() ? '99' : '99 '));
  const words = (numbered.match(/(?:\[[^[\]]*\]|\S)+/g) ?? []).map((word) => things.get(word) ?? word);
  const [first = '', ...rest] = words;
  const stems = [/s$/, /es$/, /ing$/].map((ending) => first.replace(ending, ''));
  const others = [first.replace(/ies$/, 'y'), first.replace(/ing$/, 'e'), first.replace(/^has$/i, 'have')];
  const lines = [...new Set([first, ...stems, ...others])].map((form) => [form, ...rest]);
  const bracketed = words.map((word) => (keywords.has(word.toLowerCase()) ? `[${word}]` : word));
  return bracketed.some((word, at) => word !== words[at]) ? [bracketed, ...lines] : lines;
}

/** Phrases that join the parts of a line, and so are not the start, middle or end of any one. */
const IDIOMS = new Map([
  ['choose one', 'modes'],
  ['for each', 'count'],
  ['once each turn', 'each turn'],
  ['additional cost', 'additional cost'],
]);

/** What a whole query asks for if it is such a phrase, or the name of a defined word. */
function outright(text: string, { keywords }: Vocabulary): Fact[][] {
  const written = text.replace(/^\[|\]$|[ —-]+$/g, '').toLowerCase();
  const idiom = IDIOMS.get(written);
  if (idiom) return [[fact(idiom)]];
  return [...keywords.keys()].flatMap((name) => (name.toLowerCase() === written ? [[wordFact(name)]] : []));
}

export function readQuery(written: string, vocabulary: Vocabulary): Query {
  if (written.length > LONGEST_QUERY)
    return { refusal: () => `a query has at most ${LONGEST_QUERY} characters` };
  const text = written
    .trim()
    .replace(/^(?:(?:what|which|who)(?: else)?|cards? (?:that|which)) |[.,…?]+$/gi, '')
    .replace(/\s+/g, ' ');
  const names = namesOf(vocabulary);
  const words = lex(text, names).flat();
  if (words.every((word) => LINKS.has(word.text))) return { refusal: () => 'this has no words to look for' };
  const said = new Set(
    words.flatMap((word) => [
      word.text,
      word.name ?? names.things.get(word.text) ?? '',
      `${word.value}`,
      word.class === 'POWER' ? 'power symbol' : '',
    ]),
  );
  const reader: Reader = { vocabulary, said, attempts: 0 };
  const known = outright(text, vocabulary);
  // "Empower" is both a keyword and a verb.
  const isVerbToo = words.length === 1 && VOCABULARY.has(text.toLowerCase());
  if (known.length > 0 && !isVerbToo) return { readings: known };
  const rounds = (known.length > 0 ? [[text]] : spellings(text, vocabulary))
    .filter((each) =>
      lex(each.join(' '), names)
        .flat()
        .every((word) => isKnownWord(word) || !/^\p{L}/u.test(word.text)),
    )
    .map((each) => completions(each, names));
  while (reader.attempts <= MOST_ATTEMPTS) {
    const round = rounds.map((each) => each.next());
    if (round.every(({ done }) => done)) break;
    const readings = readingsOf(
      round.flatMap((lines) => (lines.done ? [] : lines.value)),
      reader,
    );
    if (readings.length > 0) return { readings: [...known, ...readings] };
  }
  return known.length > 0
    ? { readings: known }
    : { refusal: (advise) => refusalOf(text, vocabulary, advise) };
}

/** What the compiler would say of it on a card. */
function refusalOf(text: string, vocabulary: Vocabulary, advise: boolean): string {
  const problem = errorIn(bound(text, 'spell', vocabulary, advise ? reviewCardText : bindCardText));
  if (!problem) return 'this asks for nothing that a card does';
  // Without a fix, the advice on a wording is for a card that has to be printed so.
  return problem.label && (problem.fix !== undefined || problem.code !== 'unsupported-wording')
    ? `${problem.message} (${problem.label})`
    : problem.message;
}
