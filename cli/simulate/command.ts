import { existsSync } from 'node:fs';
import {
  addGame,
  emptyTally,
  reportLines,
  reportOf,
  reportPage,
  type Card,
  type Deck,
} from '../../runtime/index.ts';
import { EXIT, Failure, type ExitCode } from '../failure.ts';
import { readBytes, writeFiles } from '../files.ts';
import type { Project } from '../project.ts';
import { counted, print, printJson } from '../terminal.ts';
import { loadDecks } from './decks.ts';
import type { SeriesOptions } from './options.ts';
import { saveReplay, seriesOf, textsOf } from './series.ts';
import { playOnThreads } from './threads.ts';

interface Options extends SeriesOptions {
  html?: string;
  force?: boolean;
}

export async function run(args: string[], options: Options): Promise<ExitCode> {
  const { html } = options;
  if (html !== undefined && existsSync(html) && !mayReplace(html, options))
    throw new Failure(`${html} exists already, and is no balance report. Add --force to replace it`);
  const { project, decks } = await loadDecks(args, options);
  const { library } = project.compilation;
  const series = seriesOf(library, decks, options);

  const tally = emptyTally(series);
  const { seconds, interrupted } = await playOnThreads([series], options, (results) => {
    for (const result of results) addGame(tally, result, saveReplay(result, options));
  });
  const report = reportOf(tally, {
    set: setOf(decks, project),
    textOf: textsOf(project.compilation),
  });

  if (options.json) printJson({ ...report, seconds, interrupted });
  else {
    const pace = `${counted(report.decisions, 'decision')} in ${seconds.toFixed(2)} s. Digest ${report.digest}.`;
    const stop = interrupted ? [`Stopped after ${report.games} of ${counted(options.games, 'game')}.`] : [];
    print([...reportLines(report), pace, ...stop].join('\n'));
  }
  if (html !== undefined)
    writeFiles([{ path: html, text: reportPage(report) }], (path) => mayReplace(path, options));
  return report.errors > 0 ? EXIT.faulty : EXIT.fine;
}

function mayReplace(path: string, { force = false }: Options): boolean {
  return force || Buffer.from(readBytes(path)).includes('<meta name="generator" content="Riftscript');
}

/** The loaded set, if the decks take cards from it. A pool is not a set. */
function setOf(decks: Deck[], { compilation }: Project): Card[] | undefined {
  const cards = compilation.cards.flatMap(({ card, draft }) => (card && !draft ? card : []));
  return cards.some(({ name }) => decks.some(({ main }) => main.includes(name))) ? cards : undefined;
}
