/** How good a sketch is if the turn ends there: what each side has, and what the next two turns will do to the race. */
import { needsAfterConquest, racesWith } from './race.ts';
import { ACTING, BASE, DEAD, WAITING, type Side, type Sketch, type Stage, type Team } from './sketch.ts';

export const VICTORY = 200;

const MOST_RUNES = 12;
const USUAL_COST = 2;

export const nextRunes = (runes: number): number => Math.min(MOST_RUNES, runes + 2);

/** Races in which battlefields seldom change hands, and often. */
const STEADY = racesWith({ empty: 0.85, first: 0.4, further: 0.12 });
const FLUID = racesWith({ empty: 0.85, first: 0.7, further: 0.35 });

/** How attacks that are yet to come are foreseen, in Might. */
const FORESIGHT = {
  /** What an attack needs beyond the defence for an even chance. */
  margin: 0.7,
  /** What a full hand adds to an attack, and to the doubt about it. */
  tricks: 1.3,
  doubt: 1.4,
  /** The doubt about the next turn's attacks, about those of the turn after, and more for each Might that defends. */
  nearDoubt: 0.7,
  farDoubt: 2.6,
  sizeDoubt: 0.13,
  /** The Might that each rune adds to a side's defences, and the share of its idle attackers that joins them. */
  reinforcement: 0.55,
  idle: 0.3,
  /** What a facedown card adds to a defence. */
  facedown: 1.5,
  /** The Might that attackers lose for each that defends. */
  losses: 0.5,
};

// These two use no function whose last digit may differ between machines, so that a seed gives the same game on all.

/** Close to the logistic function. */
function chanceOf(odds: number): number {
  const x = Math.max(-3, Math.min(3, odds / 2));
  return 0.5 + (0.5 * x * (27 + x * x)) / (27 + 9 * x * x);
}

/** Close to its inverse, but finite at both ends. */
function oddsOf(chance: number): number {
  const edge = 2 * chance - 1;
  return (2 * edge) / Math.sqrt(1 - 0.85 * edge * edge);
}

function worthOfSide({ weights: w, early }: Stage, { cards, runes, stock }: Side): number {
  const next = nextRunes(runes);
  return (
    stock +
    (w.card + w.cardEarly * early) * cards +
    w.cardFew * Math.min(2, cards) +
    w.cardMany * Math.max(0, cards - 5) +
    (w.rune + w.runeEarly * early) * next +
    w.runeFew * Math.min(7, next) +
    w.runeWanted * Math.min(next, USUAL_COST * cards) +
    w.runeScarce * Math.min(5, next)
  );
}

/** A side's units that will live to see its next turn. */
interface Army {
  might: number;
  /** Of those that can attack then: their Might, their number and the least of them. */
  force: number;
  attackers: number;
  weakest: number;
  /** What its hand may add, from 0 to 1. */
  tricks: number;
}

const armyOf = ({ cards, runes }: Side): Army => ({
  might: 0,
  force: 0,
  attackers: 0,
  weakest: Infinity,
  tricks: (Math.min(4, cards) / 4) * Math.min(1, nextRunes(runes) / 7),
});

/** A battlefield's units. */
interface Garrison {
  guard: number;
  /** What they are worth, which is 0 if none will live to hold. */
  stake: number;
  isHeld: boolean;
}

/** The chance of beating a guard, having first `spent` some Might on `taken` other battlefields. */
function chanceAgainst(army: Army, guard: number, spent: number, taken: number, doubt: number): number {
  const lead = army.force - spent - guard - FORESIGHT.margin + FORESIGHT.tricks * army.tricks;
  const spread = doubt + FORESIGHT.doubt * army.tricks + FORESIGHT.sizeDoubt * guard;
  const chance = chanceOf(lead / spread);
  return army.attackers > taken ? chance : 0.3 * chance;
}

const spentOn = ({ attackers, weakest }: Army, guard: number): number =>
  Math.max(guard + 1, attackers > 0 ? weakest : 0);

/** Keeps a list in order, weakest first. */
function insert<Item>(list: Item[], item: Item, guardOf: (item: Item) => number): void {
  let index = list.length;
  for (
    let last;
    index > 0 && (last = list[index - 1]) !== undefined && guardOf(last) > guardOf(item);
    index--
  )
    list[index] = last;
  list[index] = item;
}

const itself = (guard: number): number => guard;
const guardOf = ({ guard }: Garrison): number => guard;

/** What the two turns come to, summed over the ways that they can go. */
interface Forecast {
  steady: number;
  fluid: number;
  retaken: number;
}

/** The resting side's next turn: it holds, and then attacks `targets`, weakest first. Those with no guard are empty. */
function addReply(
  forecast: Forecast,
  chance: number,
  army: Army,
  needs: number,
  theirNeeds: number,
  held: number,
  targets: number[],
): void {
  const sites = held + targets.length;
  const steady = STEADY(sites);
  const fluid = FLUID(sites);
  let theirs = 0;
  for (const guard of targets) if (guard > 0) theirs++;
  let left = needs - held;
  let reached = 1;
  let spent = 0;
  for (let taken = 0; left > 0 && reached > 0; taken++) {
    const guard = taken < targets.length ? targets[taken] : undefined;
    const further =
      guard === undefined
        ? 0
        : Math.min(
            reached,
            chanceAgainst(army, guard, spent, taken, FORESIGHT.farDoubt / (guard > 0 ? 1 : 3)),
          );
    const stops = chance * (reached - further);
    forecast.steady += stops * (1 - steady(theirNeeds, left, theirs, held + taken));
    forecast.fluid += stops * (1 - fluid(theirNeeds, left, theirs, held + taken));
    forecast.retaken += chance * further;
    reached = further;
    spent += spentOn(army, guard ?? 0);
    if (guard) theirs--;
    left = needsAfterConquest(left, taken + 1 === targets.length);
  }
  forecast.steady += chance * reached;
  forecast.fluid += chance * reached;
}

