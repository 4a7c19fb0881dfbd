/** Reminder text has no effect, so nothing else would notice that it describes another keyword, number or cost. */
import type { CardHeader, Problem } from '../bind/contract.ts';
import { POWER_LETTERS, powerNamed, symbolName } from '../project/cost.ts';

const SYMBOLS = '(?:\\[(?:\\d+|[a-z])\\] ?)+';

/** The telling words of each built-in reminder. The group `n` is its number, and `cost` its cost. */
const SIGNS: [keyword: string, sign: RegExp][] = Object.entries({
  accelerate: `(?:pay (?<cost>${SYMBOLS}))?as an additional cost to have me enter ready`,
  action: 'on your turn or in showdowns',
  reaction: 'play any time',
  ambush: 'as a \\[?reaction\\]? to a battlefield',
  assault: "\\+(?<n>\\d+) (?:\\[[ms]\\]|might) while [a-z' ]{1,24}attack",
  shield: "\\+(?<n>\\d+) (?:\\[[ms]\\]|might) while [a-z' ]{1,32}defend",
  backline: 'combat damage last',
  tank: 'combat damage first',
  deathknell: 'when (?:i die|this dies)[a-z ]*, get the effect',
  deflect: 'must pay (?<marks>(?:\\[a\\] ?)+)to choose',
  empower: `^(?<cost>${SYMBOLS}): empower`,
  equip: `^(?<cost>${SYMBOLS}): attach`,
  flow: 'from your trash for its flow cost',
  ganking: 'from battlefield to battlefield',
  hidden: 'hide now for',
  hunt: 'conquer or hold, gain (?<n>\\d+) xp',
  legion: 'played another card this turn',
  level: 'while you have (?<n>\\d+)\\+ xp',
  repeat: `(?:pay (?<cost>${SYMBOLS})[a-z ]{0,30})?to repeat this spell`,
  temporary: "kill (?:me|it|this|them) at the start of [a-z' ]{1,30}beginning phase",
  unique: 'only (?:1|one) card with this name',
  vision: 'when you play (?:me|this), look at the top card',
  weaponmaster: 'one of your equipment to me',
  predict: '^look at the top (?<n>\\d+) cards',
  burn: '^put the top (?<n>\\d+) cards',
}).map(([keyword, sign]) => [keyword, new RegExp(sign)]);

/** Lower case, with every symbol in one notation. */
function plain(text: string): string {
  return text
    .replace(/\[[^[\]]*\]|\{[^{}]*\}|:rb_\w+:/g, (symbol) => {
      const name = symbolName(symbol);
      const power = powerNamed(name);
      return `[${power ? POWER_LETTERS[power] : name === 'might' ? 'm' : name}]`;
    })
    .toLowerCase()
    .replaceAll('\u2019', "'")
    .replace(/\s+/g, ' ');
}

/** A declared reminder as a pattern in which any number or cost will do. */
function signOf(reminder: string): RegExp {
  const escaped = reminder
    .replace(/\.$/, '')
    .split(/\b(N|COST)\b/)
    .map((part, index, parts) => {
      if (index % 2 === 0) return plain(part).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
      const group = parts.indexOf(part) === index ? `?<${part === 'N' ? 'n' : 'cost'}>` : '?:';
      return `(${group}${part === 'N' ? '\\d{1,9}' : '(?:\\[\\w{1,9}\\]){1,20}'})`;
    });
  return new RegExp(escaped.slice(0, 9).join(''));
}

/** The signs of all keywords, given the reminders that they declare. */
export function reminderSigns(declared: [keyword: string, reminder: string][]): [string, RegExp][] {
  const own = declared.filter(([, reminder]) => reminder.length >= 12);
  return [
    ...SIGNS,
    ...own.map(([name, reminder]): [string, RegExp] => [name.toLowerCase(), signOf(reminder)]),
  ];
}

interface Mention {
  name: string;
  value: number;
  cost: string;
}

function mentionsIn(rules: string): Mention[] {
  return [
    ...plain(rules).matchAll(
      new RegExp(`\\[(\\p{L}[\\p{L}' -]+?)(?: (\\d+))?\\] ?(${SYMBOLS}(?= ?$))?`, 'gu'),
    ),
  ].map(([, name = '', value = '1', cost = '']) => ({ name, value: Number(value), cost }));
}

/** [C] and the card's own domains are one and the same in a cost. */
function costKey(cost: string, { domains }: CardHeader): string {
  const own = domains.map((domain) => POWER_LETTERS[domain].toLowerCase());
  return (cost.match(/\w+/g) ?? [])
    .map((symbol) => (own.includes(symbol) ? 'c' : symbol))
    .sort()
    .join();
}

const titled = (name: string): string => name.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

function disagreement(
  mentions: Mention[],
  reminder: string,
  card: CardHeader,
  signs: [string, RegExp][],
): string | undefined {
  const told = signs.flatMap(([name, sign]) => {
    const match = sign.exec(reminder);
    return match ? [{ name, groups: match.groups ?? {} }] : [];
  });
  const own = told.filter(({ name }) => mentions.some((each) => each.name === name));
  const last = mentions.at(-1);
  const other = told.find(({ name }) => name !== 'predict' && name !== 'burn');
  if (own.length === 0)
    return other && last && `this is the reminder of [${titled(other.name)}], not of [${titled(last.name)}]`;
  for (const { name, groups } of own) {
    const same = mentions.filter((each) => each.name === name);
    const count =
      groups['marks']?.match(/a/g)?.length ?? (groups['n'] === undefined ? undefined : Number(groups['n']));
    if (count !== undefined && !same.some(({ value }) => value === count))
      return `this reminder says ${count}, but the keyword is [${titled(name)} ${same.at(-1)?.value}]`;
    const cost = name === 'accelerate' ? '[1][c]' : same.at(-1)?.cost;
    if (groups['cost'] && cost && costKey(cost, card) !== costKey(groups['cost'], card))
      return `this reminder says ${groups['cost'].trim().toUpperCase()}, but [${titled(name)}] costs ${cost.trim().toUpperCase()}`;
  }
  return undefined;
}

export function checkReminders(text: string, card: CardHeader, signs: [string, RegExp][]): Problem[] {
  let done = 0;
  return [...text.matchAll(/\((?:[^()\n]|\([^()\n]*\))*\)/g)].flatMap(({ 0: aside, index }): Problem[] => {
    const rules = text.slice(Math.max(done, text.lastIndexOf('\n', index) + 1), index);
    done = index + aside.length;
    const mentions = mentionsIn(rules);
    const message = mentions.length > 0 && disagreement(mentions, plain(aside.slice(1, -1)), card, signs);
    if (!message) return [];
    const label = 'players will follow the reminder, and the game the keyword';
    return [
      { severity: 'warning', code: 'wrong-reminder', message, span: { start: index, end: done }, label },
    ];
  });
}
