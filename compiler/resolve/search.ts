/** Questions about all the parts of a syntax tree, or of some abilities. */
import type * as T from '../../grammar/text/tree.ts';
import { someNode } from '../../runtime/abilities/index.ts';
import type { Part } from '../../runtime/abilities/index.ts';

type Fields = Partial<Record<string, unknown>>;

const hasFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

export const says: (
  tree: unknown,
  test: (node: T.AnyNode) => boolean,
  closed?: readonly string[],
) => boolean = someNode;

export const saysKind = (tree: unknown, ...kinds: T.AnyNode['kind'][]): boolean =>
  says(tree, ({ kind }) => kinds.includes(kind));

export const saysAdjective = (tree: unknown, ...adjectives: T.Adjective[]): boolean =>
  says(tree, (node) => node.kind === 'adjective' && adjectives.includes(node.adjective));

export const saysNoun = (tree: unknown, noun: T.Noun): boolean =>
  says(tree, (node) => node.kind === 'noun' && node.noun === noun);

/** Whether it has a determiner of one of these kinds. */
export const saysDeterminer = (tree: unknown, kinds: T.Determiner['kind'][], closed?: string[]): boolean =>
  says(tree, (node) => 'determiner' in node && kinds.includes(node.determiner.kind), closed);

export const holds: (abilities: unknown, test: (part: Part) => boolean) => boolean = someNode;

export const holdsKind = (abilities: unknown, ...kinds: Part['kind'][]): boolean =>
  holds(abilities, ({ kind }) => kinds.includes(kind));

export const holdsPart = (abilities: unknown, wanted: Part): boolean =>
  holds(abilities, (part) => part.kind === wanted.kind && isSame(part, wanted));

/** Whether it reads something that is bound to one of the names that pass the test. */
export const reads = (abilities: unknown, test: (name: string) => boolean): boolean =>
  holds(
    abilities,
    (part) =>
      (part.kind === 'bound' || part.kind === 'did' || part.kind === 'number' || part.kind === 'event') &&
      test(part.name),
  );

export const readsName = (abilities: unknown, wanted: string): boolean =>
  reads(abilities, (name) => name === wanted);

/** A field that is undefined is as good as absent, and so is one that is `ignored`. */
export function isSame(one: unknown, other: unknown, ignored?: string): boolean {
  if (one === other) return true;
  if (!hasFields(one) || !hasFields(other)) return false;
  for (const key in one) if (key !== ignored && !isSame(one[key], other[key], ignored)) return false;
  for (const key in other)
    if (key !== ignored && one[key] === undefined && other[key] !== undefined) return false;
  return true;
}

/** Of those that have the same key, the last, in the place of the first. */
export function distinct<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown = (item) => item,
): Item[] {
  const kept: Item[] = [];
  for (const item of items) {
    const at = kept.findIndex((other) => isSame(keyOf(other), keyOf(item)));
    kept[at < 0 ? kept.length : at] = item;
  }
  return kept;
}

/** A copy, as plain data, in which `change` may put another part in the place of any. */
export function copyWith<Value>(root: Value, change?: (part: object) => object | undefined): Value {
  const copy = (value: unknown): unknown => {
    if (!hasFields(value)) return value;
    if (Array.isArray(value)) return value.map(copy);
    const other = change?.(value);
    if (other) return other;
    const made: Fields = {};
    for (const key in value) {
      const field = copy(value[key]);
      if (field !== undefined) made[key] = field;
    }
    return made;
  };
  // Putting one part in for another of its sort keeps the shape.
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return copy(root) as Value;
}

export const saysMight = (tree: unknown): boolean =>
  says(tree, (node) => 'stat' in node && node.stat === 'might');

/** Ids and the numbers of names say only in which order things were read. */
function essence(value: unknown): unknown {
  if (typeof value === 'string') return value.replace(/\d+$/, '');
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, key === 'id' ? 0 : essence(part)]),
  );
}

export const isAlike = (one: unknown, other: unknown): boolean => isSame(essence(one), essence(other));

export const asksTargets = (things: unknown): boolean =>
  holds(things, (part) => part.kind === 'related' && part.relation === 'targets');
