/** A statement that stands alone is a passive ability. */
import type * as T from '../../../grammar/text/tree.ts';
import type {
  Ability,
  Change,
  Condition,
  Effect,
  Filter,
  Selector,
  Static,
} from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning } from '../../resolve/context.ts';
import type { Rule } from './rules.ts';
import { ZONES } from '../../../runtime/abilities/index.ts';
import { newId, newName, OBJECT_SORTS, overlap, unsupported, warn } from '../../resolve/context.ts';
import { changesOf } from './changes.ts';
import { bindCondition } from '../things/conditions.ts';
import { Modifiers, bindDuration } from '../things/modifiers.ts';
import { isDefinite, sortsNamed } from '../../resolve/nouns.ts';
import { isOrdinal, nthPlayed, type Ordinal } from '../things/ordinals.ts';
import { playPermissions, splitDestination, termsOf } from './permissions.ts';
import { mention } from '../../resolve/referents.ts';
import { asFilters, asSet } from '../things/selectors.ts';
import { both, bound, count, filtered, having, is, not, times, YOU } from '../../resolve/shorthand.ts';
import { rulesOf } from './rules.ts';
import { PLAYABLE } from '../../resolve/verbs.ts';
import {
  asksTargets,
  holds,
  holdsKind,
  isSame,
  saysDeterminer,
  saysKind,
  saysNoun,
} from '../../resolve/search.ts';
import { refuseNextOfEach } from '../../resolve/spreads.ts';
import { describe } from '../things/descriptions.ts';

export type Statement = T.Clause & { kind: 'statement' };

export const CHANGING = new Set<T.Predicate['kind']>([
  'have',
  'lose',
  'loseAbilities',
  'are',
  'copy',
  'baseMight',
  'raiseMight',
  'increaseMight',
  'assigned',
]);

export function abilityFor(b: Binder, node: T.Node, rule: Rule, condition: Condition | undefined): Ability {
  const id = newId(b, node);
  const when = condition && { condition };
  return rule.kind === 'replacement'
    ? { ...rule, id, ...when }
    : { id, kind: 'passive', effect: rule, ...when };
}

/** "Units have +1 [M] here" means units here. */
function withPlace(phrase: T.Phrase, modifiers: Modifiers): T.Phrase {
  if (phrase.kind !== 'described') return phrase;
  const place = modifiers.take('place', ({ preposition }) => preposition === 'at');
  return place ? { ...phrase, qualifiers: [...phrase.qualifiers, place] } : phrase;
}

/** Whether it gives a keyword that matters while a card is being played. */
function isEarly(b: Binder, change: Change): boolean {
  if (change.kind !== 'grant' || change.ability.kind !== 'keyword') return false;
  const { name } = change.ability;
  const isTiming = (word: string): boolean => ['Action', 'Reaction', 'Hidden', 'Repeat'].includes(word);
  const abilities = b.vocabulary.keywords.get(name)?.abilities;
  return (
    isTiming(name) ||
    holdsKind(abilities, 'additionalCost', 'playTo', 'playFrom', 'costChange', 'enters') ||
    holds(abilities, (part) => part.kind === 'keyword' && part.name === 'Reaction')
  );
}

const isCost = (b: Binder, change: Change): boolean =>
  holds(
    change,
    (part) =>
      part.kind === 'additionalCost' ||
      (part.kind === 'keyword' &&
        (part.name === 'Repeat' ||
          holdsKind(b.vocabulary.keywords.get(part.name)?.abilities, 'additionalCost'))),
  );

/** Such keywords must reach a card wherever it is. */
function reach(b: Binder, meaning: Meaning, changes: Change[]): Selector {
  const { selector } = meaning;
  const early = changes.some((change) => isEarly(b, change));
  const usual =
    selector.kind === 'all' && selector.zones.every((zone) => zone === 'board' || zone === 'chain');
  if (!early || selector.kind !== 'all') return selector;
  if (usual) return { ...selector, zones: [...ZONES] };
  if (selector.zones.includes('chain')) return selector;
  // "Spells in your hand" keep what they are given while they are being played from there.
  const { zones, filters } = selector;
  return { kind: 'all', zones: [...zones, 'chain'], filters: [...filters, { kind: 'playedFrom', zones }] };
}

