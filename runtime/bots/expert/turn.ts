/** The bot's Main Phase: what changes a combat first, then its moves, and then the rest of what its Energy best buys. */
import { isUnit, type Decision, type Game, type Id, type Option } from '../../game/index.ts';
import { evaluate } from './evaluation.ts';
import { moversTo, outlookOf, placeBit, type Move, type Places } from './moves.ts';
import { idOfPlace } from './placing.ts';
import { SLIGHT, actionsIn, estimateOf, isPermanent, isPlain, keyOf, playsOf, readies } from './plays.ts';
import type { Action, Play, Turn } from './plays.ts';
import { ACTING, BASE, WAITING, type Fighter, type Sketch } from './sketch.ts';
import { bestBasket } from './spending.ts';
import { cheapestAnswer, energyOf, sketchOf } from './survey.ts';
import { tryOut, type Bench, type Trial } from './trials.ts';

/** What the bot has found out in one turn. Trials are most of its time, so it keeps what they showed. */
export interface Notes {
  /** The ways of taking each action, as they looked after `deeds` actions.  */
  plays: Map<string, { ways: Play[]; deeds: number }>;
  deeds: number;
  /** The places that it has chosen not to move to. */
  barred: Places;
}

export const emptyNotes = (): Notes => ({ plays: new Map(), deeds: 0, barred: 0 });

/** In place of `deeds`, for a play that has not been tried. */
const ESTIMATED = -1;

/** The share of answers that come to be used, and are worth their card. */
const ANSWERED = 0.8;

/** A play that looked this much worse than nothing gets no second look in the same turn, unless it readies. */
const HOPELESS = 1;

/** An answer in hand defends a battlefield as a facedown card does, so it counts for most where one is in danger. */
function worthOfAnswer(sketch: Sketch): number {
  const sites = sketch.sites.map((site) =>
    site.holder === ACTING ? { ...site, facedown: site.facedown + 1 } : site,
  );
  return (sketch.stage.weights.answer + evaluate({ ...sketch, sites }) - evaluate(sketch)) * ANSWERED;
}

type Offer = Play & { action?: Action };

/** The plays that are worth most together. Keeping Energy for an answer is one of them, with no action. */
function basketOf(
  { game, bench, sketch, energy }: Turn,
  notes: Notes,
  actions: Map<Action, string>,
): Offer[] {
  const groups = new Map<Id | string, Offer[]>();
  const copies = new Map<string, Id>();
  for (const [action, key] of actions) {
    // A second copy of a spell would seldom do as much as the first.
    if (action.kind !== 'activate' && !isUnit(game, action.card)) {
      if ((copies.get(key) ?? action.card) !== action.card) continue;
      copies.set(key, action.card);
    }
    const group = action.kind === 'activate' ? key : action.card;
    const ways = (notes.plays.get(key)?.ways ?? []).map((way) => ({ ...way, action }));
    groups.set(group, [...(groups.get(group) ?? []), ...ways]);
  }
  const kept = cheapestAnswer(game, bench.judge, sketch);
  if (kept) {
    const keeping = { choices: [], gain: worthOfAnswer(sketch), energy: kept.energy, isEarly: false };
    groups.set(kept.id, [...(groups.get(kept.id) ?? []), keeping]);
  }
  return bestBasket([...groups.values()], energy);
}

/** The first of the best basket's plays. One that was judged before the latest action is judged again before it is made. */
function nextPlay(
  turn: Turn,
  notes: Notes,
  actions: Map<Action, string>,
  isEarly: boolean,
): Option[] | undefined {
  const { game } = turn;
  const look = (action: Action, key: string, known?: Play): void =>
    void notes.plays.set(key, { ways: playsOf(turn, action, known), deeds: notes.deeds });
  const isStale = (key: string): boolean => notes.plays.get(key)?.deeds !== notes.deeds;
  for (const [action, key] of actions) {
    if (isPlain(turn, action) && isStale(key)) look(action, key);
    else if (notes.plays.has(key)) continue;
    else if (isPermanent(game, action))
      notes.plays.set(key, { ways: [estimateOf(turn, action)], deeds: ESTIMATED });
    else look(action, key);
  }
  for (;;) {
    const [next] = basketOf(turn, notes, actions)
      .filter((play) => play.action && (play.isEarly || !isEarly))
      .sort((one, other) => Number(other.isEarly) - Number(one.isEarly) || other.gain - one.gain);
    const key = next?.action && actions.get(next.action);
    if (next?.action && key !== undefined) {
      if (!next.isEarly || !isStale(key)) return [next.action, ...next.choices];
      look(next.action, key, notes.plays.get(key)?.deeds === ESTIMATED ? undefined : next);
      continue;
    }
    const hasHope = ([action, each]: [Action, string]): boolean =>
      isStale(each) &&
      (notes.plays.get(each)?.ways.some(({ gain }) => gain > -HOPELESS) === true ||
        readies(game, turn.bench.judge, action));
    const [action, each] = (isEarly ? undefined : [...actions].find(hasHope)) ?? [];
    if (!action || each === undefined) return undefined;
    look(action, each);
  }
}

