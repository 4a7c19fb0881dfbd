/** What one permanent, card or player's counters are worth, by their traits and their text. */
import {
  instancesOf,
  isActive,
  libraryOf,
  NOBODY,
  objectOf,
  standingsOf,
  traitsOf,
  turnOf,
  turnPlayerOf,
  victoryScore,
  type Ability,
  type Card,
  type Game,
  type Id,
  type Pending,
  type Standing,
} from '../../game/index.ts';
import { readerOf, type Reading } from './abilities.ts';
import { nextRunes } from './evaluation.ts';
import { ACTING, BASE, type Fighter, type Stage, type Team } from './sketch.ts';
import type { Weights } from './terms.ts';

/** One player's means of judging the positions that a decision leads to. */
export interface Judge extends Stage {
  player: Id;
  /** The turn of the decision. */
  turn: number;
  read: (ability: Ability) => Reading;
}

const USUAL_SCORE = 8;
/** The rounds for which a permanent can expect to work, at the start of a game and at its end. */
const ROUNDS = { first: 3.5, last: 0.4 };
/** Units die sooner than other permanents. */
export const UNIT_LIFE = 0.6;
const CHANCE_OF_DEATH = 0.7;
/** The share of its worth that an ability has while its condition fails. */
const DORMANT = 0.3;
/** Beyond this many, more add nothing: a hoard is worth less than what it buys. */
const MOST = { resources: 6, xp: 12, bonus: 10 };
const BULK = 5;
/** After this many turns in hand, a card is as stale as it gets. */
const STALE_TURNS = 8;

export function judgeOf(game: Game, player: Id, weights: Weights): Judge {
  const needs = standingsOf(game).map(({ points }, id) => Math.max(1, victoryScore(game, id) - points));
  const least = Math.min(...needs);
  return {
    weights,
    early: Math.min(1, least / USUAL_SCORE),
    late: 2 / Math.sqrt(Math.min(2 * USUAL_SCORE, least + Math.max(...needs))),
    player,
    turn: turnOf(game),
    read: readerOf(libraryOf(game)),
  };
}

export function worthOfReading({ weights, early }: Judge, { yields, when }: Reading, life: number): number {
  let worth = 0;
  for (const [good, amount] of yields) worth += weights[good] * amount;
  if (when === 'once') return worth;
  return (
    worth * (when === 'death' ? CHANCE_OF_DEATH : life * (ROUNDS.last + (ROUNDS.first - ROUNDS.last) * early))
  );
}

/** What all of an object's abilities come to. */
interface Text {
  worth: number;
  /** The parts of the worth that it has only at a battlefield, and that its death pays out. */
  posted: number;
  legacy: number;
  assault: number;
  shield: number;
  ganks: boolean;
  isDoomed: boolean;
  stirs: boolean;
}

export function textOf(game: Game, judge: Judge, id: Id, life: number): Text {
  const text = {
    worth: 0,
    posted: 0,
    legacy: 0,
    assault: 0,
    shield: 0,
    ganks: false,
    isDoomed: false,
    stirs: false,
  };
  for (const instance of instancesOf(game, id)) {
    const reading = judge.read(instance.ability);
    const { role } = instance.filing;
    if (role !== null) {
      const isOpen = instance.gates.length === 0 || isActive(game, { ...instance, ability: UNCONDITIONAL });
      if (isOpen) text[role === 'attacker' ? 'assault' : 'shield'] += reading.might;
    }
    if (reading.yields.length === 0 && !reading.ganks && !reading.stirs) continue;
    const isOn = isActive(game, instance);
    text.stirs ||= reading.stirs;
    text.ganks ||= isOn && reading.ganks;
    text.isDoomed ||= isOn && reading.dooms;
    if (reading.dooms) continue;
    const part = reading.when === 'holding' ? 'posted' : reading.when === 'death' ? 'legacy' : 'worth';
    text[part] += worthOfReading(judge, reading, life) * (isOn ? 1 : DORMANT);
    if (reading.spends !== undefined)
      text.worth +=
        judge.weights.resource * Math.min(MOST.resources, objectOf(game, id).counters[reading.spends] ?? 0);
  }
  return text;
}

/** Stands in for an ability, to ask about its gates alone. */
const UNCONDITIONAL: Ability & { kind: 'spell' } = {
  id: 0,
  kind: 'spell',
  script: { slots: [], effects: [] },
};

const priceOf = ({ cost }: Card): number => (cost ? cost.energy + cost.power.length : 0);

