/** 467: assigning combat damage, one unit at a time, and then dealing all of it at once. */
import type { DamageFrame } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { GameEvent, Id } from '../state/state.ts';
import { perform } from '../actions/perform.ts';
import { copyEvent, eventWith } from '../state/records.ts';
import { ruleEvent } from '../actions/events.ts';
import { passes } from '../queries/filters.ts';
import { ask, objectOf, playerOf, pop, things } from '../state/game.ts';
import { hasStatics, inForce, noteKeyword, noteUse, ruleValue } from '../queries/instances.ts';
import { mightOf, traitsOf, unitsAt } from '../queries/layers.ts';
import { NONE, adding, has, including, some } from '../state/lists.ts';
import { alteredEvent, sharesUnder, optionFor, replacementsFor } from '../effects/replacements.ts';
import { NOBODY } from '../state/state.ts';
import { STATIC } from '../state/statics.ts';
import type { Replacement } from '../queries/watchers.ts';
import { mayBeReplaced } from '../queries/watchers.ts';
import { damageToKill } from '../queries/damage-rules.ts';
import { isForbidden, mayBeForbidden } from '../queries/prohibitions.ts';
import { isAmong } from '../queries/selectors.ts';
import { RULE } from '../abilities/rule-numbers.ts';

/** The replacements that only change the amount, which count while damage is assigned (467.2.c.5). */
function alterations(game: Game, frame: DamageFrame, event: GameEvent): Replacement[] {
  if (!mayBeReplaced(game, event)) return NONE;
  const order = frame.orders[event.subject] ?? [];
  const position = ({ scope }: Replacement): number =>
    order.includes(scope.key) ? order.indexOf(scope.key) : order.length;
  return replacementsFor(game, event)
    .filter(({ ability }) => !('effects' in ability.treatment))
    .toSorted((one, other) => position(one) - position(other));
}

/** Has a unit's controller order replacements that do not commute. True once none is left to order. */
function orderAlterations(game: Game, frame: DamageFrame, events: GameEvent[]): boolean {
  for (const event of events) {
    if (!mayBeReplaced(game, event)) continue;
    const { subject } = event;
    const order = frame.orders[subject] ?? [];
    const open = alterations(game, frame, event).filter(({ scope }) => !order.includes(scope.key));
    if (new Set(open.map(({ ability }) => ability.treatment.kind)).size < 2) continue;
    const options = open.map((instance) => optionFor(instance, subject));
    const option = ask(game, {
      kind: 'replacementOrder',
      player: objectOf(game, subject).controller,
      options,
    });
    if (option?.kind === 'ability') frame.orders = { ...frame.orders, [subject]: [...order, option.key] };
    return false;
  }
  return true;
}

const leftOf = ({ left }: DamageFrame, sources: Id[] = NONE): number =>
  sources.reduce((sum, id) => sum + (left?.[id] ?? 0), 0);

/** A blow of some amount, drawn from its sources in their order. */
function sharedOut({ left }: DamageFrame, event: GameEvent, amount: number): GameEvent {
  let wanted = amount;
  const shares = (event.sources ?? []).map((id) => {
    const share = Math.min(wanted, left?.[id] ?? 0);
    wanted -= share;
    return share;
  });
  return eventWith(event, { amount, shares });
}

/** 467.2.c.10: the blow of those units that may damage this one. Those whose damage nothing replaces strike first. */
function blowAgainst(game: Game, player: Id, subject: Id, units: Id[]): GameEvent {
  const sources = mayBeForbidden(game, 'deal', subject)
    ? units.filter((id) => !isForbidden(game, blow(game, player, subject, [id])))
    : units;
  const event = blow(game, player, subject, sources);
  if (!mayBeReplaced(game, event)) return event;
  const replaced = (id: Id): number => replacementsFor(game, blow(game, player, subject, [id])).length;
  return blow(
    game,
    player,
    subject,
    sources.toSorted((one, other) => replaced(one) - replaced(other)),
  );
}

/** A blow is dealt share by share if something else is to happen in place of only some of it. */
function apart(game: Game, event: GameEvent): GameEvent[] {
  const isDivided =
    mayBeReplaced(game, event) &&
    replacementsFor(game, event).some(
      (one) => one.ability.treatment.kind === 'instead' && sharesUnder(game, one, event).includes(false),
    );
  if (!isDivided) return [event];
  return (event.sources ?? []).flatMap((source, index) => {
    const amount = event.shares?.[index] ?? 0;
    return amount > 0 ? [eventWith(event, { source, sources: [source], amount, shares: [amount] })] : [];
  });
}

/** The least damage that is lethal once altered; more than `most` if that much is not. */
function lethalAssignment(game: Game, frame: DamageFrame, event: GameEvent, most: number): number {
  const needed = Math.max(1, damageToKill(game, event.subject, event.player));
  const changes = alterations(game, frame, event);
  if (changes.length === 0) return needed;
  let amount = 1;
  while (
    amount <= most &&
    changes.reduce((left, change) => alteredEvent(game, change, left), sharedOut(frame, event, amount))
      .amount < needed
  )
    amount++;
  return amount;
}

function hasKeyword(game: Game, player: Id, id: Id, keyword: 'Tank' | 'Backline'): boolean {
  if (!traitsOf(game, id).keywords[keyword]) return false;
  for (const { effect, instance } of inForce(game, STATIC.ignoreKeyword)) {
    if (effect.while !== 'assigning' || effect.keyword !== keyword) continue;
    if (!passes(game, instance.scope, player, effect.of)) continue;
    if (effect.at && !isAmong(game, instance.scope, objectOf(game, id).at, effect.at)) continue;
    noteUse(game, instance);
    return false;
  }
  return true;
}

