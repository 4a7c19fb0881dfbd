/** How often a bot plays each card, of the games in which it drew it and could have paid for it. */
import { cardNamed, cardUses, holdingsOf, objectOf, runesOf } from '../../runtime/index.ts';
import type { Decision, Game, Id } from '../../runtime/index.ts';

export interface Use {
  affordable: number;
  played: number;
}

/** Adds the cards in the hand or Champion Zone of a player with priority, whose printed cost their runes cover. */
export function noteAffordable(game: Game, { kind, player }: Decision, names: Set<string>): void {
  if (kind !== 'action') return;
  const runes = runesOf(game)
    .map((id) => objectOf(game, id))
    .filter(({ controller }) => controller === player);
  const ready = runes.filter(({ exhausted }) => !exhausted).length;
  const { hand, champion } = holdingsOf(game, player);
  for (const id of [...hand, ...champion]) {
    const { name, cost, domains } = cardNamed(game, objectOf(game, id).card);
    const fitting = runes.filter(({ card }) =>
      cardNamed(game, card).domains.some((domain) => domains.includes(domain)),
    );
    if ((cost?.energy ?? 0) <= ready && (cost?.power.length ?? 0) <= fitting.length) names.add(name);
  }
}

export function addUses(uses: Map<string, Use>, game: Game, player: Id, affordable: Set<string>): void {
  const cards = cardUses(game)[player];
  for (const name of affordable) {
    const use = uses.get(name) ?? { affordable: 0, played: 0 };
    uses.set(name, {
      affordable: use.affordable + 1,
      played: use.played + Math.sign(cards?.get(name)?.played ?? 0),
    });
  }
}
