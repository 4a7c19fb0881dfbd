/** Finds where a library uses each kind of node and each field. */
import type { Card, KeywordDefinition, Library } from '../../runtime/index.ts';
import type { Schema, Shape } from './schema.ts';

export type Holder = Card | KeywordDefinition;

export interface Use {
  holder: Holder;
  /** From the holder to the value. */
  path: (string | number)[];
  value: unknown;
  shape: Shape;
  /** Whether the types let it be left out: an optional field, or an item of a list. */
  isOptional: boolean;
  /** For the use of a kind of node, the type that has that kind. */
  family?: string;
}

export const isRecord = (value: unknown): value is Record<string | number, unknown> =>
  typeof value === 'object' && value !== null;

/** By the schema's names. A node comes before its parts, and a list's items are in their order. */
export function usesIn(library: Library, schema: Schema): Map<string, Use[]> {
  const uses = new Map(schema.names.map((name): [string, Use[]] => [name, []]));

  function visit(use: Use): void {
    const { holder, path, value, shape } = use;
    if (Array.isArray(value)) {
      const items = shape.items?.();
      if (!items) return;
      value.forEach((item: unknown, index) =>
        visit({ holder, path: [...path, index], value: item, shape: items, isOptional: true }),
      );
      return;
    }
    if (!isRecord(value)) return;
    const kind = typeof value['kind'] === 'string' ? value['kind'] : undefined;
    const variant = shape.variants.find(({ kinds, fields }) =>
      kind
        ? kinds.includes(kind)
        : kinds.length === 0 && [...fields].every(([key, { isOptional }]) => isOptional || key in value),
    );
    if (!variant) throw new Error(`${holder.name} has something of no known type at ${path.join('.')}.`);
    if (kind) uses.get(`${variant.family} ${kind}`)?.push({ ...use, family: variant.family });
    for (const [key, { name, isOptional, shape: inner }] of variant.fields) {
      if (value[key] === undefined || (!name && !Array.isArray(value[key]))) continue;
      const field = { holder, path: [...path, key], value: value[key], shape: inner(), isOptional };
      if (name) uses.get(name)?.push(field);
      visit(field);
    }
  }

  const start = (holder: Holder, shape: Shape): void =>
    visit({ holder, path: [], value: holder, shape, isOptional: false });
  for (const card of library.cards) start(card, schema.card);
  for (const keyword of library.keywords) start(keyword, schema.keyword);
  return uses;
}
