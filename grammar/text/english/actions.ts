/** Instructions: the game actions of rules 413-444, and costs. */
import type * as T from '../tree.ts';
import * as G from './categories.ts';
import { cards, wholeZones } from './phrases.ts';
import { measure, tagList } from './quantities.ts';
import { define, flag, many, oneOrMore, optional, p, rule, series, table } from '../engine/rules.ts';
import { sign, mightGift } from './gifts.ts';
import { limit, per, entering } from './modifiers.ts';
import { verbs } from './lexicon.ts';

const ONE_POWER: T.Symbols = { energy: 0, power: ['A'] };
const ONE_ENERGY: T.Symbols = { energy: 1, power: [] };

const tokenCount = rule<T.Quantity>(
  'tokenCount',
  p`(a|an|the|another|an additional)`(() => G.exactly(1)),
  p`${G.numeral}`((count) => count),
  p`that many`(() => ({ kind: 'thatMuch' })),
);
const tokenType = optional(
  table<T.Noun>('tokenType', {
    'unit gear?': 'unit',
    gear: 'gear',
    spell: 'spell',
    battlefield: 'battlefield',
    legend: 'legend',
    rune: 'rune',
  }),
);
const unnumbered = rule<Omit<T.TokenPhrase, 'count'>>(
  'unnumbered',
  p`${optional(entering)} ${optional(p`${G.numeral} [m]`((might) => might))} ${G.name} ${tokenType} token|tokens ${optional(p`with ${G.gifts}`((all) => all))} ${optional(p`from ${G.name}`((name) => name))}`(
    (state, might, name, type, gifts, region) => ({
      name,
      gifts: gifts ?? [],
      ...(state && { state }),
      ...(might && { might }),
      ...(type && { type }),
      ...(region && { region }),
    }),
  ),
);

const token = rule<T.TokenPhrase>(
  'token',
  p`${tokenCount} ${unnumbered}`((count, { span: _, ...what }) => ({ ...what, count })),
);

const costVerb = verbs('costVerb', ['cost'], ['base', 'third']);
const verb = rule<T.Verb>(
  'verb',
  p`${verbs('actVerb', ['act'], ['base', 'third'])}`((word) => word),
  p`[empower]`(() => 'empower'),
);
const objects = rule<T.Phrase>(
  'objects',
  p`${G.things}`((phrase) => phrase),
  p`${cards}`((phrase) => phrase),
  p`${wholeZones}`((phrase) => phrase),
);
const resting = rule<T.Phrase>(
  'resting',
  p`back? into|in|on|onto ${G.zone}`((zone) => zone),
  p`back? on top of ${G.zone}`((zone) => (zone.kind === 'zone' ? { ...zone, end: 'top' } : zone)),
  p`back? on ${table('side', { top: 'top', 'the? bottom': 'bottom' })}`((end) => ({
    kind: 'zone',
    zone: 'deck',
    end,
  })),
);
const alsoPut = rule<{ what: T.Phrase; to: T.Phrase }>(
  'alsoPut',
  p`(,|and|, and) ${objects} ${resting}`((what, to) => ({ what, to })),
);
const equalTo = rule<T.Quantity>(
  'equalTo',
  p`equal to ${G.quantity}`((amount) => amount),
);
const count = (word: T.Verb | 'loseXp', amount: T.Quantity): T.Action => ({
  kind: 'count',
  verb: word,
  amount,
});
const some = rule<T.Quantity>(
  'some',
  p`${G.numeral}`((amount) => amount),
  p`a|an`(() => G.exactly(1)),
  p`that many|much`(() => ({ kind: 'thatMuch' })),
  p`twice that many|much`(() => ({ kind: 'product', of: [G.exactly(2), { kind: 'thatMuch' }] })),
);

