/** The parts of a set that can go out as a sheet. */
import {
  exportCards,
  exportWorkbook,
  keptSheetsIn,
  type Compilation,
  type Exported,
  type ExportedWorkbook,
  type ExportOptions,
  type SourceFile,
} from '../../compiler/index.ts';

/** With neither a file nor a sheet, the whole set. */
export interface Part {
  file?: string;
  /** One sheet of the workbook that the file came from. */
  sheet?: string;
  /** The name of the spreadsheet that all of it came from. */
  source?: string | undefined;
}

export function exportParts(files: readonly SourceFile[], { cards }: Compilation): Part[] {
  const sourceOf = (some: readonly SourceFile[]): string | undefined => {
    const [first, second] = new Set(keptSheetsIn(some).map(({ file }) => file));
    return second === undefined ? first : undefined;
  };
  const parts = files.flatMap((each): Part[] => {
    const { name: file } = each;
    if (!cards.some((card) => card.file === file)) return [];
    const tabs = keptSheetsIn([each]).flatMap(({ table }) => table.name || []);
    return [
      ...(files.length > 1 ? [{ file, source: sourceOf([each]) }] : []),
      ...(tabs.length > 1 ? tabs.map((sheet) => ({ file, sheet })) : []),
    ];
  });
  return [{ source: sourceOf(files) }, ...parts];
}

export type SheetFormat = ExportOptions['format'] | 'xlsx';

export async function exportPart(
  files: readonly SourceFile[],
  { file, sheet }: Part,
  format: SheetFormat,
): Promise<Exported | ExportedWorkbook> {
  const chosen = files.filter(({ name }) => file === undefined || name === file);
  return format === 'xlsx' ? exportWorkbook(chosen, { sheet }) : exportCards(chosen, { format, sheet });
}
