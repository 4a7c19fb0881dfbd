/** Why the pending decision does not offer something. It reads hidden cards, so it is for tools, not players. */
import type { Filter, Selector } from '../abilities/index.ts';
import type { Decision } from '../state/decision.ts';
import type { PickFrame } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { Id, Scope } from '../state/state.ts';
import { effectEvent } from '../actions/events.ts';
import { cardNamed, objectOf, scopeAt } from '../state/game.ts';
import { isUnit } from '../queries/layers.ts';
import { obstacleTo } from '../playing/options.ts';
import { playEvent, timingNeeded, waysToPlay } from '../playing/permissions.ts';
import { passes } from '../queries/filters.ts';
import { NOBODY, baseOf, isBase } from '../state/state.ts';
import { writeResources } from '../state/symbols.ts';
import { forbiddenBy } from '../queries/prohibitions.ts';
import { amountOf } from '../queries/amounts.ts';
import { isAmong } from '../queries/selectors.ts';
import { deadEnds } from './dead-ends.ts';
import { RULE } from '../abilities/rule-numbers.ts';

export interface Refusal {
  reason: string;
  rule?: string;
  /** The card whose text stands in the way, and the node of that text. */
  card?: string;
  node?: number;
}

const forbidding = ({ card, node }: Scope): Refusal => ({ reason: `${card} forbids it.`, card, node });

function whyUntimely(game: Game): Refusal {
  return timingNeeded(game) === 'action'
    ? { reason: 'In a showdown, only an Action or a Reaction can be played.', rule: RULE.action }
    : { reason: 'Only a Reaction can be played at this moment.', rule: RULE.reaction };
}

function whyDeadEnd(game: Game, { options }: Decision, id: Id): Refusal | undefined {
  const ways = options.flatMap((option, index) =>
    option.kind === 'play' && option.card === id ? index : [],
  );
  return ways.length > 0 && ways.every((index) => deadEnds(game).includes(index))
    ? { reason: 'With any of its legal choices, its whole cost cannot be paid.', rule: RULE.payment }
    : undefined;
}

function whyNotPlay(game: Game, decision: Decision, id: Id): Refusal | undefined {
  const { player } = decision;
  const { controller, zone, face } = objectOf(game, id);
  if (controller !== player)
    return { reason: `P${player + 1} has priority, and this is P${controller + 1}'s.` };
  const [way] = waysToPlay(game, id);
  if (!way)
    return zone === 'facedown'
      ? { reason: 'A hidden card cannot be played on the turn that it was hidden.', rule: RULE.hidden }
      : { reason: 'Nothing allows it to be played from there.', rule: RULE.playAction };
  const obstacle = obstacleTo(game, player, id, way, timingNeeded(game));
  switch (obstacle) {
    case undefined:
      return whyDeadEnd(game, decision, id);
    case 'timing':
      return whyUntimely(game);
    case 'targets':
      return { reason: 'It has no legal target.', rule: RULE.targetsRequired };
    case 'cost': {
      const printed = writeResources(cardNamed(game, face).cost ?? { energy: 0, power: [] });
      return { reason: `Its cost cannot be paid. The printed cost is ${printed}.`, rule: RULE.payment };
    }
    case 'forbidden':
    case 'location': {
      const by = forbiddenBy(
        game,
        playEvent(game, player, id, obstacle === 'location' ? baseOf(player) : NOBODY),
      );
      return by
        ? forbidding(by)
        : { reason: 'There is nowhere that it may be played to.', rule: RULE.playLocation };
    }
  }
}

const BOUNDS: Partial<Record<string, string>> = {
  '<': 'less than',
  '<=': 'at most',
  '>': 'more than',
  '>=': 'at least',
};

function filtersOf(selector: Selector): Filter[] {
  switch (selector.kind) {
    case 'all':
    case 'players':
    case 'locations':
    case 'filtered':
      return selector.filters;
    default:
      return [];
  }
}

const placeOf = ([only, second]: Filter[]): string =>
  only?.kind === 'type' && !second ? `at a ${only.type}` : 'at the right location';

/** Completes "It is not ...". */
function wanted(game: Game, scope: Scope, filter: Filter): string | undefined {
  switch (filter.kind) {
    case 'type':
      return `a ${filter.type}`;
    case 'tag':
      return `tagged ${filter.tag}`;
    case 'domain':
      return filter.domain;
    case 'status':
      return filter.status.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    case 'keyword':
      return `one with [${filter.name}]`;
    case 'side':
      return filter.side === 'enemy' ? 'an enemy' : 'friendly';
    case 'stat':
      return `one whose ${filter.stat} is ${BOUNDS[filter.compare] ?? 'exactly'} ${amountOf(game, scope, filter.amount) ?? 0}`;
    case 'related':
      if (filter.relation === 'location') return placeOf(filtersOf(filter.among));
      return filter.relation === 'controller' ? 'controlled by the right player' : undefined;
    default:
      return undefined;
  }
}

function misfit(game: Game, scope: Scope, id: Id, from: Selector): string | undefined {
  if (from.kind === 'all' && !from.zones.includes(objectOf(game, id).zone)) return 'in the right zone';
  const failed = filtersOf(from).find((filter) => !passes(game, scope, id, [filter]));
  return failed ? wanted(game, scope, failed) : undefined;
}

function whyNotPick(game: Game, frame: PickFrame, id: Id): Refusal {
  const scope = scopeAt(game, frame.scope);
  const text = { card: scope.card, node: frame.node };
  if (!isAmong(game, scope, id, frame.choice.from))
    return {
      reason: `It is not ${misfit(game, scope, id, frame.choice.from) ?? 'what the text describes'}.`,
      ...text,
    };
  const by = forbiddenBy(game, effectEvent(game, scope, frame.node, 'choose', id));
  if (by) return forbidding(by);
  if (scope.hiddenAt !== NOBODY && objectOf(game, id).at !== scope.hiddenAt)
    return {
      reason: 'A card played from facedown chooses at its own battlefield.',
      rule: RULE.hiddenTargets,
    };
  return { reason: 'It does not go with the other choices that the text asks for.', ...text };
}

function whyNotMove(game: Game, player: Id, id: Id, to: Id): Refusal {
  const { controller, exhausted, at, zone } = objectOf(game, id);
  const because = (reason: string): Refusal => ({ reason, rule: RULE.standardMove });
  if (zone !== 'board' || !isUnit(game, id)) return because('Only a unit on the board can move.');
  if (controller !== player) return because(`It is P${controller + 1}'s unit.`);
  if (exhausted) return because('It is exhausted, and a standard move exhausts a unit.');
  if (at === to) return because('It is there already.');
  return because(
    isBase(at) || isBase(to)
      ? 'An ability keeps it from moving there.'
      : 'It needs [Ganking] to move between battlefields.',
  );
}

/** Why a card cannot be played now, or an object picked. Nothing if it can, or if the question is of another sort. */
export function whyNot(game: Game, id: Id): Refusal | undefined {
  const { decision, frames, outcome } = game.state;
  if (!decision || outcome) return undefined;
  const { zone } = objectOf(game, id);
  if (decision.kind === 'action')
    return zone === 'board' || zone === 'chain' ? undefined : whyNotPlay(game, decision, id);
  if (decision.options.some((option) => option.kind === 'thing' && option.id === id)) return undefined;
  if (decision.picked?.includes(id)) return { reason: 'It has been picked already.' };
  const frame = frames.at(-1);
  if (frame?.kind === 'movers') return whyNotMove(game, frame.player, id, frame.to);
  return frame?.kind === 'pick' ? whyNotPick(game, frame, id) : undefined;
}
