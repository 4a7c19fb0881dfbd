/** 110-118: setting a game up, through the mulligan. */
import type { Library } from '../abilities/index.ts';
import type { Option } from '../state/decision.ts';
import type { FrameOf } from '../state/frames.ts';
import type { Game, GameSetup } from '../state/game.ts';
import type { ModeName } from '../state/modes.ts';
import type { GameState, PlayerState } from '../state/state.ts';
import { performLater } from '../actions/perform.ts';
import { emptyCache } from '../state/cache.ts';
import { eventWith, newObject } from '../state/records.ts';
import { pushTake } from '../actions/decks.ts';
import { ruleEvent } from '../actions/events.ts';
import { NO_SCOPE } from '../state/frames.ts';
import {
  ask,
  catalogOf,
  isForReference,
  must,
  playerOf,
  pop,
  push,
  things,
  turnOrder,
} from '../state/game.ts';
import { MODES } from '../state/modes.ts';
import { randomBelow, seeded, shuffled } from '../state/random.ts';
import { NO_COUNTERS, NOBODY, PROBE } from '../state/state.ts';
import { place, stack } from '../actions/zones.ts';
import { RULE } from '../abilities/rule-numbers.ts';

const OPENING_HAND = 4;
const MULLIGAN_LIMIT = 2;

function newPlayer(team: number): PlayerState {
  return {
    team,
    points: 0,
    xp: 0,
    turns: 0,
    counters: NO_COUNTERS,
    skips: 0,
    removed: false,
    chosenChampion: '',
    legends: [],
    pool: [],
    deck: [],
    runeDeck: [],
    hand: [],
    trash: [],
    banishment: [],
    champion: [],
  };
}

/** Players and nothing else, about to begin the first turn. */
export function blankGame(library: Library, mode: ModeName = 'duel', seed = 0): Game {
  const { players, teams } = MODES[mode];
  const placeholder = newObject(NOBODY, '', NOBODY, 'banishment', 0);
  placeholder.gone = { next: NOBODY, root: NOBODY, known: null };
  const seats: PlayerState[] = [];
  for (let seat = 0; seat < players; seat++) seats.push(newPlayer(teams ? seat % 2 : seat));
  const objects = [placeholder];
  while (objects.length <= PROBE) objects.push(placeholder);
  const state: GameState = {
    mode,
    random: seeded(seed).random,
    clock: 0,
    players: seats,
    objects,
    board: [],
    runes: [],
    facedown: [],
    distant: [],
    battlefields: [],
    chain: [],
    lasting: [],
    ongoing: [],
    uses: {},
    history: [],
    past: [],
    rolls: [],
    mights: null,
    reductions: [],
    becoming: [],
    shown: [],
    turn: 0,
    firstPlayer: 0,
    turnPlayer: 0,
    regularPlayer: 0,
    extraTurns: [],
    phase: 'ending',
    step: 'nextTurn',
    showdown: null,
    priority: NOBODY,
    resume: NOBODY,
    passes: 0,
    opener: null,
    needsCleanup: false,
    settled: 0,
    chained: false,
    undone: [],
    streak: [],
    frames: [],
    scopes: [],
    decision: null,
    answer: null,
    rollback: null,
    outcome: null,
  };
  const index = catalogOf(library);
  const game: Game = {
    state,
    index,
    log: [],
    setup: null,
    answers: [],
    cache: emptyCache(),
    isReference: isForReference(library),
    used: undefined,
  };

  return game;
}

/** Lays out the decks and leaves the frames that present battlefields, draw and take mulligans. */
export function setUp(library: Library, setup: GameSetup): Game {
  const { decks, mode, seed } = setup;
  const rules = MODES[mode];
  if (decks.length !== rules.players)
    throw new Error(`A ${mode} game takes ${rules.players} decks, not ${decks.length}.`);
  const game = blankGame(library, mode, seed);
  const { state } = game;
  game.setup = setup;
  const first = randomBelow(state, decks.length);
  state.firstPlayer = state.turnPlayer = state.regularPlayer = setup.first ?? first;
  decks.forEach((deck, player) => {
    playerOf(game, player).chosenChampion = deck.champion;
    playerOf(game, player).legends = [...(deck.legends ?? [])];
    if (deck.legend) place(game, deck.legend, player, 'board');
    if (deck.champion) place(game, deck.champion, player, 'champion');
    // Objects are made after the shuffle, so that an id says nothing about its card.
    stack(game, shuffled(state, deck.main), player, 'deck');
    stack(game, shuffled(state, deck.runes), player, 'runeDeck');
  });
  const order = turnOrder(game);
  push(game, { kind: 'mulligan', players: order, picked: [] });
  for (const player of order.toReversed()) {
    pushTake(
      game,
      eventWith(ruleEvent(game, 'draw', player, NOBODY, RULE.openingHand), { amount: OPENING_HAND }),
      NO_SCOPE,
      null,
    );
  }
  const offers = turnOrder(game, 0)
    .filter((player) => rules.starterContributes || player !== state.firstPlayer)
    .map((player) => {
      const { battlefields, name } = must(decks[player], 'such deck');
      if (battlefields.length === 0) throw new Error(`The deck "${name}" has no battlefield.`);
      return {
        player,
        names: rules.battlefields === 'chosen' ? battlefields : shuffled(state, battlefields).slice(0, 1),
      };
    });
  push(game, { kind: 'battlefields', offers, chosen: [] });
  return game;
}

/** 487.5, 488.5: the battlefields are placed together, once all are chosen. */
export function stepBattlefields(game: Game, frame: FrameOf<'battlefields'>): void {
  const offer = frame.offers[frame.chosen.length];
  if (!offer) {
    pop(game);
    frame.offers.forEach(({ player }, index) =>
      place(game, must(frame.chosen[index], 'such battlefield'), player, 'board'),
    );
    return;
  }
  const options = [...new Set(offer.names)].map((word): Option => ({ kind: 'word', word }));
  const option = ask(game, { kind: 'battlefield', player: offer.player, options });
  if (option?.kind === 'word') frame.chosen = [...frame.chosen, option.word];
}

/** 117: set aside up to two cards, draw as many, and then recycle them. */
export function stepMulligan(game: Game, frame: FrameOf<'mulligan'>): void {
  const [player, ...rest] = frame.players;
  if (player === undefined) {
    pop(game);
    return;
  }
  const { picked } = frame;
  const left =
    picked.length < MULLIGAN_LIMIT ? playerOf(game, player).hand.filter((id) => !picked.includes(id)) : [];
  const option = ask(game, {
    kind: 'mulligan',
    player,
    options: [...things(left), { kind: 'done' }],
    picked,
  });
  if (option?.kind === 'thing') frame.picked = [...picked, option.id];
  else if (option) {
    frame.players = rest;
    frame.picked = [];
    performLater(
      game,
      picked.map((id) => ruleEvent(game, 'recycle', player, id, RULE.mulliganRecycle)),
    );
    pushTake(
      game,
      eventWith(ruleEvent(game, 'draw', player, NOBODY, RULE.mulliganDraw), { amount: picked.length }),
      NO_SCOPE,
      null,
    );
  }
}
