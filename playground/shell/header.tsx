import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PublishDialog } from '../card/image-actions.tsx';
import { ExportDialog } from '../keep/export-dialog.tsx';
import { chooseFiles, choosePool, saveActive, saveSet } from '../keep/files.ts';
import { setPool, setTheme } from '../keep/preferences.ts';
import { ShareDialog } from '../keep/share-dialog.tsx';
import { SetMenu } from '../sets/set-menu.tsx';
import { Button, counted, Icon, Menu } from './controls.tsx';
import { complain, useStore } from './store.ts';

export function Header(): JSX.Element {
  const theme = useStore((state) => state.theme);
  const poolSize = useStore((state) => state.pool.length);
  const [sharing, setSharing] = useState(false);
  const [exporting, setExporting] = useState(false);
  const [publishing, setPublishing] = useState(false);
  const other = theme === 'dark' ? 'light' : 'dark';
  const opening: [string, () => unknown][] = [
    ['Files, a zip, a spreadsheet or a decklist…', chooseFiles],
    [poolSize > 0 ? 'Another pool file…' : 'An official pool file…', choosePool],
  ];
  if (poolSize > 0) opening.push([`Forget the pool of ${counted(poolSize, 'card')}`, () => setPool([])]);
  return (
    <header class="masthead">
      <svg class="logo" viewBox="0 0 24 24" aria-hidden="true">
        <rect x="3" width="18" height="24" rx="4" />
        <path d="M14 4l-6 9h4l-2 7 6-9h-4z" />
      </svg>
      <h1>
        Riftscript <span>playground</span>
      </h1>
      <SetMenu />
      <p class="privacy">
        <Icon name="lock" />
        No server, no network: your cards never leave this computer.
      </p>
      <Menu label="Open" icon="open" captioned items={opening} />
      <Menu
        label="Save"
        icon="download"
        captioned
        items={[
          ['This file', saveActive],
          ['This set, as a zip', () => saveSet().catch(complain)],
          ['The cards, as a spreadsheet or JSON…', () => setExporting(true)],
          ['Images, proxies, a spoiler or Tabletop Simulator…', () => setPublishing(true)],
        ]}
      />
      <Button icon="link" look="primary" onClick={() => setSharing(true)}>
        Share
      </Button>
      <Button
        icon={other === 'dark' ? 'moon' : 'sun'}
        label={`Use the ${other} theme`}
        look="quiet"
        onClick={() => setTheme(other)}
      />
      {exporting && <ExportDialog onClose={() => setExporting(false)} />}
      {publishing && <PublishDialog onClose={() => setPublishing(false)} />}
      {sharing && <ShareDialog onClose={() => setSharing(false)} />}
    </header>
  );
}
