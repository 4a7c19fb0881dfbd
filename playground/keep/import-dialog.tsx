/** A spreadsheet or a catalogue before it is taken in: what was read, all that is wrong by row, and where it goes. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ColumnMap, Field, Imported } from '../../compiler/importers/index.ts';
import { Callout, counted, Dialog, Select } from '../shell/controls.tsx';
import { language, tests, useAnswer } from '../shell/engines.ts';
import { complain, now, update, type State } from '../shell/store.ts';
import { replaceFiles } from '../sets/history.ts';
import { createSet } from '../sets/switching.ts';
import { freeName, workFrom } from '../sets/work.ts';
import { riftName } from './files.ts';
import { setPool } from './preferences.ts';
import { ProblemList, tallyOf, type ListedProblem } from './problem-list.tsx';

const FORMATS: Record<Imported['format'], string> = {
  csv: 'a table',
  xlsx: 'a workbook',
  pool: 'a list of cards',
  riftcodex: 'Riftcodex data',
  gallery: 'the official gallery',
  unreadable: '',
};

const COLUMNS: [Field, string][] = [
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

const isError = ({ severity }: ListedProblem): boolean => severity === 'error';

type Typed = Partial<Record<Field | 'sheet', string>>;

function Headings(props: { typed: Typed; open: boolean; onChange: (typed: Typed) => void }): JSX.Element {
  const fields: [keyof Typed, string][] = [...COLUMNS, ['sheet', 'Only the sheet']];
  return (
    <details class="headings" open={props.open}>
      <summary>My columns have other headings</summary>
      <div>
        {fields.map(([field, label]) => (
          <label class="field">
            <span>{label}</span>
            <input
              placeholder="Automatic"
              value={props.typed[field] ?? ''}
              onInput={(event) => props.onChange({ ...props.typed, [field]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
    </details>
  );
}

export function ImportDialog({ arrival }: { arrival: State['arrivals'][number] }): JSX.Element {
  const { name, bytes, asPool, company } = arrival;
  const [typed, setTyped] = useState<Typed>({});
  const [chosen, setChosen] = useState<string>();
  const { value, error, fresh } = useAnswer(() => {
    const columns: ColumnMap = {};
    for (const [field] of COLUMNS) if (typed[field]?.trim()) columns[field] = typed[field].trim();
    return language('importCards', bytes, { columns, sheet: typed.sheet?.trim() || undefined });
  }, [typed]);
  const { format = 'unreadable', rows = [], problems = [] } = value ?? {};
  const file = riftName(name);
  const exists = now().space.files.some((each) => each.name === file);
  const use =
    chosen ??
    (asPool || format === 'riftcodex' || format === 'gallery'
      ? 'pool'
      : company.set === now().space.id
        ? 'add'
        : 'new');
  // The cards are checked beside the designer's own keywords and tokens, as they will be once they are in.
  const beside =
    use === 'new' ? [] : now().space.files.filter((each) => use !== 'replace' || each.name !== file);
  const checked = useAnswer(
    async () => (use === 'pool' ? [] : tests('checkRows', rows, beside)),
    [value, use],
  );
  const all = [...problems, ...(checked.value ?? [])];

  const close = (): void => update({ arrivals: now().arrivals.filter((each) => each !== arrival) });
  const take = async (): Promise<void> => {
    close();
    if (use === 'pool') return setPool(rows);
    const text = await language('rowsToRift', rows);
    const added = { name: freeName(file, beside), text };
    if (use === 'new')
      createSet(workFrom(file.replace(/\.rift$/, ''), [added]), { source: name, beside: now().home });
    else replaceFiles([...beside, added], `importing ${name}`, added.name);
    company.set = now().space.id;
  };
  const uses: [string, string][] = [
    ['new', 'A new set'],
    ['add', `A new file of ${now().space.name}`],
    ['pool', `The pool of official cards${now().pool.length > 0 ? ', in place of the present one' : ''}`],
  ];
  if (exists) uses.splice(1, 0, ['replace', `My own cards, in place of all that is in ${file}`]);
  return (
    <Dialog
      title={`Import ${name}`}
      action="Import"
      disabled={!fresh || rows.length === 0}
      onSubmit={() => take().catch(complain)}
      onClose={close}
    >
      {!value && !error && <p>Reading…</p>}
      {error && <Callout tone="problem">{error}</Callout>}
      {value && rows.length === 0 && <Callout tone="problem">No card could be read from {name}.</Callout>}
      {rows.length > 0 && (
        <>
          <Callout tone={all.some(({ severity }) => severity !== 'hint') ? 'warning' : 'good'}>
            Read {counted(rows.length, 'card')} from {FORMATS[format]}
            {all.length > 0 && `, with ${tallyOf(all)}`}.
            {problems.some(isError) && ' A row that cannot be read is left out.'}
            {checked.value?.some(isError) &&
              ' A card that does not compile is still imported, to be mended here.'}
          </Callout>
          <Select captioned label="Use them as" value={use} options={uses} onChange={setChosen} />
        </>
      )}
      <ProblemList problems={all} unit="Row" />
      {rows.length > 0 && !checked.fresh && <p class="hint">Checking the cards…</p>}
      {value && format !== 'riftcodex' && format !== 'gallery' && (
        <Headings
          typed={typed}
          open={Object.keys(typed).length > 0 || problems.some(({ code }) => code === 'missing-column')}
          onChange={setTyped}
        />
      )}
    </Dialog>
  );
}
