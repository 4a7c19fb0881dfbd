/** One step of look-ahead: each thing that a player could do now, played out until the game is quiet. */
import {
  answer,
  decisionOf,
  forkGame,
  isClosed,
  isShowdown,
  mightOf,
  objectOf,
  turnOf,
  type Decision,
  type DecisionKind,
  type Game,
  type Id,
  type Option,
} from '../game/index.ts';
import { evaluate } from './evaluation.ts';
import { habitualAnswer } from './habits.ts';
import { isIdle } from './random.ts';

/** Gives the index of the option that it takes. It learns nothing from the game that its player may not. */
export type Bot = (decision: Decision, game: Game) => number;

export interface Plan {
  /** An option, and then the first choices that it leads to. */
  steps: Option[];
  value: number;
}

const MOST_BRANCHES = 12;
const MOST_STEPS = 80;
/** Ends a turn in which some action seems, again and again, to be worth taking. */
const MOST_ACTIONS = 60;
const SMALL = new Set<DecisionKind>([
  'mulligan',
  'battlefield',
  'pay',
  'predict',
  'cardOrder',
  'triggerOrder',
]);

export function isQuiet(game: Game): boolean {
  return decisionOf(game)?.kind === 'action' && !isClosed(game) && !isShowdown(game);
}

/** Everyone answers by habit until `isDone`. */
export function playOn(game: Game, isDone: (game: Game) => boolean, isBusy: boolean): Game {
  for (
    let steps = 0, decision;
    steps < MOST_STEPS && (decision = decisionOf(game)) && !isDone(game);
    steps++
  ) {
    answer(game, habitualAnswer(game, decision, isBusy && isQuiet(game)));
  }
  return game;
}

function indexOf({ options }: Decision, wanted: Option | undefined): number {
  const text = JSON.stringify(wanted);
  return options.findIndex((option) => option.kind === wanted?.kind && JSON.stringify(option) === text);
}

/** Takes the steps for as long as they are offered. */
export function follow(game: Game, steps: Option[]): Game {
  for (const step of steps) {
    const decision = decisionOf(game);
    if (!decision || !answer(game, indexOf(decision, step)).ok) break;
  }
  return game;
}

/** Of options that differ only in which of two like cards they name, one is enough. */
function worthTrying(game: Game, decision: Decision): Option[] {
  const likeness = (id: Id): string => {
    const { face, zone, at, controller, exhausted, damage, role, counters } = objectOf(game, id);
    const might = zone === 'board' ? mightOf(game, id) : 0;
    return `${face} ${zone} ${at} ${controller} ${exhausted} ${damage} ${role} ${might} ${Object.entries(counters).join()}`;
  };
  const distinct = new Map<string | number, Option>();
  decision.options.forEach((option, index) => {
    if (isIdle(option, decision) || decision.undone?.includes(index)) return;
    let key: string | number = index;
    if (option.kind === 'play') key = `${likeness(option.card)} ${option.way}`;
    else if (option.kind === 'thing' && objectOf(game, option.id).card) key = likeness(option.id);
    if (!distinct.has(key)) distinct.set(key, option);
  });
  return [...distinct.values()].slice(0, decision.kind === 'action' ? undefined : MOST_BRANCHES);
}

/** Each unit alone, and the strongest two, three and so on. */
function groupsOfMovers(game: Game, decision: Decision): Option[][] {
  const might = (option: Option): number => (option.kind === 'thing' ? mightOf(game, option.id) : 0);
  const units = decision.options.filter(({ kind }) => kind === 'thing').sort((a, b) => might(b) - might(a));
  const groups = units.slice(1, MOST_BRANCHES).map((_, index) => units.slice(0, index + 2));
  return [...worthTrying(game, decision).map((unit) => [unit]), ...groups].map((group): Option[] =>
    group.length < units.length ? [...group, { kind: 'done' }] : group,
  );
}

/** The first choice within a play or a move, which is made before anything hidden can come to light. */
function branchesOf(game: Game, player: Id): Option[][] {
  const decision = decisionOf(game);
  if (decision?.player !== player || decision.kind === 'pay' || decision.options.at(-1)?.kind !== 'cancel')
    return [[]];
  if (decision.kind === 'movers' && !decision.picked?.length) return groupsOfMovers(game, decision);
  return worthTrying(game, decision).map((option) => [option]);
}

/** Best first, and of equals the one that was offered first, which is to pass. */
export function plansIn(guess: Game, decision: Decision): Plan[] {
  const { player } = decision;
  const present = evaluate(guess, player);
  const plans = worthTrying(guess, decision).flatMap((option): Plan[] => {
    if (option.kind === 'invite') return [];
    if (option.kind === 'pass' && isQuiet(guess)) return [{ steps: [option], value: present }];
    const begun = follow(forkGame(guess), [option]);
    return branchesOf(begun, player).map((branch, index, { length }) => {
      const game = follow(index === length - 1 ? begun : forkGame(begun), branch);
      return { steps: [option, ...branch], value: evaluate(playOn(game, isQuiet, false), player) };
    });
  });
  return plans.sort((one, other) => other.value - one.value);
}

/** A bot that asks `choose` for a plan whenever there is something to think about, and then keeps to it. */
export function plannerOf(choose: (decision: Decision, game: Game) => Plan | undefined): Bot {
  let steps: Option[] = [];
  let [turn, actions] = [0, 0];
  return (decision, game) => {
    const planned = steps.length > 0 ? indexOf(decision, steps.shift()) : -1;
    if (planned >= 0) return planned;
    if (turn !== turnOf(game)) [turn, actions] = [turnOf(game), 0];
    const isForced = decision.options.filter((option) => !isIdle(option, decision)).length <= 1;
    const isSmall =
      isForced || SMALL.has(decision.kind) || (decision.kind === 'action' && ++actions > MOST_ACTIONS);
    const [first, ...rest] = (isSmall ? undefined : choose(decision, game))?.steps ?? [];
    steps = rest;
    return first ? indexOf(decision, first) : habitualAnswer(game, decision);
  };
}
