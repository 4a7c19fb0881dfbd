import {
  findCards,
  loadedCards,
  looseName,
  printedText,
  type Compilation,
  type CompiledCard,
  costText,
  hintsAbout,
  precedentsFor,
} from '../../compiler/index.ts';
import { EXIT, Failure, type ExitCode } from '../failure.ts';
import type { ProjectOptions } from '../options.ts';
import { loadProject, orOwnSet, poolPaths } from '../project.ts';
import { counted, print, printJson, remark } from '../terminal.ts';

interface Options extends ProjectOptions {
  like?: boolean;
}

const entryOf = (
  card: CompiledCard,
): Record<'name' | 'text' | 'cost' | 'file', string> & { line: number } => ({
  name: card.name,
  text: printedText(card),
  cost: costText(card.header),
  file: card.file,
  line: card.line,
});

function show(card: CompiledCard, note?: string): void {
  const { domains, types, might } = card.header;
  const traits = [costText(card.header), ...domains, ...types, might !== undefined && `${might} Might`];
  const lines = printedText(card).split('\n').filter(Boolean);
  const heading = `${card.name}: ${traits.filter(Boolean).join(' ')}${note ? ` (${note})` : ''}`;
  print([heading, ...lines].join('\n  | '));
}

function showLike(name: string, compilation: Compilation, { json }: Options): ExitCode {
  const cards = loadedCards(compilation);
  const card = cards.find((each) => looseName(each.name) === looseName(name));
  if (!card) throw new Failure(`no card named "${name}" is loaded. Give its path after its name, or --pool.`);
  if (!card.card) throw new Failure(`"${card.name}" has an error, which "rift check" shows`, EXIT.faulty);
  const precedents = precedentsFor(card, cards, compilation.vocabulary);
  const hints = hintsAbout(card, precedents);
  if (json)
    printJson({
      cards: precedents.map(({ card: each, standing }) => ({ ...entryOf(each), standing })),
      hints,
    });
  else {
    for (const each of precedents) show(each.card);
    print(precedents.length > 0 ? ['', ...hints].join('\n') : `No card is like ${card.name}.`);
  }
  return EXIT.fine;
}

export async function run([query = '', ...paths]: string[], options: Options): Promise<ExitCode> {
  const hasOthers = poolPaths(options.pool).length > 0 || options.cards !== undefined;
  const { compilation } = await loadProject(hasOthers ? paths : orOwnSet(paths), options);
  if (options.like) return showLike(query, compilation, options);

  const cards = loadedCards(compilation);
  const { found, unread } = findCards(query, cards, compilation.vocabulary);
  if (unread !== undefined && found.length === 0)
    throw new Failure(
      `"${query.slice(0, 80)}" is no card's name, and cannot be read as card text: ${unread}`,
    );
  const unsearched = cards.filter(({ card }) => !card).map(({ name }) => name);
  if (options.json) {
    printJson({ cards: found.map(({ card, ...how }) => ({ ...entryOf(card), ...how })), unread, unsearched });
    return EXIT.fine;
  }
  for (const { card, by, through } of found)
    show(card, by === 'name' ? 'by name' : through && `through ${through}`);
  print(`${found.length > 0 ? '\n' : ''}Found ${found.length} of ${counted(cards.length, 'card')}.`);
  if (unread !== undefined) remark(`Only names were searched: ${unread}.`);
  else if (unsearched.length > 0)
    remark(`The text of ${counted(unsearched.length, 'card')} with errors was not searched.`);
  return EXIT.fine;
}
