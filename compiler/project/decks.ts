/** Resolves the names in a deck block. Whether the deck is legal depends on the mode, and is the runtime's to say. */
import { type DeckBlock, type Located, type RuneCount, type Word } from '../../grammar/index.ts';
import { DOMAINS, type Deck } from '../../runtime/abilities/index.ts';
import type { CardHeader, Problem } from '../model/contract.ts';
import { LIMITS } from '../model/limits.ts';
import { checkRepeats, spelled } from '../declare/card-header.ts';
import type { Catalog } from './catalog.ts';
import type { CardDeclaration } from '../declare/load.ts';
import { suggest } from '../declare/source.ts';
import { error } from '../model/contract.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

interface Slot {
  wanted: string;
  rule: string;
  fits: (header: CardHeader) => boolean;
}

const SLOTS = {
  legend: { wanted: 'a legend', rule: RULE.legend, fits: ({ types }) => types.includes('legend') },
  champion: {
    wanted: 'a champion unit',
    rule: RULE.championTag,
    fits: (card) => card.supertypes.includes('champion'),
  },
  main: {
    wanted: 'a unit, a gear or a spell',
    rule: RULE.mainDeck,
    fits: ({ types }) => types.some((type) => type === 'unit' || type === 'gear' || type === 'spell'),
  },
  runes: { wanted: 'a rune', rule: RULE.runeDeck, fits: ({ types }) => types.includes('rune') },
  battlefields: {
    wanted: 'a battlefield',
    rule: RULE.battlefields,
    fits: ({ types }) => types.includes('battlefield'),
  },
} satisfies Record<string, Slot>;

export function compileDeck(block: DeckBlock, catalog: Catalog): { deck: Deck; problems: Problem[] } {
  const deck: Deck = {
    name: block.name.value,
    legend: '',
    champion: '',
    main: [],
    runes: [],
    battlefields: [],
  };
  const problems = checkRepeats(block.fields, ['copies', 'runes', 'battlefields', 'legends']);
  let size = 0;

  function resolve(name: Word, slot: Slot, card = catalog.find(name.value)): string {
    const problem = card ? (misfit(card, name, slot) ?? catalog.use(card, name.span)) : catalog.unknown(name);
    if (problem) problems.push(problem);
    return card?.name ?? name.value;
  }

  function add(list: string[], name: string, { value, span }: Located<number>): void {
    size += Math.max(value, 1);
    if (value < 1)
      problems.push(error('bad-number', 'a deck holds at least 1 of each card that it lists', span));
    else if (size > LIMITS.deck)
      problems.push(error('limit', `a deck holds at most ${LIMITS.deck} cards`, span));
    else for (let count = 0; count < value; count++) list.push(name);
  }

  function resolveRune({ by, rune }: RuneCount): string {
    if (by === 'name') return resolve(rune, SLOTS.runes);
    const domain = spelled(rune.value, DOMAINS);
    const basic = domain && catalog.basics.find(({ header }) => header.domains[0] === domain);
    if (basic) return resolve(rune, SLOTS.runes, basic);
    const details = suggest(rune.value, DOMAINS);
    problems.push(
      domain
        ? error('unknown-card', `no basic ${domain} rune is loaded`, rune.span)
        : error('unknown-domain', `"${rune.value}" is not a domain`, rune.span, details),
    );
    return rune.value;
  }

  for (const field of block.fields) {
    if (size > LIMITS.deck) return { deck, problems };
    switch (field.kind) {
      case 'legend':
      case 'champion':
        deck[field.kind] = resolve(field.name, SLOTS[field.kind]);
        break;
      case 'battlefields':
        for (const name of field.names)
          add(deck.battlefields, resolve(name, SLOTS.battlefields), { ...name, value: 1 });
        break;
      case 'legends':
        for (const name of field.names)
          add((deck.legends ??= []), resolve(name, { ...SLOTS.legend, rule: RULE.deckChoices }), {
            ...name,
            value: 1,
          });
        break;
      case 'runes':
        for (const runes of field.runes) add(deck.runes, resolveRune(runes), runes.count);
        break;
      case 'copies':
        add(deck.main, resolve(field.name, SLOTS.main), field.count);
        break;
    }
  }

  const missing = (['legend', 'champion', 'battlefields', 'runes'] as const).filter(
    (kind) => !block.fields.some((field) => field.kind === kind),
  );
  if (missing.length > 0 && block.errors.length === 0) {
    const message = `this deck has no ${missing.map((kind) => `"${kind}"`).join(' or ')} line`;
    problems.push(error('missing-field', message, block.head, { rule: RULE.deck }));
  }
  return { deck, problems };
}

function misfit({ name, header, typed }: CardDeclaration, { span }: Word, slot: Slot): Problem | undefined {
  const token = header.supertypes.includes('token');
  if (!typed || (slot.fits(header) && !token)) return undefined;
  const message = `"${name}" is a ${token ? 'token' : header.types.join(' ')}, and this line takes ${slot.wanted}`;
  return error('wrong-card-type', message, span, { rule: slot.rule });
}
