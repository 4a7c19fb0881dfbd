/**
 * What a card does, as a tree of facts in which two wordings of one deed have one shape. A query is such a tree too, and
 * finds the trees that say at least as much.
 */

export interface Fact {
  kind: string;
  /** By role, such as `on`. Of several facts in a role each is true. */
  roles: Readonly<Record<string, readonly Fact[]>>;
  /** A query has this fact only if it says one of these words. The language fills in what a fragment leaves out. */
  said?: readonly string[];
  /** How the card comes by it, if its text does not say so: "[Hunt]". */
  through?: string;
}

export type Roles = Record<string, readonly Fact[] | undefined>;

const NO_ROLES = {};

export function fact(kind: string, given?: Roles): Fact {
  if (!given) return { kind, roles: NO_ROLES };
  const roles: Record<string, readonly Fact[]> = {};
  for (const role in given) if (given[role]?.length) roles[role] = given[role];
  return { kind, roles };
}

export const implied = (kind: string, ...said: string[]): Fact => ({ kind, roles: NO_ROLES, said });

export const numeral = (value: number): Fact => implied(`number ${Math.abs(value)}`, `${Math.abs(value)}`);

/** One plain fact for each word that is given. */
export function marks(...kinds: (string | false | undefined)[]): Fact[] {
  return kinds.flatMap((kind) => (kind ? fact(kind) : []));
}

export const through = (way: string, facts: readonly Fact[]): Fact[] =>
  facts.map((each) => ({ ...each, through: way }));

/** How a card has what was wanted: by its own words, or the way that `through` names. */
export type Match = { through?: string };

const OUTRIGHT: Match = {};

/** The most direct way in which one of some facts says all that `wanted` does. */
export function matchAmong(wanted: Fact, facts: readonly Fact[] = []): Match | undefined {
  let best: Match | undefined;
  for (const each of facts) {
    const found = each.kind === wanted.kind ? match(wanted, each) : undefined;
    if (found === OUTRIGHT) return found;
    best ??= found;
  }
  return best;
}

function match(wanted: Fact, had: Fact): Match | undefined {
  let way = had.through;
  for (const role in wanted.roles)
    for (const part of wanted.roles[role] ?? []) {
      const found = matchAmong(part, had.roles[role]);
      if (!found) return undefined;
      way ??= found.through;
    }
  return way === undefined ? OUTRIGHT : { through: way };
}

export function sizeOf({ roles }: Fact): number {
  let size = 1;
  for (const role in roles) for (const part of roles[role] ?? []) size += sizeOf(part);
  return size;
}

const saysSomething = ({ kind, roles }: Fact): boolean => kind !== 'things' || 'is' in roles;

/** What two lists of facts both say. */
export function inCommon(these: readonly Fact[], those: readonly Fact[] = []): Fact[] {
  return these.flatMap((one) => {
    const shared = those
      .filter(({ kind }) => kind === one.kind)
      .map((other) => withRoles(one, (parts, role) => inCommon(parts, other.roles[role])));
    return shared
      .toSorted((a, b) => sizeOf(b) - sizeOf(a))
      .slice(0, 1)
      .filter(saysSomething);
  });
}

/** Without what the language filled in. */
export function asSaid(facts: readonly Fact[], words: ReadonlySet<string>): Fact[] {
  return facts
    .filter((each) => each.through === undefined && (each.said?.some((word) => words.has(word)) ?? true))
    .map((each) => withRoles(each, (parts) => asSaid(parts, words)))
    .filter(saysSomething);
}

function withRoles(one: Fact, change: (parts: readonly Fact[], role: string) => Fact[]): Fact {
  const changed = Object.entries(one.roles).map(([role, parts]) => [role, change(parts, role)] as const);
  return { ...one, roles: fact(one.kind, Object.fromEntries(changed)).roles };
}

/** Every fact of a tree by its kind. One within a definition is `through` that definition. */
export function byKind(
  facts: readonly Fact[],
  found = new Map<string, Fact[]>(),
  way?: string,
): Map<string, Fact[]> {
  for (const each of facts) {
    const kin = found.get(each.kind) ?? [];
    if (kin.push(way === undefined ? each : { ...each, through: way }) === 1) found.set(each.kind, kin);
    for (const role in each.roles) byKind(each.roles[role] ?? [], found, way ?? each.through);
  }
  return found;
}
