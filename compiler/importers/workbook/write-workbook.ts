/** Tables to an xlsx workbook. A cell is a number or a string, and so can never be a formula. */
import { strToU8, zipSync } from 'fflate';
import { unguardFormula } from '../rows/formula.ts';
import type { Table } from '../sheets/table.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

const LONGEST_NAME = 31;
/** In characters. */
const WIDTHS = { least: 8, most: 60 };

/** Format 49 is "Text", which keeps a cell text when it is edited too. */
const STYLE = { number: 1, text: 2, heading: 3 };
const styleOf = (format: number, font: number): string =>
  `<xf numFmtId="${format}" fontId="${font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>`;
const STYLES = `<styleSheet ${MAIN}>
<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border/></borders>
<cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>${styleOf(0, 0)}${styleOf(49, 0)}${styleOf(49, 1)}</cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

/** What XML cannot hold is written `_xHHHH_`, and so is the underscore of text that looks like that. */
const escaped = (text: string): string =>
  text
    .replace(
      /_(?=x[\da-f]{4}_)|[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/giu,
      (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The apostrophe that guards a CSV's cell would show here. It stays only where import would take another for it. */
function shown(cell: string): string {
  const bare = unguardFormula(cell);
  return unguardFormula(bare) === bare ? bare : cell;
}

const lettersOf = (column: number): string =>
  (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

function cellXml(cell: string, address: string, isHeading: boolean): string {
  if (cell === '') return '';
  if (!isHeading && /^(?:0|-?[1-9]\d{0,8})$/.test(cell))
    return `<c r="${address}" s="${STYLE.number}"><v>${cell}</v></c>`;
  const style = isHeading ? STYLE.heading : STYLE.text;
  return `<c r="${address}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escaped(shown(cell))}</t></is></c>`;
}

function sheetXml({ titles, headings, rows }: Table): string {
  const body = [headings, ...rows.map(({ cells }) => cells)];
  const columns = headings.map((_, at) => {
    const longest = body.reduce((most, cells) => Math.max(most, cells[at]?.length ?? 0), 0);
    const width = Math.min(Math.max(longest + 2, WIDTHS.least), WIDTHS.most);
    return `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`;
  });
  const lines = [...titles, ...body].map((cells, at) => {
    const all = cells.map((cell, column) =>
      cellXml(cell, `${lettersOf(column)}${at + 1}`, at === titles.length),
    );
    return `<row r="${at + 1}">${all.join('')}</row>`;
  });
  const frozen = `<pane ySplit="${titles.length + 1}" topLeftCell="A${titles.length + 2}" activePane="bottomLeft" state="frozen"/>`;
  return `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews><cols>${columns.join('')}</cols><sheetData>${lines.join('')}</sheetData></worksheet>`;
}

/** Names that Excel accepts, each different from the others. */
function namesOf(tables: readonly Table[]): string[] {
  const taken = new Set<string>();
  return tables.map(({ name }) => {
    const wanted = name.replace(/[[\]/\\:*?\p{Cc}]|^'|'$/gu, '-') || 'Cards';
    for (let copy = 1; ; copy++) {
      const ending = copy === 1 ? '' : ` ${copy}`;
      const free = wanted.slice(0, LONGEST_NAME - ending.length) + ending;
      if (!taken.has(free.toLowerCase()) && taken.add(free.toLowerCase())) return free;
    }
  });
}

const relationsXml = (targets: { type: string; path: string }[]): string =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(({ type, path }, at) => `<Relationship Id="r${at}" Type="${RELATIONS}/${type}" Target="${path}"/>`)
    .join('')}</Relationships>`;

export function writeWorkbook(tables: readonly Table[]): Uint8Array<ArrayBuffer> {
  const parts = [
    ...tables.map((table, at) => ({
      type: 'worksheet',
      path: `worksheets/sheet${at + 1}.xml`,
      xml: sheetXml(table),
    })),
    { type: 'styles', path: 'styles.xml', xml: STYLES },
  ];
  const types = [{ type: 'sheet.main', path: 'workbook.xml' }, ...parts].map(
    ({ type, path }) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  const sheets = namesOf(tables).map(
    (name, at) => `<sheet name="${escaped(name)}" sheetId="${at + 1}" r:id="r${at}"/>`,
  );
  const files = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relationsXml([{ type: 'officeDocument', path: 'xl/workbook.xml' }]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationsXml(parts),
    ...Object.fromEntries(parts.map(({ path, xml }) => [`xl/${path}`, xml])),
  };
  const entries = Object.entries(files).map(
    ([path, xml]) => [path, strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${xml}`)] as const,
  );
  return new Uint8Array(zipSync(Object.fromEntries(entries)));
}
