/** Syntax trees are plain data, so a pass over one needs no case for each kind of node. */
import type { Binder } from './binder.ts';

/** Visits the items of a list, or the nodes and lists that a node holds. */
export function forEachChild(b: Binder, node: object, visit: (b: Binder, child: object) => void): void {
  if (Array.isArray(node)) {
    for (const item of node) if (typeof item === 'object' && item !== null) visit(b, item);
    return;
  }
  const fields: Partial<Record<string, unknown>> = node;
  for (const key in fields) {
    const child = fields[key];
    if (typeof child === 'object' && child !== null && key !== 'span') visit(b, child);
  }
}
