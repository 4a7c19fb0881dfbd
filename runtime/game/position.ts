/** Reads a game a fact at a time. Unlike a view it hides nothing, and it is cheap enough for a bot's look-ahead. */
import type { Card, CardType, Library, Phase } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { Counters, GameObject, Id } from '../state/state.ts';
import { traitsOf as outlineOf } from '../queries/layers.ts';
import { catalogOf, objectOf as recordOf } from '../state/game.ts';
import { PROBE } from '../state/state.ts';

/** It follows the object as the game goes on. */
export type ObjectStatus = Readonly<
  Pick<
    GameObject,
    | 'id'
    | 'card'
    | 'face'
    | 'owner'
    | 'controller'
    | 'zone'
    | 'at'
    | 'exhausted'
    | 'damage'
    | 'empowered'
    | 'role'
    | 'counters'
    | 'stunned'
    | 'host'
    | 'since'
    | 'targets'
    | 'ability'
  >
>;

/** After every effect has applied. */
export interface CurrentTraits {
  readonly card: Card;
  readonly types: readonly CardType[];
  /** It may be negative. */
  readonly might: number;
  /** With their values. */
  readonly keywords: Readonly<Record<string, number>>;
}

export interface Standing {
  team: number;
  points: number;
  xp: number;
  /** Resources and statuses, by name. */
  counters: Counters;
  /** How many of their next turns they skip. */
  skips: number;
  removed: boolean;
  /** How many cards are in each. */
  hand: number;
  champion: number;
}

/** Whether an id is that of a game object, and not of a player, a base or nobody. */
export const isObject = (id: Id): boolean => id > PROBE;

export const objectOf: (game: Game, id: Id) => ObjectStatus = recordOf;
export const traitsOf = (game: Game, id: Id): CurrentTraits => outlineOf(game, id);

/** Every object that there has been, oldest first. */
export const objectsOf = ({ state }: Game): ObjectStatus[] => state.objects.filter((_, id) => isObject(id));

/** Permanents, legends and battlefields. */
export const boardOf = ({ state }: Game): readonly Id[] => state.board;
export const runesOf = ({ state }: Game): readonly Id[] => state.runes;
export const facedownOf = ({ state }: Game): readonly Id[] => state.facedown;

export const standingsOf = ({ state }: Game): Standing[] =>
  state.players.map(({ team, points, xp, counters, skips, removed, hand, champion }) => ({
    team,
    points,
    xp,
    counters,
    skips,
    removed,
    hand: hand.length,
    champion: champion.length,
  }));

export const turnOf = ({ state }: Game): number => state.turn;
export const turnPlayerOf = ({ state }: Game): Id => state.turnPlayer;
export const phaseOf = ({ state }: Game): Phase => state.phase;

/** The turn is in a Closed State while there is a chain, and otherwise in an Open State. */
export const isClosed = ({ state }: Game): boolean => state.chain.length > 0;

/** The turn is in a Showdown State during a showdown or a combat, and otherwise in a Neutral State. */
export const isShowdown = ({ state }: Game): boolean => state.showdown !== null;

/** A unit's Might without the bonuses and penalties that will expire. */
export function lastingMightOf(game: Game, id: Id): number {
  let { might } = outlineOf(game, id);
  for (const { target, change, duration, value } of game.state.lasting) {
    if (target === id && change.kind === 'might' && duration.kind !== 'indefinite') might -= value;
  }
  return Math.max(0, might);
}

export const libraryOf = ({ index }: Game): Library => index.library;

export const cardIn = (library: Library, name: string): Card | undefined =>
  catalogOf(library).cards.get(name);
