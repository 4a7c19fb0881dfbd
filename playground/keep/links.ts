/** Opens a shared link beside the reader's own work, never in place of it. */
import { now, tell, update, watch } from '../shell/store.ts';
import { enter } from '../shell/workspace.ts';
import { fromFragment, isLink } from './link-codec.ts';

const FAULTS = {
  damaged: 'This link is damaged or cut short, so it cannot be opened. Ask for it again.',
  newer: 'This link was made by a newer Riftscript, so this page cannot open it.',
};

const clearAddress = (): void => history.replaceState(null, '', location.pathname + location.search);

async function open(): Promise<void> {
  const fragment = location.hash.slice(1);
  if (!isLink(fragment)) return;
  const decoded = await fromFragment(fragment);
  if (!decoded.ok) {
    clearAddress();
    return tell(`${FAULTS[decoded.fault]} Your own work is untouched.`, 'problem');
  }
  const { active, cursor, sitting } = decoded.value;
  const files = decoded.value.files.map(({ name, text }) => ({ name, text: text.replace(/\r\n?/g, '\n') }));
  const file = (files.find(({ name }) => name === active) ?? files[0])?.name ?? '';
  enter({ kind: 'link', files, opened: files, active: file, sitting });
  update({
    tab: sitting ? 'play' : 'card',
    cursor,
    spotlight: { file, start: cursor, end: cursor, how: 'cursor' },
  });
}

export async function followLinks(): Promise<void> {
  addEventListener('hashchange', () => void open());
  watch(
    (state) => [state.space.kind],
    () => now().space.kind !== 'link' && clearAddress(),
  );
  await open();
}
