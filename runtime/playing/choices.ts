/** 355: targets, destinations and modes, and picking things one at a time. */
import type { Choice, ObjectAction, Slot } from '../abilities/index.ts';
import type { DecisionKind, Option } from '../state/decision.ts';
import type { FrameOf, PickFrame, ScopeIndex } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ChainItem, Id, Scope } from '../state/state.ts';
import { mayUndergo } from '../actions/perform.ts';
import { effectEvent } from '../actions/events.ts';
import {
  ask,
  askedIn,
  bind,
  itemOf,
  KEPT,
  objectOf,
  playerOf,
  pop,
  push,
  scopeAt,
  takeAnswer,
  things,
  withBinding,
} from '../state/game.ts';
import { NONE, has, including, some } from '../state/lists.ts';
import { canGoTo } from '../actions/movement.ts';
import { NOBODY, PROBE, isBase, isPlayer } from '../state/state.ts';
import { isForbidden, mayBeForbidden } from '../queries/prohibitions.ts';
import { bonusDamage } from '../queries/damage-rules.ts';
import { fitsGroup, reachesTotal } from './groups.ts';
import { amountOf } from '../queries/amounts.ts';
import { isAmong, select } from '../queries/selectors.ts';
import { follow } from '../queries/following.ts';
import { holds } from '../queries/conditions.ts';
import { asksPrivateZone } from '../traits/dependence.ts';
import { shuffled } from '../state/random.ts';

/** Stands for "any number" in a frame, which must survive JSON. */
const UNLIMITED = 9999;
/** The name under which a play's scope holds what its costs will remove. */
export const SPENT = 'spent';

type Target = Slot & { kind: 'target' };

/** Targets that cannot all be at one battlefield, as with "two units at different locations". */
const isScattered = (choice: Choice): boolean =>
  'kind' in choice &&
  choice.min.kind === 'fixed' &&
  choice.min.value > 1 &&
  choice.group?.some((rule) => rule.kind === 'different' && rule.relation === 'location') === true;

/** 811.1.d.4: one of them can be where their card was hidden, so one must be. */
const isAnchored = (game: Game, { hiddenAt }: Scope, choice: Choice, picked: Id[]): boolean =>
  hiddenAt === NOBODY || !isScattered(choice) || picked.some((id) => objectOf(game, id).at === hiddenAt);

/** Whether `picked` can be made up to `min` from the candidates. */
function canComplete(
  game: Game,
  scope: Scope,
  choice: Choice,
  picked: Id[],
  candidates: Id[],
  min: number,
): boolean {
  if (!choice.group) return picked.length + candidates.length >= min;
  if (!fitsGroup(game, scope, choice.group, picked) || !reachesTotal(game, scope, choice, picked, candidates))
    return false;
  return (
    (picked.length >= min && isAnchored(game, scope, choice, picked)) ||
    (picked.length < min &&
      candidates.some((id, index) =>
        canComplete(game, scope, choice, [...picked, id], candidates.slice(index + 1), min),
      ))
  );
}

export function minimumOf(game: Game, scope: Scope, choice: Choice): number {
  return amountOf(game, scope, choice.min) ?? 0;
}

/** What a choice can pick. For a cost, only what the action can be done to, and a unit once for each buff. */
export function candidatesFor(game: Game, scope: Scope, choice: Choice, action?: ObjectAction): Id[] {
  const found: Id[] = [];
  for (const id of select(game, scope, choice.from)) {
    if (follow(game, scope, id) === NOBODY || (action && !mayUndergo(game, scope, 0, action, id))) continue;
    for (let left = action === 'spendBuff' ? objectOf(game, id).buffs : 1; left > 0; left--) found.push(id);
  }
  return found;
}

/** 811.1.d.3.a: a play effect reads its battlefield from its source, and so has none once that has left. */
const hasLeftBoard = (game: Game, id: Id): boolean => isGone(game, id) && objectOf(game, id).zone === 'board';

/** 355.9, 758 and 811.1.d.2: what, beyond its description, a target must satisfy. */
function mayBeTargeted(game: Game, scope: Scope, slot: Target, id: Id): boolean {
  if (id === scope.item) return false;
  if (isPlayer(id)) return true;
  const at = isBase(id) ? id : objectOf(game, id).at;
  const isElsewhere =
    scope.hiddenAt !== NOBODY && at !== NOBODY && (at !== scope.hiddenAt || hasLeftBoard(game, scope.self));
  if (isElsewhere && !slot.anywhere && !isScattered(slot)) return false;
  return (
    isBase(id) ||
    !mayBeForbidden(game, 'choose', id) ||
    !isForbidden(game, effectEvent(game, scope, slot.id, 'choose', id))
  );
}

