/** One card as its source spells it, to a pool row. */
import { asDraft, HEADER_NOTES, isDraft, unreadNote } from './drafts.ts';
import { formulaFault } from './formula.ts';
import { FIELDS, OWN_HEADINGS, type Field } from './columns.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { DOMAIN_SYMBOLS, toNotation } from './notation.ts';
import type { PoolRow } from '../../model/pool-row.ts';
import type { ImportProblem, ReadRow, Rows } from './problem.ts';
import { plainLine } from './typography.ts';

export interface Entry {
  /** A list is one text, or its items. */
  cells: Partial<Record<Field, string | string[]>>;
  notes: [heading: string, value: string][];
  line: number | undefined;
  /** What is wrong with the entry as a whole. */
  fault?: ImportProblem;
}

type Fail = (message: string, excerpt: string) => null;

const SUPERTYPES = ['Champion', 'Signature', 'Token', 'Basic'];
const CATEGORY =
  /^(?:Unit|Gear|Spell|Rune|Legend|Battlefield|Equipment|Champion|Signature|Token|Basic|Action|Reaction)s?$/;
const NOTHING = /^(?:|-+|n\/?a|none|null)$/i;
const NO_DOMAIN = /^(?:colou?rless|neutral)$/i;

/** The colours of rule 134.2, which stand for their domains. */
const COLOURS = new Map(
  Object.entries({
    Red: 'Fury',
    Green: 'Calm',
    Blue: 'Mind',
    Orange: 'Body',
    Purple: 'Chaos',
    Yellow: 'Order',
  }),
);

export function isNothing(cell: string): boolean {
  return NOTHING.test(plainLine(cell));
}

export function isTypeCell(cell: string): boolean {
  const all = words(plainLine(cell).split(' - ')[0] ?? '');
  return all.length > 0 && all.every((word) => CATEGORY.test(word));
}

export function isDomainCell(cell: string): boolean {
  const isDomain = (word: string): boolean =>
    DOMAIN_SYMBOLS.has(word.toLowerCase()) || COLOURS.has(word) || NO_DOMAIN.test(word);
  const all = words(cell);
  return all.length > 0 && all.every(isDomain);
}

/** A field that has several columns takes them as lines. */
export function addCell({ cells }: Entry, field: Field, cell: string | string[]): void {
  const earlier = cells[field];
  cells[field] =
    earlier === undefined
      ? cell
      : [earlier, cell]
          .flat()
          .filter((each) => !isNothing(each))
          .join('\n');
}

type Kind = Pick<PoolRow, 'types' | 'supertypes' | 'tags' | 'domains'>;

/** A file has few combinations of types and domains, so each is read once. */
type Kinds = Map<string, Kind>;

function kindOf(supertypes: string, types: string, domains: string, kinds: Kinds): Kind {
  const key = `${supertypes.length} ${types.length} ${supertypes}${types}${domains}`;
  const kind = kinds.get(key) ?? {
    ...typeLine(supertypes, types),
    domains: words(domains)
      .filter((domain) => !NO_DOMAIN.test(domain))
      .map((domain) => COLOURS.get(domain) ?? domain),
  };
  kinds.set(key, kind);
  return kind;
}

export function readEntries(entries: Entry[]): Rows {
  const problems: ImportProblem[] = [];
  const kinds: Kinds = new Map();
  const rows = entries.map((entry) => readEntry(entry, kinds, problems));
  return { rows, problems };
}

