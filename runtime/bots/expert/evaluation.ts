/** How good a sketch is if the turn ends there: what each side has, and what the next two turns will do to the race. */
import { ACTING, BASE, DEAD, WAITING, type Side, type Sketch, type Stage, type Team } from './sketch.ts';

export const VICTORY = 200;

const MOST_RUNES = 12;

export const nextRunes = (runes: number): number => Math.min(MOST_RUNES, runes + 2);

/** From 0 to 1, as `lead` goes past 0. It uses no function whose last digit may differ between machines. */
function chanceOf(lead: number, spread: number): number {
  return 0.5 + (0.5 * lead) / Math.sqrt(lead * lead + 3 * spread * spread);
}

/** It grows as log-odds do when a chance nears 1. */
const steep = (chance: number): number => chance / (1 - 0.7 * chance);

function worthOfSide({ weights: w, early }: Stage, { cards, runes, stock }: Side): number {
  const next = nextRunes(runes);
  return (
    stock +
    (w.card + w.cardEarly * early) * cards +
    w.cardFew * Math.min(2, cards) +
    w.cardMany * Math.max(0, cards - 5) +
    (w.rune + w.runeEarly * early) * next +
    w.runeFew * Math.min(7, next)
  );
}

/** For each battlefield: the Might that defends it, and how many of its units will live to hold it, with their stake. */
const guards: number[] = [];
const keepers: number[] = [];
const stakes: number[] = [];

/** For `resting`, whose turn is over, with the other side about to hold, attack and play. */
function restingValue({ stage, sides, sites, fighters }: Sketch, resting: Team): number {
  const { weights: w, late } = stage;
  const us = sides[resting];
  const them = sides[resting === ACTING ? WAITING : ACTING];
  let value = w.turnEnded + worthOfSide(stage, us) - worthOfSide(stage, them);
  let [force, attackers, weakest, reserve] = [0, 0, Infinity, 0];
  for (let at = 0; at < sites.length; at++) guards[at] = keepers[at] = stakes[at] = 0;
  for (const { team, at, worth, posted, attack, defence, ganks, isDoomed } of fighters) {
    if (at === DEAD) continue;
    const isOurs = team === resting;
    value += (at === BASE ? worth : worth + posted) * (isOurs ? us.share : -them.share);
    if (at !== BASE && (isOurs || !isDoomed)) guards[at] = (guards[at] ?? 0) + defence;
    if (isDoomed) continue;
    if (at !== BASE) {
      keepers[at] = (keepers[at] ?? 0) + 1;
      stakes[at] = (stakes[at] ?? 0) + 1.5 + Math.min(attack, defence);
    }
    if (at !== BASE && !ganks) continue;
    if (isOurs) reserve += attack;
    else {
      force += attack;
      attackers++;
      weakest = Math.min(weakest, attack);
    }
  }

  // What their hand may add to an attack, from 0 to 1, and the Might that it may add to a defence.
  const tricks = (Math.min(4, them.cards) / 4) * Math.min(1, nextRunes(them.runes) / 7);
  const reinforcement = 0.4 * nextRunes(them.runes) * Math.min(1, them.cards / 2);
  let [holds, held, free, allFall, oursFall, oursStand] = [0, 0, 0, 1, 1, 1];
  for (let at = 0; at < sites.length; at++) {
    const site = sites[at];
    if (!site) continue;
    const guard = guards[at] ?? 0;
    if (isTheirs(site.holder, resting, at)) {
      holds += site.share;
      const retaken = chanceOf(reserve - guard - reinforcement, 2 + 0.1 * guard);
      value += (w.ceded + w.retaken * retaken) * late * site.share - site.worth;
      continue;
    }
    // They take the weaker battlefields first, and need a unit for each.
    let [spent, before] = [0, 0];
    for (let other = 0; other < sites.length; other++) {
      const rival = guards[other] ?? 0;
      if (isTheirs(sites[other]?.holder, resting, other) || rival > guard || (rival === guard && other >= at))
        continue;
      spent += Math.max(rival + 1, attackers > 0 ? weakest : 0);
      before++;
    }
    const lead = force - guard - 0.5 + 1.5 * tricks;
    const spread = 0.6 + tricks + 0.06 * guard;
    const falls = chanceOf(lead - spent - (attackers <= before ? 2 : 0), spread);
    free++;
    allFall *= falls;
    if (site.holder !== resting || keepers[at] === 0) {
      value += w.open * falls * late;
      continue;
    }
    held += site.share;
    oursFall *= falls;
    oursStand *= 1 - falls;
    const attacked = chanceOf(lead - (attackers === 0 ? 2 : 0), spread);
    value +=
      ((w.held + w.kept * (1 - falls) + w.open * falls) * late + site.worth * (1 - falls)) * site.share;
    value +=
      attacked *
      (w.exposed * (stakes[at] ?? 0) + (guard >= weakest ? w.avenged * Math.min(guard, force) : 0));
  }

  const theirNeed = Math.max(0, them.needs - holds);
  const lead = theirNeed - us.needs;
  value += w.lead * lead + (w.leadLate * 2 * lead) / Math.sqrt(theirNeed + us.needs);
  value += w.lastPoint * (Number(us.needs === 1) - Number(theirNeed === 1));
  if (theirNeed === 0) return value + w.doom;
  if (theirNeed <= free) value += w.danger * steep(allFall);
  if (us.needs <= held) value += w.finish * steep(us.needs === 1 ? 1 - oursFall : oursStand);
  return value;
}

const isTheirs = (holder: Team | undefined, resting: Team, at: number): boolean =>
  holder !== undefined && holder !== resting && keepers[at] !== 0;

/** For the acting side. */
export function evaluate(sketch: Sketch): number {
  const [acting, waiting] = sketch.sides;
  if (acting.needs <= 0) return VICTORY;
  const turns = acting.turns - waiting.turns;
  const { extraTurn } = sketch.stage.weights;
  return turns > 0
    ? extraTurn * (turns - 1) - restingValue(sketch, WAITING)
    : extraTurn * turns + restingValue(sketch, ACTING);
}
