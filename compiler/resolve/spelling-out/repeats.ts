/** Words that stand for a repeat of earlier ones, written out. */
import type * as T from '../../../grammar/text/tree.ts';
import { copyWith, isSame, says, saysKind, saysNoun } from '../search.ts';
import { nodesIn, rewritten } from '../rewriting.ts';
import { inNumber } from './elided-words.ts';
import type { Binder } from '../context.ts';
import { refuse } from '../context.ts';

/** "The same is true for [Ganking]" is the sentence before it, with that keyword for its own. */
export function withSentencesRepeated(line: T.Line): T.Line {
  if (line.kind !== 'paragraph') return line;
  const sentences = line.sentences.flatMap((sentence, index) => {
    const clause = sentence[0]?.clause;
    const model = line.sentences[index - 1];
    const names = new Set<string>();
    says(
      model,
      (node) => node.kind === 'keyword' && !names.add(('use' in node ? node.use : node).keyword.name),
    );
    if (clause?.kind !== 'sameFor' || !model || names.size !== 1) return [sentence];
    return clause.keywords.map((keyword) =>
      rewritten(copyWith(model), {
        node: (node) =>
          node.kind !== 'keyword'
            ? undefined
            : 'use' in node
              ? { ...node, use: { keyword } }
              : { ...node, keyword },
      }),
    );
  });
  return { ...line, sentences };
}

/** "At different battlefields" and "at the same location", as they are said of the first of two and of the second. */
function placesApart(word: T.Qualifier & { kind: 'place' }): [T.Qualifier[], T.Qualifier[]] | undefined {
  const { place } = word;
  if (place.kind !== 'described') return undefined;
  const isSame = place.determiner.kind === 'same';
  const [first, ...rest] = place.qualifiers.map((one) => inNumber(one, false));
  if (!first || (!isSame && !('different' in first))) return undefined;
  const at = (kind: 'one' | 'same', qualifiers: T.Qualifier[]): T.Qualifier[] => [
    { ...word, place: { ...place, determiner: { kind }, qualifiers } },
  ];
  return isSame
    ? [at('one', [first, ...rest]), at('same', [first, ...rest])]
    : [at('one', rest), at('one', [first, ...rest])];
}

/** Before "the first" and "the second", "choose two units" is a unit and then another. */
export function withPairsParted(line: T.Line): T.Line {
  const isOrdered = says(
    line,
    (node) =>
      node.kind === 'former' ||
      node.kind === 'latter' ||
      (node.kind === 'described' &&
        node.determiner.kind === 'ordinal' &&
        (saysNoun(node.qualifiers, 'thing') ||
          (node.qualifiers.length === 1 && saysNoun(node.qualifiers, 'unit') && !node.determiner.yours))),
  );
  if (!isOrdered) return line;
  return rewritten(line, {
    node(node) {
      if (node.kind !== 'choose' || node.what.kind !== 'described') return undefined;
      const { determiner, qualifiers } = node.what;
      if (
        determiner.kind !== 'exactly' ||
        determiner.amount.kind !== 'number' ||
        determiner.amount.value !== 2 ||
        saysKind(qualifiers, 'alike', 'differentControllers', 'total')
      )
        return undefined;
      const [place, other] = qualifiers.filter((one) => one.kind === 'place');
      const parted = place && placesApart(place);
      if (other || (place && !parted) || (!place && saysKind(qualifiers, 'same'))) return undefined;
      const words = qualifiers.filter((one) => one !== place).map((one) => inNumber(one, false));
      const first: T.Phrase = {
        ...node.what,
        determiner: { kind: 'one' },
        qualifiers: [...words, ...(parted?.[0] ?? [])],
      };
      const second: T.Phrase = {
        ...first,
        qualifiers: [{ kind: 'adjective', adjective: 'other' }, ...words, ...(parted?.[1] ?? [])],
      };
      return { ...node, what: { kind: 'and', of: [first, second], span: node.what.span } };
    },
  });
}

/** In "each opponent with more units than you kills one of them", "them" is their units. */
export function withCountedNamed(line: T.Line): T.Line {
  return rewritten(line, {
    step(step) {
      const [counted] = nodesIn(step.actor, (node) => node.kind === 'fewer' || node.kind === 'has');
      const qualifiers =
        counted?.kind === 'fewer'
          ? counted.what
          : counted?.what.kind === 'described' &&
            counted.what.determiner.kind !== 'the' &&
            counted.what.qualifiers;
      if (!qualifiers || step.clause.kind !== 'action') return undefined;
      const of: T.Phrase = {
        kind: 'described',
        determiner: { kind: 'all' },
        qualifiers: qualifiers.map((one) => inNumber(one, true)),
        possessor: { kind: 'they' },
      };
      return {
        ...step,
        clause: rewritten(step.clause, {
          node: (node) =>
            node.kind === 'part' &&
            (node.of.kind === 'they' ||
              (node.of.kind === 'described' &&
                node.of.determiner.kind === 'the' &&
                node.of.qualifiers.length === 1))
              ? { ...node, of: { ...of, span: node.of.span } }
              : node.kind === 'they' && node.taken === 'each'
                ? { ...of, span: node.span }
                : undefined,
        }),
      };
    },
  });
}

/** After "the first time I move each turn", "the second time" is about moving. */
export function withTimesCounted(b: Binder, line: T.Line): T.Line {
  let last: T.Happening | undefined;
  return rewritten(line, {
    node(node) {
      if (node.kind !== 'when' || !('steps' in node)) return undefined;
      const { nth, ...clause } = node;
      if (nth === undefined) [last] = node.happenings;
      else if (last?.kind === 'deed' && last.nth)
        return { ...clause, happenings: [{ ...copyWith(last), nth }] };
      return nth === undefined
        ? undefined
        : refuse(
            b,
            node,
            'nothing-to-refer-to',
            'this needs "The first time ..." before it, on the same line',
          );
    },
  });
}

/** After a trigger on discarding a spell, "any other card" is one that is no spell. */
export function withOthersExcluded(b: Binder, line: T.Line): T.Line {
  const waits = nodesIn([b.tree, line], (node) => node.kind === 'deed');
  const thingOf = ({ subject, deeds }: (typeof waits)[number]): T.Phrase => deeds[0]?.object ?? subject;
  const isOther = (one: T.Qualifier): boolean => one.kind === 'adjective' && one.adjective === 'other';
  return rewritten(line, {
    node(node) {
      if (
        node.kind !== 'described' ||
        node.determiner.kind !== 'one' ||
        !node.determiner.any ||
        !node.qualifiers.some(isOther)
      )
        return undefined;
      const at = waits.findIndex((one) => thingOf(one) === node);
      const earlier = waits
        .slice(0, Math.max(0, at))
        .filter(({ deeds }) => isSame(deeds[0]?.verbs, waits[at]?.deeds[0]?.verbs));
      const options = earlier
        .map(thingOf)
        .flatMap((one) => (one.kind === 'described' ? [copyWith(one.qualifiers)] : []));
      const none: T.Qualifier = { kind: 'not', qualifier: { kind: 'any', options } };
      return options.length === 0
        ? undefined
        : { ...node, qualifiers: [...node.qualifiers.filter((one) => !isOther(one)), none] };
    },
  });
}
