import { describe, expect, test } from 'vitest';
import { compileScenario } from '../../compiler/scenario/index.ts';
import { DOMAINS, LIBRARY_FORMAT } from '../abilities/index.ts';
import type {
  Ability,
  Amount,
  Card,
  Cost,
  Effect,
  Filter,
  Library,
  Selector,
  Slot,
} from '../abilities/index.ts';
import { formatFailure, runScenario } from './index.ts';

const fixed = (value: number): Amount => ({ kind: 'fixed', value });
const self: Selector = { kind: 'self' };
const bound = (name: string): Selector => ({ kind: 'bound', name });
const units = (...filters: Filter[]): Selector => ({
  kind: 'all',
  zones: ['board'],
  filters: [{ kind: 'type', type: 'unit' }, ...filters],
});
const side = (which: 'friendly' | 'enemy'): Filter => ({ kind: 'side', side: which, to: { kind: 'you' } });
const target = (name: string, from: Selector, min = 1, max = 1): Slot => ({
  kind: 'target',
  id: name.charCodeAt(0),
  name,
  from,
  min: fixed(min),
  max: fixed(max),
});
const deal = (amount: number, name: string): Effect => ({
  id: 2,
  kind: 'deal',
  amount: fixed(amount),
  to: bound(name),
});
const draw: Effect = { id: 3, kind: 'perform', action: 'draw', amount: fixed(1) };
const onSelf = (action: 'exhaust' | 'recycle'): Cost => [{ kind: 'act', id: 4, action, on: self }];
const energy = (amount: number): Cost => [{ kind: 'resources', resources: { energy: amount, power: [] } }];

function card(
  name: string,
  type: Card['types'][number],
  abilities: Ability[],
  more: Partial<Card> = {},
): Card {
  const traits = { supertypes: [], domains: [], tags: [], cost: { energy: 0, power: [] }, might: 2 };
  return { name, types: [type], ...traits, abilities, effectAbilities: [], ...more };
}

const spell = (name: string, slots: Slot[], effects: Effect[], ...more: Ability[]): Card =>
  card(name, 'spell', [
    { id: 1, kind: 'spell', script: { slots, effects } },
    { id: 9, kind: 'keyword', name: 'Reaction' },
    ...more,
  ]);

const adding = (id: number, cost: Cost, resources: Card['cost'] & object): Ability => ({
  id,
  kind: 'activated',
  timing: 'reaction',
  cost,
  script: { slots: [], effects: [{ id, kind: 'add', resources }] },
});

const onMove = (slots: Slot[], effects: Effect[], optional?: true): Ability => ({
  id: 1,
  kind: 'triggered',
  event: 'e',
  on: [{ event: 'move', subject: [{ kind: 'is', among: self }] }],
  then: { script: { slots, effects }, optional },
});

const LIBRARY: Library = {
  formatVersion: LIBRARY_FORMAT,
  keywords: [],
  cards: [
    ...DOMAINS.map((domain) =>
      card(
        `Plain ${domain}`,
        'rune',
        [
          adding(1, onSelf('exhaust'), { energy: 1, power: [] }),
          adding(2, onSelf('recycle'), { energy: 0, power: [domain] }),
        ],
        { domains: [domain], supertypes: ['basic'] },
      ),
    ),
    card('Mote', 'unit', [], { supertypes: ['token'], might: 1 }),
    spell('Zap', [target('a', units(side('enemy')))], [deal(2, 'a')], {
      id: 8,
      kind: 'keyword',
      name: 'Repeat',
      cost: energy(1),
    }),
    spell('Duo', [target('a', units(side('friendly'))), target('b', units())], [deal(1, 'a'), deal(2, 'b')]),
    spell('Rain', [target('a', units(), 0, 2)], [deal(1, 'a')]),
    spell(
      'Fork',
      [{ kind: 'mode', id: 5, name: 'm', options: [[target('a', units())], []] }],
      [{ id: 6, kind: 'modes', name: 'm', options: [[deal(1, 'a')], [draw]] }],
    ),
    spell(
      'Split',
      [{ ...target('a', units(), 1, 4), split: true } as Slot],
      [{ id: 2, kind: 'deal', amount: fixed(4), to: bound('a'), split: true }],
    ),
    spell(
      'Cull',
      [],
      [
        {
          id: 2,
          kind: 'choose',
          choice: { name: 'a', from: units(side('friendly')), min: fixed(1), max: fixed(1) },
        },
        { id: 3, kind: 'act', action: 'kill', on: bound('a') },
      ],
    ),
    spell('Peek', [], [{ id: 2, kind: 'perform', action: 'predict', amount: fixed(3) }]),
    spell('Summon', [], [{ id: 2, kind: 'token', token: 'Mote', count: fixed(1), how: 'play' }]),
    card('Scribe', 'unit', [onMove([], [draw], true)]),
    card('Archer', 'unit', [onMove([target('a', units(side('enemy')))], [deal(1, 'a')])]),
    card('Herald', 'unit', [onMove([], [draw])]),
    card('Bell', 'gear', [
      {
        id: 1,
        kind: 'activated',
        cost: [...energy(1), ...onSelf('exhaust')],
        script: { slots: [], effects: [draw] },
      },
    ]),
    card('Pyre', 'gear', [
      adding(
        1,
        [
          {
            kind: 'act',
            id: 4,
            action: 'kill',
            on: bound('k'),
            choice: { name: 'k', from: units(side('friendly')), min: fixed(1), max: fixed(1) },
          },
        ],
        { energy: 2, power: [] },
      ),
    ]),
    card('Dawn', 'gear', [
      {
        id: 1,
        kind: 'triggered',
        event: 'e',
        on: [{ event: 'phase', phase: 'beginning' }],
        then: { script: { slots: [], effects: [draw] } },
      },
    ]),
  ],
};

