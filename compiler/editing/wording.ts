/** How an editor words a message and its fixes. The page's main thread loads this, and so no compiler. */
import type { Alternative } from '../model/contract.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Detour } from '../service/detours.ts';

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const sentenceOf = ({
  message,
  label,
  rule,
}: Pick<Diagnostic, 'message' | 'label' | 'rule'>): string =>
  `${capital(message)}${rule ? ` (rule ${rule})` : ''}${label ? `. ${capital(label)}` : ''}`;

export interface QuickFix extends Alternative {
  /** It is the message's `fix`, and not one of several ways forward. */
  isPreferred: boolean;
}

/** The ways forward that an editor can make by itself. */
export function quickFixesFor({ span, fix, alternatives = [] }: Diagnostic): QuickFix[] {
  const own = fix === '' ? 'remove this' : `write "${fix?.replace(/\s*[\r\n]\s*/g, ' ↵ ')}"`;
  return [
    ...(fix === undefined || !span ? [] : [{ title: own, edits: [{ span, text: fix }] }]),
    ...alternatives,
  ]
    .filter(({ edits }) => edits.length > 0)
    .map(({ title, edits }) => ({ title: capital(title), edits, isPreferred: title === own }));
}

export const DETOUR_WORDS: Record<Detour, string> = {
  byHand: 'Play this line by hand',
  rewrite: 'Say it another way',
};
