/** Reports as lines for a terminal. */
import type { Shift } from './comparison.ts';
import type { GameLimit } from './play.ts';
import type { Curve, DeckReport, Report, WinRate } from './report.ts';
import { byHandNote } from './by-hand.ts';
import { describeGameLimit } from './play.ts';

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const signed = (share: number): string => `${share > 0 ? '+' : ''}${(100 * share).toFixed(1)}`;

export function describeRate({ value, low, high, games }: WinRate): string {
  return games === 0
    ? 'no games'
    : `${percent(value)} (${(100 * low).toFixed(1)} to ${(100 * high).toFixed(1)})`;
}

/** The first column is set to the left, and the others to the right. */
function table(rows: (string | number)[][]): string[] {
  const cells = rows.map((row) => row.map(String));
  const width = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  return cells.map((row) =>
    row
      .map((cell, column) => (column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column))))
      .join('  '),
  );
}

export const costLabels = ({ counts }: Curve): string[] =>
  counts.map((_, energy) => (energy === counts.length - 1 ? `${energy}+` : `${energy}`));

export function describeRun({ games, finished, errors, mode, bots, seed }: Report): string {
  const played = `${games} ${games === 1 ? 'game' : 'games'} of ${mode}, ${bots.join(' against ')}, seed ${seed}`;
  return `${played}: ${finished} finished, ${errors} failed.`;
}

/** A sentence for each limit that stopped any of these games. */
export function limitLines(failures: { limit?: GameLimit | undefined }[]): string[] {
  const limits = failures.flatMap(({ limit }) => limit ?? []);
  return [...new Set(limits)].map((limit) => {
    const { length } = limits.filter((each) => each === limit);
    return `${length} ${length === 1 ? 'game was' : 'games were'} stopped at ${describeGameLimit(limit)}.`;
  });
}

function cardTable({ name, cards, unjudged, byHand }: DeckReport): string[] {
  const rows = table([
    [name, 'win rate when drawn', 'games', 'plays a game', 'turns in hand'],
    ...cards.map(({ name: card, copies, winRateWhenDrawn: rate, playsPerGame, turnsInHand }) => [
      `  ${copies} ${card}`,
      describeRate(rate),
      rate.games,
      playsPerGame.toFixed(2),
      turnsInHand?.toFixed(1) ?? '-',
    ]),
    ...byHand.map((card) => [`  ${card}`, 'by hand: not judged', '-', '-', '-']),
  ]);
  return [
    ...rows,
    ...unjudged.map(({ name: card, copies, reason }) => `  ${copies} ${card}: not judged. ${reason}`),
  ];
}

const FAILURES_SHOWN = 10;

/** The details come first, so that the win rates are what stays on the screen. */
export function reportLines(report: Report): string[] {
  const { byDeck, byBot, firstPlayer, length, unusedAbilities, failures, evenRate } = report;
  const curves = [...report.curve.byDomain, ...report.curve.byType];
  const rateRow = (name: string, rate: WinRate): (string | number)[] => [
    name,
    describeRate(rate),
    rate.games,
  ];
  const sections = [
    ...byDeck.map(cardTable),
    curves[0]
      ? table([
          ['Cards by Energy cost', ...costLabels(curves[0])],
          ...curves.map(({ name, counts }) => [`  ${name}`, ...counts]),
        ])
      : [],
    unusedAbilities.length > 0
      ? ['Abilities that never took effect', ...unusedAbilities.map(({ card, text }) => `  ${card}: ${text}`)]
      : [],
    [
      ...failures
        .slice(0, FAILURES_SHOWN)
        .map(
          ({ game, message, replay }) =>
            `game ${game} failed: ${message}${replay ? `\n  saved as ${replay}` : ''}`,
        ),
      ...(failures.length > FAILURES_SHOWN ? [`and ${failures.length - FAILURES_SHOWN} more`] : []),
    ],
    table([
      ['', 'win rate (95% interval)', 'games'],
      ...byDeck.flatMap(({ name, winRate, against }) => [
        rateRow(name, winRate),
        ...(against.length > 1 ? against.map((other) => rateRow(`  with ${other.deck}`, other.winRate)) : []),
      ]),
      ...(byBot.length > 1 ? byBot.map(({ name, winRate }) => rateRow(`The ${name} bot`, winRate)) : []),
      rateRow('The first player', firstPlayer),
    ]),
    [
      describeRun(report),
      ...limitLines(failures),
      `An even win rate is ${percent(evenRate)}. A game takes ${length.mean.toFixed(1)} turns (median ${length.median}).`,
      ...byDeck.flatMap(byHandNote),
      report.caveat,
    ],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}

export function shiftLines(shifts: Shift[]): string[] {
  return table([
    ['', 'before', 'after', 'shift in points (95% interval)', 'verdict'],
    ...shifts.map(({ deck, before, after, shift, verdict }) => [
      deck,
      percent(before.value),
      percent(after.value),
      `${signed(shift.value)} (${signed(shift.low)} to ${signed(shift.high)})`,
      verdict,
    ]),
  ]);
}
