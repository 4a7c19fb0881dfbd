/**
 * The game does not put a question that has one option. A scenario may still answer it, and that answer
 * is checked against what the game did.
 */
import type { EventType, Slot } from '../abilities/index.ts';
import type { Decision } from '../state/decision.ts';
import type { GameEvent, Id } from '../state/state.ts';
import { OWN_VERB, optionFor } from './replies.ts';
import type { Reply } from './script/scenario.ts';
import type { Session } from './session.ts';
import { denotes, heldBy } from './things.ts';
import { RULE } from '../abilities/rule-numbers.ts';

/** Events whose subject nobody picked. */
const UNPICKED = new Set<EventType>([
  'queue',
  'finalize',
  'play',
  'resolve',
  'enter',
  'pay',
  'add',
  'phase',
  'undo',
  'look',
  'reveal',
  'choose',
  'control',
]);

const eventsOfStep = ({ game, before }: Session): GameEvent[] => game.log.slice(before.log.length);

/** Whether this step has put a permanent on the board, so that where it goes is settled. */
export const hasEntered = (session: Session): boolean =>
  eventsOfStep(session).some(({ type }) => type === 'enter');

function slotsIn(slots: Slot[]): Slot[] {
  return slots.flatMap((slot) => [slot, ...(slot.kind === 'mode' ? slotsIn(slot.options.flat()) : [])]);
}

/** The values of the newest chain items' slots of some kinds, those still being filled included. */
export function slotValues(session: Session, ...kinds: Slot['kind'][]): Id[] {
  const { chain, scopes } = session.game.state;
  const finalized = eventsOfStep(session).flatMap(({ type, subject }) =>
    type === 'finalize' ? [subject] : [],
  );
  return chain
    .filter((item) => item.pending || finalized.includes(item.object))
    .flatMap((item) => {
      const open = scopes.filter((scope) => scope.item === item.object).map((scope) => scope.bindings);
      const slots = slotsIn(item.script.slots).filter((slot) => kinds.includes(slot.kind));
      return [...item.executions, ...open].flatMap((bindings) =>
        slots.flatMap((slot) => bindings[slot.name] ?? []),
      );
    });
}

/** What is on record as having been chosen: targets, locations and the picks of costs. */
function recordedIds(session: Session, reply: Reply): Id[] {
  const { chain, frames, scopes } = session.game.state;
  const costPicks = frames.flatMap((frame) =>
    'charges' in frame
      ? frame.charges.flatMap(
          ({ part }) =>
            (part.kind === 'act' && part.choice && scopes[frame.scope]?.bindings[part.choice.name]) || [],
        )
      : [],
  );
  if (reply.kind === 'thing' && reply.cost) return costPicks;
  // A "to" is about something that its own line plays.
  const plays = reply.kind === 'to' ? session.game.log.slice(session.lineFrom) : eventsOfStep(session);
  return [
    ...slotValues(session, 'target', 'destination'),
    ...costPicks,
    ...chain.flatMap((item) => (item.pending ? [item.location] : [])),
    ...eventsOfStep(session).flatMap(({ type, subject }) => (type === 'choose' ? [subject] : [])),
    ...plays.flatMap(({ type, at }) => (type === 'finalize' ? [at] : [])),
  ];
}

/** A choice made on resolution leaves no record but what was done with it. */
function affectedIds(session: Session): Id[] {
  return eventsOfStep(session).flatMap(({ type, subject, at, player, source }) => {
    // Nobody picks the object that [E] exhausts.
    if (type === 'exhaust' && subject === (heldBy(session.game, source)?.holder ?? source)) return [];
    if (type === 'move') return [subject, at];
    if (type === 'showdownStart') return [at];
    return type === 'gainPoints' ? [player] : UNPICKED.has(type) ? [] : [subject];
  });
}

function moverIds(session: Session): Id[] {
  return [
    ...session.game.state.frames.flatMap((frame) => (frame.kind === 'movers' ? frame.picked : [])),
    ...eventsOfStep(session).flatMap(({ type, subject, rule }) =>
      (type === 'exhaust' && rule === RULE.standardMoveCost) ||
      (type === 'move' && rule === RULE.standardMove)
        ? [subject]
        : [],
    ),
  ];
}

