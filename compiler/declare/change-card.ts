/** Changes some lines of one card in a file, and leaves every other character as it is. */
import {
  parseFile,
  printArt,
  printSigned,
  printValue,
  tidyName,
  type CardBlock,
} from '../../grammar/index.ts';
import { applyEdits, partEdits, type Edit } from './card-edits.ts';
import { UNCROPPED, type Art, type CardComment, type Remarks } from '../model/printing.ts';
import { nameKey } from './load.ts';
import { printText, readText, type CardPart } from './row-text.ts';

/** What is left out stays. Null, or an empty text, removes the line. */
export interface CardChange {
  /** These five are what follows the field's word, as in a file. */
  domain?: string | null;
  cost?: string | null;
  might?: string | null;
  bonus?: string | null;
  tags?: string | null;
  rules?: string;
  effect?: string;
  rarity?: string | null;
  number?: string | null;
  artist?: string | null;
  art?: Art | null;
  approval?: Remarks['approval'] | null;
  comments?: CardComment[];
}

const AS_WRITTEN = ['domain', 'cost', 'might', 'bonus', 'tags'] as const;
const VALUES = ['rarity', 'number', 'artist'] as const;

/** "3RR" is "[3][R][R]". */
function inSymbols(cost: string): string {
  return /^[\dXRGBOPYAC ]+$/i.test(cost) ? cost.toUpperCase().replace(/ ?(\d+|\w)/g, '[$1]') : cost;
}

function artLine({ name, focus, zoom }: Art): string {
  const [x, y] = [Math.round(focus.x), Math.round(focus.y)];
  const isCentred = x === UNCROPPED.focus.x && y === UNCROPPED.focus.y;
  const scale = Number(zoom.toFixed(2));
  return printArt(name, isCentred ? undefined : [x, y], scale === UNCROPPED.zoom ? undefined : scale);
}

function partsOf(change: CardChange): Map<CardPart, string[]> {
  const parts = new Map<CardPart, string[]>();
  const { art, approval, comments, rules, effect } = change;
  for (const kind of AS_WRITTEN) {
    const given = tidyName(change[kind] ?? '');
    const value = kind === 'cost' ? inSymbols(given) : given;
    if (change[kind] !== undefined) parts.set(kind, value ? [`${kind} ${value}`] : []);
  }
  for (const kind of VALUES) {
    const value = tidyName(change[kind] ?? '');
    if (change[kind] !== undefined) parts.set(kind, value ? [printValue(kind, value)] : []);
  }
  if (art !== undefined) parts.set('art', art ? [artLine(art)] : []);
  if (approval !== undefined)
    parts.set(
      'approved',
      approval ? [printSigned('approved', approval.stamp, approval.by || undefined)] : [],
    );
  if (comments)
    parts.set(
      'comment',
      comments.map(({ text, by }) => printSigned('comment', text, by || undefined)),
    );
  if (rules !== undefined) parts.set('rules', printText('---', rules));
  if (effect !== undefined) parts.set('effect', printText('--- effect', effect));
  return parts;
}

/** The file's text with each named card changed. A name that the file lacks is passed over. */
export function changeCards(text: string, changes: ReadonlyMap<string, CardChange>): string {
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const source = text.replace(/\r\n?/g, '\n');
  const waiting = new Map([...changes].map(([name, change]) => [nameKey(tidyName(name)), change]));
  const editsOf = (block: CardBlock): Edit[] => {
    const key = nameKey(block.name.value);
    const change = waiting.get(key);
    waiting.delete(key);
    return change ? partEdits(source, block, partsOf(change)) : [];
  };
  const edits = parseFile(source).blocks.flatMap((block) => (block.kind === 'card' ? editsOf(block) : []));
  return edits.length === 0 ? text : applyEdits(source, edits).replaceAll('\n', lineEnd);
}

/** The texts of the one card in `block`, in the form that a change gives them. */
export function writtenTexts(block: string): { rules: string; effect: string } {
  const card = parseFile(block).blocks.find((each) => each.kind === 'card');
  return { rules: readText(card?.rules), effect: readText(card?.effect) };
}

export function changeCard(text: string, name: string, change: CardChange): string {
  return changeCards(text, new Map([[name, change]]));
}
