/**
 * Every field counts in play: for each kind of ability node and each field, some scenario on our own cards fails when
 * it is ignored. `npm run fields` lists those that no scenario guards, and `npm run fields -- Effect` checks some.
 */
import { runInNewContext } from 'node:vm';
import { packagePath } from '../cli/files.ts';
import { loadProject } from '../cli/project.ts';
import { runScenario, type Library, type Scenario } from '../runtime/index.ts';
import { ignoring } from './fields/ignoring.ts';
import { readSchema } from './fields/schema.ts';
import { isRecord, usesIn, type Use } from './fields/uses.ts';

const FOLDERS = ['judge', 'language', 'mechanics', 'rulings', 'emberfall'];
const HANG_MILLISECONDS = 20_000;

const BUILT_IN = [
  // The runtime writes these itself, so no library holds one to change.
  'Effect equip',
  'Amount history.since',
  'CostPart show.source',
  'Duration passive',
  'Change created',
  // These are only shown, and a printed [X] is paid as a part of the card's cost.
  'Filter term.word',
  'Effect byHand',
  'Resources.variable',
];
const isBuiltIn = (name: string): boolean => BUILT_IN.some((each) => name.startsWith(each));

interface Corpus {
  library: Library;
  uses: Map<string, Use[]>;
  /** Each with the names of all that it can bring into play. */
  scenarios: { scenario: Scenario; names: Set<string> }[];
}

const schema = readSchema();

function stringsIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value === 'string') found.add(value);
  else if (isRecord(value)) for (const inner of Object.values(value)) stringsIn(inner, found);
  return found;
}

async function corpusIn(folder: string): Promise<Corpus> {
  const { library, scenarios } = (await loadProject([packagePath(`cards/${folder}`)], { pool: [] }))
    .compilation;
  const named = new Map<string, Set<string>>();
  for (const holder of [...library.cards, ...library.keywords])
    named.set(holder.name, stringsIn(holder, named.get(holder.name)));
  const reach = (scenario: Scenario): Set<string> => {
    const names = stringsIn(scenario);
    for (const name of names) for (const more of named.get(name) ?? []) names.add(more);
    return names;
  };
  return {
    library,
    uses: usesIn(library, schema),
    scenarios: scenarios.flatMap((entry) =>
      entry.status === 'ready' ? { scenario: entry.scenario, names: reach(entry.scenario) } : [],
    ),
  };
}

function passes(scenario: Scenario, library: Library): boolean {
  const run = (): boolean => runScenario(scenario, library).status === 'passed';
  try {
    return runInNewContext('run()', { run }, { timeout: HANG_MILLISECONDS }) === true;
  } catch {
    return false;
  }
}

const corpora: Corpus[] = [];
for (const folder of FOLDERS) corpora.push(await corpusIn(folder));

/** Why nothing guards a kind of node or a field, if nothing does. */
function gapAt(name: string): string | undefined {
  const holders: string[] = [];
  for (const { library, uses, scenarios } of corpora) {
    const { library: lacking, changed } = ignoring(library, uses.get(name) ?? []);
    const isGuard = ({ scenario, names }: Corpus['scenarios'][number]): boolean =>
      changed.some((each) => names.has(each)) && !passes(scenario, lacking) && passes(scenario, library);
    if (scenarios.some(isGuard)) return undefined;
    holders.push(...changed);
  }
  if (holders.length === 0) return 'no card has it';
  return `no scenario fails without it, as on ${[...new Set(holders)].slice(0, 3).join('; ')}`;
}

const wanted = process.argv.slice(2);
const names = schema.names
  .filter((name) => !isBuiltIn(name))
  .filter((name) => wanted.length === 0 || wanted.some((each) => name.includes(each)));
let gaps = 0;
for (const name of names) {
  const gap = gapAt(name);
  if (!gap) continue;
  gaps++;
  console.log(`${name}: ${gap}`);
}
console.log(`Scenarios guard ${names.length - gaps} of ${names.length} kinds of node and fields.`);
process.exitCode = gaps === 0 ? 0 : 1;
