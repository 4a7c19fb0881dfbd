import { describe, expect, test } from 'vitest';
import { setFrom } from '../../bench/card-sets.ts';
import { compile } from '../../compiler/index.ts';
import {
  addGame,
  addPair,
  changesBetween,
  comparisonNotes,
  emptyPairing,
  emptyTally,
  loadGame,
  playGame,
  reportLines,
  reportOf,
  reportPage,
  shiftsOf,
  warningsOf,
  type Series,
} from '../index.ts';
import { seatingOf } from './series.ts';

const unit = (name: string, text = '', might = 2) =>
  `unit "${name}"\n  domain Fury\n  cost [2]\n  might ${might}\n${text && `  ---\n  ${text}\n`}`;

const CARDS = [
  'keyword Glow\n  When I hold, draw 1.\n',
  'token unit "Mote"\n  might 1\n',
  'legend "Last Ember"\n  domain Fury, Body\n',
  'battlefield "Pit"\n',
  unit('Ox'),
  unit('Herald', 'When you play me, give a friendly unit +1 [M] this turn.'),
  unit('Lamp', '[Glow]'),
  unit('Hermit', 'When you discard me, play a Mote unit token.'),
].join('\n');

const deck = (name: string, ...cards: string[]) => ({
  name,
  legend: 'Last Ember',
  champion: 'Ox',
  main: cards.flatMap((card) => Array<string>(15).fill(card)),
  runes: Array<string>(12).fill('Fury Rune'),
  battlefields: ['Pit'],
});

function seriesOf(text = CARDS, change: Partial<Series> = {}): Series {
  const { library } = setFrom([{ name: 'set.rift', text }]);
  const decks = [deck('Heralds', 'Ox', 'Herald'), deck('Hermits', 'Ox', 'Hermit')];
  return { library, decks, bots: ['random'], mode: 'duel', seed: 1, ...change };
}

const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

function reportOn(series: Series, games: number[]) {
  const tally = emptyTally(series);
  for (const number of games) addGame(tally, playGame(series, number));
  return reportOf(tally);
}

describe('seating', () => {
  test('four games give each bot each deck, going first and second', () => {
    const series = seriesOf(CARDS, { bots: ['greedy', 'random'] });
    expect(numbers(4).map((number) => Object.values(seatingOf(series, number)).flat().join(' '))).toEqual([
      '0 1 greedy random 0',
      '1 0 greedy random 0',
      '0 1 greedy random 1',
      '1 0 greedy random 1',
    ]);
  });

  test('in a round robin every deck meets every other equally often', () => {
    const report = reportOn(
      seriesOf(CARDS, { decks: ['A', 'B', 'C'].map((name) => deck(name, 'Ox')) }),
      numbers(6),
    );
    const met = report.byDeck.map(({ against }) =>
      against.map((each) => `${each.deck}${each.winRate.games}`).join(),
    );
    expect(met).toEqual(['B2,C2', 'A2,C2', 'A2,B2']);
  });

  test('teammates may share neither a legend nor a battlefield (491.8)', () => {
    const decks = ['A', 'B', 'C', 'D'].map((name) => ({ ...deck(name, 'Ox'), battlefields: [name] }));
    const aboutTeams = (mode: Series['mode']) =>
      warningsOf(seriesOf(CARDS, { mode, decks })).flatMap(
        (text) => /^(.*) are not a legal team/.exec(text)?.[1] ?? [],
      );
    expect(aboutTeams('2v2')).toEqual(['"A" and "C"', '"B" and "D"']);
    expect(aboutTeams('war')).toEqual([]);
  });
});

