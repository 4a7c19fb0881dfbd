/** Emits one card as TypeScript. It is a worker of its own because the emitter is large, and loaded only when asked for. */
import { emitTypeScript } from '../../compiler/emit/index.ts';
import type { Card } from '../../runtime/index.ts';

self.onmessage = ({ data: card }: MessageEvent<Card>): void => {
  const { name } = card;
  const place = {
    file: '',
    line: 1,
    set: undefined,
    notes: {},
    printing: {},
    remarks: { comments: [] },
    texts: [],
  };
  const modules = emitTypeScript({
    cards: [{ ...place, name, status: 'ok', draft: false, card, header: card }],
    decks: [],
    library: { formatVersion: 1, cards: [card], keywords: [] },
  });
  const text = modules.find((module) => module.name === 'cards.ts')?.text ?? '';
  self.postMessage({ of: JSON.stringify(card), text });
};
