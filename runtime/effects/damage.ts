/** 418: dealing damage, and splitting it. */
import type { Effect, Selector } from '../abilities/index.ts';
import type { Option } from '../state/decision.ts';
import type { FrameOf, ScopeIndex } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { GameEvent, Id, Scope } from '../state/state.ts';
import { perform } from '../actions/perform.ts';
import { copyEvent, eventWith } from '../state/records.ts';
import { alsoTo, effectEvent } from '../actions/events.ts';
import { actorOf } from './execute.ts';
import { ask, askedIn, objectOf, pop, push, scopeAt, withBinding } from '../state/game.ts';
import { isUnit, mightOf } from '../queries/layers.ts';
import { NOBODY } from '../state/state.ts';
import { bonusDamage, bonusesFor } from '../queries/damage-rules.ts';
import { objectsFor } from '../queries/selectors.ts';
import { amountOf } from '../queries/amounts.ts';
import { countUses, limitedAmong } from '../queries/instances.ts';

function unitsFor(game: Game, scope: Scope, selector: Selector): Id[] {
  return objectsFor(game, scope, selector).filter(
    (id) => objectOf(game, id).zone === 'board' && isUnit(game, id),
  );
}

/** 418.6.b.4: a unit's damage is its controller's, and is not the spell's. */
const dealtBy = (game: Game, event: GameEvent, source: Id): GameEvent =>
  eventWith(event, { source, player: objectOf(game, source).controller });

export function deal(game: Game, scopeIndex: ScopeIndex, effect: Effect & { kind: 'deal' }): void {
  const scope = scopeAt(game, scopeIndex);
  const units = unitsFor(game, scope, effect.to);
  const name = effect.name ?? null;
  let template = effectEvent(game, scope, effect.id, 'deal');
  if (effect.by) template.player = actorOf(game, scope, effect.by);
  if (template.player === NOBODY) return;
  if (effect.source) {
    const [source] = objectsFor(game, scope, effect.source);
    if (source === undefined) return;
    template = dealtBy(game, template, source);
  }
  const withBonus = (to: Id[]): number => {
    const amount =
      amountOf(
        game,
        effect.amount.kind === 'fixed' ? scope : withBinding(scope, 'affected', to),
        effect.amount,
      ) ?? 0;
    if (amount <= 0 || effect.source) return Math.max(0, amount); // 715.4
    const bonus = bonusDamage(game, template.source, to);
    if (bonus > 0) countUses(game, limitedAmong(bonusesFor(game, template.source, to)));
    return amount + bonus;
  };
  if (effect.split) {
    push(game, {
      kind: 'split',
      scope: scopeIndex,
      name,
      event: eventWith(template, { amount: withBonus(units) }),
      to: units,
      dealt: [],
    });
    return;
  }
  const events = units.map((id) => eventWith(alsoTo(game, template, id), { amount: withBonus([id]) }));
  perform(
    game,
    events.filter((event) => event.amount > 0),
    scopeIndex,
    name,
  );
}

export function fight(game: Game, scopeIndex: ScopeIndex, effect: Effect & { kind: 'fight' }): void {
  const scope = scopeAt(game, scopeIndex);
  const units = unitsFor(game, scope, effect.between);
  const events = units.flatMap((source) =>
    units
      .filter((id) => id !== source)
      .map((id) =>
        eventWith(dealtBy(game, effectEvent(game, scope, effect.id, 'deal', id), source), {
          amount: mightOf(game, source),
        }),
      ),
  );
  perform(
    game,
    events.filter((event) => event.amount > 0),
    scopeIndex,
    effect.name ?? null,
  );
}

/** 355.14: each target takes at least 1, and targets are dropped only when there is too little to go round. */
export function stepSplit(game: Game, frame: FrameOf<'split'>): void {
  const scope = scopeAt(game, frame.scope);
  const [subject = NOBODY, ...rest] = frame.to;
  const left = frame.event.amount - frame.dealt.reduce((sum, event) => sum + event.amount, 0);
  if (subject === NOBODY || left === 0) {
    pop(game);
    perform(game, frame.dealt.map(copyEvent), frame.scope, frame.name);
    return;
  }
  const least = rest.length === 0 ? left : left > rest.length ? 1 : 0;
  const most = Math.max(1, left - rest.length);
  const options = Array.from({ length: most - least + 1 }, (_, index): Option => ({
    kind: 'number',
    value: least + index,
  }));
  const asked = askedIn(scope, 'amount', frame.event.player, options, frame.event.node);
  const option = ask(game, { ...asked, subject, amount: left });
  if (option?.kind !== 'number') return;
  frame.to = rest;
  if (option.value > 0)
    frame.dealt = [...frame.dealt, eventWith(alsoTo(game, frame.event, subject), { amount: option.value })];
}
