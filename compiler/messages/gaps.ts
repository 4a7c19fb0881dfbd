/** Something that the binder found left unsaid, and the usual ways to say it. The designer has to choose. */
import { articleFor } from '../../grammar/text/inflection.ts';
import type { Problem } from '../model/contract.ts';
import { alternative, inCaseOf, mends, written, type Attempt } from './attempt.ts';

const lowered = (words: string): string =>
  words.replace(/^(?!I\b)\p{Lu}/u, (capital) => capital.toLowerCase());

/** By code, what could stand for the words at fault. */
const FILLINGS = new Map<string, (words: string) => string[]>([
  ['instruction-without-trigger', (words) => [`When you play me, ${lowered(words)}`, `[E]: ${words}`]],
  ['missing-zone', (words) => [`${words} from your hand`, `${words} from your trash`]],
  [
    'missing-word',
    (words) =>
      (/s\b/.test(words) ? ['all'] : [articleFor(words.toLowerCase()), 'each']).map((count) =>
        inCaseOf(words, `${count} ${lowered(words)}`),
      ),
  ],
  [
    'ambiguous-reference',
    (words) =>
      /^other \w+$/.test(words) ? ['me', 'it'].map((each) => `${words.slice(6)} other than ${each}`) : [],
  ],
]);

/** "1 Power" does not say of which domain. */
export function powerWithoutDomain(attempt: Attempt): Problem | undefined {
  const { line } = attempt;
  const match = /\b([1-4]) power\b(?! of| cost)/i.exec(written(attempt, line.span));
  if (!match) return undefined;
  const span = { start: line.span.start + match.index, end: line.span.start + match.index + match[0].length };
  const [own = '', any = ''] = ['[C]', '[A]'].map((symbol) => symbol.repeat(Number(match[1])));
  const alternatives = [own, any]
    .filter((fix) => mends(attempt, [{ span, fix }]))
    .map((fix) => alternative(span, fix));
  if (alternatives.length === 0) return undefined;
  const label = `write "${own}" for this card's own, "${any}" for any, or a domain's symbol such as [R]`;
  return {
    severity: 'error',
    code: 'missing-word',
    message: `"${match[0]}" does not say of which domain`,
    span,
    label,
    alternatives,
  };
}

export function withFillings(attempt: Attempt, fault: Problem): Problem {
  const { span, code } = fault;
  const fillings = fault.fix === undefined ? (FILLINGS.get(code)?.(written(attempt, span)) ?? []) : [];
  const alternatives = fillings
    .filter((fix) => mends(attempt, [{ span, fix }]))
    .map((fix) => alternative(span, fix));
  return alternatives.length > 0 ? { ...fault, alternatives } : fault;
}
