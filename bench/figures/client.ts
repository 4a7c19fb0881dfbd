/** A program that uses the library of any build, and prints how long each step of a job took. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Compiler from '../../compiler/index.ts';
import type * as Runtime from '../../runtime/index.ts';

/** Inputs and outputs are the paths of JSON files. */
export type Job =
  | { kind: 'compile'; input: string; library: string }
  | { kind: 'games'; library: string; decks: string; bot: Runtime.BotName; batches: number[] }
  /** Opens a project, and types at the end of its first file. The first step is the opening. */
  | { kind: 'typing'; input: string; typed: string }
  /** The same, with the text added all at once. It must be refused. */
  | { kind: 'refusal'; input: string; pasted: string };

const [build = '', given = ''] = process.argv.slice(2);
const moduleAt = (name: string): string => pathToFileURL(join(build, `lib/${name}.js`)).href;
const textOf = (path: string): string => readFileSync(path, 'utf8');

function processorTime(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The clock counts other processes, and processor time counts the engine's background threads. The lesser is nearer. */
function delayOf(work: () => void): number {
  const start = performance.now();
  return Math.min(processorTime(work), performance.now() - start);
}

async function playGames(job: Job & { kind: 'games' }): Promise<number[]> {
  const { playGame }: typeof Runtime = await import(moduleAt('runtime'));
  const [library, decks] = [JSON.parse(textOf(job.library)), JSON.parse(textOf(job.decks))];
  const series: Runtime.Series = { library, decks, bots: [job.bot], mode: 'duel', seed: 1 };
  let number = 0;
  return job.batches.map((games) =>
    processorTime(() => {
      for (let left = games; left > 0; left--) {
        const { error } = playGame(series, ++number);
        if (error) throw new Error(error);
      }
    }),
  );
}

async function run(job: Job): Promise<number[]> {
  if (job.kind === 'games') return playGames(job);
  const { compile, createLanguageService }: typeof Compiler = await import(moduleAt('compiler'));
  const input: Compiler.CompileInput = JSON.parse(textOf(job.input));
  if (job.kind === 'compile')
    return [processorTime(() => writeFileSync(job.library, JSON.stringify(compile(input).library)))];

  const service = createLanguageService();
  let isAccepted = false;
  const adding = (added: string): number => {
    const files = (input.files ?? []).map((file, at) =>
      at > 0 ? file : { ...file, text: file.text + added },
    );
    return delayOf(() => (isAccepted = service.update({ ...input, files }).ok));
  };
  const edits =
    job.kind === 'typing' ? job.typed.split('').map((_, at) => job.typed.slice(0, at + 1)) : [job.pasted];
  const times = ['', ...edits].map(adding);
  if (isAccepted !== (job.kind === 'typing'))
    throw new Error(`It was ${isAccepted ? 'accepted' : 'refused'}.`);
  return times;
}

console.log(JSON.stringify(await run(JSON.parse(given))));
