/** The best that the turn player's ready units can still do, with each combat foreseen from Might alone. */
import { evaluate } from './evaluation.ts';
import { needsAfterConquest } from './race.ts';
import { ACTING, BASE, DEAD, WAITING, type Fighter, type Site, type Sketch } from './sketch.ts';

export interface Move {
  to: number;
  movers: Fighter[];
}

export interface Outlook {
  /** For the acting side, after the moves. */
  value: number;
  moves: Move[];
}

/** The places that are left out, as bits. */
export type Places = number;
export const placeBit = (at: number): Places => 1 << (at - BASE);

/** What an attack that only just wins is marked down by, for each card in hand that could answer it. A facedown one counts as four. */
const CAUTION = 0.5;
/** The moves to this many battlefields are weighed together, and any more one by one. */
const AT_ONCE = 3;
/** So that no unit moves for nothing. */
const EFFORT = 0.02;

const damageOf = (units: Fighter[]): number =>
  units.reduce((sum, { power, isStunned }) => (isStunned ? sum : sum + power), 0);

/** Kills what it can, dearest first. True if any is left. */
function strike(damage: number, units: Fighter[]): boolean {
  let [left, survives, barrier] = [damage, false, Infinity];
  if (units.length > 1) units.sort((one, other) => one.order - other.order || other.worth - one.worth);
  for (const unit of units) {
    if (unit.health <= left && unit.order <= barrier) {
      left -= unit.health;
      unit.at = DEAD;
    } else {
      survives = true;
      barrier = Math.min(barrier, unit.order);
    }
  }
  return survives;
}

function conquer({ sides: [side], sites }: Sketch, site: Site): void {
  site.holder = ACTING;
  site.share = 1;
  if (site.isScored) return;
  site.isScored = true;
  const needs = needsAfterConquest(
    side.needs,
    sites.every(({ isScored }) => isScored),
  );
  if (needs === side.needs) side.cards++;
  side.needs = needs;
}

/** Makes a move, asks what follows, and takes it back. */
function trying(sketch: Sketch, { to, movers }: Move, then: () => Outlook): Outlook {
  const [side, rival] = sketch.sides;
  const site = sketch.sites[to];
  const defenders =
    site?.holder === WAITING ? sketch.fighters.filter(({ at, team }) => at === to && team === WAITING) : [];
  const origins = movers.map(({ at }) => at);
  const { needs, cards } = side;
  const { holder, isScored = false, share = 1 } = site ?? {};
  let price = EFFORT * movers.length;
  for (const unit of movers) {
    unit.at = to;
    unit.isReady = false;
  }
  if (site && defenders.length > 0) {
    const damage = damageOf(movers);
    const margin = damage - defenders.reduce((sum, { health }) => sum + health, 0);
    const isLeft = strike(damageOf(defenders), movers.slice());
    if (strike(damage, defenders)) {
      for (const unit of movers) if (unit.at === to) unit.at = BASE;
    } else if (isLeft) conquer(sketch, site);
    else site.holder = undefined;
    const answers = Math.min(3, rival.cards, rival.readyRunes) + 4 * site.facedown;
    price += (CAUTION * answers) / (1 + Math.max(0, margin));
  } else if (site && holder !== ACTING) conquer(sketch, site);

  const { value, moves } = then();
  movers.forEach((unit, index) => {
    unit.at = origins[index] ?? BASE;
    unit.isReady = true;
  });
  for (const unit of defenders) unit.at = to;
  side.needs = needs;
  side.cards = cards;
  if (site) {
    site.holder = holder;
    site.isScored = isScored;
    site.share = share;
  }
  return { value: value - price, moves: [{ to, movers }, ...moves] };
}

/** Strongest first. */
export function moversTo({ fighters }: Sketch, to: number): Fighter[] {
  return fighters
    .filter(({ isReady, at, ganks }) => isReady && at !== to && (at === BASE || to === BASE || ganks))
    .sort((one, other) => other.power - one.power);
}

/** The strongest few, with the last of them the weakest that brings their damage up to `wanted`. */
function enoughOf(units: Fighter[], wanted: number): Fighter[] {
  let [count, damage] = [0, 0];
  while (count < units.length - 1 && damage + (units[count]?.power ?? 0) < wanted)
    damage += units[count++]?.power ?? 0;
  const last = units.findLast(({ power }, index) => index >= count && damage + power >= wanted);
  return last ? [...units.slice(0, count), last] : units;
}

/** The few groups that are worth trying, of the many that could go. */
function groupsTo(sketch: Sketch, to: number): Fighter[][] {
  const units = moversTo(sketch, to);
  if (units.length <= 1) return units.length === 0 ? [] : [units];
  let groups: Fighter[][];
  if (to === BASE) {
    const groupAt = (at: number): Fighter[] => units.filter((unit) => unit.at === at);
    groups = sketch.sites.flatMap((_, at) => [groupAt(at), groupAt(at).slice(0, -1), groupAt(at).slice(1)]);
  } else {
    let [health, threat] = [0, 0];
    for (const unit of sketch.fighters) {
      if (unit.team === WAITING && unit.at === to) health += unit.health;
      else if (unit.team === WAITING && unit.at === BASE) threat += unit.attack;
    }
    const wanted = health > 0 ? [health, health + 1, health + 3] : [0];
    groups = [...wanted, threat + 2].map((damage) => enoughOf(units, damage));
    groups.push(units.slice(0, 1), units);
    if (units.length > 2) groups.push(units.slice(0, -1));
    const doomed = units.filter(({ isDoomed }) => isDoomed);
    if (doomed.length > 0) groups.push(doomed);
  }
  const isSame = (one: Fighter[], other: Fighter[]): boolean =>
    one.length === other.length && one.every((unit, index) => unit === other[index]);
  return groups.filter(
    (group, index) => group.length > 0 && groups.findIndex((other) => isSame(group, other)) === index,
  );
}

function search(sketch: Sketch, places: number[], depth: number): Outlook {
  const to = places[depth];
  if (to === undefined || sketch.sides[ACTING].needs <= 0) return { value: evaluate(sketch), moves: [] };
  const onward = (): Outlook => search(sketch, places, depth + 1);
  let best = onward();
  for (const movers of groupsTo(sketch, to)) {
    const outlook = trying(sketch, { to, movers }, onward);
    if (outlook.value > best.value) best = outlook;
  }
  return best;
}

function withMoves(sketch: Sketch, moves: Move[], then: () => Outlook): Outlook {
  const [first, ...rest] = moves;
  return first ? trying(sketch, first, () => withMoves(sketch, rest, then)) : then();
}

/** Attacks come first, then empty battlefields and the side's own. Retreats come last. */
export function outlookOf(sketch: Sketch, barred: Places): Outlook {
  if (!sketch.fighters.some(({ isReady }) => isReady)) return { value: evaluate(sketch), moves: [] };
  const places = [WAITING, undefined, ACTING].flatMap((holder) =>
    sketch.sites.flatMap((site, at) =>
      site.holder === holder && site.isOpen && !(barred & placeBit(at)) ? at : [],
    ),
  );
  let outlook = search(sketch, places.slice(0, AT_ONCE), 0);
  const settle = (more: number[]): Outlook => withMoves(sketch, outlook.moves, () => search(sketch, more, 0));
  for (const at of places.slice(AT_ONCE)) outlook = settle([at]);
  const canRetreat =
    !(barred & placeBit(BASE)) && sketch.fighters.some(({ isReady, at }) => isReady && at !== BASE);
  return canRetreat ? settle([BASE]) : outlook;
}
