import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile, createCompiler, type Compilation } from '../index.ts';

const TEXT = [
  readFileSync('cli/commands/starter/cards.rift', 'utf8'),
  'gear "Tongs"\n  domain Fury\n  cost [2]\n  bonus +1\n  tags Equipment\n  note art: none\n  ---\n  [Equip] [R]\n  --- effect\n  [Tank]\n',
  readFileSync('cli/commands/starter/scenarios.rift', 'utf8'),
].join('\n');

const said = ({ cards, diagnostics, scenarios }: Compilation) => ({ cards, diagnostics, scenarios });

test('a compiler that has seen earlier versions of a file says what a new one does', () => {
  const edit = fc.tuple(
    fc.nat(TEXT.length),
    fc.nat(3),
    fc.constantFrom('', '\n', ' ', 'x', '2', '"', '// note\n', '\n  draft\n', '\nset "Other"\n'),
  );
  const compiler = createCompiler();
  const check = (edits: [number, number, string][]) => {
    let text = TEXT;
    for (const [at, removed, added] of [[0, 0, ''] as const, ...edits]) {
      text = text.slice(0, at) + added + text.slice(at + removed);
      const input = { files: [{ name: 'set.rift', text }] };
      expect(said(compiler.compile(input))).toEqual(said(compile(input)));
    }
  };
  fc.assert(fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), check), { numRuns: 15, seed: 1 });
});
