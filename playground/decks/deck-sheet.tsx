/** One deck: whether it is legal, and what is in it. */
import type { JSX } from 'preact';
import type { DeckPart } from '../../compiler/index.ts';
import type { DeckListing } from '../engine/decks.ts';
import type { Face } from '../engine/faces.ts';
import { Bars, costColumns } from '../shell/bars.tsx';
import { Callout, capital, counted, Select } from '../shell/controls.tsx';
import { byCost, CardRow } from './card-row.tsx';
import { changeDeck } from './editing.ts';
import { championsFor, countsOf, partOf } from './lists.ts';

const DEAREST = 8;

export function Legality({ listing: { problems, playable } }: { listing: DeckListing }): JSX.Element {
  if (problems.length === 0) return <Callout tone="good">This deck is legal.</Callout>;
  return (
    <Callout tone={playable ? 'warning' : 'problem'}>
      <b>
        {playable ? 'This deck can be played, but is not legal' : 'This deck cannot be played yet'}, for{' '}
        {counted(problems.length, 'reason')}:
      </b>
      <ul aria-label="Reasons" tabIndex={0}>
        {problems.map(({ message, rule }) => (
          <li>
            {capital(message)} {rule && <small>Rule&nbsp;{rule}</small>}
          </li>
        ))}
      </ul>
    </Callout>
  );
}

export function DeckSheet({ listing, cards }: { listing: DeckListing; cards: Face[] }): JSX.Element {
  const {
    deck,
    deck: { legends = [] },
    extraLegends,
  } = listing;
  const faces = new Map(cards.map((card) => [card.name, card]));
  const main = deck.champion ? [deck.champion, ...deck.main] : deck.main;
  const costs = main.flatMap((name) => faces.get(name)?.cost?.energy ?? []);
  const curve = Array.from(
    { length: DEAREST + 1 },
    (_, energy) => costs.filter((cost) => Math.min(cost, DEAREST) === energy).length,
  );
  const leader = (kind: 'legend' | 'champion', label: string, choices: Face[]): JSX.Element => (
    <Select
      captioned
      label={label}
      value={deck[kind]}
      options={[...new Set([...choices.map(({ name }) => name), deck[kind]])].map((name) => [
        name,
        faces.get(name)?.byHand ? `${name} (by hand)` : name || 'None',
      ])}
      onChange={(name) => changeDeck(listing, { kind, name })}
    />
  );
  const section = (part: DeckPart, title: string, size: string, footer?: JSX.Element): JSX.Element => (
    <section aria-label={title}>
      <h3>
        {title} <small>{size}</small>
      </h3>
      <ul class="card-rows">
        {countsOf(deck[part] ?? [])
          .toSorted(([one], [other]) => byCost(faces.get(one), faces.get(other)))
          .map(([name, count]) => (
            <CardRow
              key={name}
              name={name}
              face={faces.get(name)}
              count={count}
              onChange={(by) => changeDeck(listing, { kind: 'copies', part, name, by })}
            />
          ))}
      </ul>
      {footer}
    </section>
  );
  const allLegends = cards.filter((card) => partOf(card) === 'legend');
  const legendPicker = (
    <Select
      key={legends.length}
      label="Add an extra legend"
      value=""
      options={[
        ['', 'Add a legend…'],
        ...allLegends
          .map(({ name }) => name)
          .filter((name) => name !== deck.legend && !legends.includes(name)),
      ]}
      onChange={(name) => changeDeck(listing, { kind: 'copies', part: 'legends', name, by: 1 })}
    />
  );
  return (
    <div class="scroller deck-sheet">
      <div class="leaders">
        {leader('legend', 'Legend', allLegends)}
        {leader('champion', 'Chosen Champion', championsFor(faces.get(deck.legend), cards))}
      </div>
      {extraLegends + legends.length > 0 &&
        section('legends', 'Extra legends', `${legends.length}, with ${extraLegends} allowed`, legendPicker)}
      <Bars title="Main Deck by Energy cost" columns={costColumns(curve)} />
      {section(
        'main',
        'Main Deck',
        `${counted(main.length, 'card')}${deck.champion && ' with the champion'}`,
      )}
      {section('battlefields', 'Battlefields', `${deck.battlefields.length}`)}
      {section('runes', 'Runes', `${deck.runes.length}`)}
    </div>
  );
}
