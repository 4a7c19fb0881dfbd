/** A statement is a passive ability where it stands alone, and a lasting effect within an instruction. */
import type * as T from '../../../grammar/text/tree.ts';
import type {
  Ability,
  Change,
  Condition,
  Duration,
  Effect,
  Filter,
  Selector,
  Static,
} from '../../../runtime/abilities/index.ts';
import type { Binder, Meaning } from '../../resolve/context.ts';
import type { Rule, Subject } from './rules.ts';
import { ZONES } from '../../../runtime/abilities/index.ts';
import {
  newId,
  newName,
  OBJECT_SORTS,
  overlap,
  PLACE_SORTS,
  refuse,
  unsupported,
  warn,
  within,
} from '../../resolve/context.ts';
import { changesOf } from './changes.ts';
import { pick } from '../things/choices.ts';
import { bindCondition, bindTime } from '../things/conditions.ts';
import { isDefinite } from '../things/definite.ts';
import { Modifiers, bindDuration } from '../things/modifiers.ts';
import { sortsNamed } from '../../resolve/nouns.ts';
import { isOrdinal, nthPlayed, type Ordinal } from '../things/ordinals.ts';
import { emitOngoing } from './ongoing.ts';
import { playPermissions, splitDestination, termsOf } from './permissions.ts';
import { mention } from '../../resolve/referents.ts';
import { asFilters, asSet } from '../things/selectors.ts';
import { YOU, both, bound, count, filtered, having, is, times } from '../../resolve/shorthand.ts';
import { rulesOf } from './rules.ts';
import { PLAYABLE } from '../../resolve/verbs.ts';
import { withOwnerChosen } from '../things/owners.ts';
import {
  asksTargets,
  holds,
  holdsKind,
  isSame,
  says,
  saysDeterminer,
  saysKind,
} from '../../resolve/search.ts';
import { refuseNextOfEach } from '../../resolve/spreads.ts';
import { attempt, governed, noted, whileOpen } from '../things/writing.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';

type Statement = T.Clause & { kind: 'statement' };

