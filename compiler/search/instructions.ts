/** The facts of what an ability does. A cost and an instruction that do the same have the same fact. */
import type {
  Amount,
  Change,
  Consequence,
  Cost,
  CostChange,
  Duration,
  Effect,
  PlayTerms,
  Resources,
  Script,
  Selector,
  Slot,
} from '../../runtime/abilities/index.ts';
import { abilityFact, definitionOf, keywordFacts, partsOf, tokenAbilities } from './abilities.ts';
import {
  actedOn,
  actors,
  asFacts,
  both,
  chosen,
  conditions,
  filtered,
  isNegative,
  named,
  selected,
  terms,
  traitsOf,
  wordFact,
  YOU,
  type Context,
  type Description,
} from './descriptions.ts';
import { fact, implied, marks, numeral, through, type Fact, type Roles } from './facts.ts';

export function priceOf({ energy, power }: Resources): Fact[] {
  const symbols = power.flatMap((symbol) => [fact('power'), implied(`power ${symbol}`, 'power symbol')]);
  return [...(energy > 0 ? [fact('energy'), numeral(energy)] : []), ...symbols];
}

/** An amount as it is said: "1 for each unit" has a 1 that the ability leaves out. */
export function amountOf(amount: Amount | undefined, context: Context): Fact[] {
  if (!amount) return [];
  return [...terms(amount, context), ...(amount.kind === 'count' ? [numeral(1)] : [])];
}

export function costChangeOf({ direction, by, times }: CostChange, of: Description, context: Context): Fact {
  const amount = [...by.flatMap(priceOf), ...(times ? terms(times, context) : [])];
  return fact(`cost ${direction}`, { on: asFacts(of), amount });
}

/** How something is played: for less, for nothing, ready. */
export function termsOfPlay(
  { ignore, discount, enters, instead }: PlayTerms,
  things: Description,
  context: Context,
): Fact[] {
  const on = asFacts(things);
  return [
    ...(ignore ? [ignoring(ignore, things)] : []),
    ...(discount
      ? [
          costChangeOf(
            { direction: 'less', by: [discount.resources], times: discount.times },
            things,
            context,
          ),
        ]
      : []),
    ...(enters ? [fact(`enter ${enters}`, { on })] : []),
    ...(instead ? costs(instead, context) : []),
  ];
}

export const ignoring = (part: string, things: Description): Fact =>
  fact('ignore cost', { on: asFacts(things), is: [implied(part, part)] });

export function costs(cost: Cost | undefined, context: Context): Fact[] {
  const paid = (kind: string, roles: Roles): Fact[] => [
    fact(kind, { ...roles, by: asFacts(YOU), as: [implied('cost', ':', 'cost')] }),
  ];
  return (cost ?? []).flatMap((part): Fact[] => {
    switch (part.kind) {
      case 'resources':
        return [fact('pay', { amount: priceOf(part.resources) })];
      case 'act': {
        if (part.choice) chosen(part.choice, context);
        const things = selected(part.on, context);
        if (part.name) context.names.set(part.name, things);
        return paid(part.action, {
          on: part.action === 'exhaust' ? asFacts(things) : actedOn(things, context),
        });
      }
      case 'perform':
        return paid(part.action, { amount: amountOf(part.amount, context) });
      case 'pick':
        return [fact('choose', { on: asFacts(chosen(part.choice, context)) })];
      case 'counters':
      case 'verb': {
        const on = part.on && actedOn(selected(part.on, context), context);
        const kind = part.kind === 'verb' ? 'verb' : part.action;
        const roles = { on, is: [wordFact(part.word)], amount: amountOf(part.amount, context) };
        return [...paid(kind, roles), ...(part.kind === 'verb' ? verbMeaning(part, context) : [])];
      }
      case 'either':
        return part.options.flatMap((option) => costs(option, context));
      case 'costParameter':
        return context.given ? costs(context.given.use.cost, context.given.context) : [];
      case 'anyAmount':
        return [fact('pay', { amount: marks('any amount', part.resource) })];
      default:
        return marks(part.kind);
    }
  });
}

function slotFacts(slot: Slot, context: Context): Fact[] {
  if (slot.kind === 'target') return [fact('choose', { on: asFacts(chosen(slot, context)) })];
  if (slot.kind === 'mode') return slot.options.flat().flatMap((each) => slotFacts(each, context));
  context.names.set(slot.name, selected(slot.from, context));
  return [];
}

