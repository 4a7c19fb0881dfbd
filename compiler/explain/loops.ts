/** An instruction for each of several things, and what its rounds are called afterwards. */
import type { Effect } from '../../runtime/abilities/index.ts';
import { instructions } from './instructions.ts';
import { THING, pointingAt, type Narrator, type Referent } from './narrator.ts';
import { isBound, isDescription, nounOf } from './nouns.ts';
import { phrase, under } from './words/prose.ts';
import { phraseFor } from './things.ts';

type Loop = Effect & { kind: 'each' };

/** Whether it is one plain instruction that each member carries out: "each opponent draws 1 card". */
function isOneSentence(
  n: Narrator,
  { name, effects: [only, other], startWithNext, startWithYou }: Loop,
): boolean {
  const isPlain = only?.kind === 'perform' || only?.kind === 'add' || only?.kind === 'token';
  return (
    isPlain && !other && !startWithNext && !startWithYou && isBound(only.by, name) && n.reads.get(name) === 1
  );
}

function rounds(n: Narrator, each: Loop): string[] {
  const { over, name, effects } = each;
  const members = phraseFor(n, over);
  const noun = nounOf(n, over);
  if (isOneSentence(n, each)) {
    n.names.set(name, { ...members, words: phrase(members.words, members.plural && 'each'), noun });
    return instructions(n, effects);
  }
  const inner = pointingAt(n, name, noun);
  const called = n.names.get(name)?.words;
  const heading = phrase(
    'for',
    members.plural && !isDescription(n, over) && 'each of',
    members.words,
    called !== `that ${noun[0]}` && `(${called})`,
    each.startWithNext && ', starting with the next player',
    each.startWithYou && ', starting with you',
    !each.startWithNext && !each.startWithYou && ', in turn',
  );
  return under(heading, instructions(inner, effects));
}

/** What a loop does not gather, each round binds anew. */
function ofLastRound({ words, plural, noun, done }: Referent): Referent {
  const when = 'in the last round';
  return {
    words: `${words} ${when}`,
    plural,
    noun,
    ...(done && { done: (isSo, by) => `${done(isSo, by)} ${when}` }),
  };
}

export function loop(n: Narrator, each: Loop): string[] {
  const { collect = [] } = each;
  for (const name of collect)
    n.names.set(`${name}.so far`, { words: 'those chosen so far', plural: true, noun: THING });
  const before = new Set(n.names.keys());
  const lines = rounds(n, each);
  for (const [name, one] of n.names)
    if (!before.has(name) && !collect.includes(name)) n.names.set(name, ofLastRound(one));
  for (const name of collect) {
    const one = n.names.get(name);
    if (!one) continue;
    const { whose: _, ...rest } = one;
    n.names.set(name, { ...rest, words: one.gathered ?? `all of ${one.words}`, plural: true, perRound: one });
  }
  return lines;
}
