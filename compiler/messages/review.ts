/** Turns the place where a text went wrong into the mistake that was made, by trying repairs. */
import { parseText, type Names } from '../../grammar/text/index.ts';
import type {
  BoundText,
  CardHeader,
  KeywordHeader,
  Problem,
  TextOptions,
  Vocabulary,
} from '../bind/contract.ts';
import { bindCardText, bindKeywordText, namesOf } from '../bind/index.ts';
import { overlaps, type Attempt } from './attempt.ts';
import { foreignHabits } from './foreign.ts';
import { houseStyle } from './house-style.ts';
import { negatedInstruction, rewording } from './rewording.ts';
import { doubledWords, misspellings, strayBracket } from './slips.ts';

/** Lines of one text that get a search for a repair. Any others keep the binder's plain message. */
const MOST_SEARCHES = 6;

function diagnosis(attempt: Attempt, fault: Problem, doubled: Problem[]): Problem[] {
  const { line } = attempt;
  if ('unread' in line && line.unread.at < 0) return [fault];
  const bracket = 'unread' in line ? strayBracket(attempt) : [];
  if (bracket.length > 0) return bracket;
  const negation = 'unread' in line && negatedInstruction(attempt, line.unread);
  if (negation) return [negation];
  const stop = ('unread' in line && line.words[line.unread.at]) || fault.span;
  const habits = foreignHabits(attempt, stop).filter(
    (habit) => !doubled.some(({ span }) => overlaps(span, habit.span)),
  );
  const settled = [...doubled, ...habits];
  const isSpelt =
    habits.some(({ fix }) => fix === undefined) || (!('unread' in line) && fault.fix !== undefined);
  const found = [...settled, ...(isSpelt ? [] : misspellings(attempt, settled, stop))];
  if (found.length > 0) return found.sort((a, b) => a.span.start - b.span.start);
  return [('unread' in line && rewording(attempt, line.unread)) || fault];
}

/** Binds a text, and gives each line that has gone wrong the most useful message that can be found. */
function reviewText(text: string, names: Names, bind: (text: string) => BoundText): BoundText {
  const bound = bind(text);
  const isName = (words: string): boolean =>
    [names.self.toLowerCase(), ...names.things.keys(), ...names.keywords.keys()].some((name) =>
      name.includes(words.toLowerCase()),
    );
  const doubled = doubledWords(text, isName);
  const errors = bound.problems.filter(({ severity }) => severity === 'error');
  if (errors.length + doubled.length === 0)
    return { ...bound, problems: [...bound.problems, ...houseStyle(text)] };

  const problems = new Set([...bound.problems, ...doubled]);
  let searches = 0;
  for (const line of parseText(text, names)) {
    const fault = errors.find(({ span }) => overlaps(span, line.span));
    if (!fault || searches++ >= MOST_SEARCHES) continue;
    const attempt = { text, names, line, problemsIn: (other: string): Problem[] => bind(other).problems };
    problems.delete(fault);
    const own = doubled.filter(({ span }) => overlaps(span, line.span));
    for (const each of diagnosis(attempt, fault, own)) problems.add(each);
  }
  return { ...bound, abilities: [], problems: [...problems].sort((a, b) => a.span.start - b.span.start) };
}

export function reviewCardText(
  text: string,
  header: CardHeader,
  vocabulary: Vocabulary,
  options: TextOptions,
): BoundText {
  return reviewText(text, namesOf(vocabulary, header.name), (each) =>
    bindCardText(each, header, vocabulary, options),
  );
}

export function reviewKeywordText(text: string, header: KeywordHeader, vocabulary: Vocabulary): BoundText {
  const names = namesOf(vocabulary, '', ['N', 'COST', 'THINGS', 'EFFECT', 'ABILITY']);
  return reviewText(text, names, (each) => bindKeywordText(each, header, vocabulary));
}
