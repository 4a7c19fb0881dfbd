/** Starting a deck, from a legend or from a pasted list. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DeckListing } from '../engine/decks.ts';
import type { Face } from '../engine/faces.ts';
import { ProblemList } from '../keep/problem-list.tsx';
import { Callout, counted, Dialog, Select } from '../shell/controls.tsx';
import { language, useAnswer } from '../shell/engines.ts';
import { now, type State } from '../shell/store.ts';
import { addDeck, freeDeckName } from './editing.ts';
import { partOf, starterDeck } from './lists.ts';

interface Props {
  listings: DeckListing[];
  onClose: () => void;
}

function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }): JSX.Element {
  return (
    <label class="field">
      <span>Name of the deck</span>
      <input required maxLength={80} value={name} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

export function NewDeckDialog({ listings, cards, onClose }: Props & { cards: Face[] }): JSX.Element {
  const legends = cards.filter((card) => partOf(card) === 'legend' && card.status === 'ok');
  const [name, setName] = useState(freeDeckName('', listings));
  const [chosen, setChosen] = useState('');
  const legend = legends.find((each) => each.name === chosen) ?? legends[0];
  const create = (): void => {
    onClose();
    if (legend) addDeck(starterDeck(name, legend, cards));
  };
  return (
    <Dialog title="New deck" action="Create" disabled={!legend} onSubmit={create} onClose={onClose}>
      <NameField name={name} onChange={setName} />
      {legend ? (
        <>
          <Select
            captioned
            label="Its legend"
            value={legend.name}
            options={legends.map((each) => [each.name, `${each.name} (${each.domains.join(', ')})`])}
            onChange={setChosen}
          />
          <p class="hint">
            It starts with a champion, runes and battlefields that fit. You can change them all.
          </p>
        </>
      ) : (
        <Callout tone="warning">
          A deck needs a legend, and none is loaded. Add one with New above the editor, or open a pool file.
        </Callout>
      )}
    </Dialog>
  );
}

export function PasteDialog({
  listings,
  list,
  onClose,
}: Props & { list: State['decklists'][number] }): JSX.Element {
  const [name, setName] = useState(freeDeckName(list.name, listings));
  const [text, setText] = useState(list.text);
  const { value, error, fresh } = useAnswer(() => language('readDecklist', text), [text]);
  const { deck, problems = [] } = (text.trim() && value) || {};
  const lacksPool = now().pool.length === 0 && problems.some(({ code }) => code === 'unlisted-card');
  const add = (): void => {
    onClose();
    if (deck) addDeck({ ...deck, name });
  };
  return (
    <Dialog
      title="Paste a decklist"
      action="Add deck"
      disabled={!fresh || !deck}
      onSubmit={add}
      onClose={onClose}
    >
      <NameField name={name} onChange={setName} />
      <label class="field">
        <span>Decklist</span>
        <textarea
          aria-label="Decklist"
          autofocus
          rows={10}
          spellcheck={false}
          placeholder={
            'One card a line, with or without sections, a deck code, or a link that holds one.\n\n3 Ashwind Piper\n2 Turn Tail'
          }
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {error && <Callout tone="problem">{error}</Callout>}
      {deck && (
        <Callout tone="good">
          {deck.legend}, with {counted(deck.main.length + 1, 'card')}, {counted(deck.runes.length, 'rune')}{' '}
          and {counted(deck.battlefields.length, 'battlefield')}.
          {deck.legends && ` It has ${counted(deck.legends.length, 'extra legend')}.`}
        </Callout>
      )}
      {lacksPool && <Callout tone="note">For official cards, first load a pool file with Open.</Callout>}
      <ProblemList problems={problems} unit="Line" />
    </Dialog>
  );
}
