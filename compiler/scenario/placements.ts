/** The lists of a set-up, as objects to place. */
import type { Entry, Place, Setting, Trait } from '../../grammar/scenario/index.ts';
import type { Card, CardType, Zone } from '../../runtime/abilities/index.ts';
import type { Placement } from '../../runtime/scenario/script/scenario.ts';
import { basicRune, blankName } from './blanks.ts';
import { cardNamed, refuse, type Context } from './context.ts';
import { countersOf } from './counters.ts';

type ZoneSetting = Setting & { kind: 'zone' };

export interface Placed {
  placement: Placement;
  entry: Entry;
}

const MAIN_DECK: CardType[] = ['unit', 'gear', 'spell'];

/** Where each area is, and what may be put there. */
const AREAS: Record<Place['area'], { zone: Zone; holds: CardType[] } | undefined> = {
  base: { zone: 'board', holds: ['unit', 'gear'] },
  battlefield: { zone: 'board', holds: ['unit', 'gear'] },
  legend: { zone: 'board', holds: ['legend'] },
  runes: { zone: 'board', holds: ['rune'] },
  runeDeck: { zone: 'runeDeck', holds: ['rune'] },
  facedown: { zone: 'facedown', holds: MAIN_DECK },
  hand: { zone: 'hand', holds: MAIN_DECK },
  deck: { zone: 'deck', holds: MAIN_DECK },
  trash: { zone: 'trash', holds: MAIN_DECK },
  banishment: { zone: 'banishment', holds: MAIN_DECK },
  champion: { zone: 'champion', holds: ['unit'] },
  board: undefined,
  chain: undefined,
};

function cardOf(context: Context, entry: Entry): Card | undefined {
  const { card } = entry;
  if (card.kind === 'blank') return cardNamed(context, blankName(entry, card));
  const name = card.kind === 'named' ? card.name : basicRune(context, card.domain);
  if (name === undefined) refuse(context, entry.span, 'the library has no basic rune of this domain');
  else if (context.aliases.has(name)) {
    refuse(
      context,
      entry.span,
      `${name} is one object, which is placed already: write the card's name for another`,
    );
  } else return cardNamed(context, name);
  return undefined;
}

function applyTrait(context: Context, { placement, entry }: Placed, trait: Trait): void {
  const onBoard = (change: Partial<Placement>): void => {
    if (placement.zone === 'board') Object.assign(placement, change);
    else refuse(context, trait.span, 'only something on the board can be like this');
  };
  switch (trait.kind) {
    case 'mark':
      if (trait.mark === 'ready' || trait.mark === 'exhausted')
        onBoard({ exhausted: trait.mark === 'exhausted' });
      else if (trait.mark === 'stunned') onBoard({ stunned: true });
      else if (trait.mark === 'buffed') onBoard({ buffs: 1 });
      else if (trait.mark === 'empowered') onBoard({ empowered: 1 });
      else refuse(context, trait.span, `"${trait.mark}" follows from other things, so it cannot be set up`);
      return;
    case 'damage':
    case 'buffs':
      return onBoard({ [trait.kind]: trait.value });
    case 'empowerments':
      return onBoard({ empowered: trait.value });
    case 'named':
      return onBoard({ named: trait.text });
    case 'owner':
      return onBoard({ owner: trait.player });
    case 'new':
      placement.fresh = true;
      return;
    case 'alias':
      if (entry.card.kind === 'blank') return;
      if (entry.count === 1) placement.alias = trait.text;
      else refuse(context, trait.span, 'a name stands for one object: list the copies one by one');
      return;
    case 'tag':
    case 'domain':
    case 'cost':
    case 'keyword':
    case 'champion':
      if (entry.card.kind !== 'blank')
        refuse(context, trait.span, 'only a blank card can be given printed traits');
      return;
    case 'counters':
      return onBoard({});
    case 'host':
    case 'banishedBy':
    case 'chosenChampion':
      return;
  }
}

export function placeEntries(context: Context, { player, place, entries }: ZoneSetting): Placed[] {
  const area = AREAS[place.area];
  return entries.flatMap((entry) => {
    const card = cardOf(context, entry);
    if (!card) return [];
    if (!area) {
      refuse(
        context,
        entry.span,
        `nothing can be set up "on the ${place.area}": name a base, a battlefield or a zone`,
      );
    } else if (place.area === 'facedown' && place.battlefield === undefined) {
      refuse(context, entry.span, 'say where it is hidden: "facedown at battlefield 1"');
    } else if (!card.types.some((type) => area.holds.includes(type))) {
      refuse(context, entry.span, `"${card.name}" is a ${card.types.join(' ')}, which cannot be there`);
    } else if (card.supertypes.includes('token') && area.zone !== 'board') {
      refuse(context, entry.span, `"${card.name}" is a token, which exists only on the board`);
    } else {
      const placement: Placement = { card: card.name, controller: player, zone: area.zone };
      if (place.battlefield !== undefined) placement.battlefield = place.battlefield;
      for (const trait of entry.traits) applyTrait(context, { placement, entry }, trait);
      const counters = entry.traits.filter((trait) => trait.kind === 'counters');
      if (counters.length > 0) placement.counters = countersOf(context, counters, 'object');
      return Array.from({ length: entry.count }, () => ({ placement: { ...placement }, entry }));
    }
    return [];
  });
}

const isAttached = ({ entry }: Placed): boolean => entry.traits.some((trait) => trait.kind === 'host');

/** Settles "attached to" and "banished by", once everything has its index. */
export function linkPlacements(context: Context, placed: Placed[]): void {
  for (const { placement, entry } of placed) {
    for (const trait of entry.traits) {
      if (trait.kind !== 'host' && trait.kind !== 'banishedBy') continue;
      const { text, span } = trait.name;
      const found = placed.filter(
        ({ placement: other }) =>
          other.zone === 'board' &&
          (other.alias === text || other.card === text) &&
          (trait.player ?? other.controller) === other.controller,
      );
      const [other] = found;
      if (placement.zone !== (trait.kind === 'host' ? 'board' : 'banishment')) {
        refuse(context, trait.span, 'a card in this zone cannot be like this');
      } else if (!other) {
        if (cardNamed(context, text) || context.aliases.has(text))
          refuse(context, span, `${text} is not on the board`);
      } else if (found.length > 1) {
        refuse(
          context,
          span,
          `${found.length} objects are called ${text}: name the one that you mean with "as"`,
        );
      } else if (trait.kind === 'banishedBy') placement.banishedBy = placed.indexOf(other);
      else if (isAttached(other)) refuse(context, span, `${text} is attached to something itself`);
      else {
        placement.host = placed.indexOf(other);
        placement.battlefield = other.placement.battlefield;
      }
    }
  }
}
