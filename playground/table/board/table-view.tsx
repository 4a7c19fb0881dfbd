/** The board with what explains it: the chain, the chosen card, and the log. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playerName, type Move } from '../../../runtime/index.ts';
import type { Route } from '../../engine/game/routes.ts';
import type { Table } from '../../engine/game/table.ts';
import { capital } from '../../shell/controls.tsx';
import { Board } from './board.tsx';
import { Chain } from './chain.tsx';
import { piecesOf } from '../facts.ts';
import { useHandling } from './handling.ts';
import { Inspector } from './inspector.tsx';
import { Log } from './log.tsx';

/** The points of each player, or of each team. */
function Points({ table: { seats } }: { table: Table }): JSX.Element {
  return (
    <p class="scores" role="group" aria-label="Points">
      {seats.map(({ points, team }, player) => {
        const members = seats.flatMap((seat, other) => (seat.team === team ? other : []));
        return (
          members[0] === player && (
            <span class={`player seat-${player}`}>
              {members.map(playerName).join(' and ')}: {points}
            </span>
          )
        );
      })}
    </p>
  );
}

interface TableViewProps {
  table: Table;
  routes?: Route[];
  /** Without it the table can be looked at, but not played. */
  onMoves?: (moves: Move[]) => void;
}

export function TableView({ table, routes = [], onMoves }: TableViewProps): JSX.Element {
  const handling = useHandling(table, routes, onMoves);
  // Only a narrow table folds its log away.
  const [showsLog, setShowsLog] = useState(false);
  const piece = piecesOf(table).find(({ id }) => id === handling.selected);
  const putDown = (): void => handling.select(undefined);
  return (
    <div
      class={`table-view ${showsLog ? 'with-log' : ''}`}
      onKeyDown={({ key }) => key === 'Escape' && putDown()}
    >
      <Board handling={handling} />
      <aside>
        <div class="clock">
          <span>
            {table.turn > 0
              ? `Turn ${table.turn} · ${playerName(table.turnPlayer)} · ${capital(table.phase)} Phase`
              : 'Setting up'}
          </span>
          <Points table={table} />
          <button type="button" class="link" aria-expanded={showsLog} onClick={() => setShowsLog(!showsLog)}>
            {showsLog ? 'Hide the log' : 'Show the log'}
          </button>
        </div>
        <Chain handling={handling} />
        {piece && (
          <Inspector
            piece={piece}
            table={table}
            isHeld={routes.some((route) => route.piece === piece.id)}
            onChoose={onMoves && (({ move }) => onMoves([move]))}
            onClose={putDown}
          />
        )}
        <Log table={table} />
      </aside>
    </div>
  );
}
