/** The cards on the board, each a button that shows its face. */
import type { ComponentChildren, JSX } from 'preact';
import { colourOf, energyOf, letterOf, powerLetters } from '../../../compiler/faces/index.ts';
import { CardPreview } from '../../card/card-preview.tsx';
import { SymbolIcon } from '../../card/symbols.tsx';
import type { Piece, Pile } from '../../engine/game/table.ts';
import { factsOf, postureOf, statusesOf, tagsOf } from '../facts.ts';
import type { Handling } from './handling.ts';

/** The numbers of the chain items that have chosen a thing. */
export function Aims({ id, handling }: { id: number; handling: Handling }): JSX.Element | null {
  const { chain } = handling.table;
  const aims = chain.flatMap(({ targets, controller }, index) =>
    targets.some((target) => target.id === id) ? (
      <b class={`aim seat-${controller}`}>{chain.length - index}</b>
    ) : (
      []
    ),
  );
  return aims.length > 0 ? <span class="aims">{aims}</span> : null;
}

interface PieceProps {
  piece: Piece;
  handling: Handling;
}

export function PieceButton(props: PieceProps & { shape: string; children: ComponentChildren }): JSX.Element {
  const { piece, handling, shape, children } = props;
  const { table, selected, pointed } = handling;
  const { id, name, might, exhausted, controller } = piece;
  const face = table.faces.get(name);
  const classes = [
    shape,
    `seat-${controller}`,
    exhausted && 'exhausted',
    handling.offersAt(id).length > 0 ? 'offered' : shape !== 'rune' && handling.isUsable(id) && 'usable',
    table.question?.picked.includes(id) && 'picked',
    pointed?.targets.some((target) => target.id === id) && 'pointed',
  ];
  return (
    <CardPreview face={face} notes={factsOf(piece, table)}>
      <button
        type="button"
        class={classes.filter(Boolean).join(' ')}
        style={{ '--domain': colourOf(face?.domains[0]) }}
        data-thing={id}
        aria-label={[name, ...(might === null ? [] : [`${might} Might`]), ...statusesOf(piece, table)].join(
          ', ',
        )}
        aria-pressed={id === selected}
        onClick={() => handling.pick(id)}
        onPointerDown={(event) => handling.grab(id, event)}
      >
        {children}
        <Aims id={id} handling={handling} />
      </button>
    </CardPreview>
  );
}

export function Tags({ tags }: { tags: string[] }): JSX.Element | null {
  if (tags.length === 0) return null;
  return (
    <span class="tags">
      {tags.map((tag) => (
        <i>{tag}</i>
      ))}
    </span>
  );
}

function Card({ piece, handling }: PieceProps): JSX.Element {
  const face = handling.table.faces.get(piece.name);
  const { might, zone, types, damage } = piece;
  const change = might === null || zone !== 'board' ? 0 : might - (face?.might ?? 0);
  const cost = zone !== 'board' && face?.cost;
  const letters = cost ? [...energyOf(cost), ...powerLetters(face).slice(0, 2)] : face?.domains.map(letterOf);
  return (
    <div class="stack">
      <PieceButton piece={piece} handling={handling} shape={`piece is-${types[0]}`}>
        <span class={cost ? 'piece-cost' : 'piece-domains'}>
          {letters?.map((letter) => (
            <SymbolIcon letter={letter} />
          ))}
        </span>
        <span class="piece-might">
          {damage > 0 && <b class="damage">−{damage}</b>}
          {might !== null && <b class={`might ${change > 0 ? 'up' : change < 0 ? 'down' : ''}`}>{might}</b>}
        </span>
        <span class="piece-name">{piece.name}</span>
        <small>{postureOf(piece)[0] ?? types[0]}</small>
        <Tags tags={tagsOf(piece)} />
      </PieceButton>
      {piece.gear.map((gear) => (
        <PieceButton key={gear.id} piece={gear} handling={handling} shape="worn">
          <span class="piece-name">{gear.name}</span>
          <Tags tags={tagsOf(gear)} />
        </PieceButton>
      ))}
    </div>
  );
}

export function Cards({ pieces, handling }: { pieces: Piece[]; handling: Handling }): JSX.Element {
  return (
    <>
      {pieces.map((piece) => (
        <Card key={piece.id} piece={piece} handling={handling} />
      ))}
    </>
  );
}

export function PartlySeen({ pile, handling }: { pile: Pile; handling: Handling }): JSX.Element {
  const unseen = pile.count - pile.seen.length;
  return (
    <>
      <Cards pieces={pile.seen} handling={handling} />
      {unseen > 0 && <span class="piece back">{unseen} hidden</span>}
    </>
  );
}
