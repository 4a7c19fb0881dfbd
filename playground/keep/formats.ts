/** The shapes of what is stored or sent. Each carries a version: an older one is upgraded, and a newer one refused. */
import * as v from 'valibot';
import { FIELDS } from '../../compiler/importers/index.ts';
import { BOT_NAMES, VERDICTS } from '../../runtime/index.ts';

export const VERSION = 2;

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';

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
  occasion: v.optional(v.string()),
  automatic: v.optional(v.boolean()),
  result: v.optional(
    v.object({
      winner: v.nullable(count),
      battlefields: v.array(v.nullable(v.string())),
      nextFirst: v.optional(v.pipe(count, v.maxValue(1))),
    }),
  ),
});

const sitting = v.pipe(
  v.object({
    id: v.string(),
    title: v.string(),
    trial: v.optional(v.boolean()),
    setup: v.string(),
    bots: v.array(count),
    level: v.picklist(BOT_NAMES),
    levels: v.optional(v.record(v.string(), v.picklist(BOT_NAMES))),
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

const games = { sitting: v.optional(sitting), shelf: v.optional(v.array(sitting), []) };
const place = { active: v.string(), cursor: count };

/** A set without its history and its pictures: what a link holds. */
export const WORK = v.object({
  name: v.optional(v.string(), ''),
  files,
  borrowed: v.optional(v.array(row), []),
  ...games,
  ...place,
});

/** What a zip holds beside its files. `names` has the name in the set of each path in the zip, in the set's order. */
export const MANIFEST = v.object({
  ...v.omit(WORK, ['files']).entries,
  names: v.array(v.tuple([v.string(), v.pipe(v.string(), v.nonEmpty(), v.maxLength(300))])),
});

const kept = v.object({
  ...WORK.entries,
  pictures: v.optional(v.array(v.object({ name: v.string(), key: v.string(), size: count }))),
  deleted: v.optional(v.boolean()),
});

export const PICTURE_BYTES = v.object({ bytes: v.instance(ArrayBuffer) });

export const STORED_SET = v.object({ ...kept.entries, id: v.string(), revision: v.string() });

export const SET_VERSION = v.object({
  id: v.string(),
  name: v.string(),
  time: v.optional(count),
  named: v.boolean(),
  files,
  ...games,
});

/** What a closing tab had not yet stored: a set as that tab last read it, and as it left it. */
export const UNSAVED = v.object({
  id: v.string(),
  tab: v.string(),
  base: kept,
  work: kept,
  versions: v.array(SET_VERSION),
});

export const OPEN = v.object({ id: v.string(), home: v.string(), ...place });
export const REVIEWER = v.object({ name: v.string() });
export const TABS = ['card', 'play', 'tests', 'gallery', 'review', 'decks', 'playtest', 'learn'] as const;

const block = { file: v.string(), index: count };

/** Where the designer was in each of the latest sets. */
export const PLACES = v.object({
  places: v.array(
    v.object({
      id: v.string(),
      ...place,
      tab: v.picklist(TABS),
      wide: v.boolean(),
      gallery: v.object({
        query: v.string(),
        domains: words,
        type: v.string(),
        cost: v.string(),
        withPool: v.boolean(),
      }),
      deck: v.optional(v.object(block)),
      walk: v.optional(v.object({ ...block, at: count })),
    }),
  ),
});

/** For each file, the changes that lead back from the text with that fingerprint, the latest first. */
export const UNDO = v.object({
  files: v.array(
    v.object({
      set: v.string(),
      file: v.string(),
      fingerprint: v.string(),
      changes: v.array(v.object({ start: count, end: count, text: v.string() })),
    }),
  ),
});

export const POOL = v.object({ rows: v.array(row) });
export const LAYOUTS = v.object({
  layouts: v.array(
    v.object({ headings: words, columns: v.record(v.picklist(FIELDS), v.nullable(v.string())) }),
  ),
});
const rating = v.object({
  name: v.string(),
  verdict: v.picklist(VERDICTS),
  shift: v.nullable(v.object({ value: v.number(), low: v.number(), high: v.number() })),
  reason: v.string(),
  games: v.optional(count, 0),
  behaviour: v.string(),
});
export const RATINGS = v.object({ sets: v.array(v.object({ id: v.string(), cards: v.array(rating) })) });
export const THEME = v.object({ theme: v.picklist(['light', 'dark']) });

/** Version 1 kept one heap of files, under these keys of `localStorage`. */
export const FIRST = {
  work: v.object({ files, saves: words }),
  place: v.object({ ...place, sitting: v.optional(sitting) }),
  versions: v.object({ versions: v.array(v.object({ name: v.string(), files })) }),
};

const FIRST_GAME = v.looseObject({ sitting: v.looseObject({ branches: v.array(v.array(move)) }) });

/** In version 1 a game had no name, and only its label told the end of a turn from any other pass. */
function upgraded(json: unknown): unknown {
  if (!v.is(FIRST_GAME, json)) return json;
  const branches = json.sitting.branches.map((moves) =>
    moves.map((each) =>
      each.key === 'action|pass' && each.label === 'End turn' ? { ...each, key: 'action|end' } : each,
    ),
  );
  return { ...json, sitting: { ...json.sitting, id: 'first', title: 'A saved game', branches } };
}

export type Decoded<Value> = { ok: true; value: Value } | { ok: false; fault: 'newer' | 'damaged' };

export const stamped = <Value extends object>(value: Value): Value & { version: number } => ({
  version: VERSION,
  ...value,
});

export const encode = (value: object): string => JSON.stringify(stamped(value));

/** `stored` is a record, or its JSON. */
export function decode<Schema extends v.GenericSchema>(
  schema: Schema,
  stored: unknown,
): Decoded<v.InferOutput<Schema>> {
  try {
    const json: unknown = typeof stored === 'string' ? JSON.parse(stored) : stored;
    const { version } = v.parse(v.object({ version: v.pipe(count, v.minValue(1)) }), json);
    if (version > VERSION) return { ok: false, fault: 'newer' };
    return { ok: true, value: v.parse(schema, version === 1 ? upgraded(json) : json) };
  } catch {
    return { ok: false, fault: 'damaged' };
  }
}
