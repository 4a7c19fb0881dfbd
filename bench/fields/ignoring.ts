/** A library that plays as if the runtime ignored one kind of node, or one field. */
import type { Amount, Condition, Duration, Filter, Selector } from '../../runtime/abilities/index.ts';
import type { Static, Treatment } from '../../runtime/abilities/index.ts';
import type { Library } from '../../runtime/index.ts';
import { isRecord, type Holder, type Use } from './uses.ts';

/** What stands in for a node that cannot be left out: the first of these that is of another kind. */
const INERT: Record<string, (Amount | Condition | Duration | Filter | Selector | Static | Treatment)[]> = {
  Amount: [
    { kind: 'fixed', value: 0 },
    { kind: 'sum', of: [] },
  ],
  Condition: [
    { kind: 'and', of: [] },
    { kind: 'or', of: [] },
  ],
  Duration: [{ kind: 'indefinite' }, { kind: 'turn' }],
  Filter: [
    { kind: 'any', of: [[]] },
    { kind: 'zone', zones: [] },
  ],
  Selector: [{ kind: 'union', of: [] }, { kind: 'self' }],
  Static: [
    { kind: 'forbid', on: [] },
    { kind: 'modify', of: { kind: 'self' }, changes: [] },
  ],
  Treatment: [
    { kind: 'after', effects: [] },
    { kind: 'multiply', factor: 1 },
  ],
};

const spelling = (value: unknown): string =>
  JSON.stringify(value, (key, inner: unknown) => (key === 'id' ? undefined : inner));

/** The commonest value, unless it is the only one. */
function usualAmong(uses: Use[]): unknown {
  const counts = new Map<string, { value: unknown; times: number }>();
  for (const { value } of uses) {
    const key = spelling(value);
    counts.set(key, { value, times: (counts.get(key)?.times ?? 0) + 1 });
  }
  return counts.size > 1 ? [...counts.values()].sort((a, b) => b.times - a.times)[0]?.value : undefined;
}

/** Another value of the same type, or undefined if there is none to hand. */
function otherThan({ value, shape }: Use): unknown {
  if (typeof value === 'number') return value + 1;
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string') return shape.words.find((word) => word !== value) ?? `not ${value}`;
  const kind = isRecord(value) ? value['kind'] : undefined;
  const inert = shape.variants.flatMap(({ family }) => INERT[family] ?? []);
  return inert.find((node) => node.kind !== kind) ?? (shape.items && []);
}

/**
 * What is optional is left out, and a list is emptied. Any other field is given its commonest value everywhere, as a
 * runtime that never read it would assume.
 */
function standInsFor(uses: Use[]): (use: Use) => unknown {
  const usual = uses.some(({ family, isOptional }) => family ?? isOptional) ? undefined : usualAmong(uses);
  return (use) => {
    if (use.isOptional) return undefined;
    return Array.isArray(use.value) ? [] : (usual ?? otherThan(use));
  };
}

function put(holder: Holder, path: Use['path'], value: unknown): void {
  const parent = path.slice(0, -1).reduce<unknown>((node, key) => isRecord(node) && node[key], holder);
  const key = path.at(-1) ?? '';
  if (Array.isArray(parent) && value === undefined) parent.splice(Number(key), 1);
  else if (isRecord(parent) && value === undefined) delete parent[key];
  else if (isRecord(parent)) parent[key] = structuredClone(value);
}

/** `changed` names the cards and keywords that it makes a difference to. */
export function ignoring(library: Library, uses: Use[]): { library: Library; changed: string[] } {
  const standIn = standInsFor(uses);
  const edits = new Map<Holder, { path: Use['path']; value: unknown }[]>();
  // From the last, so that no edit moves the place of one that is still to come.
  for (const use of uses.toReversed()) {
    const value = standIn(use);
    if (spelling(value) === spelling(use.value)) continue;
    edits.set(use.holder, [...(edits.get(use.holder) ?? []), { path: use.path, value }]);
  }
  function edited<Each extends Holder>(holder: Each): Each {
    const own = edits.get(holder);
    if (!own) return holder;
    // Through JSON, so that a node which two places share becomes two.
    const copy: Each = JSON.parse(JSON.stringify(holder));
    for (const { path, value } of own) put(copy, path, value);
    return copy;
  }
  return {
    library: { ...library, cards: library.cards.map(edited), keywords: library.keywords.map(edited) },
    changed: [...edits.keys()].map(({ name }) => name),
  };
}