/** "While a friendly unit defends alone, it gets ...": the condition says which units are meant. */
export function foldSubject(condition: T.Condition, steps: T.Step[]): T.Step[] | undefined {
  const [step, ...rest] = steps;
  if (step?.clause.kind !== 'statement' || rest.length) return undefined;
  const { subject: word } = step.clause;
  const subject = eachMeant(condition);
  const points =
    word?.kind === 'it' ||
    (word?.kind === 'described' &&
      word.determiner.kind === 'the' &&
      word.qualifiers.length === 1 &&
      saysNoun(word, 'unit'));
  return subject && points ? [{ ...step, clause: { ...step.clause, subject } }] : undefined;
}

function eachMeant(condition: T.Condition): T.Phrase | undefined {
  if (condition.kind === 'is' && isAnyOne(condition.subject))
    return {
      ...condition.subject,
      determiner: { kind: 'each' },
      qualifiers: [...condition.subject.qualifiers, ...condition.qualifiers],
    };
  if (
    condition.kind !== 'has' ||
    !isAnyOne(condition.who) ||
    condition.what.kind !== 'described' ||
    condition.what.determiner.kind !== 'bounded'
  )
    return undefined;
  const { who, what } = condition;
  const isSo: T.Condition = {
    ...condition,
    who: { kind: 'possessed', what: 'controller', by: { kind: 'it' } },
  };
  return {
    ...what,
    determiner: { kind: 'each' },
    qualifiers: [...what.qualifiers, { kind: 'controlledBy', by: who }, { kind: 'where', condition: isSo }],
  };
}

const isAnyOne = (phrase: T.Phrase): phrase is T.Phrase & { kind: 'described' } =>
  phrase.kind === 'described' && phrase.determiner.kind === 'one';

/** "Your Equipment each give [Assault]" gives it once for each that a unit wears. */
function perGiver(change: Change, hosts: Selector | null): Change {
  if (hosts?.kind !== 'related') return change;
  const worn = count(filtered(hosts.of, [having('host', bound('affected'))]));
  if (change.kind === 'might') return { ...change, amount: times(change.amount, worn) };
  if (change.kind !== 'grant' || change.ability.kind !== 'keyword' || !change.ability.value) return change;
  return { ...change, ability: { ...change.ability, value: times(change.ability.value, worn) } };
}

/** "Units without [Hunt] have [Hunt]" would undo itself, so it is given to those that have it from nowhere else. */
function unlessLacking(meaning: Meaning, changes: Change[]): Change[] {
  const [only, other] = changes;
  const { selector } = meaning;
  if (only?.kind !== 'grant' || only.ability.kind !== 'keyword' || other || selector.kind !== 'all')
    return changes;
  const lacking = not({ kind: 'keyword', name: only.ability.name });
  const filters = selector.filters.filter((one) => !isSame(one, lacking));
  if (filters.length === selector.filters.length) return changes;
  meaning.selector = { ...selector, filters };
  return [{ kind: 'grantIfLacking', ability: only.ability }];
}

/** A closing "if" governs every predicate that has none of its own. After "can't", only "while" does. */
export function closingCondition({ predications }: Statement): (T.Modifier & { kind: 'if' }) | undefined {
  const last = predications.at(-1);
  const test = last?.modifiers.find((modifier) => modifier.kind === 'if');
  return last?.predicate.kind === 'playable' || (last?.predicate.kind === 'cannot' && !test?.lasting)
    ? undefined
    : test;
}

