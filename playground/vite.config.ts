import { defineConfig } from 'vite';
import { plainLoops } from '../scripts/plain-loops.mjs';

export default defineConfig({
  base: './',
  worker: { format: 'es', plugins: () => [plainLoops] },
  build: { chunkSizeWarningLimit: 10_000 },
});
