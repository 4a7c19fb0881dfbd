/** Checks one "expect" line. */
import { describeOutcome } from '../game/describe.ts';
import { checkDeck } from '../game/legality.ts';
import type { Decision, Option } from '../state/decision.ts';
import { playerOf } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import { spelledOut } from './conversation.ts';
import { settle } from './driver.ts';
import { checkClaim } from './facts.ts';
import { checkAmounts, checkEvents, checkPaid, checkTriggered } from './happenings.ts';
import { addresses, idsOf, optionFor } from './replies.ts';
import { wordOptions } from './report.ts';
import type { Expectation, Reply, Thing } from './script/scenario.ts';
import { matchWinners } from './series.ts';
import { Mismatch, unmet, type Session } from './session.ts';
import { checkStopped } from './stops.ts';
import { battlefieldAt, contentsOf, denotes, matching, oneByOne, pairUp } from './things.ts';
import { wentThatWay } from './unasked.ts';
import { battlefieldNumber, namesOf, seat, wordPlace, wordReply, wordThings } from './wording.ts';

type Of<Kind extends Expectation['kind']> = Expectation & { kind: Kind };

function holdsEach(session: Session, things: Thing[], ids: Id[]): boolean {
  const uncounted = things.filter(({ count }) => count === undefined);
  const counts = (thing: Thing): boolean =>
    thing.count === undefined || matching(session, thing, ids).length === thing.count;
  return things.every(counts) && pairUp(session, uncounted, ids);
}

function checkContents(session: Session, { place, how, things, anyOrder }: Of<'contents'>): void {
  const all = contentsOf(session.game, place);
  const wanted = things.flatMap(oneByOne);
  const ordered = ['deck', 'runeDeck', 'chain'].includes(place.area);
  if (!ordered && (how === 'starts' || how === 'ends'))
    throw new Mismatch('wrong', 'only decks and the chain have an order');
  const ids =
    how === 'starts'
      ? all.slice(0, wanted.length)
      : how === 'ends'
        ? all.slice(Math.max(0, all.length - wanted.length))
        : all;
  const inOrder = (): boolean =>
    ids.every((id, index) => wanted[index] && denotes(session, wanted[index], id));
  const met =
    how === 'has'
      ? holdsEach(session, things, ids)
      : ids.length === wanted.length && (ordered && !anyOrder ? inOrder() : pairUp(session, wanted, ids));
  if (met) return;
  const lead = { exactly: '', has: 'among others, ', starts: 'at the top, ', ends: 'at the bottom, ' }[how];
  throw unmet(`${lead}${wordThings(things)} ${wordPlace(place)}`, namesOf(session, all, 'full'));
}

function offersOf(session: Session, decision: Decision, reply: Reply): Option[] {
  const ids = reply.kind === 'thing' ? matching(session, reply.thing, idsOf(decision)) : [];
  if (ids.length > 0)
    return decision.options.filter((option) => option.kind === 'thing' && ids.includes(option.id));
  const option = optionFor(session, decision, reply, []);
  return option ? [option] : [];
}

/** Stops at the player's next question of the sort that the line is about. */
function checkOffered(session: Session, { player, how, replies }: Of<'offered'>): void {
  const wanted = (decision: Decision): boolean =>
    decision.player === player && replies.some((reply) => addresses(session, decision, reply));
  settle(session, wanted);
  const { decision } = session.game.state;
  const expected = `${seat(player)} is ${{ exactly: 'offered only', all: 'offered', none: 'not offered' }[how]} ${replies.map(wordReply).join(', ')}`;
  if (!decision || !wanted(decision)) {
    // With one option or none, no question is put.
    const taken = spelledOut(replies).map(
      (reply) =>
        wentThatWay(session, reply, [], 'record') ||
        (how !== 'none' && wentThatWay(session, reply, [], 'effects')),
    );
    if (decision && decision.kind !== 'action' && !taken.includes(true))
      throw unmet(expected, 'another question comes first');
    if (taken.every((went) => went === (how !== 'none'))) return;
    throw unmet(
      expected,
      taken.includes(true) && how === 'none'
        ? 'it was the only option, and was taken'
        : 'no such question is asked',
    );
  }
  session.paused = true;
  const offers = replies.map((reply) => offersOf(session, decision, reply));
  const counted = (reply: Reply, index: number): boolean => {
    const count = offers[index]?.length ?? 0;
    return reply.kind === 'thing' && reply.thing.count !== undefined
      ? count === reply.thing.count
      : count > 0;
  };
  const others = decision.options.filter(
    (option) => !['cancel', 'done', 'no'].includes(option.kind) && !offers.flat().includes(option),
  );
  const met =
    how === 'none'
      ? offers.flat().length === 0
      : replies.every(counted) && (how === 'all' || others.length === 0);
  if (!met) throw unmet(expected, wordOptions(session, decision).join('; '));
}

