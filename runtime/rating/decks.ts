/** Builds a fresh deck for every seat, so that what a card adds can be told from the company that it keeps. */
import {
  championTags,
  copyLimit,
  extraLegendsAllowed,
  randomBelow,
  type Library,
  type Card,
  type Deck,
  type Seeded,
} from '../game/index.ts';
import { energyOf, isMain, type Entrant, type Roster } from './roster.ts';

/** How much a card that is asked about should be played, beside the others. */
export type Demand = (entrant: Entrant) => number;

/** 103: the Chosen Champion is one of the 40. */
const [MAIN, SIGNATURES, RUNES, BATTLEFIELDS] = [40, 3, 12, 3];

/** The shape of a deck that can play a game: enough units, some of them early, and few dear cards. */
const SHAPE = { earlyUnits: 8, early: 3, others: 17, dearCards: 8, dear: 6 };

/** The field keeps these places, so that a set is not only measured against itself. */
const FIELD_PLACES = 6;
/** Of the decks that a legend in question could lead, this share has one of the field. */
const FIELD_LEGENDS = 0.25;
/** In the field, a card of the set is this much likelier than another. */
const OWN_APPEAL = 5;

type Domain = Card['domains'][number];

/** A legend, and the cards that it allows. Where no legend allows a card, there is a frame without one. */
interface Frame {
  legend: Entrant | undefined;
  domains: Domain[];
  champions: Entrant[];
  cards: Entrant[];
  battlefields: Entrant[];
}

export interface Builder {
  library: Library;
  frames: Frame[];
  /** The frames for each card in question. */
  homes: Map<Entrant, Frame[]>;
  runes: Map<Domain, string>;
  /** The cards in question that no legal deck can hold. They are played without a legend, or without its champion. */
  homeless: string[];
}

const has = ({ card }: Entrant, supertype: Card['supertypes'][number]): boolean =>
  card.supertypes.includes(supertype);

function frameOf(roster: Roster, domains: Domain[], legend?: Entrant): Frame {
  const tags = legend && championTags(legend.card, roster.library);
  const isLinked = ({ card }: Entrant): boolean => !tags || card.tags.some((tag) => tags.includes(tag));
  const within = [...roster.entrants.values()].filter(({ card }) =>
    card.domains.every((domain) => domains.includes(domain)),
  );
  const cards = within.filter((each) => isMain(each.kind) && (!has(each, 'signature') || isLinked(each)));
  return {
    legend,
    domains,
    champions: cards.filter(
      (each) => legend && each.kind === 'unit' && has(each, 'champion') && isLinked(each),
    ),
    cards,
    battlefields: within.filter(({ kind }) => kind === 'battlefield'),
  };
}

const holds = (frame: Frame, entrant: Entrant): boolean =>
  frame.legend === entrant || frame.cards.includes(entrant) || frame.battlefields.includes(entrant);

const copiesOf = ({ card }: Entrant): number => copyLimit(card).limit;

const isLegal = ({ champions, cards, battlefields, domains }: Frame): boolean =>
  domains.length > 0 &&
  champions.length > 0 &&
  battlefields.length >= BATTLEFIELDS &&
  cards.reduce((sum, each) => sum + (has(each, 'signature') ? 0 : copiesOf(each)), 0) >= MAIN;

/** Throws if the cards make no deck at all. */
export function builderOf(roster: Roster): Builder {
  const entrants = [...roster.entrants.values()];
  const runes = new Map<Domain, string>();
  for (const { name, types, supertypes, domains } of roster.library.cards)
    if (types.includes('rune') && supertypes.includes('basic') && domains[0]) runes.set(domains[0], name);
  const led = entrants.flatMap((each) =>
    each.kind === 'legend' ? frameOf(roster, each.card.domains, each) : [],
  );
  const frames = led.filter(isLegal);
  const builder: Builder = { library: roster.library, frames, homes: new Map(), runes, homeless: [] };
  const spare = new Map<string, Frame>();
  const makeshifts = (entrant: Entrant): Frame[] =>
    [...runes.keys()].map((added) => {
      const own = entrant.card.domains;
      const domains = own.length > 1 ? own : [...new Set([...own, added])];
      const legend = entrant.kind === 'legend' ? entrant : undefined;
      const key = `${domains.toSorted().join()} ${legend?.card.name}`;
      const frame = spare.get(key) ?? frameOf(roster, domains, legend);
      spare.set(key, frame);
      return frame;
    });
  for (const entrant of entrants.filter(({ isAsked }) => isAsked)) {
    const legal = frames.filter((frame) => holds(frame, entrant));
    if (legal.length === 0) builder.homeless.push(entrant.card.name);
    builder.homes.set(entrant, legal.length > 0 ? legal : makeshifts(entrant));
  }
  if (frames.length === 0) frames.push(...spare.values());
  if ([...frames, ...spare.values()].some(({ battlefields }) => battlefields.length === 0))
    throw new Error(
      'No deck can be built: neither the set nor the pool has a battlefield that bots can play.',
    );
  return builder;
}

const FINENESS = 2 ** 30;

/** In a random order, in which an item of more weight tends to come sooner (Efraimidis and Spirakis). */
function lotOf<Item>(source: Seeded, items: Item[], weightOf: (item: Item) => number = () => 1): Item[] {
  return items
    .map((item) => ({
      item,
      key: -Math.log((randomBelow(source, FINENESS) + 1) / FINENESS) / weightOf(item),
    }))
    .sort((one, other) => one.key - other.key)
    .map(({ item }) => item);
}

const appealOf = ({ isOwn }: Entrant): number => (isOwn ? OWN_APPEAL : 1);

