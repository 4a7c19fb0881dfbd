import type { JSX } from 'preact';
import { sentenceOf, type Diagnostic } from '../../compiler/index.ts';
import { counted, Icon } from '../shell/controls.tsx';
import { forThePage } from './advice.ts';

export interface ListedProblem extends Pick<Diagnostic, 'severity' | 'code' | 'message' | 'label' | 'rule'> {
  excerpt?: string;
  line?: number | undefined;
  card?: string | null | undefined;
}

const SHOWN = 2000;

export const wordsOf = (problem: ListedProblem): string =>
  sentenceOf({ ...problem, message: forThePage(problem.message) });

export const SEVERITIES = ['error', 'warning', 'hint'] as const;

export const tallyOf = (problems: ListedProblem[]): string =>
  SEVERITIES.flatMap((severity) => {
    const { length } = problems.filter((each) => each.severity === severity);
    return length > 0 ? counted(length, severity) : [];
  }).join(', ');

/** What is wrong with a sheet or a decklist, by its own rows or lines. */
export function ProblemList({
  problems,
  unit,
}: {
  problems: ListedProblem[];
  unit: string;
}): JSX.Element | null {
  if (problems.length === 0) return null;
  return (
    <ul class="problem-list" aria-label="Problems found" tabIndex={0}>
      {problems
        .toSorted((one, other) => (one.line ?? 0) - (other.line ?? 0))
        .slice(0, SHOWN)
        .map((problem) => (
          <li>
            <Icon name={problem.severity} />
            <span>
              <b>{[problem.line && `${unit} ${problem.line}`, problem.card].filter(Boolean).join(', ')}</b>{' '}
              {wordsOf(problem)}
              {problem.excerpt && !problem.message.includes(problem.excerpt) && (
                <q>{problem.excerpt.slice(0, 200)}</q>
              )}
            </span>
            <small>{problem.severity}</small>
          </li>
        ))}
      {problems.length > SHOWN && <li>And {problems.length - SHOWN} more.</li>}
    </ul>
  );
}
