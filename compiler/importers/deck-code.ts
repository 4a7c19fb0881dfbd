/**
 * Piltover Archive deck codes, format 1 up to version 6. Their published library lags behind their site, so
 * the format is read here: base 32 of varints, grouped by count, then by set and art variant.
 */
import { base32 } from '@scure/base';
import { Refusal } from './rows/problem.ts';

const SETS = ['OGN', 'OGS', 'ARC', 'SFD', 'UNL', 'VEN', 'RAD'];
const LAST_VERSION = 6;
const MAIN_COPIES = 12;
const SIDEBOARD_COPIES = 3;
const INSTEAD = 'export the deck as a text list instead';

/** How a number is written, by the flag before it: plain, a rune's, or a special printing's. */
const NUMBERINGS = [
  { prefix: '', digits: 3 },
  { prefix: 'R', digits: 2 },
  { prefix: 'SP', digits: 1 },
];

export interface DeckCode {
  cards: { id: string; count: number }[];
  /** It is counted in `cards` too. */
  champion: string | undefined;
  /** Those chosen besides the deck's own. They are not in `cards`. */
  legends: string[];
}

const CODE = /^[A-Z2-7]{20,}=*$/i;
/** With no scheme, only a code tells a link from the path of a file. */
const LINK = /^(?:https?:\/\/\S*|[\w-]+\.[\w.-]+\/\S*[CD][A-Z2-7]{19}\S*)$/i;

/** Whether the text is a deck code, or a link that may hold one. */
export function isCodeOrLink(text: string): boolean {
  return CODE.test(text) || LINK.test(text);
}

/** Sites put the code in the path, the query or the fragment. The first letter of format 1 is C or D. */
function codeIn(link: string): string {
  const [code] = link
    .split(/[/?&#=]|%(?:2f|3f|26|23|3d)/i)
    .filter((part) => CODE.test(part) && /^[CD]/i.test(part))
    .sort((one, other) => other.length - one.length);
  return (
    code ??
    refuse(
      "this link holds no deck code, and links are not opened; copy the deck's code or its list from the site",
    )
  );
}

export function readDeckCode(codeOrLink: string): DeckCode {
  const bytes = bytesOf(CODE.test(codeOrLink) ? codeOrLink : codeIn(codeOrLink));
  let at = 0;
  const byte = (): number => bytes[at++] ?? refuse('the deck code ends too early; copy all of it');
  const varint = (): number => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const next = byte();
      value += (next & 127) * scale;
      if (next < 128) return value;
    }
  };
  const yesOrNo = (): boolean => [false, true][byte()] ?? refuse('the deck code is damaged; copy it again');
  /** A number, and then so many items. */
  const listOf = <Item>(read: () => Item): Item[] => {
    const items = [];
    for (let left = varint(); left > 0; left--) items.push(read());
    return items;
  };

  const header = byte();
  const version = header & 15;
  if (header >> 4 !== 1) refuse('this is not a deck code');
  if (version > LAST_VERSION)
    refuse(
      `the deck code has version ${version}, and this program reads up to version ${LAST_VERSION}; ${INSTEAD}`,
    );
  const isFlagged = version >= 5 ? yesOrNo() : version === 4;

  const setOfNextCards = (): string => {
    const [set, _variant] = [byte(), byte()];
    return (
      SETS[set] ??
      refuse(`the deck code uses a set (number ${set}) that is newer than this program; ${INSTEAD}`)
    );
  };
  const idIn = (set: string): string => {
    const { prefix, digits } =
      NUMBERINGS[isFlagged ? byte() : 0] ??
      refuse(`the deck code has a kind of card number that this program does not know; ${INSTEAD}`);
    return `${set}-${prefix}${String(varint()).padStart(digits, '0')}`;
  };
  const group = (): string[] => {
    const [size, set] = [varint(), setOfNextCards()];
    const ids = [];
    while (ids.length < size) ids.push(idIn(set));
    return ids;
  };
  const cardsWith = (count: number): DeckCode['cards'] =>
    listOf(group)
      .flat()
      .map((id) => ({ id, count }));
  /** From version 5 the counts that occur are listed. Before, every count has a place, from the highest down. */
  const section = (most: number): DeckCode['cards'] =>
    version >= 5
      ? listOf(() => cardsWith(varint())).flat()
      : Array.from({ length: most }, (_, index) => cardsWith(most - index)).flat();

  const cards = section(MAIN_COPIES);
  if (version >= 2) section(SIDEBOARD_COPIES);
  const champion = version >= 3 && yesOrNo() ? idIn(setOfNextCards()) : undefined;
  return { cards, champion, legends: version >= 6 ? listOf(() => idIn(setOfNextCards())) : [] };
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
