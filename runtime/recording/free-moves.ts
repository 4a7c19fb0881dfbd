/** A free move in plain words, and as a key that names its cards by identity, so that it outlives an edit. */
import * as v from 'valibot';
import { asFreeMove, type FreeMove, type Game } from '../game/index.ts';
import { playerName } from './notation.ts';

const PREFIX = 'free|';
const FIELDS = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.union([v.string(), v.number()])));
const THINGS = ['object', 'to'];

type Fields = v.InferOutput<typeof FIELDS>;

export const isFree = ({ key }: { key: string }): boolean => key.startsWith(PREFIX);

function fieldsOf(key: string): Fields {
  const { success, output } = v.safeParse(FIELDS, key.slice(PREFIX.length));
  return success ? output : {};
}

const keyOf = (fields: Fields): string => PREFIX + JSON.stringify(fields, Object.keys(fields).sort());

const mapped = (fields: Fields, change: (value: Fields[string], field: string) => Fields[string]): Fields =>
  Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, change(value, field)]));

/** `known` has the identity of each object. Players and bases keep their numbers. */
export const freeKey = (move: FreeMove, known: Map<number, string>): string =>
  keyOf(mapped(move, (value, field) => (THINGS.includes(field) && known.get(Number(value))) || value));

/** Nothing, if the key is damaged or its card is not in this game. */
export function freeMoveIn(key: string, known: Map<number, string>): FreeMove | undefined {
  // A card is a new object in each zone, and the last of them is the one that is there now.
  const ids = new Map([...known].sort(([one], [other]) => one - other).map(([id, name]) => [name, id]));
  const fields = mapped(fieldsOf(key), (value, field) =>
    THINGS.includes(field) && typeof value === 'string' ? (ids.get(value) ?? value) : value,
  );
  return asFreeMove(fields);
}

/** The key after a card, or else a defined word, has been given another name. */
export function renamedFreeKey(key: string, isCard: boolean, from: string, to: string): string {
  const fields = fieldsOf(key);
  const named = (fields['kind'] === 'token') === isCard ? ['name', 'word'] : [];
  return keyOf(
    mapped(fields, (value, field) => {
      if (named.includes(field)) return value === from ? to : value;
      if (!isCard || !THINGS.includes(field) || typeof value !== 'string') return value;
      return value.replace(/\*?#\d+$/, '') === from ? to + value.slice(from.length) : value;
    }),
  );
}

/** The card's name stands for `_`. */
const ACTS: Record<(FreeMove & { kind: 'act' })['action'], string> = {
  kill: 'Kill _',
  banish: 'Banish _',
  recycle: 'Recycle _',
  discard: 'Discard _',
  draw: 'Draw _',
  returnToHand: 'Return _ to hand',
  putInTrash: 'Put _ in the trash',
  putOnTop: 'Put _ on top of the deck',
  putOnBottom: 'Put _ under the deck',
  putInChampionZone: 'Put _ in the Champion Zone',
  ready: 'Ready _',
  exhaust: 'Exhaust _',
  stun: 'Stun _',
  buff: 'Buff _',
  spendBuff: 'Spend a buff of _',
  removeBuffs: 'Remove the buffs from _',
  heal: 'Heal _',
  recall: 'Recall _',
  counter: 'Counter _',
  empower: 'Empower _',
  disempower: 'Disempower _',
  detach: 'Detach _',
  reveal: 'Reveal _',
  look: 'Look at _',
  swapBack: 'Swap _ back',
};

const some = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

const DEEDS: Record<(FreeMove & { kind: 'perform' })['action'], (amount: number) => string> = {
  draw: (amount) => `draws ${amount}`,
  burn: (amount) => `burns ${amount}`,
  channel: (amount) => `channels ${some(amount, 'rune')}`,
  predict: (amount) => `predicts ${amount}`,
  shuffle: () => 'shuffles their deck',
  gainPoints: (amount) => `gains ${some(amount, 'point')}`,
  losePoints: (amount) => `loses ${some(amount, 'point')}`,
  gainXp: (amount) => `gains ${amount} XP`,
  loseXp: (amount) => `loses ${amount} XP`,
};

/** `name` says what to call a card, a player or a place. */
export function describeFreeMove({ index }: Game, move: FreeMove, name: (id: number) => string): string {
  const lasting = 'lasts' in move && move.lasts === 'turn' ? ' this turn' : '';
  switch (move.kind) {
    case 'act':
      return ACTS[move.action].replace('_', () => name(move.object));
    case 'move':
      return `Move ${name(move.object)} to ${name(move.to)}`;
    case 'damage':
      return `Deal ${move.amount} to ${name(move.object)}`;
    case 'might':
      return `Give ${name(move.object)} ${move.amount < 0 ? '−' : '+'}${Math.abs(move.amount)} Might${lasting}`;
    case 'keyword': {
      const value = index.keywords.get(move.name)?.parameters.length ? ` ${move.amount}` : '';
      return `Give ${name(move.object)} [${move.name}${value}]${lasting}`;
    }
    case 'counters': {
      const [sort, count] = [index.keywords.get(move.word)?.sort, Math.abs(move.amount)];
      const what =
        sort === 'status'
          ? move.word
          : sort === 'counter'
            ? some(count, `${move.word} counter`)
            : `${count} ${move.word}`;
      return move.amount < 0 ? `Take ${what} from ${name(move.object)}` : `Give ${name(move.object)} ${what}`;
    }
    case 'control':
      return `${playerName(move.player)} takes control of ${name(move.object)}`;
    case 'play':
      return `${playerName(move.player)} plays ${name(move.object)} for free`;
    case 'token':
      return `${playerName(move.player)} plays ${some(move.amount, `${move.name} token`)}`;
    case 'energy':
      return `${playerName(move.player)} adds ${move.amount} Energy`;
    case 'perform':
      return `${playerName(move.player)} ${DEEDS[move.action](move.amount)}`;
  }
}
