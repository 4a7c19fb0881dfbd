import { expect, test } from 'vitest';
import { linesByHand } from '../../runtime/index.ts';
import { compile, detoursFor, riftToRows, takeDetour, type CompileInput, type Detour } from '../index.ts';

const spell = (...lines: string[]) => `spell "Odd"\n  cost [1]\n  ---\n  ${lines.join('\n  ')}\n`;
const gear = (rules: string, effect: string) =>
  `gear "Odd"\n  cost [1]\n  bonus +1\n  tags Equipment\n  ---\n  [Equip] [1]\n  ${rules}\n  --- effect\n  ${effect}\n`;

/** Takes a way round the first error of the card, and compiles what comes of it. */
function take(detour: Detour, text: string, more: CompileInput = {}) {
  const files = [{ name: 'set.rift', text }];
  const before = compile({ ...more, files });
  const error = before.findCard('Odd').diagnostics.find(({ severity }) => severity === 'error');
  const taken = takeDetour(detour, error, before, files, 'set.rift');
  const after = compile({ ...more, files: [taken] });
  return { ...taken, after, card: after.findCard('Odd').card };
}

test.each([
  ['unknown words', ['Draw 1.', 'Blorp three gnomes.'], 1],
  ['a second sentence', ['Draw 1. Then blorp.', 'Draw 2.'], 0],
  ['a word that points at nothing', ['Kill it.'], 0],
  ['an unknown keyword', ['[Wibble 2]'], 0],
  ['a bracket that is not closed', ['Draw [1 (or so.'], 0],
  ['signs', ['?? <b> 🙂 "'], 0],
  ['a line that is cut short', ['Deal 2 to', 'Draw 1.'], 0],
  ['a mode', ['Draw 1.', 'Choose one —', '* Draw 1.', '* Blorp.'], 1],
  ['a line below a comment', ['Draw 1.', '// why', 'Blorp.'], 2],
])('one click marks %s, and the card compiles', (_, lines, at) => {
  const { text, after, card } = take('byHand', spell(...lines));
  expect(text).toBe(spell(...lines.with(at, `by hand: ${lines[at]}`)));
  expect(after.diagnostics).toEqual([]);
  expect(linesByHand(card.card)).toHaveLength(1);
});

test.each(['\n', '\r\n'])('a rewrite follows its card, and applies, with the line end %j', (end) => {
  const printed = spell('Draw 1.', 'Blorp.').replaceAll('\n', end);
  const { text, cursor } = take('rewrite', `${printed}${end}spell "Next"${end}  cost [1]${end}`);
  expect(text.startsWith(`${printed}${end}rewrite "Odd"${end}`)).toBe(true);
  expect(text.replaceAll(end, '')).not.toMatch(/[\r\n]/);
  const reworded = text.slice(0, cursor) + text.slice(cursor).replace(/^Blorp/, 'Draw 2');
  const { cards, diagnostics } = compile({ files: [{ name: 'set.rift', text: reworded }] });
  expect([cards.map(({ status }) => status), diagnostics]).toEqual([['rewritten', 'ok'], []]);
});

test('a card has one rewrite for both its parts, and a mark in its printed text does not make that stale', () => {
  const first = take('rewrite', gear('Blorp.', 'Wibble.')).text.replace(/(hash.*)Blorp\./s, '$1[Temporary]');
  expect(take('byHand', first).card.status).toBe('rewritten');
  const { text, cursor } = take('rewrite', first);
  expect(text.match(/^rewrite/gm)).toHaveLength(1);
  expect(text.slice(cursor)).toBe('Wibble.\n');
  expect(take('byHand', text).card.status).toBe('rewritten');
});

test('a card of the pool is marked in a rewrite', () => {
  const { rows: pool } = riftToRows({ name: '', text: spell('Draw 1.', 'Blorp.') });
  const { text, card } = take('byHand', 'riftscript 1\n', { pool });
  expect(text).toMatch(
    /^riftscript 1\n\nrewrite "Odd"\n {2}hash \w{8}\n {2}---\n {2}Draw 1.\n {2}by hand: Blorp.\n$/,
  );
  expect(linesByHand(card.card)).toEqual(['Blorp.']);
});

test.each([
  ['a line of text', spell('Blorp.'), ['byHand', 'rewrite']],
  ['a line of a draft', spell('Blorp.').replace('  cost', '  draft\n  cost'), ['byHand', 'rewrite']],
  ['a line of a rewrite', take('rewrite', spell('Blorp.')).text, ['byHand']],
  ['a header', spell('Draw 1.').replace('[1]', 'lots'), []],
  ['a definition', 'keyword Glow\n  Blorp.\n', []],
])('the offers for an error in %s', (_, text, offers) => {
  const files = [{ name: 'set.rift', text }];
  const compilation = compile({ files });
  expect(detoursFor(compilation.diagnostics[0], compilation, files)).toEqual(offers);
});
