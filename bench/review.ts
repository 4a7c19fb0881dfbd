/** A search, a sort and a card's precedents among 3,000 cards: `node bench/run.mjs review`. */
import { readFileSync } from 'node:fs';
import { poolFiles } from '../cards/pools.ts';
import { importCards } from '../compiler/importers/index.ts';
import {
  compile,
  findCards,
  indexCards,
  precedentsFor,
  reviewRows,
  riftToRows,
  rowsToRift,
  sortRows,
  type SortKey,
} from '../compiler/index.ts';
import twenty from '../fixtures/precedents/twenty.json' with { type: 'json' };
import { ownFiles } from './card-sets.ts';

const CARDS = 3000;
const SORTS: SortKey[] = [
  'number',
  'name',
  'type',
  'domain',
  'cost',
  'might',
  'rarity',
  'messages',
  'approval',
];

/** In milliseconds: the lesser of processor time and time by the clock, as for a keystroke. */
function timed(work: () => unknown): number {
  const [used, clock] = [process.cpuUsage(), performance.now()];
  work();
  const { user, system } = process.cpuUsage(used);
  return Math.min((user + system) / 1000, performance.now() - clock);
}

function report(what: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b).map((time) => time.toFixed(1));
  console.log(
    `${what}: ${sorted[sorted.length >> 1]} ms${times.length > 1 ? ` at the median, ${sorted.at(-1)} ms at worst` : ''}`,
  );
}

const [pool] = poolFiles();
const models = pool
  ? (await importCards(readFileSync(pool))).rows
  : ownFiles().flatMap((file) => riftToRows(file).rows);
const plain = models.filter(({ supertypes }) =>
  supertypes.every((each) => each !== 'Token' && each !== 'Basic'),
);
const rows = Array.from({ length: CARDS }, (_, at) => {
  const model = plain[at % plain.length];
  return model
    ? { ...model, name: `${model.name} ${at}`, text: model.text.replaceAll(model.name, 'this') }
    : [];
}).flat();
const beside = pool ? [] : ownFiles();
const compilation = compile({ files: [{ name: 'many.rift', text: rowsToRift(rows) }, ...beside] });
const { cards, vocabulary } = compilation;
console.log(`${cards.length} cards, of which ${cards.filter(({ card }) => card).length} compile`);

const search = (query: string): number => timed(() => findCards(query, cards, vocabulary));
report('Indexing, once', [timed(() => indexCards(cards, vocabulary))]);
report('The first search', [search('draw a card')]);
report('Twenty queries, each for the first time', Object.keys(twenty).map(search));
report('The same again', Object.keys(twenty).map(search));
report('A name', ['kai', 'dragon k', 'poro', 'Zoë', 'of the'].map(search));
const table = reviewRows(cards, compilation);
report('The rows of the table', [timed(() => reviewRows(cards, compilation))]);
report(
  'A sort',
  SORTS.map((by) => timed(() => sortRows(table, by))),
);
report(
  "A card's precedents",
  cards.slice(0, 20).map((card) => timed(() => precedentsFor(card, cards, vocabulary))),
);
