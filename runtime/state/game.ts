/** A game: its state, the cards that it is played with, and what has been worked out from both. */
import type { Card, Deck, KeywordDefinition, Library } from '../abilities/index.ts';
import type { Cache } from './cache.ts';
import type { Decision, DecisionKind, Option } from './decision.ts';
import type { Frame, ScopeIndex } from './frames.ts';
import type {
  Battlefield,
  Bindings,
  ChainItem,
  GameEvent,
  GameObject,
  GameState,
  Id,
  PlayerState,
  Scope,
} from './state.ts';
import { copyScope } from './records.ts';
import { NONE, adding } from './lists.ts';
import { NOBODY, PROBE, isBase, playerOfBase } from './state.ts';
import type { Layouts, Printed } from './derived.ts';
import type { ModeName } from './modes.ts';
import type { Answer } from './free-move.ts';

export interface Catalog {
  library: Library;
  cards: Pick<Map<string, Card>, 'get' | 'has'>;
  keywords: Map<string, KeywordDefinition>;
  /** These are filled as the cards are met. */
  printed: Map<string, Printed>;
  /** `card#node`, by card and then by node. */
  nodeKeys: Map<string, (string | undefined)[]>;
  layouts: Layouts;
  layoutCount: number;
}

export interface Game {
  state: GameState;
  index: Catalog;
  log: GameEvent[];
  /** How the game began and what was answered since: its replay. Null for an arranged position. */
  setup: GameSetup | null;
  answers: Answer[];
  /** When set, gathers `card#node` for each passive ability that makes a difference. */
  used?: Set<string>;
  /** When set, gathers the questions that were not put, each with the one option that was taken. */
  unasked?: Decision[];
  cache: Cache;
  /** In the reference mode nothing is kept from one change to the next, and no shortcut is taken. Tests compare the two. */
  isReference: boolean;
}

/** 652.2.a: stands in for the battlefield of a player who has left. */
export const BLANK_BATTLEFIELD: Card = {
  name: '(blank battlefield)',
  types: ['battlefield'],
  supertypes: ['token'],
  domains: [],
  tags: [],
  abilities: [],
  effectAbilities: [],
};

const REFERENCE = Symbol('reference');

/** The same cards, for games in the reference mode. */
export const forReference = (library: Library): Library => Object.assign({ [REFERENCE]: true }, library);
export const isForReference = (library: Library): boolean => REFERENCE in library;

const catalogs = new WeakMap<Library, Catalog>();

const byName = <Each extends { name: string }>(all: Each[]): Map<string, Each> =>
  new Map(all.map((each) => [each.name, each]));

/** What a resource or a player's status does is shown as done by a card of its name. */
const speakersIn = ({ keywords }: Library): Card[] =>
  keywords
    .filter(({ ofPlayers }) => ofPlayers)
    .map(({ name }) => ({ ...BLANK_BATTLEFIELD, name, types: [] }));

function newCatalog(library: Library, cards: Catalog['cards'], keywords: Catalog['keywords']): Catalog {
  const catalog: Catalog = {
    library,
    cards,
    keywords,
    printed: new Map(),
    nodeKeys: new Map(),
    layouts: { layout: null, longer: null },
    layoutCount: 0,
  };
  catalogs.set(library, catalog);
  return catalog;
}

export const catalogOf = (library: Library): Catalog =>
  catalogs.get(library) ??
  newCatalog(
    library,
    byName([BLANK_BATTLEFIELD, ...speakersIn(library), ...library.cards]),
    byName(library.keywords),
  );

/** A library with a few more cards, which replace any of the same names. The others are not indexed again. */
export function withCards(library: Library, added: Card[]): Library {
  const { cards, keywords } = catalogOf(library);
  const own = byName(added);
  const replaces = added.some(({ name }) => cards.has(name));
  const kept = replaces ? library.cards.filter(({ name }) => !own.has(name)) : library.cards;
  const both: Catalog['cards'] = {
    get: (name) => own.get(name) ?? cards.get(name),
    has: (name) => own.has(name) || cards.has(name),
  };
  return newCatalog({ ...library, cards: kept.concat(added) }, both, keywords).library;
}

