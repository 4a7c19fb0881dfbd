/** A scenario's text to the plain data that the runner takes. */
import { parseScenario, type Line, type LineError } from '../../grammar/scenario/index.ts';
import type { Span } from '../../grammar/span.ts';
import type { Deck, Library } from '../../runtime/abilities/index.ts';
import { MODE_NAMES, MODES, type ModeName } from '../../runtime/state/modes.ts';
import type { Scenario, Setup } from '../../runtime/scenario/script/scenario.ts';
import type { Problem } from '../model/contract.ts';
import { nearestWord, respelling } from '../model/spelling.ts';
import { allOf, arrange, single, type Located } from './arrangement.ts';
import { blankDeck, defineBlank, supplyFiller } from './blanks.ts';
import { deckNamed, refuse, unknownWord, type Context } from './context.ts';
import { counterWords } from './counters.ts';
import { checkName, checkRange } from './mentions.ts';
import { compileStep, joinPayments, verbsOf } from './steps.ts';

export interface ScenarioBlock {
  title: string;
  body: string;
  /** Where `body` starts in its file. */
  offset: number;
  span: Span;
}

export interface CompiledScenario {
  /** Undefined when `problems` holds an error. */
  scenario: Scenario | undefined;
  problems: Problem[];
  /** The quoted names that the library lacks. Each has a problem with the code `unknown-card`. */
  missingCards: string[];
}

const FITS_A_NEW_GAME = new Set<Located['kind']>([
  'rulings',
  'mode',
  'seed',
  'newGame',
  'brings',
  'triggersInAnyOrder',
]);

function syntaxProblem({ message, span, found = '', expected }: LineError): Problem {
  const fix = found && nearestWord(found, expected);
  // Any word may end in "s", and one with a capital may be the name of a card or an alias.
  const forms = [...expected, ...expected.filter((word) => word !== fix).map((word) => `${word}s`)];
  const strict = respelling(found, forms);
  const isCertain = strict.certain && strict.fix === fix && found === found.toLowerCase();
  return {
    severity: 'error',
    code: 'scenario-syntax',
    message,
    span,
    ...(fix && { label: `write "${fix}"`, fix }),
    ...(isCertain && { certain: true }),
  };
}

function settingsOf(context: Context, lines: Line[]): Located[] {
  let stepped = false;
  return lines.flatMap((line) => {
    if (line.kind === 'step') stepped = true;
    else if (stepped && line.setting.kind !== 'rulings') {
      refuse(
        context,
        line.span,
        'set-up comes before the first step: move this line up, or begin it with "expect"',
      );
    }
    return line.kind === 'setting' ? [{ ...line.setting, span: line.span }] : [];
  });
}

function modeOf(context: Context, settings: Located[]): ModeName {
  const word = single(context, allOf(settings, 'mode'))?.name;
  const mode = MODE_NAMES.find((name) => name === word?.text.toLowerCase());
  if (word && !mode)
    unknownWord(context, 'unknown-mode', `the modes are ${MODE_NAMES.join(', ')}`, word, MODE_NAMES);
  return mode ?? 'duel';
}

function declareNames(context: Context, settings: Located[]): void {
  const entries = allOf(settings, 'zone').flatMap((setting) => setting.entries);
  for (const entry of entries) if (entry.card.kind === 'blank') defineBlank(context, entry, entry.card);
  for (const trait of entries.flatMap((entry) => (entry.card.kind === 'blank' ? [] : entry.traits))) {
    if (trait.kind !== 'alias') continue;
    if (context.aliases.has(trait.text) || context.blanks.has(trait.text)) {
      refuse(context, trait.span, `something else is called ${trait.text} already`);
    }
    context.aliases.add(trait.text);
  }
}

function deal(context: Context, settings: Located[], players: number): Setup['start'] {
  for (const { kind, span } of settings) {
    if (!FITS_A_NEW_GAME.has(kind))
      refuse(context, span, 'a new game is dealt from decks, so it cannot be arranged');
  }
  const decks = Array.from({ length: players }, (_, player) => {
    const own = allOf(settings, 'brings').filter((line) => line.player === player);
    const brought = single(context, own);
    return (brought && deckNamed(context, brought.deck)) ?? blankDeck(context, player);
  });
  const starters = allOf(settings, 'newGame').filter((line) => line.first !== undefined);
  const first = single(context, starters)?.first;
  return { kind: 'dealt', decks, ...(first !== undefined && { first }) };
}

/** A verb of one word needs no token of its own, since any word may name an event. */
const definedWords = (library: Library): string[] => [
  ...counterWords(library).map(({ name }) => name),
  ...verbsOf(library).filter((verb) => verb.includes(' ')),
];

export function compileScenario(block: ScenarioBlock, library: Library, decks: Deck[]): CompiledScenario {
  const syntax = parseScenario(block.body, block.offset, definedWords(library));
  const problems = syntax.errors.map(syntaxProblem);
  const context: Context = {
    library,
    decks,
    problems,
    blanks: new Map(),
    aliases: new Set(),
    missingCards: new Set(),
  };
  const mode = modeOf(context, settingsOf({ ...context, problems: [] }, syntax.lines));
  const { players } = MODES[mode];
  const lines = syntax.lines.filter((line) => {
    const before = problems.length;
    for (const mention of line.mentions) checkRange(context, mention, players);
    return problems.length === before;
  });
  const settings = settingsOf(context, lines);
  supplyFiller(context);
  declareNames(context, settings);
  // A name given on an unreadable line is still known to the lines that use it.
  for (const alias of syntax.aliases) if (!context.blanks.has(alias)) context.aliases.add(alias);
  const dealt = settings.some(({ kind }) => kind === 'newGame' || kind === 'brings');
  const game = dealt ? deal(context, settings, players) : undefined;
  for (const mention of lines.flatMap((line) => line.mentions)) checkName(context, mention);
  const start = game ?? arrange(context, settings, players);
  const steps = lines.flatMap((line) => {
    const step = line.kind === 'step' ? compileStep(context, line.step) : undefined;
    return step ? [{ ...step, span: line.span }] : [];
  });
  const setup: Setup = {
    mode,
    seed: single(context, allOf(settings, 'seed'))?.value ?? 1,
    blanks: [...context.blanks.values()],
    anyOrder: allOf(settings, 'triggersInAnyOrder').length > 0,
    start,
  };
  const rulings = allOf(settings, 'rulings').flatMap(({ ids }) => ids);
  return {
    scenario:
      problems.length > 0
        ? undefined
        : { title: block.title, span: block.span, rulings, setup, steps: joinPayments(steps) },
    problems: problems.toSorted((one, other) => one.span.start - other.span.start),
    missingCards: [...context.missingCards],
  };
}
