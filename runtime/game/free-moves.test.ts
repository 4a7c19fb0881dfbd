import { expect, test } from 'vitest';
import { ownFiles, setFrom } from '../../bench/card-sets.ts';
import { compile } from '../../compiler/index.ts';
import { OBJECT_ACTIONS } from '../abilities/index.ts';
import {
  answer,
  buildPosition,
  createGame,
  decisionOf,
  eventsOf,
  linesByHand,
  loadGame,
  makeFreeMove,
  objectionTo,
  saveGame,
  view,
  type FreeMove,
  type Game,
} from '../index.ts';
import { MODE_NAMES } from '../state/modes.ts';
import { randomBelow, seeded } from '../state/random.ts';
import { audit } from '../testing/audit.ts';
import { createFuzzer } from '../testing/fuzzer.ts';

const CARDS = `
counter Doom
unit "Plain"
  domain Fury
  cost [0]
  might 3
unit "Mourner"
  domain Fury
  cost [0]
  might 1
  ---
  When an enemy unit dies, gain 1 XP.
spell "Nonsense"
  domain Fury
  cost [0]
  ---
  Gain 1 XP.
  by hand: Blorp three gnomes, then dance.
  Gain 2 XP.
unit "Dancer"
  domain Fury
  cost [0]
  might 2
  ---
  by hand: When I move, frobnicate the wibble.
`;

function position(lines: string) {
  const text = `${CARDS}\nscenario "it"\n${lines.replace(/^\s*/gm, '  ')}\n  expect P1 has 0 points\n`;
  const { scenarios, library, diagnostics } = compile({ files: [{ name: 'mine.rift', text }] });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return buildPosition(scenarios[0].scenario.setup, library).game;
}

const idOf = (game: Game, name: string) =>
  game.state.objects.find(({ card, gone }) => card === name && !gone).id;
const take = (game: Game, kind: string) =>
  expect(
    answer(
      game,
      decisionOf(game).options.findIndex((option) => option.kind === kind),
    ),
  ).toEqual({ ok: true });
const make = (game: Game, move: object) =>
  expect(makeFreeMove(game, { by: 0, ...move } as FreeMove)).toEqual({ ok: true });
const shown = (game: Game, name: string) => view(game, 0).board.find((object) => object.name === name);

test('a line by hand is shown in its place among the instructions of its spell', () => {
  const game = position('P1 hand: "Nonsense"\nP2 base: "Plain"');
  for (const kind of ['play', 'pass', 'pass']) take(game, kind);
  expect(decisionOf(game)).toMatchObject({
    kind: 'byHand',
    player: 0,
    label: 'Blorp three gnomes, then dance.',
  });
  expect(game.state.players[0].xp).toBe(1);
  make(game, { kind: 'damage', object: idOf(game, 'Plain'), amount: 2 });
  expect(eventsOf(game).find(({ type }) => type === 'deal')).toMatchObject({ card: 'Nonsense', amount: 2 });
  expect(decisionOf(game).kind).toBe('byHand');
  take(game, 'done');
  expect(game.state.players[0].xp).toBe(3);
  expect(shown(game, 'Plain').damage).toBe(2);
});

test('other cards answer a free move', () => {
  const game = position('P1 base: "Mourner"\nP2 base: "Plain"');
  make(game, { kind: 'damage', object: idOf(game, 'Plain'), amount: 3 });
  expect(shown(game, 'Plain')).toBeUndefined();
  for (const kind of ['pass', 'pass']) take(game, kind);
  expect(game.state.players[0].xp).toBe(1);
  expect(eventsOf(game, 1).map(({ text }) => text)).toContainEqual(
    expect.stringContaining('P1 makes a free move'),
  );
});

test('the trigger that opens a line by hand is read', () => {
  const game = position('P1 base: "Dancer"');
  make(game, { kind: 'move', object: idOf(game, 'Dancer'), to: game.state.battlefields[0].id });
  for (const kind of ['pass', 'pass']) take(game, kind);
  expect(decisionOf(game)).toMatchObject({ kind: 'byHand', label: 'When I move, frobnicate the wibble.' });
});

test('Might, a keyword and counters last as long as they are said to', () => {
  const game = position('P1 base: "Plain"');
  const object = idOf(game, 'Plain');
  make(game, { kind: 'might', object, amount: 2, lasts: 'turn' });
  make(game, { kind: 'might', object, amount: -1, lasts: 'indefinite' });
  make(game, { kind: 'keyword', object, name: 'Tank', amount: 1, lasts: 'turn' });
  make(game, { kind: 'counters', object, word: 'Doom', amount: 3 });
  make(game, { kind: 'counters', object, word: 'Doom', amount: -1 });
  expect(shown(game, 'Plain')).toMatchObject({ might: 4, keywords: { Tank: 1 }, counters: { Doom: 2 } });
  take(game, 'pass');
  expect(shown(game, 'Plain')).toMatchObject({ might: 2, counters: { Doom: 2 } });
  expect(shown(game, 'Plain').keywords).toEqual({});
});

