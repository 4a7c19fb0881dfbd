/** The commands and their help. A command's code is loaded only when it runs. */
import { Command, Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import type { SortKey } from '../compiler/index.ts';
import type { ExitCode } from './failure.ts';
import { wholeNumber, withProjectOptions, withTableOptions, type ProjectOptions } from './options.ts';
import { IMAGE_FORMATS, withImageOptions } from './publish/options.ts';
import { withRateOptions } from './rate/options.ts';
import { withSeriesOptions } from './simulate/options.ts';

const PATHS = '.rift files, folders or card files such as CSV (default: our own set)';
const SORTS: SortKey[] = [
  'number',
  'name',
  'type',
  'domain',
  'cost',
  'might',
  'rarity',
  'messages',
  'scenarios',
  'approval',
  'comments',
];

type Run<Arguments, Options> = (args: Arguments, options: Options) => ExitCode | Promise<ExitCode>;

function running<Arguments, Options>(
  load: () => Promise<{ run: Run<Arguments, Options> }>,
): (args: Arguments, options: Options) => Promise<void> {
  return async (args, options) => {
    const { run } = await load();
    process.exitCode = await run(args, options);
  };
}

/** With `--watch`, the command runs again whenever its files change. */
function watching<Options extends ProjectOptions>(
  load: () => Promise<{ run: Run<string[], Options> }>,
): (paths: string[], options: Options & { watch?: boolean }) => Promise<void> {
  return async (paths, options) => {
    if (!options.watch) return running(load)(paths, options);
    const [{ run }, { runOnChanges }] = await Promise.all([load(), import('./watch/command.ts')]);
    return runOnChanges(run, paths, options);
  };
}

const watchOption = (): Option => new Option('--watch', 'run again whenever a file changes');

export function createProgram(): Command {
  const program = new Command('rift')
    .description('Check, test and play Riftbound cards from the words printed on them.')
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      outputError: (text, write) =>
        write(
          `${text
            .trim()
            .replace(/^error:/, 'rift:')
            .replaceAll('\n', ' ')}\n`,
        ),
    })
    .addHelpText(
      'after',
      '\nExit code 0: fine. 1: the input has errors. 2: wrong usage or an unreadable file.',
    );

  const command = (name: string, description: string, ...examples: string[]): Command =>
    program
      .command(name)
      .description(description)
      .option('--json', 'print one JSON value and nothing else')
      .addHelpText(
        'after',
        `\nExamples:\n${examples.map((each) => `  rift ${name} ${each}`.trimEnd()).join('\n')}`,
      );

  withProjectOptions(command('check', 'Report the mistakes in cards.', 'my-set/', 'set.xlsx --deny-warnings'))
    .argument('[path...]', PATHS)
    .option('--fix', 'apply the fixes that are certain to the .rift files')
    .option('--deny-warnings', 'fail on warnings too')
    .option('--require-approval', 'fail unless every card but the drafts is approved as it now plays')
    .addOption(watchOption().conflicts('fix'))
    .action(watching(() => import('./commands/check.ts')));

  withProjectOptions(
    command(
      'test',
      'Run scenarios.',
      'my-set/ --coverage',
      'my-set/combat.rift --cards my-set/ --filter shield',
    ),
  )
    .argument('[path...]', PATHS)
    .option('--filter <text>', 'run only the scenarios with this in their title or rulings')
    .option('--coverage', 'list the abilities that no scenario made take effect')
    .option('--verbose', 'list the scenarios that pass too')
    .addOption(watchOption())
    .action(watching(() => import('./commands/test.ts')));

  withProjectOptions(
    command(
      'explain',
      'Say what a card or a whole set does, or what a message means.',
      '"Turn Tail" my-set/',
      'my-set/ --sort approval',
      'unknown-word',
    ),
  )
    .argument(
      '[name-and-paths...]',
      "a card's name or a message's code, then any paths; or only a set's paths",
    )
    .usage('[options] [name|code] [path...]')
    .addOption(new Option('--sort <by>', "the order of a whole set's cards").choices(SORTS))
    .option('--shape', 'chart a set by domain, rarity, type, cost and mechanic')
    .action(running(() => import('./commands/explain.ts')));

  withProjectOptions(
    command(
      'find',
      'Find cards by what they do, or by name.',
      '"recall a gear" --pool cards.json',
      '"when you discard" my-set/',
      '--like "Turn Tail" my-set/',
    ),
  )
    .argument(
      '<query-and-paths...>',
      'some card text or part of a name, then any paths; the pool is searched too',
    )
    .usage('[options] <query> [path...]')
    .option('--like', 'list the cards that are nearest to the one of this name')
    .action(running(() => import('./commands/find.ts')));

  withProjectOptions(
    command(
      'approve',
      'Sign cards off, until they play otherwise.',
      '"Turn Tail" my-set/ --by QA',
      '--all my-set/',
    ),
  )
    .argument('<name-and-paths...>', "a card's name, then the paths of its set")
    .usage('[options] <name> <path...>')
    .option('--all', 'every card that is not yet approved; give only paths')
    .option('--by <name>', 'who approves')
    .option('--revoke', 'take the approval away')
    .action(running(() => import('./commands/approve.ts')));

  withProjectOptions(
    command('build', 'Compile cards for a game client.', 'my-set/ --out generated --format ts'),
  )
    .argument('[path...]', PATHS)
    .option('--out <dir>', 'the folder to write to (default: standard output, as JSON)')
    .addOption(new Option('--format <format>', 'what to write').choices(['json', 'ts']).default('json'))
    .option('--force', 'replace files that rift build did not write')
    .action(running(() => import('./commands/build.ts')));

  const simulate = command(
    'simulate',
    'Play games between bots, and report on balance.',
    '--games 200',
    'my-set/ --games 1000 --html report.html',
    'one.txt other.txt --pool cards.json --bot search --bot greedy',
  );
  withSeriesOptions(withProjectOptions(simulate))
    .argument(
      '[deck...]',
      '.rift files, deck names, decklists, deck codes or links that hold one (default: our own two)',
    )
    .option('--html <file>', 'write the report as a page with charts too')
    .option('--force', 'replace a file that is not such a report')
    .action(running(() => import('./simulate/command.ts')));

  const rate = command(
    'rate',
    'Find the cards that are too strong or too weak, with no decks.',
    'my-set/',
    'set.xlsx --pool cards.json --seed 2',
    'my-set/ --card "Turn Tail"',
  );
  withRateOptions(withProjectOptions(rate))
    .argument('[path...]', PATHS)
    .action(running(() => import('./rate/command.ts')));

  const diff = command(
    'diff',
    'Compare two versions of a set: cards, scenarios and win rates.',
    'old/ new/',
    'old/ new/ "Kiln Guild" "Sootwood Hunt" --games 400',
  );
  withSeriesOptions(withProjectOptions(diff))
    .argument('<old-new-and-decks...>', 'the two versions, then any decks to play in both')
    .usage('[options] <old> <new> [deck...]')
    .action(running(() => import('./commands/diff.ts')));

  withProjectOptions(
    command('replay', 'Play a saved game again, event by event.', 'rift-replays/seed-1-game-7.json'),
  )
    .argument('<file>', 'a replay; give the --cards and --pool that it was played with')
    .option('--last <n>', 'print only the last events', wholeNumber(1, 10_000_000))
    .action(running(() => import('./commands/replay.ts')));

  command('playground', 'Serve the editor on 127.0.0.1.', '--port 8080')
    .option(
      '--port <port>',
      'the port, to which a browser ties the saved work; 0 takes any (default: 4173)',
      wholeNumber(0, 65_535),
    )
    .action(async (options) => running(() => import('./commands/playground.ts'))(undefined, options));

  withProjectOptions(program.command('lsp'))
    .description('Serve an editor through the Language Server Protocol.')
    .argument(
      '[set...]',
      'folders that are each a set of their own (default: those that the editor has open)',
    )
    .option('--stdio', 'talk on standard input and output, which is the only way')
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    .addHelpText('after', '\nExamples:\n  rift lsp --stdio --pool cards.json')
    .action(running(() => import('./lsp/command.ts')));

  command('fmt', 'Lay out .rift files, keeping comments and meaning.', 'my-set/', 'my-set/ --check')
    .argument('<path...>', '.rift files or folders')
    .option('--check', 'change nothing, and fail if a file would change')
    .action(running(() => import('./commands/fmt.ts')));

  withTableOptions(
    command(
      'import',
      'Convert card files to .rift.',
      'set.xlsx --out set.rift',
      'set.xlsx --out set.rift --merge',
      'set.csv --column name=Nom',
    ),
  )
    .argument('<source...>', 'CSV, TSV, xlsx or JSON files, the address of a Riftcodex API, or "riftcodex"')
    .option('--out <file>', 'the file to write (default: standard output)')
    .addOption(formatOption(['rift', 'json', 'csv']))
    .option('--force', 'replace the file if it exists')
    .option('--merge', 'update the cards of the file if it exists, and keep all else in it')
    .option(
      '--mine <conflict>',
      'keep what the .rift file says: CARD:FIELD, CARD or all (repeatable)',
      collect,
    )
    .option('--theirs <conflict>', 'take what the sheet says: CARD:FIELD, CARD or all (repeatable)', collect)
    .option('--timeout <seconds>', 'how long to wait for a page of the API', wholeNumber(1, 600), 20)
    .option('--retries <n>', 'how often to ask for a page again', wholeNumber(0, 10), 3)
    .action(running(() => import('./commands/import.ts')));

  const exporting = command(
    'export',
    'Write cards as a spreadsheet, JSON, images, proxies, a spoiler, or for Tabletop Simulator.',
    'my-set/ --out set.xlsx',
    'my-set/ --out proxies.pdf --copies 3',
    'my-set/ --format tts --out tabletop/',
  );
  withImageOptions(withProjectOptions(exporting))
    .argument('[path...]', PATHS)
    .option('--out <file>', 'the file to write, or the folder for png and tts (default: standard output)')
    .addOption(formatOption(['csv', 'tsv', 'json', 'xlsx', ...IMAGE_FORMATS]))
    .option('--force', 'replace the file if it exists')
    .action(running(() => import('./commands/export.ts')));

  command('init', 'Start a set, with a few cards and a scenario.', 'my-set --name "Salt Marsh"')
    .argument('[folder]', 'where to put it', '.')
    .option('--name <name>', "the set's name (default: the folder's)")
    .action(running(() => import('./commands/init.ts')));

  return program;
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function formatOption(formats: string[]): Option {
  return new Option('--format <format>', `what to write (default: by --out, or ${formats[0]})`).choices(
    formats,
  );
}
