/** What a card is with nothing acting on it. It is worked out once, and then stamped on each object. */
import type { Card, Change } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { GameObject, Id } from './state.ts';
import type { Applied, Instance, Traits } from './traits.ts';
import { keep } from './cache.ts';
import { cardNamed, objectOf } from './game.ts';
import { NOBODY, PROBE } from './state.ts';
import { arithmetic, attachmentsOf, buildTraits, isInstanceOf, scopeFor, withMight } from './traits.ts';
import { newObject } from './zones.ts';

export interface Printed {
  card: Card;
  isRune: boolean;
  isToken: boolean;
  /** Whether it has abilities that work from where the table does not look: a rune's, or one in the trash (385). */
  watchesFromAfar: boolean;
  /** As held by an object whose id is `NOBODY`. */
  traits: Traits;
  /** The traits of its abilities on the chain, by the keyword that they come from. */
  abilities: Map<string | null, Traits>;
}

const NONE: never[] = [];

export function printedOf(game: Game, name: string): Printed {
  return game.index.printed.get(name) ?? read(game, name);
}

function read(game: Game, name: string): Printed {
  const card = cardNamed(game, name);
  const isRune = card.types.includes('rune');
  const traits = buildTraits(game, newObject(NOBODY, name, NOBODY, 'deck', 0), NONE, 0);
  const watchesFromAfar = traits.instances.some(({ ability }) =>
    isRune ? ability.kind !== 'activated' : ability.zone !== undefined,
  );
  const isToken = card.supertypes.includes('token');
  const printed: Printed = { card, isRune, isToken, watchesFromAfar, traits, abilities: new Map() };
  game.index.printed.set(name, printed);
  return printed;
}

const KEY_PREFIX = `${NOBODY}`.length;

function stamp(model: Traits, object: GameObject): Traits {
  const traits = withMight(model, model.might);
  traits.holder = object.id;
  traits.controller = object.controller;
  traits.played = object.played;
  if (model.grants.length === 0) return traits;
  const grantor = object.id;
  const from = { card: model.card.name, grantor };
  traits.grants = model.grants.map(({ ability, card }) => ({ ability, card, grantor }));
  traits.instances = model.instances.map(({ ability, gates, keyword, scope, adds, filing }) => {
    const own = scopeFor(object, from, grantor + scope.key.slice(KEY_PREFIX), scope.node);
    return { ability, gates, keyword, scope: own, ongoing: 0, adds, filing };
  });
  if (model.activated.length > 0) traits.activated = traits.instances.filter(isActivated);
  if (model.passives.length > 0) traits.passives = traits.instances.filter(isPassive);
  return traits;
}

const isActivated = (one: Instance): one is Instance<'activated'> => isInstanceOf(one, 'activated');
const isPassive = (one: Instance): one is Instance<'passive'> => isInstanceOf(one, 'passive');

/** The traits of an object on which nothing acts: those of its card, where they can be shared. */
export function sharedTraits(game: Game, object: GameObject): Traits {
  const { face, ability, played } = object;
  const { traits, abilities } = printedOf(game, face);
  if (ability) {
    const known = abilities.get(ability.keyword);
    if (known) return known;
    const built = buildTraits(game, { ...object, id: NOBODY }, NONE, 0);
    abilities.set(ability.keyword, built);
    return built;
  }
  const isOwn =
    object.host !== NOBODY || face !== object.card || traits.gist.grantsItself || played?.gains.length;
  return isOwn ? plainTraits(game, object) : traits;
}

/** An object's traits with no change applied and no text lent to it. */
export function plainTraits(game: Game, object: GameObject): Traits {
  const { id, face, played } = object;
  if (id === PROBE || object.host !== NOBODY || face !== object.card)
    return buildTraits(game, object, NONE, 0);
  const { plain } = game.cache;
  const known = id < plain.length ? plain[id] : undefined;
  if (known?.controller === object.controller && known.card.name === face && known.played === played)
    return known;
  const traits =
    object.ability || (played && played.gains.length > 0)
      ? buildTraits(game, object, NONE, 0)
      : stamp(printedOf(game, face).traits, object);
  keep(plain, id, traits);
  return traits;
}

const isArithmetic = ({ kind }: Change): boolean =>
  kind === 'might' || kind === 'raiseMight' || kind === 'control';

/** Traits that took building, with all that they were built from. */
export interface Built {
  from: unknown[];
  traits: Traits;
}

export function areSame(these: unknown[], those: unknown[]): boolean {
  if (these.length !== those.length) return false;
  for (let index = 0; index < these.length; index++) if (these[index] !== those[index]) return false;
  return true;
}

/** The same traits as last time, if they would be built from the same things. */
function rebuilt(game: Game, object: GameObject, changes: Applied[], bonus: number): Traits {
  const { id, face, card, controller, played, host } = object;
  if (id === PROBE || face !== card) return buildTraits(game, object, changes, bonus);
  const from: unknown[] = [face, controller, played, host, bonus];
  for (const other of attachmentsOf(game, id)) from.push(other, objectOf(game, other).face);
  for (const { change, value, word, origin } of changes) from.push(change, value, word, origin);
  const known = (game.cache.built ??= new Map<Id, Built[]>()).get(id) ?? NONE;
  for (const one of known) if (areSame(one.from, from)) return one.traits;
  const traits = buildTraits(game, object, changes, bonus);
  game.cache.built.set(id, [{ from, traits }, ...known.slice(0, 2)]);
  return traits;
}

/** Traits as `buildTraits` gives them, without the work when only Might differs from the card. */
export function quickTraits(
  game: Game,
  object: GameObject,
  changes: Applied[],
  bonus: number,
  lent: boolean,
): Traits {
  if (lent || object.host !== NOBODY) return rebuilt(game, object, changes, bonus);
  if (bonus === 0 && changes.length === 0) return plainTraits(game, object);
  for (const { change } of changes) if (!isArithmetic(change)) return rebuilt(game, object, changes, bonus);
  const plain = plainTraits(game, object);
  return withMight(plain, arithmetic(plain.might + bonus, changes));
}
