/** "Otherwise" and "or": each branch is read as if the others had not happened, and later words are about any. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Condition, Effect } from '../../../runtime/abilities/index.ts';
import type { Attempt, Binder, Fork, Mention } from '../../resolve/context.ts';
import { isLate, lateName, newId, refuse, spanOf, within } from '../../resolve/context.ts';
import { mention } from '../../resolve/referents.ts';
import { join } from '../things/selectors.ts';
import { shareOutcomes } from './replaced.ts';
import { bindSteps } from './steps.ts';
import { distinct, holdsKind, isSame, reads, readsName, says } from '../../resolve/search.ts';
import { both, bound, negate } from '../../resolve/shorthand.ts';
import { opensWithContrary } from '../../resolve/contraries.ts';

/** Call it before the first branch is bound. `since` is how many references there were before the condition. */
export function forkOf(b: Binder, since = b.references.length): Fork {
  const spans = new Set(b.references.slice(since).flatMap(({ referents }) => referents));
  return {
    zones: new Map(b.mentions.map((one) => [one, one.zones])),
    asked: b.mentions.filter(({ span }) => spans.has(span)),
  };
}

/** Binds the options of a choice. Afterwards "if you do" and "it" are about whichever was taken. */
export function bindOptions<Option>(
  b: Binder,
  options: Option[],
  bindIt: (option: Option) => Effect[],
): Effect[][] {
  const attempts: Attempt[] = [];
  const things: Mention[] = [];
  const all = options.map((option) => {
    const { lastAttempt } = b;
    const known = new Set(b.mentions);
    // What one option sends away is still there for the next.
    if (options.length > 1) for (const one of things) one.zones = [];
    const effects = bindIt(option);
    if (b.lastAttempt && b.lastAttempt !== lastAttempt) attempts.push(b.lastAttempt);
    things.push(
      ...b.mentions.filter(
        (one) => !known.has(one) && !one.speaker && !one.plural && one.selector.kind === 'bound',
      ),
    );
    return effects;
  });
  if (attempts.length > 1)
    b.lastAttempt = { did: (): Condition => ({ kind: 'or', of: attempts.map(({ did }) => did()) }) };
  const last = things.at(-1);
  if (last && things.length === options.length && distinct(things, ({ selector }) => selector).length > 1) {
    b.clause++;
    mention(b, last, { ...join(things), plural: false });
  }
  return all;
}

/** The "if" that has no "otherwise" yet. After "otherwise, if ...", it is that one. */
function openBranch(b: Binder, effects: Effect[]): (Effect & { kind: 'if' }) | undefined {
  const last = effects.at(-1);
  if (last?.kind !== 'if') return undefined;
  return last.otherwise ? (b.upgrades.has(last) ? undefined : openBranch(b, last.otherwise)) : last;
}

export function bindOtherwise(b: Binder, clause: T.Node & { steps: T.Step[] }): void {
  const last = openBranch(b, b.writing.effects);
  if (!last) {
    const { start } = spanOf(b, clause);
    refuse(
      b,
      { span: { start, end: start + 'otherwise'.length } },
      'nothing-to-refer-to',
      '"otherwise" has no "if" just before it',
    );
  }
  const fork = b.forks.get(last);
  const amount = b.lastAmount;
  const all = b.mentions;
  const isNew = (one: Mention): boolean => fork !== undefined && !fork.zones.has(one);
  const earlier = all.filter((one) => !isNew(one));
  // What the first branch made or found does not exist in this one. Its targets do.
  const isUnmade = (one: Mention): boolean =>
    isNew(one) &&
    !earlier.some(({ selector }) => isSame(selector, one.selector)) &&
    (one.selector.kind === 'you' ? one.prepare !== undefined : isLate(b, one.selector));
  b.mentions = all.filter((one) => !isUnmade(one) && !(one.isRemote && !one.plural));
  for (const one of b.mentions) one.zones = fork ? (fork.zones.get(one) ?? one.namedIn ?? []) : [];
  const otherwise = { first: last.then, asked: fork?.asked ?? [], added: b.mentions.filter(isNew) };
  last.otherwise = within(b, { otherwise }, () => bindSteps(b, clause.steps));
  const target = b.writing.slots?.find(
    ({ kind, name }) => kind === 'target' && readsName(last.condition, name),
  );
  if (target) last.about = { kind: 'bound', name: target.name };
  shareOutcomes(last.otherwise, last.then);
  last.otherwise = unlessEarlier(b, clause, last, last.otherwise);
  if (last.then.some(({ kind }) => kind === 'deal')) b.lastAmount = null;
  else if (amount?.kind === 'count' && b.lastAmount?.kind !== 'count') b.lastAmount = amount;
  b.mentions = [...new Set([...all, ...b.mentions])];
  for (const one of all) one.zones = [];
}

/** After "if it's a unit, ... If it's a gear, ...", "otherwise" is for what is neither. */
function unlessEarlier(b: Binder, node: T.Node, last: Effect, effects: Effect[]): Effect[] {
  const all = b.writing.effects;

  const isAsked = (name: string): boolean => last.kind === 'if' && readsName(last.condition, name);
  const taken: Condition[] = [];
  for (let index = all.indexOf(last) - 1; index >= 0; index--) {
    const earlier = all[index];
    const isAlike =
      earlier?.kind === 'if' &&
      !earlier.otherwise &&
      b.forks.has(earlier) &&
      !holdsKind(earlier.condition, 'did') &&
      reads(earlier.condition, isAsked);
    if (!isAlike) break;
    const name = lateName(b, 'taken');
    earlier.then.unshift({ id: newId(b, node), kind: 'note', name, of: { kind: 'players', filters: [] } });
    taken.push(negate({ kind: 'did', name }));
  }
  const condition = both(...taken);
  return condition ? [{ id: newId(b, node), kind: 'if', condition, then: effects }] : effects;
}

const isAnswer = ({ kind }: T.AnyNode): boolean =>
  ['did', 'couldNot', 'otherwise', 'eitherWay', 'anyoneDid', 'instead'].includes(kind);

/**
 * Binds instructions that may not be carried out. After "you may kill a unit", "it" is the unit that was killed, and
 * nothing if none was (359.3.e.14), unless the text goes on to say what happens then.
 */
export function perhaps(b: Binder, bindIt: () => Effect[]): Effect[] {
  const [known, deeds, slots] = [b.mentions.length, b.done.length, b.writing.slots?.length];
  const effects = bindIt();
  if (says([b.sentence, b.following[0]], isAnswer) || opensWithContrary(b.following[0], b.sentence))
    return effects;
  for (const { meaning, outcome } of b.done.slice(deeds)) {
    const { selector: early } = meaning;
    const made = b.mentions.slice(known).find((one) => one === meaning);
    const isOwnTarget = b.writing.slots?.slice(slots).some(({ name }) => isSame(early, bound(name)));
    if (!made?.isPutAway || made.prepare || !isOwnTarget) continue;
    made.prepare = (): void => {
      delete made.prepare;
      made.selector = outcome();
      b.origins.push({ noted: made.selector, early });
    };
  }
  return effects;
}
