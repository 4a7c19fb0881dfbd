/** Binds a text, and gives each line that has gone wrong the most useful message that can be found. */
import type { ParsedLine } from '../../grammar/text/index.ts';
import type { BoundText, CardHeader, KeywordHeader, TextOptions, Vocabulary } from '../model/contract.ts';
import { bindCardText, bindKeywordText, namesOf } from '../read/index.ts';
import { checkDescriptions } from '../lint/index.ts';
import { advised } from './advice.ts';
import { overlaps, type Reviewed } from './attempt.ts';
import { diagnosis, withoutFix } from './diagnosis.ts';
import { houseStyle } from './house-style.ts';
import { linesAsWritten } from './notation.ts';
import { doubledWords } from './slips.ts';

/** Lines of one text that get a search for a repair. Any others keep the binder's plain message. */
const MOST_SEARCHES = 6;

function reviewText(reviewed: Reviewed, lines?: ParsedLine[]): BoundText {
  const { text, names, bind } = reviewed;
  const bound = bind(text, lines);
  const doubled = doubledWords(text, names);
  const errors = bound.problems.filter(({ severity }) => severity === 'error');
  if (errors.length + doubled.length === 0) {
    const remarks = houseStyle(reviewed, bound);
    return remarks.length > 0 ? { ...bound, problems: [...bound.problems, ...remarks] } : bound;
  }

  const problems = new Set([...bound.problems, ...doubled]);
  let searches = 0;
  for (const line of linesAsWritten(reviewed)) {
    const faults = errors.filter(({ span }) => overlaps(span, line.span));
    const [fault] = faults;
    if (!fault) continue;
    const own = doubled.filter(({ span }) => overlaps(span, line.span));
    for (const each of [...faults, ...own]) problems.delete(each);
    const found =
      searches++ < MOST_SEARCHES
        ? diagnosis({ ...reviewed, line }, fault, own)
        : [...faults, ...own].map(withoutFix);
    // Fixes mend the whole line. Without them, its other errors stand.
    const isMended = found.every(({ fix }) => fix !== undefined);
    const others = isMended
      ? []
      : faults.slice(1).filter((each) => !found.some(({ span }) => overlaps(span, each.span)));
    for (const each of [...found, ...others.map(withoutFix)]) problems.add(each);
  }
  return {
    ...bound,
    abilities: [],
    problems: [...problems].map(advised).sort((a, b) => a.span.start - b.span.start),
  };
}

/** Repairs are tried more than once, so what each gives is kept. */
function remembering(bind: Reviewed['bind']): Reviewed['bind'] {
  const known = new Map<string, BoundText>();
  return (text, lines) => {
    if (lines) return bind(text, lines);
    const bound = known.get(text) ?? bind(text);
    known.set(text, bound);
    return bound;
  };
}

export function reviewCardText(
  text: string,
  header: CardHeader,
  vocabulary: Vocabulary,
  { part, firstId, lines: parsed }: TextOptions,
): BoundText {
  const bindAs = (own: TextOptions['part'], each: string, lines?: ParsedLine[]): BoundText => {
    const bound = bindCardText(each, header, vocabulary, { part: own, firstId, lines });
    const errors = checkDescriptions(bound, vocabulary);
    return errors.length > 0 ? { ...bound, abilities: [], problems: [...bound.problems, ...errors] } : bound;
  };
  const reviewed: Reviewed = {
    text,
    names: namesOf(vocabulary, header.name),
    vocabulary,
    card: part === 'effect' ? { ...header, types: ['unit'] } : header,
    bind: remembering((each, lines) => bindAs(part, each, lines)),
  };
  if (part === 'rules' && header.tags.includes('Equipment'))
    reviewed.bindAsEffect = (each): BoundText => bindAs('effect', each);
  return reviewText(reviewed, parsed);
}

export function reviewKeywordText(text: string, header: KeywordHeader, vocabulary: Vocabulary): BoundText {
  const parameters = header.sort === 'term' ? ['TERM'] : ['N', 'COST', 'THINGS', 'SOME', 'EFFECT', 'ABILITY'];
  const names = namesOf(vocabulary, '', parameters);
  return reviewText({
    text,
    names,
    vocabulary,
    bind: remembering((each) => bindKeywordText(each, header, vocabulary)),
  });
}
