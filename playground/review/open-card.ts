import { language } from '../shell/engines.ts';
import { update } from '../shell/store.ts';
import { show } from '../shell/workspace.ts';

/** Shows a card in the Card tab, and in the editor if it is in a file. */
export async function openCard(name: string): Promise<void> {
  const passage = (await language('cardNamed', name))?.passage;
  if (passage) await show(passage, 'cursor');
  update({ tab: 'card', pinned: passage ? undefined : name });
}