function run(lines: string, snapshots = false) {
  const body = lines.replaceAll('; ', '\n');
  const { scenario, problems } = compileScenario(
    { title: 't', body, offset: 0, span: { start: 0, end: 0 } },
    LIBRARY,
    [],
  );
  if (!scenario)
    throw new Error(
      problems.map(({ message, span }) => `${body.slice(span.start, span.end)}: ${message}`).join('\n'),
    );
  const result = runScenario(JSON.parse(JSON.stringify(scenario)), LIBRARY, { snapshots });
  const { failure } = result;
  return {
    ...result,
    report: failure ? `${body.slice(failure.span.start, failure.span.end)}: ${formatFailure(failure)}` : '',
  };
}

const FOES = 'P2 base: unit 3 as A, unit 4 as B';
const SIEGE =
  'P1 base: unit 5 as Big; P2 at battlefield 1: unit 3 as A, unit 4 as B; P1 moves Big to battlefield 1; finish combat';

describe('a scenario passes', () => {
  test.each(
    Object.entries({
      'with the defaults':
        'expect turn 5; expect P1 has priority; expect main phase; expect P2 deck: 20 Filler; expect P1 rune deck has 12 Fury; expect battlefield 2 is uncontrolled and empty',
      'from the start of a turn':
        "start of P2's turn; turn 2; P2 at battlefield 1: unit 1 exhausted as A; expect P2 has 1 point, 3 runes and 1 card in hand; expect events: ready A then hold battlefield 1 then channel then draw by P2",
      'in a dealt game':
        'new game; expect P1 hand has 4 cards; P1 cannot mulligan 3 cards; P1 mulligans 2 cards; P2 keeps; expect 2 events: recycle by P1; P1 ends turn; expect P2 has 3 runes',
      'in a Match':
        'new game; mode match; expect P1 is offered "P1 Field 2"; P1 chooses "P1 Field 2"; P2 chooses "P2 Field 3"; P1 keeps; P2 keeps; expect battlefield 2 is named "P2 Field 3"',
      'in teams':
        'mode 2v2; P3 has 4 points; P3 hand: spell [Action] as S; expect P1 has 4 points; P1 invites; P3 plays S; resolve; P2 concedes; expect P1 wins; expect P2 is out',
      'with a chosen target': `${FOES}; P1 hand: "Zap"; P1 plays "Zap" choosing B; expect "Zap" targets B; resolve; expect B has 2 damage; expect A has no damage`,
      'with its only target named':
        'P2 base: unit 3 as A; P1 base: unit 1 as C; P1 hand: "Zap"; P1 cannot play "Zap" choosing C; P1 plays "Zap"; expect P1 is offered only A; expect P1 is not offered C; P1 chooses A; resolve; expect A is damaged',
      'with a forced target before a free one': `${FOES}; P1 base: unit 2 as C; P1 hand: "Duo"; P1 plays "Duo" choosing C, B; resolve; expect B has 2 damage; expect C has 1 damage`,
      'with a repeat': `${FOES}; P1 hand: "Zap"; P1 runes: 1 Calm; P1 plays "Zap" choosing B then B paying [Repeat]; expect P1 paid 1 energy for "Zap"; resolve; expect B is in trash`,
      'with fewer than the most': `${FOES}; P1 hand: 2 "Rain"; P1 plays "Rain" choosing A; P1 plays "Rain" choosing nothing; expect newest "Rain" targets nothing; resolve one; expect chain has 1 item; resolve; expect A has 1 damage`,
      'with no more than the most': `${FOES}, unit 1 as C; P1 hand: "Rain"; P1 cannot play "Rain" choosing A, B, C; P1 cannot play "Rain" choosing A, A; P1 can play "Rain"`,
      'with copies that are alike':
        'P2 base: 3 "Mote"; P1 hand: "Rain", "Zap"; P1 plays "Rain" choosing 2 "Mote"; resolve; expect P2 base: "Mote"; P1 plays "Zap"; resolve; expect "Mote" is gone',
      'with modes': `${FOES}; P1 hand: 2 "Fork"; P1 plays "Fork" choosing A, mode 1; P1 plays "Fork" choosing mode 2; resolve; expect A has 1 damage; expect P1 hand: Filler`,
      'with its only mode named':
        'P1 hand: "Fork"; P1 cannot play "Fork" choosing mode 1; P1 plays "Fork" choosing mode 2; resolve; expect P1 hand: Filler',
      'with split damage': `${FOES}; P1 hand: "Split"; P1 plays "Split" choosing A, B; resolve; P1 cannot assign 4 to A; P1 assigns 3 to B, 1 to A; expect B has 3 damage`,
      'with a choice on resolution':
        'P1 base: unit 1 as A, unit 1 as B; P1 hand: 2 "Cull"; P1 plays "Cull"; resolve; expect P1 is choosing and has no priority; P1 chooses A; P1 plays "Cull"; resolve; P1 chooses B; expect P1 base is empty',
      'with a prediction':
        'P1 deck: spell as A, spell as B, spell as C; P1 hand: "Peek"; P1 plays "Peek"; resolve; expect P1 can see A; expect P2 cannot see A; P1 chooses B; P1 chooses C, A; expect P1 deck starts with C, A; expect P1 deck ends with B',
      "with a token's location":
        'P1 at battlefield 1: unit 1 as A; P1 hand: 2 "Summon"; P1 plays "Summon"; resolve; P1 chooses battlefield 1; P1 plays "Summon"; resolve; expect P1 base: "Mote"; expect battlefield 1: A, "Mote"',
      "with a unit's location":
        'P1 at battlefield 1: unit 1 as A; P1 hand: A; P1 plays A; expect P1 is offered only base, battlefield 1; P1 chooses battlefield 1; expect P1 has 2 A at battlefield 1',
      'with triggers in order': `${FOES}; P1 base: "Scribe", "Archer", "Herald"; P1 moves "Scribe", "Archer", "Herald" to battlefield 1; P1 resolves "Herald" then "Scribe" first; P1 chooses B; P1 accepts; expect chain: "Herald", "Scribe"'s trigger, "Archer"; expect "Archer" targets B; resolve; expect "Scribe" triggered once`,
      'with triggers in any order':
        'P1 base: "Scribe", "Herald"; P1 moves "Scribe", "Herald" to battlefield 1; any order; P1 declines; finish showdown; expect "Scribe" did not trigger; expect battlefield 1 is controlled by P1',
      'with the same pick on two lines': `${FOES}; P1 base: 2 "Archer"; P1 moves 2 "Archer" to battlefield 1; P1 chooses A; P1 chooses A; resolve; expect A has 2 damage`,
      'with combat damage': `${SIEGE}; P1 cannot assign 2 to A, 3 to B; P1 assigns 4 to B, 1 to A; expect P2 trash: B; expect no combat`,
      'in a combat that is set up':
        'P1 at battlefield 1: unit 2 as A; P2 at battlefield 1: unit 1 as B; battlefield 1 is controlled by P2; expect A is attacking; expect P2 is defending; finish combat; expect battlefield 1 was scored by P1',
      'with the wrong mover':
        'P1 base: unit 1 as A; P1 at battlefield 1: A; P1 cannot move A at battlefield 1 to battlefield 2; P1 moves ready A from base to battlefield 2; expect showdown at battlefield 2',
      'with resources':
        'P1 base: "Bell"; P1 runes: 2 Mind; P1 exhausts Mind; P1 recycles exhausted Mind; expect P1 pool: 1 energy, 1 Mind; P1 uses "Bell"; expect P1 pool: 1 power; expect P1 runes: 1 Mind ready; resolve; P1 cannot use "Bell"',
      'with a costly Add':
        'P1 base: "Pyre", unit 1 as A, unit 1 as B; P1 hand: gear costing 2 energy as G; P1 runes: 2 Fury; P1 can play G; P1 plays G using "Pyre" choosing B; expect P1 base: "Pyre", A, G',
      'with a hidden card':
        "P1 at battlefield 1: unit 1 as A; P1 hand: unit 1 [Hidden] as H; P1 runes: Fury; P1 hides H at battlefield 1; expect P1 paid 1 any; P1 cannot play H; advance to P1's turn; P1 plays H from facedown; expect H is at battlefield 1",
      'with a stop in a phase':
        'P2 base: "Dawn"; advance to beginning phase; expect P2\'s turn; expect chain: P2\'s "Dawn"; forget events; resolve; expect 2 events: draw by P2',
    }),
  )('%s', (_, lines) => {
    expect(run(lines).report).toBe('');
  });
});

