/** Questions about the abilities that are in force. */
import type { Filter, RuleParameter, Static } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { Id } from './state.ts';
import type { Instance } from './traits.ts';
import { passes } from './filters.ts';
import { objectOf } from './game.ts';
import { speaksOfItself } from './gist.ts';
import { abilitiesOf, listingOf, traitsOf } from './layers.ts';
import { holds } from './measure.ts';
import { NOBODY } from './state.ts';

/** A passive ability that is active, with its effect narrowed to one kind. */
export interface InForce<Kind extends Static['kind']> {
  effect: Extract<Static, { kind: Kind }>;
  instance: Instance<'passive'>;
}

const NONE: never[] = [];

/** Whether an ability's gates (727) and, for a passive one, its own condition hold. */
export function isActive(game: Game, instance: Instance): boolean {
  const { ability, scope } = instance;
  for (const gate of instance.gates) if (!holds(game, scope, gate)) return false;
  return ability.kind !== 'passive' || !ability.condition || holds(game, scope, ability.condition);
}

/** Notes that a keyword which the runtime itself implements has made a difference. */
export function noteKeyword(game: Game, id: Id, name: string): void {
  if (!game.used || traitsOf(game, id).keywords[name] === undefined) return;
  for (const { ability, card } of abilitiesOf(game, id).grants) {
    if (ability.kind === 'keyword' && ability.name === name) game.used.add(`${card}#${ability.id}`);
  }
}

const vocabularies = new WeakMap<object, Set<string>>();

/** Whether some part of an ability uses a kind of node, a zone or a relation anywhere within it. */
export function mentions(part: object, word: string): boolean {
  let words = vocabularies.get(part);
  if (!words) vocabularies.set(part, (words = new Set(JSON.stringify(part).split('"'))));
  return words.has(word);
}

export function noteUse(game: Game, instance: Instance): void {
  if (!game.used) return;
  const noted = (game.cache.noted ??= new Set());
  if (noted.has(instance)) return;
  noted.add(instance);
  game.used.add(`${instance.scope.card}#${instance.scope.node}`);
  // Every instance of a summed keyword has a part in its one expansion.
  if (instance.keyword && game.cache.table.ids.includes(instance.scope.self))
    noteKeyword(game, instance.scope.self, instance.keyword);
}

function isOfKind<Kind extends Static['kind']>(
  effect: Static,
  kind: Kind,
): effect is Extract<Static, { kind: Kind }> {
  return effect.kind === kind;
}

/** The passive abilities that a card off the board has about itself (366). */
export function ownPassives(game: Game, id: Id, kind: Static['kind']): Instance<'passive'>[] {
  const { selfStatics } = traitsOf(game, id).gist;
  if (selfStatics.length === 0 || !selfStatics.includes(kind) || objectOf(game, id).zone === 'board')
    return NONE;
  const found: Instance<'passive'>[] = [];
  for (const instance of abilitiesOf(game, id).passives) {
    const { effect, zone } = instance.ability;
    if (effect.kind === kind && !zone && speaksOfItself(effect)) found.push(instance);
  }
  return found;
}

/** The statics of one kind, active or not, after those that the card `about` has about itself. */
export function staticsOf(game: Game, kind: Static['kind'], about: Id = NOBODY): Instance<'passive'>[] {
  let found = about === NOBODY ? NONE : ownPassives(game, about, kind);
  for (const instance of listingOf(game).statics) {
    if (instance.ability.effect.kind !== kind) continue;
    if (found === NONE) found = [instance];
    else found.push(instance);
  }
  return found;
}

/** The active statics of one kind, including those that the card `about` has about itself. */
export function inForce<Kind extends Static['kind']>(
  game: Game,
  kind: Kind,
  about: Id = NOBODY,
): InForce<Kind>[] {
  const instances = staticsOf(game, kind, about);
  if (instances.length === 0) return NONE;
  const found: InForce<Kind>[] = [];
  for (const instance of instances) {
    const { effect } = instance.ability;
    if (isOfKind(effect, kind) && isActive(game, instance)) found.push({ effect, instance });
  }
  return found;
}

type Described = Extract<Static, { of: Filter[] }>;

/** The active statics of one kind whose `of` describes this object. */
export function applyingTo<Kind extends Described['kind']>(game: Game, kind: Kind, id: Id): InForce<Kind>[] {
  let found: InForce<Kind>[] = NONE;
  for (const instance of staticsOf(game, kind, id)) {
    const { effect } = instance.ability;
    const isAbout = 'of' in effect && Array.isArray(effect.of) && passes(game, instance.scope, id, effect.of);
    if (isAbout && isOfKind(effect, kind) && isActive(game, instance))
      found = [...found, { effect, instance }];
  }
  return found;
}

/** A number in the rules, as cards have changed it for one object or player. */
export function ruleValue(game: Game, parameter: RuleParameter, id: Id, usual: number): number {
  let value = usual;
  let added = 0;
  for (const { effect, instance } of inForce(game, 'rule')) {
    if (effect.parameter !== parameter || !passes(game, instance.scope, id, effect.of)) continue;
    noteUse(game, instance);
    value = effect.set ?? value;
    added += effect.add ?? 0;
  }
  return value + added;
}
