/** Three workers, so that neither a long game nor a long test run holds up typing. */
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { connect } from '../engine/client.ts';
import type { Project } from '../engine/project.ts';
import { messageOf, now, useStore, type State } from './store.ts';

let joined: { pool: Project['pool']; borrowed: Project['pool']; rows: Project['pool'] } | undefined;

/** The pool, with the cards that the set brought and it lacks. The same list for as long as both are the same. */
function poolInUse({ pool, space: { borrowed } }: State): Project['pool'] {
  if (borrowed.length === 0) return pool;
  if (joined?.pool !== pool || joined.borrowed !== borrowed) {
    const names = new Set(pool.map(({ name }) => name));
    joined = { pool, borrowed, rows: [...pool, ...borrowed.filter(({ name }) => !names.has(name))] };
  }
  return joined.rows;
}

const project = (): Project => ({ files: now().space.files, pool: poolInUse(now()) });

export const language = connect(project);
export const games = connect(project);
export const tests = connect(project);

/** Runs one task at a time. Of those that arrive meanwhile, only the last is run. */
export function latestOnly(): (task: () => Promise<void>) => void {
  let busy = false;
  let next: (() => Promise<void>) | undefined;
  const run = (task: () => Promise<void>): void => {
    next = busy ? task : undefined;
    if (busy) return;
    busy = true;
    void task().finally(() => {
      busy = false;
      if (next) run(next);
    });
  };
  return run;
}

export interface Answer<Value> {
  /** The last good answer, which stays while a newer one is awaited or has failed. */
  value: Value | undefined;
  error: string | undefined;
  fresh: boolean;
}

/** Milliseconds for which a question waits after an edit, so that the diagnostics are found and drawn first. */
const AFTER_AN_EDIT = 40;

/** Asks again whenever the project or one of `inputs` changes. */
export function useAnswer<Value>(ask: () => Promise<Value>, inputs: unknown[]): Answer<Value> {
  const files = useStore((state) => state.space.files);
  const pool = useStore((state) => state.pool);
  const question = useMemo(() => ({}), [files, pool, ...inputs]);
  const [schedule] = useState(latestOnly);
  const [answer, setAnswer] = useState<{ value?: Value; error?: string; to?: object }>({});
  const asked = useRef(files);
  useLayoutEffect(() => {
    const put = (): void => {
      asked.current = files;
      schedule(() =>
        ask().then(
          (value) => setAnswer({ value, to: question }),
          (error: unknown) => setAnswer(({ value }) => ({ value, error: messageOf(error), to: question })),
        ),
      );
    };
    if (asked.current === files) return put();
    const timer = setTimeout(put, AFTER_AN_EDIT);
    return () => clearTimeout(timer);
  }, [question]);
  return { value: answer.value, error: answer.error, fresh: answer.to === question };
}
