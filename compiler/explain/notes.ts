/** Notes: what an ability remembers for later. One that the next instruction reads is told as part of it. */
import { statName } from './defined-words.ts';
import type { Condition, Effect } from '../../runtime/abilities/index.ts';
import { amount } from './amounts.ts';
import { existence } from './conditions.ts';
import { THING, label, type Narrator } from './narrator.ts';
import { isBound, isSingle, nounOf } from './nouns.ts';
import { NO, ONE, phrase, sentence } from './words/prose.ts';
import { resultOf } from './steps.ts';
import { things } from './things.ts';

type Note = Effect & { kind: 'note' };

const isOnlyTested = (n: Narrator, { name }: Note): boolean =>
  n.reads.has(name) && n.reads.get(name) === n.reads.get(`did ${name}`);

export function note(n: Narrator, noted: Note): string {
  const { name, of, stat } = noted;
  if (stat) {
    const measured = amount(n, { kind: 'stat', stat, of, over: 'one' });
    const words = `noted ${statName(n, stat)}`;
    return sentence('note', measured, label(n, name, THING, [words, words], false));
  }
  const noun = nounOf(n, of);
  if (!isOnlyTested(n, noted))
    return sentence(
      'note',
      things(n, of),
      label(n, name, noun, [`noted ${noun[0]}`, `noted ${noun[1]}`], !isSingle(n, of)),
    );
  const [yes, no] = [existence(n, of, ONE), existence(n, of, NO)];
  n.names.set(name, {
    words: 'what was noted',
    plural: false,
    noun,
    done: (isSo, by) => phrase('it was noted', by && `for ${by.words}`, 'that', isSo ? yes : no),
  });
  return sentence('note whether', yes);
}

/** The next instruction with the note's own words in it, and what then names the noted things. */
export function folded(
  n: Narrator,
  noted: Effect,
  next: Effect | undefined,
): { effect: Effect; name?: () => string } | undefined {
  if (noted.kind !== 'note' || noted.stat || !next) return undefined;
  const { name, of } = noted;
  if (next.kind === 'act' && isBound(next.on, name)) {
    const noun = nounOf(n, of);
    const result = resultOf(next.action);
    const called = (word: string): string =>
      result.includes(' ') ? `${word} ${result}` : `${result} ${word}`;
    return {
      effect: { ...next, on: of },
      name: () => label(n, name, noun, [called(noun[0]), called(noun[1])], !isSingle(n, of)),
    };
  }
  if (next.kind !== 'if' || n.reads.get(name) !== 1) return undefined;
  const test = next.condition;
  if (test.kind !== 'did' || test.name !== name || test.by) return undefined;
  const condition: Condition = { kind: 'matches', subject: of, filters: [] };
  return { effect: { ...next, condition } };
}
