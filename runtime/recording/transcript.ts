/** Writes what was clicked as the body of a scenario. */
import {
  cloneGame,
  concede,
  decisionOf,
  RULE,
  type Decision,
  type Game,
  type Option,
} from '../game/index.ts';
import { expectationsBetween } from './expectations.ts';
import { followMoves, isUnderWay, takeOption, type Move } from './moves.ts';
import { ageless, refer } from './references.ts';
import { isOpen } from './wording.ts';
import { playerName, quoted } from './notation.ts';

/** One answer, with the game as it stood when the question was put. */
interface Answered {
  game: Game;
  decision: Decision;
  option: Option;
}

const idsOf = ({ options }: Decision): number[] =>
  options.flatMap((option) => {
    if (option.kind === 'play' || option.kind === 'hide') return option.card;
    return option.kind === 'thing' ? option.id : 'source' in option ? option.source : [];
  });

const named = ({ game, decision }: Answered, id: number): string => refer(game, id, idsOf(decision));

function abilityName(answered: Answered, option: Option): string {
  if (option.kind !== 'activate' && option.kind !== 'ability') return '';
  const name = named(answered, option.source);
  const several = idsOf(answered.decision).filter((id) => id === option.source).length > 1;
  if (option.kind === 'activate') return several ? `${name}'s ability ${option.index + 1}` : name;
  const holder = answered.game.state.objects[option.source];
  const subject = holder && !holder.gone && holder.card === option.card ? name : quoted(option.card);
  return option.label ? `${subject}'s [${option.label}]` : subject;
}

/** The picks of one question, which the game asks for one at a time. */
function picksOf(answers: Answered[]): string {
  const [first] = answers;
  const names = answers.flatMap((each) => (each.option.kind === 'thing' ? named(each, each.option.id) : []));
  if (first?.decision.kind === 'movers') return names.join(', ');
  return names.join(', ') || 'nothing';
}

function continues(last: Answered | undefined, next: Answered): boolean {
  if (last?.option.kind !== 'thing' || last.decision.kind !== next.decision.kind) return false;
  const listed = next.decision.kind === 'assign' || next.decision.kind === 'cardOrder';
  return last.decision.player === next.decision.player && (listed || (next.decision.picked ?? []).length > 0);
}

function questionsOf(answers: Answered[]): Answered[][] {
  const questions: Answered[][] = [];
  for (const each of answers) {
    const open = questions.at(-1);
    if (open && continues(open.at(-1), each)) open.push(each);
    else questions.push([each]);
  }
  return questions;
}

/** Triggers go on the chain in the opposite order to the one that a scenario lists. */
function orderOf(first: Answered, later: Answered[]): string {
  const signature = (option: Option): string => JSON.stringify(option);
  const picks = [first, ...later.filter(({ decision }) => decision.kind === 'triggerOrder')].map(
    ({ option }) => signature(option),
  );
  const rank = (option: Option): number =>
    picks.includes(signature(option)) ? picks.indexOf(signature(option)) : picks.length;
  const order = first.decision.options.toSorted((one, other) => rank(other) - rank(one));
  return `resolves ${order.map((option) => abilityName(first, option)).join(' then ')} first`;
}

const costOf = ({ label }: Decision): string => (label === 'additional' ? 'extra' : `[${label}]`);

function answerOf(question: Answered[], first: Answered): string | undefined {
  const { decision, option } = first;
  if (decision.kind === 'optionalCost') return option.kind === 'yes' ? `pays ${costOf(decision)}` : undefined;
  if (decision.kind === 'mulligan')
    return option.kind === 'done' ? 'keeps' : `mulligans ${picksOf(question)}`;
  if (decision.kind === 'assign')
    return `assigns ${question.map((each) => `to ${picksOf([each])}`).join(', ')}`;
  switch (option.kind) {
    case 'yes':
    case 'pay':
      return 'accepts';
    case 'no':
    case 'cancel':
      return 'declines';
    case 'activate':
      return `activates ${abilityName(first, option)}`;
    case 'ability':
      return `applies ${abilityName(first, option)}`;
    case 'number':
      return `chooses ${decision.kind === 'mode' ? 'mode ' : ''}${option.value}`;
    case 'word':
      return `${decision.kind === 'name' ? 'names' : decision.kind === 'mode' ? 'chooses mode' : 'chooses'} ${quoted(option.word)}`;
    default:
      return `chooses ${picksOf(question)}`;
  }
}

function answerLines(answers: Answered[]): string[] {
  const ordered = new Set<string>();
  return questionsOf(answers).flatMap((question) => {
    const [first] = question;
    if (!first) return [];
    const { decision, option } = first;
    if (decision.kind !== 'triggerOrder') {
      const words = answerOf(question, first);
      return words ? `${playerName(decision.player)} ${words}` : [];
    }
    if (ordered.has(JSON.stringify(option))) return [];
    for (const each of decision.options) ordered.add(JSON.stringify(each));
    return `${playerName(decision.player)} ${orderOf(first, answers.slice(answers.indexOf(first) + 1))}`;
  });
}

/** The units of a standard move. One that is the only candidate is never asked for. */
function moversOf(action: Answered, own: Answered[], after: Game): string {
  const picked = own.flatMap(({ decision, option }) =>
    decision.kind === 'movers' && option.kind === 'thing' ? option.id : [],
  );
  const moved = after.log.slice(action.game.log.length).filter(({ rule }) => rule === RULE.standardMoveCost);
  const ids = [...new Set([...moved.map(({ subject }) => subject), ...picked])];
  const ready = action.game.state.board.filter((id) => {
    const object = action.game.state.objects[id];
    return object?.controller === action.decision.player && !object.exhausted;
  });
  return ids.map((id) => refer(action.game, id, ready)).join(', ');
}

