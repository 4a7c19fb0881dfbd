/** A Match and a game of four, played to their ends by clicking. */
import { expect, test } from 'vitest';
import type { Arrive, Designer } from './designer.ts';

/** P1's deck wins in a turn or two, and the other has nothing that it can pay for. */
const QUICK = `${['Ford', 'Moor', 'Peak'].map((name) => `battlefield "${name}"\n`).join('\n')}
legend "Sun"
  domain Fury

champion unit "Giant"
  domain Fury
  cost [12]
  might 9

spell "Triumph"
  domain Fury
  cost [0]
  ---
  You score 8 points.
${Object.entries({ Quick: 'Triumph', Slow: 'Giant' })
  .map(
    ([name, card]) => `
deck "${name}"
  legend "Sun"
  champion "Giant"
  battlefields "Ford", "Moor", "Peak"
  runes 12 Fury
  12 "${card}"
`,
  )
  .join('')}`;

async function deal(me: Designer, mode: string, choices: Record<string, string>): Promise<void> {
  await me.tab('Play');
  await me.click('New game');
  await me.region('Mode').selectOption(mode);
  for (const [list, option] of Object.entries(choices)) await me.region(list).selectOption(option);
  await me.click('Deal');
}

export function testWholeGames(arrive: Arrive): void {
  test('a Match keeps its score, its retired battlefields and its players, through a reload and an edit', async () => {
    const me = await arrive(QUICK);
    await deal(me, 'Match', { 'P2 is played by': 'Random bot' });
    await me.choose('Moor', 'Keep', 'Play Triumph', 'Resolve the chain');
    await me.sees(/P1: 1 win Retired: Moor.*P2: 0 wins Retired/, me.region('Match'));
    await me.click('Next game');
    await me.sees('Game 2', me.region('Match'));
    await me.sees('Saved in this browser');

    await me.page.reload();
    await me.tab('Play');
    await me.sees(/Game 2.*P1: 1 win/, me.region('Match'));
    await me.click('Players');
    await me.isAt('P2 is played by', 'Random bot');
    await me.click('Close');
    expect(await me.region('Choices').textContent()).not.toContain('Moor');
    await me.retype('You score 8', 'You score 4 points.');
    await me.choose('Peak', 'Keep', 'Play Triumph', 'Resolve the chain', 'Play Triumph', 'Resolve the chain');
    await me.sees(/P1 wins the Match.*P1: 2 wins Retired: Moor; Peak/, me.region('Match'));
  });

  test('either seat goes first, and a game that is conceded counts in the Match', async () => {
    const me = await arrive(QUICK);
    await deal(me, 'Match', { 'Goes first': 'P2', 'P2 is played by': 'Random bot' });
    await me.choose('Moor', 'Keep');
    await me.sees('Turn 2 · P1', '.clock');
    await me.click('Concede');
    await me.click('Concede as P1');
    await me.sees(/P1: 0 wins.*P2: 1 win.*P\d goes first/, me.region('Match'));
    await me.click('Undo');
    await me.sees('it is your turn', me.region('Choices'));

    await deal(me, 'Duel', {});
    await me.page.locator('.panel-play .toolbar .menu').waitFor();
    await me.page.setViewportSize({ width: 390, height: 844 });
    const toolbar = await me.page.locator('.panel-play .toolbar').boundingBox();
    expect(toolbar?.height, 'one row, with Earlier games').toBeLessThan(50);
  });

  test('four players fit a small screen, in teams, each with a player of its own and the whole log', async () => {
    const me = await arrive(QUICK);
    await me.page.setViewportSize({ width: 1024, height: 768 });
    await deal(me, '2v2', {
      "P3's deck": 'Slow',
      'P2 is played by': 'Random bot',
      'P3 is played by': 'Me',
    });
    await me.choose('Keep', 'Keep', 'End turn', 'End turn', 'End turn', 'End turn');
    await me.sees('Team with P3', me.region('P1'));
    await me.sees(/P4 bot.*Team with P2.*hidden/, me.region('P4'));
    expect(await me.outOfView('.seat, .battlefield, .prompt')).toEqual([]);
    await me.click('Turn 1 · P1', me.region('Log'));
    await me.sees(/Turn 1 · P1P1.*Turn 2 · P2/, me.region('Log'));
    await me.choose('Play Triumph', 'Resolve the chain');
    await me.sees(/P1 and P3: 8.*P2 and P4: 0/, me.region('Points'));
    await me.choose('Play Triumph', 'Resolve the chain');
    await me.sees('P1 and P3 won', me.region('Choices'));
  });
}
