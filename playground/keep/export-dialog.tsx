/** Saves the cards of a file or of the set as a sheet, after saying what a sheet cannot hold. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Part, SheetFormat } from '../engine/exporting.ts';
import { Callout, counted, Dialog, few, Select } from '../shell/controls.tsx';
import { language, useAnswer } from '../shell/engines.ts';
import { now } from '../shell/store.ts';
import { download } from './files.ts';

const FORMATS: [SheetFormat, string][] = [
  ['csv', 'Spreadsheet (CSV)'],
  ['tsv', 'Spreadsheet, with tabs (TSV)'],
  ['xlsx', 'Excel workbook (xlsx)'],
  ['json', 'JSON'],
];

function titleOf({ file, sheet }: Part): string {
  if (sheet !== undefined) return `The sheet "${sheet}" of ${file}`;
  return file ?? `All of ${now().space.name}`;
}

const stemOf = ({ file, sheet, source }: Part): string =>
  sheet ?? (source ?? file)?.replace(/^.*\/|\.\w+$/g, '') ?? now().space.name;

export function ExportDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [chosen, setChosen] = useState('');
  const [format, setFormat] = useState<SheetFormat>('csv');
  const { value: all } = useAnswer(() => language('exportParts'), []);
  const parts = (all ?? [{}]).filter(({ sheet }: Part) => format !== 'json' || sheet === undefined);
  const part: Part = parts.find((each) => titleOf(each) === chosen) ?? parts[0] ?? {};
  const { value, error, fresh } = useAnswer(
    () => language('exportPart', part, format),
    [titleOf(part), format],
  );
  const faults = value?.diagnostics.filter(({ severity }) => severity === 'error') ?? [];
  const refusal = error ?? value?.refusal ?? (value?.cards.length === 0 && 'There is no card to export.');
  const save = (): void => {
    if (value) download(`${stemOf(part)}.${format}`, new Blob(['text' in value ? value.text : value.bytes]));
    onClose();
  };
  return (
    <Dialog
      title="Export the cards"
      action="Export"
      disabled={!all || !fresh || Boolean(refusal)}
      onSubmit={save}
      onClose={onClose}
    >
      <div class="row">
        <Select
          captioned
          label="Cards"
          value={titleOf(part)}
          options={parts.map(titleOf)}
          onChange={setChosen}
        />
        <Select
          captioned
          label="Format"
          value={format}
          options={FORMATS}
          onChange={(next) => setFormat(FORMATS.find(([each]) => each === next)?.[0] ?? format)}
        />
      </div>
      {refusal && <Callout tone="problem">{refusal}</Callout>}
      {value && !refusal && (
        <>
          <Callout tone="good">
            {counted(value.cards.length, 'card')}
            {format !== 'json' && part.source && `, under the headings and in the order of ${part.source}`}.
          </Callout>
          {faults.length > 0 && (
            <Callout tone="problem">
              Lines with an error are left out: {few(faults.map(({ file, line }) => `${file}:${line}`))}.
            </Callout>
          )}
          {value.losses.length > 0 && (
            <Callout tone="warning">
              <b>What this file cannot hold</b>
              <ul class="losses">
                {value.losses.map(({ message }) => (
                  <li>{message}</li>
                ))}
              </ul>
              To keep everything, save the set as a zip.
            </Callout>
          )}
        </>
      )}
    </Dialog>
  );
}
