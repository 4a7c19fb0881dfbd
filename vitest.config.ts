import { defineConfig } from 'vitest/config';
import { plainLoops } from './scripts/plain-loops.mjs';

export default defineConfig({
  plugins: [plainLoops],
  test: {
    include: ['**/*.test.{ts,tsx}'],
    exclude: ['**/node_modules/**', 'dist/**'],
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 180_000,
  },
});
