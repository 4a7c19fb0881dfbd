/** The steps that all instructions share. */
import type {
  Ability,
  Condition,
  Duration,
  Effect,
  Selector,
  Zone,
} from '../../../runtime/abilities/index.ts';
import type { Binder, Fork, Meaning, Mention, Writing } from '../../resolve/context.ts';
import type * as T from '../../../grammar/text/tree.ts';
import { emit, lateName, newId, newName, refuse } from '../../resolve/context.ts';
import { mention, noteDone } from '../../resolve/referents.ts';
import { both, bound, is, isPreparation, matches, SELF } from '../../resolve/shorthand.ts';
import { holdsKind, isSame } from '../../resolve/search.ts';
import { isDefinite } from '../../resolve/nouns.ts';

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
  b.lastAttempt = { did: (): Condition => ({ kind: 'did', name: name() }), isYours: !b.writing.actor };
  if (done) noteDone(b, done.node, done.verb, done.meaning, () => bound(name()));
  return name;
}

/** Where an instruction sends something, later words will find it. */
export function sendTo(b: Binder, meaning: Meaning, zone: Zone): void {
  const { selector } = meaning;
  const parts = selector.kind === 'union' ? [selector, ...selector.of] : [selector];
  for (const one of b.mentions)
    if (parts.some((part) => isSame(one.selector, part)))
      Object.assign(one, { zones: [zone], isPutAway: true });
  b.origins = b.origins.filter(({ noted: group }) => !isSame(group, selector));
}

const isDescribed = (selector: Selector): boolean =>
  selector.kind === 'union'
    ? selector.of.some(isDescribed)
    : selector.kind === 'players'
      ? holdsKind(selector, 'where')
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
  for (const one of b.mentions)
    if (!fork.zones.has(one) && one.isPutAway)
      one.zones = [...new Set([...one.zones, ...(one.namedIn ?? [])])];
  // What may have been sent somewhere may also be where it was.
  for (const [one, zones] of fork.zones)
    if (one.zones !== zones && zones.length > 0) one.zones = [...new Set([...one.zones, ...zones])];
}

/** After "while", what lasts holds whenever the condition does. Anything else is done now, if it holds. */
export function governed(
  b: Binder,
  node: T.Node & { lasting?: boolean },
  condition: Condition,
  effects: Effect[],
  fork?: Fork,
): void {
  if (!node.lasting || !holdsKind(effects, 'apply', 'ongoing', 'may'))
    return branch(b, node, condition, effects, fork);
  const open = openEnded(b, holdsKind(condition, 'self'));
  for (const effect of effects) {
    const isPlain =
      effect.kind === 'apply' &&
      !effect.name &&
      !holdsKind(effect.changes, 'counters', 'control', 'face', 'copy', 'raiseMight') &&
      effect.changes.every((change) => !('amount' in change) || change.amount.kind === 'fixed');
    const ability: Ability | undefined = isPlain
      ? {
          id: effect.id,
          kind: 'passive',
          effect: { kind: 'modify', of: heldStill(b, node, effect.to), changes: effect.changes },
        }
      : effect.kind === 'ongoing'
        ? effect.ability
        : undefined;
    if (isPreparation(effect)) emit(b, effect);
    else if (
      !('duration' in effect) ||
      !effect.duration ||
      (ability?.kind !== 'passive' && ability?.kind !== 'replacement')
    )
      refuse(
        b,
        node,
        'unsupported-wording',
        '"while" in an instruction could be tested once, or all the time',
        { label: 'write "if" for once, or "for as long as"' },
      );
    else
      emit(b, {
        ...(effect.kind === 'ongoing' && effect),
        id: effect.id,
        kind: 'ongoing',
        ability: { ...ability, condition: both(ability.condition, condition) ?? condition },
        duration: effect.duration.kind === 'indefinite' ? open : effect.duration,
      });
  }
  return undefined;
}

function heldStill(b: Binder, node: T.Node, things: Selector): Selector {
  if (!isDescribed(things)) return things;
  const name = lateName(b, 'those');
  emit(b, { id: newId(b, node), kind: 'note', name, of: things });
  return bound(name);
}

/** Words after "while" need no duration of their own. */
export const whileOpen = (b: Binder, test: { lasting?: boolean } | undefined): Partial<Writing> =>
  test?.lasting && !b.writing.during ? { during: { kind: 'game' } } : {};

/** Reads the amount that follows a recipient. After "each unit", "its" is each one in turn. */
export function after<Result>(
  b: Binder,
  phrase: T.Phrase | undefined,
  picked: Meaning,
  bindIt: () => Result,
): Result {
  if (picked.plural) b.clause++;
  const each =
    picked.plural &&
    mention(
      b,
      phrase ?? {},
      { ...picked, selector: AFFECTED, plural: false },
      { each: true, unchosen: picked.selector },
    );
  if (phrase && (!isDefinite(phrase) || phrase.kind === 'described'))
    b.recipient = each ? AFFECTED : picked.selector;
  const result = bindIt();
  b.recipient = null;
  b.mentions = b.mentions.filter((one) => one !== each);
  return result;
}

export const AFFECTED = bound('affected');

/** Keeps another player's choice for an "if they do" that comes after instructions to you. */
export function noteTheirs(b: Binder): void {
  b.lastTheirs = b.lastAttempt && { attempt: b.lastAttempt, script: b.writing.late };
}

/** What has left the board is looked back on, so a condition about the card itself would hold for ever. */
export function openEnded(b: Binder, isAboutSelf: boolean): Duration {
  const onBoard = matches({ kind: 'all', zones: ['board'], filters: [is(SELF)] }, []);
  return isAboutSelf && !b.speaker.includes('spell')
    ? { kind: 'while', condition: onBoard }
    : { kind: 'indefinite' };
}
