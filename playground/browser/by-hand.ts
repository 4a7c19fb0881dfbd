/** A card that the compiler refuses, from its error to a shared game. */
import { expect, test } from 'vitest';
import type { Arrive, Designer } from './designer.ts';

const LINE = 'Blorp three gnomes, then wibble the frobnicator.';

const NONSENSE = `spell "Nonsense"
  domain Fury
  cost [0]
  ---
  ${LINE}

token unit "Gnome"
  might 1

legend "Sun"
  domain Fury

legend "Moon"
  domain Calm

champion unit "Giant"
  domain Fury
  cost [12]
  might 9

${['Ford', 'Moor', 'Peak'].map((name) => `battlefield "${name}"\n`).join('\n')}
deck "Odd"
  legend "Sun"
  legends "Moon"
  champion "Giant"
  battlefields "Ford", "Moor", "Peak"
  runes 12 Fury
  12 "Nonsense"
`;

async function playNonsense(me: Designer): Promise<void> {
  await me.tab('Play');
  await me.click('New game');
  await me.region('P2 is played by').selectOption('Greedy bot');
  await me.click('Deal');
  await me.choose(/^Keep/, /^Play Nonsense/, 'Resolve the chain');
}

/** Waits for the offers to be those of the card and the amount that are chosen. */
async function make(me: Designer, words: string): Promise<void> {
  await me.click(words, me.page.locator('.free-moves[aria-busy="false"]'));
  await me.page.locator('dialog').waitFor({ state: 'detached' });
  await me.settled();
}

export function testByHand(arrive: Arrive): void {
  test('nonsense is marked by one click, played with free moves, undone, shared and replayed', async () => {
    const me = await arrive(NONSENSE);
    await me.click('Play this line by hand', me.region('Problems'));
    await me.sees(/No problems.*8 cards, 1 by hand/, '.status-bar');
    await me.reads('by hand: Blorp');
    await me.sees('By hand', '.face');
    expect(await me.page.locator('.face').textContent()).not.toContain('hand:');
    await me.tab('Gallery');
    await me.region('Type').selectOption('by hand');
    await me.sees('1 card, 1 by hand');
    await me.tab('Decks');
    await me.sees(/Nonsense.*by hand/, '.card-row');

    await me.tab('Card');
    await me.sees('Playtests cannot judge it', '.panel-card');

    await playNonsense(me);
    await me.sees(LINE, me.region('Choices'));
    await me.click('Free move…', me.region('Choices'));
    await me.region('How many').selectOption('3');
    await me.region('Which token').selectOption('P1 plays 3 Gnome tokens');
    expect(await me.unnamed()).toEqual([]);
    await make(me, 'Do it');
    await me.choose(/^Done/);
    await me.piece('Gnome').click();
    await me.click('Free move…', me.region('Chosen card'));
    await make(me, 'Give it +1 Might this turn');
    await me.piece('Gnome, 2 Might').waitFor();
    await me.click('Undo');
    await me.piece('Gnome, 2 Might').waitFor({ state: 'detached' });
    await me.click('Redo');
    await me.piece('Gnome, 2 Might').waitFor();
    await me.click('Save as scenario');
    await me.sees('This game has a free move', 'dialog');
    await me.click('Close');
    await me.click(/Extra legends 1/, me.region('P1'));
    await me.sees('Moon', me.region('P1 extra legends'));
    await me.click(/Extra legends 1/, me.region('P2'));
    await me.sees('1 hidden', me.region('P2 extra legends'));
    await me.sees('Saved in this browser');
    await me.page.reload();
    await me.tab('Play');
    await me.piece('Gnome, 2 Might').waitFor();

    const reader = await arrive(undefined, { fragment: new URL(await me.share()).hash });
    await reader.piece('Gnome, 2 Might').waitFor();
    await reader.sees(
      /Free move by P1: P1 plays 3 Gnome tokens.*done with a line by hand.*Free move by P1: Give Gnome \+1 Might this turn/,
      reader.region('Log'),
    );
    await reader.click('Undo');
    await reader.click('Undo');
    await reader.sees(LINE, reader.region('Choices'));
  });

  test('the keyboard says a line another way, and makes a free move in any game', async () => {
    const me = await arrive(NONSENSE);
    await me.page.locator('.squiggly-error').first().waitFor();
    await me.goTo('Blorp');
    await me.press('Control+.');
    await me.sees(/Play this line by hand.*Say it another way/, '.action-widget');
    await me.press('ArrowUp', 'Enter');
    await me.reads('rewrite "Nonsense"');
    await me.press('Shift+End');
    await me.page.keyboard.insertText('Draw 1.');
    await me.sees('No problems');
    await me.sees('Blorp', '.face');
    await me.sees('Draw 1', me.region('Explanation'));

    await playNonsense(me);
    await me.page.getByRole('button', { name: 'Free move', exact: true }).press('Enter');
    await me.page.locator('.free-moves[aria-busy="false"]').getByText('P1 gains 1 point').press('Enter');
    await me.sees('1 / 8 points', me.region('P1'));
    await me.sees('Free move', ':focus');
  });

  test('a line by hand is carried out by touch on a phone', async () => {
    const me = await arrive(NONSENSE.replace(LINE, `by hand: ${LINE}`), { phone: true });
    await playNonsense(me);
    expect(await me.outOfView('.prompt .line-by-hand, .prompt .choices button')).toEqual([]);
    await me.region('Choices').getByText('Free move…').tap();
    const offer = me.page.locator('.free-moves[aria-busy="false"]').getByText('P1 gains 1 point');
    await offer.waitFor();
    expect(await me.outOfView('.free-moves :is(button, select)')).toEqual([]);
    await offer.tap();
    await me.sees('1 / 8 points', me.region('P1'));
    await me.region('Choices').getByRole('button', { name: 'Done' }).tap();
    await me.sees('End turn', me.region('Choices'));
  });
}
