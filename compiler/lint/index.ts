/** Warnings about cards that compile, but probably do not do what was meant. Lints read abilities, never the text. */
import type { Span } from '../../grammar/span.ts';
import type {
  BoundText,
  CardHeader,
  KeywordHeader,
  Problem,
  TextOptions,
  Vocabulary,
} from '../model/contract.ts';
import { costAsEffect, declinedTrigger, effectAsCost, freeAbility, paidByOthers } from './costs.ts';
import { deathAsTrigger, deathWithoutHealing, missingDuration } from './durations.ts';
import type { Finding, Lint } from './finding.ts';
import { idleKeywords, idleSteps } from './idle.ts';
import { impossibleFilters } from './impossible.ts';
import { misplacedAbilities } from './misplaced.ts';
import {
  countsBoardAfterReveal,
  grantsInHandAlone,
  grantsTooSoon,
  permissionsBesideAmbush,
} from './scope.ts';
import { compulsoryTarget, playsSpellToPlace, targetsItself, targetsOneTwice, whoseBase } from './targets.ts';
import {
  changedByItsEvent,
  conquersOpenBattlefield,
  followsPendingPlay,
  overlooksPendingToken,
  playedFromDeck,
  repeatedChainItems,
  replaysItself,
  targetsAfterMove,
} from './timing.ts';
import { alteredTokens } from './tokens.ts';
import { proceduresOf } from './walk.ts';

export { findLoops } from './loops.ts';

/** The text serves only to place the underline. */
interface Linted {
  text: string;
  part: TextOptions['part'];
  bound: BoundText;
}

const LINTS: Lint[] = [
  playedFromDeck,
  followsPendingPlay,
  overlooksPendingToken,
  replaysItself,
  targetsAfterMove,
  targetsOneTwice,
  countsBoardAfterReveal,
  grantsInHandAlone,
  grantsTooSoon,
  repeatedChainItems,
  changedByItsEvent,
  conquersOpenBattlefield,
  missingDuration,
  deathWithoutHealing,
  deathAsTrigger,
  compulsoryTarget,
  targetsItself,
  whoseBase,
  costAsEffect,
  declinedTrigger,
  effectAsCost,
  freeAbility,
  paidByOthers,
  playsSpellToPlace,
  idleSteps,
  alteredTokens,
];

/** Puts a finding on the words behind its nodes. */
export function placeFinding(
  { at, to = at, through, unless: _, ...said }: Finding,
  spans: ReadonlyMap<number, Span>,
  text = '',
): Problem {
  const first = spans.get(at) ?? { start: 0, end: 0 };
  const last = spans.get(to) ?? first;
  const end = last.start > first.start ? last.end : first.end;
  // A verb that can govern several nodes is part of none.
  const verb = /\b(?:give|deal)s? $/i.exec(text.slice(Math.max(0, first.start - 7), first.start))?.[0] ?? '';
  const reached = through?.exec(text.slice(end, end + 120).split('\n')[0] ?? '');
  const further = reached ? reached.index + reached[0].length : 0;
  return { severity: 'warning', ...said, span: { start: first.start - verb.length, end: end + further } };
}

function placeFindings(findings: Finding[], spans: ReadonlyMap<number, Span>, text: string): Problem[] {
  const lineAt = (start: number): string =>
    text.slice(text.lastIndexOf('\n', start) + 1).split('\n')[0] ?? '';
  return findings
    .filter(({ at, unless }) => !unless?.test(lineAt(spans.get(at)?.start ?? 0)))
    .map((finding) => placeFinding(finding, spans, text));
}

/** The one error that is found in abilities. */
export function checkDescriptions({ abilities, spans }: BoundText, vocabulary: Vocabulary): Problem[] {
  const [finding] = impossibleFilters(abilities, vocabulary);
  return finding ? [{ ...placeFinding(finding, spans), severity: 'error' }] : [];
}

export function lintAbilities(
  { text, part, bound }: Linted,
  card: CardHeader,
  vocabulary: Vocabulary,
): Problem[] {
  const { abilities, spans } = bound;
  const findings = proceduresOf(abilities).flatMap((procedure) =>
    LINTS.flatMap((lint) => lint(procedure, card, vocabulary)),
  );
  const problems = placeFindings(
    [
      ...findings,
      ...permissionsBesideAmbush(abilities),
      ...idleKeywords(abilities, vocabulary),
      ...misplacedAbilities(abilities, card, part),
    ],
    spans,
    text,
  );
  // One sentence can give several nodes, as "both" and "instead" do.
  return [...new Map(problems.map((each) => [`${each.code} ${each.span.start}`, each])).values()];
}

/** A definition's instructions can go wrong as a card's can. It stands in for every card that could have it. */
export function lintDefinition(
  { text, bound }: Omit<Linted, 'part'>,
  { name, types }: KeywordHeader,
  vocabulary: Vocabulary,
): Problem[] {
  const card: CardHeader = { name, types, supertypes: [], domains: [], tags: [] };
  const findings = proceduresOf(bound.abilities).flatMap((procedure) =>
    LINTS.flatMap((lint) => lint(procedure, card, vocabulary)),
  );
  return placeFindings(findings, bound.spans, text);
}
