/** Instructions that play or create a token (184). */
import type { Binder, Meaning } from '../../resolve/context.ts';
import type * as T from '../../../grammar/text/tree.ts';
import type { Amount, Card, Change, Condition, Effect, Selector } from '../../../runtime/abilities/index.ts';
import { emit, lateName, newId, refuse, spanOf, unsupported, warn, within } from '../../resolve/context.ts';
import { RULE } from '../../../runtime/abilities/index.ts';
import { suggestion } from '../../model/spelling.ts';
import { bindAmount } from '../things/amounts.ts';
import { bindGifts } from '../statics/keywords.ts';
import { Modifiers } from '../things/modifiers.ts';
import { isSame } from '../../resolve/search.ts';
import { bound, fixed, having, matches, negate, YOU } from '../../resolve/shorthand.ts';
import { actedBy, attempt } from '../things/writing.ts';
import { mention, noteDone } from '../../resolve/referents.ts';
import { narrowToOne, pick, placesFor } from '../things/choices.ts';
import { placeSorts } from '../things/places.ts';
import { refuseSpread, spreadOfPlace } from '../../resolve/spreads.ts';
import { loop } from './rounds.ts';

/** 187: the words around a token's name describe it. They are checked against its definition. */
export function tokenOf(b: Binder, phrase: T.TokenPhrase): Card {
  const { name, might, type, region } = phrase;
  const token = b.vocabulary.tokens.get(name.name);
  if (!token) {
    return refuse(b, name, 'unknown-token', `"${name.name}" is not a token that has been defined`, {
      label: `define it with: token ${type ?? 'unit'} "${name.name}"`,
      rule: RULE.tokenKinds,
      ...suggestion(name.name, b.vocabulary.tokens.keys()),
    });
  }
  if (type && !token.types.some((own) => own === type))
    refuse(
      b,
      phrase,
      'token-mismatch',
      `"${token.name}" is a ${token.types.join(' ')} token, not a ${type}`,
      { rule: RULE.tokenKinds },
    );
  if (region && !token.tags.includes(region.name))
    refuse(b, region, 'token-mismatch', `the "${token.name}" token does not have the tag ${region.name}`, {
      rule: RULE.tokenKinds,
    });
  if (might && token.might === undefined)
    refuse(b, might, 'token-mismatch', `the "${token.name}" token has no Might`, { rule: RULE.tokenKinds });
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
        { rule: RULE.tokenKinds },
      );
  }
  const granted = bindGifts(b, phrase.gifts, token.types, new Modifiers(b, [])).filter((change) => {
    if (change.kind !== 'grant' || change.ability.kind !== 'keyword') return true;
    const { name: keyword, value } = change.ability;
    return !token.abilities.some(
      (own) => own.kind === 'keyword' && own.name === keyword && isSame(own.value, value),
    );
  });
  return [...changes, ...granted];
}

/** 440.2.b.1: a unit is created at any one location that it could be played to, or that the words allow. */
function placeToCreate(b: Binder, node: T.Node, named: Selector | undefined): Selector {
  const held: Selector = { kind: 'locations', filters: [having('controller', b.writing.actor ?? YOU)] };
  const from = named ?? held;
  if (from.kind !== 'locations') return from;
  const choice = { name: lateName(b, 'place'), from, min: fixed(1), max: fixed(1) };
  emit(b, { id: newId(b, node), kind: 'choose', choice, ...actedBy(b) });
  return bound(choice.name);
}

interface Making {
  action: T.Action & { kind: 'token' };
  to: Selector | undefined;
  enters: 'ready' | 'exhausted' | undefined;
  count: (written: Amount) => Amount;
  changes: Change[];
}

function makeToken(b: Binder, phrase: T.TokenPhrase, making: Making): void {
  const { action } = making;
  const token = tokenOf(b, phrase);
  const changes = [...making.changes, ...tokenChanges(b, phrase, token)];
  const permanent = token.types.includes('unit') || token.types.includes('gear');
  if (action.how === 'play' && !permanent && !token.types.includes('spell'))
    refuse(b, phrase, 'wrong-type', `a ${token.types.join(' ')} is not played: write "create"`, {
      rule: RULE.create,
    });
  if (action.how === 'create' && (changes.length || token.types.includes('spell')))
    unsupported(b, phrase, 'cannot be created: write "play"');
  const to =
    action.how === 'create' && token.types.includes('unit') ? placeToCreate(b, phrase, making.to) : making.to;
  const enters = phrase.state ?? making.enters;
  const count = making.count(bindAmount(b, phrase.count));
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
      ...(to && { to }),
      ...actedBy(b),
      ...(enters && { enters }),
      ...(changes.length > 0 && { changes }),
    };
    const name = attempt(b, { id: newId(b, action), kind: 'token', ...fields });
    noteDone(b, action, 'play', meaning, () => bound(name()));
    const made = mention(b, phrase, meaning, {
      ...(action.how === 'play' && { pendingIn: b.writing.late }),
      prepare: () => void (made.selector = bound(name())),
    });
    // Until it is referred to it has no name, but it must not be taken for another token.
    if (action.tokens.length > 1) made.prepare?.();
  };
  if (!phrase.unique) return make();
  const absent: Condition = negate(
    matches({ kind: 'all', zones: ['board'], filters: [{ kind: 'name', name: token.name }] }, []),
  );
  return void emit(b, { id: newId(b, action), kind: 'if', condition: absent, then: within(b, {}, make) });
}

