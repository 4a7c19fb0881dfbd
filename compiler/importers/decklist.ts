/** Decklists as deck builders export them: in sections, as a flat list, or as a deck code. */
import { championTags, type Card, type Deck } from '../../runtime/abilities/index.ts';
import { isCodeOrLink, readDeckCode } from './deck-code.ts';
import { checkLimit, IMPORT_LIMITS } from './rows/limits.ts';
import type { PoolRow } from '../model/pool-row.ts';
import { cardId, cardName, idsOf } from './rows/printings.ts';
import { Refusal, type ImportProblem } from './rows/problem.ts';
import { looseKey, plainLine, plainLineEnds } from './rows/typography.ts';

/** What a list is read against: a compiled card or a pool row. Only rows have the ids that deck codes use. */
export type KnownCard = Pick<Card, 'name' | 'types' | 'supertypes' | 'domains' | 'tags'> | PoolRow;

export interface ImportedDeck {
  /** Missing when a problem is an error. Whether the deck is legal is for the runtime to say. */
  deck?: Deck;
  problems: ImportProblem[];
}

interface Listing {
  count: number;
  name?: string;
  id?: string | undefined;
  isChampion: boolean;
  /** A legend chosen besides the deck's own. */
  isExtra?: boolean;
  line?: number;
}

const SECTION =
  /^(?:(?:additional|extra)?legends?|(?:chosen)?champions?|main(?:deck|board)?|deck|battlefields?|runes?(?:deck|pool)?|side(?:board|deck)?|units|spells|gear)$/;
const LINE_LENGTH = 300;

export function importDeckText(input: string, name: string, cards: readonly KnownCard[]): ImportedDeck {
  const problems: ImportProblem[] = [];
  try {
    checkLimit(input.length, IMPORT_LIMITS.deckCards * LINE_LENGTH, 'bytes');
    const text = plainLineEnds(input).trimEnd();
    const listings = isCodeOrLink(text.trim()) ? codeListings(text.trim()) : textListings(text, problems);
    const size = listings.reduce((sum, { count }) => sum + count, 0);
    checkLimit(size, IMPORT_LIMITS.deckCards, 'cards');
    const find = finder(cards);
    const deck = assemble(
      name,
      withLegend(withRunes(listings, cards, find), cards, find, problems),
      cards,
      find,
      problems,
    );
    return deck ? { deck, problems } : { problems };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { problems: [...problems, error.problem] };
  }
}

function codeListings(code: string): Listing[] {
  const { cards, champion, legends } = readDeckCode(code);
  return [
    ...cards.map(({ id, count }) => ({ id, count, isChampion: id === champion })),
    ...legends.map((id) => ({ id, count: 1, isChampion: false, isExtra: true })),
  ];
}

