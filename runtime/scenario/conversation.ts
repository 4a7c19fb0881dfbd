/** Gives one line's answers to the questions that they fit, in whatever order the game asks them. */
import type { Decision, Option } from '../state/decision.ts';
import type { Id } from '../state/state.ts';
import { give, isAboutCost, isUnderWay, optionOf, proceed, unanswered } from './driver.ts';
import { addresses, idsOf, namesAbility, optionFor } from './replies.ts';
import { wordQuestion } from './report.ts';
import type { Reply, Thing } from './script/scenario.ts';
import { Mismatch, type Session } from './session.ts';
import { isShareUnsaid, unsaidShare } from './splits.ts';
import { denotes, oneByOne } from './things.ts';
import {
  claimUnasked,
  hasEntered,
  slotValues,
  wasAnothersPick,
  wasAssigned,
  wasPickedOtherwise,
  wentThatWay,
} from './unasked.ts';
import { seat, wordReply, wordThing } from './wording.ts';

interface Conversation {
  player: Id;
  waiting: Reply[];
  picked: Id[];
  /** The question that took the last pick, which may ask for more. */
  listing: Decision | null;
  /** Whether a question has taken one of the line's picks. */
  asked: boolean;
}

export function spelledOut(replies: Reply[]): Reply[] {
  return replies.flatMap((reply): Reply[] =>
    'thing' in reply ? oneByOne(reply.thing).map((thing) => ({ ...reply, thing })) : [reply],
  );
}

const PICKS = new Set<Reply['kind']>(['thing', 'number', 'mode', 'word', 'nothing']);

/** Picks wait for the "then" before them; "nothing" and assignments also wait for their turn. */
function available(waiting: Reply[], decision: Decision): Reply[] {
  const barrier = waiting.findIndex(({ kind }) => kind === 'then');
  const firstPick = waiting.find(({ kind }) => PICKS.has(kind));
  // A unit that gets no damage has no place in the order.
  const firstInOrder = waiting.find((reply) => reply.kind !== 'assign' || reply.amount !== 0);
  const ready = waiting.filter((reply, index) => {
    if (reply.kind === 'nothing') return reply === firstPick && (barrier < 0 || index < barrier);
    if (reply.kind === 'assign' && decision.kind === 'assign') return reply === firstInOrder;
    return barrier < 0 || index < barrier || !PICKS.has(reply.kind);
  });
  return ready.toSorted((one, other) => Number(one.kind === 'noCosts') - Number(other.kind === 'noCosts'));
}

/** The triggers go on the chain in the opposite order to the one that they resolve in. */
function orderTriggers(session: Session, decision: Decision, first: Thing[]): boolean {
  const rest = decision.options.filter((option) => option.kind === 'ability');
  const listed: Option[] = [];
  for (const thing of first.flatMap(oneByOne)) {
    const index = rest.findIndex((option) => namesAbility(session, thing, option));
    // Exact twins share one option.
    if (index < 0 && listed.some((option) => namesAbility(session, thing, option))) continue;
    if (index < 0) return false;
    listed.unshift(...rest.splice(index, 1));
  }
  session.ordering = [...rest, ...listed];
  return proceed(session);
}

/** The last card of an order takes the place that is left. */
function dropLastCard(session: Session, talk: Conversation, decision: Decision): void {
  const [last, other] = idsOf(decision).filter((id) => !talk.picked.includes(id));
  const reply = talk.waiting.at(-1);
  if (last === undefined || other !== undefined || talk.waiting.length !== 2) return;
  if (reply?.kind === 'thing' && denotes(session, reply.thing, last)) talk.waiting.pop();
}

function useUp(session: Session, talk: Conversation, reply: Reply): void {
  if (reply.kind === 'mode') session.modes = [...session.modes, reply.value];
  talk.waiting.splice(talk.waiting.indexOf(reply), 1);
}

function answerOne(session: Session, talk: Conversation, decision: Decision, replies: Reply[]): boolean {
  for (const reply of replies) {
    if (reply.kind === 'order') {
      if (decision.kind !== 'triggerOrder' || !orderTriggers(session, decision, reply.first)) continue;
    } else {
      const option = optionFor(session, decision, reply, talk.picked);
      if (!option) continue;
      if (option.kind === 'thing') talk.picked.push(option.id);
      talk.listing = option.kind === 'thing' ? decision : null;
      talk.asked ||= reply.kind === 'thing';
      give(session, option);
      if (decision.kind === 'cardOrder') dropLastCard(session, talk, decision);
    }
    if (reply.kind !== 'noCosts') useUp(session, talk, reply);
    return true;
  }
  return false;
}

/** Says "done" when the question that took the last pick asks for more. */
function closeList(session: Session, talk: Conversation): boolean {
  const { decision } = session.game.state;
  const { listing } = talk;
  const done = decision && optionOf(decision, 'done');
  const same =
    decision?.kind === listing?.kind && decision?.player === talk.player && decision.node === listing?.node;
  talk.listing = null;
  if (!done || !same || !decision.picked?.length) return false;
  give(session, done);
  return true;
}

/** A target that the game has taken unasked must not be mistaken for the next one. */
function dropForcedTarget(session: Session, talk: Conversation): void {
  const [first, second] = talk.waiting.filter((reply) => reply.kind === 'thing' && !reply.cost);
  if (first?.kind !== 'thing' || !second) return;
  const forced = slotValues(session, 'target').filter(
    (id) => ![...talk.picked, ...session.given].includes(id),
  );
  const id = forced.find((each) => denotes(session, first.thing, each));
  if (id === undefined) return;
  talk.picked.push(id);
  talk.waiting.splice(talk.waiting.indexOf(first), 1);
}

