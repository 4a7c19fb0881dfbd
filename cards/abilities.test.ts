/** Pins what every card compiles to. After a change that is meant: `npx vitest run cards/abilities -u`. */
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { compile } from '../compiler/index.ts';
import type { Ability, Card, KeywordDefinition } from '../runtime/index.ts';
import { compileFolder, folders, pool } from './folders.ts';
import { notate } from '../compiler/review/notation.ts';

function meaningOf(card: Card | undefined): string {
  if (!card) return 'does not compile';
  const own = notate(card.abilities);
  return card.effectAbilities.length > 0 ? `${own} --- effect ${notate(card.effectAbilities)}` : own;
}

const cardLine = (name: string, card: Card | undefined) => `${name} = ${meaningOf(card)}`;

const keywordLine = (name: string, definition: KeywordDefinition | undefined) =>
  `[${name}] = ${definition ? notate(definition.abilities) : 'does not compile'}`;

/** Sorted, so that moving a card to another file changes nothing. */
function expectPinned(name: string, lines: string[]) {
  // Where a word stands in the text is no part of what a card does.
  expect(lines.filter((line) => line.includes('span:('))).toEqual([]);
  return expect(`${lines.toSorted().join('\n')}\n`).toMatchFileSnapshot(`__snapshots__/${name}.txt`);
}

test.each(folders.filter((folder) => folder !== 'official'))('the abilities of %s', async (folder) => {
  const { cards, keywords } = compileFolder(folder);
  await expectPinned(folder, [
    ...cards.map(({ name, card }) => cardLine(name, card)),
    ...keywords.map(({ name, definition }) => keywordLine(name, definition)),
  ]);
});

test('the abilities of the prelude', async () => {
  const { cards, keywords } = compile({}).library;
  await expectPinned('prelude', [
    ...cards.map((card) => cardLine(card.name, card)),
    ...keywords.map((keyword) => keywordLine(keyword.name, keyword)),
  ]);
});

// Official cards are not ours to publish, so only a hash of each is kept.
test.skipIf(!pool)('the abilities of the official cards (needs RIFT_POOL)', async () => {
  const { cards } = compile({ rows: [{ file: 'pool', rows: pool ?? [] }] });
  const hash = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 8);
  expect(cards.filter(({ card }) => !card).map(({ name }) => name)).toEqual([]);
  await expectPinned(
    'official',
    cards.map(({ name, card }) => `${name} = ${hash(meaningOf(card))}`),
  );
});

describe('the notation', () => {
  const killing = (id: number, targets: string[], killed: string): Ability => ({
    id,
    kind: 'spell',
    script: {
      slots: targets.map((name) => ({
        kind: 'target',
        id,
        name,
        from: { kind: 'self' },
        min: { kind: 'fixed', value: 1 },
      })),
      effects: [{ id, kind: 'act', on: { kind: 'bound', name: killed }, action: 'kill' }],
    },
  });

  test('sorts keys, and hides ids and the spelling of bound names', () => {
    expect(notate([killing(7, ['a'], 'a')])).toBe(
      'spell(script:(effects:[act(action:kill on:bound(name:$1))] slots:[target(from:self min:1 name:$1)]))',
    );
  });

  test('shows which binding is read', () => {
    expect(notate([killing(0, ['a', 'b'], 'a')])).not.toBe(notate([killing(0, ['a', 'b'], 'b')]));
  });

  test('follows a name from one ability to the next', () => {
    expect(notate([killing(0, ['a'], 'a'), killing(1, [], 'a')])).not.toContain('$2');
    expect(notate([killing(0, ['a'], 'a'), killing(1, [], 'a')])).not.toContain('name:a');
  });

  test('keeps a name that no ability binds', () => {
    expect(notate([killing(0, [], 'affected')])).toContain('bound(name:affected)');
  });
});
