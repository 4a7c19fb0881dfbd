import { expect, test } from 'vitest';
import { ownFiles } from '../../bench/card-sets.ts';
import { createCompiler } from '../compile.ts';
import { createLanguageService } from './index.ts';

test('every card of our set compiles by itself, to the same abilities, once it is extracted', () => {
  const service = createLanguageService();
  const { cards } = service.update({ files: ownFiles() });
  const compiler = createCompiler();
  expect(cards.length).toBeGreaterThan(100);
  for (const { name, card } of cards) {
    const alone = compiler.compile({ files: [{ name: 'alone', text: service.extract(name) ?? '' }] });
    expect([alone.ok, alone.cards[0]?.card]).toEqual([true, card]);
    expect(alone.cards.length).toBeLessThan(4);
  }
});