function optionsOf(
  game: Game,
  scope: Scope,
  slot: Exclude<Slot, { kind: 'mode' }>,
  enough = UNLIMITED,
): Id[] {
  let found: Id[] = NONE;
  if (slot.kind === 'target') {
    const spent = scope.bindings[SPENT] ?? NONE;
    for (const id of select(game, scope, slot.from)) {
      if (isGone(game, id) || has(spent, id) || !mayBeTargeted(game, scope, slot, id)) continue;
      found = including(found, id);
      if (found.length === enough) break;
    }
    return found;
  }
  const movers = select(game, scope, slot.mover);
  for (const to of select(game, scope, slot.from))
    if (isDestination(game, movers, to)) found = including(found, to);
  return found;
}

const isGone = (game: Game, id: Id): boolean => id >= PROBE && objectOf(game, id).gone !== null;

function isDestination(game: Game, movers: Id[], to: Id): boolean {
  let moves = false;
  for (const id of movers) {
    if (isGone(game, id)) continue;
    if (!canGoTo(game, id, to)) return false;
    moves ||= objectOf(game, id).at !== to;
  }
  return moves;
}

/** Where the game notes that a mode has been chosen. */
export const modeKey = ({ fresh }: Slot & { kind: 'mode' }, ability: string, mode: number): string =>
  `${fresh === 'ever' ? KEPT : ''}${ability}#${mode}`;

function freshModes(game: Game, scope: Scope, slot: Slot & { kind: 'mode' }): number[] {
  return slot.options.flatMap((_, mode) => {
    const taken =
      slot.fresh === 'thisTurn' || slot.fresh === 'ever'
        ? game.state.uses[modeKey(slot, scope.key, mode)]
        : slot.fresh &&
          itemOf(game, scope.item)?.executions.some((earlier) => earlier[slot.name]?.includes(mode));
    return taken || scope.bindings[`${slot.name}.so far`]?.includes(mode) ? [] : [mode];
  });
}

function fewestModes(game: Game, scope: Scope, { count = 1, raised }: Slot & { kind: 'mode' }): number {
  return raised && !raised.optional && holds(game, scope, raised.when) ? raised.count : count;
}

const isSkipped = (game: Game, scope: Scope, slot: Slot): boolean =>
  slot.kind === 'target' && slot.when !== undefined && !holds(game, scope, slot.when);

/** 355.8, 355.16: whether legal choices can be made for all of these slots. */
export function canFill(game: Game, scope: Scope, slots: Slot[]): boolean {
  const slot = slots.length > 0 ? slots[0] : undefined;
  return !slot || canFillFrom(game, scope, slot, slots.length > 1 ? slots.slice(1) : NONE);
}

const openModes = (game: Game, scope: Scope, slot: Slot & { kind: 'mode' }, rest: Slot[]): number[] =>
  freshModes(game, scope, slot).filter((mode) =>
    canFill(game, scope, [...(slot.options[mode] ?? []), ...rest]),
  );

function canFillFrom(game: Game, scope: Scope, slot: Slot, rest: Slot[]): boolean {
  if (isSkipped(game, scope, slot)) return canFill(game, withBinding(scope, slot.name, []), rest);
  if (slot.kind === 'mode') {
    const chosen = scope.bindings[`${slot.name}.so far`]?.length ?? 0;
    return openModes(game, scope, slot, rest).length >= fewestModes(game, scope, slot) - chosen;
  }
  const min =
    slot.kind === 'target'
      ? minimumOf(game, scope, slot)
      : Math.min(1, select(game, scope, slot.mover).length);
  if (min === 0 && rest.length === 0) return true;
  if (min === 0 && canFill(game, withBinding(scope, slot.name, []), rest)) return true;
  if (min === 1 && rest.length === 0) return optionsOf(game, scope, slot, 1).length > 0;
  const candidates = optionsOf(game, scope, slot);
  if (slot.kind === 'target' && min > 1) {
    return (
      canComplete(game, scope, slot, [], candidates, min) &&
      canFill(game, withBinding(scope, slot.name, candidates.slice(0, min)), rest)
    );
  }
  for (const id of candidates) if (canFill(game, withBinding(scope, slot.name, some(id)), rest)) return true;
  return false;
}

