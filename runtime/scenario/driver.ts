/** Moves a game through whatever needs no line: obvious answers, and the passes of an errand. */
import { REPLACED } from '../playing/undoing.ts';
import { describeOption } from '../game/describe.ts';
import type { Decision, Option } from '../state/decision.ts';
import { objectOf, type Game } from '../state/game.ts';
import { answer } from '../game/loop.ts';
import { baseOf } from '../state/state.ts';
import { isRune } from '../actions/zones.ts';
import { remainder } from './errands.ts';
import { wordQuestion } from './report.ts';
import { Mismatch, type Session } from './session.ts';
import { likeness } from './things.ts';
import { seat } from './wording.ts';
import { RULE } from '../abilities/rule-numbers.ts';

/** Enough for four players to pass until the runtime meets a limit of its own. */
const MOST_STEPS = 20_000;

/** Whether a player's own play, move or hide is still being made. */
export function isUnderWay({ state }: Game): boolean {
  return (
    state.chain.some((item) => item.pending && item.discretionary) ||
    state.frames.some((frame) => frame.kind === 'movers' || frame.kind === 'hide')
  );
}

/** Whether the open question is about what pays a cost, or how much. */
export function isAboutCost({ state }: Game): boolean {
  const [top, below] = state.frames.toReversed();
  const frame = top?.kind === 'pick' ? below : top;
  if (state.decision?.kind === 'pay' || !frame || !('charges' in frame)) return false;
  return frame.kind !== 'finalize' || frame.step === 'prepare';
}

export function give(session: Session, option: Option): void {
  const { game } = session;
  session.beforeAnswer?.(game);
  const result = answer(game, game.state.decision?.options.indexOf(option) ?? -1);
  if (!result.ok) throw new Mismatch('illegal', result.reason);
  session.paused = false;
  session.accepted = option.kind === 'yes';
  if (option.kind === 'thing') session.given = [...session.given, option.id];
  const { attempt } = session;
  if (!attempt || isUnderWay(game)) return;
  session.attempt = null;
  if (
    option.kind !== 'cancel' &&
    game.state.undone.includes(attempt) &&
    game.log.findLast(({ type }) => type === 'undo')?.rule !== REPLACED
  ) {
    throw new Mismatch(
      'illegal',
      `"${describeOption(game, attempt)}" could not be completed, and was undone (${RULE.undo})`,
    );
  }
}

export const optionOf = (decision: Decision, kind: Option['kind']): Option | undefined =>
  decision.options.find((option) => option.kind === kind);

function signature(session: Session, decision: Decision, option: Option): string {
  if (option.kind === 'thing') return likeness(session, option.id);
  if (option.kind !== 'ability') return JSON.stringify(option);
  const parties = decision.kind === 'triggerOrder' ? [] : [option.source, option.subject];
  return JSON.stringify([option.card, option.node, option.label, parties.map((id) => likeness(session, id))]);
}

/** One of each kind of option that makes a difference. */
export function distinctOptions(session: Session, decision: Decision): Option[] {
  const { game } = session;
  const real = decision.options.filter((option) => {
    if (decision.kind !== 'pay' || option.kind !== 'activate') return option.kind !== 'cancel';
    return !optionOf(decision, 'pay') && !isRune(game, objectOf(game, option.source));
  });
  const signatures = real.map((option) => signature(session, decision, option));
  return real.filter((_, index) => signatures.indexOf(signatures[index] ?? '') === index);
}

/** Every option will be taken sooner or later, in an order that means nothing. */
function takesAll(game: Game, decision: Decision): boolean {
  const frame = game.state.frames.at(-1);
  const left = decision.options.filter(({ kind }) => kind === 'thing').length;
  return frame?.kind === 'pick' && frame.min - frame.picked.length >= left;
}

function nextTrigger({ anyOrder, ordering }: Session, { options }: Decision): Option | undefined {
  const ranks = options.map((option) =>
    (Array.isArray(ordering) ? ordering : []).findIndex(
      (planned) => JSON.stringify(planned) === JSON.stringify(option),
    ),
  );
  if (!ranks.includes(-1)) return options[ranks.indexOf(Math.min(...ranks))];
  return anyOrder || ordering === 'any' ? options[0] : undefined;
}

/** The answer to a question that is no real choice. */
function forcedOption(session: Session, decision: Decision): Option | undefined {
  const options = distinctOptions(session, decision);
  if (options.length === 0) {
    if (!isUnderWay(session.game)) return optionOf(decision, 'cancel');
    throw new Mismatch(
      'illegal',
      `${seat(decision.player)} cannot complete this: ${wordQuestion(session, decision)}`,
    );
  }
  if (decision.kind === 'pay') return optionOf(decision, 'pay');
  const planned = decision.kind === 'triggerOrder' ? nextTrigger(session, decision) : undefined;
  return planned ?? (options.length === 1 || takesAll(session.game, decision) ? options[0] : undefined);
}

/** What a scenario means when it says nothing: no optional cost, and the base. */
function usualOption(decision: Decision): Option | undefined {
  if (decision.kind === 'optionalCost') return optionOf(decision, 'no');
  if (decision.kind === 'byHand') return optionOf(decision, 'done');
  if (decision.kind !== 'location') return undefined;
  return decision.options.find((option) => option.kind === 'thing' && option.id === baseOf(decision.player));
}

function automaticOption(session: Session, decision: Decision): Option | undefined {
  if (decision.kind === 'action') {
    session.ordering = null;
    session.errand &&= remainder(session, session.errand);
    return session.errand ? optionOf(decision, 'pass') : undefined;
  }
  const forced = forcedOption(session, decision);
  if (forced || !session.explore || !isUnderWay(session.game)) return forced ?? usualOption(decision);
  return session.explore(distinctOptions(session, decision));
}

/** Gives one answer that needs no line. False when there is none to give. */
export function proceed(session: Session): boolean {
  const { decision } = session.game.state;
  const option = decision && automaticOption(session, decision);
  if (!option) return false;
  if (++session.steps > MOST_STEPS)
    throw new Mismatch(
      'wrong',
      `the scenario was stopped at the limit of ${MOST_STEPS.toLocaleString('en')} automatic answers`,
    );
  give(session, option);
  return true;
}

/** Goes on until a real choice, the end of the errand, or a question that `wanted` picks out. */
export function settle(session: Session, wanted: (decision: Decision) => boolean = () => false): void {
  for (;;) {
    const { decision } = session.game.state;
    if (!decision || wanted(decision) || !proceed(session)) return;
  }
}

export function unanswered(session: Session, decision: Decision): Mismatch {
  return new Mismatch('open', `a choice is left unanswered: ${wordQuestion(session, decision)}`);
}

/** Settles the game, which must leave no question open. */
export function settleFully(session: Session): void {
  settle(session);
  const { decision } = session.game.state;
  if (decision && decision.kind !== 'action') throw unanswered(session, decision);
}
