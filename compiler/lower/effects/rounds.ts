/** Instructions that are carried out once for each player or thing, and what later words can ask about the rounds. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Effect, Selector } from '../../../runtime/abilities/index.ts';
import type { Binder, Mention } from '../../resolve/context.ts';
import { bindAmount } from '../things/amounts.ts';
import { OBJECT_SORTS, emit, lateName, newId, within } from '../../resolve/context.ts';
import { refuseSharedTarget } from '../things/choices.ts';
import { onKilling } from './delayed.ts';
import { isEach } from '../../resolve/spreads.ts';
import { mention } from '../../resolve/referents.ts';
import { asSet } from '../things/selectors.ts';
import { bound, filtered, having, substituted } from '../../resolve/shorthand.ts';
import { bindSteps } from './steps.ts';
import { isSame, readsName, saysKind } from '../../resolve/search.ts';
import { nodesIn, rewritten } from '../../resolve/rewriting.ts';
import { withPlaceChosen } from '../statics/lasting.ts';
import { sortsNamed } from '../../resolve/nouns.ts';
import { isPlaces } from '../../resolve/described.ts';

export function namesBoundIn(value: unknown, into: Set<string>): Set<string> {
  if (typeof value !== 'object' || value === null) return into;
  if ('kind' in value && 'id' in value) {
    if (value.kind === 'ongoing' || value.kind === 'reflexive') return into;
    if (
      'name' in value &&
      typeof value.name === 'string' &&
      value.kind !== 'each' &&
      value.kind !== 'modes' &&
      value.kind !== 'keyword'
    )
      into.add(value.name);
    if ('found' in value && typeof value.found === 'string') into.add(value.found);
  }
  if ('from' in value && 'min' in value && 'name' in value && typeof value.name === 'string')
    into.add(value.name);
  for (const child of Object.values(value)) namesBoundIn(child, into);
  return into;
}

/** Once a script is whole, each loop gathers the names that are bound within it. */
export function gatherLoops(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  for (const child of Object.values(value)) gatherLoops(child);
  if (!('kind' in value) || value.kind !== 'each' || !('effects' in value)) return;
  const collect = [...namesBoundIn(value.effects, new Set())];
  if (collect.length) Object.assign(value, { collect });
}

export function loop(
  b: Binder,
  node: T.Node,
  over: Selector,
  bindIt: (each: Selector) => void,
  members: 'actors' | 'players' | 'things',
): void {
  const isPlayers = members === 'actors';
  const name = lateName(b, isPlayers ? 'player' : 'each');
  const { lastAttempt } = b;
  const done = b.done.length;
  const first = b.mentions.length;
  const opener = b.writing.first;
  const effects = within(b, { first: null, loop: { name, over } }, () => bindIt(bound(name)));
  if (members !== 'things') {
    if (b.lastAttempt && b.lastAttempt !== lastAttempt) b.lastAttempt = { ...b.lastAttempt, among: over };
    for (const one of b.done.slice(done)) if (isSame(one.actor, bound(name))) one.actor = 'each';
  }
  for (const one of b.done.slice(done)) {
    const { outcome } = one;
    one.outcome = (): Selector => substituted(outcome(), bound(name), over);
  }
  const made = b.mentions.splice(first).filter((one) => !isSame(one.selector, bound(name)));
  const isTarget = ({ selector }: Mention): boolean =>
    (b.writing.slots ?? []).some((slot) => isSame(selector, bound(slot.name)));
  for (const one of made) {
    const single = isPlayers && !one.plural && one.offBoard && { single: true };
    if (isPlayers && !one.plural && !one.offBoard) one.isDistributed = true;
    if (!isTarget(one)) Object.assign(one, { plural: true }, isPlayers && { perPlayer: true }, single);
    if (one.unchosen) one.unchosen = substituted(one.unchosen, bound(name), over);
    // A target that was lifted out of the loop is all of them again.
    if (one.selector.kind === 'filtered' && readsName(one.selector.filters, name))
      one.selector = one.selector.of;
  }
  b.mentions.push(...made);
  emit(b, {
    id: newId(b, node),
    kind: 'each',
    over,
    name,
    effects,
    ...(opener === 'next' && { startWithNext: true }),
    ...(opener === 'you' && { startWithYou: true }),
  });
}

/** The words "killed this way" or "that dies", after damage: they die only in the cleanup that follows (429.5.c). */
export function deathByDamage(b: Binder, amount: T.Quantity): T.Qualifier | undefined {
  const earlier = b.done.map((done) => done.verb);
  const isOfDamage = earlier.includes('deal') && !earlier.includes('kill');
  const words = amount.kind === 'count' && amount.of.kind === 'described' ? amount.of.qualifiers : [];
  return words.find((one) =>
    one.kind === 'affected'
      ? one.verb === 'die' || (one.verb === 'kill' && isOfDamage)
      : one.kind === 'happened' &&
        isOfDamage &&
        one.deed.verbs.join() === 'die' &&
        one.deed.modifiers.length === 0,
  );
}