function missing(what: string): never {
  throw new Error(`The game has no ${what}.`);
}

/** For values that the rules guarantee. */
export function must<T>(value: T | undefined, what: string): T {
  return value === undefined ? missing(what) : value;
}

export const objectOf = (game: Game, id: Id): GameObject => game.state.objects[id] ?? missing('such object');
export const playerOf = (game: Game, id: Id): PlayerState => game.state.players[id] ?? missing('such player');
export const scopeAt = (game: Game, index: ScopeIndex): Scope =>
  game.state.scopes[index] ?? missing('such scope');

export function cardNamed(game: Game, name: string): Card {
  const card = game.index.cards.get(name);
  if (!card) throw new Error(`The library has no card named "${name}".`);
  return card;
}

/** Names a part of a card's text. The strings are kept, since a set is slow to take in a new one. */
export function nodeKey({ index }: Game, card: string, node: number): string {
  let keys = index.nodeKeys.get(card);
  if (keys === undefined) index.nodeKeys.set(card, (keys = [undefined]));
  if (node < 0) return `${card}#${node}`;
  while (keys.length <= node) keys.push(undefined);
  return (keys[node] ??= `${card}#${node}`);
}

export function itemOf(game: Game, id: Id): ChainItem | undefined {
  for (const item of game.state.chain) if (item.object === id) return item;
  return undefined;
}

export function battlefieldOf(game: Game, id: Id): Battlefield | undefined {
  for (const battlefield of game.state.battlefields) if (battlefield.id === id) return battlefield;
  return undefined;
}

export function controllerOf(game: Game, id: Id): Id {
  if (id >= PROBE) return objectOf(game, id).controller;
  return isBase(id) ? playerOfBase(id) : id;
}

export const tick = (game: Game): number => ++game.state.clock;

export function areFriends(game: Game, one: Id, other: Id): boolean {
  return one !== NOBODY && other !== NOBODY && playerOf(game, one).team === playerOf(game, other).team;
}

export function areEnemies(game: Game, one: Id, other: Id): boolean {
  return one !== NOBODY && other !== NOBODY && playerOf(game, one).team !== playerOf(game, other).team;
}

/** The players still in the game, in turn order from `first`. */
export function turnOrder(game: Game, first: Id = game.state.turnPlayer): Id[] {
  const { players } = game.state;
  const order: Id[] = [];
  for (let step = 0; step < players.length; step++) {
    const id = (first + step) % players.length;
    if (!playerOf(game, id).removed) order.push(id);
  }
  return order;
}

export function nextPlayer(game: Game, after: Id): Id {
  const { length } = game.state.players;
  for (let step = 1; step <= length; step++) {
    if (!playerOf(game, (after + step) % length).removed) return (after + step) % length;
  }
  return after;
}

export function emptyPools({ state }: Game): void {
  for (const player of state.players) if (player.pool.length > 0) player.pool = [];
}

/** 190.6.b: the turn player speaks for an ability that nobody controls. */
export function speakerOf(game: Game, scope: Scope): Id {
  return scope.controller === NOBODY ? game.state.turnPlayer : scope.controller;
}

export function bind(scope: Scope, name: string, value: Id[]): void {
  const bindings: Bindings = {};
  for (const known in scope.bindings) bindings[known] = scope.bindings[known] ?? value;
  bindings[name] = value;
  scope.bindings = bindings;
}

/** Both sets of names, and the second's meaning where they share one. */
export function merged(first: Bindings, second: Bindings): Bindings {
  const bindings: Bindings = {};
  for (const name in first) bindings[name] = first[name] ?? NONE;
  for (const name in second) bindings[name] = second[name] ?? NONE;
  return bindings;
}

export function withBinding(scope: Scope, name: string, value: Id[]): Scope {
  const copy = copyScope(scope);
  bind(copy, name, value);
  return copy;
}

export const NO_NAMES = {};

