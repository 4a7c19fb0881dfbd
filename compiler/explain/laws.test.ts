/** Different abilities have different explanations. The official cards take part if RIFT_POOL is set. */
import { expect, test } from 'vitest';
import { compileFolder, folders, pool } from '../../cards/folders.ts';
import { isLabel, mutantsOf, walk } from '../../fixtures/ability-mutants.ts';
import type { Card, Library } from '../../runtime/abilities/index.ts';
import { compile, explainCard } from '../index.ts';
import { distinct, isSame } from '../resolve/search.ts';
import { readsIn } from './narrator.ts';

const explained = (card: Card, library: Library): string => explainCard(card, library).join('\n');

const projects = folders.filter((folder) => folder !== 'official').map(compileFolder);
if (pool) projects.push(compile({ rows: [{ file: 'pool', rows: pool }] }));
const sources = projects.flatMap(({ cards, library }) =>
  cards.flatMap(({ card }) => (card ? [{ card, library, words: explained(card, library) }] : [])),
);

const sorted = (value: unknown): string =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).toSorted(([one], [other]) => (one < other ? -1 : 1)))
      : part,
  );

const isPrivate = (zones) => zones.every((zone) => !['board', 'chain', 'facedown'].includes(zone));
const FILTER_LISTS = [
  'filters',
  'subject',
  'became',
  'by',
  'source',
  'other',
  'at',
  'from',
  'of',
  'to',
  'on',
  'next',
];
const filterListsIn = (node) =>
  FILTER_LISTS.filter(
    (field) => Array.isArray(node[field]) && node[field].every((each) => each.kind && !each.id),
  );
const has = (filters, wanted) => filters.some((each) => isSame(each, wanted));

/** An action picks for itself only in a cost, and has a doer or a limit only in an instruction. */
function dropMisplaced(node) {
  const acts = (...fields) =>
    fields
      .flatMap((field) => (Array.isArray(node[field]) ? node[field].flat() : []))
      .filter(({ kind }) => kind === 'act');
  for (const act of acts('effects', 'then', 'otherwise', node.kind === 'modes' && 'options'))
    delete act.choice;
  for (const act of acts('cost', 'instead', 'besides'))
    for (const field of ['by', 'instead', 'amount']) delete act[field];
}

/** What rightly says nothing. Each entry rewrites a node, in place, to one form for all that play alike. */
const SILENT: Record<string, (node, sort: string, card: Card, library: Library) => void> = {
  'you carry out an instruction that names nobody': (node) => {
    if ('id' in node && node.by?.kind === 'you') delete node.by;
  },
  'an empty list, or a flag that is off': (node) => {
    for (const field of ['abilities', 'changes', 'group', 'costChanges'])
      if (node[field]?.length === 0) delete node[field];
    for (const field in node) if (node[field] === false && field !== 'combat') delete node[field];
  },
  'only a hidden card has its targets tied to a place': (node, _, { abilities }) => {
    if (!abilities.some(({ name }) => name === 'Hidden')) delete node.anywhere;
  },
  'when a played card is put away matters only if it is': (node) => {
    if (!node.afterwards) delete node.onlyResolved;
  },
  'opening a deck only gives replacements a moment': (node) => {
    for (const field of ['effects', 'then', 'otherwise'])
      if (Array.isArray(node[field])) node[field] = node[field].filter(({ action }) => action !== 'openDeck');
  },
  'whatever became something is an object': (node) => {
    if (node.became && node.subject?.length === 0) delete node.subject;
  },
  'filters on a description are part of it': (node) => {
    if (node.kind !== 'filtered' || !node.of.filters) return;
    const { of, filters } = node;
    delete node.of;
    Object.assign(node, of, { filters: [...of.filters, ...filters] });
  },
  'some of the things that are bound are of the type that they all have': (node, _, card) => {
    if (node.kind !== 'filtered' || node.of.filters) return;
    const elsewhere = [];
    walk(card, (other) => {
      if (other.kind !== 'filtered') elsewhere.push(...filterListsIn(other).flatMap((field) => other[field]));
    });
    node.filters = node.filters.filter((each) => each.kind !== 'type' || !has(elsewhere, each));
  },
  'a limit that outlasts the turn needs a count': (node) => {
    if (node.perTurn === undefined) delete node.ever;
  },
  'a copy is of one card, so there is nothing to offer': (node) => {
    if (node.from?.kind === 'copyOf') delete node.offer;
  },
  'only history looks back, and only counters and verbs have a word': (node) => {
    for (const pattern of Array.isArray(node.on) ? node.on : []) delete pattern.within;
    if (typeof node.event === 'string' && !node.kind && !/Counters$|^verb$|^roll$|^flip$/.test(node.event))
      delete node.word;
  },
  'a verb ignores a number that it does not take': (node, _, __, { keywords }) => {
    if (
      node.kind === 'verb' &&
      !keywords.find(({ name }) => name === node.word)?.parameters.includes('number')
    )
      delete node.amount;
  },
  'a status is held once, however often it is given': (node, _, __, { keywords }) => {
    const isStatus = keywords.some(({ name, sort }) => name === node.word && sort === 'status');
    if (node.kind === 'counters' && isStatus && node.amount.value > 1) node.amount.value = 1;
  },
  'a step of playing waits for no event': (node) => {
    if (node.asPlayed) delete node.on;
  },
  'a factor of one': (node) => {
    if (node.kind === 'product') node.of = node.of.filter(({ value }) => value !== 1);
    if (node.times?.value === 1 && node.kind !== 'times') delete node.times;
  },
  'whether something never happened, or happened to nothing': (node) => {
    if (node.left?.measure === 'subjects' && node.right.value <= 1) node.left.measure = 'times';
  },
  'a loop gathers what nothing after it reads': (node, _, card) => {
    const isRead = (name) =>
      readsIn(card).get(name) !== readsIn(node).get(name) || readsIn(node).has(`${name}.so far`);
    node.collect &&= node.collect.filter(isRead);
  },
  'a keyword ignores an argument that it does not take': (node, sort, _, { keywords }) => {
    if (sort === 'triggers.which' && node.keyword) delete node.event;
    if (sort !== 'keyword+id') return;
    const { parameters = [] } = keywords.find(({ name }) => name === node.name) ?? {};
    for (const [field, parameter] of Object.entries({
      cost: 'cost',
      selector: 'selector',
      count: 'choice',
      effect: 'effect',
      abilities: 'ability',
    }))
      if (!parameters.includes(parameter)) delete node[field];
  },
  'out of play, a card is controlled by its owner': (node, sort) => {
    if (sort !== 'all' || !isPrivate(node.zones)) return;
    for (const filter of node.filters) if (filter.relation === 'controller') filter.relation = 'owner';
  },
  'a filter repeats what is known: the zone, the type of this card, or the next card that is waited for': (
    node,
    sort,
    card,
  ) => {
    const known = [];
    walk(card, ({ next = [] }) => known.push(...next));
    for (const field of filterListsIn(node)) {
      const implied = [
        ...(sort === 'all' ? [{ kind: 'zone', zones: node.zones }] : []),
        ...((
          sort === 'all'
            ? !node.zones.includes('board')
            : sort === 'filtered' || node[field].some(({ kind }) => kind === 'zone')
        )
          ? [{ kind: 'type', type: 'card' }]
          : []),
        ...(node.of?.kind === 'next' || has(node[field], { kind: 'is', among: { kind: 'next' } })
          ? known
          : []),
        ...(has(node[field], { kind: 'is', among: { kind: 'self' } })
          ? card.types.map((type) => ({ kind: 'type', type }))
          : []),
        ...(has(node[field], { kind: 'status', status: 'buffed' }) ? [{ kind: 'type', type: 'unit' }] : []),
      ];
      node[field] = node[field].filter((each) => !has(implied, each));
    }
  },
  'the order of filters, and their repeats': (node) => {
    for (const field of filterListsIn(node))
      node[field] = distinct(node[field]).toSorted((one, other) => (sorted(one) < sorted(other) ? -1 : 1));
  },
};

