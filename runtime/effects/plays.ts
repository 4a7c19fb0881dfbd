/** Instructions that reach into the process of play: playing cards and tokens, new choices, Weaponmaster. */
import type { Effect, Part, Selector } from '../abilities/index.ts';
import type { FrameOf, ScopeIndex } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ChainItem, GameEvent, Id, Scope, Terms } from '../state/state.ts';
import { perform } from '../actions/perform.ts';
import { forget } from '../state/cache.ts';
import { abilityObject, addCardItem, queueCard } from '../actions/chain.ts';
import { canFill, pushPick, targetsOf } from '../playing/choices.ts';
import { commit } from '../actions/commit.ts';
import { eventWith, scopeWith, newObject } from '../state/records.ts';
import { pricingOf, totalsFor } from '../playing/costs.ts';
import { effectEvent, replacedEvent } from '../actions/events.ts';
import { actorOf } from './execute.ts';
import { bind, cardNamed, itemOf, objectOf, pop, push, scopeAt, speakerOf } from '../state/game.ts';
import { LIMITS, stopAt } from '../state/limits.ts';
import { traitsOf } from '../queries/layers.ts';
import { newBill } from '../playing/payment.ts';
import { choosingEvents, offerPlays } from '../playing/play.ts';
import { planFor } from '../playing/resources.ts';
import { NOBODY, PROBE } from '../state/state.ts';
import { place } from '../actions/zones.ts';
import { INHERITED_PLACES } from './replacements.ts';
import { mayBeReplaced } from '../queries/watchers.ts';
import { charges } from '../state/prices.ts';
import { objectsFor, select, selectionOf } from '../queries/selectors.ts';
import { amountOf } from '../queries/amounts.ts';
import { anyPart, someNode } from '../abilities/index.ts';
import { STATIC } from '../state/statics.ts';
import { locationsFor } from '../playing/permissions.ts';

type Of<Kind extends Effect['kind']> = Effect & { kind: Kind };

/** 811.1.d.5: a unit that a hidden card has its controller play goes to the battlefield where that was hidden. */
function allowedFor(game: Game, scope: Scope, to: Selector | undefined, unit: boolean): Id[] | null {
  const named = to ? select(game, scope, to) : null;
  if (scope.hiddenAt === NOBODY || !unit || named?.length === 0) return named;
  return to?.kind === 'related' && to.of.kind === 'self' ? named : [scope.hiddenAt];
}

const namesSource = anyPart(({ kind }) => kind === 'self' || kind === 'grantor' || kind === 'item');
const isFixed = (to: Selector): boolean => namesSource(to) || selectionOf(to).reading.names.length > 0;

/** 420.3.b.1-2: places that the board describes are found again as the item is finalized. "Here" and what was chosen are not. */
function withPlaces(terms: Terms, { controller, hiddenAt }: Scope, to: Selector | undefined): Terms {
  return to?.kind === 'locations' && hiddenAt === NOBODY && !isFixed(to)
    ? { ...terms, places: { to, controller } }
    : terms;
}

const ORDERED = 'ordered';

/** Cards that were chosen one at a time are played in that order. */
function isInOrder(game: Game, scope: Scope, what: Selector): boolean {
  if (what.kind !== 'bound') return false;
  const isChoice = (part: Part): boolean =>
    (part.kind === 'target' && part.name === what.name) ||
    (part.kind === 'choose' && part.choice.name === what.name);
  return (
    what.name === ORDERED ||
    someNode(itemOf(game, scope.item)?.script ?? cardNamed(game, scope.card), isChoice)
  );
}

/** A player orders the cards that one instruction has them play. */
function orderPlays(game: Game, index: ScopeIndex, effect: Of<'play'>, player: Id, cards: Id[]): void {
  const count = { kind: 'fixed', value: cards.length } as const;
  const again: Effect = { ...effect, what: { kind: 'bound', name: ORDERED } };
  push(game, { kind: 'run', scope: index, effects: [again], index: 0 });
  const choice = { name: ORDERED, from: effect.what, min: count, max: count };
  pushPick(game, 'choose', { scope: index, player, node: effect.id }, choice, cards, { isMaximal: true });
}

