/** A player's line: an action with its answers, or answers alone. */
import { describeOption } from '../game/describe.ts';
import type { Decision, Option } from '../state/decision.ts';
import { objectOf } from '../state/game.ts';
import { concede } from '../game/loop.ts';
import { obstacleTo } from '../playing/options.ts';
import { timingNeeded, waysToPlay } from '../playing/permissions.ts';
import type { Id } from '../state/state.ts';
import { converse } from './conversation.ts';
import { give, isUnderWay, proceed, settle, unanswered } from './driver.ts';
import { activations, theOne } from './replies.ts';
import type { Act, Deed, Thing } from './script/scenario.ts';
import { beginStep, fork, Mismatch, type Session } from './session.ts';
import { stopOf } from './stops.ts';
import { battlefieldAt, existing, fits, isObject } from './things.ts';
import { seat, wordThing } from './wording.ts';

const MOST_WAYS = 500;

function playOptions(session: Session, decision: Decision, deed: Deed & { kind: 'play' }): Option[] {
  const plays = decision.options.filter((option) => option.kind === 'play');
  const allowed = plays.filter(({ label }) => deed.keyword === undefined || deed.keyword === label);
  const card = theOne(
    session,
    deed.card,
    [...new Set(allowed.map((option) => option.card))],
    decision.player,
  );
  const ways = allowed.filter((option) => option.card === card);
  if (deed.way !== undefined) return ways.slice(deed.way - 1, deed.way);
  const plain = ways.filter(({ label }) => label === undefined);
  return plain.length > 0 && !session.explore ? plain : ways;
}

function optionsFor(session: Session, decision: Decision, deed: Deed): Option[] {
  const { options, player } = decision;
  switch (deed.kind) {
    case 'play':
      return playOptions(session, decision, deed);
    case 'activate':
      return activations(session, decision, deed.source);
    case 'move':
      return options.filter((option) => option.kind === 'move' && fits(session, deed.to, option.to));
    case 'hide': {
      const at = battlefieldAt(session.game, deed.battlefield);
      const hides = options.filter((option) => option.kind === 'hide').filter((option) => option.at === at);
      const card = theOne(
        session,
        deed.card,
        hides.map((option) => option.card),
        player,
      );
      return hides.filter((option) => option.card === card);
    }
    case 'pass':
    case 'endTurn':
      return options.filter(({ kind }) => kind === 'pass');
    case 'invite':
      return options.filter(({ kind }) => kind === 'invite');
    case 'concede':
    case 'answer':
      return [];
  }
}

function wordDeed(deed: Deed): string {
  if (deed.kind === 'play' || deed.kind === 'hide') return `${deed.kind} ${wordThing(deed.card)}`;
  if (deed.kind === 'activate') return `activate ${wordThing(deed.source)}`;
  if (deed.kind === 'move') return `move to ${wordThing(deed.to)}`;
  return deed.kind === 'endTurn' ? 'end the turn' : deed.kind;
}

/** What a line acts with must be there, or "cannot" would hold for the wrong reason. */
function checkNames(session: Session, { deed, replies }: Act): void {
  const movers = replies.flatMap((reply) => (reply.kind === 'mover' ? [reply.thing] : []));
  const own = 'card' in deed ? [deed.card] : 'source' in deed ? [deed.source] : [];
  for (const thing of [...own, ...movers]) existing(session, { ...thing, ability: undefined });
}

const OBSTACLES = {
  timing: 'this is not a time at which it may be played',
  forbidden: 'an ability forbids it',
  location: 'there is nowhere that it may be played to',
  cost: 'its cost cannot be paid',
  targets: 'it has no legal targets',
};

function whyUnplayable(session: Session, player: Id, card: Thing): string {
  const { game } = session;
  const own = existing(session, card).filter(
    (id) => isObject(game, id) && objectOf(game, id).controller === player,
  );
  const [reason] = own.flatMap((id) =>
    waysToPlay(game, id).flatMap((way) => obstacleTo(game, player, id, way, timingNeeded(game)) ?? []),
  );
  return `: ${reason ? OBSTACLES[reason] : 'it cannot be played in that way from where it is'}`;
}

function begin(session: Session, player: Id, deed: Deed): void {
  const { game } = session;
  const { decision, chain, showdown } = game.state;
  const refusal = (why: string): Mismatch =>
    new Mismatch('illegal', `${seat(player)} cannot ${wordDeed(deed)}${why}`);
  if (!decision) throw refusal(': the game is over');
  const paying = decision.kind === 'pay' && deed.kind === 'activate';
  if (decision.kind !== 'action' && !paying) throw unanswered(session, decision);
  if (decision.player !== player) throw refusal(`: ${seat(decision.player)} has priority`);
  const open = chain.length === 0 && !showdown && player === game.state.turnPlayer;
  if (deed.kind === 'endTurn' && !open) throw refusal(' during a chain or a showdown');
  if (deed.kind === 'pass' && open) {
    throw new Mismatch(
      'wrong',
      `there is no chain or showdown, so a pass would end the turn: write "${seat(player)} ends turn"`,
    );
  }
  const options = optionsFor(session, decision, deed);
  const option = options.length > 1 ? session.explore?.(options) : options[0];
  if (options.length === 0)
    throw refusal(deed.kind === 'play' ? whyUnplayable(session, player, deed.card) : ' now');
  if (!option) {
    const word = deed.kind === 'play' ? 'way' : 'ability';
    const ways = options.map(
      (each, index) =>
        `${word} ${(each.kind === 'activate' ? each.index : index) + 1} (${describeOption(game, each)})`,
    );
    throw new Mismatch('wrong', `say which of these is meant: ${ways.join(', ')}`);
  }
  if (!paying) beginStep(session);
  if (!paying && option.kind !== 'pass' && option.kind !== 'invite') {
    session.lastDeeds[player] = game.log.length;
    session.attempt = option;
  }
  give(session, option);
}

export function perform(session: Session, act: Act): void {
  const { player, deed, replies } = act;
  if (deed.kind !== 'answer') settle(session);
  checkNames(session, act);
  session.lineFrom = session.game.log.length;
  if (deed.kind === 'concede') {
    const result = concede(session.game, player);
    if (!result.ok) throw new Mismatch('illegal', result.reason);
  } else if (deed.kind !== 'answer') begin(session, player, deed);
  converse(session, player, replies);
}

/** Why a line cannot be carried out, if no way of making the choices that it leaves open completes it. */
export function tryOut(session: Session, act: Act): Mismatch | undefined {
  const routes: number[][] = [[]];
  let obstacle: Mismatch | undefined;
  for (let tried = 0, route = routes.pop(); route; route = routes.pop()) {
    if (++tried > MOST_WAYS)
      throw new Mismatch(
        'wrong',
        `the line was stopped at the limit of ${MOST_WAYS} ways to try: say what is chosen`,
      );
    const [planned, taken] = [route, new Array<number>()];
    const trial = fork(session);
    trial.explore = (options): Option | undefined => {
      const index = planned[taken.length];
      if (index === undefined) routes.push(...options.slice(1).map((_, other) => [...taken, other + 1]));
      taken.push(index ?? 0);
      return options[index ?? 0];
    };
    try {
      perform(trial, act);
      while (isUnderWay(trial.game) && proceed(trial));
      return undefined;
    } catch (error) {
      if (!(error instanceof Mismatch) || error.kind !== 'illegal') throw error;
      // A try that was cut short at a limit says nothing about what is legal.
      const stop = session.game.state.outcome ? undefined : stopOf(trial.game);
      if (stop) throw stop;
      obstacle ??= error;
    }
  }
  return obstacle;
}
