import { expect, test } from 'vitest';
import { merge, mergeWork } from './merge.ts';
import { workFrom } from './work.ts';

const files = (texts: Record<string, string>) =>
  Object.entries(texts).map(([stem, text]) => ({ name: `${stem}.rift`, text }));

test('two tabs keep each other’s edits, additions and deletions', () => {
  const base = files({ a: '1', b: '1', c: '1' });
  expect(merge(base, files({ a: '2', b: '1', c: '1' }), files({ a: '1', b: '3', d: '4' }))).toEqual({
    files: files({ a: '2', b: '3', d: '4' }),
    copies: [],
  });
});

test('a file that both changed is kept twice, and an edit outlives a deletion', () => {
  const merged = merge(
    files({ a: '1', b: '1', c: '1' }),
    files({ a: '2', c: '5' }),
    files({ a: '3', b: '4' }),
  );
  expect(merged.files).toEqual(files({ a: '2', 'a (other tab)': '3', c: '5', b: '4' }));
});

const game = (id, ...keys) => ({
  id,
  title: id,
  setup: '',
  bots: [],
  level: 'greedy',
  branch: 0,
  at: keys.length,
  branches: [keys.map((key) => ({ player: 0, key, label: key }))],
});
const withGames = (sitting, ...shelf) => ({ ...workFrom('Set', files({ a: '1' })), sitting, shelf });
const gamesOf = ({ work }) => [work.sitting, ...work.shelf].map((each) => each && `${each.title} ${each.at}`);

test('a tab that has not played follows the other, and no tab loses a game', () => {
  const base = withGames(game('Duel', 'a'));
  expect(gamesOf(mergeWork(withGames(), withGames(), base))).toEqual(['Duel 1']);
  expect(gamesOf(mergeWork(base, base, withGames(game('Duel', 'a', 'b'))))).toEqual(['Duel 2']);
  expect(gamesOf(mergeWork(withGames(), withGames(game('Trial')), base))).toEqual(['Trial 0', 'Duel 1']);
  expect(
    gamesOf(mergeWork(base, withGames(game('Duel', 'a', 'b')), withGames(game('Duel', 'a', 'c', 'd')))),
  ).toEqual(['Duel 2', 'Duel (other tab) 3']);
});
