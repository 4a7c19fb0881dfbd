/** The dialog in which a card or a player is changed outside the rules, and the buttons that open it. */
import { createContext, type JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { playerName, type Move } from '../../runtime/index.ts';
import { Rich } from '../card/symbols.tsx';
import type { FreeGroup, FreeWish } from '../engine/game/free-moves.ts';
import type { Played } from '../engine/game/play.ts';
import type { Piece, Table } from '../engine/game/table.ts';
import { Button, Callout, capital, Dialog, Select } from '../shell/controls.tsx';
import { games, useAnswer } from '../shell/engines.ts';
import { statusesOf } from './facts.ts';
import type { Sitting } from './timeline.ts';

/** Opens the dialog, at a card or a player if one is given. Undefined while no free move can be made. */
export const OpenFreeMoves = createContext<((subject?: number) => void) | undefined>(undefined);

export function allowsFreeMoves({ question, seats }: Table): boolean {
  return (question?.kind === 'action' || question?.kind === 'byHand') && !seats[question.player]?.bot;
}

export function FreeMoveButton({ subject }: { subject?: number }): JSX.Element | null {
  const open = useContext(OpenFreeMoves);
  return open ? <Button onClick={() => open(subject)}>Free move…</Button> : null;
}

export function LinesByHand({ lines = [] }: { lines: string[] | undefined }): JSX.Element {
  return (
    <>
      {lines.map((line) => (
        <p class="line-by-hand">
          <b>By hand:</b> <Rich text={line} />
        </p>
      ))}
    </>
  );
}

type Subjects = [place: string, things: [id: number, words: string][]][];

/** Everything that is on show, by where it is. */
function subjectsOf(table: Table): Subjects {
  const { seats, fields, chain } = table;
  const listed = (pieces: Piece[], withSide = false): Subjects[number][1] =>
    pieces
      .flatMap((piece) => [piece, ...piece.gear])
      .map((piece) => {
        const side = withSide && piece.controller >= 0 ? [playerName(piece.controller)] : [];
        const might = piece.might === null ? [] : [`${piece.might} Might`];
        return [piece.id, [piece.name, ...side, ...might, ...statusesOf(piece, table)].join(' · ')];
      });
  const zones = (titles: Record<string, (seat: Table['seats'][number]) => Piece[]>): Subjects =>
    seats.flatMap((seat, player) =>
      Object.entries(titles).map(([title, of]): Subjects[number] => [
        `${playerName(player)}'s ${title}`,
        listed(of(seat)),
      ]),
    );
  const all: Subjects = [
    [
      'Players',
      seats.flatMap(({ removed }, player): [number, string][] =>
        removed ? [] : [[player, playerName(player)]],
      ),
    ],
    ['The chain', chain.map(({ id, name }) => [id, name])],
    ...fields.map(({ piece, occupants, facedown }): Subjects[number] => [
      capital(piece.name),
      listed([...occupants, ...facedown.seen, piece], true),
    ]),
    ...zones({ base: ({ base }) => base, hand: ({ hand }) => hand.seen }),
    ...zones({
      legend: ({ leaders }) => leaders,
      trash: ({ trash }) => trash,
      banishment: ({ banishment }) => banishment,
      runes: ({ runes }) => runes,
    }),
  ];
  return all.filter(([, things]) => things.length > 0);
}

function Offers({ group, onMove }: { group: FreeGroup; onMove: (move: Move) => void }): JSX.Element {
  const { title, isList, offers } = group;
  const [index, setIndex] = useState(0);
  const picked = offers[index] ?? offers[0];
  return (
    <div class="free-group" role="group" aria-label={title}>
      <h3>{title}</h3>
      {isList && picked ? (
        <div class="free-list">
          <Select
            label={`Which ${title.toLowerCase()}`}
            value={`${offers.indexOf(picked)}`}
            options={offers.map(({ words }, at) => [`${at}`, words])}
            onChange={(value) => setIndex(Number(value))}
          />
          <Button onClick={() => onMove(picked.move)}>Do it</Button>
        </div>
      ) : (
        <div>
          {offers.map(({ words, move }) => (
            <Button onClick={() => onMove(move)}>{words}</Button>
          ))}
        </div>
      )}
    </div>
  );
}

const MOST = 99;

interface FreeMovesProps {
  sitting: Sitting;
  played: Played;
  subject: number | undefined;
  onMove: (move: Move) => void;
  onClose: () => void;
}

export function FreeMovesDialog({ sitting, played, subject, onMove, onClose }: FreeMovesProps): JSX.Element {
  const { table, moves } = played;
  const { question } = table;
  const [wish, setWish] = useState<FreeWish>({
    subject: subject ?? question?.player ?? 0,
    amount: 1,
    lasts: 'turn',
  });
  const {
    value: groups,
    error,
    fresh,
  } = useAnswer(() => games('freeMoves', sitting.setup, moves, sitting.bots, wish), [wish, played]);
  const { amount, lasts } = wish;
  const change = (part: Partial<FreeWish>): void => setWish({ ...wish, ...part });
  const make = (move: Move): void => {
    if (!fresh) return;
    onMove(move);
    // Closing it as the browser does gives the keyboard back to the button that opened it.
    document.querySelector('.free-moves')?.closest('dialog')?.close();
  };
  return (
    <Dialog title="Free move" onClose={onClose}>
      <div class="free-moves" aria-busy={!fresh}>
        {question?.line === undefined ? (
          <p class="hint">It is outside the rules, but cards answer it as they would an effect.</p>
        ) : (
          <>
            <LinesByHand lines={[question.line]} />
            <p class="hint">A card or token that is played waits on the chain until you choose Done.</p>
          </>
        )}
        <div class="free-wish">
          <label class="field">
            <span>Card or player</span>
            <select
              aria-label="Card or player"
              value={wish.subject}
              onChange={(event) => change({ subject: Number(event.currentTarget.value) })}
            >
              {subjectsOf(table).map(([place, things]) => (
                <optgroup label={place}>
                  {things.map(([id, words]) => (
                    <option value={id}>{words}</option>
                  ))}
                </optgroup>
              ))}
            </select>
          </label>
          <Select
            captioned
            label="How many"
            value={`${amount}`}
            options={Array.from({ length: MOST }, (_, index) => `${index + 1}`)}
            onChange={(value) => change({ amount: Number(value) })}
          />
          {groups?.some(({ hasDuration }) => hasDuration) && (
            <Select
              captioned
              label="Might and keywords last"
              value={lasts}
              options={[
                ['turn', 'This turn'],
                ['indefinite', 'For good'],
              ]}
              onChange={(value) => change({ lasts: value === 'turn' ? 'turn' : 'indefinite' })}
            />
          )}
        </div>
        {error && <Callout tone="problem">{error}</Callout>}
        {groups?.length === 0 && <p>Nothing can be done to it now.</p>}
        {groups?.map((group) => (
          <Offers key={group.title} group={group} onMove={make} />
        ))}
      </div>
    </Dialog>
  );
}
