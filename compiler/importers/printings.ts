/** From the printings that catalogues list to the cards that they are. */
import type { PoolRow } from './pool-row.ts';
import type { ImportProblem, Rows } from './problem.ts';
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

/** For a source that has no supertypes. A row that has some keeps them. */
export function withSupertypes(rows: PoolRow[]): PoolRow[] {
  const legendTags = new Set(rows.flatMap((row) => (row.types.includes('Legend') ? row.tags : [])));
  const texts = rows.map((row) => row.text).join('\n');
  const supertypeOf = (row: PoolRow): string | undefined => {
    const [type = ''] = row.types;
    if (type === 'Legend') return undefined;
    if (type === 'Rune') return 'Basic';
    if (row.domains.length === 0) {
      const isMade = texts.includes(`${row.name} ${type.toLowerCase()} token`);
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

export function missingEffects(rows: PoolRow[]): ImportProblem[] {
  const equipment = rows.filter((row) => row.tags.includes('Equipment') && row.types.includes('Gear'));
  const distinct = new Map(equipment.toReversed().map((row) => [looseKey(row.name), row]));
  return [...distinct.values()].map(({ name, line }) => ({
    severity: 'warning',
    code: 'missing-effect',
    message: `"${name}" is Equipment, and this source has neither its effect text nor its Might bonus`,
    line,
    card: name,
  }));
}

/** What a card does, without its reminder text. */
function substance(row: PoolRow): string {
  const wording = `${row.text}\n${row.effectText ?? ''}`.replace(/\([^()]*\)|[\s.,]/g, '').toLowerCase();
  return JSON.stringify([row.types, row.domains, row.energy, row.power, row.might, row.mightBonus, wording]);
}

/**
 * Keeps the first printing of each card. In a catalogue a name is a card, however it is worded. In a
 * designer's file two different cards of one name are a mistake, and both stay for the compiler to report.
 */
export function mergeReprints(printings: PoolRow[], source: 'catalogue' | 'design'): Rows {
  const cards = new Map<string, { row: PoolRow; ids: Set<string>; differing: string[] }>();
  const problems: ImportProblem[] = [];
  const counts = new Map<string, number>();
  const nameOf = ({ name }: PoolRow): string =>
    source === 'catalogue' ? looseKey(name) : name.toLowerCase();
  for (const name of printings.map(nameOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const row of printings) {
    const name = nameOf(row);
    const key = source === 'catalogue' || counts.get(name) === 1 ? name : name + substance(row);
    const first = cards.get(key);
    if (!first) {
      cards.set(key, { row, ids: new Set(idsOf(row)), differing: [] });
      continue;
    }
    if (source === 'design' && row.id === first.row.id) {
      const message = `"${row.name}" is listed again; the first is kept`;
      problems.push({ severity: 'warning', code: 'repeated-row', message, line: row.line, card: row.name });
    }
    if (substance(row) !== substance(first.row)) first.differing.push(row.id);
    for (const id of idsOf(row)) first.ids.add(id);
  }
  const rows = [...cards.values()].map(({ row, ids, differing }) => {
    if (differing.length > 0) {
      const message = `"${row.name}" differs in ${[...new Set(differing)].join(', ')}; ${row.id} is kept`;
      problems.push({ severity: 'hint', code: 'reprint-differs', message, line: row.line, card: row.name });
    }
    ids.delete(row.id);
    return ids.size === 0 ? row : { ...row, notes: { ...row.notes, [REPRINTS]: [...ids].join(', ') } };
  });
  return { rows, problems };
}
