/** From the printings that catalogues list to the cards that they are. */
import { HEADER_NOTES, isUnreadNote, standInName } from './drafts.ts';
import type { PoolRow } from '../../model/pool-row.ts';
import type { ImportProblem, ReadRow, Rows } from './problem.ts';
import { looseKey } from './typography.ts';

/** The note that keeps the ids of merged printings, which deck codes may use. */
const REPRINTS = 'reprints';

const EDITION =
  / (?:- starter|\((?:starter|alternate art|alt art|overnumbered|signature|showcase|promo|foil|metal|[A-Z]{2}|\d+)\))$/i;

/** The name without the mark of its edition. */
export function cardName(printed: string): string {
  return printed.replace(EDITION, '');
}

/** "emb-007a-120" and "EMB-007a/120" are EMB-007a. An id of another shape stays as it is. */
export function cardId(printed: string): string {
  const [, set, number, variant = ''] =
    /^([a-z]{2,4})-([a-z]{0,2}\d+)([a-z*]?)(?:[-/]\d+)?$/i.exec(printed) ?? [];
  return set === undefined ? printed : `${set}-${number}`.toUpperCase() + variant;
}

export function idsOf(row: PoolRow): string[] {
  return [row.id, ...(row.notes?.[REPRINTS]?.split(', ') ?? [])].filter(Boolean);
}

/** Two pools as one. Of two cards of one name the later stays, and deck codes find it by the ids of both. */
export function joinPools(
  earlier: readonly PoolRow[],
  later: readonly PoolRow[],
): { rows: PoolRow[]; replaced: number } {
  const keyOf = ({ name }: PoolRow): string => name.toLowerCase();
  const old = new Map(earlier.map((row) => [keyOf(row), row]));
  const taken = new Set(later.map(keyOf));
  const added = later.map((row) => {
    const namesake = old.get(keyOf(row));
    const ids = new Set([row, namesake ?? row].flatMap(idsOf).filter((id) => id !== row.id));
    return ids.size > 0 ? { ...row, notes: { ...row.notes, [REPRINTS]: [...ids].join(', ') } } : row;
  });
  const kept = earlier.filter((row) => !taken.has(keyOf(row)));
  return { rows: [...kept, ...added], replaced: earlier.length - kept.length };
}

/** For a source that has no supertypes. A row that has some keeps them. */
export function withSupertypes(rows: ReadRow[]): ReadRow[] {
  const legendTags = new Set(rows.flatMap((row) => (row.types.includes('Legend') ? row.tags : [])));
  const texts = rows.map((row) => row.text).join('\n');
  const supertypeOf = (row: PoolRow): string | undefined => {
    const [type = ''] = row.types;
    if (type === 'Legend') return undefined;
    if (type === 'Rune') return 'Basic';
    if (row.domains.length === 0) {
      const isMade = texts.includes(`${cardName(row.name)} ${type.toLowerCase()} token`);
      if (isMade || (row.energy === null && /-T\d/.test(row.id))) return 'Token';
    }
    const [person, title] = row.name.split(', ');
    if (type === 'Unit' && title && row.tags.some((tag) => ` ${tag}`.endsWith(` ${person}`)))
      return 'Champion';
    return row.domains.length > 1 && row.tags.some((tag) => legendTags.has(tag)) ? 'Signature' : undefined;
  };
  return rows.map((row) => {
    const supertype = row.supertypes.length === 0 ? supertypeOf(row) : undefined;
    return supertype ? { ...row, supertypes: [supertype] } : row;
  });
}

export function missingEffects(
  rows: PoolRow[],
  lack = 'neither its effect text nor its Might bonus',
): ImportProblem[] {
  const equipment = rows.filter((row) => row.tags.includes('Equipment') && row.types.includes('Gear'));
  const distinct = new Map(equipment.toReversed().map((row) => [looseKey(row.name), row]));
  return [...distinct.values()].map(({ name, line }) => ({
    severity: 'warning',
    code: 'missing-effect',
    message: `"${name}" is Equipment, and this source has ${lack}`,
    line,
    card: name,
  }));
}

