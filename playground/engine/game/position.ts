/** A position is the set-up of a scenario, compiled beside the project. */
import type { Compilation } from '../../../compiler/index.ts';
import {
  buildPosition,
  createMatch,
  libraryOf,
  nextGame,
  type Game,
  type Match,
  type MatchGame,
  type Setup,
} from '../../../runtime/index.ts';
import type { Result } from './match.ts';
import type { Project } from '../project.ts';

const FILE = '(position)';

export function withPosition(project: Project, setup: string): Project {
  const text = `scenario "position"\n${setup.replace(/^/gm, '  ')}\n`;
  return { ...project, files: [...project.files, { name: FILE, text }] };
}

function setupOf({ scenarios, diagnostics }: Compilation): Setup {
  const entry = scenarios.find(({ file }) => file === FILE);
  if (entry?.status !== 'ready') {
    const problem = diagnostics.find(({ file }) => file === FILE);
    const message = problem?.message ?? 'this position cannot be set up';
    throw new Error(
      `${message.charAt(0).toUpperCase()}${message.slice(1)}${problem ? ` (line ${problem.line - 1} of the position)` : ''}.`,
    );
  }
  if (entry.scenario.steps.length > 0) throw new Error('A position has only set-up lines, and no steps.');
  return entry.scenario.setup;
}

/** The Match that a position deals, if it deals one, after some games. */
export function matchAt(compilation: Compilation, games: MatchGame[]): Match | undefined {
  const { mode, seed, start } = setupOf(compilation);
  return mode === 'match' && start.kind === 'dealt' ? { decks: start.decks, seed, games } : undefined;
}

/** In a Match, the game that follows the `earlier` ones. */
export function gameAt(compilation: Compilation, earlier: Result[] = []): Game {
  const { game } = buildPosition(setupOf(compilation), compilation.library);
  const match = earlier.length > 0 && matchAt(compilation, earlier);
  const first = earlier.at(-1)?.nextFirst ?? 0;
  return match ? nextGame({ ...createMatch(match), games: earlier }, libraryOf(game), first) : game;
}