const paying = rule<T.Action>(
  'paying',
  p`spend~|pay~ ${some} xp`((amount) => count('spendXp', amount)),
  p`burn~ ${some} (card|cards)?`((amount) => count('burn', amount)),
  p`lose~ ${some} point|points`((amount) => count('losePoints', amount)),
  p`return~ ${G.things} to ${G.zone}`((what, to) => ({ kind: 'put', what, to })),
);
const costAction = rule<T.Action>(
  'costAction',
  p`${paying}`((only) => only),
  p`${costVerb} ${objects}`((word, what) => ({ kind: 'act', verbs: [word], what })),
  p`${costVerb} me|this from ${G.zone}`((word, from) => ({
    kind: 'act',
    verbs: [word],
    what: { kind: 'self', word: 'me' },
    from,
  })),
);
const resources = rule<T.Payment>(
  'resources',
  p`${oneOrMore(G.symbols, 'or')}`((options) => ({ kind: 'symbols', options })),
  p`${G.numeral} power`((times) => ({ kind: 'symbols', options: [ONE_POWER], times })),
  p`[n]`(() => ({ kind: 'symbols', options: [ONE_ENERGY], times: { kind: 'parameter' } })),
  p`any amount of [a]|power`(() => ({ kind: 'anyAmount', resource: 'power' })),
  p`any amount of energy`(() => ({ kind: 'anyAmount', resource: 'energy' })),
  p`COST`(() => ({ kind: 'parameter' })),
);
export const bareResources = resources;
define(
  G.payment,
  p`(pay~)? ${resources}`((only) => only),
  p`[e]`(() => ({ kind: 'exhaustSelf' })),
  p`${costAction}`((action) => ({ kind: 'action', action })),
);
define(
  G.cost,
  p`${G.payment} (,|and|, and) ${G.cost}`((first, rest) => [first, ...rest]),
  p`${G.payment}`((only) => [only]),
  p`${G.payment} or ${G.payment}`((one, other) => [{ kind: 'either', options: [one, other] }]),
);

const harm = rule<T.Quantity>(
  'harm',
  p`${G.numeral} damage?`((amount) => amount),
  p`(that much damage|that much|that damage)`(() => ({ kind: 'thatMuch' })),
  p`twice that much damage?`(() => ({ kind: 'product', of: [G.exactly(2), { kind: 'thatMuch' }] })),
  p`damage ${equalTo}`((amount) => amount),
  p`${measure} as damage`((amount) => amount),
);
const blow = rule<T.Blow>(
  'blow',
  p`${harm} to ${G.things}`((amount, to) => ({ amount, to })),
  p`${harm} split|divided (as you choose)? among ${G.thing}`((amount, to) => ({ amount, to, split: true })),
  p`damage to ${G.things} ${equalTo}`((to, amount) => ({ amount, to, amountLast: true })),
);
const blows = rule<T.Blow[]>(
  'blows',
  p`${oneOrMore(blow, 'and')}`((all) => all),
  p`${G.numeral} damage?`((amount) => [{ amount }]),
);

/** The modifiers that belong to one gift and not to the whole instruction. */
const givingModifiers = many(
  rule<T.Modifier>(
    'givingModifier',
    p`${G.duration}`((duration) => ({ kind: 'duration', duration })),
    p`${per}`((each) => each),
    p`,? to a ${limit} of ${G.whole} [m]|might`((kind, might) => ({ kind, might })),
    p`,? up? to a maximum of ${sign} ${G.whole} [m]|might`((direction, most) => ({
      kind: 'cap',
      sign: direction,
      most,
    })),
  ),
);
const giving = rule<T.Giving>(
  'giving',
  p`${G.things} each? ${G.gifts} ${givingModifiers}`((to, gifts, modifiers) => ({ to, gifts, modifiers })),
  p`${G.gifts} to ${G.things} ${givingModifiers}`((gifts, to, modifiers) => ({
    to,
    gifts,
    giftsFirst: true,
    modifiers,
  })),
);
const effectKind = table<T.Verb>('effectKind', {
  play: 'play',
  conquer: 'conquer',
  hold: 'hold',
  attack: 'attack',
  defend: 'defend',
  '[deathknell]': 'die',
});
export const triggerKind = effectKind;
const nameable = table<T.Noun | 'tag'>('nameable', {
  tag: 'tag',
  card: 'card',
  spell: 'spell',
  unit: 'unit',
  gear: 'gear',
});
const notToTrash = table('notToTrash', {
  "instead of putting it in|into (their|its owner 's|the) trash": true,
});
const target = rule<T.Phrase>(
  'target',
  p`${G.things}`((phrase) => phrase),
  p`${G.player}`((phrase) => phrase),
  p`${G.place}`((phrase) => phrase),
  p`${cards}`((phrase) => phrase),
);

