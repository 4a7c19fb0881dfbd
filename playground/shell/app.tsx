import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CardPanel } from '../card/card-panel.tsx';
import { Gallery } from '../card/gallery.tsx';
import { EditorPane } from '../editor/editor-pane.tsx';
import { openFiles, saveUnsaved } from '../keep/files.ts';
import { ImportDialog } from '../keep/import-dialog.tsx';
import { LearnPanel } from '../learn/learn-panel.tsx';
import { TestsPanel } from '../scenarios/tests-panel.tsx';
import { SetBanner } from '../sets/banner.tsx';
import { PlayPanel } from '../table/play-panel.tsx';
import { Button, Tabs } from './controls.tsx';
import { Header } from './header.tsx';
import { lazy } from './lazy.tsx';
import { complain, dismiss, update, useStore, type Tab } from './store.ts';

const PANELS: Record<Tab, () => JSX.Element> = {
  card: CardPanel,
  play: PlayPanel,
  tests: TestsPanel,
  gallery: Gallery,
  review: lazy(() => import('../review/review-panel.tsx')),
  decks: lazy(() => import('../decks/decks-panel.tsx')),
  playtest: lazy(() => import('../playtest/playtest-panel.tsx')),
  learn: LearnPanel,
};

function Side(): JSX.Element {
  const tab = useStore((state) => state.tab);
  const set = useStore((state) => state.space.id);
  const failed = useStore((state) => state.verdicts.filter(({ status }) => status === 'failed').length);
  const running = useStore(
    ({ playtest }) =>
      (playtest.rating?.cancel ?? playtest.balance?.cancel ?? playtest.comparison?.cancel) !== undefined,
  );
  const wide = useStore((state) => state.wide);
  const Panel = PANELS[tab];
  const tests = (
    <>
      Tests
      {failed > 0 && (
        <span class="badge">
          {failed}
          <span class="wordy"> failing</span>
        </span>
      )}
    </>
  );
  return (
    <section class="side" aria-label="Results">
      <Tabs<Tab>
        label="Views"
        current={tab}
        onChange={(next) => update({ tab: next })}
        tabs={[
          ['card', 'Card'],
          ['play', 'Play'],
          ['tests', tests],
          ['gallery', 'Gallery'],
          ['review', 'Review'],
          ['decks', 'Decks'],
          ['playtest', <>Playtest{running && <span class="busy-dot" role="img" aria-label="running" />}</>],
          ['learn', 'Learn'],
        ]}
      />
      <span class="widen">
        <Button
          icon={wide ? 'narrow' : 'widen'}
          label={wide ? 'Show the editor' : 'Hide the editor'}
          look="quiet"
          onClick={() => update({ wide: !wide })}
        />
      </span>
      <div class={`panel panel-${tab}`} role="tabpanel" aria-label={tab}>
        <Panel key={set} />
      </div>
    </section>
  );
}

function SavingBanner(): JSX.Element | null {
  const saving = useStore((state) => state.saving);
  if (typeof saving === 'string') return null;
  return (
    <div class="banner problem" role="alert">
      <span>
        <b>Your work is not being saved.</b> {saving.failure}
      </span>
      <Button icon="download" onClick={() => saveUnsaved().catch(complain)}>
        Download my work
      </Button>
    </div>
  );
}

function Notices(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {useStore((state) => state.notices).map((notice) => (
        <div
          key={notice.text}
          class={`notice ${notice.tone}`}
          role={notice.tone === 'problem' ? 'alert' : 'status'}
        >
          <span>{notice.text}</span>
          <Button icon="close" label="Dismiss" look="quiet" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

export function App(): JSX.Element {
  const [dropping, setDropping] = useState(false);
  const arrival = useStore((state) => state.arrivals[0]);
  const wide = useStore((state) => state.wide);
  const holdsFiles = (event: DragEvent): boolean => {
    const files = event.dataTransfer?.types.includes('Files') ?? false;
    if (files) event.preventDefault();
    return files;
  };
  return (
    <div
      class="app"
      onDragOverCapture={(event) => setDropping(holdsFiles(event))}
      onDragLeave={(event) => setDropping(dropping && event.relatedTarget !== null)}
      onDropCapture={(event) => {
        setDropping(false);
        if (holdsFiles(event)) void openFiles([...(event.dataTransfer?.files ?? [])], false, event.target);
      }}
    >
      <Header />
      <SavingBanner />
      <SetBanner />
      <main class={wide ? 'wide' : ''}>
        <EditorPane />
        <Side />
      </main>
      {arrival && <ImportDialog key={arrival} arrival={arrival} />}
      <Notices />
      {dropping && (
        <div class="drop">
          <span>
            Drop a picture on its card, or .rift files, a zip, a spreadsheet, a decklist or a pool anywhere
          </span>
        </div>
      )}
    </div>
  );
}
