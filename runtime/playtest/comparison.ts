/** Two versions of a set: what changed in the cards, and what that does to win rates. */
import type { Card, Library } from '../abilities/index.ts';
import type { GameResult } from './play.ts';
import type { WinRate } from './report.ts';
import type { Series } from './series.ts';
import type { Differences, Estimate } from './statistics.ts';
import { catalogOf } from '../rules/game.ts';
import type { Scenario } from '../scenario/index.ts';
import { runScenario } from '../scenario/index.ts';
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

/** The names that the compiler makes up for what an ability chooses and does, such as `chosen2`. */
const BINDING = /^[a-z]+E?\d+(?=$|\.)/;

/** Equal for two values that differ only in how they are numbered, or in the order of fields or filters. */
function meaningOf(value: unknown): string {
  const bindings: string[] = [];
  const numberOf = (name: string): string =>
    `@${bindings.includes(name) ? bindings.indexOf(name) : bindings.push(name) - 1}`;
  const write = (part: unknown, key = ''): string => {
    if (typeof part === 'string') return JSON.stringify(part.replace(BINDING, numberOf));
    if (typeof part !== 'object' || part === null) return JSON.stringify(part ?? null);
    if (Array.isArray(part)) {
      const items = part.map((item) => write(item));
      return `[${(UNORDERED.has(key) ? items.sort() : items).join()}]`;
    }
    const fields = Object.entries(part).filter(([name, inner]) => name !== 'id' && inner !== undefined);
    fields.sort(([one], [other]) => (one < other ? -1 : 1));
    return `{${fields.map(([name, inner]) => `${name}:${write(inner, name)}`).join()}}`;
  };
  return write(value);
}

const UNORDERED = new Set(['filters', 'tags', 'domains', 'types', 'supertypes', 'power']);
const TRAITS = ['types', 'supertypes', 'domains', 'tags', 'cost', 'might', 'mightBonus'] as const;

/** Gathers the keywords and tokens that a value relies on, through any others, with their meanings. */
function reliances(value: unknown, library: Library, found = new Map<string, string>()): Map<string, string> {
  if (typeof value !== 'object' || value === null) return found;
  const { cards, keywords } = catalogOf(library);
  const rely = (label: string, definition: unknown): void => {
    if (found.has(label)) return;
    found.set(label, meaningOf(definition));
    reliances(definition, library, found);
  };
  if ('token' in value && typeof value.token === 'string')
    rely(`the ${value.token} token`, cards.get(value.token));
  if ('id' in value && 'kind' in value && value.kind === 'keyword' && 'name' in value)
    rely(`[${String(value.name)}]`, keywords.get(String(value.name)));
  for (const inner of Object.values(value)) reliances(inner, library, found);
  return found;
}

function differingParts(before: Card, after: Card, old: Library, now: Library): string[] {
  const abilitiesOf = (card: Card): string => meaningOf([card.abilities, card.effectAbilities]);
  const earlier = reliances(before, old);
  return [
    ...TRAITS.filter(
      (trait) => meaningOf({ [trait]: before[trait] }) !== meaningOf({ [trait]: after[trait] }),
    ),
    ...(abilitiesOf(before) === abilitiesOf(after) ? [] : ['abilities']),
    ...[...reliances(after, now)].flatMap(([label, meaning]) =>
      (earlier.get(label) ?? meaning) === meaning ? [] : label,
    ),
  ];
}

export function changesBetween(old: Version, now: Version): CardChange[] {
  const cardIn = ({ library, texts }: Version, name: string): Card | undefined =>
    texts.has(name) ? catalogOf(library).cards.get(name) : undefined;
  return [...new Set([...old.texts.keys(), ...now.texts.keys()])].flatMap((name): CardChange[] => {
    const [before, after] = [cardIn(old, name), cardIn(now, name)];
    if (!before || !after)
      return before || after ? [{ name, change: before ? 'removed' : 'added', parts: [] }] : [];
    const parts = differingParts(before, after, old.library, now.library);
    if (parts.length > 0) return [{ name, change: 'behaviour', parts }];
    return old.texts.get(name) === now.texts.get(name) ? [] : [{ name, change: 'wording', parts }];
  });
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
  if (before.error !== undefined || after.error !== undefined) {
    pairing.failed++;
    return;
  }
  if (before.digest !== after.digest) pairing.diverged++;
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
