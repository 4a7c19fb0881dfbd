/** Words that look back to before an instruction: "if it was exhausted", or "there" after a recall. */
import type * as T from '../../grammar/text/index.ts';
import type { Effect, Selector } from '../../runtime/abilities/index.ts';
import type { Binder, Meaning, Mention } from './binder.ts';
import { isSame, lateName, newId, unsupported } from './binder.ts';
import { bound, related } from './shorthand.ts';

/** Notes `of` before the first instruction that reaches a thing, and gives the note's name. Nothing, if none has. */
export function noteBefore(b: Binder, node: T.Node, thing: Selector, of: Selector): string | undefined {
  const written = JSON.stringify(thing);
  const reaches = (effect: Effect): boolean =>
    effect.kind !== 'choose' && effect.kind !== 'note' && JSON.stringify(effect).includes(written);
  const effects = [...b.writing.around, b.writing.effects].find((list) => list.some(reaches));
  if (!effects) return undefined;
  const index = effects.findIndex(reaches);
  if (thing.kind === 'bound' && JSON.stringify(effects[index]).includes(`"name":"${thing.name}","from"`))
    unsupported(b, node, 'looks back to before the thing was chosen: choose it in a sentence of its own');
  const name = lateName(b, 'before');
  effects.splice(index, 0, { id: newId(b, node), kind: 'note', name, of });
  return name;
}

/** Where a thing was before the instructions reached it. */
export function originOf(b: Binder, node: T.Node, thing: Selector): Selector {
  const location = related('location', thing);
  const name = noteBefore(b, node, thing, location);
  if (!name) return location;
  b.origins.push({ noted: bound(name), place: location });
  return bound(name);
}

export const wasRecalled = (b: Binder, thing: Selector): boolean =>
  b.done.some(({ verb, meaning }) => verb === 'recall' && isSame(meaning.selector, thing));

const LEAVING_VERBS = new Set<T.Verb>(['kill', 'banish', 'return', 'recycle', 'discard', 'burn', 'counter']);
const LEAVING_EVENTS = new Set([
  'kill',
  'banish',
  'returnToHand',
  'recycle',
  'leave',
  'discard',
  'burn',
  'counter',
]);

/** Whether the trigger, a cost or an instruction has sent it away. */
export function hasLeft(b: Binder, { selector }: Meaning): boolean {
  if (selector.kind === 'event' && selector.role === 'subject') {
    const patterns = b.events.find(({ name }) => name === selector.name)?.patterns ?? [];
    if (patterns.length > 0 && patterns.every(({ event }) => LEAVING_EVENTS.has(event))) return true;
  }
  return b.done.some(({ verb, meaning }) => LEAVING_VERBS.has(verb) && isSame(meaning.selector, selector));
}

/** The actions that can change whether a word is true of a thing. */
const CHANGED_BY: Record<string, T.Verb[]> = {
  ready: ['ready', 'exhaust'],
  exhausted: ['ready', 'exhaust'],
  stunned: ['stun'],
  buffed: ['buff', 'spend'],
  damaged: ['deal', 'heal'],
  empowered: ['empower', 'disempower'],
  equipped: ['attach', 'detach'],
  attached: ['attach', 'detach'],
  attacking: ['move', 'recall'],
  defending: ['move', 'recall'],
  alone: ['move', 'recall'],
  place: ['move', 'recall'],
};

/** Whether an instruction has changed what is asked about a thing, which is a reason to ask it in the past tense. */
export function wasChanged(
  b: Binder,
  { selector }: Mention,
  qualifiers: T.Qualifier[],
): 'yes' | 'perhaps' | 'no' {
  const asked = JSON.stringify(qualifiers);
  const verbs = Object.entries(CHANGED_BY).flatMap(([word, all]) => (asked.includes(`"${word}"`) ? all : []));
  if (b.done.some(({ verb, meaning }) => verbs.includes(verb) && isSame(meaning.selector, selector)))
    return 'yes';
  const isGiven = b.writing.effects.some((effect) => effect.kind === 'apply' && isSame(effect.to, selector));
  return isGiven && /"(might|mighty|keyword)"/.test(asked) ? 'perhaps' : 'no';
}
