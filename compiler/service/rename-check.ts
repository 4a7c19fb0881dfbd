/** Compares what was compiled before a rename with what is compiled after it. */
import type { Compilation } from '../model/compilation.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { nameKey } from '../declare/load.ts';
import type { Rename } from './rename-edits.ts';

/** Where things are written, and the printed words of a choice. */
const WORDING = new Set(['span', 'labels']);
const TAGS = new Set(['tag', 'tags']);

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/**
 * Whether two compiled values differ only in the name. The old name may stay where it is something else's, such as a
 * keyword's when a card is renamed, unless `mustGo`.
 */
function isSame(before: unknown, after: unknown, rename: Rename, mustGo: boolean, key = ''): boolean {
  if (typeof before === 'string' && nameKey(before) === nameKey(rename.from)) {
    if (TAGS.has(key)) return after === (rename.tag === 'renamed' ? rename.to : before);
    return after === rename.to || (after === before && !mustGo);
  }
  if (!isRecord(before) || !isRecord(after)) return before === after;
  return Object.keys({ ...before, ...after }).every(
    (each) =>
      WORDING.has(each) ||
      isSame(before[each], after[each], rename, mustGo, Array.isArray(before) ? key : each),
  );
}

function newError(before: Diagnostic[], after: Diagnostic[]): Diagnostic | undefined {
  // A rename adds no line and removes none.
  const placeOf = ({ file, line, code }: Diagnostic): string => `${file}:${line} ${code}`;
  const known = new Set(before.map(placeOf));
  return after.find((each) => each.severity === 'error' && !known.has(placeOf(each)));
}

/** What the rename would break or change, if anything. */
export function changeBy(rename: Rename, before: Compilation, after: Compilation): string | undefined {
  const error = newError(before.diagnostics, after.diagnostics);
  if (error)
    return `${error.card ?? 'there'} would ${error.card ? 'have' : 'be'} an error at ${error.file}:${error.line}: ${error.message}`;

  // Where the old name shadowed another definition, a use that was not reached would now mean that one.
  const isUncovered = after.definitions.some(
    ({ kind, name }) => kind === rename.kind && name === rename.from,
  );
  const changed = <T>(old: T[], now: T[], meaning: (each: T) => unknown, mustGo = false): T | undefined =>
    old.find((each, at) => !isSame(meaning(each), now[at] && meaning(now[at]), rename, mustGo));

  const card = changed(before.cards, after.cards, (each) => each.card, isUncovered);
  if (card) return `${card.name} would play differently`;
  const keyword = before.keywords.find(({ name, definition }) => {
    const wanted = rename.kind === 'keyword' && name === rename.from ? rename.to : name;
    return !isSame(
      definition,
      after.keywords.find((each) => each.name === wanted)?.definition,
      rename,
      false,
    );
  });
  if (keyword) return `[${keyword.name}] would play differently`;
  const deck = changed(before.deckEntries, after.deckEntries, (each) => 'deck' in each && each.deck);
  if (deck) return `the deck ${deck.name} would change`;
  const scenario = changed(before.scenarios, after.scenarios, (each) => 'scenario' in each && each.scenario);
  if (scenario) return `the scenario "${scenario.title}" would change`;

  // Only tokens and keywords are words that other cards can read.
  if (rename.kind !== 'token' && rename.kind !== 'keyword') return undefined;
  const listed = new Set(before.cards.map(({ name }) => name));
  const other = before.library.cards.find(
    (each) => !listed.has(each.name) && !isSame(each, after.findCard(each.name)?.card.card, rename, false),
  );
  return other && `${other.name}, which is not in your files, would play differently`;
}
