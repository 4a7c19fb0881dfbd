/** "If none did", "each unit that isn't": a bare auxiliary says again what was last said of something. */
import type * as T from '../../../grammar/text/tree.ts';
import { unsupported, type Binder } from '../context.ts';
import { rewritten } from '../rewriting.ts';
import { copyWith, saysKind, saysNoun } from '../search.ts';
import { inNumber } from './elided-words.ts';

interface Said {
  /** What it was said of. */
  of: T.Phrase;
  qualifiers: T.Qualifier[];
  /** The condition that said it, if one did. */
  condition?: T.Condition;
}

const NONE: T.Determiner = { kind: 'bounded', bound: { compare: '=', amount: { kind: 'number', value: 0 } } };

const isHead = (word: T.Qualifier): boolean =>
  word.kind === 'noun' ||
  word.kind === 'name' ||
  (word.kind === 'any' && word.options.every((all) => all.some(isHead)));

const isDenial = (condition: T.Condition): boolean =>
  condition.kind === 'not' &&
  condition.condition.kind === 'did' &&
  !condition.condition.past &&
  !condition.condition.paying;

const affirmed = (word: T.Qualifier): T.Qualifier => (word.kind === 'not' ? word.qualifier : word);

function saidIn(node: T.AnyNode): Said | undefined {
  if (node.kind === 'is') return { of: node.subject, qualifiers: node.qualifiers, condition: node };
  if (node.kind === 'happened' && 'happening' in node && node.happening.kind === 'deed') {
    const { subject, deeds } = node.happening;
    return { of: subject, qualifiers: deeds.map((deed) => ({ kind: 'happened', deed })), condition: node };
  }
  const word = node.kind === 'described' ? node.qualifiers.at(-1) : undefined;
  if (node.kind !== 'described' || !word || isHead(word) || word.kind === 'among' || word.kind === 'where')
    return undefined;
  // In "a unit at a battlefield you control", it was said of the battlefield.
  if (word.kind === 'place' && !word.afterVerb) return undefined;
  return { of: { ...node, qualifiers: node.qualifiers.slice(0, -1) }, qualifiers: [affirmed(word)] };
}

/** "None" and "two or more" are of what the last predicate was said of. */
function subjectLike(subject: T.Phrase, { of }: Said): T.Phrase {
  if (
    subject.kind !== 'described' ||
    !subject.qualifiers.every((one) => one.kind === 'noun' && one.noun === 'one')
  )
    return subject;
  const { determiner, span } = subject;
  if (of.kind === 'described')
    return { ...copyWith(of), determiner, qualifiers: of.qualifiers.map((one) => inNumber(one, true)), span };
  return { kind: 'part', determiner, of: { kind: 'they', span }, span };
}

function askedAgain(written: T.Phrase, said: Said, span: T.Node['span']): T.Condition | undefined {
  const subject = subjectLike(written, said);
  const condition = said.condition && copyWith(said.condition);
  if (condition?.kind === 'is') return { ...condition, subject, span };
  if (condition?.kind === 'happened' && condition.happening.kind === 'deed')
    return { ...condition, happening: { ...condition.happening, subject }, span };
  const [word] = copyWith(said.qualifiers);
  if (word?.kind !== 'happened') return word && { kind: 'is', subject, qualifiers: [word], span };
  return word.actor
    ? undefined
    : { kind: 'happened', happening: { kind: 'deed', subject, deeds: [word.deed] }, span };
}

export function withPredicatesFilled(b: Binder, line: T.Line): T.Line {
  let said: Said | undefined;
  let asked: T.Condition | undefined;
  let fact: T.Condition | undefined;
  let measured: T.Quantity | undefined;
  let isOffered = false;
  function filled(node: T.AnyNode): T.AnyNode | undefined {
    const { span } = node;
    // After "each player who controls a gear", "who doesn't" is about the gear.
    if (node.kind === 'where' && fact && isDenial(node.condition))
      return { ...node, condition: { kind: 'not', condition: copyWith(fact) } };
    if (node.kind === 'if' && node.lasting && node.condition.kind === 'contrary' && asked)
      return { ...node, condition: { kind: 'not', condition: copyWith(asked) } };
    if (node.kind === 'also') {
      const own = { ...node.condition, span };
      return asked && !saysKind(asked, 'did') ? { kind: 'and', of: [copyWith(asked), own], span } : own;
    }
    if (node.kind === 'parity') {
      const of = (measured =
        node.of ?? copyWith(measured) ?? unsupported(b, node, 'does not say which number'));
      const half: T.Quantity = { kind: 'quotient', of, by: 2 };
      const even: T.Quantity = { kind: 'product', of: [{ kind: 'number', value: 2 }, half] };
      return { kind: 'compare', left: of, bound: { compare: node.isOdd ? '>' : '=', amount: even }, span };
    }
    if (node.kind === 'ditto') {
      const [word, more] = copyWith(said?.qualifiers ?? []);
      if (word && node.by && (word.kind === 'controlledBy' || word.kind === 'ownedBy'))
        return { ...word, by: node.by, span };
      if (word?.kind === 'stat' && node.compare)
        return { ...word, bound: { ...word.bound, compare: node.compare }, span };
      if (!word || node.by || node.compare)
        return unsupported(b, node, 'leaves out words that nothing before it supplies: write them out');
      return more ? { kind: 'any', options: [copyWith(said?.qualifiers ?? [])], span } : { ...word, span };
    }
    if (node.kind === 'likewise' && node.subject.kind === 'they' && isOffered)
      return { kind: 'did', who: { ...node.subject, taken: 'both' }, span };
    if (node.kind === 'likewise' && !node.compare && said && (said.condition ?? node.subject.kind !== 'self'))
      return askedAgain(node.subject, said, span);
    const isNone = node.kind === 'not' && 'condition' in node && node.condition.kind === 'anyoneDid';
    if (!isNone || isOffered) return undefined;
    if (
      asked &&
      'who' in asked &&
      (asked.kind === 'fewer' || asked.kind === 'has') &&
      asked.who.kind === 'described' &&
      !saysKind(asked, 'bounded')
    )
      return { kind: 'not', condition: copyWith(asked), span };
    if (
      said?.of.kind !== 'described' ||
      saysNoun(said.of, 'player') ||
      saysNoun(said.of, 'opponent') ||
      said.qualifiers[0]?.kind !== 'happened'
    )
      return undefined;
    return askedAgain(
      { kind: 'described', determiner: NONE, qualifiers: [{ kind: 'noun', noun: 'one', plural: true }] },
      said,
      span,
    );
  }
  return rewritten(line, {
    step({ modal, modifiers }) {
      if (modal === 'may' || saysKind(modifiers, 'unlessDoes')) [fact, isOffered] = [undefined, true];
      return undefined;
    },
    node(node, around) {
      const made = filled(node);
      if (node.kind === 'if') asked = node.condition;
      if (node.kind === 'where' && !made)
        fact = saysKind(node, 'did', 'couldNot') ? undefined : node.condition;
      // Neither the subject of an auxiliary nor what lies deep in a description is a model.
      const isSubject = around.some(
        (outer) => 'kind' in outer && (outer.kind === 'likewise' || outer.kind === 'where'),
      );
      if (!made && !isSubject && !saysKind(node, 'ditto')) said = saidIn(node) ?? said;
      return made;
    },
  });
}
