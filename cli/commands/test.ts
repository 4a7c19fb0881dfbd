import {
  borrowedCards,
  coverageOf,
  type Coverage,
  type Diagnostic,
  type Place,
  type ScenarioEntry,
} from '../../compiler/index.ts';
import { formatFailure, runScenario, type ScenarioResult } from '../../runtime/index.ts';
import { EXIT, Failure, messageOf, type ExitCode } from '../failure.ts';
import type { ProjectOptions } from '../options.ts';
import { loadProject, orOwnSet, type Project } from '../project.ts';
import { exitCodeOf, isError, showDiagnostics, tally } from '../report.ts';
import { counted, print, printJson } from '../terminal.ts';

interface Options extends ProjectOptions {
  filter?: string;
  coverage?: boolean;
  verbose?: boolean;
}

interface Outcome extends Pick<ScenarioResult, 'cards' | 'nodes'> {
  title: string;
  status: 'passed' | 'failed' | 'skipped';
  rulings: string[];
  file: string;
  /** Of the step that failed, or else of the scenario. */
  line: number;
  /** Why it failed or was skipped. */
  message?: string;
  step?: string;
}

export async function run(paths: string[], options: Options): Promise<ExitCode> {
  const project = await loadProject(orOwnSet(paths), options);
  const entries = project.compilation.scenarios.filter(project.isReported);
  const chosen = entries.filter((entry) => matches(entry, options.filter ?? ''));
  const leftOut = entries.filter((entry) => !matches(entry, options.filter ?? ''));
  const errors = project.diagnostics.filter(
    (each) => isError(each) && !leftOut.some((entry) => holds(entry, each)),
  );
  if (options.filter && chosen.length === 0 && errors.length === 0) {
    throw new Failure(`none of ${counted(entries.length, 'scenario')} matches "${options.filter}"`);
  }

  if (!options.json) showDiagnostics(errors, process.stdout);
  const outcomes = chosen.map((entry) => {
    const outcome = runEntry(entry, project, errors);
    if (!options.json) showOutcome(outcome, options);
    return outcome;
  });
  const used = outcomes.flatMap(({ status, nodes }) => (status === 'passed' ? nodes : []));
  const coverage = options.coverage
    ? coverageOf([...project.cards, ...borrowedCards(project.compilation, project.cards, used)], used)
    : undefined;

  if (options.json) {
    printJson({
      scenarios: outcomes.map(({ nodes: _nodes, ...outcome }) => outcome),
      diagnostics: errors,
      coverage,
    });
  } else {
    if (coverage) showCoverage(coverage);
    showSummary(outcomes, errors);
  }
  return outcomes.some(({ status }) => status === 'failed') ? EXIT.faulty : exitCodeOf(errors);
}

function rulingsOf(entry: ScenarioEntry): string[] {
  return entry.status === 'ready' ? entry.scenario.rulings : entry.status === 'skipped' ? entry.rulings : [];
}

function matches(entry: ScenarioEntry, filter: string): boolean {
  return [entry.title, ...rulingsOf(entry)].some((text) => text.toLowerCase().includes(filter.toLowerCase()));
}

function holds({ file, span }: Place, diagnostic: Diagnostic): boolean {
  const at = diagnostic.span?.start ?? -1;
  return file === diagnostic.file && span !== undefined && span.start <= at && at <= span.end;
}

function runEntry(entry: ScenarioEntry, project: Project, errors: Diagnostic[]): Outcome {
  const { title, file, line } = entry;
  const outcome: Outcome = {
    title,
    status: 'failed',
    rulings: rulingsOf(entry),
    cards: [],
    nodes: [],
    file,
    line,
  };
  if (entry.status === 'skipped') return { ...outcome, status: 'skipped', message: entry.reason };
  if (entry.status === 'error') {
    const cause = errors.find((each) => holds(entry, each));
    return { ...outcome, line: cause?.line ?? line, message: cause?.message ?? 'it does not compile' };
  }
  try {
    const { status, cards, nodes, failure } = runScenario(entry.scenario, project.compilation.library);
    if (!failure) return { ...outcome, status, cards, nodes };
    const text = project.sources.find(({ name }) => name === file)?.text ?? '';
    const stepLine = text.slice(0, failure.span.start).split('\n').length;
    const step = text.split('\n')[stepLine - 1]?.trim() ?? '';
    return { ...outcome, cards, nodes, line: stepLine, step, message: formatFailure(failure) };
  } catch (error) {
    const where = process.env['RIFT_DEBUG'] && error instanceof Error ? error.stack : undefined;
    return { ...outcome, message: `a fault in the runtime: ${where ?? messageOf(error)}` };
  }
}

function showOutcome({ title, status, file, line, step, message = '' }: Outcome, { verbose }: Options): void {
  if (status === 'failed') {
    const details = [`${file}:${line}${step ? `: ${step}` : ''}`, ...message.split('\n')];
    print(`failed: ${title}\n${details.map((detail) => `  ${detail}\n`).join('')}`);
  } else if (verbose) print(`${status}: ${title}`);
}

function showCoverage({ abilities, covered, uncovered }: Coverage): void {
  for (const { file, line, card, text } of uncovered)
    print(`not covered: ${file}:${line} "${card}": ${text}`);
  print(`${covered} of ${counted(abilities, 'ability', 'abilities')} took effect in a scenario that passed.`);
}

function showSummary(outcomes: Outcome[], errors: Diagnostic[]): void {
  const skipped = outcomes.filter(({ status }) => status === 'skipped');
  for (const reason of new Set(skipped.map(({ message }) => message))) {
    const { length } = skipped.filter(({ message }) => message === reason);
    print(`Skipped ${length}, each because ${reason}. Give one with --pool FILE or RIFT_POOL.`);
  }
  const counts = ['passed', 'failed', 'skipped'].flatMap((status) => {
    const { length } = outcomes.filter((outcome) => outcome.status === status);
    return length > 0 ? [`${length} ${status}`] : [];
  });
  const faults = errors.length > 0 ? ` The files have ${tally(errors)}.` : '';
  print(
    `${counted(outcomes.length, 'scenario')}${counts.length > 0 ? ': ' : ''}${counts.join(', ')}.${faults}`,
  );
}
