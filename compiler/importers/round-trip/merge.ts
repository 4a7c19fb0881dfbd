/** Imports a sheet again, by card: from what it said last time, what it says now, and what the file says. */
import { parseFile, type FileTree } from '../../../grammar/index.ts';
import type { SourceFile } from '../../model/compilation.ts';
import { loadFile, nameKey } from '../../declare/load.ts';
import { printCard, printSet, toRow } from '../../declare/row-text.ts';
import { placeOf } from '../../declare/source.ts';
import { differences, labelOf, valueOf, withValueOf } from '../rows/card-values.ts';
import { HEADER_NOTES, isDraft } from '../rows/drafts.ts';
import type { PoolRow } from '../../model/pool-row.ts';
import { plainLineEnds } from '../rows/typography.ts';
import { asInFile, cardsOfTables } from './arrival.ts';
import { applyEdits, blockRemoval, cardEdits, insertion, type Edit } from '../../declare/card-edits.ts';
import { keptSheetsOf, printKeptSheet, type KeptSheet } from './kept-sheets.ts';
import { pairCards } from './pairing.ts';
import { arrive, checkLength, type FileProblem, type ImportedFile } from './to-rift.ts';

/** "Mine" is the `.rift` file, and "theirs" the sheet. */
export type Choice = 'mine' | 'theirs';

export interface Conflict {
  /** What a choice is given by: "Card:field". */
  id: string;
  card: string;
  /** A field, a note's label, or `card` where one side deleted what the other changed. */
  field: string;
  /** Null where the card is deleted. */
  mine: string | null;
  theirs: string | null;
  /** Null if none was given. The text then has mine. */
  choice: Choice | null;
}

export interface MergeReport {
  added: string[];
  removed: string[];
  changed: { card: string; fields: string[] }[];
  conflicts: Conflict[];
  problems: FileProblem[];
}

export interface MergeResult extends MergeReport {
  /** The file as it was, if a problem is an error. */
  text: string;
}

type Choices = Readonly<Record<string, Choice>>;

type Decide = (card: string, field: string, mine: string | null, theirs: string | null) => Choice;

/** A file, and what the merge will do to it. */
interface Target {
  file: SourceFile;
  source: string;
  tree: FileTree;
  setLine: SetLines;
  edits: Edit[];
}

function targetOf(file: SourceFile): Target {
  const source = plainLineEnds(file.text);
  const tree = parseFile(source);
  return { file, source, tree, setLine: setLines(source, tree), edits: [] };
}

function faultOf({ file: { name: file }, source, tree }: Target): FileProblem[] {
  const [fault] = tree.errors;
  if (!fault) return [];
  const { line } = placeOf({ file, text: source }, fault.span, fault.span);
  const message = `nothing can be merged into this file until it is mended: ${fault.message}`;
  return [{ severity: 'error', code: 'unreadable-file', message, file, line }];
}

function written({ file, source, edits }: Target, sheets: KeptSheet[]): SourceFile {
  if (edits.length + sheets.length === 0) return file;
  const blocks = [applyEdits(source, edits).trim(), ...sheets.map(printKeptSheet)];
  const text = `${blocks.filter(Boolean).join('\n\n')}\n`;
  return { name: file.name, text: file.text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text };
}

/** Call it once to list the conflicts, and again with a choice for each, by its `id`. */
export function mergeImport(file: SourceFile, sheet: ImportedFile, choices: Choices = {}): MergeResult {
  const { files, ...report } = mergeIntoFiles([file], sheet, choices);
  return { text: (files[0] ?? file).text, ...report };
}

/**
 * The same for cards that are spread over several files: each is changed where it stands. The sheet is kept in the file
 * that kept it before, or else in the first.
 */
