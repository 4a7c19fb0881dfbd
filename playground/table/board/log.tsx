/** The whole log, by turn. Turns before the latest round are folded. */
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { playerName } from '../../../runtime/index.ts';
import { CardPreview } from '../../card/card-preview.tsx';
import { Rich } from '../../card/symbols.tsx';
import type { LogLine } from '../../engine/game/log.ts';
import type { Table } from '../../engine/game/table.ts';
import { explain } from '../sitting.ts';

interface Turn {
  /** The index in the log of its first line. */
  start: number;
  title: string;
  player: number;
  lines: LogLine[];
}

function turnsOf({ log, turn }: Table): Turn[] {
  const starts = log.flatMap(({ opens }, index) => (opens !== undefined || index === 0 ? index : []));
  return starts.map((start, index) => {
    const number = turn - (starts.length - 1 - index);
    const player = log[start]?.opens ?? -1;
    const title = number < 1 ? 'Setting up' : `Turn ${number}${player < 0 ? '' : ` · ${playerName(player)}`}`;
    return { start, title, player, lines: log.slice(start, starts[index + 1]) };
  });
}

interface TurnProps {
  turn: Turn;
  faces: Table['faces'];
  isRecent: boolean;
  everything: boolean;
  chosen: number | undefined;
  onChoose: (index: number) => void;
}

function TurnLog({ turn, faces, isRecent, everything, chosen, onChoose }: TurnProps): JSX.Element {
  const [wish, setWish] = useState<boolean>();
  const isOpen = wish ?? isRecent;
  const { start, title, player, lines } = turn;
  const choose = ({ card, node }: LogLine, index: number): void => {
    onChoose(index);
    if (card) explain(card, node);
  };
  const items = useMemo(
    () =>
      isOpen &&
      lines.flatMap((line, index) =>
        line.minor && !everything ? (
          []
        ) : (
          <li key={index}>
            <CardPreview face={faces.get(line.card ?? '')}>
              <button
                type="button"
                aria-pressed={start + index === chosen}
                onClick={() => choose(line, start + index)}
              >
                <Rich text={line.text} />
                <small>
                  {[line.card, line.rule && `rule\u00a0${line.rule}`].filter(Boolean).join(' · ')}
                </small>
              </button>
            </CardPreview>
          </li>
        ),
      ),
    // Each table brings new copies of lines that have not changed.
    [isOpen && JSON.stringify(lines), everything, chosen],
  );
  return (
    <li class={`seat-${player}`}>
      <button type="button" class="turn" aria-expanded={isOpen} onClick={() => setWish(!isOpen)}>
        {title}
      </button>
      {items && <ol>{items}</ol>}
    </li>
  );
}

export function Log({ table }: { table: Table }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const [everything, setEverything] = useState(false);
  const [chosen, setChosen] = useState<number>();
  const turns = useMemo(() => turnsOf(table), [table]);
  const newest = (): void => list.current?.scrollTo(0, list.current.scrollHeight);
  useLayoutEffect(() => {
    // An observer reports once as it begins, after the board has been laid out.
    const resized = new ResizeObserver(newest);
    if (list.current) resized.observe(list.current);
    return () => resized.disconnect();
  }, [table, everything]);
  return (
    <section class="log" aria-label="Log">
      <h3>
        Log
        <label class="check">
          <input type="checkbox" checked={everything} onChange={() => setEverything(!everything)} />
          Every event
        </label>
      </h3>
      {turns.length === 0 && (
        <p class="hint">Events appear here. Click one to see the words that caused it.</p>
      )}
      <ol ref={list}>
        {turns.map((turn, index) => (
          <TurnLog
            key={turn.start}
            turn={turn}
            faces={table.faces}
            isRecent={index >= turns.length - 1 - table.seats.length}
            everything={everything}
            chosen={chosen}
            onChoose={setChosen}
          />
        ))}
      </ol>
    </section>
  );
}