define(
  G.action,
  p`EFFECT`(() => ({ kind: 'parameter' })),
  p`${paying}`((only) => only),
  p`draw~ ${G.numeral} ${flag('card|cards')}`((amount, hasNoun) => ({
    kind: 'count',
    verb: 'draw',
    amount,
    nounless: !hasNoun,
  })),
  p`draw~ a card`(() => count('draw', G.exactly(1))),
  p`draw~ that many cards?`(() => count('draw', { kind: 'thatMuch' })),
  p`draw~ twice that many cards?`(() =>
    count('draw', { kind: 'product', of: [G.exactly(2), { kind: 'thatMuch' }] }),
  ),
  p`draw~ that many cards? plus ${G.numeral}`((more) =>
    count('draw', { kind: 'sum', of: [{ kind: 'thatMuch' }, more] }),
  ),
  p`draw~ cards? until you|they have ${G.numeral} cards? in (your|their)? hand`((size) =>
    count('draw', {
      kind: 'sum',
      of: [
        size,
        { kind: 'product', of: [G.exactly(-1), { kind: 'count', of: { kind: 'zone', zone: 'hand' } }] },
      ],
    }),
  ),
  p`draw~ up to ${G.numeral} ${flag('card|cards')}`((amount, hasNoun) => ({
    nounless: !hasNoun,
    kind: 'count',
    verb: 'draw',
    amount,
    upTo: true,
  })),
  p`channel~ up to ${G.numeral} (rune|runes)?`((amount) => ({
    kind: 'count',
    verb: 'channel',
    amount,
    upTo: true,
  })),
  p`channel~ runes ${equalTo}`((amount) => count('channel', amount)),
  p`draw~ cards? ${equalTo}`((amount) => count('draw', amount)),
  p`burn~ cards? ${equalTo}`((amount) => count('burn', amount)),
  p`channel~ ${some} (rune|runes)?`((amount) => count('channel', amount)),
  p`predict~ ${optional(G.numeral)}`((amount) => count('predict', amount ?? G.exactly(1))),
  p`score~|gain~ ${some} point|points`((amount) => count('gainPoints', amount)),
  p`gain~ ${some} xp`((amount) => count('gainXp', amount)),
  p`gain~ xp ${equalTo}`((amount) => count('gainXp', amount)),
  p`lose~ ${some} xp`((amount) => count('loseXp', amount)),
  p`reveal~ cards from ${G.zone} until you|they reveal ${G.thing}`((deck, what) => ({
    kind: 'revealUntil',
    deck,
    what,
  })),
  p`detach~|unattach~ ${G.things} from ${G.thing}`((what, to) => ({ kind: 'detachFrom', what, to })),
  p`${oneOrMore(verb, 'or')} ${objects}`((all, what) => ({ kind: 'act', verbs: all, what })),
  p`${series(verb, 'and')} ${objects}`((verbs, what) => ({ kind: 'act', verbs, what, all: true })),
  p`return~ ${G.thing} to ${G.zone} ${notToTrash}`((what, to) => ({
    kind: 'counterTo',
    what,
    to,
  })),
  p`put~ ${G.thing} ${resting} ${notToTrash}`((what, to) => ({ kind: 'counterTo', what, to })),
  p`banish~ ${G.thing} ${notToTrash}`((what) => ({
    kind: 'counterTo',
    what,
    to: { kind: 'zone', zone: 'banishment' },
  })),
  p`return~ ${cards} to ${G.zone}`((what, to) => ({ kind: 'put', what, to })),
  p`return~ ${G.thing} from ${G.zone} to ${G.zone}`((what, from, to) => ({ kind: 'put', what, from, to })),
  p`put~|place~ ${objects} ${resting}`((what, to) => ({ kind: 'put', what, to })),
  p`put~|place~ ${objects} ${resting} ${alsoPut} ${many(alsoPut)}`((what, to, next, more) => ({
    kind: 'put',
    what,
    to,
    also: [next, ...more],
  })),
  p`put~ (them|the rest|those you do not) back in any order`(() => ({ kind: 'reorder' })),
  p`that damage is dealt to ${G.things}`((to) => ({
    kind: 'deal',
    blows: [{ amount: { kind: 'thatMuch' }, to }],
  })),
  p`deal~ ${blows}`((all) => ({ kind: 'deal', blows: all })),
  p`${G.things} deal~ damage equal to their|our might|mights to each other`((between) => ({
    kind: 'fight',
    between,
  })),
  p`${G.thing} deal~ ${blows}`((source, all) => ({ kind: 'deal', source, blows: all })),
  p`move~ ${G.thing} to ${G.possessor} location and it to my original location`((one, other) => ({
    kind: 'swapPlaces',
    between: { kind: 'and', of: [one, other] },
  })),
  p`move~ ${G.things} to each other 's location|locations`((between) => ({ kind: 'swapPlaces', between })),
  p`move~ each to the other 's location`(() => ({ kind: 'swapPlaces', between: { kind: 'they' } })),
  p`swap~ the locations of ${G.things}`((between) => ({ kind: 'swapPlaces', between })),
  p`swap~ the might|mights of ${G.things}`((between) => ({ kind: 'swapMight', between })),
  p`swap~ ${G.possessor} might with ${G.possessor} might?`((one, other) => ({
    kind: 'swapMight',
    between: { kind: 'and', of: [one, other] },
  })),
  p`swap~ ${G.possessor} might with the might of ${G.thing}`((one, other) => ({
    kind: 'swapMight',
    between: { kind: 'and', of: [one, other] },
  })),
  p`swap~ their|our might|mights`(() => ({ kind: 'swapMight', between: { kind: 'they' } })),
  p`swap~ ${G.thing} back`((what) => ({ kind: 'swapBack', what })),
  p`replace~ ${G.thing} with the battlefield it replaced`((what) => ({ kind: 'swapBack', what })),
  p`move~ ${G.things} to or from (its|their|your)? base`((what) => ({
    kind: 'move',
    what,
    toOrFromBase: true,
  })),
  p`move~ ${G.things} back?`((what) => ({ kind: 'move', what })),
  p`attach~ ${G.things} to ${G.thing}`((what, to) => ({ kind: 'attach', what, to })),
  p`play~ (that token and an additional copy of it|that token and an additional copy)`(() => ({
    kind: 'duplicate',
  })),
  p`play~ two of those tokens`(() => ({ kind: 'duplicate' })),
  p`play~ that token and ${token}`((other) => ({ kind: 'duplicate', token: other })),
  p`play~ ${oneOrMore(token, 'and')}`((tokens) => ({ kind: 'token', how: 'play', tokens })),
  p`play~ ${series(token, 'or')}`((tokens) => ({ kind: 'token', how: 'play', tokens, either: true })),
  p`play~ a number of ${unnumbered} ${equalTo}`((what, amount) => ({
    kind: 'token',
    how: 'play',
    tokens: [{ ...what, count: amount }],
  })),
  p`play~ ${objects}`((what) => ({ kind: 'play', what })),
  p`create~ ${oneOrMore(token, 'and')}`((tokens) => ({ kind: 'token', how: 'create', tokens })),
  p`add~ ${token} to the board if it is not there already`((what) => ({
    kind: 'token',
    how: 'create',
    tokens: [{ ...what, unique: true }],
  })),
  p`add~ ${token} to the board`((what) => ({ kind: 'token', how: 'create', tokens: [what] })),
  p`replace~ ${target} with ${token}`((what, made) => ({ kind: 'replace', what, token: made })),
  p`add~ ${G.symbols}`((symbols) => ({ kind: 'add', symbols })),
  p`add~ [n]`(() => ({ kind: 'add', symbols: ONE_ENERGY, times: { kind: 'parameter' } })),
  p`add~ that much energy`(() => ({ kind: 'add', symbols: ONE_ENERGY, times: { kind: 'thatMuch' } })),
  p`add~ energy ${equalTo}`((times) => ({ kind: 'add', symbols: ONE_ENERGY, times })),
  p`add~ that much ${G.symbols}`((symbols) => ({ kind: 'add', symbols, times: { kind: 'thatMuch' } })),
  p`give~ ${oneOrMore(giving, 'and')}`((givings) => ({ kind: 'give', givings })),
  p`an additional ${mightGift} ${givingModifiers}`((only, modifiers) => ({
    kind: 'give',
    givings: [{ gifts: [only], modifiers }],
  })),
  p`double~ ${G.possessor} might`((of) => ({ kind: 'double', of })),
  p`double~ the might of ${G.things}`((of) => ({ kind: 'double', of })),
  p`increase~ ${G.possessor} might to ${G.quantity} [m]?`((of, to) => ({ kind: 'raise', of, to })),
  p`take~|gain~ control of ${G.things}`((what) => ({ kind: 'takeControl', what })),
  p`swap~|exchange~ control of ${G.things}`((between) => ({ kind: 'swapControl', between })),
  p`lose~ control of ${G.things}`((what) => ({ kind: 'loseControl', what })),
  p`make~ new choices for ${G.thing}`((what) => ({ kind: 'newChoices', what })),
  p`choose~ ${series(G.name, 'or')}`((among) => ({ kind: 'name', what: 'tag', among })),
  p`choose~|pick~ ${target}`((what) => ({ kind: 'choose', what })),
  p`choose~ ${series(target, 'and')}`((of) => ({ kind: 'choose', what: { kind: 'and', of } })),
  p`name~ a ${nameable}`((what) => ({ kind: 'name', what })),
  p`name~ one of ${tagList}`((among) => ({ kind: 'name', what: 'tag', among })),
  p`pay~ ${resources}`((only) => ({ kind: 'pay', cost: [only] })),
  p`activate~|trigger~ the ${effectKind} effect|effects of ${G.things}`((which, of) => ({
    kind: 'activate',
    which,
    of,
  })),
  p`activate~|repeat~|trigger~ ${G.possessor} ${effectKind} effect|effects`((of, which) => ({
    kind: 'activate',
    which,
    of,
  })),
  p`take~ (a turn|an additional turn|an extra turn) after this (one|turn)?`(() => ({ kind: 'extraTurn' })),
  p`win~ the game`(() => ({ kind: 'win' })),
  p`lose~ the game`(() => ({ kind: 'lose' })),
  p`prevent~ (it|that damage)`(() => ({ kind: 'scale', factor: 'prevent' })),
  p`prevent~ ${G.numeral} of (it|that damage)`((amount) => ({ kind: 'scale', factor: 'prevent', amount })),
  p`(double it|double that damage|it deals double that damage|it deals twice that much)`(() => ({
    kind: 'scale',
    factor: 2,
  })),
  p`it gives an additional ${sign} ${G.whole} [m]`((direction, more) => ({
    kind: 'scale',
    factor: { more: direction * more },
  })),
  p`(i deal|it takes|i take|it is dealt|i am dealt) (double that damage|twice that much|twice that much damage)`(
    () => ({
      kind: 'scale',
      factor: 2,
    }),
  ),
  p`gain~ that much xp? plus ${G.whole} xp?`((more) => ({ kind: 'scale', factor: { more } })),
  p`(it deals|i deal|it takes|i take|it is dealt|i am dealt) (an additional|that much plus|that much damage plus) ${G.whole} damage?`(
    (more) => ({
      kind: 'scale',
      factor: { more },
    }),
  ),
);
