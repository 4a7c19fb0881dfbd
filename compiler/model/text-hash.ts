/** The hash by which a rewrite names the printed text that it stands for. Changing it makes every rewrite stale. */
import { BY_HAND } from '../../grammar/text/by-hand.ts';
import { powerNamed, symbolName } from './cost.ts';

const SYMBOL_WORDS = new Map([
  ['m', 'might'],
  ['s', 'might'],
  ['e', 'exhaust'],
  ['t', 'exhaust'],
  ['tap', 'exhaust'],
]);

function spellSymbol(symbol: string): string {
  const name = symbolName(symbol);
  const power = powerNamed(name);
  if (power) return `{${power.toLowerCase()}}`;
  return /^\d+$/.test(name) ? `{${name}}` : ` ${SYMBOL_WORDS.get(name) ?? name} `;
}

/** A parenthesis is reminder text unless it is one word, such as "(here)". */
export function blankReminders(text: string): string {
  if (!text.includes('(')) return text;
  return text.replace(/\((?![a-z]+\))(?:[^()]|\([^()]*\))*\)/g, (reminder) => ' '.repeat(reminder.length));
}

/** Drops `by hand:`, and what does not change the meaning: reminder text, letter case, spacing and notation. */
function normalise(text: string): string {
  return blankReminders(text.replace(BY_HAND, '').normalize('NFKC'))
    .toLowerCase()
    .replace(/\[[^[\]]*\]|\{[^{}]*\}|:rb_\w+:/g, spellSymbol)
    .replace(/\s+/g, ' ')
    .replace(/\b(\d+) energy\b/g, '{$1}')
    .replace(/\b(\d) (fury|calm|mind|body|chaos|order) runes?\b/g, (_, count: string, domain: string) =>
      `{${domain}}`.repeat(Number(count)),
    )
    .replace(/\} and \{/g, '}{')
    .replace(/[“”„]/g, '"')
    .replace(/[-‐-–−](?=\d)/g, '~')
    .replace(/[^\p{L}\p{N}{}+~.,:;"]/gu, '');
}

/** Eight hex digits: 32-bit FNV-1a. */
export function textHash(rules: string, effect = ''): string {
  const text = `${normalise(rules)}|${normalise(effect)}`;
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
