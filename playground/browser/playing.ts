import { expect, test } from 'vitest';
import { SET, type Arrive } from './designer.ts';

const LOOP = `unit "Treadmill"
  domain Fury
  cost [1]
  might 1
  ---
  When you play me, ready me.
  When I become ready, exhaust me, then ready me.
`;

const WRITTEN = `unit "Usher"
  cost [0]
  might 1
  ---
  When you play me, you may kill an enemy unit.

spell "Trade"
  cost [0]
  ---
  As an additional cost to play this, kill a friendly unit.
  Buff a unit.

scenario "a choice is a yes"
  P1 hand: "Usher"
  P2 base: unit 1 as Foe, unit 1 as Other
  P1 plays "Usher"
  P1 chooses Foe
  resolve
  expect P2 trash: Foe

scenario "the target comes before the cost"
  P1 hand: "Trade"
  P1 base: unit 1 as Heir, unit 1 as Victim
  P1 plays "Trade" choosing Heir
  P1 pays with Victim
  resolve
  expect P1 trash: Victim, "Trade"

scenario "a cost that cannot be paid"
  P1 hand: "Usher", "Trade"
  P1 runes: 2 Fury
  P1 plays "Trade"
`;

export function testPlaying(arrive: Arrive): void {
  test('a card is tried, questioned, edited in mid-game, undone, and kept as a scenario', async () => {
    const me = await arrive(SET);
    await me.goTo('Deal 2');
    await me.sees('Dart', '.stage .face');
    await me.click('Try it in a game');
    await me.sees(/0 \/ 8 points.*4 ready.*base.*Squire.*hand.*Dart/, me.region('P1'));
    await me.choose('Play Dart');
    await me.click(/^Page/);
    await me.sees('It is not in the right zone', me.region('Chosen card'));
    await me.click(/^Raider, 2 Might/);
    await me.sees(/Dart.*Chooses Raider/, me.region('Chain'));
    await me.sees('Priority', me.region('P1'));
    await me.sees('Only a Reaction can be played', me.region('Chosen card'));
    await me.choose('Resolve the chain');
    await me.sees('Raider dies', me.region('Log'));
    await me.click(/^Raider is dealt 2.*rule\s418/);
    await me.sees(/unit/, '.ink-clause');

    await me.retype('Deal 2', 'Deal 1 to a unit.');
    await me.page.getByRole('button', { name: 'Raider, 2 Might, 1 damage' }).waitFor();
    await me.retype('Deal 1', 'Deal 2 to a friendly unit.');
    await me.sees('Step 2 (P1: Raider) is no longer legal');
    await me.click(/^Brute/);
    await me.sees('It is not friendly', me.region('Chosen card'));
    await me.retype('Deal 2', 'Deal 2 to a unit.');
    await me.sees('Raider dies', me.region('Log'));

    await me.click('Undo');
    await me.sees('Chooses Raider', me.region('Chain'));
    await me.click('Redo');
    await me.sees('Raider dies', me.region('Log'));
    await me.region('Timeline').fill('1');
    await me.choose('Brute', 'Resolve the chain');
    await me.region('Branch').selectOption('Branch 1');
    await me.sees('Raider dies', me.region('Log'));

    await me.click('Save as scenario');
    await me.page.locator('dialog button[type="submit"]:enabled').waitFor();
    expect(await me.region('Steps and expectations').inputValue()).toContain('expect P2 trash: "Raider"');
    await me.click('Save scenario');
    await me.sees(/^2 passed$/, '[role="status"]');

    await me.region('File').selectOption('set.rift');
    await me.retype('might 2', 'might 3');
    await me.page.locator('.editor-host .run-failed').click();
    await me.sees(/does not hold.*Expected/s, me.region('Step'));
    await me.click('Back');
    await me.sees(/^resolve$/, '.step');
  });

  test('a saved scenario fails once its card gives another keyword', async () => {
    const me = await arrive('spell "Boon"\n  cost [0]\n  ---\n  Give a unit [Tank] this turn.\n');
    await me.click('Try it in a game');
    await me.choose('Play Boon', 'Squire', 'Resolve the chain');
    await me.click('Save as scenario');
    await me.click('Save scenario');
    await me.sees(/^1 passed$/, '[role="status"]');
    await me.region('File').selectOption('set.rift');
    await me.retype('Give a unit', 'Give a unit [Ganking] this turn.');
    await me.sees(/1 failed/, '[role="status"]');
  });

  test('a written scenario says yes by choosing, pays after its targets, and fails without talk of runes', async () => {
    const me = await arrive(WRITTEN);
    await me.tab('Tests');
    await me.sees(/2 passed/, '[role="status"]');
    await me.click(/A cost that cannot be paid/);
    await me.sees(/^Possible: pass; play Usher$/, '.callout p');
  });

  test('a Duel in a narrow window has the whole of it, and its ways out say what they do', async () => {
    const me = await arrive();
    const choices = me.region('Choices');
    await me.page.setViewportSize({ width: 1024, height: 768 });
    await me.tab('Play');
    await me.click('New game');
    await me.click('Deal');
    await me.sees(/choose up to two cards.*Keep\s*keep this hand/, choices);
    await me.region('Editor').waitFor({ state: 'hidden' });
    await me.sees('P1 (you)', me.region('P1'));
    await me.region('P1 hand').getByRole('button').first().click();
    await me.sees(/Done\s*set no more aside/, choices);
    expect(await me.outOfView('.seat, .battlefield, .prompt')).toEqual([]);
  });

  test('a position is arranged and played against a bot, and Might shows its sum', async () => {
    const me = await arrive(SET);
    await me.tab('Play');
    await me.click('Arrange');
    await me.region('Position').fill('P1 base: "Nobody"');
    await me.sees(/Nobody.*line 1 of the position/, 'dialog');
    await me.region('Position').fill('P1 base: unit 1 as Scout');
    await me.page.getByRole('combobox', { name: 'Card' }).fill('Sentry');
    await me.region('Player').selectOption('P2');
    await me.region('Where').selectOption('at battlefield 1');
    await me.click('Add');
    await me.click('Set up the board');
    await me.seat('P2', 'Random bot');
    await me.choose('Move to Battlefield 1');
    await me.sees('Focus', me.region('P1'));
    await me.click(/^Sentry, 4 Might/);
    await me.sees('Printed2Shield+2Might4', me.region('Might'));
    await me.choose('Pass');
    await me.sees('Scout dies', me.region('Log'));
  });

  test('a game is dealt in every mode, and one between bots is played to its end', async () => {
    const me = await arrive();
    await me.tab('Play');
    for (const [mode, players] of Object.entries({ Match: 2, Skirmish: 3, War: 4, Duel: 2 })) {
      await me.click('New game');
      await me.region('Mode').selectOption(mode);
      await me.page.getByLabel('Seed').fill('1');
      if (mode === 'Duel') await me.region('P1 is played by').selectOption('Greedy bot');
      await me.click('Deal');
      await me.page.locator('dialog').waitFor({ state: 'detached' });
      await me.settled();
      expect(await me.page.getByLabel(/^P\d$/).count()).toBe(players);
    }
    while (!(await me.region('Choices').textContent())?.includes('The game is over'))
      await me.choose('Let the bot play');
    await me.sees(/P[12] won/, me.region('Choices'));
  });

  test('a choice among units here, and among cards of the deck, can be made', async () => {
    const text =
      'When I attack, give a unit here +1 [M] this turn. Look at the top 4 cards of your Main Deck. Put 1 into your hand and recycle the rest.';
    const me = await arrive(SET.replace('When I attack, buff a unit here. Ready it.', text));
    await me.tab('Play');
    await me.click('Arrange');
    await me
      .region('Position')
      .fill(
        'P1 base: "Sentry"\nP1 deck: "Dart", "Sentry"\nP2 base: unit 1 as Idler\nP2 at battlefield 1: unit 1 as Guard',
      );
    await me.click('Set up the board');
    await me.choose('Move to Battlefield 1');
    await me.click(/^Idler/);
    await me.sees('It is not at the right location', me.region('Chosen card'));
    await me.choose('Sentry', 'Resolve the chain', 'Dart');
    await me.sees('Dart', me.region('P1 hand'));
  });

  test('passes on a trigger that is edited away end no turn, and are not saved as steps', async () => {
    const me = await arrive(SET.replace(/When I attack.*/, 'When you play me, draw 1.'));
    await me.click('Try it in a game');
    await me.choose('Play Sentry', "P1's base", 'Resolve the chain');
    const clock = await me.page.locator('.clock').textContent();
    await me.retype('When you play me', 'I enter ready.');
    await me.sees("P1: P1's base", '.timeline');
    expect(await me.page.locator('.clock').textContent()).toBe(clock);
    await me.click('Save as scenario');
    await me.page.locator('dialog button[type="submit"]:enabled').waitFor();
    expect(await me.region('Steps and expectations').inputValue()).not.toMatch(/ends turn|passes|resolve/);
  });

  test('a bot keeps its seat at any level, and the timeline names none of its hidden cards', async () => {
    const me = await arrive();
    await me.tab('Play');
    await me.click('New game');
    await me.page.getByLabel('Seed').fill('1');
    await me.region('P1 is played by').selectOption('Greedy bot');
    await me.region('P2 is played by').selectOption('Me');
    await me.click('Deal');
    await me.choose('Keep');
    for (const level of ['Random bot', 'Me', 'Searching bot']) await me.seat('P1', level);
    await me.settled();
    await me.sees(/P1 bot.*\d hidden/, me.region('P1'));
    await me.region('Timeline').fill('1');
    await me.settled();
    await me.sees(/1 \/ \d+ · P1: A hidden card/, '.timeline');
  });

  test('an endless loop is stopped and named, and the page goes on working', async () => {
    const me = await arrive(LOOP);
    await me.click('Try it in a game');
    await me.choose('Play Treadmill', "P1's base", 'Resolve the chain');
    await me.sees(/limit of 1,000 resolutions.*Treadmill/, me.region('Choices'));
    await me.retype('domain Fury', 'domain Calm');
    await me.tab('Card');
    await me.sees('Calm', '.stage .face');
  });
}