function stepsOf({ sketch, bench }: Turn, { to, movers }: Move): Option[] {
  const picks = movers.map(({ id }): Option => ({ kind: 'thing', id }));
  return [{ kind: 'move', to: idOfPlace(sketch, to, bench.judge.player) }, ...picks];
}

/** Whether any text may make a move turn out otherwise than the sketch says. */
function isStirred({ stirs, sites, fighters }: Sketch, { to, movers }: Move): boolean {
  const isConcerned = (unit: Fighter): boolean =>
    unit.team === WAITING || unit.at === to || movers.includes(unit);
  return (
    stirs || sites.some((site) => site.stirs) || fighters.some((unit) => unit.stirs && isConcerned(unit))
  );
}

/** The best of a planned move and those that text may make better, if playing it out shows more than `least`. */
function testedMove(turn: Turn, to: number, planned: Move | undefined, least: number): Option[] | undefined {
  const { bench, sketch, barred, outlook } = turn;
  const attempt = (movers: Fighter[]): Trial | undefined =>
    tryOut(bench, stepsOf(turn, { to, movers }), barred | placeBit(to));
  const expected = planned && attempt(planned.movers);
  const units = moversTo(sketch, to);
  const groups = units
    .filter(({ stirs }) => stirs)
    .slice(0, 1)
    .map((unit) => [unit]);
  const isAttack = sketch.sites[to]?.holder === WAITING;
  if (isAttack && units.length > 1 && (expected?.value ?? -Infinity) < outlook.value - 1) groups.push(units);
  const isNew = (group: Fighter[]): boolean =>
    group.length !== planned?.movers.length || group[0] !== planned.movers[0];
  let best: Trial | undefined;
  for (const trial of [expected, ...groups.filter(isNew).map(attempt)])
    if (trial && trial.value > (best?.value ?? least)) best = trial;
  return best?.steps;
}

/** The sketch proposes each move. Where text has a part in it, playing it out decides. */
function nextMove(turn: Turn, { options, player }: Decision): Option[] | undefined {
  const { sketch } = turn;
  const invites = (to: number): boolean =>
    !(turn.barred & placeBit(to)) && moversTo(sketch, to).some(({ stirs }) => stirs);
  for (;;) {
    const [planned] = turn.outlook.moves;
    const to = planned?.to ?? [...sketch.sites.keys(), BASE].find(invites);
    if (to === undefined) return undefined;
    const id = idOfPlace(sketch, to, player);
    const isOffered = options.some((option) => option.kind === 'move' && option.to === id);
    if (isOffered && planned && !isStirred(sketch, planned)) return stepsOf(turn, planned);
    const without = outlookOf(sketch, turn.barred | placeBit(to));
    const steps = isOffered ? testedMove(turn, to, planned, without.value + SLIGHT) : undefined;
    if (steps) return steps;
    turn.barred |= placeBit(to);
    turn.outlook = without;
  }
}

/** The next action and its choices, or nothing if the turn is best ended. */
export function nextDeed(game: Game, decision: Decision, bench: Bench, notes: Notes): Option[] | undefined {
  const { barred } = notes;
  const sketch = sketchOf(game, bench.judge);
  const energy = energyOf(game, bench.judge);
  const turn: Turn = { game, bench, sketch, outlook: outlookOf(sketch, barred), barred, energy };
  const actions = new Map(actionsIn(decision).map((action) => [action, keyOf(game, action)]));
  const early = nextPlay(turn, notes, actions, true);
  const deed = early ?? nextMove(turn, decision) ?? nextPlay(turn, notes, actions, false);
  notes.barred = early ? 0 : turn.barred;
  notes.deeds++;
  return deed;
}
