/** 103: whether a deck may be played, with every reason that it may not. */
import type { Card, CardType, Deck, Library, RuleParameter } from '../abilities/index.ts';
import { championTags, namesInDeck } from '../abilities/index.ts';
import { catalogOf } from '../state/game.ts';
import { RULE } from '../abilities/rule-numbers.ts';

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

/** What a card's own text sets a rule of deck building to. */
function settingOf(card: Card | undefined, parameter: RuleParameter): number | undefined {
  for (const ability of card?.abilities ?? []) {
    if (
      ability.kind === 'passive' &&
      ability.effect.kind === 'rule' &&
      ability.effect.parameter === parameter
    )
      return ability.effect.set;
  }
  return undefined;
}

export function copyLimit(card: Card): { limit: number; rule: string } {
  return card.abilities.some((ability) => ability.kind === 'keyword' && ability.name === 'Unique')
    ? { limit: 1, rule: RULE.uniqueCopies }
    : { limit: settingOf(card, 'deckCopies') ?? COPIES, rule: RULE.copies };
}

/** 103.1: a deck has one list of extra legends, so the most that any one of its cards allows. */
export function extraLegendsAllowed(deck: Deck, library: Library): number {
  const { cards } = catalogOf(library);
  const names = new Set(namesInDeck({ ...deck, legends: [] }));
  return Math.max(0, ...[...names].map((name) => settingOf(cards.get(name), 'deckLegends') ?? 0));
}

function extraLegendProblems(deck: Deck, library: Library): string[] {
  const { legends = [] } = deck;
  const messages = [...counted(legends)].flatMap(([name, count]) => {
    if (name === deck.legend) return `"${name}" is the deck's legend, so it cannot be an extra legend too.`;
    return count > 1 ? `The extra legend "${name}" is there ${count} times, and may be only once.` : [];
  });
  const allowed = extraLegendsAllowed(deck, library);
  if (legends.length <= allowed) return messages;
  const limit = allowed === 0 ? 'no card in it allows any' : `may have ${allowed}`;
  return [...messages, `The deck has ${some(legends, 'extra legend')}, and ${limit}.`];
}

export function checkDeck(deck: Deck, library: Library): DeckProblem[] {
  const { cards } = catalogOf(library);
  const problems: DeckProblem[] = [];
  const report = (rule: string, message: string): void => void problems.push({ rule, message });
  const lookUp = (names: string[], types: CardType[], part: string, rule: string): Card[] =>
    [...new Set(names)].flatMap((name) => {
      const card = cards.get(name);
      if (!card) report(RULE.deck, `"${name}" is not a known card.`);
      else if (card.supertypes.includes('token'))
        report(RULE.tokens, `"${name}" is a token, and a token is not a card.`);
      else if (!card.types.some((type) => types.includes(type)))
        report(rule, `"${name}" is a ${card.types.join(' ')}, so it cannot be ${part}.`);
      else return [card];
      return [];
    });

  if (!deck.legend) report(RULE.legend, 'The deck has no legend.');
  if (!deck.champion) report(RULE.chosenChampion, 'The deck has no Chosen Champion.');
  const [legend] = lookUp(deck.legend ? [deck.legend] : [], ['legend'], 'the legend', RULE.legend);
  const names = deck.champion ? [deck.champion, ...deck.main] : deck.main;
  const main = lookUp(names, ['unit', 'gear', 'spell'], 'in the Main Deck', RULE.mainDeck);
  const runes = lookUp(deck.runes, ['rune'], 'in the Rune Deck', RULE.runeDeck);
  const battlefields = lookUp(deck.battlefields, ['battlefield'], 'a battlefield', RULE.battlefields);
  const copies = counted(names);
  lookUp(deck.legends ?? [], ['legend'], 'an extra legend', RULE.deckChoices);
  for (const message of extraLegendProblems(deck, library)) report(RULE.deckChoices, message);

  if (names.length < MAIN_MINIMUM)
    report(
      RULE.mainDeck,
      `The Main Deck has ${some(names, 'card')} with its champion, and needs at least ${MAIN_MINIMUM}.`,
    );
  if (deck.runes.length !== RUNES)
    report(RULE.runeCount, `The Rune Deck has ${some(deck.runes, 'rune')}, and needs exactly ${RUNES}.`);
  if (deck.battlefields.length !== BATTLEFIELDS)
    report(
      RULE.battlefieldCount,
      `The deck has ${some(deck.battlefields, 'battlefield')}, and needs exactly ${BATTLEFIELDS}.`,
    );
  for (const [name, count] of counted(deck.battlefields)) {
    if (count > 1)
      report(
        RULE.battlefieldNames,
        `The battlefield "${name}" is there ${count} times, and may be only once.`,
      );
  }
  for (const card of main) {
    const { limit, rule } = copyLimit(card);
    const count = copies.get(card.name) ?? 0;
    if (count > limit) report(rule, `The deck has ${count} copies of "${card.name}", and may have ${limit}.`);
  }
  const signatures = main.filter((card) => card.supertypes.includes('signature'));
  const signatureCount = signatures.reduce((sum, card) => sum + (copies.get(card.name) ?? 0), 0);
  if (signatureCount > SIGNATURES)
    report(
      RULE.signatureCount,
      `The deck has ${signatureCount} Signature cards, and may have ${SIGNATURES}.`,
    );
  const champion = main.find((card) => card.name === deck.champion);
  if (champion && !champion.supertypes.includes('champion'))
    report(RULE.championTag, `"${champion.name}" is not a champion unit.`);
  if (!legend) return problems;

  const tags = championTags(legend, library);
  const sharesTag = (card: Card): boolean => card.tags.some((tag) => tags.includes(tag));
  if (champion && !sharesTag(champion))
    report(RULE.championTag, `"${champion.name}" does not have the champion tag of "${legend.name}".`);
  for (const card of signatures) {
    if (!sharesTag(card))
      report(
        RULE.signatureTag,
        `The Signature card "${card.name}" does not have the champion tag of "${legend.name}".`,
      );
  }
  for (const card of [...main, ...runes, ...battlefields]) {
    const foreign = card.domains.filter((domain) => !legend.domains.includes(domain));
    if (foreign.length)
      report(
        RULE.domainIdentity,
        `"${card.name}" is ${foreign.join(' and ')}, which is outside the domains of "${legend.name}".`,
      );
  }
  return problems;
}

/** 491.8.h-i: what two teammates' decks may not share. */
export function checkTeam(one: Deck, other: Deck): DeckProblem[] {
  const shared = one.battlefields.filter((name) => other.battlefields.includes(name));
  return [
    ...(one.legend === other.legend
      ? [{ rule: RULE.teamLegends, message: `Both teammates have the legend "${one.legend}".` }]
      : []),
    ...shared.map((name) => ({
      rule: RULE.teamBattlefields,
      message: `Both teammates have the battlefield "${name}".`,
    })),
  ];
}
