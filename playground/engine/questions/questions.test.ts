/** Words the decisions of scenarios and of seeded games. RIFT_FULL=1 takes every folder of cards, and all of the pool's. */
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compileFolder, folders, pool } from '../../../cards/folders.ts';
import { compile } from '../../../compiler/index.ts';
import {
  answer,
  backgroundOf,
  buildPosition,
  decisionOf,
  hasSeen,
  labelFor,
  objectsOf,
  randomBot,
  runScenario,
  takeOption,
  view,
} from '../../../runtime/index.ts';
import { wordQuestion } from './index.ts';

const isFull = Boolean(process.env.RIFT_FULL);

const filesIn = (folder: string) =>
  readdirSync(`cards/${folder}`)
    .filter((name) => name.endsWith('.rift'))
    .map((name) => ({ name, text: readFileSync(`cards/${folder}/${name}`, 'utf8') }));

const spell = (name: string, text: string, cost = '[0]') =>
  `spell "${name}"\n  domain Fury\n  cost ${cost}\n  ---\n  ${text.replaceAll('\n', '\n  ')}\n`;
const unit = (name: string, text: string) =>
  spell(name, text).replace('spell', 'unit').replace('---', 'might 2\n  ---');

const CARDS = {
  Tithe: spell('Tithe', 'Discard 1. Draw 1.'),
  Salvage: spell(
    'Salvage',
    'Look at the top 2 cards of your Main Deck. Put 1 into your hand and recycle the rest.',
  ),
  Volley: spell('Volley', '[Repeat] [1]\n[Repeat] [2][R]\nDeal 2 to a unit.'),
  Fork: spell('Fork', 'Choose one —\n• Deal 3 to a unit.\n• Draw 2.'),
  Dilemma: spell('Dilemma', 'An opponent chooses one —\n• You draw 2.\n• They discard 1.'),
  Sip: spell('Sip', 'Draw up to 2.'),
  Toll: spell('Toll', "An opponent may pay [1][P]. If they don't, draw 2."),
  Stargaze: spell('Stargaze', 'Invoke.'),
  Surge: spell('Surge', 'Deal X to a unit.', '[X][1]'),
  Sprinter: unit('Sprinter', '[Accelerate]'),
  Peacock: unit('Peacock', '[Show Off] a unit\nWhen you play me, if you showed off a unit, draw 1.'),
  Patron: unit(
    'Patron',
    'You may pay [1] as an additional cost to play me.\nWhen you play me, if you paid the additional cost, draw 1.',
  ),
  Tip: spell(
    'Tip',
    'You may pay [1] as an additional cost to play this.\nDeal 1 to a unit. If you paid the additional cost, draw 1.',
  ),
  Waverer: unit('Waverer', 'I enter ready.\nI enter exhausted.'),
  Hourglass: unit('Hourglass', 'I enter with 3 Time counters.\nRemove X Time counters from me: Draw X.'),
  Thrift: unit('Thrift', 'Your spells cost [1] or [A] less.'),
  Scatter: spell(
    'Scatter',
    'Move a friendly unit to a battlefield. Move another friendly unit to a battlefield.',
  ),
  Blaze: spell('Blaze', 'Draw 1.', '[1][R]'),
};

const trial = (name: string) => `scenario "${name}"
  P1 hand: "${name}", unit 1 as Page, unit 1 as Squire${name === 'Thrift' ? ', "Blaze"' : ''}
  P1 deck: unit 1 as Omen, unit 1 as Portent
  P1 runes: 8 Fury
  P1 base: unit 2 as Warden${name === 'Scatter' ? ', unit 2 as Scout' : ''}
  P2 hand: unit 1 as Secret
  P2 runes: 3 Chaos
  P2 base: unit 4 as Brute
`;

const MATCH = 'scenario "Match"\n  mode match\n  new game\n';

const trials = compile({
  files: [
    ...filesIn('mechanics'),
    {
      name: 'trials.rift',
      text: [...Object.values(CARDS), ...Object.keys(CARDS).map(trial), MATCH].join('\n'),
    },
  ],
});

