/** What `test`, `simulate` and `replay` say about games that meet a limit, and about cards that have changed. */
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { riftIn } from '../scripts/in-process.ts';
import { ROOT } from '../scripts/bundle.mjs';

const folder = fs.mkdtempSync(join(tmpdir(), 'rift-'));

beforeAll(() => {
  fs.cpSync(join(ROOT, 'fixtures/commands'), folder, { recursive: true });
});
afterAll(() => fs.rmSync(folder, { recursive: true }));

const read = (name: string) => fs.readFileSync(join(folder, name), 'utf8');
const write = (name: string, text: string) => fs.writeFileSync(join(folder, name), text);
const rift = (line: string) => riftIn(folder, line.split(' '));
async function json(line: string) {
  const { status, stdout } = await rift(`${line} --json`);
  return { status, ...JSON.parse(stdout) };
}

const RESOLUTIONS = 'stopped at the limit of 1,000 resolutions in a row';
const saying = (words: string) => ({ status: 'failed', message: expect.stringContaining(words) });
const PASSED = { status: 'passed' };

/** The result of a scenario, whose lines are parted by semicolons, beside the cards of a file. */
async function resultOf(lines: string, cards: string) {
  write('one.rift', `scenario "one"\n  ${lines.replaceAll('; ', '\n  ')}\n`);
  return (await json(`test one.rift --cards ${cards}`)).scenarios[0];
}

describe('test', () => {
  test.each([
    ['runner.rift', 1, [PASSED, PASSED, PASSED, saying('this is legal')]],
    ['token-cap.rift', 0, [PASSED]],
    ['scenario-passes-in-loop.rift', 1, [saying(RESOLUTIONS)]],
  ])('%s', async (file, status, scenarios) =>
    expect(await json(`test ${file}`)).toMatchObject({ status, scenarios }),
  );

  test.each([
    ['expect loop', PASSED],
    ['expect "Plain" is in base; expect loop at "resolutions"', PASSED],
    ['expect loop at "board"', saying('does not hold')],
    ['expect loop at "patience"', saying('there is no limit called "patience"')],
    ['P1 cannot end turn', saying(RESOLUTIONS)],
    ['P1 ends turn; expect turn 4', saying(RESOLUTIONS)],
  ])('after a loop: %s', async (lines, result) => {
    const loop = 'P1 base: "Echo"; P1 hand: "Plain"; P1 plays "Plain"; resolve';
    expect(await resultOf(`${loop}; ${lines}`, 'scenario-passes-in-loop.rift')).toMatchObject(result);
  });

  test.each([
    ['P1 can choose Runner', PASSED],
    ['P1 cannot choose Runner', saying('this is legal')],
    ['P1 cannot choose Guard', PASSED],
    ['P2 cannot choose Runner', PASSED],
    ['P1 chooses Runner; P1 chooses Runner; expect no winner', saying('never used')],
  ])('at a forced pick: %s', async (lines, result) => {
    const setup = 'P1 hand: "Summons"; P2 hand: unit 2 as Runner; P2 base: unit 1 as Guard';
    const steps = 'P1 plays "Summons"; resolve; P1 accepts';
    expect(await resultOf(`${setup}; ${steps}; ${lines}`, 'runner.rift')).toMatchObject(result);
  });

  test('a unit that gets no combat damage may be named first', async () => {
    const setup = 'P1 base: unit 3 as Brute; P2 at battlefield 1: unit 3 as Guard, unit 4 as Wall';
    const steps = 'P1 moves Brute to battlefield 1; finish combat; P1 cannot assign 0 to Wall, 3 to Guard';
    expect(await resultOf(`${setup}; ${steps}`, 'runner.rift')).toMatchObject(saying('this is legal'));
  });

  test.each([
    ['P1 assigns 1 to Cid, 1 to Bea; expect Alf has no damage', PASSED],
    ['P1 can assign 1 to Cid; P1 cannot assign 2 to Cid; P1 assigns 1 to Alf, 1 to Bea', PASSED],
    ['P1 cannot assign 1 to Cid', saying('this is legal')],
    ['P1 assigns 1 to Cid; expect no winner', saying('left unanswered')],
  ])('2 damage among three targets: %s', async (lines, result) => {
    const setup = [
      'P1 base: unit 3 as Striker; P1 hand: "Scatter Shot", "Wilt"',
      'P2 at battlefield 1: unit 4 as Alf, unit 4 as Bea, unit 4 as Cid',
      'P1 plays "Scatter Shot" choosing Striker then Alf, Bea, Cid; P1 plays "Wilt" choosing Striker; resolve',
    ];
    expect(await resultOf([...setup, lines].join('; '), 'runner.rift')).toMatchObject(result);
  });
});

