/** What lies behind the pending decision: the abilities that ask it, and what their names stand for just now. */
import type {
  Ability,
  Choice,
  Cost,
  CostPart,
  Effect,
  EventRole,
  Script,
  Selector,
  Slot,
} from '../abilities/index.ts';
import { extrasOf } from '../playing/extras.ts';
import { select } from '../queries/selectors.ts';
import type { Decision } from '../state/decision.ts';
import type { Bill, FinalizeFrame, Frame, FrameOf, PayFrame, PickFrame } from '../state/frames.ts';
import { NO_SCOPE } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import { itemOf, scopeAt } from '../state/game.ts';
import type { ChainItem, Id, Scope } from '../state/state.ts';

/** Whose text it is. It may name things that the player who is asked cannot see. */
export interface Speaker extends Pick<Scope, 'card' | 'self' | 'controller'> {
  /** Things or numbers, by name. A part of an event is under the event's name and its role. */
  names: Record<string, readonly number[]>;
  /** The instruction's words for the player who is asked, if it has any. */
  called?: Selector | undefined;
}

/** What is being decided. `rule` is whatever the decision says in full by itself. */
export type Matter =
  | {
      kind: 'pick';
      /** `narrowing` is of targets that no longer fit as a group (359.3.e). */
      purpose: 'target' | 'destination' | 'cost' | 'instruction' | 'narrowing';
      choice: Choice;
      least: number;
      /** No more than there are. */
      most: number;
      /** The parts of a cost that are still to be settled, from the one that asks. */
      cost: Cost;
    }
  | { kind: 'modes'; slot: Slot & { kind: 'mode' }; chosen: readonly number[] }
  | { kind: 'instruction'; effect: Effect }
  | { kind: 'trigger'; cost: Cost }
  /** Which of some simultaneous events set a trigger off (383.1.b). */
  | { kind: 'cause' }
  | { kind: 'replacement'; ability: Ability & { kind: 'replacement' } }
  /** It is the one at `place`, from 1, of `count` additional costs with its label. */
  | { kind: 'extra'; cost: Cost; gains: Ability[]; place: number; count: number }
  /** `name` is bound once an instruction's cost is paid. */
  | { kind: 'costPart'; part: CostPart; rest: Cost; name: string }
  | { kind: 'discount' }
  | { kind: 'payment'; purpose: 'play' | 'hide' | 'move' | 'instruction'; cost: Cost; name: string }
  | { kind: 'split' }
  | { kind: 'rule' };

export interface Background {
  matter: Matter;
  speaker: Speaker | undefined;
  /** The choices and instructions that come after the answer. */
  ahead: Script;
  /** The spell or ability that is being played, given new choices or resolved. `execution` counts Repeats from 0. */
  item:
    | { id: Id; stage: 'playing' | 'rechoosing' | 'resolving'; execution: number; executions: number }
    | undefined;
}

const ROLES: EventRole[] = ['subject', 'source', 'player', 'at', 'from', 'other'];

export function speakerIn(game: Game, scope: Scope): Speaker {
  const names = { ...scope.bindings };
  for (const name of Object.keys(scope.events))
    for (const role of ROLES) names[`${name} ${role}`] = select(game, scope, { kind: 'event', name, role });
  return { card: scope.card, self: scope.self, controller: scope.controller, names };
}

const costFrom = ({ charges }: Bill, start: number): Cost => charges.slice(start).map(({ part }) => part);

function pickMatter({ decision, choice, min, max, picked, candidates }: PickFrame, below?: Frame): Matter {
  const counts = {
    kind: 'pick',
    choice,
    least: min,
    most: Math.min(max, picked.length + candidates.length),
  } as const;
  if (decision === 'target' || decision === 'destination') return { ...counts, purpose: decision, cost: [] };
  if (below?.kind === 'finalize' || below?.kind === 'pay')
    return { ...counts, purpose: 'cost', cost: costFrom(below, below.cursor - 1) };
  return { ...counts, purpose: 'kind' in choice ? 'narrowing' : 'instruction', cost: [] };
}

function billMatter(frame: FinalizeFrame | PayFrame, { kind }: Decision, below?: Frame): Matter {
  if (kind === 'pay') {
    const cost = costFrom(frame, 0);
    if (frame.kind === 'finalize') return { kind: 'payment', purpose: 'play', cost, name: '' };
    const purpose = below?.kind === 'hide' ? 'hide' : below?.kind === 'movers' ? 'move' : 'instruction';
    return { kind: 'payment', purpose, cost, name: frame.name };
  }
  const [part, ...rest] = costFrom(frame, frame.cursor);
  const name = frame.kind === 'pay' ? frame.name : '';
  return part && frame.step === 'prepare' ? { kind: 'costPart', part, rest, name } : { kind: 'discount' };
}

