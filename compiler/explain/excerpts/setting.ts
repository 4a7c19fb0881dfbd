/** A narrator for the middle of a game, who calls things by their names and speaks to one player. */
import type { Card, Filter, Library, Part, Selector } from '../../../runtime/abilities/index.ts';
import { copyWith, holds, isSame } from '../../resolve/search.ts';
import { ability } from '../abilities.ts';
import { CARD, PLAYER, THING, readsIn, type Narrator } from '../narrator.ts';
import { list, short } from '../words/prose.ts';

export interface Setting {
  library: Library;
  /** The card whose text is told. A definition's text has none. */
  card: Card | undefined;
  /** What the object that has the text is called. */
  self: string;
  domains: readonly string[];
  /** What the reader is called, which is said as "you". */
  reader: string;
  /** The text's own words for the reader, such as "its controller". */
  called: Selector | undefined;
  controller: string;
  /** What a name in the abilities stands for, as things and as a number. Nothing if it is not yet known. */
  thingsNamed: (name: string) => string[];
  numberNamed: (name: string) => number | undefined;
}

const CONTROLLER = { kind: 'bound', name: 'the controller' } as const;
const REST = { kind: 'bound', name: 'the rest' } as const;
const NO_CARD: Card = {
  name: '',
  types: [],
  supertypes: [],
  domains: [],
  tags: [],
  abilities: [],
  effectAbilities: [],
};

/** The instructions that fall to the controller unless they name somebody, and that read otherwise for it. */
const PERSONAL = new Set<Part['kind']>([
  'perform',
  'token',
  'add',
  'choose',
  'may',
  'pay',
  'conjure',
  'either',
]);

const isPart = (part: object): part is Part => 'kind' in part;

function keyOf(part: Part): string | undefined {
  if (part.kind === 'event') return `${part.name} ${part.role}`;
  return part.kind === 'bound' && !part.by ? part.name : undefined;
}

/** "A unit in your hand or a friendly unit", where each zone has a test of its own. */
function zoneByZone({ filters }: Selector & { kind: 'all' }): Selector | undefined {
  const either = filters.findLast((each) => each.kind === 'any');
  const shared = filters.filter((each) => each !== either);
  const of = (either?.of ?? []).flatMap(([first, ...rest]): Selector[] =>
    first?.kind === 'zone' ? [{ kind: 'all', zones: first.zones, filters: [...shared, ...rest] }] : [],
  );
  return of.length === either?.of.length ? { kind: 'union', of } : undefined;
}

const isAmongBound = (filter: Filter | undefined): boolean =>
  filter?.kind === 'is' && filter.among.kind === 'bound';

/** Whether it is what is left of some cards from a deck, once the chosen ones are taken. */
const isTheRest = ({ zones, filters: [among, ...taken] }: Selector & { kind: 'all' }): boolean =>
  isSame(zones, ['deck']) &&
  isAmongBound(among) &&
  taken.length > 0 &&
  taken.every((each) => each.kind === 'not' && isAmongBound(each.filter));

/** The same abilities as the reader hears them: with "you" for the reader, and with the numbers that are known. */
export function addressed<Root>(setting: Setting, root: Root, open: readonly string[]): Root {
  const { reader, controller, thingsNamed, numberNamed } = setting;
  const you: Selector = { kind: 'you' };
  const change = (part: object): object | undefined => {
    if (!isPart(part)) return undefined;
    // An ability that is given speaks for its bearer.
    if (part.kind === 'grant') return part;
    if (part.kind === 'number') {
      const value = open.includes(part.name) ? undefined : numberNamed(part.name);
      return value === undefined ? undefined : { kind: 'fixed', value };
    }
    if (part.kind === 'all' && isTheRest(part)) return REST;
    const split = part.kind === 'all' ? zoneByZone(part) : undefined;
    if (split) return copyWith(split, change);
    const key = keyOf(part);
    if (key !== undefined && !open.includes(key) && thingsNamed(key).join() === reader) return you;
    if (part.kind === 'related' && isSame(part, setting.called)) return you;
    if (reader === controller) return undefined;
    if (part.kind === 'you') return CONTROLLER;
    return PERSONAL.has(part.kind) && !('by' in part) ? copyWith({ ...part, by: you }, change) : undefined;
  };
  return copyWith(root, change);
}

/** `open` are the names that are still to be bound, whatever they stood for in an earlier round. */
export function narratorIn(setting: Setting, told: unknown, open: readonly string[]): Narrator {
  const { library, card = NO_CARD, self, domains } = setting;
  const n: Narrator = {
    library,
    card,
    self,
    domains,
    names: new Map([['affected', { words: 'itself', whose: 'its own', plural: false, noun: THING }]]),
    reads: readsIn(told, readsIn(card)),
    counts: new Map(),
    repeated: new Set(),
    section: 0,
    taken: [],
    keywords: [],
    next: [],
    remarks: new Set(),
  };
  // Telling the whole card gives words to the names that the game has not bound.
  for (const each of [...card.abilities, ...card.effectAbilities]) ability(n, each);
  holds(told, (part) => {
    const key = keyOf(part);
    const names = key === undefined || open.includes(key) ? [] : setting.thingsNamed(key);
    if (key !== undefined && names.length > 0)
      n.names.set(key, { noun: THING, ...n.names.get(key), ...short(list(names, 'and'), names.length > 1) });
    return false;
  });
  n.names.set(REST.name, { words: 'the rest', plural: true, noun: CARD });
  n.names.set(CONTROLLER.name, { ...short(setting.controller), noun: PLAYER });
  return n;
}