export function pushPick(
  game: Game,
  decision: DecisionKind,
  where: { scope: ScopeIndex; player: Id; node: number },
  choice: Choice,
  candidates: Id[],
  { extra = 0, isMaximal = false } = {},
): void {
  const scope = scopeAt(game, where.scope);
  const max = choice.max ? (amountOf(game, scope, choice.max) ?? 0) + extra : UNLIMITED;
  // 055: with too few candidates, as many as there are.
  const min = Math.min(minimumOf(game, scope, choice), candidates.length);
  if (choice.random) return bind(scope, choice.name, shuffled(game.state, candidates).slice(0, max));
  const { player, node } = where;
  push(game, {
    kind: 'pick',
    decision,
    scope: where.scope,
    player,
    node,
    choice,
    candidates,
    min,
    max,
    picked: [],
    isMaximal,
  });
}

/** Picking among these must look the same to others whatever they are (128). */
function isSecret(choice: Choice): boolean {
  return choice.from.kind === 'filtered' || asksPrivateZone(choice.from);
}

function pickable(game: Game, scope: Scope, frame: PickFrame): Id[] {
  const { choice, candidates } = frame;
  let open: Id[] = NONE;
  for (const id of candidates) if (!has(open, id)) open = including(open, id);
  return choice.group ? completing(game, scope, frame, open) : open;
}

function completing(
  game: Game,
  scope: Scope,
  { choice, picked, candidates, min }: PickFrame,
  open: Id[],
): Id[] {
  const others = (id: Id): Id[] => candidates.filter((other) => other !== id);
  return open.filter((id) => canComplete(game, scope, choice, [...picked, id], others(id), min));
}

/** A player's conceding takes their things away in the middle of a choice (652). */
function dropRemoved(game: Game, scope: Scope, frame: PickFrame): void {
  frame.candidates = frame.candidates.filter((id) =>
    isPlayer(id) ? !playerOf(game, id).removed : follow(game, scope, id) !== NOBODY,
  );
  frame.min = Math.min(frame.min, frame.picked.length + frame.candidates.length);
}

export function stepPick(game: Game, frame: PickFrame): void {
  const scope = scopeAt(game, frame.scope);
  for (const { removed } of game.state.players) if (removed) dropRemoved(game, scope, frame);
  const { choice, picked, candidates, min, max } = frame;
  let option = takeAnswer(game);
  if (!option) {
    const options = picked.length < max ? things(pickable(game, scope, frame)) : [];
    const isEnough = picked.length >= min && reachesTotal(game, scope, choice, picked);
    if ((isEnough && !frame.isMaximal) || options.length === 0) options.push({ kind: 'done' });
    const everything =
      picked.length + candidates.length === min && frame.decision !== 'target' && !frame.isMaximal;
    const secret = picked.length < max && min === 0 && isSecret(choice);
    const decision = askedIn(scope, frame.decision, frame.player, options, frame.node);
    decision.picked = picked;
    if (everything && !secret) decision.options = options.slice(0, 1);
    option = ask(game, decision, secret);
  }
  if (!option) return;
  if (option.kind === 'thing') {
    frame.picked = picked.length === 0 ? some(option.id) : [...picked, option.id];
    if (frame.picked.length < max) {
      frame.candidates = candidates.toSpliced(candidates.indexOf(option.id), 1);
      return;
    }
  }
  bind(scope, choice.name, frame.picked);
  pop(game);
}

function chooseMode(game: Game, frame: FrameOf<'slots'>, slot: Slot & { kind: 'mode' }, rest: Slot[]): void {
  const scope = scopeAt(game, frame.scope);
  const options = openModes(game, scope, slot, rest).map((mode): Option => ({
    kind: 'number',
    value: mode + 1,
  }));
  const earlier = scope.bindings[`${slot.name}.so far`] ?? [];
  const least = fewestModes(game, scope, slot);
  if (earlier.length >= least || options.length === 0) options.push({ kind: 'done' });
  const option = ask(game, askedIn(scope, 'mode', frame.player, options, slot.id));
  if (!option) return;
  const picked = option.kind === 'number' ? [option.value - 1] : [];
  const modes = [...earlier, ...picked].toSorted((one, other) => one - other);
  const usual = slot.most ? (amountOf(game, scope, slot.most) ?? least) : least;
  const most = slot.raised && holds(game, scope, slot.raised.when) ? slot.raised.count : usual;
  const more = modes.length < most && picked.length > 0;
  bind(scope, `${slot.name}.so far`, more ? modes : []);
  if (more) return;
  bind(scope, slot.name, modes);
  frame.slots = [...modes.flatMap((chosen) => slot.options[chosen] ?? []), ...rest];
}

