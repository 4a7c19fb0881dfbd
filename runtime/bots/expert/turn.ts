/** The bot's Main Phase: what changes a combat first, then its moves, and then the rest of what its Energy best buys. */
import {
  baseOf,
  instancesOf,
  isUnit,
  traitsOf,
  type Decision,
  type Game,
  type Id,
  type Option,
} from '../../game/index.ts';
import { evaluate } from './evaluation.ts';
import { moversTo, outlookOf, placeBit, type Outlook, type Places } from './moves.ts';
import { ACTING, BASE, type Fighter, type Sketch } from './sketch.ts';
import { bestBasket, type Purchase } from './spending.ts';
import { cheapestAnswer, energyOf, fighterOf, sketchOf, worthInHand } from './survey.ts';
import { explore, likenessOf, tryOut, type Bench, type Trial } from './trials.ts';

interface Play extends Purchase {
  /** None, where the Energy is kept for an answer. */
  steps: Option[];
  /** It goes before the moves. */
  isEarly: boolean;
}

/** What the bot has found out in one turn. */
export interface Notes {
  /** The ways to make each play, as they looked after `deeds` actions. */
  plays: Map<string, { ways: Play[]; deeds: number }>;
  deeds: number;
  /** The places that it has chosen not to move to. */
  barred: Places;
}

export const emptyNotes = (): Notes => ({ plays: new Map(), deeds: 0, barred: 0 });

/** Less than this is not worth an action. */
export const SLIGHT = 0.05;
/** How many other ways of making one play are tried. */
export const VARIATIONS = 4;
/** What Energy that is gained is taken to be worth, before it is known what it will buy. */
const SPARE_ENERGY = 0.4;

/** A turn as it stands at one decision. */
interface Turn {
  game: Game;
  bench: Bench;
  notes: Notes;
  sketch: Sketch;
  outlook: Outlook;
  energy: number;
}

type Action = Extract<Option, { kind: 'play' | 'activate' | 'hide' }>;

/** Those that spend something. Resources are added only in paying. */
export const actionsIn = ({ options, undone }: Decision): Action[] =>
  options.filter(
    (option, index): option is Action =>
      !undone?.includes(index) &&
      (option.kind === 'play' || option.kind === 'hide' || (option.kind === 'activate' && !option.adds)),
  );

/** The same for two copies of a card in hand. */
export function keyOf(game: Game, action: Action): string {
  if (action.kind === 'activate') return `${action.source} ${action.index}`;
  return `${likenessOf(game, action.card)} ${action.kind === 'play' ? action.way : `at ${action.at}`}`;
}

/** A unit whose play does nothing but put it on the board. */
function isPlain({ game, bench }: Turn, action: Action & { kind: 'play' }): boolean {
  if (action.way !== 0 || (action.from !== 'hand' && action.from !== 'champion')) return false;
  return (
    isUnit(game, action.card) &&
    !traitsOf(game, action.card).card.cost?.variable &&
    !instancesOf(game, action.card).some(({ ability }) => bench.judge.read(ability).arrives)
  );
}

/** It is put into the sketch, which spares playing it out. */
function plainPlay(
  { game, bench: { judge }, sketch, energy }: Turn,
  action: Action & { kind: 'play' },
): Play {
  const side = sketch.sides[ACTING];
  const { cost } = traitsOf(game, action.card).card;
  const fighter = fighterOf(game, judge, action.card, ACTING, []);
  const stock = side.stock + fighter.legacy - worthInHand(game, judge, action.card, side.runes);
  const after: Sketch = {
    ...sketch,
    sides: [
      { ...side, stock, cards: side.cards - 1, runes: side.runes - (cost?.power.length ?? 0) },
      sketch.sides[1],
    ],
    fighters: [...sketch.fighters, fighter],
  };
  let best = { id: baseOf(judge.player), value: evaluate(after) };
  sketch.sites.forEach(({ id, holder, isOpen }, at) => {
    if (holder !== ACTING || !isOpen) return;
    fighter.at = at;
    const value = evaluate(after);
    if (value > best.value) best = { id, value };
  });
  return {
    steps: [action, { kind: 'thing', id: best.id }],
    gain: best.value - evaluate(sketch) - SLIGHT,
    energy: Math.min(energy, cost?.energy ?? 0),
    isEarly: false,
  };
}

function waysOf(turn: Turn, action: Action): Play[] {
  if (action.kind === 'play' && isPlain(turn, action)) return [plainPlay(turn, action)];
  const { game, bench, notes, sketch, outlook, energy } = turn;
  const isBody = action.kind === 'play' && isUnit(game, action.card);
  const prospect = outlook.value - evaluate(sketch);
  return explore(bench, action, notes.barred, VARIATIONS, isBody).map((trial) => ({
    steps: trial.steps,
    gain: trial.value - outlook.value - SLIGHT + SPARE_ENERGY * Math.max(0, trial.energy - energy),
    energy: Math.max(0, energy - trial.energy),
    isEarly: action.kind !== 'hide' && (!isBody || trial.prospect > prospect + 1),
  }));
}

