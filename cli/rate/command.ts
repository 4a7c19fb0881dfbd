import { join } from 'node:path';
import {
  gamesToRate,
  rateCards,
  ratingLines,
  roughLines,
  type RatingPlan,
  type RatingRun,
  type Replay,
} from '../../runtime/index.ts';
import { EXIT, Failure, messageOf, type ExitCode } from '../failure.ts';
import { writeFiles } from '../files.ts';
import { loadProject, orOwnSet, ownSet, poolPaths, type Project } from '../project.ts';
import { exitCodeOf, isError, showDiagnostics } from '../report.ts';
import { textsOf } from '../simulate/series.ts';
import { onThreads } from '../simulate/threads.ts';
import { counted, print, printJson, remark, someOf } from '../terminal.ts';
import type { RateOptions } from './options.ts';

export async function run(args: string[], options: RateOptions): Promise<ExitCode> {
  const paths = orOwnSet(args);
  const pools = poolPaths(options.pool);
  const beside = [...(options.cards ?? []), ...(pools.length === 0 ? [ownSet()] : [])];
  const project = await loadProject(paths, { ...options, cards: beside });
  showDiagnostics(project.diagnostics.filter(isError), process.stderr);
  const plan = planOf(project, paths, options);

  const { rating, seconds, interrupted, replayOf } = await play(plan, options.threads);
  if (rating.cards.length === 0)
    throw new Failure('runes and tokens are not rated. Rate a card that makes them');
  const replays = new Map<string, string>();
  for (const { name, verdict } of rating.cards) {
    const path = verdict === 'strong' || verdict === 'weak' ? save(name, replayOf(name), options) : undefined;
    if (path !== undefined) replays.set(name, path);
  }
  const failures = rating.failures.map((each) => ({ ...each, replay: save('failed', each.replay, options) }));

  if (options.json) {
    const cards = rating.cards.map((card) => ({ ...card, replay: replays.get(card.name) }));
    printJson({ ...rating, cards, failures, seconds, interrupted });
  } else {
    const sources = [
      ...[...new Set([...paths, ...beside])].map((path) => `--cards ${quoted(path)}`),
      ...pools.map((path) => `--pool ${quoted(path)}`),
    ];
    print(
      [
        ...ratingLines(rating, replays),
        ...failures.map(({ game, message, replay }) =>
          `Game ${game} failed: ${message} ${replay ?? ''}`.trim(),
        ),
        ...(replays.size + failures.length > 0
          ? [`To read a game: rift replay FILE ${sources.join(' ')}`]
          : []),
        ...(interrupted ? [`Stopped after ${rating.games} of ${counted(plan.games, 'game')}.`] : []),
      ].join('\n'),
    );
  }
  return rating.errors > 0 && rating.errors === rating.games ? EXIT.faulty : exitCodeOf(project.diagnostics);
}

const quoted = (path: string): string => (/^[\w./:\\-]+$/.test(path) ? path : `"${path}"`);

function planOf(project: Project, paths: string[], options: RateOptions): RatingPlan & { games: number } {
  const { compilation, unread } = project;
  const set = [...project.cards.map(({ name }) => name), ...unread];
  if (set.length === 0) throw new Failure(`there is no card to rate in ${someOf(paths)}`, EXIT.faulty);
  const cards = options.card?.map((wanted) => {
    const name =
      set.find((each) => each === wanted) ?? set.find((each) => each.toLowerCase() === wanted.toLowerCase());
    if (name === undefined) throw new Failure(`there is no card named "${wanted}" in ${someOf(paths)}`);
    return name;
  });
  const { bot, seed, games = gamesToRate((cards ?? set).length) } = options;
  return { library: compilation.library, set, cards, bot, seed, games, textOf: textsOf(compilation) };
}

/** The answer so far is told after the first round, and then whenever the games have doubled. */
function play(plan: RatingPlan & { games: number }, threads: number): Promise<RatingRun> {
  let told = 0;
  return onThreads({ games: plan.games, threads }, (schedule, progress) =>
    rateCards(plan, schedule, (played, soFar) => {
      if (soFar && played >= 2 * told) {
        told = played;
        progress.erase();
        remark(roughLines(soFar, plan.games).join('\n'));
      }
      progress.show(played);
    }).catch((error: unknown) => {
      throw new Failure(messageOf(error), EXIT.faulty);
    }),
  );
}

const LONGEST_STEM = 40;

/** The checksum is in the name, so a run that is repeated writes the same files, and no other game is replaced. */
function save(title: string, replay: Replay | undefined, { replays }: RateOptions): string | undefined {
  if (!replay) return undefined;
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['card'];
  const path = join(replays, `${words.join('-').slice(0, LONGEST_STEM)}-${replay.checksum}.json`);
  try {
    writeFiles([{ path, text: `${JSON.stringify(replay)}\n` }], () => true);
    return path;
  } catch (error) {
    remark(`warning: ${messageOf(error)}`);
    return undefined;
  }
}
