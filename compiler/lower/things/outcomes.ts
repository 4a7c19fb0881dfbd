/** What earlier instructions did, as later words ask about it. */
import type { Binder, Done, Meaning, Sort } from '../../resolve/context.ts';
import type * as T from '../../../grammar/text/tree.ts';
import type { Condition, Selector } from '../../../runtime/abilities/index.ts';
import { asSet } from './selectors.ts';
import { isSame } from '../../resolve/search.ts';
import { bound, filtered, is, matches } from '../../resolve/shorthand.ts';
import { newName, OBJECT_SORTS, refuse } from '../../resolve/context.ts';
import { RULE, SHOWN } from '../../../runtime/abilities/index.ts';

/** What an earlier action affected, as far as it was done by these players. */
export function outcomeFor(b: Binder, done: Done, who: T.Phrase | undefined): Selector {
  const outcome = done.outcome();
  if (!who) return outcome;
  const by = asSet(b, who, { sorts: ['player'] }).selector;
  if (done.actor === 'each') return outcome.kind === 'bound' ? { ...outcome, by } : outcome;
  if (isSame(done.actor, by)) return outcome;
  const condition = matches(done.actor, [is(by)]);
  return filtered(outcome, [{ kind: 'where', name: newName(b, 'each'), condition }]);
}

/** After "each player", "if you do" is about your own round. */
export function inRoundOf(b: Binder, who: T.Phrase, condition: Condition): Condition {
  if (!b.lastAttempt?.among) return condition;
  const by = asSet(b, who, { sorts: ['player'] }).selector;
  const own = (selector: Selector): Selector => (selector.kind === 'bound' ? { ...selector, by } : selector);
  const narrow = (part: Condition): Condition => {
    if (part.kind === 'did') return { ...part, by };
    if (part.kind === 'not') return { ...part, condition: narrow(part.condition) };
    if (part.kind === 'and') return { ...part, of: part.of.map(narrow) };
    if (part.kind === 'matches') return { ...part, subject: own(part.subject) };
    if (part.kind !== 'compare' || part.left.kind !== 'count') return part;
    return { ...part, left: { kind: 'count', of: own(part.left.of) } };
  };
  return narrow(condition);
}

/** 832.1.d: what was shown as this card was played. */
export function shownThings(b: Binder, node: T.Node, sorts: Sort[] = OBJECT_SORTS): Meaning {
  if (!b.hasShowing)
    refuse(b, node, 'nothing-to-refer-to', 'this card shows nothing as it is played', {
      label: 'add a keyword that does, such as [Show Off]',
      rule: RULE.showing,
    });
  return { selector: bound(SHOWN), sorts, plural: false, zones: [] };
}

/** A guess is right if the card that was revealed after it has what was named. */
export function guessedRight(b: Binder, node: T.Condition & { kind: 'guessedRight' }): Condition {
  asSet(b, node.who, { sorts: ['player'] });
  const guess = [...b.writing.around.flat(), ...b.writing.effects].findLast((one) => one.kind === 'name');
  const revealed = b.done.findLast(({ verb }) => verb === 'reveal');
  if (!guess || !revealed)
    return refuse(
      b,
      node,
      'nothing-to-refer-to',
      'this needs a guess before it, and a card that is revealed',
    );
  const what = guess.what === 'tag' || guess.what === 'type' || guess.what === 'domain' ? guess.what : 'name';
  return matches(revealed.meaning.selector, [{ kind: 'named', what }]);
}

/** "If they do" passes over instructions to you, back to what another player was offered. */
export function recallTheirs(b: Binder): void {
  if (b.lastAttempt?.isYours && b.lastTheirs?.script === b.writing.late) b.lastAttempt = b.lastTheirs.attempt;
}
