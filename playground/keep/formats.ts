/** The shapes of what is stored or sent. Each carries a version, and a newer one is refused, never guessed at. */
import * as v from 'valibot';

export const VERSION = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const files = v.pipe(
  v.array(v.object({ name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(300)), text: v.string() })),
  v.nonEmpty(),
  v.check((all) => new Set(all.map(({ name }) => name)).size === all.length),
);

const move = v.object({
  player: count,
  key: v.string(),
  label: v.string(),
  automatic: v.optional(v.boolean()),
});

const sitting = v.pipe(
  v.object({
    setup: v.string(),
    bots: v.array(count),
    level: v.picklist(['random', 'greedy', 'search']),
    branches: v.array(v.array(move)),
    branch: count,
    at: count,
  }),
  v.check(({ branches, branch, at }) => at <= (branches[branch]?.length ?? -1)),
);

const words = v.array(v.string());
const amount = v.nullable(v.number());
const row = v.looseObject({
  id: v.string(),
  name: v.string(),
  set: v.string(),
  types: words,
  supertypes: words,
  domains: words,
  tags: words,
  energy: amount,
  power: amount,
  might: amount,
  mightBonus: amount,
  text: v.string(),
  effectText: v.nullable(v.string()),
});

/** `saves` identifies the latest saves that this one builds on, its own last. */
export const WORK = v.object({ files, saves: words });
export const PLACE = v.object({ active: v.string(), cursor: count, sitting: v.optional(sitting) });
export const POOL = v.object({ rows: v.array(row) });
export const SNAPSHOTS = v.object({ versions: v.array(v.object({ name: v.string(), files })) });
export const THEME = v.object({ theme: v.picklist(['light', 'dark']) });
export const SHARED = v.object({ files, ...PLACE.entries });

export type Shared = v.InferOutput<typeof SHARED>;

export type Decoded<Value> = { ok: true; value: Value } | { ok: false; fault: 'newer' | 'damaged' };

export const encode = (value: object): string => JSON.stringify({ version: VERSION, ...value });

export function decode<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): Decoded<v.InferOutput<Schema>> {
  try {
    const json: unknown = JSON.parse(text);
    const { version } = v.parse(v.object({ version: v.pipe(count, v.minValue(1)) }), json);
    return version > VERSION ? { ok: false, fault: 'newer' } : { ok: true, value: v.parse(schema, json) };
  } catch {
    return { ok: false, fault: 'damaged' };
  }
}
