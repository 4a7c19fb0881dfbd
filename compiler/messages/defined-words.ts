/** Words that a set could define and has not, and those that it has defined and a card uses amiss. */
import type { Span } from '../../grammar/span.ts';
import type { KeywordDefinition, WordSort } from '../../runtime/abilities/index.ts';
import type { Problem } from '../model/contract.ts';
import { VOCABULARY, type Defined, type Word } from '../../grammar/text/index.ts';
import { pluralOf } from '../../grammar/text/inflection.ts';
import { error } from '../model/contract.ts';
import { nearestWord } from '../model/spelling.ts';
import { inCaseOf, isStrange, mends, overlaps, reads, written, type Attempt } from './attempt.ts';

const capital = (text: string): string => inCaseOf('A', text);

/** Whether the line would read if these words were defined so. */
function readsAs(attempt: Attempt, spelling: string, word: Omit<Defined, 'name'>): boolean {
  const defined = new Map(attempt.names.defined).set(spelling.toLowerCase(), { ...word, name: spelling });
  return reads({ ...attempt, names: { ...attempt.names, defined } }, []);
}

const undefinedWord = (attempt: Attempt, span: Span, label: string): Problem =>
  error('undefined-word', `"${written(attempt, span)}" has no meaning until your set defines it`, span, {
    label,
  });

const DETERMINER = /^(?:an?|the|all|each|any|no|that|those|its|my|their|more|many|of|x|\d+)$/;

/** "A charge counter", where no counter has that name. */
function undefinedCounter(attempt: Attempt, noun: Word, before: Word[]): Problem | undefined {
  const last = before.at(-1);
  if (!last || last.class === 'COUNTER' || !/^\p{L}/u.test(written(attempt, last))) return undefined;
  if (DETERMINER.test(last.text) || last.class === 'NUMBER') {
    const span = { start: noun.start, end: noun.end };
    const label = 'define one, as in "counter Charge", and write "Charge counter"';
    return /^\s+(?:on|from)\b/.test(attempt.text.slice(noun.end))
      ? error('undefined-word', 'a counter needs a name', span, { label })
      : undefined;
  }
  const isCapital = (word: Word): boolean =>
    word !== before[0] && /^\p{Lu}\p{Ll}/u.test(written(attempt, word));
  const first = before[before.findLastIndex((word) => !isCapital(word)) + 1] ?? last;
  const name = written(attempt, { start: first.start, end: last.end });
  const span = { start: first.start, end: noun.end };
  const isNoun = /^\s+(?:on|from)\b/.test(attempt.text.slice(noun.end)) && !VOCABULARY.has(last.text);
  if (!isNoun && !readsAs(attempt, name, { class: 'COUNTER' })) return undefined;

  const all = [...attempt.vocabulary.keywords.values()];
  const offer = (problem: Problem, fix: string | undefined): Problem =>
    fix !== undefined && mends(attempt, [{ span, fix }])
      ? { ...problem, label: `did you mean "${fix}"?`, fix }
      : problem;
  const other = all.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (other) {
    const message = `${other.name} is a ${other.sort ?? 'keyword'}, and not a counter`;
    const label = other.sort
      ? `as in "${exampleOf(other)}"`
      : 'define a counter with another name, as in: counter Charge';
    return offer(error('undefined-word', message, span, { label }), other.sort && other.name);
  }
  const near = nearestWord(
    name,
    all.flatMap((each) => (each.sort === 'counter' ? each.name : [])),
  );
  return offer(
    undefinedWord(attempt, span, `define it with: counter ${capital(name)}`),
    near && `${near} ${noun.text}`,
  );
}

/** "Create a random Dragon", where no list has that name. */
function undefinedList(attempt: Attempt, word: Word): Problem | undefined {
  const name = written(attempt, word);
  if (word.class === 'LIST' || !readsAs(attempt, name, { class: 'LIST' })) return undefined;
  const label = isStrange(word, attempt.names)
    ? `define it with: list ${capital(pluralOf(name))}`
    : 'define one with a name of its own, as in: list Wonders';
  const span = { start: word.start, end: word.end };
  return error('undefined-word', `a random card is created from a list, and "${name}" is none`, span, {
    label,
  });
}

