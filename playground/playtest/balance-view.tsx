import type { JSX } from 'preact';
import { reportPage, type Report } from '../../runtime/index.ts';
import type { DeckListing } from '../engine/decks.ts';
import { download } from '../keep/files.ts';
import { areSame } from '../sets/merge.ts';
import { Button, Callout, counted, Menu } from '../shell/controls.tsx';
import { update, useStore } from '../shell/store.ts';
import { changePlaytest } from '../shell/workspace.ts';
import { CardVerdict } from './card-verdict.tsx';
import { ReportView } from './report-view.tsx';
import { decksToPlay, holds, RunForm } from './run-form.tsx';
import { RunNotes } from './run-notes.tsx';
import { runBalance, runComparison } from './runs.ts';
import { atLastReport } from './snapshots.ts';
import type { Run } from './state.ts';

function SaveReport({ report }: { report: Report }): JSX.Element {
  const save = (extension: string, text: string): void =>
    download(`balance-report.${extension}`, new Blob([text]));
  return (
    <Menu
      label="Save report"
      icon="download"
      captioned
      items={[
        ['As a page with charts', () => save('html', reportPage(report))],
        ['As JSON', () => save('json', `${JSON.stringify(report, null, 2)}\n`)],
      ]}
    />
  );
}

export function BalanceView({ listings }: { listings: DeckListing[] }): JSX.Element {
  const { plan, focus, balance, comparison } = useStore((state) => state.playtest);
  const files = useStore((state) => state.space.files);
  const decks = decksToPlay(listings, plan, focus ? [focus] : []);
  const report = balance?.result;
  const compare = async (run: Run): Promise<void> => {
    const before = atLastReport(run);
    changePlaytest({ view: 'compare', before, plan: { ...plan, ...run.settings } });
    if (!comparison?.cancel) await runComparison(run.settings.decks, before);
  };
  return (
    <>
      <RunForm listings={listings} decks={decks} unit="game" run={balance} onRun={() => runBalance(decks)} />
      {focus && !listings.some((listing) => holds(listing, focus)) && (
        <Callout tone="warning">
          {focus} is in no deck, so no bot will play it.{' '}
          <button type="button" class="link" onClick={() => update({ tab: 'decks' })}>
            Add it to one
          </button>
        </Callout>
      )}
      {report && !balance.cancel && !areSame(files, balance.files) && (
        <div class="stale row spread">
          <span>Your files have changed since this report.</span>
          <Button look="primary" onClick={() => compare(balance)}>
            Did my edit help?
          </Button>
        </div>
      )}
      {balance ? (
        <RunNotes run={balance} unit="game" warnings={report?.warnings ?? []}>
          {report && <SaveReport report={report} />}
        </RunNotes>
      ) : (
        <p class="lead">
          Bots play your decks against each other, and the report shows which decks win and which cards stand
          out{focus && `, beginning with ${focus}`}. A win rate is good to about 10 points at 100 games, 5 at
          400 and 2 at 2,500. Bot results are not human results.
        </p>
      )}
      {report && report.errors > 0 && (
        <p class="bad">
          {report.errors} of {counted(report.games, 'game')} failed.
        </p>
      )}
      {report && report.finished > 0 && (
        <>
          <CardVerdict report={report} focus={focus} />
          <ReportView report={report} focus={focus} />
        </>
      )}
    </>
  );
}
