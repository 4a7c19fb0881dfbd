/** What can be said of one object, player or location. */
import { objectOf, playerOf, type Game } from '../state/game.ts';
import { mightOf, traitsOf } from '../queries/layers.ts';
import { isBase, isPlayer, NOBODY, type Id } from '../state/state.ts';
import { counterCount } from '../queries/relations.ts';
import { hasStatus } from '../queries/statuses.ts';
import { canSee } from '../game/view.ts';
import type { Claim, Fact, Thing } from './script/scenario.ts';
import { matchWinners } from './series.ts';
import { Mismatch, unmet, type Session } from './session.ts';
import * as things from './things.ts';
import {
  battlefieldNumber,
  countersOn,
  nameOf,
  namesOf,
  seat,
  wordCounters,
  wordPlace,
  wordThing,
  wordThings,
} from './wording.ts';

/** Whether a fact is so, and how matters stand. Undefined when it cannot be said of such a subject. */
type Finding = [boolean, string] | undefined;

const hasCount = (thing: Thing, count: number): boolean =>
  thing.count === undefined ? count > 0 : count === thing.count;

function playerFinding(session: Session, player: Id, fact: Fact): Finding {
  const { game } = session;
  const { decision, showdown, outcome } = game.state;
  switch (fact.kind) {
    case 'stat': {
      if (fact.stat !== 'points' && fact.stat !== 'xp') return undefined;
      const value = playerOf(game, player)[fact.stat];
      return [value === fact.value, `${value} ${fact.stat}`];
    }
    case 'priority': {
      const holder = decision?.kind === 'action' ? decision.player : NOBODY;
      return [holder === player, `${seat(holder)} has priority`];
    }
    case 'focus':
      return [showdown?.focus === player, `${seat(showdown?.focus ?? NOBODY)} has focus`];
    case 'choosing': {
      const chooser = decision && decision.kind !== 'action' ? decision.player : NOBODY;
      return [chooser === player, `${seat(chooser)} is choosing`];
    }
    case 'mark': {
      if (fact.mark !== 'attacking' && fact.mark !== 'defending') return undefined;
      const who = showdown?.combat?.[fact.mark === 'attacking' ? 'attacker' : 'defender'] ?? NOBODY;
      return [who === player, `${seat(who)} is ${fact.mark}`];
    }
    case 'won': {
      const winners = outcome?.kind === 'won' ? outcome.winners : [];
      return [winners.includes(player), `${winners.map(seat).join(' and ') || 'nobody'} has won`];
    }
    case 'wonMatch': {
      const winners = matchWinners(session);
      return [winners.includes(player), `${winners.map(seat).join(' and ') || 'nobody'} has won the match`];
    }
    case 'out':
      return [playerOf(game, player).removed, playerOf(game, player).removed ? 'out' : 'in the game'];
    case 'holds': {
      const { thing } = fact;
      const own = things.liveObjects(game).filter((id) => objectOf(game, id).controller === player);
      const pool = thing.place ? own : own.filter((id) => objectOf(game, id).zone === 'board');
      const found = things.matching(session, thing, pool);
      return [hasCount(thing, found.length), `${found.length}: ${namesOf(session, found, 'full')}`];
    }
    case 'sees': {
      const all = things.existing(session, fact.thing);
      const seen = all.filter((id) => !things.isObject(game, id) || canSee(game, id, player));
      if (seen.length > 0 && seen.length < all.length && fact.thing.count === undefined) {
        throw new Mismatch(
          'wrong',
          `${seat(player)} sees ${seen.length} of ${all.length}: say which, or how many`,
        );
      }
      return [hasCount(fact.thing, seen.length), `sees ${namesOf(session, seen)}`];
    }
    default:
      return undefined;
  }
}

