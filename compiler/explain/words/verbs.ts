/** Verb phrases in each tense and number. */
import { phrase, type Part } from './prose.ts';

/** `would` is for what is about to happen, and `cannot` for what is forbidden. */
export type Tense = 'present' | 'past' | 'would' | 'cannot';

const IRREGULAR: Partial<Record<string, [past: string, participle: string]>> = {
  begin: ['began', 'begun'],
  channel: ['channeled', 'channeled'],
  choose: ['chose', 'chosen'],
  control: ['controlled', 'controlled'],
  deal: ['dealt', 'dealt'],
  do: ['did', 'done'],
  draw: ['drew', 'drawn'],
  get: ['got', 'got'],
  give: ['gave', 'given'],
  go: ['went', 'gone'],
  have: ['had', 'had'],
  hide: ['hid', 'hidden'],
  hold: ['held', 'held'],
  leave: ['left', 'left'],
  lose: ['lost', 'lost'],
  make: ['made', 'made'],
  pay: ['paid', 'paid'],
  play: ['played', 'played'],
  put: ['put', 'put'],
  spend: ['spent', 'spent'],
  stun: ['stunned', 'stunned'],
  swap: ['swapped', 'swapped'],
  take: ['took', 'taken'],
  become: ['became', 'become'],
  undo: ['undid', 'undone'],
  win: ['won', 'won'],
};

const withEd = (verb: string): string => `${verb.replace(/e$/, '').replace(/y$/, 'i')}ed`;

function withS(verb: string): string {
  if (verb === 'have') return 'has';
  return /(?:[sc]h|[os])$/.test(verb) ? `${verb}es` : `${verb.replace(/(?<![aeiou])y$/, 'ie')}s`;
}

function finite(verb: string, plural: boolean, tense: Tense, holds: boolean): string {
  if (tense === 'would' || tense === 'cannot') return `${tense} ${verb}`;
  const isPast = tense === 'past';
  if (verb === 'be')
    return phrase(isPast ? (plural ? 'were' : 'was') : plural ? 'are' : 'is', !holds && 'not');
  if (!holds) return `${isPast ? 'did' : plural ? 'do' : 'does'} not ${verb}`;
  return isPast ? (IRREGULAR[verb]?.[0] ?? withEd(verb)) : plural ? verb : withS(verb);
}

/** A verb phrase starts with its verb in the plain form, as in "be dealt damage". */
export function conjugated(words: string, plural: boolean, tense: Tense = 'present', holds = true): string {
  const [verb = '', ...rest] = words.split(' ');
  return phrase(finite(verb, plural, tense, holds), ...rest);
}

/** "Return _ to hand" gives "returned to hand". */
export function participle(template: string): string {
  const [verb = '', ...rest] = template.split(' ');
  return phrase(IRREGULAR[verb]?.[1] ?? withEd(verb), ...rest.filter((word) => word !== '_'));
}

/** Puts an object in the place of `_`, and an amount in the place of `#`. */
export function filled(template: string, object: Part, amount?: Part): string {
  return phrase(...template.split(' ').map((word) => (word === '_' ? object : word === '#' ? amount : word)));
}
