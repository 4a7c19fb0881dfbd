/** What later instructions call an earlier one, and what it affected: "the unit killed this way". */
import type { Effect, ObjectAction, PlayerAction, Selector } from '../../runtime/abilities/index.ts';
import { ACTION_PHRASES, ACTION_RESULTS, NOUNS } from './words/glossary.ts';
import { CARD, THING, numberFor, type Narrator, type Referent } from './narrator.ts';
import { isNumber, isSingle, nounOf } from './nouns.ts';
import { phrase, withArticle, type Noun } from './words/prose.ts';
import { conjugated, participle } from './words/verbs.ts';

export const resultOf = (action: ObjectAction): string =>
  ACTION_RESULTS[action] ?? participle(ACTION_PHRASES[action]);

interface Outcome {
  noun: Noun;
  plural: boolean;
  result: string;
}

const PERFORMED: Partial<Record<PlayerAction, [Noun, result: string]>> = {
  draw: [CARD, 'drawn'],
  burn: [CARD, 'burned'],
  channel: [NOUNS.rune, 'channeled'],
};

function outcomeOf(n: Narrator, effect: Effect): Outcome | undefined {
  const on = (objects: Selector, result: string): Outcome => ({
    noun: nounOf(n, objects),
    plural: !isSingle(n, objects),
    result,
  });
  if (effect.kind === 'act') return on(effect.on, resultOf(effect.action));
  if (effect.kind === 'copy')
    return { noun: ['copy', 'copies'], plural: !isSingle(n, effect.what), result: 'made' };
  if (effect.kind === 'conjure') return { noun: CARD, plural: false, result: 'created' };
  if (effect.kind === 'verb' && effect.on) return on(effect.on, 'acted on');
  if (effect.kind === 'deal') return on(effect.to, 'damaged');
  if (effect.kind === 'move') return on(effect.what, 'moved');
  if (effect.kind === 'play') return on(effect.what, 'played');
  if (effect.kind === 'attach') return on(effect.what, 'attached');
  if (effect.kind === 'apply') return on(effect.to, 'changed');
  if (effect.kind === 'revealUntil') return { noun: CARD, plural: true, result: 'revealed' };
  if (effect.kind === 'replace') return { noun: ['token', 'tokens'], plural: false, result: 'put in' };
  if (effect.kind === 'token')
    return { noun: ['token', 'tokens'], plural: !isNumber(effect.count, 1), result: participle(effect.how) };
  if (effect.kind !== 'perform') return undefined;
  const [noun, result] = PERFORMED[effect.action] ?? [];
  return noun && result ? { noun, plural: !isNumber(effect.amount, 1), result } : undefined;
}

function referentFor(effect: Effect, outcome: Outcome | undefined, step: string | undefined): Referent {
  const { noun, plural, result } = outcome ?? { noun: THING, plural: true, result: 'affected' };
  const how = phrase(result, step ? `in ${step}` : 'this way');
  const deed = effect.kind === 'pay' ? `pay ${step ? `in ${step}` : 'that cost'}` : `do ${step ?? 'that'}`;
  return {
    words: `the ${noun[plural ? 1 : 0]} ${how}`,
    plural,
    noun,
    gathered: `the ${noun[1]} ${how}`,
    ...(outcome && { result: how }),
    done(isSo, by) {
      if (by) return phrase(by.words, conjugated(deed, by.plural, 'past', isSo));
      if (outcome) return `${isSo ? withArticle(noun[0]) : `no ${noun[0]}`} was ${how}`;
      const was = isSo ? 'was' : 'was not';
      if (effect.kind === 'pay') return `${step ? `the cost in ${step}` : 'that cost'} ${was} paid`;
      return `${step ?? 'that'} ${was} done`;
    },
  };
}

/** Names an instruction whose outcome is read later. If there are several, gives the aside that numbers it. */
export function nameStep(n: Narrator, effect: Effect): string | undefined {
  if (effect.kind === 'roll' || effect.kind === 'note' || effect.kind === 'each' || effect.kind === 'modes')
    return undefined;
  if (!('name' in effect) || effect.name === undefined || !n.reads.has(effect.name)) return undefined;
  const place = numberFor(n, `${n.section} step`);
  const step = place === undefined ? undefined : `step ${place}`;
  n.names.set(effect.name, referentFor(effect, outcomeOf(n, effect), step));
  return step && `(${step})`;
}
