/** Takes a scenario's steps in order, and stops at the first that fails. */
import type { Library } from '../abilities/index.ts';
import { describeEvent } from '../game/describe.ts';
import { createMatch } from '../game/match.ts';
import { cloneState } from '../state/clone.ts';
import type { Game } from '../state/game.ts';
import { perform, tryOut } from './deeds.ts';
import { settle, settleFully } from './driver.ts';
import { startErrand } from './errands.ts';
import { checkExpectation } from './expectations.ts';
import { reportOf } from './report.ts';
import type { RunOptions, ScenarioResult, Snapshot, SourceSpan } from './script/result.ts';
import type { Scenario, Step } from './script/scenario.ts';
import { dealNextGame } from './series.ts';
import { beginSession, beginStep, Mismatch, type Session } from './session.ts';
import { buildPosition } from './setup.ts';
import { expectedStops, stopOf } from './stops.ts';

function take(session: Session, step: Step): void {
  switch (step.kind) {
    case 'act':
      return perform(session, step.act);
    case 'try': {
      const obstacle = tryOut(session, step.act);
      if (step.legal && obstacle) throw obstacle;
      if (!step.legal && !obstacle)
        throw new Mismatch('wrong', 'this is legal', {
          expected: 'it cannot be done',
          actual: 'it can be done',
        });
      return;
    }
    case 'proceed':
      settleFully(session);
      beginStep(session);
      session.errand = startErrand(session, step.goal);
      return;
    case 'anyOrder':
      session.ordering = 'any';
      return settle(session);
    case 'nextGame':
      return dealNextGame(session, step.first ?? 0);
    case 'forgetEvents':
      session.remembered = session.game.log.length;
      return;
    case 'expect':
      return checkExpectation(session, step.expectation);
  }
}

/** Whether a step may be about a question that would otherwise be answered automatically. */
function wantsQuestion(session: Session, step: Step): boolean {
  if (step.kind === 'act' || step.kind === 'try') return step.act.deed.kind === 'answer';
  return step.kind === 'expect' && (session.paused || step.expectation.kind === 'offered');
}

const isAnswerAfter = (step: Step, next: Step | undefined): boolean =>
  step.kind === 'act' &&
  next?.kind === 'act' &&
  next.act.deed.kind === 'answer' &&
  next.act.player === step.act.player;

const endsOnQuestion = (step: Step | undefined): boolean =>
  step?.kind === 'expect' &&
  step.expectation.kind === 'facts' &&
  step.expectation.claims.some(({ fact }) => fact.kind === 'choosing');

/** An ability that was only put on the chain or paid for has not taken effect. */
function nodesOf(game: Game): ScenarioResult['nodes'] {
  const keys = new Set(game.used);
  for (const { type, card, node } of game.log) {
    const bare = ['undo', 'finalize', 'pay', 'choose'].includes(type);
    if (card !== undefined && node !== undefined && !bare) keys.add(`${card}#${node}`);
  }
  return [...keys].map((key) => ({
    card: key.slice(0, key.lastIndexOf('#')),
    node: Number(key.slice(key.lastIndexOf('#') + 1)),
  }));
}

const asMismatch = (error: unknown): Mismatch =>
  error instanceof Mismatch
    ? error
    : new Mismatch('wrong', `the game broke down: ${error instanceof Error ? error.message : String(error)}`);

function play(
  scenario: Scenario,
  session: Session,
  record: (span: SourceSpan) => void,
): ScenarioResult['failure'] {
  const { steps } = scenario;
  let { span } = scenario;
  const stops = expectedStops(steps);
  const unexpectedStop = (): Mismatch | undefined => (stops[0] ? undefined : stopOf(session.game));
  const checkStop = (): void => {
    const stop = unexpectedStop();
    if (stop) throw stop;
  };
  try {
    // A step's automatic consequences are its own, unless the next line may answer one of them.
    for (const [index, step] of steps.entries()) {
      if (!wantsQuestion(session, step)) settle(session);
      checkStop();
      record(span);
      span = step.span;
      session.goesOn = isAnswerAfter(step, steps[index + 1]);
      take(session, step);
      if (step.kind === 'nextGame') stops.shift();
    }
    // A scenario may end by saying that a question is open.
    if (endsOnQuestion(steps.at(-1))) settle(session);
    else settleFully(session);
    checkStop();
    record(span);
    span = scenario.span;
    const [roll] = session.game.state.rolls;
    if (roll !== undefined)
      throw new Mismatch(
        'wrong',
        `the roll of ${roll} is never used: no die that has such a side was rolled`,
      );
    if (steps.some(({ kind }) => kind === 'expect' || kind === 'try')) return undefined;
    throw new Mismatch('wrong', 'the scenario asserts nothing: add a line that begins with "expect"');
  } catch (error) {
    record(span);
    return reportOf(session, span, unexpectedStop() ?? asMismatch(error));
  }
}

export function runScenario(scenario: Scenario, library: Library, options: RunOptions = {}): ScenarioResult {
  let session: Session;
  try {
    const { mode, seed, start, anyOrder } = scenario.setup;
    const match =
      mode === 'match' && start.kind === 'dealt' ? createMatch({ decks: start.decks, seed }) : null;
    session = beginSession({ ...buildPosition(scenario.setup, library), match }, anyOrder);
  } catch (error) {
    const message = `the game cannot be set up: ${error instanceof Error ? error.message : String(error)}`;
    const failure = { span: scenario.span, message, possible: [], board: [], events: [] };
    return { status: 'failed', failure, cards: [], nodes: [], snapshots: [] };
  }
  session.beforeAnswer = options.beforeAnswer;
  session.game.used ??= new Set();
  const snapshots: Snapshot[] = [];
  const failure = play(scenario, session, (span) => {
    if (!options.snapshots) return;
    const { game } = session;
    snapshots.push({
      span,
      state: cloneState(game.state),
      log: game.log.slice(),
      events: game.log.map((event) => describeEvent(game, event)),
    });
  });
  const blanks = new Set(scenario.setup.blanks.map(({ name }) => name));
  const nodes = nodesOf(session.game).filter(({ card }) => card !== '' && !blanks.has(card));
  const cards = [...new Set(nodes.map(({ card }) => card))];
  return { status: failure ? 'failed' : 'passed', ...(failure && { failure }), cards, nodes, snapshots };
}