export function script({ slots, effects }: Script, context: Context): Fact[] {
  return [...slots.flatMap((slot) => slotFacts(slot, context)), ...instructions(effects, context)];
}

export function consequence(
  then: Consequence | Script | { kind: 'effectParameter' },
  context: Context,
): Fact[] {
  if ('kind' in then)
    return context.given?.use.effect ? consequence(context.given.use.effect, context.given.context) : [];
  if ('slots' in then) return script(then, context);
  const paid = costs(then.cost, context);
  return [
    ...paid,
    ...script(then.script, context),
    ...conditions(then.condition, context),
    ...(then.optional ? [MAY] : []),
  ];
}

const TOP = [marks('in deck', 'top', 'friendly')];

export const MAY = implied('may', 'may');

function verbMeaning(
  use: { word: string; amount: Amount; on?: Selector | undefined },
  context: Context,
): Fact[] {
  const found = definitionOf(use.word, { value: use.amount, selector: use.on }, context);
  return found
    ? through(
        found.title,
        found.abilities.flatMap((each) => partsOf(each, found.context)),
      )
    : [];
}

export function changeFacts(
  change: Change,
  things: Description,
  duration: Duration | undefined,
  context: Context,
): Fact[] {
  const kind = duration?.kind ?? 'passive';
  const roles = { on: asFacts(things), lasts: [implied(kind, kind === 'nextTurn' ? 'next' : kind)] };
  context.names.set('affected', things);
  switch (change.kind) {
    case 'might':
      return [
        fact('Might', {
          ...roles,
          amount: amountOf(change.amount, context),
          is: marks(isNegative(change.amount) ? 'less' : 'more', change.minimum !== undefined && 'minimum'),
        }),
      ];
    case 'raiseMight':
      return [fact('Might', { ...roles, amount: terms(change.to, context), is: marks('more') })];
    case 'baseMight':
      return [fact('base Might', { ...roles, amount: terms(change.amount, context) })];
    case 'grant':
    case 'grantIfLacking': {
      const theirs = { ...context, card: undefined };
      if (change.ability.kind === 'keyword') return keywordFacts(change.ability, theirs, roles);
      return [fact('grant', { ...roles, has: [abilityFact(change.ability, theirs)] })];
    }
    case 'loseKeyword':
      return [fact('lose', { ...roles, is: [wordFact(change.name)] })];
    case 'tag':
      return [fact('become', { ...roles, is: marks(`named ${change.tag}`) })];
    case 'counters': {
      const found = isNegative(change.amount) ? undefined : definitionOf(change.word, {}, context);
      const means =
        found &&
        through(
          found.title,
          found.abilities.map((each) => abilityFact(each, found.context)),
        );
      const action = isNegative(change.amount) ? 'removeCounters' : 'addCounters';
      return [
        fact(action, {
          on: roles.on,
          is: [wordFact(change.word)],
          amount: amountOf(change.amount, context),
          means,
        }),
      ];
    }
    case 'face':
      return [
        fact('transform', {
          ...roles,
          means: change.token === undefined ? [] : tokenAbilities(change.token, context),
        }),
      ];
    default:
      return [fact(change.kind, { ...roles, on: actedOn(things, context) })];
  }
}

export const instructions = (effects: readonly Effect[] | undefined, context: Context): Fact[] =>
  (effects ?? []).flatMap((effect) => instruction(effect, context));