function locationFinding(session: Session, id: Id, fact: Fact): Finding {
  const { game } = session;
  const here = things.contentsOf(game, { area: 'board' }).filter((other) => objectOf(game, other).at === id);
  const listed = namesOf(session, here, 'placed');
  if (fact.kind === 'empty') return [here.length === 0, listed];
  if (fact.kind === 'holds')
    return [hasCount(fact.thing, things.matching(session, fact.thing, here).length), listed];
  const battlefield = game.state.battlefields.find((each) => each.id === id);
  if (!battlefield) return undefined;
  const { contestedBy, scored } = battlefield;
  if (fact.kind === 'contested') {
    return [
      contestedBy !== NOBODY && (fact.player ?? contestedBy) === contestedBy,
      `contested by ${seat(contestedBy)}`,
    ];
  }
  if (fact.kind === 'scored')
    return [scored.includes(fact.player), `scored by ${scored.map(seat).join(', ') || 'nobody'}`];
  return objectFinding(session, id, fact);
}

function objectFinding(session: Session, id: Id, fact: Fact): Finding {
  const { game } = session;
  const object = objectOf(game, id);
  const traits = traitsOf(game, id);
  const described = nameOf(session, id, 'placed');
  switch (fact.kind) {
    case 'mark':
      return [hasStatus(game, id, fact.mark), described];
    case 'in':
      return [things.isIn(game, id, fact.place), described];
    case 'gone':
      return [false, described];
    case 'stat': {
      if (fact.stat === 'points' || fact.stat === 'xp') return undefined;
      const might = fact.value < 0 ? traits.might : mightOf(game, id);
      const value = { might, damage: object.damage, buffs: object.buffs, empowerments: object.empowered }[
        fact.stat
      ];
      return [value === fact.value, `${value} ${fact.stat}: ${described}`];
    }
    case 'keyword': {
      const value = traits.keywords[fact.name];
      const all = Object.entries(traits.keywords).map(([name, number]) => `[${name} ${number}]`);
      return [value !== undefined && (fact.value ?? value) === value, all.join(', ') || 'no keywords'];
    }
    case 'tag':
      return [traits.tags.includes(fact.word), `tags: ${traits.tags.join(', ') || 'none'}`];
    case 'name':
      return [object.face === fact.word, `named "${object.face}"`];
    case 'type':
      return [
        fact.type === 'token' ? object.token : traits.types.includes(fact.type),
        `a ${traits.types.join(' ')}`,
      ];
    case 'controller':
      return [object.controller === fact.player, `controlled by ${seat(object.controller)}`];
    case 'uncontrolled':
      return [object.controller === NOBODY, `controlled by ${seat(object.controller)}`];
    case 'owner':
      return [object.owner === fact.player, `owned by ${seat(object.owner)}`];
    case 'attached':
      return [
        object.host !== NOBODY && (!fact.to || things.denotes(session, fact.to, object.host)),
        described,
      ];
    case 'targets': {
      const wanted = fact.things.flatMap(things.oneByOne);
      const targets = [...new Set(object.targets)];
      const same = wanted.length === targets.length && things.pairUp(session, wanted, targets);
      return [same, `targets ${namesOf(session, targets)}`];
    }
    default:
      return undefined;
  }
}