function readEntry({ cells, notes, line, fault }: Entry, kinds: Kinds, problems: ImportProblem[]): ReadRow {
  const written = (field: Field): string => {
    const value = cells[field] ?? '';
    return typeof value === 'string' ? value : value.join('\n');
  };
  const unread = new Set<Field>();
  const faults: ImportProblem[] = [];
  const failing =
    (...fields: Field[]): Fail =>
    (message, excerpt) => {
      for (const field of fields) unread.add(field);
      faults.push({ severity: 'error', code: 'bad-cell', message, line, excerpt });
      return null;
    };
  for (const field of FIELDS) {
    const cell = written(field);
    const failure = field !== 'id' && field !== 'set' && cell.includes('#') && formulaFault(cell);
    if (cell.length > IMPORT_LIMITS.cellLength)
      failing(field)(`the ${field} is longer than ${IMPORT_LIMITS.cellLength} characters`, '');
    else if (failure) failing(field)(`the ${OWN_HEADINGS[field]} cell holds ${failure}`, cell);
  }
  const cell = (field: Field): string => (unread.has(field) ? '' : written(field));
  const name = plainLine(cell('name'));
  if (name === '' && !unread.has('name'))
    faults.push({ severity: 'error', code: 'bad-row', message: 'this card has no name', line });

  const { types, supertypes, tags, domains } = kindOf(
    cell('supertypes'),
    cell('types'),
    cell('domains'),
    kinds,
  );
  const { energy, power, symbols } = costOf(
    plainLine(cell('energy')),
    plainLine(cell('power')),
    domains,
    failing,
  );
  const row: PoolRow = {
    id: plainLine(cell('id')),
    name,
    set: plainLine(cell('set')),
    types: [...types],
    supertypes: [...supertypes],
    domains: [...domains],
    tags: [...new Set([...tagsOf(unread.has('tags') ? [] : (cells.tags ?? [])), ...tags])],
    energy,
    power,
    might: numberOf('Might', plainLine(cell('might')), failing('might')),
    mightBonus: numberOf('Might bonus', plainLine(cell('mightBonus')), failing('mightBonus')),
    text: rulesText(cell('text')),
    effectText: rulesText(cell('effectText')) || null,
  };
  dropFillers(row);
  if (/^(?:true|yes|1)$/i.test(cell('errata').trim())) row.errata = true;
  const filled = notes.filter(([, value]) => value !== '');
  if (symbols) filled.push([HEADER_NOTES.power, symbols]);
  for (const field of unread) filled.push([unreadNote(field), written(field)]);
  if (filled.length > 0) row.notes = Object.fromEntries(filled);
  if (line !== undefined) row.line = line;
  if (!fault && faults.length === 0) return row;

  // Nothing about a card that its author calls a draft is an error.
  const isIntended = isDraft(row);
  for (const each of fault ? [fault] : faults) {
    problems.push({
      ...each,
      ...(name !== '' && { card: name }),
      ...(isIntended && { severity: 'warning' }),
    });
  }
  return isIntended ? row : { ...asDraft(row), incomplete: true };
}

/** "Champion Unit", "Gear - Equipment" or "Unit - Noxus, Poro". What follows a dash is tags, unless it is a type. */
function typeLine(above: string, cell: string): Pick<PoolRow, 'types' | 'supertypes' | 'tags'> {
  const [head = '', ...rest] = plainLine(cell).split(' - ');
  const after = tagsOf(rest.join(','));
  const isCategory = (tag: string): boolean => words(tag).every((word) => CATEGORY.test(word));
  const all = words([above, head, ...after.filter(isCategory)].join(' ')).map((word) =>
    CATEGORY.test(word) ? word.replace(/s$/, '') : word,
  );
  const types = all
    .filter((word) => !SUPERTYPES.includes(word))
    .map((word) => (word === 'Equipment' ? 'Gear' : word));
  // The rules call every legend a Champion Legend, and a champion can only be a unit.
  const supertypes = all.filter(
    (word) => SUPERTYPES.includes(word) && !(word === 'Champion' && types.includes('Legend')),
  );
  return {
    types: types.length === 0 && supertypes.includes('Champion') ? ['Unit'] : [...new Set(types)],
    supertypes,
    tags: [...all.filter((word) => word === 'Equipment'), ...after.filter((tag) => !isCategory(tag))],
  };
}

/** Sheets fill with 0 the numbers that a type of card does not have. */
function dropFillers(row: PoolRow): void {
  const isPlayed = row.types.some((type) => ['Unit', 'Gear', 'Spell'].includes(type));
  if ((!isPlayed || row.supertypes.includes('Token')) && !row.energy && !row.power)
    Object.assign(row, { energy: null, power: null });
  if (row.might === 0 && !row.types.includes('Unit')) row.might = null;
  if (row.mightBonus === 0 && !row.tags.includes('Equipment')) row.mightBonus = null;
}

function rulesText(cell: string): string {
  return isNothing(cell) ? '' : toNotation(cell);
}

/** "champion unit" and "Fury / Calm", as capitalised words. */
function words(cell: string): string[] {
  const all = plainLine(cell)
    .split(/\bn\/a\b|\band\b|[\s,.;/|&+]+/i)
    .filter((word) => !NOTHING.test(word))
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase());
  return [...new Set(all)];
}

