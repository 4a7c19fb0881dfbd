import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CardPanel } from '../card/card-panel.tsx';
import { Gallery } from '../card/gallery.tsx';
import { EditorPane } from '../editor/editor-pane.tsx';
import { openFiles, saveAll } from '../keep/files.ts';
import { LearnPanel } from '../learn/learn-panel.tsx';
import { TestsPanel } from '../scenarios/tests-panel.tsx';
import { PlayPanel } from '../table/play-panel.tsx';
import { Button, Tabs } from './controls.tsx';
import { Header, VisitBanner } from './header.tsx';
import { dismiss, update, useStore, type Tab } from './store.ts';

const PANELS: Record<Tab, () => JSX.Element> = {
  card: CardPanel,
  play: PlayPanel,
  tests: TestsPanel,
  gallery: Gallery,
  learn: LearnPanel,
};

function Side(): JSX.Element {
  const tab = useStore((state) => state.tab);
  const kind = useStore((state) => state.space.kind);
  const failed = useStore((state) => state.verdicts.filter(({ status }) => status === 'failed').length);
  const Panel = PANELS[tab];
  const tests = <>Tests{failed > 0 && <span class="badge">{failed} failing</span>}</>;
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
          ['learn', 'Learn'],
        ]}
      />
      <div class={`panel panel-${tab}`} role="tabpanel" aria-label={tab}>
        <Panel key={kind} />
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
      <Button icon="download" onClick={saveAll}>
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
        if (holdsFiles(event)) void openFiles([...(event.dataTransfer?.files ?? [])]);
      }}
    >
      <Header />
      <SavingBanner />
      <VisitBanner />
      <main>
        <EditorPane />
        <Side />
      </main>
      <Notices />
      {dropping && <div class="drop">Drop .rift files, a spreadsheet of cards, or a pool file</div>}
    </div>
  );
}
