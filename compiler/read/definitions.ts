/** What the text of a defined word starts from, and what it must come to. */
import type { Binder } from '../resolve/context.ts';
import type { BoundText, KeywordHeader } from '../model/contract.ts';
import type { Sheet } from '../lower/abilities.ts';
import { mention } from '../resolve/referents.ts';
import { newSheet } from '../lower/abilities.ts';
import { newWriting } from '../resolve/context.ts';
import type { Ability } from '../../runtime/abilities/index.ts';
import { holdsKind } from '../resolve/search.ts';
import { error } from '../model/contract.ts';
/** A verb's instructions are carried out for one object at a time, which is "it", and they target nothing. */
export function verbSheet(b: Binder, { parameters, types }: KeywordHeader): Sheet {
  if (parameters.includes('selector'))
    mention(
      b,
      {},
      { selector: { kind: 'selectorParameter' }, sorts: types, plural: false, zones: [] },
      { clause: -1 },
    );
  return { ...newSheet(true), spell: { ...newWriting([]), untargeted: true } };
}

function faultIn({ sort, parameters, ofPlayers }: KeywordHeader, abilities: Ability[]): string | undefined {
  if (sort === 'term' && abilities.length > 1)
    return 'a term is one condition or one description, on one line';
  if (ofPlayers && abilities.some(({ kind }) => kind === 'activated' || kind === 'keyword'))
    return `a player's ${sort} can have only passive abilities, triggers and replacements`;
  if (ofPlayers && holdsKind(abilities, 'self'))
    return `a player's ${sort} speaks of that player as "you", and has no "me"`;
  if (parameters.includes('choice') && !holdsKind(abilities, 'countParameter'))
    return 'this keyword takes SOME, so its text must choose them, as in "kill SOME"';
  if (sort !== 'verb') return undefined;
  if (abilities.some((one) => one.kind !== 'spell' || one.script.slots.length > 0))
    return 'a verb is defined by instructions, which are carried out at once and target nothing';
  if (parameters.includes('selector') && !holdsKind(abilities, 'selectorParameter'))
    return 'this verb takes THINGS, so its text must do something with "it"';
  return parameters.includes('number') && !holdsKind(abilities, 'amountParameter')
    ? 'this verb takes N, so its text must use N'
    : undefined;
}

export function checkedDefinition(header: KeywordHeader, text: string, bound: BoundText): BoundText {
  const fault = bound.abilities.length > 0 && faultIn(header, bound.abilities);
  if (!fault) return bound;
  return {
    ...bound,
    abilities: [],
    problems: [...bound.problems, error('bad-keyword', fault, { start: 0, end: text.trimEnd().length })],
  };
}