describe('the report', () => {
  test('a deck against itself has an interval that covers 50%', () => {
    const twin = deck('Heralds', 'Ox', 'Herald');
    const { byDeck, decks, wins } = reportOn(seriesOf(CARDS, { decks: [twin, twin] }), numbers(120));
    expect(decks).toEqual(['Heralds (1)', 'Heralds (2)']);
    expect((wins[0] ?? 0) + (wins[1] ?? 0)).toBe(120);
    for (const { winRate } of byDeck) {
      expect(winRate.low).toBeLessThan(0.5);
      expect(winRate.high).toBeGreaterThan(0.5);
    }
  });

  test('does not depend on the order of the games', () => {
    expect(reportOn(seriesOf(), [3, 1, 2])).toEqual(reportOn(seriesOf(), [1, 2, 3]));
  });

  test('names the abilities that never took effect, and gives the cost curve', () => {
    const { unusedAbilities, curve } = reportOn(seriesOf(), numbers(4));
    expect(unusedAbilities.map(({ card }) => card)).toEqual(['Hermit']);
    expect(curve.byDomain).toEqual([{ name: 'Fury', counts: [0, 0, 3, 0, 0, 0, 0, 0, 0] }]);
  });

  test('gives no win rate, in any form, to a card whose ability never took effect', () => {
    const report = reportOn(seriesOf(), numbers(4));
    expect(report.byDeck[1]?.cards.map(({ name }) => name)).toEqual(['Ox']);
    expect(reportLines(report)).toContain(
      '  15 Hermit: not judged. Its triggered ability never took effect.',
    );
    expect(reportPage(report)).toContain('<b>Hermit</b> is not judged.');
    expect(reportPage(report)).not.toContain('× Hermit');
  });

  test('a card that nobody can pay for is never played, and sits in hand to the end', () => {
    const text = `${CARDS}\n${unit('Whale').replace('[2]', '[12][B]')}`;
    const series = seriesOf(text, { decks: [deck('Whales', 'Whale'), deck('Oxen', 'Ox')], bots: ['greedy'] });
    const { byDeck, turns } = reportOn(series, [1]);
    const whale = byDeck[0]?.unjudged.find(({ name }) => name === 'Whale');
    // The first player holds four from the start, and draws on turns 1, 3, 5 and so on.
    const arrivals = [1, 1, 1, 1, ...numbers(turns).filter((turn) => turn % 2 === 1)];
    const held = arrivals.reduce((sum, turn) => sum + turns - turn, 0) / arrivals.length;
    expect(whale).toEqual({
      name: 'Whale',
      copies: 15,
      playsPerGame: 0,
      turnsInHand: held,
      reason: `It was drawn ${arrivals.length} times, and never played.`,
    });
    expect(byDeck[0]?.cards.map(({ name }) => name)).toEqual(['Ox']);
    expect(byDeck[1]?.cards[0]?.playsPerGame).toBeGreaterThan(3);
  });

  test('gives no figures for a card by hand, and says that its deck was played without the line', () => {
    const text = CARDS.replace('When you play me, give', 'by hand: When you play me, blorp');
    const series = seriesOf(text);
    const report = reportOn(series, numbers(2));
    const note = '"Heralds" was played without the lines by hand of "Herald".';
    expect(report.byDeck.map(({ byHand }) => byHand)).toEqual([['Herald'], []]);
    expect(report.byDeck[0]?.cards.map(({ name }) => name)).toEqual(['Ox']);
    expect(report.warnings[0]).toContain(note);
    expect(reportLines(report).join('\n')).toMatch(/Herald +by hand: not judged.*cannot judge that card/s);
    expect(reportPage(report)).toContain('By hand, and so not judged: Herald.');
    expect(comparisonNotes(emptyPairing(seriesOf()), [], [series, seriesOf()])).toEqual([
      expect.stringContaining(note),
    ]);
  });

  test('counts a game that fails, which comes with its replay', () => {
    const series = seriesOf(CARDS, { decks: [deck('Ghosts', 'Ghost')] });
    const loaded = loadGame(JSON.stringify(playGame(series, 1).replay), series.library);
    expect(loaded).toEqual({
      ok: false,
      reason: 'The library has no card named "Ghost".',
      changed: [],
      recording: expect.objectContaining({ log: [], outcome: null }),
    });
    const report = reportOn(series, [1]);
    expect(report).toMatchObject({ games: 1, finished: 0, errors: 1, failures: [{ game: 1 }] });
    expect(reportLines(report).join() + reportPage(report)).not.toMatch(/NaN|undefined|Infinity/);
  });

  test('keeps names as text on its page, and says whose results they are', () => {
    const page = reportPage(reportOn(seriesOf(CARDS, { decks: [deck('<img src=x>"', 'Ox')] }), [1]));
    expect(page).toContain('&#60;img src=x&#62;&#34;');
    expect(page).not.toContain('<img');
    expect(page).toContain('between bots, not people');
  });
});

describe('two versions of a set', () => {
  const REWORDED = CARDS.replace(
    'When you play me, give a friendly unit +1 [M] this turn.',
    'When you play this, a friendly unit gets +1 [M] this turn. (It may be me.)',
  );

  function versionOf(text: string) {
    const { library, cards } = compile({ files: [{ name: 'set.rift', text }] });
    return { library, texts: new Map(cards.map(({ name, texts }) => [name, texts[0]?.text.trim() ?? ''])) };
  }

  function pairingOf(text: string, pairs: number) {
    const [old, now] = [seriesOf(), seriesOf(text)];
    const pairing = emptyPairing(now);
    for (const number of numbers(pairs)) addPair(pairing, playGame(old, number), playGame(now, number));
    return pairing;
  }

  test.each([
    [CARDS, []],
    [REWORDED, ['Herald wording']],
    [CARDS.replace('+1 [M]', '+2 [M]'), ['Herald behaviour abilities']],
    [CARDS.replace('a friendly unit', 'another friendly unit'), ['Herald behaviour abilities']],
    [CARDS.replace(unit('Ox'), unit('Ox', '', 3)), ['Ox behaviour might']],
    [CARDS.replace('draw 1', 'draw 2'), ['Lamp behaviour [Glow]']],
    [CARDS.replace('might 1', 'might 2'), ['Mote behaviour might', 'Hermit behaviour the Mote token']],
    [CARDS.replace('"Lamp"', '"Torch"'), ['Lamp removed', 'Torch added']],
  ])('are told apart by wording and behaviour (%#)', (text, expected) => {
    const changes = changesBetween(versionOf(CARDS), versionOf(text));
    expect(changes.map(({ name, change, parts }) => [name, change, ...parts].join(' '))).toEqual(expected);
  });

  test('an edit of wording alone shifts nothing', () => {
    const pairing = pairingOf(REWORDED, 12);
    expect(pairing).toMatchObject({ pairs: 12, failed: 0, diverged: 0 });
    expect(shiftsOf(pairing)[0]).toMatchObject({ shift: { value: 0 }, verdict: 'unclear' });
  });

  test('a plainly overpowered edit is detected', () => {
    const text = CARDS.replace('give a friendly unit +1 [M] this turn', 'you gain 2 points');
    expect(shiftsOf(pairingOf(text, 40)).map(({ verdict }) => verdict)).toEqual(['stronger', 'weaker']);
  });
});
