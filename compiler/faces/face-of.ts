/** The face of a compiled card, with reminder text for its keywords. */
import { withoutMarks } from '../declare/hand-marks.ts';
import { toNotation } from '../importers/rows/notation.ts';
import type { Compilation, CompiledCard } from '../model/compilation.ts';
import { definedWordsIn } from '../service/defined-words.ts';
import { linesByHandIn } from '../service/lines-by-hand.ts';
import type { Face } from './face.ts';
import { letterOf } from './glyphs.ts';

const OPENING_KEYWORD = /\[(\p{L}[\p{L} -]+?)(?: (\d+))?\] *((?:\[(?:\d+|[A-Z])\])*)[, ]*/guy;

/** A word is explained once on a card: `told` has those of the lines above. */
function wordReminders(
  line: string,
  name: string,
  told: Set<string>,
  { keywords, vocabulary }: Compilation,
): string[] {
  return definedWordsIn(line, vocabulary, name).flatMap((use) => {
    const reminder = !told.has(use.name) && keywords.find((each) => each.name === use.name)?.reminder;
    told.add(use.name);
    if (!reminder) return [];
    const filled = reminder.replace(/\bN\b/g, use.amount ?? 'that many');
    const isAlone = !/\p{L}/u.test(line.slice(0, use.span.start) + line.slice(use.span.end));
    return isAlone ? filled : `${use.name.charAt(0).toUpperCase()}${use.name.slice(1)}: ${filled}`;
  });
}

function reminderFor(line: string, card: string, told: Set<string>, compilation: Compilation): string {
  const { keywords } = compilation;
  const words = wordReminders(line, card, told, compilation);
  if (line.includes('(')) return '';
  return [...line.matchAll(OPENING_KEYWORD)]
    .flatMap(([, name = '', amount = '1', cost]) => {
      const reminder = keywords.find(
        (keyword) => !keyword.sort && keyword.name.toLowerCase() === name.toLowerCase(),
      )?.reminder;
      return reminder?.replace(/\bN\b/g, amount).replace(/\bCOST\b/g, cost || 'that cost') ?? [];
    })
    .concat(words)
    .join(' ');
}

export function faceOf(
  { header, texts, printed = texts, notes, printing, set, status, draft, card }: CompiledCard,
  compilation: Compilation,
): Face {
  const [only, second] = header.domains;
  const own = (text: string): string =>
    only && !second ? text.replaceAll('[C]', `[${letterOf(only)}]`) : text;
  const told = new Set<string>();
  const byHand = linesByHandIn(compilation, card).map((line) => own(toNotation(line)));
  const lines = printed.flatMap(({ text, part }) =>
    toNotation(withoutMarks(text))
      .split('\n')
      .filter(Boolean)
      .map((line) => ({
        text: own(line),
        reminder: own(reminderFor(line, header.name, told, compilation)),
        lent: part === 'effect',
      })),
  );
  return {
    ...header,
    lines,
    printing,
    flavor: notes['flavor'] ?? notes['flavour'] ?? '',
    set: set?.name ?? '',
    status: draft ? 'draft' : status === 'error' ? 'error' : 'ok',
    ...(byHand.length > 0 && { byHand }),
  };
}
