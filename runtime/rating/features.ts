/** What a card's price is judged by: its Might, and general features of its compiled abilities. Never its name or cost. */
import { readerOf } from '../bots/expert/abilities.ts';
import {
  contextIn,
  OBJECT_YIELDS,
  scaled,
  sizeOf,
  totalOf,
  yieldsOfScript,
  type Yield,
} from '../bots/expert/goods.ts';
import { WEIGHTS } from '../bots/expert/weights.ts';
import {
  shortFor,
  someNode,
  type Ability,
  type Card,
  type Library,
  type Part,
  type Selector,
} from '../game/index.ts';
import { sumOf, within } from './regression.ts';
import type { MainKind } from './roster.ts';

/** By label. Each is scaled so that a coefficient of 1 Energy would be a usual one. */
export type Features = Map<string, number>;

const SCALES = { base: 5, might: 1, bend: 0.45, text: 0.35 };
/** A unit's price is mostly its Might, a spell's is what it says, and a gear's is what it yields. */
const BY_KIND = {
  unit: { trait: 0.12, keyword: 0.09, part: 0, shape: 0.3, good: 0.08 },
  spell: { trait: 0.15, keyword: 0.22, part: 0.1, shape: 0.7, good: 0.18 },
  gear: { trait: 0.6, keyword: 0.15, part: 0, shape: 0.7, good: 0.5 },
};
/** No good counts for more Might than this. */
const MOST_WORTH = 8;
/** The share of its worth that an ability has if it waits on a condition. */
const DEPENDENT = 0.5;
/** In the expert's evaluation, a unit that is removed counts for itself as well. */
const REMOVAL = 3;

/** With each keyword replaced by what it is short for, so that a new keyword is priced by its meaning. */
function plainOf(abilities: Ability[], library: Library, words: string[] = []): [Ability, number][] {
  return abilities.flatMap((ability): [Ability, number][] => {
    if (ability.kind === 'keyword') {
      const meaning = words.includes(ability.name) ? [] : shortFor(library, ability, sizeOf(ability.value));
      return plainOf(meaning, library, [...words, ability.name]);
    }
    if (ability.kind !== 'dependent') return [[ability, 1]];
    const inner = Array.isArray(ability.abilities) ? plainOf(ability.abilities, library, words) : [];
    return inner.map(([each, share]) => [each, share * DEPENDENT]);
  });
}

function labelOf(part: Part): string {
  if (part.kind === 'keyword') return `[${part.name}]`;
  if ('action' in part) return `${part.kind} ${part.action}`;
  if (part.kind === 'side') return part.side;
  if (part.kind === 'type') return `type ${part.type}`;
  return part.kind === 'status' ? `status ${part.status}` : part.kind;
}

/** A discount that grows is taken to apply this often, and none to save more Energy than `most`. */
const DISCOUNT = { times: 3, most: 6 };

function objectOf(part: Part): Selector | undefined {
  if (part.kind === 'act') return part.on;
  if (part.kind === 'deal' || part.kind === 'apply') return part.to;
  if (part.kind === 'each') return part.over;
  return part.kind === 'move' ? part.what : undefined;
}

const isSelf = (root: unknown): boolean => someNode(root, ({ kind }: Part) => kind === 'self');

/** It takes a whole group off the board. */
const isWipe = (part: Part): boolean =>
  part.kind === 'act' &&
  OBJECT_YIELDS[part.action]?.[0] === 'removal' &&
  someNode(part.on, (group: Part) => group.kind === 'all' && group.zones.includes('board'));

/** It stops its own card from doing something, where other prohibitions protect it. */
const isDrawback = (part: Part): boolean =>
  part.kind === 'forbid' &&
  part.on.some(({ event, source, subject }) =>
    event === 'deal' ? isSelf(source) : ['play', 'ready', 'move'].includes(event) && isSelf(subject),
  );

/** These move a price this many times as far as the other shapes. */
const TELLING = { wipe: 3, narrow: 2, drawback: 2 };