/** The abilities without their ids, with names numbered as they are met, and with nothing that is silent. */
function essence(written: Card, library: Library): string {
  const card = JSON.parse(sorted(written));
  walk([card.abilities, card.effectAbilities], dropMisplaced);
  const copy = JSON.parse(sorted([card.abilities, card.effectAbilities]));
  walk(copy, (node, sort) => {
    for (const silence of Object.values(SILENT)) silence(node, sort, card, library);
  });
  const uses = new Map<string, number>();
  const labelsOf = (node, sort) =>
    Object.keys(node).filter((field) => field !== 'id' && isLabel(sort, field));
  walk(copy, (node, sort) => {
    for (const name of labelsOf(node, sort).flatMap((field) => (field === 'collect' ? [] : node[field])))
      uses.set(name, (uses.get(name) ?? 0) + 1);
  });
  const read = [...uses.keys()].filter((name) => uses.get(name) > 1);
  walk(copy, (node, sort) => {
    delete node.id;
    for (const field of labelsOf(node, sort)) {
      const numbers = [node[field]].flat().flatMap((name) => (read.includes(name) ? read.indexOf(name) : []));
      node[field] = numbers.length > 0 ? numbers : undefined;
    }
  });
  return sorted(copy);
}

test('no two cards with different abilities read alike', () => {
  const seen = new Map<string, Card>();
  const alike = sources.flatMap(({ card, library, words }) => {
    const other = seen.get(words) ?? card;
    seen.set(words, other);
    return other === card || essence(other, library) === essence(card, library)
      ? []
      : [`${other.name} and ${card.name}`];
  });
  expect(sources.length).toBeGreaterThan(2000);
  expect(alike).toEqual([]);
});

test('a change to any field of any kind of node changes the explanation', () => {
  const changes = new Set<string>();
  const silent = new Map<string, string>();
  for (const { source, card, change, from, to } of mutantsOf(sources, 8, 1)) {
    changes.add(change);
    if (
      explained(card, source.library) === source.words &&
      essence(card, source.library) !== essence(source.card, source.library)
    )
      silent.set(change, `${card.name}: ${sorted(from)} to ${sorted(to)}`);
  }
  expect(changes.size).toBeGreaterThan(500);
  expect(Object.fromEntries(silent)).toEqual({});
});
