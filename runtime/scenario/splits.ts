/** Split damage is asked about target by target, and a line need not name them all. */
import type { Decision, Option } from '../state/decision.ts';
import type { Reply } from './script/scenario.ts';
import type { Session } from './session.ts';
import { fits } from './things.ts';

/** Whether the game asks for the share of a target to which the line's assignments give no amount. */
export function isShareUnsaid(session: Session, { kind, subject }: Decision, waiting: Reply[]): boolean {
  const shares = waiting.filter((reply) => reply.kind === 'assign');
  if (kind !== 'amount' || subject === undefined || shares.length === 0) return false;
  return !shares.some(({ thing, amount }) => amount !== undefined && fits(session, thing, subject));
}

/** Such a target gets nothing when the line shares out all that is left. "can" and "cannot" try every share. */
export function unsaidShare(session: Session, decision: Decision, waiting: Reply[]): Option | undefined {
  const shares = decision.options.filter((option) => option.kind === 'number');
  if (session.explore) return session.explore(shares);
  const said = waiting.reduce((sum, reply) => sum + (reply.kind === 'assign' ? (reply.amount ?? 0) : 0), 0);
  return said >= (decision.amount ?? 0) ? shares.find(({ value }) => value === 0) : undefined;
}