function conditionOf(b: Binder, clause: Statement, modifiers: Modifiers): Condition | undefined {
  // Of a passive ability, "for as long as" is "while".
  const lasting = modifiers.take('duration', ({ duration }) => duration.kind === 'while')?.duration;
  const own = lasting?.kind === 'while' ? lasting : modifiers.take('if');
  const test = own ?? closingCondition(clause);
  const more = own?.condition.kind === 'time' ? modifiers.take('if') : undefined;
  return both(test && bindCondition(b, test.condition), more && bindCondition(b, more.condition));
}

/** In "your spells cost [1] less if they choose a unit", the condition says which spells are meant. */
function withOwnCondition(b: Binder, { subject }: Statement, modifiers: Modifiers): T.Phrase | undefined {
  if (
    subject?.kind !== 'described' ||
    isDefinite(subject) ||
    b.mentions.some(({ speaker, weak }) => !speaker && !weak)
  )
    return undefined;
  const test = modifiers.take('if', ({ condition }) => saysKind(condition, 'it', 'they'));
  if (!test) return undefined;
  return {
    ...subject,
    qualifiers: [...subject.qualifiers, { kind: 'where', condition: test.condition, span: test.span }],
  };
}

/** "The first unit you play each turn has [Accelerate]" is about it until it has been played. */
function whilePlayed(b: Binder, subject: Ordinal, predicate: T.Predicate, modifiers: Modifiers): Rule {
  const filters = nthPlayed(b, subject, { sorts: PLAYABLE, action: 'played' }, true);
  const changes = changesOf(b, predicate, sortsNamed(b, subject.qualifiers) ?? PLAYABLE, modifiers) ?? [];
  if (!changes.every((change) => isEarly(b, change)))
    unsupported(
      b,
      predicate,
      'would have to outlast the play: write "When you play your first ..., give it ..."',
    );
  return {
    kind: 'modify',
    of: { kind: 'all', zones: ZONES.filter((zone) => zone !== 'board'), filters },
    changes,
  };
}

/** In "I enter ready and have [Ganking] this turn", it is the turn of entering. */
function onEntering(b: Binder, subject: T.Phrase, predicate: T.Predicate, modifiers: Modifiers): Rule {
  const { filters, sorts } = asFilters(
    b,
    subject,
    { sorts: ['unit', 'gear'], action: 'put on the board' },
    { played: true },
  );
  const event = newName(b, 'event');
  const changes = changesOf(b, predicate, sorts, modifiers) ?? [];
  const duration = bindDuration(b, modifiers.take('duration')?.duration);
  const effects: Effect[] = [
    {
      id: newId(b, predicate),
      kind: 'apply',
      to: { kind: 'event', name: event, role: 'subject' },
      changes,
      duration,
    },
  ];
  return {
    kind: 'replacement',
    event,
    on: [{ event: 'enter', subject: filters }],
    treatment: { kind: 'after', effects },
  };
}