function playMatter(game: Game, frame: FinalizeFrame, decision: Decision): Matter {
  if (frame.step === 'location') return { kind: 'rule' };
  if (frame.step === 'confirm')
    return decision.kind === 'may' ? { kind: 'trigger', cost: costFrom(frame, 0) } : { kind: 'cause' };
  const extras = frame.step === 'extras' ? extrasOf(game, frame.item) : [];
  const extra = extras[frame.extra];
  if (!extra) return billMatter(frame, decision);
  const alike = extras.filter(({ label, optional }) => optional && label === extra.label);
  const { cost, gains } = extra;
  return { kind: 'extra', cost, gains, place: alike.indexOf(extra) + 1, count: alike.length };
}

function modesMatter(game: Game, { slots: [slot], scope }: FrameOf<'slots'>): Matter {
  if (slot?.kind !== 'mode') return { kind: 'rule' };
  return { kind: 'modes', slot, chosen: scopeAt(game, scope).bindings[`${slot.name}.so far`] ?? [] };
}

function matterOf(game: Game, decision: Decision): Matter {
  const [top, below] = [game.state.frames.at(-1), game.state.frames.at(-2)];
  switch (top?.kind) {
    case 'pick':
      return pickMatter(top, below);
    case 'slots':
      return modesMatter(game, top);
    case 'finalize':
      return playMatter(game, top, decision);
    case 'pay':
      return billMatter(top, decision, below);
    case 'split':
      return { kind: 'split' };
    case 'run': {
      const effect = top.effects[top.index];
      return effect ? { kind: 'instruction', effect } : { kind: 'rule' };
    }
    case 'batch':
      return top.current ? { kind: 'replacement', ability: top.current.instance.ability } : { kind: 'rule' };
    default:
      return { kind: 'rule' };
  }
}

function itemAt(game: Game, frame: Frame | undefined): [ChainItem, NonNullable<Background['item']>] | [] {
  const isWork = frame?.kind === 'finalize' || frame?.kind === 'newChoices' || frame?.kind === 'resolve';
  const item = isWork ? itemOf(game, frame.item) : undefined;
  if (!isWork || !item) return [];
  const [id, made] = [item.object, item.executions.length];
  if (frame.kind === 'finalize')
    return [item, { id, stage: 'playing', execution: made, executions: frame.repeats + 1 }];
  // A resolution counts an execution as it begins it.
  return frame.kind === 'resolve'
    ? [item, { id, stage: 'resolving', execution: Math.max(0, frame.execution - 1), executions: made }]
    : [item, { id, stage: 'rechoosing', execution: frame.execution, executions: made }];
}

function scopeOf(game: Game, frame: Frame | undefined): Scope | undefined {
  if (frame?.kind === 'batch') return frame.current ? game.state.scopes.at(-1) : undefined;
  return frame && 'scope' in frame && frame.scope !== NO_SCOPE ? scopeAt(game, frame.scope) : undefined;
}

/** What is left of the instructions that are being carried out in a scope, without one that is asking. */
function instructionsLeft(game: Game, scope: Scope | undefined): Effect[] {
  const { frames } = game.state;
  return frames
    .toReversed()
    .flatMap((frame, depth) =>
      frame.kind === 'run' && scopeOf(game, frame) === scope
        ? frame.effects.slice(frame.index + (depth === 0 ? 1 : 0))
        : [],
    );
}

/** The modes that are chosen already, in place of the list of all. */
function withModes(effects: Effect[], scope: Scope): Effect[] {
  return effects.flatMap((effect) => {
    const chosen = effect.kind === 'modes' ? scope.bindings[effect.name] : undefined;
    if (effect.kind !== 'modes' || !chosen?.length) return effect;
    return chosen.flatMap((mode) => withModes(effect.options[mode] ?? [], scope));
  });
}

function calledIn({ state: { frames } }: Game): Selector | undefined {
  const frame = frames.findLast((each) => each.kind === 'run');
  const effect = frame?.effects[frame.index - (frame === frames.at(-1) ? 0 : 1)];
  return effect && 'by' in effect ? effect.by : undefined;
}

export function backgroundOf(game: Game, decision: Decision): Background {
  const { frames } = game.state;
  const scope = scopeOf(game, frames.at(-1));
  const matter = matterOf(game, decision);
  const work = frames.findLast(
    ({ kind }) => kind === 'finalize' || kind === 'newChoices' || kind === 'resolve',
  );
  const [chained, item] = itemAt(game, work);
  // A replacement speaks in the middle of another card's play or resolution.
  const isOwn =
    chained !== undefined && scope?.root === chained.scope.root && scope.card === chained.scope.card;
  const isUnbegun = item?.stage !== 'resolving' || (matter.kind === 'pick' && matter.purpose === 'narrowing');
  const slots = frames.findLast((frame) => frame.kind === 'slots')?.slots;
  return {
    matter,
    speaker: scope?.card ? { ...speakerIn(game, scope), called: calledIn(game) } : undefined,
    ahead:
      isOwn && isUnbegun
        ? {
            slots: slots ?? chained.script.slots,
            effects:
              matter.kind === 'modes' ? chained.script.effects : withModes(chained.script.effects, scope),
          }
        : { slots: [], effects: instructionsLeft(game, scope) },
    item: isOwn ? item : undefined,
  };
}
