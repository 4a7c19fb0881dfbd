/** 800-829: a keyword becomes the abilities that it is short for, with its arguments filled in. */
import type {
  Ability,
  Effect,
  KeywordAbility,
  KeywordDefinition,
  Part,
  Resources,
} from '../abilities/index.ts';
import type { Catalog } from '../state/game.ts';
import { someNode } from '../abilities/index.ts';

type Use = KeywordAbility & { id: number };

const ONE_POWER: Resources = { energy: 0, power: ['any'] };

/** 821.1.c. It is built in because no card text can reach into another card's Equip cost. */
const WEAPONMASTER: Ability = {
  id: 0,
  kind: 'triggered',
  event: 'event',
  on: [{ event: 'play', subject: [{ kind: 'is', among: { kind: 'self' } }] }],
  then: {
    optional: true,
    script: {
      slots: [
        {
          kind: 'target',
          id: 0,
          name: 'equipment',
          min: { kind: 'fixed', value: 1 },
          max: { kind: 'fixed', value: 1 },
          from: {
            kind: 'all',
            zones: ['board'],
            filters: [
              { kind: 'tag', tag: 'Equipment' },
              { kind: 'related', relation: 'controller', among: { kind: 'you' } },
            ],
          },
        },
      ],
      effects: [
        {
          id: 0,
          kind: 'equip',
          what: { kind: 'bound', name: 'equipment' },
          to: { kind: 'self' },
          discount: ONE_POWER,
        },
      ],
    },
  },
};

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** A keyword's effect as one step among others, where its "if", "may" and cost are all settled on resolution. */
function instructionsOf({ id, effect }: Use): Effect[] {
  if (!effect) return [];
  const { condition, optional, cost, script } = effect;
  let { effects } = script;
  if (cost) {
    const paid: Effect = { id, kind: 'if', condition: { kind: 'did', name: 'paidFor' }, then: effects };
    effects = [{ id, kind: 'pay', cost, name: 'paidFor' }, paid];
  }
  if (optional) effects = [{ id, kind: 'may', effects }];
  return condition ? [{ id, kind: 'if', condition, then: effects }] : effects;
}

/** Whether a script carries out EFFECT itself. A script within it has targets of its own. */
const runsParameter = (node: unknown): boolean =>
  isRecord(node) &&
  !('slots' in node) &&
  (node['kind'] === 'effectParameter' || Object.values(node).some(runsParameter));

/** Copies a definition's JSON, putting arguments in for parameters and the use's id on every node. */
function fill(node: unknown, use: Use, value: number, key: string): unknown {
  if (Array.isArray(node)) {
    return node.flatMap((element: unknown): unknown[] => {
      const kind = isRecord(element) ? element['kind'] : undefined;
      if (kind === 'effectParameter') return instructionsOf(use);
      return kind === 'costParameter' ? (use.cost ?? []) : [fill(element, use, value, key)];
    });
  }
  // The names that a definition binds are made each use's own.
  if (typeof node === 'string') return node.replace(/^[a-z]+K\d+/, (name) => `${name}_${use.id}`);
  if (!isRecord(node)) return node;
  switch (node['kind']) {
    case 'amountParameter':
      return { kind: 'fixed', value };
    case 'selectorParameter':
      return use.selector ?? { kind: 'union', of: [] };
    case 'abilityParameter':
      return use.abilities ?? [];
    case 'effectParameter': {
      const effect = use.effect ?? { script: { slots: [], effects: [] } };
      return key === 'script' ? effect.script : effect;
    }
    case 'is': {
      // As a noun, THINGS describes and does not locate: "a THINGS from your trash".
      const among = node['among'];
      const isNoun = isRecord(among) && among['kind'] === 'selectorParameter';
      const sets = use.selector?.kind === 'union' ? use.selector.of : [use.selector];
      const options = sets.flatMap((set) =>
        set?.kind === 'all' && set.zones.every((zone) => zone === 'board' || zone === 'chain')
          ? [set.filters]
          : [],
      );
      if (isNoun && options.length === sets.length) return { kind: 'any', of: options };
      break;
    }
    default:
  }
  const copy: Record<string, unknown> = {};
  for (const [name, child] of Object.entries(node)) {
    copy[name] = name === 'id' ? use.id : fill(child, use, value, name);
  }
  if (Array.isArray(copy['slots']) && Object.values(node).some(runsParameter))
    copy['slots'] = [...copy['slots'], ...(use.effect?.script.slots ?? [])];
  if (isRecord(node['min']) && node['min']['kind'] === 'countParameter') {
    delete copy['max'];
    Object.assign(copy, use.count);
  }
  // 356.1.a: a card that is played for the keyword's cost has had that cost paid.
  if (key === 'terms' && someNode(node['instead'], (part: Part) => part.kind === 'costParameter'))
    copy['keyword'] = use.name;
  if (copy['kind'] === 'activated' && use.costChanges) copy['costChanges'] = use.costChanges;
  return copy;
}

const expansions = new WeakMap<Use, { definition: KeywordDefinition | undefined; byValue: Ability[][] }>();

export function expand(catalog: Catalog, use: Use, value: number): Ability[] {
  const definition = catalog.keywords.get(use.name);
  let known = expansions.get(use);
  if (!known || known.definition !== definition) {
    known = { definition, byValue: [] };
    expansions.set(use, known);
  }
  const body = use.name === 'Weaponmaster' ? [WEAPONMASTER] : (definition?.abilities ?? []);
  // Filling keeps the shape: each parameter node is replaced by a value of the type beside it.
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return (known.byValue[value] ??= fill(body, use, value, '') as Ability[]);
}

export function stackingOf(catalog: Catalog, name: string): KeywordDefinition['stacking'] {
  if (name === 'Repeat' || name === 'Weaponmaster') return 'separate';
  return catalog.keywords.get(name)?.stacking ?? 'redundant';
}

const BEFORE_THE_BOARD = new Set(['Action', 'Reaction', 'Hidden', 'Repeat']);
const PLAY_STATICS = new Set(['costChange', 'ignoreCost', 'additionalCost', 'playFrom', 'playTo', 'enters']);

/** Whether a keyword matters before its card is on the board, so that "I have" it must apply there (366). */
export function concernsPlay(catalog: Catalog, name: string): boolean {
  return (
    BEFORE_THE_BOARD.has(name) ||
    (catalog.keywords.get(name)?.abilities ?? []).some(
      (ability) =>
        (ability.kind === 'passive' && PLAY_STATICS.has(ability.effect.kind)) ||
        (ability.kind === 'keyword' && BEFORE_THE_BOARD.has(ability.name)),
    )
  );
}
