/** One predicate of a statement becomes what it makes true: a change to objects, or a rule. */
import type * as T from '../../../grammar/text/tree.ts';
import type {
  Ability,
  Effect,
  EventPattern,
  Filter,
  RuleParameter,
  Selector,
  Static,
} from '../../../runtime/abilities/index.ts';
import type { Binder, Sort } from '../../resolve/context.ts';
import { bindAmount } from '../things/amounts.ts';
import { newId, newName, OBJECT_SORTS, stray, unsupported } from '../../resolve/context.ts';
import { costChangeOf } from './changes.ts';
import { pick } from '../things/choices.ts';
import { bindCost } from './costs.ts';
import { Modifiers } from '../things/modifiers.ts';
import { isOrdinal, nthPlayed } from '../things/ordinals.ts';
import { deedPatterns, onlyPatterns, playPermissions } from './permissions.ts';
import { bindPlaces, playedFrom } from '../things/places.ts';
import { asFilters, asSet } from '../things/selectors.ts';
import {
  bound,
  filtered,
  having,
  HERE,
  is,
  ofType,
  related,
  SELF,
  times,
  YOU,
} from '../../resolve/shorthand.ts';
import { ACTS, PLAYABLE, triggerEvent } from '../../resolve/verbs.ts';
import { holdsKind, isSame, saysAdjective, saysKind, saysNoun } from '../../resolve/search.ts';
import { isPlayerPhrase, keywordNamed, sortsNamed } from '../../resolve/nouns.ts';
import { bearersOf } from '../../resolve/defined-words.ts';
import { counterChange } from './counters.ts';
import { mention } from '../../resolve/referents.ts';

/** A statement's subject, which each predicate reads in its own way. */
export interface Subject {
  phrase: T.Phrase | null;
  /** The filters of "the next spell you play", if that is what it is. */
  next: Filter[] | null;
}

/** A passive ability's effect, or a replacement, still without its condition. */
export type Rule = Static | Omit<Ability & { kind: 'replacement' }, 'id'>;

/** Stands for "no limit" in JSON. */
const ANY_NUMBER = 9999;

function needSubject(b: Binder, subject: Subject, node: T.Node): T.Phrase {
  return subject.phrase ?? unsupported(b, node, 'needs a subject');
}

/** The subject as a test. `played` reads a zone as the one that the card is played from. */
function tested(
  b: Binder,
  subject: Subject,
  node: T.Node,
  sorts: Sort[],
  action: string,
  played = false,
): Filter[] {
  if (subject.next) return [is({ kind: 'next' }), ...subject.next];
  const phrase = needSubject(b, subject, node);
  return isOrdinal(phrase)
    ? nthPlayed(b, phrase, { sorts, action }, played)
    : asFilters(b, phrase, { sorts, action }, { played }).filters;
}

/** In "the first spell you play each turn can't be countered", it is the plays that are counted. */
function forbidden(
  b: Binder,
  subject: T.Phrase,
  deeds: T.Deed[],
  found: { duration?: T.Duration },
): EventPattern[] {
  if (!isOrdinal(subject)) return deedPatterns(b, subject, deeds, found);
  const active = deeds.find(({ passive }) => !passive);
  if (active) unsupported(b, active, 'cannot be forbidden to only one card of the turn');
  const filters = nthPlayed(b, subject, {}, false);
  const patterns = deedPatterns(b, { ...subject, determiner: { kind: 'one' } }, deeds, found);
  return patterns.map((pattern) => ({ ...pattern, subject: filters }));
}

