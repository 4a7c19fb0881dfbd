/** A game as the page draws it. The designer sees every hand but a bot's. */
import type { Compilation } from '../../../compiler/index.ts';
import {
  canSee,
  cardIn,
  deadEnds,
  decisionOf,
  isObject,
  libraryOf,
  mightTerms,
  MODES,
  movesFor,
  nameOf,
  objectOf,
  view,
  whyNot,
  type Card,
  type Decision,
  type Game,
  type MightTerm,
  type Move,
  type ObjectView,
  type Option,
  type Refusal,
  type View,
} from '../../../runtime/index.ts';
import { faceOf, type Face } from '../faces.ts';
import { logOf, type LogLine } from './log.ts';
import { wordQuestion, type Offer, type Worded } from '../questions/index.ts';
import { overheard, viewersOf } from './secrecy.ts';

export interface Piece extends ObjectView {
  terms: MightTerm[];
  refusal: Refusal | undefined;
  /** Its counters and defined statuses, in words, and whether it has a line by hand. */
  marks: string[];
  /** The card that it is printed as, while it shows another face. */
  was: string | undefined;
  /** What is attached to it, which is listed nowhere else. */
  gear: Piece[];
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
  /** Their resources, counters and statuses, in words. */
  marks: string[];
  hand: Pile;
  deck: number;
  runeDeck: number;
  /** The legends, and the champion while it waits. */
  leaders: Piece[];
  /** The extra legends of their deck, by name. */
  legends: { count: number; seen: string[] };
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

export interface Choice extends Offer {
  move: Move;
  kind: Option['kind'];
  /** The object that it plays, uses or picks, or -1. */
  about: number;
  /** Tells it from another of the same label. */
  hint: string;
}

export interface Question extends Omit<Worded, 'offers'> {
  player: number;
  kind: Decision['kind'];
  choices: Choice[];
  picked: number[];
  /** The line that is to be carried out by hand. */
  line: string | undefined;
}

export interface ChainItem {
  id: number;
  card: string;
  name: string;
  controller: number;
  /** `where` tells it from others of its name. */
  targets: { id: number; name: string; where: string }[];
}

export interface Table extends Pick<
  View,
  'turn' | 'turnPlayer' | 'phase' | 'priority' | 'showdown' | 'outcome'
> {
  seats: Seat[];
  /** The seat that is drawn nearest: the first that is played at the page. */
  home: number;
  hasTeams: boolean;
  fields: Field[];
  /** The newest first. */
  chain: ChainItem[];
  question: Question | undefined;
  log: LogLine[];
  faces: Map<string, Face>;
}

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

function questionOf(game: Game, decision: Decision, hopeless: number[]): Question {
  const moves = movesFor(game, decision);
  const { offers, ...words } = wordQuestion(game, decision);
  return {
    player: decision.player,
    kind: decision.kind,
    ...words,
    picked: decision.picked ?? [],
    line: decision.kind === 'byHand' ? decision.label : undefined,
    choices: decision.options.flatMap((option, index) => {
      const [move, offer] = [moves[index], offers[index]];
      if (!move || !offer || hopeless.includes(index)) return [];
      const about = subjectOf(option);
      const isTwin = moves.some((other) => other !== move && other.label === move.label);
      return { ...offer, move, kind: option.kind, about, hint: isTwin ? whereabouts(game, about) : '' };
    }),
  };
}

function marksOf(game: Game, counters: Record<string, number>): string[] {
  const isStatus = (word: string): boolean =>
    libraryOf(game).keywords.some(({ name, sort }) => name === word && sort === 'status');
  return Object.entries(counters).map(([word, count]) => (isStatus(word) ? word : `${count} ${word}`));
}

function targetOf(game: Game, id: number, viewers: number[]): ChainItem['targets'][number] {
  if (isObject(id) && !viewers.some((viewer) => canSee(game, id, viewer)))
    return { id, name: 'a hidden card', where: '' };
  return { id, name: nameOf(game, id), where: whereabouts(game, id) };
}

const drawn = new WeakMap<Compilation, WeakMap<Card, Face>>();

function faceIn(compilation: Compilation, card: Card): Face {
  const faces = drawn.get(compilation) ?? new WeakMap<Card, Face>();
  const known = faces.get(card);
  if (known) return known;
  const { abilities, effectAbilities, ...header } = card;
  const compiled = compilation.findCard(card.name)?.card;
  const lines = abilities.flatMap((each) =>
    each.kind === 'keyword' ? { text: `[${each.name}]`, reminder: '', lent: false } : [],
  );
  // A scenario's blank card may have the name of a real one.
  const isBlank = !compiled || JSON.stringify(compiled.card) !== JSON.stringify(card);
  const face: Face = isBlank
    ? { ...header, lines, printing: {}, flavor: '', set: '', status: 'ok' }
    : faceOf(compiled, compilation);
  drawn.set(compilation, faces.set(card, face));
  return face;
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
    if (card) faces.set(name, faceIn(compilation, card));
  }

