/** The balance report: the figures of `rift simulate`, with each card a way into the editor. */
import type { JSX } from 'preact';
import type { Report } from '../../runtime/index.ts';
import { Rich } from '../card/symbols.tsx';
import { Bars, costColumns } from '../shell/bars.tsx';
import { capital, counted } from '../shell/controls.tsx';
import { CardLink } from './card-link.tsx';
import { Axis, percent, Rate, RateCells } from './figures.tsx';

type Of = { report: Report };

function WinRates({ report: { byDeck, firstPlayer, evenRate } }: Of): JSX.Element {
  return (
    <section class="sheet-of-figures">
      <h2>Win rates</h2>
      <p>A line is the 95% interval. ▲ and ▼ mark one that is clear of an even {percent(evenRate)}.</p>
      <table aria-label="Win rates" class="rates">
        <thead>
          <tr>
            <th>Deck</th>
            <Axis />
            <th>Win rate</th>
            <th>Games</th>
          </tr>
        </thead>
        <tbody>
          {[...byDeck, { name: 'The first player', winRate: firstPlayer }].map(({ name, winRate }) => (
            <tr>
              <th scope="row">{name}</th>
              <RateCells rate={winRate} mark={evenRate} />
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Matchups({ report: { byDeck, decks, evenRate } }: Of): JSX.Element {
  return (
    <section class="sheet-of-figures">
      <h2>Matchups</h2>
      <p>The win rate of the row's deck in its games with the column's.</p>
      <table aria-label="Matchups" class="matchups">
        <thead>
          <tr>
            {['Deck', ...decks].map((name) => (
              <th>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {byDeck.map(({ name, against }) => (
            <tr>
              <th scope="row">{name}</th>
              {decks.map((other) => {
                const rate = against.find(({ deck }) => deck === other)?.winRate;
                return <td>{rate && <Rate rate={rate} mark={evenRate} />}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function DeckCards({ deck, focus }: { deck: Report['byDeck'][number]; focus: string }): JSX.Element {
  return (
    <section class="sheet-of-figures">
      <h2>{deck.name}</h2>
      <p>
        The dashed line is the deck's own {percent(deck.winRate.value)}. Long games draw more cards, so
        compare a card with the others here.
      </p>
      <table aria-label={`Cards of ${deck.name}`}>
        <thead>
          <tr>
            <th>Card</th>
            <Axis />
            <th>Win rate when drawn</th>
            <th>Games</th>
            <th>Plays a game</th>
            <th>Turns in hand</th>
          </tr>
        </thead>
        <tbody>
          {deck.cards.map(({ name, copies, winRateWhenDrawn, playsPerGame, turnsInHand }) => (
            <tr class={name === focus ? 'focus' : ''}>
              <th scope="row">
                <span class="copies">
                  <small>{copies}×</small> <CardLink name={name} />
                </span>
              </th>
              <RateCells rate={winRateWhenDrawn} mark={deck.winRate.value} />
              <td>{playsPerGame.toFixed(2)}</td>
              <td>{turnsInHand?.toFixed(1) ?? '–'}</td>
            </tr>
          ))}
          {deck.unjudged.map(({ name, reason }) => (
            <tr class={name === focus ? 'focus' : ''}>
              <th scope="row">
                <CardLink name={name} />
              </th>
              <td colSpan={5} class="reason">
                Not judged. <Rich text={reason} />
              </td>
            </tr>
          ))}
          {deck.byHand.map((name) => (
            <tr class={name === focus ? 'focus' : ''}>
              <th scope="row">
                <CardLink name={name} />
              </th>
              <td colSpan={5}>By hand: not judged</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

const MOST_BARS = 24;

function GameLength({ report: { length } }: Of): JSX.Element {
  const [shortest, longest] = [length.games[0]?.turns ?? 0, length.games.at(-1)?.turns ?? 0];
  const step = Math.ceil((longest - shortest + 1) / MOST_BARS);
  const columns = Array.from(
    { length: Math.floor((longest - shortest) / step) + 1 },
    (_, bar): [string, number] => [
      `${shortest + bar * step}`,
      length.games
        .filter(({ turns }) => Math.floor((turns - shortest) / step) === bar)
        .reduce((sum, { games }) => sum + games, 0),
    ],
  );
  return (
    <section class="sheet-of-figures">
      <h2>Game length</h2>
      <p>
        Games by their turns, counting every player's. The mean is {length.mean.toFixed(1)} and the median{' '}
        {length.median}.
      </p>
      <Bars title="Games by length" columns={columns} />
    </section>
  );
}

function Unused({ report: { unusedAbilities, games } }: Of): JSX.Element {
  return (
    <section class="sheet-of-figures" aria-label="Unused abilities">
      <h2>Abilities that never took effect</h2>
      <p>
        {unusedAbilities.length === 0
          ? 'None: the bots used every ability of these decks.'
          : `These did nothing in ${counted(games, 'game')}, so the figures do not judge them.`}
      </p>
      <ul class="findings">
        {unusedAbilities.map(({ card, node, text }) => (
          <li>
            <CardLink name={card} node={node} />: <Rich text={text} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function CostCurve({ report: { curve } }: Of): JSX.Element {
  return (
    <section class="sheet-of-figures">
      <h2>Cost curve</h2>
      <p>Cards by Energy cost, for each domain and each type.</p>
      {[curve.byDomain, curve.byType].map((curves) => (
        <div class="curves">
          {curves.map(({ name, counts }) => (
            <figure>
              <figcaption>{capital(name)}</figcaption>
              <Bars
                title={capital(name)}
                columns={costColumns(counts)}
                most={Math.max(...curves.flatMap((each) => each.counts))}
              />
            </figure>
          ))}
        </div>
      ))}
    </section>
  );
}

export function ReportView({ report, focus }: Of & { focus: string }): JSX.Element {
  return (
    <>
      <WinRates report={report} />
      {report.decks.length > 2 && <Matchups report={report} />}
      {report.byDeck.map((deck) => (
        <DeckCards deck={deck} focus={focus} />
      ))}
      <Unused report={report} />
      <GameLength report={report} />
      <CostCurve report={report} />
    </>
  );
}