/** 467.2.c.6-9: Tank first and Backline last; a unit with both is either. */
function assignable(game: Game, player: Id, units: Id[], done: Id[]): Id[] {
  const is = (id: Id, keyword: 'Tank' | 'Backline'): boolean => hasKeyword(game, player, id, keyword);
  for (const id of units) for (const name of ['Tank', 'Backline']) noteKeyword(game, id, name);
  const tanks = units.filter((id) => is(id, 'Tank'));
  if (tanks.some((id) => !is(id, 'Backline'))) return tanks;
  const plain = units.filter((id) => !is(id, 'Backline'));
  if (plain.length === 0) return units;
  const begunOnOthers = done.some((id) => !traitsOf(game, id).keywords['Tank']);
  return begunOnOthers ? plain : [...tanks, ...plain];
}

function blow(game: Game, player: Id, subject: Id, sources: Id[]): GameEvent {
  const event = ruleEvent(game, 'deal', player, subject, RULE.combatDamage);
  event.source = sources[0] ?? NOBODY;
  event.sources = sources;
  event.combat = true;
  return event;
}

type Round = DamageFrame['round'];

function strikesIn(game: Game, id: Id, round: Round): boolean {
  if (!hasStatics(game, STATIC.rule, NOBODY)) return round === 'usual';
  if (ruleValue(game, 'strikesTwice', id, 0) > 0) return round !== 'last';
  const order = ruleValue(game, 'strikesLast', id, 0) - ruleValue(game, 'strikesFirst', id, 0);
  return round === (order < 0 ? 'first' : order > 0 ? 'last' : 'usual');
}

const ROUNDS: Round[] = ['first', 'usual', 'last'];

export const roundsAt = (game: Game, at: Id): Round[] =>
  ROUNDS.filter((round) => unitsAt(game, at).some((id) => strikesIn(game, id, round)));

/** 424.1.b: a stunned unit adds nothing, and nor does one that may not deal combat damage. */
function strikers(game: Game, player: Id, units: Id[]): Id[] {
  const isGuarded = mayBeForbidden(game, 'deal', NOBODY);
  let found: Id[] = NONE;
  for (const id of units) {
    const { controller, stunned } = objectOf(game, id);
    if (controller !== player || stunned) continue;
    if (!isGuarded || !isForbidden(game, blow(game, player, NOBODY, [id]))) found = including(found, id);
  }
  return found;
}

function dealAssigned(game: Game, { assigned, orders }: DamageFrame): void {
  const events = assigned.map(copyEvent);
  for (const event of events) event.order = orders[event.subject] ?? NONE;
  perform(
    game,
    events.flatMap((event) => apart(game, event)),
  );
}

/** Assigns to one of the units that are `open`, once its player has said which. */
function assign(
  game: Game,
  frame: DamageFrame,
  player: Id,
  left: number,
  open: GameEvent[],
  done: Id[],
): void {
  let subjects: Id[] = NONE;
  let needed = 0;
  for (const event of open) {
    subjects = including(subjects, event.subject);
    needed += lethalAssignment(game, frame, event, left);
  }
  const legal = subjects.length > 1 ? assignable(game, player, subjects, done) : subjects;
  // With enough to kill them all, the order decides nothing.
  const options = things(needed <= left ? some(legal[0]) : legal);
  const option = ask(game, { kind: 'assign', player, options, amount: left });
  const event = option?.kind === 'thing' ? open[subjects.indexOf(option.id)] : undefined;
  const combat = game.state.showdown?.combat;
  if (!event || !combat) return;
  const most = leftOf(frame, event.sources);
  const lethal = Math.min(most, lethalAssignment(game, frame, event, most));
  const amount = open.length === 1 ? most : lethal;
  if (amount > lethal) {
    combat.excess = combat.excess.slice();
    combat.excess[player] = amount - lethal;
  }
  const dealt = sharedOut(frame, event, amount);
  const rest = { ...frame.left };
  dealt.sources?.forEach((id, index) => (rest[id] = (rest[id] ?? 0) - (dealt.shares?.[index] ?? 0)));
  frame.assigned = [...frame.assigned, dealt];
  frame.left = rest;
}

export function stepCombatDamage(game: Game, frame: DamageFrame): void {
  const { showdown } = game.state;
  if (!showdown?.combat || frame.side > 1) {
    pop(game);
    dealAssigned(game, frame);
    return;
  }
  const { combat } = showdown;
  if (playerOf(game, combat.attacker).removed || playerOf(game, combat.defender).removed) {
    pop(game);
    return;
  }
  const player = frame.side === 0 ? combat.attacker : combat.defender;
  const units = unitsAt(game, showdown.at);
  const sources = strikers(game, player, units).filter((id) => strikesIn(game, id, frame.round));
  frame.left ??= Object.fromEntries(sources.map((id) => [id, mightOf(game, id)]));
  const left = leftOf(frame, sources);
  let done: Id[] = NONE;
  for (const event of frame.assigned) if (event.player === player) done = including(done, event.subject);
  let open: GameEvent[] = NONE;
  for (const id of units) {
    if (objectOf(game, id).controller === player || has(done, id)) continue;
    const event = blowAgainst(game, player, id, sources);
    if (leftOf(frame, event.sources) > 0) open = adding(open, event);
  }
  if (left === 0 || open.length === 0) {
    frame.side++;
    frame.left = null;
  } else if (orderAlterations(game, frame, open)) assign(game, frame, player, left, open, done);
}
