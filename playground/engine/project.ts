import type { PoolRow, SourceFile } from '../../compiler/index.ts';

/** What the workers compile. Both parts are replaced, never changed. */
export interface Project {
  files: readonly SourceFile[];
  pool: readonly PoolRow[];
}

/** Some words of a file. */
export interface Passage {
  file: string;
  start: number;
  end: number;
}
