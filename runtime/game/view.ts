/** 128: what one player may know. A view holds neither a hidden card, nor its id, nor the seed. */
import type { CardType, Phase, Zone } from '../abilities/index.ts';
import type { Decision } from '../state/decision.ts';
import type { Game } from '../state/game.ts';
import type { ModeName } from '../state/modes.ts';
import type { GameEvent, GameObject, Id, Outcome, Resource } from '../state/state.ts';
import { objectOf, playerOf } from '../state/game.ts';
import { inForce } from '../queries/instances.ts';
import { traitsOf } from '../queries/layers.ts';
import { passes } from '../queries/filters.ts';
import { NOBODY, PROBE } from '../state/state.ts';
import { STATIC } from '../state/statics.ts';
import { victoryScore } from '../queries/relations.ts';

export interface ObjectView {
  id: Id;
  name: string;
  owner: Id;
  controller: Id;
  zone: Zone;
  at: Id;
  types: CardType[];
  tags: string[];
  /** Null for anything but a unit. */
  might: number | null;
  keywords: Record<string, number>;
  token: boolean;
  exhausted: boolean;
  stunned: boolean;
  damage: number;
  buffs: number;
  empowered: number;
  /** By name, with statuses. */
  counters: Record<string, number>;
  role: GameObject['role'];
  attachedTo: Id;
}

/** A zone that is not public: how many cards it has, and those that the viewer can see. */
export interface HiddenZoneView {
  count: number;
  seen: ObjectView[];
}

export interface PlayerView {
  team: number;
  points: number;
  victoryScore: number;
  xp: number;
  /** Resources and statuses, by name. */
  counters: Record<string, number>;
  removed: boolean;
  pool: Resource[];
  hand: HiddenZoneView;
  deck: HiddenZoneView;
  runeDeck: HiddenZoneView;
  trash: ObjectView[];
  banishment: ObjectView[];
  champion: ObjectView[];
  /** The extra legends of their deck, by name. Others see only those that have been created. */
  legends: { count: number; seen: string[] };
}

export interface View {
  viewer: Id;
  mode: ModeName;
  turn: number;
  turnPlayer: Id;
  phase: Phase;
  priority: Id;
  players: PlayerView[];
  /** Permanents, legends and runes. */
  board: ObjectView[];
  battlefields: (ObjectView & { contestedBy: Id; facedown: HiddenZoneView })[];
  /** Oldest first. */
  chain: {
    id: Id;
    name: string;
    kind: 'card' | 'activated' | 'triggered';
    source: Id;
    controller: Id;
    pending: boolean;
    targets: Id[];
  }[];
  showdown: { at: Id; focus: Id; attacker: Id; defender: Id } | null;
  /** Who must decide. The question itself is given only to them. */
  waitingFor: Id;
  decision: Decision | null;
  outcome: Outcome | null;
}

export function isOpenTo(object: GameObject, viewer: Id): boolean {
  if (object.zone === 'deck' || object.zone === 'runeDeck') return false;
  return object.zone === 'hand' || object.zone === 'facedown' ? object.controller === viewer : true;
}

export function canSee(game: Game, id: Id, viewer: Id): boolean {
  const object = objectOf(game, id);
  if (isOpenTo(object, viewer) || game.state.shown.some(({ card, to }) => card === id && to === viewer))
    return true;
  return inForce(game, STATIC.rule).some(
    ({ effect, instance }) =>
      effect.parameter === 'visibility' &&
      instance.scope.controller === viewer &&
      passes(game, instance.scope, id, effect.of),
  );
}

/** Those of a player's extra legends that the viewer knows, in an order that says nothing of the rest. */
export function legendsSeen(game: Game, player: Id, viewer: Id): string[] {
  const wasCreated = (name: string): boolean =>
    game.state.objects.some(({ card, owner, token }) => card === name && owner === player && !token);
  return playerOf(game, player)
    .legends.filter((name) => player === viewer || wasCreated(name))
    .sort();
}

/** Whether the viewer saw an event's subject: before it, after it, or by it. */
export function seesSubject(game: Game, event: GameEvent, viewer: Id): boolean {
  if (event.subject < PROBE || event.type === 'reveal' || (event.type === 'look' && event.player === viewer))
    return true;
  const object = objectOf(game, event.subject);
  const result = event.result ?? NOBODY;
  // 422.4: a facedown card is revealed as it changes zones.
  if (isOpenTo(object, viewer) || (object.zone === 'facedown' && result !== NOBODY)) return true;
  return result !== NOBODY && isOpenTo(objectOf(game, result), viewer);
}

function objectView(game: Game, id: Id): ObjectView {
  const {
    face,
    owner,
    controller,
    zone,
    at,
    token,
    exhausted,
    stunned,
    damage,
    buffs,
    empowered,
    role,
    host,
  } = objectOf(game, id);
  const { types, tags, might, keywords } = traitsOf(game, id);
  return {
    id,
    name: face,
    owner,
    controller,
    zone,
    at,
    types: [...types],
    tags: [...tags],
    might: types.includes('unit') ? Math.max(0, might) : null,
    keywords: Object.fromEntries(
      Object.entries(keywords).filter(([name]) => !game.index.keywords.get(name)?.sort),
    ),
    counters: { ...objectOf(game, id).counters },
    token,
    exhausted,
    stunned,
    damage,
    buffs,
    empowered,
    role,
    attachedTo: host,
  };
}

export function view(game: Game, viewer: Id): View {
  const { state } = game;
  const open = (ids: Id[]): ObjectView[] => ids.map((id) => objectView(game, id));
  const hidden = (ids: Id[]): HiddenZoneView => ({
    count: ids.length,
    seen: open(ids.filter((id) => canSee(game, id, viewer))),
  });
  const { showdown } = state;
  const decision = state.outcome ? null : state.decision;
  return {
    viewer,
    mode: state.mode,
    turn: state.turn,
    turnPlayer: state.turnPlayer,
    phase: state.phase,
    priority: decision?.kind === 'action' ? decision.player : NOBODY,
    players: state.players.map((player, id) => ({
      team: player.team,
      points: player.points,
      victoryScore: victoryScore(game, id),
      xp: player.xp,
      counters: { ...player.counters },
      removed: player.removed,
      pool: [...player.pool],
      hand: hidden(player.hand),
      deck: hidden(player.deck.toReversed()),
      runeDeck: hidden(player.runeDeck.toReversed()),
      trash: open(player.trash),
      banishment: open(player.banishment),
      champion: open(player.champion),
      legends: { count: player.legends.length, seen: legendsSeen(game, id, viewer) },
    })),
    board: open([...state.board.filter((id) => objectOf(game, id).at !== id), ...state.runes]),
    battlefields: state.battlefields.map(({ id, contestedBy }) => ({
      ...objectView(game, id),
      contestedBy,
      facedown: hidden(state.facedown.filter((card) => objectOf(game, card).at === id)),
    })),
    chain: state.chain.map(({ object, kind, pending, scope }) => {
      const { face, controller, targets } = objectOf(game, object);
      return { id: object, name: face, kind, source: scope.self, controller, pending, targets: [...targets] };
    }),
    showdown: showdown && {
      at: showdown.at,
      focus: showdown.focus,
      attacker: showdown.combat?.attacker ?? NOBODY,
      defender: showdown.combat?.defender ?? NOBODY,
    },
    waitingFor: decision?.player ?? NOBODY,
    decision: decision?.player === viewer ? decision : null,
    outcome: state.outcome,
  };
}
