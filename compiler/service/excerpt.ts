/** A part of some files that stands alone: with the cards, keywords, decks, rewrites and tags that it needs. */
import pluralize from 'pluralize';
import { parseFile, printItems, type Block } from '../../grammar/index.ts';
import type { Vocabulary } from '../model/contract.ts';
import type { SourceFile } from '../model/compilation.ts';
import { BASE_FILES } from '../project/compile.ts';
import type { PoolRow } from '../model/pool-row.ts';
import { rowsToRift } from '../declare/row-text.ts';
import { mentionsIn } from './mentions.ts';

export interface Wanted {
  /** The names of files to take whole. */
  files?: readonly string[];
  card?: string;
  /** The set-up lines of games. */
  setups?: readonly string[];
}

export interface Excerpt {
  /** The wanted files, and one more for the card and for what is needed from the other files. */
  files: SourceFile[];
  pool: PoolRow[];
  /** The names of what was taken from the other files. */
  added: string[];
}

interface Part {
  block: Block;
  /** The text that the block's spans index. */
  source: string;
  /** Absent for what is built in, and for what is only read for its mentions. */
  file?: string;
  set?: string | undefined;
}

function partsOf(source: string, file?: string): Part[] {
  let set: string | undefined;
  return parseFile(source).blocks.map((block) => {
    if (block.kind === 'set') set = source.slice(block.head.start, block.head.end);
    return { block, source, set, ...(file !== undefined && { file }) };
  });
}

const written = ({ block, source }: Part): string => source.slice(block.span.start, block.span.end).trimEnd();

const keyOf = (kind: string, name: string): string =>
  `${kind === 'rewrite' ? 'card' : kind} ${name.toLowerCase()}`;

function tagsGivenBy({ block }: Part): string[] {
  const lists =
    block.kind === 'card' ? block.fields.map((field) => (field.kind === 'tags' ? field.items : [])) : [];
  return (block.kind === 'tags' ? block.tags : lists.flat()).map(({ value }) => value.toLowerCase());
}

/** A deck's `6 Fury` names no card, but plays whichever is the basic rune of that domain. */
const isBasicRune = ({ block }: Part): boolean =>
  block.kind === 'card' && block.categories.some(({ value }) => value.toLowerCase() === 'basic');

function print(parts: Part[], tags: string[]): string {
  const [first] = parts.filter(({ block, set }) => block.kind === 'card' && set);
  const opening = [
    'riftscript 1',
    ...(first?.set ? [first.set] : []),
    ...(tags.length > 0 ? [`tags ${printItems(tags)}`] : []),
  ];
  let current = first?.set;
  const blocks = parts.flatMap((part) => {
    const isOfAnother = part.block.kind === 'card' && part.set !== undefined && part.set !== current;
    if (isOfAnother) current = part.set;
    return isOfAnother ? [`${current}`, written(part)] : [written(part)];
  });
  return `${[opening.join('\n'), ...blocks].join('\n\n')}\n`;
}

export function excerptOf(
  { files: whole = [], card, setups = [] }: Wanted,
  project: { files: readonly SourceFile[]; pool: readonly PoolRow[] },
  vocabulary: Vocabulary,
): Excerpt {
  const own = project.files.flatMap(({ name, text }) => partsOf(text, name));
  const definitions = new Map<string, Part[]>();
  for (const part of [...own, ...BASE_FILES.flatMap(({ text }) => partsOf(text))]) {
    const key = 'name' in part.block ? keyOf(part.block.kind, part.block.name.value) : '';
    definitions.set(key, [...(definitions.get(key) ?? []), part]);
  }
  const rows = new Map(project.pool.map((row) => [keyOf('card', row.name), row]));
  const needed = new Set<Part>();
  const pool = new Set<PoolRow>();

  function borrow(row: PoolRow | undefined): void {
    if (!row || pool.has(row)) return;
    pool.add(row);
    for (const part of partsOf(rowsToRift([row]))) needed.add(part);
  }
  function need(key: string): void {
    const parts = definitions.get(key) ?? [];
    for (const part of parts) needed.add(part);
    if (!parts.some(({ block }) => block.kind === 'card')) borrow(rows.get(key));
  }

  if (card !== undefined) need(keyOf('card', card));
  for (const part of own)
    if (whole.includes(part.file ?? '') || (setups.length > 0 && isBasicRune(part))) needed.add(part);
  for (const setup of setups)
    for (const part of partsOf(`scenario "game"\n${setup.replace(/^/gm, '  ')}\n`)) needed.add(part);

  const ownTags = new Set(own.flatMap(tagsGivenBy));
  const unspoken = new Map(
    [...vocabulary.tags].map((tag) => [tag, [tag, pluralize(tag)].map((form) => form.toLowerCase())]),
  );
  const spoken: string[] = [];
  // A set grows while it is walked, so this reaches all that is needed by what is needed.
  for (const part of needed) {
    const { block, source } = part;
    for (const { kind, name } of mentionsIn(source, block, vocabulary)) need(keyOf(kind, name));
    const body = source.slice(block.head.end, block.span.end).replace(/^\s+(tags|note) .*/gim, '');
    const words = ` ${body.toLowerCase().replace(/[\s.,:;()"]+|['’]s\b/g, ' ')} `;
    for (const [tag, forms] of unspoken) {
      if (!forms.some((form) => words.includes(` ${form.replace(/[\s.,:]+/g, ' ').trim()} `))) continue;
      unspoken.delete(tag);
      if (ownTags.has(tag.toLowerCase())) spoken.push(tag);
      else if (![...pool].some(({ tags }) => tags.includes(tag)))
        borrow(project.pool.find(({ tags }) => tags.includes(tag)));
    }
  }

  const given = new Set([...needed].flatMap(tagsGivenBy));
  const tags = spoken.filter((tag) => !given.has(tag.toLowerCase()));
  const taken = [...needed].filter(({ file }) => file !== undefined && !whole.includes(file));
  let name = card === undefined ? 'needed.rift' : 'card.rift';
  while (whole.includes(name)) name = `also ${name}`;
  const names = taken.flatMap(({ block }) => ('name' in block ? block.name.value : []));
  return {
    files: [
      ...project.files.filter((file) => whole.includes(file.name)),
      ...(taken.length + tags.length > 0 ? [{ name, text: print(taken, tags) }] : []),
    ],
    pool: [...pool],
    added: [...new Set(names)].filter((each) => each !== card),
  };
}
