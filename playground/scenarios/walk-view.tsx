/** A scenario on the board, one line at a time. */
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Failure } from '../../runtime/index.ts';
import { Rich } from '../card/symbols.tsx';
import { begin, LESSONS } from '../learn/lessons.ts';
import { Button, Callout, capital } from '../shell/controls.tsx';
import { games, useAnswer } from '../shell/engines.ts';
import { complain, now, update, type State } from '../shell/store.ts';
import { show } from '../shell/workspace.ts';
import { sitDown } from '../table/sitting.ts';
import { TableView } from '../table/board/table-view.tsx';

function FailureNote({
  failure: { message, expected, actual, possible },
}: {
  failure: Failure;
}): JSX.Element {
  return (
    <Callout tone="problem">
      <b>{capital(message)}.</b>
      {expected !== undefined && <p>Expected: {expected}</p>}
      {actual !== undefined && <p>Found: {actual}</p>}
      {expected === undefined && possible.length > 0 && <p>Possible: {possible.slice(0, 8).join('; ')}</p>}
    </Callout>
  );
}

export function WalkView({ file, index, at: wanted }: NonNullable<State['walk']>): JSX.Element {
  const { value: walk, error } = useAnswer(() => games('walkThrough', file, index), []);
  const last = (walk?.stops.length ?? 1) - 1;
  const at = Math.min(wanted, last);
  const stop = walk?.stops[at];
  const go = (to: number): void => update({ walk: { file, index, at: Math.max(0, Math.min(last, to)) } });
  const failure = at === last ? walk?.verdict.failure : undefined;
  const number = now().space.id === 'tour' ? LESSONS.findIndex((each) => each.file === file) : -1;
  const [lesson, nextLesson] = number < 0 ? [] : LESSONS.slice(number);
  // A lesson begins at its instructions, which open its file.
  const passage = lesson && wanted === 0 ? { file, start: 0, end: 0 } : stop?.passage;
  // Not after an edit, which would pull the editor away from what is being typed.
  useLayoutEffect(() => void (passage && show(passage, 'mark')), [wanted, passage === undefined]);
  return (
    <>
      <div class="toolbar">
        {walk && (
          <span class={`run-mark run-${walk.verdict.status}`} role="img" aria-label={walk.verdict.status} />
        )}
        <h2 class="gap">
          {capital(walk?.verdict.title ?? '')}
          {lesson && (
            <small>
              Lesson {number + 1} of {LESSONS.length} · {lesson.title}: {lesson.summary}
            </small>
          )}
        </h2>
        <Button
          icon="play"
          disabled={!walk}
          onClick={() =>
            walk &&
            sitDown({ title: capital(walk.verdict.title), setup: walk.setup, trial: true }).catch(complain)
          }
        >
          Play it myself
        </Button>
        <Button icon="close" label="Stop stepping" look="quiet" onClick={() => update({ walk: undefined })} />
      </div>
      {lesson && (
        <p class="lesson-task">
          <Rich text={lesson.task} />
        </p>
      )}
      {error && <Callout tone="problem">{error}</Callout>}
      <div class={`game ${error ? 'paused' : ''}`}>
        {stop && <TableView table={stop.table} />}
        {stop && (
          <section class="prompt" aria-label="Step" aria-live="polite">
            <p class="step">
              <Rich text={stop.words} />
            </p>
            {failure && <FailureNote failure={failure} />}
            {!failure && (
              <p class="hint">
                {at === last
                  ? 'That is the end, and every expectation held.'
                  : `Next: ${walk?.stops[at + 1]?.words}`}
              </p>
            )}
          </section>
        )}
      </div>
      <div class="timeline">
        <Button icon="back" disabled={at === 0} onClick={() => go(at - 1)}>
          Back
        </Button>
        <input
          type="range"
          aria-label="Timeline"
          min={0}
          max={last}
          value={at}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <small>
          {at} / {last}
        </small>
        {walk && at === last && nextLesson ? (
          <Button icon="next" look="primary" onClick={() => begin(nextLesson.file)}>
            Next lesson
          </Button>
        ) : (
          <Button icon="next" look="primary" disabled={at === last} onClick={() => go(at + 1)}>
            Next step
          </Button>
        )}
      </div>
    </>
  );
}
