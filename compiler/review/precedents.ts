/** The cards that are most like one card, and whether it repeats or outclasses any. */
import type { Card } from '../../runtime/abilities/index.ts';
import type { CompiledCard } from '../model/compilation.ts';
import type { Vocabulary } from '../model/contract.ts';
import type { Fact } from '../search/facts.ts';
import { indexOf } from '../search/find.ts';
import { isAtLeast } from './strength.ts';

export interface Precedent {
  card: CompiledCard;
  /** How the card in hand stands to this one, if that is plain. Domains and tags may differ. */
  standing?: 'same' | 'better' | 'worse';
}

const known = new WeakMap<Fact[], Set<string>>();

/** Each fact of a card's own text, with the deed that it is part of. */
function featuresOf(card: Card, vocabulary: Vocabulary): Set<string> {
  const { abilities } = indexOf(card, vocabulary);
  const features = known.get(abilities) ?? new Set<string>();
  if (known.has(abilities)) return features;
  const add = ({ kind, roles, through }: Fact, deed: string): void => {
    if (through !== undefined || kind === 'choose') return;
    const isFrame = kind === 'an ability' || kind === 'things';
    if (!isFrame) features.add(deed ? `${deed}: ${kind}` : kind);
    for (const part of Object.values(roles).flat()) add(part, deed || (isFrame ? '' : kind));
  };
  for (const ability of abilities) add(ability, '');
  known.set(abilities, features);
  return features;
}

/** A deed counts for more than one of its details, and a rare feature for more than a common one. */
function weigher(all: Set<string>[]): (feature: string) => number {
  const counts = new Map<string, number>();
  for (const features of all) for (const each of features) counts.set(each, (counts.get(each) ?? 0) + 1);
  const weights = new Map(
    [...counts].map(([each, count]) => [
      each,
      (each.includes(': ') ? 1 : 4) * Math.log(1 + all.length / count),
    ]),
  );
  return (feature) => weights.get(feature) ?? 0;
}

function standingOf(one: Card, other: Card): Precedent['standing'] {
  const [isUp, isDown] = [isAtLeast(one, other), isAtLeast(other, one)];
  return isUp ? (isDown ? 'same' : 'better') : isDown ? 'worse' : undefined;
}

const STANDINGS = ['same', 'better', 'worse'] as const;

/** At most `most`, the nearest first, but for the nearest that it repeats, outclasses or falls short of, which lead. */
export function precedentsFor(
  { card: own, name }: CompiledCard,
  among: readonly CompiledCard[],
  vocabulary: Vocabulary,
  most = 6,
): Precedent[] {
  if (!own) return [];
  const others = among.flatMap((compiled) =>
    compiled.card && compiled.name !== name && !compiled.header.supertypes.includes('token')
      ? [{ compiled, card: compiled.card, features: featuresOf(compiled.card, vocabulary) }]
      : [],
  );
  const mine = featuresOf(own, vocabulary);
  const weight = weigher([mine, ...others.map(({ features }) => features)]);
  const total = (features: Iterable<string>): number =>
    [...features].reduce((sum, each) => sum + weight(each), 0);
  const whole = total(mine);
  const scored = others.flatMap(({ compiled, card, features }) => {
    const shared = total([...mine].filter((each) => features.has(each)));
    const standing = standingOf(own, card);
    const isOfType = card.types[0] === own.types[0];
    if (shared === 0 && !standing && !(isOfType && mine.size + features.size === 0)) return [];
    const likeness =
      shared > 0 ? shared / (whole + total(features) - shared) : Number(mine.size + features.size === 0);
    const gap =
      Math.abs((card.cost?.energy ?? 0) - (own.cost?.energy ?? 0)) +
      Math.abs((card.might ?? 0) - (own.might ?? 0));
    const isOfDomain = card.domains.some((domain) => own.domains.includes(domain));
    return [
      {
        card: compiled,
        standing,
        score: likeness + 0.1 * Number(isOfType) + 0.02 * Number(isOfDomain) - 0.01 * gap,
      },
    ];
  });
  scored.sort((a, b) => b.score - a.score);
  const leading = STANDINGS.flatMap((standing) => scored.find((each) => each.standing === standing) ?? []);
  return [...new Set([...leading, ...scored.slice(0, most)])]
    .slice(0, most)
    .map(({ card, standing }) => ({ card, ...(standing && { standing }) }));
}

/** A sentence for each kind of standing that some precedent has. */
export function hintsAbout({ header }: CompiledCard, precedents: readonly Precedent[]): string[] {
  return STANDINGS.flatMap((standing) => {
    const other = precedents.find((each) => each.standing === standing)?.card.header;
    if (!other) return [];
    const isAtHome = other.domains.toSorted().join() === header.domains.toSorted().join();
    const name = isAtHome ? other.name : `${other.name} (${other.domains.join(', ') || 'no domain'})`;
    const isLevel =
      header.cost?.energy === other.cost?.energy && header.cost?.power.length === other.cost?.power.length;
    const level = header.cost ? ' at the same cost' : '';
    if (standing === 'same') return `This is ${name} under another name.`;
    if (standing === 'better')
      return `This is strictly better than ${name}${isLevel ? level : ', and costs less'}.`;
    return `This is strictly worse than ${name}${isLevel ? level : ', and costs more'}.`;
  });
}
