import { expect, test } from 'vitest';
import { compile } from '../../compiler/index.ts';
import { addGame, emptyTally, playGame, reportOf, type Series } from '../../runtime/index.ts';
import { MARKUP, type Arrive, type Designer } from './designer.ts';

const UNITS = [MARKUP, ...'ABCDEFGHIJKL'.split('').map((letter) => `Grunt ${letter}`)];
const FIELDS = ['Moor', 'Ford', 'Fell'];

const CARDS = [
  'unit "Ace"\n  domain Fury\n  cost [2]\n  might 2\n  ---\n  When you play me, draw 1.',
  'spell "Dud"\n  domain Calm\n  cost [90]\n  ---\n  Draw 2.',
  'legend "Queen"\n  domain Fury, Mind\n  tags Heir',
  'champion unit "Heir, Apparent"\n  domain Fury\n  cost [3]\n  might 3\n  tags Heir',
  ...FIELDS.map((name) => `battlefield "${name}"`),
  ...UNITS.map((name) => `unit "${name}"\n  domain Fury\n  cost [2]\n  might 2`),
].join('\n\n');

const deckOf = (name: string, cards: string[]): string =>
  [
    `deck "${name}"`,
    'legend "Queen"',
    'champion "Heir, Apparent"',
    'battlefields "Moor", "Ford", "Fell"',
    'runes 12 Fury',
    ...cards.map((card) => `3 "${card}"`),
  ].join('\n  ');

const SCENARIO = `scenario "Ace draws"
  P1 hand: "Ace"
  P1 runes: 2 Fury
  P1 plays "Ace"
  resolve
  expect P1 has 0 points`;

const WITH_DECKS = [
  CARDS,
  deckOf('Aces', ['Ace', 'Dud', ...UNITS.slice(2)]),
  deckOf(MARKUP, UNITS),
  SCENARIO,
].join('\n\n');

const fill = (me: Designer, field: string, value: number): Promise<void> =>
  me.page.getByRole('spinbutton', { name: field }).fill(`${value}`);

async function savedReport(me: Designer): Promise<unknown> {
  return JSON.parse(String(await me.download(() => me.pick('Save report', 'As JSON'))));
}

/** What `rift simulate` reports, but for the words of the unused abilities. */
function reportFromCode(games: number, seed: number): object {
  const { library, decks, cards } = compile({ files: [{ name: 'set.rift', text: WITH_DECKS }] });
  const series: Series = { library, decks, bots: ['expert'], mode: 'duel', seed };
  const tally = emptyTally(series);
  for (let number = 1; number <= games; number++) addGame(tally, playGame(series, number));
  const { unusedAbilities: _, ...report } = reportOf(tally, { set: cards.flatMap(({ card }) => card ?? []) });
  return report;
}