const trialOf = (name: string) =>
  buildPosition(trials.scenarios.find(({ title }) => title === name).scenario.setup, trials.library).game;

/** The question and its answers, after these answers in the trial of a card. "…" passes until something is asked. */
function asked(name: string, ...answers: string[]): string[] {
  const game = trialOf(name);
  const labels = () => decisionOf(game).options.map((option) => labelFor(game, decisionOf(game), option));
  for (const label of [`Play ${name}`, ...answers]) {
    if (label === '…') while (labels().includes('Pass')) takeOption(game, labels().indexOf('Pass'));
    else takeOption(game, labels().indexOf(label));
  }
  const { prompt, detail, offers } = wordQuestion(game, decisionOf(game));
  const meanings = offers.flatMap(({ meaning }, index) => (meaning ? `${labels()[index]}: ${meaning}` : []));
  return [`${prompt} ${detail}`.trim(), ...meanings];
}

test('the cards that are tried compile', () => {
  expect(
    trials.diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message),
  ).toEqual([]);
});

describe('a question says', () => {
  test('which verb a card is chosen for', () => {
    expect(asked('Tithe', '…')).toMatchInlineSnapshot(`
      [
        "P1, choose a card in your hand to discard, for Tithe. Then: Draw 1 card.",
        "Page: in your hand",
        "Squire: in your hand",
      ]
    `);
    expect(asked('Salvage', '…')).toMatchInlineSnapshot(`
      [
        "P1, choose one of Omen and Portent to put into your hand, for Salvage. Then: Recycle the rest.",
      ]
    `);
  });

  test('which Repeat is paid for, and which a target is for', () => {
    expect(asked('Volley', 'Yes')).toMatchInlineSnapshot(`
      [
        "P1, do you want to pay 2 Energy and 1 Fury Power for [Repeat] 2 of 2 on Volley? If you do, its instructions are carried out once more, with choices of their own.",
        "Cancel: take it all back",
      ]
    `);
    expect(asked('Volley', 'Yes', 'Yes', 'Brute')).toMatchInlineSnapshot(`
      [
        "P1, choose a unit to deal 2 damage to, as a target of Volley (Repeat 1 of 2).",
        "Warden: yours, 2 Might, in base",
        "Brute: P2's, 4 Might, in base",
        "Cancel: take it all back",
      ]
    `);
  });

  test('what each mode does', () => {
    expect(asked('Fork')).toMatchInlineSnapshot(`
      [
        "P1, choose a mode for Fork.",
        "Mode 1: Deal 3 damage to a unit.",
        "Mode 2: Draw 2 cards.",
        "Cancel: take it all back",
      ]
    `);
  });

  test("a cost's domains, and what it buys", () => {
    expect(asked('Sprinter')).toMatchInlineSnapshot(`
      [
        "P1, do you want to pay 1 Energy and 1 Fury Power for [Accelerate], as you play Sprinter? If you do: Sprinter enters ready.",
        "Cancel: take it all back",
      ]
    `);
    expect(asked('Toll', '…')).toMatchInlineSnapshot(`
      [
        "P2, do you want to pay 1 Energy and 1 Chaos Power, for Toll? If you do not: P1 draws 2 cards.",
      ]
    `);
  });

  test('what asks whether a plain additional cost was paid', () => {
    expect([...asked('Patron'), ...asked('Tip')]).toMatchInlineSnapshot(`
      [
        "P1, do you want to pay 1 Energy as an additional cost, as you play Patron? What it is for: When you play Patron: Draw 1 card.",
        "Cancel: take it all back",
        "P1, do you want to pay 1 Energy as an additional cost, as you play Tip? What it is for: Deal 1 damage to a unit. If the additional cost was paid: Draw 1 card.",
        "Cancel: take it all back",
      ]
    `);
  });

  test('that there is nothing to respond with, and which card is to be responded to', () => {
    expect(asked('Blaze')[0]).toContain('You have no Reaction that you can play.');
    const game = trialOf('Blaze');
    takeOption(
      game,
      decisionOf(game).options.findIndex(
        (option) => labelFor(game, decisionOf(game), option) === 'Play Blaze',
      ),
    );
    expect(wordQuestion(game, decisionOf(game)).card).toBe('Blaze');
  });

  test("what a designer's mechanics ask for", () => {
    expect(asked('Stargaze', '…')).toMatchInlineSnapshot(`
      [
        "P1, which card do you create for Stargaze? What happens: Create a pick of 3 random cards of the list Celestials in your hand.",
      ]
    `);
    expect(asked('Hourglass', 'Use Hourglass')).toMatchInlineSnapshot(`
      [
        "P1, how many Time counters do you remove as X, for the cost of Hourglass? What happens: Draw cards equal to X.",
        "Cancel: take it all back",
      ]
    `);
    expect(asked('Surge')).toMatchInlineSnapshot(`
      [
        "P1, how much Energy do you pay as X for Surge? What happens: Deal damage to a unit equal to X.",
        "Cancel: take it all back",
      ]
    `);
    expect(asked('Peacock')).toMatchInlineSnapshot(`
      [
        "P1, do you want to show a unit in your hand or a friendly unit for [Show Off], as you play Peacock? What it is for: When you play Peacock, if a unit was shown: Draw 1 card.",
        "Cancel: take it all back",
      ]
    `);
    expect(asked('Peacock', 'Yes')).toMatchInlineSnapshot(`
      [
        "P1, choose a unit in your hand or a friendly unit to show, as a cost of Peacock.",
        "Warden: yours, 2 Might, in base",
        "Page: in your hand",
        "Squire: in your hand",
        "Cancel: take it all back",
      ]
    `);
  });
});

