/** Every refusal says what can be done, and what it offers compiles. FIX_TRIALS sets how many cards are damaged. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createCompiler, renderDiagnostic, type Diagnostic } from '../index.ts';
import { blankReminders } from '../model/text-hash.ts';
import {
  card,
  check,
  isSpeaker,
  withEdits,
  withFixes,
  type Speaker,
} from '../../fixtures/sample-mistakes.ts';

const ROOT = join(import.meta.dirname, '../..');
const TRIALS = Number(process.env['FIX_TRIALS'] ?? 400);

const errorsOf = (found: Diagnostic[]) => found.filter(({ severity }) => severity === 'error');

/** `file` has one card, with mistakes on no more than one line if it has alternatives. */
function expectWaysForward(file: string, checked: (text: string) => Diagnostic[]): Diagnostic[] {
  const errors = errorsOf(checked(file));
  for (const { code, label, fix } of errors) {
    expect(code, file).not.toBe('internal');
    expect(label ?? fix, file).toBeDefined();
  }
  const fixable = errors.filter(({ fix }) => fix !== undefined);
  const others = errors.filter(({ fix }) => fix === undefined);
  const staysWithin = (text: string, allowed: Diagnostic[]) => {
    // A line that is mended may uncover a mistake in another, which it has not touched.
    const touched = errorsOf(checked(text)).filter(
      ({ sourceLine }) =>
        !file.split('\n').includes(sourceLine) && !allowed.some((each) => each.sourceLine === sourceLine),
    );
    expect(
      touched.map((each) => renderDiagnostic(each)),
      `${file}\nbecame\n${text}`,
    ).toEqual([]);
    expect(text).not.toBe(file);
  };
  expect(
    others.filter(({ line }) => fixable.some((each) => each.line === line)),
    file,
  ).toEqual([]);
  if (fixable.length > 0) staysWithin(withFixes(file, fixable), others);
  for (const { edits } of errors.flatMap(({ alternatives = [] }) => alternatives))
    if (edits.length > 0) staysWithin(withEdits(file, edits), []);
  return errors;
}

const FIRST_DAY = readFileSync(join(ROOT, 'fixtures/first-day.txt'), 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('#'));

test.each(FIRST_DAY)('%s', (line) => {
  const [, type = '', text = ''] = /^(\w+) (.*)$/.exec(line) ?? [];
  if (!isSpeaker(type)) throw new Error(`"${type}" is no type`);
  expectWaysForward(card(type, text.replaceAll('\\n', '\n')), check);
});

test('our own cards, with a word dropped or two exchanged', () => {
  const folder = join(ROOT, 'cards/emberfall');
  const text = readdirSync(folder)
    .filter((name) => name.endsWith('.rift') && name !== 'decks.rift')
    .map((name) => readFileSync(join(folder, name), 'utf8').replace(/^riftscript.*/, ''))
    .join('\n');
  const compiler = createCompiler();
  const whole = compiler.compile({ files: [{ name: 'all.rift', text }] });
  const isToken = ({ header }: (typeof whole.cards)[number]) => header.supertypes.includes('token');
  const shared = [...whole.keywords, ...whole.cards.filter(isToken)].filter(
    ({ file }) => file === 'all.rift',
  );
  const support = [
    ...[...whole.vocabulary.tags].map((tag) => `tags ${JSON.stringify(tag)}`),
    ...shared.map(({ span }) => text.slice(span?.start, span?.end)),
  ].join('\n');
  const checked = (one: string) =>
    compiler
      .compile({
        files: [
          { name: 'a.rift', text: one },
          { name: 'support.rift', text: support },
        ],
      })
      .diagnostics.filter(({ file }) => file === 'a.rift');

  const damaged = whole.cards
    .filter((each) => !isToken(each) && each.file === 'all.rift')
    .flatMap(({ span = { start: 0, end: 0 }, texts }) =>
      texts.flatMap(({ text: rules, offset = 0 }) =>
        [...blankReminders(rules).matchAll(/(?=(?<![^\s])([^\s.,:]+) ([^\s.,:]+))/g)].flatMap(
          ({ 1: one, 2: two, index }) => {
            const [before, after] = [
              text.slice(span.start, offset + index),
              text.slice(offset + index + `${one} ${two}`.length, span.end),
            ];
            return [one, two, `${two} ${one}`].map((words) => `${before}${words}${after}\n`);
          },
        ),
      ),
    );
  const found = fc
    .sample(fc.noBias(fc.nat(damaged.length - 1)), { seed: 14, numRuns: TRIALS })
    .map((index) => expectWaysForward(damaged[index] ?? '', checked));
  const offered = found.filter((errors) =>
    errors.some(({ fix, alternatives }) => (fix ?? alternatives) !== undefined),
  );
  if (process.env['FIX_TRIALS'])
    console.log(
      `${found.filter((errors) => errors.length > 0).length} refused, ${offered.length} with an offer`,
    );
  expect(offered.length).toBeGreaterThan(TRIALS / 10);
}, 600_000);

