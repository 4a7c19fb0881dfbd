/** What a player can do to a game outside the rules, as plain data. */
import * as v from 'valibot';
import { OBJECT_ACTIONS } from '../abilities/index.ts';

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const ID = whole(0, Number.MAX_SAFE_INTEGER);
const [COUNT, CHANGE] = [whole(1, 99), whole(-99, 99)];
const WORD = v.pipe(v.string(), v.minLength(1), v.maxLength(200));
const LASTS = v.picklist(['turn', 'indefinite']);

/** `by` is the player who makes it, and `player` the one that it is done for. */
export const FREE_MOVE = v.variant('kind', [
  v.object({ kind: v.literal('act'), by: ID, object: ID, action: v.picklist(OBJECT_ACTIONS) }),
  v.object({ kind: v.literal('move'), by: ID, object: ID, to: ID }),
  v.object({ kind: v.literal('damage'), by: ID, object: ID, amount: COUNT }),
  v.object({ kind: v.literal('might'), by: ID, object: ID, amount: CHANGE, lasts: LASTS }),
  v.object({ kind: v.literal('keyword'), by: ID, object: ID, name: WORD, amount: COUNT, lasts: LASTS }),
  v.object({ kind: v.literal('counters'), by: ID, object: ID, word: WORD, amount: CHANGE }),
  v.object({ kind: v.literal('control'), by: ID, object: ID, player: ID }),
  v.object({ kind: v.literal('play'), by: ID, object: ID, player: ID }),
  v.object({ kind: v.literal('token'), by: ID, player: ID, name: WORD, amount: COUNT }),
  v.object({ kind: v.literal('energy'), by: ID, player: ID, amount: COUNT }),
  v.object({
    kind: v.literal('perform'),
    by: ID,
    player: ID,
    amount: COUNT,
    action: v.picklist([
      'draw',
      'burn',
      'channel',
      'predict',
      'shuffle',
      'gainPoints',
      'losePoints',
      'gainXp',
      'loseXp',
    ]),
  }),
]);

export type FreeMove = v.InferOutput<typeof FREE_MOVE>;

/** One step of a replay: the index of an option, `-1 - seat` for that seat's conceding, or a free move. */
export type Answer = number | FreeMove;
