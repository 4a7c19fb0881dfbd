/** The JSON formats: our pool, Riftcodex, and the official gallery, flattened or as Riot's own feed. */
import { readGallery, readGalleryFeed, readRiftcodex } from './catalogues.ts';
import { checkHeadings, matchHeadings, type ColumnMap } from './rows/columns.ts';
import { addCell, readEntries, type Entry } from './rows/entry.ts';
import { isRecord, listOf, textOf, valueAt, type Item } from './json-value.ts';
import { checkLimit, IMPORT_LIMITS } from './rows/limits.ts';
import { mergeReprints } from './rows/printings.ts';
import { Refusal, type Rows } from './rows/problem.ts';

export function readJson(
  text: string,
  mapped: ColumnMap,
): Rows & { format: 'pool' | 'riftcodex' | 'gallery' } {
  const items = itemsOf(text);
  const has = (key: string): boolean => items.some(({ value }) => key in value);
  if (has('classification')) return { format: 'riftcodex', ...readRiftcodex(items) };
  if (has('abilityHtml')) return { format: 'gallery', ...readGallery(items) };
  if (items.some(({ value }) => isOfFeed(value))) return { format: 'gallery', ...readGalleryFeed(items) };

  const seen = new Set<string>();
  for (const { value } of items) for (const key in value) seen.add(key);
  const keys = [...seen];
  checkLimit(keys.length, IMPORT_LIMITS.columns, 'different fields');
  // A list of cards without abilities needs no text, but one with fields unknown to us may hide it there.
  const isPlain = matchHeadings(keys, mapped).every(Boolean) && !matchHeadings(keys, mapped).includes('text');
  if (items.length > 0) checkHeadings(isPlain ? [...keys, 'text'] : keys, mapped);
  const read = readEntries(items.map((item) => entryOf(item, mapped)));
  const merged = mergeReprints(read.rows, 'design');
  return { format: 'pool', rows: merged.rows, problems: [...read.problems, ...merged.problems] };
}

const isOfFeed = (card: Item['value']): boolean => Array.isArray(valueAt(card, ['cardType', 'type']));

/** A list of cards in fields of the user's own, under a row of their names. */
export function jsonGrid(text: string): string[][] | undefined {
  const cards = itemsOf(text).map(({ value }) => value);
  const keys = [...new Set(cards.flatMap((card) => Object.keys(card)))];
  if (keys.includes('classification') || keys.includes('abilityHtml') || cards.some(isOfFeed))
    return undefined;
  checkLimit(keys.length, IMPORT_LIMITS.columns, 'different fields');
  return [keys, ...cards.map((card) => keys.map((key) => listOf(card[key]).join(', ')))];
}

function entryOf({ value, line }: Item, mapped: ColumnMap): Entry {
  const entry: Entry = { cells: {}, notes: [], line };
  const keys = Object.keys(value);
  const fields = matchHeadings(keys, mapped);
  keys.forEach((key, at) => {
    const cell = value[key];
    const field = fields[at];
    if (field) addCell(entry, field, Array.isArray(cell) ? listOf(cell) : textOf(cell));
    else if (key === 'notes' && isRecord(cell)) {
      for (const [heading, note] of Object.entries(cell)) entry.notes.push([heading, textOf(note)]);
    } else entry.notes.push([key, textOf(cell)]);
  });
  return entry;
}

/** The gallery's page keeps its cards in one of its "blades". */
function savedGallery(root: unknown): unknown[] | undefined {
  const blades = valueAt(valueAt(root, ['props']) ?? root, ['pageProps', 'page', 'blades']);
  const lists = [blades]
    .flat()
    .map((blade) => valueAt(blade, ['cards', 'items']))
    .filter(Array.isArray);
  return lists.length > 0 ? lists.flat() : undefined;
}

/** The cards of a list, of an object that wraps one, of a list of such pages, of a saved gallery, or a card by itself. */
function itemsOf(text: string): Item[] {
  const lines = objectLines(text);
  const root = parse(text);
  const key = isRecord(root) ? ['cards', 'items', 'data'].find((name) => Array.isArray(root[name])) : '';
  const list: unknown = isRecord(root)
    ? key
      ? root[key]
      : (savedGallery(root) ?? ('name' in root && [root]))
    : root;
  if (!Array.isArray(list)) {
    throw new Refusal(
      'unreadable-file',
      'this JSON holds no list of cards, by itself or as "cards" or "items"',
    );
  }
  const items = list.flatMap((value: unknown, index): Item[] => {
    const line = lines.get(key ?? '')?.[index];
    if (!isRecord(value)) throw new Refusal('unreadable-file', `item ${index + 1} of the list is not a card`);
    const page = value['items'] ?? ('name' in value ? undefined : value['data']);
    return Array.isArray(page)
      ? page.filter(isRecord).map((card) => ({ value: card, line }))
      : [{ value, line }];
  });
  checkLimit(items.length, IMPORT_LIMITS.rows, 'cards');
  return items;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message.replace(/\s+/g, ' ') : '';
    const position = /at position (\d+)/.exec(cause)?.[1];
    const line = position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
    throw new Refusal('unreadable-file', `this is not valid JSON: ${cause}`, line);
  }
}

/** What holds no bracket: all but the strings with escapes, and no more at once than is safe to backtrack over. */
const BRACKETLESS = /(?:[^"[\]{}]+|"[^"\\]*"){0,100}/y;

/** The line of each object in the root list (under "") and in each list of the root object (under its key). */
function objectLines(text: string): Map<string, number[]> {
  const lines = new Map<string, number[]>();
  const listDepth = text.trimStart().startsWith('[') ? 1 : 2;
  let [line, lineEnd, depth, key] = [1, text.indexOf('\n'), 0, ''];
  for (let at = 0; at < text.length; at++) {
    if (depth >= listDepth) {
      BRACKETLESS.lastIndex = at;
      BRACKETLESS.test(text);
      at = BRACKETLESS.lastIndex;
    }
    const char = text[at];
    if (char === '"') {
      const start = at + 1;
      for (at = start; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
      if (depth === 1 && listDepth === 2) key = text.slice(start, at);
    } else if (char === '}' || char === ']') depth--;
    else if (char === '{' || char === '[') {
      if (char === '{' && depth === listDepth) {
        for (; lineEnd >= 0 && lineEnd < at; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
        if (!lines.has(key)) lines.set(key, []);
        lines.get(key)?.push(line);
      }
      checkLimit(++depth, IMPORT_LIMITS.nesting, 'levels of nesting');
    }
  }
  return lines;
}
