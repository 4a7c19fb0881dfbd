/** Hints for wording that compiles and is legal, but that the printed cards put another way. */
import type { Problem } from '../bind/contract.ts';
import { blankReminders } from '../project/text-hash.ts';

const COUNTS = ['one', 'two', 'three', 'four', 'five', 'six'];

function digits(count: string): string {
  return count === 'a' ? '1' : String(COUNTS.indexOf(count) + 1 || count);
}

const STYLES: [RegExp, (words: string[]) => string][] = [
  [
    /(?<=^\s*|[.,:\]*—] |(?:[Tt]hen|and|to|may) )([Dd]raw) (a|one|two|three|four|five|six|\d+) cards?(?=[.,]|$| for each| and )/gm,
    ([verb, count = '']): string => `${verb} ${digits(count)}`,
  ],
  [/\b([Dd]eal \d+) damage(?= to )/g, ([words]): string => `${words}`],
  [/\b([Ww]hen)ever\b/g, ([word]): string => `${word}`],
];

export function houseStyle(text: string): Problem[] {
  const rules = blankReminders(text);
  return STYLES.flatMap(([pattern, write]) =>
    [...rules.matchAll(pattern)].map((match): Problem => {
      const fix = write(match.slice(1));
      const span = { start: match.index, end: match.index + match[0].length };
      const message = `"${match[0]}" is legal, but is not the house wording`;
      return { severity: 'hint', code: 'house-wording', message, span, label: `write "${fix}"`, fix };
    }),
  );
}
