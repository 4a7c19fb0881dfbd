/** The messages about the files, and the line under them that says how things stand. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Diagnostic } from '../../compiler/index.ts';
import type { Message } from '../engine/faces.ts';
import { SEVERITIES, tallyOf, wordsOf } from '../keep/problem-list.tsx';
import { replaceFiles } from '../sets/history.ts';
import { Button, capital, counted, Dialog, Icon } from '../shell/controls.tsx';
import { language, useAnswer } from '../shell/engines.ts';
import { complain, now, tell, useStore } from '../shell/store.ts';
import { show } from '../shell/workspace.ts';
import { Detours } from './detours.tsx';
import { focusEditor } from './editor.ts';

const PAGE = 50;

const FOLLOW_ONS = ['broken-card', 'broken-deck'];

/** One slip in a card or a definition stops all that uses it. While there is a slip to mend, those are folded. */
function causesIn(diagnostics: Message[]): Message[] {
  const causes = diagnostics.filter(({ code, waitsFor }) => !waitsFor && !FOLLOW_ONS.includes(code));
  return causes.some(({ severity }) => severity === 'error') ? causes : diagnostics;
}

async function fixAll(): Promise<void> {
  const { files: before } = now().space;
  const { files, applied } = await language('fixAll');
  if (now().space.files !== before) return fixAll();
  if (applied.length > 0) replaceFiles(files, 'Fix all');
  const shown = applied.slice(0, 3).map(({ excerpt, fix }) => `"${excerpt}" is now "${fix}"`);
  const rest = applied.length > shown.length ? `, and ${applied.length - shown.length} more` : '';
  tell(`${shown.join(', ') || 'Nothing could be fixed'}${rest}.`);
}

/** What `rift explain` says of a code. */
function CodeDialog({ diagnostic, onClose }: { diagnostic: Diagnostic; onClose: () => void }): JSX.Element {
  const { code, note, severity, card, alternatives = [] } = diagnostic;
  const { value: paragraphs = [] } = useAnswer(() => language('explainCode', code), []);
  return (
    <Dialog title={`${capital(severity)}: ${code}`} onClose={onClose}>
      <p>
        <b>{wordsOf(diagnostic)}</b>
      </p>
      {[...alternatives.map(({ title }) => title), note ?? '', ...paragraphs]
        .filter(Boolean)
        .map((paragraph) => (
          <p>
            {capital(paragraph.replace('`rift check --fix`', 'Fix all'))
              .split('`')
              .map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}
          </p>
        ))}
      {severity !== 'error' && card !== null && (
        <p class="hint">
          If it is intended, add the line <code>allow {code}</code> under the card's name.
        </p>
      )}
    </Dialog>
  );
}

function StatusBar(): JSX.Element {
  const { diagnostics: all, of, cards } = useStore((state) => state.analysis);
  const diagnostics = causesIn(all);
  const saving = useStore((state) => state.saving);
  const poolSize = useStore((state) => state.pool.length);
  const worst = SEVERITIES.find((severity) => diagnostics.some((each) => each.severity === severity));
  const isKept = typeof saving === 'string';
  return (
    <div class="status-bar">
      <span role="status" class={worst ? `is-${worst}` : 'fine'}>
        <Icon name={worst ?? 'check'} />
        {of.length === 0 ? 'Checking…' : tallyOf(diagnostics) || 'No problems'}
      </span>
      {diagnostics.some(({ certain, span, draft }) => certain && span && !draft) && (
        <button type="button" class="link" onClick={() => void fixAll().catch(complain)}>
          Fix all
        </button>
      )}
      {cards && cards.byHand > 0 && (
        <span>
          {counted(cards.all, 'card')}, {cards.byHand} by hand
        </span>
      )}
      {poolSize > 0 && <span>Pool: {counted(poolSize, 'card')}</span>}
      <span>{!isKept ? 'Not saved' : saving === 'saved' ? 'Saved in this browser' : 'Saving…'}</span>
    </div>
  );
}

export function Problems(): JSX.Element {
  const all = useStore((state) => state.analysis.diagnostics);
  const [unfolded, setUnfolded] = useState(false);
  const causes = causesIn(all);
  const diagnostics = unfolded ? all : causes;
  const active = useStore((state) => state.space.active);
  const [limit, setLimit] = useState(PAGE);
  const [explained, setExplained] = useState<Diagnostic>();
  const rank = ({ file, severity }: Diagnostic): number =>
    SEVERITIES.indexOf(severity) + (file === active ? 0 : SEVERITIES.length);
  const listed = diagnostics.toSorted((one, other) => rank(one) - rank(other)).slice(0, limit);
  return (
    <footer class="problems">
      {listed.length > 0 && (
        <ul aria-label="Problems">
          {listed.map((each) => (
            <li>
              <button
                type="button"
                onClick={() =>
                  void (each.span && show({ file: each.file, ...each.span }, 'cursor').then(focusEditor))
                }
              >
                <Icon name={each.severity} />
                <span>
                  {wordsOf(each)}{' '}
                  <small>
                    {each.file.replace(/.*\//, '')}:{each.line}
                  </small>
                </span>
              </button>
              <button
                type="button"
                class="link"
                aria-label={`Explain ${each.code}`}
                onClick={() => setExplained(each)}
              >
                Why?
              </button>
              <Detours message={each} onTaken={focusEditor} />
            </li>
          ))}
          {causes.length < all.length && (
            <li>
              <button
                type="button"
                class="folded"
                aria-expanded={unfolded}
                onClick={() => setUnfolded(!unfolded)}
              >
                {unfolded ? 'Hide' : 'Show'} what this stops: {counted(all.length - causes.length, 'use')}
              </button>
            </li>
          )}
          {diagnostics.length > limit && (
            <li>
              <Button look="quiet" onClick={() => setLimit(limit + 4 * PAGE)}>
                Show more
              </Button>
            </li>
          )}
        </ul>
      )}
      <StatusBar />
      {explained && <CodeDialog diagnostic={explained} onClose={() => setExplained(undefined)} />}
    </footer>
  );
}
