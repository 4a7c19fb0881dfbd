/** Which abilities the scenarios made take effect. */
import type { Compilation, CompiledCard } from '../model/compilation.ts';
import type { Ability } from '../../runtime/abilities/index.ts';
import type { ScenarioResult } from '../../runtime/scenario/index.ts';

export interface Coverage {
  abilities: number;
  covered: number;
  uncovered: { card: string; file: string; line: number; node: number; text: string }[];
}

/** A rule for building decks does nothing that a scenario's game could show. */
function actsInPlay(ability: Ability): boolean {
  if (ability.kind === 'keyword') return ability.name !== 'Unique';
  if (ability.kind !== 'passive' || ability.effect.kind !== 'rule') return true;
  return ability.effect.parameter !== 'deckCopies' && ability.effect.parameter !== 'deckLegends';
}

/** The cards from outside the paths, such as the pool's, that the scenarios put to work. Runes and tokens are props. */
export function borrowedCards(
  project: Compilation,
  listed: CompiledCard[],
  used: ScenarioResult['nodes'],
): CompiledCard[] {
  const own = new Set(listed.map(({ name }) => name));
  return [...new Set(used.map(({ card }) => card))]
    .flatMap((name) => (own.has(name) ? [] : (project.findCard(name)?.card ?? [])))
    .filter(({ header }) => !header.supertypes.includes('token') && !header.supertypes.includes('basic'));
}

const keysOf = (used: ScenarioResult['nodes']): Set<string> =>
  new Set(used.map(({ card, node }) => `${node} ${card}`));

export const coverageOf = (cards: CompiledCard[], used: ScenarioResult['nodes']): Coverage =>
  coverageBy(cards, keysOf(used));

/** The same for each card alone, by its name, from the scenarios that passed. */
export function coverageOfEach(
  cards: readonly CompiledCard[],
  results: readonly ScenarioResult[],
): Map<string, Coverage> {
  const keys = keysOf(results.flatMap(({ status, nodes }) => (status === 'passed' ? nodes : [])));
  return new Map(cards.map((card) => [card.name, coverageBy([card], keys)]));
}

function coverageBy(cards: CompiledCard[], keys: Set<string>): Coverage {
  const abilities = cards.flatMap((owner) =>
    owner.card && !owner.draft
      ? [...owner.card.abilities, ...owner.card.effectAbilities]
          .filter(actsInPlay)
          .map((ability) => ({ owner, ability }))
      : [],
  );
  const uncovered = abilities
    .filter(({ owner, ability }) => !nodesOf(ability).some((node) => keys.has(`${node} ${owner.name}`)))
    .map(({ owner, ability }) => ({
      card: owner.name,
      file: owner.file,
      line: owner.line,
      node: ability.id,
      text: wordsOf(owner, ability.id) ?? `its ${ability.kind} ability`,
    }));
  return { abilities: abilities.length, covered: abilities.length - uncovered.length, uncovered };
}

function nodesOf(value: unknown): number[] {
  if (typeof value !== 'object' || value === null) return [];
  const own = 'id' in value && typeof value.id === 'number' ? [value.id] : [];
  return [...own, ...Object.values(value).flatMap(nodesOf)];
}

function wordsOf({ texts }: CompiledCard, node: number): string | undefined {
  const part = texts.find(({ spans }) => spans.has(node));
  const span = part?.spans.get(node);
  return span && part?.text.slice(span.start, span.end).replace(/\s+/g, ' ');
}
