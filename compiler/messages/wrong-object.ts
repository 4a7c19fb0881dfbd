/** The grammar gives most verbs no player or battlefield as an object. Such a line is against the rules, not misworded. */
import type { Span } from '../../grammar/span.ts';
import type { Problem } from '../model/contract.ts';
import { mends, written, type Attempt } from './attempt.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

const DEEDS = new Map<string, [done: string, rule?: string]>([
  ['deal', ['dealt damage', RULE.damageable]],
  ['kill', ['killed', RULE.killable]],
  ['heal', ['healed', RULE.heal]],
  ['stun', ['stunned', RULE.stunnable]],
  ['buff', ['buffed', RULE.buffable]],
  ['move', ['moved', RULE.movable]],
  ['recall', ['recalled', RULE.recall]],
  ['recycle', ['recycled', RULE.recycle]],
  ['ready', ['readied', RULE.readiable]],
  ['exhaust', ['exhausted', RULE.exhaustable]],
  ['banish', ['banished']],
  ['return', ['returned to a hand']],
  ['give', ['given Might or keywords']],
  ['play', ['played']],
]);

const PLAYER = /^(?:players?|opponents?|you|teammates?|controller|owner)$/;
const PLACE = /^(?:battlefields?|bases?)$/;
const DETERMINER =
  /^(?:an?|the|each|all|your|its|that|this|enemy|friendly|other|another|defending|attacking)$/;

/** The player or place near the fault, if the line would be right with a unit for it. */
export function wrongObject(attempt: Attempt, fault: Span): Problem | undefined {
  const { words } = attempt.line;
  const stop = words.findLastIndex(({ start }) => start < fault.end);
  for (const [index, noun] of words.entries()) {
    if (index < stop - 1 || index > stop + 3 || !(PLAYER.test(noun.text) || PLACE.test(noun.text))) continue;
    const first = words.findLastIndex((word, at) => at < index && !DETERMINER.test(word.text)) + 1;
    const verb = words.slice(0, first).findLast(({ text }) => DEEDS.has(text.replace(/s$/, '')));
    const [done, rule] = DEEDS.get(verb?.text.replace(/s$/, '') ?? '') ?? [];
    const before = words[first - 1];
    const isObject =
      before === verb || (['to', 'or'].includes(before?.text ?? '') && done === 'dealt damage');
    const phrase = { start: words[first]?.start ?? noun.start, end: noun.end };
    if (!done || !isObject || !mends(attempt, [{ span: phrase, fix: 'a unit' }])) continue;
    const isPlayer = PLAYER.test(noun.text);
    const kind = isPlayer ? 'player' : noun.text.replace(/s$/, '');
    const label = isPlayer
      ? 'players have points, and no life or Might: name a unit'
      : `for what is there, write "all units ${kind === 'base' ? 'in' : 'at'} ${written(attempt, phrase)}"`;
    const message = `a ${kind} cannot be ${done}`;
    return { severity: 'error', code: 'wrong-type', message, span: phrase, label, ...(rule && { rule }) };
  }
  return undefined;
}
