/** Abilities on one line, written so that only a change of meaning changes the line. */

type Node = Record<string, unknown>;

/** Kinds whose `name` is that of a keyword or a card. */
const PROPER = new Set<unknown>(['keyword', 'keywordValue', 'loseKeyword', 'name']);
/** Kinds whose `name` reads a binding. In any other kind it makes one. */
const READERS = new Set<unknown>(['bound', 'event', 'eventAmount', 'number', 'did', 'modes']);

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null;

function holdsBinding({ kind }: Node, key: string): boolean {
  if (key === 'name') return !PROPER.has(kind);
  if (key === 'event') return kind === 'triggered' || kind === 'replacement';
  return key === 'found' || key === 'collect';
}

function bindingsIn(value: unknown): unknown[] {
  if (!isNode(value)) return [];
  return Object.entries(value).flatMap(([key, field]) =>
    holdsBinding(value, key) && !READERS.has(value['kind']) ? [field].flat() : bindingsIn(field),
  );
}

/**
 * A node is `kind(key:value …)`, with its keys sorted and no id. The names that the abilities bind are `$1`, `$2`…
 * in order of appearance, across the list, since a spell may read what its additional cost chose. Those that the
 * runtime supplies stay as they are. Approvals are stamped with this, so any change to it makes them all lapse.
 */
export function notate(abilities: readonly unknown[], nameless?: 'nameless'): string {
  const bound = new Set(bindingsIn(abilities));
  const numbers = new Map<unknown, number>();

  function write(value: unknown, isBinding = false): string {
    if (Array.isArray(value)) return `[${value.map((item) => write(item, isBinding)).join(' ')}]`;
    if (isNode(value)) return writeNode(value);
    if (isBinding && nameless) return '$';
    if (isBinding && bound.has(value)) {
      if (!numbers.has(value)) numbers.set(value, numbers.size + 1);
      return `$${numbers.get(value)}`;
    }
    return typeof value === 'string' && /^[a-z]+$/i.test(value) ? value : JSON.stringify(value);
  }

  function writeNode(node: Node): string {
    if (node['kind'] === 'fixed') return write(node['value']);
    const kind = typeof node['kind'] === 'string' ? node['kind'] : '';
    const fields = Object.keys(node)
      .filter((key) => key !== 'kind' && key !== 'id' && node[key] !== undefined)
      .toSorted()
      .map((key) => `${key}:${write(node[key], holdsBinding(node, key))}`);
    return kind && fields.length === 0 ? kind : `${kind}(${fields.join(' ')})`;
  }

  return abilities.map((ability) => write(ability)).join('; ') || 'none';
}
