/** A unit's Might as a sum that can be read out. */
import type { Game } from '../state/game.ts';
import type { Id } from '../state/state.ts';
import { cardNamed, objectOf } from '../state/game.ts';
import { ruleValue } from '../queries/instances.ts';
import { tableOf } from '../queries/layers.ts';
import { attachmentsOf, buildTraits } from '../traits/traits.ts';
import type { Applied } from '../state/derived.ts';
import { isShruggedOff } from '../queries/tables.ts';

export interface MightTerm {
  label: string;
  amount: number;
  /** The card whose text gives it, and the node of that text. */
  card?: string;
  node?: number;
}

type Labelled = Applied & Omit<MightTerm, 'amount'>;

/** 479.4.e: the order in which changes count, so that a limit is charged to the change that it limits. */
function rank({ change, value }: Applied): number {
  if (change.kind === 'baseMight') return 0;
  if (change.kind !== 'might') return 2;
  if (value > 0) return change.maximum === undefined ? 1 : 2;
  return change.minimum === undefined ? 3 : 4;
}

function changesOn(game: Game, id: Id): Labelled[] {
  const lasting = game.state.lasting
    .filter(({ target }) => target === id)
    .map((each): Labelled => {
      const { card, node } = each.scope;
      const source = card || 'Free move';
      const label = each.duration.kind === 'turn' ? `${source}, this turn` : source;
      return { ...each, origin: `lasting${each.id}`, label, card, node };
    });
  const passive = tableOf(game)
    .applications.filter((one) => one.target === id && !isShruggedOff(game, one))
    .map((each): Labelled => {
      const { card, node } = each.by.scope;
      return { ...each, label: each.by.keyword ?? card, card, node };
    });
  return [...lasting, ...passive].toSorted((one, other) => rank(one) - rank(other));
}

/** The terms add up to the unit's Might, which may be below 0 (143.2.c). The first is what is printed. */
export function mightTerms(game: Game, id: Id): MightTerm[] {
  const object = objectOf(game, id);
  const terms: MightTerm[] = [{ label: 'Printed', amount: cardNamed(game, object.face).might ?? 0 }];
  if (object.buffs > 0)
    terms.push({ label: 'Buffed', amount: object.buffs * ruleValue(game, 'buffMight', id, 1) });
  for (const gear of attachmentsOf(game, id)) {
    const { name, mightBonus = 0 } = cardNamed(game, objectOf(game, gear).face);
    terms.push({
      label: name,
      amount: mightBonus * ruleValue(game, 'mightBonusFactor', gear, 1),
      card: name,
    });
  }
  const bonus = terms.slice(1).reduce((sum, { amount }) => sum + amount, 0);
  const changes = changesOn(game, id);
  let before = buildTraits(game, object, [], bonus).might;
  changes.forEach(({ label, card, node }, index) => {
    const { might } = buildTraits(game, object, changes.slice(0, index + 1), bonus);
    terms.push({ label, amount: might - before, card, node });
    before = might;
  });
  return terms.filter(({ amount }, index) => index === 0 || amount !== 0);
}