/** Those in question first, by demand, and then the field. */
function queuesOf(source: Seeded, entrants: Entrant[], demand: Demand): [Entrant[], Entrant[]] {
  const asked = entrants.filter(({ isAsked }) => isAsked);
  const field = entrants.filter(({ isAsked }) => !isAsked);
  return [lotOf(source, asked, demand), lotOf(source, field, appealOf)];
}

const isEarly = ({ kind, card }: Entrant): boolean => kind === 'unit' && energyOf(card) <= SHAPE.early;
const isDear = ({ card }: Entrant): boolean => energyOf(card) >= SHAPE.dear;
const isOther = ({ kind }: Entrant): boolean => kind !== 'unit';
const isSignature = (entrant: Entrant): boolean => has(entrant, 'signature');

function mainOf(source: Seeded, frame: Frame, start: Entrant[], demand: Demand): Entrant[] {
  const main = [...start];
  const count = (test: (entrant: Entrant) => boolean): number => main.filter(test).length;
  const isAllowed = (entrant: Entrant): boolean =>
    count((each) => each === entrant) < copiesOf(entrant) &&
    (!isSignature(entrant) || count(isSignature) < SIGNATURES);
  const keepsShape = (entrant: Entrant): boolean =>
    (!isOther(entrant) || count(isOther) < SHAPE.others) &&
    (!isDear(entrant) || count(isDear) < SHAPE.dearCards) &&
    (isEarly(entrant) || main.length + SHAPE.earlyUnits - count(isEarly) < MAIN);
  const fill = (queue: Entrant[], size: number, fits: (entrant: Entrant) => boolean): void => {
    for (const entrant of queue)
      if (main.length < size && isAllowed(entrant) && fits(entrant)) main.push(entrant);
  };
  const thrice = frame.cards.flatMap((each) => (each.isAsked ? [each, each, each] : each));
  const [asked, field] = queuesOf(source, thrice, demand);
  fill(asked, MAIN - FIELD_PLACES, keepsShape);
  const rest = [...field, ...field, ...field, ...asked];
  fill(rest, MAIN, keepsShape);
  for (let size = 0; size < main.length && main.length < MAIN;) {
    size = main.length;
    fill(rest, MAIN, () => true);
  }
  return main;
}

/** Shared by the Power that the deck asks for, with at least a third of an even share for each domain. */
function runesFor(main: Entrant[], { domains }: Frame, runes: Builder['runes']): string[] {
  const needs = domains.map((domain) => ({
    name: runes.get(domain) ?? '',
    count: 0,
    weight: main.reduce(
      (sum, { card }) => sum + (card.domains.includes(domain) ? (card.cost?.power.length ?? 0) : 0),
      MAIN / 4,
    ),
  }));
  return Array.from({ length: RUNES }, () => {
    const [neediest] = needs.toSorted((one, other) => one.count / one.weight - other.count / other.weight);
    if (!neediest) return '';
    neediest.count++;
    return neediest.name;
  }).sort();
}

function deckOf(builder: Builder, source: Seeded, frame: Frame, demand: Demand, anchor?: Entrant): Deck {
  const [champion] = lotOf(source, frame.champions);
  const start = [champion, anchor && isMain(anchor.kind) && anchor !== champion ? anchor : undefined];
  const main = mainOf(
    source,
    frame,
    start.flatMap((each) => each ?? []),
    demand,
  );
  const [asked, field] = queuesOf(source, frame.battlefields, demand);
  const battlefields = [...asked.slice(0, BATTLEFIELDS - 1), ...field, ...asked.slice(BATTLEFIELDS - 1)];
  const names = (entrants: Entrant[]): string[] => entrants.map(({ card }) => card.name);
  const deck = {
    name: frame.legend?.card.name ?? frame.domains.join(' and '),
    legend: frame.legend?.card.name ?? '',
    champion: champion?.card.name ?? '',
    main: names(champion ? main.slice(1) : main).sort(),
    runes: runesFor(main, frame, builder.runes),
    battlefields: names(battlefields.slice(0, BATTLEFIELDS)),
  };
  const extra = extraLegendsAllowed(deck, builder.library);
  if (extra === 0) return deck;
  const legends = builder.frames.flatMap(({ legend }) => (legend && legend !== frame.legend ? legend : []));
  return { ...deck, legends: names(lotOf(source, legends).slice(0, extra)) };
}

function frameAmong(source: Seeded, frames: Frame[], demand: Demand): Frame | undefined {
  const asked = frames.filter(({ legend }) => legend?.isAsked);
  const field = frames.filter(({ legend }) => !legend?.isAsked);
  const takesField =
    asked.length === 0 || (field.length > 0 && randomBelow(source, 100) < 100 * FIELD_LEGENDS);
  return lotOf(source, takesField ? field : asked, ({ legend }) =>
    legend ? (legend.isAsked ? demand : appealOf)(legend) : 1,
  )[0];
}

/** Two decks, each built around a card in demand, and under different legends where there are two. */
export function tableOf(builder: Builder, source: Seeded, demand: Demand): Deck[] {
  const anchors = lotOf(source, [...builder.homes.keys()], demand);
  const decks: Deck[] = [];
  for (const wish of [anchors[0], anchors[1] ?? anchors[0]]) {
    const isFree = ({ legend }: Frame): boolean => !decks.some((deck) => deck.legend === legend?.card.name);
    const homes = (wish && builder.homes.get(wish)?.filter(isFree)) ?? [];
    const others = builder.frames.filter(isFree);
    const frame = frameAmong(
      source,
      [homes, others].find(({ length }) => length > 0) ?? builder.frames,
      demand,
    );
    if (frame) decks.push(deckOf(builder, source, frame, demand, homes.length > 0 ? wish : undefined));
  }
  return decks;
}
