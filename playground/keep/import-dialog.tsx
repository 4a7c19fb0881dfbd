/** A spreadsheet or a catalogue before it is taken in: how it is read, all that is wrong by row, and where it goes. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Imported, SheetPreview } from '../../compiler/importers/index.ts';
import type { Choice } from '../../compiler/index.ts';
import type { Asked, Destination, Plan, Reading } from '../engine/importing.ts';
import { replaceFiles } from '../sets/history.ts';
import { createSet } from '../sets/switching.ts';
import { workFrom } from '../sets/work.ts';
import { Callout, counted, Dialog, Select } from '../shell/controls.tsx';
import { tests, useAnswer } from '../shell/engines.ts';
import { complain, now, update, type Arrival } from '../shell/store.ts';
import { ColumnPicker, nameOfField } from './column-picker.tsx';
import { MergeReportView } from './merge-report.tsx';
import { knownLayouts, rememberLayouts, setPool } from './preferences.ts';
import { ProblemList, tallyOf, wordsOf } from './problem-list.tsx';

const FORMATS: Record<Imported['format'], string> = {
  csv: 'a table',
  xlsx: 'a workbook',
  pool: 'a list of cards',
  riftcodex: 'Riftcodex data',
  gallery: 'the official gallery',
  unreadable: '',
};

type Use = Destination | 'pool' | 'morePool';

const isPool = (use: Use): use is 'pool' | 'morePool' => use === 'pool' || use === 'morePool';

function usesNow(): [Use, string][] {
  const { space, pool } = now();
  const more: [Use, string][] =
    pool.length > 0 ? [['morePool', `More cards for the pool of ${counted(pool.length, 'card')}`]] : [];
  return [
    ['new', 'A new set'],
    ['merge', `Changes to ${space.name}, merged card by card`],
    ['add', `A new file of ${space.name}`],
    ...more,
    ['pool', `The pool of official cards${pool.length > 0 ? ', in place of the present one' : ''}`],
  ];
}

/** A list of cards in our own format may be the designer's own export, so it is the pool only when they say so. */
function usualUse({ asPool, company }: Arrival, format: Imported['format'] | undefined): Use {
  if (asPool || format === 'riftcodex' || format === 'gallery')
    return now().pool.length > 0 ? 'morePool' : 'pool';
  return company.set === now().space.id ? 'add' : 'new';
}

/** Of a workbook that is read whole, the first sheet that gave cards. */
function shownSheet({ sheets, sheet, imported }: Reading): SheetPreview | undefined {
  const name = sheet || imported.tables[0]?.name;
  return (
    sheets.find((each) => each.name === name) ??
    sheets
      .filter(({ hidden, headings }) => !hidden && headings.length > 0)
      .toSorted((one, other) => one.missing.length - other.missing.length || other.rowCount - one.rowCount)[0]
  );
}

function Summary({ imported, plan }: { imported: Imported; plan: Plan | undefined }): JSX.Element {
  const { problems, drafts = 0 } = plan ?? { problems: imported.problems };
  const { length } = plan ? imported.cards : imported.rows;
  const hasErrors = problems.some(({ severity }) => severity === 'error');
  return (
    <Callout tone={problems.some(({ severity }) => severity !== 'hint') ? 'warning' : 'good'}>
      Read {counted(length, 'card')} from {FORMATS[imported.format]}
      {problems.length > 0 && `, with ${tallyOf(problems)}`}.
      {drafts > 0 &&
        ` ${counted(drafts, 'draft')} will keep every cell, and stay out of games until finished.`}
      {hasErrors &&
        (plan
          ? ' A card with an error is still imported, to be mended here.'
          : ' A row that cannot be read is left out of the pool.')}
    </Callout>
  );
}

function takeIn({ name, company }: Arrival, use: Destination, { files }: Plan): void {
  const { space, home } = now();
  const touched = files.find(
    (file) => !space.files.some(({ name, text }) => name === file.name && text === file.text),
  );
  if (use === 'new') createSet(workFrom(name.replace(/\.\w+$/, ''), files), { source: name, beside: home });
  else if (touched) replaceFiles(files, `importing ${name}`, touched.name);
  company.set = now().space.id;
}

