import { expect, test } from 'vitest';
import { ownFiles } from '../../bench/card-sets.ts';
import { compile, createCompiler } from '../project/compile.ts';
import { riftToRows } from '../declare/row-text.ts';
import { textHash } from '../model/text-hash.ts';
import { createLanguageService } from './index.ts';

const service = createLanguageService();
const errorsOf = (input) => compile(input).diagnostics.filter(({ severity }) => severity === 'error');

test('every card of our set compiles by itself, to the same abilities, in its excerpt', () => {
  const { cards } = service.update({ files: ownFiles() });
  const compiler = createCompiler();
  expect(cards.length).toBeGreaterThan(100);
  for (const { name, card } of cards) {
    const alone = compiler.compile(service.excerpt({ card: name }));
    expect([alone.ok, alone.cards[0]?.card]).toEqual([true, card]);
    expect(alone.cards.length).toBeLessThan(4);
  }
});

test('every file of our set compiles without the others', () => {
  service.update({ files: ownFiles() });
  for (const { name } of ownFiles()) expect(errorsOf(service.excerpt({ files: [name] }))).toEqual([]);
});

test('a card takes its rewrite along, and a game its decks and the cards of the pool that it uses', () => {
  const card = (name, text, more = '') =>
    `spell "${name}"\n  domain Fury\n  cost [1]\n${more}  ---\n  ${text}\n`;
  const pooled = [
    'token unit "Wolf"\n  might 2\n',
    card('Howl', 'Play two Wolf tokens.'),
    card('Herd', 'Draw 1.', '  tags Yak\n'),
    card('Unused', 'Draw 3.'),
  ];
  const { rows: pool } = riftToRows({ name: 'pool', text: pooled.join('\n') });
  const text = [
    card('Riddle', 'The tide gives twice.'),
    `rewrite "Riddle"\n  hash ${textHash('The tide gives twice.', '')}\n  ---\n  Ready your Yaks.\n`,
    card('Secret', 'Draw 2.'),
  ].join('\n');
  service.update({ files: [{ name: 'set.rift', text }], pool });
  const excerpt = service.excerpt({ card: 'Riddle', setups: ['P1 hand: "Howl"'] });
  expect(excerpt.pool.map(({ name }) => name).toSorted()).toEqual(['Herd', 'Howl', 'Wolf']);
  expect(compile(excerpt).cards.map(({ name, status }) => [name, status])).toEqual([['Riddle', 'rewritten']]);

  service.update({ files: ownFiles() });
  const game = service.excerpt({ card: 'Turn Tail', setups: ['P1 brings "Kiln Guild"'] });
  expect(compile(game).decks.map(({ name }) => name)).toEqual(['Kiln Guild']);
});
