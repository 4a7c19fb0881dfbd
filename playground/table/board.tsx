/** The table: the other players above, the battlefields between, and P1 below. */
import type { JSX } from 'preact';
import { colourOf, letterOf } from '../card/glyphs.ts';
import { powerLetters } from '../card/card-face.tsx';
import { CardPreview } from '../card/card-preview.tsx';
import { SymbolIcon } from '../card/symbols.tsx';
import type { Field, Piece, Pile, Seat, Table } from '../engine/table.ts';
import { capital } from '../shell/controls.tsx';
import { playerName } from '../../runtime/index.ts';

export interface BoardProps {
  table: Table;
  selected: number | undefined;
  /** Whether the pending question can be answered from the board. */
  live: boolean;
  onPick: (id: number) => void;
}

export function statusesOf({
  exhausted,
  stunned,
  buffs,
  empowered,
  role,
  attachedTo,
  damage,
  zone,
}: Piece): string[] {
  return [
    damage > 0 && `${damage} damage`,
    role && (role === 'attacker' ? 'attacking' : 'defending'),
    exhausted && 'exhausted',
    stunned && 'stunned',
    buffs > 0 && 'buffed',
    empowered > 0 && 'empowered',
    attachedTo >= 0 && 'attached',
    zone === 'facedown' && 'facedown',
    zone === 'champion' && 'champion',
  ].filter((status) => typeof status === 'string');
}

function attributes(
  piece: Piece,
  { table, selected, live, onPick }: BoardProps,
  shape: string,
): JSX.IntrinsicElements['button'] {
  const { id, name, might, exhausted, controller } = piece;
  const { question } = table;
  const offered = live && question?.choices.some(({ about }) => about === id);
  const isPick = question?.kind !== 'action';
  const classes = [
    shape,
    `seat-${controller}`,
    exhausted && 'exhausted',
    offered && (isPick ? 'offered' : shape === 'piece' && 'usable'),
    question?.picked.includes(id) && 'picked',
  ];
  const words = [name, ...(might === null ? [] : [`${might} Might`]), ...statusesOf(piece)].join(', ');
  return {
    type: 'button',
    class: classes.filter(Boolean).join(' '),
    'aria-label': words,
    'aria-pressed': id === selected,
    onClick: () => onPick(id),
  };
}

function Token({ piece, board }: { piece: Piece; board: BoardProps }): JSX.Element {
  const face = board.table.faces.get(piece.name);
  const { might, zone, types } = piece;
  const change = might === null || zone !== 'board' ? 0 : might - (face?.might ?? 0);
  const [status] = statusesOf(piece);
  const cost = zone !== 'board' && face?.cost;
  return (
    <CardPreview face={face} notes={statusesOf(piece).map(capital)}>
      <button {...attributes(piece, board, 'piece')} style={{ '--domain': colourOf(face?.domains[0]) }}>
        <span class="piece-top">
          {cost &&
            [`${cost.energy}`, ...powerLetters(face).slice(0, 2)].map((letter) => (
              <SymbolIcon letter={letter} />
            ))}
          {!cost && face?.domains.map((domain) => <SymbolIcon letter={letterOf(domain)} />)}
          {might !== null && <b class={`might ${change > 0 ? 'up' : change < 0 ? 'down' : ''}`}>{might}</b>}
        </span>
        <span class="piece-name">{piece.name}</span>
        <small class={piece.damage > 0 ? 'bad' : ''}>{status ?? types[0]}</small>
      </button>
    </CardPreview>
  );
}

function Tokens({ pieces, board }: { pieces: Piece[]; board: BoardProps }): JSX.Element {
  return (
    <>
      {pieces.map((piece) => (
        <Token key={piece.id} piece={piece} board={board} />
      ))}
    </>
  );
}

function Hidden({ pile, board }: { pile: Pile; board: BoardProps }): JSX.Element {
  const unseen = pile.count - pile.seen.length;
  return (
    <>
      <Tokens pieces={pile.seen} board={board} />
      {unseen > 0 && <span class="piece back">{unseen} hidden</span>}
    </>
  );
}