/** Each token may go to any place that fits, unless the words say that there is one for all. */
function placesToPlay(b: Binder, place: T.Phrase): Selector {
  const determiner = place.kind === 'described' ? place.determiner : undefined;
  const isUnnamed =
    determiner?.kind === 'same' && b.mentions.every(({ sorts, weak }) => weak || sorts.includes('player'));
  const isSingle = determiner?.kind === 'one' ? determiner.single : determiner?.kind === 'exactly';
  if (place.kind !== 'described' || !(isSingle || isUnnamed)) return placesFor(b, place);
  const from = placesFor(b, isUnnamed ? { ...place, determiner: { kind: 'one' } } : place);
  const made = mention(b, place, { selector: from, sorts: placeSorts(from), plural: false, zones: [] });
  narrowToOne(b, made);
  return made.selector;
}

export function tokens(b: Binder, action: T.Action & { kind: 'token' }, modifiers: Modifiers): void {
  const written = modifiers.place('to', 'at');
  if (!b.writing.actor) modifiers.take('underYourControl');
  // "There instead" is where the first token would have gone.
  const isSameAgain =
    written?.kind === 'there' || (written?.kind === 'described' && written.determiner.kind === 'same');
  const isAsBefore =
    b.writing.replacing &&
    isSameAgain &&
    (b.lastSentence.some((one) => one.kind === 'token' && one.to) ||
      b.events.at(-1)?.patterns[0]?.event === 'queue');
  const place = isAsBefore ? undefined : written;
  if (
    place?.kind === 'zone' &&
    place.owner?.kind === 'they' &&
    modifiers.has('per') &&
    !b.mentions.some(({ sorts }) => sorts.includes('player'))
  )
    unsupported(b, place, 'could be a different base for each token: start the sentence with "For each"');
  const places = place && placesToPlay(b, place);
  const enters = modifiers.take('enters')?.state;
  const model = modifiers.take('asCopy');
  const changes: Change[] = model
    ? [{ kind: 'copy', of: pick(b, model.of, { sorts: ['unit', 'gear'], action: 'copied' }).selector }]
    : [];
  const several = action.tokens.length > 1;
  // A closing "for each" after several tokens is left to repeat the whole instruction.
  const count = (written: Amount): Amount => (several ? written : modifiers.scaled(written));
  const makeAt = (to: Selector | undefined): void => {
    b.clause++;
    const make = (phrase: T.TokenPhrase): void =>
      makeToken(b, phrase, { action, to, enters, count, changes });
    if (!action.either) return action.tokens.forEach(make);
    const options = action.tokens.map((phrase) => within(b, {}, () => make(phrase)));
    const labels = action.tokens.map(({ name }) => name.name);
    const distinct = new Set(labels).size === labels.length;
    return void emit(b, {
      id: newId(b, action),
      kind: 'either',
      options,
      ...(distinct && { labels }),
      ...actedBy(b),
    });
  };
  if (places && spreadOfPlace(place)) {
    if (place?.kind === 'zone') refuseSpread(b, spreadOfPlace(place));
    loop(b, action, places, makeAt, 'things');
  } else makeAt(places);
  if (places && place?.kind === 'zone')
    mention(b, place, { selector: places, sorts: ['base'], plural: false, zones: [] });
}

/** Another number of the tokens of an earlier instruction. As an alternative to that one, it keeps its terms. */
export function playAgain(
  b: Binder,
  node: T.Node,
  token: Effect & { kind: 'token' },
  count: Amount,
  modifiers: Modifiers,
  isAlternative: boolean,
): void {
  const [place, enters] = [modifiers.place('to', 'at'), modifiers.take('enters')?.state];
  const { name: _name, to: _to, by: _by, ...plain } = token;
  const again: Effect & { kind: 'token' } = {
    ...(isAlternative ? token : { ...plain, ...actedBy(b) }),
    id: newId(b, node),
    count,
    ...(enters && { enters }),
  };
  if (place?.kind === 'there' && token.to && isAlternative) {
    // "Two there" go to one place.
    const there = mention(
      b,
      place,
      { selector: token.to, sorts: placeSorts(token.to), plural: false, zones: [] },
      { weak: true },
    );
    if (there.selector.kind === 'locations') narrowToOne(b, there);
    again.to = there.selector;
  } else if (place) again.to = placesFor(b, place);
  // Later words mean whichever of the two is played.
  if (isAlternative) again.name = token.name ??= lateName(b, 'done');
  const name = attempt(b, again);
  if (isAlternative) return;
  const sorts = b.vocabulary.tokens.get(token.token)?.types ?? [];
  const meaning: Meaning = { selector: YOU, sorts, plural: !isSame(count, fixed(1)), zones: ['board'] };
  const made = mention(b, node, meaning, {
    pendingIn: b.writing.late,
    prepare: () => void (made.selector = bound(name())),
  });
}
