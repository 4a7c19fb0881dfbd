/** What a workbook's styles do to the meaning of a cell: strike it out, set it in italics, or format its number. */
import { format } from 'numfmt';
import { child, eachElement, isTrue, type Element } from './xml.ts';

export interface Font {
  struck: boolean;
  italic: boolean;
}

export interface Style extends Font {
  numberFormat: string | undefined;
}

export interface Styles {
  cells: Style[];
  /** The fonts of conditional formats. */
  conditional: Font[];
}

/** The formats that a workbook names by number. Short dates follow the reader's country, so they are ISO here. */
const BUILT_IN: Partial<Record<string, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  45: 'mm:ss',
  46: '[h]:mm:ss',
};

/** Excel's own limit. */
const FORMAT_LENGTH = 255;

export function fontOf(font: Element | undefined): Font {
  const has = (name: string): boolean => {
    const mark = child(font, name);
    return mark !== undefined && isTrue(mark.attributes['val'] ?? '1');
  };
  return { struck: has('strike'), italic: has('i') };
}

export function readStyles(xml: string): Styles {
  const lists = new Map<string, Element[]>();
  eachElement(xml, ['numFmts', 'fonts', 'cellXfs', 'dxfs'], ({ name, children }) => {
    if (!lists.has(name)) lists.set(name, children);
  });
  const fonts = (lists.get('fonts') ?? []).map(fontOf);
  const formats = new Map(
    lists.get('numFmts')?.map(({ attributes }) => [attributes['numFmtId'], attributes['formatCode']]),
  );
  return {
    cells: (lists.get('cellXfs') ?? []).map(({ attributes: { fontId = '0', numFmtId = '0' } }) => ({
      ...(fonts[Number(fontId)] ?? fontOf(undefined)),
      numberFormat: formats.get(numFmtId) ?? BUILT_IN[numFmtId],
    })),
    conditional: (lists.get('dxfs') ?? []).map((style) => fontOf(child(style, 'font'))),
  };
}

/** A spreadsheet shows 15 digits, so that 0.1 + 0.2 is 0.3. */
export function plainNumber(value: number): string {
  return String(Number(value.toPrecision(15)));
}

export function shownNumber(value: number, pattern: string | undefined): string {
  if (!pattern || /^(?:general|@)$/i.test(pattern) || pattern.length > FORMAT_LENGTH)
    return plainNumber(value);
  return format(pattern, value, { throws: false, invalid: plainNumber(value) }).trim();
}
