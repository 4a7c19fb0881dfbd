/** Cards with no text, made up by a scenario or supplied to fill its decks and battlefields. */
import type { Amounts, Entry, EntryCard } from '../../grammar/scenario/index.ts';
import { DOMAINS } from '../../runtime/abilities/index.ts';
import type {
  Ability,
  Card,
  CardType,
  Deck,
  Domain,
  PowerSymbol,
  Resources,
} from '../../runtime/abilities/index.ts';
import { cardIndexOf } from './card-index.ts';
import { cardNamed, refuse, type Context } from './context.ts';

export const FILLER = 'Filler';

function blankCard(name: string, type: CardType): Card {
  const abilities: Ability[] =
    type === 'spell' ? [{ id: 0, kind: 'spell', script: { slots: [], effects: [] } }] : [];
  const costs = type === 'unit' || type === 'gear' || type === 'spell';
  return {
    name,
    types: [type],
    supertypes: [],
    domains: [],
    tags: [],
    ...(costs && { cost: { energy: 0, power: [] } }),
    ...(type === 'unit' && { might: 1 }),
    abilities,
    effectAbilities: [],
  };
}

export function supplyBlank(
  context: Context,
  name: string,
  type: CardType,
  traits: Partial<Card> = {},
): string {
  if (!context.blanks.has(name)) context.blanks.set(name, { ...blankCard(name, type), ...traits });
  return name;
}

export const supplyFiller = (context: Context): string =>
  supplyBlank(context, FILLER, 'spell', { cost: { energy: 1, power: [] } });

export function basicRune(context: Context, domain: Domain): string | undefined {
  return cardIndexOf(context.library).basicRunes.find(({ domains }) => domains.includes(domain))?.name;
}

/** A legal deck of blank cards, for a player who brings none. */
export function blankDeck(context: Context, player: number): Deck {
  const seat = `P${player + 1}`;
  const traits = { domains: ['Fury', 'Calm'], tags: [seat] } satisfies Partial<Card>;
  const main = Array.from({ length: 39 }, (_, index) =>
    supplyBlank(context, `${FILLER} ${index + 1}`, 'spell', { cost: { energy: 1, power: [] } }),
  );
  return {
    name: `Blank ${seat}`,
    legend: supplyBlank(context, `${seat} Legend`, 'legend', traits),
    champion: supplyBlank(context, `${seat} Champion`, 'unit', { tags: [seat], supertypes: ['champion'] }),
    main,
    runes: Array.from({ length: 12 }, () => basicRune(context, 'Fury') ?? []).flat(),
    battlefields: [1, 2, 3].map((number) => supplyBlank(context, `${seat} Field ${number}`, 'battlefield')),
  };
}

function costOf(amounts: Amounts): Resources {
  const times = (count: number | undefined, symbol: PowerSymbol): PowerSymbol[] =>
    Array.from({ length: count ?? 0 }, () => symbol);
  const power = DOMAINS.flatMap((domain) => times(amounts[domain], domain));
  return {
    energy: amounts.energy ?? 0,
    power: [...power, ...times(amounts.any, 'any'), ...times(amounts.power, 'any')],
  };
}

/** Makes the card that an entry such as `unit 3 [Tank] as Guard` describes. */
export function defineBlank(context: Context, entry: Entry, kind: EntryCard & { kind: 'blank' }): void {
  const card = blankCard(blankName(entry, kind), kind.type);
  if (kind.might !== undefined) card.might = kind.might;
  for (const trait of entry.traits) {
    if (trait.kind === 'tag') card.tags.push(trait.text);
    else if (trait.kind === 'domain') card.domains.push(trait.domain);
    else if (trait.kind === 'cost') card.cost = costOf(trait.amounts);
    else if (trait.kind === 'champion' || trait.kind === 'chosenChampion') card.supertypes = ['champion'];
    else if (trait.kind === 'keyword') {
      const { name, value } = trait.keyword;
      const parameters = context.library.keywords.find((keyword) => keyword.name === name)?.parameters ?? [];
      if (name === 'Repeat' || parameters.some((parameter) => parameter !== 'number')) {
        refuse(context, trait.span, `[${name}] needs more than a number, so it needs a card with rules text`);
      }
      const amount = value === undefined ? {} : ({ value: { kind: 'fixed', value } } as const);
      card.abilities.push({ id: card.abilities.length, kind: 'keyword', name, ...amount });
    }
  }
  const earlier = context.blanks.get(card.name);
  if (earlier && JSON.stringify(earlier) !== JSON.stringify(card)) {
    refuse(context, entry.span, `another card is called ${card.name} already: name this one with "as"`);
  } else if (cardNamed(context, card.name)?.supertypes.includes('token')) {
    refuse(context, entry.span, `${card.name} is a token's name: choose another`);
  } else context.blanks.set(card.name, card);
}

export function blankName(entry: Entry, kind: EntryCard & { kind: 'blank' }): string {
  for (const trait of entry.traits) if (trait.kind === 'alias') return trait.text;
  return `Blank ${kind.type}${kind.might === undefined ? '' : ` ${kind.might}`}`;
}