export function ImportDialog({ arrival }: { arrival: Arrival }): JSX.Element {
  const { name, bytes } = arrival;
  const [asked, setAsked] = useState<Asked>(() => ({ layouts: knownLayouts() }));
  const [chosen, setChosen] = useState<Use>();
  const [choices, setChoices] = useState<Record<string, Choice>>({});
  const read = useAnswer(() => tests('readSheet', name, bytes, asked), [asked]);
  const { value: reading } = read;
  const imported = reading?.imported;
  const use = chosen ?? usualUse(arrival, imported?.format);
  const hasCards = imported !== undefined && (isPool(use) ? imported.rows : imported.cards).length > 0;
  const planned = useAnswer(
    async () =>
      hasCards && !isPool(use) ? tests('planImport', { name, imported }, use, choices) : undefined,
    [imported, use, choices],
  );
  const joined = useAnswer(
    async () => (hasCards && use === 'morePool' ? tests('joinPools', now().pool, imported.rows) : undefined),
    [imported, use],
  );
  const plan = isPool(use) || !hasCards ? undefined : planned.value;
  const error = read.error ?? planned.error ?? joined.error;
  const isSettled = plan?.refusals.length === 0 && !plan.merge?.conflicts.some(({ choice }) => !choice);
  const isReady =
    hasCards && !error && read.fresh && planned.fresh && joined.fresh && (isPool(use) || isSettled);
  const sheet = reading && shownSheet(reading);

  const ask = (change: Partial<Asked>): void => {
    setAsked({ ...asked, ...change });
    setChoices({});
  };
  const close = (): void => update({ arrivals: now().arrivals.filter((each) => each !== arrival) });
  const take = (): void => {
    if (!reading || !isReady) return;
    close();
    if (asked.columns && sheet) rememberLayouts([{ headings: sheet.headings, columns: reading.columns }]);
    if (isPool(use)) void setPool(joined.value?.rows ?? reading.imported.rows).catch(complain);
    else if (plan) takeIn(arrival, use, plan);
  };
  return (
    <Dialog
      title={`Import ${name}`}
      action={use === 'merge' ? 'Merge' : 'Import'}
      disabled={!isReady}
      onSubmit={take}
      onClose={close}
    >
      {!reading && !error && <p>Reading…</p>}
      {error && <Callout tone="problem">{error}</Callout>}
      {reading && (
        <div class="row">
          <Select
            captioned
            label="Use the cards as"
            value={use}
            options={usesNow()}
            onChange={(next) => setChosen(usesNow().find(([each]) => each === next)?.[0])}
          />
          {reading.sheets.length > 1 && (
            <Select
              captioned
              label="Sheet"
              value={asked.sheet ?? reading.sheet}
              options={[
                ['', 'Every visible sheet that has cards'],
                ...reading.sheets.map(({ name: tab, hidden }): [string, string] => [
                  tab,
                  hidden ? `${tab} (hidden)` : tab,
                ]),
              ]}
              onChange={(tab) => ask({ sheet: tab })}
            />
          )}
        </div>
      )}
      {reading?.isKnown && use === 'new' && (
        <Callout tone="note">
          {now().space.name} has had a sheet like this before.{' '}
          <button type="button" class="link" onClick={() => setChosen('merge')}>
            Merge the changes into it
          </button>
        </Callout>
      )}
      {reading && sheet && (
        <details class="columns" open={use !== 'merge' || !hasCards || asked.columns !== undefined}>
          <summary>Columns{reading.sheets.length > 1 && ` of ${sheet.name}`}</summary>
          <ColumnPicker
            sheet={sheet}
            columns={asked.columns ?? reading.columns}
            onChange={(columns) => ask({ columns })}
          />
        </details>
      )}
      {imported && !hasCards && (
        <Callout tone="problem">
          {sheet?.missing.length
            ? `Choose a column for ${sheet.missing.map(nameOfField).join(' and for ')}.`
            : `No card could be read from ${name}.`}
        </Callout>
      )}
      {hasCards && (plan || isPool(use)) && <Summary imported={imported} plan={plan} />}
      {joined.value && (
        <Callout tone="note">
          The pool will have {counted(joined.value.rows.length, 'card')}.
          {joined.value.replaced > 0 &&
            ` This file replaces ${counted(joined.value.replaced, 'card')} of the same name.`}
        </Callout>
      )}
      {hasCards && !plan && !isPool(use) && !error && <p class="hint">Checking the cards…</p>}
      {plan?.refusals.map((each) => (
        <Callout tone="problem">
          {each.line && <b>{`${each.file}:${each.line} `}</b>}
          {wordsOf(each)}.
        </Callout>
      ))}
      {plan?.merge && plan.refusals.length === 0 && (
        <MergeReportView report={plan.merge} choices={choices} onChange={setChoices} />
      )}
      <ProblemList problems={plan?.problems ?? imported?.problems ?? []} unit="Row" />
    </Dialog>
  );
}
