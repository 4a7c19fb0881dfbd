/** Reads a deck block as it is written, and changes only the lines that must change, so that comments stay. */
import { printField } from '../../grammar/file/print.ts';
import { quote, type DeckBlock, type DeckField, type RuneCount, type Span } from '../../grammar/index.ts';
import type { Deck } from '../../runtime/abilities/index.ts';
import type { Compilation } from '../model/compilation.ts';
import { LIMITS } from '../model/limits.ts';

export type DeckPart = 'main' | 'runes' | 'battlefields' | 'legends';

export type DeckChange =
  | { kind: 'legend' | 'champion'; name: string }
  /** `by` is negative to take copies out. */
  | { kind: 'copies'; part: DeckPart; name: string; by: number }
  | { kind: 'delete' };

type Names = Pick<Compilation, 'findCard' | 'library'>;

const NOWHERE: Span = { start: 0, end: 0 };

const basicRunes = ({ library }: Names): [domain: string, name: string][] =>
  library.cards.flatMap(({ types, supertypes, domains: [domain], name }): [string, string][] =>
    domain && types.includes('rune') && supertypes.includes('basic') ? [[domain, name]] : [],
  );

const spelt = (name: string, names: Names): string => names.findCard(name)?.card.name ?? name;

function runeName({ by, rune: { value } }: RuneCount, names: Names): string {
  if (by === 'name') return spelt(value, names);
  return basicRunes(names).find(([domain]) => domain.toLowerCase() === value.toLowerCase())?.[1] ?? value;
}

const copiesOf = (name: string, count: number): string[] =>
  Array.from({ length: Math.min(count, LIMITS.deck) }, () => name);

function countsOf(names: string[]): [name: string, count: number][] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts];
}

/** Unlike a compiled deck, it keeps the names that are unknown or have errors. */
export function deckAsWritten({ name, fields }: DeckBlock, names: Names): Deck {
  const deck: Deck = { name: name.value, legend: '', champion: '', main: [], runes: [], battlefields: [] };
  for (const field of fields) {
    if (deck.main.length + deck.runes.length > LIMITS.deck) break;
    switch (field.kind) {
      case 'legend':
      case 'champion':
        deck[field.kind] = spelt(field.name.value, names);
        break;
      case 'battlefields':
        deck.battlefields.push(...field.names.map(({ value }) => spelt(value, names)));
        break;
      case 'legends':
        (deck.legends ??= []).push(...field.names.map(({ value }) => spelt(value, names)));
        break;
      case 'runes':
        deck.runes.push(...field.runes.flatMap((each) => copiesOf(runeName(each, names), each.count.value)));
        break;
      case 'copies':
        deck.main.push(...copiesOf(spelt(field.name.value, names), field.count.value));
        break;
    }
  }
  return deck;
}

/** Empty when the deck has nothing for that line. */
function lineOf(kind: Exclude<DeckField['kind'], 'copies'>, deck: Deck, names: Names): string {
  if (!deck[kind]?.length) return '';
  if (kind === 'battlefields' || kind === 'legends') return `${kind} ${deck[kind]?.map(quote).join(', ')}`;
  if (kind !== 'runes') return `${kind} ${quote(deck[kind])}`;
  const runes = countsOf(deck.runes).map(([name, count]): RuneCount => {
    const domain = basicRunes(names).find(([, basic]) => basic === name)?.[0];
    const rune = { value: domain ?? name, span: NOWHERE };
    return { count: { value: count, span: NOWHERE }, by: domain ? 'domain' : 'name', rune };
  });
  return printField({ kind, runes, span: NOWHERE });
}

const HEAD_LINES = ['legend', 'legends', 'champion', 'battlefields', 'runes'] as const;

export function printDeck(deck: Deck, names: Names): string {
  return [
    `deck ${quote(deck.name)}`,
    ...HEAD_LINES.flatMap((kind) => lineOf(kind, deck, names) || []),
    ...countsOf(deck.main).map(([name, count]) => `${count} ${quote(name)}`),
  ].join('\n  ');
}

function endOfLine(source: string, offset: number): number {
  const rest = source.slice(offset).search(/[\r\n]/);
  return rest < 0 ? source.length : offset + rest;
}

/** A line goes with its field, unless it has a comment. */
function without(source: string, { start, end }: Span): string {
  const [before, after] = [source.slice(0, start), source.slice(end)];
  if (source.slice(end, endOfLine(source, end)).trim() !== '') return before + after.trimStart();
  return before.replace(/\r?\n[^\S\r\n]*$/, '') + source.slice(endOfLine(source, end));
}

/** Puts `line` in place of the fields, or on a new line below `anchor` if there are none. */
function replaced(source: string, fields: DeckField[], line: string, anchor: Span): string {
  const [first, ...others] = fields;
  const text = others.reduceRight((rest, { span }) => without(rest, span), source);
  if (first && line === '') return without(text, first.span);
  if (first) return text.slice(0, first.span.start) + line + text.slice(first.span.end);
  const at = endOfLine(text, anchor.end);
  return line === '' ? text : `${text.slice(0, at)}\n  ${line}${text.slice(at)}`;
}

function recounted(list: string[], name: string, by: number): string[] {
  if (by > 0) return [...list, ...copiesOf(name, by)];
  let kept = list.filter((each) => each === name).length + by;
  return list.filter((each) => each !== name || kept-- > 0);
}

/** The file's text after the change. */
export function changeDeck(source: string, block: DeckBlock, change: DeckChange, names: Names): string {
  const { fields, head, span } = block;
  if (change.kind === 'delete') {
    const parts = [source.slice(0, span.start).trimEnd(), source.slice(endOfLine(source, span.end)).trim()];
    return `${parts.filter(Boolean).join('\n\n')}\n`;
  }
  const deck = deckAsWritten(block, names);
  if (change.kind === 'copies')
    deck[change.part] = recounted(deck[change.part] ?? [], change.name, change.by);
  else deck[change.kind] = change.name;
  const part = change.kind === 'copies' ? change.part : change.kind;
  if (part !== 'main') {
    const anchor = fields.findLast(({ kind }) => kind !== 'copies')?.span ?? head;
    const own = fields.filter(({ kind }) => kind === part);
    return replaced(source, own, lineOf(part, deck, names), anchor);
  }
  const own = fields.filter(
    (each) => each.kind === 'copies' && spelt(each.name.value, names) === change.name,
  );
  const { length } = deck.main.filter((name) => name === change.name);
  const line = length > 0 ? `${length} ${quote(change.name)}` : '';
  return replaced(source, own, line, fields.at(-1)?.span ?? head);
}
