/** 709: noticing that a unit's Might has changed. */
import type { Game } from '../state/game.ts';
import type { GameEvent, Id, Scope } from '../state/state.ts';
import { effectEvent, ruleEvent } from './events.ts';
import { tableOf, traitsOf } from '../queries/layers.ts';
import { areSame } from '../traits/printed.ts';
import { NOBODY } from '../state/state.ts';
import { noteConsequences } from './triggers.ts';
import type { Application, Table } from '../state/derived.ts';
import { boardTraits, isShruggedOff } from '../queries/tables.ts';
import { objectOf, pop } from '../state/game.ts';
import { adding, NONE } from '../state/lists.ts';
import { copyEvent, eventWith } from '../state/records.ts';
import { mayBeReplaced } from '../queries/watchers.ts';
import type { FrameOf } from '../state/frames.ts';

function haveSameMights(one: Table, other: Table): boolean {
  if (!areSame(one.ids, other.ids) || !areSame(one.units, other.units)) return false;
  for (let index = 0; index < one.traits.length; index++)
    if (one.traits[index]?.might !== other.traits[index]?.might) return false;
  return true;
}

/** The Might that a passive ability takes away, which is none at its minimum. */
function mightTaken(game: Game, { applications }: Table, one: Application): number {
  if (one.change.kind !== 'might' || one.value >= 0 || isShruggedOff(game, one)) return 0;
  const { minimum } = one.change;
  if (minimum === undefined) return -one.value;
  const others = applications.filter((other) => other.target === one.target && other !== one);
  return Math.min(-one.value, boardTraits(game, objectOf(game, one.target), others, true).might - minimum);
}

/** A Might is reduced as an effect begins to take some of it away, and not as that amount changes. */
function noteReductions(game: Game, table: Table): void {
  const { state } = game;
  let now: { key: string; target: Id; amount: number; scope: Scope }[] = NONE;
  for (const { id, target, change, value, scope } of state.lasting)
    if (change.kind === 'might' && value < 0)
      now = adding(now, { key: `${id}`, target, amount: -value, scope });
  for (const one of table.applications) {
    const { origin, target, by } = one;
    const amount = mightTaken(game, table, one);
    if (amount > 0) now = adding(now, { key: `${origin}>${target}`, target, amount, scope: by.scope });
  }
  if (now.length + state.reductions.length === 0) return;
  const begun = state.mights ? now.filter(({ key }) => !state.reductions.includes(key)) : [];
  state.reductions = now.map(({ key }) => key);
  const events = begun.map(({ target, amount, scope }) =>
    eventWith(effectEvent(game, scope, scope.node, 'reduceMight', target), { amount }),
  );
  if (events.length > 0) noteConsequences(game, events);
}

/** Whether an action is done to the unit whose Might changes, and so stands or falls with the change (370.1.a.1). */
export const isCauseOf = (action: GameEvent, { subject }: GameEvent): boolean =>
  action.type !== 'mightChange' &&
  (action.subject === subject || (action.type === 'attach' && action.other === subject));

/** Those that no replacement has been offered wait for the next step. */
function announce(game: Game, events: GameEvent[], actions: GameEvent[]): void {
  const waiting = events.filter(
    (event) => mayBeReplaced(game, event) && !actions.some((one) => one.isVetted && isCauseOf(one, event)),
  );
  if (waiting.length > 0) game.state.becoming = [...game.state.becoming, ...waiting];
  if (waiting.length < events.length)
    noteConsequences(
      game,
      events.filter((event) => !waiting.includes(event)),
    );
}

export function takeBecoming({ state }: Game): GameEvent[] {
  const { becoming } = state;
  state.becoming = [];
  return becoming;
}

export function stepBecoming(game: Game, { events }: FrameOf<'becoming'>): void {
  pop(game);
  if (events.length > 0) noteConsequences(game, events.map(copyEvent));
}

/** "Becomes" compares settled states, so it is noticed after each action and not within one. */
export function noteMightChanges(game: Game, actions: GameEvent[] = NONE): void {
  const table = tableOf(game);
  noteReductions(game, table);
  const { state, cache } = game;
  const { mightsOf } = cache;
  cache.mightsOf = table;
  const before = state.mights;
  if (before && mightsOf && (mightsOf === table || haveSameMights(mightsOf, table))) return;
  const events: GameEvent[] = [];
  const mights: number[] = [];
  for (const id of table.units) {
    const { might } = traitsOf(game, id);
    mights.push(might);
    const index = before ? before.units.indexOf(id) : -1;
    const old = index < 0 ? undefined : before?.mights[index];
    if (old === undefined || old === might) continue;
    const event = ruleEvent(game, 'mightChange', NOBODY, id);
    event.before = old;
    event.amount = might;
    events.push(event);
  }
  state.mights = { units: table.units, mights };
  if (events.length > 0) announce(game, events, actions);
}