/** Every kind of decision, with each matter that it can be about. */
const KINDS =
  `action rule, amount costPart anyAmount, amount costPart anyNumber, amount instruction either, amount split,
  assign rule, battlefield rule, burnOut rule, cardOrder rule, choose cause, choose pick cost, choose pick instruction,
  choose pick narrowing, destination pick destination, entering rule, location rule, may instruction may,
  may replacement, may trigger, mode costPart either, mode discount, mode instruction either, mode modes, movers rule,
  mulligan rule, name instruction conjure, name instruction name, optionalCost extra, pay payment hide,
  pay payment instruction, pay payment move, pay payment play, predict rule, replacementOrder rule, showdown rule,
  target pick target, triggerOrder rule`.split(/,\s+/);

/** Ids and the numbers of names say only in which order a card was read. */
const essence = (value: unknown): string =>
  JSON.stringify(value, (key, part) =>
    key === 'id'
      ? undefined
      : key === 'name' && typeof part === 'string'
        ? part.replace(/[\d_]+/g, '')
        : part,
  );

/** Words each decision that it is shown, and keeps what is wrong with the words. */
function listener() {
  const kinds = new Set<string>();
  const faults = new Set<string>();
  const meanings = new Map<string, string>();
  let routine = 0;

  function hear(game): void {
    const decision = decisionOf(game);
    if (!decision) return;
    const { matter, item } = backgroundOf(game, decision);
    const isRoutine = decision.kind === 'action' || matter.purpose === 'play';
    if (isRoutine && routine++ % (isFull ? 3 : 29) > 0) return;
    const about = matter.purpose ?? matter.effect?.kind ?? matter.part?.kind;
    const kind = [decision.kind, matter.kind, about].filter(Boolean).join(' ');
    kinds.add(kind);
    const { prompt, detail, offers, card } = wordQuestion(game, decision);
    const answers = offers.map(
      ({ meaning }, index) => `${labelFor(game, decision, decision.options[index])} ${meaning}`,
    );
    const question = `${prompt} ${detail}`;
    const whole = [question, ...answers].map((each) => each.trim()).join(' | ');
    if (!KINDS.includes(kind)) faults.add(`${kind} is not listed`);
    if (
      !/^P\d, [a-z].{10,}[.?]$/.test(prompt) ||
      !/^$|[.?]$/.test(detail) ||
      /undefined|NaN|\p{Cc}| {2}|picked earlier|make your choice/u.test(whole)
    )
      faults.add(`badly worded: ${whole}`);
    if (
      decision.kind === 'mode' &&
      offers.some(({ meaning }, index) => !meaning && decision.options[index].kind === 'number')
    )
      faults.add(`a mode is not explained: ${whole}`);

    // Only naming a card, or bringing a battlefield, offers names that are on no card in sight.
    const said =
      decision.options[0].kind === 'word'
        ? question
        : [whole, card, ...offers.map((each) => each.card)].join(' | ');
    const named = objectsOf(game).filter((each) => each.card.length > 3 && said.includes(each.card));
    for (const { card: name } of named) {
      const isKnown = named.some(
        (each) => each.card.includes(name) && hasSeen(game, each.id, decision.player),
      );
      if (
        !isKnown &&
        !JSON.stringify(view(game, decision.player)).includes(name) &&
        !new RegExp(`${name}\\w`).test(said)
      )
        faults.add(`${name} is hidden: ${said}`);
    }

    // Two questions that read alike must be one question, also when they come from different cards.
    const { player, owed, amount, label, picked = [] } = decision;
    const repeat =
      item && item.executions > 1 && matter.kind !== 'payment' && matter.kind !== 'extra'
        ? Math.min(item.execution, item.executions)
        : 0;
    const cost =
      matter.kind === 'pick'
        ? matter.cost.slice(0, 1).map(({ action }) => action)
        : matter.kind === 'payment'
          ? owed.energy + owed.power.length / 100
          : matter.cost?.map((part) => [
              part.kind,
              part.action,
              part.resources?.energy,
              part.resources?.power.length,
            ]);
    const meaning = essence([
      kind,
      player,
      amount,
      label,
      picked.length,
      repeat,
      cost,
      matter.place,
      matter.chosen,
      matter.choice?.max,
    ]);
    const read = card ? question.replaceAll(card, 'CARD') : question;
    if ((meanings.get(read) ?? meaning) !== meaning)
      faults.add(`${read} is both ${meanings.get(read)} and ${meaning}`);
    meanings.set(read, meaning);
  }

  const follow = ({ scenarios, library }): void => {
    for (const { scenario, status } of scenarios)
      if (status === 'ready') runScenario(scenario, library, { beforeAnswer: hear });
  };
  return { kinds, faults, hear, follow };
}