function deedOf(action: Answered, own: Answered[], after: Game): string {
  const { game, option } = action;
  switch (option.kind) {
    case 'play':
      return `plays ${named(action, option.card)}${option.label ? ` with [${option.label}]` : ''}`;
    case 'activate':
      return `activates ${abilityName(action, option)}`;
    case 'move':
      return `moves ${moversOf(action, own, after)} to ${refer(game, option.to)}`;
    case 'hide':
      return `hides ${named(action, option.card)} at ${refer(game, option.at)}`;
    case 'invite':
      return 'invites';
    default:
      return isOpen(game) ? 'ends turn' : 'passes';
  }
}

/** The choices made in the course of an action are clauses of its line. */
function clausesOf(own: Answered[]): string {
  const clauses: string[] = [];
  const picks: string[] = [];
  for (const question of questionsOf(own)) {
    const [first] = question;
    if (!first || first.decision.kind === 'movers') continue;
    const { decision, option } = first;
    if (decision.kind === 'location') clauses.push(`to ${picksOf(question)}`);
    else if (option.kind === 'activate') clauses.push(`using ${abilityName(first, option)}`);
    else if (decision.kind === 'optionalCost')
      clauses.push(option.kind === 'yes' ? `paying ${costOf(decision)}` : '');
    else picks.push(answerOf(question, first)?.replace(/^\w+ /, '') ?? '');
  }
  return [...clauses, picks.length > 0 ? `choosing ${picks.join(' then ')}` : ''].filter(Boolean).join(' ');
}

/** An action, and the answers up to the next. */
function linesOf(answers: Answered[], after: Game): string[] {
  const [action, ...rest] = answers;
  if (action?.decision.kind !== 'action') return answerLines(answers);
  const { player } = action.decision;
  const done = rest.findIndex(({ game, decision }) => !isUnderWay(game) || decision.player !== player);
  const own = done < 0 ? rest : rest.slice(0, done);
  const wasUndone = after.state.undone.some((each) => JSON.stringify(each) === JSON.stringify(action.option));
  if (own.at(-1)?.option.kind === 'cancel' || (wasUndone && action.option.kind !== 'invite')) return [];
  const line = `${playerName(player)} ${deedOf(action, own, after)} ${clausesOf(own)}`.trim();
  return [line, ...answerLines(rest.slice(own.length))];
}

/** The questions at which a scenario waits. It answers others itself when it can. */
const WAITED_FOR = new Set<Decision['kind']>([
  'target',
  'destination',
  'mode',
  'choose',
  'may',
  'amount',
  'predict',
  'name',
]);

/** Whether the game waits at a question that a scenario would wait at too, with nothing picked for it yet. */
function isRealChoice(game: Game): boolean {
  const decision = decisionOf(game);
  if (!decision || !WAITED_FOR.has(decision.kind) || isUnderWay(game) || decision.picked?.length)
    return false;
  const frame = game.state.frames.at(-1);
  if (frame?.kind === 'pick' && frame.min >= idsOf(decision).length) return false;
  const words = decision.options.map((option) =>
    option.kind === 'thing' ? ageless(refer(game, option.id, idsOf(decision))) : JSON.stringify(option),
  );
  return new Set(words).size > 1;
}

function refuseFreeMove(): never {
  throw new Error(
    'This game has a free move, and a scenario has no step for one. Undo to before the first free move and save that, or set up the position after the last with Arrange.',
  );
}

/**
 * The lines of a scenario that makes the moves and expects what came of them, an open question included. It ends
 * before a half-made action or an illegal move. It throws at a free move.
 */
export function transcribe(game: Game, setup: string, moves: Move[]): string[] {
  const start = cloneGame(game);
  const steps: string[] = [];
  let end = start;
  let answers: Answered[] = [];
  const write = (): void => {
    end = cloneGame(game);
    steps.push(...linesOf(answers, end));
    const passes = steps.slice(-game.state.players.length);
    const hadChain = (answers[0]?.game.state.chain.length ?? 0) > 0;
    const resolved = end.log
      .slice(answers[0]?.game.log.length)
      .filter(({ type }) => type === 'resolve').length;
    if (hadChain && resolved === 1 && passes.length > 1 && passes.every((line) => line.endsWith(' passes')))
      steps.splice(-passes.length, passes.length, end.state.chain.length > 0 ? 'resolve one' : 'resolve');
    answers = [];
  };
  followMoves(
    game,
    moves,
    (decision, index) => {
      const option = decision.options[index];
      // A scenario passes over a line by hand, unasked.
      if (option && decision.kind !== 'byHand') answers.push({ game: cloneGame(game), decision, option });
      takeOption(game, index);
      if ((decisionOf(game)?.kind ?? 'action') === 'action') write();
    },
    refuseFreeMove,
    (player) => {
      // Conceding takes back a play that is half made.
      if (!isUnderWay(game)) write();
      answers = [];
      concede(game, player);
      steps.push(`${playerName(player)} concedes`);
      end = cloneGame(game);
    },
  );
  if (isRealChoice(game)) write();
  return [...setup.split('\n').filter((line) => line.trim()), ...steps, ...expectationsBetween(start, end)];
}
