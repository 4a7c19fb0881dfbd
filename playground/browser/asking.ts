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

const NUMBERS = Array.from({ length: 14 }, (_, index) => index + 1);
const MANY = NUMBERS.map((number) => `spell "Surge ${number}"\n  cost [X][1]\n  ---\n  Draw X.\n`).join('\n');

export function testAsking(arrive: Arrive): void {
  test('among many answers "End turn" stays in view, and a card that is being read covers none', async () => {
    const me = await arrive(MANY);
    await me.tab('Play');
    await me.click('Arrange');
    await me.page
      .locator('dialog textarea')
      .fill(`P1 has plenty of runes\nP1 hand: ${NUMBERS.map((number) => `"Surge ${number}"`).join(', ')}`);
    await me.page.locator('dialog [type="submit"]').click();
    await me.piece('Surge 1').getByRole('img', { name: 'X Energy' }).waitFor();

    await me.region('Choices').getByRole('button', { name: 'Play Surge 1', exact: true }).hover();
    const card = await me.page.locator('.card-preview').boundingBox();
    const prompt = await me.region('Choices').boundingBox();
    expect(card && prompt && card.y + card.height <= prompt.y).toBe(true);

    for (const size of [
      { width: 1024, height: 768 },
      { width: 390, height: 844 },
    ]) {
      await me.page.setViewportSize(size);
      await me.page.locator('.timeline').scrollIntoViewIfNeeded();
      expect(await me.outOfView('.choices .answer')).not.toEqual([]);
      await me.sees(/14 other answers.*End turn/, '.pinned');
      expect(await me.outOfView('.pinned, .timeline > *')).toEqual([]);
    }
  });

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