const beingAssigned = ({ game }: Session): GameEvent[] =>
  game.state.frames.flatMap((frame) =>
    frame.kind === 'combatDamage' ? frame.assigned : frame.kind === 'split' ? frame.dealt : [],
  );

export function wasAssigned(session: Session, { thing, amount }: Reply & { kind: 'assign' }): boolean {
  const assigned = beingAssigned(session);
  const blows = assigned.length > 0 ? assigned : eventsOfStep(session).filter(({ type }) => type === 'deal');
  const own = blows.filter(({ subject }) => denotes(session, thing, subject));
  return amount === 0 ? own.length === 0 : own.some((blow) => (amount ?? blow.amount) === blow.amount);
}

function answers(session: Session, decision: Decision, reply: Reply): boolean {
  const [option] = decision.options;
  if (reply.kind === 'nothing') return option?.kind === 'done' && !decision.picked?.length;
  if (reply.kind !== 'thing') return optionFor(session, decision, reply, []) !== undefined;
  if (option?.kind !== 'thing' || OWN_VERB.has(decision.kind)) return false;
  if (reply.target && decision.kind !== 'target') return false;
  if (reply.cost && decision.kind !== 'choose') return false;
  return [{ ...session, game: session.before }, session].some((at) => denotes(at, reply.thing, option.id));
}

/** Whether the game took this pick unasked, but only on behalf of other players. */
export function wasAnothersPick(session: Session, player: Id, reply: Reply): boolean {
  if (reply.kind !== 'thing') return false;
  const taken = (session.game.unasked ?? []).filter((decision) => answers(session, decision, reply));
  return taken.length > 0 && taken.every((decision) => decision.player !== player);
}

/** Whether the player's picks that the game took unasked were all of other things than this one. */
export function wasPickedOtherwise(session: Session, player: Id, reply: Reply): boolean {
  if (reply.kind !== 'thing') return false;
  const taken = (session.game.unasked ?? []).filter(
    (decision) =>
      decision.player === player && decision.kind === 'choose' && decision.options[0]?.kind === 'thing',
  );
  return taken.length > 0 && !taken.some((decision) => answers(session, decision, reply));
}

/** Crosses off the question of this step that was not put to the player, and that the game answered this way. */
export function claimUnasked(session: Session, player: Id, reply: Reply): boolean {
  const { unasked = [] } = session.game;
  const index = unasked.findIndex((each) => each.player === player && answers(session, each, reply));
  if (index >= 0) unasked.splice(index, 1);
  return index >= 0;
}

/**
 * Whether the game has gone the way that an answer says without being given it. What it stands for is added
 * to `picked`. The `effects` of a choice are weaker evidence, to be used only when no question is left for it.
 */
export function wentThatWay(
  session: Session,
  reply: Reply,
  picked: Id[],
  evidence: 'record' | 'effects',
): boolean {
  if (reply.kind === 'mode') {
    const chosen = slotValues(session, 'mode').filter((index) => index === reply.value - 1);
    return chosen.length > session.modes.filter((value) => value === reply.value).length;
  }
  if (reply.kind === 'assign')
    return (
      evidence === 'effects' ||
      beingAssigned(session).some(({ subject }) => denotes(session, reply.thing, subject))
    );
  if (reply.kind !== 'thing' && reply.kind !== 'to' && reply.kind !== 'mover') return false;
  const { thing } = reply;
  const source = reply.kind === 'mover' ? moverIds : evidence === 'record' ? recordedIds : affectedIds;
  // What was done with it may have changed its place and state since it was picked.
  const earlier = { ...session, game: session.before };
  const described = (id: Id): boolean =>
    denotes(earlier, thing, id) || (reply.kind !== 'mover' && denotes(session, thing, id));
  // A unit that was named as a mover may be a target as well.
  const movers = evidence === 'record' ? moverIds(session) : [];
  const given = session.given.filter((id, index, all) => !movers.includes(id) || all.indexOf(id) < index);
  const taken = reply.kind === 'mover' || thing.which === 'another' ? picked : given;
  const found = source(session, reply).find((id) => !taken.includes(id) && described(id));
  if (found !== undefined) picked.push(found);
  return found !== undefined;
}
