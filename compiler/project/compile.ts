import prelude from '../../cards/prelude.rift?raw';
import rewrites from '../../cards/rewrites.rift?raw';
import type { Compilation, CompileInput, Compiler, SourceFile } from '../model/compilation.ts';
import { reviewCardText, reviewKeywordText } from '../messages/review.ts';
import { createProjectCompiler } from './project.ts';
import { compileScenario } from '../scenario/index.ts';

/** The files that are loaded under every project. */
export const BASE_FILES: readonly SourceFile[] = [
  { name: 'riftscript/cards/prelude.rift', text: prelude },
  { name: 'riftscript/cards/rewrites.rift', text: rewrites },
];

/** A compiler to keep, for an editor or a watcher. */
export function createCompiler(): Compiler {
  const stages = {
    bindCardText: reviewCardText,
    bindKeywordText: reviewKeywordText,
    compileScenario,
  };
  return createProjectCompiler(stages, BASE_FILES);
}

/** Compiles once. Bad input gives diagnostics, never an exception. */
export function compile(input: CompileInput): Compilation {
  return createCompiler().compile(input);
}
