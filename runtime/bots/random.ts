/** A bot that picks among legal options by chance. */
import { randomBelow, seeded, type Decision, type Option } from '../game/index.ts';

const needsNoAdding = ({ kind, options }: Decision): boolean =>
  kind === 'action' || (kind === 'pay' && options[0]?.kind === 'pay');

const isIdleGiven = (option: Option, isCovered: boolean): boolean =>
  option.kind === 'activate' ? isCovered && option.adds : option.kind === 'cancel';

/** Options that only take something back, or make resources with nothing to spend them on. */
export function isIdle(option: Option, decision: Decision): boolean {
  return isIdleGiven(option, needsNoAdding(decision));
}

export function randomBot(seed: number): (decision: Decision) => number {
  const source = seeded(seed);
  const useful: number[] = [];
  return (decision) => {
    const { options, undone } = decision;
    const isCovered = needsNoAdding(decision);
    if (isCovered && decision.kind === 'pay') return 0;
    let count = 0;
    for (let index = 0; index < options.length; index++) {
      const option = options[index];
      if (option && !isIdleGiven(option, isCovered) && !undone?.includes(index)) useful[count++] = index;
    }
    const pick = count === 1 ? 0 : randomBelow(source, count);
    return count === 0 ? options.length - 1 : (useful[pick] ?? 0);
  };
}
