import { expect, test } from 'vitest';
import { importCards } from './index.ts';

const labelled = (...labels: string[]) => labels.map((label) => ({ id: label.toLowerCase(), label }));
const number = (label: string) => ({ value: { id: Number(label), label } });
const html = (body: string) => ({ richText: { body: `<p>${body}</p>` } });

const card = (code: string, name: string, type: string, rest: object, ...supertypes: string[]) => ({
  publicCode: `EMB-${code}/100`,
  name,
  set: { value: { id: 'EMB', label: 'Emberfall' } },
  cardType: { type: labelled(type), superType: labelled(...supertypes) },
  domain: { values: labelled('Fury') },
  ...rest,
});

const MARA = { tags: { tags: ['Mara'] } };
const TONGS = {
  tags: { tags: ['Equipment'] },
  mightBonus: number('+2'),
  text: html('[Equip] :rb_energy_1:'),
};
const FEED = [
  card(
    '001',
    'Mara',
    'Unit',
    { ...MARA, subtitle: 'Kindler', energy: number('3'), might: number('0') },
    'Champion',
  ),
  card('002', 'Mara', 'Legend', { ...MARA, subtitle: 'Last Ember' }, 'Champion'),
  card('003', 'First Spark', 'Legend', { ...MARA, subtitle: 'Starter' }),
  card('004', 'Kiln Tongs', 'Gear', { ...TONGS, effect: html('[Tank]<br />[Shield]') }),
];
const PAGE = { pageProps: { page: { blades: [{ title: 'Cards' }, { cards: { items: FEED } }] } } };

test.each([
  ['a list', FEED],
  ['a reply', { data: FEED, metadata: {} }],
  ['a list of replies', [{ data: FEED.slice(0, 1) }, { data: FEED.slice(1) }]],
  ['a saved page', PAGE],
  ['the data within a page', { props: PAGE }],
])("reads the gallery's feed as %s", async (_, json) => {
  expect(await importCards(JSON.stringify(json))).toMatchObject({
    format: 'gallery',
    problems: [],
    rows: [
      {
        id: 'EMB-001',
        set: 'EMB',
        name: 'Mara, Kindler',
        supertypes: ['Champion'],
        domains: ['Fury'],
        energy: 3,
        might: 0,
      },
      { name: 'Last Ember', types: ['Legend'], supertypes: [], tags: ['Mara'], energy: null },
      { name: 'First Spark' },
      { name: 'Kiln Tongs', mightBonus: 2, text: '[Equip] [1]', effectText: '[Tank]\n[Shield]' },
    ],
  });
});

test('a feed with no effect text says so of each Equipment', async () => {
  const { problems } = await importCards(JSON.stringify([card('004', 'Kiln Tongs', 'Gear', TONGS)]));
  expect(problems).toMatchObject([{ code: 'missing-effect', card: 'Kiln Tongs' }]);
});
