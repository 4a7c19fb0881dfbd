/** The facts of whole abilities, with what their keywords, tokens and other defined words stand for. */
import type { Ability, Card, Filter, KeywordAbility, Static } from '../../runtime/abilities/index.ts';
import { titleOf } from '../../runtime/abilities/index.ts';
import type { Vocabulary } from '../model/contract.ts';
import {
  actedOn,
  asFacts,
  both,
  conditions,
  filtered,
  happening,
  inZones,
  selected,
  terms,
  wordFact,
  YOU,
  type Context,
} from './descriptions.ts';
import { fact, implied, marks, numeral, through, type Fact, type Roles } from './facts.ts';
import {
  changeFacts,
  consequence,
  costChangeOf,
  costs,
  ignoring,
  instructions,
  MAY,
  priceOf,
  script,
  termsOfPlay,
} from './instructions.ts';

/** Definitions within definitions are followed this far, which also ends a circle of tokens. */
const DEEPEST = 4;

/** A defined word's abilities, and the context in which its parameters are those of one use. */
export function definitionOf(
  name: string,
  use: Partial<KeywordAbility>,
  context: Context,
): { title: string; abilities: Ability[]; context: Context } | undefined {
  const { vocabulary, open } = context;
  const definition = vocabulary.keywords.get(name);
  if (!definition || open.includes(name) || open.length >= DEEPEST) return undefined;
  return {
    title: titleOf(definition),
    abilities: definition.abilities,
    context: { vocabulary, names: new Map(), given: { use, context }, open: [...open, name] },
  };
}

export function tokenAbilities(name: string, { vocabulary, open }: Context): Fact[] {
  const [token, title] = [vocabulary.tokens.get(name), `the ${name} token`];
  if (!token || open.includes(title) || open.length >= DEEPEST) return [];
  const context = { vocabulary, names: new Map(), open: [...open, title] };
  return through(
    title,
    [...token.abilities, ...token.effectAbilities].map((each) => abilityFact(each, context)),
  );
}

/** `roles` say who is given it. */
export function keywordFacts(use: KeywordAbility, context: Context, roles: Roles = {}): Fact[] {
  const found = definitionOf(use.name, use, context);
  const parts = [
    ...costs(use.cost, context),
    ...(use.costChanges ?? []).map(({ change }) => costChangeOf(change, [marks('ability')], context)),
    ...(use.effect ? consequence(use.effect, context) : []),
    ...(use.abilities ?? []).flatMap((each) => partsOf(each, context)),
  ];
  const own = fact(wordFact(use.name).kind, {
    ...roles,
    amount: use.value ? terms(use.value, context) : [numeral(1)],
    what: use.selector && asFacts(selected(use.selector, context)),
    means:
      found &&
      through(
        found.title,
        found.abilities.map((each) => abilityFact(each, found.context)),
      ),
  });
  return [own, ...parts];
}

