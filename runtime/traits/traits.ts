/** 479: one object's traits, from its card and a list of changes, layer by layer. */
import type { Condition } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { GameObject, Grant, Id, Scope } from '../state/state.ts';
import { cardNamed, must, objectOf } from '../state/game.ts';
import { NO_TEXT, gistOf } from './gist.ts';
import { layoutOf } from './layouts.ts';
import { NONE, adding, including } from '../state/lists.ts';
import { NOBODY } from '../state/state.ts';
import type { Applied, Filing, Instance, Layout, Runnable, Traits } from '../state/derived.ts';

const NO_EVENTS = {};

export function instanceOf<Kind extends Runnable['kind']>(
  ability: Runnable & { kind: Kind },
  gates: Condition[],
  keyword: string | null,
  scope: Scope,
  filing: Filing,
): Instance<Kind> {
  return { filing, scope, ability, gates, adds: filing.adds, keyword, ongoing: 0, notedIn: null };
}

export function isInstanceOf<Kind extends Runnable['kind']>(
  instance: Instance,
  kind: Kind,
): instance is Instance<Kind> {
  return instance.ability.kind === kind;
}

const allAttached = (game: Game): Id[] => game.state.board.filter((id) => objectOf(game, id).host !== NOBODY);

export function attachmentsOf(game: Game, id: Id): Id[] {
  let found: Id[] = NONE;
  for (const other of (game.cache.worn ??= allAttached(game)))
    if (objectOf(game, other).host === id) found = including(found, other);
  return found;
}

export function scopeFor(
  object: GameObject,
  grant: Pick<Grant, 'card' | 'grantor'>,
  key: string,
  node: number,
): Scope {
  return {
    controller: object.controller,
    self: object.id,
    grantor: grant.grantor,
    item: NOBODY,
    root: 0,
    key,
    card: grant.card,
    node,
    bindings: object.played?.bindings ?? NO_EVENTS,
    events: NO_EVENTS,
    hiddenAt: NOBODY,
    replaced: NONE,
  };
}

interface Keyed {
  grant: Grant;
  key: string;
}

/** Puts the abilities of a layout in their holder's hands. */
function instantiate(object: GameObject, traits: Traits, text: Keyed[], { entries }: Layout): void {
  for (const { ability, gates, keyword, filing, line, stack } of entries) {
    const from = must(text[line], 'such text');
    let key = `${object.id}:${stack ?? from.key}:${ability.id}`;
    for (const other of traits.instances)
      if (other.scope.node === ability.id && other.scope.key === key) key += '+';
    const instance: Instance = instanceOf(
      ability,
      gates,
      keyword,
      scopeFor(object, from.grant, key, ability.id),
      filing,
    );
    traits.instances = adding(traits.instances, instance);
    if (isInstanceOf(instance, 'activated')) traits.activated = adding(traits.activated, instance);
    else if (isInstanceOf(instance, 'passive')) traits.passives = adding(traits.passives, instance);
  }
}

/** 479.4.e: increases, then those that depend on them (481), then decreases. */
export function arithmetic(start: number, changes: Applied[]): number {
  let might = start;
  for (const { change, value } of changes) {
    if (change.kind === 'might' && value > 0 && change.maximum === undefined) might += value;
  }
  for (const { change, value } of changes) {
    if (change.kind === 'raiseMight') might = Math.max(might, value);
    if (change.kind === 'might' && value > 0 && change.maximum !== undefined) {
      might = Math.max(might, Math.min(might + value, change.maximum));
    }
  }
  for (const { change, value } of changes) {
    if (change.kind === 'might' && value < 0 && change.minimum === undefined) might += value;
  }
  for (const { change, value } of changes) {
    if (change.kind === 'might' && value < 0 && change.minimum !== undefined) {
      might = Math.min(might, Math.max(might + value, change.minimum));
    }
  }
  return might;
}

const hasKeyword = (text: Keyed[], name: string): boolean =>
  text.some(({ grant }) => grant.ability.kind === 'keyword' && grant.ability.name === name);

