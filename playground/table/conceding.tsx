/** Giving up a game (650), for any seat that is played at the page. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playerName } from '../../runtime/index.ts';
import type { Table } from '../engine/game/table.ts';
import { Button, Dialog, Select } from '../shell/controls.tsx';

interface ConcedeProps {
  /** Without one, there is no game to give up. */
  table: Table | undefined;
  onConcede: (seat: number) => void;
}

export function Concede({ table, onConcede }: ConcedeProps): JSX.Element {
  const [seat, setSeat] = useState<number>();
  const playing = table && !table.outcome ? table.seats : [];
  const own = playing.flatMap(({ bot, removed }, index) => (bot || removed ? [] : index));
  const close = (): void => setSeat(undefined);
  return (
    <>
      <Button
        look="quiet"
        disabled={own.length === 0}
        onClick={() => setSeat(own.find((each) => each === table?.question?.player) ?? own[0])}
      >
        Concede
      </Button>
      {seat !== undefined && (
        <Dialog
          title="Concede this game"
          action={`Concede as ${playerName(seat)}`}
          onSubmit={() => {
            onConcede(seat);
            close();
          }}
          onClose={close}
        >
          {own.length > 1 && (
            <Select
              captioned
              label="Who concedes"
              value={`${seat}`}
              options={own.map((each) => [`${each}`, playerName(each)])}
              onChange={(value) => setSeat(Number(value))}
            />
          )}
          <p>
            {playerName(seat)} loses this game{table?.hasTeams && ', and so does their teammate'}. Undo takes
            it back.
          </p>
        </Dialog>
      )}
    </>
  );
}
