/** A bot that picks among legal options by chance. */
import type { Decision, Option } from '../rules/decision.ts';
import { randomBelow, seeded } from '../rules/random.ts';

/** Options that only take something back, or make resources with nothing to spend them on. */
export function isIdle(option: Option, decision: Decision): boolean {
  if (option.kind === 'cancel') return true;
  return (
    option.kind === 'activate' &&
    option.adds &&
    (decision.kind === 'action' || decision.options[0]?.kind === 'pay')
  );
}

export function randomBot(seed: number): (decision: Decision) => number {
  const source = seeded(seed);
  return (decision) => {
    const { options, undone } = decision;
    const useful: number[] = [];
    for (let index = 0; index < options.length; index++) {
      const option = options[index];
      if (option && !isIdle(option, decision) && !undone?.includes(index)) useful.push(index);
    }
    return useful.length === 1
      ? (useful[0] ?? 0)
      : (useful[randomBelow(source, useful.length)] ?? options.length - 1);
  };
}
