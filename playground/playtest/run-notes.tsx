import type { ComponentChildren, JSX } from 'preact';
import { CAVEAT, type BotName } from '../../runtime/index.ts';
import { download } from '../keep/files.ts';
import { Callout, capital, counted } from '../shell/controls.tsx';
import { BOT_WORDS } from '../table/sitting.ts';
import type { Run } from './state.ts';

interface RunNotesProps {
  run: Run;
  unit: 'game' | 'pair';
  warnings: string[];
  /** What else can be done with the results. */
  children?: ComponentChildren;
}

export function Caveat({ bot }: { bot: BotName }): JSX.Element {
  return (
    <Callout tone="note">
      <b>Bot results are not human results.</b> {CAVEAT.slice(CAVEAT.indexOf('. ') + 2)}
      {bot === 'random' && ' The random bot finds loops, and says little about balance.'}
    </Callout>
  );
}

/** What was played, and all that a reader should know before trusting its figures. */
export function RunNotes({ run, unit, warnings, children }: RunNotesProps): JSX.Element {
  const { settings, played, wanted, cancel, error, failures, failed, limits } = run;
  const count = played < wanted ? `${played} of ${counted(wanted, unit)}` : counted(played, unit);
  const state = cancel ? 'So far:' : played < wanted ? 'Cancelled after' : 'Played';
  return (
    <>
      {error && <Callout tone="problem">{error}</Callout>}
      {!error && (played > 0 || !cancel) && (
        <div class="row spread">
          <p class="run-line" role={cancel ? undefined : 'status'}>
            <b>
              {state} {count}
            </b>{' '}
            · {capital(settings.mode)} · {BOT_WORDS[settings.bot]} · seed {settings.seed}
          </p>
          {!cancel && children}
        </div>
      )}
      <Caveat bot={settings.bot} />
      {warnings.length > 0 && (
        <Callout tone="warning">
          {warnings.map((warning) => (
            <p>{warning}</p>
          ))}
        </Callout>
      )}
      {failures.length > 0 && (
        <Callout tone="problem">
          <b>Some games did not finish, and are left out of the rates.</b> {limits.join(' ')}
          {failures.map(({ title, message, replay }) => (
            <p>
              {title}: {message}{' '}
              <button
                type="button"
                class="link"
                onClick={() => download(`${title}.json`, new Blob([JSON.stringify(replay)]))}
              >
                Save its replay
              </button>
            </p>
          ))}
          {failed > failures.length && <p>And {failed - failures.length} more.</p>}
        </Callout>
      )}
    </>
  );
}
