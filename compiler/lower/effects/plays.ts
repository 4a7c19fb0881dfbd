/** Instructions that play or hide a card (420.3, 422). */
import type * as T from '../../../grammar/text/tree.ts';
import type { Selector } from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import { bindAmount } from '../things/amounts.ts';
import { lateName, newId, refuse, unsupported, wordsOf } from '../../resolve/context.ts';
import { narrowToOne, pick, placesFor } from '../things/choices.ts';
import { refuseSpread, spreadOfPlace } from '../../resolve/spreads.ts';
import { withOrigin } from './instructions.ts';
import { Modifiers } from '../things/modifiers.ts';
import { mention } from '../../resolve/referents.ts';
import { filtered, having, inner, ofType, YOU } from '../../resolve/shorthand.ts';
import { PLAYABLE } from '../../resolve/verbs.ts';
import { saysKind } from '../../resolve/search.ts';
import { splitDestination, termsOf } from '../statics/permissions.ts';
import { actedBy, attempt, sendTo } from '../things/writing.ts';
import { bindPlaces } from '../things/places.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';
import { rewritten } from '../../resolve/rewriting.ts';
import { playAgain } from './tokens.ts';
import { isDefinite } from '../../resolve/nouns.ts';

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
  const tokensBefore = (isBare ? b.lastSentence : before)
    .flatMap((one) => (one.kind === 'each' && !isBare && !modifiers.has('place') ? [] : [one, ...inner(one)]))
    .filter((one) => one.kind === 'token');
  const [token] = tokensBefore;
  // "Play two instead", and "otherwise, play one".
  if (
    token &&
    tokensBefore.length === 1 &&
    what.kind === 'cards' &&
    !what.from &&
    what.determiner.kind === 'exactly'
  ) {
    playAgain(b, what, token, bindAmount(b, what.determiner.amount), modifiers, !isBare);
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

/** "Back to the same location" is where the card that is played was. */
const whereItWas = (place: T.Phrase, by: T.Phrase): T.Phrase =>
  rewritten(place, {
    node: (node) =>
      node.kind === 'possessed' && node.past && node.by.kind === 'it' && !node.by.span
        ? { ...node, by }
        : undefined,
  });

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