const CHANGING = new Set<T.Predicate['kind']>([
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
  if (
    condition.kind !== 'is' ||
    condition.subject.kind !== 'described' ||
    condition.subject.determiner.kind !== 'one'
  )
    return undefined;
  if (step?.clause.kind !== 'statement' || step.clause.subject?.kind !== 'it' || rest.length)
    return undefined;
  const subject: T.Phrase = {
    ...condition.subject,
    determiner: { kind: 'each' },
    qualifiers: [...condition.subject.qualifiers, ...condition.qualifiers],
  };
  return [{ ...step, clause: { ...step.clause, subject } }];
}

/** "Your Equipment each give [Assault]" gives it once for each that a unit wears. */
function perGiver(change: Change, hosts: Selector | null): Change {
  if (hosts?.kind !== 'related') return change;
  const worn = count(filtered(hosts.of, [having('host', bound('affected'))]));
  if (change.kind === 'might') return { ...change, amount: times(change.amount, worn) };
  if (change.kind !== 'grant' || change.ability.kind !== 'keyword' || !change.ability.value) return change;
  return { ...change, ability: { ...change.ability, value: times(change.ability.value, worn) } };
}

/** A closing "if" governs every predicate that has none of its own. After "can't", only "while" does. */
function closingCondition({ predications }: Statement): (T.Modifier & { kind: 'if' }) | undefined {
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
  return test && bindCondition(b, test.condition);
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
          { each: true },
        );
      const changes = (changesOf(b, predicate, meaning.sorts, modifiers) ?? []).map((change) =>
        perGiver(change, clause.subject?.kind === 'hosts' ? meaning.selector : null),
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

function lastingRules(
  b: Binder,
  node: T.Node,
  rules: Rule[],
  written: T.Duration | undefined,
  next: Subject['next'],
  once = false,
  condition?: Condition,
): void {
  const duration: Duration = bindDuration(b, written);
  const tied = holdsKind(rules, 'bound');
  if (!written && !next && !once && !tied)
    refuse(b, node, 'missing-duration', 'this does not say how long it lasts', {
      label: 'add "this turn"',
      rule: RULE.delayedPassive,
    });
  for (const rule of rules) {
    emitOngoing(b, {
      id: newId(b, node),
      kind: 'ongoing',
      ability: abilityFor(b, node, rule, condition),
      duration,
      ...(next && { next }),
      ...(once && { once }),
    });
  }
}

const TURN: T.Duration = { kind: 'turn' };

const saysThem = (sentence: T.Step[]): boolean =>
  says(sentence, (node) => node.kind === 'they' || (node.kind === 'the' && node.pointing === true));

/** In an instruction, "units at a battlefield" are those at one that is chosen (355.10.b). */
export function withPlaceChosen(b: Binder, phrase: T.Phrase): T.Phrase {
  if (phrase.kind !== 'described' || !['all', 'each', 'bare'].includes(phrase.determiner.kind)) return phrase;
  const qualifiers = phrase.qualifiers.map((one): T.Qualifier => {
    if (
      one.kind !== 'place' ||
      one.afterVerb ||
      one.place.kind !== 'described' ||
      one.place.determiner.kind !== 'one'
    )
      return one;
    pick(b, one.place, { sorts: PLACE_SORTS });
    return { ...one, place: { kind: 'there', span: one.place.span } };
  });
  return withOwnerChosen(b, { ...phrase, qualifiers });
}

/** "During your next Channel Phase" holds in that phase, for as long as it takes to come. */
function nextPhase(modifiers: Modifiers): { time: T.Time; duration: T.Duration } | undefined {
  const test = modifiers.take(
    'if',
    ({ condition }) =>
      condition.kind === 'time' &&
      condition.time.which === 'next' &&
      condition.time.phase !== undefined &&
      !['main', 'ending'].includes(condition.time.phase),
  );
  if (test?.condition.kind !== 'time') return undefined;
  const { which: _, ...time } = test.condition.time;
  return { time, duration: { kind: 'nextTurn', of: time.whose, until: 'end' } };
}

const isGeneral = (phrase: T.Phrase | null): boolean =>
  phrase?.kind === 'described' &&
  !isDefinite(phrase) &&
  ['all', 'each', 'bare'].includes(phrase.determiner.kind);

/** "For the rest of the game, your Recruits have +1 [M]" is true of those to come as well. */
function bindForGood(b: Binder, clause: Statement): boolean {
  const word = clause.predications.at(-1)?.modifiers.find((one) => one.kind === 'duration');
  const lasts = (word?.duration ?? b.writing.during)?.kind;
  if ((lasts !== 'game' && lasts !== 'perpetual') || !isGeneral(clause.subject)) return false;
  const { subject } = clause;
  const everywhere = lasts === 'perpetual' &&
    subject?.kind === 'described' && {
      subject: { ...subject, qualifiers: [...subject.qualifiers, { kind: 'everywhere' } as const] },
    };
  if (word) b.understood.add(word);
  const predications = clause.predications.map((one) => ({
    ...one,
    modifiers: one.modifiers.filter((other) => other !== word),
  }));
  for (const ability of bindPassive(b, { ...clause, ...everywhere, predications }, undefined))
    emitOngoing(b, { id: newId(b, clause), kind: 'ongoing', ability, duration: { kind: 'indefinite' } });
  return true;
}

export function bindStatementNow(b: Binder, clause: Statement): void {
  if (clause.predications.some(({ predicate }) => CHANGING.has(predicate.kind)) && bindForGood(b, clause))
    return;
  const next = clause.subject ? nextCard(b, clause.subject) : undefined;
  const closing = clause.predications
    .at(-1)
    ?.modifiers.find((modifier) => modifier.kind === 'duration')?.duration;
  let phrase = clause.subject;
  const changing = clause.predications.some(({ predicate }) => CHANGING.has(predicate.kind));
  if (phrase && !next && !changing) phrase = withPlaceChosen(b, phrase);
  // 355.7: "a unit can't move this turn" is about one unit, which is chosen.
  const single =
    phrase?.kind === 'described' && ['one', 'upTo', 'exactly', 'anyNumber'].includes(phrase.determiner.kind);
  const picked =
    phrase && !next && (single || changing)
      ? pick(b, phrase, changing ? { sorts: OBJECT_SORTS, action: 'given this' } : {}, { subject: true })
      : undefined;
  const affected = picked && phrase ? noted(b, phrase, picked) : undefined;
  if (picked && single) phrase = { kind: picked.plural || picked.sorts.includes('player') ? 'they' : 'it' };
  for (const predication of clause.predications) {
    const { predicate } = predication;
    const modifiers = new Modifiers(b, predication.modifiers);
    if (predicate.kind === 'enter' && phrase?.kind === 'self' && b.writing.slots && !b.selfZone) {
      refuse(
        b,
        clause,
        'unsupported-wording',
        'by the time that this is carried out, the card has already entered',
        {
          label: 'write "ready me", or give "I enter ready" a line of its own',
          rule: RULE.enter,
        },
      );
    }
    const found: { duration?: T.Duration } = {};
    const phase = nextPhase(modifiers);
    const test = phase ? undefined : (modifiers.take('if') ?? closingCondition(clause));
    if (b.writing.replacing) modifiers.take('instead');
    const own = modifiers.take('duration')?.duration;
    const lasts = (): T.Duration | undefined =>
      phase?.duration ??
      own ??
      found.duration ??
      closing ??
      (next?.thisTurn ? TURN : undefined) ??
      b.writing.during ??
      undefined;
    const effects = within(b, whileOpen(b, test), () => {
      const changes = changesOf(b, predicate, affected?.sorts ?? next?.sorts ?? OBJECT_SORTS, modifiers);
      if (changes && phase)
        unsupported(
          b,
          predication,
          'cannot wait for a later phase: write "at the start of your next ... Phase"',
        );
      if (changes && next)
        lastingRules(
          b,
          clause,
          [{ kind: 'modify', of: filtered({ kind: 'next' }, next.filters), changes }],
          lasts(),
          next.filters,
        );
      else if (changes && affected)
        attempt(b, {
          id: newId(b, clause),
          kind: 'apply',
          to: affected.selector,
          changes,
          duration: bindDuration(b, lasts()),
        });
      else if (predicate.kind === 'control' && phrase) {
        const by = asSet(b, phrase, { sorts: ['player'], action: 'given control' }).selector;
        const to = pick(b, predicate.what, {
          sorts: ['unit', 'gear', 'rune'],
          action: 'taken control of',
        }).selector;
        const changes: Change[] = [{ kind: 'control', by }];
        const duration = bindDuration(b, lasts());
        // After "take control of it", this says only for how long.
        const taking = b.writing.around
          .flat()
          .findLast((one) => one.kind === 'apply' && isSame([one.to, one.changes], [to, changes]));
        if (taking?.kind === 'apply' && !test) taking.duration = duration;
        else attempt(b, { id: newId(b, clause), kind: 'apply', to, changes, duration });
      } else {
        const { length } = b.mentions;
        const rules = rulesOf(b, { phrase, next: next?.filters ?? null }, predicate, modifiers, found);
        // The parts of an event that is forbidden or replaced are nothing to later words.
        b.mentions = b.mentions.filter(({ selector }, index) => index < length || selector.kind !== 'event');
        lastingRules(
          b,
          clause,
          rules,
          lasts(),
          next?.filters ?? null,
          predicate.kind === 'skip' && predicate.time.which === 'next',
          phase && bindTime(b, phase.time),
        );
      }
    });
    modifiers.finish();
    if (test) governed(b, test, bindCondition(b, test.condition), effects);
    else b.writing.effects.push(...effects);
  }
  if (!picked && !next && phrase?.kind === 'described' && !isDefinite(phrase) && b.following.some(saysThem)) {
    b.clause++;
    pick(b, phrase, {});
  }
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

const isOneOfThem = (what: T.Phrase | undefined): what is T.Phrase & { kind: 'part' } =>
  what?.kind === 'part' &&
  isDefinite(what.of) &&
  what.determiner.kind === 'exactly' &&
  what.determiner.amount.kind === 'number' &&
  what.determiner.amount.value === 1;

/** "You may play a gear from your hand this turn" lasts, and is used up if it is for one card. */
export function bindPermission(b: Binder, [step, ...rest]: T.Step[]): boolean {
  const duration =
    step?.modifiers.find((modifier) => modifier.kind === 'duration')?.duration ?? b.writing.during;
  if (!step || rest.length || !duration) return false;
  const modifiers = new Modifiers(b, step.modifiers);
  modifiers.take('duration');
  const rules = permissionRules(b, step, modifiers);
  if (!rules) return false;
  modifiers.finish();
  const what =
    step.clause.kind === 'action' && step.clause.action.kind === 'play' ? step.clause.action.what : undefined;
  const isOne = isOneOfThem(what) || (what?.kind === 'described' && what.determiner.kind === 'one');
  lastingRules(b, step, rules, duration, null, isOne);
  return true;
}

/** The filters of "the next spell you play", and whether it said "this turn". */
export function nextCard(
  b: Binder,
  phrase: T.Phrase,
): { filters: Filter[]; sorts: Meaning['sorts']; thisTurn: boolean } | undefined {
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
  return { filters, sorts, thisTurn: phrase.thisTurn === true || played !== undefined };
}
