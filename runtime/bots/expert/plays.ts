/** What each card and ability that the bot could use now would gain, and what it would cost. */
import {
  instancesOf,
  isUnit,
  traitsOf,
  type Decision,
  type Game,
  type Id,
  type Option,
} from '../../game/index.ts';
import type { Reading } from './abilities.ts';
import { evaluate } from './evaluation.ts';
import type { Outlook, Places } from './moves.ts';
import { bestPlace, isHome } from './placing.ts';
import { ACTING, BASE, WAITING, type Side, type Sketch } from './sketch.ts';
import type { Purchase } from './spending.ts';
import { fighterOf, worthInHand, worthOfGear, type Judge } from './appraisal.ts';
import type { Good } from './terms.ts';
import { explore, likenessOf, tryOut, type Bench, type Trial } from './trials.ts';

export type Action = Extract<Option, { kind: 'play' | 'activate' | 'hide' }>;

export interface Play extends Purchase {
  /** Those that follow the action. */
  choices: Option[];
  /** It goes before the moves. */
  isEarly: boolean;
}

/** The bot's Main Phase, as it stands at one decision. */
export interface Turn {
  game: Game;
  bench: Bench;
  sketch: Sketch;
  outlook: Outlook;
  barred: Places;
  energy: number;
}

/** Less than this is not worth an action. */
export const SLIGHT = 0.05;
/** How many other ways of making one play are tried. */
const VARIATIONS = 2;
/** What Energy that is gained is taken to be worth, before it is known what it will buy. */
const SPARE_ENERGY = 0.4;
/** What a permanent's arrival is taken to add, until it has been tried. */
const ARRIVAL = 1.5;
/** A card that will do no more later than now is kept for at most this share of what it does. */
const PATIENCE = 0.7;

/** Goods whose worth depends on the moment, so that a spell that gives them is worth keeping for a better one. */
const TIMELY = new Set<Good>(['removal', 'damage', 'boost', 'tempo', 'shelter']);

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

function readingsOf(game: Game, { read }: Judge, action: Action): Reading[] {
  if (action.kind !== 'activate') return instancesOf(game, action.card).map(({ ability }) => read(ability));
  const activated = instancesOf(game, action.source).filter(({ ability }) => ability.kind === 'activated');
  return activated.slice(action.index, action.index + 1).map(({ ability }) => read(ability));
}

const isSpell = (game: Game, id: Id): boolean => traitsOf(game, id).types.includes('spell');

export const isPermanent = (game: Game, action: Action): action is Action & { kind: 'play'; way: 0 } =>
  action.kind === 'play' &&
  action.way === 0 &&
  !isSpell(game, action.card) &&
  (action.from === 'hand' || action.from === 'champion');

/** All that it does is to help in a fight this turn. */
export function isTrick(game: Game, judge: Judge, action: Action): boolean {
  if (action.kind === 'hide' || (action.kind === 'play' && !isSpell(game, action.card))) return false;
  const yields = readingsOf(game, judge, action).flatMap((reading) => reading.yields);
  return yields.length > 0 && yields.every(([good]) => good === 'boost' || good === 'shelter');
}

export const readies = (game: Game, judge: Judge, action: Action): boolean =>
  readingsOf(game, judge, action).some((reading) => reading.readies);

const canAttack = ({ fighters }: Sketch): boolean =>
  fighters.some(({ team, at }) => team === WAITING && at !== BASE) && fighters.some(({ isReady }) => isReady);

function withSide(sketch: Sketch, changes: Partial<Side>): Sketch {
  return { ...sketch, sides: [{ ...sketch.sides[ACTING], ...changes }, sketch.sides[WAITING]] };
}

/** The sketch once a card has left the bot's hand. */
function without({ game, bench, sketch }: Turn, card: Id): Sketch {
  const { stock, cards, runes } = sketch.sides[ACTING];
  return withSide(sketch, { stock: stock - worthInHand(game, bench.judge, card, runes), cards: cards - 1 });
}

