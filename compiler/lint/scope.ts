/** Lints for words that take in less, or more, than they seem to. */
import type { Ability, Amount, Effect } from '../../runtime/abilities/index.ts';
import type { Finding, Lint } from './finding.ts';
import { holds } from './walk.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

const isUnplaced = (amount: Record<string, unknown>): boolean => {
  const { kind, of } = amount as Partial<Amount & { kind: 'count' }>;
  return (
    kind === 'count' &&
    of?.kind === 'all' &&
    of.zones.includes('board') &&
    of.filters.every((filter) => ['type', 'tag', 'keyword', 'domain', 'any'].includes(filter.kind))
  );
};

const showsCards = (step: Effect): boolean =>
  step.kind === 'revealUntil' ||
  (step.kind === 'act' && (step.action === 'reveal' || step.action === 'look')) ||
  (step.kind === 'perform' && step.action === 'burn');

export const countsBoardAfterReveal: Lint = ({ steps }) => {
  const shown = steps.findIndex(showsCards);
  const step = steps
    .slice(shown + 1)
    .find((each) => !('then' in each || 'effects' in each) && holds(each, isUnplaced));
  if (shown < 0 || !step) return [];
  const message = 'this counts what is on the board, and not the cards that were just turned up';
  const label = 'add "revealed this way", or "on the board"';
  return [{ code: 'too-broad', at: step.id, message, label, rule: RULE.targetZones }];
};

const WHILE_PLAYED = ['Accelerate', 'Ambush', 'Quick-Draw', 'Repeat', 'Action', 'Reaction'];

export const grantsInHandAlone: Lint = ({ ability }) => {
  const effect = ability.kind === 'passive' ? ability.effect : undefined;
  if (effect?.kind !== 'modify' || effect.of.kind !== 'all' || !effect.of.zones.includes('hand')) return [];
  const isOfPlay = (part: Record<string, unknown>): boolean =>
    part['kind'] === 'keyword' && WHILE_PLAYED.some((name) => name === part['name']);
  if (effect.of.zones.includes('trash') || !holds(effect.changes, isOfPlay)) return [];
  const message = 'cards that are played from anywhere but a hand do not get this';
  return [{ code: 'too-narrow', at: ability.id, message, label: 'write "everywhere" in place of the hand' }];
};

const ON_ARRIVAL = new Set<unknown>(['play', 'enter', 'attack', 'defend', 'move', 'conquer', 'hold', 'kill']);

/** 124: a card loses what it was given in a hand as it leaves, before any such trigger could fire. */
export const grantsTooSoon: Lint = ({ ability }, _, { keywords }) => {
  const effect = ability.kind === 'passive' ? ability.effect : undefined;
  if (
    effect?.kind !== 'modify' ||
    effect.of.kind !== 'all' ||
    effect.of.zones.some((zone) => zone === 'board' || zone === 'chain')
  )
    return [];
  const given = effect.changes.flatMap((change) =>
    change.kind !== 'grant'
      ? []
      : change.ability.kind === 'keyword'
        ? (keywords.get(change.ability.name)?.abilities ?? [])
        : [change.ability],
  );
  const isLost =
    given.length > 0 &&
    given.every(
      (one) => one.kind === 'triggered' && !one.zone && one.on.every(({ event }) => ON_ARRIVAL.has(event)),
    );
  if (!isLost) return [];
  return [
    {
      code: 'too-narrow',
      at: ability.id,
      message: 'a card loses this as it is played, so the trigger would never fire',
      label: 'leave out the zone',
    },
  ];
};

/** 822.1.b: Ambush gives its timing only to a battlefield where its player has units. */
export function permissionsBesideAmbush(abilities: Ability[]): Finding[] {
  if (!abilities.some((each) => each.kind === 'keyword' && each.name === 'Ambush')) return [];
  return abilities.flatMap((each): Finding[] => {
    if (each.kind !== 'passive' || each.effect.kind !== 'playTo' || each.effect.timing) return [];
    const message = '[Ambush] does not apply to this place, so it cannot be played there as a Reaction';
    return [
      { code: 'too-narrow', at: each.id, message, label: 'write "I can [Ambush] to"', rule: RULE.ambushTo },
    ];
  });
}
