import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MODES } from '../../runtime/index.ts';
import type { DeckListing } from '../engine/decks.ts';
import { download } from '../keep/files.ts';
import { keepVersion } from '../sets/history.ts';
import { Button, Callout, Dialog, Empty, Menu, Select } from '../shell/controls.tsx';
import { language, useAnswer } from '../shell/engines.ts';
import { complain, now, update, useStore } from '../shell/store.ts';
import { changePlaytest, show } from '../shell/workspace.ts';
import '../styles/decks.css';
import { CardPicker } from './card-picker.tsx';
import { DeckSheet, Legality } from './deck-sheet.tsx';
import { NewDeckDialog, PasteDialog } from './dialogs.tsx';
import { addDeck, changeDeck } from './editing.ts';
import { decklistOf } from './lists.ts';

const paste = (): void => update({ decklists: [{ name: '', text: '' }] });

function open({ passage, index }: DeckListing): void {
  update({ deck: { file: passage.file, index } });
  show(passage, 'cursor').catch(complain);
}

function playtest(listing: DeckListing, listings: DeckListing[]): void {
  const { plan } = now().playtest;
  const table = [listing, ...listings.filter((other) => other !== listing && other.playable)];
  const decks = table.slice(0, MODES[plan.mode].players).map(({ deck }) => deck.name);
  changePlaytest({ view: 'balance', plan: { ...plan, decks } });
  update({ tab: 'playtest' });
}

export default function DecksPanel(): JSX.Element {
  const chosen = useStore((state) => state.deck);
  // A list may name the cards of a sheet that came with it.
  const decklist = useStore((state) => (state.arrivals.length > 0 ? undefined : state.decklists[0]));
  const [task, setTask] = useState<'new' | 'delete'>();
  const { value, error } = useAnswer(() => Promise.all([language('decks'), language('deckCards')]), []);
  if (!value)
    return error ? <Callout tone="problem">{error}</Callout> : <p class="waiting">Reading the cards…</p>;
  const [listings, cards] = value;
  const listing =
    listings.find(({ passage, index }) => passage.file === chosen?.file && index === chosen.index) ??
    listings[0];
  const close = (): void => setTask(undefined);
  const starters = (
    <>
      <Button icon="plus" look={listing ? undefined : 'primary'} onClick={() => setTask('new')}>
        New deck
      </Button>
      <Button onClick={paste}>Paste a list</Button>
    </>
  );
  return (
    <>
      {listing ? (
        <>
          <div class="toolbar">
            <Select
              label="Deck"
              value={`${listings.indexOf(listing)}`}
              options={listings.map(({ deck }, index) => [`${index}`, deck.name])}
              onChange={(index) => open(listings[Number(index)] ?? listing)}
            />
            {starters}
            <span class="gap" />
            <Button icon="chart" disabled={!listing.playable} onClick={() => playtest(listing, listings)}>
              Playtest
            </Button>
            <Menu
              label="Deck actions"
              icon="more"
              items={[
                [
                  'Show it in the editor',
                  () => {
                    update({ wide: false });
                    open(listing);
                  },
                ],
                ['Duplicate', () => addDeck(listing.deck)],
                [
                  'Save as a decklist',
                  () => download(`${listing.deck.name}.txt`, new Blob([decklistOf(listing.deck)])),
                ],
                ['Delete…', () => setTask('delete')],
              ]}
            />
          </div>
          <div class="deck-editor">
            <DeckSheet listing={listing} cards={cards} />
            <CardPicker listing={listing} cards={cards} />
          </div>
          <div class="legality">
            <Legality listing={listing} />
          </div>
        </>
      ) : (
        <Empty title="No decks yet">
          <p>A deck lets you deal whole games, and have bots playtest your cards.</p>
          <div class="row centred">{starters}</div>
        </Empty>
      )}
      {task === 'new' && <NewDeckDialog listings={listings} cards={cards} onClose={close} />}
      {decklist && (
        <PasteDialog
          key={decklist}
          listings={listings}
          list={decklist}
          onClose={() => update({ decklists: now().decklists.filter((each) => each !== decklist) })}
        />
      )}
      {task === 'delete' && listing && (
        <Dialog
          title="Delete this deck"
          action="Delete"
          onClose={close}
          onSubmit={() => {
            close();
            keepVersion(`Before deleting the deck ${listing.deck.name}`);
            changeDeck(listing, { kind: 'delete' });
          }}
        >
          <p>
            {listing.deck.name} will be taken out of {listing.passage.file}. Undo in the editor brings it
            back.
          </p>
        </Dialog>
      )}
    </>
  );
}
