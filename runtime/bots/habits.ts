/** Answers given without looking ahead: to small questions, and for everyone inside a look-ahead. */
import {
  areEnemies,
  baseOf,
  cardNamed,
  controllerOf,
  isBase,
  isObject,
  isUnit,
  mightOf,
  objectOf,
  runesOf,
  unitsAt,
  type Card,
  type Decision,
  type Game,
  type Id,
  type Option,
} from '../game/index.ts';

const HARMS = new Set(['deal', 'kill', 'stun', 'banish', 'counter', 'returnToHand']);
const harmful = new WeakMap<Card, boolean>();

function doesHarm(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(value).some(
    ([key, inner]) =>
      ((key === 'kind' || key === 'action') && HARMS.has(inner)) ||
      (key === 'value' && inner < 0) ||
      doesHarm(inner),
  );
}

function isHarmful(card: Card): boolean {
  if (!harmful.has(card)) harmful.set(card, doesHarm([card.abilities, card.effectAbilities]));
  return harmful.get(card) === true;
}

function energyOf(game: Game, id: Id): number {
  return isObject(id) ? (cardNamed(game, objectOf(game, id).face).cost?.energy ?? 0) : 0;
}

const totalMight = (game: Game, ids: Id[]): number => ids.reduce((sum, id) => sum + mightOf(game, id), 0);

function mightAgainst(game: Game, player: Id, at: Id): number {
  return totalMight(
    game,
    unitsAt(game, at).filter((id) => areEnemies(game, player, controllerOf(game, id))),
  );
}

function rateMove(game: Game, player: Id, to: Id): number {
  if (isBase(to) || controllerOf(game, to) === player) return -1;
  const ready = unitsAt(game, baseOf(player)).filter((id) => !objectOf(game, id).exhausted);
  const defence = mightAgainst(game, player, to);
  return totalMight(game, ready) > defence ? 100 - defence : -1;
}

/** Enough to outweigh the defenders, strongest first. */
function rateMover(game: Game, { player, picked = [], subject = 0 }: Decision, id: Id): number {
  const isEnough = picked.length > 0 && totalMight(game, picked) > mightAgainst(game, player, subject);
  if (isEnough) return -1;
  return isBase(objectOf(game, id).at) ? 1 + mightOf(game, id) : -0.5;
}

const DEAR = 5;

function rateThing(game: Game, decision: Decision, id: Id): number {
  const { kind, player, card } = decision;
  if (kind === 'mulligan') return energyOf(game, id) - DEAR + 0.5;
  if (kind === 'predict') return -1;
  if (kind === 'movers') return rateMover(game, decision, id);
  if (kind === 'location') return isBase(id) ? 1 : 2;
  if (kind === 'assign') return 1 / (1 + mightOf(game, id));
  const size = 1 + energyOf(game, id) / 100;
  if (kind !== 'target' || !card) return 1 / size;
  const suits = areEnemies(game, player, controllerOf(game, id)) === isHarmful(cardNamed(game, card));
  return suits ? size : -size;
}

function rate(game: Game, decision: Decision, option: Option, isBusy: boolean): number {
  switch (option.kind) {
    case 'thing':
      return rateThing(game, decision, option.id);
    case 'play':
      return isBusy && isUnit(game, option.card) ? 1 + energyOf(game, option.card) : -1;
    case 'move':
      return isBusy ? rateMove(game, decision.player, option.to) : -1;
    case 'activate':
      return decision.kind === 'pay' && !runesOf(game).includes(option.source) ? 1 : -1;
    // The most of "any amount".
    case 'number':
      return decision.kind === 'amount' && decision.subject === undefined ? option.value : 0;
    case 'pay':
    case 'yes':
      return 2;
    case 'hide':
    case 'invite':
      return -1;
    case 'cancel':
      return -100;
    default:
      return 0;
  }
}

/** A busy player takes battlefields that they outweigh and plays their dearest units; any other passes. */
export function habitualAnswer(game: Game, decision: Decision, isBusy = false): number {
  let [best, bestRating] = [0, -Infinity];
  decision.options.forEach((option, index) => {
    const rating = decision.undone?.includes(index) ? -Infinity : rate(game, decision, option, isBusy);
    if (rating > bestRating) [best, bestRating] = [index, rating];
  });
  return best;
}