/** For `resting`, whose turn is over, with the other side about to hold, attack and play. */
function restingValue({ stage, sides, sites, fighters }: Sketch, resting: Team): number {
  const { weights: w, early, late } = stage;
  const us = sides[resting];
  const them = sides[resting === ACTING ? WAITING : ACTING];
  let value = w.turnEnded + worthOfSide(stage, us) - worthOfSide(stage, them);
  const ours = armyOf(us);
  const theirs = armyOf(them);
  const garrisons = sites.map((): Garrison => ({ guard: 0, stake: 0, isHeld: false }));
  for (const { team, at, worth, posted, attack, defence, ganks, isDoomed } of fighters) {
    if (at === DEAD) continue;
    const isOurs = team === resting;
    const { share } = isOurs ? us : them;
    const garrison = at === BASE ? undefined : garrisons[at];
    value += (garrison ? worth + posted : worth) * (isOurs ? share : -share);
    if (garrison && (isOurs || !isDoomed)) garrison.guard += defence;
    if (isDoomed) continue;
    const army = isOurs ? ours : theirs;
    army.might += ((attack + defence) / 2) * share;
    if (garrison) garrison.stake += 1.5 + Math.min(attack, defence);
    if (garrison && !ganks) continue;
    army.force += attack;
    army.attackers++;
    army.weakest = Math.min(army.weakest, attack);
  }

  const ceded: number[] = [];
  const free: Garrison[] = [];
  let holds = 0;
  let held = 0;
  for (let at = 0; at < sites.length; at++) {
    const site = sites[at];
    const garrison = garrisons[at];
    if (!site || !garrison) continue;
    if (garrison.guard > 0) garrison.guard += FORESIGHT.facedown * site.facedown;
    const { guard, stake } = garrison;
    if (site.holder !== undefined && site.holder !== resting && stake > 0) {
      holds += site.share;
      ceded.push(guard);
      const siege = chanceOf((ours.force - guard) / (4 + 0.1 * guard));
      value += (w.ceded + w.siege * siege) * late * site.share - site.worth;
      continue;
    }
    insert(free, garrison, guardOf);
    if (site.holder !== resting || stake === 0) continue;
    garrison.isHeld = site.share === 1;
    if (garrison.isHeld) held++;
    const attacked = chanceAgainst(theirs, guard, 0, 0, FORESIGHT.nearDoubt);
    const besieged = chanceOf((theirs.force - guard) / (4 + 0.1 * guard));
    value += ((w.held + w.besieged * besieged) * late + site.worth * (1 - attacked)) * site.share;
    value +=
      attacked *
      (w.exposed * stake + (guard >= theirs.weakest ? w.avenged * Math.min(guard, theirs.force) : 0));
  }

  const theirNeeds = Math.max(0, them.needs - holds);
  const reinforcement = FORESIGHT.reinforcement * nextRunes(them.runes) * Math.min(1, them.cards / 2);
  const forecast: Forecast = { steady: 0, fluid: 0, retaken: 0 };
  let left = theirNeeds;
  let reached = 1;
  let spent = 0;
  for (let taken = 0; left > 0 && reached > 0; taken++) {
    const next = taken < free.length ? free[taken] : undefined;
    const further = next
      ? Math.min(reached, chanceAgainst(theirs, next.guard, spent, taken, FORESIGHT.nearDoubt))
      : 0;
    if (reached - further > 0) {
      const targets: number[] = [];
      const added =
        (reinforcement + (taken === 0 ? FORESIGHT.idle * theirs.force : 0)) /
        Math.max(1, ceded.length + taken);
      for (const guard of ceded) insert(targets, Math.max(0.5, guard + added), itself);
      free.forEach(({ guard, isHeld }, index) => {
        if (index < taken)
          insert(targets, Math.max(1, theirs.force / taken - FORESIGHT.losses * guard) + added, itself);
        else if (!isHeld) insert(targets, 0, itself);
      });
      addReply(forecast, reached - further, ours, us.needs, left, held, targets);
    }
    value += w.lost * further * late;
    reached = further;
    spent += spentOn(theirs, next?.guard ?? 0);
    if (next?.isHeld) held--;
    left = needsAfterConquest(left, taken + 1 === free.length);
  }

  const balance = (ours.might - theirs.might) / (ours.might + theirs.might + 6);
  value += w.lead * (theirNeeds - us.needs) + (w.balance + w.balanceEarly * early) * balance;
  value +=
    w.reserve * (ours.force * us.share - theirs.force * them.share) + w.retaken * forecast.retaken * late;
  value += w.steadyRace * oddsOf(forecast.steady) + w.fluidRace * oddsOf(forecast.fluid);
  return theirNeeds === 0 ? value + w.doom : value;
}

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
