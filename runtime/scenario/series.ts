/** The games of a Match, one after another. */
import { matchWinner, nextGame, recordGame } from '../game/match.ts';
import { NOBODY, type Id } from '../state/state.ts';
import { beginSession, Mismatch, type Session } from './session.ts';

/** Who has won the match, the game in hand included. Outside a Match, one game decides it (487.6). */
export function matchWinners({ game, match }: Session): Id[] {
  const { outcome, mode } = game.state;
  if (outcome?.kind !== 'won') return [];
  if (mode !== 'match') return outcome.winners;
  const winner = (match && matchWinner(recordGame(match, game))) ?? NOBODY;
  return winner === NOBODY ? [] : [winner];
}

export function dealNextGame(session: Session, first: Id): void {
  const { game, match } = session;
  if (!match) throw new Mismatch('wrong', 'only a scenario with "mode match" and "new game" has a next game');
  if (!game.state.outcome) throw new Mismatch('wrong', 'this game is not over');
  if (matchWinners(session).length > 0) throw new Mismatch('wrong', 'the match is over');
  const played = recordGame(match, game);
  const next = { ...nextGame(played, game.index.library, first), used: game.used };
  Object.assign(session, beginSession({ game: next, aliases: new Map(), match: played }, session.anyOrder));
}
