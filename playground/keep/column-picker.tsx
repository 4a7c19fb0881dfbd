/** A list of the sheet's headings for each field of a card, over the first rows as they will be read. */
import type { JSX } from 'preact';
import type { ColumnMap, Field, SheetPreview } from '../../compiler/importers/index.ts';
import { counted } from '../shell/controls.tsx';

const FIELD_NAMES: [Field, string][] = [
  ['name', 'Name'],
  ['types', 'Type'],
  ['text', 'Rules text'],
  ['domains', 'Domain'],
  ['energy', 'Energy'],
  ['power', 'Power'],
  ['might', 'Might'],
  ['tags', 'Tags'],
  ['supertypes', 'Supertype'],
  ['mightBonus', 'Might bonus'],
  ['effectText', 'Effect text'],
  ['id', 'Card number'],
  ['set', 'Set'],
  ['errata', 'Errata'],
];

export const nameOfField = (field: Field | null): string | undefined =>
  FIELD_NAMES.find(([each]) => each === field)?.[1];

const LONGEST_CELL = 200;

interface PickerProps {
  sheet: SheetPreview;
  /** The choices so far. A field that has none is found by its heading. */
  columns: ColumnMap;
  onChange: (columns: ColumnMap) => void;
}

/** A column holds one field, so it is taken from any other that was given it. */
function withColumn(columns: ColumnMap, field: Field, heading: string | null): ColumnMap {
  const others = Object.entries(columns).filter(([, each]) => each === null || each !== heading);
  return { ...Object.fromEntries(others), [field]: heading };
}

/** The fields that have one likely column, which no other field has as its only one. */
function likelyOf({ candidates, columns }: SheetPreview): [Field, string][] {
  const sole = FIELD_NAMES.flatMap(([field]): [Field, string][] => {
    const [heading, rival] = candidates[field] ?? [];
    return heading !== undefined && rival === undefined && columns[field] !== null ? [[field, heading]] : [];
  });
  return sole.filter(([field, heading]) => !sole.some(([other, its]) => other !== field && its === heading));
}

function FieldList(props: PickerProps & { field: Field; name: string }): JSX.Element {
  const { sheet, columns, onChange, field, name } = props;
  const { headings, fields, candidates, missing } = sheet;
  const held = headings.filter((_, at) => fields[at] === field);
  const likely = candidates[field] ?? [];
  const hasTwin = headings.some((heading, at) => !fields[at] && heading.startsWith(`${held[0]} (column `));
  const isOpen =
    missing.includes(field) || (sheet.columns[field] === undefined && (likely.length > 0 || hasTwin));
  // What no single option says: that a choice is awaited, or that the field runs over several columns.
  const state = isOpen ? 'Choose…' : held.length > 1 && held.join(' + ');
  const option = (heading: string): JSX.Element => (
    <option value={headings.indexOf(heading)}>{heading}</option>
  );
  return (
    <label class={`field ${missing.includes(field) ? 'needed' : isOpen ? 'open' : ''}`}>
      <span>{name}</span>
      <select
        aria-label={name}
        value={state ? '' : fields.indexOf(field)}
        onChange={({ currentTarget: { value } }) =>
          onChange(withColumn(columns, field, headings[Number(value)] ?? null))
        }
      >
        {state && (
          <option value="" disabled>
            {state}
          </option>
        )}
        <option value={-1}>None</option>
        {likely.length > 0 && <optgroup label="Likely">{likely.map(option)}</optgroup>}
        <optgroup label="Your columns">
          {headings.filter((each) => !likely.includes(each)).map(option)}
        </optgroup>
      </select>
    </label>
  );
}

function Preview({ sheet: { headings, fields, rows } }: { sheet: SheetPreview }): JSX.Element {
  const names = fields.map(nameOfField);
  return (
    <div class="sheet-preview" tabIndex={0}>
      <table aria-label="The first rows">
        <thead>
          <tr>
            <th>Row</th>
            {headings.map((heading, at) => (
              <th class={names[at] ? 'read' : ''}>
                {heading} <small>{names[at] ?? 'a note'}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, cells }) => (
            <tr>
              <td>{line}</td>
              {headings.map((_, at) => {
                const cell = cells[at]?.slice(0, LONGEST_CELL);
                return (
                  <td class={names[at] ? 'read' : ''} title={cell}>
                    {cell}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function ColumnPicker(props: PickerProps): JSX.Element {
  const { sheet, columns, onChange } = props;
  const likely = likelyOf(sheet);
  return (
    <>
      <div class="field-lists">
        {FIELD_NAMES.map(([field, name]) => (
          <FieldList key={field} {...props} field={field} name={name} />
        ))}
      </div>
      <Preview sheet={sheet} />
      <div class="row">
        <span class="hint gap">
          {sheet.rows.length} of {counted(sheet.rowCount, 'row')}. Other columns are kept as notes. Your
          choices are remembered for sheets with these headings.
        </span>
        {likely.length > 0 && (
          <button
            type="button"
            class="link"
            onClick={() => onChange({ ...columns, ...Object.fromEntries(likely) })}
          >
            Use the likely columns
          </button>
        )}
        <button
          type="button"
          class="link"
          disabled={Object.keys(columns).length === 0}
          onClick={() => onChange({})}
        >
          Forget my choices
        </button>
      </div>
    </>
  );
}
