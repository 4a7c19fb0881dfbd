import { expect, test } from 'vitest';
import { createLanguageService, type DeckChange, type DeckPart } from './index.ts';
import { withEdits } from './rename-edits.ts';

const CARDS = 'spell "Dart"\n  cost [1]\n  ---\n  Draw 1.\n';
const DECK = `deck "Mine" // first try
  legend "Nobody"
  runes 6 fury
  2 "dart" // cheap
  not a line
  1 "Dart"
  1 "Say \\"Hi\\""

// About the next
deck "Other"
`;

function serviceWith(text: string) {
  const service = createLanguageService();
  service.update({
    files: [
      { name: 'cards', text: CARDS },
      { name: 'decks', text },
    ],
  });
  return service;
}

const copies = (part: DeckPart, name: string, by: number): DeckChange => ({
  kind: 'copies',
  part,
  name,
  by,
});

test('a deck with errors is read as written, and prints as one that reads the same', () => {
  const service = serviceWith(DECK);
  const [{ deck } = expect.unreachable()] = service.decksIn('decks');
  expect(deck).toMatchObject({ legend: 'Nobody', champion: '', main: ['Dart', 'Dart', 'Dart', 'Say "Hi"'] });
  expect(deck.runes).toEqual(Array(6).fill('Fury Rune'));
  expect(serviceWith(service.printDeck(deck)).decksIn('decks')[0]?.deck).toEqual(deck);
});

test.each<[DeckChange, string, string]>([
  [
    copies('main', 'Dart', 1),
    '2 "dart" // cheap\n  not a line\n  1 "Dart"',
    '4 "Dart" // cheap\n  not a line',
  ],
  [copies('main', 'Dart', -3), '2 "dart" // cheap\n  not a line\n  1 "Dart"', '// cheap\n  not a line'],
  [copies('main', 'Say "Hi"', -1), '\n  1 "Say \\"Hi\\""', ''],
  [copies('main', 'New', 2), '\\""\n', '\\""\n  2 "New"\n'],
  [copies('runes', 'Calm Rune', 1), '6 fury', '6 Fury, 1 Calm'],
  [copies('runes', 'Fury Rune', -6), '\n  runes 6 fury', ''],
  [copies('battlefields', 'Moor', 1), 'fury\n', 'fury\n  battlefields "Moor"\n'],
  [copies('legends', 'Twin', 1), 'fury\n', 'fury\n  legends "Twin"\n'],
  [{ kind: 'legend', name: 'Queen' }, 'Nobody', 'Queen'],
  [{ kind: 'champion', name: 'Heir' }, 'fury\n', 'fury\n  champion "Heir"\n'],
])('%j changes its own lines, and keeps comments and unreadable lines', (change, old, now) => {
  expect(serviceWith(DECK).changeDeck('decks', 0, change)).toBe(DECK.replace(old, now));
});

test('extra legends are printed, read back and taken out', () => {
  const [{ deck } = expect.unreachable()] = serviceWith(DECK).decksIn('decks');
  const service = serviceWith(serviceWith('').printDeck({ ...deck, legends: ['Twin', 'Other'] }));
  expect(service.decksIn('decks')[0]?.deck.legends).toEqual(['Twin', 'Other']);
  expect(service.changeDeck('decks', 0, copies('legends', 'Twin', -1))).toContain('\n  legends "Other"\n');
});

test('an extra legend follows a rename, and goes with an excerpt', () => {
  const uses = (name: string) =>
    `deck "Mine"\n  legends "${name}"\n\nscenario "mine"\n  P1 extra legends: "${name}"\n  expect P1 has 0 points\n`;
  const service = createLanguageService();
  service.update({
    files: [
      { name: 'cards', text: 'legend "Twin"\n  domain Fury\n' },
      { name: 'decks', text: uses('Twin') },
    ],
  });
  expect(JSON.stringify(service.excerpt({ files: ['decks'] }).files)).toContain('domain Fury');
  const renaming = service.rename('cards', 9, 'Double');
  const edits = renaming.ok ? renaming.edits.filter(({ file }) => file === 'decks') : [];
  expect(withEdits({ text: uses('Twin'), offset: 0 }, edits)).toBe(uses('Double'));
});

test('a deleted deck leaves its neighbours and their comments', () => {
  expect(serviceWith(DECK).changeDeck('decks', 0, { kind: 'delete' })).toBe(
    '// About the next\ndeck "Other"\n',
  );
});

test('fixing all goes on until no certain fix is left, and leaves drafts alone', () => {
  const text = (word: string, other: string) =>
    `spell "A"\n  cost [1]\n  ---\n  Kill a ${word}. Return a unit from your ${other} to your hand.\n\n` +
    'spell "B"\n  cost [1]\n  draft\n  ---\n  Kill a untit.\n';
  const { files, applied } = serviceWith(text('untit', 'trsah')).fixAll();
  expect(files[1]?.text).toBe(text('unit', 'trash'));
  expect(applied).toHaveLength(2);
});
