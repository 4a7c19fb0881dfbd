/** A bot that values a position by learned weights, over features that include the text of its permanents. */
import {
  areEnemies,
  boardOf,
  canSee,
  controllerOf,
  isObject,
  objectOf,
  pendingIn,
  seeded,
  traitsOf,
  turnOf,
  turnPlayerOf,
  type Decision,
  type Game,
  type Option,
} from '../../game/index.ts';
import { instinct } from './instincts.ts';
import { judgeOf } from './appraisal.ts';
import type { Weights } from './terms.ts';
import { SMALL, candidatesOf, explore, guessFor, indexOf, isQuiet, tryOut, type Bench } from './trials.ts';
import { SLIGHT, actionsIn, isTrick, keyOf } from './plays.ts';
import { emptyNotes, nextDeed } from './turn.ts';
import { WEIGHTS } from './weights.ts';

/** Past this many in one turn, some action only seems worth taking again and again, and the bot declines all. */
const MOST_THOUGHTS = 150;
const MOST_CANDIDATES = 3;
/** What Energy is taken to cost on the bot's own turn, when it could still buy something else. */
const ENERGY_PRICE = 0.5;

/** A play in answer to a chain or in a showdown, if one does better than passing. */
function respond(game: Game, decision: Decision, bench: Bench): Option[] | undefined {
  const { player } = decision;
  const offered = actionsIn(decision);
  if (offered.length === 0) return undefined;
  const { chain } = pendingIn(game);
  const theirs = chain.filter(({ object }) => areEnemies(game, player, controllerOf(game, object)));
  const isCombat = boardOf(game).some((id) => objectOf(game, id).role !== null);
  const isThreat = theirs.some(({ object }) => objectOf(game, object).targets.length > 0);
  const isCast = theirs.some(
    ({ object }) => traitsOf(game, object).types.includes('spell') && !objectOf(game, object).ability,
  );
  // Its own chain is left to resolve, and so is a trigger that chooses nothing, or its own walk to an empty battlefield.
  if (chain.length > 0 ? !isThreat && !isCast : !isCombat && turnPlayerOf(game) === player) return undefined;
  const useful = offered.filter((action) => isCombat || isThreat || !isTrick(game, bench.judge, action));
  const actions = new Map(useful.map((action) => [keyOf(game, action), action]));
  const passing = actions.size > 0 ? tryOut(bench, [{ kind: 'pass' }], 0) : undefined;
  if (!passing) return undefined;
  const price = turnPlayerOf(game) === player ? ENERGY_PRICE : 0;
  let best: { gain: number; steps?: Option[] } = { gain: SLIGHT };
  for (const action of actions.values())
    for (const { value, energy, steps } of explore(bench, action, 0, isCombat ? 2 : 1, false)) {
      const gain = value - passing.value - price * Math.max(0, passing.energy - energy);
      if (gain > best.gain) best = { gain, steps };
    }
  return best.steps;
}

/** A choice within something that is resolving. Cards that the bot may not see are judged as its guess has them. */
function choose(game: Game, decision: Decision, bench: Bench): Option[] | undefined {
  const isBlind = decision.options.some(
    (option) => option.kind === 'thing' && isObject(option.id) && !canSee(game, option.id, decision.player),
  );
  const candidates = candidatesOf(isBlind ? bench.guess() : game, bench.judge, decision).slice(
    0,
    MOST_CANDIDATES,
  );
  if (candidates.length < 2) return candidates;
  const price = turnPlayerOf(game) === decision.player ? ENERGY_PRICE : 0;
  let best = { value: -Infinity, steps: candidates.slice(0, 1) };
  for (const option of candidates) {
    const trial = tryOut(bench, [option], 0);
    const value = trial ? trial.value + price * trial.energy : -Infinity;
    if (value > best.value) best = { value, steps: [option] };
  }
  return best.steps;
}

function declining({ options }: Decision): number {
  return options.findIndex(({ kind }) => kind === 'pass' || kind === 'no' || kind === 'done');
}

export function expertBot(
  seed: number,
  weights: Weights = WEIGHTS,
): (decision: Decision, game: Game) => number {
  const source = seeded(seed);
  let steps: Option[] = [];
  let [turn, thoughts, notes] = [0, 0, emptyNotes()];

  function think(game: Game, decision: Decision): Option[] | undefined {
    const { player, kind } = decision;
    let guessed: Game | undefined;
    const guess = (): Game => (guessed ??= guessFor(game, player, source));
    const bench = { judge: judgeOf(game, player, weights), guess };
    if (kind !== 'action') return choose(game, decision, bench);
    return isQuiet(game) && turnPlayerOf(game) === player
      ? nextDeed(game, decision, bench, notes)
      : respond(game, decision, bench);
  }

  return (decision, game) => {
    if (decision.kind === 'pay' || decision.options.length === 1) return instinct(game, decision);
    const step = decision.options.at(-1)?.kind === 'cancel' ? steps.shift() : undefined;
    const planned = step ? indexOf(decision, step) : -1;
    if (planned >= 0) return planned;
    steps = [];
    if (turn !== turnOf(game)) [turn, thoughts, notes] = [turnOf(game), 0, emptyNotes()];
    if (SMALL.has(decision.kind)) return instinct(game, decision);
    if (++thoughts > MOST_THOUGHTS)
      return declining(decision) < 0 ? instinct(game, decision) : declining(decision);
    const [first, ...rest] = think(game, decision) ?? [];
    steps = rest;
    return first ? indexOf(decision, first) : instinct(game, decision);
  };
}
