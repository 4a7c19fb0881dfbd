/** Compiles the examples of the pages on card text: their `rift` blocks, and each table column headed "On a ...". */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compile } from '../index.ts';

interface Example {
  type: string;
  text: string;
  refused: boolean;
  /** The row's entry under "Targets", where its table has one. */
  targets: string | undefined;
}

const cellsOf = (row: string): string[] =>
  row
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim());

function examplesIn(table: string): Example[] {
  const [headings = [], , ...rows] = table.trim().split('\n').map(cellsOf);
  return headings.flatMap((heading, column) => {
    const [, opening, type, frame = '…'] = /^(On|Refused on) a (\w+)(?:: `(.*)`)?$/.exec(heading) ?? [];
    if (!type) return [];
    return rows.flatMap((row) =>
      [...(row[column] ?? '').matchAll(/`(.+?)`/g)].map(([, words = '']) => ({
        type,
        text: frame.replace('…', words),
        refused: opening !== 'On',
        targets: row[headings.indexOf('Targets')],
      })),
    );
  });
}

function cardFor({ type, text }: Example, index: number): string {
  const might = type === 'unit' ? '  might 2\n' : '';
  return `${type} "Example ${index}"\n  domain Fury\n  cost [2]\n${might}  ---\n  ${text}\n`;
}

describe.each([
  { name: 'language', least: 400 },
  { name: 'mechanics', least: 100 },
])('the page $name', ({ name: title, least }) => {
  const page = readFileSync(new URL(`../../docs/${title}.md`, import.meta.url), 'utf8');
  const examples = (page.match(/(?:^\|.*\n)+/gm) ?? []).flatMap(examplesIn);
  const blocks = [...page.matchAll(/```rift\n(.*?)```/gs)].map((block) => block[1]).join('\n');
  const { cards, diagnostics } = compile({
    files: [
      { name: 'blocks.rift', text: blocks },
      { name: 'tables.rift', text: examples.map(cardFor).join('\n') },
    ],
  });
  const results = examples.map((example, index) => ({
    ...example,
    compiled: cards.find(({ name }) => name === `Example ${index}`),
    errors: diagnostics
      .filter(({ card, severity }) => card === `Example ${index}` && severity === 'error')
      .map(({ message }) => message),
  }));

  test('the examples are found', () => {
    expect(examples.length).toBeGreaterThan(least);
  });

  test('the blocks compile', () => {
    expect(diagnostics.filter(({ file }) => file === 'blocks.rift')).toEqual([]);
  });

  test.each(results.filter(({ refused }) => !refused))('a $type can say $text', ({ compiled, errors }) => {
    expect(errors).toEqual([]);
    expect(compiled?.status).toBe('ok');
  });

  test.each(results.filter(({ refused }) => refused))('a $type cannot say $text', ({ compiled }) => {
    expect(compiled?.status).toBe('error');
  });

  test.each(results.filter(({ targets }) => targets))(
    '$text has $targets targets',
    ({ compiled, targets }) => {
      const slots = compiled?.card?.abilities.flatMap((each) =>
        each.kind === 'spell' ? each.script.slots : [],
      );
      expect(slots?.filter(({ kind }) => kind === 'target')).toHaveLength(Number(targets));
    },
  );
});
