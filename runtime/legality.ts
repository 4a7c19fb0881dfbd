/** 103: whether a deck may be played, with every reason that it may not. */
import type { Card, CardType, Deck, Library } from './abilities/index.ts';
import { catalogOf } from './rules/game.ts';

export interface DeckProblem {
  rule: string;
  message: string;
}

const MAIN_MINIMUM = 40;
const COPIES = 3;
const SIGNATURES = 3;
const RUNES = 12;
const BATTLEFIELDS = 3;

const some = ({ length }: string[], noun: string): string => `${length} ${noun}${length === 1 ? '' : 's'}`;

function counted(names: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

function copyLimit(card: Card): { limit: number; rule: string } {
  for (const ability of card.abilities) {
    if (ability.kind === 'keyword' && ability.name === 'Unique') return { limit: 1, rule: '825.3.a' };
    if (
      ability.kind === 'passive' &&
      ability.effect.kind === 'rule' &&
      ability.effect.parameter === 'deckCopies'
    ) {
      return { limit: ability.effect.set ?? COPIES, rule: '103.2.b' };
    }
  }
  return { limit: COPIES, rule: '103.2.b' };
}

export function checkDeck(deck: Deck, library: Library): DeckProblem[] {
  const { cards } = catalogOf(library);
  const problems: DeckProblem[] = [];
  const report = (rule: string, message: string): void => void problems.push({ rule, message });
  const lookUp = (names: string[], types: CardType[], part: string, rule: string): Card[] =>
    [...new Set(names)].flatMap((name) => {
      const card = cards.get(name);
      if (!card) report('103', `"${name}" is not a known card.`);
      else if (card.supertypes.includes('token'))
        report('185', `"${name}" is a token, and a token is not a card.`);
      else if (!card.types.some((type) => types.includes(type)))
        report(rule, `"${name}" is a ${card.types.join(' ')}, so it cannot be ${part}.`);
      else return [card];
      return [];
    });

  if (!deck.legend) report('103.1', 'The deck has no legend.');
  if (!deck.champion) report('103.2.a', 'The deck has no Chosen Champion.');
  const [legend] = lookUp(deck.legend ? [deck.legend] : [], ['legend'], 'the legend', '103.1');
  const names = deck.champion ? [deck.champion, ...deck.main] : deck.main;
  const main = lookUp(names, ['unit', 'gear', 'spell'], 'in the Main Deck', '103.2');
  const runes = lookUp(deck.runes, ['rune'], 'in the Rune Deck', '103.3');
  const battlefields = lookUp(deck.battlefields, ['battlefield'], 'a battlefield', '103.4');
  const copies = counted(names);

  if (names.length < MAIN_MINIMUM)
    report(
      '103.2',
      `The Main Deck has ${some(names, 'card')} with its champion, and needs at least ${MAIN_MINIMUM}.`,
    );
  if (deck.runes.length !== RUNES)
    report('103.3.a', `The Rune Deck has ${some(deck.runes, 'rune')}, and needs exactly ${RUNES}.`);
  if (deck.battlefields.length !== BATTLEFIELDS)
    report(
      '103.4.a',
      `The deck has ${some(deck.battlefields, 'battlefield')}, and needs exactly ${BATTLEFIELDS}.`,
    );
  for (const [name, count] of counted(deck.battlefields)) {
    if (count > 1)
      report('103.4.c', `The battlefield "${name}" is there ${count} times, and may be only once.`);
  }
  for (const card of main) {
    const { limit, rule } = copyLimit(card);
    const count = copies.get(card.name) ?? 0;
    if (count > limit) report(rule, `The deck has ${count} copies of "${card.name}", and may have ${limit}.`);
  }
  const signatures = main.filter((card) => card.supertypes.includes('signature'));
  const signatureCount = signatures.reduce((sum, card) => sum + (copies.get(card.name) ?? 0), 0);
  if (signatureCount > SIGNATURES)
    report('103.2.d.1', `The deck has ${signatureCount} Signature cards, and may have ${SIGNATURES}.`);
  const champion = main.find((card) => card.name === deck.champion);
  if (champion && !champion.supertypes.includes('champion'))
    report('103.2.a.2', `"${champion.name}" is not a champion unit.`);
  if (!legend) return problems;

  const sharesTag = (card: Card): boolean => card.tags.some((tag) => legend.tags.includes(tag));
  if (champion && !sharesTag(champion))
    report('103.2.a.2', `"${champion.name}" does not have the champion tag of "${legend.name}".`);
  for (const card of signatures) {
    if (!sharesTag(card))
      report(
        '103.2.d.2',
        `The Signature card "${card.name}" does not have the champion tag of "${legend.name}".`,
      );
  }
  for (const card of [...main, ...runes, ...battlefields]) {
    const foreign = card.domains.filter((domain) => !legend.domains.includes(domain));
    if (foreign.length)
      report(
        '103.1.b',
        `"${card.name}" is ${foreign.join(' and ')}, which is outside the domains of "${legend.name}".`,
      );
  }
  return problems;
}

/** 489.8.h-i: what two teammates' decks may not share. */
export function checkTeam(one: Deck, other: Deck): DeckProblem[] {
  const shared = one.battlefields.filter((name) => other.battlefields.includes(name));
  return [
    ...(one.legend === other.legend
      ? [{ rule: '489.8.h', message: `Both teammates have the legend "${one.legend}".` }]
      : []),
    ...shared.map((name) => ({ rule: '489.8.i', message: `Both teammates have the battlefield "${name}".` })),
  ];
}
