/** A game as the page draws it. The designer sees every hand but a bot's. */
import type { Compilation } from '../../compiler/index.ts';
import {
  cardIn,
  decisionOf,
  eventsOf,
  isObject,
  libraryOf,
  mightTerms,
  movesFor,
  nameOf,
  objectOf,
  promptFor,
  view,
  whyNot,
  type Decision,
  type Game,
  type MightTerm,
  type Move,
  type ObjectView,
  type Option,
  type Refusal,
  type View,
} from '../../runtime/index.ts';
import { clauseOf, faceOf, type Face } from './faces.ts';
import { overheard, viewersOf } from './secrecy.ts';

export interface Piece extends ObjectView {
  terms: MightTerm[];
  refusal: Refusal | undefined;
}

/** Cards of which some may be unseen. */
export interface Pile {
  count: number;
  seen: Piece[];
}

export interface Seat extends Pick<
  View['players'][number],
  'points' | 'victoryScore' | 'xp' | 'team' | 'removed'
> {
  bot: boolean;
  pool: string[];
  hand: Pile;
  deck: number;
  runeDeck: number;
  /** The legend, and the champion while it waits. */
  leaders: Piece[];
  base: Piece[];
  runes: Piece[];
  trash: Piece[];
  banishment: Piece[];
}

export interface Field {
  piece: Piece;
  contestedBy: number;
  occupants: Piece[];
  facedown: Pile;
}

export interface Choice {
  move: Move;
  kind: Option['kind'];
  /** The object that it plays, uses or picks, or -1. */
  about: number;
  /** Tells it from another of the same label. */
  hint: string;
}

export interface Question {
  player: number;
  kind: Decision['kind'];
  prompt: string;
  /** The card that asks, and its words. */
  source: string;
  choices: Choice[];
  picked: number[];
}

export interface LogLine {
  text: string;
  rule: string;
  card: string | undefined;
  node: number | undefined;
  /** Bookkeeping, which the log leaves out unless asked. */
  minor: boolean;
}

export interface Table extends Pick<
  View,
  'turn' | 'turnPlayer' | 'phase' | 'priority' | 'showdown' | 'outcome'
> {
  seats: Seat[];
  fields: Field[];
  /** The newest first. */
  chain: { id: number; card: string; name: string; controller: number; targets: string[] }[];
  question: Question | undefined;
  log: LogLine[];
  faces: Map<string, Face>;
}

const LONGEST_LOG = 400;
const MINOR = new Set(['queue', 'add', 'play', 'openDeck', 'mightChange', 'combatEnd', 'create']);

function subjectOf(option: Option): number {
  if (option.kind === 'play' || option.kind === 'hide') return option.card;
  if (option.kind === 'activate') return option.source;
  return option.kind === 'thing' ? option.id : -1;
}

function whereabouts(game: Game, id: number): string {
  if (!isObject(id)) return '';
  const object = objectOf(game, id);
  if (object.zone !== 'board' || object.at < 0 || object.at === id) return '';
  return `at ${nameOf(game, object.at)}`;
}

function questionOf(game: Game, compilation: Compilation, decision: Decision): Question {
  const moves = movesFor(game, decision);
  const { card, node, options, owed } = decision;
  // Where a card is played is asked by the rules, and by none of its words.
  const words =
    card === undefined || decision.kind === 'location' ? '' : clauseOf(compilation, card, node)?.words;
  const price = owed ? ` ${owed.energy} Energy and ${owed.power.length} Power` : '';
  return {
    player: decision.player,
    kind: decision.kind,
    prompt: promptFor(game, decision) + price,
    source: words ? `${card}: ${words}` : (card ?? ''),
    picked: decision.picked ?? [],
    choices: options.flatMap((option, index) => {
      const move = moves[index];
      if (!move) return [];
      const about = subjectOf(option);
      const isTwin = moves.some((other) => other !== move && other.label === move.label);
      return { move, kind: option.kind, about, hint: isTwin ? whereabouts(game, about) : '' };
    }),
  };
}

