import { expect, test } from 'vitest';
import { combine } from './combining.ts';

const unit = (name, might) => `unit "${name}"\n  cost [1]\n  might ${might}\n`;

test('a block that both sets have is replaced where it stands, and the rest is added', () => {
  const mine = [
    {
      name: 'set.rift',
      text: `set "Mine"\n\n// Keep me.\n${unit('Ox', 1)}\n${unit('Elk', 1)}\n${unit('Ram', 1)}`,
    },
  ];
  const theirs = [
    { name: 'set.rift', text: `set "Theirs"\n\n${unit('Ox', 5)}\n${unit('Yak', 2)}` },
    { name: 'more.rift', text: `riftscript 1\n\n${unit('Ram', 1)}` },
  ];
  expect(combine(mine, theirs)).toEqual({
    files: [
      {
        name: 'set.rift',
        text: `set "Mine"\n\n// Keep me.\n${unit('Ox', 5)}\n${unit('Elk', 1)}\n${unit('Ram', 1)}`,
      },
      { name: 'set 2.rift', text: `set "Theirs"\n\n${unit('Yak', 2)}` },
    ],
    changed: ['set.rift', 'set 2.rift'],
    added: ['Yak'],
    replaced: ['Ox'],
    same: 1,
  });
});
