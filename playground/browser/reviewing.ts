import { expect, test } from 'vitest';
import { samplePicture } from '../../fixtures/sample-pictures.ts';
import { MARKUP, POOL, type Arrive } from './designer.ts';
import { dropOn, seesColours } from './dressing.ts';

const DOMAINS = ['Fury', 'Calm', 'Mind', 'Body', 'Chaos', 'Order'];
const TEXTS = ['[Tank]', 'When I hold, gain 1 XP.', 'When I attack, stun an enemy unit here.', '[Shield 2]'];

const filler = (at: number): string =>
  `unit "Villager ${at}"\n  domain ${DOMAINS[at % 6]}\n  cost [${(at % 7) + 1}]\n  might ${(at % 5) + 1}\n  number ${at}\n  note Rarity: ${at % 4 ? 'Common' : 'Rare'}\n  ---\n  ${TEXTS[at % 4]}\n`;

const SET = `keyword Wade, on unit
  When I move, draw 1.

unit "Zoë’s Heron"
  cost [2]
  might 2
  ---
  [Wade]

unit "Lookout"
  domain Mind
  cost [2]
  might 3
  ---
  [Vision]

spell "Undertow"
  cost [1]
  ---
  Choose a gear. Recall it.

${Array.from({ length: 167 }, (_, at) => filler(at + 1)).join('\n')}
scenario "the heron wades"
  P1 base: "Zoë's Heron"
  P1 moves "Zoë's Heron" to battlefield 1
  resolve
  expect P1 has 1 card in hand
`;

export function testReviewing(arrive: Arrive, stay: Arrive): void {
  test('a set of 170 cards is reviewed, its approvals lapse and travel with its art, and a precedent is found', async () => {
    const me = await stay(SET);
    const heron = me.region("Zoë's Heron");
    await me.tab('Review');
    await me.sees('170 cards, 0 approved');
    await me.sees('Covered', heron);
    await me.sees(/draw 1/i, me.region("Reading of Zoë's Heron"));
    expect(await me.unnamed()).toEqual([]);
    await me.region('Sign as').fill('QA');
    await me.click('Approve these');
    await me.click('Approve', me.page.locator('dialog'));
    await me.sees('170 cards, 170 approved');

    // A rewording keeps an approval. A new Might, or a new meaning of its keyword, does not.
    await me.region('Text of Undertow').fill('Recall a gear.');
    await me.region('Might of Villager 1').fill('9');
    await me.press('Enter');
    await me.sees('170 cards, 169 approved, 1 lapsed');
    await me.region("Comment on Zoë's Heron").fill(MARKUP);
    await me.press('Enter');
    await me.sees(`QA: ${MARKUP}`, heron);
    await me.retype('When I move', 'When I move, draw 2.');
    await me.sees('Lapsed', heron);
    await me.click('Might');
    await me.click('Might');
    await me.sees('Villager 1Unit', '.review tbody:first-of-type');

    await me.region('Search the set').fill('recall a gear');
    await me.sees('1 of 170 cards');
    await me.region('Search the set').fill('');
    await me.sees(/^170 cards/, '.review [role=status]');
    await me.click('Shape');
    await me.click('Rare: 41 cards');
    await me.sees('41 of 170 cards');

    // A picture keeps an approval.
    await dropOn(me, '.side', { 'lookout.png': samplePicture() });
    await me.sees('Added 1 picture: Lookout');

    const zip = await me.download(() => me.pick('Save', /zip/));
    const friend = await arrive();
    await friend.open(/^Files/, 'set.zip', zip);
    await friend.reads('keyword Wade');
    await friend.tab('Review');
    await friend.sees('170 cards, 168 approved, 2 lapsed');
    await friend.sees(`QA: ${MARKUP}`, friend.region("Zoë's Heron"));
    expect(await friend.region('Text of Undertow').inputValue()).toBe('Recall a gear.');

    await friend.open(/pool file/, 'pool.json', POOL);
    await friend.sees('The pool has 1 card');
    await friend.tab('Card');
    await friend.goTo('Lookout');
    await friend.sees('strictly better than Pooled Scout at the same cost');
    await friend.sees(/Pooled Scout.*Vision/, friend.region('Precedents'));
    await seesColours(friend, 'Lookout', ['red', 'blue']);
    await friend.retype('might 3', 'might 2');
    await friend.sees('This is Pooled Scout under another name');

    await friend.tab('Gallery');
    await friend.region('Search the cards').fill('when I move, draw');
    await friend.sees('Through [Wade]', friend.region('Cards'));
    expect(await friend.page.locator('.gallery li').count()).toBe(1);
    await friend.region('Search the cards').fill('destroy a gear');
    await friend.sees('write "kill"');
    await friend.region('Search the cards').fill("zoe's");
    await friend.region("Open Zoë's Heron").waitFor();
    await friend.sees('Found by spelling');
  });
}
