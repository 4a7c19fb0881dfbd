/** Instructions that play a card or a token (420.3, 184). */
import type * as T from '../../../grammar/text/tree.ts';
import type { Amount, Card, Change, Condition, Effect, Selector } from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning } from '../../resolve/context.ts';
import { bindAmount } from '../things/amounts.ts';
import {
  emit,
  lateName,
  newId,
  refuse,
  spanOf,
  unsupported,
  warn,
  within,
  wordsOf,
} from '../../resolve/context.ts';
import { narrowToOne, pick, placesFor } from '../things/choices.ts';
import { isDefinite } from '../things/definite.ts';
import { refuseSpread, spreadOfPlace } from '../../resolve/spreads.ts';
import { withOrigin } from './instructions.ts';
import { bindGifts } from '../statics/keywords.ts';
import { Modifiers } from '../things/modifiers.ts';
import { mention, noteDone } from '../../resolve/referents.ts';
import { loop } from './rounds.ts';
import {
  bound,
  filtered,
  fixed,
  having,
  inner,
  matches,
  negate,
  ofType,
  YOU,
} from '../../resolve/shorthand.ts';
import { suggestion } from '../../model/spelling.ts';
import { PLAYABLE } from '../../resolve/verbs.ts';
import { isSame, saysKind } from '../../resolve/search.ts';
import { splitDestination, termsOf } from '../statics/permissions.ts';
import { actedBy, attempt, sendTo } from '../things/writing.ts';
import { bindPlaces, placeSorts } from '../things/places.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';
import { rewritten } from '../../resolve/rewriting.ts';

/** Whether "play" is followed by a token, which is in no zone to be played from. */
function meansToken(b: Binder, what: T.Phrase): boolean {
  if (what.kind === 'and' || what.kind === 'or') return what.of.some((part) => meansToken(b, part));
  if (what.kind !== 'described') return false;
  const { qualifiers } = what;
  const bare =
    !isDefinite(what) &&
    qualifiers.every(({ kind }) => kind === 'name' || kind === 'adjective' || kind === 'stat');
  return qualifiers.some(
    (one) =>
      (one.kind === 'noun' && one.noun === 'token') ||
      (one.kind === 'adjective' && one.adjective === 'token') ||
      (one.kind === 'name' && bare && b.vocabulary.tokens.has(one.name.name)),
  );
}

