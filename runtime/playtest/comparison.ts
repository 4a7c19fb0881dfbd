/** Two versions of a set: what changed in the cards, and what that does to win rates. */
import { cardIn, cardsWithinReach, differingParts, type Card, type Library } from '../game/index.ts';
import type { GameResult } from './play.ts';
import type { WinRate } from './report.ts';
import type { Series } from './series.ts';
import type { Differences, Estimate } from './statistics.ts';
import type { Scenario } from '../scenario/index.ts';
import { runScenario } from '../scenario/index.ts';
import { byHandNote, cardsByHand } from './by-hand.ts';
import { deckNames } from './report.ts';
import { seatingOf } from './series.ts';
import { pairedShift, proportion } from './statistics.ts';
import { shareOf } from './tally.ts';

export interface Version {
  library: Library;
  /** The text of each card of the set, by name. */
  texts: ReadonlyMap<string, string>;
}

export interface CardChange {
  name: string;
  change: 'added' | 'removed' | 'wording' | 'behaviour';
  /** For a change of behaviour: the traits, `abilities`, and the keywords and tokens that differ. */
  parts: string[];
}

export function changesBetween(old: Version, now: Version): CardChange[] {
  const cardOf = ({ library, texts }: Version, name: string): Card | undefined =>
    texts.has(name) ? cardIn(library, name) : undefined;
  return [...new Set([...old.texts.keys(), ...now.texts.keys()])].flatMap((name): CardChange[] => {
    const [before, after] = [cardOf(old, name), cardOf(now, name)];
    if (!before || !after)
      return before || after ? [{ name, change: before ? 'removed' : 'added', parts: [] }] : [];
    const parts = differingParts(before, after, old.library, now.library);
    if (parts.length > 0) return [{ name, change: 'behaviour', parts }];
    return old.texts.get(name) === now.texts.get(name) ? [] : [{ name, change: 'wording', parts }];
  });
}

/** The changed cards that no game of these series can meet. A token is met through the cards that make it. */
export function changedInNoDeck(changes: CardChange[], versions: Series[]): string[] {
  const reaches = versions.map(({ decks, library }) => cardsWithinReach(decks, library));
  return changes
    .filter(({ name, change }) => change !== 'wording' && !reaches.some((cards) => cards.has(name)))
    .map(({ name }) => name);
}

/** Pairs of games that have one number, and so one seed, in two series that differ only in their cards. */
export interface Pairing {
  series: Series;
  pairs: number;
  /** The pairs that are left out, because one of the two games failed. */
  failed: number;
  /** The pairs whose two games did not go exactly alike. */
  diverged: number;
  decks: (Differences & { wins: number })[];
}

export function emptyPairing(series: Series): Pairing {
  const decks = series.decks.map(() => ({ pairs: 0, sum: 0, squares: 0, wins: 0 }));
  return { series, pairs: 0, failed: 0, diverged: 0, decks };
}

export function addPair(pairing: Pairing, before: GameResult, after: GameResult): void {
  pairing.pairs++;
  if (before.digest !== after.digest || before.error !== after.error) pairing.diverged++;
  if (before.error !== undefined || after.error !== undefined) {
    pairing.failed++;
    return;
  }
  const { decks } = seatingOf(pairing.series, before.number);
  pairing.decks.forEach((deck, index) => {
    if (!decks.includes(index)) return;
    const share = shareOf(index, decks, before.winners);
    const difference = shareOf(index, decks, after.winners) - share;
    deck.pairs++;
    deck.wins += share;
    deck.sum += difference;
    deck.squares += difference ** 2;
  });
}

export interface Shift {
  deck: string;
  before: WinRate;
  after: WinRate;
  shift: Estimate;
  /** `unclear` while the interval covers 0. */
  verdict: 'stronger' | 'weaker' | 'unclear';
}

export function shiftsOf({ series, decks }: Pairing): Shift[] {
  const names = deckNames(series.decks);
  return decks.map((deck, index) => {
    const shift = pairedShift(deck);
    const rate = (wins: number): WinRate => ({ ...proportion(wins, deck.pairs), games: deck.pairs });
    return {
      deck: names[index] ?? '',
      before: rate(deck.wins),
      after: rate(deck.wins + deck.sum),
      shift,
      verdict: shift.low > 0 ? 'stronger' : shift.high < 0 ? 'weaker' : 'unclear',
    };
  });
}

/** Why the shifts may say nothing about an edit, as sentences. `inNoDeck` is from `changedInNoDeck`. */
export function comparisonNotes(
  { series, pairs, failed, diverged }: Pairing,
  inNoDeck: string[],
  versions: readonly Series[] = [series],
): string[] {
  const notes: string[] = [];
  if (pairs > 0 && failed === pairs) notes.push('No pair of games was finished, so nothing was measured.');
  else if (pairs > 0 && diverged === 0)
    notes.push('No game differed between the two versions, so these games say nothing about the changes.');
  if (inNoDeck.length > 0) {
    const names = inNoDeck.map((name) => `"${name}"`).join(', ');
    notes.push(`Changed, but in no deck that was played, and so not measured: ${names}.`);
  }
  for (const [index, name] of deckNames(series.decks).entries()) {
    const byHand = versions.flatMap(({ decks, library }) =>
      decks[index] ? cardsByHand(decks[index], library) : [],
    );
    notes.push(...byHandNote({ name, byHand: [...new Set(byHand)] }));
  }
  return notes;
}

/** The scenarios whose result differs. Each meets both versions, so that editing it beside its card hides nothing. */
export function scenariosChanged(
  entries: { title: string; file: string; scenario?: Scenario }[],
  old: Library,
  now: Library,
): { title: string; file: string; passes: boolean }[] {
  const changes = new Map<string, { title: string; file: string; passes: boolean }>();
  for (const { title, file, scenario } of entries) {
    if (!scenario || changes.has(title)) continue;
    const passesIn = (library: Library): boolean => runScenario(scenario, library).status === 'passed';
    const passes = passesIn(now);
    if (passes !== passesIn(old)) changes.set(title, { title, file, passes });
  }
  return [...changes.values()];
}
