import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Verdict } from '../engine/scenarios.ts';
import { capital, counted, Empty } from '../shell/controls.tsx';
import { useStore } from '../shell/store.ts';
import { stepThrough } from './running.ts';

const STATUSES = ['failed', 'error', 'passed', 'skipped'] as const;
const STATUS_WORDS = { failed: 'failed', error: 'with errors', passed: 'passed', skipped: 'skipped' };

export function Group({ title, verdicts }: { title: string; verdicts: Verdict[] }): JSX.Element | null {
  if (verdicts.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ul class="verdicts">
        {verdicts.map((verdict) => (
          <li>
            <button type="button" onClick={() => stepThrough(verdict)}>
              <span class={`run-mark run-${verdict.status}`} role="img" aria-label={verdict.status} />
              <span>
                {capital(verdict.title)}
                {verdict.message && <small>{capital(verdict.message)}</small>}
              </span>
              {verdict.rulings.slice(0, 3).map((ruling) => (
                <span class="flag">{ruling}</span>
              ))}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function TestsPanel(): JSX.Element {
  const verdicts = useStore((state) => state.verdicts);
  const analysis = useStore((state) => state.analysis);
  const active = useStore((state) => state.space.active);
  const [query, setQuery] = useState('');
  if (analysis.of.length > 0 && analysis.scenarios.length === 0)
    return (
      <Empty title="No scenarios yet">
        <p>
          Try a card, play a few steps, and choose Save as scenario. It is then run again after every edit.
        </p>
      </Empty>
    );
  const words = query.toLowerCase().split(/\s+/);
  const found = verdicts.filter(({ title, file, rulings }) =>
    words.every((word) => [title, file, ...rulings].join(' ').toLowerCase().includes(word)),
  );
  const isBad = ({ status }: Verdict): boolean => status === 'failed' || status === 'error';
  const tally = STATUSES.flatMap((status) => {
    const count = verdicts.filter((verdict) => verdict.status === status).length;
    return count > 0 ? `${count} ${STATUS_WORDS[status]}` : [];
  });
  return (
    <>
      <div class="toolbar">
        <input
          type="search"
          aria-label="Search the scenarios"
          placeholder="Search titles and ruling numbers"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <b role="status" class={verdicts.some(isBad) ? 'bad' : 'fine'}>
          {tally.join(', ') || `Running ${counted(analysis.scenarios.length, 'scenario')}…`}
        </b>
      </div>
      <div class="scroller">
        <p class="hint">Scenarios run after every edit. Click one to step through it on the board.</p>
        <Group title="Needs attention" verdicts={found.filter(isBad)} />
        {[...new Set([active, ...found.map(({ file }) => file)])].map((file) => (
          <Group
            title={file}
            verdicts={found.filter((verdict) => verdict.file === file && !isBad(verdict))}
          />
        ))}
        {verdicts.length > 0 && found.length === 0 && (
          <Empty title="No scenario matches">
            <p>Try fewer words.</p>
          </Empty>
        )}
      </div>
    </>
  );
}
