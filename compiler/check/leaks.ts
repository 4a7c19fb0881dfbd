/** A last guard against a pronoun that was bound to something which exists only inside a description or another ability. */
import type { Binder } from '../resolve/context.ts';
import { refuse } from '../resolve/context.ts';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

function freeNames(node: unknown, local: Set<unknown>, inScope: unknown[], free: Set<unknown>): void {
  if (!isRecord(node)) return;
  const { kind, name } = node;
  const isOfEvent = kind === 'event' || kind === 'eventAmount';
  if ((kind === 'bound' || isOfEvent) && !inScope.includes(name)) free.add(name);
  const binds = kind === 'where' || kind === 'greatestAmong';
  if (binds || isOfEvent) local.add(name);
  const own = binds
    ? name
    : kind === 'forbid'
      ? 'forbidden'
      : kind === 'triggered' || kind === 'replacement'
        ? node['event']
        : undefined;
  const inner = own === undefined ? inScope : [...inScope, own];
  for (const key in node) freeNames(node[key], local, inner, free);
}

export function checkLeaks(b: Binder, abilities: unknown): void {
  const [local, free] = [new Set<unknown>(), new Set<unknown>()];
  freeNames(abilities, local, [], free);
  // The runtime itself binds this one, for the amounts of a change.
  local.delete('affected');
  const given = namesGiven(abilities, new Set());
  const isUnbound = (name: unknown): boolean =>
    typeof name === 'string' && /^(those|before|done|chosen)\d+$/.test(name) && !given.has(name);
  if (![...free].some((name) => local.has(name) || isUnbound(name))) return;
  const message =
    'this refers back to something that was only part of a description, a condition or an earlier event';
  refuse(b, b.references.at(-1), 'ambiguous-reference', message, { label: 'name what you mean' });
}

function namesGiven(node: unknown, into: Set<unknown>): Set<unknown> {
  if (!isRecord(node)) return into;
  if (node['kind'] !== 'bound' && node['kind'] !== 'did') into.add(node['name']);
  for (const key in node) namesGiven(node[key], into);
  return into;
}
