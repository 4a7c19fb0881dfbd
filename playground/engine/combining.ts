/** Takes one set's files into another's. A block that both have is replaced where it stands, and the rest is added. */
import {
  createLanguageService,
  keptSheetsIn,
  type OutlineEntry,
  type SourceFile,
  type Span,
} from '../../compiler/index.ts';
import { freeName } from '../sets/work.ts';

export interface Combined {
  files: SourceFile[];
  /** The names of the files that were added or changed. */
  changed: string[];
  added: string[];
  replaced: string[];
  same: number;
}

interface Entry {
  kind: OutlineEntry['kind'] | 'sheet';
  name: string;
  span: Span;
}

interface Block extends Entry {
  file: string;
  text: string;
}

const service = createLanguageService();

/** Two records of one sheet would export each row twice. A browser numbers the name of a second download. */
const sheetsOf = (file: SourceFile): Entry[] =>
  keptSheetsIn([file]).map(({ file: source, table, span }) => ({
    kind: 'sheet',
    name: `${source.replace(/ ?\(\d+\)(?=\.\w+$)/, '')} ${table.name}`.trim(),
    span,
  }));

/** By kind and name. Scenarios and rewrites may share a name, and are then paired in order. */
function blocksOf(files: readonly SourceFile[]): Map<string, Block> {
  service.update({ files });
  const blocks = new Map<string, Block>();
  for (const { name: file, text: whole } of files) {
    for (const entry of [...service.outline(file), ...sheetsOf({ name: file, text: whole })]) {
      let key = `${entry.kind} ${entry.name.toLowerCase()}`;
      while (blocks.has(key)) key += '\n';
      const text = whole.slice(entry.span.start, entry.span.end).trimEnd();
      blocks.set(key, { ...entry, file, text });
    }
  }
  return blocks;
}

function edited({ name, text }: SourceFile, edits: [Block, string][]): string {
  const own = edits
    .filter(([{ file }]) => file === name)
    .toSorted(([one], [other]) => one.span.start - other.span.start);
  let [result, done] = ['', 0];
  for (const [block, words] of own) {
    result += text.slice(done, block.span.start) + words;
    done = block.span.start + block.text.length;
  }
  return result + text.slice(done);
}

const titleOf = ({ kind, name }: Block): string => (kind === 'card' ? name : `${kind} ${name}`);

export function combine(mine: readonly SourceFile[], theirs: readonly SourceFile[]): Combined {
  const [own, incoming] = [blocksOf(mine), blocksOf(theirs)];
  const pairs = [...incoming].flatMap(([key, block]) => {
    const twin = own.get(key);
    return twin ? { twin, block } : [];
  });
  const differing = pairs.filter(({ twin, block }) => twin.text !== block.text);
  const files = mine.map((file) => ({
    name: file.name,
    text: edited(
      file,
      differing.map(({ twin, block }) => [twin, block.text]),
    ),
  }));
  const known = new Set(mine.flatMap(({ text }) => text.split('\n')));
  const added = [...incoming].flatMap(([key, block]) => (own.has(key) ? [] : block));
  for (const file of theirs) {
    const rest = edited(
      file,
      pairs.map(({ block }) => [block, '']),
    );
    const isNews = (line: string): boolean => !/^(riftscript|set)\b|^\s*$/i.test(line) && !known.has(line);
    if (!added.some((block) => block.file === file.name) && !rest.split('\n').some(isNews)) continue;
    const text = rest === file.text ? rest : `${rest.replace(/\n{3,}/g, '\n\n').trimEnd()}\n`;
    files.push({ name: freeName(file.name, files), text });
  }
  return {
    files,
    changed: files.filter(({ text }, index) => text !== mine[index]?.text).map(({ name }) => name),
    added: added.map(titleOf),
    replaced: differing.map(({ block }) => titleOf(block)),
    same: pairs.length - differing.length,
  };
}
