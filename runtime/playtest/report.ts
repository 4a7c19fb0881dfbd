/** The balance report, as plain JSON. */
import {
  cardIn,
  MODES,
  unusedAbilities,
  type Card,
  type Deck,
  type ModeName,
  type UnusedAbility,
} from '../game/index.ts';
import type { BotName } from '../bots/index.ts';
import type { Estimate } from './statistics.ts';
import type { DeckTally, Score, Tally } from './tally.ts';
import { byHandNote, cardsByHand } from './by-hand.ts';
import { warningsOf } from './series.ts';
import { proportion } from './statistics.ts';
import { whyIdle, whySeldom, type TextOf } from './unjudged.ts';

export const CAVEAT =
  'These are results between bots, not people. Bots miss combinations, bluffs and long plans, so use the figures to decide what to test by hand.';

export interface WinRate extends Estimate {
  games: number;
}

export interface CardReport {
  name: string;
  copies: number;
  /** Over the games in which it came to hand. */
  winRateWhenDrawn: WinRate;
  playsPerGame: number;
  /** For each time that it came to hand, counting every player's turns. Null if it never did. */
  turnsInHand: number | null;
}

/** A card that was seldom played, or one of whose abilities never took effect. It has no win rate. */
export interface UnjudgedCard extends Omit<CardReport, 'winRateWhenDrawn'> {
  reason: string;
}

export interface DeckReport {
  name: string;
  winRate: WinRate;
  /** In the games at which the other deck sat too. */
  against: { deck: string; winRate: WinRate }[];
  /** Best first. */
  cards: CardReport[];
  unjudged: UnjudgedCard[];
  /** Those with a line by hand. The deck was played without such lines, and `cards` gives these no figures. */
  byHand: string[];
}

/** How many cards cost each amount of Energy, from 0. The last count is of that cost or more. */
export interface Curve {
  name: string;
  counts: number[];
}

export interface Report {
  caveat: string;
  mode: ModeName;
  seed: number;
  bots: BotName[];
  games: number;
  /** Ended by the rules. Only these count toward the rates. */
  finished: number;
  errors: number;
  failures: Tally['failures'];
  warnings: string[];
  decisions: number;
  turns: number;
  /** Equal for two runs that played the same games. */
  digest: string;
  decks: string[];
  /** For each of `decks`. */
  wins: number[];
  /** The win rate that chance alone would give. */
  evenRate: number;
  byDeck: DeckReport[];
  byBot: { name: string; winRate: WinRate }[];
  firstPlayer: WinRate;
  length: { mean: number; median: number; games: { turns: number; games: number }[] };
  unusedAbilities: (UnusedAbility & { text: string })[];
  curve: { byDomain: Curve[]; byType: Curve[] };
}

export interface ReportOptions {
  /** The cards of the cost curve. By default, those of the decks. */
  set?: Card[];
  textOf?: TextOf;
}

const DEAREST = 8;

const rateOf = ({ wins, games }: Score): WinRate => ({ ...proportion(wins, games), games });

