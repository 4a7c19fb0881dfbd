/** 741-749: counters, statuses and resources, as a change and as a cost. */
import type { Amount, Change, CostPart, Filter, Selector } from '../../../runtime/abilities/index.ts';
import { counterStat, VARIABLE } from '../../../runtime/abilities/index.ts';
import type { Binder, Sort } from '../../resolve/context.ts';
import type * as T from '../../../grammar/text/tree.ts';
import { newId, newName, unsupported } from '../../resolve/context.ts';
import { bindChosenAmount } from '../things/amounts.ts';
import { bearersOf, checkBearer, definitionOf } from '../../resolve/defined-words.ts';
import { bound, filtered, fixed, having, times, YOU } from '../../resolve/shorthand.ts';
import { choiceOf } from '../things/choices.ts';
import { asSet, checkNeed } from '../things/selectors.ts';
import { mention } from '../../resolve/referents.ts';
export const heldBy = (word: string, of: Selector): Amount => ({
  kind: 'stat',
  stat: counterStat(word),
  of,
  over: 'total',
});

/** `bearer` is what "all" of them are on. */
export function sizeOf(b: Binder, { word, amount, span }: T.Counters, bearer: Selector): Amount {
  if (amount === 'any')
    return unsupported(b, { span }, 'can be left to the player only where they are spent');
  return amount === 'all' ? heldBy(word, bearer) : bindChosenAmount(b, amount);
}

export function counterChange(
  b: Binder,
  counters: T.Counters,
  sign: 1 | -1,
  to: Sort[],
  per?: Amount,
): Change {
  checkBearer(b, counters, counters.word, to);
  if (counters.amount === 'all' && sign > 0) unsupported(b, counters, 'does not say how many');
  return {
    kind: 'counters',
    word: counters.word,
    amount: times(times(sizeOf(b, counters, bound('affected')), per), sign < 0 ? fixed(-1) : undefined),
  };
}

/** With nothing said, a player's are those of whoever acts, and others are this card's. */
export function usualBearer(
  b: Binder,
  { counters, span }: T.Action & { kind: 'counters' },
): T.Phrase | undefined {
  return definitionOf(b, counters.word).ofPlayers ? undefined : { kind: 'self', word: 'this', span };
}

const ACTIONS = { put: 'addCounters', remove: 'removeCounters', spend: 'spendCounters' } as const;

export function counterCost(b: Binder, action: T.Action & { kind: 'counters' }): CostPart[] {
  const { counters, how } = action;
  const { word } = counters;
  const need = bearersOf(b, word);
  const phrase = action.on ?? usualBearer(b, action);
  const payer = b.writing.actor ?? YOU;
  const pending = phrase && choiceOf(b, phrase, need);
  const meaning = pending?.meaning ?? (phrase && asSet(b, phrase, need));
  if (phrase && meaning) checkNeed(b, phrase, meaning, need);
  const on = meaning?.selector ?? payer;
  const id = newId(b, action);
  const parts: CostPart[] = [];
  const isChosen =
    counters.amount === 'any' ||
    (counters.amount !== 'all' && counters.amount.kind === 'variable' && counters.amount.isX);
  const name = counters.amount === 'any' ? newName(b, 'amount') : VARIABLE;
  if ((isChosen || counters.amount === 'all') && (how === 'put' || meaning?.plural))
    unsupported(b, action, 'needs an exact number');
  const amount: Amount = isChosen ? { kind: 'number', name } : sizeOf(b, counters, on);
  if (pending) {
    const enough: Filter[] =
      how === 'put' || isChosen || counters.amount === 'all'
        ? []
        : [{ kind: 'stat', stat: counterStat(word), compare: '>=', amount }];
    const own = how === 'spend' ? [having('controller', payer)] : []; // 745.2
    parts.push({
      kind: 'pick',
      id,
      choice: { ...pending.choice, from: filtered(pending.choice.from, [...enough, ...own]) },
    });
    mention(b, phrase, pending.meaning, { weak: true });
  }
  if (isChosen) parts.push({ kind: 'anyNumber', name, most: heldBy(word, on) });

  b.lastAmount =
    counters.amount === 'all'
      ? { kind: 'history', of: [{ event: ACTIONS[how], word, thisWay: true }], measure: 'amount' }
      : amount;
  return [...parts, { kind: 'counters', id, action: ACTIONS[how], word, amount, on }];
}
