/** A rating in the making: the games so far, and what they show. It depends on the games and their order alone. */
import {
  cardIn,
  recordReplay,
  seeded,
  type Answer,
  type GameOptions,
  type Library,
  type Replay,
} from '../game/index.ts';
import type { BotName } from '../bots/index.ts';
import type { GameLimit, GameResult } from '../playtest/play.ts';
import type { Deal, Series } from '../playtest/series.ts';
import { CAVEAT } from '../playtest/report.ts';
import { seedFor, setupOf } from '../playtest/series.ts';
import { BY_HAND, whyIdle, whySeldom, type TextOf } from '../playtest/unjudged.ts';
import { builderOf, tableOf, type Builder } from './decks.ts';
import type { Effect } from './effects.ts';
import { findingsOf, type Finding } from './findings.ts';
import { recordOf, type GameRecord } from './records.ts';
import { isMain, kindOf, rosterOf, type Entrant, type Kind, type Roster } from './roster.ts';
import { demandOf, judge, unjudged, UNJUDGED_DEMAND, type Judgement } from './verdicts.ts';

export interface RatingPlan {
  /** Its cards that are not rated are the field. */
  library: Library;
  /** The names of the set's cards. One that the library lacks is unjudged. Runes and tokens are passed over. */
  set: readonly string[];
  /** Those of them to rate. By default, all. */
  cards?: readonly string[] | undefined;
  bot: BotName;
  seed: number;
  /** By default, `gamesToRate` of their number. */
  games?: number | undefined;
  textOf?: TextOf;
}

export interface CardRating extends Judgement {
  name: string;
  kind?: Kind;
  /** For a legend or a battlefield, both are its games. */
  drawn: number;
  played: number;
}

export interface Rating {
  caveat: string;
  bot: BotName;
  seed: number;
  games: number;
  /** Strongest first, and the unjudged last. */
  cards: CardRating[];
  /** The games that did not end by the rules, and are left out. */
  errors: number;
  /** The first few of them. */
  failures: { game: number; message: string; limit?: GameLimit; replay?: Replay }[];
  warnings: string[];
}

/** A game that a card won. */
interface Example {
  merit: number;
  setup: GameOptions;
  answers: Answer[];
}

export interface Study {
  plan: RatingPlan;
  series: Series;
  roster: Roster;
  builder: Builder;
  records: GameRecord[];
  errors: number;
  failures: Rating['failures'];
  used: Set<string>;
  /** By the card's name. */
  examples: Map<string, Example>;
}

const FAILURES_KEPT = 10;
const LEAST_PLAYS = 10;

export function studyOf(plan: RatingPlan): Study {
  const { library, set, cards = set, bot, seed } = plan;
  const roster = rosterOf(library, set, cards);
  return {
    plan,
    series: { library, decks: [], bots: [bot], mode: 'duel', seed, traced: true },
    roster,
    builder: builderOf(roster),
    records: [],
    errors: 0,
    failures: [],
    used: new Set(),
    examples: new Map(),
  };
}

/** By the entrants' `index`. */
export type Demands = readonly number[];

/** The decks of the game that has this place in the whole rating. `demands` steers them toward the unclear cards. */
export function dealOf({ builder, plan }: Study, place: number, demands: Demands): Deal {
  const seed = seedFor(plan.seed, place);
  return { seed, decks: tableOf(builder, seeded(seed), ({ index }) => demands[index] ?? 1) };
}