function instruction(effect: Effect, context: Context): Fact[] {
  const things = (selector: Selector | undefined): Description =>
    selector ? selected(selector, context) : [];
  const actor = 'by' in effect && effect.by ? things(effect.by) : YOU;
  const deed = (kind: string, on: Description, roles: Roles = {}): Fact => {
    if ('name' in effect && effect.name !== undefined) context.names.set(effect.name, on);
    return fact(kind, { on: actedOn(on, context), by: actors(actor), ...roles });
  };
  switch (effect.kind) {
    case 'act':
      return [deed(effect.action, things(effect.on))];
    case 'perform':
      return [
        deed(effect.action, [], {
          amount: amountOf(effect.amount, context),
          is: marks(effect.exhausted && 'exhausted'),
        }),
        ...through(
          'predicting',
          effect.action === 'predict' ? [deed('look', TOP), deed('recycle', TOP)] : [],
        ),
      ];
    case 'deal':
      return [
        deed('deal', things(effect.to), {
          amount: amountOf(effect.amount, context),
          is: marks(effect.split && 'split'),
        }),
      ];
    case 'fight':
      return [
        deed('deal', things(effect.between), { amount: marks('might of'), is: marks('to each other') }),
      ];
    case 'move':
    case 'attach':
      return [deed(effect.kind, things(effect.what), { to: asFacts(things(effect.to)) })];
    case 'equip':
      return [deed('attach', things(effect.what), { to: asFacts(things(effect.to)) })];
    case 'swapPlaces':
      return [deed('move', things(effect.between), { is: marks('swap') })];
    case 'play':
      return [
        deed('play', things(effect.what), { to: asFacts(things(effect.to)) }),
        ...termsOfPlay(effect.terms, things(effect.what), context),
      ];
    case 'token':
    case 'replace': {
      const card = context.vocabulary.tokens.get(effect.token);
      const token = [[fact('token'), named(effect.token), ...(card ? traitsOf(card) : [])]];
      const means = tokenAbilities(effect.token, context);
      if (effect.kind === 'replace')
        return [deed('replace', things(effect.what), { to: asFacts(token), means })];
      return [
        deed('play', both(token, [amountOf(effect.count, context)]), {
          to: asFacts(things(effect.to)),
          means,
        }),
        ...termsOfPlay({ enters: effect.enters }, token, context),
        ...(effect.changes ?? []).flatMap((change) => changeFacts(change, token, undefined, context)),
      ];
    }
    case 'add':
      return [
        deed('add', [], { amount: [...priceOf(effect.resources), ...amountOf(effect.times, context)] }),
      ];
    case 'apply': {
      const to = things(effect.to);
      if (effect.name !== undefined) context.names.set(effect.name, to);
      return effect.changes.flatMap((change) => changeFacts(change, to, effect.duration, context));
    }
    case 'choose':
      return [fact('choose', { on: asFacts(chosen(effect.choice, context)) })];
    case 'note':
      context.names.set(effect.name, things(effect.of));
      return [];
    case 'verb':
      return [
        deed('verb', things(effect.on), {
          is: [wordFact(effect.word)],
          amount: amountOf(effect.amount, context),
        }),
        ...verbMeaning(effect, context),
      ];
    case 'moveCounters':
      return [
        deed(effect.kind, things(effect.from), {
          is: [wordFact(effect.word)],
          to: asFacts(things(effect.to)),
        }),
      ];
    case 'conjure':
      return [
        deed('conjure', [], {
          is: [
            fact(effect.zone),
            effect.from.kind === 'list' ? wordFact(effect.from.word) : fact(effect.from.kind),
          ],
        }),
      ];
    case 'pay':
      return costs(effect.cost, context);
    case 'revealUntil':
      context.names.set(effect.found, filtered(effect.filters, context));
      return [deed('reveal', TOP, { is: marks('until') })];
    case 'if':
      return [
        ...conditions(effect.condition, context),
        ...instructions([...effect.then, ...(effect.otherwise ?? [])], context),
      ];
    case 'may':
      return [MAY, ...instructions(effect.effects, context)];
    case 'either':
    case 'modes':
      return [fact('modes'), ...instructions(effect.options.flat(), context)];
    case 'each':
      context.names.set(effect.name, things(effect.over));
      return instructions(effect.effects, context);
    case 'times':
      return instructions(effect.effects, context).map((each) =>
        fact(each.kind, {
          ...each.roles,
          amount: [...(each.roles['amount'] ?? []), ...terms(effect.times, context)],
        }),
      );
    case 'reflexive':
      return consequence(effect.then, context);
    case 'effectParameter':
      return consequence(effect, context);
    case 'ongoing': {
      const next = effect.next && both(filtered(effect.next, context), [[implied('next', 'next')]]);
      if (next) context.names.set('next', next);
      return partsOf(effect.ability, context);
    }
    case 'remember':
      return [];
    default:
      return [
        deed(effect.kind, 'what' in effect && typeof effect.what === 'object' ? things(effect.what) : []),
      ];
  }
}
