/** From a line as it was written to one that leaves nothing unsaid. Each pass takes a tree and gives another. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Binder } from '../context.ts';
import { withClausesFilled, withDealersNamed } from './elided-clauses.ts';
import { withAmountsFilled, withWordsFilled } from './elided-words.ts';
import { says } from '../search.ts';
import { withTiesSettled } from './ties.ts';
import { withEnteringForetold, withHalvesRounded, withPricesNamed, withRolesInPlace } from './word-order.ts';
import {
  withCountedNamed,
  withOthersExcluded,
  withPairsParted,
  withSentencesRepeated,
  withTimesCounted,
} from './repeats.ts';
import { withNextTurnsAwaited } from './next-turns.ts';
import { withPlayersApart } from './each-player.ts';
import { withPredicatesFilled } from './elided-predicates.ts';
import { withAnswersAligned } from './answers.ts';
import { withSequelsJoined } from './sequels.ts';

/** Each with the kinds of node that it has to do with, since most lines have none. */
const PASSES: [(b: Binder, line: T.Line) => T.Line, string[]][] = [
  [(_, line) => withSequelsJoined(line), ['next', 'instead']],
  [withPlayersApart, ['forEach']],
  [(_, line) => withHalvesRounded(line), ['rounded']],
  [withTimesCounted, ['bare time']],
  [withOthersExcluded, ['any other']],
  [withPredicatesFilled, ['ditto', 'likewise', 'anyoneDid', 'parity', 'also', 'did', 'contrary']],
  [
    (_, line) => withAnswersAligned(line),
    ['did', 'contrary', 'otherwise', 'couldNot', 'eitherWay', 'two ifs'],
  ],
  [withAmountsFilled, ['equalTo', 'variable']],

  [(_, line) => withSentencesRepeated(line), ['sameFor']],
  [(_, line) => withPairsParted(line), ['ordinal', 'former', 'latter']],
  [(_, line) => withCountedNamed(line), ['fewer', 'has']],
  // A recipient is put in place before its instruction is repeated, and a place after, so that it reaches the repeats.
  [withRolesInPlace, ['frontedModifier']],
  [withClausesFilled, ['elided', 'contrary', 'either', 'did', 'likewise', 'anyoneDid', 'subject', 'exists']],
  [(_, line) => withDealersNamed(line), ['deal']],
  [(_, line) => withEnteringForetold(line), ['enter']],
  [withRolesInPlace, ['fronted', 'extreme']],
  [
    withWordsFilled,
    ['elided noun', 'happened', 'among', 'theirs', 'asBefore', 'extreme', 'subject', 'where'],
  ],
  [(_, line) => withNextTurnsAwaited(line), ['time']],
  [withTiesSettled, ['ifTied']],
  [(_, line) => withPricesNamed(line), ['as']],
];

function kindOf(node: T.AnyNode): string {
  if (node.kind === 'noun' && node.noun === 'one') return 'elided noun';
  if (node.kind === 'one' && node.any) return 'any other';
  if (node.kind === 'if' && 'steps' in node && node.steps.at(-1)?.comma) return 'two ifs';
  return node.kind === 'when' && 'nth' in node ? 'bare time' : node.kind;
}

export function spelledOut(b: Binder, line: T.Line): T.Line {
  const kinds = new Set<string>();
  says(line, (node) => !kinds.add(kindOf(node)));
  return PASSES.reduce(
    (tree, [pass, wanted]) => (wanted.some((kind) => kinds.has(kind)) ? pass(b, tree) : tree),
    line,
  );
}
