/** Answers "did my edit help?": the comparison of `rift diff`, against an earlier version of the files. */
import type { JSX } from 'preact';
import type { Shift } from '../../runtime/index.ts';
import type { DeckListing } from '../engine/decks.ts';
import { areSame } from '../sets/merge.ts';
import { Callout, counted } from '../shell/controls.tsx';
import { tests, useAnswer } from '../shell/engines.ts';
import { useStore } from '../shell/store.ts';
import { ChangesView } from './changes-view.tsx';
import { Axis, percent, Plot, sideOf, signed } from './figures.tsx';
import { decksToPlay, RunForm } from './run-form.tsx';
import { RunNotes } from './run-notes.tsx';
import { runComparison } from './runs.ts';
import { asOpened } from './snapshots.ts';
import type { Comparison } from './state.ts';
import { VersionPicker } from './version-picker.tsx';

const VERDICTS: Record<Shift['verdict'], string> = {
  stronger: '▲ Stronger',
  weaker: '▼ Weaker',
  unclear: 'No clear shift',
};

function conclusion({ shifts, diverged }: Comparison, pairs: number): string {
  if (diverged === 0) return `Every game went exactly as before, in ${counted(pairs, 'pair')}.`;
  const clear = shifts.filter(({ verdict }) => verdict !== 'unclear');
  const found = clear.map(
    ({ deck, verdict, shift }) =>
      `${deck} is ${verdict}, by about ${Math.round(100 * Math.abs(shift.value))} wins in 100.`,
  );
  const lead = found.join(' ') || 'No win rate has clearly moved. More pairs would show a smaller shift.';
  return `${lead} Of ${counted(pairs, 'pair')}, ${diverged} went differently.`;
}

function Shifts({ comparison, pairs }: { comparison: Comparison; pairs: number }): JSX.Element {
  const { shifts } = comparison;
  const reach = Math.ceil(10 * Math.max(0.1, ...shifts.flatMap(({ shift }) => [-shift.low, shift.high])));
  return (
    <section class="sheet-of-figures" aria-label="Shifts">
      <h2>Did the edit help?</h2>
      <p class="conclusion">{conclusion(comparison, pairs)}</p>
      <table>
        <thead>
          <tr>
            <th>Deck</th>
            <th>Before</th>
            <th>After</th>
            <Axis from={`−${10 * reach}`} to={`+${10 * reach}`} />
            <th>Shift in wins per 100</th>
            <th>Verdict</th>
          </tr>
        </thead>
        <tbody>
          {shifts.map(({ deck, before, after, shift, verdict }) => (
            <tr>
              <th scope="row">{deck}</th>
              <td>{before.games > 0 ? percent(before.value) : '–'}</td>
              <td>{after.games > 0 ? percent(after.value) : '–'}</td>
              <td class="plotted">
                <Plot of={shift} mark={0} from={-reach / 10} to={reach / 10} />
              </td>
              <td>
                <span class="rate">
                  <b>{signed(shift.value)}</b>{' '}
                  <small>
                    {signed(shift.low)} to {signed(shift.high)}
                  </small>
                </span>
              </td>
              <td class={sideOf(shift, 0)}>{VERDICTS[verdict]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        Each shuffle is played in both versions, so games that the edit does not touch cancel out. A shift is
        clear once its 95% interval leaves out 0.
      </p>
    </section>
  );
}

export function CompareView({ listings }: { listings: DeckListing[] }): JSX.Element {
  const { plan, comparison, before: chosen } = useStore((state) => state.playtest);
  const space = useStore((state) => state.space);
  const before = chosen ?? asOpened(space);
  const { value: changes, error } = useAnswer(() => tests('changes', before.files), [before.files]);
  const changed = changes?.cards.filter(({ change }) => change !== 'wording').map(({ name }) => name) ?? [];
  const relisted = listings.filter(({ deck }) => changes?.decks.some(({ name }) => name === deck.name));
  const decks = decksToPlay(listings, plan, [...changed, ...relisted.map(({ deck }) => deck.legend)]);
  const result = comparison?.result;
  const isStale =
    result && !(areSame(space.files, comparison.files) && areSame(before.files, result.before.files));
  return (
    <>
      <VersionPicker before={before} />
      {listings.length > 0 && (
        <RunForm
          listings={listings}
          decks={decks}
          unit="pair"
          run={comparison}
          onRun={() => runComparison(decks, before)}
        />
      )}
      {isStale && (
        <p class="stale">One of the two versions has changed since these games. Play them again.</p>
      )}
      {comparison && <RunNotes run={comparison} unit="pair" warnings={result?.warnings ?? []} />}
      {result?.notes.map((note) => (
        <Callout tone="warning">{note}</Callout>
      ))}
      {result?.shifts.some(({ after }) => after.games > 0) && (
        <Shifts comparison={result} pairs={comparison?.played ?? 0} />
      )}
      {areSame(space.files, before.files) && (
        <p class="lead">
          Your files are the same as this version. Edit a card or a deck, and what changed appears below. Bots
          can then play each shuffle in both versions, to show what the edit does to win rates.
        </p>
      )}
      {error && <Callout tone="problem">{error}</Callout>}
      {changes ? <ChangesView changes={changes} /> : !error && <p class="lead">Comparing…</p>}
    </>
  );
}
