import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Vitest knows how long a file takes only after a run, and CI has had none. */
const LONGEST = ['playground/browser/playground.test.ts', 'scripts/package.test.ts'];

/** So that no core is left idle while another ends a long file. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): boolean =>
      LONGEST.some((name) => moduleId.endsWith(name));
    const sorted = await super.sort(files);
    return [...sorted.filter(isLong), ...sorted.filter((file) => !isLong(file))];
  }
}

export default defineConfig({
  test: {
    include: ['**/*.test.{ts,tsx}'],
    exclude: ['**/node_modules/**', 'dist/**'],
    globalSetup: 'scripts/test-setup.ts',
    // A worker loads and warms up the compiler once, so a test must leave the state of modules as it found it.
    isolate: false,
    sequence: { sequencer: LongestFirst },
    maxWorkers: '100%',
    expect: { poll: { timeout: 30_000 } },
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
