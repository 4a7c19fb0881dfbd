/** Finds the keywords and tokens that compiled abilities depend on. */

export interface Use {
  kind: 'keyword' | 'token';
  name: string;
  /** The nearest node around the use. */
  id: number | undefined;
}

/** Abilities are plain JSON, so this needs no case for each kind of node. */
export function usesIn(node: unknown, id?: number, found: Use[] = []): Use[] {
  if (typeof node !== 'object' || node === null) return found;
  const here = 'id' in node && typeof node.id === 'number' ? node.id : id;
  if ('kind' in node && node.kind === 'keyword' && 'name' in node && typeof node.name === 'string') {
    found.push({ kind: 'keyword', name: node.name, id: here });
  }
  if ('token' in node && typeof node.token === 'string')
    found.push({ kind: 'token', name: node.token, id: here });
  for (const child of Object.values(node)) usesIn(child, here, found);
  return found;
}
