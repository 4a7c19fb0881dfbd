/** Instructions that take a number, such as "draw 2" and "gain 1 XP". */
import type * as T from '../../../grammar/text/tree.ts';
import type { Amount, Condition, Effect, PlayerAction, Zone } from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning } from '../../resolve/context.ts';
import type { Of } from './instructions.ts';
import { bindChosenAmount } from '../things/amounts.ts';
import { emit, newId, refuse, unsupported, wordsOf } from '../../resolve/context.ts';
import { acting, lazyCount } from './acts.ts';
import { Modifiers, orOther } from '../things/modifiers.ts';
import { mention, noteDone } from '../../resolve/referents.ts';
import { bound, compare, count, fixed, minus, YOU } from '../../resolve/shorthand.ts';
import { actedBy, attempt } from '../things/writing.ts';
import { says, saysKind } from '../../resolve/search.ts';
import { isDefined, wordIn } from '../../resolve/defined-words.ts';
import { numberOf } from '../statics/costs.ts';

/** The others, such as "take a turn after this one", are said without a number. */
type Counted = Exclude<PlayerAction, 'openDeck' | 'shuffle' | 'skipTurn' | 'extraTurn' | 'win' | 'lose'>;

const COUNTED: Partial<Record<T.Verb | 'loseXp', Counted>> = {
  draw: 'draw',
  burn: 'burn',
  channel: 'channel',
  predict: 'predict',
  gainPoints: 'gainPoints',
  losePoints: 'losePoints',
  gainXp: 'gainXp',
  spendXp: 'spendXp',
  loseXp: 'loseXp',
} satisfies Record<Counted, Counted>;

/** Whether the next words about the cards that were shown are "the rest". */
function awaitsRest(b: Binder, action: T.Node): boolean {
  const steps = [b.sentence, ...b.following].flat();
  const later = steps.slice(steps.findIndex((step) => says(step, (node) => node === action)) + 1);
  return saysKind(
    later.find((step) => saysKind(step, 'rest', 'part', 'among', 'they')),
    'rest',
  );
}

/** After "when an opponent gains XP", "you gain that much" is XP too. */
function gainedBefore(b: Binder, action: T.Node): Counted {
  const patterns = b.writing.replacing ? [] : (b.events.at(-1)?.patterns ?? []);
  const verb = (['gainXp', 'gainPoints'] as const).find(
    (one) => patterns.length > 0 && patterns.every(({ event }) => event === one),
  );
  return (
    verb ??
    refuse(b, action, 'missing-word', `"${wordsOf(b, action)}" does not say of what`, {
      label: 'add "XP" or "points"',
      misfit: true,
    })
  );
}

export function counting(b: Binder, action: Of<'count'>, modifiers: Modifiers): void {
  if (isDefined(action.verb))
    return void attempt(b, {
      id: newId(b, action),
      kind: 'verb',
      word: wordIn(action.verb),
      amount:
        modifiers.has('per') && !action.nounless
          ? modifiers.scaled(numberOf(b, action))
          : numberOf(b, action),
      ...actedBy(b),
    });
  const verb =
    action.verb === 'gainXp' && action.nounless
      ? gainedBefore(b, action)
      : (COUNTED[action.verb] ?? unsupported(b, action, 'cannot be counted'));
  const looked = b.mentions.findLast(
    (one) => one.group && one.zones[0] === 'deck' && one.plural && !one.isPutAway,
  );
  // After "look at the top 2 cards", "draw one" is one of those, and so is "draw 1" where there is to be a rest.
  if (
    verb === 'draw' &&
    looked &&
    !modifiers.has('per') &&
    action.amount.kind === 'number' &&
    action.nounless &&
    (action.amount.spelt || (looked.group?.picks.length === 0 && awaitsRest(b, action)))
  ) {
    const what: T.Phrase = {
      kind: 'cards',
      determiner: { kind: action.upTo ? 'upTo' : 'exactly', amount: action.amount },
      ...(action.amount.span && { span: action.amount.span }),
    };
    acting(b, { ...action, kind: 'act', verbs: ['draw'], what }, modifiers);
    return;
  }
  const amount = orOther(b, modifiers, modifiers.scaled(bindChosenAmount(b, action.amount)));
  const exhausted = verb === 'channel' && modifiers.take('enters')?.state === 'exhausted';
  const effect: Effect & { kind: 'perform' } = {
    id: newId(b, action),
    kind: 'perform',
    action: verb,
    amount,
    ...actedBy(b),
    ...(exhausted && { exhausted }),
  };
  if (action.upTo) {
    const most = amount.kind === 'fixed' ? amount.value : unsupported(b, action, 'needs a plain number');
    const numbers = Array.from({ length: most + 1 }, (_, value) => value);
    const options = numbers.map((value) => (value ? [{ ...effect, amount: fixed(value) }] : []));
    emit(b, { id: effect.id, kind: 'either', options, labels: numbers.map(String), ...actedBy(b) });
    b.lastAttempt = null;
    return;
  }
  const name = attempt(b, effect);
  if (amount.kind !== 'fixed' && !saysKind(action.amount, 'thatMuch'))
    b.lastAmount =
      verb === 'draw' || verb === 'burn' || verb === 'channel'
        ? lazyCount(name)
        : { kind: 'history', of: [{ event: verb, thisWay: true }], measure: 'amount' };
  if (verb !== 'draw' && verb !== 'burn' && verb !== 'channel') return;
  const zone: Zone = verb === 'draw' ? 'hand' : verb === 'burn' ? 'trash' : 'board';
  const plural = amount.kind !== 'fixed' || amount.value > 1;
  const meaning: Meaning = {
    selector: YOU,
    sorts: verb === 'channel' ? ['rune'] : ['unit', 'gear', 'spell'],
    plural,
    zones: [zone],
  };
  noteDone(b, action, verb, meaning, () => bound(name()));
  const made = mention(b, action, meaning, {
    weak: true,
    prepare: () => void (made.selector = bound(name())),
  });
  if (b.lastAttempt) b.lastAttempt.missed = (): Amount => minus(amount, count(bound(name())));
  if (b.lastAttempt)
    b.lastAttempt.shortOf = (wanted): Condition =>
      compare(count(bound(name())), '<', wanted === undefined ? amount : fixed(wanted));
}