test('a free move cannot touch, or tell of, a card that its player cannot see', () => {
  const game = position('P2 hand: "Plain"');
  const on = (object: number) => objectionTo(game, { kind: 'act', action: 'discard', by: 0, object });
  expect(on(idOf(game, 'Plain'))).toBe('There is no such card for that player to see.');
  expect(on(9999)).toBe(on(idOf(game, 'Plain')));
});

test.each([
  [{ kind: 'token', player: 0, name: 'Nonsense', amount: 1 }, 'There is no unit or gear named "Nonsense".'],
  [{ kind: 'energy', player: 5, amount: 1 }, 'That player is not in the game.'],
  [{ kind: 'energy', player: 0, amount: 1e9 }, 'This is not a free move.'],
  [
    { kind: 'counters', object: 0, word: 'Gloom', amount: 1 },
    'No counter, status or resource is called "Gloom".',
  ],
  [{ kind: 'dance' }, 'This is not a free move.'],
])('%j is refused, and changes nothing', (move, reason) => {
  const game = position('P1 base: "Plain"');
  const before = JSON.stringify(game.state);
  expect(makeFreeMove(game, { by: 0, ...move } as FreeMove)).toEqual({ ok: false, reason });
  expect(JSON.stringify(game.state)).toBe(before);
});

test.each([
  ['unit', 'by hand: When I attack, frobnicate.', 'triggered'],
  ['unit', 'by hand: [Deathknell] — Sing, loudly.', 'keyword'],
  ['gear', 'by hand: [1], [E]: Swap the sun and the moon.', 'activated'],
  ['gear', 'by hand: Dance a jig: Swap the sun and the moon.', 'replacement'],
  ['unit', 'By hand: ☃ <b>x</b> [Foo "bar', 'replacement'],
  ['spell', 'by hand: Draw 1.', 'spell'],
])('on a %s, %j keeps all its words', (type, line, kind) => {
  const text = `${type} "It"\n  domain Fury\n  cost [1]\n${type === 'unit' ? '  might 1\n' : ''}  ---\n  ${line}\n`;
  const { library, diagnostics } = compile({ files: [{ name: 'mine.rift', text }] });
  const card = library.cards.find(({ name }) => name === 'It');
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(card.abilities.map((ability) => ability.kind)).toEqual([kind]);
  expect(linesByHand(card)).toEqual([line.slice('by hand: '.length)]);
});

const own = setFrom([...ownFiles(), { name: 'mine.rift', text: CARDS }]);

test('a save holds its free moves, and notices a change to one', () => {
  const game = createGame({ library: own.library, decks: own.decks.slice(0, 2), seed: 3 });
  for (const kind of ['done', 'done']) take(game, kind);
  make(game, { kind: 'perform', player: 1, action: 'gainPoints', amount: 3 });
  const loaded = loadGame(saveGame(game), own.library);
  expect(loaded.ok && loaded.game.state.players[1].points).toBe(3);
  expect(loadGame(saveGame(game).replace('"amount":3', '"amount":4'), own.library)).toMatchObject({
    reason: expect.stringContaining('checksum'),
  });
});

const KINDS = 'act act act move damage might keyword counters control play token energy perform'.split(' ');

test.each(process.env.RIFT_FULL ? MODE_NAMES : ['duel', '2v2'])(
  'random free moves keep a %s game sound, secret and repeatable',
  (mode) => {
    const rounds = process.env.RIFT_FULL ? 20 : 1;
    for (let seed = 1; seed <= rounds; seed++) {
      const { game, choose } = createFuzzer(own.library).deal(seed, mode);
      const source = seeded(seed);
      const any = (list) => list[randomBelow(source, list.length)];
      const anyMove = (kind) => {
        const live = game.state.objects.filter(({ gone }) => !gone);
        const seats = game.state.players.map((_, seat) => seat);
        return {
          kind,
          by: any(seats),
          player: any(seats),
          object: any(live).id,
          to: any(live).id,
          amount: any([1, 2]),
          lasts: any(['turn', 'indefinite']),
          word: 'Doom',
          name: any(
            kind === 'token'
              ? ['Recruit', 'Gold', 'Dancer']
              : ['Tank', 'Assault', 'Ganking', 'Temporary', 'Deflect'],
          ),
          action: any(
            kind === 'act'
              ? OBJECT_ACTIONS
              : [
                  'draw',
                  'burn',
                  'channel',
                  'predict',
                  'shuffle',
                  'gainPoints',
                  'losePoints',
                  'gainXp',
                  'loseXp',
                ],
          ),
        };
      };
      audit(
        game,
        (decision) => {
          if (game.answers.length > 250) return undefined;
          const kind = randomBelow(source, 4) === 0 ? any(KINDS) : undefined;
          const tries = Array.from({ length: kind ? 60 : 0 }, () => anyMove(kind));
          return tries.find((move) => !objectionTo(game, move)) ?? choose(decision, game);
        },
        40,
      );
      expect(game.answers.some((step) => typeof step === 'object')).toBe(true);
    }
  },
  600_000,
);
