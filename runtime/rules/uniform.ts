/**
 * Copies of abilities in which all nodes of one sort have the same fields, those that they lack being undefined.
 * As written they have hundreds of shapes, and the JIT throws its work away at each that it has not met.
 * A node with a field that is not listed here is only slower.
 */

const QUERY = `kind type among relation side to filters zones of name value status filter by stat compare amount
  left right subject condition role over tag domain label phase what at measure count deck end as with tags before`;
const PART = `kind id zone effect condition cost script on name timing then perTurn onlyIf costChanges event action
  choice resources times of changes amount by to from min max group when anywhere split effects otherwise what
  duration ability value abilities selector controller treatment optionalFor options mover count token how enters
  terms source only exhausted instead once next over collect change part optional label gains permission required
  state minimum maximum`;
const PATTERN = `event subject by at from fromZones phase while nth grouped source other became combat scoring amount
  reaches chosen thisWay atLeast apart`;
const CARD = 'name types supertypes domains tags cost might mightBonus abilities effectAbilities';

const SHAPES = [QUERY, PART, PATTERN, CARD].map((list) => {
  const keys = list.split(/\s+/);
  return {
    keys,
    known: new Set(keys),
    /** The field that marks a node of this sort. */
    mark: list === CARD ? 'supertypes' : (keys[0] ?? ''),
    // Only a literal or parsed JSON holds this many fields in the object itself.
    blank: JSON.stringify(Object.fromEntries(keys.map((key) => [key, null]))),
  };
});

/** Strings that are used as keys are interned, and then compare by identity. Those sent to a thread are not. */
export const interned = (text: string): string => Object.keys({ [text]: 0 })[0] ?? text;

function copy(value: unknown): unknown {
  if (typeof value === 'string') return interned(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items: unknown[] = [];
    for (const item of value) items.push(copy(item));
    return items;
  }
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  const shape = SHAPES.find(({ known, mark }) => mark in value && fields.every(([key]) => known.has(key)));
  const node: Record<string, unknown> = shape ? JSON.parse(shape.blank) : {};
  for (const key of shape?.keys ?? []) node[key] = undefined;
  for (const [key, field] of fields) node[key] = copy(field);
  return node;
}

const copies = new WeakMap<object, unknown>();

export function uniform<Value extends object>(value: Value): Value {
  if (!copies.has(value)) copies.set(value, copy(value));
  // The copy has the same fields with the same values.
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return copies.get(value) as Value;
}

/** A shallow copy with some changes, which unlike a spread keeps the node's shape. */
export function nodeWith<Node extends object>(node: Node, changes: Partial<Node>): Node {
  const shape = SHAPES.find(({ keys }) => keys.every((key) => key in node));
  const blank: object = shape ? JSON.parse(shape.blank) : {};
  return Object.assign(blank, node, changes);
}