test(
  'our cards ask every kind of decision, and no two different questions read alike',
  { timeout: 3_000_000 },
  () => {
    const { kinds, faults, hear, follow } = listener();
    for (const folder of isFull ? folders.filter((name) => name !== 'official') : ['judge'])
      follow(compileFolder(folder));
    hear(trialOf('Match'));
    for (const name of Object.keys(CARDS))
      for (let seed = 1; seed <= 4; seed++) {
        const [game, bot] = [trialOf(name), randomBot(seed)];
        for (let count = 0; count < 12 && decisionOf(game); count++) {
          const decision = decisionOf(game);
          const labels = decision.options.map((option) => labelFor(game, decision, option));
          const wanted = labels.findIndex(
            (each) =>
              [`Play ${name}`, `Use ${name}`, 'Play Blaze', 'Pay', 'Pass'].includes(each) &&
              (count > 0 || each.endsWith(name)),
          );
          hear(game);
          answer(game, wanted < 0 ? bot(decision, game) : wanted);
        }
      }
    expect([...faults, ...KINDS.filter((kind) => !kinds.has(kind))]).toEqual([]);
  },
);

test.skipIf(!pool)("the pool's questions are worded as well", { timeout: 3_000_000 }, () => {
  const { kinds, faults, follow } = listener();
  follow(
    isFull
      ? compileFolder('official')
      : compile({ files: filesIn('official').filter((_, index) => index % 16 === 4), pool }),
  );
  expect([...faults]).toEqual([]);
  expect(kinds.size).toBeGreaterThan(10);
});
