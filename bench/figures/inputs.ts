/** Made-up cards and scenarios, in any number. */

const SYLLABLES = 'ba del fi gor hu jan ke lom mi nar po quil ru sev ta vor'.split(' ');

const TRIGGERS = [
  'When you play me',
  'When I attack',
  'When I defend',
  'When I conquer',
  'When I hold',
  'When I move',
  'When you play a spell',
  'When you play a gear',
  'When another friendly unit dies',
  'At the end of your turn',
];

const INSTRUCTIONS = [
  'draw 1',
  'gain 2 XP',
  'channel 1 rune exhausted',
  'deal 2 to an enemy unit',
  'deal 1 to all enemy units at battlefields',
  'stun an enemy unit at a battlefield',
  'buff a friendly unit',
  'ready a friendly gear',
  'kill an enemy gear',
  'kill an enemy unit with 2 [M] or less',
  'give a friendly unit +2 [M] this turn',
  'give an enemy unit -1 [M] this turn, to a minimum of 1 [M]',
  'give a friendly unit [Assault 2] this turn',
  'return a unit from your trash to your hand',
  "return an enemy gear to its owner's hand",
  'move an enemy unit to its base',
  'recycle up to 2 cards from your trash',
  'discard 1',
  'exhaust an enemy unit',
];

const pick = (list: string[], index: number): string => list[Math.floor(index) % list.length] ?? '';
const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function nameOf(index: number): string {
  const [a, b, c, d] = [1, 16, 256, 4096].map((place) => pick(SYLLABLES, index / place));
  return `${capital(`${a}${b}`)} ${capital(`${c}${d}${a}`)}`;
}

/** No two of the first 3,420 are alike. */
function textOf(index: number): string {
  const { length } = INSTRUCTIONS;
  const pair = Math.floor(index / TRIGGERS.length);
  const first = pair + index;
  const second = first + 1 + (Math.floor(pair / length) % (length - 1));
  return `${pick(TRIGGERS, index)}, ${pick(INSTRUCTIONS, first)}. ${capital(pick(INSTRUCTIONS, second))}.`;
}

const unit = (name: string, might: number, text: string): string =>
  `unit "${name}"\n  domain Fury\n  cost [2]\n  might ${might}\n  ---\n  ${text}`;

/** With `isRevised`, every tenth has more Might. The file ends within the last card's text. */
export const cardsFile = (count: number, isRevised = false): string =>
  upTo(count)
    .map((index) => unit(nameOf(index), isRevised && index % 10 === 0 ? 3 : 2, textOf(index)))
    .join('\n\n');

export const cardsSheet = (count: number): string =>
  [
    'name,type,domain,energy,might,text',
    ...upTo(count).map((index) => `${nameOf(index)},Unit,Fury,2,2,"${textOf(index)}"`),
  ].join('\n');

/** One for each card, from the one numbered `first`. */
export const scenariosFile = (count: number, first = 0): string =>
  upTo(count)
    .map((index) => nameOf(first + index))
    .map(
      (name) => `scenario "${name} looks on"
  P1 base: "${name}"
  P2 base: unit 5 as Brute
  P2 at battlefield 1: unit 20 as Wall
  P2's turn
  P2 moves Brute to battlefield 2
  finish showdown
  expect "${name}" is in base
`,
    )
    .join('\n');

/** Each token gives every other +1 Might. */
export const boostingTokens = (count: number): string => `token unit "Chorister"
  might 1
  ---
  Other friendly units have +1 [M].

spell "Chorus"
  domain Fury
  cost [0]
  ---
  Play ${count} Chorister tokens.

scenario "every token is raised by all the others"
  P1 base: unit 1 as Listener
  P1 hand: "Chorus"
  P1 plays "Chorus"
  resolve
  expect Listener has ${count + 1} might
`;

const TWO_WAYS = "Draw 1 if you control a gear and it's your turn or there is a stunned unit.";

/** Each sentence has two readings that no preference decides between. With 12, the line is near the limit on words. */
export const manyReadings = (sentences: number): string =>
  `When I attack, draw 1. ${upTo(sentences)
    .map(() => TWO_WAYS)
    .join(' ')}`;
