/** Takes the set on show into another, block by block, after saying what that will replace. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pictureKey, type Face } from '../../compiler/faces/index.ts';
import type { CardChange } from '../../compiler/index.ts';
import { Callout, counted, Dialog, few, Select } from '../shell/controls.tsx';
import { tests, useAnswer } from '../shell/engines.ts';
import { complain, now, tell } from '../shell/store.ts';
import { changeSpace } from '../shell/workspace.ts';
import { replaceFiles } from './history.ts';
import { checkRoom, picturesNamedIn, placeAmong, type Picture } from './pictures.ts';
import { listed, load, switchTo } from './switching.ts';

/** A picture whose name is taken gets another, and so do the `art` lines of its cards. */
function bring(
  arriving: Picture[],
  own: readonly Picture[],
  faces: Face[],
): { pictures: Picture[]; changes: Map<string, CardChange> } {
  const [pictures, changes] = [[...own], new Map<string, CardChange>()];
  for (const picture of arriving) {
    const placed = placeAmong(pictures, picture);
    if (!pictures.includes(placed)) pictures.push(placed);
    for (const { name, printing } of placed.name === picture.name ? [] : faces)
      if (printing.art && pictureKey(printing.art.name) === pictureKey(picture.name))
        changes.set(name, { art: { ...printing.art, name: placed.name } });
  }
  checkRoom(pictures);
  return { pictures, changes };
}

export function MergeDialog(props: { into: string; only?: string; onClose: () => void }): JSX.Element {
  const { only, onClose } = props;
  const [source] = useState(now().space);
  const [into, setInto] = useState(props.into);
  const files = source.files.filter(({ name }) => only === undefined || name === only);
  const { value, error, fresh } = useAnswer(
    async () => tests('combine', (await load(into))?.files ?? [], files),
    [into],
  );
  const others = listed(now()).filter(({ id, deleted }) => id !== source.id && !deleted);
  const merge = async (): Promise<void> => {
    onClose();
    changeSpace({ arrival: undefined });
    const faces = source.pictures?.length ? await tests('faces', false) : [];
    await switchTo(into);
    const { files: before, borrowed, sitting, shelf } = now().space;
    const { pictures, changes } = bring(
      picturesNamedIn(files, source.pictures),
      now().space.pictures ?? [],
      faces,
    );
    const combined = await tests('combine', before, await tests('withCardsChanged', files, changes));
    if (now().space.files !== before) throw new Error('The set changed meanwhile, so nothing was merged.');
    const isNew = ({ id }: { id: string }): boolean => ![sitting, ...shelf].some((game) => game?.id === id);
    const games = only === undefined && source.sitting && isNew(source.sitting) ? [source.sitting] : [];
    const lent = source.borrowed.filter(({ name }) => !borrowed.some((row) => row.name === name));
    replaceFiles(combined.files, `merging ${only ?? source.name}`, combined.changed[0]);
    changeSpace({
      pictures,
      borrowed: [...borrowed, ...lent],
      ...(sitting ? { shelf: [...games, ...shelf] } : { sitting: games[0] }),
    });
    tell(`Merged. The History has the set as it was, and ${source.name} is still a set of its own.`);
  };
  return (
    <Dialog
      title={`Merge ${only ?? source.name}`}
      action="Merge"
      disabled={!fresh || !value || error !== undefined}
      onSubmit={() => merge().catch(complain)}
      onClose={onClose}
    >
      <Select
        captioned
        label="Into"
        value={into}
        options={others.map(({ id, name }) => [id, name])}
        onChange={setInto}
      />
      {error && <Callout tone="problem">{error}</Callout>}
      {value && fresh && (
        <>
          {value.added.length > 0 && (
            <Callout tone="good">
              <b>Adds</b> {few(value.added, 20)}.
            </Callout>
          )}
          {value.replaced.length > 0 && (
            <Callout tone="warning">
              <b>Replaces your</b> {few(value.replaced, 40)}.
            </Callout>
          )}
          <p class="hint">
            {value.same > 0 &&
              `${counted(value.same, 'block')} ${value.same === 1 ? 'is' : 'are'} the same in both. `}
            Nothing is removed, and the History keeps the set as it was.
          </p>
        </>
      )}
    </Dialog>
  );
}
