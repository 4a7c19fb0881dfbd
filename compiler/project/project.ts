/** Compiles a set of files and rows together: load, scope, bind, judge, then decks and scenarios. */
import { LIBRARY_FORMAT, type Card, type Library } from '../../runtime/abilities/index.ts';
import type { Problem } from '../model/contract.ts';
import type {
  Compilation,
  CompileInput,
  CompiledKeyword,
  Compiler,
  DeckEntry,
  Definition,
  RowFile,
  SourceFile,
} from '../model/compilation.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { PoolRow } from '../model/pool-row.ts';
import { LIMITS } from '../model/limits.ts';
import { bindVocabulary, type Binding } from './binding.ts';
import { createCatalog, type Catalog } from './catalog.ts';
import {
  areSame,
  isToken,
  loadFile,
  loadRow,
  nameKey,
  type CardDeclaration,
  type LoadedFile,
} from '../declare/load.ts';
import { loopWarnings } from './loop-warnings.ts';
import { compileDeckBlock, compileScenarioBlock, type Outcome } from './play-blocks.ts';
import { checkRewrite } from './rewrites.ts';
import { rememberScenarios, type ScenarioCompiler, type World } from './scenario-memory.ts';
import { buildScope, firstOfEach, foundationOf, type Foundation, type Layers } from './scope.ts';
import { shadowWarnings } from './shadow-warnings.ts';
import { diagnose, isError, placeOf, type Source } from '../declare/source.ts';
import type { Stages } from './stages.ts';
import { createJudge, judgeKeyword, type Judge } from './verdicts.ts';
import { error } from '../model/contract.ts';

export function createProjectCompiler(stages: Stages, defaultBase: readonly SourceFile[]): Compiler {
  const scenariosIn = rememberScenarios(stages.compileScenario);
  let lastFiles: LoadedFile[] = [];
  const loadedRows = new WeakMap<PoolRow, CardDeclaration>();
  let lastPools: { pools: RowFile[]; cards: CardDeclaration[] } | undefined;
  let foundation: Foundation | undefined;
  let binding: Binding | undefined;

  function load(files: readonly SourceFile[]): LoadedFile[] {
    return files.map((file) => {
      const index = lastFiles.findIndex(
        ({ source }) => source.file === file.name && source.text === file.text,
      );
      const earlier = lastFiles.find(({ source }) => source.file === file.name);
      return (index < 0 ? undefined : lastFiles.splice(index, 1)[0]) ?? loadFile(file, earlier);
    });
  }

  function loadRows({ file, rows }: RowFile): CardDeclaration[] {
    if (rows.length > LIMITS.rows) return [];
    return rows.map((row, index) => {
      const line = row.line ?? index + 1;
      const known = loadedRows.get(row);
      if (known?.source.file === file && known.source.row === line) return known;
      const card = loadRow(row, file, line);
      loadedRows.set(row, card);
      return card;
    });
  }

  function loadPools(pools: RowFile[]): CardDeclaration[] {
    const isAsBefore = ({ file, rows }: RowFile, index: number): boolean => {
      const last = lastPools?.pools[index];
      return last?.file === file && areSame(last.rows, rows);
    };
    if (lastPools?.pools.length !== pools.length || !pools.every(isAsBefore))
      lastPools = {
        pools: pools.map(({ file, rows }) => ({ file, rows: [...rows] })),
        cards: pools.flatMap(loadRows),
      };
    return lastPools.cards;
  }

  function compile(input: CompileInput): Compilation {
    const pools = poolsOf(input);
    const layers: Layers = {
      base: load(input.base ?? defaultBase),
      files: load(input.files ?? []),
      pool: loadPools(pools),
      rows: (input.rows ?? []).flatMap(loadRows),
    };
    lastFiles = [...layers.base, ...layers.files];
    foundation = foundationOf(layers, foundation);
    const scope = buildScope(layers, foundation);
    const earlier = binding;
    binding = bindVocabulary(scope, stages, earlier);
    const refusals = [...pools, ...(input.rows ?? [])].flatMap(checkRowCount);
    return link(layers, createJudge(scope, binding), scenariosIn, refusals);
  }

  return { compile };
}

function poolsOf({ pool = [], poolFile = 'pool', pools = [] }: CompileInput): RowFile[] {
  return [{ file: poolFile, rows: pool }, ...pools];
}

function checkRowCount({ file, rows }: RowFile): Diagnostic[] {
  if (rows.length <= LIMITS.rows) return [];
  const message = `this file has ${rows.length} cards, and the limit is ${LIMITS.rows}`;
  return [diagnose({ file, text: '', row: 1 }, error('limit', message, { start: 0, end: 0 }))];
}

