/** Everything that the page can ask of a worker. */
import { exportCsv, exportJson, importCards, type ImportOptions } from '../../compiler/importers/index.ts';
import {
  BASE_FILES,
  createCompiler,
  createLanguageService,
  explainCode,
  riftToRows,
  rowsToRift,
  type Compilation,
  type DeckChange,
  type Diagnostic,
  type LanguageService,
  type PoolRow,
  type SourceFile,
  type Wanted,
} from '../../compiler/index.ts';
import { buildPosition, type Deck, type Game } from '../../runtime/index.ts';
import { changesOf } from './changes.ts';
import { combine } from './combining.ts';
import { deckCards, listDecks, readDecklist } from './decks.ts';
import { clauseOf, detailOf, faceOf, type Face } from './faces.ts';
import type { Move } from './moves.ts';
import { playThrough, type Bots, type Onward } from './play.ts';
import type { Project } from './project.ts';
import { listScenarios, runScenarios, walkThrough, type ScenarioListing } from './scenarios.ts';
import { prepare, preparePair, type Settings } from './series.ts';
import { transcribe } from './transcript.ts';
import { trialFor } from './trial.ts';

export interface Analysis {
  diagnostics: Diagnostic[];
  scenarios: ScenarioListing[];
}

const SHEET = 'the sheet';

const service = createLanguageService();
const positions = createCompiler();
/** For files other than the project's: an earlier version, or a sheet on its way in. */
const visitors = createCompiler();
let project: Project = { files: [], pool: [] };
let compiled: Compilation | undefined;
let position: { setup: string; compilation: Compilation } | undefined;

export function load(change: Partial<Project>): void {
  project = { ...project, ...change };
  compiled = position = undefined;
}

const compilation = (): Compilation => (compiled ??= service.update(project));

function language(): LanguageService {
  compilation();
  return service;
}

/** A position is the set-up of a scenario, compiled beside the project. */
function start(setup: string): [Game, Compilation] {
  const file = { name: '(position)', text: `scenario "position"\n${setup.replace(/^/gm, '  ')}\n` };
  if (position?.setup !== setup)
    position = { setup, compilation: positions.compile({ ...project, files: [...project.files, file] }) };
  const { scenarios, diagnostics, library } = position.compilation;
  const entry = scenarios.find((each) => each.file === file.name);
  if (entry?.status !== 'ready') {
    const problem = diagnostics.find((each) => each.file === file.name);
    const message = problem?.message ?? 'this position cannot be set up';
    throw new Error(
      `${message.charAt(0).toUpperCase()}${message.slice(1)}${problem ? ` (line ${problem.line - 1} of the position)` : ''}.`,
    );
  }
  if (entry.scenario.steps.length > 0) throw new Error('A position has only set-up lines, and no steps.');
  return [buildPosition(entry.scenario.setup, library).game, position.compilation];
}

function faces(withPool: boolean): Face[] {
  const result = compilation();
  const own = new Set(result.cards.map(({ name }) => name));
  const pooled = project.pool.flatMap(
    ({ name }) => (withPool && !own.has(name) && result.findCard(name)?.card) || [],
  );
  return [...result.cards, ...pooled].map((card) => faceOf(card, result));
}

export const methods = {
  analyse: (): Analysis => ({
    diagnostics: compilation().diagnostics,
    scenarios: listScenarios(compilation()),
  }),
  complete: (file: string, offset: number) => language().complete(file, offset),
  hover: (file: string, offset: number) => language().hover(file, offset),
  definition: (file: string, offset: number) => language().definition(file, offset),
  referents: (file: string, offset: number) => language().referents(file, offset),
  nameAt: (file: string, offset: number) => language().nameAt(file, offset),
  rename: (file: string, offset: number, name: string) => language().rename(file, offset, name),
  outline: (file: string) => language().outline(file),
  format: (file: string) => language().format(file),
  excerpt: (wanted: Wanted) => language().excerpt(wanted),
  fixAll: () => language().fixAll(),
  combine,
  explainCode,
  baseFiles: (): readonly SourceFile[] => BASE_FILES,

  /** The card that the cursor is in or last passed, or else the file's first. */
  cardAt(file: string, offset: number) {
    const cards = compilation().cards.filter((card) => card.file === file);
    const card = cards.findLast(({ span }) => span && span.start <= offset) ?? cards[0];
    return card && detailOf(card, compilation());
  },
  cardNamed(name: string) {
    const card = compilation().findCard(name)?.card;
    return card && detailOf(card, compilation());
  },
  faces,
  cardNames: () =>
    compilation().definitions.flatMap(({ kind, name }) => (kind === 'card' || kind === 'token' ? name : [])),
  clause: (card: string, node: number | undefined) => clauseOf(compilation(), card, node),

  decks: () => listDecks(language(), compilation()),
  deckCards: () => deckCards(compilation()),
  changeDeck: (file: string, index: number, change: DeckChange) => language().changeDeck(file, index, change),
  printDeck: (deck: Deck) => language().printDeck(deck),
  readDecklist: (text: string) => readDecklist(text, project, compilation()),

  prepare: (settings: Settings) => prepare(compilation(), settings),
  preparePair: (old: Project['files'], settings: Settings) =>
    preparePair(visitors.compile({ ...project, files: old }), compilation(), settings),
  changes: (old: Project['files']) => changesOf(visitors.compile({ ...project, files: old }), compilation()),

  runScenarios: () => runScenarios(compilation()),
  walkThrough: (file: string, index: number) => walkThrough(compilation(), project.files, file, index),

  trial: (name: string) => trialFor(compilation(), name),
  play: (setup: string, moves: Move[], bots: Bots, onward: Onward) =>
    playThrough(...start(setup), moves, bots, onward),
  transcribe: (setup: string, moves: Move[]) => transcribe(start(setup)[0], setup, moves),

  importCards: (bytes: Uint8Array, options: ImportOptions) => importCards(bytes, options),
  checkRows: (rows: PoolRow[], files: Project['files']) =>
    visitors
      .compile({ ...project, files, rows: [{ file: SHEET, rows }] })
      .diagnostics.filter(({ file }) => file === SHEET),
  rowsToRift,
  exportCards(format: 'csv' | 'json') {
    const read = project.files.map(riftToRows);
    const rows = read.flatMap((file) => file.rows);
    const errors = read
      .flatMap(({ diagnostics }) => diagnostics)
      .filter(({ severity }) => severity === 'error');
    return { text: (format === 'csv' ? exportCsv : exportJson)(rows), cards: rows.length, errors };
  },
};

export type Methods = typeof methods;