function Runes({ seat, board }: { seat: Seat; board: BoardProps }): JSX.Element {
  const energy = seat.pool.filter((type) => type === 'energy').length;
  const power = seat.pool.filter((type) => type !== 'energy').map(letterOf);
  return (
    <span class="runes" role="group" aria-label="Runes">
      {seat.runes.map((rune) => (
        <button key={rune.id} {...attributes(rune, board, 'rune')}>
          <SymbolIcon letter={letterOf(board.table.faces.get(rune.name)?.domains[0] ?? 'any')} />
        </button>
      ))}
      <small>
        {seat.runes.length === 0
          ? 'No runes'
          : `${seat.runes.filter(({ exhausted }) => !exhausted).length} ready`}
        {seat.pool.length > 0 && ' · Pool '}
        {[...(energy > 0 ? [`${energy}`] : []), ...power].map((letter) => (
          <SymbolIcon letter={letter} />
        ))}
      </small>
    </span>
  );
}

function SeatArea({ seat, player, board }: { seat: Seat; player: number; board: BoardProps }): JSX.Element {
  const { priority, showdown, turnPlayer } = board.table;
  const name = playerName(player);
  const flags = [
    seat.removed && 'Out',
    turnPlayer === player && 'Turn',
    priority === player && 'Priority',
    showdown?.focus === player && 'Focus',
  ];
  const zone = (title: string, content: JSX.Element, count: number): JSX.Element => (
    <div class="zone" role="group" aria-label={`${name} ${title}`} style={{ flexGrow: Math.max(1, count) }}>
      <h4>{title}</h4>
      <div class="pieces">{content}</div>
    </div>
  );
  const discards = [...seat.trash, ...seat.banishment];
  return (
    <section class={`seat seat-${player}`} aria-label={name}>
      <header>
        <b class="player">{seat.bot ? `${name} bot` : name}</b>
        <span class="score">
          <b>{seat.points}</b> / {seat.victoryScore} points{seat.xp > 0 && ` · ${seat.xp} XP`}
        </span>
        {flags.map((flag) => flag && <span class="flag">{flag}</span>)}
        <Runes seat={seat} board={board} />
      </header>
      <div class="zones">
        {seat.leaders.length > 0 && zone('legend', <Tokens pieces={seat.leaders} board={board} />, 0)}
        {zone('base', <Tokens pieces={seat.base} board={board} />, seat.base.length + 2)}
        {zone('hand', <Hidden pile={seat.hand} board={board} />, seat.hand.seen.length + 2)}
      </div>
      <details class="piles">
        <summary>
          Deck {seat.deck} · Rune deck {seat.runeDeck} · Trash {seat.trash.length}
          {seat.banishment.length > 0 && ` · Banished ${seat.banishment.length}`}
        </summary>
        <div class="zones">
          {zone('trash', <Tokens pieces={seat.trash} board={board} />, discards.length)}
          {seat.banishment.length > 0 &&
            zone('banishment', <Tokens pieces={seat.banishment} board={board} />, 0)}
        </div>
      </details>
    </section>
  );
}

function Battlefield({
  field,
  number,
  board,
}: {
  field: Field;
  number: number;
  board: BoardProps;
}): JSX.Element {
  const { piece, occupants, contestedBy, facedown } = field;
  const { showdown } = board.table;
  const fight = showdown?.at === piece.id && (showdown.attacker >= 0 ? 'Combat' : 'Showdown');
  const control = piece.controller < 0 ? 'Uncontrolled' : `${playerName(piece.controller)} controls`;
  return (
    <section
      class={`battlefield seat-${piece.controller} ${fight ? 'fought' : ''}`}
      aria-label={`Battlefield ${number}`}
    >
      <header>
        <button {...attributes(piece, board, 'field-name')}>{capital(piece.name)}</button>
        {fight ? (
          <span class="flag hot">{fight}</span>
        ) : (
          contestedBy >= 0 && <span class="flag hot">Contested</span>
        )}
        <small>{control}</small>
      </header>
      <div class="pieces">
        <Tokens pieces={occupants.filter(({ controller }) => controller !== 0)} board={board} />
      </div>
      <div class="pieces">
        <Tokens pieces={occupants.filter(({ controller }) => controller === 0)} board={board} />
        <Hidden pile={facedown} board={board} />
      </div>
    </section>
  );
}

export function Board(board: BoardProps): JSX.Element {
  const { seats, fields } = board.table;
  const areas = seats.map((seat, player) => (
    <SeatArea key={player} seat={seat} player={player} board={board} />
  ));
  return (
    <div class="board">
      <div class="opponents">{areas.slice(1)}</div>
      <div class="battlefields">
        {fields.map((field, index) => (
          <Battlefield field={field} number={index + 1} board={board} />
        ))}
      </div>
      {areas[0]}
    </div>
  );
}