/** What a card is, apart from its text. */
function traits(row: PoolRow): string {
  const kept = Object.entries(row.notes ?? {}).filter(
    ([key]) => isUnreadNote(key) || key === HEADER_NOTES.power,
  );
  return JSON.stringify([
    row.types,
    row.domains.toSorted(),
    row.energy,
    row.power ?? 0,
    row.might,
    row.mightBonus,
    kept,
  ]);
}

/** What a card says, without its reminder text. */
function wording(row: PoolRow): string {
  return `${row.text}|${row.effectText ?? ''}`.replace(/\([^()]*\)|[\s.,]/g, '').toLowerCase();
}

/** Equal for two rows that play alike. */
export function substance(row: PoolRow): string {
  return traits(row) + JSON.stringify([row.supertypes, row.tags.toSorted()]) + wording(row);
}

export interface Merged extends Rows {
  /** The rows that each card stands for, itself first. */
  printings: ReadRow[][];
}

/**
 * Keeps the first printing of each card. In a catalogue, printings of one name and the same numbers are one card,
 * however they are worded. Any other two cards of one name both stay, for the compiler to report.
 */
export function mergeReprints(listed: ReadRow[], source: 'catalogue' | 'design'): Merged {
  let nameless = 0;
  const named = listed.map((row) => (row.name === '' ? { ...row, name: standInName(++nameless) } : row));
  const nameOf = ({ name }: PoolRow): string =>
    (source === 'catalogue' && looseKey(name)) || name.toLowerCase();
  const counts = new Map<string, number>();
  for (const name of named.map(nameOf)) counts.set(name, (counts.get(name) ?? 0) + 1);

  const cards = new Map<string, [ReadRow, ...ReadRow[]]>();
  const firsts = new Map<string, PoolRow>();
  const problems: ImportProblem[] = [];
  const warn = (code: 'repeated-row' | 'reprint-differs', message: string, { line, name }: PoolRow): void =>
    void problems.push({ severity: 'warning', code, message, line, card: name });
  for (const row of named) {
    const name = nameOf(row);
    const key =
      counts.get(name) === 1 ? name : name + (source === 'catalogue' ? traits(row) : substance(row));
    const same = cards.get(key);
    const namesake = firsts.get(name);
    if (!namesake) firsts.set(name, row);
    if (same) same.push(row);
    else cards.set(key, [row]);
    if (source === 'design' && same?.[0].id === row.id)
      warn('repeated-row', `"${row.name}" is listed again; the first is kept`, row);
    if (source === 'catalogue' && namesake && !same) {
      warn(
        'reprint-differs',
        `"${row.name}" has another type, domain or number in ${row.id} than in ${namesake.id}, so both are kept`,
        row,
      );
    }
  }
  const rows = [...cards.values()].map(([row, ...others]) => {
    if (others.length === 0) return row;
    const ids = new Set([row, ...others].flatMap(idsOf).filter((id) => id !== row.id));
    const notes = new Map(ids.size > 0 ? [[REPRINTS, [...ids].join(', ')]] : []);
    const kept = substance(row);
    const differing = others.filter((other) => substance({ ...other, supertypes: row.supertypes }) !== kept);
    for (const { id, text, effectText } of differing)
      notes.set(`text of ${id}`, [text, effectText].filter(Boolean).join('\n'));
    if (differing.length > 0) {
      const where = [...new Set(differing.map(({ id }) => id))].join(', ');
      warn(
        'reprint-differs',
        `"${row.name}" has other text or tags in ${where}; ${row.id} is kept, with the other text in its notes`,
        row,
      );
    }
    return notes.size === 0 ? row : { ...row, notes: { ...row.notes, ...Object.fromEntries(notes) } };
  });
  return { rows, problems, printings: [...cards.values()] };
}
