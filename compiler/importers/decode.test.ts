import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from './decode.ts';

const ENGLISH = 'When the other units in the base are ready, the rest of the cards in the hand are drawn.\n';

test.each(Array.from('éÑüłœ—’×日🙂'))('UTF-8 with one %s is read as UTF-8', (letter) => {
  for (const text of [letter, `unit "Caf${letter}"\n`, letter + ENGLISH, ENGLISH.repeat(200) + letter])
    expect(decodeText(Buffer.from(text))).toBe(text);
});

test.each(['windows-1252', 'utf-16le', 'utf-16be'])(
  '%s is read wherever its first accent stands',
  (encoding) => {
    const text = `${ENGLISH.repeat(200)}Café\n${ENGLISH.repeat(200)}I can’t — señor.\n`;
    expect(decodeText(iconv.encode(text, encoding))).toBe(text);
  },
);
