/** Questions about the abilities that are in force. */
import type { Change, Filter, RuleParameter, Static } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import type { Bit } from '../state/statics.ts';
import { passes } from './filters.ts';
import { nodeKey, objectOf } from '../state/game.ts';
import { abilitiesOf, listingOf, textOf, traitsOf } from './layers.ts';
import { NONE, adding, has } from '../state/lists.ts';
import { NOBODY } from '../state/state.ts';
import { STATIC } from '../state/statics.ts';
import type { Instance } from '../state/derived.ts';
import { holds } from './conditions.ts';
import { plainTraits } from '../traits/printed.ts';

/** A passive ability that is active, with its effect narrowed to one kind. */
export interface InForce<Kind extends Static['kind']> {
  effect: Extract<Static, { kind: Kind }>;
  instance: Instance<'passive'>;
}

/** Whether an ability's gates (727) and, for a passive one, its own condition hold. */
export function isActive(game: Game, instance: Instance): boolean {
  const { ability, scope } = instance;
  for (const gate of instance.gates) if (!holds(game, scope, gate)) return false;
  if (ability.kind !== 'passive') return true;
  if (ability.perTurn && (game.state.uses[scope.key] ?? 0) >= ability.perTurn) return false;
  return !ability.condition || holds(game, scope, ability.condition);
}

/** The keys of those passive abilities that apply to only so many events each turn (386.3). */
export const limitedAmong = (statics: { instance: Instance<'passive'> }[]): string[] =>
  statics.length === 0
    ? NONE
    : statics.filter(({ instance }) => instance.ability.perTurn).map(({ instance }) => instance.scope.key);

export function countUses({ state }: Game, keys: string[]): void {
  for (const key of keys) state.uses[key] = (state.uses[key] ?? 0) + 1;
}

/** Notes that a keyword which the runtime itself implements has made a difference. */
export function noteKeyword(game: Game, id: Id, name: string): void {
  if (!game.used || traitsOf(game, id).keywords[name] === undefined) return;
  for (const { ability, card } of textOf(game, id)) {
    if (ability.kind === 'keyword' && ability.name === name) game.used.add(nodeKey(game, card, ability.id));
  }
}

export function noteUse(game: Game, instance: Instance): void {
  if (game.used === undefined || instance.notedIn === game.used) return;
  instance.notedIn = game.used;
  game.used.add(nodeKey(game, instance.scope.card, instance.scope.node));
  // Every instance of a summed keyword has a part in its one expansion.
  if (instance.keyword && has(game.cache.table.ids, instance.scope.self))
    noteKeyword(game, instance.scope.self, instance.keyword);
}

/** The passive abilities that a card off the board has about itself (366). */
export function ownPassives(game: Game, id: Id, kind: number): Instance<'passive'>[] {
  if (!(traitsOf(game, id).gist.selfStatics & kind) || objectOf(game, id).zone === 'board') return NONE;
  let found: Instance<'passive'>[] = NONE;
  for (const instance of abilitiesOf(game, id).passives)
    if (instance.filing.kind === kind && instance.filing.isOwn) found = adding(found, instance);
  return found;
}

/** A quick test for statics of any of some kinds, with those that the card `about` has about itself. */
export function hasStatics(game: Game, kinds: number, about: Id): boolean {
  if (listingOf(game).kinds & kinds) return true;
  return about !== NOBODY && (traitsOf(game, about).gist.selfStatics & kinds) !== 0;
}

/** A passive ability whose effect is of one kind. */
export type StaticOf<Kind extends Static['kind']> = Instance<'passive'> & {
  ability: { effect: Extract<Static, { kind: Kind }> };
};

const isOfKind = <Kind extends Static['kind']>(
  instance: Instance<'passive'>,
  kind: Bit<Kind>,
): instance is StaticOf<Kind> => instance.filing.kind === kind;

/** The statics of one kind, active or not, after those that the card `about` has about itself. */
export function staticsOf<Kind extends Static['kind']>(
  game: Game,
  kind: Bit<Kind>,
  about: Id = NOBODY,
): StaticOf<Kind>[] {
  let found: StaticOf<Kind>[] = NONE;
  if (about !== NOBODY)
    for (const instance of ownPassives(game, about, kind))
      if (isOfKind(instance, kind)) found = adding(found, instance);
  const { kinds, statics } = listingOf(game);
  if (kinds & kind)
    for (const instance of statics) if (isOfKind(instance, kind)) found = adding(found, instance);
  return found;
}

