/** The steps that all instructions share. */
import type { Condition, Effect, Selector, Zone } from '../../../runtime/abilities/index.ts';
import type { Binder, Fork, Meaning, Mention } from '../../resolve/context.ts';
import type * as T from '../../../grammar/text/tree.ts';
import { emit, lateName, newId, newName, refuse } from '../../resolve/context.ts';
import { noteDone } from '../../resolve/referents.ts';
import { bound } from '../../resolve/shorthand.ts';
import { holdsKind, isSame } from '../../resolve/search.ts';

export type Named = Effect & { name?: string };

export const actedBy = (b: Binder): { by?: Selector } => (b.writing.actor ? { by: b.writing.actor } : {});

/** Emits an effect that "if you do" and "this way" can ask about. It is given a name only if they do. */
export function attempt(
  b: Binder,
  effect: Named,
  done?: { node: T.Node; verb: T.Verb; meaning: Meaning },
): () => string {
  const { late } = b.writing;
  const name = (): string => {
    effect.name ??= newName(b, 'done');
    late.add(effect.name);
    return effect.name;
  };
  emit(b, effect);
  b.lastAttempt = { did: (): Condition => ({ kind: 'did', name: name() }) };
  if (done) noteDone(b, done.node, done.verb, done.meaning, () => bound(name()));
  return name;
}

/** Where an instruction sends something, later words will find it. */
export function sendTo(b: Binder, meaning: Meaning, zone: Zone): void {
  const { selector } = meaning;
  for (const one of b.mentions)
    if (isSame(one.selector, selector)) Object.assign(one, { zones: [zone], isPutAway: true });
  b.origins = b.origins.filter(({ noted: group }) => !isSame(group, selector));
}

const isDescribed = (selector: Selector): boolean =>
  selector.kind === 'union'
    ? selector.of.some(isDescribed)
    : ['all', 'top', 'filtered', 'extreme'].includes(selector.kind);

/** Fixes which things a description fits now, so that "them" means those and no others. */
export function noted(b: Binder, node: T.Node, picked: Mention): Mention {
  if (!isDescribed(picked.selector)) return picked;
  const { effects, late } = b.writing;
  const { selector } = picked;
  const position = effects.length;
  const name = lateName(b, 'those');
  const note: Effect = { id: newId(b, node), kind: 'note', name, of: selector };
  const anchor = effects[position - 1];
  const original = { ...picked };
  picked.selector = bound(name);
  if (picked.zones[0] === 'board') b.origins.push({ noted: picked.selector, early: selector });
  picked.prepare = (): void => {
    if (!effects.includes(note)) effects.splice(anchor ? effects.indexOf(anchor) + 1 : 0, 0, note);
    late.add(name);
  };
  return original;
}

export function branch(b: Binder, node: T.Node, condition: Condition, then: Effect[], fork?: Fork): void {
  const effect = emit(b, { id: newId(b, node), kind: 'if', condition, then });
  if (!fork) return;
  b.forks.set(effect, fork);
  // What may have been sent somewhere may also be where it was.
  for (const [one, zones] of fork.zones)
    if (one.zones !== zones && zones.length > 0) one.zones = [...new Set([...one.zones, ...zones])];
}

/** "While" in an instruction is tested once, so it cannot govern anything that lasts. */
export function checkMomentary(b: Binder, node: T.Node, effects: Effect[]): void {
  if (!holdsKind(effects, 'apply', 'ongoing')) return;
  refuse(b, node, 'unsupported-wording', '"while" in an instruction could be tested once, or all the time', {
    label: 'write "if" for once, or "for as long as"',
  });
}
