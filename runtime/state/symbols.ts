/** 134.2, 135.2.e: resources in the written shorthand. */
import type { PowerSymbol, Resources } from '../abilities/index.ts';

const LETTERS: Record<PowerSymbol, string> = {
  Fury: 'R',
  Calm: 'G',
  Mind: 'B',
  Body: 'O',
  Chaos: 'P',
  Order: 'Y',
  any: 'A',
  own: 'C',
};

export function writeResources({ energy, power }: Resources): string {
  const symbols = power.map((symbol) => `[${LETTERS[symbol]}]`).join('');
  return energy > 0 || symbols === '' ? `[${energy}]${symbols}` : symbols;
}
