/** The table's questions, and reading a card before it is picked. */
import { expect, test } from 'vitest';
import type { Arrive } from './designer.ts';

const SET = `spell "Omen"
  domain Fury
  cost [1][R]
  ---
  [Repeat] [1]
  Choose one —
  • Deal 3 to a unit.
  • Invoke.

unit "Comet"
  cost [1]
  might 2
  ---
  When I attack, draw 1.

unit "Nebula"
  cost [1]
  might 3

list Stars
  "Comet", "Nebula"

verb invoke
  allow not-house-style
  Pick one of two random Stars and create it in your hand.
`;

export function testAsking(arrive: Arrive): void {
  test('a question is a sentence, and a card on offer is read by pointer, keyboard or a tap', async () => {
    const me = await arrive(SET);
    const choices = me.region('Choices');
    await me.click('Try it in a game');
    await me.sees(/it is your turn.*Play Omen\s*pay 1 Energy and 1 Fury Power/, choices);
    await me.choose('Play Omen');
    await me.sees('P1, do you want to pay 1 Energy for [Repeat] on Omen?', choices);
    await me.choose('No');
    await me.sees(/choose a mode for Omen.*Mode 1\s*Deal 3 damage to a unit/, choices);
    await me.choose('Mode 2', 'Resolve the chain');
    await me.sees('which card do you create for Omen?', choices);

    const preview = me.page.locator('.card-preview');
    await choices.getByRole('button', { name: 'Read Comet' }).waitFor();
    await choices.getByRole('button', { name: 'Comet', exact: true }).hover();
    await me.sees(/When\s*I\s*attack/, preview);
    await me.page.mouse.move(0, 0);
    await choices.getByRole('button', { name: 'Read Nebula' }).focus();
    await me.press('Shift+Tab');
    await me.sees('Nebula', preview);
    await me.click('Read Comet');
    await me.sees(/When\s*I\s*attack/, 'dialog');
    await me.click('Close');
    expect(await me.unnamed()).toEqual([]);
    await me.choose('Comet');
    await me.sees('Comet', me.region('P1 hand'));
  });
}
