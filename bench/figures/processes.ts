/** Runs a build in a new process, and measures it. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { CURRENT, type Build } from './builds.ts';
import type { Job } from './client.ts';

/** Has the main thread write what the whole process used to a pipe of its own. */
export const REPORT_USAGE = `data:text/javascript,import{writeSync}from'node:fs';import{isMainThread}from'node:worker_threads';if(isMainThread)process.on('exit',()=>writeSync(3,JSON.stringify(process.resourceUsage())))`;

export interface Measured {
  /** Of processor time, on all threads. */
  milliseconds: number;
  megabytes: number;
  stdout: string;
}

function node(args: string[], expectedStatus: number): Measured {
  const { status, stdout, stderr, output } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, ...args],
    {
      encoding: 'utf8',
      // Extra certificates can double the time that Node takes to start.
      env: { ...process.env, RIFT_POOL: '', NODE_EXTRA_CA_CERTS: undefined },
      maxBuffer: 2 ** 28,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    },
  );
  if (status !== expectedStatus)
    throw new Error(`This ended with ${status}: ${args.join(' ')}\n${(stderr || stdout).slice(0, 2000)}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(output[3] ?? '');
  return { milliseconds: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024, stdout };
}

export const rift = (build: Build, args: string[], expectedStatus = 0): Measured =>
  node([join(build, 'cli/rift.js'), ...args], expectedStatus);

/** The milliseconds of each step of a job, done through a build's library. */
export const throughLibrary = (build: Build, job: Job): number[] =>
  JSON.parse(node([join(CURRENT, 'client.js'), build, JSON.stringify(job)], 0).stdout);
