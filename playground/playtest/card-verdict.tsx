/** Answers "is this card too strong?" in words, as far as a report can. */
import type { JSX } from 'preact';
import type { Report } from '../../runtime/index.ts';
import { Rich } from '../card/symbols.tsx';
import { Select } from '../shell/controls.tsx';
import { changePlaytest } from '../shell/workspace.ts';
import { CardLink } from './card-link.tsx';
import { percent, reachOf, sideOf, type Side } from './figures.tsx';

const VERDICTS: Record<Side, string> = {
  above: 'may be too strong',
  below: 'may be too weak',
  level: 'does not stand out',
};

type DeckReport = Report['byDeck'][number];

function Finding({ deck, card }: { deck: DeckReport; card: DeckReport['cards'][number] }): JSX.Element {
  const { name, winRateWhenDrawn: rate } = card;
  const side = sideOf(rate, deck.winRate.value);
  const says = (verdict: string, grounds: string): JSX.Element => (
    <li>
      <CardLink name={name} /> <b class={side === 'level' ? '' : 'is-warning'}>{verdict}</b>. {grounds}
    </li>
  );
  // As a Chosen Champion is.
  if (side === 'level' && rate.games >= deck.winRate.games)
    return says(
      'cannot be told from its deck',
      `${deck.name} had it in every game, and won ${percent(deck.winRate.value)}.`,
    );
  return says(
    VERDICTS[side],
    `${deck.name} won ${percent(rate.value)} (${reachOf(rate)}) of the games in which it was drawn, and ${percent(deck.winRate.value)} of all.`,
  );
}

export function CardVerdict({ report, focus }: { report: Report; focus: string }): JSX.Element {
  const all = report.byDeck.flatMap((deck) =>
    deck.cards.map((card) => ({ deck, card, side: sideOf(card.winRateWhenDrawn, deck.winRate.value) })),
  );
  const reasons = new Map(
    report.byDeck.flatMap((deck) => [
      ...deck.byHand.map((name): [string, string] => [name, 'Bots pass over its lines by hand.']),
      ...deck.unjudged.map(({ name, reason }): [string, string] => [name, reason]),
    ]),
  );
  const byHand = report.byDeck.flatMap((deck) => deck.byHand);
  const isJudged = (name: string): boolean => all.some(({ card }) => card.name === name);
  const unjudged = [...reasons].filter(([name]) =>
    focus ? name === focus && !isJudged(name) : byHand.includes(name),
  );
  const names = [
    ...new Set([...all.map(({ card }) => card.name), ...reasons.keys(), focus].filter(Boolean)),
  ].toSorted();
  const shown = all.filter(({ card, side }) => (focus ? card.name === focus : side !== 'level'));
  return (
    <section class="sheet-of-figures" aria-label="Verdict">
      <div class="row spread">
        <h2>Is a card too strong?</h2>
        <Select
          label="Card in question"
          value={focus}
          options={[['', 'Those that stand out'], ...names]}
          onChange={(name) => changePlaytest({ focus: name })}
        />
      </div>
      <ul class="findings">
        {shown.map(({ deck, card }) => (
          <Finding deck={deck} card={card} />
        ))}
        {unjudged.map(([name, reason]) => (
          <li>
            <CardLink name={name} /> <b>cannot be judged</b>. <Rich text={reason} />
          </li>
        ))}
        {shown.length === 0 && !reasons.has(focus) && (
          <li>
            {focus
              ? `${focus} is in none of these Main Decks. Rate cards judges any card.`
              : 'No card stands clear of its deck. More games would show smaller differences.'}
          </li>
        )}
      </ul>
      <p>
        A card can stand out by chance, and one that is drawn in won games need not be what wins them. To
        learn what a card causes, edit it and compare.
      </p>
    </section>
  );
}