/** 354.3: "play" within an effect only makes a pending item. */
export function play(game: Game, index: ScopeIndex, effect: Of<'play'>): void {
  const scope = scopeAt(game, index);
  const player = actorOf(game, scope, effect.by);
  const cards = player === NOBODY ? [] : objectsFor(game, scope, effect.what);
  if (cards.length > 1 && !isInOrder(game, scope, effect.what))
    return orderPlays(game, index, effect, player, cards);
  const played: Id[] = [];
  const watched: GameEvent[] = [];
  for (const id of cards) {
    const { zone } = objectOf(game, id);
    const { types } = traitsOf(game, id);
    const allowed = types.includes('spell')
      ? null
      : allowedFor(game, scope, effect.to, types.includes('unit') && player === scope.controller);
    const playable = types.includes('unit') || types.includes('gear') || types.includes('spell');
    if (!playable || zone === 'chain' || zone === 'board' || allowed?.length === 0) continue;
    const { discount } = effect.terms;
    const times = discount?.times ? (amountOf(game, scope, discount.times) ?? 0) : 1;
    const item = queueCard(game, id, player, scope.root);
    if (!item) continue;
    item.terms = discount
      ? { ...effect.terms, discount: { ...discount, times: { kind: 'fixed', value: times } } }
      : effect.terms;
    item.allowed = allowed ?? item.allowed;
    if (allowed) item.terms = withPlaces(item.terms, scope, effect.to);
    played.push(item.object);
    const event = eventWith(effectEvent(game, scope, effect.id, 'queue', item.object), { player });
    if (mayBeReplaced(game, event)) watched.push(event);
    else game.log.push(event);
  }
  if (effect.name) bind(scope, effect.name, played);
  offerPlays(game, watched);
}

function queueToken(game: Game, name: string, owner: Id, player: Id, cause: number): ChainItem {
  const object = place(game, name, owner, 'chain');
  object.token = true;
  return addCardItem(game, object, player, null, cause);
}

/** Whatever the effect that played one token goes on to say about it is said of this one too. */
function standIn(game: Game, item: ChainItem, first: Id, root: number | undefined): void {
  for (const open of game.state.scopes) {
    for (const [name, ids] of Object.entries(open.bindings))
      if (open.root === root && ids.includes(first)) bind(open, name, [...ids, item.object]);
  }
}

const SITE = 'site';
const isBound = (selector: Selector | undefined, name: string): boolean =>
  selector?.kind === 'bound' && selector.name === name;

/** 830.1: a token whose text says where it is played is created there too. Nothing for any other. */
function sitesFor(game: Game, name: string, player: Id, allowed: Id[] | null): Id[] | undefined {
  game.state.objects[PROBE] = newObject(PROBE, name, player, 'chain', game.state.turn);
  forget(game, PROBE);
  const isBoundToPlaces = (traitsOf(game, PROBE).gist.selfStatics & STATIC.playTo) !== 0;
  const sites = isBoundToPlaces ? locationsFor(game, PROBE, player, allowed, null) : undefined;
  game.state.objects[PROBE] = objectOf(game, 0);
  forget(game, PROBE);
  return sites;
}

function createAtOne(game: Game, index: ScopeIndex, effect: Of<'token'>, sites: Id[]): void {
  const one = { kind: 'fixed', value: 1 } as const;
  bind(scopeAt(game, index), 'sites', sites);
  const { id, by } = effect;
  const effects: Effect[] = [
    {
      id,
      kind: 'choose',
      choice: { name: SITE, from: { kind: 'bound', name: 'sites' }, min: one, max: one },
      ...(by && { by }),
    },
    { ...effect, to: { kind: 'bound', name: SITE } },
  ];
  push(game, { kind: 'run', scope: index, effects, index: 0 });
}

export function token(game: Game, index: ScopeIndex, effect: Of<'token'>): void {
  const scope = scopeAt(game, index);
  const player = effect.by ? actorOf(game, scope, effect.by) : scope.controller;
  const count = amountOf(game, scope, effect.count) ?? 0;
  const unit = cardNamed(game, effect.token).types.includes('unit');
  // 375: a token that is played in place of another inherits its terms.
  const replaced = replacedEvent(scope, 'queue');
  const inherited = unit ? scope.bindings[INHERITED_PLACES] : undefined;
  const allowed =
    allowedFor(game, scope, effect.to, unit && player === scope.controller) ?? inherited ?? null;
  if (player === NOBODY || allowed?.length === 0) return;
  if (count > LIMITS.board) return stopAt(game, 'board');
  if (effect.how === 'create' && !isBound(effect.to, SITE)) {
    const sites = sitesFor(game, effect.token, player, allowed);
    if (sites) return createAtOne(game, index, effect, sites);
  }
  const events: GameEvent[] = [];
  for (let made = 0; made < count; made++) {
    if (effect.how === 'create') {
      const event = effectEvent(game, scope, effect.id, 'create');
      const enters = effect.enters ?? (unit ? 'exhausted' : 'ready');
      events.push(
        eventWith(event, {
          player,
          word: effect.token,
          enters,
          at: allowed?.length === 1 ? (allowed[0] ?? NOBODY) : NOBODY,
        }),
      );
      continue;
    }
    const item = queueToken(game, effect.token, speakerOf(game, scope), player, scope.root); // 183
    item.allowed = allowed;
    const enters = effect.enters ?? replaced?.enters;
    item.terms = withPlaces(enters ? { enters } : {}, scope, effect.to);
    item.changes = effect.changes ?? [];
    item.scope = scopeWith(item.scope, { card: scope.card, node: effect.id });
    if (item.changes.length > 0) item.scope.bindings = scope.bindings;
    events.push(eventWith(effectEvent(game, scope, effect.id, 'queue', item.object), { player, enters }));
    if (replaced) standIn(game, item, replaced.subject, replaced.root);
  }
  if (effect.how === 'play' && effect.name)
    bind(
      scope,
      effect.name,
      events.map((event) => event.subject),
    );
  perform(game, events, index, effect.how === 'create' ? (effect.name ?? null) : null);
}