/** What the goods miss: how far an effect reaches, what limits it, and what else is paid or saved. */
function shapeOf(parts: Part[]): Record<string, number> {
  const any = (test: (part: Part) => boolean): number => Number(parts.some(test));
  const total = (of: (part: Part) => number): number => sumOf(parts.map(of));
  const targets = (test: (part: Part) => boolean): number =>
    any((part) => part.kind === 'target' && someNode(part.from, test));
  return {
    sweeps: any((part) => ['all', 'union'].includes(objectOf(part)?.kind ?? '')),
    several: any((part) => part.kind === 'target' && (!part.max || sizeOf(part.max) !== 1)),
    own: targets(
      (part) =>
        (part.kind === 'side' && part.side === 'friendly') ||
        (part.kind === 'related' && part.relation === 'controller'),
    ),
    limited: targets(({ kind }) => kind === 'stat'),
    wipe: TELLING.wipe * any(isWipe),
    narrow: TELLING.narrow * targets(({ kind }) => kind === 'domain' || kind === 'tag' || kind === 'named'),
    drawback: TELLING.drawback * any(isDrawback),
    free: any((part) => part.kind === 'play' && part.terms.ignore !== undefined),
    burdened: any((part) => part.kind === 'additionalCost' && !part.optional),
    steps: Math.log1p(
      total(({ kind }) => Number(['act', 'deal', 'apply', 'move', 'perform', 'token'].includes(kind))),
    ),
    fees: Math.log1p(
      total((part) => (part.kind === 'resources' ? part.resources.energy + part.resources.power.length : 0)),
    ),
    discount: total((part) => {
      if (part.kind !== 'costChange' || !isSelf(part.of)) return 0;
      const { direction, by, times } = part.change;
      const saved = Math.min(DISCOUNT.most, (by[0]?.energy ?? 0) * (times ? DISCOUNT.times : 1));
      return direction === 'less' ? saved / DISCOUNT.times : 0;
    }),
  };
}

/** What the abilities yield, in Might, apart for what comes once and what comes each round. */
function goodsOf(abilities: [Ability, number][], library: Library): Map<string, number> {
  const read = readerOf(library);
  const goods = new Map<string, number>();
  const add = (label: string, worth: number): void => void goods.set(label, (goods.get(label) ?? 0) + worth);
  for (const [ability, share] of abilities) {
    const { yields, when, might, arrives } = read(ability);
    const count = (time: string, some: Yield[]): void => {
      for (const [good, amount] of some)
        add(`${time} ${good}`, share * amount * WEIGHTS[good] * (good === 'removal' ? REMOVAL : 1));
    };
    count(when === 'once' || when === 'death' ? 'once' : 'lasting', yields);
    // A reading leaves out what a card does as it is played, which the bot finds by trying.
    if (arrives && ability.kind === 'triggered' && 'script' in ability.then && totalOf(yields) === 0) {
      const { script, condition, cost } = ability.then;
      count('once', scaled(yieldsOfScript(script, contextIn(library)), condition || cost ? DEPENDENT : 1));
    }
    if (might !== 0) add('own Might', share * might * WEIGHTS.assault);
  }
  return goods;
}

function partsOf(abilities: Ability[]): Part[] {
  const parts: Part[] = [];
  someNode(abilities, (part: Part) => {
    if (part.kind !== 'fixed') parts.push(part);
    return false;
  });
  return parts;
}

export function featuresOf(card: Card, kind: MainKind, library: Library): Features {
  const scales = BY_KIND[kind];
  const features: Features = new Map();
  const add = (label: string, value: number): void =>
    void features.set(label, (features.get(label) ?? 0) + value);
  const { might = 0, mightBonus = 0, supertypes, domains } = card;
  add('base', SCALES.base);
  if (kind === 'unit') {
    add('Might', SCALES.might * might);
    for (const [index, bend] of [2 - might, 3 - might, might - 6].entries())
      add(`bend ${index}`, SCALES.bend * Math.max(0, bend));
  }
  add('Might bonus', scales.trait * mightBonus);
  add('domains', scales.trait * Math.max(0, domains.length - 1));
  for (const supertype of supertypes) add(supertype, scales.trait);

  const abilities = [...card.abilities, ...card.effectAbilities];
  const [parts, plain] = [partsOf(abilities), plainOf(abilities, library)];
  for (const part of parts)
    features.set(`part ${labelOf(part)}`, part.kind === 'keyword' ? scales.keyword : scales.part);
  add('length', scales.trait * Math.log1p(parts.length));
  for (const [label, value] of Object.entries(shapeOf(partsOf(plain.map(([ability]) => ability)))))
    add(label, scales.shape * value);
  for (const [label, total] of goodsOf(plain, library)) {
    const worth = within(-MOST_WORTH, MOST_WORTH, total);
    add(label, scales.good * worth);
    add(label.startsWith('once') ? 'once' : 'lasting', SCALES.text * worth);
  }
  return features;
}
