/** What is printed on a card. */
import type { Card } from '../../runtime/abilities/index.ts';
import type { Printing } from '../model/printing.ts';
import { letterOf } from './glyphs.ts';

export interface FaceLine {
  text: string;
  /** Generated from the keywords that open the line, and the other defined words that are new in it. */
  reminder: string;
  /** It is part of an Equipment's effect text. */
  lent: boolean;
}

export interface Face extends Omit<Card, 'abilities' | 'effectAbilities'> {
  lines: FaceLine[];
  printing: Printing;
  flavor: string;
  set: string;
  status: 'ok' | 'draft' | 'error';
  /** The lines that are played by hand, if it has any. */
  byHand?: string[];
}

export const isSideways = ({ types }: Face): boolean => types.includes('battlefield');

export function typeLine({ supertypes, types, tags }: Face): string {
  const kind = [...supertypes, ...types]
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join(' ');
  return tags.length > 0 ? `${kind} · ${tags.join(', ')}` : kind;
}

/** The Energy of a cost: its number, after any X. */
export const energyOf = ({ energy, variable }: NonNullable<Face['cost']>): string[] =>
  variable ? ['X', ...(energy > 0 ? [`${energy}`] : [])] : [`${energy}`];

export function powerLetters({ cost, domains }: Face): string[] {
  const [only, second] = domains;
  return (cost?.power ?? []).map((symbol) => letterOf(symbol === 'own' && only && !second ? only : symbol));
}

/** A card's cost in symbols. */
export const costOf = (face: Face): string =>
  face.cost ? [...energyOf(face.cost), ...powerLetters(face)].map((symbol) => `[${symbol}]`).join('') : '';

/** All the words that a face may show. */
export function wordsOn(face: Face): string {
  const { name, lines, flavor, set, printing } = face;
  const { rarity, number, artist } = printing;
  const texts = lines.flatMap(({ text, reminder }) => [text, reminder]);
  return [name, typeLine(face), ...texts, flavor, set, rarity, number, artist].join(' ');
}
