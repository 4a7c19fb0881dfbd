/** The cards' fonts. A browser fetches each alphabet when it is first drawn, and the text is then set again. */
import '@fontsource/source-sans-3/700.css';
import '@fontsource/source-serif-4/400-italic.css';
import '@fontsource/source-serif-4/400.css';
import '@fontsource/source-serif-4/700.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  cssFont,
  FONT_NAMES,
  measureWith,
  wordsOn,
  type Face,
  type Measure,
} from '../../compiler/faces/index.ts';

function newMeasure(): Measure {
  const pen = document.createElement('canvas').getContext('2d');
  return pen ? measureWith(pen) : (text) => text.length / 2;
}

let measure = newMeasure();
const listeners = new Set<() => void>();

document.fonts.addEventListener('loadingdone', () => {
  measure = newMeasure();
  for (const listener of listeners) listener();
});

export function useMeasure(): Measure {
  const [, redraw] = useState(() => measure);
  useLayoutEffect(() => {
    const listener = (): void => redraw(() => measure);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  return measure;
}

/** Once every letter of the faces can be drawn. */
export async function measureFor(faces: readonly Face[]): Promise<Measure> {
  const letters = [...new Set(faces.map(wordsOn).join('').normalize())].join('');
  await Promise.all(FONT_NAMES.map((font) => document.fonts.load(cssFont(font, 10), `A${letters}`))).catch(
    () => {
      throw new Error("The cards' fonts did not load. Reload the page.");
    },
  );
  return newMeasure();
}
