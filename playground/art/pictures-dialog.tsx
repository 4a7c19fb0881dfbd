/** The pictures of the set as a whole: how much room they take, which are lacking, and which are no longer used. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PICTURE_LIMITS } from '../../compiler/faces/index.ts';
import { choose } from '../keep/files.ts';
import { save } from '../sets/autosave.ts';
import { erasePictures } from '../sets/database.ts';
import { pictureNamed, picturesNamedIn, sizeOfAll } from '../sets/pictures.ts';
import { Button, Callout, counted, Dialog, few } from '../shell/controls.tsx';
import { language, useAnswer } from '../shell/engines.ts';
import { messageOf, useStore } from '../shell/store.ts';
import { changeSpace } from '../shell/workspace.ts';
import { addPictures } from './adding.ts';
import { LIMITS_IN_WORDS } from './art-dialog.tsx';

const megabytes = (bytes: number): string => `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MB`;

export default function PicturesDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { files, versions, pictures = [] } = useStore((state) => state.space);
  const [error, setError] = useState('');
  const { value: faces = [] } = useAnswer(() => language('faces', false), []);
  const used = picturesNamedIn([...files, ...versions.flatMap((each) => each.files)], pictures);
  const unused = pictures.filter((each) => !used.includes(each));
  const lacking = faces.flatMap(({ printing: { art } }) =>
    art && !pictureNamed(pictures, art.name) ? art.name : [],
  );
  const fail = (failure: unknown): void => setError(messageOf(failure));
  const prune = async (): Promise<void> => {
    changeSpace({ pictures: used });
    await save();
    await erasePictures(unused);
  };
  return (
    <Dialog title="Pictures" onClose={onClose}>
      <p>
        This set has {counted(pictures.length, 'picture')}: {megabytes(sizeOfAll(pictures))} of the{' '}
        {megabytes(PICTURE_LIMITS.setBytes)} that it may have.
      </p>
      <p class="hint">
        Each picture goes to the card that its file is named for, or whose art line names it.{' '}
        {LIMITS_IN_WORDS}
      </p>
      {lacking.length > 0 && (
        <Callout tone="warning">
          <b>Named by a card, but not in the set:</b> {few([...new Set(lacking)], 20)}.
        </Callout>
      )}
      {error && <Callout tone="problem">{error}</Callout>}
      <div class="row">
        <Button
          icon="open"
          onClick={() => choose(true, (chosen) => addPictures(chosen, {}, setError).catch(fail), 'image/*')}
        >
          Add pictures
        </Button>
        {unused.length > 0 && (
          <Button onClick={() => prune().catch(fail)}>
            Delete the {unused.length} that no card or version uses
          </Button>
        )}
      </div>
    </Dialog>
  );
}
