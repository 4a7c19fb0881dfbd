/** Small workbooks for tests. In a cell's text, ~this~ is struck through and _this_ is in italics. */
import { strToU8, zipSync } from 'fflate';

/** A text, or the attributes and the XML of a cell. */
type SampleCell = string | number | [attributes: string, xml: string];

export interface SampleSheet {
  rows: (SampleCell[] | { cells: SampleCell[]; attributes: string })[];
  state?: string;
  /** XML that goes before and after the rows. */
  before?: string;
  after?: string;
}

/** The styles that a sample has, by their `s`. */
export const STYLE = { struck: 1, threeDigits: 2, date: 3, points: 4, unstruck: 5 } as const;

const STYLES = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/><numFmt numFmtId="165" formatCode="0&quot; pts&quot;"/></numFmts>
<fonts><font/><font><strike/></font><font><strike val="0"/></font></fonts>
<cellXfs><xf/><xf fontId="1"/><xf numFmtId="164"/><xf numFmtId="14"/><xf numFmtId="165"/><xf fontId="2"/></cellXfs>
<dxfs><dxf><font><strike/></font></dxf></dxfs></styleSheet>`;

const SCHEMA = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function runXml(run: string): string {
  const mark = { '~': '<strike/>', _: '<i/>' }[run.charAt(0)];
  return mark ? `<r><rPr>${mark}</rPr><t>${run.slice(1, -1)}</t></r>` : `<r><t>${run}</t></r>`;
}

function cellXml(cell: SampleCell): string {
  if (typeof cell === 'number') return `<c><v>${cell}</v></c>`;
  if (Array.isArray(cell)) return `<c ${cell[0]}>${cell[1]}</c>`;
  return `<c t="inlineStr"><is>${cell
    .split(/(~[^~]*~|_[^_]*_)/)
    .map(runXml)
    .join('')}</is></c>`;
}

export function sampleWorkbook(sheets: Record<string, SampleSheet>): Uint8Array {
  const files: Record<string, string> = { 'xl/styles.xml': STYLES };
  let [list, relations] = ['', ''];
  Object.entries(sheets).forEach(([name, { rows, state = 'visible', before = '', after = '' }], id) => {
    list += `<sheet name="${name}" state="${state}" r:id="r${id}"/>`;
    relations += `<Relationship Id="r${id}" Type="${SCHEMA}/worksheet" Target="/xl/worksheets/Sheet${id}.xml"/>`;
    const data = rows
      .map((row) => (Array.isArray(row) ? { cells: row, attributes: '' } : row))
      .map(({ cells, attributes }) => `<row ${attributes}>${cells.map(cellXml).join('')}</row>`);
    files[`xl/worksheets/sheet${id}.xml`] =
      `<x:worksheet>${before}<x:sheetData>${data.join('')}</x:sheetData>${after}</x:worksheet>`;
  });
  files['xl/workbook.xml'] = `<workbook><sheets>${list}</sheets></workbook>`;
  files['xl/_rels/workbook.xml.rels'] = `<Relationships>${relations}</Relationships>`;
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}