function wordFact(game: Game, fact: Fact): [verb: string, rest: string] {
  switch (fact.kind) {
    case 'counters':
      return ['has', wordCounters(game, fact.word, fact.value)];
    case 'mark':
      return ['is', fact.mark];
    case 'in':
      return ['is', wordPlace(fact.place)];
    case 'stat':
      return ['has', `${fact.value} ${fact.stat}`];
    case 'keyword':
      return ['has', `[${fact.name}${fact.value === undefined ? '' : ` ${fact.value}`}]`];
    case 'tag':
      return ['has', `tag "${fact.word}"`];
    case 'name':
      return ['is', `named "${fact.word}"`];
    case 'type':
      return ['is', `a ${fact.type}`];
    case 'controller':
    case 'owner':
    case 'scored':
      return [
        'is',
        `${{ controller: 'controlled', owner: 'owned', scored: 'scored' }[fact.kind]} by ${seat(fact.player)}`,
      ];
    case 'contested':
      return ['is', `contested${fact.player === undefined ? '' : ` by ${seat(fact.player)}`}`];
    case 'attached':
      return ['is', `attached${fact.to ? ` to ${wordThing(fact.to)}` : ''}`];
    case 'targets':
      return ['targets', wordThings(fact.things)];
    case 'holds':
      return ['has', wordThing(fact.thing)];
    case 'sees':
      return ['can see', wordThing(fact.thing)];
    case 'wonMatch':
      return ['has', 'won the match'];
    case 'priority':
    case 'focus':
    case 'won':
      return ['has', fact.kind];
    case 'gone':
    case 'empty':
    case 'uncontrolled':
    case 'out':
    case 'choosing':
      return ['is', fact.kind];
  }
}

const NEGATED: Record<string, string> = { is: 'is not', has: 'has no', 'can see': 'cannot see' };

function wordClaim(game: Game, subject: Thing, { fact, holds }: Claim): string {
  const [verb, rest] = wordFact(game, fact);
  return `${wordThing(subject)} ${holds ? verb : NEGATED[verb]} ${rest}`;
}

/** A claim is about every match. Copies elsewhere give way to those on the chain or board, except as to where they are. */
function subjectsOf(session: Session, subject: Thing, fact: Fact): Id[] {
  const { game } = session;
  const zoneOf = (id: Id): string => (things.isObject(game, id) ? objectOf(game, id).zone : 'board');
  if (fact.kind === 'targets') {
    const items = things.matching(session, subject, things.contentsOf(game, { area: 'chain' }));
    if (items.length === 0) throw new Mismatch('wrong', `${wordThing(subject)} is not on the chain`);
    return items;
  }
  const all = things.existing(session, subject);
  if (fact.kind === 'in') return all;
  const nearest = ['board', 'chain'].map((zone) => all.filter((id) => zoneOf(id) === zone));
  return nearest.find((ids) => ids.length > 0) ?? all;
}

function countersFinding({ game }: Session, id: Id, { word, value }: Fact & { kind: 'counters' }): Finding {
  const bearer = isPlayer(id) ? playerOf(game, id) : objectOf(game, id);
  const count = counterCount(game, id, word);
  return [value === undefined ? count > 0 : count === value, countersOn(game, bearer).join(', ') || 'none'];
}

function findingOf(session: Session, id: Id, fact: Fact): Finding {
  if (fact.kind === 'counters') return isBase(id) ? undefined : countersFinding(session, id, fact);
  if (isPlayer(id)) return playerFinding(session, id, fact);
  const location = isBase(id) || battlefieldNumber(session.game, id) > 0;
  return location ? locationFinding(session, id, fact) : objectFinding(session, id, fact);
}

export function checkClaim(session: Session, subject: Thing, claim: Claim): void {
  const { fact, holds } = claim;
  const expected = wordClaim(session.game, subject, claim);
  if (fact.kind === 'gone' && holds) {
    const left = things.matching(session, subject, things.everything(session.game));
    if (left.every((id) => !subject.ability && things.heldBy(session.game, id))) return;
  }
  const ids = subjectsOf(session, subject, fact);
  if (!hasCount(subject, ids.length))
    throw unmet(expected, `there are ${ids.length}: ${namesOf(session, ids, 'placed')}`);
  for (const id of ids) {
    const finding = findingOf(session, id, fact);
    if (!finding)
      throw new Mismatch(
        'wrong',
        `"${wordFact(session.game, fact).join(' ')}" cannot be said of ${nameOf(session, id)}`,
      );
    if (finding[0] === holds) continue;
    throw unmet(expected, ids.length > 1 ? `${finding[1]} (one of ${ids.length} that match)` : finding[1]);
  }
}
