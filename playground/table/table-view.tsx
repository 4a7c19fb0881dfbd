/** The board with what explains it: the chain, the chosen card, and the log. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { typeLine } from '../card/card-face.tsx';
import { Rich } from '../card/symbols.tsx';
import type { Choice, LogLine, Piece, Table } from '../engine/table.ts';
import { Button, Callout, capital } from '../shell/controls.tsx';
import { complain } from '../shell/store.ts';
import { Board, statusesOf } from './board.tsx';
import { showClause } from './sitting.ts';
import { playerName } from '../../runtime/index.ts';

const explain = (card: string, node?: number): void => void showClause(card, node).catch(complain);

function piecesOf({ seats, fields }: Table): Piece[] {
  return [
    ...seats.flatMap((seat) => [
      seat.hand.seen,
      seat.leaders,
      seat.base,
      seat.runes,
      seat.trash,
      seat.banishment,
    ]),
    ...fields.flatMap((field) => [[field.piece], field.occupants, field.facedown.seen]),
  ].flat();
}

function Chain({ table }: { table: Table }): JSX.Element {
  return (
    <section class="chain" aria-label="Chain">
      <h3>Chain {table.chain.length > 1 && <small>The top resolves first</small>}</h3>
      {table.chain.length === 0 && <p class="hint">Empty</p>}
      <ol>
        {table.chain.map(({ card, name, controller, targets }) => (
          <li class={`seat-${controller}`}>
            <button type="button" onClick={() => explain(card)}>
              <b class="player">{playerName(controller)}</b> {name}
              {targets.length > 0 && <small>Chooses {targets.join(', ')}</small>}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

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
  onChoose: ((choice: Choice) => void) | undefined;
  onClose: () => void;
}

function Inspector({ piece, table, onChoose, onClose }: InspectorProps): JSX.Element {
  const face = table.faces.get(piece.name);
  const { refusal } = piece;
  const culprit = refusal?.card;
  const keywords = Object.entries(piece.keywords).map(([name, value]) =>
    value > 1 ? `${name} ${value}` : name,
  );
  const facts = [...statusesOf(piece).map(capital), ...keywords];
  return (
    <section class="inspector" aria-label="Chosen card">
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
      {face && <p class="hint">{[typeLine(face), ...facts].join(' · ')}</p>}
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
      {piece.terms.length > 0 && <MightSum piece={piece} />}
      {face?.lines.map(({ text }) => (
        <p>
          <Rich text={text} />
        </p>
      ))}
    </section>
  );
}

function Log({ lines }: { lines: LogLine[] }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const [everything, setEverything] = useState(false);
  const [chosen, setChosen] = useState<LogLine>();
  const shown = lines.filter(({ minor }) => everything || !minor);
  useLayoutEffect(() => {
    const newest = (): void => list.current?.scrollTo(0, list.current.scrollHeight);
    const resized = new ResizeObserver(newest);
    if (list.current) resized.observe(list.current);
    newest();
    return () => resized.disconnect();
  }, [lines, everything]);
  const choose = (line: LogLine): void => {
    setChosen(line);
    if (line.card) explain(line.card, line.node);
  };
  return (
    <section class="log" aria-label="Log">
      <h3>
        Log
        <label class="check">
          <input type="checkbox" checked={everything} onChange={() => setEverything(!everything)} />
          Every event
        </label>
      </h3>
      {shown.length === 0 && (
        <p class="hint">Events appear here. Click one to see the words that caused it.</p>
      )}
      <ol ref={list}>
        {shown.map((line) => (
          <li>
            <button type="button" aria-pressed={line === chosen} onClick={() => choose(line)}>
              <Rich text={line.text} />
              <small>{[line.card, `rule\u00a0${line.rule}`].filter(Boolean).join(' · ')}</small>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Without `onChoose` the table can be looked at, but not played. */
export function TableView({
  table,
  onChoose,
}: {
  table: Table;
  onChoose?: (choice: Choice) => void;
}): JSX.Element {
  const [selected, setSelected] = useState<number>();
  const piece = piecesOf(table).find(({ id }) => id === selected);
  const pick = (id: number): void => {
    const choice = table.question?.choices.find(({ kind, about }) => kind === 'thing' && about === id);
    if (choice && onChoose) onChoose(choice);
    else setSelected(id === selected ? undefined : id);
  };
  return (
    <div class="table-view">
      <Board table={table} selected={selected} live={onChoose !== undefined} onPick={pick} />
      <aside>
        <div class="clock">
          Turn {table.turn} · {playerName(table.turnPlayer)} · {capital(table.phase)} Phase
          <p class="scores" role="group" aria-label="Points">
            {table.seats.map(({ points }, player) => (
              <span class={`player seat-${player}`}>
                {playerName(player)}: {points}
              </span>
            ))}
          </p>
        </div>
        <Chain table={table} />
        {piece && (
          <Inspector piece={piece} table={table} onChoose={onChoose} onClose={() => setSelected(undefined)} />
        )}
        <Log lines={table.log} />
      </aside>
    </div>
  );
}
