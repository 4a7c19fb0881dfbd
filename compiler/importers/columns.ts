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

export const FIELDS = Object.keys(HEADINGS) as Field[];

/** The heading of a field in the user's file, where it is none that we know. */
export type ColumnMap = Partial<Record<Field, string>>;

/** Every row of a JSON file has headings of its own, which are nearly always those of the row before. */
let latest: { headings: string[]; mapped: string; fields: (Field | undefined)[] } | undefined;

/** The field that each heading stands for, if any. */
export function matchHeadings(headings: string[], mapped: ColumnMap): (Field | undefined)[] {
  const mapping = JSON.stringify(mapped);
  if (latest?.mapped !== mapping || !areEqual(latest.headings, headings))
    latest = { headings: [...headings], mapped: mapping, fields: fieldsOf(headings, mapped) };
  return [...latest.fields];
}

const areEqual = (these: string[], those: string[]): boolean =>
  these.length === those.length && these.every((each, at) => each === those[at]);

function fieldsOf(headings: string[], mapped: ColumnMap): (Field | undefined)[] {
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
  for (const field of FIELDS) {
    const heading = mapped[field];
    if (heading !== undefined) claim(field, [heading]);
  }
  // A sheet whose only text is headed "Effect" means the rules text.
  for (const field of FIELDS.filter((each) => mapped[each] === undefined)) {
    claim(field, field === 'text' ? [...HEADINGS.text, 'effect'] : HEADINGS[field]);
  }
  for (const field of LISTS.filter((each) => mapped[each] === undefined)) {
    const names = HEADINGS[field].map(looseKey);
    exact.forEach((key, at) => {
      const stem = key.replace(/^(?:primary|secondary|first|second)|[1-9]$/, '');
      if (stem !== key && names.includes(stem)) fields[at] ??= field;
    });
  }
  return fields;
}

/** Refuses headings that would make cards lose something without a word. */
export function checkHeadings(headings: string[], mapped: ColumnMap, line?: number): void {
  const fields = matchHeadings(headings, mapped);
  const found = `the headings are ${headings.filter(Boolean).join(', ').slice(0, 300)}`;
  for (const field of FIELDS) {
    const heading = headings[fields.indexOf(field)];
    if (heading !== undefined) {
      if (headings.filter((other) => looseKey(other) === looseKey(heading)).length > 1) {
        throw new Refusal('missing-column', `two columns are headed "${heading}": rename one`, line);
      }
    } else if (mapped[field] !== undefined) {
      throw new Refusal('missing-column', `no column is headed "${mapped[field]}"; ${found}`, line);
    } else if (field === 'name' || field === 'types' || field === 'text') {
      const message = `no column holds the cards' ${field}; ${found}. Name it with --column ${field}=HEADING`;
      throw new Refusal('missing-column', message, line);
    }
  }
}