/** The card under its fix, and then under each alternative. */
function ways(type: Speaker, text: string): string[] {
  const file = card(type, text);
  const errors = errorsOf(check(file));
  expect(errors).toHaveLength(1);
  const { fix, certain, alternatives = [] } = errors[0] ?? {};
  expect(certain).toBeUndefined();
  return [
    ...(fix === undefined ? [] : [withFixes(file, errors)]),
    ...alternatives.map(({ edits }) => withEdits(file, edits)),
  ];
}

describe.each<[string, [Speaker, string, ...string[]][]]>([
  [
    'the wrong speaker',
    [
      [
        'legend',
        'When I conquer, draw 1.',
        'When you conquer, draw 1.',
        'When a friendly unit conquers, draw 1.',
      ],
      ['gear', 'When this holds, draw 1.', 'When you hold, draw 1.', 'When a friendly unit holds, draw 1.'],
      [
        'battlefield',
        'When I hold, draw 1.',
        'When you hold here, draw 1.',
        'When a unit holds here, draw 1.',
      ],
      ['legend', 'When I die, draw 1.', 'When a friendly unit dies, draw 1.'],
      ['legend', 'I have +1 [M].', 'Friendly units have +1 [M].'],
      ['legend', '[E]: Buff a unit here.', '[E]: Buff a unit at a battlefield.'],
      ['spell', 'Buff me.', 'Buff a friendly unit.'],
    ],
  ],
  [
    "what is for an Equipment's wearer",
    [
      ['equipment', '[Equip] [1]\n[Tank] (Me first.)', '[Equip] [1]\n--- effect\n[Tank] (Me first.)'],
      ['equipment', '[Tank]\n[Equip] [1]', '[Equip] [1]\n--- effect\n[Tank]'],
      ['equipment', '[Equip] [1]\n[Tank]\n--- effect', '[Equip] [1]\n--- effect\n[Tank]'],
      [
        'equipment',
        '[Equip] [1]\n[Tank]\n--- effect\n[Ganking]',
        '[Equip] [1]\n--- effect\n[Ganking]\n[Tank]',
      ],
      [
        'equipment',
        '[Equip] [1]\nWhen I hold, draw 1.',
        '[Equip] [1]\n--- effect\nWhen I hold, draw 1.',
        '[Equip] [1]\nWhen you hold, draw 1.',
        '[Equip] [1]\nWhen a friendly unit holds, draw 1.',
      ],
    ],
  ],
  [
    'two readings',
    [
      [
        'spell',
        'Choose a friendly unit and an enemy unit. Kill it.',
        'Choose a friendly unit and an enemy unit. Kill the friendly unit.',
        'Choose a friendly unit and an enemy unit. Kill the enemy unit.',
      ],
      [
        'spell',
        'Each player kills a friendly unit.',
        'Each player kills a unit you control.',
        'Each player kills a unit they control.',
      ],
      [
        'spell',
        'Draw 1 if you control a gear and it is your turn or there is a stunned unit.',
        'Draw 1 if you control a gear and it is your turn, or there is a stunned unit.',
        'Draw 1 if you control a gear, and it is your turn or there is a stunned unit.',
      ],
    ],
  ],
  [
    'something left unsaid',
    [
      ['spell', 'You may pay [1] draw 1.', 'You may pay [1], draw 1.', 'You may pay [1] to draw 1.'],
      ['gear', 'Draw 1.', 'When you play me, draw 1.', '[E]: Draw 1.'],
      ['spell', 'Banish a card.', 'Banish a card from your hand.', 'Banish a card from your trash.'],
    ],
  ],
])('%s', (_, cases) => {
  test.each(cases)('%s: %j', (type, text, ...expected) => {
    expect(ways(type, text).toSorted()).toEqual(expected.map((each) => card(type, each)).toSorted());
  });
});

test('the command prints what each reading means', () => {
  const text = 'Draw 1 if you control a gear and it is your turn or there is a stunned unit.';
  const printed = check(card('spell', text)).map((each) => renderDiagnostic(each));
  expect(printed.join().match(/^ += write ".*" to mean: .+$/gm)).toHaveLength(2);
});

test('a mistake behind another is told with it, and neither fix is given until both have one', () => {
  const found = check(card('gear', 'Exhaust: Stun a gear.'));
  expect(found).toMatchObject([
    { code: 'notation', label: 'write "[E]"' },
    { code: 'wrong-type', excerpt: 'gear' },
  ]);
  expect(found.map(({ fix }) => fix)).toEqual([undefined, undefined]);
});

test.each<[Speaker, string]>([
  ['gear', 'Discard 1 and or exhaust me: Draw 1.'],
  ['spell', 'Stun a unit and [Shield] this turn.'],
  ['spell', 'Kill a unit gear spell.'],
  ['spell', 'Draw 1 kill.'],
])('%s: %j is offered nothing that drops a word of meaning or takes it to another clause', (type, text) => {
  const words = (line: string) =>
    line.split(/[:.]/).map((clause) =>
      clause
        .toLowerCase()
        .match(/\w{4,}/g)
        ?.toSorted(),
    );
  const file = card(type, text);
  for (const other of ways(type, text)) expect(words(other)).toEqual(words(file));
});