export function playing(b: Binder, action: T.Action & { kind: 'play' | 'hide' }, modifiers: Modifiers): void {
  const [object, stated] = splitDestination(action.what);
  const what = withOrigin(b, object, modifiers.place('from'));
  const before = b.writing.replacing ? b.lastSentence : (b.writing.otherwise?.first ?? []);
  // "If you control none, play two" goes on about the last tokens too, unless some cards have been shown.
  const isBare = what.kind === 'cards' && before.length === 0 && !b.mentions.some(({ group }) => group);
  const tokensBefore = (
    isBare || modifiers.has('place')
      ? (isBare ? b.lastSentence : before).flatMap((one) => [one, ...inner(one)])
      : before
  ).filter((one) => one.kind === 'token');
  const [token] = tokensBefore;
  // "Play two instead", and "otherwise, play one".
  if (
    token &&
    tokensBefore.length === 1 &&
    what.kind === 'cards' &&
    !what.from &&
    what.determiner.kind === 'exactly'
  ) {
    const [place, enters] = [modifiers.place('to', 'at'), modifiers.take('enters')?.state];
    const isThere = place?.kind === 'there' && token.to !== undefined;
    // "Two there" go to one place.
    const there =
      isThere && token.to
        ? mention(
            b,
            place,
            { selector: token.to, sorts: placeSorts(token.to), plural: false, zones: [] },
            { weak: true },
          )
        : undefined;
    if (there && !isBare && there.selector.kind === 'locations') narrowToOne(b, there);
    const { name: _name, to: _to, by: _by, ...plain } = token;
    const again: Effect & { kind: 'token' } = {
      ...(isBare ? { ...plain, ...actedBy(b) } : token),
      id: newId(b, action),
      count: bindAmount(b, what.determiner.amount),
      ...(place && { to: there && !isBare ? there.selector : placesFor(b, place) }),
      ...(enters && { enters }),
    };
    // Later words mean whichever of the two is played.
    if (!isBare) again.name = token.name ??= lateName(b, 'done');
    const name = attempt(b, again);
    const sorts = b.vocabulary.tokens.get(token.token)?.types ?? [];
    const made =
      isBare &&
      mention(
        b,
        what,
        { selector: YOU, sorts, plural: !isSame(again.count, fixed(1)), zones: ['board'] },
        { pendingIn: b.writing.late, prepare: () => void (made && (made.selector = bound(name()))) },
      );
    return;
  }
  // "Play it ready instead".
  if (
    token &&
    tokensBefore.length === 1 &&
    b.writing.replacing &&
    (what.kind === 'it' || what.kind === 'they')
  ) {
    const [place, enters] = [modifiers.place('to', 'at'), modifiers.take('enters')?.state];
    token.name ??= lateName(b, 'done');
    attempt(b, {
      ...token,
      id: newId(b, action),
      ...(place && { to: placesFor(b, place) }),
      ...(enters && { enters }),
    });
    return;
  }
  if (meansToken(b, what)) {
    refuse(b, what, 'unsupported-wording', `"${wordsOf(b, what)}" is not how a token is asked for`, {
      label: 'give a number and its name, as in "two 1 [M] Recruit unit tokens"',
      rule: RULE.tokenKinds,
    });
  }
  const picked = pick(b, what, { sorts: PLAYABLE, home: 'hand', action: 'played', rule: RULE.playAction });
  if (what.kind !== 'self' && picked.zones.length > 0 && picked.zones.every((zone) => zone === 'board')) {
    refuse(b, what, 'wrong-zone', 'what is on the board cannot be played: banish it first', {
      rule: RULE.playAction,
    });
  }
  const written = stated ?? modifiers.place('to', 'at');
  const place = written && what.kind === 'self' ? whereItWas(written, what) : written;
  // 182: whoever plays a card controls it.
  if (!b.writing.actor) modifiers.take('underYourControl');
  refuseSpread(b, spreadOfPlace(place));
  // What is being played is at no location yet, so "that battlefield" is not its own.
  const { mentions } = b;
  b.mentions = mentions.filter((one) => one !== picked || what.kind !== 'described' || isDefinite(what));
  const to = place && { to: placesFor(b, place) };
  b.mentions = [...new Set([...mentions, ...b.mentions])];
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

/** "Back to the same location" is where the card that is played was. */
const whereItWas = (place: T.Phrase, by: T.Phrase): T.Phrase =>
  rewritten(place, {
    node: (node) =>
      node.kind === 'possessed' && node.past && node.by.kind === 'it' && !node.by.span
        ? { ...node, by }
        : undefined,
  });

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

/** An instruction to hide a card, which follows the rules of [Hidden] (422, 811). */
export function hiding(b: Binder, action: T.Action & { kind: 'play' | 'hide' }, modifiers: Modifiers): void {
  const [object, stated] = splitDestination(action.what);
  const written = withOrigin(b, object, modifiers.place('from'));
  const hidden: T.Qualifier = { kind: 'keyword', keyword: { name: 'Hidden' } };
  const what =
    written.kind === 'described' && !isDefinite(written) && !saysKind(written, 'keyword')
      ? { ...written, qualifiers: [...written.qualifiers, hidden] }
      : written;
  const picked = pick(b, what, { sorts: PLAYABLE, home: 'hand', action: 'hidden', rule: RULE.hide });
  if (picked.plural) unsupported(b, what, 'is several cards, and a battlefield has room for one');
  const place = stated ?? modifiers.place('at', 'to');
  const held = [ofType('battlefield'), having('controller', b.writing.actor ?? YOU)];
  const from: Selector = place ? bindPlaces(b, place) : { kind: 'locations', filters: [] };
  const at = mention(
    b,
    place ?? action,
    {
      selector: from.kind === 'locations' ? filtered(from, held) : from,
      sorts: ['battlefield'],
      plural: false,
      zones: [],
    },
    { weak: true },
  );
  if (from.kind === 'locations') narrowToOne(b, at);
  const isFree = modifiers.take('ignoring', ({ cost }) => cost === 'base' || cost === 'all');
  attempt(
    b,
    {
      id: newId(b, action),
      kind: 'hide',
      what: picked.selector,
      at: at.selector,
      ...(isFree && { free: true }),
      ...actedBy(b),
    },
    { node: action, verb: 'hide', meaning: picked },
  );
  sendTo(b, picked, 'facedown');
}
