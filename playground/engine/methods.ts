/** Everything that the page can ask of a worker. */
import { pilesOf } from '../../compiler/faces/index.ts';
import { joinPools } from '../../compiler/importers/index.ts';
import {
  BASE_FILES,
  changeCards,
  createCompiler,
  createLanguageService,
  explainCode,
  linesByHandIn,
  takeDetour,
  type CardChange,
  type Choice,
  type Compilation,
  type DeckChange,
  type Detour,
  type Diagnostic,
  type ImportedFile,
  type LanguageService,
  type Rename,
  type SourceFile,
  type Wanted,
} from '../../compiler/index.ts';
import type { Deck, MatchGame } from '../../runtime/index.ts';
import { reviewMethods } from '../review/methods.ts';
import type { Games } from '../table/timeline.ts';
import { changesOf } from './changes.ts';
import { combine } from './combining.ts';
import { deckCards, listDecks, readDecklist } from './decks.ts';
import { exportPart, exportParts, type Part, type SheetFormat } from './exporting.ts';
import { clauseOf, detailOf, faceOf, messagesOf, type Face, type Message } from './faces.ts';
import { freeMovesFor, type FreeWish } from './game/free-moves.ts';
import { planImport, readSheet, type Asked, type Destination } from './importing.ts';
import type { Step } from './game/match.ts';
import { playThrough, replay, transcribeLine, type Bots, type Onward } from './game/play.ts';
import { gameAt, withPosition } from './game/position.ts';
import type { Project } from './project.ts';
import { renameGames } from './renaming.ts';
import { listScenarios, runScenarios, walkThrough, type ScenarioListing } from './scenarios.ts';
import { behavioursOf, prepare, preparePair, prepareRating, type Settings } from './series.ts';
import { trialFor } from './game/trial.ts';

export interface Analysis {
  diagnostics: Message[];
  /** How many cards there are, and how many of them have a line by hand. */
  cards?: { all: number; byHand: number };
  scenarios: ScenarioListing[];
}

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

function withSetup(setup: string): Compilation {
  if (position?.setup !== setup)
    position = { setup, compilation: positions.compile(withPosition(project, setup)) };
  return position.compilation;
}

function renameInGames(
  games: Games,
  before: Project['files'],
  after: Project['files'],
  rename: Rename,
): Games {
  const dealer =
    (compiler: typeof positions, files: Project['files']) => (setup: string, earlier: MatchGame[]) =>
      gameAt(compiler.compile(withPosition({ ...project, files }, setup)), earlier);
  return renameGames(games, rename, {
    before: dealer(positions, before),
    after: dealer(visitors, after),
    rewrite: service.renameInScenario,
  });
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
    diagnostics: messagesOf(compilation().diagnostics, compilation(), project.files),
    cards: {
      all: compilation().cards.length,
      byHand: compilation().cards.filter(
        ({ card, draft }) => !draft && linesByHandIn(compilation(), card).length > 0,
      ).length,
    },
    scenarios: listScenarios(compilation()),
  }),
  complete: (file: string, offset: number) => language().complete(file, offset),
  hover: (file: string, offset: number) => language().hover(file, offset),
  definition: (file: string, offset: number) => language().definition(file, offset),
  referents: (file: string, offset: number) => language().referents(file, offset),
  definedWords: (file: string) => language().definedWords(file),
  nameAt: (file: string, offset: number) => language().nameAt(file, offset),
  rename: (file: string, offset: number, name: string) => language().rename(file, offset, name),
  renameInGames,
  outline: (file: string) => language().outline(file),
  format: (file: string) => language().format(file),
  excerpt: (wanted: Wanted) => language().excerpt(wanted),
  fixAll: () => language().fixAll(),
  takeDetour: (detour: Detour, diagnostic: Diagnostic, home: string) =>
    takeDetour(detour, diagnostic, compilation(), project.files, home),
  combine,
  explainCode,
  baseFiles: (): readonly SourceFile[] => BASE_FILES,

  /** The card that the cursor is in or last passed, or else the file's first. */
  cardAt(file: string, offset: number) {
    const cards = compilation().cards.filter((card) => card.file === file);
    const card = cards.findLast(({ span }) => span && span.start <= offset) ?? cards[0];
    return card && detailOf(card, compilation(), project.files);
  },
  cardNamed(name: string) {
    const card = compilation().findCard(name)?.card;
    return card && detailOf(card, compilation(), project.files);
  },
  faces,
  cardNames: () =>
    compilation().definitions.flatMap(({ kind, name }) => (kind === 'card' || kind === 'token' ? name : [])),
  clause: (card: string, node: number | undefined) => clauseOf(compilation(), card, node),

  ...reviewMethods(compilation, () => project.files),

  decks: () => listDecks(language(), compilation()),
  deckCards: () => deckCards(compilation()),
  changeDeck: (file: string, index: number, change: DeckChange) => language().changeDeck(file, index, change),
  printDeck: (deck: Deck) => language().printDeck(deck),
  readDecklist: (text: string) => readDecklist(text, project, compilation()),

  behaviours: (others: string[]) => behavioursOf(compilation(), others),
  /** Without a pool, `field` fills the decks. */
  prepareRating(field: Project['files'], asked: string[]) {
    const files = [...project.files, ...field.map(({ name, text }) => ({ name: `/field/${name}`, text }))];
    return prepareRating(
      compilation(),
      project.pool.length > 0 ? compilation() : visitors.compile({ files }),
      asked,
    );
  },
  prepare: (settings: Settings) => prepare(compilation(), settings),
  preparePair: (old: Project['files'], settings: Settings) =>
    preparePair(visitors.compile({ ...project, files: old }), compilation(), settings),
  changes: (old: Project['files']) => changesOf(visitors.compile({ ...project, files: old }), compilation()),

  runScenarios: () => runScenarios(compilation()),
  walkThrough: (file: string, index: number) => walkThrough(compilation(), project.files, file, index),

  trial: (name: string) => trialFor(compilation(), name),
  play: (setup: string, moves: Step[], bots: Bots, onward: Onward) =>
    playThrough(withSetup(setup), moves, bots, onward),
  freeMoves: (setup: string, moves: Step[], bots: number[], wish: FreeWish) =>
    freeMovesFor(replay(withSetup(setup), moves, bots).progress.game, bots, wish),
  transcribe: (setup: string, moves: Step[]) => transcribeLine(withSetup(setup), setup, moves),

  joinPools,
  readSheet: (name: string, bytes: Uint8Array, asked: Asked) => readSheet(name, bytes, asked, project.files),
  planImport: (sheet: ImportedFile, destination: Destination, choices: Record<string, Choice>) =>
    planImport(sheet, destination, choices, project.files, (files) =>
      visitors.compile({ ...project, files }),
    ),
  piles: () => pilesOf(compilation(), compilation().cards, compilation().deckEntries),
  withCardsChanged: (files: readonly SourceFile[], changes: Map<string, CardChange>) =>
    files.map(({ name, text }) => ({ name, text: changeCards(text, changes) })),
  exportParts: () => exportParts(project.files, compilation()),
  exportPart: (part: Part, format: SheetFormat) => exportPart(project.files, part, format),
};

export type Methods = typeof methods;
