/** 465: assigning combat damage, one unit at a time, and then dealing all of it at once. */
import type { DamageFrame } from './frames.ts';
import type { Game } from './game.ts';
import type { Replacement } from './replacements.ts';
import type { GameEvent, Id } from './state.ts';
import { perform } from './actions.ts';
import { eventWith } from './copies.ts';
import { damageToKill } from './damage.ts';
import { ruleEvent } from './events.ts';
import { passes } from './filters.ts';
import { ask, objectOf, playerOf, pop, things } from './game.ts';
import { inForce, noteKeyword, noteUse } from './instances.ts';
import { mightOf, traitsOf, unitsAt } from './layers.ts';
import { NONE } from './lists.ts';
import { isForbidden, mayBeForbidden } from './patterns.ts';
import { altered, mayBeReplaced, optionFor, replacementsFor } from './replacements.ts';
import { isAmong } from './select.ts';
import { NOBODY } from './state.ts';
import { STATIC } from './statics.ts';

/** The replacements that only change the amount, which count while damage is assigned (465.2.c.5). */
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

/** The least damage that is lethal once altered; more than `most` if that much is not. */
function lethalAssignment(game: Game, frame: DamageFrame, event: GameEvent, most: number): number {
  const needed = Math.max(1, damageToKill(game, event.subject, event.player));
  const changes = alterations(game, frame, event);
  if (changes.length === 0) return needed;
  let amount = 1;
  while (amount <= most && changes.reduce((left, change) => altered(game, change, left), amount) < needed)
    amount++;
  return amount;
}

/** 465.2.c.6-9: Tank first and Backline last; a unit with both is either. */
function assignable(game: Game, player: Id, units: Id[], begunOnOthers: boolean): Id[] {
  const has = (id: Id, keyword: string): boolean =>
    Boolean(traitsOf(game, id).keywords[keyword]) &&
    !inForce(game, STATIC.ignoreKeyword).some(({ effect, instance }) => {
      const applies =
        effect.while === 'assigning' &&
        effect.keyword === keyword &&
        passes(game, instance.scope, player, effect.of) &&
        (!effect.at || isAmong(game, instance.scope, objectOf(game, id).at, effect.at));
      if (applies) noteUse(game, instance);
      return applies;
    });
  for (const id of units.length > 1 ? units : [])
    for (const name of ['Tank', 'Backline']) noteKeyword(game, id, name);
  const tanks = units.filter((id) => has(id, 'Tank'));
  if (tanks.some((id) => !has(id, 'Backline'))) return tanks;
  const plain = units.filter((id) => !has(id, 'Backline'));
  if (plain.length === 0) return units;
  return begunOnOthers ? plain : [...tanks, ...plain];
}

function blow(game: Game, player: Id, subject: Id, sources: Id[]): GameEvent {
  const event = ruleEvent(game, 'deal', player, subject, '465.2');
  event.source = sources[0] ?? NOBODY;
  event.sources = sources;
  event.combat = true;
  return event;
}

export function stepCombatDamage(game: Game, frame: DamageFrame): void {
  const { showdown } = game.state;
  if (!showdown?.combat || frame.side > 1) {
    pop(game);
    perform(
      game,
      frame.assigned.map((event) => eventWith(event, { order: frame.orders[event.subject] ?? [] })),
    );
    return;
  }
  const { combat } = showdown;
  if (playerOf(game, combat.attacker).removed || playerOf(game, combat.defender).removed) {
    pop(game);
    return;
  }
  const player = frame.side === 0 ? combat.attacker : combat.defender;
  const units = unitsAt(game, showdown.at);
  const isGuarded = mayBeForbidden(game, 'deal', NOBODY);
  // 423.1.b: a stunned unit adds nothing, and nor does one that may not deal combat damage.
  const sources = units.filter((id) => {
    const { controller, stunned } = objectOf(game, id);
    return (
      controller === player && !stunned && !(isGuarded && isForbidden(game, blow(game, player, NOBODY, [id])))
    );
  });
  const left = (frame.left ??= sources.reduce((sum, id) => sum + mightOf(game, id), 0));
  const done = frame.assigned.filter((event) => event.player === player).map((event) => event.subject);
  const open = units
    .filter((id) => objectOf(game, id).controller !== player && !done.includes(id))
    .map((id) => blow(game, player, id, sources))
    .filter((event) => !isForbidden(game, event)); // 465.2.c.10
  if (left === 0 || open.length === 0) {
    frame.side++;
    frame.left = null;
    return;
  }
  if (!orderAlterations(game, frame, open)) return;
  const begunOnOthers = done.some((id) => !traitsOf(game, id).keywords['Tank']);
  const legal = assignable(
    game,
    player,
    open.map((event) => event.subject),
    begunOnOthers,
  );
  // With enough to kill them all, the order decides nothing.
  const enough = open.reduce((sum, event) => sum + lethalAssignment(game, frame, event, left), 0) <= left;
  const option = ask(game, {
    kind: 'assign',
    player,
    options: things(enough ? legal.slice(0, 1) : legal),
    amount: left,
  });
  const event = option?.kind === 'thing' ? open.find(({ subject }) => subject === option.id) : undefined;
  if (!event) return;
  const lethal = Math.min(left, lethalAssignment(game, frame, event, left));
  const amount = open.length === 1 ? left : lethal;
  if (amount > lethal) combat.excess = combat.excess.with(player, amount - lethal);
  event.amount = amount;
  frame.assigned = [...frame.assigned, event];
  frame.left = left - amount;
}