export function addResult(study: Study, deal: Deal, result: GameResult): void {
  const { roster, records, examples } = study;
  const {
    trace,
    error = 'It had no winner.',
    limit,
    replay,
    turns,
    winners: [winner],
  } = result;
  if (!trace || winner === undefined) {
    const game = records.length + ++study.errors;
    if (study.failures.length < FAILURES_KEPT)
      study.failures.push({ game, message: error, ...(limit && { limit }), ...(replay && { replay }) });
    return;
  }
  const setup = setupOf({ ...study.series, ...deal }, result.number);
  records.push(recordOf(trace, winner, setup.decks, roster));
  for (const key of result.used) study.used.add(key);
  // The best example is a short game in which the winner played the card often.
  const standing = [setup.decks[winner]?.legend, trace.battlefields[winner]];
  const shown = [...standing, ...trace.moments.flatMap(({ played }) => played[winner] ?? [])];
  for (const name of new Set(shown)) {
    const merit = shown.filter((other) => other === name).length / turns;
    if (name && roster.entrants.get(name)?.isAsked && merit > (examples.get(name)?.merit ?? 0))
      examples.set(name, { merit, setup, answers: trace.answers });
  }
}

/** A game that the card was in, and won. */
export function exampleOf({ examples }: Study, name: string): Replay | undefined {
  const example = examples.get(name);
  if (!example) return undefined;
  const { library, mode = 'duel', ...setup } = example.setup;
  return recordReplay({ ...setup, mode }, example.answers, library);
}

function whyUnjudged({ roster, used, plan }: Study, entrant: Entrant, effect: Effect): string | undefined {
  const seldom = whySeldom(effect, LEAST_PLAYS);
  if (seldom) return isMain(entrant.kind) ? seldom : `It met a different ${entrant.kind} in too few games.`;
  const twins = [...roster.entrants.values()].filter(({ index }) => index === entrant.index);
  return twins.every(({ card }) => whyIdle(card, used))
    ? whyIdle(entrant.card, used, plan.textOf)
    : undefined;
}

function cardRating(study: Study, name: string, findings: Finding[]): CardRating[] {
  const card = cardIn(study.plan.library, name);
  if (!card) return [{ name, ...unjudged('It is a draft, or has an error.'), drawn: 0, played: 0 }];
  const kind = kindOf(card);
  if (!kind) return [];
  const entrant = study.roster.entrants.get(name);
  const effect = entrant && findings[entrant.index];
  if (!effect) return [{ name, ...unjudged(BY_HAND), kind, drawn: 0, played: 0 }];
  const reason = whyUnjudged(study, entrant, effect);
  const { drawn, played } = effect;
  return [{ name, ...(reason ? unjudged(reason) : judge(entrant, effect)), kind, drawn, played }];
}

const NAMES_SHOWN = 10;

function warningsOf({ builder: { homeless }, errors, records }: Study): string[] {
  const names = homeless.slice(0, NAMES_SHOWN).map((name) => `"${name}"`);
  if (homeless.length > NAMES_SHOWN) names.push(`and ${homeless.length - NAMES_SHOWN} more`);
  return [
    homeless.length > 0 &&
      `No legal deck can hold ${names.join(', ')}, for want of a legend, its champion or enough cards. The decks for these did without.`,
    errors > 0 && `${errors} of ${errors + records.length} games did not end by the rules, and are left out.`,
  ].filter((warning) => warning !== false);
}

export function ratingOf(study: Study): { rating: Rating; demands: Demands } {
  const { plan, records, errors, failures } = study;
  const findings = findingsOf(records, study.roster);
  const rank = ({ shift }: CardRating): number => shift?.value ?? -Number.MAX_VALUE;
  const cards = [...new Set(plan.cards ?? plan.set)]
    .sort()
    .flatMap((name) => cardRating(study, name, findings));
  const rating = {
    caveat: CAVEAT,
    bot: plan.bot,
    seed: plan.seed,
    games: records.length + errors,
    cards: cards.sort((one, other) => rank(other) - rank(one)),
    errors,
    failures: [...failures],
    warnings: warningsOf(study),
  };
  const demands = study.roster.distinct.map((entrant) => {
    const finding = findings[entrant.index];
    if (!finding || !entrant.isAsked) return 1;
    return whyUnjudged(study, entrant, finding) ? UNJUDGED_DEMAND : demandOf(entrant, finding);
  });
  return { rating, demands };
}
