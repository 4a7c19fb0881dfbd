/** Starting a game, and making moves in it. */
import { DEFAULT_BOT, type BotName } from '../../runtime/index.ts';
import type { Step } from '../engine/game/match.ts';
import type { Bots, Onward, Played } from '../engine/game/play.ts';
import { newId } from '../keep/formats.ts';
import { games, language } from '../shell/engines.ts';
import { complain, now, tell, update } from '../shell/store.ts';
import { changeSpace, show } from '../shell/workspace.ts';
import { movesOf, seated, withMoves, type Sitting } from './timeline.ts';

export const BOT_WORDS: Record<BotName, string> = {
  random: 'Random bot',
  greedy: 'Greedy bot',
  search: 'Searching bot',
  expert: 'Expert bot',
};

export const NO_BOTS: Bots = { bots: [], level: DEFAULT_BOT };

const botsOf = ({ bots, level, levels }: Bots): Bots => ({ bots, level, levels });

/** Fails, and leaves the game on the table alone, if the position cannot be set up. */
export async function sitDown(
  position: Pick<Sitting, 'title' | 'setup' | 'trial'>,
  players: Bots = NO_BOTS,
): Promise<void> {
  const { id } = now().space;
  let played = await games('play', position.setup, [], botsOf(players), 'bots');
  while (played.isUnfinished)
    played = await games('play', position.setup, played.moves, botsOf(players), 'resume');
  const { moves } = played;
  if (now().space.id !== id) return;
  resume({ id: newId(), ...position, ...botsOf(players), branches: [moves], branch: 0, at: moves.length });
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

/** What the latest click came to, which the table is about to ask for. */
let ahead: { sitting: Sitting; files: unknown; played: Played } | undefined;

export async function advance(before: Sitting, moves: Step[], onward: Onward): Promise<void> {
  const { files } = now().space;
  const played = await games('play', before.setup, moves, botsOf(before), onward);
  if (now().space.sitting !== before) return;
  const sitting = withMoves(before, played.moves);
  ahead = { sitting, files, played };
  changeSpace({ sitting });
  if (played.isUnfinished) await advance(sitting, played.moves, 'resume');
}

/** A game as it stands at its place on the timeline. */
export async function standing(sitting: Sitting): Promise<Played> {
  const known = ahead;
  ahead = undefined;
  if (known?.sitting === sitting && known.files === now().space.files) return known.played;
  return games('play', sitting.setup, movesOf(sitting).slice(0, sitting.at), botsOf(sitting), 'stay');
}

/** Marks the words of a card in the editor, or quotes them if the card is in no file. */
export async function showClause(card: string, node: number | undefined): Promise<void> {
  const clause = await language('clause', card, node);
  if (clause?.passage) update({ wide: false });
  if (clause?.passage) await show(clause.passage, 'mark');
  else tell(clause?.words ? `${card}: ${clause.words}` : `${card} is not written in any of your files.`);
}

export const explain = (card: string, node?: number): void => void showClause(card, node).catch(complain);
