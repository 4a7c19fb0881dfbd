import { expect, test } from 'vitest';
import { EXAMPLE } from '../../learn/example.ts';
import { load, methods } from '../methods.ts';
import type { Move } from '../../../runtime/index.ts';

const NOBODY = { bots: [], level: 'random' as const };

/** Clicks at random, but begins by playing the card where it can. */
function click(setup: string, count: number, seed: number): Move[] {
  let moves: Move[] = [];
  for (let step = 0, roll = seed; step < count; step++) {
    const { question, seats } = methods.play(setup, moves, NOBODY, 'stay').table;
    const runes = seats.flatMap((seat) => seat.runes.map(({ id }) => id));
    const choices =
      question?.choices.filter(({ kind, about }) => kind !== 'activate' || !runes.includes(about)) ?? [];
    roll = (roll * 48271 + 11) % 2147483647;
    const choice =
      (step === 0 && choices.find(({ kind }) => kind === 'play')) || choices[roll % choices.length];
    if (choice) moves = [...moves, choice.move];
  }
  return moves;
}

function failuresOf(games: [title: string, setup: string, clicks: number][]): string[] {
  const bodies = games.map(([, setup, clicks], index) =>
    methods.transcribe(setup, click(setup, clicks, index + 1)),
  );
  const text = bodies
    .map((lines, index) => [`scenario "${games[index]?.[0]}"`, ...lines].join('\n  '))
    .join('\n\n');
  load({ files: [...cards, { name: 'clicked.rift', text }] });
  const verdicts = methods.runScenarios();
  expect(verdicts).toHaveLength(games.length);
  return verdicts.flatMap(({ status, title, message, failure }) =>
    status === 'passed'
      ? []
      : `${title}: ${message} at ${text.slice(failure?.span.start, failure?.span.end).slice(0, 150)}`,
  );
}

const cards = EXAMPLE.files.filter(({ name }) => !name.startsWith('scenarios/'));

test('what is clicked after trying a card passes as a scenario', () => {
  load({ files: cards });
  const names = methods.faces(false).flatMap(({ name }, index) => (index % 7 === 0 ? name : []));
  expect(failuresOf(names.map((name) => [name, methods.trial(name), 12]))).toEqual([]);
});

test('the opening of a dealt game passes as a scenario', () => {
  load({ files: cards });
  const decks = methods.decks().map(({ deck }) => deck.name);
  const setupOf = (deck: string, index: number) =>
    `mode ${index % 2 ? 'match' : 'duel'}\nP1 brings "${deck}"\nP2 brings "${decks.at(index - 1)}"`;
  expect(failuresOf(decks.slice(0, 2).map((deck, index) => [deck, setupOf(deck, index), 30]))).toEqual([]);
});
