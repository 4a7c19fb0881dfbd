/** The house spelling of structural lines. Parsing a printed line gives the same values back. */
import { quote } from './spelling.ts';
import type { Field, Head, Word } from './tree.ts';

/** Whether text reads back unchanged without quotes. */
function isBare(text: string): boolean {
  return /^[^\s"“”„[{]+(?: [^\s"“”„[{]+)*$/.test(text) && !/(?:^|[ ,])\/\/|:rb_|[\p{Cc}\p{Cf}]/u.test(text);
}

export function printItems(items: string[]): string {
  return items.map((item) => (isBare(item) && !item.includes(',') ? item : quote(item))).join(', ');
}

export function printNote(key: string, value: string): string {
  const label = isBare(key) && !key.includes(':') ? key : quote(key);
  return `note ${label}: ${isBare(value) ? value : quote(value)}`;
}

export function printValue(kind: 'rarity' | 'number' | 'artist', value: string): string {
  return `${kind} ${kind === 'artist' ? quote(value) : printItems([value])}`;
}

export function printArt(name: string, focus?: [x: number, y: number], zoom?: number): string {
  const crop = [focus && `focus ${focus[0]}% ${focus[1]}%`, zoom !== undefined && `zoom ${zoom}`];
  return [`art ${quote(name)}`, ...crop.filter(Boolean)].join(', ');
}

export function printSigned(kind: 'approved' | 'comment', value: string, by?: string): string {
  return `${kind} ${kind === 'comment' ? quote(value) : value}${by === undefined ? '' : ` by ${quote(by)}`}`;
}

function values(words: Word[]): string[] {
  return words.map(({ value }) => value);
}

export function printHead(head: Head): string {
  switch (head.kind) {
    case 'version':
      return `riftscript ${head.version.value}`;
    case 'needsPool':
      return 'needs pool';
    case 'set':
      return `set ${quote(head.name.value)}${head.code ? ` ${head.code.value}` : ''}`;
    case 'tags':
      return `tags ${printItems(values(head.tags))}`;
    case 'sheet':
      return `sheet ${quote(head.file.value)}`;
    case 'card':
      return `${values(head.categories).join(' ').toLowerCase()} ${quote(head.name.value)}`;
    case 'keyword':
      return [
        [head.sort ?? 'keyword', ...values([head.name, ...head.parameters])].join(' '),
        ...(head.stacking ? [head.stacking.value.toLowerCase()] : []),
        ...(head.types.length > 0 ? [`on ${printItems(values(head.types)).toLowerCase()}`] : []),
      ].join(', ');
    case 'rewrite':
    case 'deck':
    case 'scenario':
      return `${head.kind} ${quote(head.name.value)}`;
  }
}

export function printField(field: Field): string {
  switch (field.kind) {
    case 'domain':
    case 'tags':
    case 'allow':
    case 'forms':
      return `${field.kind} ${printItems(values(field.items))}`;
    case 'cost':
      return `cost ${values(field.symbols)
        .map((symbol) => (/^[[{:]/.test(symbol) ? symbol : `[${symbol}]`))
        .join('')}`;
    case 'might':
      return `might ${printNumber(field.amount.value)}`;
    case 'bonus':
      return `bonus ${field.amount.value < 0 ? '' : '+'}${printNumber(field.amount.value)}`;
    case 'names':
      return values(field.names).map(quote).join(', ');
    case 'draft':
      return 'draft';
    case 'rarity':
    case 'number':
    case 'artist':
      return printValue(field.kind, field.value.value);
    case 'art':
      return printArt(
        field.name.value,
        field.focus && [field.focus[0].value, field.focus[1].value],
        field.zoom?.value,
      );
    case 'approved':
    case 'comment':
      return printSigned(field.kind, field.value.value, field.by?.value);
    case 'note':
      return printNote(field.key, field.value);
    case 'reminder':
      return `reminder ${quote(field.value.value)}`;
    case 'rule':
    case 'hash':
      return `${field.kind} ${field.value.value}`;
    case 'legend':
    case 'champion':
      return `${field.kind} ${quote(field.name.value)}`;
    case 'battlefields':
    case 'legends':
      return `${field.kind} ${values(field.names).map(quote).join(', ')}`;
    case 'runes':
      return `runes ${field.runes
        .map(
          ({ count, by, rune }) =>
            `${printNumber(count.value)} ${by === 'name' ? quote(rune.value) : rune.value}`,
        )
        .join(', ')}`;
    case 'copies':
      return `${printNumber(field.count.value)} ${quote(field.name.value)}`;
  }
}

/** Digits only, where `String` would give an exponent. */
function printNumber(value: number): string {
  return BigInt(Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, value))).toString();
}
