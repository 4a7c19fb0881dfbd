/** Statements that change what an object is or costs. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Change, CostChange } from '../../../runtime/abilities/index.ts';
import type { Binder, Sort } from '../../resolve/context.ts';
import { bindAmount, bindResources, bindChosenAmount } from '../things/amounts.ts';
import { newId, refuse, unsupported } from '../../resolve/context.ts';
import { pick } from '../things/choices.ts';
import { bindGifts } from './keywords.ts';
import { Modifiers } from '../things/modifiers.ts';
import { isDefinite, keywordNamed, keywordNames, knownTag } from '../../resolve/nouns.ts';
import { times } from '../../resolve/shorthand.ts';
import { isSame, saysDeterminer } from '../../resolve/search.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';

/** The changes of a predicate that alters objects, or nothing for one that does not. */
export function changesOf(
  b: Binder,
  predicate: T.Predicate,
  sorts: Sort[],
  modifiers: Modifiers,
): Change[] | undefined {
  const wantsMight =
    predicate.kind === 'baseMight' || predicate.kind === 'raiseMight' || predicate.kind === 'increaseMight';
  if (wantsMight && !sorts.includes('unit'))
    refuse(b, predicate, 'wrong-type', `a ${sorts.join(' or ')} has no Might to change`, {
      rule: RULE.might,
    });
  if (predicate.kind === 'have') return bindGifts(b, predicate.gifts, sorts, modifiers);
  const numbered = predicate.kind === 'lose' && predicate.keywords?.find(({ value }) => value);
  if (numbered) unsupported(b, numbered, 'cannot have its number here: a keyword is lost as a whole');
  if (predicate.kind === 'lose')
    return (predicate.keywords?.map((keyword) => keywordNamed(b, keyword).name) ?? keywordNames(b)).map(
      (name) => ({ kind: 'loseKeyword', name }),
    );
  if (predicate.kind === 'loseAbilities') return [{ kind: 'loseAbilities' }];
  if (predicate.kind === 'baseMight')
    return [{ kind: 'baseMight', amount: bindChosenAmount(b, predicate.amount) }];
  if (predicate.kind === 'raiseMight') return [{ kind: 'raiseMight', to: bindAmount(b, predicate.amount) }];
  if (predicate.kind === 'increaseMight')
    return [{ kind: 'might', amount: times(bindAmount(b, predicate.amount), modifiers.per()) }];
  if (predicate.kind === 'copy') {
    // Nothing becomes a copy of itself, so "that unit" is not the subject.
    const { mentions } = b;
    const subject = isDefinite(predicate.of) ? mentions.findLast((one) => one.subject)?.selector : undefined;
    b.mentions = mentions.filter((one) => !isSame(one.selector, subject));
    const isChosen = saysDeterminer(predicate.of, ['one', 'exactly', 'upTo', 'anyNumber'], ['qualifiers']);
    if (isChosen && !b.writing.slots && b.events.length === 0)
      unsupported(b, predicate.of, 'would have to be chosen, which a passive ability cannot do');
    const model = pick(b, predicate.of, { sorts, action: 'copied' });
    const of = model.selector;
    // A card that is copied can be spoken of again. "It" goes on about the copy.
    b.mentions = isChosen && model.offBoard ? [...mentions, Object.assign(model, { weak: true })] : mentions;
    return [{ kind: 'copy', of }];
  }
  if (predicate.kind === 'assigned') {
    return [
      {
        kind: 'grant',
        ability: {
          id: newId(b, predicate),
          kind: 'keyword',
          name: predicate.when === 'first' ? 'Tank' : 'Backline',
        },
      },
    ];
  }
  if (predicate.kind !== 'are') return undefined;
  return predicate.qualifiers.map((one): Change => {
    if (one.kind === 'name') return { kind: 'tag', tag: knownTag(b, one.name) };
    if (one.kind === 'noun' && (one.noun === 'unit' || one.noun === 'gear'))
      return { kind: 'type', type: one.noun };
    if (
      one.kind === 'stat' &&
      (one.stat === 'might' || one.stat === 'baseMight') &&
      one.bound.compare === '='
    )
      return { kind: 'baseMight', amount: bindAmount(b, one.bound.amount) };
    return unsupported(b, one, 'is not something that a card can be made: only a tag, a type or a Might is');
  });
}

export function costChangeOf(
  b: Binder,
  predicate: T.Predicate & { kind: 'cost' },
  modifiers: Modifiers,
): CostChange {
  const per = modifiers.per();
  const factor = predicate.times ? times(bindAmount(b, predicate.times), per) : per;
  const minimum =
    predicate.direction === 'less'
      ? modifiers.take('minimum', ({ symbols }) => symbols !== undefined)?.symbols
      : undefined;
  return {
    direction: predicate.direction,
    by: predicate.by.map(bindResources),
    ...(factor && { times: factor }),
    ...(minimum && { minimum: bindResources(minimum) }),
  };
}
