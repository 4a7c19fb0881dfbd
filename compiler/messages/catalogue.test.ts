/** docs/messages.md is this file's snapshot. After changing a message: npx vitest run compiler/messages -u */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importCards, importDeck, type ImportProblem } from '../importers/index.ts';
import { sampleWorkbook } from '../../fixtures/sample-workbook.ts';
import { renderDiagnostic } from '../index.ts';
import { diagnose } from '../declare/source.ts';
import { bindSafely } from '../project/texts.ts';
import { CODES, CODE_GROUPS, explainCode } from './catalogue.ts';
import { SOURCE_SAMPLES, card, check } from '../../fixtures/sample-mistakes.ts';

const ROOT = join(import.meta.dirname, '../..');

const table = async (...rows: string[]) =>
  (await importCards(['Name,Type,Energy,Text', ...rows].join('\n'))).problems;
const workbook = async (text: string, attributes = '') => {
  const row = { cells: ['Spark', 'Spell', text], attributes };
  return (await importCards(sampleWorkbook({ Cards: { rows: [['Name', 'Type', 'Text'], row] } }))).problems;
};
const KNOWN = [
  { name: 'Ember Queen', types: ['legend' as const], supertypes: [], tags: ['Isolde'] },
  { name: 'Isolde, Kindled', types: ['unit' as const], supertypes: ['champion' as const], tags: ['Isolde'] },
  { name: 'Cinder', types: ['unit' as const], supertypes: ['token' as const], tags: [] },
];
const list = (text: string) => importDeck(text, 'Embers', KNOWN).problems;
const printing = (id: string, text: string) => ({
  name: 'Kiln Tongs',
  riftbound_id: id,
  classification: { type: 'Gear' },
  attributes: { energy: 2 },
  text: { rich: text, plain: text },
  tags: ['Equipment'],
});
const codex = async () =>
  (
    await importCards(
      JSON.stringify({ items: [printing('emb-001', '[Equip] [1]'), printing('emb-002', '[Equip] [2]')] }),
    )
  ).problems;

const IMPORT_SAMPLES: Record<string, () => ImportProblem[] | Promise<ImportProblem[]>> = {
  'unreadable-file': async () => (await importCards('')).problems,
  'file-too-large': async () => (await importCards('['.repeat(40) + ']'.repeat(40))).problems,
  'missing-column': async () => (await importCards('Name,Type\nSpark,Spell')).problems,
  'bad-cell': () => table('Spark,Spell,three,Draw 1.'),
  'bad-row': () => table(',Spell,1,Draw 1.'),
  'skipped-row': () => table('Commons,,,', 'Spark,Spell,1,Draw 1.'),
  'unmapped-column': async () =>
    (await importCards('Name,Type,Element,Text\nSpark,Spell,Fury,Draw 1.')).problems,
  'struck-text': () => workbook('Draw ~2~1.'),
  'hidden-cells': () => workbook('Draw 1.', 'hidden="1"'),
  'italic-reminder': () => workbook('[Action] _Play on your turn._'),
  'guessed-lines': () => table('Lookout,Unit,1,"[Tank] When I move, draw 1."'),
  'repeated-row': () => table('Spark,Spell,1,Draw 1.', 'Spark,Spell,1,Draw 1.'),
  'reprint-differs': codex,
  'missing-effect': codex,
  'inferred-supertype': () => table('Fury Rune,Rune,,'),
  'bad-decklist': () => list('1 Isolde, Kindled'),
  'unlisted-card': () => list('1 Ember Queen\n1 Isolde, Kindled\n3 Nobody'),
  'deck-adjusted': () => list('1 Ember Queen\n1 Isolde, Kindled\n1 Cinder'),
};

async function messageOf(code: string): Promise<string | undefined> {
  const imported = (await IMPORT_SAMPLES[code]?.())?.find((each) => each.code === code);
  if (imported) return `${imported.severity}[${code}]: ${imported.message}`;
  const failing = () => {
    throw new Error('the cause');
  };
  const found =
    code === 'internal'
      ? bindSafely('Draw 1.', 0, failing).problems.map((each) =>
          diagnose({ file: 'set.rift', text: 'Draw 1.' }, each),
        )
      : check(SOURCE_SAMPLES[code] ?? '');
  const diagnostic = found.find((each) => each.code === code);
  return diagnostic && renderDiagnostic(diagnostic);
}

const INTRODUCTION = `# Messages

Every message has a code, which \`rift explain CODE\` looks up. An error keeps its card out of games. A warning or
a hint does not, and \`allow CODE\` in a card's header silences it for that card. Where a message says what to write,
\`rift check --fix\` writes it only if it is certain: notation, or the one reading of a misspelling that is no real word
and cannot be a name of yours. The rest are offers, for you to judge.

An error in card text always says what can be done:

| It has       | Which means                                                                                     |
| ------------ | ----------------------------------------------------------------------------------------------- |
| A fix        | The wording says the same. With all the fixes of its line taken, the line has no error.         |
| Alternatives | Each compiles, but they differ in meaning or may not be what you meant, so you choose.          |
| Only a label | No wording was found, or the line has another mistake to mend first. The label says what to do. |

This page is made from \`compiler/messages/catalogue.ts\` and the compiler's real output, by
\`npx vitest run compiler/messages -u\`.`;

test('each code has a sample, and the reference shows its message', async () => {
  const page = [INTRODUCTION];
  const unsampled: string[] = [];
  for (const { title, summary, codes } of CODE_GROUPS) {
    page.push(`## ${title}`, summary);
    for (const [code, meaning] of Object.entries(codes)) {
      const message = await messageOf(code);
      if (message === undefined) unsampled.push(code);
      page.push(`### ${code}`, meaning, `\`\`\`text\n${message}\n\`\`\``);
    }
  }
  expect(unsampled).toEqual([]);
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot(join(ROOT, 'docs/messages.md'));
});

/** A code is the value of `code`, the first argument of what makes a problem, or a hyphenated word before a message. */
const WRITTEN_CODE =
  /\bcode: '([a-z-]+)'|\b(?:error|warning|Refusal)\(\s*'([a-z-]+)',|[(,]\s*'([a-z]+(?:-[a-z]+)+)',\s*(?:['"`].*\s|message|[a-z]\w*[,)(.])/g;

test('the source and the catalogue have the same codes', () => {
  const written = ['grammar', 'compiler'].flatMap((room) =>
    readdirSync(join(ROOT, room), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts') && !/\.test\.ts$|sample-|catalogue\.ts$/.test(file))
      .flatMap((file) => [...readFileSync(join(ROOT, room, file), 'utf8').matchAll(WRITTEN_CODE)])
      .map((match) => match[1] ?? match[2] ?? match[3]),
  );
  expect(new Set(written)).toEqual(new Set(CODES));
});

test('only a code is explained', () => {
  expect(explainCode('free-ability')?.[1]).toContain('allow');
  expect(explainCode('constructor')).toBeUndefined();
});

test('an allow line that names no code is a warning, with the nearest code', () => {
  expect(check(card('spell', 'Give a unit +2 [M].', 'Sample', '  allow missing-duraton\n'))).toMatchObject([
    { severity: 'warning', code: 'unknown-code', excerpt: 'missing-duraton', fix: 'missing-duration' },
    { code: 'missing-duration' },
  ]);
});
