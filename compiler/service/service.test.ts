import { expect, test } from 'vitest';
import type { Span } from '../../grammar/index.ts';
import { createLanguageService } from './index.ts';

const service = createLanguageService();
const SPELL = 'spell "Dart"\n  domain Fury\n  cost [1]\n  ---\n  ';

/** Loads a file in which `|` is the cursor. */
function at(marked: string) {
  const text = marked.replace('|', '');
  service.update({ files: [{ name: 'a.rift', text }] });
  const where = ['a.rift', marked.indexOf('|')] as const;
  return { text, where, words: ({ start, end }: Span) => text.slice(start, end) };
}

const offered = (marked: string) => service.complete(...at(marked).where).items.map(({ text }) => text);

function renamed(marked: string, name: string): string {
  const { text, where } = at(marked);
  const renaming = service.rename(...where, name);
  if (!renaming.ok) return renaming.reason;
  return renaming.edits
    .toSorted((one, other) => other.span.start - one.span.start)
    .reduce((sum, { span, text: put }) => sum.slice(0, span.start) + put + sum.slice(span.end), text);
}

test('completion offers only what can come next', () => {
  expect(offered(`${SPELL}|`)).toEqual(expect.arrayContaining(['Deal', '[Action]']));
  const next = offered(`${SPELL}Deal 2 to an en|`);
  expect(next).toEqual(expect.arrayContaining(['enemy', 'Recruit']));
  expect(next).not.toContain('draw');
  expect(offered(`${SPELL}Deal to to |`)).toEqual([]);
});

test('completion knows headers, scenario words and card names', () => {
  expect(offered('unit "A"\n  domain |')).toEqual(['Fury', 'Calm', 'Mind', 'Body', 'Chaos', 'Order']);
  expect(offered('scenario "s"\n  P1 |')).toContain('hand');
  const { where, words } = at(`${SPELL}Draw 1.\nscenario "s"\n  P1 hand: "Da|"`);
  const { span, items } = service.complete(...where);
  expect([words(span), items.some(({ text }) => text === '"Dart"')]).toEqual(['"Da"', true]);
});

test('a keyword has its rule, and is defined in the prelude', () => {
  const { where } = at(`${SPELL}Give a unit [Shi|eld 2] this turn.`);
  expect(service.hover(...where)?.title).toBe('Shield (rule 814)');
  expect(service.definition(...where)).toMatchObject({
    kind: 'keyword',
    file: 'riftscript/cards/prelude.rift',
  });
});

test('a pronoun gives the words that it stands for', () => {
  const { where, words } = at(`${SPELL}Buff a friendly unit. Ready i|t.`);
  expect(service.referents(...where).map(words)).toEqual(['it', 'a friendly unit']);
});

test('a token is renamed in text, plurals and scenarios, but not in titles or comments', () => {
  const file = (name: string) =>
    `token unit "${name}"\n  might 1\n${SPELL}Kill all ${name}s.\nscenario "Mote"\n  P1 base: "${name}" // "Mote"\n`;
  expect(renamed(file('Mote').replace('Mote', 'Mo|te'), 'Speck')).toBe(file('Speck'));
});

test('a keyword is renamed and keeps its number', () => {
  const file = (name: string) =>
    `keyword ${name} N\n  When I attack, draw N.\n${SPELL}Give a unit [${name} 2].`;
  expect(renamed(file('Rally').replace('Rally', 'Ra|lly'), 'Muster')).toBe(file('Muster'));
});

test('a taken name, and one that is not ours to change, are refused', () => {
  expect(renamed('token unit "Mo|te"\n  might 1', 'recruit')).toBe('There is a token named Recruit already.');
  expect(renamed(`${SPELL}[Act|ion]`, 'Deed')).toBe('Action is not defined in your files.');
});
