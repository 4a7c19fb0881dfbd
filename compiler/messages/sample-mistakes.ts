/** For tests: the least input that gives each code. */
import { createCompiler, type Diagnostic } from '../index.ts';

const HEADERS = {
  spell: '  cost [2]\n',
  unit: '  domain Fury\n  cost [2]\n  might 2\n',
  gear: '  cost [2]\n',
  legend: '  domain Fury\n',
  battlefield: '',
};

export type Speaker = keyof typeof HEADERS;

export function card(type: Speaker, text: string, name = 'Sample', fields = ''): string {
  return `${type} "${name}"\n${HEADERS[type]}${fields}  ---\n${text.replace(/^/gm, '  ')}\n`;
}

/** Shared, so that the prelude is compiled once for all of a file's tests. */
const compiler = createCompiler();

export function check(text: string): Diagnostic[] {
  return compiler.compile({ files: [{ name: 'set.rift', text }] }).diagnostics;
}

const spell = (text: string): string => card('spell', text);
const unit = (text: string): string => card('unit', text);
const scenario = (...lines: string[]): string =>
  `scenario "sample"\n${lines.map((line) => `  ${line}\n`).join('')}`;
const EXPECT = 'expect battlefield 1 is empty';

export const SOURCE_SAMPLES: Record<string, string> = {
  'keyword-on-wrong-type': spell('[Backline]'),
  'wrong-type': spell('Stun a gear.'),
  'wrong-zone': spell('Stun a unit in your trash.'),
  'impossible-filter': spell('Kill a ready exhausted unit.'),
  'trigger-never-fires': card('legend', 'When I die, draw 1.'),
  'instruction-without-trigger': unit('Draw 1.'),
  'too-few-modes': spell('Choose one —\n* Draw 1.'),
  'token-mismatch': spell('Play a 4 [M] Mech unit token.'),
  'pooled-damage': unit('Prevent all combat damage that I would deal.'),
  'unclear-scope': spell('Kill a unit and a gear with Energy cost 2 or less.'),
  'unused-choice': spell('Choose a friendly unit. Draw 1.'),
  'foreign-rule': spell('You gain 3 life.'),
  'foreign-wording': spell('Stun target creature an opponent controls.'),
  'house-wording': spell('Draw two cards.'),
  'unsupported-wording': spell('Deal to a unit 3.'),
  'unknown-word': spell('Kill a freindly unit.'),
  'unknown-keyword': unit('[Sheild 2]'),
  'unknown-token': spell('Play a 1 [M] Badger unit token.'),
  'unknown-name': spell('Kill a Drgon.'),
  'doubled-word': spell('Draw 1 and and discard 1.'),
  'missing-word': unit('When I attack draw 1.'),
  'unclosed-bracket': spell('Draw 1. (Keep it secret.'),
  'missing-zone': spell('Banish a card.'),
  'nothing-to-refer-to': spell('Kill it.'),
  'ambiguous-reference': spell('Choose a friendly gear and an enemy gear. Kill it.'),
  'keyword-argument': unit('[Tank 2]'),
  'number-too-large': spell('Draw 1000000.'),
  'too-long': spell('Draw 1. '.repeat(90)),
  'played-from-deck': spell('Play the top card of your Main Deck.'),
  'needs-chain-step': spell('Play a 3 [M] Mech unit token. Buff it.'),
  'late-targets': spell('Do this twice: Stun a unit.'),
  'missing-duration': spell('Give a unit +2 [M].'),
  'death-without-healing': unit('If I would die, recall me instead.'),
  'death-as-trigger': unit('When I die, recall me.'),
  'compulsory-target': unit('When I hold, ready 3 gear.'),
  'targets-itself': unit('When I attack, give a friendly unit my keywords this turn.'),
  'whose-base': spell('Move a friendly unit to your base.'),
  'cost-as-effect': unit('When I hold, you may pay [2]. If you do, draw 1.'),
  'effect-as-cost': spell('Kill a friendly gear to draw 2.'),
  'no-longer-true': unit('When I conquer an open battlefield, draw 1.'),
  'free-ability': card('gear', '[A]: [Add] [A][A].'),
  'endless-triggers':
    card('gear', 'When you gain XP, draw 1.') + card('gear', 'When you draw a card, gain 1 XP.', 'Echo'),
  'wrong-reminder': unit('[Shield 3] (+2 [M] when defending.)'),
  'declined-trigger': unit("When I hold, you may discard 1. If you don't, stun me."),
  'too-broad': unit('When I hold, play a card from your hand here.'),
  'too-narrow': unit('Units in your hand have [Accelerate].'),
  'outdated-wording': spell("Opponents can't score points this turn."),
  'no-effect': spell('Draw 0.'),
  'no-equip': 'gear "Sample"\n  cost [1]\n  bonus +1\n  tags Equipment\n',
  'no-domain': 'legend "Sample"\n',
  'not-text': 'u\0n\0i\0t\0',
  'format-version': 'riftscript 99\n',
  limit: 'spell "Sample"\n  cost [5000]\n',
  'unknown-block': 'sett "Emberfall"\n',
  'unknown-field': 'spell "Sample"\n  cost [1]\n  domian Fury\n',
  indentation: 'spell "Sample"\ncost [1]\n',
  'bad-line': 'set Emberfall "EMB" 2\n',
  'unclosed-quote': 'spell "Sample\n  cost [1]\n',
  'missing-separator': 'spell "Sample"\n  cost [1]\n  Draw 1.\n',
  'extra-separator': spell('Draw 1.\n---\nDraw 2.'),
  'bad-name': card('spell', 'Draw 1.', ''),
  'duplicate-name': spell('Draw 1.') + spell('Draw 2.'),
  'shadowed-name': 'token unit "Recruit"\n  might 2\n',
  'unknown-type': 'champion unti "Sample"\n  cost [1]\n  might 1\n',
  'bad-type': 'spell legend "Sample"\n',
  'unknown-domain': 'spell "Sample"\n  cost [1]\n  domain Furry\n',
  'missing-field': 'unit "Sample"\n  cost [1]\n',
  'surplus-field': 'spell "Sample"\n  cost [1]\n  might 2\n',
  'repeated-field': 'spell "Sample"\n  cost [1]\n  cost [2]\n',
  'bad-cost': 'spell "Sample"\n  cost [1][Q]\n',
  'bad-number': 'unit "Sample"\n  cost [1]\n  might -1\n',
  'unknown-code': card('spell', 'Draw 1.', 'Sample', '  allow missing-duraton\n'),
  'bad-keyword': 'keyword Rally, summed\n  When I attack, draw 1.\n',
  'empty-keyword': 'keyword Rally\n',
  'circular-keyword': 'keyword Rally\n  [Rally]\n',
  'primitive-keyword': 'keyword Tank, on unit\n  When I attack, draw 1.\n',
  'broken-definition': `keyword Rally\n${unit('[Rally]')}`,
  'empty-rewrite': 'rewrite "Sample"\n  hash 00000000\n',
  'missing-hash': `${spell('Draw 1.')}rewrite "Sample"\n  ---\n  Draw 2.\n`,
  'stale-rewrite': `${spell('Draw 1.')}rewrite "Sample"\n  hash 00000000\n  ---\n  Draw 2.\n`,
  'unknown-card': scenario('P1 hand: "Nobody"', EXPECT),
  'wrong-card-type': `${spell('Draw 1.')}deck "Embers"\n  legend "Sample"\n`,
  'broken-card': spell('Kill it.') + scenario('P1 hand: "Sample"', EXPECT),
  'draft-card': card('spell', 'Draw 1.', 'Sample', '  draft\n') + scenario('P1 hand: "Sample"', EXPECT),
  'unknown-deck': scenario('P1 brings "Embers"', EXPECT),
  'broken-deck': `deck "Embers"\n${scenario('P1 brings "Embers"', EXPECT)}`,
  'scenario-syntax': scenario('P1 pases', EXPECT),
  'invalid-scenario': scenario('seed 1', 'seed 2', EXPECT),
  'unknown-mode': scenario('mode dual', EXPECT),
  'unknown-event': scenario('expect event explode'),
};
