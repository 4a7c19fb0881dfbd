/** 318-324: cleanups. */
import type { FrameOf } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { Battlefield, GameEvent, Id } from '../state/state.ts';
import { perform } from '../actions/perform.ts';
import { ASPECT } from '../state/aspects.ts';
import { changed } from '../state/cache.ts';
import { isCombatStaged, openCombat, openShowdown, recallAttackers, updateDesignations } from './combat.ts';
import { ruleEvent } from '../actions/events.ts';
import { ALTERS } from '../traits/filing.ts';
import { areFriends, ask, emptyPools, objectOf, pop, push, things } from '../state/game.ts';
import { discardExcess } from '../playing/hiding.ts';
import { expire } from '../actions/lasting.ts';
import { isUnit, listingOf, tableOf, unitsAt } from '../queries/layers.ts';
import { noteMightChanges } from '../actions/mights.ts';
import { contest } from '../actions/movement.ts';
import { battlefieldAt, setControl } from './scoring.ts';
import { NOBODY, baseOf, isBase } from '../state/state.ts';
import { SIGN, hasUnits, isDeserted, survey } from './survey.ts';
import { damageToKill } from '../queries/damage-rules.ts';
import { checkVictory } from '../actions/victory.ts';
import { mayBeForbidden } from '../queries/prohibitions.ts';
import { RULE } from '../abilities/rule-numbers.ts';

type Cleanup = FrameOf<'cleanup'>;

const isLethallyDamaged = (game: Game, id: Id): boolean =>
  objectOf(game, id).damage > 0 && damageToKill(game, id, NOBODY) === 0;

/** 429.5.c: a death is put down to the damage that was just dealt, if any was. */
function killLethallyDamaged(game: Game): void {
  const { state } = game;
  const deaths: GameEvent[] = [];
  for (const id of tableOf(game).units) {
    if (!isLethallyDamaged(game, id)) continue;
    const death = ruleEvent(game, 'kill', NOBODY, id, RULE.lethalDamage);
    const wound = objectOf(game, id).wounds.at(-1);
    if (wound && (wound.batch ?? 0) > state.settled) {
      death.player = wound.player;
      death.source = wound.source;
      death.sources = wound.sources;
      death.combat = wound.combat;
      death.cause = wound.root;
    }
    deaths.push(death);
  }
  state.settled = state.clock;
  perform(game, deaths);
}

function healAll(game: Game, frame: Cleanup): void {
  const rule = frame.special === 'combat' ? RULE.healAfterCombat : RULE.healAtEndOfTurn;
  const heals: GameEvent[] = [];
  for (const id of game.state.board)
    if (objectOf(game, id).damage > 0) heals.push(ruleEvent(game, 'heal', NOBODY, id, rule));
  perform(game, heals);
}

function endEffects(game: Game, frame: Cleanup): void {
  const { state } = game;
  if (state.ongoing.length) expire(game, 'resolution');
  if (frame.special === 'combat') recallAttackers(game);
  if (frame.special !== 'ending') return;
  for (const id of state.board) objectOf(game, id).stunned = false; // 424.1.a.2
  emptyPools(game);
  changed(game, ASPECT.marks);
  expire(game, 'turn');
  noteMightChanges(game);
}

function releaseEmptyBattlefields(game: Game): void {
  const { state } = game;
  if (state.chain.length > 0) return;
  for (const { id } of state.battlefields) if (isDeserted(game, id)) setControl(game, id, NOBODY);
}

/** 449.2, 464.3: a change of control can leave a third player's unit in a combat, or two teammates' together. */
function isIntruder(game: Game, at: Id, player: Id): boolean {
  const { showdown } = game.state;
  const combat = showdown?.at === at ? showdown.combat : null;
  if (combat) return player !== combat.attacker && player !== combat.defender;
  const present = unitsAt(game, at).map((id) => objectOf(game, id).controller);
  const claims = [objectOf(game, at).controller, battlefieldAt(game, at).contestedBy].filter((one) =>
    present.includes(one),
  );
  const staying: Id[] = [];
  for (const one of [...claims, ...present]) {
    if (staying.length < 2 && !staying.some((other) => areFriends(game, one, other))) staying.push(one);
  }
  return !staying.includes(player);
}

function recallStrays(game: Game): void {
  const recalls: GameEvent[] = [];
  const isCrowded = game.state.players.length > 2;
  for (const id of game.state.board) {
    const { at, controller, host } = objectOf(game, id);
    if (at === NOBODY || at === id || host !== NOBODY || at === baseOf(controller)) continue;
    if (isBase(at) || !isUnit(game, id) || (isCrowded && isIntruder(game, at, controller)))
      recalls.push(ruleEvent(game, 'recall', NOBODY, id, RULE.cleanupRecall));
  }
  perform(game, recalls);
}