export function mergeIntoFiles(
  given: readonly [SourceFile, ...SourceFile[]],
  sheet: ImportedFile,
  choices: Choices = {},
): MergeReport & { files: readonly SourceFile[] } {
  const first = targetOf(given[0]);
  const targets = [first, ...given.slice(1).map(targetOf)];
  const arrived = arrive(sheet);
  const untouched = (problems: FileProblem[]): ReturnType<typeof mergeIntoFiles> => ({
    files: given,
    added: [],
    removed: [],
    changed: [],
    conflicts: [],
    problems,
  });
  if (sheet.imported.format === 'unreadable') return untouched(arrived.problems);
  const faults = targets.flatMap(faultOf);
  if (faults.length > 0) return untouched(faults);

  const result = untouched(arrived.problems);
  const decide = decider(choices, result.conflicts);
  const theirs = arrived.cards.map(asInFile);
  const kept = targets.flatMap((target) =>
    keptSheetsOf(target.tree.blocks).map((each) => ({ ...each, target })),
  );
  const superseded = supersededSheets(kept, sheet, theirs);
  const home = superseded[0]?.target ?? first;
  const base = cardsOfTables(superseded.map(({ table }) => table)).map(({ card }) => card);
  // Away from the sheet's own files, a card that merely looks like one of its rows is no renamed one.
  const names = new Set([...base, ...theirs].map(({ name }) => nameKey(name)));
  const declared = new Map(
    targets.flatMap((target) => {
      const isOwn = target === home || superseded.some((each) => each.target === target);
      return loadFile({ name: target.file.name, text: target.source })
        .cards.map((card) => [toRow(card), { block: card.block, target }] as const)
        .filter(([{ name }]) => isOwn || names.has(nameKey(name)));
    }),
  );
  const [mineOf, baseOf] = [pairCards(base, [...declared.keys()]), pairCards(theirs, base)];
  // Both sides may have added a card of one name, as they have all if no earlier import is kept.
  const claimed = new Set(mineOf.values());
  const namesakes = pairCards(
    theirs.filter((card) => !baseOf.has(card)),
    [...declared.keys()].filter((card) => !claimed.has(card)),
    'by name',
  );

  let previous = { target: home, end: endOfCards(home.source, home.tree) };
  for (const their of theirs) {
    const old = baseOf.get(their);
    const mine = old ? mineOf.get(old) : namesakes.get(their);
    const place = mine && declared.get(mine);
    if (!mine || !place) {
      if (
        old &&
        (differences(old, their).length === 0 ||
          decide(their.name, 'card', null, printCard(their)) === 'mine')
      )
        continue;
      result.added.push(their.name);
      previous.target.edits.push(addition(their, previous.end, previous.target.setLine));
      continue;
    }
    const { start, end } = place.block.span;
    const { source, setLine, edits } = place.target;
    previous = { target: place.target, end };
    const card = mergeCard(old, mine, their, decide);
    const fields = differences(mine, card).map(labelOf);
    if (fields.length === 0) continue;
    result.changed.push({ card: card.name, fields });
    const isMoved = card.set !== mine.set;
    if (isMoved) edits.push(insertion(start, `${setLine.of(card.set)}\n\n`));
    edits.push(...cardEdits(source, place.block, mine, card));
    if (isMoved && setLine.at(start)) edits.push(insertion(end, `\n\n${setLine.at(start)}`));
  }

  const surviving = new Set(baseOf.values());
  for (const [old, mine] of mineOf) {
    const place = declared.get(mine);
    if (surviving.has(old) || !place) continue;
    const [{ span }, { source, edits }] = [place.block, place.target];
    const text = source.slice(span.start, span.end);
    const isEdited =
      differences(old, mine).some((key) => key !== 'set') ||
      place.block.fields.some(({ kind }) => kind === 'art' || kind === 'comment' || kind === 'approved') ||
      (text.includes('//') && parseFile(text).comments.length > 0);
    if (isEdited && decide(mine.name, 'card', text, null) === 'mine') continue;
    result.removed.push(mine.name);
    edits.push(blockRemoval(source, span));
  }

  for (const { block, target } of superseded) target.edits.push(blockRemoval(target.source, block.span));
  const files = targets.map((target) => written(target, target === home ? arrived.sheets : []));
  const excess = files.flatMap(({ name, text }) => checkLength(text, name));
  return excess.length > 0 ? untouched(excess) : { ...result, files };
}

