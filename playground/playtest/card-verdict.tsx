/** Answers "is this card too strong?" in words, as far as a report can. */
import type { JSX } from 'preact';
import type { Report } from '../../runtime/index.ts';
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
  if (rate.games === 0) return says('was never drawn', 'Play more games.');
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
  const byHand = [...new Set(report.byDeck.flatMap((deck) => deck.byHand))];
  const unjudged = byHand.filter((name) => !focus || name === focus);
  const names = [
    ...new Set([...all.map(({ card }) => card.name), ...byHand, focus].filter(Boolean)),
  ].toSorted();
  const shown = all.filter(({ card, side }) => (focus ? card.name === focus : side !== 'level'));
  const unused = report.unusedAbilities.some(({ card }) => card === focus);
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
        {unjudged.map((name) => (
          <li>
            <CardLink name={name} /> <b>cannot be judged</b>. Bots pass over its lines by hand.
          </li>
        ))}
        {shown.length === 0 && !byHand.includes(focus) && (
          <li>
            {focus
              ? `${focus} is in none of these Main Decks. To judge a legend or a battlefield, edit it and compare.`
              : 'No card stands clear of its deck. More games would show smaller differences.'}
          </li>
        )}
        {unused && <li>The bots never used one of its abilities, so it may be stronger than it looks.</li>}
      </ul>
      <p>
        A card can stand out by chance, and one that is drawn in won games need not be what wins them. To
        learn what a card causes, edit it and compare.
      </p>
    </section>
  );
}