function logOf(game: Game, viewer: number | undefined): LogLine[] {
  const isRune = (id: number): boolean =>
    isObject(id) && cardIn(libraryOf(game), objectOf(game, id).card)?.types[0] === 'rune';
  return eventsOf(game, viewer, Math.max(0, game.log.length - LONGEST_LOG)).map((event) => {
    const { type, rule, card, node, subject, text } = event;
    const suffix = ` (${card ? `${card}, ` : ''}rule ${rule})`;
    return {
      text: text.endsWith(suffix) ? text.slice(0, -suffix.length) : text,
      rule,
      card: card || undefined,
      node: node ?? undefined,
      minor:
        MINOR.has(type) ||
        (type === 'phase' ? !text.includes('main') : type !== 'channel' && isRune(subject)),
    };
  });
}

export function tableOf(game: Game, compilation: Compilation, bots: number[]): Table {
  const viewers = viewersOf(game, bots);
  const decision = decisionOf(game);
  const isBotsTurn = decision !== null && bots.includes(decision.player);
  const views = viewers.map((player) => view(game, player));
  const [shared = view(game, 0)] = views;
  const faces = new Map<string, Face>();

  function show(name: string): void {
    const card = cardIn(libraryOf(game), name);
    if (faces.has(name) || !card) return;
    const { abilities, effectAbilities, ...header } = card;
    const compiled = compilation.findCard(name)?.card;
    const lines = abilities.flatMap((each) =>
      each.kind === 'keyword' ? { text: `[${each.name}]`, reminder: '', lent: false } : [],
    );
    // A scenario's blank card may have the name of a real one.
    const isBlank = !compiled || JSON.stringify(compiled.card) !== JSON.stringify(card);
    faces.set(
      name,
      isBlank ? { ...header, lines, flavor: '', set: '', status: 'ok' } : faceOf(compiled, compilation),
    );
  }

  function piece(object: ObjectView): Piece {
    show(object.name);
    const terms = object.might !== null && object.zone === 'board' ? mightTerms(game, object.id) : [];
    return { ...object, terms, refusal: isBotsTurn ? undefined : whyNot(game, object.id) };
  }

  function pile(of: (each: View) => { count: number; seen: ObjectView[] } | undefined): Pile {
    const seen = new Map(views.flatMap((each) => of(each)?.seen ?? []).map((object) => [object.id, object]));
    return { count: of(shared)?.count ?? 0, seen: [...seen.values()].map(piece) };
  }

  const board = shared.board.map(piece);
  const isAfield = ({ at }: Piece): boolean => shared.battlefields.some(({ id }) => id === at);
  const seats = shared.players.map(({ points, victoryScore, xp, team, removed, ...zones }, player): Seat => {
    const own = board.filter((each) => each.controller === player && !isAfield(each));
    const ofType = (type: 'legend' | 'rune'): Piece[] => own.filter(({ types }) => types.includes(type));
    return {
      points,
      victoryScore,
      xp,
      team,
      removed,
      bot: bots.includes(player),
      pool: zones.pool.map(({ type }) => type),
      hand: pile((each) => each.players[player]?.hand),
      deck: zones.deck.count,
      runeDeck: zones.runeDeck.count,
      leaders: [...ofType('legend'), ...zones.champion.map(piece)],
      base: own.filter(({ types }) => !types.includes('legend') && !types.includes('rune')),
      runes: ofType('rune'),
      trash: zones.trash.map(piece),
      banishment: zones.banishment.map(piece),
    };
  });
  const { turn, turnPlayer, phase, priority, showdown, outcome } = shared;
  for (const { name } of shared.chain) show(name);
  return {
    turn,
    turnPlayer,
    phase,
    priority,
    showdown,
    outcome,
    seats,
    fields: shared.battlefields.map(({ contestedBy, facedown, ...object }, index) => ({
      piece: piece(object),
      contestedBy,
      occupants: board.filter(({ at }) => at === object.id),
      facedown: pile((each) => each.battlefields[index]?.facedown),
    })),
    chain: shared.chain.toReversed().map(({ id, name, controller, targets }) => ({
      id,
      card: name,
      name: nameOf(game, id),
      controller,
      targets: targets.map((target) => nameOf(game, target)),
    })),
    question: decision
      ? questionOf(game, compilation, isBotsTurn ? overheard(game, decision, viewers) : decision)
      : undefined,
    log: logOf(game, viewers.length === seats.length ? undefined : viewers[0]),
    faces,
  };
}
