/** Instructions that play a card or a token (419.3, 184). */
import type * as T from '../../grammar/text/index.ts';
import type { Card, Change, Condition, PlayTerms, Selector } from '../../runtime/abilities/index.ts';
import type { Binder, Meaning } from './binder.ts';
import { bindAmount, bindResources } from './amounts.ts';
import { emit, newId, refuse, spanOf, unsupported, warn, within } from './binder.ts';
import { pick, placesFor } from './choices.ts';
import { bindCost } from './costs.ts';
import { actedBy, attempt, sendTo, withOrigin } from './instructions.ts';
import { bindGifts } from './keywords.ts';
import { Modifiers } from './modifiers.ts';
import { mention, noteDone } from './referents.ts';
import { YOU, bound, matches, negate, times } from './shorthand.ts';
import { suggestion } from './spelling.ts';
import { PLAYABLE } from './verbs.ts';

export function termsOf(b: Binder, modifiers: Modifiers): PlayTerms {
  const ignore = modifiers.take('ignoring')?.cost;
  const instead = modifiers.take('for')?.cost;
  const discount = modifiers.take('reducing')?.by;
  const per = discount && modifiers.per();
  const enters = modifiers.take('enters')?.state;
  return {
    ...(ignore && { ignore }),
    ...(instead && { instead: bindCost(b, instead) }),
    ...(discount && { discount: { resources: bindResources(discount), ...(per && { times: per }) } }),
    ...(enters && { enters }),
  };
}

/** In "play a unit from your hand here", "here" is where it is played to. */
export function splitDestination(what: T.Phrase): [T.Phrase, T.Phrase | undefined] {
  if (what.kind !== 'described') return [what, undefined];
  const isLocation = (one: T.Qualifier): boolean =>
    one.kind === 'place' &&
    one.preposition === 'at' &&
    (one.place.kind !== 'zone' || one.place.zone === 'base');
  const found = what.qualifiers.find(isLocation);
  return found?.kind === 'place'
    ? [{ ...what, qualifiers: what.qualifiers.filter((one) => one !== found) }, found.place]
    : [what, undefined];
}

export function playing(b: Binder, action: T.Action & { kind: 'play' }, modifiers: Modifiers): void {
  const [object, stated] = splitDestination(action.what);
  const what = withOrigin(b, object, modifiers.place('from'));
  const picked = pick(b, what, { sorts: PLAYABLE, home: 'hand', action: 'played', rule: '419' });
  if (what.kind !== 'self' && picked.zones.length > 0 && picked.zones.every((zone) => zone === 'board')) {
    refuse(b, what, 'wrong-zone', 'what is on the board cannot be played: banish it first', { rule: '419' });
  }
  const place = stated ?? modifiers.place('to', 'at');
  const to = place && { to: placesFor(b, place) };
  const effect = {
    id: newId(b, action),
    kind: 'play',
    what: picked.selector,
    ...to,
    terms: termsOf(b, modifiers),
    ...actedBy(b),
  } as const;
  attempt(b, { ...effect }, { node: action, verb: 'play', meaning: picked });
  sendTo(b, picked, picked.sorts.every((sort) => sort === 'spell') ? 'chain' : 'board');
}

/** 187: the words around a token's name describe it. They are checked against its definition. */
export function tokenOf(b: Binder, phrase: T.TokenPhrase): Card {
  const { name, might, type, region } = phrase;
  const token = b.vocabulary.tokens.get(name.name);
  if (!token) {
    return refuse(b, name, 'unknown-token', `"${name.name}" is not a token that has been defined`, {
      label: `define it with: token ${type ?? 'unit'} "${name.name}"`,
      rule: '187',
      ...suggestion(name.name, b.vocabulary.tokens.keys()),
    });
  }
  if (type && !token.types.some((own) => own === type))
    refuse(
      b,
      phrase,
      'token-mismatch',
      `"${token.name}" is a ${token.types.join(' ')} token, not a ${type}`,
      { rule: '187' },
    );
  if (region && !token.tags.includes(region.name))
    refuse(b, region, 'token-mismatch', `the "${token.name}" token does not have the tag ${region.name}`, {
      rule: '187',
    });
  if (might && token.might === undefined)
    refuse(b, might, 'token-mismatch', `the "${token.name}" token has no Might`, { rule: '187' });
  return token;
}

function tokenChanges(b: Binder, phrase: T.TokenPhrase, token: Card): Change[] {
  const changes: Change[] = [];
  const { might, name } = phrase;
  if (might && (might.kind !== 'number' || might.value !== token.might)) {
    // Card text wins over the definition (002), but it is more often a slip.
    changes.push({ kind: 'baseMight', amount: bindAmount(b, might) });
    const span = { start: spanOf(b, might).start, end: spanOf(b, name).end };
    if (might.kind === 'number')
      warn(
        b,
        { span },
        'token-mismatch',
        `the "${token.name}" token is defined with ${token.might} [M]; this one will have ${might.value}`,
        { rule: '187' },
      );
  }
  const granted = bindGifts(b, phrase.gifts, token.types, new Modifiers(b, [])).filter((change) => {
    if (change.kind !== 'grant' || change.ability.kind !== 'keyword') return true;
    const { name: keyword, value } = change.ability;
    return !token.abilities.some(
      (own) =>
        own.kind === 'keyword' && own.name === keyword && JSON.stringify(own.value) === JSON.stringify(value),
    );
  });
  return [...changes, ...granted];
}

export function tokens(b: Binder, action: T.Action & { kind: 'token' }, modifiers: Modifiers): void {
  const phrase = action.token;
  const token = tokenOf(b, phrase);
  const changes = tokenChanges(b, phrase, token);
  const permanent = token.types.includes('unit') || token.types.includes('gear');
  if (action.how === 'play' && !permanent && !token.types.includes('spell'))
    refuse(b, phrase, 'wrong-type', `a ${token.types.join(' ')} is not played: write "create"`, {
      rule: '439',
    });
  if (action.how === 'create' && (changes.length || token.types.includes('spell')))
    unsupported(b, phrase, 'cannot be created: write "play"');
  const place = modifiers.place('to', 'at');
  const to: { to?: Selector } = place ? { to: placesFor(b, place) } : {};
  const enters = phrase.state ?? modifiers.take('enters')?.state;
  const count = times(bindAmount(b, phrase.count), modifiers.per());
  const meaning: Meaning = {
    selector: YOU,
    sorts: token.types,
    plural: count.kind !== 'fixed' || count.value > 1,
    zones: ['board'],
  };
  const make = (): void => {
    const fields = {
      token: token.name,
      count,
      how: action.how,
      ...to,
      ...actedBy(b),
      ...(enters && { enters }),
      ...(changes.length > 0 && { changes }),
    };
    const name = attempt(b, { id: newId(b, action), kind: 'token', ...fields });
    noteDone(b, action, 'play', meaning, () => bound(name()));
    b.clause++;
    const made = mention(b, phrase, meaning, {
      ...(action.how === 'play' && { pendingIn: b.writing.late }),
      prepare: () => void (made.selector = bound(name())),
    });
  };
  if (!phrase.unique) return make();
  const absent: Condition = negate(
    matches({ kind: 'all', zones: ['board'], filters: [{ kind: 'name', name: token.name }] }, []),
  );
  return void emit(b, { id: newId(b, action), kind: 'if', condition: absent, then: within(b, {}, make) });
}
