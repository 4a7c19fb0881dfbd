/** The table: the other players above, the battlefields between, and the player at the page below. */
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { letterOf } from '../../../compiler/faces/index.ts';
import { baseOf, playerName } from '../../../runtime/index.ts';
import { CardPreview } from '../../card/card-preview.tsx';
import { SymbolIcon } from '../../card/symbols.tsx';
import type { Field, Piece, Seat } from '../../engine/game/table.ts';
import { capital } from '../../shell/controls.tsx';
import { tagsOf } from '../facts.ts';
import { useFitting } from './fitting.ts';
import type { Handling } from './handling.ts';
import { Aims, Cards, PartlySeen, PieceButton, Tags } from './pieces.tsx';

interface PlaceProps {
  id: number;
  name: string;
  look: string;
  share?: number;
  handling: Handling;
  children: ComponentChildren;
}

/** A base or a battlefield. It is lit while something can be put there. */
function Place({ id, name, look, share, handling, children }: PlaceProps): JSX.Element {
  const offers = handling.offersAt(id);
  const takeOnly = ({ target }: MouseEvent): void => {
    if (offers.length === 1 && target instanceof Element && !target.closest('button')) offers[0]?.take();
  };
  return (
    <div
      class={`place ${look} ${offers.length > 0 ? 'offered' : ''}`}
      style={{ flexGrow: share }}
      role="group"
      aria-label={name}
      data-thing={id}
      onClick={takeOnly}
    >
      {children}
      {offers.length > 0 && (
        <span class="offers">
          {offers.map(({ label, take }) => (
            <button type="button" onClick={take}>
              {label}
            </button>
          ))}
        </span>
      )}
    </div>
  );
}

interface SeatProps {
  seat: Seat;
  player: number;
  handling: Handling;
}