function staticFacts(effect: Static, context: Context): Fact[] {
  const role = (filters: Filter[] | undefined): Fact[] =>
    filters ? asFacts(filtered(filters, context)) : [];
  const of = 'of' in effect && Array.isArray(effect.of) ? filtered(effect.of, context) : [];
  const on = asFacts(of);
  switch (effect.kind) {
    case 'modify':
      return effect.changes.flatMap((change) =>
        changeFacts(change, selected(effect.of, context), undefined, context),
      );
    case 'forbid':
      return effect.on.map((pattern) => happening('cannot', pattern, context));
    case 'tax':
      return [
        ...effect.on.map((pattern) => happening('pay to', pattern, context)),
        fact('tax', { amount: priceOf(effect.resources) }),
      ];
    case 'costChange':
      return [
        costChangeOf(
          effect.change,
          both(of, [effect.part?.keyword ? [wordFact(effect.part.keyword)] : []]),
          context,
        ),
      ];
    case 'ignoreCost':
      return [ignoring(effect.ignore, of)];
    case 'additionalCost':
      return [
        ...(effect.isChoice ? [] : [fact('additional cost', { on })]),
        ...(effect.optional ? [MAY] : []),
        ...costs(effect.cost, context),
        ...effect.gains.flatMap((each) => partsOf(each, context)),
      ];
    case 'playFrom': {
      const things = both(of, both(inZones(effect.permission.zones), [marks('friendly')]));
      return [
        MAY,
        fact('play', { on: actedOn(things, context), by: asFacts(YOU) }),
        ...termsOfPlay(effect.permission, of, context),
      ];
    }
    case 'playTo':
      return [
        fact('play', {
          on,
          by: asFacts(YOU),
          to: asFacts(selected(effect.to, context)),
          is: marks(effect.required && 'only'),
        }),
      ];
    case 'enters':
      return termsOfPlay({ enters: effect.state }, of, context);
    case 'moveTo':
      return [fact('move to', { on, from: role(effect.from), to: role(effect.to) })];
    case 'bonusDamage':
      return [
        fact('bonus damage', {
          source: role(effect.source),
          on: role(effect.to),
          amount: terms(effect.amount, context),
        }),
      ];
    case 'ignoreKeyword':
      return [fact('ignore', { is: [wordFact(effect.keyword)] })];
    case 'rule':
      return [fact(effect.parameter, { on })];
    case 'triggers': {
      const which = 'keyword' in effect.which ? wordFact(effect.which.keyword) : fact(effect.which.event);
      return [fact(effect.extra === 'never' ? 'trigger never' : 'trigger again', { on, is: [which] })];
    }
    default:
      return [fact(effect.kind, { on })];
  }
}

const timing = (name: string | undefined): Fact[] =>
  name ? [wordFact(name.charAt(0).toUpperCase() + name.slice(1))] : [];

/** All that one ability says, whatever holds what: a mode, a branch and a delayed effect are all things that it does. */
export function partsOf(ability: Ability, context: Context): Fact[] {
  const limit = 'perTurn' in ability && ability.perTurn ? [implied('each turn', 'once', 'twice')] : [];
  switch (ability.kind) {
    case 'keyword':
      return keywordFacts(ability, context);
    case 'spell':
      return script(ability.script, context);
    case 'activated':
      return [
        fact('activated'),
        ...limit,
        ...timing(ability.timing),
        ...costs(ability.cost, context),
        ...consequence(ability.script, context),
        ...conditions(ability.onlyIf, context),
        ...(ability.costChanges ?? []).flatMap(({ change, condition }) => [
          costChangeOf(change, [marks('ability')], context),
          ...conditions(condition, context),
        ]),
      ];
    case 'triggered':
      return [
        ...limit,
        ...ability.on.map((pattern) => happening('when', pattern, context, ability.event)),
        ...consequence(ability.then, context),
      ];
    case 'passive':
      return [...limit, ...conditions(ability.condition, context), ...staticFacts(ability.effect, context)];
    case 'replacement': {
      const { treatment } = ability;
      const mood = treatment.kind === 'before' || treatment.kind === 'after' ? 'when' : 'would';
      return [
        ...limit,
        ...ability.on.map((pattern) => happening(mood, pattern, context, ability.event)),
        ...conditions(ability.condition, context),
        ...(ability.optionalFor ? [MAY] : []),
        ...costs(ability.cost, context),
        ...('effects' in treatment ? instructions(treatment.effects, context) : marks(treatment.kind)),
      ];
    }
    case 'dependent': {
      const [body, own] = Array.isArray(ability.abilities)
        ? [ability.abilities, context]
        : [context.given?.use.abilities ?? [], context.given?.context ?? context];
      return [...conditions(ability.condition, context), ...body.flatMap((each) => partsOf(each, own))];
    }
  }
}

export function abilityFact(ability: Ability, context: Context): Fact {
  return fact('an ability', { parts: partsOf(ability, { ...context, zone: ability.zone }) });
}

/** One fact for each ability. Without `card` they are those of a query. */
export function factsOf(abilities: readonly Ability[], vocabulary: Vocabulary, card?: Card): Fact[] {
  const context: Context = { vocabulary, card, names: new Map(), open: [] };
  return abilities.map((ability) => abilityFact(ability, context));
}
