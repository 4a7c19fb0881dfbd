/** Lints for words that change nothing, which are usually left over from an edit. */
import type { Ability, Effect } from '../../runtime/abilities/index.ts';
import type { Vocabulary } from '../model/contract.ts';
import type { Finding, Lint } from './finding.ts';
import { isAlike } from '../resolve/search.ts';

const code = 'no-effect';

function isZero(step: Effect): boolean {
  const amounts =
    step.kind === 'deal' || step.kind === 'perform'
      ? [step.amount]
      : step.kind === 'token'
        ? [step.count]
        : step.kind === 'apply'
          ? step.changes.flatMap((change) => (change.kind === 'might' ? [change.amount] : []))
          : [];
  return amounts.some((amount) => amount.kind === 'fixed' && amount.value === 0);
}

export const idleSteps: Lint = ({ steps, slots }) =>
  steps.flatMap((step): Finding[] => {
    if (isZero(step))
      return [{ code, at: step.id, message: 'an amount of 0 changes nothing', label: 'write the amount' }];
    if (step.kind !== 'modes') return [];
    const slot = slots.find((each) => each.kind === 'mode' && each.name === step.name);
    if (slot?.kind !== 'mode' || slot.count || slot.raised || slot.fresh) return [];
    const shapes = step.options.map((option, index) => [slot.options[index], option]);
    const twin = step.options
      .find((_, index) => shapes.findIndex((shape) => isAlike(shape, shapes[index])) < index)
      ?.at(-1);
    const message = 'this mode is the same as an earlier one';
    return twin ? [{ code, at: twin.id, message, label: 'change it or remove it' }] : [];
  });

export function idleKeywords(abilities: Ability[], { keywords }: Vocabulary): Finding[] {
  const printed = abilities.filter((ability) => ability.kind === 'keyword');
  return printed.flatMap((keyword, index): Finding[] => {
    const { id: at, name, value } = keyword;
    const { stacking } = keywords.get(name) ?? {};
    if (stacking === 'summed' && value?.kind === 'fixed' && value.value === 0)
      return [{ code, at, message: `[${name} 0] changes nothing`, label: 'write the amount' }];
    const isRepeat =
      stacking === 'redundant' &&
      printed.slice(0, index).some((each) => each.name === name && isAlike(each, keyword));
    return isRepeat ? [{ code, at, message: `a second [${name}] adds nothing`, label: 'remove it' }] : [];
  });
}
