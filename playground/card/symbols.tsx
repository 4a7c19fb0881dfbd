import type { JSX } from 'preact';
import { GLYPHS, symbolIn, symbolShapes } from '../../compiler/faces/index.ts';
import { shapeView } from './shape-view.tsx';

export function SymbolIcon({ letter }: { letter: string }): JSX.Element {
  return (
    <svg
      class="symbol"
      viewBox="0 0 24 24"
      role="img"
      aria-label={GLYPHS[letter]?.name ?? `${letter} Energy`}
    >
      {symbolShapes(letter, 0, 0, 24).map(shapeView)}
    </svg>
  );
}

/** Text in which symbols are drawn as symbols. */
export function Rich({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(/(\[\w{1,3}\])/).map((part) => {
        const letter = symbolIn(part);
        return letter ? <SymbolIcon letter={letter} /> : part;
      })}
    </>
  );
}