/** The Might that an object will lose as effects expire, and whether it will lose abilities too. */
function expiring(changes: Pending['changes'], id: Id): { might: number; hasGifts: boolean } {
  const passing = { might: 0, hasGifts: false };
  for (const { target, change, duration, value } of changes) {
    if (target !== id || duration.kind === 'indefinite' || duration.kind === 'perpetual') continue;
    if (change.kind === 'might') passing.might += value;
    else if (change.kind === 'grant' || change.kind === 'grantIfLacking') passing.hasGifts = true;
  }
  return passing;
}

/** A unit on the board, or one in hand as it would stand in its base. `legacy` is what its death will pay out. */
export function fighterOf(
  game: Game,
  judge: Judge,
  id: Id,
  team: Team,
  changes: Pending['changes'],
): Fighter & { legacy: number } {
  const { weights: w, early } = judge;
  const { controller, zone, exhausted, damage, stunned, empowered } = objectOf(game, id);
  const { card, might: present, keywords } = traitsOf(game, id);
  const text = textOf(game, judge, id, UNIT_LIFE);
  const passing = expiring(changes, id);
  const might = Math.max(0, present - passing.might);
  const assault = passing.hasGifts ? 0 : text.assault;
  const shield = passing.hasGifts ? 0 : text.shield;
  const power = Math.max(0, present + (team === ACTING ? text.assault : text.shield));
  const worth = text.isDoomed
    ? w.fleeting * (1 + might)
    : w.unit +
      w.unitEarly * early +
      (w.might + w.mightEarly * early) * might +
      w.bulk * Math.max(0, might - BULK) +
      w.assault * Math.min(MOST.bonus, assault) +
      w.shield * Math.min(MOST.bonus, shield) +
      (text.ganks && !passing.hasGifts ? w.ganking : 0) +
      w.unitCost * priceOf(card) +
      w.empowered * Math.min(1, empowered) +
      text.worth;
  return {
    id,
    team,
    at: BASE,
    isReady: zone === 'board' && !exhausted && controller === turnPlayerOf(game),
    power,
    health: Math.max(1, power - damage),
    isStunned: stunned,
    order: 'Tank' in keywords ? -1 : 'Backline' in keywords ? 1 : 0,
    attack: might + assault,
    defence: might + shield,
    worth,
    posted: text.isDoomed ? 0 : text.posted,
    legacy: text.legacy,
    ganks: text.ganks,
    isDoomed: text.isDoomed,
    stirs: text.stirs,
  };
}

/** Of gear or a legend. What Equipment lends is counted in its wearer. */
export function worthOfPermanent(game: Game, { weights: w, early }: Judge, id: Id, text: Text): number {
  const { host, empowered } = objectOf(game, id);
  const { card, types } = traitsOf(game, id);
  const worth = text.worth + text.posted + text.legacy + w.empowered * Math.min(1, empowered);
  if (text.isDoomed) return w.fleeting + text.legacy;
  if (!types.includes('gear')) return worth;
  const unworn = host === NOBODY ? (card.mightBonus ?? 0) + card.effectAbilities.length : 0;
  const own = w.gear + w.gearCost * priceOf(card) * early;
  return host === NOBODY ? worth + own + w.unworn * unworn * early : own + w.unworn * early;
}

/** A gear in hand, as it would stand on the board. */
export const worthOfGear = (game: Game, judge: Judge, id: Id): number =>
  worthOfPermanent(game, judge, id, textOf(game, judge, id, 1));

/** What one of the bot's own cards is worth beyond any card in a hand. */
export function worthInHand(game: Game, { weights: w, turn }: Judge, id: Id, runes: number): number {
  const { card, types } = traitsOf(game, id);
  const lacking = (card.cost?.energy ?? 0) - nextRunes(runes);
  const age = Math.min(1, (turn - objectOf(game, id).since) / STALE_TURNS);
  const waiting = w.unaffordable * Math.min(4, Math.max(0, lacking));
  if (types.includes('unit')) return waiting;
  const kind = types.includes('spell') ? w.spellInHand + w.spellCost * priceOf(card) : w.gearInHand;
  return waiting + kind + w.stale * age;
}

/** Of XP, and of a designer's resources and statuses. */
export function worthOfStanding(game: Game, judge: Judge, { xp, counters }: Standing): number {
  let worth = judge.weights.xp * Math.min(MOST.xp, xp);
  for (const word in counters) {
    const definition = libraryOf(game).keywords.find(({ name }) => name === word);
    if (definition?.sort === 'resource')
      worth += judge.weights.resource * Math.min(MOST.resources, counters[word] ?? 0);
    for (const ability of definition?.abilities ?? [])
      worth += worthOfReading(judge, judge.read(ability), UNIT_LIFE);
  }
  return worth;
}
