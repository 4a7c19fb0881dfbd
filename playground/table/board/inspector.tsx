/** The chosen card: what is true of it, what can be done with it, and why not. */
import type { JSX } from 'preact';
import { typeLine } from '../../../compiler/faces/index.ts';
import { Rich } from '../../card/symbols.tsx';
import type { Choice, Piece, Table } from '../../engine/game/table.ts';
import { Button, Callout } from '../../shell/controls.tsx';
import { factsOf } from '../facts.ts';
import { FreeMoveButton, LinesByHand } from '../free-moves.tsx';
import { explain } from '../sitting.ts';

function MightSum({ piece }: { piece: Piece }): JSX.Element {
  return (
    <table class="sum" aria-label="Might">
      {piece.terms.map(({ label, amount, card, node }, index) => (
        <tr>
          <td>
            {card ? (
              <button type="button" class="link" onClick={() => explain(card, node)}>
                {label}
              </button>
            ) : (
              label
            )}
          </td>
          <td>{index === 0 ? amount : amount < 0 ? `−${-amount}` : `+${amount}`}</td>
        </tr>
      ))}
      <tr>
        <th>Might</th>
        <th>{piece.might}</th>
      </tr>
    </table>
  );
}

interface InspectorProps {
  piece: Piece;
  table: Table;
  /** Whether there are lit places to put it. */
  isHeld: boolean;
  onChoose: ((choice: Choice) => void) | undefined;
  onClose: () => void;
}

export function Inspector({ piece, table, isHeld, onChoose, onClose }: InspectorProps): JSX.Element {
  const face = table.faces.get(piece.name);
  const { refusal } = piece;
  const culprit = refusal?.card;
  return (
    <section class={`inspector ${isHeld ? 'held' : ''}`} aria-label="Chosen card">
      <header>
        <button
          type="button"
          class="link"
          title="Show its text in the editor"
          onClick={() => explain(piece.name)}
        >
          {piece.name}
        </button>
        <Button icon="close" label="Put it down" look="quiet" onClick={onClose} />
      </header>
      {face && <p class="hint">{[typeLine(face), ...factsOf(piece, table)].join(' · ')}</p>}
      {refusal && (
        <Callout tone="warning">
          <Rich text={refusal.reason} /> {refusal.rule && `Rule ${refusal.rule}.`}
          {culprit && (
            <button type="button" class="link" onClick={() => explain(culprit, refusal.node)}>
              Show the words
            </button>
          )}
        </Callout>
      )}
      {onChoose &&
        table.question?.choices
          .filter(({ about }) => about === piece.id)
          .map((choice) => (
            <Button look="primary" onClick={() => onChoose(choice)}>
              {choice.move.label}
            </Button>
          ))}
      {isHeld && <p class="fine">Pick a lit place or card for it.</p>}
      <LinesByHand lines={face?.byHand} />
      <FreeMoveButton subject={piece.id} />
      {piece.terms.length > 0 && <MightSum piece={piece} />}
      {face?.lines
        .filter(({ text }) => !face.byHand?.includes(text))
        .map(({ text }) => (
          <p>
            <Rich text={text} />
          </p>
        ))}
    </section>
  );
}
