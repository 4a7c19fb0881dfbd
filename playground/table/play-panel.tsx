import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useMemo, useRef, useState } from 'preact/hooks';
import { concessionOf, END_TURN } from '../../runtime/index.ts';
import type { Step } from '../engine/game/match.ts';
import type { Onward } from '../engine/game/play.ts';
import { WalkView } from '../scenarios/walk-view.tsx';
import { Button, Callout, Empty, Select } from '../shell/controls.tsx';
import { useAnswer } from '../shell/engines.ts';
import { complain, update, useStore } from '../shell/store.ts';
import { changeSpace } from '../shell/workspace.ts';
import { Concede } from './conceding.tsx';
import { ArrangeDialog, NewGameDialog, SaveDialog } from './dialogs.tsx';
import { useDoubleClickGuard } from './double-clicks.ts';
import { allowsFreeMoves, FreeMovesDialog, OpenFreeMoves } from './free-moves.tsx';
import { MatchScore } from './match-score.tsx';
import { PlayersDialog } from './players.tsx';
import { Prompt } from './prompt.tsx';
import { Shelf } from './shelf.tsx';
import { advance, standing } from './sitting.ts';
import { TableView } from './board/table-view.tsx';
import { movesOf, redone, undone, type Sitting } from './timeline.ts';

type Task = 'new' | 'arrange' | 'save';

const sit = (sitting: Sitting): void => changeSpace({ sitting });

interface TimelineProps {
  sitting: Sitting;
  words: string;
  children: ComponentChildren;
}

function Timeline({ sitting, words, children }: TimelineProps): JSX.Element {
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
      {children}
    </div>
  );
}

function GameView({ sitting, onTask }: { sitting: Sitting; onTask: (task: Task) => void }): JSX.Element {
  const [thinking, setThinking] = useState(false);
  const [isSeating, setSeating] = useState(false);
  const [freeMove, setFreeMove] = useState<{ subject: number | undefined }>();
  const { value: played, error, fresh } = useAnswer(() => standing(sitting), [sitting]);
  const { listeners, allows } = useDoubleClickGuard();
  const seats = played?.table.seats.length ?? 0;
  const busy = thinking || !fresh;
  const send = (more: Step[], onward: Onward = 'bots'): void => {
    if (!played || busy || error) return;
    setThinking(true);
    void advance(sitting, [...played.moves, ...more], onward)
      .catch(complain)
      .finally(() => setThinking(false));
  };
  // For a click on the table. One in a dialog is never the second of a double click there.
  const go = (more: Step[], onward?: Onward): void => {
    if (!busy && allows(more[0]?.key === END_TURN)) send(more, onward);
  };
  // The table and its question are drawn once for each position, and not again while the next is awaited.
  const latest = useRef(go);
  latest.current = go;
  const table = useMemo(
    () =>
      played && (
        <>
          <TableView table={played.table} routes={played.routes} onMoves={(moves) => latest.current(moves)} />
          {played.score && <MatchScore score={played.score} onNext={(step) => latest.current([step])} />}
          <Prompt
            table={played.table}
            isUnfinished={played.isUnfinished}
            onChoose={({ move }) => latest.current([move])}
            onGoOn={(onward) => latest.current([], onward)}
          />
        </>
      ),
    [played],
  );
  const canMoveFreely = played !== undefined && !error && allowsFreeMoves(played.table);
  const openFreeMoves = useCallback((subject?: number) => setFreeMove({ subject }), []);
  return (
    <OpenFreeMoves.Provider value={canMoveFreely ? openFreeMoves : undefined}>
      <div class="toolbar">
        <Button onClick={() => onTask('new')}>New game</Button>
        <Button onClick={() => onTask('arrange')}>Arrange</Button>
        <Button disabled={!played} onClick={() => setSeating(true)}>
          Players
        </Button>
        <Shelf />
        <span class="gap" />
        <Button icon="hand" label="Free move" disabled={!canMoveFreely} onClick={() => openFreeMoves()}>
          <span class="caption">Free move</span>
        </Button>
        <Button
          icon="flask"
          label="Save as scenario"
          disabled={sitting.at === 0}
          onClick={() => onTask('save')}
        >
          <span class="caption">Save as scenario</span>
        </Button>
      </div>
      {error && <Callout tone="problem">The game is paused. {error}</Callout>}
      {!error && played?.stopped && <Callout tone="warning">The replay stopped. {played.stopped}</Callout>}
      {played ? (
        <div
          class={`game ${error ? 'paused' : ''}`}
          aria-busy={busy}
          inert={error !== undefined}
          {...listeners}
        >
          {table}
        </div>
      ) : (
        <div class="game" />
      )}
      <Timeline sitting={sitting} words={played?.last ?? ''}>
        <Concede table={error ? undefined : played?.table} onConcede={(seat) => send([concessionOf(seat)])} />
      </Timeline>
      {isSeating && <PlayersDialog sitting={sitting} seats={seats} onClose={() => setSeating(false)} />}
      {freeMove && played && (
        <FreeMovesDialog
          sitting={sitting}
          played={played}
          subject={freeMove.subject}
          onMove={(move) => send([move])}
          onClose={() => setFreeMove(undefined)}
        />
      )}
    </OpenFreeMoves.Provider>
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