export function bindForEach(b: Binder, clause: T.Clause & { kind: 'forEach' }): void {
  const { amount, steps } = clause;
  const of = amount.kind === 'count' ? amount.of : undefined;
  const affected =
    of?.kind === 'described' ? of.qualifiers.find((one) => one.kind === 'affected') : undefined;
  const death = deathByDamage(b, amount);
  if (of?.kind === 'described' && death) {
    onKilling(b, clause, { ...of, qualifiers: of.qualifiers.filter((one) => one !== death) }, steps, 'each');
    return;
  }
  const measured = bindAmount(b, amount);
  if (!of || measured.kind !== 'count' || affected?.verb === 'spend') {
    emit(b, {
      id: newId(b, clause),
      kind: 'times',
      times: measured,
      effects: repeated(b, clause, () => bindSteps(b, steps)),
    });
    return;
  }
  const { sorts, zones } = asSet(b, of, { sorts: ['player', 'base', ...OBJECT_SORTS] });
  const round = (each: Selector): void => {
    b.clause++;
    mention(b, of, { selector: each, sorts, plural: false, zones });
    bindSteps(b, steps);
  };
  loop(b, clause, measured.of, round, sorts.includes('player') ? 'players' : 'things');
}

/** In "each player who revealed a unit draws it", "it" is what that player revealed. */
export function mentionOwnPart(b: Binder, actor: T.Phrase, player: Selector): void {
  const [happening, other] = nodesIn(actor, (node) => node.kind === 'deed');
  const [deed] = happening && !other && !saysKind(actor, 'not') ? happening.deeds : [];
  const done = b.done.findLast(({ verb, actor: who }) => verb === deed?.verbs[0] && who === 'each');
  if (
    !done ||
    deed?.object?.kind !== 'described' ||
    deed.object.determiner.kind !== 'one' ||
    (done.meaning.plural && !('single' in done.meaning))
  )
    return;
  const { object } = deed;
  const sorts = sortsNamed(b, object.qualifiers) ?? done.meaning.sorts;
  const made = mention(
    b,
    object,
    { selector: done.meaning.selector, sorts, plural: false, zones: [] },
    { weak: true, isCard: true },
  );
  made.prepare = (): void => {
    const outcome = done.outcome();
    made.selector =
      outcome.kind === 'bound' ? { ...outcome, by: player } : filtered(outcome, [having('owner', player)]);
  };
}

export function forPlayers(b: Binder, clause: T.Clause & { steps: T.Step[] }, over: Selector): void {
  const round = (each: Selector): void => {
    b.clause++;
    mention(b, clause, { selector: each, sorts: ['player'], plural: false, zones: [] });
    bindSteps(b, clause.steps);
  };
  loop(b, clause, over, round, 'players');
}

/** Whether "it" in a condition can only be what each player has just come by. */
export function asksOfEachOnes(b: Binder, condition: T.Condition): boolean {
  const named = b.mentions.filter(({ speaker, weak, sorts }) => !speaker && !weak && !isPlaces(sorts));
  return (
    condition.kind === 'is' &&
    condition.subject.kind === 'it' &&
    named.some(({ single }) => single) &&
    named.every(({ plural }) => plural)
  );
}

/** "Each player reveals a card. If it's a unit, they draw it. Otherwise, ..." goes round again, each with their own. */
export function forEachOnes(b: Binder, clause: T.Clause, players: Selector): void {
  const sentences = b.following[0]?.[0]?.clause.kind === 'otherwise' ? b.following.splice(0, 1) : [];
  const theirs = b.mentions.filter(({ single }) => single);
  const round = (each: Selector): void => {
    b.lastAttempt = null;
    for (const one of theirs) {
      b.clause++;
      one.prepare?.();
      mention(b, one, { ...one, plural: false, selector: filtered(one.selector, [having('owner', each)]) });
    }
    mention(b, clause, { selector: each, sorts: ['player'], plural: false, zones: [] });
    for (const steps of [[{ clause, modifiers: [] }], ...sentences]) bindSteps(b, steps);
  };
  loop(b, clause, players, round, 'players');
}

/** "Buff each unit if it's exhausted" and "kill each unit unless its controller pays" ask about each by itself. */
export function oneByOne(b: Binder, step: T.Step): T.Step | undefined {
  const { clause, modifiers } = step;
  const action = clause.kind === 'action' ? clause.action : undefined;
  const [blow, other] = action?.kind === 'deal' ? action.blows : [];
  const what =
    action?.kind === 'act' || action?.kind === 'put' || action?.kind === 'move'
      ? action.what
      : other
        ? undefined
        : blow?.to;
  if (
    !isEach(what) ||
    !modifiers.some((one) => (one.kind === 'if' || one.kind === 'unlessDoes') && saysKind(one, 'it'))
  )
    return undefined;
  const inner = rewritten(step, {
    node: (node) => (node === what ? { kind: 'it', span: what.span } : undefined),
  });
  return {
    clause: {
      kind: 'forEach',
      amount: { kind: 'count', of: withPlaceChosen(b, what) },
      steps: [inner],
      span: step.span,
    },
    modifiers: [],
  };
}

/** Carries out what `bindIt` writes some number of times. A target within it would be one for all of them. */
export function repeated(b: Binder, node: T.Node, bindIt: () => void): Effect[] {
  const slots = b.writing.slots?.length;
  const effects = within(b, { isRepeated: true }, bindIt);
  checkNoTarget(b, node, slots);
  return effects;
}

export function checkNoTarget(b: Binder, node: T.Node, since: number | undefined): void {
  const slot = b.writing.slots?.slice(since).find(({ kind }) => kind === 'target');
  if (slot) refuseSharedTarget(b, { span: b.spans.get(slot.id) ?? node.span });
}