/** Drops a "then" that nothing is left before, or an answer that the game took unasked. */
function dropSettled(session: Session, talk: Conversation, evidence: 'record' | 'effects'): boolean {
  const { decision } = session.game.state;
  const next = talk.waiting.find(({ kind }) => PICKS.has(kind) || kind === 'then');
  const asked = (reply: Reply): boolean =>
    evidence === 'effects' &&
    ((talk.asked && reply.kind === 'thing') ||
      wasAnothersPick(session, talk.player, reply) ||
      wasPickedOtherwise(session, talk.player, reply) ||
      (decision?.player === talk.player && addresses(session, decision, reply)));
  const settled =
    next?.kind === 'then'
      ? next
      : talk.waiting.find(
          (reply) =>
            (reply === next || !PICKS.has(reply.kind)) &&
            !asked(reply) &&
            wentThatWay(session, reply, talk.picked, evidence),
        );
  if (settled) useUp(session, talk, settled);
  return settled !== undefined;
}

/** Drops the next pick if it was the only option of a question that was therefore not put. */
function dropUnasked(session: Session, talk: Conversation): boolean {
  const { decision } = session.game.state;
  const next = talk.waiting.find(({ kind }) => PICKS.has(kind));
  if (!next) return false;
  // "can" and "cannot" are about the open question, when they could be about either.
  if (session.explore && decision?.player === talk.player && addresses(session, decision, next)) return false;
  if (!claimUnasked(session, talk.player, next)) return false;
  useUp(session, talk, next);
  return true;
}

function passOverTarget(session: Session, { player, waiting }: Conversation): boolean {
  const { decision } = session.game.state;
  if (decision?.player !== player || !isShareUnsaid(session, decision, waiting)) return false;
  const share = unsaidShare(session, decision, waiting);
  if (!share) throw unanswered(session, decision);
  give(session, share);
  return true;
}

/** A pick says yes to the "you may" that stands before its question. */
function acceptOffer(session: Session, { player, waiting }: Conversation): boolean {
  const { decision } = session.game.state;
  const next = waiting.find(({ kind }) => PICKS.has(kind));
  const yes = decision?.kind === 'may' && decision.player === player && optionOf(decision, 'yes');
  if (!yes || !next || next.kind === 'nothing') return false;
  give(session, yes);
  return true;
}

/** The rules have targets chosen before costs are paid (355, 357), so a cost's pick may come after a "then". */
function answerCost(session: Session, talk: Conversation): boolean {
  const { decision } = session.game.state;
  if (decision?.player !== talk.player || !isAboutCost(session.game)) return false;
  const picks = talk.waiting.filter(({ kind }) => PICKS.has(kind) && kind !== 'nothing');
  return answerOne(session, talk, decision, picks);
}

const costsFirst = (replies: Reply[]): Reply[] => {
  const isCost = (reply: Reply): number => Number(reply.kind === 'thing' && reply.cost === true);
  return replies.toSorted((one, other) => isCost(other) - isCost(one));
};

function unused(session: Session, { player, asked }: Conversation, reply: Reply): Mismatch {
  const { decision } = session.game.state;
  const what = wordReply(reply);
  if (decision && decision.kind !== 'action') {
    if (decision.player === player && addresses(session, decision, reply)) {
      return new Mismatch('illegal', `${what} is not an option: ${wordQuestion(session, decision)}`);
    }
    // Unless its own question has gone by, the answer may be for one that comes after this.
    const targeted = reply.kind === 'thing' && slotValues(session, 'target').length > 0;
    const placed = reply.kind === 'to' && hasEntered(session);
    if (!session.explore || !(asked || targeted || placed)) return unanswered(session, decision);
  }
  const hint =
    session.game.state.chain.length > 0 ? '. A choice made on resolution is answered after "resolve"' : '';
  return new Mismatch(
    'illegal',
    `the answer ${what} is never used: ${seat(player)} was not offered it${hint}`,
  );
}

export function converse(session: Session, player: Id, replies: Reply[]): void {
  const talk: Conversation = {
    player,
    waiting: costsFirst([...spelledOut(replies), ...session.postponed]),
    picked: [],
    listing: null,
    asked: false,
  };
  session.postponed = [];
  const needed = (): Reply | undefined =>
    talk.waiting.find(({ kind }) => kind !== 'noCosts' || isUnderWay(session.game));
  for (let reply = needed(); reply; reply = needed()) {
    const { decision } = session.game.state;
    dropForcedTarget(session, talk);
    if (decision?.player === player && answerOne(session, talk, decision, available(talk.waiting, decision)))
      continue;
    if (closeList(session, talk)) continue;
    if (dropSettled(session, talk, 'record')) continue;
    // The next line may say how a card that an effect plays is played, so this one must not run past that.
    const nextLines = decision?.kind === 'location' || decision?.kind === 'optionalCost';
    if (nextLines && !isUnderWay(session.game) && dropSettled(session, talk, 'effects')) continue;
    const anothers = decision !== null && decision.kind !== 'action' && decision.player !== player;
    if ((nextLines || anothers) && !isUnderWay(session.game) && dropUnasked(session, talk)) continue;
    if (proceed(session) || passOverTarget(session, talk)) continue;
    if (dropSettled(session, talk, 'effects') || dropUnasked(session, talk)) continue;
    if (answerCost(session, talk) || acceptOffer(session, talk)) continue;
    if (!session.goesOn || !isAboutCost(session.game)) throw unused(session, talk, reply);
    session.postponed = talk.waiting;
    return;
  }
  closeList(session, talk);
  for (const reply of replies) {
    if (reply.kind === 'assign' && !wasAssigned(session, reply)) {
      const amount = reply.amount ?? 'any';
      throw new Mismatch(
        'illegal',
        `${amount} damage cannot be assigned to ${wordThing(reply.thing)} in this order`,
      );
    }
  }
}