/** The counters and lists that a line names, and the set lacks. Their places in the line give them away. */
export function undefinedWords(attempt: Attempt): Problem[] {
  const { words } = attempt.line;
  const creates = words.some(({ text }) => /^creates?$/.test(text)) && 'unread' in attempt.line;
  return words.flatMap((word, at) => {
    if (/^counters?$/.test(word.text)) return undefinedCounter(attempt, word, words.slice(0, at)) ?? [];
    return (creates && words[at - 1]?.text === 'random' && undefinedList(attempt, word)) || [];
  });
}

/** The first line of a definition that would let the line be read. */
function definitionFor(attempt: Attempt, word: Word, isName: boolean): string | undefined {
  const name = written(attempt, word);
  const lower = name.toLowerCase();
  const isPast = /(?:ed|en)$/.test(lower);
  const fits = (wordClass: Defined['class'], forms?: Defined['forms']): boolean =>
    readsAs(attempt, name, { class: wordClass, ...(forms && { forms }) });
  const before = attempt.line.words[attempt.line.words.indexOf(word) - 1];
  const isCounted = before?.class === 'NUMBER' || /^(?:more|less|all|much)$/.test(before?.text ?? '');
  if (isCounted && fits('RESOURCE')) return `resource ${capital(name)}`;
  if (isPast && fits('STATUS')) return `status ${capital(name)}`;
  if (isName) return undefined;
  if (word.class !== 'NAME') {
    const base = lower.replace(/(?<=[^aeiou])ies$/, 'y').replace(/(?<=ch|sh|ss|x)es$|(?<![su])s$/, '');
    const hasNumber = /^ \d/.test(attempt.text.slice(word.end));
    if (fits('ACT', ['base', 'third'])) return `verb ${base}${hasNumber ? ' N' : ''}`;
    if (fits('VERB', ['base', 'third'])) return `verb ${base} THINGS`;
    if (fits('MEASURED', ['base', 'third'])) return `verb ${base} THINGS N`;
  }
  if (fits('STATUS')) return `status ${capital(name)}`;
  return fits('RESOURCE') ? `resource ${capital(name)}` : undefined;
}

function exampleOf({ name, sort, parameters, ofPlayers, types }: KeywordDefinition): string {
  const thing = `a ${types.includes('unit') ? 'unit' : (types[0] ?? 'unit')}`;
  const [things, number] = [parameters.includes('selector'), parameters.includes('number')];
  const examples: Record<WordSort, string> = {
    counter: ofPlayers ? `Gain 2 ${name} counters.` : `Put 2 ${name} counters on ${thing}.`,
    status: ofPlayers ? `You gain ${name}.` : `Give ${thing} ${name}.`,
    resource: `Gain 2 ${name}.`,
    verb: `${[capital(name), things && thing, things && number && 'for', number && '2'].filter(Boolean).join(' ')}.`,
    term: `If ... is ${name}, draw 1.`,
    list: `Create two random ${pluralOf(name)} in your hand.`,
  };
  return sort ? examples[sort] : `[${name}]`;
}

/** For a problem that has no fix: how to define its word, or how to use the defined word at which reading stopped. */
export function withWayToDefine(attempt: Attempt, problem: Problem): Problem {
  const { line, names, vocabulary } = attempt;
  if (problem.fix !== undefined || problem.alternatives) return problem;
  const isWording = problem.code === 'unsupported-wording';
  const isUnknown = problem.code === 'unknown-word' && problem.label === undefined;
  const isName = problem.code === 'unknown-name';
  if (!isWording && !isUnknown && !isName) return problem;

  const stop = 'unread' in line ? line.words.slice(Math.max(0, line.unread.at - 1), line.unread.at + 1) : [];
  const blamed = line.words.filter((word) => overlaps(word, problem.span));
  const used = [...blamed.filter((word) => isStrange(word, names)), ...stop]
    .map((word) => names.defined.get(word.text.replace(/^<|>$/g, '')))
    .find((each) => each !== undefined);
  const definition = used && vocabulary.keywords.get(used.name);
  if (definition)
    return {
      ...problem,
      label: `${definition.name} is a ${definition.sort}, as in "${exampleOf(definition)}"`,
    };

  const strange = blamed.find((word) => word.class !== 'KEYWORD' && isStrange(word, names));
  const head = strange && definitionFor(attempt, strange, !isUnknown);
  if (!head) return problem;
  const label =
    isName && problem.label
      ? `${problem.label}; or define it with: ${head}`
      : `if it is a word of your own, define it with: ${head}`;
  return { ...problem, label };
}