function preventing(b: Binder, subject: Subject, predicate: T.Predicate & { kind: 'prevent' }): Rule {
  const pattern: EventPattern = { event: 'deal' };
  const { phrase } = subject;
  const chosen = phrase?.kind === 'described' && phrase.determiner.kind === 'one' && b.writing.slots !== null;
  if (phrase)
    pattern.subject = chosen
      ? [is(pick(b, phrase, { sorts: ['unit'], action: 'dealt damage' }).selector)]
      : tested(b, subject, predicate, ['unit'], 'dealt damage');
  const { source } = predicate;
  const isOneUnit =
    source?.kind === 'described' &&
    source.determiner.kind === 'one' &&
    !predicate.amount &&
    b.writing.slots !== null &&
    sortsNamed(b, source.qualifiers)?.join() === 'unit';
  if (source)
    pattern.source = isOneUnit
      ? [is(pick(b, source, { sorts: ['unit'] }).selector)]
      : asFilters(b, source, {}).filters;
  if (predicate.combat) pattern.combat = true;
  const amount = predicate.amount && { amount: bindAmount(b, predicate.amount) };
  if (amount && b.writing.slots === null)
    unsupported(
      b,
      predicate,
      'is used up, so it belongs in an instruction; a lasting one is "If I would be dealt damage, prevent 1 of it."',
    );
  const treatment = predicate.factor
    ? ({ kind: 'multiply', factor: predicate.factor } as const)
    : ({ kind: 'prevent', ...amount } as const);
  return { kind: 'replacement', event: newName(b, 'event'), on: [pattern], treatment };
}

function alteringDamage(b: Binder, subject: Subject, predicate: T.Predicate & { kind: 'alterDamage' }): Rule {
  const { side, by, combat, other } = predicate;
  const own = tested(
    b,
    subject,
    predicate,
    side === 'subject' ? ['unit'] : OBJECT_SORTS,
    side === 'subject' ? 'dealt damage' : 'a source of damage',
  );
  const pattern: EventPattern = {
    event: 'deal',
    [side]: own,
    ...(combat && { combat }),
    ...(other && { [side === 'subject' ? 'source' : 'subject']: asFilters(b, other, {}).filters }),
  };
  return {
    kind: 'replacement',
    event: newName(b, 'event'),
    on: [pattern],
    treatment: typeof by === 'number' ? { kind: 'increase', by } : { kind: 'multiply', factor: by.factor },
  };
}

function parameters(
  b: Binder,
  subject: Subject,
  predicate: T.Predicate & { kind: 'limit' | 'more' },
  modifiers: Modifiers,
): Rule {
  const rule = (parameter: RuleParameter, of: Filter[]): Static => ({
    kind: 'rule',
    parameter,
    of,
    ...(predicate.kind === 'more' ? { add: predicate.by } : { set: predicate.value ?? ANY_NUMBER }),
  });
  switch (predicate.of) {
    case 'buffs':
      return rule('buffLimit', tested(b, subject, predicate, ['unit'], 'buffed'));
    case 'buffMight':
      return rule('buffMight', tested(b, subject, predicate, ['unit'], 'buffed'));
    case 'empowerments':
      return rule('empowerLimit', tested(b, subject, predicate, OBJECT_SORTS, 'empowered'));
    case 'legends':
      return rule('deckLegends', [is(SELF)]);
    case 'copies':
      return rule('deckCopies', [is(SELF)]);
    case 'channel':
      return rule('channelCount', tested(b, subject, predicate, ['player'], 'the one to channel'));
    case 'victoryScore':
      return rule('victoryScore', []);
    case 'facedown': {
      const place = modifiers.place('at');
      const who = subject.phrase && asSet(b, subject.phrase, { sorts: ['player'] }).selector;
      // Only a battlefield's controller hides cards there, so it says nothing more to name them.
      const isItsController =
        place?.kind === 'here' &&
        who?.kind === 'related' &&
        who.relation === 'controller' &&
        isSame(who.of, filtered(HERE, [ofType('battlefield')]));
      const held = who && !isItsController ? [having('controller', who)] : [];
      return rule('facedownLimit', place ? [is(bindPlaces(b, place)), ...held] : held);
    }
    case 'added': {
      if (Number.isNaN(predicate.by)) unsupported(b, predicate, 'can add only Energy');
      const on: EventPattern[] = [
        { event: 'add', source: tested(b, subject, predicate, OBJECT_SORTS, 'a source of resources') },
      ];
      return {
        kind: 'replacement',
        event: newName(b, 'event'),
        on,
        treatment: { kind: 'increase', by: predicate.by },
      };
    }
  }
}

