/** Instructions: the game actions of rules 414-445, and costs. */
import type * as T from '../tree.ts';
import * as G from './categories.ts';
import { cards, wholeZones } from './phrases.ts';
import { measure, tagList } from './quantities.ts';
import { define, flag, many, oneOrMore, optional, p, rule, series, table } from '../engine/rules.ts';
import { sign, mightGift } from './gifts.ts';
import { entering, limit, per, rounding, towards, valued } from './modifiers.ts';
import { verbs } from './lexicon.ts';
import { counterAction } from './counters.ts';
import { ownAction } from './inventions.ts';
import { mightOf } from './happenings.ts';
import { described, determiner, noun } from './descriptions.ts';
import { attributes } from './qualifiers.ts';
import { shortDescription } from './players.ts';

const ONE_POWER: T.Symbols = { energy: 0, power: ['A'] };
const ONE_ENERGY: T.Symbols = { energy: 1, power: [] };

const tokenCount = rule<T.Quantity>(
  'tokenCount',
  p`(a|an|the|another|an additional)`(() => G.exactly(1)),
  p`${G.numeral} more|additional`((count) => count),
  p`${G.numeral}`((count) => count),
  p`${G.thatMany}`((count) => count),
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
export const verb = rule<T.Verb>(
  'verb',
  p`${verbs('actVerb', ['act'], ['base', 'third'])}`((word) => word),
  p`[empower]`(() => 'empower'),
);
export const objects = rule<T.Phrase>(
  'objects',
  p`${G.things}`((phrase) => phrase),
  p`${cards}`((phrase) => phrase),
  p`${wholeZones}`((phrase) => phrase),
);
export const resting = rule<T.Phrase>(
  'resting',
  p`back? into|in|on|onto ${G.zone}`((zone) => zone),
  p`back? on top of ${G.zone}`((zone) => (zone.kind === 'zone' ? { ...zone, end: 'top' } : zone)),
  p`back? on ${table('side', { top: 'top', 'the? bottom': 'bottom' })}`((end) => ({
    kind: 'zone',
    zone: 'deck',
    end,
  })),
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
/** An amount that can stand with no noun after it. */
const further = rule<T.Quantity>(
  'further',
  p`${G.thatMany}`((amount) => amount),
  p`${G.numeral} more|additional|extra`((amount) => amount),
  p`another`(() => G.exactly(1)),
);

const some = rule<T.Quantity>(
  'some',
  p`${G.numeral}`((amount) => amount),
  p`(a|an|an additional|an extra)`(() => G.exactly(1)),
  p`${further}`((amount) => amount),
);

const paying = rule<T.Action>(
  'paying',
  p`spend~|pay~ ${some} xp`((amount) => count('spendXp', amount)),
  p`spend~ all of? ${G.possessor} xp`((of) =>
    count('spendXp', { kind: 'stat', stat: 'xp', of, over: 'one' }),
  ),
  p`spend~ the buff|buffs of|on|from ${determiner} ${G.description}`((count, words) => ({
    kind: 'act',
    verbs: ['spend'],
    what: { kind: 'described', determiner: count, qualifiers: [...words, noun('buff', false)] },
  })),
  p`spend~ all the? buffs of|on|from ${G.description}`((words) => ({
    kind: 'act',
    verbs: ['spend'],
    what: described('all', [...words, noun('buff', true)]),
  })),
  p`burn~ ${some} (card|cards)?`((amount) => count('burn', amount)),
  p`lose~ ${some} point|points`((amount) => count('losePoints', amount)),
  p`return~ ${G.things} to ${G.zone}`((what, to) => ({ kind: 'put', what, to })),
);
const costAction = rule<T.Action>(
  'costAction',
  p`${counterAction}`((only) => only),
  p`${ownAction}`((only) => only),
  p`${paying}`((only) => only),
  p`${costVerb} ${objects}`((word, what) => ({ kind: 'act', verbs: [word], what })),
  p`${costVerb} it from ${G.zone}`((word, from) => ({
    kind: 'act',
    verbs: [word],
    what: { kind: 'it', from },
  })),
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
  p`any amount of xp`(() => ({ kind: 'anyAmount', resource: 'xp' })),
  p`up to ${G.symbols}`(({ energy, power }) =>
    power.length === 0
      ? { kind: 'anyAmount', resource: 'energy', most: energy }
      : {
          kind: 'anyAmount',
          resource: 'power',
          most: energy === 0 && power.every((one) => one === 'A') ? power.length : Number.NaN,
        },
  ),
  p`any amount of energy`(() => ({ kind: 'anyAmount', resource: 'energy' })),

  p`COST`(() => ({ kind: 'parameter' })),
  p`x energy?`(() => ({ kind: 'x' })),
  p`energy ${equalTo}`((times) => ({ kind: 'symbols', options: [ONE_ENERGY], times })),
  p`that much energy?`(() => ({ kind: 'symbols', options: [ONE_ENERGY], times: { kind: 'thatMuch' } })),
);
export const bareResources = resources;
define(
  G.payment,
  p`(pay~)? ${resources}`((only) => only),
  p`[e]`(() => ({ kind: 'exhaustSelf' })),
  p`(pay~)? x ${G.symbols}`((symbols) => ({ kind: 'symbols', options: [symbols], withX: true })),
  p`spend~ any amount of xp`(() => ({ kind: 'anyAmount', resource: 'xp' })),
  p`spend~ up to ${G.whole} xp`((most) => ({ kind: 'anyAmount', resource: 'xp', most })),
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
  p`${G.thatMany} damage?`((amount) => amount),
  p`that damage`(() => ({ kind: 'thatMuch', same: true })),
  p`the same amount`(() => ({ kind: 'thatMuch' })),
  p`that much damage? plus ${measure}`((by) => ({ kind: 'sum', of: [{ kind: 'thatMuch', same: true }, by] })),
  p`the damage ${G.thing} had (on it|marked on it)?`((of) => ({
    kind: 'stat',
    stat: 'damage',
    of,
    over: 'total',
  })),
  p`that much damage plus ${G.numeral}`((by) => ({ kind: 'sum', of: [{ kind: 'thatMuch' }, by] })),
  p`${G.numeral} plus that much damage?`((by) => ({ kind: 'sum', of: [by, { kind: 'thatMuch' }] })),
  p`that much damage minus ${G.whole}`((by) => ({
    kind: 'sum',
    of: [{ kind: 'thatMuch' }, G.exactly(-by)],
  })),

  p`damage ${equalTo}`((amount) => amount),
  p`${measure} as damage`((amount) => amount),
  p`${G.possessor} might`((of) => ({ kind: 'stat', stat: 'might', of, over: 'one' })),
  p`the difference`(() => ({ kind: 'difference' })),
  p`(any|the) excess damage?`(() => ({ kind: 'excess' })),
  p`as much damage as was|you ${table<T.Verb>('result', { healed: 'heal', dealt: 'deal' })} this way`(
    (word) => ({ kind: 'outcome', verb: word }),
  ),
);
const more = rule<T.Quantity>(
  'more',
  p`${G.numeral} more|additional|extra damage?`((amount) => amount),
  p`(another|an additional|an extra) ${G.numeral} damage?`((amount) => amount),
);

const blow = rule<T.Blow>(
  'blow',
  p`${harm} to ${G.things}`((amount, to) => ({ amount, to })),
  p`${harm} to ${G.thing} ,? and to ${G.things}`((amount, ...of) => ({ amount, to: { kind: 'and', of } })),
  p`${harm} ,? split|divided (as you choose)? among|between ${G.thing}`((amount, to) => ({
    amount,
    to,
    split: true,
  })),
  p`damage to ${G.things} ${equalTo}`((to, amount) => ({ amount, to, amountLast: true })),
  p`damage to ${G.things}`((to) => ({ amount: { kind: 'variable' }, to, amountLast: true })),
  p`to ${G.things} ${harm}`((to, amount) => ({ amount, to, amountLast: true })),
  p`${more} to ${G.things}`((amount, to) => ({ amount, to, more: true })),
);
const blows = rule<T.Blow[]>(
  'blows',
  p`${oneOrMore(blow, 'and')}`((all) => all),
  p`${harm}`((amount) => [{ amount }]),
  p`${harm} back`((amount) => [{ amount, to: { kind: 'it' } }]),
  p`${harm} back to ${G.things}`((amount, to) => [{ amount, to }]),
  p`${more}`((amount) => [{ amount, more: true }]),
);

/** The modifiers that belong to one gift and not to the whole instruction. */
const givingModifiers = many(
  rule<T.Modifier>(
    'givingModifier',
    p`${G.duration}`((duration) => ({ kind: 'duration', duration })),
    p`${per}`((each) => each),
    p`${valued}`((value) => value),
    p`${rounding}`((word) => word),
    p`,? plus (an additional)? + ${G.numeral} [m]|might more? ${per}`((each, by) => ({
      kind: 'plus',
      amount: { kind: 'product', of: [each, by.amount] },
    })),
    p`, or ${sign} ${G.numeral} [m]|might (this turn)? if ${G.condition}`((direction, amount, condition) => ({
      kind: 'orAmount',
      amount,
      condition,
      sign: direction,
    })),
    p`,? to a ${limit} of ${G.whole} [m]|might`((kind, might) => ({ kind, might })),
    p`,? (up to|to a maximum of|up to a maximum of) ${sign} ${G.whole} ([m]|might)?`((direction, most) => ({
      kind: 'cap',
      sign: direction,
      most,
    })),
  ),
);
const giving = rule<T.Giving>(
  'giving',
  p`${G.things} each? ${G.gifts} each? ${givingModifiers}`((to, gifts, modifiers) => ({
    to,
    gifts,
    modifiers,
  })),
  p`${G.things} ${G.gifts} this turn each`((to, gifts) => ({ to, gifts, modifiers: [G.THIS_TURN] })),
  p`${G.gifts} to ${G.things} ${givingModifiers}`((gifts, to, modifiers) => ({
    to,
    gifts,
    giftsFirst: true,
    modifiers,
  })),
);
const price = (action: T.Action, modifiers: T.Modifier[] = []): T.Payment => ({
  kind: 'step',
  step: { clause: { kind: 'action', action }, modifiers },
});

define(
  G.payment,
  p`deal~ ${G.numeral} damage? to ${G.things}`((amount, to) =>
    price({ kind: 'deal', blows: [{ amount, to }] }),
  ),
  p`give~ ${giving}`((one) => price({ kind: 'give', givings: [one] })),
  p`move~ ${G.things} ${towards}`((what, to) => price({ kind: 'move', what }, [to])),
  p`put~ ${objects} ${resting}`((what, to) => ({ kind: 'action', action: { kind: 'put', what, to } })),
);

const doubled = oneOrMore(G.keyword, 'and');
const resizing = table<1 | -1>('resizing', { 'increase~': 1, 'reduce~': -1 });
const effectKind = table<T.Verb>('effectKind', {
  play: 'play',
  conquer: 'conquer',
  hold: 'hold',
  attack: 'attack',
  defend: 'defend',
  '[deathknell]': 'die',
});
export const triggerKind = effectKind;
const nameable = table<T.Noun | 'tag' | 'type' | 'domain'>('nameable', {
  'card? type': 'type',
  domain: 'domain',
  tag: 'tag',
  'card name?': 'card',
  spell: 'spell',
  unit: 'unit',
  gear: 'gear',
});
const notToTrash = table('notToTrash', {
  "instead of (putting it)? in|into (their|its owner 's|the) trash": true,
});
export const target = rule<T.Phrase>(
  'target',
  p`${G.things}`((phrase) => phrase),
  p`${G.player}`((phrase) => phrase),
  p`${G.place}`((phrase) => phrase),
  p`${cards}`((phrase) => phrase),
);

/** "It is stunned", as an instruction. */
export const undergone = rule<T.Action>(
  'undergone',
  p`${G.things} is|are|am also? ${verbs('doneTo', ['act'], ['participle'])}`((what, word) => ({
    kind: 'act',
    verbs: [word],
    what,
  })),
  p`${G.things} is|are|am also? moved`((what) => ({ kind: 'move', what })),
  p`${G.things} is|are|am also? returned to ${G.zone}`((what, to) => ({ kind: 'put', what, to })),
  p`${G.things} is|are|am also? put ${resting}`((what, to) => ({ kind: 'put', what, to })),
);

define(
  G.action,
  p`EFFECT`(() => ({ kind: 'parameter' })),
  p`${counterAction}`((only) => only),
  p`${ownAction}`((only) => only),
  p`${paying}`((only) => only),
  p`draw~ ${G.numeral} ${flag('card|cards')}`((amount, hasNoun) => ({
    kind: 'count',
    verb: 'draw',
    amount,
    nounless: !hasNoun,
  })),
  p`draw~ ${some} card|cards`((amount) => count('draw', amount)),
  p`draw~ as many cards as ${G.player} ${G.participle} (this way)?`((actor, word) =>
    count('draw', {
      kind: 'count',
      of: described('all', [noun('thing', true), { kind: 'affected', verb: word, actor }]),
    }),
  ),
  p`draw~ ${further}`((amount) => count('draw', amount)),
  p`draw~ that many cards minus ${G.whole}`((less) =>
    count('draw', { kind: 'sum', of: [{ kind: 'thatMuch' }, G.exactly(-less)] }),
  ),
  p`draw~ that many cards plus ${G.numeral}`((more) =>
    count('draw', { kind: 'sum', of: [{ kind: 'thatMuch' }, more] }),
  ),
  p`${table<T.Verb | 'loseXp'>('open', { 'draw~ (a number of)? cards': 'draw', 'burn~ (a number of)? cards': 'burn', 'channel~ (a number of)? runes': 'channel', 'gain~ xp': 'gainXp', 'lose~ xp': 'loseXp', 'gain~|score~ points': 'gainPoints' })}`(
    (word) => count(word, { kind: 'variable' }),
  ),
  p`lose~ all of? ${G.possessor} xp`((of) => count('loseXp', { kind: 'stat', stat: 'xp', of, over: 'one' })),
  p`discard~ (down to|until you have|until they have) ${G.quantity} (card|cards|cards in hand)?`(
    (amount) => ({
      kind: 'act',
      verbs: ['discard'],
      what: { kind: 'cards', determiner: { kind: 'allBut', amount } },
    }),
  ),
  p`${costVerb} ${shortDescription} (they control|you control)? until ${table<T.Phrase>('doer', { you: { kind: 'you' }, they: { kind: 'they' } })} control|have only? ${G.quantity} left?`(
    (word, words, by, amount) => ({
      kind: 'act',
      verbs: [word],
      what: {
        kind: 'described',
        determiner: { kind: 'allBut', amount },
        qualifiers: [...words, { kind: 'controlledBy', by }],
      },
    }),
  ),
  p`draw~ cards? until you|they have ${G.numeral} cards? (in hand|in your hand|in their hand)?`((size) =>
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
  p`draw~ ${equalTo}`((amount) => count('draw', amount)),
  p`burn~ ${equalTo}`((amount) => count('burn', amount)),
  p`channel~ ${some} (rune|runes)?`((amount) => count('channel', amount)),
  p`predict~ ${optional(G.numeral)}`((amount) => count('predict', amount ?? G.exactly(1))),
  p`predict~ ${equalTo}`((amount) => count('predict', amount)),
  p`predict~ ${further}`((amount) => count('predict', amount)),
  p`score~|gain~ ${some} point|points`((amount) => count('gainPoints', amount)),
  p`gain~ ${some} xp`((amount) => count('gainXp', amount)),
  p`gain~ ${G.thatMany}`((amount) => ({ kind: 'count', verb: 'gainXp', amount, nounless: true })),

  p`lose~ ${some} xp`((amount) => count('loseXp', amount)),
  p`reveal~ cards from ${G.zone} until you|they reveal ${G.thing}`((deck, what) => ({
    kind: 'revealUntil',
    deck,
    what,
  })),
  p`detach~|unattach~ ${G.things} from ${G.thing}`((what, to) => ({ kind: 'detachFrom', what, to })),
  p`heal~ ${harm} from ${G.things}`((amount, what) => ({ kind: 'act', verbs: ['heal'], what, amount })),
  p`heal~ ${G.things} for|by ${harm}`((what, amount) => ({ kind: 'act', verbs: ['heal'], what, amount })),
  p`remove~ (all buffs|all the buffs|the buffs|the buff|any buffs) from ${G.things}`((what) => ({
    kind: 'act',
    verbs: ['removeBuffs'],
    what,
  })),
  p`remove~ (all of|all)? ${G.possessor} buffs|buff`((what) => ({
    kind: 'act',
    verbs: ['removeBuffs'],
    what,
  })),
  p`${G.things} lose~ (all|all of? its|all of? their|its|their) buffs`((what) => ({
    kind: 'act',
    verbs: ['removeBuffs'],
    what,
  })),
  p`remove~ ${G.numeral} damage from ${G.things}`((amount, what) => ({
    kind: 'act',
    verbs: ['heal'],
    what,
    amount,
  })),
  p`remove~ that much damage from ${G.things}`((what) => ({
    kind: 'act',
    verbs: ['heal'],
    what,
    amount: { kind: 'thatMuch' },
  })),
  p`${oneOrMore(verb, 'or')} only? ${objects}`((all, what) => ({ kind: 'act', verbs: all, what })),
  p`${series(verb, 'and')} ${objects}`((verbs, what) => ({ kind: 'act', verbs, what, all: true })),
  p`return~ ${G.thing} to ${G.zone} ${notToTrash}`((what, to) => ({
    kind: 'counterTo',
    what,
    to,
  })),
  p`return~ this to ${G.zone} instead of putting it in|into your trash`((to) => ({
    kind: 'put',
    what: { kind: 'self', word: 'this' },
    to,
  })),
  p`put~ ${G.thing} ${resting} ${notToTrash}`((what, to) => ({ kind: 'counterTo', what, to })),
  p`banish~ ${G.thing} ${notToTrash}`((what) => ({
    kind: 'counterTo',
    what,
    to: { kind: 'zone', zone: 'banishment' },
  })),
  p`return~ ${determiner} ${G.description} to ${G.zone} , each with ${attributes}`((word, all, to, each) => ({
    kind: 'put',
    what: { kind: 'described', determiner: word, qualifiers: [...all, each] },
    to,
  })),
  p`return~ ${cards} to ${G.zone}`((what, to) => ({ kind: 'put', what, to })),
  p`return~ ${G.thing} from ${G.zone} to ${G.zone}`((what, from, to) => ({ kind: 'put', what, from, to })),
  p`put~|place~ ${objects} ${resting}`((what, to) => ({ kind: 'put', what, to })),
  p`put~|place~ ${resting} ${objects}`((to, what) => ({ kind: 'put', what, to })),
  p`return~ to ${G.zone} ${objects}`((to, what) => ({ kind: 'put', what, to })),
  p`return~ ${objects} ${resting}`((what, to) => ({ kind: 'put', what, to })),
  p`leave~ ${G.things} (on top|on top of your main deck|on top of their main deck|where it is|where they are)`(
    (what) => ({ kind: 'leave', what }),
  ),
  p`put~ ${G.things} back`((what) => ({ kind: 'leave', what })),
  p`put~ (them|the rest|those you do not) back in any order`(() => ({ kind: 'reorder' })),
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
  p`(it deals|i deal|it takes|i take|it is dealt|i am dealt) that much damage? minus ${G.whole} damage?`(
    (less) => ({ kind: 'scale', factor: { more: -less } }),
  ),
  p`gain~ (twice|double) that much`(() => ({ kind: 'scale', factor: 2 })),
  p`gain~ that much xp? plus ${G.whole} xp?`((more) => ({ kind: 'scale', factor: { more } })),
  p`(it deals|i deal|it takes|i take|it is dealt|i am dealt) (an additional|that much plus|that much damage plus) ${G.whole} damage?`(
    (more) => ({ kind: 'scale', factor: { more } }),
  ),
  p`(that damage is|it is|it be?|that damage be?) dealt to ${G.things}`((to) => ({
    kind: 'deal',
    blows: [{ amount: { kind: 'thatMuch', same: true }, to }],
  })),
  p`${G.thing} take~ ${harm}`((to, amount) => ({ kind: 'deal', blows: [{ amount, to, isSame: true }] })),
  p`divide~|split~|distribute~ ${harm} (as you choose)? among|between ${G.thing}`((amount, to) => ({
    kind: 'deal',
    blows: [{ amount, to, split: true }],
  })),
  p`deal~ ${blows}`((all) => ({ kind: 'deal', blows: all })),
  p`${G.things} deal~ damage equal to their|our might|mights to each other`((between) => ({
    kind: 'fight',
    between,
  })),
  p`${G.things} ${flag('each')} deal~ ${blows}`((source, each, all) => ({
    kind: 'deal',
    source: each ? { ...source, taken: 'each' } : source,
    blows: all,
  })),
  p`move~ ${G.thing} to ${G.possessor} location and it to my original location`((one, other) => ({
    kind: 'swapPlaces',
    between: { kind: 'and', of: [one, other] },
  })),
  p`move~ ${G.things} to each other 's location|locations`((between) => ({ kind: 'swapPlaces', between })),
  p`(move each|moves each|each moves) to the other 's location`(() => ({
    kind: 'swapPlaces',
    between: { kind: 'they' },
  })),
  p`swap~ their locations`(() => ({ kind: 'swapPlaces', between: { kind: 'they' } })),
  p`swap~ the locations of ${G.things}`((between) => ({ kind: 'swapPlaces', between })),
  p`swap~ the might|mights of ${G.things}`((between) => ({ kind: 'swapMight', between })),
  p`swap~ ${G.possessor} might with|and ${G.possessor} might?`((one, other) => ({
    kind: 'swapMight',
    between: { kind: 'and', of: [one, other] },
  })),
  p`swap~ ${G.possessor} might with (the might|that) of ${G.thing}`((one, other) => ({
    kind: 'swapMight',
    between: { kind: 'and', of: [one, other] },
  })),
  p`swap~ their|our might|mights`(() => ({ kind: 'swapMight', between: { kind: 'they' } })),
  p`${G.things} swap~|exchange~|switch~ places|locations`((between) => ({ kind: 'swapPlaces', between })),
  p`${G.thing} swap~|exchange~|switch~ places|locations with ${G.thing}`((...of) => ({
    kind: 'swapPlaces',
    between: { kind: 'and', of },
  })),
  p`swap~ ${G.thing} back`((what) => ({ kind: 'swapBack', what })),
  p`replace~ ${G.thing} with the battlefield it replaced`((what) => ({ kind: 'swapBack', what })),
  p`move~ ${G.things} to or from (its|their|your)? base`((what) => ({
    kind: 'move',
    what,
    toOrFromBase: true,
  })),
  p`move~ ${G.things} back?`((what) => ({ kind: 'move', what })),
  p`move~ ${cards}`((what) => ({ kind: 'move', what })),
  p`${G.things} each? move~ back?`((what) => ({ kind: 'move', what })),
  p`move~ ${G.thing} from ${G.thing} to ${G.thing}`((what, from, to) => ({ kind: 'attach', what, from, to })),
  p`${G.things} also? become~ ${table<T.Verb>('made', { ready: 'ready', exhausted: 'exhaust', stunned: 'stun', buffed: 'buff' })}`(
    (what, word) => ({ kind: 'act', verbs: [word], what }),
  ),
  p`${G.things} get~ a buff`((what) => ({ kind: 'act', verbs: ['buff'], what })),
  p`give~ ${G.things} a buff`((what) => ({ kind: 'act', verbs: ['buff'], what })),
  p`attach~ ${G.things} to ${G.thing}`((what, to) => ({ kind: 'attach', what, to })),
  p`attach~ ${G.thing} on ${G.thing} to ${G.thing}`((what, from, to) => ({ kind: 'attach', what, from, to })),
  p`play~ (that token and an additional copy of it|that token and an additional copy|that token and an additional one)`(
    () => ({
      kind: 'duplicate',
    }),
  ),
  p`play~ (two of those tokens|twice that many|twice that many of those tokens)`(() => ({
    kind: 'duplicate',
  })),
  p`play~ that many (tokens|of those tokens)? plus one|1`(() => ({ kind: 'duplicate', once: true })),
  p`play~ that token and ${token}`((other) => ({ kind: 'duplicate', token: other })),
  p`play~ ${oneOrMore(token, 'and')}`((tokens) => ({ kind: 'token', how: 'play', tokens })),
  p`play~ ${series(token, 'or')}`((tokens) => ({ kind: 'token', how: 'play', tokens, either: true })),
  p`play~ (a number of)? ${unnumbered}`(({ span: _, ...what }) => ({
    kind: 'token',
    how: 'play',
    tokens: [{ ...what, count: { kind: 'variable' } }],
  })),
  p`play~ ${objects}`((what) => ({ kind: 'play', what })),
  // "An additional card" is a standing permission.
  p`hide~ ${rule<T.Phrase>('hidden', { ...p`${G.thing}`((phrase) => phrase), unless: ['an', 'one', 'cards'] })}`(
    (what) => ({ kind: 'hide', what }),
  ),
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
  p`add~ x energy`(() => ({ kind: 'add', symbols: ONE_ENERGY, times: { kind: 'variable' } })),
  p`add~ energy ${equalTo}`((times) => ({ kind: 'add', symbols: ONE_ENERGY, times })),
  p`add~ that much ${G.symbols}`((symbols) => ({ kind: 'add', symbols, times: { kind: 'thatMuch' } })),
  p`give~ ${oneOrMore(giving, 'and')}`((givings) => ({ kind: 'give', givings })),
  p`give~ ${giving} ,? and ${G.gifts} ${givingModifiers}`((first, gifts, modifiers) => ({
    kind: 'give',
    givings: [first, { gifts, modifiers, toSame: true }],
  })),
  p`an additional ${mightGift} ${givingModifiers}`((only, modifiers) => ({
    kind: 'give',
    givings: [{ gifts: [only], modifiers }],
  })),
  p`double~ ${G.possessor} might`((of) => ({ kind: 'double', of })),
  p`double~ the ${doubled} of ${G.things}`((keywords, of) => ({ kind: 'double', of, keywords })),
  p`double~ ${G.possessor} ${doubled}`((of, keywords) => ({ kind: 'double', of, keywords })),
  p`${resizing} ${mightOf} by ${G.quantity} [m]? ${givingModifiers}`((direction, to, amount, modifiers) => ({
    kind: 'give',
    givings: [{ to, gifts: [{ kind: 'might', sign: direction, amount }], modifiers }],
  })),
  p`halve~ ${mightOf}`((of) => ({ kind: 'halve', of })),
  p`double~ the might of ${G.things}`((of) => ({ kind: 'double', of })),
  p`increase~ ${mightOf} to ${G.quantity} [m]?`((of, to) => ({ kind: 'raise', of, to })),
  p`take~|gain~|regain~ control of ${G.things}`((what) => ({ kind: 'takeControl', what })),
  p`swap~|exchange~ control of ${G.things}`((between) => ({ kind: 'swapControl', between })),
  p`lose~ control of ${G.things}`((what) => ({ kind: 'loseControl', what })),
  p`make~ new choices for ${G.thing}`((what) => ({ kind: 'newChoices', what })),
  p`choose~ ${series(G.name, 'or')}`((among) => ({ kind: 'name', what: 'tag', among })),
  p`choose~ ${target}`((what) => ({ kind: 'choose', what })),
  p`pick~ ${target}`((what) => ({ kind: 'choose', what, pick: true })),
  p`choose~ ${series(target, 'and')}`((of) => ({ kind: 'choose', what: { kind: 'and', of } })),
  p`name~|guess~ a ${nameable}`((what) => ({ kind: 'name', what })),
  p`choose~|pick~ a ${table('trait', { 'card? type': 'type', domain: 'domain', tag: 'tag' })}`((what) => ({
    kind: 'name',
    what,
  })),
  p`name~ one of ${tagList}`((among) => ({ kind: 'name', what: 'tag', among })),
  p`pay~ ${resources}`((only) => ({ kind: 'pay', cost: [only] })),
  p`spend~ any amount of xp`(() => ({ kind: 'pay', cost: [{ kind: 'anyAmount', resource: 'xp' }] })),
  p`spend~ up to ${G.whole} xp`((most) => ({
    kind: 'pay',
    cost: [{ kind: 'anyAmount', resource: 'xp', most }],
  })),
  p`activate~|repeat~|trigger~ the ${effectKind} (effect|effects|ability|abilities)? of ${G.things}`(
    (which, of) => ({
      kind: 'activate',
      which,
      of,
    }),
  ),
  p`activate~|repeat~|trigger~ ${G.possessor} ${effectKind} (effect|effects|ability|abilities)?`(
    (of, which) => ({
      kind: 'activate',
      which,
      of,
    }),
  ),
  p`take~ (a turn|an additional turn|an extra turn) after this (one|turn)?`(() => ({ kind: 'extraTurn' })),
  p`win~ the game`(() => ({ kind: 'win' })),
  p`lose~ the game`(() => ({ kind: 'lose' })),
  p`${G.thing} is|am dealt ${harm}`((to, amount) => ({
    kind: 'deal',
    blows: [{ amount, to, isSame: true }],
  })),
  p`${undergone}`((only) => only),
  p`(any|the)? excess damage is dealt to ${G.things}`((to) => ({
    kind: 'deal',
    blows: [{ amount: { kind: 'excess' }, to }],
  })),
);
