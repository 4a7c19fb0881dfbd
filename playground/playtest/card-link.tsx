import type { JSX } from 'preact';
import { complain } from '../shell/store.ts';
import { showClause } from '../table/sitting.ts';

/** A card's name, which shows the card, or one of its abilities, in the editor. */
export function CardLink({ name, node }: { name: string; node?: number }): JSX.Element {
  return (
    <button
      type="button"
      class="link"
      title="Show its text in the editor"
      onClick={() => void showClause(name, node).catch(complain)}
    >
      {name}
    </button>
  );
}
