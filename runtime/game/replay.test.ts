import { expect, test } from 'vitest';
import { ownFiles, setFrom } from '../../bench/card-sets.ts';
import {
  answer,
  createGame,
  decisionOf,
  eventsOf,
  loadGame,
  randomBot,
  replayOf,
  saveGame,
  view,
} from '../index.ts';
import { writeReplay } from './replay-format.ts';

const { library, decks } = setFrom(ownFiles());
const game = createGame({ library, decks: decks.slice(0, 2), seed: 5 });
const bot = randomBot(5);
for (let decision; game.answers.length < 60 && (decision = decisionOf(game));) answer(game, bot(decision));
const save = saveGame(game);

function reasonFor(text: string, cards = library): string {
  const loaded = loadGame(text, cards);
  return loaded.ok ? 'loaded' : loaded.reason;
}

const changed = (change: object) => JSON.stringify({ ...replayOf(game), ...change });

test('a save resumes where it was made', () => {
  const loaded = loadGame(save, library);
  expect(loaded.ok && view(loaded.game, 0)).toEqual(view(game, 0));
  expect(loaded.ok && saveGame(loaded.game)).toBe(save);
});

test('a save that is cut short anywhere is refused', () => {
  const reasons = Array.from(save, (_, length) => reasonFor(save.slice(0, length)));
  expect(new Set(reasons)).toEqual(new Set(['This save is damaged or cut short: it is not complete JSON.']));
});

test('a save with any one digit changed is refused', () => {
  const reasons = [...save.matchAll(/\d/g)].map(({ index, 0: digit }) =>
    reasonFor(`${save.slice(0, index)}${(Number(digit) + 1) % 10}${save.slice(index + 1)}`),
  );
  expect(reasons.length).toBeGreaterThan(60);
  expect(reasons.filter((reason) => !/damaged|Update Riftscript/.test(reason))).toEqual([]);
});

test.each([
  ['null', 'not a Riftscript replay'],
  ['[]', 'not a Riftscript replay'],
  [changed({ format: 'other' }), 'not a Riftscript replay'],
  [changed({ version: 3 }), 'in format 3, and this Riftscript reads up to format 2'],
  [changed({ version: 0 }), 'missing or of the wrong kind'],
  [changed({ decks: [{}, {}] }), 'missing or of the wrong kind'],
  [changed({ log: [1] }), 'missing or of the wrong kind'],
  [changed({ fingerprints: {} }), 'missing or of the wrong kind'],
  [changed({ outcome: { kind: 'loop', limit: 'none', cards: [] } }), 'missing or of the wrong kind'],
  [changed({ log: [] }), 'does not match its checksum'],
  [changed({ version: 1 }), 'does not match its checksum'],
  [changed({ mode: 'solo' }), 'missing or of the wrong kind'],
  [changed({ answers: ['1'] }), 'missing or of the wrong kind'],
  [changed({ answers: game.answers.slice(1) }), 'does not match its checksum'],
  [saveGame({ ...game, answers: [0, 99] }), 'Answer 2 of 2 is not legal'],
])('a save that is not right says why (%#)', (text, reason) => {
  expect(reasonFor(text)).toContain(reason);
});

test('a save names the card that the library lacks', () => {
  const cards = library.cards.filter(({ name }) => name !== decks[0]?.champion);
  expect(reasonFor(save, { ...library, cards })).toBe(
    `The library has no card named "${decks[0]?.champion}".`,
  );
});

test('a save names every card that has changed, and keeps its log', () => {
  const names = [decks[0]?.champion, decks[1]?.champion];
  const cards = library.cards.map((card) => (names.includes(card.name) ? { ...card, might: 99 } : card));
  const loaded = loadGame(save, { ...library, cards });
  expect(loaded).toMatchObject({ ok: false, changed: expect.arrayContaining(names) });
  expect(loaded.changed).toHaveLength(2);
  expect(loaded.recording?.log).toEqual(eventsOf(game).map(({ text }) => text));
});

test('a save is refused when an answer goes to another question', () => {
  const { answers, fingerprints, log, outcome } = replayOf(game);
  const recording = { fingerprints, log, outcome, course: '00000000' };
  expect(reasonFor(JSON.stringify(writeReplay({ setup: game.setup, answers, recording })))).toContain(
    'no longer goes as it did',
  );
});
