/** Turns the place where a line went wrong into the mistakes that were made, by trying repairs. */
import type { Span } from '../../grammar/span.ts';
import { parseText } from '../../grammar/text/index.ts';
import type { Problem } from '../model/contract.ts';
import { advised } from './advice.ts';
import { eachReading, eachReferent, eachSide } from './ambiguity.ts';
import {
  editedText,
  errorWithin,
  mends,
  overlaps,
  placeBefore,
  withoutOverlaps,
  written,
  type Attempt,
} from './attempt.ts';
import { undefinedWords, withWayToDefine } from './defined-words.ts';
import { foreignHabits } from './foreign.ts';
import { powerWithoutDomain, withFillings } from './gaps.ts';
import { faultyNotation } from './notation.ts';
import { negatedInstruction, rewording } from './rewording.ts';
import { commonSlip, doubledWords, misspellings, strayBracket } from './slips.ts';
import { wrongSpeaker } from './speaker.ts';
import { wrongObject } from './wrong-object.ts';

function firstMistakes(attempt: Attempt, fault: Problem, doubled: Problem[]): Problem[] {
  const { line } = attempt;
  if ('unread' in line && line.unread.at < 0) return [fault];
  const notation = faultyNotation(attempt);
  if (notation.length > 0) return notation;
  const bracket = 'unread' in line ? strayBracket(attempt) : [];
  if (bracket.length > 0) return bracket;
  const lacking = undefinedWords(attempt);
  if (lacking.length > 0) return lacking;
  const slip = 'unread' in line && (commonSlip(attempt, line.unread) ?? powerWithoutDomain(attempt));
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
  return [
    (fault.code === 'missing-word' && wrongObject(attempt, stop)) ||
      (fault.code === 'ambiguous-reference' && (eachReferent(attempt, fault) ?? eachSide(attempt, fault))) ||
      (fault.code === 'ambiguous-wording' && eachReading(attempt, fault)) ||
      wrongSpeaker(attempt, fault) ||
      withFillings(attempt, sharpened(attempt, fault)),
  ];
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

/** The label still says what to write. */
export function withoutFix(problem: Problem): Problem {
  const { fix: _fix, certain: _certain, ...rest } = advised(problem);
  return rest;
}

/** Takes a problem of the text as `earlier` mended it back to the text as it is written. */
function asWritten(attempt: Attempt, earlier: Problem[], problem: Problem): Problem {
  const back = ({ start, end }: Span): Span => ({
    start: placeBefore(earlier, start, 'start'),
    end: placeBefore(earlier, end, 'end'),
  });
  const { alternatives: _alternatives, forEffectText: _line, related, fix, ...said } = problem;
  const span = back(problem.span);
  const placed = { ...said, span, ...(related && { related: related.map(back) }) };
  if (fix === undefined) return placed;
  const covered = earlier.filter((each) => overlaps(each.span, span));
  if (covered.length === 0) return { ...placed, fix };
  // It changes what an earlier fix wrote, so the two become one.
  const { text } = editedText(attempt, earlier);
  const growth = (upTo: number): number =>
    earlier.reduce(
      (sum, each) =>
        sum + (each.span.end <= upTo ? (each.fix ?? '').length - (each.span.end - each.span.start) : 0),
      0,
    );
  const both =
    text.slice(span.start + growth(span.start), problem.span.start) +
    fix +
    text.slice(problem.span.end, span.end + growth(span.end));
  const { certain: _certain, ...first } = covered[0] ?? placed;
  return { ...first, span, label: `write "${both.trim()}"`, fix: both };
}

/** How many times a line is mended to find what is wrong behind its first mistakes. */
const MOST_LAYERS = 3;

/** Either every mistake has a fix and together they leave the line without an error, or none has one. */
export function diagnosis(attempt: Attempt, fault: Problem, doubled: Problem[], layer = 1): Problem[] {
  const found = firstMistakes(attempt, fault, doubled).map((each) => withWayToDefine(attempt, each));
  if (found.some(({ fix }) => fix === undefined)) return found.map(withoutFix);
  const { text, span } = editedText(attempt, found);
  const twice = doubledWords(text, attempt.names).filter((each) => overlaps(each.span, span));
  const next = errorWithin(attempt.bind(text), span) ?? twice[0];
  if (!next) return found;
  const line =
    layer < MOST_LAYERS
      ? parseText(text, attempt.names).find((each) => overlaps(each.span, next.span))
      : undefined;
  if (!line) return found.map(withoutFix);
  const later = diagnosis({ ...attempt, text, line }, next, twice, layer + 1).map((each) =>
    asWritten(attempt, found, each),
  );
  const isFixed = later.every(({ fix }) => fix !== undefined);
  const all = isFixed ? withoutOverlaps([...later, ...found]) : [...found, ...later];
  return isFixed && mends(attempt, all) ? all : all.map(withoutFix);
}
