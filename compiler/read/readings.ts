/** Settles which reading of each line is meant: by types, by a named preference, or else not at all. */
import type { ParsedLine } from '../../grammar/text/index.ts';
import { MOST_READINGS } from '../../grammar/text/index.ts';
import type { BoundText, Problem } from '../model/contract.ts';
import { isAlike } from '../resolve/search.ts';

/** It says that some words do not fit what they were taken with, which another reading may put right. */
const isMisfit = (problem: Problem): boolean =>
  problem.misfit === true || problem.code === 'wrong-type' || problem.code === 'impossible-filter';

const errorsIn = ({ problems }: BoundText): Problem[] =>
  problems.filter(({ severity }) => severity === 'error');

const isWithin = ({ span }: Problem, line: ParsedLine): boolean =>
  span.start >= line.span.start && span.start < line.span.end;

function refused(bound: BoundText, problem: Omit<Problem, 'severity'>): BoundText {
  return { ...bound, abilities: [], problems: [...bound.problems, { severity: 'error', ...problem }] };
}

export function bindReadings(
  text: string,
  written: ParsedLine[],
  bind: (lines: ParsedLine[]) => BoundText,
): BoundText {
  let lines = written;
  let bound = bind(lines);
  // A line by hand whose trigger or cost makes no sense is left unread whole.
  for (const [index, line] of written.entries()) {
    if (!('tree' in line) || !line.unopened || !errorsIn(bound).some((problem) => isWithin(problem, line)))
      continue;
    lines = lines.with(index, { ...line, words: [], tree: line.unopened });
    bound = bind(lines);
  }
  for (const [index, line] of written.entries()) {
    const error = errorsIn(bound).find((problem) => isWithin(problem, line));
    if (!error || !isMisfit(error) || !('tree' in line)) continue;
    for (const { tree } of [...line.others('nearest'), ...line.others('set phrase')].slice(
      0,
      MOST_READINGS,
    )) {
      const other = lines.with(index, { ...line, tree, others: () => [] });
      const tried = bind(other);
      if (errorsIn(tried).some((problem) => isWithin(problem, line))) continue;
      [lines, bound] = [other, tried];
      break;
    }
  }
  if (errorsIn(bound).length > 0) return bound;
  for (const [index, line] of lines.entries()) {
    if (!('tree' in line)) continue;
    const rivals = line.others(undefined);
    if (rivals.length > MOST_READINGS)
      return refused(bound, {
        code: 'too-long',
        message: `this line can be read in more than ${MOST_READINGS} ways`,
        label: 'break it into shorter sentences, on lines of their own',
        span: line.span,
      });
    for (const { tree, span } of rivals) {
      const other = bind(lines.with(index, { ...line, tree }));
      if (errorsIn(other).length > 0 || isAlike(other.abilities, bound.abilities)) continue;
      return refused(bound, {
        code: 'ambiguous-wording',
        message: `"${text.slice(span.start, span.end)}" can be read in two ways that play differently`,
        label: 'give each part a sentence of its own, or repeat the words that they share',
        span,
      });
    }
  }
  return bound;
}
