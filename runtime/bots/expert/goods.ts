/** What instructions yield to their controller, read from their compiled form. A loss is a negative yield. */
import {
  cardIn,
  type Ability,
  type Amount,
  type Change,
  type Effect,
  type Filter,
  type Library,
  type Script,
  type Selector,
  type Static,
} from '../../game/index.ts';
import type { Good } from './terms.ts';

export type Yield = [good: Good, amount: number];

export interface Context {
  library: Library;
  /** What each bound name was chosen from. */
  names: Map<string, Selector>;
  /** The defined words being read, since one may use itself. */
  words: string[];
}

type ObjectAction = Extract<Effect, { kind: 'act' }>['action'];
type PlayerAction = Extract<Effect, { kind: 'perform' }>['action'];

/** To the side of the object that it is done to. */
export const OBJECT_YIELDS: Partial<Record<ObjectAction, Yield>> = {
  kill: ['removal', -1],
  banish: ['removal', -1],
  recycle: ['removal', -1],
  putInTrash: ['removal', -1],
  putOnBottom: ['removal', -1],
  putOnTop: ['removal', -0.7],
  returnToHand: ['removal', -0.6],
  counter: ['removal', -0.8],
  discard: ['cards', -1],
  draw: ['cards', 1],
  ready: ['tempo', 1],
  exhaust: ['tempo', -0.6],
  stun: ['tempo', -1],
  recall: ['tempo', -0.5],
  buff: ['growth', 1],
  spendBuff: ['growth', -1],
  removeBuffs: ['growth', -1],
  empower: ['growth', 1],
  disempower: ['growth', -1],
  heal: ['shelter', 0.5],
};

/** To the player who does it. */
const PLAYER_YIELDS: Partial<Record<PlayerAction, Yield>> = {
  draw: ['cards', 1],
  predict: ['cards', 0.15],
  channel: ['runes', 1],
  gainPoints: ['points', 1],
  losePoints: ['points', -1],
  gainXp: ['experience', 1],
  spendXp: ['experience', -1],
  loseXp: ['experience', -1],
  extraTurn: ['points', 2],
  skipTurn: ['points', -2],
  win: ['points', 1],
  lose: ['points', -3],
};

/** What an amount that depends on the game is taken to be. */
const USUAL_AMOUNT = 2;

export function sizeOf(amount: Amount | undefined): number {
  if (!amount) return 1;
  if (amount.kind === 'fixed') return amount.value;
  if (amount.kind === 'product') return amount.of.reduce((total, part) => total * sizeOf(part), 1);
  if (amount.kind === 'sum') return amount.of.reduce((total, part) => total + sizeOf(part), 0);
  return USUAL_AMOUNT;
}

export const scaled = (yields: Yield[], factor: number): Yield[] =>
  yields.map(([good, amount]) => [good, amount * factor]);

export const totalOf = (yields: Yield[]): number => yields.reduce((total, [, amount]) => total + amount, 0);

/** 1 for the controller's things, -1 for an opponent's, and 0 where it may be either. */
export function sideAmong(filters: Filter[] | undefined, context: Context): number {
  for (const filter of filters ?? []) {
    if (filter.kind === 'side') return filter.side === 'friendly' ? 1 : -1;
    const isPossessive = filter.kind === 'related' && filter.relation !== 'location';
    const side = filter.kind === 'is' || isPossessive ? sideOf(filter.among, context) : 0;
    if (side !== 0) return side;
  }
  return 0;
}

function sideOf(selector: Selector | undefined, context: Context): number {
  switch (selector?.kind) {
    case undefined:
    case 'self':
    case 'grantor':
    case 'you':
      return 1;
    case 'bound': {
      const names = new Map(context.names);
      const from = names.get(selector.name);
      names.delete(selector.name);
      return from ? sideOf(from, { ...context, names }) : 0;
    }
    case 'all':
    case 'players':
      return sideAmong(selector.filters, context);
    case 'filtered':
      return sideAmong(selector.filters, context) || sideOf(selector.of, context);
    case 'related':
    case 'extreme':
    case 'top':
      return sideOf(selector.of, context);
    default:
      return 0;
  }
}