function decider(choices: Choices, conflicts: Conflict[]): Decide {
  const counts = new Map<string, number>();
  return (card, field, mine, theirs) => {
    const name = `${card}:${field}`;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    const id = count > 1 ? `${name}:${count}` : name;
    const choice = choices[id] ?? null;
    conflicts.push({ id, card, field, mine, theirs, choice });
    return choice ?? 'mine';
  };
}

/** Without an earlier version, a value that only one side has is taken, and two that differ are a conflict. */
function mergeCard(old: PoolRow | undefined, mine: PoolRow, theirs: PoolRow, decide: Decide): PoolRow {
  let card = mine;
  const draft = `note ${HEADER_NOTES.draft}` as const;
  let overruled = false;
  for (const key of differences(mine, theirs)) {
    const [was, my, their] = [old ? valueOf(old, key) : '', valueOf(mine, key), valueOf(theirs, key)];
    // No line of a file takes a card out of its set.
    if (key === draft || their === was || (key === 'set' && their === '')) continue;
    if (my === was || decide(mine.name, labelOf(key), my, their) === 'theirs')
      card = withValueOf(theirs, key, card);
    else overruled = true;
  }
  // The sheet's card may be a draft only for the very cell that was overruled.
  const followsSheet =
    isDraft(theirs) !== (old !== undefined && isDraft(old)) && !(overruled && isDraft(theirs));
  return followsSheet ? withValueOf(theirs, draft, card) : card;
}

/** The earlier imports of this sheet: from a file of its name, or of another that held mostly the same cards. */
function supersededSheets<Kept extends KeptSheet>(
  kept: Kept[],
  { name, imported }: ImportedFile,
  cards: PoolRow[],
): Kept[] {
  const overlaps = ({ table }: Kept): boolean => {
    const earlier = cardsOfTables([table]).map(({ card }) => card);
    return (
      pairCards(earlier, cards, 'by name').size * 2 >= Math.max(1, Math.min(earlier.length, cards.length))
    );
  };
  const own = kept.filter(({ file }) => file === name);
  if (imported.sheet === undefined && own.length > 0) return own;
  const sameTab = own.filter(({ table }) => imported.tables.some((each) => each.name === table.name));
  return sameTab.length > 0 ? sameTab : kept.filter(overlaps);
}

interface SetLines {
  /** The `set` line that holds at a place of the file, or nothing. */
  at: (offset: number) => string;
  /** The line that opens a set, with its full name if the file has one. */
  of: (code: string) => string;
}

function setLines(source: string, { blocks }: FileTree): SetLines {
  const sets = blocks.flatMap((block) =>
    block.kind === 'set'
      ? [
          {
            start: block.head.start,
            code: (block.code ?? block.name).value,
            line: source.slice(block.head.start, block.head.end),
          },
        ]
      : [],
  );
  return {
    at: (offset) => sets.findLast(({ start }) => start < offset)?.line ?? '',
    of: (code) => sets.find((set) => set.code === code)?.line ?? printSet(code),
  };
}

function addition(card: PoolRow, at: number, setLine: SetLines): Edit {
  const around = setLine.at(at);
  const isAtHome = card.set === '' || setLine.of(card.set) === around;
  const blocks = isAtHome ? [printCard(card)] : [setLine.of(card.set), printCard(card), around];
  return insertion(
    at,
    blocks
      .filter(Boolean)
      .map((block) => `\n\n${block}`)
      .join(''),
  );
}

function endOfCards(source: string, { blocks }: FileTree): number {
  const last =
    blocks.findLast(({ kind }) => kind === 'card') ?? blocks.findLast(({ kind }) => kind !== 'sheet');
  return last?.span.end ?? source.length;
}
