/** A position is the set-up of a scenario, compiled beside the project. */
import type { Compilation } from '../../compiler/index.ts';
import { buildPosition, type Game } from '../../runtime/index.ts';
import type { Project } from './project.ts';

const FILE = '(position)';

export function withPosition(project: Project, setup: string): Project {
  const text = `scenario "position"\n${setup.replace(/^/gm, '  ')}\n`;
  return { ...project, files: [...project.files, { name: FILE, text }] };
}

export function gameAt({ scenarios, diagnostics, library }: Compilation): Game {
  const entry = scenarios.find(({ file }) => file === FILE);
  if (entry?.status !== 'ready') {
    const problem = diagnostics.find(({ file }) => file === FILE);
    const message = problem?.message ?? 'this position cannot be set up';
    throw new Error(
      `${message.charAt(0).toUpperCase()}${message.slice(1)}${problem ? ` (line ${problem.line - 1} of the position)` : ''}.`,
    );
  }
  if (entry.scenario.steps.length > 0) throw new Error('A position has only set-up lines, and no steps.');
  return buildPosition(entry.scenario.setup, library).game;
}
