/** Where a unit is best played, judged from the sketch. */
import {
  baseOf,
  instancesOf,
  isBase,
  isUnit,
  type Decision,
  type Game,
  type Id,
  type Option,
} from '../../game/index.ts';
import { evaluate } from './evaluation.ts';
import { ACTING, BASE, type Fighter, type Sketch } from './sketch.ts';
import { fighterOf, type Judge } from './appraisal.ts';
import { sketchOf } from './survey.ts';

/** Of its base and the battlefields that the turn player controls, with the value of the sketch once it is there. */
export function bestPlace(
  sketch: Sketch,
  fighter: Fighter,
  isAllowed: (at: number) => boolean,
): { at: number; value: number } {
  const after = { ...sketch, fighters: [...sketch.fighters, fighter] };
  let best = { at: BASE, value: -Infinity };
  for (let at = BASE; at < sketch.sites.length; at++) {
    if (!isAllowed(at)) continue;
    fighter.at = at;
    const value = evaluate(after);
    if (value > best.value) best = { at, value };
  }
  return best;
}

export const isHome = ({ sites }: Sketch, at: number): boolean =>
  at === BASE || (sites[at]?.holder === ACTING && sites[at].isOpen);

export const idOfPlace = ({ sites }: Sketch, at: number, player: Id): Id => sites[at]?.id ?? baseOf(player);

/** Nothing, where only playing it out will tell: its text cares where it goes, or it may go where it will fight. */
export function placeFor(game: Game, judge: Judge, { subject, options }: Decision): Option | undefined {
  if (subject === undefined || !isUnit(game, subject)) return undefined;
  if (instancesOf(game, subject).some(({ ability }) => judge.read(ability).isLocal)) return undefined;
  const sketch = sketchOf(game, judge);
  const places = new Map<number, Option>();
  for (const option of options)
    if (option.kind === 'thing')
      places.set(isBase(option.id) ? BASE : sketch.sites.findIndex(({ id }) => id === option.id), option);
  if (sketch.own !== ACTING || ![...places.keys()].every((at) => isHome(sketch, at))) return undefined;
  return places.get(
    bestPlace(sketch, fighterOf(game, judge, subject, ACTING, []), (at) => places.has(at)).at,
  );
}
