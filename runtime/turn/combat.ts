/** 341-348, 461-468: showdowns and the steps of combat. */
import type { Game } from '../state/game.ts';
import type { GameEvent, Id, Showdown } from '../state/state.ts';
import { perform, performLater } from '../actions/perform.ts';
import { ASPECT } from '../state/aspects.ts';
import { changed } from '../state/cache.ts';
import { commit } from '../actions/commit.ts';
import { eventWith } from '../state/records.ts';
import { eventAt, ruleEvent } from '../actions/events.ts';
import { areEnemies, objectOf, push } from '../state/game.ts';
import { expire } from '../actions/lasting.ts';
import { isUnit, tableOf, unitsAt } from '../queries/layers.ts';
import { NONE, has, including } from '../state/lists.ts';
import { battlefieldAt, establishControl, setControl, withUnits } from './scoring.ts';
import { NOBODY, baseOf } from '../state/state.ts';
import { RULE } from '../abilities/rule-numbers.ts';
import { roundsAt } from './assignment.ts';

function playersAt(game: Game, at: Id): Id[] {
  let players: Id[] = NONE;
  for (const id of tableOf(game).units) {
    const { controller, at: place } = objectOf(game, id);
    if (place === at && id !== at && !has(players, controller)) players = including(players, controller);
  }
  return players;
}

export function isCombatStaged(game: Game, at: Id): boolean {
  const players = playersAt(game, at);
  for (const other of players) if (areEnemies(game, players[0] ?? NOBODY, other)) return true;
  return false;
}

export function openShowdown(game: Game, at: Id): void {
  const focus = battlefieldAt(game, at).contestedBy; // 345
  const showdown: Showdown = { at, focus, passes: 0, step: 'open', combat: null };
  game.state.showdown = showdown;
  const began = eventAt(game, 'showdownStart', focus, at);
  if (isCombatStaged(game, at)) openCombat(game, showdown, [began]);
  else commit(game, [began]);
}

/** Gives each unit at the combat its controller's designation, and returns the events of those that are new to it, or null if nothing changed. */
function designate(game: Game): GameEvent[] | null {
  const { board, showdown } = game.state;
  const combat = showdown?.combat;
  let events: GameEvent[] | null = null;
  if (!combat) return events;
  for (const id of board) {
    const object = objectOf(game, id);
    const present = object.at === showdown.at && id !== showdown.at && isUnit(game, id);
    const { controller } = object;
    const role = !present
      ? null
      : controller === combat.attacker
        ? 'attacker'
        : controller === combat.defender
          ? 'defender'
          : null;
    if (role === object.role) continue;
    object.role = role;
    events ??= [];
    // 383.4.e.2.a: attack and defend triggers are checked once in a combat.
    const mark = role === 'attacker' ? id : -id;
    if (role === null || combat.seen.includes(mark)) continue;
    combat.seen = [...combat.seen, mark];
    events.push(ruleEvent(game, role === 'attacker' ? 'attack' : 'defend', controller, id));
  }
  if (events === null) return null;
  game.state.needsCleanup = true;
  changed(game, ASPECT.places | ASPECT.roles);
  return events;
}

export function updateDesignations(game: Game): void {
  const events = designate(game);
  if (events) commit(game, events);
}

/** 466.2: whoever applied Contested attacks. A showdown that was under way keeps its focus. */
export function openCombat(game: Game, showdown: Showdown, began: GameEvent[] = []): void {
  const { at } = showdown;
  const players = playersAt(game, at);
  const { contestedBy } = battlefieldAt(game, at);
  const attacker = players.includes(contestedBy) ? contestedBy : (players[0] ?? NOBODY);
  const defender = players.find((player) => areEnemies(game, player, attacker)) ?? NOBODY;
  showdown.combat = {
    attacker,
    defender,
    seen: [],
    recalled: false,
    excess: game.state.players.map(() => 0),
  };
  showdown.passes = 0;
  // An attacker that is not recalled can fight for ever, so a combat counts toward the limit as a resolution does.
  const first = unitsAt(game, at).find((id) => objectOf(game, id).controller === attacker);
  game.state.streak.push(objectOf(game, first ?? at).face);
  commit(game, [...began, eventAt(game, 'combatStart', attacker, at)]);
  const sides = [eventAt(game, 'attack', attacker, at), eventAt(game, 'defend', defender, at)];
  commit(game, [...sides, ...(designate(game) ?? [])]);
}

