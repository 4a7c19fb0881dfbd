/** The cards, decklists and scenarios that differ between two versions. */
import type { JSX } from 'preact';
import { costOf, typeLine } from '../../compiler/faces/index.ts';
import type { CardChange } from '../../runtime/index.ts';
import { Rich } from '../card/symbols.tsx';
import type { Changes } from '../engine/changes.ts';
import type { Face } from '../engine/faces.ts';
import { Callout, capital } from '../shell/controls.tsx';
import { CardLink } from './card-link.tsx';

const KINDS: [CardChange['change'], string][] = [
  ['behaviour', 'Changed in behaviour'],
  ['wording', 'Changed in wording alone'],
  ['added', 'Added'],
  ['removed', 'Removed'],
];

function linesOf(face: Face | undefined): string[] {
  if (!face) return [];
  const { domains, might, mightBonus, lines } = face;
  return [
    [...domains, typeLine(face)].join(' '),
    face.cost ? `Cost ${costOf(face)}` : '',
    might === undefined ? '' : `${might} Might`,
    mightBonus === undefined ? '' : `Might bonus ${mightBonus}`,
    ...lines.map(({ text }) => text),
  ].filter(Boolean);
}

function Difference({ before, after }: Changes['cards'][number]): JSX.Element {
  const [old, next] = [linesOf(before), linesOf(after)];
  return (
    <div class="difference">
      {old.map(
        (line) =>
          next.includes(line) || (
            <del>
              <Rich text={line} />
            </del>
          ),
      )}
      {next.map(
        (line) =>
          old.includes(line) || (
            <ins>
              <Rich text={line} />
            </ins>
          ),
      )}
    </div>
  );
}

export function ChangesView({
  changes: { cards, broken, decks, scenarios },
}: {
  changes: Changes;
}): JSX.Element {
  return (
    <section class="sheet-of-figures" aria-label="Changes">
      <h2>What changed</h2>
      {broken.length > 0 && (
        <Callout tone="warning">Not compared, for an error in one version: {broken.join('; ')}.</Callout>
      )}
      {cards.length === 0 && <p>No card changed.</p>}
      {KINDS.map(([kind, heading]) => {
        const some = cards.filter(({ change }) => change === kind);
        return (
          some.length > 0 && (
            <>
              <h3>{heading}</h3>
              <ul class="findings">
                {some.map((card) => (
                  <li>
                    {card.after ? <CardLink name={card.name} /> : card.name}{' '}
                    <small>{card.parts.join(', ').replace('mightBonus', 'bonus')}</small>
                    {card.before && card.after && <Difference {...card} />}
                  </li>
                ))}
              </ul>
            </>
          )
        );
      })}
      {decks.length > 0 && <h3>Decklists</h3>}
      <ul class="findings">
        {decks.map((deck) => (
          <li>
            <b>{deck.name}:</b>{' '}
            {deck.cards.map(({ name, by }) => `${by > 0 ? '+' : '−'}${Math.abs(by)} ${name}`).join('; ')}
          </li>
        ))}
      </ul>
      {scenarios.length > 0 ? <h3>Scenarios</h3> : <p>No scenario changed its result.</p>}
      <ul class="findings">
        {scenarios.map(({ title, file, passes }) => (
          <li>
            <b class={passes ? 'fine' : 'bad'}>Now {passes ? 'passes' : 'fails'}:</b> {capital(title)}{' '}
            <small>{file}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
