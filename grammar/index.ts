/** The grammar of `.rift` files. Card text and scenarios have their own, in `text/` and `scenario/`. */
export { format, type Formatted } from './file/format.ts';
export { STACKING_WORDS } from './file/lexer.ts';
export { isCardWord, separatorOf, UNTYPED } from './file/outline.ts';
export { FILE_LIMITS, parseFile } from './file/parse.ts';
export { printArt, printItems, printNote, printSigned, printValue } from './file/print.ts';
export { printSheetLine } from './file/sheet-lines.ts';
export { closest, quote, tidyName } from './file/spelling.ts';
export * from './file/tree.ts';
export type { Span } from './span.ts';
export { BY_HAND } from './text/by-hand.ts';
