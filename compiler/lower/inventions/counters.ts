/** Instructions that put on, take off and move counters, statuses and resources. */
import type { Binder } from '../../resolve/context.ts';
import type * as T from '../../../grammar/text/tree.ts';
import { bindDuration, Modifiers } from '../things/modifiers.ts';
import { counterChange, sizeOf, usualBearer } from '../statics/counters.ts';
import { newId, refuse, unsupported } from '../../resolve/context.ts';
import { attempt, noted } from '../things/writing.ts';
import { pick } from '../things/choices.ts';
import { bearersOf } from '../../resolve/defined-words.ts';
import { YOU } from '../../resolve/shorthand.ts';
export function changingCounters(
  b: Binder,
  action: T.Action & { kind: 'counters' },
  modifiers: Modifiers,
): void {
  const { counters, how } = action;
  const phrase = action.on ?? usualBearer(b, action);
  if (!action.on && phrase && (how === 'put' || b.writing.actor))
    refuse(b, action, 'wrong-type', `a player cannot have ${counters.word}`, {
      label: 'say which card it is on',
    });
  const picked = phrase && noted(b, phrase, pick(b, phrase, bearersOf(b, counters.word)));
  const change = counterChange(
    b,
    counters,
    how === 'put' ? 1 : -1,
    picked?.sorts ?? ['player'],
    modifiers.per(),
  );
  const duration = bindDuration(
    b,
    how === 'put' ? (modifiers.take('duration')?.duration ?? b.writing.during ?? undefined) : undefined,
  );
  attempt(
    b,
    {
      id: newId(b, action),
      kind: 'apply',
      to: picked?.selector ?? b.writing.actor ?? YOU,
      changes: [change],
      duration,
    },
    picked && { node: action, verb: `${how} ${counters.word}`, meaning: picked },
  );
  if (counters.amount === 'all')
    b.lastAmount = {
      kind: 'history',
      of: [{ event: 'removeCounters', word: counters.word, thisWay: true }],
      measure: 'amount',
    };
}

export function movingCounters(b: Binder, action: T.Action & { kind: 'moveCounters' }): void {
  const { word } = action.counters;
  const need = bearersOf(b, word);
  if (need.sorts.includes('player')) unsupported(b, action, 'can move counters only between cards');
  const from = pick(b, action.from, need).selector;
  const to = pick(b, action.to, need);
  if (to.plural) unsupported(b, action.to, 'is several, and counters are moved to one');
  attempt(b, {
    id: newId(b, action),
    kind: 'moveCounters',
    word,
    amount: sizeOf(b, action.counters, from),
    from,
    to: to.selector,
  });
}