function link(
  layers: Layers,
  judge: Judge,
  scenariosIn: (world: World) => ScenarioCompiler,
  diagnostics: Diagnostic[],
): Compilation {
  const { base, files, pool, rows } = layers;
  const { scope, binding } = judge;
  const catalog = createCatalog(judge);
  const report = (source: Source, problems: Problem[]): void => {
    for (const problem of problems) diagnostics.push(diagnose(source, problem));
  };
  const take = <Entry>(source: Source, { entry, problems }: Outcome<Entry>): Entry => {
    report(source, problems);
    return entry;
  };
  const mayLackCards = (file: LoadedFile): boolean => file.needsPool && pool.length === 0;

  for (const file of [...base, ...files]) report(file.source, file.problems);
  for (const file of files) {
    for (const keyword of file.keywords) diagnostics.push(...judgeKeyword(keyword, judge).diagnostics);
    const expectCards = pool.length > 0 || (rows.length > 0 && !file.needsPool);
    for (const rewrite of file.rewrites)
      report(file.source, checkRewrite(rewrite, scope, catalog, expectCards));
  }

  const keywords = [...scope.keywords.values()].map((keyword) => judgeKeyword(keyword, judge).compiled);
  let library: Library | undefined;
  const getLibrary = (): Library => (library ??= buildLibrary(catalog, keywords, binding.vocabulary.tags));

  firstOfEach(
    files.flatMap((file) => file.decks),
    'deck named',
    scope.duplicates,
  );
  const deckEntries = files.flatMap((file) =>
    file.decks.map((deck) =>
      take(file.source, compileDeckBlock(deck, catalog, mayLackCards(file), scope.duplicates.get(deck))),
    ),
  );
  const decks = deckEntries.flatMap((entry) => (entry.status === 'ready' ? [entry.deck] : []));
  const playable = (name: string): Card | undefined => {
    const card = scope.cards.get(nameKey(name));
    return card?.name === name && !card.draft ? catalog.verdict(card).compiled.card : undefined;
  };
  const compile = scenariosIn({
    library: getLibrary,
    playable,
    basics: () => scope.basics.flatMap(({ name }) => playable(name) ?? []),
    keywords: keywords.flatMap(({ definition }) => definition ?? []),
    decks,
  });
  const context = { compile, catalog, deckEntries };
  const scenarios = files.flatMap((file) =>
    file.scenarios.map((scenario) =>
      take(file.source, compileScenarioBlock(scenario, context, mayLackCards(file))),
    ),
  );

  for (const card of catalog.reported)
    for (const each of catalog.verdict(card).diagnostics) diagnostics.push(each);
  diagnostics.push(...loopWarnings(catalog, judge), ...shadowWarnings(layers, catalog, judge));

  return {
    ok: !diagnostics.some(isError),
    diagnostics: inReadingOrder(
      diagnostics,
      [...files, ...rows].map(({ source }) => source.file),
    ),
    cards: scope.listed.map((card) => catalog.verdict(card).compiled),
    keywords,
    decks,
    deckEntries,
    scenarios,
    vocabulary: binding.vocabulary,
    get library(): Library {
      return getLibrary();
    },
    get definitions(): Definition[] {
      return listDefinitions(catalog, keywords, deckEntries);
    },
    findCard(name) {
      const card = catalog.find(name);
      const verdict = card && catalog.verdict(card);
      return verdict && { card: verdict.compiled, diagnostics: verdict.diagnostics };
    },
  };
}

function buildLibrary(catalog: Catalog, keywords: CompiledKeyword[], tags: Set<string>): Library {
  const playable = catalog.cards.values().filter(({ draft }) => !draft);
  return {
    formatVersion: LIBRARY_FORMAT,
    cards: playable.flatMap((card) => catalog.verdict(card).compiled.card ?? []),
    keywords: keywords.flatMap(({ definition }) => definition ?? []),
    tags: [...tags],
  };
}

function listDefinitions(catalog: Catalog, keywords: CompiledKeyword[], decks: DeckEntry[]): Definition[] {
  const define = (
    kind: Definition['kind'],
    { name, sort, file, line, span, nameSpan }: Omit<Definition, 'kind'>,
  ): Definition => ({
    kind,
    ...(sort && { sort }),
    name,
    file,
    line,
    ...(span && nameSpan && { span, nameSpan }),
  });
  return [
    ...catalog.cards.values().map((card) => {
      const place = placeOf(card.source, card.block.span, card.block.name.span);
      return define(isToken(card) ? 'token' : 'card', { name: card.name, ...place });
    }),
    ...keywords.map((keyword) => define('keyword', keyword)),
    ...decks.map((deck) => define('deck', deck)),
  ];
}

/** Files in the order given, then any other file, each from top to bottom. */
function inReadingOrder(diagnostics: Diagnostic[], files: string[]): Diagnostic[] {
  const order = new Set([...files, ...diagnostics.map(({ file }) => file)]);
  const rank = new Map([...order].map((file, index) => [file, index]));
  return diagnostics.sort(
    (a, b) =>
      (rank.get(a.file) ?? 0) - (rank.get(b.file) ?? 0) ||
      a.line - b.line ||
      (a.span?.start ?? 0) - (b.span?.start ?? 0),
  );
}
