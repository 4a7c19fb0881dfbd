/** Walks over a syntax tree that give a new one. */
import type * as T from '../../grammar/text/tree.ts';
import { says } from './search.ts';

type Fields = Partial<Record<string, unknown>>;

const hasFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
export const isStep = (value: unknown): value is T.Step => hasFields(value) && 'clause' in value;
const isNode = (value: unknown): value is T.AnyNode => hasFields(value) && 'kind' in value;

export interface Rewriter {
  /** Each is given a part whose own parts have been rewritten already, and the parts around it, innermost last. */
  node?: (node: T.AnyNode, around: readonly object[]) => T.AnyNode | undefined;
  step?: (step: T.Step) => T.Step | undefined;
  steps?: (steps: T.Step[]) => T.Step[] | undefined;
}

/** What does not change is shared with the old tree. */
export function rewritten<Tree>(root: Tree, rewriter: Rewriter): Tree {
  const around: object[] = [];
  function visit(value: unknown): unknown {
    if (!hasFields(value)) return value;
    let made: unknown = value;
    around.push(value);
    if (Array.isArray(value)) {
      const items = value.map(visit);
      if (items.some((item, index) => item !== value[index])) made = items;
    } else {
      for (const key in value) {
        const field = key === 'span' ? value[key] : visit(value[key]);
        if (field !== value[key] && hasFields(made)) made = { ...made, [key]: field };
      }
    }
    around.pop();
    if (Array.isArray(made)) return (made.length > 0 && made.every(isStep) && rewriter.steps?.(made)) || made;
    if (isStep(made)) return rewriter.step?.(made) ?? made;
    return (isNode(made) && rewriter.node?.(made, around)) || made;
  }
  // A rewriter gives a part of the sort that it was given.
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return visit(root) as Tree;
}

/** The nodes that pass a test, outermost and earliest first. */
export function nodesIn<Found extends T.AnyNode>(
  tree: unknown,
  test: (node: T.AnyNode) => node is Found,
  closed?: string[],
): Found[] {
  const found: Found[] = [];
  says(tree, (node) => test(node) && found.push(node) < 0, closed);
  return found;
}

export const bareStep = (clause: T.Clause): T.Step => ({ clause, modifiers: [], span: clause.span });

export const isDescribed = (node: T.AnyNode): node is T.Phrase & { kind: 'described' } =>
  node.kind === 'described';

/** Where a part starts, or the nearest around it that has words of its own. */
export function startOf(node: T.Node, around: readonly T.Node[]): number {
  return (node.span ?? around.findLast(({ span }) => span)?.span)?.start ?? 0;
}

/** Changes each part that has modifiers of its own: a step, one giving of a "give", or a predication. */
export const withHoldersChanged = (
  line: T.Line,
  change: <Holder extends { modifiers: T.Modifier[] }>(holder: Holder) => Holder,
): T.Line =>
  rewritten(line, {
    step: change,
    node(node) {
      if (node.kind === 'give') return { ...node, givings: node.givings.map(change) };
      return node.kind === 'statement' ? { ...node, predications: node.predications.map(change) } : undefined;
    },
  });
