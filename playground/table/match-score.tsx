/** Where a Match stands, and the way to its next game. */
import type { JSX } from 'preact';
import { playerName } from '../../runtime/index.ts';
import type { Score, Step } from '../engine/game/match.ts';
import { Button, counted } from '../shell/controls.tsx';

export function MatchScore({ score, onNext }: { score: Score; onNext: (step: Step) => void }): JSX.Element {
  const { game, wins, retired, winner, next } = score;
  return (
    <section class="match" aria-label="Match">
      <b>{winner === null ? `Game ${game} of the Match` : `${playerName(winner)} wins the Match`}</b>
      {wins.map((count, seat) => (
        <span class={`seat-${seat}`}>
          <b class="player">
            {playerName(seat)}: {counted(count, 'win')}
          </b>
          {retired[seat]?.length ? <small> Retired: {retired[seat].join('; ')}</small> : null}
        </span>
      ))}
      {next && (
        <Button icon="next" look="primary" onClick={() => onNext(next)}>
          Next game
        </Button>
      )}
      {next && <small>{playerName(next.result?.nextFirst ?? 0)} goes first, drawn at random.</small>}
    </section>
  );
}
