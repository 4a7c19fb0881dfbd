/** Compiles the blocks that use cards: decks and scenarios. */
import type { DeckBlock, ScenarioBlock } from '../../grammar/index.ts';
import { parseScenario } from '../../grammar/scenario/index.ts';
import type { Problem } from '../model/contract.ts';
import type { DeckEntry, ScenarioEntry } from '../model/compilation.ts';
import { LIMITS } from '../model/limits.ts';
import type { CompiledScenario } from '../scenario/index.ts';
import type { Catalog } from './catalog.ts';
import { compileDeck } from './decks.ts';
import type { Declaration } from '../declare/load.ts';
import type { ScenarioCompiler } from './scenario-memory.ts';
import { isError, placeOf } from '../declare/source.ts';
import { internalError } from './texts.ts';
import { waitOf } from './waiting.ts';
import { error } from '../model/contract.ts';

export interface Outcome<Entry> {
  entry: Entry;
  problems: Problem[];
}

const NEEDS_POOL = 'it uses official cards, and no pool is loaded';

/** `mayLackCards` holds in a `needs pool` file when there is no pool. */
export function compileDeckBlock(
  { name, source, block, problems: own }: Declaration<DeckBlock>,
  catalog: Catalog,
  mayLackCards: boolean,
  duplicate: Problem | undefined,
): Outcome<DeckEntry> {
  const place = { name, ...placeOf(source, block.span, block.name.span) };
  const { deck, problems: found } = compileDeck(block, catalog);
  const all = [...(duplicate ? [duplicate] : []), ...own, ...found];
  const problems = mayLackCards ? all.filter(({ code }) => code !== 'unknown-card') : all;
  if (problems.some(isError)) return { entry: { ...place, status: 'error', ...waitOf(problems) }, problems };
  if (problems.length < all.length)
    return { entry: { ...place, status: 'skipped', reason: NEEDS_POOL }, problems };
  return { entry: { ...place, status: 'ready', deck }, problems };
}

export interface ScenarioContext {
  compile: ScenarioCompiler;
  catalog: Catalog;
  deckEntries: DeckEntry[];
}

export function compileScenarioBlock(
  { name: title, source, block, problems: own }: Declaration<ScenarioBlock>,
  context: ScenarioContext,
  mayLackCards: boolean,
): Outcome<ScenarioEntry> {
  const { catalog, deckEntries } = context;
  const { file, line, span: whole, nameSpan } = placeOf(source, block.span, block.name.span);
  const place = { title, file, line, span: whole, nameSpan };
  if (own.some(isError)) return { entry: { ...place, status: 'error' }, problems: own };

  const { scenario, problems: found } = compileSafely(block, context);
  // Written out, since nearly every scenario comes this way at every keystroke, and spreading is slow.
  if (scenario && found.length === 0)
    return {
      entry: { title, file, line, span: whole, nameSpan, status: 'ready', scenario },
      problems: found,
    };
  let lacking = false;
  // The scenario is given only what can be played, so it takes anything else for unknown.
  const problems = found.map((problem) => {
    const { code, span } = problem;
    const name = source.text.slice(span.start, span.end).replace(/^["“”]|["“”]$/g, '');
    if (code === 'unknown-card') {
      const card = catalog.find(name);
      lacking ||= !card;
      return (card && catalog.use(card, span)) ?? problem;
    }
    const deck = code === 'unknown-deck' ? deckEntries.find((entry) => entry.name === name) : undefined;
    lacking ||= deck?.status === 'skipped';
    if (deck?.status === 'skipped')
      return error('broken-deck', `the deck "${name}" cannot be played: ${deck.reason}`, span);
    return deck
      ? error(
          'broken-deck',
          `the deck "${name}" has an error (${deck.file}:${deck.line})`,
          span,
          deck.status === 'error' && deck.waitsFor ? { waitsFor: deck.waitsFor } : {},
        )
      : (catalog.useWord(name, span) ?? problem);
  });

  if (mayLackCards && lacking) {
    const unreadable = problems.filter(({ code }) => code === 'scenario-syntax');
    if (unreadable.length > 0) return { entry: { ...place, status: 'error' }, problems: unreadable };
    return {
      entry: { ...place, status: 'skipped', reason: NEEDS_POOL, rulings: rulingsIn(block) },
      problems: [],
    };
  }
  return {
    entry: scenario ? { ...place, status: 'ready', scenario } : { ...place, status: 'error' },
    problems,
  };
}

function rulingsIn({ body }: ScenarioBlock): string[] {
  const written = body.text.match(/^[^\S\r\n]*rulings?\b.*/gim) ?? [];
  return parseScenario(written.join('\n')).lines.flatMap((line) =>
    line.kind === 'setting' && line.setting.kind === 'rulings' ? line.setting.ids : [],
  );
}

function compileSafely(block: ScenarioBlock, { compile }: ScenarioContext): CompiledScenario {
  const { text } = block.body;
  const refused = (problem: Problem): CompiledScenario => ({
    scenario: undefined,
    problems: [problem],
    missingCards: [],
  });
  if (text.length > LIMITS.scenario) {
    const message = `this scenario has ${text.length} characters, and the limit is ${LIMITS.scenario}`;
    return refused(error('limit', message, block.head));
  }
  try {
    return compile(block);
  } catch (thrown) {
    return refused(internalError(thrown, block.head));
  }
}