/** The plays that are worth most together, each with the action that it begins with. */
function basketOf(
  { game, bench, notes, sketch, energy }: Turn,
  actions: Map<Action, string>,
): (Play & { action?: Action })[] {
  const groups = new Map<Id | string, (Play & { action?: Action })[]>();
  const counted = new Map<string, Id>();
  for (const [action, key] of actions) {
    const group = action.kind === 'activate' ? key : action.card;
    // A second copy of a spell would seldom do as much as the first.
    if (action.kind !== 'activate' && !isUnit(game, action.card)) {
      if ((counted.get(key) ?? action.card) !== action.card) continue;
      counted.set(key, action.card);
    }
    const ways = (notes.plays.get(key)?.ways ?? []).map((way) => ({ ...way, action }));
    groups.set(group, [...(groups.get(group) ?? []), ...ways]);
  }
  const kept = cheapestAnswer(game, bench.judge, sketch);
  if (kept) {
    const keeping = { steps: [], gain: bench.judge.weights.answer, energy: kept.energy, isEarly: false };
    groups.set(kept.id, [...(groups.get(kept.id) ?? []), keeping]);
  }
  return bestBasket([...groups.values()], energy);
}

/** The first of the best basket's plays. One that was judged before the latest action is judged again before it is made. */
function nextPlay(turn: Turn, actions: Map<Action, string>, isEarly: boolean): Option[] | undefined {
  const { notes } = turn;
  const look = (action: Action, key: string): void =>
    void notes.plays.set(key, { ways: waysOf(turn, action), deeds: notes.deeds });
  const isStale = (key: string): boolean => notes.plays.get(key)?.deeds !== notes.deeds;
  for (const [action, key] of actions) if (!notes.plays.has(key)) look(action, key);
  for (;;) {
    const [next] = basketOf(turn, actions)
      .filter((play) => play.action && (play.isEarly || !isEarly))
      .sort((one, other) => Number(other.isEarly) - Number(one.isEarly) || other.gain - one.gain);
    const key = next?.action && actions.get(next.action);
    if (next?.action && key !== undefined) {
      if (!isStale(key)) return [next.action, ...next.steps.slice(1)];
      look(next.action, key);
      continue;
    }
    const stale = isEarly ? [] : [...actions].filter(([, each]) => isStale(each));
    if (stale.length === 0) return undefined;
    for (const [action, each] of stale) if (isStale(each)) look(action, each);
  }
}

function tryMove({ bench, notes, sketch }: Turn, to: number, movers: Fighter[]): Trial | undefined {
  const picks = movers.map(({ id }): Option => ({ kind: 'thing', id }));
  const move: Option = { kind: 'move', to: sketch.sites[to]?.id ?? baseOf(bench.judge.player) };
  return tryOut(bench, [move, ...picks], notes.barred | placeBit(to));
}

/** The sketch proposes moves, and playing them out decides, since text may change what they do. */
function nextMove(turn: Turn, { options }: Decision): Option[] | undefined {
  const { bench, notes, sketch } = turn;
  const places = [...sketch.sites.keys(), BASE];
  for (;;) {
    const [planned] = turn.outlook.moves;
    const isStirred = (to: number): boolean =>
      !(notes.barred & placeBit(to)) && moversTo(sketch, to).some(({ stirs }) => stirs);
    const to = planned?.to ?? places.find(isStirred);
    if (to === undefined) return undefined;
    const id = sketch.sites[to]?.id ?? baseOf(bench.judge.player);
    const without = outlookOf(sketch, notes.barred | placeBit(to));
    if (options.some((option) => option.kind === 'move' && option.to === id)) {
      const units = moversTo(sketch, to);
      const expected = planned && tryMove(turn, to, planned.movers);
      const stirring = units.filter(({ stirs }) => stirs).slice(0, 2);
      const isAttack = sketch.sites[to] !== undefined && sketch.sites[to].holder !== ACTING;
      const isInDoubt = !expected || expected.value < turn.outlook.value - 1;
      const groups = [
        ...stirring.map((unit) => [unit]),
        ...(isAttack && isInDoubt && units.length > 1 ? [units] : []),
      ];
      const isNew = (group: Fighter[]): boolean =>
        group.length !== planned?.movers.length || group[0] !== planned.movers[0];
      let best = { value: without.value + SLIGHT, steps: NO_STEPS };
      for (const trial of [expected, ...groups.filter(isNew).map((group) => tryMove(turn, to, group))])
        if (trial && trial.value > best.value) best = trial;
      if (best.steps !== NO_STEPS) return best.steps;
    }
    notes.barred |= placeBit(to);
    turn.outlook = without;
  }
}

const NO_STEPS: Option[] = [];

/** The next action and its choices, or nothing if the turn is best ended. */
export function nextDeed(game: Game, decision: Decision, bench: Bench, notes: Notes): Option[] | undefined {
  const sketch = sketchOf(game, bench.judge);
  const energy = energyOf(game, bench.judge);
  const turn: Turn = { game, bench, notes, sketch, outlook: outlookOf(sketch, notes.barred), energy };
  const actions = new Map(actionsIn(decision).map((action) => [action, keyOf(game, action)]));
  const early = nextPlay(turn, actions, true);
  const move = early ? undefined : nextMove(turn, decision);
  const deed = early ?? move ?? nextPlay(turn, actions, false);
  if (early) notes.barred = 0;
  notes.deeds++;
  return deed;
}