/** A card in hand is worth no more than what it will do, though the evaluation counts all cards much alike. */
function gainOf(turn: Turn, card: Id, net: number): number {
  const gross = net + evaluate(turn.sketch) - evaluate(without(turn, card));
  return Math.max(net, (1 - PATIENCE) * gross) - SLIGHT;
}

/** Whether the sketch alone can tell what an action gains. */
export function isPlain({ game, bench, energy }: Turn, action: Action): boolean {
  if (action.kind === 'hide') return true;
  if (!isPermanent(game, action)) return false;
  // A play is offered wherever a discount might apply, so only a trial shows whether a dearer card can be paid for.
  const { cost } = traitsOf(game, action.card).card;
  if (cost && (cost.variable || cost.energy > energy)) return false;
  return !readingsOf(game, bench.judge, action).some(({ arrives }) => arrives);
}

/** Of hiding a card or playing a permanent, from the sketch alone. */
export function estimateOf(turn: Turn, action: Action & { card: Id }): Play {
  const { game, bench, sketch, energy } = turn;
  const { judge } = bench;
  const { cost } = traitsOf(game, action.card).card;
  const spent = without(turn, action.card);
  const paid = (power: number, worth: number): Sketch =>
    withSide(spent, { runes: spent.sides[ACTING].runes - power, stock: spent.sides[ACTING].stock + worth });
  if (action.kind === 'hide') {
    const gain =
      evaluate(paid(1, judge.weights.facedown + (cost?.energy ?? 0) * SPARE_ENERGY)) - evaluate(sketch);
    return { choices: [], gain: gain - SLIGHT, energy: 0, isEarly: false };
  }
  const power = cost?.power.length ?? 0;
  const fighter = isUnit(game, action.card) ? fighterOf(game, judge, action.card, ACTING, []) : undefined;
  const value = fighter
    ? bestPlace(paid(power, fighter.legacy), fighter, (at) => isHome(sketch, at)).value
    : evaluate(paid(power, worthOfGear(game, judge, action.card)));
  const arrives = !isPlain(turn, action);
  return {
    choices: [],
    gain: gainOf(turn, action.card, value - evaluate(sketch) + (arrives ? ARRIVAL : 0)),
    energy: Math.min(energy, cost?.energy ?? 0),
    isEarly: arrives || !fighter,
  };
}

/** The ways of taking an action that are worth comparing. One that is `known` is enough, while it gains nearly as much. */
export function playsOf(turn: Turn, action: Action, known?: Play): Play[] {
  const { game, bench, barred, sketch, outlook, energy } = turn;
  if (action.kind !== 'activate' && isPlain(turn, action)) return [estimateOf(turn, action)];
  if (!canAttack(sketch) && isTrick(game, bench.judge, action)) return [];
  const isBody = action.kind === 'play' && isUnit(game, action.card);
  const isTimely = readingsOf(game, bench.judge, action).some(({ yields }) =>
    yields.some(([good]) => TIMELY.has(good)),
  );
  const isHeld = action.kind === 'play' && (action.from === 'hand' || action.from === 'champion');
  const card = isHeld && !(isTimely && isSpell(game, action.card)) ? action.card : undefined;
  const prospect = outlook.value - evaluate(sketch);
  const playOf = (trial: Trial): Play => {
    const net = trial.value - outlook.value + SPARE_ENERGY * Math.max(0, trial.energy - energy);
    const isEarly = !isBody || trial.prospect > prospect + 1;
    return {
      // Where a unit goes, and what it then chooses, is left until the moves have been made.
      choices: trial.steps.slice(1).filter(({ kind }) => isEarly || kind === 'yes' || kind === 'no'),
      gain: card === undefined || !trial.isMade ? net - SLIGHT : gainOf(turn, card, net),
      energy: Math.max(0, energy - trial.energy),
      isEarly,
    };
  };
  const repeated = known && tryOut(bench, [action, ...known.choices], barred);
  const again = repeated && playOf(repeated);
  if (again && again.gain > PATIENCE * known.gain) return [again];
  return explore(bench, action, barred, VARIATIONS, isBody).map(playOf);
}