function checkFight(session: Session, { kind, holds, battlefield }: Of<'showdown' | 'combat'>): void {
  const { game } = session;
  const { showdown } = game.state;
  const there =
    showdown !== null && (battlefield === undefined || showdown.at === battlefieldAt(game, battlefield));
  if ((there && (kind === 'showdown' || showdown.combat !== null)) === holds) return;
  const actual =
    showdown &&
    `${showdown.combat ? 'a combat' : 'a showdown without combat'} at battlefield ${battlefieldNumber(game, showdown.at)}`;
  throw unmet(
    `${holds ? 'a' : 'no'} ${kind}${battlefield ? ` at battlefield ${battlefield}` : ''}`,
    actual ?? 'no showdown',
  );
}

function checkLegality({ game }: Session, { deck, legal, reasons }: Of<'deck'>): void {
  const faults = checkDeck(deck, game.index.library).map(({ rule, message }) => `${message} (${rule})`);
  const given = (reason: string): boolean =>
    faults.some((fault) => fault.toLowerCase().includes(reason.toLowerCase()));
  if ((faults.length === 0) === legal && reasons.every(given)) return;
  const because = reasons.length > 0 ? ` because "${reasons.join('", "')}"` : '';
  throw unmet(
    `deck "${deck.name}" is ${legal ? 'legal' : 'illegal'}${because}`,
    faults.join('; ') || 'legal',
  );
}

export function checkExpectation(session: Session, expectation: Expectation): void {
  if (expectation.kind === 'offered') return checkOffered(session, expectation);
  if (!session.paused) settle(session);
  const { state } = session.game;
  const same = (expected: string, actual: string): void => {
    if (expected !== actual) throw unmet(expected, actual);
  };
  const ending = state.outcome ? describeOutcome(state.outcome) : 'a game under way';
  switch (expectation.kind) {
    case 'facts':
      return expectation.claims.forEach((claim) => checkClaim(session, expectation.subject, claim));
    case 'contents':
      return checkContents(session, expectation);
    case 'pool': {
      const types = playerOf(session.game, expectation.player).pool.map(({ type }) => type);
      return checkAmounts(`${seat(expectation.player)} pool:`, expectation.amounts, types);
    }
    case 'paid':
      return checkPaid(session, expectation);
    case 'triggered':
      return checkTriggered(session, expectation);
    case 'events':
      return checkEvents(session, expectation);
    case 'turn':
      return same(`turn ${expectation.number}`, `turn ${state.turn}`);
    case 'turnPlayer':
      return same(`${seat(expectation.player)}'s turn`, `${seat(state.turnPlayer)}'s turn`);
    case 'phase':
      return same(`${expectation.phase} phase`, `${state.phase} phase`);
    case 'showdown':
    case 'combat':
      return checkFight(session, expectation);
    case 'noWinner':
      return same('a game under way', ending);
    case 'noMatchWinner':
      return same('nobody', matchWinners(session).map(seat).join(' and ') || 'nobody');
    case 'loop':
      return checkStopped(session.game, expectation.limit);
    case 'deck':
      return checkLegality(session, expectation);
  }
}