/** `bonus` is the Might from buffs and attached cards. */
export function buildTraits(game: Game, object: GameObject, changes: Applied[], bonus: number): Traits {
  const card = cardNamed(game, object.face);
  const traits: Traits = {
    gist: NO_TEXT,
    holder: object.id,
    might: card.might ?? 0,
    baseMight: card.might ?? 0,
    controller: object.controller,
    played: object.played,
    face: object.face,
    instances: NONE,
    activated: NONE,
    card,
    types: object.ability ? [] : card.types,
    tags: object.ability ? [] : card.tags,
    keywords: {},
    dormant: [],
    repeats: [],
    text: NONE,
    passives: NONE,
    sources: null,
  };
  if (object.ability) {
    if (object.ability.keyword) traits.keywords[object.ability.keyword] = 1;
    for (const { change } of changes) {
      if (change.kind === 'grant' && change.ability.kind === 'keyword' && change.ability.name === 'Repeat') {
        traits.repeats.push(change.ability.cost ?? []);
      }
    }
    return traits;
  }
  const text: Keyed[] = [];
  const lost: string[] = [];
  const copy = object.face === object.card ? '' : `copy${lastCopy(game, object.id)}`;
  for (const ability of card.abilities) {
    if (object.host === NOBODY)
      text.push({ grant: { ability, card: card.name, grantor: object.id }, key: copy });
    else if (ability.kind === 'keyword') traits.dormant.push(ability.name);
  }
  for (const grant of object.played?.gains ?? NONE) text.push({ grant, key: 'paid' });
  if (object.zone === 'board') {
    for (const id of attachmentsOf(game, object.id)) {
      const lender = cardNamed(game, objectOf(game, id).face);
      for (const ability of lender.effectAbilities) {
        text.push({ grant: { ability, card: lender.name, grantor: id }, key: `lent${id}` });
      }
    }
  }
  for (const { change, value, word, grants, origin } of changes) {
    if (change.kind === 'baseMight') traits.baseMight = value;
    else if (change.kind === 'type' && !traits.types.includes(change.type)) {
      traits.types = [...traits.types, change.type];
    } else if ((change.kind === 'tag' || change.kind === 'namedTag') && !traits.tags.includes(word)) {
      traits.tags = [...traits.tags, word];
    } else if (change.kind === 'loseKeyword') lost.push(change.name);
    else if (change.kind === 'loseAbilities') text.length = 0;
    else if (change.kind !== 'grantIfLacking') for (const grant of grants) text.push({ grant, key: origin });
  }
  for (const { change, grants, origin } of changes) {
    if (change.kind !== 'grantIfLacking') continue;
    if (!hasKeyword(text, change.ability.name)) for (const grant of grants) text.push({ grant, key: origin });
  }
  for (const { grant } of text) {
    const isBorrowed = grant.grantor === NOBODY && object.id !== NOBODY;
    traits.text = adding(traits.text, { ability: grant.ability, card: grant.card, isBorrowed });
  }
  const layout = layoutOf(game.index, card, traits.text, lost);
  traits.keywords = layout.keywords;
  traits.repeats = layout.repeats;
  instantiate(object, traits, text, layout);
  traits.might = arithmetic(traits.baseMight + bonus, changes);
  traits.gist =
    traits.types === card.types ? (layout.gist ??= gistOf(game.index, traits)) : gistOf(game.index, traits);
  return traits;
}

/** Each time an object becomes a copy, its abilities are new instances. */
function lastCopy(game: Game, id: Id): number {
  return (
    game.state.lasting.findLast((lasting) => lasting.target === id && lasting.change.kind === 'copy')?.id ?? 0
  );
}

/** Written out, like the copies in `copies.ts`, so that all traits have one shape. */
export function withMight(from: Traits, might: number): Traits {
  return {
    gist: from.gist,
    holder: from.holder,
    might,
    baseMight: from.baseMight,
    controller: from.controller,
    played: from.played,
    face: from.face,
    instances: from.instances,
    activated: from.activated,
    card: from.card,
    types: from.types,
    tags: from.tags,
    keywords: from.keywords,
    dormant: from.dormant,
    repeats: from.repeats,
    text: from.text,
    passives: from.passives,
    sources: from.sources,
  };
}
