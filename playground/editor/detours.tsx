/** The offers that go with a refused line: to play it by hand, or to say it another way. */
import type { JSX } from 'preact';
import { DETOUR_WORDS, type Detour } from '../../compiler/index.ts';
import type { Message } from '../engine/faces.ts';
import { language } from '../shell/engines.ts';
import { complain, now, tell, update } from '../shell/store.ts';
import { setText, show } from '../shell/workspace.ts';

export async function takeDetour(detour: Detour, message: Message): Promise<void> {
  const { files, active } = now().space;
  const taken = await language('takeDetour', detour, message, active);
  if (!taken || now().space.files !== files) return tell('The card has changed since that message.');
  setText(taken.name, taken.text);
  update({ wide: false });
  await show({ file: taken.name, start: taken.cursor, end: taken.cursor }, 'cursor');
  if (detour === 'rewrite') tell('Reword the line in the rewrite. The card keeps its printed words.');
}

export function Detours({
  message,
  onTaken,
}: {
  message: Message;
  onTaken?: () => void;
}): JSX.Element | null {
  if (message.detours.length === 0) return null;
  return (
    <span class="detours">
      {message.detours.map((detour) => (
        <button
          type="button"
          class="link"
          onClick={() => void takeDetour(detour, message).then(onTaken).catch(complain)}
        >
          {DETOUR_WORDS[detour]}
        </button>
      ))}
    </span>
  );
}
