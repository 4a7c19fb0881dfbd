/** Picks elements out of XML. No tree is built of the rest, which may be millions of empty cells. */
import { Parser } from 'saxen';
import { checkLimit } from '../rows/limits.ts';

/** Names have no namespace prefix. */
export interface Element {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: Element[];
  text: string;
}

/** Above the 65,000 styles of a workbook, each with its parts. */
const MOST_PARTS = 500_000;

const local = (name: string): string => name.slice(name.indexOf(':') + 1);

export function eachElement(xml: string, names: string[], visit: (element: Element) => void): void {
  const open: Element[] = [];
  let parts = 0;
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  const parser = new Parser();
  parser.on('openTag', (name, attributes, decode) => {
    if (open.length === 0 && !names.includes(local(name))) return;
    parts = open.length === 0 ? 0 : parts + 1;
    checkLimit(parts, MOST_PARTS, 'parts in one row, text or list of styles');
    const decoded = Object.entries(attributes()).map(([key, value]) => [local(key), decode(value)] as const);
    const element: Element = {
      name: local(name),
      attributes: Object.fromEntries(decoded),
      children: [],
      text: '',
    };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('text', (text, decode) => addText(decode(text)));
  parser.on('cdata', addText);
  parser.on('closeTag', () => {
    const element = open.pop();
    if (element && open.length === 0) visit(element);
  });
  if (xml !== '') parser.parse(xml);
}

export function child(element: Element | undefined, name: string): Element | undefined {
  return element?.children.find((each) => each.name === name);
}

export function isTrue(attribute: string | undefined): boolean {
  return attribute === '1' || attribute === 'true';
}