function isOnBoard(selector: Selector, context: Context): boolean {
  const from = selector.kind === 'bound' ? context.names.get(selector.name) : selector;
  if (from?.kind === 'all') return from.zones.includes('board') || from.zones.includes('chain');
  return from !== undefined && from.kind !== 'top' && from.kind !== 'filtered';
}

/** Yields to some things' own side, as they count for the controller, who aims well where there is a choice. */
function toward(selector: Selector | undefined, yields: Yield[], context: Context): Yield[] {
  const side = sideOf(selector, context);
  if (selector?.kind === 'all')
    return scaled(yields, side === 0 ? 0.5 * Math.sign(totalOf(yields)) : 2 * side);
  return scaled(yields, side || Math.sign(totalOf(yields)));
}

/** What an ability that is given to something adds to it, in Might. */
function giftOf(ability: Ability, context: Context): number {
  if (ability.kind !== 'keyword') return isBurden(ability, context) ? -1.5 : 1;
  const meaning = definitionOf(ability.name, context);
  if (meaning.abilities.some((each) => isBurden(each, meaning.context))) return -2;
  return ability.value ? 0.6 * sizeOf(ability.value) : 0.8;
}

function isBurden(ability: Ability, context: Context): boolean {
  if (ability.kind === 'passive') return totalOf(yieldsOfStatic(ability.effect, context)) < 0;
  return ability.kind === 'triggered' && 'script' in ability.then
    ? totalOf(yieldsOfScript(ability.then.script, context)) < 0
    : false;
}

function definitionOf(word: string, context: Context): { abilities: Ability[]; context: Context } {
  const found = context.words.includes(word)
    ? undefined
    : context.library.keywords.find(({ name }) => name === word);
  return { abilities: found?.abilities ?? [], context: { ...context, words: [...context.words, word] } };
}

/** What a change adds to its object, in Might. */
export function worthOfChange(change: Change, context: Context): number {
  switch (change.kind) {
    case 'might':
      return sizeOf(change.amount);
    case 'grant':
    case 'grantIfLacking':
      return giftOf(change.ability, context);
    case 'counters': {
      const meaning = definitionOf(change.word, context);
      const isBad = meaning.abilities.some((ability) => isBurden(ability, meaning.context));
      return (isBad ? -1 : 1) * sizeOf(change.amount);
    }
    case 'loseKeyword':
    case 'loseAbilities':
      return -1;
    case 'control':
      return -6;
    default:
      return 1;
  }
}

const worthOfChanges = (changes: Change[], context: Context): number =>
  changes.reduce((total, change) => total + worthOfChange(change, context), 0);

/** For each round that it is in force. */
export function yieldsOfStatic(effect: Static, context: Context): Yield[] {
  switch (effect.kind) {
    case 'modify':
      return toward(effect.of, [['aura', 0.5 * worthOfChanges(effect.changes, context)]], context);
    case 'forbid':
    case 'tax': {
      const [pattern] = effect.on;
      const event = pattern?.event;
      if (event === 'deal' || event === 'kill' || event === 'choose')
        return [['shelter', 0.5 * (sideAmong(pattern?.subject, context) || 1)]];
      const side = sideAmong(pattern?.by, context) || sideAmong(pattern?.subject, context);
      return [['hindrance', side === 0 ? 0.3 : -side]];
    }
    case 'costChange': {
      const { direction, by } = effect.change;
      const size = (by[0]?.energy ?? 0) + (by[0]?.power.length ?? 0);
      const sign = direction === 'less' ? 1 : -1;
      return [['energy', 0.6 * size * (sign * sideAmong(effect.of, context) || 1)]];
    }
    case 'ignoreCost':
      return [['energy', 2]];
    case 'playFrom':
      return [['cards', 0.5]];
    case 'enters':
      // oxlint-disable-next-line no-restricted-properties -- It is how a permanent enters, and no game's state.
      return [['tempo', (effect.state === 'ready' ? 1 : -1) * sideAmong(effect.of, context) || 0.5]];
    case 'bonusDamage':
      return [['damage', 0.6 * sizeOf(effect.amount)]];
    default:
      return [['other', 1]];
  }
}