/** The greedy bot looks ahead at each turn of the loop, which takes it half a minute. */
const LOOPING_BOT = process.env.RIFT_FULL ? 'greedy' : 'random';

test.each([
  [`optional-loop.rift --games 1 --bot ${LOOPING_BOT}`, /stopped at the limit of [\d,]+ \w+/],
  ['finite-doubling.rift --games 6 --bot random', /stopped at the limit of [\d,]+ \w+/],
])(
  'simulate %s names the limit that was met, and so does its replay',
  async (line, words) => {
    const { status, failures } = await json(`simulate ${line}`);
    expect(status).toBe(1);
    for (const failure of failures)
      expect(failure).toMatchObject({ limit: expect.any(String), message: expect.stringMatching(words) });
    const [{ replay, message }] = failures;
    const played = await rift(`replay ${replay} --cards ${line.split(' ')[0]} --last 1`);
    expect([played.status, played.stdout]).toEqual([1, expect.stringContaining(message)]);
  },
  240_000,
);

describe('replay', () => {
  const REPLAY = 'replay kept/seed-1-game-1.json';
  let set: string;
  let original: { events: string[]; outcome: unknown };

  beforeAll(async () => {
    set = `${read('optional-loop.rift').replace('When you play a unit, you may play a Mote token.', '[Keen]')}
keyword Keen
  When I conquer, play a Mote token.

unit "Spare"
  cost [1]
  might 1
`;
    write('set.rift', set);
    await rift('simulate set.rift --games 1 --bot random --save-all --replays kept');
    original = await json(`${REPLAY} --cards set.rift`);
  });

  async function after(before: string, now: string) {
    expect(set).toContain(before);
    write('edited.rift', set.replace(before, now));
    return await json(`${REPLAY} --cards edited.rift`);
  }

  test('plays a game again', () => {
    expect(original).toMatchObject({ status: 0, recorded: false, changed: [], outcome: { kind: 'won' } });
  });

  test.each([
    [
      'a stat',
      'unit "Filler"\n  domain Fury\n  cost [2]\n  might 2',
      'unit "Filler"\n  domain Fury\n  cost [2]\n  might 3',
      'Filler',
    ],
    ['an ability', '[Keen]', '[Keen]\n  [Tank]', 'Odd 0'],
    ['a token', 'might 1', 'might 2', 'Mote'],
    ['a keyword', 'When I conquer', 'When I hold', '[Keen]'],
    ['a name', 'battlefield "Field A"', 'battlefield "Field Z"', 'Field A'],
  ])('names the change of %s, and shows the log as it was', async (_, before, now, name) => {
    const { events, outcome } = original;
    expect(await after(before, now)).toMatchObject({
      status: 1,
      recorded: true,
      changed: [name],
      events,
      outcome,
    });
    const { stdout } = await rift(`${REPLAY} --cards edited.rift`);
    expect(stdout).toContain(events.join('\n'));
    expect(stdout).toContain(`"${name}".\nThe game was not played again`);
  });

  test.each([
    ['reminder text', '[Keen]', '[Keen] (It makes Motes.)'],
    ['a card that the game did not have', 'unit "Spare"\n  cost [1]', 'unit "Spare"\n  cost [5]'],
  ])('overlooks a change of %s', async (_, before, now) =>
    expect(await after(before, now)).toEqual(original),
  );

  test('shows the log with none of the cards', async () => {
    expect(await json(REPLAY)).toMatchObject({ status: 1, recorded: true, events: original.events });
  });
});
