/** Reminder text has no effect, so nothing else would notice that it describes another keyword, number or cost. */
import type { CardHeader, Problem } from '../model/contract.ts';
import { POWER_LETTERS, powerNamed, symbolName } from '../model/cost.ts';

const SYMBOLS = '(?:\\[(?:\\d+|[a-z])\\] ?)+';

const BONUS = '\\+(?<n>\\d+) (?:\\[[ms]\\]|might)';

/** The telling words of each built-in reminder. The group `n` is its number, and `cost` its cost. */
const SIGNS: [keyword: string, sign: RegExp][] = Object.entries({
  accelerate: `(?:pay (?<cost>${SYMBOLS}))?as an additional cost to have me enter ready`,
  action: 'on your turn or in showdowns',
  reaction: 'play any time',
  ambush: 'as a \\[?reaction\\]? to a battlefield',
  assault: `${BONUS} [a-z' ]{1,32}attack`,
  shield: `${BONUS} [a-z' ]{1,40}defen`,
  backline: 'damage [a-z ]{0,16}last',
  tank: 'damage [a-z ]{0,16}first',
  buff: `${BONUS} buff`,
  mighty: "mighty [a-z' ]{1,24}(?<n>\\d+)",
  stun: "(?:n't|not) deal combat damage this turn",
  deathknell: 'when (?:i die|this dies)[a-z ]*, get the effect',
  deflect: `pay (?:(?<marks>(?:\\[a\\] ?)+)|(?<cost>${SYMBOLS}))(?:more )?to choose`,
  empower: `^(?<cost>${SYMBOLS}): empower`,
  equip: `^(?<cost>${SYMBOLS}): attach`,
  flow: 'from your trash for its flow cost',
  ganking: 'from battlefield to battlefield',
  hidden: `hide [a-z ]{0,12}for (?<cost>${SYMBOLS})?`,
  hunt: '(?:conquer|hold)[a-z ]{0,12}, gain (?<n>\\d+) xp',
  legion: 'played another card this turn',
  level: 'while you have (?<n>\\d+)\\+ xp',
  repeat: `(?:pay (?<cost>${SYMBOLS})[a-z ]{0,30})?to repeat this spell`,
  temporary: "kill (?:me|it|this|them) at the start of [a-z' ]{1,30}beginning phase",
  unique: 'only (?:1|one) card with this name',
  vision: 'when you play (?:me|this), look at the top (?:card|(?<n>\\d+) cards)',
  weaponmaster: 'one of your equipment to me',
  predict: '^look at the top (?<n>\\d+) cards',
  burn: '^put the top (?<n>\\d+) cards',
}).map(([keyword, sign]) => [keyword, new RegExp(sign)]);

/** What any true reminder of a built-in keyword speaks of, however it is worded. */
const TOPICS = new Map(
  Object.entries({
    accelerate: /read(?:y|ied)/,
    action: /showdown/,
    ambush: /react/,
    assault: /attack/,
    backline: /last|after/,
    deflect: /pay|cost/,
    equip: /attach|equip|put /,
    flow: /trash/,
    ganking: /move/,
    hidden: /hid|face ?down/,
    hunt: /conquer.*hold|hold.*conquer|score/,
    reaction: /any ?time|react|respon|priority|before/,
    repeat: /repeat|again|twice/,
    shield: /defen/,
    tank: /first|before/,
    temporary: /start|beginning/,
    unique: /deck/,
    vision: /top|predict/,
    weaponmaster: /equip/,
  }),
);

/** The numbers and costs that the rules fix, whatever the card. */
const FIXED_NUMBERS = new Map([['mighty', 5]]);
const FIXED_COSTS = new Map(Object.entries({ accelerate: '[1][c]', hidden: '[a]' }));
/** Game terms, which older cards print without brackets. Their reminders may follow any keyword. */
const TERMS = ['predict', 'burn', 'buff', 'mighty', 'stun'];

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
    .replace(/\s\s+|[^\S ]/g, ' ');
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

const MENTION = new RegExp(`\\[(\\p{L}[\\p{L}' -]+?)(?: (\\d+))?\\] ?(${SYMBOLS}(?= ?$))?`, 'gu');

function mentionsIn(rules: string): Mention[] {
  const marked = rules.replace(/(?<!\[)\b(buff|mighty)\b/g, '[$1]');
  return [...marked.matchAll(MENTION)].map(([, name = '', value, cost = '']) => ({
    name,
    value: Number(value ?? FIXED_NUMBERS.get(name) ?? 1),
    cost,
  }));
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
  const mentioned = new Set(mentions.map(({ name }) => name));
  const own = signs
    .filter((each) => mentioned.has(each[0]))
    .flatMap(([name, sign]) => {
      const match = sign.exec(reminder);
      return match ? [{ name, groups: match.groups ?? {} }] : [];
    });
  if (own.length === 0) {
    const last = mentions.findLast(({ name }) => name !== 'buff' && name !== 'mighty');
    const other = last && signs.find(([name, sign]) => !TERMS.includes(name) && sign.test(reminder));
    return other && `this is the reminder of [${titled(other[0])}], not of [${titled(last.name)}]`;
  }
  for (const { name, groups } of own) {
    const same = mentions.filter((each) => each.name === name);
    const value = same.at(-1)?.value ?? 1;
    const count =
      groups['marks']?.match(/a/g)?.length ?? (groups['n'] === undefined ? undefined : Number(groups['n']));
    if (count !== undefined && !same.some((each) => each.value === count))
      return `this reminder says ${count}, but for [${titled(name)}] here it is ${value}`;
    const cost =
      name === 'deflect' ? '[a]'.repeat(Math.min(value, 9)) : (FIXED_COSTS.get(name) ?? same.at(-1)?.cost);
    if (groups['cost'] && cost && costKey(cost, card) !== costKey(groups['cost'], card))
      return `this reminder says ${groups['cost'].trim().toUpperCase()}, but [${titled(name)}] costs ${cost.trim().toUpperCase()}`;
  }
  return undefined;
}

/** A whole sentence straight after keywords has to be about one of them. */
function digression(rules: string, mentions: Mention[], reminder: string): string | undefined {
  const isOnlyKeywords = /^(?:\[[^[\]]*\]|[\s,])*$/.test(rules);
  if (!isOnlyKeywords || !/ .* .*\.$/.test(reminder)) return undefined;
  if (mentions.some(({ name }) => TOPICS.get(name)?.test(reminder) ?? true)) return undefined;
  return `this reminder does not say what [${titled(mentions.at(-1)?.name ?? '')}] does`;
}

export function checkReminders(text: string, card: CardHeader, signs: [string, RegExp][]): Problem[] {
  if (!text.includes('(')) return [];
  let done = 0;
  return [...text.matchAll(/\((?:[^()\n]|\([^()\n]*\))*\)/g)].flatMap(({ 0: aside, index }): Problem[] => {
    const rules = plain(text.slice(Math.max(done, text.lastIndexOf('\n', index) + 1), index));
    done = index + aside.length;
    const mentions = mentionsIn(rules);
    if (mentions.length === 0) return [];
    const reminder = plain(aside.slice(1, -1));
    const message = disagreement(mentions, reminder, card, signs) ?? digression(rules, mentions, reminder);
    if (!message) return [];
    const label = 'players will follow the reminder, and the game the keyword';
    return [
      { severity: 'warning', code: 'wrong-reminder', message, span: { start: index, end: done }, label },
    ];
  });
}
