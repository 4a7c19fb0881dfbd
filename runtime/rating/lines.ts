/** A rating as lines for a terminal. */
import type { Estimate } from '../playtest/statistics.ts';
import type { CardRating, Rating } from './study.ts';
import { signed } from '../playtest/report-text.ts';
import { VERDICTS } from './verdicts.ts';

/** The chart has this many places on each side of 0, one for each point. */
const REACH = 12;
const LONGEST_NAME = 32;

function chartOf({ value, low, high }: Estimate): string {
  const placeOf = (share: number): number => Math.max(-REACH, Math.min(REACH, Math.round(100 * share)));
  return Array.from({ length: 2 * REACH + 1 }, (_, index) => {
    const place = index - REACH;
    if (place === placeOf(value)) return Math.abs(100 * value) <= REACH + 0.5 ? 'o' : value > 0 ? '>' : '<';
    if (place === 0) return '|';
    return place >= placeOf(low) && place <= placeOf(high) ? '-' : ' ';
  }).join('');
}

/** How many cards have each verdict. */
export const describeVerdicts = (cards: readonly Pick<CardRating, 'verdict'>[]): string =>
  VERDICTS.map((each) => `${cards.filter(({ verdict }) => verdict === each).length} ${each}`).join(', ');

const LEADERS = 4;

/** The cards at both ends, while the games go on. */
export function roughLines({ cards, games }: Rating, wanted: number): string[] {
  const listed = (title: string, side: number): string[] => {
    const ends = (side > 0 ? cards : cards.toReversed())
      .flatMap(({ name, shift }) => (shift && shift.value * side > 0 ? `${name} ${signed(shift.value)}` : []))
      .slice(0, LEADERS);
    return ends.length > 0 ? [`  ${title}: ${ends.join('; ')}`] : [];
  };
  return [
    `After ${games} of ${wanted} games: ${describeVerdicts(cards)}.`,
    ...listed('highest', 1),
    ...listed('lowest', -1),
  ];
}

/** The chart comes first, so that the cards to look at stay on the screen. `replays` is by card. */
export function ratingLines(rating: Rating, replays: ReadonlyMap<string, string> = new Map()): string[] {
  const { cards, games, bot, seed } = rating;
  const width = Math.min(LONGEST_NAME, Math.max(0, ...cards.map(({ name }) => name.length)));
  const chart = cards.flatMap(({ name, shift, verdict }) => {
    if (!shift) return [];
    const figures = `${signed(shift.value).padStart(5)} (${signed(shift.low)} to ${signed(shift.high)})`;
    return `${name.padEnd(width)} ${chartOf(shift)} ${figures} ${verdict === 'fair' ? '' : verdict}`.trimEnd();
  });
  const axis = `${`-${REACH}`.padEnd(REACH)}0${`+${REACH}`.padStart(REACH)}`;
  const group = (title: string, some: CardRating[]): string[] =>
    some.flatMap(({ name, reason }, index) => [
      ...(index === 0 ? [title] : []),
      `  ${name}: ${reason}`,
      ...(replays.has(name) ? [`    a game that it won: ${replays.get(name)}`] : []),
    ]);
  const withVerdict = (wanted: string): CardRating[] => cards.filter(({ verdict }) => verdict === wanted);
  return [
    chart.length > 0 ? [`${''.padEnd(width)} ${axis} points (likely range)`, ...chart] : [],
    group('Unjudged', withVerdict('unjudged')),
    group('Too weak', withVerdict('weak').reverse()),
    group('Too strong', withVerdict('strong')),
    [
      `${describeVerdicts(cards)}, from ${games} ${games === 1 ? 'game' : 'games'} between ${bot} bots, seed ${seed}.`,
      'A point is worth one more game won in 100, or half an Energy. It weighs the games and what such cards cost.',
      'Legends and battlefields differ more than other cards, so they stay fair further from 0.',
      ...rating.warnings,
      rating.caveat,
    ],
  ]
    .filter(({ length }) => length > 0)
    .flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines));
}
