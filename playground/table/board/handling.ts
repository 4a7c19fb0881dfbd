/** What a click or a drag on the board does: choose a card, answer the question, or put the chosen card down. */
import { useState } from 'preact/hooks';
import type { Move } from '../../../runtime/index.ts';
import type { Route } from '../../engine/game/routes.ts';
import type { ChainItem, Table } from '../../engine/game/table.ts';
import { beginDrag } from './dragging.ts';

export interface Offer {
  label: string;
  take: () => void;
}

export interface Handling {
  table: Table;
  selected: number | undefined;
  select: (id: number | undefined) => void;
  /** The chain item under the pointer. */
  pointed: ChainItem | undefined;
  point: (item: ChainItem | undefined) => void;
  /** Whether a piece can be played, moved or used now. */
  isUsable: (id: number) => boolean;
  /** What a click on a piece, place, player or chain item would do to the game. */
  offersAt: (id: number) => Offer[];
  pick: (id: number) => void;
  grab: (id: number, press: PointerEvent) => void;
}

/** Without `onMoves` nothing is offered. */
export function useHandling(table: Table, routes: Route[], onMoves?: (moves: Move[]) => void): Handling {
  const [selected, select] = useState<number>();
  const [pointed, point] = useState<ChainItem>();
  const choices = (onMoves && table.question?.choices) ?? [];
  const routesBetween = (piece: number | undefined, to: number): Offer[] =>
    routes
      .filter((route) => route.piece === piece && route.to === to)
      .map(({ label, moves }) => ({
        label,
        take() {
          select(undefined);
          onMoves?.(moves);
        },
      }));
  const offersAt = (id: number): Offer[] => [
    ...choices
      .filter(({ kind, about }) => kind === 'thing' && about === id)
      .map(({ move }) => ({ label: 'Here', take: () => onMoves?.([move]) })),
    ...routesBetween(selected, id),
  ];
  const isRouted = (id: number): boolean => routes.some(({ piece }) => piece === id);
  return {
    table,
    selected,
    select,
    pointed: table.chain.find(({ id }) => id === pointed?.id),
    point,
    isUsable: (id) => isRouted(id) || choices.some(({ about }) => about === id),
    offersAt,
    pick(id) {
      const [offer] = offersAt(id);
      if (offer) offer.take();
      else select(id === selected ? undefined : id);
    },
    grab(id, press) {
      if (!isRouted(id)) return;
      beginDrag(press, {
        onLift: () => select(id),
        onDrop(things) {
          const [only, second] =
            things.map((to) => routesBetween(id, to)).find((all) => all.length > 0) ?? [];
          // Where there are two ways, as to play and to hide, their buttons stay for a click.
          if (!second) only?.take();
        },
      });
    },
  };
}