function tagsOf(cell: string | string[]): string[] {
  const tags = Array.isArray(cell) ? cell : cell.split(/[,;|\n•·]| \/ /);
  return tags.map(plainLine).filter((tag) => !NOTHING.test(tag));
}

/** Spreadsheets write 3 as "3.0", "3,00" or "3E+00". "1,000" and "1.000" could be either of two numbers. */
const WHOLE = /^([+-]?\d+)(?:[.,]0{1,2})?$/;
const EXPONENT = /^\d(?:\.\d+)?E\+\d+$/i;

function numberOf(what: string, cell: string, fail: Fail): number | null {
  if (NOTHING.test(cell)) return null;
  const digits = WHOLE.exec(EXPONENT.test(cell) ? String(Number(cell)) : cell)?.[1];
  if (digits === undefined) return fail(`the ${what} is "${cell}", which is not a whole number`, cell);
  const value = Number(digits);
  if (Math.abs(value) > IMPORT_LIMITS.number) {
    return fail(`the ${what} is past the limit of ${IMPORT_LIMITS.number}`, cell);
  }
  return value < 0 && what !== 'Might bonus' ? fail(`the ${what} cannot be negative`, cell) : value;
}

/** Each cell is a number, or symbols: "[3][R]", "3RR", "2 energy and 1 fury rune". */
function costOf(
  energy: string,
  power: string,
  domains: string[],
  failing: (field: Field) => Fail,
): Pick<PoolRow, 'energy' | 'power'> & { symbols: string | undefined } {
  let listed: string | undefined;
  const isOwn = (letter: string): boolean =>
    domains.some((domain) => DOMAIN_SYMBOLS.get(domain.toLowerCase()) === letter);
  const read = (what: 'Energy' | 'Power', cell: string): [number | null, number | null] => {
    const fail = failing(what === 'Energy' ? 'energy' : 'power');
    const asAmount = (value: number | null): [number | null, number | null] =>
      what === 'Energy' ? [value, null] : [null, value];
    if (/^\d*$/.test(cell)) return asAmount(numberOf(what, cell, fail));
    const marks = toNotation(cell)
      .replace(/[a-z]{4,5}/gi, (word) => DOMAIN_SYMBOLS.get(word.toLowerCase()) ?? word)
      .replace(/[[\] ]/g, '')
      .replace(/([RGBOPY])\/([RGBOPY])/g, (both, a: string, b: string) =>
        isOwn(a) && isOwn(b) ? 'C' : both,
      );
    // In the Power column, "2R" is two of that symbol.
    const counted =
      what === 'Power'
        ? marks.replace(/^([1-9])([RGBOPYAC])$/, (_, count: string, mark: string) =>
            mark.repeat(Number(count)),
          )
        : marks;
    const symbols = /^(\d*)([RGBOPYAC]*)$/.exec(counted);
    const [, digits = '', letters = ''] = symbols ?? [];
    if (letters === '' || (what === 'Power' && digits !== '')) {
      return asAmount(numberOf(what, symbols && !/\d \d/.test(cell) && letters === '' ? digits : cell, fail));
    }
    if (
      Array.from(letters).some((letter) => !'CA'.includes(letter) && !(domains.length === 1 && isOwn(letter)))
    ) {
      fail(`the cost "${cell}" is not in the card's own Power: write [C], or the amount as a number`, cell);
      return [null, null];
    }
    if (letters.includes('A')) listed = letters.replace(/./g, (letter) => (letter === 'A' ? '[A]' : '[C]'));
    return [numberOf('Energy', digits, fail), letters.length];
  };
  // "X", "X+1" and "[X][1][R]" are any amount of Energy more.
  const beside = /^(?:\[X\]|\{X\}|X) ?\+? ?((?:[\d[{].*|[RGBOPYAC]+)?)$/.exec(energy)?.[1];
  const [energyCost, powerBeside] = read(
    'Energy',
    beside === undefined ? energy : beside.replace(/^(?![[{]?\d)/, '0'),
  );
  const [, powerCost] = read('Power', power);
  if (powerBeside !== null && powerCost !== null && powerBeside !== powerCost) {
    failing('power')(`the cost "${energy}" disagrees with the Power "${power}"`, power);
    return { energy: energyCost, power: null, symbols: undefined };
  }
  return {
    energy: energyCost,
    power: powerCost ?? powerBeside,
    symbols: beside === undefined || energyCost === null ? listed : `[X]${listed ?? ''}`,
  };
}
