/** Reading the board, and playing on it by pointer and by touch. */
import { expect, test } from 'vitest';
import { SET, type Arrive, type Designer } from './designer.ts';

const CARDS = `${SET}
status Barrier, on unit
counter Time
resource Rage

token unit "Frog"
  might 1

gear "Blade"
  cost [1]
  bonus +1
  tags Equipment

spell "Hex"
  cost [0]
  ---
  Transform an enemy unit into a Frog.

spell "Ward"
  cost [0]
  ---
  Give a friendly unit Barrier. Put 2 Time counters on it. Gain 3 Rage.

spell "Riposte"
  cost [0]
  ---
  [Reaction]
  You score 1 point.
`;

async function arrange(me: Designer, ...lines: string[]): Promise<void> {
  await me.tab('Play');
  await me.click('Arrange');
  await me.region('Position').fill(lines.join('\n'));
  await me.click('Set up the board');
  await me.page.locator('dialog').waitFor({ state: 'detached' });
  await me.settled();
}

export function testBoard(arrive: Arrive): void {
  test('the board shows faces, gear, targets and defined words, and is played by drag and by click', async () => {
    const me = await arrive(CARDS);
    await arrange(
      me,
      'P1 hand: "Sentry", "Hex", "Ward"\nP1 runes: 2 Calm\nP1 legend: legend as Sun, legend as Moon',
      'P1 base: unit 2 as Scout, "Blade" attached to Scout\nP2 base: unit 4 as Brute, unit 1 as Imp',
      'P2 at battlefield 2: unit 1 as Guard, gear as Tower',
    );
    await me.sees(/Sun.*Moon/, me.region('P1 legend'));
    await me.sees(/Scout.*Blade/, '.stack');
    await me.piece('Blade, attached to Scout').waitFor();
    await me.piece('Sentry').hover();
    await me.sees('attack', me.page.getByRole('tooltip'));
    await me.piece('Sentry').dragTo(me.region('P1 base'));
    await me.sees('Sentry', me.region('P1 base'));

    await me.piece('Hex').dragTo(me.piece('Brute'));
    await me.sees(/1 P1 Hex.*Chooses Brute/, me.region('Chain'));
    await me.sees('1', me.piece('Brute, 4 Might, chosen by Hex').locator('.aim'));
    await me.choose('Resolve the chain');
    await me.sees(/Frog.*was Brute/, me.region('P2 base'));

    await me.piece('Ward').click();
    await me.piece('Scout').click();
    await me.choose('Resolve the chain');
    await me.piece('Scout, 3 Might, Barrier, 2 Time, wearing Blade').focus();
    await me.sees('3 Rage', me.region('P1'));
    await me.press('Enter');
    await me.click('Move here', me.region('Battlefield 1'));
    await me.sees(/Scout.*Blade/, me.region('Battlefield 1'));
    await me.piece('Scout').focus();
    await me.press('Tab');
    await me.sees(/Blade.*Attached to Scout/, me.page.getByRole('tooltip'));
    await me.click('Undo');
    await me.sees('Scout', me.region('P1 base'));
  });

  test('resolving stops at a response, and a double click ends one turn', async () => {
    const me = await arrive(CARDS);
    await arrange(me, 'P1 hand: "Dart"\nP1 runes: 1 Fury\nP2 hand: "Riposte"\nP2 base: unit 4 as Brute');
    await me.seat('P2', 'Greedy bot');
    await me.choose('Play Dart', 'Resolve the chain');
    await me.sees(/P2 Riposte.*P1 Dart/, me.region('Chain'));
    await me.choose('Resolve the chain');
    await me.seat('P2', 'Me');

    // The second click comes once the next turn is on show, as it does on a fast machine.
    await me.choose('End turn');
    await me.region('Choices').getByRole('button', { name: 'End turn' }).hover();
    await me.page.mouse.down({ clickCount: 2 });
    await me.page.mouse.up({ clickCount: 2 });
    await me.settled();
    await me.sees(/Turn \d+ · P2/, '.clock');
    await me.choose('End turn');
    await me.sees(/Turn \d+ · P1/, '.clock');
  });

  test('on a phone a link opens at its card, and its game is played by touch', async () => {
    const author = await arrive(SET);
    await author.click('Try it in a game');
    await author.settled();
    const me = await arrive(undefined, { fragment: new URL(await author.share()).hash, phone: true });
    await me.sees('Sentry', '.stage .face');
    expect(await me.outOfView('.stage .face')).toEqual([]);
    await me.page.getByRole('button', { name: 'Go to the game' }).tap();
    await me.settled();
    expect(await me.outOfView('.piece, .prompt, .timeline')).toEqual([]);

    await me.longPress(me.piece('Sentry'), () => me.sees('attack', me.page.getByRole('tooltip')));
    expect(await me.outOfView('[role="tooltip"]')).toEqual([]);
    expect(await me.region('Chosen card').count()).toBe(0);
    await me.piece('Sentry').tap();
    await me.region('Battlefield 1').getByRole('button', { name: 'Play here' }).tap();
    await me.sees('Sentry', me.region('Battlefield 1'));
    await me.click('Show the log');
    await me.sees('Sentry enters', me.region('Log'));
  });
}
