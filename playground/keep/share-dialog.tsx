import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Callout, Dialog, Select } from '../shell/controls.tsx';
import { language, useAnswer } from '../shell/engines.ts';
import { now, tell } from '../shell/store.ts';
import { toFragment } from './link-codec.ts';

/** Chat programs commonly cut a message at about this length. */
const LONG_LINK = 4000;

export function ShareDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { space, cursor, pool } = now();
  const [omitted, setOmitted] = useState<string[]>([]);
  const [withGame, setWithGame] = useState(true);
  const [isAlone, setAlone] = useState(false);
  const { value: card } = useAnswer(
    async () => (await language('cardAt', space.active, cursor))?.face.name,
    [],
  );
  const files = space.files.filter(({ name }) => !omitted.includes(name));
  const { value: link = '', fresh } = useAnswer(async () => {
    const text = isAlone && card !== undefined ? await language('extract', card) : undefined;
    const fragment = await toFragment(
      text === undefined
        ? { files, active: space.active, cursor, sitting: withGame ? space.sitting : undefined }
        : { files: [{ name: 'card.rift', text }], active: 'card.rift', cursor: 0 },
    );
    return `${location.href.replace(/#.*/, '')}#${fragment}`;
  }, [omitted, withGame, isAlone]);
  const toggle = (name: string): void =>
    setOmitted(omitted.includes(name) ? omitted.filter((each) => each !== name) : [...omitted, name]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      tell('The link is copied.');
    } catch {
      tell('This browser would not copy the link. Select it and copy it by hand.', 'problem');
    }
    onClose();
  };
  return (
    <Dialog
      title="Share a link"
      action="Copy link"
      disabled={!fresh || (files.length === 0 && !isAlone)}
      onSubmit={copy}
      onClose={onClose}
    >
      <p>
        The cards are inside the link itself, so nothing is uploaded and anyone who has it can read them.
        {pool.length > 0 && ' The official pool is never included.'}
      </p>
      {card !== undefined && space.files.some(({ name }) => name === space.active) && (
        <Select
          captioned
          label="What to send"
          value={isAlone ? 'card' : 'files'}
          options={[
            ['files', `My files${space.sitting ? ' and the game' : ''}`],
            ['card', `Only ${card}, with the keywords and tokens that it needs`],
          ]}
          onChange={(value) => setAlone(value === 'card')}
        />
      )}
      {!isAlone && (
        <fieldset class="checks">
          <legend>Include</legend>
          {space.sitting && (
            <label>
              <input type="checkbox" checked={withGame} onChange={() => setWithGame(!withGame)} />
              <b>The game on the board</b>
            </label>
          )}
          {space.files.map(({ name }) => (
            <label>
              <input type="checkbox" checked={!omitted.includes(name)} onChange={() => toggle(name)} />
              {name}
            </label>
          ))}
        </fieldset>
      )}
      <label class="field">
        <span>Link</span>
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {link.length > LONG_LINK && (
        <Callout tone="warning">
          This link has {link.length.toLocaleString('en')} characters, and some chat programs would cut it.
          Send one card, leave files out, or send it by email.
        </Callout>
      )}
    </Dialog>
  );
}
