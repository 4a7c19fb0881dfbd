/** Plays options out in a guess at the hidden cards, until the game is quiet, and values what they lead to. */
import {
  answer,
  boardOf,
  guessGame,
  holdingsOf,
  instancesOf,
  traitsOf,
  unknownTo,
  type Id,
  type Seeded,
  decisionOf,
  forkGame,
  isClosed,
  isObject,
  isSameOption,
  isShowdown,
  mightOf,
  objectOf,
  outcomeOf,
  runesOf,
  standingsOf,
  type Decision,
  type DecisionKind,
  type Game,
  type Option,
} from '../../game/index.ts';
import { evaluate, VICTORY } from './evaluation.ts';
import { instinct, ranked } from './instincts.ts';
import { outlookOf, type Places } from './moves.ts';
import { placeFor } from './placing.ts';
import { ACTING } from './sketch.ts';
import { type Judge } from './appraisal.ts';
import { energyOf, sketchOf } from './survey.ts';

/** What one decision is thought about with. */
export interface Bench {
  judge: Judge;
  /** Made when it is first needed. */
  guess: () => Game;
}

export interface Trial {
  /** The option, and the choices that follow it before anything hidden can come to light. */
  steps: Option[];
  /** For the bot, once the turn player has made the best moves that are left. */
  value: number;
  /** The part of the value that those moves make. */
  prospect: number;
  /** What the bot has left to spend. */
  energy: number;
  /** False if the play had to be undone. */
  isMade: boolean;
}

const MOST_STEPS = 80;

/** Questions that are never worth a look-ahead. */
export const SMALL = new Set<DecisionKind>([
  'mulligan',
  'battlefield',
  'pay',
  'predict',
  'cardOrder',
  'triggerOrder',
  'movers',
  'assign',
  'byHand',
]);

/** What is derived from a guess is worked out once here, and not again in each of its forks. */
export function guessFor(game: Game, player: Id, source: Seeded): Game {
  const guess = guessGame(game, unknownTo(game, player), source);
  standingsOf(guess).forEach((_, each) => {
    const { hand, champion } = holdingsOf(guess, each);
    for (const id of [...hand, ...champion]) traitsOf(guess, id);
  });
  for (const id of [...boardOf(guess), ...runesOf(guess)]) instancesOf(guess, id);
  return guess;
}

export const isQuiet = (game: Game): boolean =>
  decisionOf(game)?.kind === 'action' && !isClosed(game) && !isShowdown(game);

export const indexOf = ({ options }: Decision, wanted: Option): number =>
  options.findIndex((option) => isSameOption(wanted, option));

function valueOf(game: Game, judge: Judge, barred: Places): Pick<Trial, 'value' | 'prospect'> {
  const outcome = outcomeOf(game);
  if (outcome?.kind === 'loop') return { value: -VICTORY / 2, prospect: 0 };
  if (outcome || standingsOf(game)[judge.player]?.removed)
    return { value: outcome?.winners.includes(judge.player) ? 2 * VICTORY : -2 * VICTORY, prospect: 0 };
  const sketch = sketchOf(game, judge);
  const { value } = outlookOf(sketch, barred);
  return { value: sketch.own === ACTING ? value : -value, prospect: value - evaluate(sketch) };
}

/** Options that differ only in which of two like objects they name are one. */
export function likenessOf(game: Game, id: Id): string {
  if (!isObject(id)) return `${id}`;
  const { face, zone, at, controller, exhausted, damage, empowered, counters } = objectOf(game, id);
  if (zone !== 'board') return `${face} ${zone} ${at} ${controller}`;
  return `${face} ${at} ${controller} ${exhausted} ${damage} ${empowered} ${mightOf(game, id)} ${Object.entries(counters).join()}`;
}

/** The options that are worth trying, best first. */
export function candidatesOf(game: Game, judge: Judge, decision: Decision): Option[] {
  const place = decision.kind === 'location' ? placeFor(game, judge, decision) : undefined;
  if (place) return [place];
  const distinct = new Map<string | number, Option>();
  for (const [index, option] of ranked(game, decision).entries()) {
    if (option.kind === 'cancel') continue;
    // One rune is much like another.
    if (option.kind === 'thing' && runesOf(game).includes(option.id)) {
      if (distinct.size === 0) return [option];
      continue;
    }
    const key = option.kind === 'thing' ? likenessOf(game, option.id) : index;
    if (!distinct.has(key)) distinct.set(key, option);
  }
  return [...distinct.values()];
}

/** A choice that the bot met in a trial: the answers before it, and those that it did not give. */
interface Fork {
  before: Option[];
  others: Option[];
  isCommitted: boolean;
}

/** Gives the bot's answers from `script` while it has any, and then everyone's by instinct. */
export function tryOut(
  { judge, guess }: Bench,
  script: Option[],
  barred: Places,
  forks?: Fork[],
): Trial | undefined {
  const game = forkGame(guess());
  const given: Option[] = [];
  let planned = 1;
  for (let count = 0, decision; count < MOST_STEPS && (decision = decisionOf(game)); count++) {
    if (count > 0 && isQuiet(game)) break;
    const isOwn = decision.player === judge.player;
    const isChoice = isOwn && decision.kind !== 'action' && decision.kind !== 'pay';
    if (count > 0 && !isChoice) {
      answer(game, instinct(game, decision));
      continue;
    }
    const isCommitted = decision.options.at(-1)?.kind !== 'cancel';
    // A lone mover is not asked for, and is no answer to what comes next.
    const isMoved = count > 0 && script[0]?.kind === 'move' && decision.kind !== 'movers';
    const scripted = isMoved ? undefined : script[given.length];
    const isOpen = !scripted && !SMALL.has(decision.kind);
    const [first, ...others] = isOpen ? candidatesOf(game, judge, decision) : [];
    if (others.length > 0) forks?.push({ before: given.slice(), others, isCommitted });
    const option = scripted ?? first ?? decision.options[instinct(game, decision)];
    if (!option || !answer(game, indexOf(decision, option)).ok) return undefined;
    if (given.push(option) === planned + 1 && !isCommitted) planned++;
  }
  const { value, prospect } = valueOf(game, judge, barred);
  return {
    steps: given.slice(0, planned),
    value,
    prospect,
    energy: energyOf(game, judge),
    isMade: !decisionOf(game)?.undone?.length,
  };
}

/**
 * Tries an option by instinct, and then with one of its choices changed at a time, `budget` times at most.
 * With `isShallow`, choices that come after it is paid for are left to instinct.
 */
export function explore(
  bench: Bench,
  option: Option,
  barred: Places,
  budget: number,
  isShallow: boolean,
): Trial[] {
  const forks: Fork[] = [];
  const first = tryOut(bench, [option], barred, forks);
  const trials = first ? [first] : [];
  const scripts = forks
    .filter(({ isCommitted }) => !isShallow || !isCommitted)
    .flatMap(({ before, others }) => others.map((other, rank) => ({ script: [...before, other], rank })))
    .sort((one, other) => one.rank - other.rank);
  for (const { script } of scripts.slice(0, budget)) {
    const trial = tryOut(bench, script, barred);
    if (trial) trials.push(trial);
  }
  return trials;
}
