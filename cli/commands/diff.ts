import {
  addPair,
  CAVEAT,
  changedInNoDeck,
  changesBetween,
  comparisonNotes,
  emptyPairing,
  limitLines,
  scenariosChanged,
  shiftLines,
  shiftsOf,
  type CardChange,
  type GameLimit,
  type Series,
  type SeriesRun,
  type Shift,
  type Version,
} from '../../runtime/index.ts';
import { EXIT, Failure, type ExitCode } from '../failure.ts';
import { identityOf } from '../files.ts';
import { filesAt } from '../folders.ts';
import { loadProject, type Project } from '../project.ts';
import { isError, showDiagnostics } from '../report.ts';
import { decksAt, holdsRift } from '../simulate/decks.ts';
import type { SeriesOptions } from '../simulate/options.ts';
import { saveReplay, seriesOf } from '../simulate/series.ts';
import { playOnThreads } from '../simulate/threads.ts';
import { counted, print, printJson } from '../terminal.ts';

interface ScenarioChange {
  title: string;
  file: string;
  before: 'passed' | 'failed';
  after: 'passed' | 'failed';
}

interface Games extends SeriesRun {
  pairs: number;
  diverged: number;
  failures: {
    game: number;
    version: string;
    message: string;
    limit: GameLimit | undefined;
    replay: string | undefined;
  }[];
  shifts: Shift[];
  /** The changed cards that no game could meet. */
  inNoDeck: string[];
  notes: string[];
  caveat: string;
}

export async function run(args: string[], options: SeriesOptions): Promise<ExitCode> {
  const [oldPath, newPath, ...deckArgs] = args;
  if (oldPath === undefined || newPath === undefined)
    throw new Failure('give two versions of a set: OLD and NEW');
  const deckFiles = deckArgs.filter(holdsRift);
  const own = new Set([oldPath, newPath].flatMap(filesAt).map(identityOf));
  if (deckFiles.flatMap(filesAt).some((file) => own.has(identityOf(file))))
    throw new Failure("give a deck of the set by its name, so that each version's own list is played");
  const beside = { ...options, cards: [...(options.cards ?? []), ...deckFiles] };
  const old = await loadVersion(oldPath, beside);
  const now = await loadVersion(newPath, beside);

  const cards = changesBetween(versionOf(old), versionOf(now));
  const scenarios = scenarioChanges(old, now);
  const seriesIn = (project: Project): Series =>
    seriesOf(
      project.compilation.library,
      deckArgs.flatMap((arg) => decksAt(arg, project)),
      options,
    );
  const games =
    deckArgs.length > 0 ? await playPairs(seriesIn(old), seriesIn(now), cards, options) : undefined;

  if (options.json) printJson({ cards, scenarios, games });
  else
    print(
      [...describeCards(cards), ...describeScenarios(scenarios), ...(games ? describeGames(games) : [])].join(
        '\n',
      ),
    );
  return games?.failures.length ? EXIT.faulty : EXIT.fine;
}

async function loadVersion(path: string, options: SeriesOptions): Promise<Project> {
  const project = await loadProject([path], options);
  const broken = new Set(project.cards.filter(({ card, draft }) => !card && !draft).map(({ name }) => name));
  if (broken.size === 0 && project.unread.length === 0) return project;
  showDiagnostics(project.diagnostics.filter(isError), process.stderr);
  throw new Failure(`${path} has cards with errors, so it cannot be compared`, EXIT.faulty);
}

function versionOf({ compilation, cards }: Project): Version {
  const texts = cards.map(({ name, texts: parts }): [string, string] => [
    name,
    parts.map(({ text }) => text.trim().replace(/\s+/g, ' ')).join('\n'),
  ]);
  return { library: compilation.library, texts: new Map(texts) };
}

function scenarioChanges({ compilation: old }: Project, { compilation: now }: Project): ScenarioChange[] {
  return scenariosChanged([...old.scenarios, ...now.scenarios], old.library, now.library).map(
    ({ title, file, passes }) => ({
      title,
      file,
      before: passes ? 'failed' : 'passed',
      after: passes ? 'passed' : 'failed',
    }),
  );
}

async function playPairs(
  old: Series,
  now: Series,
  changes: CardChange[],
  options: SeriesOptions,
): Promise<Games> {
  if (old.decks.length !== now.decks.length)
    throw new Failure('the two versions give different numbers of decks');
  const pairing = emptyPairing(now);
  const failures: Games['failures'] = [];
  const played = await playOnThreads([old, now], options, ([before, after]) => {
    if (!before || !after) return;
    addPair(pairing, before, after);
    for (const [version, result] of Object.entries({ old: before, new: after })) {
      const replay = saveReplay(result, options, `-${version}`);
      if (result.error !== undefined)
        failures.push({ game: result.number, version, message: result.error, limit: result.limit, replay });
    }
  });
  const { pairs, diverged } = pairing;
  const inNoDeck = changedInNoDeck(changes, [old, now]);
  const notes = comparisonNotes(pairing, inNoDeck, [old, now]);
  return { pairs, diverged, failures, shifts: shiftsOf(pairing), inNoDeck, notes, caveat: CAVEAT, ...played };
}

const HEADINGS: [CardChange['change'], string][] = [
  ['behaviour', 'Changed in behaviour'],
  ['wording', 'Changed in wording alone'],
  ['added', 'Added'],
  ['removed', 'Removed'],
];

function describeCards(cards: CardChange[]): string[] {
  if (cards.length === 0) return ['No card changed.'];
  return HEADINGS.flatMap(([kind, heading]) => {
    const lines = cards
      .filter(({ change }) => change === kind)
      .map(({ name, parts }) => `  ${name}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}`);
    return lines.length > 0 ? [heading, ...lines] : [];
  });
}

function describeScenarios(scenarios: ScenarioChange[]): string[] {
  if (scenarios.length === 0) return ['', 'No scenario changed its result.'];
  return [
    '',
    'Scenarios that changed their result',
    ...scenarios.map(
      ({ title, file, after }) => `  now ${after === 'passed' ? 'passes' : 'fails'}: ${title} (${file})`,
    ),
  ];
}

function describeGames({ pairs, diverged, failures, shifts, notes, interrupted, caveat }: Games): string[] {
  const [failure] = failures;
  const saved = failure?.replay ? `\n  saved as ${failure.replay}` : '';
  return [
    '',
    ...shiftLines(shifts),
    '',
    `${interrupted ? 'Stopped after ' : ''}${counted(pairs, 'pair')} of games, of which ${diverged} went differently.`,
    ...(failure ? [`${counted(failures.length, 'game')} failed. The first: ${failure.message}${saved}`] : []),
    ...limitLines(failures),
    ...notes,
    caveat,
  ];
}
