/** The latest rating of each card of a set. It is remembered with the set, and knows when its card has changed. */
import { useLayoutEffect, useState } from 'preact/hooks';
import type { InferOutput } from 'valibot';
import { RATINGS } from '../keep/formats.ts';
import { recall, remember } from '../keep/preferences.ts';
import { tests, useAnswer } from '../shell/engines.ts';
import { now, useStore } from '../shell/store.ts';

type Sets = InferOutput<typeof RATINGS>['sets'];

/** `shift` is a share of games won, and null for an unjudged card. `behaviour` is that of the card when it was rated. */
export type KeptRating = Sets[number]['cards'][number];

export interface LatestRating extends KeptRating {
  /** The card, or a keyword or token that it relies on, has been changed since. Rewording is no change. */
  stale: boolean;
}

const MOST_SETS = 10;
const NONE: KeptRating[] = [];
const listeners = new Set<() => void>();

const stored = (): Sets => recall('ratings', RATINGS)?.sets ?? [];

/** By the id of the set. It serves when the browser stores nothing. */
const held = new Map<string, KeptRating[]>();

function ratingsOf(id: string): KeptRating[] {
  const cards = held.get(id) ?? stored().find((set) => set.id === id)?.cards ?? NONE;
  held.set(id, cards);
  return cards;
}

function replace(id: string, cards: KeptRating[]): void {
  held.set(id, cards);
  const others = stored().filter((set) => set.id !== id);
  remember('ratings', {
    sets: [...(cards.length > 0 ? [{ id, cards }] : []), ...others].slice(0, MOST_SETS),
  });
  for (const listener of listeners) listener();
}

/** The set's other cards keep the ratings that they have. */
export function keepRatings(id: string, cards: KeptRating[]): void {
  const names = new Set(cards.map(({ name }) => name));
  replace(id, [...cards, ...ratingsOf(id).filter(({ name }) => !names.has(name))]);
}

export const forgetRatings = (id: string): void => replace(id, NONE);

/** Whether a card of the open set has been judged as it is now. */
export async function isRated(card: string): Promise<boolean> {
  const rating = ratingsOf(now().space.id).find(({ name, shift }) => name === card && shift);
  return rating !== undefined && rating.behaviour === (await tests('behaviours', [card])).get(card);
}

/** By the name of a card of the open set, or of the pool. A card that was never rated is not in it, nor one that is gone. */
export function useRatings(): ReadonlyMap<string, LatestRating> {
  const kept = ratingsOf(useStore((state) => state.space.id));
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = (): void => redraw({});
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
  const names = kept.map(({ name }) => name);
  const { value: present } = useAnswer(
    async () => (names.length > 0 ? tests('behaviours', names) : undefined),
    [names.length],
  );
  return new Map(
    kept.flatMap((rating): [string, LatestRating][] => {
      const behaviour = present?.get(rating.name);
      return behaviour === undefined
        ? []
        : [[rating.name, { ...rating, stale: behaviour !== rating.behaviour }]];
    }),
  );
}
