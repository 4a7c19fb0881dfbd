import { expect, test } from 'vitest';
import { restoreLines, toNotation } from './notation.ts';

test.each([
  [':rb_energy_2::rb_rune_fury:, :rb_exhaust:: Add :rb_rune_rainbow:.', '[2][R], [E]: Add [A].'],
  ['+1 :rb_might: +1 [Might] +1 [S] +1 [m]', '+1 [M] +1 [M] +1 [M] +1 [M]'],
  ['[Exhaust] [T] [Tap] [Universal] [Rune] [Fury] {2}', '[E] [E] [E] [A] [A] [R] [2]'],
  ['Pay 2 energy and 1 fury rune.', 'Pay [2][R].'],
  ['1 energy2 runes of any type1 calm rune, exhaust: Get +2 might.', '[1][A][A][G], [E]: Get +2 [M].'],
  ['<p>[Level 3][&gt;] Pick —</p><ul><li>One.</li><li>Two.</li></ul>', '[Level 3][>] Pick —\n* One.\n* Two.'],
  ['I have “[Tank]”.\r\n\r\nI\u00A0can’t\tmove. ', 'I have "[Tank]".\nI can\'t move.'],
  [
    '[Legion] - Give –1, −2 or —3 [M] and [Quick‑Draw].',
    '[Legion] — Give -1, -2 or -3 [M] and [Quick-Draw].',
  ],
  ['Pick --\n• One.\n- Two.', 'Pick —\n* One.\n* Two.'],
  ['<p>[NO TEXT]</p>', ''],
])('%j is %j', (written, ours) => {
  expect(toNotation(written)).toBe(ours);
});

test.each([
  'Channel 1 fury rune.',
  'Ready 2 runes.',
  'You may exhaust me.',
  ':rb_moon: {X} <blink> [Shield 2]',
])('%j stays as it is', (text) => {
  expect(toNotation(text)).toBe(text);
});

test.each([
  '[Tank] (Hit me first.)\nI enter ready.\n[1], [E]: Draw 1.',
  'When I move, draw 1.\nWhen I hold, draw 2. When it dies this turn, draw 3.',
  '[Glow] (I shine. When I die, I stop.)\nKill this, [E]: Draw 1.',
])('the lines of %j come back', (text) => {
  expect(restoreLines(text.replaceAll('\n', ' '))).toBe(text);
});
