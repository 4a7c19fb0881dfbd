/** A designer's verb: an action of its own, which is forbidden, replaced and waited for as a whole. */
import type { Ability, Amount, Effect, KeywordDefinition, Selector } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import { enterScope, must, objectOf, playerOf, pop, push, scopeAt, withBinding } from '../state/game.ts';
import { expand } from '../traits/keywords.ts';
import { NONE, some } from '../state/lists.ts';
import type { GameEvent, Id, Scope } from '../state/state.ts';
import { eventWith, scopeWith } from '../state/records.ts';
import { alsoTo, effectEvent } from '../actions/events.ts';
import { amountOf } from '../queries/amounts.ts';
import { objectsFor, select } from '../queries/selectors.ts';
import type { FrameOf, ScopeIndex } from '../state/frames.ts';
import { bindOutcome, mayUndergo, vet } from '../actions/perform.ts';
import { PROBE } from '../state/state.ts';
import { commit } from '../actions/commit.ts';
import { candidatesFor, minimumOf } from './choices.ts';
import { canPay } from './affording.ts';
import { counterCount } from '../queries/relations.ts';
import { isForbidden } from '../queries/prohibitions.ts';
import { moveEvent } from '../actions/movement.ts';
/** The name under which a verb's instructions find what it is done to. */
const OBJECTS = 'objects of the verb';

const uses = new WeakMap<KeywordDefinition, Map<number, Ability & { kind: 'keyword' }>>();

/** The instructions of a verb that is used at some node of a card's text. */
function instructionsOf(game: Game, word: string, node: number, amount: number): Effect[] {
  const definition = must(game.index.keywords.get(word), `verb "${word}"`);
  const known = uses.get(definition) ?? new Map<number, Ability & { kind: 'keyword' }>();
  const use = known.get(node) ?? {
    id: node,
    kind: 'keyword',
    name: word,
    selector: { kind: 'bound', name: OBJECTS },
  };
  uses.set(definition, known.set(node, use));
  const [body] = expand(game.index, use, amount);
  return body?.kind === 'spell' ? body.script.effects : NONE;
}

interface Use {
  id: number;
  word: string;
  amount: Amount;
  on?: Selector;
}

function eventsOf(game: Game, scope: Scope, player: Id, { id, word, amount, on }: Use): GameEvent[] {
  const event = eventWith(effectEvent(game, scope, id, 'verb'), {
    player,
    word,
    amount: amountOf(game, scope, amount) ?? 0,
  });
  if (event.amount <= 0) return NONE;
  return on ? objectsFor(game, scope, on).map((subject) => alsoTo(game, event, subject)) : [event];
}

export function beginVerb(game: Game, index: ScopeIndex, player: Id, use: Use, name: string | null): void {
  const events = eventsOf(game, scopeAt(game, index), player, use);
  vet(game, { kind: 'verb', scope: index, name, events, isDone: false }, index);
}

const scopeOf = (scope: Scope, event: GameEvent): Scope =>
  scopeWith(withBinding(scope, OBJECTS, some(event.subject)), { controller: event.player });

/** The instructions are carried out for each object in turn, and then it has happened. */
export function stepVerb(game: Game, frame: FrameOf<'verb'>): void {
  if (frame.isDone) {
    pop(game);
    // What it has sent to another zone can be followed there.
    const events = frame.events.map((event) =>
      eventWith(event, {
        result: event.subject < PROBE ? undefined : objectOf(game, event.subject).gone?.next,
      }),
    );
    if (events.length > 0) bindOutcome(game, frame.scope, frame.name, commit(game, events));
    return;
  }
  frame.isDone = true;
  const outer = scopeAt(game, frame.scope);
  for (const event of frame.events.toReversed()) {
    const effects = instructionsOf(game, event.word ?? '', event.node ?? 0, event.amount);
    push(game, { kind: 'run', scope: enterScope(game, scopeOf(outer, event)), effects, index: 0 });
  }
}

const isUnpicked = (scope: Scope, things: Selector): boolean =>
  things.kind === 'bound' && !scope.bindings[things.name];

/** 203.3: whether an instruction could be carried out in full, as far as can be told beforehand. */
export function isPossible(game: Game, scope: Scope, effect: Effect): boolean {
  const { controller } = scope;
  if (effect.kind === 'choose')
    return candidatesFor(game, scope, effect.choice).length >= minimumOf(game, scope, effect.choice);
  if (effect.kind === 'pay') return canPay(game, scope, controller, effect.cost);
  if (effect.kind === 'verb') return canDoVerb(game, scope, controller, effect);
  if (effect.kind === 'act')
    return objectsFor(game, scope, effect.on).every(
      (id) => effect.on.kind === 'all' || mayUndergo(game, scope, effect.id, effect.action, id),
    );
  if (effect.kind === 'either')
    return effect.options.some((option) => option.every((one) => isPossible(game, scope, one)));
  if (effect.kind === 'deal')
    return (
      effect.to.kind === 'all' ||
      isUnpicked(scope, effect.to) ||
      objectsFor(game, scope, effect.to).length > 0
    );
  if (effect.kind === 'move') {
    if (isUnpicked(scope, effect.to)) return true;
    const [template, places] = [effectEvent(game, scope, effect.id, 'move'), select(game, scope, effect.to)];
    return objectsFor(game, scope, effect.what).every((id) =>
      moveEvent(game, template, id, places).some(
        (event) => event.type === 'move' && !isForbidden(game, event),
      ),
    );
  }
  if (effect.kind === 'apply')
    return effect.changes.every(
      (change) =>
        change.kind !== 'counters' ||
        select(game, scope, effect.to).every(
          (id) => counterCount(game, id, change.word) + (amountOf(game, scope, change.amount) ?? 0) >= 0,
        ),
    );
  if (effect.kind !== 'perform') return true;
  const { xp, points } = playerOf(game, controller);
  const amount = amountOf(game, scope, effect.amount) ?? 0;
  return effect.action === 'losePoints'
    ? amount <= points
    : (effect.action !== 'spendXp' && effect.action !== 'loseXp') || amount <= xp;
}

/** Whether a verb could be done in full, as a cost must be. */
export function canDoVerb(game: Game, scope: Scope, player: Id, use: Use): boolean {
  return eventsOf(game, scope, player, use).every(
    (event) =>
      !isForbidden(game, event) &&
      instructionsOf(game, use.word, use.id, event.amount).every((effect) =>
        isPossible(game, scopeOf(scope, event), effect),
      ),
  );
}
