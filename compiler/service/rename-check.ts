/** Compares what was compiled before a rename with what is compiled after it. */
import type { Compilation } from '../model/compilation.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { counterStat, titleOf } from '../../runtime/abilities/index.ts';
import { nameKey } from '../declare/load.ts';
import type { Rename } from './rename-edits.ts';

/** Where things are written, the printed words of a choice, and the spellings of a verb. */
const WORDING = new Set(['span', 'labels', 'forms']);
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
  if (key === 'stat' && rename.sort && before === counterStat(rename.from))
    return after === counterStat(rename.to);
  if (!isRecord(before) || !isRecord(after)) return before === after;
  // A scenario's set-up has its counters by name.
  if (key === 'counters' && rename.sort && Object.hasOwn(before, rename.from)) {
    const { [rename.from]: count, ...others } = before;
    return isSame({ ...others, [rename.to]: count }, after, rename, mustGo);
  }
  return Object.keys({ ...before, ...after }).every(
    (each) =>
      WORDING.has(each) ||
      isSame(before[each], after[each], rename, mustGo, Array.isArray(before) ? key : each),
  );
}

function newError(before: Diagnostic[], after: Diagnostic[], isVerb: boolean): Diagnostic | undefined {
  const placeOf = ({ file, line, code }: Diagnostic): string => `${file}:${line} ${code}`;
  const known = new Set(before.map(placeOf));
  // A verb's forms may gain or lose their line, which moves the errors below it.
  const alike = (all: Diagnostic[], { file, code }: Diagnostic): number =>
    all.filter((each) => each.file === file && each.code === code).length;
  return after.find(
    (each) =>
      each.severity === 'error' &&
      !known.has(placeOf(each)) &&
      (!isVerb || alike(after, each) > alike(before, each)),
  );
}

/** What the rename would break or change, if anything. */
export function changeBy(rename: Rename, before: Compilation, after: Compilation): string | undefined {
  const error = newError(before.diagnostics, after.diagnostics, rename.sort === 'verb');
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
  if (keyword) return `${titleOf(keyword)} would play differently`;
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