/** Decks of one name are numbered. */
export function deckNames(decks: Deck[]): string[] {
  const names = decks.map(({ name }) => name);
  return names.map((name, index) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${index + 1})`,
  );
}

function cardReports(
  { champion, main }: Deck,
  { cards, seats }: DeckTally,
  byHand: string[],
  idleness: (name: string) => string | undefined,
): Pick<DeckReport, 'cards' | 'unjudged'> {
  const names = champion ? [champion, ...main] : main;
  const [judged, unjudged]: [CardReport[], UnjudgedCard[]] = [[], []];
  for (const name of new Set(names)) {
    if (byHand.includes(name)) continue;
    const card = cards.get(name);
    const use = {
      name,
      copies: names.filter((other) => other === name).length,
      playsPerGame: card ? card.played / seats : 0,
      turnsInHand: card?.drawn ? card.turnsInHand / card.drawn : null,
    };
    const reason = whySeldom(card ?? { drawn: 0, played: 0 }) ?? idleness(name);
    if (reason) unjudged.push({ ...use, reason });
    else judged.push({ ...use, winRateWhenDrawn: rateOf(card?.whenDrawn ?? { games: 0, wins: 0 }) });
  }
  judged.sort((one, other) => other.winRateWhenDrawn.value - one.winRateWhenDrawn.value);
  return { cards: judged, unjudged };
}

function curvesOf(cards: Card[], groupsOf: (card: Card) => string[]): Curve[] {
  const costed = cards.filter(({ cost, supertypes }) => cost && !supertypes.includes('token'));
  return [...new Set(costed.flatMap(groupsOf))].sort().map((name) => {
    const costs = costed.flatMap((card) => (groupsOf(card).includes(name) ? (card.cost?.energy ?? 0) : []));
    const countAt = (energy: number): number =>
      costs.filter((cost) => Math.min(cost, DEAREST) === energy).length;
    return { name, counts: Array.from({ length: DEAREST + 1 }, (_, energy) => countAt(energy)) };
  });
}

export function reportOf(tally: Tally, { set, textOf }: ReportOptions = {}): Report {
  const { series, games, decisions, failures } = tally;
  const { mode, seed, bots, library } = series;
  const finished = games - failures.length;
  const decks = deckNames(series.decks);
  const byHand = series.decks.map((deck) => cardsByHand(deck, library));
  const inDecks = [
    ...new Set(
      series.decks.flatMap((deck) => [
        deck.legend,
        deck.champion,
        ...deck.main,
        ...deck.battlefields,
        ...(deck.legends ?? []),
      ]),
    ),
  ].flatMap((name) => cardIn(library, name) ?? []);
  const lengths = [...tally.lengths]
    .map(([turns, count]) => ({ turns, games: count }))
    .sort((a, b) => a.turns - b.turns);
  const turns = lengths.reduce((sum, length) => sum + length.turns * length.games, 0);
  const idleness = (name: string): string | undefined => {
    const card = cardIn(library, name);
    return card && whyIdle(card, tally.used, textOf);
  };
  let shorter = 0;
  const median = lengths.find((length) => (shorter += length.games) >= finished / 2)?.turns ?? 0;
  return {
    caveat: CAVEAT,
    mode,
    seed,
    bots,
    games,
    finished,
    errors: failures.length,
    failures: failures.toSorted((one, other) => one.game - other.game),
    warnings: [
      ...decks.flatMap((name, index) => byHandNote({ name, byHand: byHand[index] ?? [] })),
      ...warningsOf(series),
    ],
    decisions,
    turns,
    digest: tally.digest.toString(16).padStart(8, '0'),
    decks,
    wins: tally.decks.map(({ gamesWon }) => gamesWon),
    evenRate: MODES[mode].teams ? 1 / 2 : 1 / MODES[mode].players,
    byDeck: tally.decks.map((deck, index) => ({
      name: decks[index] ?? '',
      winRate: rateOf(deck),
      against: decks.flatMap((name, other) => {
        const score = deck.against.get(other);
        return score ? { deck: name, winRate: rateOf(score) } : [];
      }),
      ...(series.decks[index]
        ? cardReports(series.decks[index], deck, byHand[index] ?? [], idleness)
        : { cards: [], unjudged: [] }),
      byHand: byHand[index] ?? [],
    })),
    byBot: [...tally.bots].map(([name, score]) => ({ name, winRate: rateOf(score) })),
    firstPlayer: rateOf(tally.firstPlayer),
    length: { mean: turns / (finished || 1), median, games: lengths },
    unusedAbilities: inDecks
      .filter(({ name }) => !byHand.some((names) => names.includes(name)))
      .flatMap((card) => unusedAbilities(card, tally.used))
      .map((ability) => ({
        ...ability,
        text: textOf?.(ability.card, ability.node) ?? `its ${ability.kind} ability`,
      })),
    curve: {
      byDomain: curvesOf(set ?? inDecks, ({ domains }) => (domains.length > 0 ? domains : ['No domain'])),
      byType: curvesOf(set ?? inDecks, ({ types }) => types),
    },
  };
}
