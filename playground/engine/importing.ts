/** A sheet on its way in: how it is read, and the files that taking it would leave. */
import {
  importCards,
  isDraft,
  previewSheets,
  type ColumnMap,
  type Imported,
  type SheetPreview,
} from '../../compiler/importers/index.ts';
import {
  importedToRift,
  keptSheetsIn,
  mergeIntoFiles,
  rememberedOptions,
  type Choice,
  type Compilation,
  type ImportedFile,
  type MergeReport,
  type SourceFile,
} from '../../compiler/index.ts';
import type { ListedProblem } from '../keep/problem-list.tsx';
import { freeName } from '../sets/work.ts';

type Files = readonly SourceFile[];

/** The columns that were chosen for a sheet with these headings. */
export interface Layout {
  headings: string[];
  columns: ColumnMap;
}

/** What the designer has not chosen yet is as it was last time. */
export interface Asked {
  layouts: Layout[];
  columns?: ColumnMap | undefined;
  /** One sheet of a workbook. Empty for all that are visible. */
  sheet?: string | undefined;
}

export interface Reading {
  imported: Imported;
  sheets: SheetPreview[];
  columns: ColumnMap;
  sheet: string;
  /** Whether the set has had a sheet of this name, or with these headings. */
  isKnown: boolean;
}

export async function readSheet(
  name: string,
  bytes: Uint8Array,
  asked: Asked,
  files: Files,
): Promise<Reading> {
  const plain = await previewSheets(bytes);
  const fits = ({ headings }: Layout): boolean =>
    plain.sheets.some((each) => headings.every((one) => one === '' || each.headings.includes(one.trim())));
  const kept = keptSheetsIn(files);
  const own = kept.some(({ file }) => file === name) ? rememberedOptions(files, name) : undefined;
  const alike = kept.map(({ table }) => table).find(fits);
  const columns = asked.columns ?? own?.remembered ?? (alike ?? asked.layouts.find(fits))?.columns ?? {};
  // As remembered ones, the choices leave alone a sheet of the workbook that has other headings.
  const { sheets } =
    Object.keys(columns).length > 0 ? await previewSheets(bytes, { remembered: columns }) : plain;
  const sheet = sheets.find((each) => each.name === (asked.sheet ?? own?.sheet))?.name ?? '';
  const options = sheets.length === 1 ? { columns: sheets[0]?.columns } : { remembered: columns };
  const imported = await importCards(bytes, { ...options, sheet: sheet || undefined });
  return { imported, sheets, columns, sheet, isKnown: (own ?? alike) !== undefined };
}

/** A set of its own, a new file of the set on show, or that set's cards wherever they stand. */
export type Destination = 'new' | 'add' | 'merge';

export interface Plan {
  /** All the files of the set, afterwards. */
  files: Files;
  drafts: number;
  /** The sheet's, and the compiler's about its cards, by row. */
  problems: ListedProblem[];
  /** Why it cannot be taken. */
  refusals: (ListedProblem & { file: string })[];
  merge?: Omit<MergeReport, 'problems'>;
}

export function planImport(
  sheet: ImportedFile,
  destination: Destination,
  choices: Record<string, Choice>,
  present: Files,
  compile: (files: Files) => Compilation,
): Plan {
  const beside = destination === 'new' ? [] : present;
  const name = freeName(sheet.name.replace(/\.\w+$/, ''), beside);
  const alone = importedToRift([sheet]);
  const merged =
    destination === 'merge' ? mergeIntoFiles([{ name, text: '' }, ...beside], sheet, choices) : undefined;
  const text = merged ? merged.files[0]?.text : alone.text;
  const files = [...(merged?.files.slice(1) ?? beside), ...(text ? [{ name, text }] : [])];

  const { problems } = merged ?? alone;
  const rows = new Map(alone.cards.map((card) => [card.name, card.line]));
  const compiled = compile(files).diagnostics.flatMap((each) =>
    each.card !== null && rows.has(each.card) && !each.draft ? { ...each, line: rows.get(each.card) } : [],
  );
  const isRefusal = ({ severity }: ListedProblem): boolean => severity === 'error';
  return {
    files,
    drafts: alone.cards.filter(isDraft).length,
    problems: [...problems.filter((each) => !isRefusal(each)), ...compiled],
    refusals: problems.filter(isRefusal),
    ...(merged && { merge: merged }),
  };
}
