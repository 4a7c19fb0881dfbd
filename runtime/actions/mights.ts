/** 709: noticing that a unit's Might has changed. */
import type { Game } from '../state/game.ts';
import type { GameEvent } from '../state/state.ts';
import { ruleEvent } from './events.ts';
import { tableOf, traitsOf } from '../queries/layers.ts';
import { areSame } from '../traits/printed.ts';
import { NOBODY } from '../state/state.ts';
import { noteConsequences } from './triggers.ts';
import type { Table } from '../state/derived.ts';

function haveSameMights(one: Table, other: Table): boolean {
  if (!areSame(one.ids, other.ids) || !areSame(one.units, other.units)) return false;
  for (let index = 0; index < one.traits.length; index++)
    if (one.traits[index]?.might !== other.traits[index]?.might) return false;
  return true;
}

/** "Becomes" compares settled states, so it is noticed after each action and not within one. */
export function noteMightChanges(game: Game): void {
  const table = tableOf(game);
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
  if (events.length > 0) noteConsequences(game, events);
}
