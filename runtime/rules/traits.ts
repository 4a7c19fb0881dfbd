/** 477: one object's traits, from its card and a list of changes, layer by layer. */
import type { Ability, Card, CardType, Change, Condition, Cost } from '../abilities/index.ts';
import type { Filing } from './filing.ts';
import type { Game } from './game.ts';
import type { Gist } from './gist.ts';
import type { Source } from './sources.ts';
import type { GameObject, Grant, Id, Ongoing, Scope } from './state.ts';
import { filingOf } from './filing.ts';
import { cardNamed, objectOf } from './game.ts';
import { NO_TEXT, gistOf } from './gist.ts';
import { expand, stackingOf } from './keywords.ts';
import { NONE, adding, including } from './lists.ts';
import { adds } from './resources.ts';
import { NOBODY } from './state.ts';

export type Runnable = Exclude<Ability, { kind: 'keyword' | 'dependent' }>;

/** An ability in the hands of its holder (393-397). It is active while all of its gates hold (727). */
export interface Instance<Kind extends Runnable['kind'] = Runnable['kind']> {
  ability: Runnable & { kind: Kind };
  gates: Condition[];
  /** The keyword that it is the meaning of. */
  keyword: string | null;
  scope: Scope;
  /** The id of the delayed ability that it is, or 0. */
  ongoing: Ongoing['id'];
  /** Whether it is an activated ability that Adds (429.2). */
  adds: boolean;
  filing: Filing;
  /** The record of use in which it has been noted. */
  notedIn: Set<string> | null;
}

/** The traits that do not say who has them, so that equal cards can share them. */
export interface Outline {
  card: Card;
  types: CardType[];
  tags: string[];
  /** May be negative (143.2.b). */
  might: number;
  /** The active keywords, with their values. */
  keywords: Record<string, number>;
  /** Keywords in inactive text, which can still be asked about (722). */
  dormant: string[];
  repeats: Cost[];
  gist: Gist;
}

export interface Text {
  ability: Ability;
  /** The card that it comes from. */
  card: string;
  isBorrowed: boolean;
}

/** An object's abilities, in its own hands. */
export interface Held {
  /** All the active text: printed, lent and granted. */
  text: Text[];
  instances: Instance[];
  activated: Instance<'activated'>[];
  passives: Instance<'passive'>[];
  /** For a rune, what it offers a payment, once that is known never to change. */
  sources: Source[] | null;
}

export interface Traits extends Outline, Held {
  /** What they were built for. The holder of a card's shared traits is `NOBODY`. */
  holder: Id;
  face: string;
  controller: Id;
  played: GameObject['played'];
}

/** A change with its amounts worked out. */
export interface Applied {
  change: Change;
  value: number;
  word: string;
  grants: Grant[];
  /** Tells this change's abilities from equal ones. */
  origin: string;
}

const NO_GATES: Condition[] = [];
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

export function attachmentsOf(game: Game, id: Id): Id[] {
  const { board, objects } = game.state;
  let found: Id[] = NONE;
  for (const other of board) if (objects[other]?.host === id) found = including(found, other);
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

/** Stacks keywords (801.3.a.1), then expands them and lists every ability as an instance. */
function instantiate(game: Game, object: GameObject, traits: Traits, text: Keyed[], lost: string[]): void {
  const stacked: Keyed[] = [];
  const add = (
    ability: Ability,
    from: Keyed,
    gates: Condition[],
    keyword: string | null,
    depth: number,
  ): void => {
    if (ability.kind === 'dependent') {
      if (!Array.isArray(ability.abilities)) return;
      for (const inner of ability.abilities) add(inner, from, [...gates, ability.condition], null, depth);
    } else if (ability.kind === 'keyword') {
      // The depth stops keywords that are defined in terms of each other.
      if (lost.includes(ability.name) || depth > 8) return;
      const value = ability.value?.kind === 'fixed' ? ability.value.value : 1;
      const stacking = stackingOf(game.index, ability.name);
      const had = traits.keywords[ability.name];
      traits.keywords[ability.name] =
        stacking === 'redundant' ? Math.max(had ?? 0, value) : (had ?? 0) + value;
      if (ability.name === 'Repeat') traits.repeats.push(ability.cost ?? []);
      // Instances that are about different things cannot be added up.
      if (stacking === 'separate' || ability.selector) {
        for (const inner of expand(game.index, ability, value))
          add(inner, from, gates, ability.name, depth + 1);
      } else if (had === undefined) stacked.push({ grant: { ...from.grant, ability }, key: ability.name });
    } else {
      let key = `${object.id}:${from.key}:${ability.id}`;
      for (const other of traits.instances)
        if (other.scope.node === ability.id && other.scope.key === key) key += '+';
      const scope = scopeFor(object, from.grant, key, ability.id);
      const isAdd =
        ability.kind === 'activated' && !('kind' in ability.script) && adds(ability.script.effects);
      const filing = filingOf(ability, gates, false, isAdd);
      const instance: Instance = instanceOf(ability, gates, keyword, scope, filing);
      traits.instances = adding(traits.instances, instance);
      if (isInstanceOf(instance, 'activated')) traits.activated = adding(traits.activated, instance);
      else if (isInstanceOf(instance, 'passive')) traits.passives = adding(traits.passives, instance);
    }
  };
  for (const entry of text) add(entry.grant.ability, entry, NO_GATES, null, 0);
  for (const entry of stacked) {
    const use = entry.grant.ability;
    if (use.kind !== 'keyword') continue;
    for (const inner of expand(game.index, use, traits.keywords[use.name] ?? 1)) {
      add(inner, entry, NO_GATES, use.name, 1);
    }
  }
}

/** 477.3.e: increases, then those that depend on them (479), then decreases. */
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

/** `bonus` is the Might from buffs and attached cards. */
export function buildTraits(game: Game, object: GameObject, changes: Applied[], bonus: number): Traits {
  const card = cardNamed(game, object.face);
  const traits: Traits = {
    gist: NO_TEXT,
    holder: object.id,
    might: card.might ?? 0,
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
    if (change.kind === 'baseMight') traits.might = value;
    else if (change.kind === 'type' && !traits.types.includes(change.type)) {
      traits.types = [...traits.types, change.type];
    } else if ((change.kind === 'tag' || change.kind === 'namedTag') && !traits.tags.includes(word)) {
      traits.tags = [...traits.tags, word];
    } else if (change.kind === 'loseKeyword') lost.push(change.name);
    else if (change.kind !== 'grantIfLacking') for (const grant of grants) text.push({ grant, key: origin });
  }
  for (const { change, grants, origin } of changes) {
    if (change.kind !== 'grantIfLacking') continue;
    const has = text.some(
      ({ grant }) => grant.ability.kind === 'keyword' && grant.ability.name === change.ability.name,
    );
    if (!has) for (const grant of grants) text.push({ grant, key: origin });
  }
  for (const { grant } of text) {
    const isBorrowed = grant.grantor === NOBODY && object.id !== NOBODY;
    traits.text = adding(traits.text, { ability: grant.ability, card: grant.card, isBorrowed });
  }
  instantiate(game, object, traits, text, lost);
  traits.might = arithmetic(traits.might + bonus, changes);
  traits.gist = gistOf(game.index, traits);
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
