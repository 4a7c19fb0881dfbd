import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { picturesNamedIn } from '../sets/pictures.ts';
import { withFiles } from '../shell/workspace.ts';
import { Callout, counted, Dialog, few, Select } from '../shell/controls.tsx';
import { language, useAnswer } from '../shell/engines.ts';
import { now, tell } from '../shell/store.ts';
import { movesOf, type Sitting } from '../table/timeline.ts';
import { toFragment } from './link-codec.ts';

/** Chat programs commonly cut a message at this length. */
const LONG_LINK = 2000;

const isOwnComputer = (host: string): boolean =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(host);

const currentLine = (sitting: Sitting): Sitting => ({ ...sitting, branches: [movesOf(sitting)], branch: 0 });

export function ShareDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { space, cursor } = now();
  const [omitted, setOmitted] = useState<string[]>([]);
  const [withGame, setWithGame] = useState(true);
  const [isAlone, setAlone] = useState(false);
  const { value: card } = useAnswer(
    async () => (await language('cardAt', space.active, cursor))?.face.name,
    [],
  );
  const { value, error, fresh } = useAnswer(async () => {
    const sitting = withGame ? space.sitting : undefined;
    const chosen = space.files.flatMap(({ name }) => (omitted.includes(name) ? [] : name));
    const wanted = isAlone && card !== undefined ? { card } : { files: chosen };
    const { files, pool, added } = await language('excerpt', {
      ...wanted,
      setups: sitting ? [sitting.setup] : [],
    });
    if (files.length === 0) return undefined;
    const place = withFiles(files, isAlone ? '' : space.active);
    const fragment = await toFragment({
      name: (isAlone && card) || space.name,
      ...place,
      cursor: !isAlone && place.active === space.active ? cursor : 0,
      borrowed: pool,
      sitting: sitting && isAlone ? currentLine(sitting) : sitting,
      shelf: [],
    });
    return {
      link: `${location.href.replace(/#.*/, '')}#${fragment}`,
      added,
      pool,
      pictures: picturesNamedIn(files, space.pictures),
    };
  }, [omitted, withGame, isAlone]);
  const { link = '', added = [], pool = [], pictures = [] } = value ?? {};
  const toggle = (name: string): void =>
    setOmitted(omitted.includes(name) ? omitted.filter((each) => each !== name) : [...omitted, name]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      tell('The link is copied.');
      onClose();
    } catch {
      tell('This browser would not copy the link. Select it and copy it by hand.', 'problem');
    }
  };
  return (
    <Dialog
      title="Share a link"
      action="Copy link"
      disabled={!fresh || !link || error !== undefined}
      onSubmit={copy}
      onClose={onClose}
    >
      <p>The cards are inside the link itself, so nothing is uploaded and anyone who has it can read them.</p>
      {card !== undefined && space.files.some(({ name }) => name === space.active) && (
        <Select
          captioned
          label="What to send"
          value={isAlone ? 'card' : 'files'}
          options={[
            ['files', 'My files'],
            ['card', `Only ${card}, with what it needs`],
          ]}
          onChange={(choice) => setAlone(choice === 'card')}
        />
      )}
      {(space.sitting || !isAlone) && (
        <fieldset class="checks">
          <legend>Include</legend>
          {space.sitting && (
            <label>
              <input type="checkbox" checked={withGame} onChange={() => setWithGame(!withGame)} />
              <b>The game on the board</b>
            </label>
          )}
          {(isAlone ? [] : space.files).map(({ name }) => (
            <label>
              <input type="checkbox" checked={!omitted.includes(name)} onChange={() => toggle(name)} />
              {name}
            </label>
          ))}
        </fieldset>
      )}
      {added.length + pool.length > 0 && (
        <p class="hint">
          It also carries what these need:{' '}
          {[few(added), pool.length > 0 && `${counted(pool.length, 'card')} of the pool`]
            .filter(Boolean)
            .join('; ')}
          .
        </p>
      )}
      {pictures.length > 0 && (
        <Callout tone="note">
          Pictures stay out of links, so this one goes without {counted(pictures.length, 'picture')}. The zip
          from Save has them.
        </Callout>
      )}
      <label class="field">
        <span>Link</span>
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {error && <Callout tone="problem">{error}</Callout>}
      {link.length >= LONG_LINK && (
        <Callout tone="warning">
          This link has {link.length.toLocaleString('en')} characters, and some chat programs would cut it.
          Send less, or send it by email.
        </Callout>
      )}
      {isOwnComputer(location.hostname) && (
        <Callout tone="warning">
          Only this computer can open {location.host}. The link works for someone else if they run the
          playground at the same address. Otherwise send them the zip from Save.
        </Callout>
      )}
    </Dialog>
  );
}