/** 468.1.a.2, 740.3.a: when both sides are left, the attackers go home, unless the tie is replaced. */
export function recallAttackers(game: Game): void {
  const { showdown } = game.state;
  if (!showdown?.combat || !isCombatStaged(game, showdown.at)) return;
  showdown.combat.recalled = true;
  push(game, { kind: 'tie', at: showdown.at, history: game.state.history.length });
  perform(game, [eventAt(game, 'tie', showdown.combat.attacker, showdown.at)]);
}

export function stepTie(game: Game, frame: { at: Id; history: number }): void {
  const { state } = game;
  state.frames.pop();
  if (!state.history.slice(frame.history).some((event) => event.type === 'tie')) return;
  const attackers = unitsAt(game, frame.at).filter((id) => objectOf(game, id).role === 'attacker');
  perform(
    game,
    attackers.map((id) =>
      eventWith(ruleEvent(game, 'recall', NOBODY, id, RULE.recallAttackers), {
        at: baseOf(objectOf(game, id).controller),
      }),
    ),
  );
}

function determineResult(game: Game, showdown: Showdown): void {
  const { at, combat } = showdown;
  const [winner, ...others] = playersAt(game, at);
  showdown.step = 'control';
  if (!combat || combat.recalled || winner === undefined || others.length > 0) return;
  const loser = winner === combat.attacker ? combat.defender : combat.attacker;
  perform(game, [...withUnits(game, 'winCombat', winner, at), ...withUnits(game, 'loseCombat', loser, at)]);
}

function settleControl(game: Game, showdown: Showdown): void {
  const { at } = showdown;
  const [player, ...others] = playersAt(game, at);
  showdown.step = 'end';
  if (others.length > 0) return; // 468.3.d.1: another combat is staged.
  battlefieldAt(game, at).contestedBy = NOBODY;
  game.state.needsCleanup = true;
  if (player !== undefined) establishControl(game, at, player);
  else if (showdown.combat) setControl(game, at, NOBODY);
}

function endCombat(game: Game, { at, combat }: Showdown): void {
  const { state } = game;
  state.showdown = null;
  state.needsCleanup = true;
  changed(game, combat ? ASPECT.places | ASPECT.roles : ASPECT.places);
  if (!combat) return;
  for (const id of state.board) objectOf(game, id).role = null;
  let fought: Id[] = NONE;
  for (const mark of combat.seen) {
    const id = Math.abs(mark) | 0;
    if (!has(fought, id) && !objectOf(game, id).gone) fought = including(fought, id);
  }
  expire(game, 'combat');
  performLater(
    game,
    [combat.attacker, combat.defender].flatMap((player) =>
      withUnits(game, 'combatEnd', player, at, fought).map((event) =>
        eventWith(event, { side: player === combat.attacker ? 'attacking' : 'defending' }),
      ),
    ),
  );
}

/** 348: all have passed. Without a combat there is only control to settle, and the showdown is over at once. */
export function closeShowdown(game: Game, showdown: Showdown): void {
  if (showdown.combat) {
    showdown.step = 'damage';
    return;
  }
  endCombat(game, showdown);
  settleControl(game, showdown);
}

/** The next step of a combat whose showdown has closed. Each waits for the chain to empty (468.2, 468.4, 468.6). */
export function advanceCombat(game: Game, showdown: Showdown): void {
  if (showdown.step === 'damage') {
    showdown.step = 'result';
    push(game, { kind: 'cleanup', special: 'combat', step: 0 });
    if (!isCombatStaged(game, showdown.at)) return;
    for (const [index, round] of roundsAt(game, showdown.at).toReversed().entries()) {
      // Those that an earlier round kills deal nothing in a later one.
      if (index > 0) push(game, { kind: 'cleanup', special: null, step: 0 });
      push(game, { kind: 'combatDamage', round, side: 0, left: null, assigned: [], orders: {} });
    }
  } else if (showdown.step === 'result') determineResult(game, showdown);
  else if (showdown.step === 'control') settleControl(game, showdown);
  else endCombat(game, showdown);
}
