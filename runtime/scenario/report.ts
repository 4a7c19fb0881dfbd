/** The position as a failure shows it. */
import { describeEvent, describeOption } from '../game/describe.ts';
import type { Decision, DecisionKind, Option } from '../state/decision.ts';
import { objectOf, playerOf, type Game } from '../state/game.ts';
import { NOBODY, type GameEvent, type Id } from '../state/state.ts';
import { isRune } from '../actions/zones.ts';
import type { Failure, SourceSpan } from './script/result.ts';
import type { Place } from './script/scenario.ts';
import type { Mismatch, Session } from './session.ts';
import { contentsOf, heldBy, isObject } from './things.ts';
import { countersOn, nameOf, namesOf, seat, wordArea, wordCost } from './wording.ts';

const LAST_EVENTS = 12;
const TOP_OF_DECK = 5;

/** What is asked, and a line that would answer it. */
const QUESTIONS: Record<DecisionKind, [string, string]> = {
  action: ['act', 'passes'],
  battlefield: ['present a battlefield', 'chooses …'],
  mulligan: ['mulligan', 'keeps'],
  movers: ['choose the units that move', 'moves … to …'],
  location: ['choose where it is played', 'chooses …'],
  target: ['choose a target', 'chooses …'],
  destination: ['choose a destination', 'chooses …'],
  mode: ['choose a mode', 'chooses mode …'],
  choose: ['choose', 'chooses …'],
  may: ['accept or decline', 'accepts'],
  optionalCost: ['decide on an optional cost', 'pays …'],
  pay: ['find the resources to pay', 'pays using …'],
  amount: ['choose an amount', 'chooses …'],
  triggerOrder: ['order triggers', 'resolves … first'],
  replacementOrder: ['choose a replacement', 'applies …'],
  predict: ['choose what to recycle', 'keeps'],
  entering: ['say whether it enters ready or exhausted', 'chooses mode "ready"'],
  cardOrder: ['order cards from the top down', 'chooses …'],
  assign: ['assign combat damage', 'assigns to …'],
  showdown: ['choose where a showdown begins', 'chooses …'],
  burnOut: ['choose who gains the point', 'chooses …'],
  byHand: ['carry out a line by hand', 'passes'],
  name: ['name something', 'names …'],
};

export function wordQuestion(session: Session, decision: Decision): string {
  const [question, example] = QUESTIONS[decision.kind];
  const who = seat(decision.player);
  const asker = decision.card ? ` for "${decision.card}"` : '';
  const subject =
    decision.kind === 'amount' && decision.subject !== undefined
      ? ` (${nameOf(session, decision.subject)})`
      : '';
  return `${who} must ${question}${asker}${subject}, with a line such as "${who} ${example}"`;
}

function wordOption(session: Session, decision: Decision, option: Option): string {
  if (option.kind === 'thing') return nameOf(session, option.id, 'placed');
  if (option.kind === 'done') return 'nothing (more)';
  if (option.kind === 'number' && decision.kind === 'mode') return `mode ${option.value}`;
  if (option.kind === 'yes' && decision.kind === 'optionalCost') return `pay ${wordCost(decision.label)}`;
  return describeOption(session.game, option);
}

/** A rune, or an ability of one. */
function isOfRune(game: Game, id: Id): boolean {
  const holder = heldBy(game, id)?.holder ?? id;
  return isObject(game, holder) && isRune(game, objectOf(game, holder));
}

/** What runes do on every turn and in every payment, and not what a card does to them. */
function isRuneRoutine(game: Game, { subject, source, card }: GameEvent): boolean {
  return isOfRune(game, source) || (card === undefined && isOfRune(game, subject));
}

/** A rune's own abilities are open to a player nearly always, so they are left out. */
export function wordOptions(session: Session, decision: Decision): string[] {
  const options = decision.options.filter(
    (option) => option.kind !== 'activate' || !isOfRune(session.game, option.source),
  );
  return [...new Set(options.map((option) => wordOption(session, decision, option)))];
}

const AREAS: Place['area'][] = ['legend', 'champion', 'base', 'hand', 'trash', 'banishment', 'runes', 'deck'];

function boardOf(session: Session): string[] {
  const { game } = session;
  const { state } = game;
  const listed = (title: string, place: Place): string[] => {
    const ids = contentsOf(game, place);
    // Runes that are alike are counted together.
    const name = (id: Id): string => nameOf(session, id, 'full');
    if (place.area === 'runes') ids.sort((one, other) => name(one).localeCompare(name(other), 'en'));
    const shown = place.area === 'deck' ? ids.slice(0, TOP_OF_DECK) : ids;
    const more = shown.length < ids.length ? `, and ${ids.length - shown.length} more` : '';
    return ids.length > 0 ? [`${title}: ${namesOf(session, shown, 'full')}${more}`] : [];
  };
  const battlefields = state.battlefields.flatMap(({ id, contestedBy }, index) => {
    const battlefield = index + 1;
    const { face, controller } = objectOf(game, id);
    const notes = [
      `controlled by ${seat(controller)}`,
      ...countersOn(game, objectOf(game, id)),
      ...(contestedBy === NOBODY ? [] : [`contested by ${seat(contestedBy)}`]),
      ...(state.showdown?.at === id
        ? [`${state.showdown.combat ? 'combat' : 'showdown'}, ${seat(state.showdown.focus)} has focus`]
        : []),
    ];
    return [
      `battlefield ${battlefield}: "${face}", ${notes.join(', ')}`,
      ...state.players.flatMap((_, player) => [
        ...listed(`  ${seat(player)}`, { area: 'battlefield', battlefield, player }),
        ...listed(`  ${seat(player)} facedown`, { area: 'facedown', battlefield, player }),
      ]),
    ];
  });
  const players = state.players.flatMap((_, player) => {
    const { points, xp, pool } = playerOf(game, player);
    return [
      `${seat(player)}: ${points} points, ${[`${xp} XP`, ...countersOn(game, playerOf(game, player))].join(', ')}, pool: ${pool.map(({ type }) => type).join(' ') || 'nothing'}`,
      ...AREAS.flatMap((area) => listed(`  ${wordArea(area)}`, { area, player })),
    ];
  });
  const waiting = state.decision
    ? `${seat(state.decision.player)} to ${QUESTIONS[state.decision.kind][0]}`
    : 'the game is over';
  return [
    `${state.turn === 0 ? 'before the first turn' : `turn ${state.turn}, ${seat(state.turnPlayer)}'s ${state.phase} phase`}, ${waiting}`,
    ...listed('chain, top first', { area: 'chain' }),
    ...battlefields,
    ...players,
  ];
}

export function reportOf(session: Session, span: SourceSpan, mismatch: Mismatch): Failure {
  const { game } = session;
  const { decision } = game.state;
  const relevant =
    decision && (decision.kind !== 'action' || mismatch.kind === 'illegal' || !mismatch.comparison);
  return {
    span,
    message: mismatch.message,
    ...mismatch.comparison,
    possible: relevant ? wordOptions(session, decision) : [],
    board: boardOf(session),
    events: game.log
      .filter((event) => !isRuneRoutine(game, event))
      .slice(-LAST_EVENTS)
      .map((event) => describeEvent(game, event)),
  };
}
