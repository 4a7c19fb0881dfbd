/** No word is dropped: changing the words of a real card changes its abilities, or is refused. */
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compile } from '../index.ts';
import { bindCardText } from './index.ts';

const MUTATIONS = {
  'change a number': [/\d+/g, (number) => `${Number(number) + 1}`],
  'change a number word': [/\btwo\b/g, () => 'three'],
  'swap friendly': [/friendly/gi, () => 'enemy'],
  'swap enemy': [/enemy/gi, () => 'friendly'],
  'drop another': [/\banother\b/gi, () => 'a'],
  'drop other': [/\bother /gi, () => ''],
  'drop here': [/ \(?here\b\)?/g, () => ''],
  'drop this turn': [/ this turn|This turn, /g, () => ''],
  'drop you may': [/you may /gi, () => ''],
  'drop exhausted': [/ ?exhausted/g, () => ''],
  'drop up to': [/up to /g, () => ''],
  'drop an opening if': [/\bif [^,.]*, /gi, () => ''],
  'drop a closing if': [/ if [^,.]*/g, () => ''],
  'drop instead': [/ instead/g, () => ''],
  'add a condition': [/\.(?!")/g, () => ' if you control a Spider.'],
  'add a multiple': [/\.(?!")/g, () => ' for each friendly Spider.'],
  'add an instruction': [/\.(?!")/g, () => ' and gain 7 XP.'],
};

/** The mutants that do mean the same, each kind with the reason. They see the text before and after the change. */
const SAME = [
  {
    why: 'What is asked about the past at the end of a turn is asked about that turn.',
    holds: (name, before) => name === 'drop this turn' && /At the end of [^.]*turn, if [^.,]*$/i.test(before),
  },
  {
    why: 'One duration at the end of a sentence covers every gift in it.',
    holds: (name, _, after) => name === 'drop this turn' && /^ and [^.]* this turn/.test(after),
  },
  {
    why: '"Instead" changes the number of the instruction that it replaces, and keeps its "exhausted" and its duration.',
    holds: (name, before, after) =>
      after.startsWith(' instead') &&
      ((name === 'drop this turn' && before.includes(' this turn')) ||
        (name === 'drop exhausted' && before.includes(' exhausted'))),
  },
  {
    why: '"Even if" only reminds the reader that a permission has no further condition (135.2.d.3).',
    holds: (_, before) => /even if [^.]*$/.test(before),
  },
  {
    why: 'What is counted from an optional cost is nothing when it is not paid, so "if you do" adds nothing (356.2.b).',
    holds: (name, before, after) =>
      name === 'drop an opening if' &&
      /additional cost[^.]*\. $/.test(before) &&
      /^[^.]*for each/.test(after),
  },
  {
    why: '"There" is nowhere unless the battlefield was made, so "if you do" adds nothing (359.3.e.12).',
    holds: (name, _, after) => name === 'drop an opening if' && after.startsWith('I enter there'),
  },
];

const meaningOf = (abilities) =>
  JSON.stringify(abilities, (key, value) => (key === 'id' ? undefined : value));

function survivors({ cards, vocabulary }) {
  const found = [];
  let tried = 0;
  for (const { header, texts } of cards) {
    for (const { part, text: written } of texts) {
      const text = written.replace(/ ?\((?!here\))[^)]*\)/g, '');
      const bind = (words) => bindCardText(words, header, vocabulary, { part, firstId: 0 });
      const original = meaningOf(bind(text).abilities);
      for (const [name, [pattern, change]] of Object.entries(MUTATIONS)) {
        for (const { 0: words, index } of text.matchAll(pattern)) {
          const [before, after] = [text.slice(0, index), text.slice(index + words.length)];
          const { abilities, problems } = bind(before + change(words) + after);
          tried++;
          if (problems.some(({ severity }) => severity === 'error') || meaningOf(abilities) !== original)
            continue;
          if (!SAME.some(({ holds }) => holds(name, before, after)))
            found.push(`${header.name}: ${name} at "${before.slice(-30)}"`);
        }
      }
    }
  }
  return { found, tried };
}

test('in our own set', () => {
  const root = join(import.meta.dirname, '../../cards/emberfall');
  const names = fs.readdirSync(root).filter((name) => name.endsWith('.rift'));
  const { found, tried } = survivors(
    compile({ files: names.map((name) => ({ name, text: fs.readFileSync(join(root, name), 'utf8') })) }),
  );
  expect(found).toEqual([]);
  expect(tried).toBeGreaterThan(500);
});

test.skipIf(!process.env.RIFT_POOL || !process.env.RIFT_FULL)(
  'in the official pool, all of which compiles',
  () => {
    const compilation = compile({
      rows: [{ file: 'pool', rows: JSON.parse(fs.readFileSync(process.env.RIFT_POOL, 'utf8')) }],
    });
    const share = (status) =>
      compilation.cards.filter((card) => card.status === status).length / compilation.cards.length;
    expect(share('error')).toBe(0);
    expect(share('ok')).toBeGreaterThanOrEqual(0.92);
    const { found, tried } = survivors(compilation);
    expect(found).toEqual([]);
    expect(tried).toBeGreaterThan(4000);
  },
);
