/** The free moves that the page offers for one card or player: those of its kinds that the game would accept. */
import {
  baseOf,
  canSee,
  decisionOf,
  describeFreeMove,
  isObject,
  objectsOf,
  libraryOf,
  nameOf,
  objectionTo,
  objectOf,
  recordFreeMove,
  standingsOf,
  view,
  type FreeMove,
  type Game,
  type Move,
} from '../../../runtime/index.ts';
import { viewersOf } from './secrecy.ts';

export interface FreeWish {
  /** A card, or a seat. */
  subject: number;
  amount: number;
  lasts: 'turn' | 'indefinite';
}

export interface FreeGroup {
  title: string;
  /** It may be long, so it is a list to pick from. */
  isList: boolean;
  /** Whether `lasts` matters to any of them. */
  hasDuration: boolean;
  offers: { words: string; move: Move }[];
}

type Act = (FreeMove & { kind: 'act' })['action'];
type Group = [title: string, moves: FreeMove[], isList?: boolean];

const STATUSES: Act[] = [
  'ready',
  'exhaust',
  'stun',
  'buff',
  'spendBuff',
  'empower',
  'disempower',
  'detach',
  'swapBack',
];
const DEPARTURES: Act[] = [
  'counter',
  'kill',
  'discard',
  'returnToHand',
  'recycle',
  'banish',
  'putInTrash',
  'putOnTop',
  'putInChampionZone',
];

const seatsOf = (game: Game): number[] => standingsOf(game).map((_, seat) => seat);

/** Only what is there can be taken away. */
function counterMoves(game: Game, by: number, { subject: object, amount }: FreeWish): FreeMove[] {
  const { players, board, battlefields } = view(game, by);
  const held =
    (players[object] ?? [...board, ...battlefields].find(({ id }) => id === object))?.counters ?? {};
  return libraryOf(game).keywords.flatMap(({ name: word, sort, ofPlayers = false }) => {
    if (ofPlayers === isObject(object)) return [];
    const count = Object.hasOwn(held, word) ? (held[word] ?? 0) : 0;
    const changes = sort === 'status' ? [count > 0 ? -1 : 1] : [amount, -Math.min(amount, count)];
    return changes.flatMap((change): FreeMove[] =>
      change === 0 ? [] : [{ kind: 'counters', by, object, word, amount: change }],
    );
  });
}

function forCard(game: Game, by: number, wish: FreeWish): Group[] {
  const { subject: object, amount, lasts } = wish;
  const { controller, owner, zone } = objectOf(game, object);
  const acts = (actions: Act[]): FreeMove[] => actions.map((action) => ({ kind: 'act', by, object, action }));
  const seats = seatsOf(game);
  const places = [baseOf(controller), ...view(game, by).battlefields.map(({ id }) => id)];
  const isHidden = seats.some((seat) => !canSee(game, object, seat));
  return [
    [
      'Damage and Might',
      [
        { kind: 'damage', by, object, amount },
        ...acts(['heal']),
        ...[amount, -amount].map((change): FreeMove => ({
          kind: 'might',
          by,
          object,
          amount: change,
          lasts,
        })),
      ],
    ],
    ['Statuses', acts(STATUSES)],
    ['Move', [...places.map((to): FreeMove => ({ kind: 'move', by, object, to })), ...acts(['recall'])]],
    ['To another zone', acts(DEPARTURES)],
    [
      zone === 'board' ? 'Control' : 'Play or reveal',
      [
        ...seats.flatMap((player): FreeMove[] =>
          player === controller ? [] : [{ kind: 'control', by, object, player }],
        ),
        ...[...new Set([by, owner])].map((player): FreeMove => ({ kind: 'play', by, object, player })),
        ...acts(isHidden ? ['reveal'] : []),
      ],
    ],
    [
      'Keyword',
      libraryOf(game).keywords.map(({ name, parameters }) => ({
        kind: 'keyword',
        by,
        object,
        name,
        lasts,
        amount: parameters.length > 0 ? amount : 1,
      })),
      true,
    ],
    ['Counter or status', counterMoves(game, by, wish), true],
  ];
}

function forPlayer(game: Game, by: number, wish: FreeWish): Group[] {
  const { subject: player, amount } = wish;
  const deeds = (...actions: (FreeMove & { kind: 'perform' })['action'][]): FreeMove[] =>
    actions.map((action) => ({ kind: 'perform', by, player, action, amount }));
  const tokens = libraryOf(game).cards.filter(({ supertypes }) => supertypes.includes('token'));
  return [
    ['Cards', deeds('draw', 'burn', 'predict', 'shuffle')],
    ['Runes and Energy', [...deeds('channel'), { kind: 'energy', by, player, amount }]],
    ['Points and XP', deeds('gainPoints', 'losePoints', 'gainXp', 'loseXp')],
    ['Token', tokens.map(({ name }) => ({ kind: 'token', by, player, name, amount })), true],
    ['Counter, status or resource', counterMoves(game, by, wish), true],
  ];
}

/** They are made by whoever is to decide, or by another player at the page who can see the card. Never by a bot. */
export function freeMovesFor(game: Game, bots: number[], wish: FreeWish): FreeGroup[] {
  const { subject } = wish;
  const asked = decisionOf(game)?.player;
  if (asked === undefined || bots.includes(asked)) return [];
  const isSeat = seatsOf(game).includes(subject);
  if (!isSeat && !objectsOf(game).some(({ id }) => id === subject)) return [];
  const by = [asked, ...viewersOf(game, bots)].find((seat) => isSeat || canSee(game, subject, seat));
  if (by === undefined) return [];
  const name = (id: number): string => (id === subject && !isSeat ? 'it' : nameOf(game, id));
  return (isSeat ? forPlayer : forCard)(game, by, wish).flatMap(([title, moves, isList = false]) => {
    const legal = moves.filter((move) => objectionTo(game, move) === undefined);
    const offers = legal.map((move) => ({
      words: describeFreeMove(game, move, name),
      move: recordFreeMove(game, move),
    }));
    if (isList) offers.sort((one, other) => one.words.localeCompare(other.words));
    return offers.length > 0
      ? { title, isList, hasDuration: legal.some((move) => 'lasts' in move), offers }
      : [];
  });
}
