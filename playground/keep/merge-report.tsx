/** What merging a sheet will do, and a choice wherever the sheet and the page have both changed one thing. */
import type { JSX } from 'preact';
import type { Choice, Conflict, MergeReport } from '../../compiler/index.ts';
import { Callout, counted, few } from '../shell/controls.tsx';

type Choices = Record<string, Choice>;

const SIDES: [Choice, string][] = [
  ['mine', 'Here'],
  ['theirs', 'In the sheet'],
];

interface ReportProps {
  report: Omit<MergeReport, 'problems'>;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

function Conflicts({
  conflicts,
  choices,
  onChange,
}: Omit<ReportProps, 'report'> & { conflicts: Conflict[] }): JSX.Element {
  const open = conflicts.filter(({ id }) => !choices[id]).length;
  const all = (side: Choice, words: string): JSX.Element => (
    <button
      type="button"
      class="link"
      onClick={() => onChange(Object.fromEntries(conflicts.map(({ id }) => [id, side])))}
    >
      {words}
    </button>
  );
  return (
    <>
      <div class="row">
        <b class="gap">
          {counted(conflicts.length, 'conflict')}
          {open > 0 && `: choose what stays (${open} to go)`}
        </b>
        {all('mine', 'Keep all of mine')}
        {all('theirs', "Take all of the sheet's")}
      </div>
      <div class="conflicts">
        {conflicts.map((conflict) => {
          const { id, card, field } = conflict;
          const title = field === 'card' ? card : `${card}: ${field}`;
          return (
            <div key={id} role="radiogroup" aria-label={title}>
              <b>{title}</b>
              {SIDES.map(([side, words]) => (
                <label>
                  <input
                    type="radio"
                    name={id}
                    checked={choices[id] === side}
                    onChange={() => onChange({ ...choices, [id]: side })}
                  />
                  <span>
                    <small>{words}</small>
                    {conflict[side] || <i>{conflict[side] === null ? 'deleted' : 'empty'}</i>}
                  </span>
                </label>
              ))}
            </div>
          );
        })}
      </div>
    </>
  );
}

export function MergeReportView({ report, ...choosing }: ReportProps): JSX.Element {
  const { added, changed, removed, conflicts } = report;
  const deeds: [string, string[]][] = [
    ['Adds', added],
    ['Changes', changed.map(({ card, fields }) => `${card} (${fields.join(', ')})`)],
    ['Removes', removed],
  ];
  const listed = deeds.filter(([, names]) => names.length > 0);
  return (
    <>
      <Callout tone={removed.length > 0 ? 'warning' : 'note'}>
        {listed.map(([deed, names]) => (
          <p>
            <b>{deed}</b> {few(names, 40)}.
          </p>
        ))}
        {listed.length + conflicts.length === 0 && 'No card changes. '}
        Your other edits stay, and the History keeps the set as it was.
      </Callout>
      {conflicts.length > 0 && <Conflicts conflicts={conflicts} {...choosing} />}
    </>
  );
}
