/** Runs a project's scenarios, and lays one out step by step. */
import type { Compilation, ScenarioEntry, SourceFile } from '../../compiler/index.ts';
import {
  buildPosition,
  gameAtSnapshot,
  runScenario,
  type Failure,
  type Scenario,
  type ScenarioResult,
} from '../../runtime/index.ts';
import type { Passage } from './project.ts';
import { tableOf, type Table } from './game/table.ts';

export interface ScenarioListing {
  file: string;
  /** Its place among the scenarios of its file. */
  index: number;
  line: number;
  title: string;
}

export interface Verdict extends ScenarioListing {
  rulings: string[];
  /** The cards that it sets up. */
  cards: string[];
  status: 'passed' | 'failed' | 'skipped' | 'error';
  message: string;
  failure: Failure | undefined;
}

export interface Walk {
  verdict: Verdict;
  setup: string;
  /** The position first, and then the game after each line. */
  stops: { words: string; passage: Passage; table: Table }[];
}

function listed({ scenarios }: Compilation): [ScenarioListing, ScenarioEntry][] {
  const counts = new Map<string, number>();
  return scenarios.map((entry) => {
    const { file, line, title } = entry;
    const index = counts.get(file) ?? 0;
    counts.set(file, index + 1);
    return [{ file, index, line, title }, entry];
  });
}

export const listScenarios = (compilation: Compilation): ScenarioListing[] =>
  listed(compilation).map(([listing]) => listing);

function verdictOf(
  listing: ScenarioListing,
  { rulings, setup }: Scenario,
  failure: Failure | undefined,
): Verdict {
  const placed = setup.start.kind === 'arranged' ? [...setup.start.objects, ...setup.start.battlefields] : [];
  const cards = [...new Set(placed.map(({ card }) => card))];
  return {
    ...listing,
    rulings,
    cards,
    status: failure ? 'failed' : 'passed',
    message: failure?.message ?? '',
    failure,
  };
}

function excuse(entry: ScenarioEntry, { diagnostics }: Compilation): string {
  if (entry.status === 'skipped') return entry.reason;
  const first = diagnostics.find(({ file, line }) => file === entry.file && line >= entry.line);
  return first?.message ?? 'it has an error';
}

const results = new WeakMap<Compilation, Map<Scenario, ScenarioResult>>();

/** Each scenario runs once for a compilation. */
function resultOf(scenario: Scenario, compilation: Compilation): ScenarioResult {
  const known = results.get(compilation) ?? new Map<Scenario, ScenarioResult>();
  const result = known.get(scenario) ?? runScenario(scenario, compilation.library);
  results.set(compilation, known.set(scenario, result));
  return result;
}

export const resultsOf = (compilation: Compilation): ScenarioResult[] =>
  compilation.scenarios.flatMap((entry) =>
    entry.status === 'ready' ? resultOf(entry.scenario, compilation) : [],
  );

export function runScenarios(compilation: Compilation): Verdict[] {
  return listed(compilation).map(([listing, entry]) =>
    entry.status === 'ready'
      ? verdictOf(listing, entry.scenario, resultOf(entry.scenario, compilation).failure)
      : {
          ...listing,
          rulings: [],
          cards: [],
          status: entry.status,
          message: excuse(entry, compilation),
          failure: undefined,
        },
  );
}

export function walkThrough(
  compilation: Compilation,
  files: readonly SourceFile[],
  file: string,
  index: number,
): Walk {
  const [listing, entry] =
    listed(compilation).find(([each]) => each.file === file && each.index === index) ?? [];
  if (!listing || !entry) throw new Error('That scenario is no longer in its file.');
  if (entry.status !== 'ready') throw new Error(`This scenario cannot run: ${excuse(entry, compilation)}.`);
  const { scenario } = entry;
  const { failure, snapshots } = runScenario(scenario, compilation.library, { snapshots: true });
  if (failure && snapshots.length === 0) throw new Error(`This scenario cannot run: ${failure.message}.`);
  const text = files.find(({ name }) => name === file)?.text ?? '';
  const opening = text
    .slice(scenario.span.start, scenario.steps[0]?.span.start ?? scenario.span.end)
    .trimEnd();
  const { game } = buildPosition(scenario.setup, compilation.library);
  return {
    verdict: verdictOf(listing, scenario, failure),
    setup: opening
      .split('\n')
      .slice(1)
      .map((line) => line.trim())
      .join('\n'),
    stops: snapshots.map((snapshot, at) => {
      const { start, end } = snapshot.span;
      const isWhole = start === scenario.span.start;
      return {
        words: isWhole ? (at === 0 ? 'The position' : 'The end') : text.slice(start, end),
        passage: { file, start, end: isWhole ? start + opening.length : end },
        table: tableOf(gameAtSnapshot(game, snapshot), compilation, []),
      };
    }),
  };
}
