/** Starting a game, and making moves in it. */
import type { BotName, Move } from '../../runtime/index.ts';
import type { Bots, Onward } from '../engine/play.ts';
import { newId } from '../keep/formats.ts';
import { games, language } from '../shell/engines.ts';
import { complain, now, tell, update } from '../shell/store.ts';
import { changeSpace, show } from '../shell/workspace.ts';
import { seated, withMoves, type Sitting } from './timeline.ts';

export const BOT_WORDS: Record<BotName, string> = {
  random: 'Random bot',
  greedy: 'Greedy bot',
  search: 'Searching bot',
};

export const NO_BOTS: Bots = { bots: [], level: 'greedy' };

/** Fails, and leaves the game on the table alone, if the position cannot be set up. */
export async function sitDown(
  position: Pick<Sitting, 'title' | 'setup' | 'trial'>,
  { bots, level }: Bots = NO_BOTS,
): Promise<void> {
  const { id } = now().space;
  const { moves } = await games('play', position.setup, [], { bots, level }, 'bots');
  if (now().space.id !== id) return;
  resume({ id: newId(), ...position, bots, level, branches: [moves], branch: 0, at: moves.length });
}

export function resume(sitting: Sitting): void {
  const { space } = now();
  update({ space: { ...space, ...seated(space, sitting) }, walk: undefined, tab: 'play' });
}

export async function tryCard(name: string): Promise<void> {
  await language('trial', name)
    .then((setup) => sitDown({ title: `Trying ${name}`, setup, trial: true }))
    .catch(complain);
}

export async function advance(sitting: Sitting, moves: Move[], onward: Onward): Promise<void> {
  const { bots, level } = sitting;
  const played = await games('play', sitting.setup, moves, { bots, level }, onward);
  if (now().space.sitting === sitting) changeSpace({ sitting: withMoves(sitting, played.moves) });
}

/** Marks the words of a card in the editor, or quotes them if the card is in no file. */
export async function showClause(card: string, node: number | undefined): Promise<void> {
  const clause = await language('clause', card, node);
  if (clause?.passage) update({ wide: false });
  if (clause?.passage) await show(clause.passage, 'mark');
  else tell(clause?.words ? `${card}: ${clause.words}` : `${card} is not written in any of your files.`);
}
