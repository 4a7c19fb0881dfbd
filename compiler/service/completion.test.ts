import { expect, test } from 'vitest';
import type { PoolRow } from '../model/pool-row.ts';
import { createLanguageService } from './index.ts';

const service = createLanguageService();

const card = (type: string, name: string, text: string): string =>
  `${type} "${name}"\n  domain Fury\n  cost [1]\n${type === 'unit' ? '  might 1\n' : ''}  ---\n  ${text}`;

function offered(type: string, text: string, { above = '', pool = [] as PoolRow[] } = {}) {
  const source = above + card(type, 'Draft', text);
  service.update({ files: [{ name: 'a.rift', text: source }], pool });
  return service.complete('a.rift', source.length).items;
}

const texts = (...given: Parameters<typeof offered>) => offered(...given).map(({ text }) => text);
const phrases = (...given: Parameters<typeof offered>) =>
  offered(...given).flatMap(({ text, kind }) => (kind === 'phrase' ? text : []));

test.each([
  ['unit', 'When I att', 'attack'],
  ['unit', 'Wh', 'When'],
  ['spell', 'De', 'Deal'],
  ['spell', 'Deal 2 to an e', 'enemy'],
  ['spell', 'Give a unit +2 [M] ', 'this'],
  ['legend', 'When you p', 'play'],
])('the likeliest word is first: %s, "%s"', (type, text, word) => {
  expect(texts(type, text)[0]).toBe(word);
});

test.each([
  ['unit', '', 'When you play me,'],
  ['unit', 'Wh', 'When I attack,'],
  ['battlefield', 'Wh', 'When you hold here,'],
  ['spell', 'Deal 2 to a unit ', 'at a battlefield'],
  ['spell', 'Give a unit +2 [M] t', 'this turn'],
])('a whole phrase is near the top: %s, "%s"', (type, text, phrase) => {
  expect(texts(type, text).slice(0, 6)).toContain(phrase);
});

test('a phrase is offered only where the grammar reads it', () => {
  expect(phrases('spell', 'Draw a')).not.toContain('at a battlefield');
  expect(phrases('spell', 'Deal to to ')).toEqual([]);
});

test("the card's type leaves out what other types say of themselves", () => {
  expect(phrases('spell', 'Wh').filter((text) => /\b(I|me|here)\b/.test(text))).toEqual([]);
  expect(texts('spell', '[')).not.toContain('[Tank]');
  expect(texts('unit', '[')).toContain('[Tank]');
  expect(texts('spell', 'Give a unit [')).toContain('[Tank]');
});

test("an Equipment's effect text speaks as a unit", () => {
  expect(phrases('gear', '[Equip] [1]\n  --- effect\n  Wh')).toContain('When I attack,');
});

test("it learns from the project's cards, and forgets them", () => {
  const above = ['A', 'B', 'C'].map((name) => `${card('spell', name, 'Detach each enemy gear.')}\n`).join('');
  expect(phrases('spell', 'Det', { above })).toEqual(['Detach each enemy gear']);
  expect(phrases('spell', 'Det')).toEqual([]);
});

test('it learns from the pool, but offers no name that is not declared', () => {
  const row = (text: string, index: number): PoolRow => ({
    id: '',
    name: `Card ${index}`,
    set: '',
    types: ['Spell'],
    supertypes: [],
    domains: ['Fury'],
    tags: [],
    energy: 1,
    power: null,
    might: null,
    mightBonus: null,
    text,
    effectText: null,
  });
  const pool = ['Disempower all gear.', 'Disempower all Quillbeasts.']
    .flatMap((text) => [text, text])
    .map(row);
  expect(phrases('spell', 'Dise', { pool })).toEqual(['Disempower all gear']);
});
