/** Who plays each seat. */
import type { JSX } from 'preact';
import { BOT_NAMES, playerName } from '../../runtime/index.ts';
import type { Bots } from '../engine/game/play.ts';
import { Dialog, Select } from '../shell/controls.tsx';
import { changeSpace } from '../shell/workspace.ts';
import { BOT_WORDS } from './sitting.ts';
import { botAt, withPlayer, type Sitting } from './timeline.ts';

interface PlayerSelectProps {
  seat: number;
  players: Bots;
  onChange: (players: Bots) => void;
}

export function PlayerSelect({ seat, players, onChange }: PlayerSelectProps): JSX.Element {
  return (
    <Select
      captioned
      label={`${playerName(seat)} is played by`}
      value={botAt(players, seat) ?? ''}
      options={[['', 'Me'], ...Object.entries(BOT_WORDS)]}
      onChange={(value) =>
        onChange(
          withPlayer(
            players,
            seat,
            BOT_NAMES.find((name) => name === value),
          ),
        )
      }
    />
  );
}

interface PlayersDialogProps {
  sitting: Sitting;
  seats: number;
  onClose: () => void;
}

export function PlayersDialog({ sitting, seats, onClose }: PlayersDialogProps): JSX.Element {
  const change = (players: Bots): void => changeSpace({ sitting: { ...sitting, ...players } });
  return (
    <Dialog title="Players" onClose={onClose}>
      {Array.from({ length: seats }, (_, seat) => (
        <PlayerSelect seat={seat} players={sitting} onChange={change} />
      ))}
      <p class="hint">You see the hand of every seat that you play. The game goes on from where it stands.</p>
    </Dialog>
  );
}