export function bindPassive(b: Binder, clause: Statement, given: Condition | undefined): Ability[] {
  return clause.predications.flatMap((predication): Ability[] => {
    const { predicate } = predication;
    const modifiers = new Modifiers(b, predication.modifiers);
    const found: { duration?: T.Duration } = {};
    const { mentions } = b;
    b.mentions = [...mentions];
    modifiers.take('instead', (word) => b.understood.has(word));
    if (clause.subject && nextCard(b, clause.subject))
      unsupported(b, clause.subject, 'belongs in an instruction: a passive ability has no "next"');
    let rules: Rule[];
    let isSettled = false;
    if (predicate.kind === 'have' && predicate.gifts[0]?.kind === 'parameter' && given) {
      return [
        {
          id: newId(b, clause),
          kind: 'dependent',
          condition: given,
          abilities: { kind: 'abilityParameter' },
        },
      ];
    }
    if (predicate.kind === 'control' && clause.subject) {
      const by = asSet(b, clause.subject, { sorts: ['player'], action: 'given control' });
      if (by.plural) unsupported(b, clause.subject, 'is several players, and a thing has one controller');
      const of = asSet(b, predicate.what, {
        sorts: ['unit', 'gear', 'rune'],
        action: 'taken control of',
      }).selector;
      if (saysDeterminer(predicate.what, ['one', 'exactly', 'upTo', 'anyNumber'], ['qualifiers']))
        unsupported(b, predicate.what, 'would have to be chosen, which a passive ability cannot do');
      rules = [{ kind: 'modify', of, changes: [{ kind: 'control', by: by.selector }] }];
    } else if (
      clause.subject &&
      CHANGING.has(predicate.kind) &&
      clause.predications[0]?.predicate.kind === 'enter' &&
      modifiers.has('duration')
    )
      rules = [onEntering(b, clause.subject, predicate, modifiers)];
    else if (isOrdinal(clause.subject) && predicate.kind === 'have')
      rules = [whilePlayed(b, clause.subject, predicate, modifiers)];
    else if (clause.subject && CHANGING.has(predicate.kind)) {
      const meaning = asSet(b, withPlace(clause.subject, modifiers), {
        sorts: OBJECT_SORTS,
        action: 'given this',
      });
      b.clause++;
      if (meaning.plural)
        mention(
          b,
          clause.subject,
          { ...meaning, selector: bound('affected'), plural: false },
          { each: true, unchosen: meaning.selector },
        );
      const changes = unlessLacking(
        meaning,
        (changesOf(b, predicate, meaning.sorts, modifiers) ?? []).map((change) =>
          perGiver(change, clause.subject?.kind === 'hosts' ? meaning.selector : null),
        ),
      );
      if (
        predication.modifiers.some(
          (modifier) => modifier.kind === 'if' && saysKind(modifier.condition, 'it', 'they'),
        ) &&
        meaning.plural
      ) {
        const condition = conditionOf(b, clause, modifiers);
        meaning.selector = condition
          ? filtered(meaning.selector, [{ kind: 'where', name: 'affected', condition }])
          : meaning.selector;
        modifiers.finish();
        return [abilityFor(b, clause, { kind: 'modify', of: reach(b, meaning, changes), changes }, given)];
      }
      if (
        clause.subject.kind === 'described' &&
        clause.subject.qualifiers.some(({ kind }) => kind === 'playedBy') &&
        !holdsKind(meaning.selector, 'playedFrom') &&
        overlap(meaning.sorts, ['unit', 'gear']) &&
        !changes.some((change) => isEarly(b, change))
      )
        warn(
          b,
          clause.subject,
          'unclear-scope',
          'this is read as all that you control, however they came, and not as those played from now on',
          { label: 'write "Your units have", or "When you play a unit, give it"' },
        );
      if (changes.some(({ kind }) => kind === 'counters'))
        unsupported(
          b,
          predication,
          'is given once, by an instruction: write "I enter with ...", or define it as a keyword',
        );
      if (changes.some((change) => isCost(b, change)) && asksTargets(meaning.selector))
        unsupported(
          b,
          predication,
          'would be a cost that depends on targets, which are chosen after it: write "cost [1] more"',
        );
      rules = [{ kind: 'modify', of: reach(b, meaning, changes), changes }];
    } else {
      const narrowed = withOwnCondition(b, clause, modifiers);
      rules = rulesOf(b, { phrase: narrowed ?? clause.subject, next: null }, predicate, modifiers, found);
      isSettled = narrowed !== undefined;
    }
    b.mentions = [...mentions];
    const condition = isSettled ? given : both(given, conditionOf(b, clause, modifiers));
    if (found.duration)
      unsupported(
        b,
        found.duration.span ? found.duration : predication,
        'is a duration, which a passive ability does not have',
      );
    modifiers.finish();
    b.mentions = mentions;
    return rules.map((rule) => abilityFor(b, clause, rule, condition));
  });
}

