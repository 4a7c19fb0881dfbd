/** From the DECK arguments to decks that can be played. */
import { existsSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { importDeck, isCodeOrLink, type KnownCard } from '../../compiler/importers/index.ts';
import type { DeckEntry, Diagnostic } from '../../compiler/index.ts';
import { namesInDeck, type Deck } from '../../runtime/index.ts';
import { EXIT, Failure } from '../failure.ts';
import { identityOf, isFolder, isRift, readBytes } from '../files.ts';
import { filesAt } from '../folders.ts';
import type { ProjectOptions } from '../options.ts';
import { loadProject, ownSet, type Project } from '../project.ts';
import { isError, showDiagnostics } from '../report.ts';
import { diagnosticOf } from '../sources.ts';
import { remark, someOf } from '../terminal.ts';

export async function loadDecks(
  args: string[],
  options: ProjectOptions,
): Promise<{ project: Project; decks: Deck[] }> {
  const project = await loadCards(args.filter(holdsRift), options);
  const { deckEntries } = project.compilation;
  if (args.length === 0 && deckEntries.length === 0)
    throw new Failure('the cards come with no decks, so name some');
  const decks =
    args.length === 0
      ? deckEntries.slice(0, 2).map((entry) => deckOf(entry, project))
      : args.flatMap((arg) => decksAt(arg, project));
  return { project, decks };
}

export function holdsRift(arg: string): boolean {
  return isRift(arg) || (existsSync(arg) && isFolder(arg));
}

/** Our own set is loaded unless the user's files do without it. */
async function loadCards(paths: string[], options: ProjectOptions): Promise<Project> {
  if (options.cards) return loadProject(paths, options);
  const alone = paths.length > 0 ? await loadProject(paths, options) : undefined;
  if (alone?.compilation.deckEntries.every(({ status }) => status === 'ready')) return alone;
  return loadProject(paths, { ...options, cards: [ownSet()] });
}

export function decksAt(arg: string, project: Project): Deck[] {
  const { deckEntries } = project.compilation;
  if (holdsRift(arg)) {
    const files = new Set(filesAt(arg).map(identityOf));
    const entries = deckEntries.filter(({ file }) => files.has(identityOf(file)));
    if (entries.length === 0)
      throw new Failure(`${arg} holds no deck. To load its cards, write --cards ${arg}`);
    return entries.map((entry) => deckOf(entry, project));
  }
  if (existsSync(arg)) return [readDecklist(arg, readBytes(arg), basename(arg, extname(arg)), project)];
  const entry = deckEntries.find(({ name }) => name.toLowerCase() === arg.toLowerCase());
  if (entry) return [deckOf(entry, project)];
  if (isCodeOrLink(arg)) {
    const deck = readDecklist(abridged(arg), arg, '', project);
    return [{ ...deck, name: deck.legend }];
  }
  const known = someOf(deckEntries.map(({ name }) => `"${name}"`)) || 'none';
  throw new Failure(`"${arg}" is neither a file nor the name of a deck. The decks that are loaded: ${known}`);
}

const ABRIDGED = 40;

const abridged = (text: string): string => (text.length > ABRIDGED ? `${text.slice(0, ABRIDGED)}…` : text);

function deckOf(entry: DeckEntry, { compilation }: Project): Deck {
  if (entry.status === 'ready') return entry.deck;
  if (entry.status === 'skipped') {
    throw new Failure(`the deck "${entry.name}" cannot be played: ${entry.reason}. Give one with --pool`);
  }
  return refuse(entry.name, compilation.diagnostics.filter(isError));
}

/** `file` is what messages call the list. */
function readDecklist(
  file: string,
  list: Uint8Array | string,
  deckName: string,
  { compilation, rows }: Project,
): Deck {
  const { library, cards, findCard } = compilation;
  // Cards with errors are among the known, so that the list's reader is told of the errors.
  const known: KnownCard[] = [...rows, ...cards.map(({ header }) => header), ...library.cards];
  const { deck, problems } = importDeck(list, deckName, known);
  if (!deck) {
    const lacksPool = rows.length === 0 && problems.some(({ code }) => code === 'unlisted-card');
    const diagnostics = problems.map((problem) => diagnosticOf(problem, file)).filter(isError);
    if (lacksPool)
      refuse(file, diagnostics.slice(0, 3), '. Official cards need --pool FILE, and yours --cards PATH');
    refuse(file, diagnostics);
  }
  for (const { message } of problems) remark(`${file}: ${message}`);

  const playable = new Set(library.cards.map(({ name }) => name));
  const names = new Set(namesInDeck(deck));
  const faulty = [...names].filter((name) => !playable.has(name));
  if (faulty.length === 0) return deck;
  const diagnostics = faulty.flatMap((name) => findCard(name)?.diagnostics.filter(isError) ?? []);
  return refuse(
    file,
    diagnostics,
    `: it has drafts or cards with errors (${someOf(faulty.map((name) => `"${name}"`))})`,
  );
}

function refuse(deck: string, diagnostics: Diagnostic[], why = ''): never {
  showDiagnostics(diagnostics, process.stderr);
  throw new Failure(`the deck "${deck}" cannot be played${why}`, EXIT.faulty);
}
