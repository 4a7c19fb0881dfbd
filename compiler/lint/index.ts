/** Warnings about cards that compile, but probably do not do what was meant. Lints read abilities, never the text. */
import type { Span } from '../../grammar/span.ts';
import type { BoundText, CardHeader, Problem } from '../bind/contract.ts';
import { costAsEffect, effectAsCost, freeAbility } from './costs.ts';
import { deathAsTrigger, deathWithoutHealing, missingDuration } from './durations.ts';
import type { Finding, Lint } from './finding.ts';
import { compulsoryTarget, targetsItself, whoseBase } from './targets.ts';
import {
  conquersOpenBattlefield,
  followsPendingPlay,
  playedFromDeck,
  repeatedChainItems,
  replaysItself,
  targetsAfterMove,
} from './timing.ts';
import { proceduresOf } from './walk.ts';

export { findLoops } from './loops.ts';

const LINTS: Lint[] = [
  playedFromDeck,
  followsPendingPlay,
  replaysItself,
  targetsAfterMove,
  repeatedChainItems,
  conquersOpenBattlefield,
  missingDuration,
  deathWithoutHealing,
  deathAsTrigger,
  compulsoryTarget,
  targetsItself,
  whoseBase,
  costAsEffect,
  effectAsCost,
  freeAbility,
];

/** Puts a finding on the words behind its nodes. */
export function placeFinding({ at, to = at, ...said }: Finding, spans: ReadonlyMap<number, Span>): Problem {
  const first = spans.get(at) ?? { start: 0, end: 0 };
  const last = spans.get(to) ?? first;
  const end = last.start > first.start ? last.end : first.end;
  return { severity: 'warning', ...said, span: { start: first.start, end } };
}

export function lintAbilities({ abilities, spans }: BoundText, card: CardHeader): Problem[] {
  const findings = proceduresOf(abilities).flatMap((procedure) =>
    LINTS.flatMap((lint) => lint(procedure, card)),
  );
  const problems = findings.map((finding) => placeFinding(finding, spans));
  // One sentence can give several nodes, as "both" and "instead" do.
  return [...new Map(problems.map((each) => [`${each.code} ${each.span.start}`, each])).values()];
}
