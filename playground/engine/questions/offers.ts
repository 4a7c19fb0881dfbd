/** What each answer would do or cost, and the card that it is about. */
import {
  canSee,
  cardIn,
  isClosed,
  isObject,
  isShowdown,
  isUnit,
  libraryOf,
  mightOf,
  objectOf,
  playerName,
  prospectOf,
  runesOf,
  type Option,
} from '../../../runtime/index.ts';
import { only } from './abilities.ts';
import { sentences, type Hearing } from './hearing.ts';

export interface Offer {
  /** What it does or costs, or how the thing stands. */
  meaning: string;
  /** The name of a card that can be read before this is picked. */
  card: string | undefined;
}

const ZONES: Partial<Record<string, string>> = { hand: 'hand', trash: 'trash', banishment: 'banishment' };

const sentence = (words: string): string => `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;

/** Enough to tell it from another of its name. */
function standing({ game, decision, name }: Hearing, id: number): string {
  if (!isObject(id) || !canSee(game, id, decision.player)) return '';
  const { zone, at, controller, owner, exhausted, damage } = objectOf(game, id);
  const whose = (player: number): string => (player === decision.player ? 'your' : `${playerName(player)}'s`);
  if (zone !== 'board')
    return decision.kind !== 'mulligan' && ZONES[zone] ? `in ${whose(owner)} ${ZONES[zone]}` : '';
  if (at === id) return '';
  const isRune = runesOf(game).includes(id);
  return [
    controller >= 0 && (controller === decision.player ? 'yours' : whose(controller)),
    isUnit(game, id) && `${mightOf(game, id)} Might`,
    damage > 0 && `${damage} damage`,
    exhausted && 'exhausted',
    at >= 0 && !isRune && (isObject(at) ? `at ${name(at)}` : 'in base'),
  ]
    .filter(Boolean)
    .join(', ');
}

function prospect(hearing: Hearing, option: Option): string {
  const { game, decision, told, toldBy } = hearing;
  // A rune's own label says it all.
  if (option.kind === 'activate' && option.index < 2 && runesOf(game).includes(option.source)) return '';
  const found = prospectOf(game, decision, option);
  switch (found?.kind) {
    case undefined:
      return '';
    case 'price':
      if (found.resources.energy === 0 && found.resources.power.length === 0) return 'free';
      return toldBy(found.speaker).cost([{ kind: 'resources', resources: found.resources }]);
    case 'cost':
      return told.cost(found.cost);
    case 'replacement':
      return toldBy(found.speaker).replacement(found.ability).outcome;
    case 'script': {
      const own = toldBy(found.speaker);
      return sentences(found.cost.length > 0 && `Cost: ${own.cost(found.cost)}.`, own.script(found.script));
    }
  }
}

/** An option that only notes who took it means what is later done for each such player. */
function vote({ ahead, speaker, decision, toldBy }: Hearing, name: string): string {
  const round = ahead.effects.find(
    (each) => each.kind === 'each' && each.over.kind === 'bound' && each.over.name === name,
  );
  if (round?.kind !== 'each' || !speaker) return '';
  return toldBy({ ...speaker, names: { ...speaker.names, [round.name]: [decision.player] } }).script(
    only(round.effects),
  );
}

/** What the number or word picks among the modes, instructions or costs of the ability that asks. */
function alternative(hearing: Hearing, option: Option & { kind: 'number' | 'word' }): string {
  const { matter, told, ahead, decision } = hearing;
  const place = option.kind === 'number' ? option.value - (decision.kind === 'amount' ? 0 : 1) : -1;
  if (matter.kind === 'modes') return told.modes(matter.slot, ahead)[place] ?? '';
  if (matter.kind === 'costPart' && matter.part.kind === 'either') {
    const cost = matter.part.options[place];
    return cost ? sentence(told.cost(cost)) : '';
  }
  if (matter.kind !== 'instruction' || matter.effect.kind !== 'either') return '';
  const { options, labels = [] } = matter.effect;
  const effects = options[option.kind === 'word' ? labels.indexOf(option.word) : place] ?? [];
  const [first, second] = effects;
  return (
    (first?.kind === 'note' && !second && vote(hearing, first.name)) ||
    told.script(only(effects)) ||
    'Do nothing.'
  );
}

/** What it comes to when no more is picked. */
function stopping({ decision: { kind, picked = [] } }: Hearing): string {
  if (kind === 'mulligan') return picked.length > 0 ? 'set no more aside' : 'keep this hand';
  if (kind === 'predict') return picked.length > 0 ? 'recycle no more' : 'recycle nothing';
  return kind === 'movers' && picked.length > 0 ? 'move those chosen' : '';
}

export function offerOf(hearing: Hearing, option: Option): Offer {
  const { game, decision, matter } = hearing;
  const cardOf = (id: number): string | undefined =>
    isObject(id) && canSee(game, id, decision.player) ? objectOf(game, id).face : undefined;
  switch (option.kind) {
    case 'thing':
      return { meaning: standing(hearing, option.id), card: cardOf(option.id) };
    case 'play':
    case 'hide':
      return { meaning: prospect(hearing, option), card: cardOf(option.card) };
    case 'activate':
      return { meaning: prospect(hearing, option), card: cardOf(option.source) };
    case 'move':
      return { meaning: '', card: cardOf(option.to) };
    case 'ability':
      return { meaning: prospect(hearing, option), card: cardIn(libraryOf(game), option.card)?.name };
    case 'number':
      return { meaning: alternative(hearing, option), card: undefined };
    case 'word': {
      const isTag =
        matter.kind === 'instruction' && matter.effect.kind === 'name' && matter.effect.what === 'tag';
      const isCard = decision.kind === 'battlefield' || (decision.kind === 'name' && !isTag);
      return {
        meaning: alternative(hearing, option),
        card: isCard ? cardIn(libraryOf(game), option.word)?.name : undefined,
      };
    }
    case 'done':
      return { meaning: stopping(hearing), card: undefined };
    case 'pass':
      return { meaning: isClosed(game) || isShowdown(game) ? 'just once' : '', card: undefined };
    case 'cancel':
      return { meaning: decision.kind === 'pay' ? '' : 'take it all back', card: undefined };
    default:
      return { meaning: '', card: undefined };
  }
}
