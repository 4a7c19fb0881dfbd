/** Which of the columns that stand for no field might: by a heading from another game, or by what they hold. */
import { isDomainCell, isNothing, isTypeCell } from '../rows/entry.ts';
import { looseKey } from '../rows/typography.ts';
import { FIELDS, labelsOf, type Field } from '../rows/columns.ts';
import { fieldsOf, plainHeadings, type Table } from './table.ts';

export type Candidates = Partial<Record<Field, string[]>>;

const HEADINGS: Partial<Record<Field, RegExp>> = {
  id: /^(?:no|nr|num|number|cardno|ref)$/,
  name: /^(?:nom|nombre|nome|karte|carte|carta)$/,
  types: /type|typ$|tipo|kind|category/,
  domains: /domain|colou?r|element|faction|aspect|school|affinity|couleur|farbe/,
  tags: /trait|tribe|^race$|^class$|^region|species/,
  energy: /mana|energ|cost|cmc|^cout$|kosten/,
  power: /pip|power|rune|recycle|symbol|devotion|pwr/,
  might: /might(?!bonus)|strength|attack|^atk$|^str$|force|starke/,
  mightBonus: /bonus/,
  text: /^(?!.*flavou?r).*(?:text|abilit|rules|effe[ck]t|does|wording)/,
};

const CELLS: Partial<Record<Field, (cell: string) => boolean>> = {
  types: isTypeCell,
  domains: isDomainCell,
  energy: (cell) => /^1?\d$/.test(cell),
  power: (cell) => /^(?:[0-4]|\d?(?:\[?[RGBOPY]\]?){1,4})$/.test(cell),
  might: (cell) => /^1?\d$/.test(cell),
  text: (cell) => /^(?:\[[A-Z]|When |Deal \d|Draw \d)/.test(cell),
};

const SAMPLE_ROWS = 100;

/** For each field that has no column. A heading that tells outweighs any content. */
export function likelyColumns(table: Table): Candidates {
  const fields = fieldsOf(table);
  const sample = table.rows.slice(0, SAMPLE_ROWS);
  const free = labelsOf(plainHeadings(table.headings))
    .map((label, at) => ({
      label,
      suggests: FIELDS.filter((field) => HEADINGS[field]?.test(looseKey(label))),
      cells: sample
        .map(({ cells }) => (cells[at] ?? '').slice(0, 100).trim())
        .filter((cell) => !isNothing(cell)),
    }))
    .filter(({ cells }, at) => !fields[at] && cells.length > 0);
  const candidates: Candidates = {};
  for (const field of FIELDS.filter((each) => !fields.includes(each))) {
    const fits = CELLS[field];
    const byHeading = free.filter(({ suggests }) => suggests.includes(field));
    const byCells = free.filter(
      ({ suggests, cells }) =>
        suggests.length === 0 && fits && cells.filter(fits).length > cells.length * 0.7,
    );
    const likely = byHeading.length > 0 ? byHeading : byCells;
    if (likely.length > 0) candidates[field] = likely.map(({ label }) => label);
  }
  return candidates;
}