/** 323.6, 107.3.b.2: a facedown card needs its battlefield, and room there. */
function removeHiddenCards(game: Game): void {
  const lost = game.state.facedown.filter((id) => {
    const { at, controller } = objectOf(game, id);
    return objectOf(game, at).controller !== controller;
  });
  for (const { id } of lost.length ? [] : game.state.battlefields) discardExcess(game, id);
  perform(
    game,
    lost.map((id) => ruleEvent(game, 'putInTrash', NOBODY, id, RULE.cleanupRecall)),
  );
}

function updateContested(game: Game): void {
  for (const battlefield of game.state.battlefields) {
    const { id, contestedBy } = battlefield;
    if (game.state.showdown?.at === id) continue;
    if (contestedBy !== NOBODY && hasUnits(game, id, contestedBy)) continue;
    battlefield.contestedBy = NOBODY;
    const holder = objectOf(game, id).controller;
    for (const unit of tableOf(game).units) {
      const { at, controller } = objectOf(game, unit);
      if (at === id && controller !== holder) contest(game, unit); // 323.10.a
    }
  }
}

/** 323.11-323.13. It waits for a cleanup in which nothing else happened. */
function beginStaged(game: Game): boolean {
  const { state } = game;
  if (state.chain.length > 0 || state.needsCleanup) return true;
  const { showdown } = state;
  if (showdown) {
    if (showdown.step === 'open' && !showdown.combat && isCombatStaged(game, showdown.at))
      openCombat(game, showdown);
    return true;
  }
  for (const { contestedBy } of state.battlefields) if (contestedBy !== NOBODY) return chooseShowdown(game);
  return true;
}

function chooseShowdown(game: Game): boolean {
  const { state } = game;
  const staged = state.battlefields.filter(({ contestedBy }) => contestedBy !== NOBODY);
  const peaceful = staged.filter(({ id }) => !isCombatStaged(game, id));
  const options = things((peaceful.length ? peaceful : staged).map(({ id }: Battlefield) => id));
  const option = ask(game, { kind: 'showdown', player: state.turnPlayer, options });
  if (option?.kind === 'thing') openShowdown(game, option.id);
  return option !== undefined;
}

/** 323: the tasks of one cleanup, in order. They are in the order of `SIGN` too. */
const TASKS: ((game: Game, frame: Cleanup) => void)[] = [
  checkVictory,
  updateDesignations,
  killLethallyDamaged,
  healAll,
  endEffects,
  releaseEmptyBattlefields,
  recallStrays,
  removeHiddenCards,
  updateContested,
];

/** The aspects of a game at rest that a cleanup could have to answer. */
const UNSETTLING = ASPECT.text | ASPECT.places | ASPECT.marks | ASPECT.score;

/** After a cleanup that did nothing, another has work only once something changes or the chain empties. */
function rest(game: Game, signs: number): void {
  const { cache, state } = game;
  if (state.needsCleanup) return;
  cache.staleForCleanup = ASPECT.all;
  if (listingOf(game).alters & ALTERS.limits) return;
  // A task that was forbidden is still to be done.
  if (mayBeForbidden(game, 'recall', NOBODY) || mayBeForbidden(game, 'putInTrash', NOBODY)) return;
  if (signs & SIGN.damage) for (const id of tableOf(game).units) if (isLethallyDamaged(game, id)) return;
  cache.staleForCleanup = 0;
  cache.restedOnChain = state.chain.length > 0;
}

export function beginCleanup(game: Game, special: Cleanup['special']): void {
  const { state } = game;
  state.needsCleanup = false;
  // Deriving may find that traits have changed.
  tableOf(game);
  const { staleForCleanup, restedOnChain } = game.cache;
  const isAtRest = !(staleForCleanup & UNSETTLING) && (state.chain.length > 0 || !restedOnChain);
  if (isAtRest && !special) state.settled = state.clock;
  else push(game, { kind: 'cleanup', special, step: 0 });
}

export function stepCleanup(game: Game, frame: Cleanup): void {
  const { state } = game;
  const depth = state.frames.length;
  let signs = survey(game, frame.special);
  while (frame.step < TASKS.length) {
    const sign = 1 << frame.step++;
    if (signs & sign) {
      TASKS[frame.step - 1]?.(game, frame);
      if (state.frames.length > depth || state.outcome) return;
      if (state.needsCleanup) signs = survey(game, frame.special);
    } else if (sign === SIGN.damage) state.settled = state.clock;
  }
  if (frame.step === TASKS.length) {
    if (!beginStaged(game)) return;
    frame.step++;
    if (state.frames.length > depth || state.outcome) return;
  }
  pop(game);
  if (!frame.special) rest(game, signs);
}