function Runes({ seat, handling }: SeatProps): JSX.Element {
  const energy = seat.pool.filter((type) => type === 'energy').length;
  const power = seat.pool.filter((type) => type !== 'energy').map(letterOf);
  return (
    <span class="runes" role="group" aria-label="Runes">
      {seat.runes.map((rune) => (
        <PieceButton key={rune.id} piece={rune} handling={handling} shape="rune">
          <SymbolIcon letter={letterOf(handling.table.faces.get(rune.name)?.domains[0] ?? 'any')} />
        </PieceButton>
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

function Zone(props: {
  player: number;
  title: string;
  share?: number;
  children: ComponentChildren;
}): JSX.Element {
  const { player, title, share, children } = props;
  return (
    <div class="zone" role="group" aria-label={`${playerName(player)} ${title}`} style={{ flexGrow: share }}>
      <h4>{title}</h4>
      <div class="pieces">{children}</div>
    </div>
  );
}

/** What is off the board. It opens by itself when the question offers something in it. */
function Piles({ seat, player, handling }: SeatProps): JSX.Element {
  const [isOpened, setOpened] = useState(false);
  const { trash, banishment, legends } = seat;
  const isWanted = [...trash, ...banishment].some(({ id }) => handling.offersAt(id).length > 0);
  const isOpen = isOpened || isWanted;
  const unseen = legends.count - legends.seen.length;
  return (
    <div class="piles">
      <button type="button" aria-expanded={isOpen} onClick={() => setOpened(!isOpened)}>
        Deck {seat.deck} · Rune deck {seat.runeDeck} · Trash {trash.length}
        {banishment.length > 0 && ` · Banished ${banishment.length}`}
        {legends.count > 0 && ` · Extra legends ${legends.count}`}
      </button>
      {isOpen && (
        <div class="zones">
          <Zone player={player} title="trash">
            <Cards pieces={trash} handling={handling} />
          </Zone>
          {banishment.length > 0 && (
            <Zone player={player} title="banishment">
              <Cards pieces={banishment} handling={handling} />
            </Zone>
          )}
          {legends.count > 0 && (
            <Zone player={player} title="extra legends">
              {legends.seen.map((name) => (
                <CardPreview face={handling.table.faces.get(name)}>
                  <span class="piece" tabIndex={0}>
                    <span class="piece-name">{name}</span>
                  </span>
                </CardPreview>
              ))}
              {unseen > 0 && <span class="piece back">{unseen} hidden</span>}
            </Zone>
          )}
        </div>
      )}
    </div>
  );
}

/** Among the opponents, a seat with more on show is wider. */
const LEAST_SHARE = 8;

function SeatArea(props: SeatProps): JSX.Element {
  const { seat, player, handling } = props;
  const { priority, showdown, turnPlayer, seats, hasTeams, home } = handling.table;
  const name = playerName(player);
  const mate = hasTeams ? seats.findIndex(({ team }, other) => team === seat.team && other !== player) : -1;
  const flags = [
    seat.removed && 'Out',
    turnPlayer === player && 'Turn',
    priority === player && 'Priority',
    showdown?.focus === player && 'Focus',
  ];
  const [offer] = handling.offersAt(player);
  const isAlone = seats.every(({ bot }, other) => bot || other === player);
  const title = seat.bot ? `${name} bot` : isAlone ? `${name} (you)` : name;
  const isAlly = hasTeams && seat.team === seats[home]?.team;
  return (
    <section
      class={`seat seat-${player} ${isAlly ? 'ally' : ''} ${turnPlayer === player ? 'active' : ''}`}
      style={{
        flexGrow: player === home ? undefined : LEAST_SHARE + seat.base.length + seat.hand.seen.length,
      }}
      aria-label={name}
    >
      <header>
        <span class="badge-of-seat" data-thing={player}>
          {offer ? (
            <button type="button" class="player offered" onClick={offer.take}>
              {title}
            </button>
          ) : (
            <b class="player">{title}</b>
          )}
          <Aims id={player} handling={handling} />
        </span>
        {mate >= 0 && <span class={`flag seat-${mate}`}>Team with {playerName(mate)}</span>}
        <span class="score">
          <b>{seat.points}</b> / {seat.victoryScore} points{seat.xp > 0 && ` · ${seat.xp} XP`}
        </span>
        <Tags tags={seat.marks} />
        {flags.map((flag) => flag && <span class="flag">{flag}</span>)}
        <Runes {...props} />
      </header>
      <div class="zones">
        {seat.leaders.length > 0 && (
          <Zone player={player} title="legend">
            <Cards pieces={seat.leaders} handling={handling} />
          </Zone>
        )}
        <Place
          id={baseOf(player)}
          name={`${name} base`}
          look="zone"
          share={seat.base.length + 2}
          handling={handling}
        >
          <h4>base</h4>
          <div class="pieces">
            <Cards pieces={seat.base} handling={handling} />
          </div>
        </Place>
        <Zone player={player} title="hand" share={seat.hand.seen.length + 1}>
          <PartlySeen pile={seat.hand} handling={handling} />
        </Zone>
      </div>
      <Piles {...props} />
    </section>
  );
}

function Battlefield(props: { field: Field; number: number; handling: Handling }): JSX.Element {
  const { field, number, handling } = props;
  const { piece, occupants, contestedBy, facedown } = field;
  const { showdown, seats, home } = handling.table;
  const fight = showdown?.at === piece.id && (showdown.attacker >= 0 ? 'Combat' : 'Showdown');
  const control = piece.controller < 0 ? 'Uncontrolled' : `${playerName(piece.controller)} controls`;
  const isNear = ({ controller }: Piece): boolean => seats[controller]?.team === seats[home]?.team;
  return (
    <Place
      id={piece.id}
      name={`Battlefield ${number}`}
      look={`battlefield seat-${piece.controller} ${fight ? 'fought' : ''}`}
      handling={handling}
    >
      <header>
        <PieceButton piece={piece} handling={handling} shape="field-name">
          {capital(piece.name)}
        </PieceButton>
        <Tags tags={tagsOf(piece)} />
        {(fight || contestedBy >= 0) && <span class="flag hot">{fight || 'Contested'}</span>}
        <small>{control}</small>
      </header>
      <div class="pieces">
        <Cards pieces={occupants.filter((each) => !isNear(each))} handling={handling} />
      </div>
      <div class="pieces near">
        <Cards pieces={occupants.filter(isNear)} handling={handling} />
        <PartlySeen pile={facedown} handling={handling} />
      </div>
    </Place>
  );
}

export function Board({ handling }: { handling: Handling }): JSX.Element {
  const { table } = handling;
  const { seats, fields, home } = table;
  const areas = seats.map((seat, player) => (
    <SeatArea key={player} seat={seat} player={player} handling={handling} />
  ));
  return (
    <div class="board" ref={useFitting(table)}>
      <div class="opponents">{[...areas.slice(home + 1), ...areas.slice(0, home)]}</div>
      <div class="battlefields">
        {fields.map((field, index) => (
          <Battlefield field={field} number={index + 1} handling={handling} />
        ))}
      </div>
      {areas[home]}
    </div>
  );
}
