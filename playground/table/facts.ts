/** What is true of a piece, in words. */
import type { Piece, Table } from '../engine/game/table.ts';
import { capital } from '../shell/controls.tsx';

export function piecesOf({ seats, fields }: Table): Piece[] {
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
  ]
    .flat()
    .flatMap((piece) => [piece, ...piece.gear]);
}

const times = (status: string, count: number): string | false =>
  count > 0 && (count > 1 ? `${status} ×${count}` : status);

/** What is written on the piece itself, since neither its shape nor its place shows it. */
export function tagsOf({ stunned, buffs, empowered, marks, was }: Piece): string[] {
  return [
    stunned && 'stunned',
    times('buffed', buffs),
    times('empowered', empowered),
    ...marks,
    was && `was ${was}`,
  ].filter((tag) => typeof tag === 'string');
}

export function postureOf({ role, exhausted, zone }: Piece): string[] {
  return [
    role && (role === 'attacker' ? 'attacking' : 'defending'),
    exhausted && 'exhausted',
    (zone === 'facedown' || zone === 'champion') && zone,
  ].filter((status) => typeof status === 'string');
}

export function statusesOf(piece: Piece, table: Table): string[] {
  const { id, damage, attachedTo, gear } = piece;
  const host = attachedTo >= 0 && piecesOf(table).find((each) => each.id === attachedTo);
  return [
    damage > 0 && `${damage} damage`,
    ...postureOf(piece),
    ...tagsOf(piece),
    host && `attached to ${host.name}`,
    gear.length > 0 && `wearing ${gear.map(({ name }) => name).join(' and ')}`,
    ...table.chain.map(({ name, targets }) => targets.some((each) => each.id === id) && `chosen by ${name}`),
  ].filter((status) => typeof status === 'string');
}

/** Its statuses, and on the board the keywords that it has now. */
export const factsOf = (piece: Piece, table: Table): string[] => [
  ...statusesOf(piece, table).map(capital),
  ...Object.entries(piece.zone === 'board' ? piece.keywords : {}).map(([name, value]) =>
    value > 1 ? `${name} ${value}` : name,
  ),
];
