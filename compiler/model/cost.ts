/** The symbols of a card's `cost` line, in any notation. */
import type { Word } from '../../grammar/index.ts';
import { DOMAINS, type Domain, type PowerSymbol, type Resources } from '../../runtime/abilities/index.ts';
import type { Problem } from './contract.ts';
import { LIMITS } from './limits.ts';
import { error } from './contract.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

/** 134.2, 135.2.e. */
export const POWER_LETTERS: Record<PowerSymbol, string> = {
  Fury: 'R',
  Calm: 'G',
  Mind: 'B',
  Body: 'O',
  Chaos: 'P',
  Order: 'Y',
  any: 'A',
  own: 'C',
};

const POWER_NAMES = new Map<string, PowerSymbol>([
  ...DOMAINS.flatMap((domain): [string, PowerSymbol][] => [
    [domain.toLowerCase(), domain],
    [POWER_LETTERS[domain].toLowerCase(), domain],
  ]),
  ...['a', 'rainbow', 'universal', 'rune'].map((name): [string, PowerSymbol] => [name, 'any']),
  ['c', 'own'],
]);

/** What is inside `[R]`, `{2}` or `:rb_rune_fury:`, in lower case. */
export function symbolName(symbol: string): string {
  return symbol
    .toLowerCase()
    .replace(/^:rb_(?:energy_|rune_)?|^[[{]|[\]}:]$/g, '')
    .trim();
}

export function powerNamed(name: string): PowerSymbol | undefined {
  return POWER_NAMES.get(name);
}

export function readCost(symbols: Word[], domains: Domain[], problems: Problem[]): Resources {
  let energy: number | undefined;
  const power: PowerSymbol[] = [];
  let variable = false;
  for (const { value, span } of symbols) {
    const name = symbolName(value);
    const symbol = powerNamed(name);
    if (symbol && power.length === LIMITS.power) {
      problems.push(error('limit', `a cost has at most ${LIMITS.power} Power symbols`, span));
      break;
    } else if (symbol) {
      power.push(domains.some((domain) => domain === symbol) ? 'own' : symbol);
    } else if (name === 'x' && !variable) {
      variable = true;
    } else if (!/^\d+$/.test(name)) {
      const label = 'write Energy as [3], and Power as [R], [G], [B], [O], [P], [Y], [C] or [A]';
      problems.push(
        error('bad-cost', `${value} cannot be part of a card's cost`, span, { label, rule: RULE.cardCost }),
      );
    } else if (energy !== undefined) {
      problems.push(error('bad-cost', 'a cost has one Energy number', span, { rule: RULE.energyCost }));
    } else if (Number(name) > LIMITS.number) {
      problems.push(error('limit', `an Energy cost is at most ${LIMITS.number}`, span));
    } else {
      energy = Number(name);
    }
  }
  return { energy: energy ?? 0, power, ...(variable && { variable }) };
}
