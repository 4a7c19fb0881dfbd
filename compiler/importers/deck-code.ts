/**
 * Piltover Archive deck codes, format 1 up to version 3. Their own library stops at the fourth set, so
 * the format is read here: base 32 of varints, grouped by count, then by set and art variant.
 */
import { base32 } from '@scure/base';
import { Refusal } from './rows/problem.ts';

const SETS = ['OGN', 'OGS', 'ARC', 'SFD', 'UNL', 'VEN'];
const LAST_VERSION = 3;
const MAIN_COPIES = 12;
const SIDEBOARD_COPIES = 3;

export interface DeckCode {
  cards: { id: string; count: number }[];
  /** It is counted in `cards` too. */
  champion: string | undefined;
}

export function isDeckCode(text: string): boolean {
  return /^[A-Z2-7]{20,}=*$/i.test(text);
}

export function readDeckCode(code: string): DeckCode {
  const bytes = bytesOf(code);
  let at = 0;
  const byte = (): number => bytes[at++] ?? refuse('the deck code ends too early; copy all of it');
  const varint = (): number => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const next = byte();
      value += (next & 127) * scale;
      if (next < 128) return value;
    }
  };
  const setOfNextCards = (): string => {
    const [set, _variant] = [byte(), byte()];
    return SETS[set] ?? refuse(`the deck code uses a set (number ${set}) that is newer than this program`);
  };
  const idIn = (set: string): string => `${set}-${String(varint()).padStart(3, '0')}`;
  const section = (copies: number): DeckCode['cards'] => {
    const cards = [];
    for (let count = copies; count > 0; count--) {
      for (let groups = varint(); groups > 0; groups--) {
        const [size, set] = [varint(), setOfNextCards()];
        for (let card = 0; card < size; card++) cards.push({ id: idIn(set), count });
      }
    }
    return cards;
  };

  const header = byte();
  const version = header & 15;
  if (header >> 4 !== 1) refuse('this is not a deck code');
  if (version > LAST_VERSION) refuse(`the deck code has version ${version}; use the list as text instead`);
  const cards = section(MAIN_COPIES);
  if (version >= 2) section(SIDEBOARD_COPIES);
  return { cards, champion: version >= 3 && byte() === 1 ? idIn(setOfNextCards()) : undefined };
}

/** The whole bytes of a code. It is filled up with zeros first, so that one that was cut short can be told so. */
function bytesOf(code: string): Uint8Array {
  const letters = code.toUpperCase().replaceAll('=', '');
  const filled = letters.padEnd(8 * Math.ceil(letters.length / 8), 'A');
  return base32.decode(filled).subarray(0, Math.floor((5 * letters.length) / 8));
}

function refuse(message: string): never {
  throw new Refusal('bad-decklist', message);
}
