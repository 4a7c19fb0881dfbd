/** What a designer should know of some cards before they are printed or sent out. */
import { drawCard } from './drawing.ts';
import { wordsOn, type Face } from './face.ts';
import type { Measure } from './shapes.ts';

const FLAWS = {
  overflow: 'The text overflows, and will be cut short',
  error: 'With an error',
  draft: 'Still in draft',
  reminders: 'Printed without reminder text, to fit',
  picture: 'Drawn without the picture, which the set lacks',
  letters: "With letters that our fonts lack, which are left to this computer's",
};

export interface Flaw {
  kind: keyof typeof FLAWS;
  words: string;
  cards: string[];
}

const FOREIGN = /[^\p{Script=Latin}\p{Script=Cyrillic}\u0370-\u03ff\s -ÿ\u02bb\u02bc\u2000-\u206f€™−№↑↓]/u;

export function flawsOf(
  faces: readonly Face[],
  measure: Measure,
  lacksPicture: (face: Face) => boolean,
): Flaw[] {
  const all = faces.map((face) => ({ face, fit: drawCard(face, measure).fit }));
  const flaw = (kind: Flaw['kind'], test: (each: (typeof all)[number]) => boolean): Flaw => ({
    kind,
    words: FLAWS[kind],
    cards: all.filter(test).map(({ face }) => face.name),
  });
  return [
    flaw('overflow', ({ fit }) => fit === 'overflow'),
    flaw('error', ({ face }) => face.status === 'error'),
    flaw('draft', ({ face }) => face.status === 'draft'),
    flaw('reminders', ({ fit }) => fit === 'no reminders'),
    flaw('picture', ({ face }) => face.printing.art !== undefined && lacksPicture(face)),
    flaw('letters', ({ face }) => FOREIGN.test(wordsOn(face).normalize())),
  ].filter(({ cards }) => cards.length > 0);
}