  const isWorn = ({ attachedTo }: ObjectView): boolean =>
    attachedTo >= 0 &&
    shared.board.some(
      (host) => host.id === attachedTo && host.attachedTo < 0 && !host.types.includes('rune'),
    );

  function piece(object: ObjectView): Piece {
    show(object.name);
    const terms = object.might !== null && object.zone === 'board' ? mightTerms(game, object.id) : [];
    const { card } = objectOf(game, object.id);
    return {
      ...object,
      terms,
      refusal: isBotsTurn ? undefined : whyNot(game, object.id),
      marks: [...marksOf(game, object.counters), ...(faces.get(object.name)?.byHand ? ['by hand'] : [])],
      was: card === object.name ? undefined : card,
      gear: shared.board.filter((each) => isWorn(each) && each.attachedTo === object.id).map(piece),
    };
  }

  function pile(of: (each: View) => { count: number; seen: ObjectView[] } | undefined): Pile {
    const seen = new Map(views.flatMap((each) => of(each)?.seen ?? []).map((object) => [object.id, object]));
    return { count: of(shared)?.count ?? 0, seen: [...seen.values()].map(piece) };
  }

  const board = shared.board.filter((each) => !isWorn(each)).map(piece);
  const isAfield = ({ at }: Piece): boolean => shared.battlefields.some(({ id }) => id === at);
  const seats = shared.players.map(({ points, victoryScore, xp, team, removed, ...zones }, player): Seat => {
    const own = board.filter((each) => each.controller === player && !isAfield(each));
    const ofType = (type: 'legend' | 'rune'): Piece[] => own.filter(({ types }) => types.includes(type));
    const known = views.map((each) => each.players[player]?.legends.seen ?? []);
    const legends = [...new Set(known.flat())];
    for (const name of legends) show(name);
    return {
      points,
      victoryScore,
      xp,
      team,
      removed,
      bot: bots.includes(player),
      pool: zones.pool.map(({ type }) => type),
      marks: marksOf(game, zones.counters),
      legends: { count: zones.legends.count, seen: legends },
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
  const question = decision
    ? questionOf(
        game,
        isBotsTurn ? overheard(game, decision, viewers) : decision,
        isBotsTurn ? [] : deadEnds(game),
      )
    : undefined;
  // A list of names may hold every card, so the prompt fetches those that it shows.
  for (const { card, kind } of question ? [question, ...question.choices] : [])
    if (card && kind !== 'word') show(card);
  return {
    turn,
    turnPlayer,
    phase,
    priority,
    showdown,
    outcome,
    seats,
    home: shared.viewer,
    hasTeams: MODES[shared.mode].teams,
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
      targets: targets.map((target) => targetOf(game, target, viewers)),
    })),
    question,
    log: logOf(game, viewers.length === seats.length ? undefined : viewers[0]),
    faces,
  };
}