describe('a scenario fails', () => {
  test.each([
    ['P1 ends turn', 'asserts nothing'],
    [
      `${FOES}; P1 hand: "Zap"; P1 plays "Zap"; resolve; expect no winner`,
      'left unanswered: P1 must choose a target',
    ],
    [`${SIEGE}; expect no winner`, 'left unanswered: P1 must assign combat damage'],
    ['P1 base: unit 1 as A; P1 chooses A; expect no winner', 'is never used'],
    [
      'P1 base: unit 1 as A; P1 hand: "Cull"; P1 plays "Cull" choosing A; expect no winner',
      'answered after "resolve"',
    ],
    ['P2 hand: spell as S; P2 plays S; expect no winner', 'P1 has priority'],
    ['P1 hand: spell costing 1 energy as S; P1 plays S; expect no winner', 'its cost cannot be paid'],
    ['P1 passes; expect no winner', 'write "P1 ends turn"'],
    ['P1 hand: spell as S; P1 cannot play S', 'it can be done'],
    ['P1 cannot play "Zap"', 'there is no "Zap"'],
    [
      'P2 base: "Mote", "Mote" stunned; P1 hand: "Zap"; P1 plays "Zap" choosing "Mote"; expect no winner',
      'say which',
    ],
    ['P1 base: "Mote", "Mote" stunned; expect "Mote" is stunned', 'one of 2 that match'],
    ['P1 base: "Mote"; expect "Mote" has 2 points', 'cannot be said of'],
    ['P1 hand: "Zap"; expect P1 hand is empty', 'actual:   "Zap"'],
    [`${FOES}; P1 hand: "Zap"; P1 plays "Zap"; expect P1 is offered only A`, '"B" in base'],
    ['advance to draw phase; expect no winner', 'did not stop there'],
    ['finish combat; expect no winner', 'no showdown or combat'],
    ['resolve one; expect no winner', 'the chain is empty'],
  ])('%s', (lines, message) => {
    expect(run(lines).report).toContain(message);
  });

  test('with the line, the options, the board and the last events', () => {
    expect(run(`${SIEGE}; P1 assigns to Big; expect no winner`).report).toMatchInlineSnapshot(`
      "P1 assigns to Big: "Big" is not an option: P1 must assign combat damage, with a line such as "P1 assigns to …"
      possible:
        P2's "A" at battlefield 1 (3 might, defending)
        P2's "B" at battlefield 1 (4 might, defending)
      board:
        turn 5, P1's main phase, P1 to assign combat damage
        battlefield 1: "Battlefield 1", controlled by P2, contested by P1, combat, P1 has focus
          P1: "Big" (5 might, exhausted, attacking)
          P2: "A" (3 might, defending), "B" (4 might, defending)
        battlefield 2: "Battlefield 2", controlled by nobody
        P1: 0 points, 0 XP, pool: nothing
          deck: 5 "Filler", and 15 more
        P2: 0 points, 0 XP, pool: nothing
          deck: 5 "Filler", and 15 more
      last events:
        Big is exhausted (rule 144.2)
        Big moves from P1's base to Battlefield 1 (rule 144)
        A showdown begins at Battlefield 1 (rule 344)
        Combat begins at Battlefield 1 (rule 466)
        P1 attacks at Battlefield 1 (rule 466.2.c)
        P2 defends at Battlefield 1 (rule 466.2.c)
        Big attacks at Battlefield 1 (rule 466.2.c)
        A defends at Battlefield 1 (rule 466.2.c)
        B defends at Battlefield 1 (rule 466.2.c)"
    `);
  });
});

test('a result names the abilities that took effect, and can keep each position', () => {
  const { cards, nodes, snapshots } = run(
    'P1 base: "Herald", "Bell"; P1 moves "Herald" to battlefield 1; resolve; expect no winner',
    true,
  );
  expect(cards).toEqual(['Herald']);
  expect(nodes).toContainEqual({ card: 'Herald', node: 3 });
  expect(snapshots.map(({ state }) => state.chain.length)).toEqual([0, 1, 0, 0]);
});
