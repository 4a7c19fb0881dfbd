/** The ways in which lints look through abilities. */
import type {
  Ability,
  Consequence,
  Effect,
  Filter,
  Selector,
  Slot,
  Zone,
} from '../../runtime/abilities/index.ts';
import { inner } from '../resolve/shorthand.ts';

/** Instructions that are carried out in one go, with the choices made for them beforehand. */
export interface Procedure {
  ability: Ability;
  /** Set for what a trigger does, a reflexive one included. */
  trigger?: Consequence;
  slots: Slot[];
  effects: Effect[];
  /** `effects` and all that they hold, in order, short of any that wait for a chain item of their own. */
  steps: Effect[];
}

/** The fields by which a description is recognised among the nodes of an ability. */
type Part = Partial<Description & { id: number; kind: string; event: string; subject: Filter[] }>;

export type Target = Slot & { kind: 'target' };

export function stepsOf(effects: Effect[]): Effect[] {
  return effects.flatMap((effect) => [effect, ...stepsOf(inner(effect))]);
}

function procedure(ability: Ability, slots: Slot[], effects: Effect[], trigger?: Consequence): Procedure[] {
  const steps = stepsOf(effects);
  const later = steps.flatMap((step) => {
    if (step.kind === 'reflexive') return triggered(ability, step.then);
    if (step.kind === 'ongoing') return proceduresOf([step.ability]);
    const changes = ('changes' in step && step.changes) || [];
    return proceduresOf(changes.flatMap((change) => (change.kind === 'grant' ? [change.ability] : [])));
  });
  return [{ ability, slots, effects, steps, ...(trigger && { trigger }) }, ...later];
}

function triggered(ability: Ability, then: Consequence): Procedure[] {
  return procedure(ability, then.script.slots, then.script.effects, then);
}

function proceduresIn(ability: Ability): Procedure[] {
  switch (ability.kind) {
    case 'keyword':
      return [
        ...(ability.effect ? triggered(ability, ability.effect) : []),
        ...proceduresOf(ability.abilities ?? []),
      ];
    case 'spell':
    case 'activated':
      return 'kind' in ability.script ? [] : procedure(ability, ability.script.slots, ability.script.effects);
    case 'triggered':
      return 'kind' in ability.then ? [] : triggered(ability, ability.then);
    case 'replacement':
      return procedure(ability, [], 'effects' in ability.treatment ? ability.treatment.effects : []);
    case 'dependent':
      return Array.isArray(ability.abilities) ? proceduresOf(ability.abilities) : [];
    case 'passive': {
      const { effect } = ability;
      const changes = effect.kind === 'modify' ? effect.changes : [];
      const granted = changes.flatMap((change) => (change.kind === 'grant' ? [change.ability] : []));
      return [
        ...procedure(ability, [], []),
        ...proceduresOf(effect.kind === 'additionalCost' ? effect.gains : granted),
      ];
    }
  }
}

export function proceduresOf(abilities: Ability[]): Procedure[] {
  return abilities.flatMap(proceduresIn);
}

/** The targets that are chosen whatever the mode. */
export function targetsOf({ slots }: Procedure): Target[] {
  return slots.filter((slot) => slot.kind === 'target');
}

const isFields = (node: unknown): node is Record<string, unknown> =>
  typeof node === 'object' && node !== null;

/** Whether any part of a node passes. Abilities are plain JSON, so this needs no case for each kind. */
export function holds(node: unknown, test: (part: Record<string, unknown>) => boolean): boolean {
  if (Array.isArray(node)) return node.some((item) => holds(item, test));
  if (!isFields(node)) return false;
  if (test(node)) return true;
  for (const key in node) if (holds(node[key], test)) return true;
  return false;
}

/** A description of things, with the id of the nearest node around it. An event's subject has no zones. */
export interface Description {
  at: number;
  filters: Filter[];
  zones: Zone[];
}

export function descriptionsOf(abilities: Ability[]): Description[] {
  const found: Description[] = [];
  const visit = (node: object, outer: number): void => {
    let at = outer;
    if (!Array.isArray(node)) {
      const part: Part = node;
      const { kind } = part;
      at = part.id ?? outer;
      if (kind === 'all') found.push({ at, filters: part.filters ?? [], zones: part.zones ?? [] });
      else if (!kind && part.event && part.subject) found.push({ at, filters: part.subject, zones: [] });
    }
    for (const child of Object.values(node)) if (isFields(child)) visit(child, at);
  };
  visit(abilities, 0);
  return found;
}

export function mentions(node: unknown, name: string): boolean {
  return holds(node, (part) => part['kind'] === 'bound' && part['name'] === name);
}

/** What a bound name was picked from. */
export function sourceOf({ slots, steps }: Procedure, name: string): Selector | undefined {
  const all = (within: Slot[]): Slot[] =>
    within.flatMap((slot) => (slot.kind === 'mode' ? all(slot.options.flat()) : [slot]));
  for (const slot of all(slots)) if (slot.kind === 'target' && slot.name === name) return slot.from;
  for (const step of steps) {
    if (step.kind === 'choose' && step.choice.name === name) return step.choice.from;
    if (step.kind === 'note' && step.name === name) return step.of;
  }
  return undefined;
}

/** What is known of the things selected, looking through a bound name. */
export function filtersOf(within: Procedure, selector: Selector): Filter[] {
  const from = selector.kind === 'bound' ? sourceOf(within, selector.name) : selector;
  return from && 'filters' in from ? from.filters : [];
}

export function isYours(filter: Filter): boolean {
  return (
    filter.kind === 'related' &&
    ['controller', 'owner'].includes(filter.relation) &&
    filter.among.kind === 'you'
  );
}

export function isFriendly(filter: Filter): boolean {
  return filter.kind === 'side' && filter.side === 'friendly' && filter.to.kind === 'you';
}
