/** Works out the amounts and abilities in a change, for a passive ability or a resolving effect. */
import type { Ability, Change, Cost } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { Grant, Id, Scope } from '../state/state.ts';
import { cardNamed, objectOf, withBinding } from '../state/game.ts';
import { abilitiesOf, traitsOf } from './layers.ts';
import { NOBODY } from '../state/state.ts';
import type { Applied, Instance } from '../state/derived.ts';
import { select, selectionOf } from './selectors.ts';
import { amountOf, measureOf } from './amounts.ts';
import type { Reading } from '../state/aspects.ts';
import { ASPECT, binding, GIFT, reads, together } from '../state/aspects.ts';
import { questionOf } from './conditions.ts';

type KeywordUse = Ability & { kind: 'keyword' };

const NO_GRANTS: Grant[] = [];

function costsExhaust(cost: Cost | undefined): boolean {
  return (cost ?? []).some(
    (part) => part.kind === 'act' && part.action === 'exhaust' && part.on.kind === 'self',
  );
}

function isActivated(ability: Ability, exhaustOnly: boolean): boolean {
  if (ability.kind === 'activated') return !exhaustOnly || costsExhaust(ability.cost);
  if (ability.kind !== 'keyword') return false;
  // A dependent keyword and its ability are borrowed as one (727.1.b.1).
  if (ability.abilities) return ability.abilities.some((inner) => isActivated(inner, exhaustOnly));
  return costsExhaust(ability.cost);
}

function borrowed(game: Game, scope: Scope, change: Change & { kind: 'borrow' }, target: Id): Grant[] {
  return select(game, scope, change.from).flatMap((id): Grant[] => {
    const traits = traitsOf(game, id);
    if (change.what === 'text') {
      return traits.card.abilities.map((ability) => ({
        ability,
        card: traits.card.name,
        grantor: scope.grantor,
      }));
    }
    if (id === target) return [];
    const own = abilitiesOf(game, id).text.filter(({ ability, isBorrowed }) =>
      change.what === 'keywords'
        ? ability.kind === 'keyword'
        : // What was itself borrowed is not lent on, or two borrowers would never settle.
          isActivated(ability, change.what === 'exhaustAbilities') && !isBorrowed,
    );
    return own.map(({ ability, card }) => ({
      ability,
      card,
      grantor: change.what === 'keywords' ? target : NOBODY,
    }));
  });
}

const valued = new WeakMap<KeywordUse, Map<number, KeywordUse>>();

/** The same node for the same value, since what a keyword expands to is kept by its node. */
function withValue(use: KeywordUse, value: number): KeywordUse {
  const known = valued.get(use) ?? new Map<number, KeywordUse>();
  const found = known.get(value) ?? { ...use, value: { kind: 'fixed', value } };
  valued.set(use, known.set(value, found));
  return found;
}

const affecting = (scope: Scope, target: Id): Scope => withBinding(scope, 'affected', [target]);

/** Nothing when the change reads something that is gone (359.3.e.12). */
export function workOut(
  game: Game,
  outer: Scope,
  change: Change,
  target: Id,
  origin: string,
): Applied | null {
  const applied: Applied = { change, value: 0, word: '', grants: NO_GRANTS, origin };
  switch (change.kind) {
    case 'face':
      return { ...applied, word: change.token ?? objectOf(game, target).card };
    case 'counters':
    case 'might':
    case 'baseMight':
    case 'raiseMight': {
      const amount = change.kind === 'raiseMight' ? change.to : change.amount;
      const value = amount.kind === 'fixed' ? amount.value : amountOf(game, affecting(outer, target), amount);
      if (value === null) return null;
      applied.value = value;
      return applied;
    }
    case 'grant':
    case 'grantIfLacking': {
      let { ability } = change;
      if (ability.kind === 'keyword' && ability.value && ability.value.kind !== 'fixed') {
        const value = amountOf(game, affecting(outer, target), ability.value);
        if (!value) return null;
        applied.value = value;
        ability = withValue(ability, value);
      }
      applied.grants = [{ ability, card: outer.card, grantor: target }];
      return applied;
    }
    case 'borrow':
      applied.grants = borrowed(game, affecting(outer, target), change, target);
      applied.word = applied.grants.map((grant) => `${grant.card}#${grant.ability.id}`).join();
      return applied;
    case 'tag':
      applied.word = change.tag;
      return applied;
    case 'namedTag': {
      const [self = outer.self] = select(game, outer, { kind: 'self' });
      const { named } = objectOf(game, self);
      return named === null ? null : { ...applied, word: named };
    }
    case 'control': {
      const [player] = select(game, outer, change.by);
      return player === undefined ? null : { ...applied, value: player };
    }
    case 'copy': {
      const [original] = select(game, outer, change.of);
      return original === undefined
        ? null
        : { ...applied, word: cardNamed(game, objectOf(game, original).face).name };
    }
    case 'loseKeyword':
    case 'loseAbilities':
    case 'created':
    case 'type':
    case 'endControl':
      return applied;
  }
}

/** What is worked out to make a change. Of a granted ability, that is only its number. */
function readingOfChange(change: Change): Reading | undefined {
  switch (change.kind) {
    case 'counters':
    case 'might':
    case 'baseMight':
      return measureOf(change.amount).reading;
    case 'raiseMight':
      return measureOf(change.to).reading;
    case 'grant':
    case 'grantIfLacking':
      return change.ability.kind === 'keyword' && change.ability.value
        ? measureOf(change.ability.value).reading
        : undefined;
    case 'borrow':
      return together(selectionOf(change.from).reading, reads(0, GIFT.abilities));
    case 'control':
      return selectionOf(change.by).reading;
    case 'copy':
      return selectionOf(change.of).reading;
    case 'namedTag':
      return reads(ASPECT.marks);
    case 'tag':
    case 'type':
    case 'loseKeyword':
    case 'loseAbilities':
    case 'face':
    case 'created':
    case 'endControl':
      return undefined;
  }
}

/** What a modifier depends on. */
export function readingOf({ ability: { effect, condition }, gates, filing }: Instance<'passive'>): Reading {
  if (filing.reading) return filing.reading;
  const conditions = condition ? [...gates, condition] : gates;
  const own =
    effect.kind === 'modify' ? [selectionOf(effect.of).reading, ...effect.changes.map(readingOfChange)] : [];
  const all = binding('affected', together(...own, ...conditions.map((one) => questionOf(one).reading)));
  // What it remembers can change zones.
  const remembered =
    filing.isDelayed || all.names.length > 0 ? ASPECT.places | ASPECT.zones | ASPECT.chain | ASPECT.runes : 0;
  return (filing.reading = together(all, reads(ASPECT.text | remembered)));
}
