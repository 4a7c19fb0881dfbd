import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_NAMES, type Move } from '../../runtime/index.ts';
import type { Onward } from '../engine/play.ts';
import type { Choice } from '../engine/table.ts';
import { WalkView } from '../scenarios/walk-view.tsx';
import { Button, Callout, Empty, Select } from '../shell/controls.tsx';
import { games, useAnswer } from '../shell/engines.ts';
import { complain, update, useStore } from '../shell/store.ts';
import { changeSpace } from '../shell/workspace.ts';
import { ArrangeDialog, NewGameDialog, SaveDialog } from './dialogs.tsx';
import { Prompt } from './prompt.tsx';
import { Shelf } from './shelf.tsx';
import { advance, BOT_WORDS } from './sitting.ts';
import { TableView } from './table-view.tsx';
import { movesOf, redone, undone, withOpponent, type Sitting } from './timeline.ts';

type Task = 'new' | 'arrange' | 'save';

const sit = (sitting: Sitting): void => changeSpace({ sitting });

function Timeline({ sitting, words }: { sitting: Sitting; words: string }): JSX.Element {
  const { at, branch, branches } = sitting;
  const moves = movesOf(sitting);
  return (
    <div class="timeline">
      <Button
        icon="undo"
        label="Undo"
        look="quiet"
        disabled={at === 0}
        onClick={() => sit(undone(sitting))}
      />
      <Button
        icon="redo"
        label="Redo"
        look="quiet"
        disabled={at === moves.length}
        onClick={() => sit(redone(sitting))}
      />
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`Step ${at} of ${moves.length}. ${words}`}
        min={0}
        max={moves.length}
        value={at}
        disabled={moves.length === 0}
        onInput={(event) => sit({ ...sitting, at: event.currentTarget.valueAsNumber })}
      />
      <span class="hint">
        {at} / {moves.length} · {words}
      </span>
      {branches.length > 1 && (
        <Select
          label="Branch"
          value={`${branch}`}
          options={branches.map((_, index) => [`${index}`, `Branch ${index + 1}`])}
          onChange={(value) =>
            sit({ ...sitting, branch: Number(value), at: branches[Number(value)]?.length ?? 0 })
          }
        />
      )}
    </div>
  );
}

function GameView({ sitting, onTask }: { sitting: Sitting; onTask: (task: Task) => void }): JSX.Element {
  const { setup, bots, level, at } = sitting;
  const [thinking, setThinking] = useState(false);
  const {
    value: played,
    error,
    fresh,
  } = useAnswer(
    () => games('play', setup, movesOf(sitting).slice(0, at), { bots, level }, 'stay'),
    [sitting],
  );
  const busy = thinking || !fresh;
  const go = (more: Move[], onward: Onward): void => {
    if (!played || busy || error) return;
    setThinking(true);
    void advance(sitting, [...played.moves, ...more], onward)
      .catch(complain)
      .finally(() => setThinking(false));
  };
  const choose = ({ move }: Choice): void => go([move], 'bots');
  const setOpponent = (value: string): void =>
    sit(
      withOpponent(
        sitting,
        BOT_NAMES.find((name) => name === value),
        played?.table.seats.length ?? 2,
      ),
    );
  return (
    <>
      <div class="toolbar">
        <Button onClick={() => onTask('new')}>New game</Button>
        <Button onClick={() => onTask('arrange')}>Arrange</Button>
        <Select
          label="Opponent"
          value={bots.length > 0 ? level : ''}
          options={[['', 'I play every side'], ...Object.entries(BOT_WORDS)]}
          onChange={setOpponent}
        />
        <Shelf />
        <span class="gap" />
        <Button icon="check" disabled={at === 0} onClick={() => onTask('save')}>
          Save as scenario
        </Button>
      </div>
      {error && <Callout tone="problem">The game is paused. {error}</Callout>}
      {!error && played?.stopped && <Callout tone="warning">The replay stopped. {played.stopped}</Callout>}
      {played ? (
        <div class={`game ${error ? 'paused' : ''}`} aria-busy={busy} inert={error !== undefined}>
          <TableView table={played.table} onChoose={choose} />
          <Prompt table={played.table} onChoose={choose} onGoOn={(onward) => go([], onward)} />
        </div>
      ) : (
        <div class="game" />
      )}
      <Timeline sitting={sitting} words={played?.last ?? ''} />
    </>
  );
}

export function PlayPanel(): JSX.Element {
  const sitting = useStore((state) => state.space.sitting);
  const walk = useStore((state) => state.walk);
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);
  if (walk) return <WalkView key={`${walk.file} ${walk.index}`} {...walk} />;
  return (
    <>
      {sitting ? (
        <GameView key={sitting.id} sitting={sitting} onTask={setTask} />
      ) : (
        <Empty title="The table is free">
          <p>Try a card on a ready-made board, arrange a position of your own, or deal a whole game.</p>
          <div class="row centred">
            <Button icon="play" look="primary" onClick={() => setTask('new')}>
              New game
            </Button>
            <Button onClick={() => setTask('arrange')}>Arrange</Button>
            <Button onClick={() => update({ tab: 'gallery' })}>Pick a card to try</Button>
            <Shelf />
          </div>
        </Empty>
      )}
      {task === 'new' && <NewGameDialog onClose={close} />}
      {task === 'arrange' && <ArrangeDialog sitting={sitting} onClose={close} />}
      {task === 'save' && sitting && <SaveDialog sitting={sitting} onClose={close} />}
    </>
  );
}
