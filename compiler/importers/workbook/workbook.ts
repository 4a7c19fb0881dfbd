/** An xlsx workbook to its sheets. Readers of whole workbooks drop the styles that say what is cut or hidden. */
import { checkLimit, IMPORT_LIMITS } from '../rows/limits.ts';
import { Refusal } from '../rows/problem.ts';
import type { ColumnOptions, Sheet } from '../sheets/table.ts';
import { partName, unpack } from './archive.ts';
import { tableAsSeen } from './as-seen.ts';
import { runsOf } from './cells.ts';
import { readStyles } from './styles.ts';
import { readWorksheet, type WorkbookParts } from './worksheet.ts';
import { eachElement, isTrue } from './xml.ts';

interface Relation {
  /** The last word of its address, such as "worksheet". */
  type: string;
  path: string;
}

const DAYS_FROM_1900_TO_1904 = 1462;

export function readWorkbook(bytes: Uint8Array, options: ColumnOptions): Sheet[] {
  try {
    return readSheets(unpack(bytes), options);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'unreadable-file',
      'the workbook is damaged. Open it and save it again, as xlsx or CSV',
    );
  }
}

/** The parts that the one at `path` points to, by id. */
function relationsOf(path: string, files: Map<string, string>): Map<string | undefined, Relation> {
  const relations = new Map<string | undefined, Relation>();
  eachElement(
    files.get(path.replace(/[^/]*$/, '_rels/$&.rels')) ?? '',
    ['Relationship'],
    ({ attributes }) => {
      const { Id: id, Type: type = '', Target: target = '', TargetMode: mode } = attributes;
      if (mode === 'External') return;
      relations.set(id, { type: type.slice(type.lastIndexOf('/') + 1), path: partName(target, path) });
    },
  );
  return relations;
}

function readSheets(files: Map<string, string>, options: ColumnOptions): Sheet[] {
  const pathOf = (type: string, relations: Map<unknown, Relation>): string | undefined =>
    [...relations.values()].find((relation) => relation.type === type)?.path;
  const path = pathOf('officeDocument', relationsOf('', files)) ?? 'xl/workbook.xml';
  const book = files.get(path) ?? '';
  if (!/<(?:\w+:)?workbook\b/.test(book))
    throw new Refusal('unreadable-file', 'this archive is not an xlsx workbook. Save it as xlsx or CSV');
  const relations = relationsOf(path, files);
  const part = (type: string): string =>
    files.get(pathOf(type, relations) ?? partName(`${type}.xml`, path)) ?? '';

  let characters = 0;
  const parts: WorkbookParts = {
    styles: readStyles(part('styles')),
    sharedStrings: [],
    dateOffset: 0,
    count: (more) => checkLimit((characters += more), IMPORT_LIMITS.unpackedBytes, 'characters in its cells'),
  };
  eachElement(part('sharedStrings'), ['si'], (string) => parts.sharedStrings.push(runsOf(string)));

  const sheets: Sheet[] = [];
  eachElement(book, ['workbookPr', 'sheet'], ({ name: element, attributes }) => {
    if (isTrue(attributes['date1904'])) parts.dateOffset = DAYS_FROM_1900_TO_1904;
    const { name = '', state = 'visible', id } = attributes;
    const relation = relations.get(id);
    // A chart, a dialog or a macro may have a sheet of its own.
    if (element !== 'sheet' || (relation && relation.type !== 'worksheet')) return;
    const xml = files.get(relation?.path ?? '');
    if (xml === undefined) throw new Error('a sheet is listed but missing');
    files.delete(relation?.path ?? '');
    sheets.push({
      ...tableAsSeen(name, readWorksheet(xml, parts), options, parts.count),
      hidden: state !== 'visible',
    });
  });
  return sheets;
}
