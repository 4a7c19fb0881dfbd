import type { JSX } from 'preact';
import { flawsOf, type Face } from '../../compiler/faces/index.ts';
import { pictureNamed } from '../sets/pictures.ts';
import { Callout, few } from '../shell/controls.tsx';
import { useAnswer } from '../shell/engines.ts';
import { useStore } from '../shell/store.ts';
import { measureFor } from './fonts.ts';

/** What to know of some cards before they are printed or sent out. */
export function FlawList({ faces }: { faces: readonly Face[] }): JSX.Element {
  const pictures = useStore((state) => state.space.pictures);
  const lacksPicture = ({ printing }: Face): boolean => !pictureNamed(pictures, printing.art?.name ?? '');
  const { value: flaws = [], error } = useAnswer(
    async () => flawsOf(faces, await measureFor(faces), lacksPicture),
    [faces, pictures],
  );
  return (
    <>
      {error && <Callout tone="problem">{error}</Callout>}
      {flaws.map(({ words, cards }) => (
        <Callout tone="warning">
          <b>{words}:</b> {few(cards, 20)}.
        </Callout>
      ))}
    </>
  );
}
