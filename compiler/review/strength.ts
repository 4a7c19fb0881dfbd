/** Whether one card is plainly at least as good as another. In any doubt it is not. */
import type { Ability, Amount, Card, Effect, Script, Selector } from '../../runtime/abilities/index.ts';
import { behaviourOf } from './behaviour.ts';

/** Built-in keywords that never hurt the card that has them. Tank and Backline can. */
const BOONS = new Set([
  'Accelerate',
  'Action',
  'Ambush',
  'Assault',
  'Deflect',
  'Disarm',
  'Flow',
  'Ganking',
  'Hidden',
  'Hunt',
  'Quick-Draw',
  'Reaction',
  'Repeat',
  'Shield',
  'Vision',
  'Weaponmaster',
]);
const GAINS = new Set<string>(['draw', 'gainXp', 'gainPoints', 'channel', 'predict']);

const isYours = (by: Selector | undefined): boolean => by === undefined || by.kind === 'you';
const isGain = (effect: Effect): boolean =>
  effect.kind === 'perform' && GAINS.has(effect.action) && isYours(effect.by);

function isBoon(ability: Ability): boolean {
  if (ability.kind === 'keyword')
    return (
      BOONS.has(ability.name) ||
      (ability.name === 'Deathknell' && ability.effect?.script.effects.every(isGain) === true)
    );
  if (ability.kind === 'passive')
    return (
      ability.effect.kind === 'enters' &&
      ability.effect.state === 'ready' &&
      ability.effect.of.some((each) => each.kind === 'is' && each.among.kind === 'self')
    );
  return (
    ability.kind === 'triggered' && 'script' in ability.then && ability.then.script.effects.every(isGain)
  );
}

/** An ability without the numbers of which more is better. */
interface Parted {
  frame: string;
  numbers: number[];
}

function parted(ability: Ability, self: string): Parted {
  const numbers: number[] = [];
  const taken = (amount: Amount): Amount => {
    if (amount.kind !== 'fixed') return amount;
    numbers.push(Math.abs(amount.value));
    return { kind: 'fixed', value: Math.sign(amount.value) };
  };
  const blanked = ({ slots, effects }: Script): Script => {
    // More is better where its player picks what gets it, and need not pick their own to harm it.
    const isPicked = (things: Selector, isHarm: boolean): boolean =>
      things.kind === 'self'
        ? !isHarm
        : things.kind === 'bound' &&
          slots.some(
            (slot) =>
              slot.kind === 'target' &&
              slot.name === things.name &&
              slot.from.kind === 'all' &&
              !slot.from.filters.some(
                (filter) => filter.kind === 'side' && (filter.side === 'friendly') === isHarm,
              ),
          );
    const blank = (effect: Effect): Effect => {
      if (effect.kind === 'perform' && isGain(effect)) return { ...effect, amount: taken(effect.amount) };
      if (effect.kind === 'token' && isYours(effect.by)) return { ...effect, count: taken(effect.count) };
      if (effect.kind === 'deal' && isPicked(effect.to, true))
        return { ...effect, amount: taken(effect.amount) };
      if (effect.kind !== 'apply') return effect;
      const changes = effect.changes.map((change) =>
        change.kind === 'might' &&
        change.amount.kind === 'fixed' &&
        isPicked(effect.to, change.amount.value < 0)
          ? { ...change, amount: taken(change.amount) }
          : change,
      );
      return { ...effect, changes };
    };
    return { slots, effects: effects.map(blank) };
  };
  const framed = (frame: Ability): Parted => ({ frame: behaviourOf([frame], self), numbers });
  if (ability.kind === 'keyword' && BOONS.has(ability.name))
    return framed({ ...ability, value: taken(ability.value ?? { kind: 'fixed', value: 1 }) });
  if (ability.kind === 'triggered' && 'script' in ability.then)
    return framed({ ...ability, then: { ...ability.then, script: blanked(ability.then.script) } });
  if (ability.kind === 'activated' && 'slots' in ability.script)
    return framed({ ...ability, script: blanked(ability.script) });
  return framed(ability.kind === 'spell' ? { ...ability, script: blanked(ability.script) } : ability);
}

/** An ability, and it without the gain that ends it: "Deal 2 to a unit. Draw 1." does all that "Deal 2 to a unit." does. */
function formsOf(ability: Ability, self: string): Parted[] {
  const last = ability.kind === 'spell' ? ability.script.effects.at(-1) : undefined;
  if (ability.kind === 'keyword' && ability.name === 'Reaction')
    return [ability, { ...ability, name: 'Action' }].map((each) => parted(each, self));
  if (ability.kind !== 'spell' || !last || !isGain(last)) return [parted(ability, self)];
  const shorter = { ...ability, script: { ...ability.script, effects: ability.script.effects.slice(0, -1) } };
  return [parted(ability, self), ...formsOf(shorter, self)];
}

const known = new WeakMap<Ability, Parted[]>();

function outdoes(these: Card, those: Card, part: 'abilities' | 'effectAbilities'): boolean {
  const forms = (ability: Ability, { name }: Card): Parted[] => {
    const found = known.get(ability) ?? formsOf(ability, name);
    known.set(ability, found);
    return found;
  };
  const spare = [...these[part]];
  for (const wanted of those[part]) {
    const [other] = forms(wanted, those);
    const at = spare.findIndex((ability) =>
      forms(ability, these).some(
        ({ frame, numbers }) =>
          frame === other?.frame && numbers.every((each, index) => each >= (other.numbers[index] ?? 0)),
      ),
    );
    if (at < 0) return false;
    spare.splice(at, 1);
  }
  return spare.every(isBoon);
}

/** Of one type, for no more, with no less Might, and with all the other's abilities or better ones. Domains and tags are not weighed. */
export function isAtLeast(one: Card, other: Card): boolean {
  const [mine, theirs] = [one.cost, other.cost];
  const isToken = ({ supertypes }: Card): boolean => supertypes.includes('token');
  return (
    one.types.length === other.types.length &&
    one.types.every((type) => other.types.includes(type)) &&
    isToken(one) === isToken(other) &&
    (mine?.energy ?? 0) <= (theirs?.energy ?? 0) &&
    (mine?.power.length ?? 0) <= (theirs?.power.length ?? 0) &&
    mine?.variable === theirs?.variable &&
    (one.might ?? 0) >= (other.might ?? 0) &&
    (one.mightBonus ?? 0) >= (other.mightBonus ?? 0) &&
    outdoes(one, other, 'abilities') &&
    outdoes(one, other, 'effectAbilities')
  );
}
