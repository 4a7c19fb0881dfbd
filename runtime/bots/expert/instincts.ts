/** The order in which a question's answers look best, without looking ahead. The first is given in every look-ahead. */
import {
  areEnemies,
  cardNamed,
  controllerOf,
  holdingsOf,
  isBase,
  isObject,
  isUnit,
  libraryOf,
  mightOf,
  objectOf,
  runesOf,
  traitsOf,
  type Decision,
  type Game,
  type Id,
  type Option,
} from '../../game/index.ts';
import { aimOf, type Aim } from './aims.ts';

const energyOf = (game: Game, id: Id): number => cardNamed(game, objectOf(game, id).face).cost?.energy ?? 0;

const runesOfPlayer = (game: Game, player: Id): number =>
  runesOf(game).filter((id) => objectOf(game, id).controller === player).length;

/** An opening hand wants units for the first two turns, and nothing that must wait for the fourth. */
function rateMulligan(game: Game, player: Id, id: Id): number {
  const isOpener = (card: Id): boolean => isUnit(game, card) && energyOf(game, card) <= 3;
  const { hand, champion } = holdingsOf(game, player);
  const openers = [...hand, ...champion].filter(isOpener).length;
  if (isOpener(id)) return -1;
  return (
    energyOf(game, id) -
    (isUnit(game, id) ? 4.5 : 3.5) +
    (openers === 0 ? 4 : openers === 1 ? 1 : 0) * (isUnit(game, id) ? 0.4 : 1)
  );
}

/** How much a card off the board is wanted: the dearer the better, so long as it can soon be paid for. */
function wantOf(game: Game, id: Id): number {
  const energy = energyOf(game, id);
  const beyond = Math.max(0, energy - runesOfPlayer(game, objectOf(game, id).owner) - 2);
  return Math.max(0.5, 2 + energy - 2 * beyond + (isUnit(game, id) ? 2 : 0));
}

function rateCard(game: Game, player: Id, id: Id, { sign }: Aim): number {
  const { zone, owner } = objectOf(game, id);
  const isLoss = zone === 'hand' && sign < 0 && !areEnemies(game, player, owner);
  return isLoss ? 1 / wantOf(game, id) : wantOf(game, id);
}

function rateOnBoard(game: Game, player: Id, id: Id, { sign, damage, exhausts }: Aim): number {
  const { at, role, exhausted, damage: marked } = objectOf(game, id);
  const isEnemy = areEnemies(game, player, controllerOf(game, id));
  const might = isUnit(game, id) ? mightOf(game, id) : 0;
  const size = 1 + might + energyOf(game, id) / 2;
  if (sign !== 0 && isEnemy === sign > 0) return -size;
  // One that is already as it would be left comes last, after any rune.
  if (exhausts !== undefined) return exhausted === exhausts ? 0.5 : size;
  const isAfield = !isBase(at) && at !== id;
  const place = role ? 30 : isEnemy ? (isAfield ? 4 : 0) : isAfield ? 2 : exhausted ? 0 : 5;
  const survives = damage !== undefined && might - marked > damage;
  return place + (survives ? 1 / size : damage === undefined ? size : 10 + size);
}

function rateThing(game: Game, { kind, player, card, node, amount = 0 }: Decision, id: Id): number {
  if (kind === 'location') return isBase(id) ? 2 : 1;
  if (kind === 'destination') return isBase(id) ? 1 : controllerOf(game, id) === player ? 2 : 3;
  if (!isObject(id)) return areEnemies(game, player, controllerOf(game, id)) ? 2 : 1;
  if (kind === 'mulligan') return rateMulligan(game, player, id);
  if (kind === 'predict') return 3.5 - wantOf(game, id);
  if (kind === 'movers') return -1;
  if (kind === 'assign') {
    const might = mightOf(game, id);
    return might - objectOf(game, id).damage <= amount ? 1 + might + energyOf(game, id) : 0;
  }
  const aim =
    card === undefined || node === undefined
      ? { sign: 0 }
      : aimOf(libraryOf(game), cardNamed(game, card), node);
  const { zone } = objectOf(game, id);
  if (traitsOf(game, id).types.includes('rune'))
    return objectOf(game, id).exhausted === aim.sign >= 0 ? 2 : 1;
  return zone === 'board' || zone === 'chain' || zone === 'facedown'
    ? rateOnBoard(game, player, id, aim)
    : rateCard(game, player, id, aim);
}

function rate(game: Game, decision: Decision, option: Option): number {
  switch (option.kind) {
    case 'thing':
      return rateThing(game, decision, option.id);
    case 'activate':
      return decision.kind === 'pay' && !runesOf(game).includes(option.source) ? 1 : -1;
    case 'number':
      return decision.kind === 'amount' && decision.subject === undefined ? option.value : 0;
    case 'pay':
    case 'yes':
      return 2;
    case 'cancel':
      return -100;
    default:
      return 0;
  }
}

/** Best first. Where some things are worth choosing, those that it would be a mistake to choose are left out. */
export function ranked(game: Game, decision: Decision): Option[] {
  const rated = decision.options.map((option) => ({ option, rating: rate(game, decision, option) }));
  rated.sort((one, other) => other.rating - one.rating);
  const least = (rated[0]?.rating ?? 0) > 0 ? 0 : -Infinity;
  return rated.filter(({ rating }, index) => rating >= least || index === 0).map(({ option }) => option);
}

/** With priority, it passes. */
export function instinct(game: Game, decision: Decision): number {
  const first = decision.options[0]?.kind;
  const [best] = first === 'pass' || first === 'pay' ? [] : ranked(game, decision);
  return best ? decision.options.indexOf(best) : 0;
}