/** 375: the copy is played on the same terms, and whatever refers to the first token refers to it too. */
export function duplicate(game: Game, index: ScopeIndex, effect: Of<'duplicate'>): void {
  const scope = scopeAt(game, index);
  const events = objectsFor(game, scope, effect.what)
    .slice(0, effect.once ? 1 : undefined)
    .flatMap((id) => {
      const first = itemOf(game, id);
      const { card, owner, controller, token: isToken } = objectOf(game, id);
      if (!first || !isToken) return [];
      const item = queueToken(game, effect.token ?? card, owner, controller, first.cause);
      // A token of another name keeps its own Might.
      const changes = first.changes.filter(({ kind }) => !effect.token || kind !== 'baseMight');
      Object.assign(item, { allowed: first.allowed, terms: first.terms, changes });
      standIn(game, item, id, first.cause);
      return [eventWith(effectEvent(game, scope, effect.id, 'queue', item.object), { player: controller })];
    });
  perform(game, events, index);
}

/** 821.1.c.2: the Equip cost for this unit, less the discount. The ability itself is not played. */
export function equip(game: Game, index: ScopeIndex, effect: Of<'equip'>): void {
  const scope = scopeAt(game, index);
  const [gear] = objectsFor(game, scope, effect.what);
  const targets = objectsFor(game, scope, effect.to).filter((id) => objectOf(game, id).zone === 'board');
  if (gear === undefined || targets.length === 0) return;
  const payer = speakerOf(game, scope);
  const speaking = scopeWith(scope, { self: gear, item: PROBE });
  const priced = traitsOf(game, gear).card.abilities.flatMap((ability) => {
    if (ability.kind !== 'keyword' || ability.name !== 'Equip' || !ability.cost) return [];
    const probe = abilityObject(game, PROBE, 'activated', speaking, ability.cost, 'Equip');
    probe.targets = targets;
    game.state.objects[PROBE] = probe;
    forget(game, PROBE);
    const parts = charges(ability.cost);
    const pricing = pricingOf(
      PROBE,
      parts,
      { discount: { resources: effect.discount } },
      ability.costChanges ?? [],
    );
    return totalsFor(game, speaking, { ...pricing, onlyFor: 'Equip' }).map((owed) => ({ owed, parts }));
  });
  const price = priced.find(({ owed }) => planFor(game, payer, owed, NOBODY)) ?? priced[0];
  game.state.objects[PROBE] = objectOf(game, 0);
  if (!price) return;
  const attach: Effect = { id: effect.id, kind: 'attach', what: effect.what, to: effect.to };
  const then: Effect = {
    id: effect.id,
    kind: 'if',
    condition: { kind: 'did', name: 'equipPaid' },
    then: [attach],
  };
  push(game, { kind: 'run', scope: index, effects: [then], index: 0 });
  push(game, {
    kind: 'pay',
    step: 'prepare',
    name: 'equipPaid',
    ...newBill(payer, index, NOBODY, price.parts),
    owed: price.owed,
  });
}

/** 750-755: each execution's choices are made again; one that is still legal may be made again, and counts as new. */
export function stepNewChoices(game: Game, frame: FrameOf<'newChoices'>): void {
  const { state } = game;
  const item = itemOf(game, frame.item);
  if (frame.step === 'record') {
    const { bindings } = scopeAt(game, state.scopes.length - 1);
    state.scopes.pop();
    if (item) {
      item.executions = item.executions.with(frame.execution, bindings);
      frame.chosen = [...frame.chosen, ...targetsOf({ ...item, executions: [bindings] })];
    }
    frame.execution++;
    frame.step = 'choose';
    return;
  }
  const bindings = item?.executions[frame.execution];
  if (item && bindings) {
    const scope = scopeWith(item.scope, { bindings });
    if (canFill(game, scope, item.script.slots)) {
      frame.step = 'record';
      const player = speakerOf(game, scopeAt(game, frame.scope));
      push(game, { kind: 'slots', scope: state.scopes.push(scope) - 1, player, slots: item.script.slots });
    } else frame.execution++;
    return;
  }
  pop(game);
  if (!item) return;
  const object = objectOf(game, item.object);

  object.targets = targetsOf(item);
  commit(game, choosingEvents(game, item, frame.chosen)); // 754
}
