import type { JSX } from 'preact';
import { switchTo } from '../sets/switching.ts';
import { Button } from '../shell/controls.tsx';
import { complain, update } from '../shell/store.ts';
import { begin, LESSONS } from './lessons.ts';

const KEYS = [
  ['Ctrl Enter', 'Try the card at the cursor'],
  ['Ctrl Space', 'List the words that can come next; Tab takes one'],
  ['Ctrl .', 'Apply a quick fix'],
  ['F2', 'Rename a card or a word of yours everywhere'],
  ['F12', 'Go to a definition'],
  ['Ctrl M', 'Let Tab leave the editor'],
];

async function browseRulings(): Promise<void> {
  await switchTo('rulings');
  update({ tab: 'tests' });
}

export function LearnPanel(): JSX.Element {
  return (
    <div class="scroller learn">
      <h2>The card text is the program</h2>
      <p>
        Write the words that will be printed. Riftscript understands every one of them, or points at the one
        that it does not, and then plays the card by the rules. Each lesson is a real card to step through,
        and then to change.
      </p>
      <ol class="lessons">
        {LESSONS.map(({ file, title, summary }) => (
          <li>
            <button type="button" onClick={() => begin(file)}>
              <b>{title}</b>
              <span>{summary.charAt(0).toUpperCase() + summary.slice(1)}</span>
            </button>
          </li>
        ))}
      </ol>
      <div class="row spread rulings">
        <div>
          <h2>Rulings</h2>
          <p>Hard questions about the rules, each played out on the board.</p>
        </div>
        <Button onClick={() => browseRulings().catch(complain)}>Browse the rulings</Button>
      </div>
      <h2>Keys</h2>
      <dl class="keys">
        {KEYS.map(([keys, meaning]) => (
          <div>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