function yieldsOfAct({ action, on }: Extract<Effect, { kind: 'act' }>, context: Context): Yield[] {
  const usual = OBJECT_YIELDS[action];
  if (!usual) return [];
  if (usual[0] !== 'removal' || isOnBoard(on, context)) return toward(on, [usual], context);
  return action === 'returnToHand' ? [['cards', 1]] : [];
}

const best = (options: Yield[][]): Yield[] =>
  options.reduce((one, other) => (totalOf(other) > totalOf(one) ? other : one), options[0] ?? []);

export function yieldsOfEffect(effect: Effect, context: Context): Yield[] {
  const within = (effects: Effect[] = []): Yield[] => yieldsOfEffects(effects, context);
  switch (effect.kind) {
    case 'act':
      return yieldsOfAct(effect, context);
    case 'perform': {
      const usual = PLAYER_YIELDS[effect.action];
      return usual ? toward(effect.by, scaled([usual], sizeOf(effect.amount)), context) : [];
    }
    case 'deal':
      return toward(effect.to, [['damage', -Math.min(8, sizeOf(effect.amount))]], context);
    case 'fight':
      return [['damage', 3]];
    case 'move':
    case 'hide':
    case 'swapPlaces':
      return [['tempo', 0.8]];
    case 'play':
      return [['bodies', effect.terms.ignore ? 6 : 2]];
    case 'token': {
      const might = cardIn(context.library, effect.token)?.might;
      const each: Yield = might === undefined ? ['energy', 1] : ['bodies', 1.5 + might];
      return toward(effect.by, scaled([each], sizeOf(effect.count)), context);
    }
    case 'add': {
      // Power that is added spares a rune from being recycled.
      const { energy, power } = effect.resources;
      return scaled(
        [
          ['energy', energy],
          ['runes', power.length],
        ],
        sizeOf(effect.times),
      );
    }
    case 'apply': {
      const isLasting = effect.duration.kind === 'indefinite' || effect.duration.kind === 'perpetual';
      return toward(
        effect.to,
        [[isLasting ? 'growth' : 'boost', worthOfChanges(effect.changes, context)]],
        context,
      );
    }
    case 'conjure':
    case 'copy':
      return [['cards', 1]];
    case 'verb': {
      const meaning = definitionOf(effect.word, context);
      return meaning.abilities.flatMap((ability) =>
        ability.kind === 'spell' ? yieldsOfScript(ability.script, meaning.context) : [],
      );
    }
    case 'choose':
      context.names.set(effect.choice.name, effect.choice.from);
      return [];
    case 'note':
      context.names.set(effect.name, effect.of);
      return [];
    case 'if':
      return scaled([...within(effect.then), ...within(effect.otherwise)], 0.5);
    case 'may':
      return best([[], within(effect.effects)]);
    case 'either':
    case 'modes':
      return best(effect.options.map(within));
    case 'each':
      context.names.set(effect.name, effect.over);
      return within(effect.effects);
    case 'times':
      return scaled(within(effect.effects), sizeOf(effect.times));
    case 'reflexive':
      return yieldsOfScript(effect.then.script, context);
    case 'ongoing':
      return [[effect.ability.kind === 'replacement' ? 'shelter' : 'other', 1]];
    case 'byHand':
    case 'pay':
    case 'attach':
    case 'remember':
    case 'name':
    case 'roll':
    case 'revealUntil':
    case 'effectParameter':
      return [];
    default:
      return [['other', 1]];
  }
}

export const yieldsOfEffects = (effects: Effect[], context: Context): Yield[] =>
  effects.flatMap((effect) => yieldsOfEffect(effect, context));

function nameSlots(slots: Script['slots'], context: Context): void {
  for (const slot of slots) {
    if (slot.kind === 'mode') nameSlots(slot.options.flat(), context);
    else context.names.set(slot.name, slot.from);
  }
}

export function yieldsOfScript({ slots, effects }: Script, context: Context): Yield[] {
  nameSlots(slots, context);
  return yieldsOfEffects(effects, context);
}

export const contextIn = (library: Library): Context => ({ library, names: new Map(), words: [] });