/** "You may play ..." as a standing permission, and not as something done now. */
export function permissionRules(b: Binder, step: T.Step, modifiers: Modifiers): Static[] | undefined {
  const { clause } = step;
  if (
    step.modal !== 'may' ||
    step.actor?.kind !== 'you' ||
    clause.kind !== 'action' ||
    clause.action.kind !== 'play'
  )
    return undefined;
  const [written, stated] = splitDestination(clause.action.what);
  const what = isOneOfThem(written) ? written.of : written;
  const named = what.kind === 'it' || what.kind === 'they' || (what.kind === 'described' && isDefinite(what));
  if (named && b.writing.slots) {
    const { selector, zones } = asSet(b, what, { sorts: PLAYABLE, action: 'played' });
    modifiers.take(
      'place',
      ({ preposition, place }) => preposition === 'from' && place.kind === 'zone' && place.zone === zones[0],
    );
    const terms = termsOf(b, modifiers);
    if (zones[0] === 'hand' && Object.keys(terms).length > 0)
      return [{ kind: 'playFrom', of: [is(selector)], permission: { zones: ['hand'], ...terms } }];
    if (zones[0] !== 'banishment' && zones[0] !== 'trash')
      return unsupported(b, what, 'must be in a trash or banished, to be played later');
    const permission = { zones, anyOwner: true, ...terms } as const;
    return [{ kind: 'playFrom', of: [is(selector)], permission }];
  }
  const origin = what.kind === 'described' ? what.qualifiers.find((one) => one.kind === 'place') : undefined;
  const plain =
    what.kind === 'described'
      ? { ...what, qualifiers: what.qualifiers.filter((one) => one !== origin) }
      : what;
  const { filters } = asFilters(b, plain, { sorts: PLAYABLE, action: 'played' });
  const of = what.kind === 'self' ? filters : [...filters, having('controller', YOU)];
  const all = stated ? new Modifiers(b, [{ kind: 'place', preposition: 'to', place: stated }]) : modifiers;
  if (stated && origin)
    return unsupported(b, step, 'must be two sentences: one for where from, and one for where to');
  return playPermissions(b, step, of, origin?.place, all);
}

export const isOneOfThem = (what: T.Phrase | undefined): what is T.Phrase & { kind: 'part' } =>
  what?.kind === 'part' &&
  isDefinite(what.of) &&
  what.determiner.kind === 'exactly' &&
  what.determiner.amount.kind === 'number' &&
  what.determiner.amount.value === 1;

/** The filters of "the next spell you play", and whether it said "this turn". */
export function nextCard(
  b: Binder,
  phrase: T.Phrase,
): { filters: Filter[]; fitting: Filter[]; sorts: Meaning['sorts']; thisTurn: boolean } | undefined {
  if (phrase.kind !== 'described' || phrase.determiner.kind !== 'next') return undefined;
  for (const one of phrase.qualifiers) if (one.kind === 'playedBy') refuseNextOfEach(b, one.by);
  // In "the next friendly unit played this turn", the last words say how long it waits.
  const played = phrase.qualifiers.find(
    (one) => one.kind === 'happened' && !one.actor && one.deed.verbs.join() === 'play',
  );
  const qualifiers = phrase.qualifiers.filter((one) => one !== played);
  const yours = phrase.qualifiers.some(({ kind }) => kind === 'playedBy' || kind === 'happened')
    ? []
    : [{ kind: 'playedBy', by: { kind: 'you' } } as const];
  const { filters, sorts } = asFilters(
    b,
    { ...phrase, determiner: { kind: 'one' }, qualifiers: [...qualifiers, ...yours] },
    {},
    { played: true },
  );
  const fitting = [...filters, ...describe(b, phrase.provided ?? [], { played: true }, sorts).filters];
  return { filters, fitting, sorts, thisTurn: phrase.thisTurn === true || played !== undefined };
}