/** The active statics of one kind, including those that the card `about` has about itself. */
export function inForce<Kind extends Static['kind']>(
  game: Game,
  kind: Bit<Kind>,
  about: Id = NOBODY,
): InForce<Kind>[] {
  return hasStatics(game, kind, about) ? activeOf(game, staticsOf(game, kind, about)) : NONE;
}

function activeOf<Kind extends Static['kind']>(game: Game, instances: StaticOf<Kind>[]): InForce<Kind>[] {
  let found: InForce<Kind>[] = NONE;
  for (const instance of instances)
    if (isActive(game, instance)) found = adding(found, { effect: instance.ability.effect, instance });
  return found;
}

type Described = Extract<Static, { of: Filter[] }>;

/** The active statics of one kind whose `of` describes this object. */
export function applyingTo<Kind extends Described['kind']>(
  game: Game,
  kind: Bit<Kind>,
  id: Id,
): InForce<Kind>[] {
  return hasStatics(game, kind, id) ? activeOf(game, describing(game, staticsOf(game, kind, id), id)) : NONE;
}

function describing<Kind extends Described['kind']>(
  game: Game,
  instances: StaticOf<Kind>[],
  id: Id,
): StaticOf<Kind>[] {
  let found: StaticOf<Kind>[] = NONE;
  for (const instance of instances) {
    const { of }: Described = instance.ability.effect;
    if (passes(game, instance.scope, id, of)) found = adding(found, instance);
  }
  return found;
}

/** A number in the rules, as cards have changed it for one object or player. */
export function ruleValue(game: Game, parameter: RuleParameter, id: Id, usual: number): number {
  if (!hasStatics(game, STATIC.rule, NOBODY)) return usual;
  let value = usual;
  let added = 0;
  for (const { effect, instance } of inForce(game, STATIC.rule)) {
    if (effect.parameter !== parameter || !passes(game, instance.scope, id, effect.of)) continue;
    noteUse(game, instance);
    value = effect.set ?? value;
    added += effect.add ?? 0;
  }
  return value + added;
}

const distantGifts = new WeakMap<Change, boolean>();

/** Whether a change gives an ability that works from a zone off the board. */
function givesDistant(game: Game, change: Change): boolean {
  if (change.kind !== 'grant' && change.kind !== 'grantIfLacking') return false;
  let known = distantGifts.get(change);
  if (known === undefined) {
    const { ability } = change;
    const meant =
      ability.kind === 'keyword' ? (game.index.keywords.get(ability.name)?.abilities ?? []) : [ability];
    distantGifts.set(change, (known = meant.some(({ zone }) => zone !== undefined)));
  }
  return known;
}

/** 385: the cards off the board that may have been given an ability that works there. The listing has only those that are printed. */
export function reachedOffBoard(game: Game): Id[] {
  let isGiven = false;
  for (const { change } of game.state.lasting) isGiven ||= givesDistant(game, change);
  for (const {
    ability: { effect },
  } of listingOf(game).reaching)
    if (effect.kind === 'modify') for (const change of effect.changes) isGiven ||= givesDistant(game, change);
  return isGiven
    ? game.state.players.flatMap(({ hand, trash, banishment }) => [...hand, ...trash, ...banishment])
    : NONE;
}

export function givenOffBoard(game: Game): Instance<'triggered'>[] {
  const ids = reachedOffBoard(game);
  if (ids.length === 0) return NONE;
  return ids.flatMap((id) => {
    const object = objectOf(game, id);
    const printed = plainTraits(game, object).instances.map(({ ability, keyword }) => keyword ?? ability);
    return abilitiesOf(game, id).instances.filter(
      (instance): instance is Instance<'triggered'> =>
        instance.ability.kind === 'triggered' &&
        instance.ability.zone === object.zone &&
        !printed.includes(instance.keyword ?? instance.ability),
    );
  });
}
