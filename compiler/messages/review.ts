/** Turns the place where a text went wrong into the mistake that was made, by trying repairs. */
import { parseText, type Names, type ParsedLine } from '../../grammar/text/index.ts';
import type {
  BoundText,
  CardHeader,
  KeywordHeader,
  Problem,
  TextOptions,
  Vocabulary,
} from '../model/contract.ts';
import { bindCardText, bindKeywordText, namesOf } from '../read/index.ts';
import { checkDescriptions } from '../lint/index.ts';
import { overlaps, written, type Attempt } from './attempt.ts';
import { foreignHabits } from './foreign.ts';
import { houseStyle } from './house-style.ts';
import { negatedInstruction, rewording } from './rewording.ts';
import { commonSlip, doubledWords, misspellings, strayBracket } from './slips.ts';
import { wrongObject } from './wrong-object.ts';

/** Lines of one text that get a search for a repair. Any others keep the binder's plain message. */
const MOST_SEARCHES = 6;

function diagnosis(attempt: Attempt, fault: Problem, doubled: Problem[]): Problem[] {
  const { line } = attempt;
  if ('unread' in line && line.unread.at < 0) return [fault];
  const bracket = 'unread' in line ? strayBracket(attempt) : [];
  if (bracket.length > 0) return bracket;
  const slip = 'unread' in line && commonSlip(attempt, line.unread);
  if (slip) return [slip];
  const negation = 'unread' in line && negatedInstruction(attempt, line.unread);
  if (negation) return [negation];
  const stop = ('unread' in line && line.words[line.unread.at]) || fault.span;
  const habits = foreignHabits(attempt, stop).filter(
    (habit) => !doubled.some(({ span }) => overlaps(span, habit.span)),
  );
  const settled = [...doubled, ...habits];
  const isSpelt =
    habits.some(({ fix }) => fix === undefined) ||
    (!('unread' in line) && fault.fix !== undefined && fault.code !== 'unknown-keyword');
  const found = [...settled, ...(isSpelt ? [] : misspellings(attempt, settled, stop))];
  if (found.length > 0) return found.sort((a, b) => a.span.start - b.span.start);
  if ('unread' in line) return [wrongObject(attempt, stop) ?? rewording(attempt, line.unread) ?? fault];
  return [(fault.code === 'missing-word' && wrongObject(attempt, stop)) || sharpened(attempt, fault)];
}

/** The binder's message, put closer to the mistake where the rest of the line shows what that is. */
function sharpened(attempt: Attempt, fault: Problem): Problem {
  const { words } = attempt.line;
  if (fault.code === 'too-few-modes') {
    const at = words.findLastIndex((word, index) => /^chooses?$/.test(word.text) && words[index + 1]?.value);
    const [first, last] = [words[at], words[at + 1]];
    const label = 'add a mode, on a line that starts with "*"';
    return first && last ? { ...fault, span: { start: first.start, end: last.end }, label } : fault;
  }
  if (fault.code === 'missing-zone' && /\[Hidden\] card/i.test(written(attempt, fault.span)))
    return {
      ...fault,
      message:
        'a card that has been hidden is a "facedown card"; "[Hidden] card" is any card with that keyword',
      label: 'write "facedown card", or say where it is, as in "from your hand"',
    };
  const isDeath = words.some(({ text }) => text === 'die' || text === 'dies');
  if (fault.code === 'nothing-to-refer-to' && written(attempt, fault.span) === 'instead' && isDeath)
    return { ...fault, label: 'a trigger comes after the death: write "If ... would die, ... instead"' };
  return fault;
}

/** Binds a text, and gives each line that has gone wrong the most useful message that can be found. */
function reviewText(
  text: string,
  names: Names,
  bind: (text: string, lines?: ParsedLine[]) => BoundText,
  lines?: ParsedLine[],
): BoundText {
  const bound = bind(text, lines);
  const isName = (words: string): boolean =>
    [names.self.toLowerCase(), ...names.things.keys(), ...names.keywords.keys()].some((name) =>
      name.includes(words.toLowerCase()),
    );
  const doubled = doubledWords(text, isName);
  const errors = bound.problems.filter(({ severity }) => severity === 'error');
  if (errors.length + doubled.length === 0) {
    const remarks = houseStyle(text);
    return remarks.length > 0 ? { ...bound, problems: [...bound.problems, ...remarks] } : bound;
  }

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
  { part, firstId, lines: parsed }: TextOptions,
): BoundText {
  const bind = (each: string, lines?: ParsedLine[]): BoundText => {
    const bound = bindCardText(each, header, vocabulary, { part, firstId, lines });
    const errors = checkDescriptions(bound, vocabulary);
    return errors.length > 0 ? { ...bound, abilities: [], problems: [...bound.problems, ...errors] } : bound;
  };
  return reviewText(text, namesOf(vocabulary, header.name), bind, parsed);
}

export function reviewKeywordText(text: string, header: KeywordHeader, vocabulary: Vocabulary): BoundText {
  const names = namesOf(vocabulary, '', ['N', 'COST', 'THINGS', 'EFFECT', 'ABILITY']);
  return reviewText(text, names, (each) => bindKeywordText(each, header, vocabulary));
}