const ONE = { kind: 'fixed', value: 1 } as const;

const leavingChoices = (game: Game, scope: Scope, { name }: Slot, ids: Id[], rest: Slot[]): Id[] =>
  ids.filter((id) => canFill(game, withBinding(scope, name, some(id)), rest));

export function stepSlots(game: Game, frame: FrameOf<'slots'>): void {
  const scope = scopeAt(game, frame.scope);
  const [slot] = frame.slots;
  if (!slot) {
    pop(game);
    return;
  }
  const rest = frame.slots.length > 1 ? frame.slots.slice(1) : NONE;
  if (slot.kind === 'mode') {
    chooseMode(game, frame, slot, rest);
    return;
  }
  frame.slots = rest;
  if (isSkipped(game, scope, slot)) {
    bind(scope, slot.name, []);
    return;
  }
  const choice: Choice =
    slot.kind === 'target' ? slot : { name: slot.name, from: slot.from, min: ONE, max: ONE };
  const single = choice.max?.kind === 'fixed' && choice.max.value === 1;
  const options = optionsOf(game, scope, slot);
  const candidates = single && rest.length > 0 ? leavingChoices(game, scope, slot, options, rest) : options;
  // 715.3: Bonus Damage adds to the damage to be split, and so to the number of targets.
  const extra = slot.kind === 'target' && slot.split ? bonusDamage(game, scope.item, candidates) : 0;
  pushPick(game, slot.kind, { scope: frame.scope, player: frame.player, node: slot.id }, choice, candidates, {
    extra,
  });
}

/** The slots that an execution filled: those of its chosen modes included. */
export function filledSlots(slots: Slot[], bindings: Scope['bindings']): Slot[] {
  if (slots.length === 0 || (slots.length === 1 && slots[0]?.kind !== 'mode')) return slots;
  const filled: Slot[] = [];
  for (const slot of slots) {
    filled.push(slot);
    if (slot.kind !== 'mode') continue;
    for (const mode of bindings[slot.name] ?? [])
      filled.push(...filledSlots(slot.options[mode] ?? [], bindings));
  }
  return filled;
}

export function targetsOf({ script, executions }: ChainItem): Id[] {
  let ids: Id[] = NONE;
  for (const bindings of executions)
    for (const slot of filledSlots(script.slots, bindings))
      if (slot.kind === 'target') for (const id of bindings[slot.name] ?? NONE) ids = including(ids, id);
  return ids;
}

/** 359.3.e: drops the choices that are no longer legal. A group that no longer fits is chosen from again. */
export function recheck(game: Game, scopeIndex: ScopeIndex, player: Id, slots: Slot[]): void {
  const scope = scopeAt(game, scopeIndex);
  for (const slot of filledSlots(slots, scope.bindings)) {
    if (slot.kind === 'mode') continue;
    const chosen = scope.bindings[slot.name] ?? NONE;
    let legal: Id[] = NONE;
    for (const id of chosen) {
      if (isGone(game, id) || !isAmong(game, scope, id, slot.from)) continue;
      if (slot.kind === 'destination' || mayBeTargeted(game, scope, slot, id)) legal = including(legal, id);
    }
    if (legal.length < chosen.length) bind(scope, slot.name, legal);
    if (slot.kind === 'target' && slot.group && !fitsGroup(game, scope, slot.group, legal)) {
      const subset: Choice = { ...slot, min: { kind: 'fixed', value: 0 } };
      pushPick(game, 'choose', { scope: scopeIndex, player, node: slot.id }, subset, legal, {
        isMaximal: true,
      }); // 355.11.b.1
    }
  }
}

/** Whether a choice can be made in full. */
export const canChoose = (game: Game, scope: Scope, choice: Choice): boolean =>
  canComplete(game, scope, choice, [], candidatesFor(game, scope, choice), minimumOf(game, scope, choice));