function textListings(text: string, problems: ImportProblem[]): Listing[] {
  let section = '';
  return text.split('\n').flatMap((written, index): Listing[] => {
    const content = plainLine(written.slice(0, LINE_LENGTH));
    const heading = looseKey(content.replace(/\(\d+\)/, ''));
    if (SECTION.test(heading)) section = heading;
    if (SECTION.test(heading) || /^(?:$|#|\/\/)/.test(content) || section.startsWith('side')) return [];
    const line = index + 1;
    const { count, card } =
      (
        /^(?<count>\d+) ?[x×]? (?<card>.+)$/i.exec(content) ??
        /^(?<card>.+) [x×] ?(?<count>\d+)$/i.exec(content)
      )?.groups ?? {};
    if (card === undefined) {
      const message = `"${content}" is neither a section nor a count and a name, as in "3 Card Name"`;
      problems.push({ severity: 'error', code: 'bad-decklist', message, line, excerpt: content });
      return [];
    }
    const [, name = card, id] = /^(.+) [([]([a-z]+-[\w*/.-]+)[)\]]$/i.exec(card) ?? [];
    const isExtra = /^(?:additional|extra)/.test(section);
    return [{ count: Number(count), name, id, isChampion: section.includes('champion'), isExtra, line }];
  });
}

function has(words: readonly string[], word: string): boolean {
  return words.some((each) => each.toLowerCase() === word);
}

/** By name, since lists get ids wrong more often than names; then by id. Later cards shadow earlier ones. */
function finder(cards: readonly KnownCard[]): (listing: Listing) => KnownCard | undefined {
  const idKey = (id: string): string => cardId(id).replace(/(?<=\d)[a-z*]$/, '');
  const byName = new Map<string, KnownCard>();
  const byId = new Map<string, string>();
  for (const card of cards) {
    const plain = cardName(card.name);
    for (const alias of [plain, ...aliasesOf({ ...card, name: plain })]) byName.set(looseKey(alias), card);
    for (const id of 'id' in card ? idsOf(card) : []) byId.set(idKey(id), card.name);
  }
  for (const card of cards) byName.set(looseKey(card.name), card);
  const named = (name = ''): KnownCard | undefined =>
    byName.get(looseKey(name)) ?? byName.get(looseKey(cardName(name.replace(/ \([^()]*\)$/, ''))));
  return ({ name, id }) => named(name) ?? named(byId.get(idKey(id ?? '')));
}

/** Lists put the champion before a legend's title, and some shorten or lengthen a champion's name. */
function aliasesOf({ name, types, tags }: KnownCard): string[] {
  const people = tags.flatMap((tag) => [tag, tag.slice(tag.lastIndexOf(' ') + 1)]);
  if (has(types, 'legend')) return [...people, tags.join()].map((person) => person + name);
  const [person = '', title] = name.split(', ');
  if (title === undefined) return [];
  const isSame = (other: string): boolean => other.endsWith(person) || person.endsWith(other);
  return people.filter(isSame).map((other) => other + title);
}

/** The domains of the basic runes that a set reprints as R01 to R06. */
const REPRINTED_RUNES = ['fury', 'calm', 'mind', 'body', 'chaos', 'order'];

/** A deck code may give a basic rune by the number of a reprint, which a pool of distinct cards lacks. */
function withRunes(
  listings: Listing[],
  cards: readonly KnownCard[],
  find: (listing: Listing) => KnownCard | undefined,
): Listing[] {
  return listings.map((listing) => {
    const domain = REPRINTED_RUNES[Number(/-R(\d+)$/.exec(listing.id ?? '')?.[1]) - 1];
    if (domain === undefined || listing.name !== undefined || find(listing)) return listing;
    const rune = cards.find(
      ({ types, supertypes, domains }) =>
        has(types, 'rune') && has(supertypes, 'basic') && has(domains, domain),
    );
    return rune ? { ...listing, name: rune.name } : listing;
  });
}

/** A deck code may give its legend by the number of a showcase printing, which a pool of distinct cards lacks. */
function withLegend(
  listings: Listing[],
  cards: readonly KnownCard[],
  find: (listing: Listing) => KnownCard | undefined,
  problems: ImportProblem[],
): Listing[] {
  const [unknown, ...others] = listings.filter((listing) => !find(listing));
  const hasLegend = listings.some((listing) => !listing.isExtra && has(find(listing)?.types ?? [], 'legend'));
  if (hasLegend || others.length > 0 || unknown?.count !== 1 || unknown.name !== undefined || unknown.isExtra)
    return listings;
  const champion = listings.filter((listing) => listing.isChampion).map(find)[0];
  const legends = cards.filter(
    (card) => has(card.types, 'legend') && card.tags.some((tag) => champion?.name.startsWith(`${tag},`)),
  );
  const [name, ...rivals] = new Set(legends.map((legend) => legend.name));
  if (name === undefined || rivals.length > 0) return listings;
  const message = `${unknown.id} is not loaded, and is taken for a printing of "${name}", the champion's only legend`;
  problems.push({ severity: 'warning', code: 'deck-adjusted', message });
  return listings.map((listing) => (listing === unknown ? { ...listing, name } : listing));
}

function assemble(
  name: string,
  listings: Listing[],
  known: readonly KnownCard[],
  find: (listing: Listing) => KnownCard | undefined,
  problems: ImportProblem[],
): Deck | undefined {
  const cards: KnownCard[] = [];
  const extras: KnownCard[] = [];
  let marked: KnownCard | undefined;
  for (const listing of listings) {
    const card = find(listing);
    const { line, count } = listing;
    const excerpt = listing.name ?? listing.id ?? '';
    if (!card) {
      problems.push({
        severity: 'error',
        code: 'unlisted-card',
        message:
          listing.name === undefined
            ? `no card "${excerpt}" is loaded; load a pool that has this printing, or give the deck as a text list`
            : `no card "${excerpt}" is loaded`,
        line,
        excerpt,
      });
    } else if (has(card.supertypes, 'token')) {
      const message = `"${card.name}" is a token, so it is left out of the deck`;
      problems.push({ severity: 'hint', code: 'deck-adjusted', message, line, excerpt });
    } else {
      (listing.isExtra ? extras : cards).push(...Array.from({ length: count }, () => card));
      if (listing.isChampion && count > 0) marked ??= card;
    }
  }
  if (problems.some(({ severity }) => severity === 'error')) return undefined;

  const ofType = (type: string): KnownCard[] => cards.filter((card) => has(card.types, type));
  const [legend, ...otherLegends] = ofType('legend');
  if (!legend || otherLegends.length > 0) {
    const advice = legend ? '; put any extra ones under the heading "Additional Legends:"' : '';
    throw new Refusal(
      'bad-decklist',
      `a deck has one legend, and this list has ${ofType('legend').length}${advice}`,
    );
  }
  const main = cards.filter(
    (card) => !['legend', 'rune', 'battlefield'].some((type) => has(card.types, type)),
  );
  const champion = marked && main.includes(marked) ? marked : pickChampion(legend, main, known, problems);
  main.splice(main.indexOf(champion), 1);
  const names = (some: KnownCard[]): string[] => some.map((card) => card.name);
  return {
    name,
    legend: legend.name,
    champion: champion.name,
    main: names(main),
    runes: names(ofType('rune')),
    battlefields: names(ofType('battlefield')),
    ...(extras.length > 0 && { legends: names(extras) }),
  };
}

/** 103.3.a: a champion unit with the legend's champion tag. One named after the tag comes first. */
function pickChampion(
  legend: KnownCard,
  main: KnownCard[],
  known: readonly KnownCard[],
  problems: ImportProblem[],
): KnownCard {
  const lower = (words: readonly string[]): string[] => words.map((word) => word.toLowerCase());
  const cards = known.map(({ name, tags, types, supertypes }) => ({
    name,
    tags,
    types: lower(types),
    supertypes: lower(supertypes),
  }));
  const tags = championTags(legend, { cards });
  const fitting = [...new Set(main)].filter(
    (card) => has(card.supertypes, 'champion') && card.tags.some((tag) => tags.includes(tag)),
  );
  const champion = fitting.find((card) => tags.some((tag) => card.name.startsWith(tag))) ?? fitting[0];
  if (!champion) {
    const message = `the list marks no champion, and has no champion unit with the tag of "${legend.name}"`;
    throw new Refusal('bad-decklist', message);
  }
  if (fitting.length > 1) {
    const message = `the list marks no champion, so "${champion.name}" is the Chosen Champion`;
    problems.push({ severity: 'hint', code: 'deck-adjusted', message });
  }
  return champion;
}
