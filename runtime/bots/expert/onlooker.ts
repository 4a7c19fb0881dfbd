/** A position as the expert would value it if it could see no card's cost and no hand. A rating measures plays by it. */
import { turnPlayerOf, type Game } from '../../game/index.ts';
import { judgeOf } from './appraisal.ts';
import { evaluate } from './evaluation.ts';
import { outlookOf } from './moves.ts';
import { sketchOf } from './survey.ts';
import type { Weights } from './terms.ts';
import { WEIGHTS } from './weights.ts';

const BLIND: Weights = {
  ...WEIGHTS,
  // A unit has about one Might for each Energy.
  might: WEIGHTS.might + WEIGHTS.unitCost,
  unitCost: 0,
  gearCost: 0,
  spellInHand: 0,
  spellCost: 0,
  gearInHand: 0,
  stale: 0,
  unaffordable: 0,
};

/** For the turn's player: if the turn ended now, and after the best moves that are left. */
export function valuesOf(game: Game): [now: number, outlook: number] {
  const sketch = sketchOf(game, judgeOf(game, turnPlayerOf(game), BLIND));
  return [evaluate(sketch), outlookOf(sketch, 0).value];
}
