/** From the words of a query to the facts that it asks for. The compiler reads it, as it would a card. */
import { lex } from '../../grammar/text/lexer.ts';
import type { Ability, CardType } from '../../runtime/abilities/index.ts';
import type { CardHeader, Problem, Vocabulary } from '../model/contract.ts';
import { bindCardText, namesOf } from '../read/index.ts';
import { bindSafely } from '../project/texts.ts';
import { factsOf } from './abilities.ts';
import { completions, MENTIONS, spelt, type Line } from './completing.ts';
import { wordFact } from './descriptions.ts';
import { asSaid, fact, inCommon, type Fact } from './facts.ts';

export const LONGEST_QUERY = 300;

/** A card is found if it has every fact of any one reading. */
export type Query = { readings: Fact[][] } | { problem: Problem };

const HOSTS: CardType[] = ['spell', 'unit', 'gear', 'battlefield'];

const hostOf = (type: CardType): CardHeader => ({ name: '', types: [type], supertypes: [], domains: [], tags: [] });

const errorIn = (problems: Problem[]): Problem | undefined => problems.find(({ severity }) => severity === 'error');

function bound(text: string, type: CardType, vocabulary: Vocabulary): Ability[] | Problem {
  const { abilities, problems } = bindSafely(text, 0, () =>
    bindCardText(text, hostOf(type), vocabulary, { part: 'rules', firstId: 0 }),
  );
  return errorIn(problems) ?? abilities;
}

/** The lines that differ from this one in the sample of one filler. */
function variants(line: Line): Line[] {
  return line.flatMap((part, at) =>
    typeof part === 'string' ? [] : part.slice(1).map((sample) => line.with(at, [sample, ...part.filter((each) => each !== sample)])),
  );
}

/** What is said by all the samples of a line that make sense. */
function meaningOf(line: Line, said: ReadonlySet<string>, vocabulary: Vocabulary): Fact[] {
  const read = (each: Line): Fact[] | undefined => {
    for (const type of HOSTS) {
      const abilities = bound(spelt(each), type, vocabulary);
      if (Array.isArray(abilities)) return asSaid(factsOf(abilities, vocabulary), said);
    }
    return undefined;
  };
  const sound = [line, ...variants(line)].find(read);
  if (!sound) return [];
  const shared = [sound, ...variants(sound)].map(read).reduce((all, facts) => (all && facts ? inCommon(all, facts) : all));
  return (shared ?? []).flatMap((ability) => essenceOf(ability, line, said));
}

const isMention = (line: Line): boolean => MENTIONS.some((opening) => opening === line[0]);

/** A keyword alone, and things that are only pointed at, are looked for anywhere in a card. */
function essenceOf({ kind, roles }: Fact, line: Line, said: ReadonlySet<string>): readonly Fact[] {
  const all = roles['parts'] ?? [];
  if (isMention(line)) return (all[0]?.roles['on'] ?? []).filter((things) => things.roles['is']);
  const parts = all.filter((part) => part.kind !== 'choose' || said.has('choose') || said.has('chooses'));
  const [only, second] = parts;
  return !only || (!second && only.kind.startsWith('word ')) ? parts : [fact(kind, { parts })];
}

/** "Recalls" and "recalling" are "recall", and a keyword needs no brackets. */
function spellings(words: string[], vocabulary: Vocabulary): string[][] {
  const { keywords, things } = namesOf(vocabulary);
  const [first = '', ...rest] = words.map((word) => (/^[NX]$/.test(word) ? '99' : word));
  const named = rest.map((word) => things.get(word) ?? word);
  const stems = [/s$/, /es$/, /ing$/].map((ending) => first.replace(ending, ''));
  const forms = [first, ...stems, first.replace(/ies$/, 'y'), first.replace(/ing$/, 'e'), first.replace(/^has$/i, 'have')];
  const lines = [...new Set(forms)].map((form) => [form, ...named]);
  const bracketed = [first, ...named].map((word) => (keywords.has(word.toLowerCase()) ? `[${word}]` : word));
  return bracketed.some((word, at) => word !== lines[0]?.[at]) ? [bracketed, ...lines] : lines;
}

export function readQuery(written: string, vocabulary: Vocabulary): Query {
  const text = written.trim().replace(/[.,…]+$/, '');
  if (text.length > LONGEST_QUERY) {
    const message = `a query has at most ${LONGEST_QUERY} characters`;
    return { problem: { severity: 'error', code: 'limit', message, span: { start: 0, end: text.length } } };
  }
  const word = [...vocabulary.keywords.keys()].find((name) => name.toLowerCase() === text.replace(/^\[|\]$/g, '').toLowerCase());
  const readings = word === undefined ? [] : [[wordFact(word)]];
  const names = namesOf(vocabulary);
  const words = text.replace(/^(?:what|which|who|cards? (?:that|which|with)) /i, '').match(/(?:\[[^[\]]*\]|\S)+/g) ?? [];
  const said = new Set(
    lex(text, names)
      .flat()
      .flatMap((each) => [
        each.text,
        each.name ?? '',
        ...(typeof each.value === 'number' ? [`${each.value}`] : []),
        ...(each.class === 'POWER' ? ['power symbol'] : []),
      ]),
  );
  const rounds = spellings(words, vocabulary).map((each) => completions(each, names));
  while (readings.length === 0) {
    const lines = rounds.map((round) => round.next());
    if (lines.every(({ done }) => done)) return { problem: refusalOf(text, vocabulary) };
    const whole = lines.flatMap((next) => (next.done ? [] : next.value));
    // Words that describe some things are taken for that, and not for the end of some instruction.
    for (const some of [whole.filter(isMention), whole.filter((line) => !isMention(line))])
      if (readings.length === 0)
        readings.push(...some.map((line) => meaningOf(line, said, vocabulary)).filter((facts) => facts.length > 0));
  }
  return { readings };
}

/** Of the errors that it has as a card's text, the one that is furthest on. */
function refusalOf(text: string, vocabulary: Vocabulary): Problem {
  const problems = HOSTS.map((type) => bound(text, type, vocabulary)).flatMap((each) => (Array.isArray(each) ? [] : each));
  const [problem] = problems.toSorted((a, b) => b.span.start - a.span.start);
  return problem ?? { severity: 'error', code: 'unsupported-wording', message: 'this asks for nothing', span: { start: 0, end: text.length } };
}
