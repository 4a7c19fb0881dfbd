/** The records that are made and copied most, written out field by field, which is several times faster than a spread. */
import type { ChainItem, GameEvent, GameObject, Id, Ongoing, Scope } from './state.ts';
import type { Zone } from '../abilities/index.ts';
import { NO_COUNTERS, NOBODY } from './state.ts';
import { NONE } from './lists.ts';

export function copyScope(from: Scope): Scope {
  return {
    controller: from.controller,
    self: from.self,
    grantor: from.grantor,
    item: from.item,
    root: from.root,
    key: from.key,
    card: from.card,
    node: from.node,
    bindings: from.bindings,
    events: from.events,
    hiddenAt: from.hiddenAt,
    replaced: from.replaced,
  };
}

export function copyEvent(from: GameEvent): GameEvent {
  return {
    type: from.type,
    subject: from.subject,
    amount: from.amount,
    card: from.card,
    node: from.node,
    player: from.player,
    source: from.source,
    at: from.at,
    rule: from.rule,
    phase: from.phase,
    root: from.root,
    cause: from.cause,
    result: from.result,
    other: from.other,
    sources: from.sources,
    shares: from.shares,
    order: from.order,
    from: from.from,
    previousController: from.previousController,
    found: from.found,
    before: from.before,
    side: from.side,
    combat: from.combat,
    scoring: from.scoring,
    word: from.word,
    resources: from.resources,
    only: from.only,
    enters: from.enters,
    instead: from.instead,
    zone: from.zone,
    among: from.among,
    isVetted: from.isVetted,
    lasting: from.lasting,
    batch: from.batch,
  };
}

export function copyObject(from: GameObject): GameObject {
  return {
    controller: from.controller,
    at: from.at,
    exhausted: from.exhausted,
    gone: from.gone,
    zone: from.zone,
    host: from.host,
    damage: from.damage,
    buffs: from.buffs,
    id: from.id,
    face: from.face,
    card: from.card,
    played: from.played,
    token: from.token,
    owner: from.owner,
    firstController: from.firstController,
    stunned: from.stunned,
    wounds: from.wounds,
    empowered: from.empowered,
    counters: from.counters,
    role: from.role,
    since: from.since,
    link: from.link,
    named: from.named,
    targets: from.targets,
    ability: from.ability,
  };
}

export function copyItem(from: ChainItem): ChainItem {
  return {
    object: from.object,
    kind: from.kind,
    pending: from.pending,
    script: from.script,
    scope: from.scope,
    executions: from.executions,
    cost: from.cost,
    costChanges: from.costChanges,
    optional: from.optional,
    perTurn: from.perTurn,
    terms: from.terms,
    origin: from.origin,
    discretionary: from.discretionary,
    allowed: from.allowed,
    location: from.location,
    permission: from.permission,
    changes: from.changes,
    cause: from.cause,
    batch: from.batch,
  };
}

export function copyOngoing({ id, ability, duration, once, next, store, scope }: Ongoing): Ongoing {
  return { id, ability, duration, once, next, store, scope };
}

export const scopeWith = (scope: Scope, changes: Partial<Scope>): Scope =>
  Object.assign(copyScope(scope), changes);
export const eventWith = (event: GameEvent, changes: Partial<GameEvent>): GameEvent =>
  Object.assign(copyEvent(event), changes);

export function newObject(id: Id, card: string, owner: Id, zone: Zone, turn: number): GameObject {
  return {
    controller: owner,
    at: NOBODY,
    exhausted: false,
    gone: null,
    zone,
    host: NOBODY,
    damage: 0,
    buffs: 0,
    id,
    face: card,
    card,
    played: null,
    token: false,
    owner,
    firstController: owner,
    stunned: false,
    wounds: NONE,
    empowered: 0,
    counters: NO_COUNTERS,
    role: null,
    since: turn,
    link: NOBODY,
    named: null,
    targets: NONE,
    ability: null,
  };
}
