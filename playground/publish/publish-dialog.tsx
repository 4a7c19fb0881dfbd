/** Saves many cards at once: as images, proxies, a spoiler, or for Tabletop Simulator. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Face } from '../../compiler/faces/index.ts';
import {
  addressFault,
  cardImages,
  proxiesPdf,
  spoilerPage,
  tabletopFiles,
  Unpublishable,
  zipOf,
  type Job,
} from '../../compiler/publish/index.ts';
import { FlawList } from '../card/flaw-list.tsx';
import { describeSheets, SheetChoices, usualSheets } from '../card/proxies.tsx';
import { download } from '../keep/files.ts';
import { Callout, capital, counted, Dialog, few, Select } from '../shell/controls.tsx';
import { language, useAnswer } from '../shell/engines.ts';
import { messageOf } from '../shell/store.ts';
import { blobOf, jobFor } from './job.ts';

const KINDS = [
  { kind: 'png', words: 'A zip of images (PNG)', ending: ' images.zip' },
  { kind: 'pdf', words: 'Proxies (PDF)', ending: ' proxies.pdf' },
  { kind: 'html', words: 'A spoiler (one web page)', ending: ' spoiler.html' },
  { kind: 'tts', words: 'Tabletop Simulator', ending: ' for Tabletop Simulator.zip' },
] as const;

/** Without `faces`, the whole set. */
export default function PublishDialog(props: { faces?: Face[]; onClose: () => void }): JSX.Element {
  const [chosen] = useState(props.faces);
  const [{ kind, ending }, setKind] = useState<(typeof KINDS)[number]>(KINDS[0]);
  const [dpi, setDpi] = useState(300);
  const [sheets, setSheets] = useState(usualSheets);
  const [address, setAddress] = useState('');
  const [progress, setProgress] = useState<number>();
  const [failure, setFailure] = useState('');
  const isOpen = useRef(true);
  useLayoutEffect(() => () => void (isOpen.current = false), []);
  const { value, error } = useAnswer(
    async () => ({ own: chosen ?? (await language('faces', false)), piles: await language('piles') }),
    [],
  );
  const faces = kind === 'tts' ? value?.piles.faces : value?.own;
  // Windows copies a path with quotes around it.
  const folder = address.trim().replace(/^"(.*)"$/, '$1');
  const fault = kind === 'tts' ? addressFault(folder) : undefined;

  async function make(job: Job, { own, piles }: NonNullable<typeof value>): Promise<Uint8Array> {
    switch (kind) {
      case 'png':
        return zipOf(await cardImages(job, own, dpi));
      case 'pdf':
        return proxiesPdf(job, own, { ...sheets, dpi });
      case 'html':
        return spoilerPage(job, own);
      case 'tts':
        return zipOf(await tabletopFiles(job, piles, folder));
    }
  }
  async function submit(): Promise<void> {
    if (!value || !faces) return;
    const onProgress = (done: number, all: number): void => {
      if (!isOpen.current) throw new Error('The dialog was closed.');
      setProgress(done / all);
    };
    setFailure('');
    setProgress(0);
    try {
      const job = { ...(await jobFor(faces)), onProgress };
      download(job.title + ending, blobOf(await make(job, value)));
      props.onClose();
    } catch (thrown) {
      setFailure(thrown instanceof Unpublishable ? `${capital(thrown.message)}.` : messageOf(thrown));
      setProgress(undefined);
    }
  }

  return (
    <Dialog
      title="Save the cards' images"
      action="Download"
      disabled={!faces?.length || fault !== undefined || progress !== undefined}
      onSubmit={submit}
      onClose={props.onClose}
    >
      <fieldset class="export-choices" disabled={progress !== undefined}>
        <Select
          captioned
          label="As"
          value={kind}
          options={KINDS.map((each) => [each.kind, each.words])}
          onChange={(next) => setKind(KINDS.find((each) => each.kind === next) ?? KINDS[0])}
        />
        {(kind === 'png' || kind === 'pdf') && (
          <Select
            captioned
            label="Resolution"
            value={`${dpi}`}
            options={['300', '600'].map((each) => [each, `${each} dpi`])}
            onChange={(next) => setDpi(Number(next))}
          />
        )}
        {kind === 'pdf' && <SheetChoices sheets={sheets} onChange={setSheets} />}
      </fieldset>
      {faces && kind !== 'tts' && (
        <p>
          {chosen ? 'The cards that the gallery shows' : 'The whole set'}:{' '}
          {kind === 'pdf' ? describeSheets(faces, sheets) : `${counted(faces.length, 'card')}.`}
          {kind === 'html' && ' The page holds its own images, so it can be sent or hosted by itself.'}
        </p>
      )}
      {value && kind === 'tts' && (
        <>
          <p>
            The whole set and {counted(value.piles.decks.length, 'deck')}. Unpack the zip into the folder
            below, and copy its JSON files to the game's <code>Saves/Saved Objects</code>.
          </p>
          <label class="field">
            <span>Folder or web address for the images</span>
            <input
              placeholder={'C:\\Cards'}
              value={address}
              onInput={({ currentTarget }) => setAddress(currentTarget.value)}
            />
          </label>
          {folder !== '' && fault && <Callout tone="problem">{capital(fault)}.</Callout>}
          {value.piles.leftOut.length > 0 && (
            <Callout tone="warning">
              <b>Decks that cannot be put together, and are left out:</b> {few(value.piles.leftOut, 20)}.
            </Callout>
          )}
        </>
      )}
      {faces && <FlawList faces={faces} />}
      {(failure || error) && <Callout tone="problem">{failure || error}</Callout>}
      {progress !== undefined && <progress aria-label="Drawing the cards" value={progress} />}
    </Dialog>
  );
}