/** The scope of a player acting on their own behalf. */
export function playerScope(player: Id): Scope {
  return {
    controller: player,
    self: NOBODY,
    grantor: NOBODY,
    item: NOBODY,
    root: 0,
    key: '',
    card: '',
    node: 0,
    bindings: NO_NAMES,
    events: NO_NAMES,
    hiddenAt: NOBODY,
    replaced: NONE,
  };
}

export function push(game: Game, frame: Frame): void {
  game.state.frames.push(frame);
}

export function pop(game: Game): void {
  game.state.frames.pop();
}

const LEAVE: Frame = { kind: 'leave' };

/** Opens a copy of a scope, which closes once the frames pushed after this call are done. */
export function enterScope(game: Game, scope: Scope): ScopeIndex {
  push(game, LEAVE);
  return game.state.scopes.push(copyScope(scope)) - 1;
}

/** The answer to the question that the top frame asked when it last ran. */
export function takeAnswer(game: Game): Option | undefined {
  const { answer } = game.state;
  game.state.answer = null;
  return answer ?? undefined;
}

const GIVING_UP = new Set<Option['kind']>(['done', 'no', 'pass']);

/**
 * Returns the answer, or nothing while it is awaited. A question with one option is not put, unless
 * its being skipped would tell others about hidden cards. A frame asks at most once each step.
 */
export function ask(game: Game, decision: Decision, secret = false): Option | undefined {
  const answer = takeAnswer(game);
  if (answer) return answer;
  if (decision.options.length === 1 && !secret) {
    game.unasked?.push(decision);
    return decision.options[0];
  }
  if (playerOf(game, decision.player).removed) {
    return decision.options.find((option) => GIVING_UP.has(option.kind)) ?? decision.options[0];
  }
  if (decision.kind !== 'pay' && isCancellable(game)) decision.options.push({ kind: 'cancel' });
  game.state.decision = decision;
  return undefined;
}

/** A player's own play, move or hide can be taken back until it is paid for. */
function isCancellable(game: Game): boolean {
  const { frames } = game.state;
  for (let index = frames.length - 1; index >= 0; index--) {
    const frame = frames[index];
    if (frame?.kind === 'movers') return true;
    if (frame?.kind === 'finalize') return itemOf(game, frame.item)?.discretionary === true;
    if (frame?.kind !== 'pick' && frame?.kind !== 'slots') return false;
  }
  return false;
}

/** A decision that tells its reader which text is asking. */
export function askedIn(
  scope: Scope,
  kind: DecisionKind,
  player: Id,
  options: Option[],
  node: number = scope.node,
): Decision {
  if (scope.self === NOBODY) return { kind, player, options };
  return { kind, player, options, source: scope.self, card: scope.card, node };
}

export function things(ids: Id[]): Option[] {
  let options: Option[] = [];
  for (const id of ids) options = adding(options, { kind: 'thing', id });
  return options;
}

export const YES: Option = { kind: 'yes' };
export const NO: Option = { kind: 'no' };
export const yesOrNo = (): Option[] => [YES, NO];

export function teammateOf(game: Game, player: Id): Id {
  if (game.state.players.length === 2) return NOBODY;
  return game.state.players.findIndex(
    (other, id) => id !== player && !other.removed && areFriends(game, id, player),
  );
}

/** With the answers given, this is all that decides a game. */
export interface GameSetup {
  /** One for each seat. Turns pass in seat order; in 2v2, even seats play odd ones. */
  decks: Deck[];
  seed: number;
  mode: ModeName;
  /** The seat that starts. Random when left out. */
  first?: Id;
}

export const KEPT = 'kept ';

/** Notes that an ability's count of uses outlasts the turn. */
export function keepUses({ state }: Game, { ever }: { ever?: true }, key: string): void {
  if (ever) state.uses[KEPT + key] = 1;
}

export function usesKept({ uses }: GameState): GameState['uses'] {
  const kept: GameState['uses'] = {};
  for (const key in uses) if (key.startsWith(KEPT) || KEPT + key in uses) kept[key] = uses[key] ?? 0;
  return kept;
}
