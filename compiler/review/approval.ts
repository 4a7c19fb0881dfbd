/** An approval holds for as long as its card plays as it did, with all the words and tokens that it relies on. */
import type { Card } from '../../runtime/abilities/index.ts';
import { changeCards, type CardChange } from '../declare/change-card.ts';
import type { Compilation, CompiledCard, SourceFile } from '../model/compilation.ts';
import type { Vocabulary } from '../model/contract.ts';
import { abilitiesOf, behaviourOf, namedIn } from './behaviour.ts';

/** `lapsed`: it was approved, and now plays otherwise or not at all. */
export type ApprovalStatus = 'approved' | 'lapsed' | 'unapproved';

/** Twelve hex digits: two runs of FNV-1a, one over the text and one back. */
function digest(text: string): string {
  let [forth, back] = [0x811c9dc5, 0x811c9dc5];
  for (let at = 0; at < text.length; at++) {
    forth = Math.imul(forth ^ text.charCodeAt(at), 0x01000193);
    back = Math.imul(back ^ text.charCodeAt(text.length - 1 - at), 0x01000193);
  }
  return [forth, back].map((hash) => (hash >>> 8).toString(16).padStart(6, '0')).join('');
}

function describe(card: Card): string {
  const { types, supertypes, domains, tags, cost, might, mightBonus } = card;
  const lists = [types, supertypes, domains, tags, cost?.power ?? []].map((list) => list.toSorted().join());
  return [...lists, cost?.energy, cost?.variable, might, mightBonus ?? 0, abilitiesOf(card)].join(';');
}

const stamps = new WeakMap<Card, { vocabulary: Vocabulary; stamp: string }>();

export function stampOf(
  card: Card,
  { vocabulary, findCard }: Pick<Compilation, 'vocabulary' | 'findCard'>,
): string {
  const known = stamps.get(card);
  if (known?.vocabulary === vocabulary) return known.stamp;
  const named = namedIn([card.abilities, card.effectAbilities]);
  const relied = new Map<string, string>();
  let hasList = false;
  // Each definition may name more.
  for (let size = -1; size < relied.size;) {
    size = relied.size;
    for (const name of named.words) {
      const word = vocabulary.keywords.get(name);
      if (!word || relied.has(`word ${name}`)) continue;
      const { sort, parameters, stacking, abilities, cards = [], ofPlayers } = word;
      relied.set(
        `word ${name}`,
        [sort, parameters, stacking, ofPlayers, cards.toSorted(), behaviourOf(abilities)].join(';'),
      );
      namedIn(abilities, named);
      for (const listed of cards) named.tokens.add(listed);
      hasList ||= cards.length > 0;
    }
    for (const name of named.tokens) {
      const other = vocabulary.tokens.get(name) ?? findCard(name)?.card.card;
      if (!other || relied.has(`card ${name}`)) continue;
      relied.set(`card ${name}`, describe(other));
      namedIn([other.abilities, other.effectAbilities], named);
    }
  }
  const stamp = digest([describe(card), ...[...relied].map((entry) => entry.join(':')).sort()].join('\n'));
  // The cards on a list can change while the vocabulary stays.
  if (!hasList) stamps.set(card, { vocabulary, stamp });
  return stamp;
}

export function approvalOf({ card, remarks }: CompiledCard, compilation: Compilation): ApprovalStatus {
  if (!remarks.approval) return 'unapproved';
  return card && stampOf(card, compilation) === remarks.approval.stamp ? 'approved' : 'lapsed';
}

/** Why a card cannot be approved, if it cannot. */
export function obstacleTo({ card, draft, span }: CompiledCard): string | undefined {
  if (!span) return 'is not in a .rift file';
  return !card ? 'has an error' : draft ? 'is a draft' : undefined;
}

/** The files in which a change is made to each of some cards. The others are given back as they are. */
export function withChanges(
  files: readonly SourceFile[],
  cards: readonly CompiledCard[],
  change: (card: CompiledCard) => CardChange,
): SourceFile[] {
  return files.map((file) => {
    const changes = new Map(
      cards.filter((card) => card.file === file.name).map((card) => [card.name, change(card)]),
    );
    const text = changes.size > 0 ? changeCards(file.text, changes) : file.text;
    return text === file.text ? file : { name: file.name, text };
  });
}

/** Signs off those of the cards that can be approved. */
export function approve(
  files: readonly SourceFile[],
  cards: readonly CompiledCard[],
  compilation: Compilation,
  by = '',
): SourceFile[] {
  return withChanges(
    files,
    cards.filter((card) => !obstacleTo(card)),
    ({ card }) => ({ approval: card && { stamp: stampOf(card, compilation), by } }),
  );
}
