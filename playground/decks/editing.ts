/** A deck lives in a file and nowhere else: each change here is an edit of its text, which can be undone. */
import type { DeckChange } from '../../compiler/index.ts';
import type { Deck } from '../../runtime/index.ts';
import type { DeckListing } from '../engine/decks.ts';
import { unusedName } from '../sets/work.ts';
import { language } from '../shell/engines.ts';
import { complain, now, update } from '../shell/store.ts';
import { addFile, setText, show } from '../shell/workspace.ts';

const DECKS_FILE = 'decks.rift';

let queue = Promise.resolve();

const textOf = (file: string): string | undefined =>
  now().space.files.find(({ name }) => name === file)?.text;

async function apply(listing: DeckListing, change: DeckChange): Promise<void> {
  const { file, start } = listing.passage;
  const { files, id } = now().space;
  const text = await language('changeDeck', file, listing.index, change);
  if (now().space.id !== id) return;
  // Words that were typed in the meantime must not be written over.
  if (now().space.files !== files) return apply(listing, change);
  setText(file, text);
  if (now().space.active !== file) await show({ file, start, end: start }, 'cursor');
}

/** Changes are made in the order of the clicks, each to the text that the last one left. */
export function changeDeck(listing: DeckListing, change: DeckChange): void {
  queue = queue.then(() => apply(listing, change)).catch(complain);
}

export function freeDeckName(wanted: string, listings: DeckListing[]): string {
  const taken = listings.map(({ deck }) => deck.name);
  return unusedName(wanted.trim().replace(/\s+/g, ' ') || 'My deck', taken);
}

async function append(deck: Deck): Promise<void> {
  const listings = await language('decks');
  const block = await language('printDeck', { ...deck, name: freeDeckName(deck.name, listings) });
  const old = textOf(DECKS_FILE);
  const before = `${old?.trimEnd() ?? 'riftscript 1'}\n\n`;
  if (old !== undefined) setText(DECKS_FILE, `${before}${block}\n`);
  const file = old === undefined ? addFile(DECKS_FILE, `${before}${block}\n`) : DECKS_FILE;
  update({ deck: { file, index: listings.filter(({ passage }) => passage.file === file).length } });
  await show({ file, start: before.length, end: before.length }, 'cursor');
}

export const addDeck = (deck: Deck): void => void (queue = queue.then(() => append(deck)).catch(complain));
