/** Runs Node in a new process, and measures it. */
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Report } from '../runtime/index.ts';

/** bench/run.mjs bundles the command there. */
const RIFT = fileURLToPath(new URL('cli/rift.js', import.meta.url));

/** Has the main thread write the process's peak memory, in kilobytes, to a pipe of its own. */
const PEAK_MEMORY = `data:text/javascript,import{writeSync}from'node:fs';import{isMainThread}from'node:worker_threads';if(isMainThread)process.on('exit',()=>writeSync(3,String(process.resourceUsage().maxRSS)))`;

export interface Measured {
  milliseconds: number;
  megabytes: number;
  stdout: string;
}

export function node(...args: string[]): Measured {
  const start = performance.now();
  const { status, stdout, stderr, output } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    env: { ...process.env, RIFT_POOL: '' },
    maxBuffer: 2 ** 28,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const milliseconds = performance.now() - start;
  if (status !== 0)
    throw new Error(
      `This failed: ${args.filter((arg) => arg !== PEAK_MEMORY).join(' ')}\n${(stderr || stdout).slice(0, 2000)}`,
    );
  return { milliseconds, megabytes: Number(output[3]) / 1024, stdout };
}

export const rift = (...args: string[]): Measured => node(RIFT, ...args);

export const riftWithMemory = (...args: string[]): Measured => node('--import', PEAK_MEMORY, RIFT, ...args);

export type Simulation = Report & { seconds: number; megabytes: number };

export function simulate(args: string[], games: number, threads: number): Simulation {
  const { stdout, megabytes } = riftWithMemory(
    'simulate',
    ...args,
    `--games=${games}`,
    `--threads=${threads}`,
    '--json',
  );
  return { ...JSON.parse(stdout), megabytes };
}

export function median(count: number, measure: () => number): number {
  return Array.from({ length: count }, measure).sort((one, other) => one - other)[count >> 1] ?? 0;
}
