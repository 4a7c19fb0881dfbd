/** 355.11, 832.1: what several picks must satisfy together. */
import type { Choice, Filter, GroupRule, Stat } from '../abilities/index.ts';
import type { Game } from '../state/game.ts';
import type { Id, Scope } from '../state/state.ts';
import { amountOf } from '../queries/amounts.ts';
import { passes, wordsOn } from '../queries/filters.ts';
import { related, statOf } from '../queries/relations.ts';
import { NONE } from '../state/lists.ts';
import { objectOf } from '../state/game.ts';

function groupValue(
  game: Game,
  id: Id,
  relation: (GroupRule & { kind: 'same' | 'different' })['relation'],
): unknown {
  if (relation === 'name') return objectOf(game, id).face;
  return relation === 'location' || relation === 'controller'
    ? related(game, id, relation)[0]
    : statOf(game, id, relation);
}

const totalOf = (game: Game, ids: Id[], stat: Stat): number =>
  ids.reduce((total, id) => total + statOf(game, id, stat), 0);

function fitOneEach(game: Game, scope: Scope, [id, ...rest]: Id[], descriptions: Filter[][]): boolean {
  return (
    id === undefined ||
    descriptions.some(
      (filters, index) =>
        passes(game, scope, id, filters) && fitOneEach(game, scope, rest, descriptions.toSpliced(index, 1)),
    )
  );
}

function fitsRule(game: Game, scope: Scope, rule: GroupRule, ids: Id[]): boolean {
  switch (rule.kind) {
    case 'same':
    case 'different': {
      const values = new Set(ids.map((id) => groupValue(game, id, rule.relation)));
      return rule.kind === 'same' ? values.size <= 1 : values.size === ids.length;
    }
    case 'shared':
    case 'unshared': {
      const traits = ids.map((id) => wordsOn(game, id, rule.trait));
      const all = traits.flat();
      return rule.kind === 'unshared'
        ? new Set(all).size === all.length
        : ids.length <= 1 || all.some((word) => traits.every((own) => own.includes(word)));
    }
    case 'total':
      return totalOf(game, ids, rule.stat) <= (amountOf(game, scope, rule.atMost) ?? -1);
    case 'oneOfEach':
      return fitOneEach(game, scope, ids, rule.of);
    case 'reaching':
      return true;
  }
}

/** Whether some picks break no rule. More may be needed to reach a total. */
export const fitsGroup = (game: Game, scope: Scope, rules: GroupRule[] | undefined, ids: Id[]): boolean =>
  (rules ?? NONE).every((rule) => fitsRule(game, scope, rule, ids));

/** Whether the picks come to the total that is asked for, with the best of `more` that there is room for. */
export function reachesTotal(
  game: Game,
  scope: Scope,
  { group, max }: Choice,
  picked: Id[],
  more: Id[] = NONE,
): boolean {
  return (group ?? NONE).every((rule) => {
    if (rule.kind !== 'reaching') return true;
    const room = max ? (amountOf(game, scope, max) ?? 0) - picked.length : more.length;
    const best = more.toSorted((one, other) => statOf(game, other, rule.stat) - statOf(game, one, rule.stat));
    const all = [...picked, ...best.slice(0, room)];
    return totalOf(game, all, rule.stat) >= (amountOf(game, scope, rule.atLeast) ?? Infinity);
  });
}
