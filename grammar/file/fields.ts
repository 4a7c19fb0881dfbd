/** The lines that each kind of block may hold, by their first word. */
import type { WordSort } from './tree.ts';
import type { IToken } from 'chevrotain';
import type { Span } from '../span.ts';
import { Quoted, spanOf } from './lexer.ts';
import type { LineParser } from './line-parser.ts';
import { unquote } from './spelling.ts';
import type { CardField, DeckField, Head, KeywordField, RewriteField } from './tree.ts';

export interface Form<T> {
  example: string;
  /** Reads what follows the first word. `span` is the whole line. */
  read: (parser: LineParser, span: Span) => T;
}

function forms<T>(table: Record<string, [example: string, read: Form<T>['read']]>): Map<string, Form<T>> {
  return new Map(Object.entries(table).map(([word, [example, read]]) => [word, { example, read }]));
}

function defining(parser: LineParser, sort: WordSort): Head {
  const head: Head | undefined = parser.keyword();
  return head?.kind === 'keyword' ? { ...head, sort } : head;
}

export const HEADS = forms<Head>({
  riftscript: ['riftscript 1', (p) => ({ kind: 'version', version: p.integer() })],
  needs: ['needs pool', (p) => p.needs()],
  set: ['set "Emberfall" EMB', (p) => p.set()],
  tags: ['tags Golem, Salt Marsh', (p) => ({ kind: 'tags', tags: p.items() })],
  keyword: ['keyword Rally N, summed, on unit', (p) => p.keyword()],
  counter: ['counter Bounty, on unit', (p) => defining(p, 'counter')],
  status: ['status Barrier, on unit', (p) => defining(p, 'status')],
  resource: ['resource Rage', (p) => defining(p, 'resource')],
  verb: ['verb frostbite THINGS, on unit', (p) => defining(p, 'verb')],
  term: ['term Deep', (p) => defining(p, 'term')],
  list: ['list Celestials', (p) => defining(p, 'list')],
  rewrite: ['rewrite "Turn Tail"', (p) => ({ kind: 'rewrite', name: p.name() })],
  sheet: ['sheet "set.xlsx"', (p) => ({ kind: 'sheet', file: p.string() })],
  deck: ['deck "Embers"', (p) => ({ kind: 'deck', name: p.name() })],
  scenario: ['scenario "a moved unit stays exhausted"', (p) => ({ kind: 'scenario', name: p.name() })],
});

export const CARD_HEAD: Form<Head> = { example: 'unit "Ashwind Piper"', read: (p) => p.card() };

export const CARD_FIELDS = forms<CardField>({
  domain: ['domain Fury, Chaos', (p, span) => ({ kind: 'domain', items: p.items(), span })],
  cost: ['cost [3][R]', (p, span) => ({ kind: 'cost', symbols: p.symbols(), span })],
  might: ['might 2', (p, span) => ({ kind: 'might', amount: p.integer(), span })],
  bonus: ['bonus +2', (p, span) => ({ kind: 'bonus', amount: p.integer(), span })],
  tags: ['tags Golem, Salt Marsh', (p, span) => ({ kind: 'tags', items: p.items(), span })],
  rarity: ['rarity Rare', (p, span) => ({ kind: 'rarity', value: p.item(), span })],
  number: ['number 12', (p, span) => ({ kind: 'number', value: p.item(), span })],
  art: ['art "piper.png", focus 50% 30%, zoom 1.5', (p, span) => ({ kind: 'art', ...p.art(), span })],
  artist: ['artist "Name"', (p, span) => ({ kind: 'artist', value: p.item(), span })],
  approved: ['approved 1a2b3c4d5e6f by "Name"', (p, span) => ({ kind: 'approved', ...p.approval(), span })],
  comment: ['comment "Too cheap?" by "Name"', (p, span) => ({ kind: 'comment', ...p.comment(), span })],
  allow: ['allow no-equip', (p, span) => ({ kind: 'allow', items: p.items(), span })],
  draft: ['draft', (p, span) => (p.nothing(), { kind: 'draft', span })],
});

export const KEYWORD_FIELDS = forms<KeywordField>({
  reminder: ['reminder "I hit harder."', (p, span) => ({ kind: 'reminder', value: p.string(), span })],
  allow: ['allow shadowed-name', (p, span) => ({ kind: 'allow', items: p.items(), span })],
  rule: ['rule 807', (p, span) => ({ kind: 'rule', value: p.word(), span })],
});

export const VERB_FORMS: Form<KeywordField> = {
  example: 'forms frostbites, frostbit, frostbitten',
  read: (p, span) => ({ kind: 'forms', items: p.items(), span }),
};

export const LISTED_NAMES: Form<KeywordField> = {
  example: '"Ashwind Piper", "Kiln Warden"',
  read: (p, span) => ({ kind: 'names', names: p.items(), span }),
};

export const REWRITE_FIELDS = forms<RewriteField>({
  hash: ['hash 1a2b3c4d', (p, span) => ({ kind: 'hash', value: p.word(), span })],
});

export const DECK_FIELDS = forms<DeckField>({
  legend: ['legend "Ember Queen"', (p, span) => ({ kind: 'legend', name: p.name(), span })],
  champion: ['champion "Isolde, Kindled"', (p, span) => ({ kind: 'champion', name: p.name(), span })],
  battlefields: [
    'battlefields "Kiln", "Ford"',
    (p, span) => ({ kind: 'battlefields', names: p.names(), span }),
  ],
  legends: ['legends "Tide Caller", "Old Smith"', (p, span) => ({ kind: 'legends', names: p.names(), span })],
  runes: ['runes 6 Fury, 6 Chaos', (p, span) => ({ kind: 'runes', runes: p.runes(), span })],
});

export const DECK_COPIES: Form<DeckField> = {
  example: '3 "Ashwind Piper"',
  read: (p, span) => ({ kind: 'copies', ...p.copies(), span }),
};

/** `note KEY: VALUE` is free text, in which either side may be quoted. `tokens` follow the word `note`. */
export function readNote(tokens: IToken[], source: string, span: Span): CardField | undefined {
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (!first || !last) return undefined;
  const quotedKey = first.tokenType === Quoted;
  const keyEnd = quotedKey ? spanOf(first).end : first.startOffset;
  const colon = keyEnd + source.slice(keyEnd, span.end).indexOf(':');
  if (colon < keyEnd || colon === first.startOffset) return undefined;
  if (quotedKey && source.slice(keyEnd, colon).trim()) return undefined;
  const key = quotedKey ? unquote(first.image) : source.slice(first.startOffset, colon).trim();
  const value = source.slice(colon + 1, span.end).trim();
  const quotedValue = last.tokenType === Quoted && last.image === value;
  return { kind: 'note', key, value: quotedValue ? unquote(value) : value, span };
}
