/** Opens a shared link as a set of its own, never in place of the reader's work. */
import { afterSaving, save } from '../sets/autosave.ts';
import { receive } from '../sets/switching.ts';
import { setNamesIn } from '../sets/work.ts';
import { complain, tell, update } from '../shell/store.ts';
import { fromFragment, isLink } from './link-codec.ts';

const ONE_COLUMN = '(width < 820px)';

const FAULTS = {
  damaged: 'This link is damaged or cut short, so it cannot be opened. Ask for it again.',
  newer: 'This link was made by a newer Riftscript, so this page cannot open it.',
};

async function open(): Promise<void> {
  const { hash } = location;
  if (!isLink(hash.slice(1))) return;
  const clearAddress = (): void => {
    if (location.hash === hash) history.replaceState(null, '', location.pathname + location.search);
  };
  const decoded = await fromFragment(hash.slice(1));
  if (!decoded.ok) {
    clearAddress();
    return tell(`${FAULTS[decoded.fault]} Your own work is untouched.`, 'problem');
  }
  const work = decoded.value;
  const files = work.files.map(({ name, text }) => ({ name, text: text.replace(/\r\n?/g, '\n') }));
  await receive(
    { ...work, files, name: work.name || (setNamesIn(files)[0] ?? 'A shared link') },
    'a shared link',
  );
  // A phone has room for one thing, and its reader has come for the card.
  if (matchMedia(ONE_COLUMN).matches) update({ tab: 'card', wide: true });
  else update({ tab: work.sitting ? 'play' : 'card' });
  // Until the set is stored, the address is the only copy that a reload would find.
  afterSaving(clearAddress);
  await save();
}

export async function followLinks(): Promise<void> {
  addEventListener('hashchange', () => void open().catch(complain));
  await open().catch(complain);
}
