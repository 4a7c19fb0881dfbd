/** Rules text in any source's notation, to ours. */
import { plainText } from './typography.ts';

export const DOMAIN_SYMBOLS: ReadonlyMap<string, string> = new Map([
  ['fury', 'R'],
  ['calm', 'G'],
  ['mind', 'B'],
  ['body', 'O'],
  ['chaos', 'P'],
  ['order', 'Y'],
]);

const SYMBOL_NAMES: ReadonlyMap<string, string> = new Map([
  ...DOMAIN_SYMBOLS,
  ...Array.from('RGBOPYACME', (letter) => [letter.toLowerCase(), letter] as const),
  ...['might', 's'].map((name) => [name, 'M'] as const),
  ...['exhaust', 't', 'tap'].map((name) => [name, 'E'] as const),
  ...['universal', 'rune', 'rainbow'].map((name) => [name, 'A'] as const),
]);

const ENTITIES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    mdash: '—',
    ndash: '–',
    minus: '−',
    lsquo: "'",
    rsquo: "'",
    ldquo: '"',
    rdquo: '"',
  }),
);

/** What it does not recognise stays as written, for the compiler to point at. */
export function toNotation(text: string): string {
  if (/^\d*$/.test(text)) return text;
  const lines = fromProse(fromSymbols(plainDashes(plainText(fromMarkup(text))))).split('\n');
  return lines.filter((line) => line !== '' && !/^\[no text\]$/i.test(line)).join('\n');
}

/** HTML, Markdown's emphasis, and a line break typed as \n. */
function fromMarkup(text: string): string {
  if (!/[\\*<&]/.test(text)) return text;
  return text
    .replace(/\\n/g, '\n')
    .replace(/(\*{1,3})(?=[^\s*])([^*\n]{0,300}[^\s*])\1/g, '$2')
    .replace(/<li(?: [^<>]*)?>/gi, '\n* ')
    .replace(/<\/?(?:p|br|div|ul|ol|li)(?:[ /][^<>]*)?>/gi, '\n')
    .replace(/<\/?(?:b|i|u|em|strong|span)(?: [^<>]*)?>/gi, '')
    .replace(/&#(x[\da-f]{1,4}|\d{1,5});/gi, (_, code: string) => String.fromCodePoint(Number(`0${code}`)))
    .replace(/&([a-z]+);/g, (entity, name: string) => ENTITIES.get(name) ?? entity);
}

/** A dash is a bullet, a minus, a hyphen or the long dash by its place, whichever character was typed. */
function plainDashes(text: string): string {
  if (!/[-•●◦‐-―−]/.test(text)) return text;
  return text
    .replace(/^(?:[•●◦] ?|[-‐-―−] )/gm, '* ')
    .replace(/(?<=^|[ (])[‐-―−](?=\d)/gm, '-')
    .replace(/(?<=\p{L})[‐-–−](?=\p{L})/gu, '-')
    .replace(/(?<=[ \]])(?:--?|[‐-―−])(?= |$)/gm, '—');
}

/** A quick test that rules out most texts, once our own symbols are taken out. */
const MAY_HAVE_SYMBOL = new RegExp(String.raw`:rb_|\{|\[(?:${[...SYMBOL_NAMES.keys()].join('|')})\]`, 'i');

function fromSymbols(text: string): string {
  if (!MAY_HAVE_SYMBOL.test(text.replace(/\[[RGBOPYACME]\]/g, ' '))) return text;
  const symbol = (written: string, name: string): string => {
    const ours = /^\d+$/.test(name) ? name : SYMBOL_NAMES.get(name.toLowerCase());
    return ours === undefined ? written : `[${ours}]`;
  };
  return text
    .replace(/:rb_(?:energy_|rune_)?([a-z\d]+):/gi, symbol)
    .replace(/\[([a-z]+)\]/gi, symbol)
    .replace(/\{([a-z\d]+)\}/gi, symbol);
}

/** "Channel 1 fury rune" is about a rune card, not about Power. */
const RUNE_VERB = /\b(?:channel|recycle|ready|exhaust|control|return|choose|reveal)s? (?:up to )?$/i;
const PROSE_POWER =
  /(?<!\d)(\d) (?:(fury|calm|mind|body|chaos|order) (?:rune|power)s?|(?:rune|power)s? of any (?:type|domain))(?![a-z])/gi;

function fromProse(text: string): string {
  if (!/rune|power|energy|might|exhaust[:,]/i.test(text)) return text;
  return text
    .replace(PROSE_POWER, (written, count: string, domain: string | undefined, at: number) =>
      count === '0' || RUNE_VERB.test(text.slice(Math.max(0, at - 20), at))
        ? written
        : `[${DOMAIN_SYMBOLS.get(domain?.toLowerCase() ?? '') ?? 'A'}]`.repeat(Number(count)),
    )
    .replace(/(?<!\d)(\d+) energy(?![a-z]| cost)(?: and (?=\[[RGBOPYAC]\]))?/gi, '[$1]')
    .replace(/(?<=\d\+? )might\b(?! bonus)/gi, '[M]')
    .replace(/\bexhaust(?=:|, [^.:\n]{1,80}:)/gi, '[E]');
}

const SYMBOLS = String.raw`(?:\[(?:\d+|[A-Z])\])+`;
const KEYWORD = String.raw`\[[A-Z][a-z][\w -]{0,30}\]`;
const LEADING_KEYWORD = new RegExp(
  String.raw`^(${KEYWORD}(?:(?: ${SYMBOLS}| — [^.()\n]{1,40})? \([^()]*\)(?= [A-Z[])|(?= [A-Z][a-z ]))) `,
  'gm',
);
/** The openings of a sentence that is an ability of its own. One that waits for "this turn" is not. */
const OPENINGS = [
  String.raw`(?:When (?:I|you play me)|While I)\b`,
  String.raw`(?:When (?!it |they |you do\b|that )|As I'm |While (?:you|there)|At the (?:start|end) of (?:your|each) |I (?:can|can't|don't|have) |(?:Your|Friendly|Other friendly) [\w ]{1,30} have |Optional )(?![^.]*\b(?:this turn|next|instead)\b)`,
  String.raw`(?:[A-Z][^.:\n"]{1,40}, )?${SYMBOLS}(?:, [^.:\n]{1,80})?:`,
  String.raw`(?:Spend|Kill|Recycle|Discard|Banish) [^.:\n",]{1,30}:`,
  String.raw`${KEYWORD}(?:\[>| —|(?: ${SYMBOLS})? \()`,
];
const NEXT_ABILITY = new RegExp(String.raw`(?<=\."?\)|\.|turn\)) (?=${OPENINGS.join('|')})(?![^()]*\))`, 'g');

/** For a source that lost its line breaks: puts back those before a cost, a trigger or a standing rule, and around a keyword. */
export function restoreLines(text: string): string {
  return text.replace(NEXT_ABILITY, '\n').replace(LEADING_KEYWORD, '$1\n');
}
