/** Copies of spells and abilities on the chain, and cards that are created from outside the deck. */
import type { CardSource, Effect } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { ChainItem, GameObject, Id, Scope } from '../state/state.ts';
import { ask, askedIn, bind, itemOf, NO_NAMES, objectOf, playerOf, scopeAt } from '../state/game.ts';
import { addAbilityItem, addCardItem, isCopyOnChain } from '../actions/chain.ts';
import { eventWith, scopeWith } from '../state/records.ts';
import { NONE } from '../state/lists.ts';
import { traitsOf } from '../queries/layers.ts';
import { place } from '../actions/zones.ts';
import type { ScopeIndex } from '../state/frames.ts';
import { actorOf } from './execute.ts';
import { NOBODY } from '../state/state.ts';
import { objectsFor, select } from '../queries/selectors.ts';
import { targetsOf } from '../playing/choices.ts';
import { effectEvent, replacedEvent } from '../actions/events.ts';
import { bindOutcome, perform } from '../actions/perform.ts';
import { commit } from '../actions/commit.ts';
import { retarget } from '../playing/aiming.ts';
import { shuffled } from '../state/random.ts';
import { amountOf } from '../queries/amounts.ts';
import { changeEvents } from '../actions/lasting.ts';
type Of<Kind extends Effect['kind']> = Effect & { kind: Kind };

function copyOf(game: Game, original: GameObject, player: Id): ChainItem | undefined {
  const model = itemOf(game, original.id);
  if (model?.pending) return undefined;
  if (original.ability) {
    if (!model) return undefined;
    const item = addAbilityItem(
      game,
      original.ability.kind,
      scopeWith(model.scope, { controller: player }),
      model.script,
      NONE,
      original.ability.keyword,
    );
    item.executions = model.executions;
    return item;
  }
  if (!traitsOf(game, original.id).types.includes('spell')) return undefined;
  const object = place(game, original.face, player, 'chain');
  const item = addCardItem(game, object, player, null, null);
  const { played } = original;
  if (played && object.played) object.played = { ...played, root: object.played.root };
  item.executions = model?.executions ?? played?.executions ?? [played?.bindings ?? NO_NAMES];
  return item;
}

/** A spell that has just resolved can still be copied, since it is only then that it has been played (420.4.a). */
export function copy(game: Game, index: ScopeIndex, effect: Of<'copy'>): void {
  const scope = scopeAt(game, index);
  const player = actorOf(game, scope, effect.by);
  const events = (player === NOBODY ? NONE : select(game, scope, effect.what)).flatMap((id) => {
    const original = objectOf(game, id);
    // A copy does not copy itself, or "copy this spell" would never end.
    const item =
      original.zone !== 'chain' || (id === scope.item && isCopyOnChain(original))
        ? undefined
        : copyOf(game, original, player);
    if (!item) return [];
    item.pending = false;
    Object.assign(objectOf(game, item.object), { token: true, link: id, targets: targetsOf(item) });
    return [eventWith(effectEvent(game, scope, effect.id, 'copy', item.object), { player })];
  });
  if (events.length > 0) bindOutcome(game, index, effect.name ?? null, commit(game, events));
}

export function redirect(game: Game, index: ScopeIndex, effect: Of<'retarget'>): void {
  const scope = scopeAt(game, index);
  const choice = replacedEvent(scope, 'choose');
  const item = choice && itemOf(game, choice.source);
  if (item) retarget(game, item, choice.subject, objectsFor(game, scope, effect.to));
}

function namesFrom(game: Game, scope: Scope, player: Id, from: CardSource): string[] {
  if (from.kind === 'list') return game.index.keywords.get(from.word)?.cards ?? [];
  if (from.kind === 'copyOf')
    return select(game, scope, from.of)
      .map((id) => objectOf(game, id))
      .filter(({ token, ability }) => !token && !ability)
      .map(({ card }) => card);
  // 440.3.c: each can exist only once at a time.
  const isThere = (name: string): boolean =>
    game.state.board.some((id) => objectOf(game, id).card === name && objectOf(game, id).owner === player);
  return playerOf(game, player).legends.filter((name) => !isThere(name));
}

const HIDDEN_ZONES = new Set<GameObject['zone']>(['hand', 'deck', 'facedown']);

/** What everybody can tell of a card that is created. */
function publicNames(game: Game, scope: Scope, from: CardSource, name: string): string[] | undefined {
  if (from.kind === 'list') return game.index.keywords.get(from.word)?.cards;
  const isSecret = (id: Id): boolean => HIDDEN_ZONES.has(objectOf(game, id).zone);
  return from.kind === 'copyOf' && select(game, scope, from.of).some(isSecret) ? undefined : [name];
}

/** The name under which a scope holds the places in a list of the cards that are on offer, while its player picks. */
const OFFERED = 'offered';

/** False while it waits for an answer. */
export function conjure(game: Game, index: ScopeIndex, effect: Of<'conjure'>): boolean {
  const scope = scopeAt(game, index);
  const player = actorOf(game, scope, effect.by);
  let names = player === NOBODY ? [] : namesFrom(game, scope, player, effect.from);
  if (effect.offer && !scope.bindings[OFFERED]?.length)
    bind(
      scope,
      OFFERED,
      shuffled(game.state, [...names.keys()]).slice(0, amountOf(game, scope, effect.offer) ?? 0),
    );
  if (effect.offer) names = (scope.bindings[OFFERED] ?? []).flatMap((at) => names[at] ?? []);
  if (effect.from.kind !== 'copyOf' && names.length > 0) {
    const option = ask(
      game,
      askedIn(
        scope,
        'name',
        player,
        names.map((word) => ({ kind: 'word', word })),
        effect.id,
      ),
    );
    if (!option) return false;
    names = option.kind === 'word' ? [option.word] : [];
  }
  bind(scope, OFFERED, []);
  const [ending] = effect.duration
    ? changeEvents(game, scope, effect.id, scope.self, [{ kind: 'created' }], effect.duration)
    : [];
  const template = eventWith(effectEvent(game, scope, effect.id, 'conjure'), {
    player,
    zone: effect.zone,
    lasting: ending?.lasting,
  });
  if (ending || !effect.duration)
    perform(
      game,
      names.map((word) => eventWith(template, { word, among: publicNames(game, scope, effect.from, word) })),
      index,
      effect.name ?? null,
    );
  return true;
}
