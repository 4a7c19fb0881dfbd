/** Finds the fields of a card among a source's headings. */
import { Refusal } from './problem.ts';
import { looseKey } from './typography.ts';

/** The headings of each field, the surest first. Case, spaces and punctuation do not count. */
const HEADINGS = {
  id: ['id', 'card id', 'code', 'card code', 'collector number', 'card number'],
  name: ['name', 'card name', 'card', 'title', 'card title'],
  set: ['set', 'set id', 'set code'],
  types: ['types', 'type', 'card type', 'card types', 'type line'],
  supertypes: ['supertypes', 'supertype'],
  domains: ['domains', 'domain', 'color', 'colors', 'colour', 'colours', 'faction'],
  tags: ['tags', 'tag', 'subtypes', 'subtype'],
  energy: ['energy', 'energy cost', 'cost'],
  power: ['power', 'power cost'],
  might: ['might'],
  mightBonus: ['might bonus', 'bonus'],
  text: [
    'text',
    'rules text',
    'card text',
    'ability',
    'abilities',
    'ability text',
    'rules',
    'rule text',
    'oracle text',
    'text box',
    'card effect',
    'description',
  ],
  effectText: ['effect text', 'equipment effect', 'equip effect', 'attached effect', 'effect'],
  errata: ['errata'],
} as const;

export type Field = keyof typeof HEADINGS;

/** These may go on in further columns: "Domain 1" and "Domain 2". */
const LISTS = ['domains', 'tags', 'text'] as const;

export function isList(field: Field): boolean {
  return LISTS.some((each) => each === field);
}

export const FIELDS = Object.keys(HEADINGS) as Field[];

export const REQUIRED_FIELDS: readonly Field[] = ['name', 'types', 'text'];

/** The headings that we write. */
export const OWN_HEADINGS: Record<Field, string> = {
  id: 'ID',
  name: 'Name',
  set: 'Set',
  types: 'Types',
  supertypes: 'Supertypes',
  domains: 'Domains',
  tags: 'Tags',
  energy: 'Energy',
  power: 'Power',
  might: 'Might',
  mightBonus: 'Might Bonus',
  text: 'Text',
  effectText: 'Effect Text',
  errata: 'Errata',
};

export function hasOwnHeadings(headings: string[]): boolean {
  return FIELDS.every((field) => field === 'errata' || headings.includes(OWN_HEADINGS[field]));
}

/** The heading of a field in the user's file, where it is none that we know. Null says that no column holds it. */
export type ColumnMap = Partial<Record<Field, string | null>>;

/** What each column is called, so that one with no heading or a repeated one can be named too. */
export function labelsOf(headings: string[]): string[] {
  return headings.map((heading, at) => {
    if (heading === '') return `column ${at + 1}`;
    return headings.indexOf(heading) === at ? heading : `${heading} (column ${at + 1})`;
  });
}

/** Every row of a JSON file has headings of its own, which are nearly always those of the row before. */
let latest: { headings: string[]; mapped: string; fields: (Field | undefined)[] } | undefined;

/** The field that each heading stands for, if any. */
export function matchHeadings(headings: string[], mapped: ColumnMap): (Field | undefined)[] {
  const mapping = JSON.stringify(mapped);
  if (latest?.mapped !== mapping || !areEqual(latest.headings, headings))
    latest = { headings: [...headings], mapped: mapping, fields: claimColumns(headings, mapped) };
  return [...latest.fields];
}

const areEqual = (these: string[], those: string[]): boolean =>
  these.length === those.length && these.every((each, at) => each === those[at]);

function claimColumns(headings: string[], mapped: ColumnMap): (Field | undefined)[] {
  // A unit in parentheses, as in "Might (M)", does not count, but an exact heading comes first.
  const exact = headings.map(looseKey);
  const bare = headings.map((heading) => looseKey(heading.replace(/\((?:[^()]{1,3}|optional)\)\s*$/i, '')));
  const fields: (Field | undefined)[] = headings.map(() => undefined);
  const claim = (field: Field, names: readonly string[]): void => {
    const index = [exact, bare]
      .flatMap((keys) => names.map((name) => keys.indexOf(looseKey(name))))
      .find((at) => at >= 0 && !fields[at]);
    if (index !== undefined) fields[index] = field;
  };
  const labels = labelsOf(headings);
  for (const field of FIELDS) {
    const label = mapped[field];
    if (!label) continue;
    const at = [labels.indexOf(label), labels.map(looseKey).indexOf(looseKey(label) || label)].find(
      (each) => each >= 0,
    );
    if (at !== undefined) fields[at] ??= field;
    else claim(field, [looseKey(label)].filter(Boolean));
  }
  // A sheet whose only text is headed "Effect" means the rules text.
  for (const field of FIELDS.filter((each) => mapped[each] === undefined)) {
    claim(field, field === 'text' ? [...HEADINGS.text, 'effect'] : HEADINGS[field]);
  }
  for (const field of LISTS.filter((each) => mapped[each] === undefined)) {
    const names = HEADINGS[field].map(looseKey);
    exact.forEach((key, at) => {
      const stem = key.replace(/^(?:primary|secondary|first|second)|[1-9]$/, '');
      const isRepeated = field !== 'text' && key === exact[fields.indexOf(field)];
      if (isRepeated || (stem !== key && names.includes(stem))) fields[at] ??= field;
    });
  }
  return fields;
}

/** As it is typed in a shell. */
export function columnOption(field: Field, label = 'HEADING'): string {
  return /^\w+$/.test(label) ? `--column ${field}=${label}` : `--column "${field}=${label}"`;
}

/** Refuses headings that would make cards lose something without a word. */
export function checkHeadings(
  headings: string[],
  mapped: ColumnMap,
  line?: number,
  likely: Partial<Record<Field, string[]>> = {},
): void {
  const fields = matchHeadings(headings, mapped);
  const labels = labelsOf(headings);
  const found = `the headings are ${headings.filter(Boolean).join(', ').slice(0, 300)}`;
  const lacking: Field[] = [];
  for (const field of FIELDS) {
    const heading = headings[fields.indexOf(field)];
    if (heading === undefined) {
      if (mapped[field])
        throw new Refusal('missing-column', `no column is headed "${mapped[field]}"; ${found}`, line);
      if (REQUIRED_FIELDS.includes(field)) lacking.push(field);
    } else if (!mapped[field]) {
      const twin = labels.find((_, at) => !fields[at] && looseKey(headings[at] ?? '') === looseKey(heading));
      const message = `two columns are headed "${heading}": rename one, or choose with --column "${field}=${heading}" or --column "${field}=${twin}"`;
      if (twin !== undefined) throw new Refusal('missing-column', message, line);
    }
  }
  if (lacking.length === 0) return;
  const choices = lacking.map((field) => columnOption(field, likely[field]?.[0])).join(' ');
  const advice = `Name ${lacking.length > 1 ? `the columns for ${lacking.join(' and ')}` : 'it'} with ${choices}`;
  const message = fields.some(Boolean)
    ? `no column holds the cards' ${lacking[0]}; ${found}. ${advice}`
    : `no row has headings such as Name, Type and Text; ${found}. ${advice}`;
  throw new Refusal('missing-column', message, line);
}