export function testPlaytesting(arrive: Arrive): void {
  test('a deck is built, told every reason that it is not legal, pasted, saved and deleted', async () => {
    const me = await arrive(CARDS);
    await me.tab('Playtest');
    await me.tab('Balance report');
    await me.click('Build a deck');
    await me.click('New deck');
    await me.click('Create');
    await me.reads('runes 6 Fury, 6 Mind');
    const picker = me.region('Cards to add');
    await picker.getByRole('button', { name: 'Add Ace' }).click({ clickCount: 4 });
    await me.region('Search for a card to add').fill('draw 2');
    await me.sees('No card that matches fits the legend', picker);
    await picker.getByRole('checkbox').uncheck();
    await me.click('Add Dud');
    await me.click('Remove Mind Rune');
    await me.sees(
      /6 cards.*at least 40.*11 runes.*4 copies of "Ace".*"Dud" is Calm.*103\.2\.b/s,
      me.region('Reasons'),
    );
    expect(await me.saved()).toContain('runes 6 Fury, 5 Mind\n  4 "Ace"\n  1 "Dud"\n');
    await me.retype('1 "Dud"', '1 "Nobody"');
    await me.sees(/cannot be played yet.*"Nobody".*at least 40/s, '.legality');
    await me.click('Remove Nobody');
    await me.sees('can be played, but is not legal, for 3 reasons', '.legality');
    expect(await me.unnamed()).toEqual([]);

    const list = ['1 Queen', '1 Heir, Apparent', '12 Fury Rune', ...FIELDS.map((name) => `1 ${name}`)];
    await me.click('Paste a list');
    await me.region('Decklist').fill('1 Queen\n2 Stranger');
    await me.sees(/Line 2.*Stranger/, me.region('Problems found'));
    await me.region('Decklist').fill([...list, ...UNITS.map((name) => `3x ${name}`)].join('\n'));
    await me.click('Add deck');
    await me.isAt('Deck', 'My deck 2');
    await me.sees('This deck is legal', '.legality');
    await me.sees(MARKUP, me.region('Main Deck'));

    const saved = await me.download(() => me.pick('Deck actions', 'Save as a decklist'));
    await me.pick('Deck actions', 'Delete…');
    await me.click('Delete');
    await me.sees('not legal', '.legality');
    expect(await me.saved()).not.toContain('My deck 2');
    await me.goTo('4 "Ace"');
    await me.press('Control+z');
    await me.sees('This deck is legal', '.legality');
    await me.drop('Grunts.txt', String(saved));
    await me.click('Add deck');
    await me.isAt('Deck', 'Grunts');
    await me.sees('This deck is legal', '.legality');
    expect(await me.page.locator('img').count()).toBe(0);
  });

  test('extra legends are pasted, added, removed and saved with their deck', async () => {
    const others = ['Duke', 'Earl'].map((name) => `legend "${name}"\n  domain Calm, Body`);
    const me = await arrive([CARDS, ...others].join('\n\n'));
    await me.tab('Decks');
    await me.click('Paste a list');
    await me.region('Decklist').fill('https://decks.example/decks/12');
    await me.sees(/link holds no deck code/, me.region('Problems found'));
    await me.region('Decklist').fill('1 Queen\n1 Heir, Apparent\nAdditional Legends:\n1 Duke');
    await me.sees('It has 1 extra legend', 'dialog');
    await me.click('Add deck');
    await me.region('Add an extra legend').selectOption('Earl');
    await me.reads('legends "Duke", "Earl"');
    await me.sees('2 extra legends, and no card in it allows any', '.legality');
    await me.click('Remove Duke');
    await me.sees('1 extra legend,', '.legality');
    const saved = await me.download(() => me.pick('Deck actions', 'Save as a decklist'));
    expect(String(saved)).toContain('Additional Legends:\n1 Earl\n');
  });

  test("a balance report is the runtime's own on any number of cores, and can be cancelled", async () => {
    const me = await arrive(WITH_DECKS);
    await me.tab('Playtest');
    await me.tab('Balance report');
    await fill(me, 'Seed', 7);
    await fill(me, 'Games', 100_000);
    await me.click('Play 100,000 games');
    await me.sees(/[1-9]\d* of 100,000 games/, '.run-form');
    await me.tab('Card');
    await me.sees('Ace', '.stage .face');
    await me.tab('Playtest');
    await me.click('Cancel');
    await me.sees(/Cancelled after [1-9]\d* of 100,000 games/, '[role="status"]');
    await me.sees('Bot results are not human results');
    await expect
      .poll(() => me.page.workers().filter((each) => each.url().includes('games.')), { timeout: 20_000 })
      .toEqual([]);

    for (const [cores, games] of [
      [1, 6],
      [3, 7],
    ] as const) {
      await fill(me, 'Cores', cores);
      await fill(me, 'Games', games);
      await me.click(`Play ${games} games`);
      await me.sees(`Played ${games} games`, '[role="status"]');
      expect(await savedReport(me)).toMatchObject(reportFromCode(games, 7));
    }
    await me.region('Card in question').selectOption('Ace');
    await me.sees(/Dud.*Not judged.*never played/s, me.region('Cards of Aces'));
    await me.sees(/Ace .*Aces won [\d.]+% \(.*\) of the games in which it was drawn/, me.region('Verdict'));
    await me.sees(/Dud: Draw 2/, me.region('Unused abilities'));
    await me.sees(MARKUP, me.region('Win rates'));
    await me.sees(/"Aces" is not legal: "Dud" is Calm/);
    const page = String(await me.download(() => me.pick('Save report', /page with charts/)));
    expect(page).toContain('Balance report');
    expect(page).not.toContain('<img');
    expect(await me.page.locator('img').count()).toBe(0);
    expect(await me.unnamed()).toEqual([]);
  });

  test('a card in no deck is rated at once, and its rating is kept until it changes', async () => {
    const me = await arrive(CARDS.replace('draw 1', 'you score 8 points'));
    await me.tab('Playtest');
    await me.region('Played by').selectOption('Random bot');
    await fill(me, 'Cores', 1);
    await fill(me, 'Games', 30_000);
    await me.tab('Card');
    await me.click('Is it too strong?');
    await me.sees(/Ace is too strong after [\d,]+ games/, me.region('Is it too strong?'));
    await me.click('Stop');
    await me.sees(/Stopped after \d+ of 30,000 games · 1 strong/, '[role="status"]');
    await me.click('See a game that it won');
    await me.sees(/has played Ace/, '.won-game');
    const replay = JSON.parse(String(await me.download(() => me.click('Save its replay'))));
    expect(replay.decks[replay.outcome.winners[0]].main).toContain('Ace');
    expect(await me.unnamed()).toEqual([]);
    await me.click('Close');

    await me.retype('When you play me', 'When you play me, draw 1.');
    await me.saved();
    await me.page.reload();
    await me.tab('Playtest');
    await me.sees(/Ace is too strong.*It has changed since/s, me.region('Too strong'));
  });

  test('a comparison names a changed card that was in no deck', async () => {
    const me = await arrive(`spell "Spare"\n  cost [1]\n  ---\n  Gain 1 XP.\n\n${WITH_DECKS}`);
    await me.retype('Gain 1 XP', 'Gain 2 XP.');
    await me.tab('Playtest');
    await me.tab('Compare versions');
    await fill(me, 'Pairs', 2);
    await me.click('Play 2 pairs of games');
    await me.sees('in no deck that was played, and so not measured: "Spare"');
  });

  test('an overpowered edit is detected, a rewording shifts nothing, and a loop is counted', async () => {
    const me = await arrive(WITH_DECKS);
    await me.tab('Playtest');
    await me.tab('Balance report');
    await fill(me, 'Games', 2);
    await me.click('Play 2 games');
    await me.sees('Played 2 games', '[role="status"]');
    await fill(me, 'Games', 40);
    await me.retype('When you play me', 'When you play me, you score 8 points.');
    await me.click('Did my edit help?');
    await me.sees('Played 40 pairs', '[role="status"]');
    await me.sees(/Aces is stronger.*<img.* is weaker/, me.region('Shifts'));
    await me.sees(/Changed in behaviour.*Ace.*draw 1.*score 8.*Now fails: Ace draws/s, me.region('Changes'));

    await me.pick('Versions', 'Keep the present version…');
    await me.page.getByLabel('Name of the version').fill('Broken Ace');
    await me.click('Keep');
    await me.retype('When you play me', 'When you play me, draw 1. (Take the top card.)');
    await me.page.reload();
    await me.tab('Playtest');
    await me.tab('Compare versions');
    await me.sees('No card changed', me.region('Changes'));
    await me.region('Compare your files with').selectOption('Broken Ace');
    await me.sees('Now passes: Ace draws', me.region('Changes'));
    await me.open('Open older files…', 'set (1).rift', WITH_DECKS, 'Versions');
    await me.sees(/Changed in wording alone.*Ace.*No scenario changed/s, me.region('Changes'));
    await fill(me, 'Pairs', 8);
    await me.click('Play 8 pairs of games');
    await me.sees('Every game went exactly as before, in 8 pairs', me.region('Shifts'));
    await me.sees('No game differed between the two versions');

    await me.retype(
      'When you play me',
      'When you play me, ready me.\n  When I become ready, exhaust me, then ready me.',
    );
    await me.tab('Balance report');
    await me.region('Played by').selectOption('Random bot');
    await fill(me, 'Games', 3);
    await me.click('Play 3 games');
    await me.sees('Played 3 games', '[role="status"]');
    await me.sees(/did not finish.*stopped at the limit of 1,000 resolutions.*runaway count in: Ace/s);
    expect(JSON.parse(String(await me.download(() => me.click('Save its replay'))))).toHaveProperty(
      'answers',
    );
  });
}