/** In "each spell an opponent plays costs [1] more for each ...", "it" is that spell and "they" its player. */
function mentionPriced(b: Binder, phrase: T.Phrase & { kind: 'described' }): void {
  const selector = bound('affected');
  const sorts = sortsNamed(b, phrase.qualifiers) ?? PLAYABLE;
  mention(
    b,
    phrase,
    { selector, sorts, plural: false, zones: [] },
    { each: true, weak: true, isRemote: true },
  );
  const owners = [
    phrase.possessor,
    ...phrase.qualifiers.map((one) => (one.kind === 'playedBy' || one.kind === 'controlledBy') && one.by),
  ];
  const who = owners.find((one) => one && one.kind === 'described');
  if (who)
    mention(
      b,
      who,
      { selector: related('controller', selector), sorts: ['player'], plural: false, zones: [] },
      { weak: true },
    );
}

const PAYABLE: Sort[] = [...PLAYABLE, 'ability'];

/** The rules of a predicate that changes no object. */
export function rulesOf(
  b: Binder,
  subject: Subject,
  predicate: T.Predicate,
  modifiers: Modifiers,
  found: { duration?: T.Duration },
): Rule[] {
  const played = (action: string, sorts: Sort[] = PAYABLE): Filter[] =>
    tested(b, subject, predicate, sorts, action, true);
  const holders = (): Filter[] => {
    const phrase = needSubject(b, subject, predicate);
    return isPlayerPhrase(b, phrase)
      ? [having('controller', asSet(b, phrase, { sorts: ['player'] }).selector)]
      : tested(b, subject, predicate, OBJECT_SORTS, 'given abilities');
  };
  switch (predicate.kind) {
    case 'cost': {
      const from = modifiers.place('from');
      const to = predicate.part ? undefined : modifiers.place('to', 'at');
      const of = [
        ...(to ? played('played to a location', ['unit', 'gear']) : played('paid for')),
        ...(to ? [having('location', bindPlaces(b, to))] : []),
        ...(predicate.payer && subject.phrase?.kind === 'described'
          ? [having('controller', asSet(b, predicate.payer, { sorts: ['player'] }).selector)]
          : []),
        ...(from ? playedFrom(b, from) : []),
      ];
      if (predicate.payer && predicate.payer.kind !== 'you' && subject.phrase?.kind !== 'described')
        stray(b, predicate.payer);
      const keyword = predicate.part?.keyword;
      const definition = keyword && keywordNamed(b, keyword).abilities;
      if (
        holdsKind(definition, 'costParameter') &&
        !holdsKind(definition, 'activated', 'additionalCost', 'playFrom')
      )
        unsupported(
          b,
          keyword,
          'has a cost that is paid within an effect, which cannot be raised or lowered',
        );
      const part = predicate.part && { part: keyword ? { keyword: keywordNamed(b, keyword).name } : {} };
      const { mentions } = b;
      b.mentions = [...mentions];
      if (subject.phrase?.kind === 'described') mentionPriced(b, subject.phrase);
      const change = costChangeOf(b, predicate, modifiers);
      b.mentions = mentions;
      return [{ kind: 'costChange', of, change, ...part }];
    }
    case 'ignoreCost':
      return [{ kind: 'ignoreCost', of: played('paid for'), ignore: predicate.cost }];
    case 'strikes':
      return [
        {
          kind: 'rule',
          parameter: `strikes${predicate.when}`,
          of: tested(b, subject, predicate, ['unit'], 'in a combat'),
          set: 1,
        },
      ];
    case 'enter':
      if (predicate.counters) {
        const { sorts, action } = bearersOf(b, predicate.counters.word);
        const event = newName(b, 'event');
        const changes = [counterChange(b, predicate.counters, 1, ['unit', 'gear'], modifiers.per())];
        const effects: Effect[] = [
          {
            id: newId(b, predicate),
            kind: 'apply',
            to: { kind: 'event', name: event, role: 'subject' },
            changes,
            duration: { kind: 'indefinite' },
          },
        ];
        return [
          {
            kind: 'replacement',
            event,
            on: [{ event: 'enter', subject: played(action, sorts) }],
            treatment: { kind: 'after', effects },
          },
        ];
      }
      if (!predicate.state) return unsupported(b, predicate, 'must say "ready" or "exhausted"');
      if (predicate.state !== 'ready' && predicate.state !== 'exhausted') {
        const { need } = ACTS[predicate.state] ?? {};
        const event = newName(b, 'event');
        const on: Selector = { kind: 'event', name: event, role: 'subject' };
        const effects: Effect[] = [{ id: newId(b, predicate), kind: 'act', action: predicate.state, on }];
        const entering: EventPattern = { event: 'enter', subject: played(need?.action ?? '', need?.sorts) };
        return [{ kind: 'replacement', event, on: [entering], treatment: { kind: 'after', effects } }];
      }
      return [{ kind: 'enters', of: played('put on the board', ['unit', 'gear']), state: predicate.state }];
    case 'cannot':
      return [
        { kind: 'forbid', on: forbidden(b, needSubject(b, subject, predicate), predicate.deeds, found) },
      ];
    case 'only':
      return [
        { kind: 'forbid', on: onlyPatterns(b, needSubject(b, subject, predicate), predicate.deed, found) },
      ];
    case 'tax': {
      const on = deedPatterns(b, needSubject(b, subject, predicate), [predicate.deed], found);
      const [part, ...more] = bindCost(b, [predicate.payment]);
      if (part?.kind !== 'resources' || more.length)
        return unsupported(b, predicate.payment, 'must be plain Energy and Power');
      if (!on.every(({ event }) => event === 'move' || event === 'choose'))
        unsupported(
          b,
          predicate.deed,
          'cannot be taxed: only choosing and moving can; for playing, write "cost [1] more"',
        );
      return [
        {
          kind: 'tax',
          on,
          resources: part.resources,
          ...(part.times && { times: part.times }),
          ...(predicate.beyondFirst && { free: 1 }),
        },
      ];
    }
    case 'playable': {
      const of = subject.phrase?.kind === 'you' ? [is(SELF)] : played('played', PLAYABLE);
      if (!predicate.asReactionTo) return playPermissions(b, predicate, of, undefined, modifiers);
      return [{ kind: 'playTo', of, to: bindPlaces(b, predicate.asReactionTo), timing: 'reaction' }];
    }
    case 'movable': {
      const [from, to] = [modifiers.place('from'), modifiers.place('to', 'at')];
      const filters = (place: T.Phrase | undefined): Filter[] => (place ? [is(bindPlaces(b, place))] : []);
      if (!from && !to) unsupported(b, predicate, 'allows nothing new: say from where or to where');
      return [
        {
          kind: 'moveTo',
          of: tested(b, subject, predicate, ['unit'], 'moved'),
          from: filters(from),
          to: filters(to),
        },
      ];
    }
    case 'hideFor':
      if (subject.phrase?.kind !== 'you')
        unsupported(b, subject.phrase ?? predicate, 'cannot be given this: only "you" can');
      return [{ kind: 'hideCost', cost: bindCost(b, predicate.cost) }];
    case 'bonusDamage': {
      const source = tested(b, subject, predicate, OBJECT_SORTS, 'a source of damage');
      const to = predicate.to && {
        to: asFilters(b, predicate.to, { sorts: ['unit'], action: 'dealt damage' }).filters,
      };
      return [
        {
          kind: 'bonusDamage',
          source,
          ...to,
          amount: times(bindAmount(b, predicate.amount), modifiers.per()),
        },
      ];
    }
    case 'ignoreKeyword': {
      const keyword = keywordNamed(b, predicate.keyword).name;
      const players =
        subject.phrase &&
        asSet(b, subject.phrase, { sorts: ['player'], action: 'the one to ignore it' }).selector;
      if (predicate.paying)
        return [
          {
            kind: 'ignoreKeyword',
            keyword,
            while: 'paying',
            of: [
              ...asFilters(b, predicate.paying, {}).filters,
              ...(players ? [having('controller', players)] : []),
            ],
          },
        ];
      if (keyword !== 'Tank' && keyword !== 'Backline')
        unsupported(b, predicate.keyword, 'has no bearing on assigning damage');
      const place = modifiers.place('at');
      return [
        {
          kind: 'ignoreKeyword',
          keyword,
          while: 'assigning',
          of: [is(players ?? YOU)],
          ...(place && { at: bindPlaces(b, place) }),
        },
      ];
    }
    case 'limit':
    case 'more':
      return [parameters(b, subject, predicate, modifiers)];
    case 'doubleBonus':
      return [
        {
          kind: 'rule',
          parameter: 'mightBonusFactor',
          of: tested(b, subject, predicate, ['gear'], 'attached'),
          add: 1,
        },
      ];
    case 'keepMight': {
      const of = tested(b, subject, predicate, ['unit'], 'given Might');
      const giving: EventPattern = { event: 'giveMight', subject: of, amount: { compare: '<', value: 0 } };
      if (!predicate.by)
        return [
          { kind: 'forbid', on: [giving] },
          { kind: 'rule', parameter: 'keepsMight', of, set: 1 },
        ];
      const { filters: source, sorts } = asFilters(b, predicate.by, {});
      const rules: Rule[] = [{ kind: 'forbid', on: [{ ...giving, source }] }];
      if (sorts.join() === 'spell') return rules;
      if (
        !saysAdjective(predicate.by, 'enemy') ||
        !saysNoun(predicate.by, 'ability') ||
        saysKind(predicate.by, 'holder')
      )
        unsupported(
          b,
          predicate.by,
          'cannot be told apart among passive abilities: write "by enemy spells and abilities", or leave it out',
        );
      return [...rules, { kind: 'rule', parameter: 'keepsMightFromEnemies', of, set: 1 }];
    }
    case 'anyDamageKills':
      return [
        {
          kind: 'rule',
          parameter: 'lethalDamage',
          of: tested(b, subject, predicate, ['unit'], 'killed by damage'),
          set: 1,
        },
      ];
    case 'visible':
      return [
        {
          kind: 'rule',
          parameter: 'visibility',
          of: tested(b, subject, predicate, PLAYABLE, 'looked at'),
          set: 1,
        },
      ];
    case 'triggers': {
      const { which, at, extra } = predicate;
      const named =
        typeof which === 'string' ? { event: triggerEvent(which) } : { keyword: keywordNamed(b, which).name };
      const place = at && bindPlaces(b, at);
      const where = place && ('event' in named ? { at: [is(place)] } : {});
      return [
        {
          kind: 'triggers',
          of: [...holders(), ...(place && 'keyword' in named ? [having('location', place)] : [])],
          which: named,
          ...where,
          extra,
        },
      ];
    }
    case 'triggersAlso': {
      const [written, also, of] = [triggerEvent(predicate.written), triggerEvent(predicate.also), holders()];
      return [
        { kind: 'triggersAlso', of, written, also },
        ...(predicate.both ? [{ kind: 'triggersAlso', of, written: also, also: written } as const] : []),
      ];
    }
    case 'costs':
      if (predicate.symbols.energy > 0 || predicate.symbols.power.length > 0)
        unsupported(b, predicate, 'sets a cost: write how much less it is, or "you may play it for"');
      return [{ kind: 'ignoreCost', of: played('paid for'), ignore: 'base' }];
    case 'alterDamage':
      return [alteringDamage(b, subject, predicate)];
    case 'prevent':
      return [preventing(b, subject, predicate)];
    case 'skip': {
      const { time } = predicate;
      if (!time.phase || time.phase === 'ending')
        return unsupported(b, time, 'is not a phase that can be skipped');
      const own = time.whose?.kind === 'they' && subject.phrase ? subject.phrase : time.whose;
      const on: EventPattern[] = [
        {
          event: 'phase',
          phase: time.phase,
          ...(own && { by: asFilters(b, own, { sorts: ['player'] }).filters }),
        },
      ];
      return [
        { kind: 'replacement', event: newName(b, 'event'), on, treatment: { kind: 'instead', effects: [] } },
      ];
    }
    case 'control':
    case 'copy':
    case 'have':
    case 'lose':
    case 'loseAbilities':
    case 'are':
    case 'baseMight':
    case 'raiseMight':
    case 'increaseMight':
    case 'assigned':
      return unsupported(
        b,
        predicate,
        'can be said only in an instruction, with "this turn" or another duration',
      );
  }
}
