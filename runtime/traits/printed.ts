/** What a card is with nothing acting on it. It is worked out once, and then stamped on each object. */
import type { Change } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { GameObject } from '../state/state.ts';
import { keep } from '../state/cache.ts';
import { copyObject, newObject } from '../state/records.ts';
import { cardNamed, objectOf } from '../state/game.ts';
import { NONE, adding, numeral } from '../state/lists.ts';
import { NOBODY, PROBE } from '../state/state.ts';
import {
  arithmetic,
  attachmentsOf,
  buildTraits,
  instanceOf,
  isInstanceOf,
  scopeFor,
  withMight,
} from './traits.ts';
import type { Applied, Instance, Printed, Runnable, Traits } from '../state/derived.ts';

export function printedOf(game: Game, name: string): Printed {
  return game.index.printed.get(name) ?? read(game, name);
}

/** An object's printed card. */
export function printedOn(game: Game, { id, card }: GameObject): Printed {
  const { printed } = game.cache;
  const known = id >= 0 && id < printed.length ? printed[id] : undefined;
  return known !== undefined && known.name === card ? known : printedOf(game, card);
}

function read(game: Game, name: string): Printed {
  const card = cardNamed(game, name);
  const isRune = card.types.includes('rune');
  const traits = buildTraits(game, newObject(NOBODY, name, NOBODY, 'deck', 0), NONE, 0);
  const watchesFromAfar = traits.instances.some(({ ability }) =>
    isRune ? ability.kind !== 'activated' : ability.zone !== undefined,
  );
  const isToken = card.supertypes.includes('token');
  const printed: Printed = {
    name: card.name,
    card,
    isRune,
    isBattlefield: card.types.includes('battlefield'),
    isLegend: card.types.includes('legend'),
    isToken,
    watchesFromAfar,
    traits,
    abilities: [],
    basic: null,
  };
  game.index.printed.set(name, printed);
  return printed;
}

const KEY_PREFIX = `${NOBODY}`.length;

function stamp(model: Traits, object: GameObject): Traits {
  const traits = withMight(model, model.might);
  traits.holder = object.id;
  traits.controller = object.controller;
  traits.played = object.played;
  if (model.instances.length === 0) return traits;
  const from = { card: model.card.name, grantor: object.id };
  let instances: Instance[] = NONE;
  for (const { ability, gates, keyword, scope, filing } of model.instances) {
    const own = scopeFor(object, from, numeral(object.id) + scope.key.slice(KEY_PREFIX), scope.node);
    instances = adding(instances, instanceOf(ability, gates, keyword, own, filing));
  }
  traits.instances = instances;
  if (model.activated.length > 0) traits.activated = ofKind(instances, 'activated');
  if (model.passives.length > 0) traits.passives = ofKind(instances, 'passive');
  return traits;
}

function ofKind<Kind extends Runnable['kind']>(instances: Instance[], kind: Kind): Instance<Kind>[] {
  let found: Instance<Kind>[] = NONE;
  for (const instance of instances) if (isInstanceOf(instance, kind)) found = adding(found, instance);
  return found;
}

/** The traits of an object on which nothing acts: those of its card, where they can be shared. */
export function sharedTraits(game: Game, object: GameObject): Traits {
  const { face, ability, played } = object;
  const { traits, abilities } = face === object.card ? printedOn(game, object) : printedOf(game, face);
  if (ability) {
    for (const known of abilities) if (known.keyword === ability.keyword) return known.traits;
    const model = copyObject(object);
    model.id = NOBODY;
    const built = buildTraits(game, model, NONE, 0);
    abilities.push({ keyword: ability.keyword, traits: built });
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
  if (known?.controller === object.controller && known.face === face && known.played === played) return known;
  const traits =
    object.ability || (played && played.gains.length > 0)
      ? buildTraits(game, object, NONE, 0)
      : stamp(printedOn(game, object).traits, object);
  keep(plain, id, traits);
  return traits;
}

const isArithmetic = ({ kind }: Change): boolean =>
  kind === 'might' || kind === 'raiseMight' || kind === 'control';

/** More than a board is likely to need at once. */
const MOST_BUILT = 24;

export function areSame(these: unknown[], those: unknown[]): boolean {
  if (these.length !== those.length) return false;
  for (let index = 0; index < these.length; index++) if (these[index] !== those[index]) return false;
  return true;
}

function areSameChanges(these: Applied[], those: Applied[]): boolean {
  if (these.length !== those.length) return false;
  for (let index = 0; index < these.length; index++) {
    const one = these[index];
    const other = those[index];
    if (one === other) continue;
    if (!one || !other || one.change !== other.change || one.value !== other.value) return false;
    if (one.word !== other.word || one.origin !== other.origin) return false;
  }
  return true;
}

/** The same traits as last time, if they would be built from the same things. Might is left to the caller. */
function rebuilt(game: Game, object: GameObject, changes: Applied[]): Traits {
  const { id, face, card, controller, played, host } = object;
  if (id === PROBE || face !== card) return buildTraits(game, object, changes, 0);
  let lenders: Printed[] = NONE;
  const attachments = attachmentsOf(game, id);
  for (const other of attachments) lenders = adding(lenders, printedOf(game, objectOf(game, other).face));
  const { built } = game.cache;
  for (let index = built.length - 1; index >= 0; index--) {
    const known = built[index];
    if (known?.id !== id || known.host !== host) continue;
    const { traits } = known;
    if (traits.face !== face || traits.controller !== controller || traits.played !== played) continue;
    if (
      areSame(known.attachments, attachments) &&
      areSame(known.lenders, lenders) &&
      areSameChanges(known.changes, changes)
    )
      return traits;
  }
  const traits = buildTraits(game, object, changes, 0);
  if (built.length === MOST_BUILT) built.splice(0, MOST_BUILT / 2);
  built.push({ id, traits, host, attachments, lenders, changes });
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
  let ofText: Applied[] = NONE;
  for (const applied of changes) if (!isArithmetic(applied.change)) ofText = adding(ofText, applied);
  const isPlain = !lent && object.host === NOBODY && ofText.length === 0;
  const base = isPlain ? plainTraits(game, object) : rebuilt(game, object, ofText);
  if (bonus === 0 && ofText.length === changes.length) return base;
  return withMight(base, arithmetic(base.might + bonus, changes));
}
