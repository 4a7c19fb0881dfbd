/** The words of the scenario language, and the lexer for one line. */
import { createToken, Lexer, type IToken, type TokenType } from 'chevrotain';
import { DOMAIN_WORDS } from './syntax.ts';

// prettier-ignore
const KEYWORDS = [
  'ability', 'accept', 'activate', 'advance', 'and', 'another', 'any', 'apply', 'as', 'assign', 'at', 'attached',
  'attacking', 'awaken', 'banished', 'banishment', 'base', 'battlefield', 'because', 'beginning', 'blank', 'board',
  'bring', 'buff', 'buffed', 'by', 'can', 'cancel', 'cannot', 'card', 'chain', 'champion', 'channel', 'choose',
  'choosing', 'chosen', 'combat', 'concede', 'contested', 'controlled', 'costing', 'counter', 'damage', 'damaged', 'deck',
  'decline', 'defending', 'did', 'draw', 'empowered', 'empowerment', 'empty', 'end', 'ending', 'energy', 'equip',
  'equipped', 'event', 'exactly', 'exhaust', 'exhausted', 'expect', 'extra', 'facedown', 'finish', 'focus', 'for',
  'forget', 'from', 'game', 'gear', 'gone', 'hand', 'has', 'head', 'hide', 'illegal', 'in', 'invite', 'is', 'item', 'keep',
  'legal', 'legend', 'loop', 'main', 'match', 'might', 'mighty', 'mode', 'move', 'mulligan', 'name', 'named', 'new', 'newest',
  'next', 'no', 'not', 'nothing', 'of', 'offered', 'oldest', 'on', 'only', 'or', 'out', 'owned', 'paid',
  'pass', 'pay', 'paying', 'phase', 'play', 'plenty', 'point', 'pool', 'power', 'priority', 'ready', 'recycle',
  'resolve', 'roll', 'ruling', 'rune', 'scored', 'see', 'seed', 'showdown', 'spell', 'start', 'stunned', 'tag', 'tail', 'target',
  'then', 'time', 'to', 'token', 'trash', 'trigger', 'triggered', 'turn', 'uncontrolled', 'unit', 'using', 'way',
  'under', 'win', 'winner', 'with', 'without', 'xp', 'zone',
] as const;
export type Keyword = (typeof KEYWORDS)[number];

const SYNONYMS = new Map<string, Keyword>([
  ['are', 'is'],
  ['was', 'is'],
  ['have', 'has'],
  ['use', 'activate'],
  ['uses', 'activate'],
  ['applies', 'apply'],
  ['passes', 'pass'],
  ['abilities', 'ability'],
  ["can't", 'cannot'],
]);
const ARTICLES = new Set(['a', 'an', 'the']);
const NUMBER_WORDS = new Map(Object.entries({ one: 1, once: 1, two: 2, twice: 2, three: 3, four: 4 }));

export const AnyWord = createToken({ name: 'AnyWord', label: 'a word', pattern: Lexer.NA });
export const Name = createToken({ name: 'Name', label: 'a name', pattern: Lexer.NA });
export const Alias = createToken({ name: 'Alias', pattern: Lexer.NA, categories: [Name, AnyWord] });
/** A word that a designer has defined. */
export const Defined = createToken({ name: 'Defined', pattern: Lexer.NA, categories: AnyWord });
export const Domain = createToken({ name: 'Domain', label: 'a domain', pattern: Lexer.NA });
/** "order" is a domain as well as a word, and "first" makes too good an alias to reserve. */
export const Order = createToken({ name: 'Order', label: '"order"', pattern: Lexer.NA, categories: Domain });
export const First = createToken({
  name: 'First',
  label: '"first"',
  pattern: Lexer.NA,
  categories: [Name, AnyWord],
});
export const Owner = createToken({ name: 'Owner', label: "P1's", pattern: /P[1-4]['’]s\b/i });
export const Player = createToken({ name: 'Player', label: 'a player', pattern: /P[1-4]\b/i });
export const Quoted = createToken({
  name: 'Quoted',
  label: 'words in quotes',
  pattern: /["“][^"“”]+["”]/,
  categories: Name,
  line_breaks: false,
});
export const Bracket = createToken({
  name: 'Bracket',
  label: 'a [Keyword]',
  pattern: /\[[^[\]]+\]/,
  line_breaks: false,
});
export const Numeral = createToken({ name: 'Numeral', label: 'a number', pattern: /-?\d+/ });
export const Possessive = createToken({ name: 'Possessive', label: "'s", pattern: /['’]s\b/ });
export const Colon = createToken({ name: 'Colon', label: '":"', pattern: ':' });
export const Comma = createToken({ name: 'Comma', label: '","', pattern: ',' });
const Word = createToken({
  name: 'Word',
  pattern: /\d+v\d+|can't|[A-Za-zÀ-ɏ][\wÀ-ɏ-]*/,
  categories: AnyWord,
});
const Space = createToken({ name: 'Space', pattern: /\s+|(?:#|\/\/).*/, group: Lexer.SKIPPED });

let keywords: Map<string, TokenType> | undefined;

/** These are slow to make, and most runs read no scenario. */
const keywordTokens = (): Map<string, TokenType> =>
  (keywords ??= new Map(
    KEYWORDS.map((word) => [
      word,
      createToken({ name: `_${word}`, label: `"${word}"`, pattern: Lexer.NA, categories: AnyWord }),
    ]),
  ));

export const tokenOf = (word: Keyword): TokenType => keywordTokens().get(word) ?? Word;

const LEXED = [Space, Owner, Player, Quoted, Bracket, Word, Numeral, Possessive, Colon, Comma];
export const allTokens = (): TokenType[] => [
  ...LEXED,
  AnyWord,
  Name,
  Alias,
  Defined,
  Domain,
  Order,
  First,
  ...keywordTokens().values(),
];

let lexer: Lexer | undefined;

const isDomain = (word: string): boolean =>
  DOMAIN_WORDS.some((domain) => domain.toLowerCase() === word.toLowerCase());

/** Verbs and nouns may end in "s" or not, and capitals do not matter. */
export function reservedToken(image: string): TokenType | undefined {
  const word = image.toLowerCase();
  if (NUMBER_WORDS.has(word)) return Numeral;
  if (isDomain(word)) return word === 'order' ? Order : Domain;
  return keywordTokens().get(SYNONYMS.get(word) ?? word) ?? keywordTokens().get(word.replace(/s$/, ''));
}

/** A capital sets an alias apart from a word of the language, unless that word is usually capitalised too. */
export function canBeAlias(image: string): boolean {
  if (/^[A-Z]/.test(image)) return !isDomain(image) && !/^(Might|Energy|Power|XP)$/.test(image);
  return reservedToken(image) === undefined && !ARTICLES.has(image);
}

export const valueOf = (token: IToken): number =>
  NUMBER_WORDS.get(token.image.toLowerCase()) ?? Number(token.image);

export interface LexedLine {
  tokens: IToken[];
  /** Where the first character that belongs to no token is. */
  stray: number | undefined;
}

/** Offsets count from the start of the body, of which `text` is the line that begins at `offset`. */
export function lexLine(text: string, offset: number): LexedLine {
  lexer ??= new Lexer(LEXED, { positionTracking: 'onlyOffset' });
  const { tokens, errors } = lexer.tokenize(text);
  for (const token of tokens) token.startOffset += offset;
  return { tokens, stray: errors[0] && errors[0].offset + offset };
}

/** The words that follow "as". */
export const declaredIn = (tokens: IToken[]): IToken[] =>
  tokens.filter((token, index) => token.tokenType === Word && tokens[index - 1]?.image === 'as');

const typed = (token: IToken, type: TokenType): IToken => ({
  ...token,
  tokenType: type,
  tokenTypeIdx: type.tokenTypeIdx ?? 0,
});

/** Makes one token of each defined word, which may be written as several. An alias hides it. */
export function joinDefined(
  tokens: IToken[],
  aliases: ReadonlySet<string>,
  defined: readonly string[],
): IToken[] {
  const phrases = defined.filter((word) => !aliases.has(word)).map((word) => word.split(' '));
  phrases.sort((one, other) => other.length - one.length);
  let next = 0;
  return tokens.flatMap((token, index) => {
    if (index < next) return [];
    const phrase = phrases.find((words) => words.every((word, at) => tokens[index + at]?.image === word));
    next = index + (phrase?.length ?? 1);
    return [phrase ? typed({ ...token, image: phrase.join(' ') }, Defined) : token];
  });
}

/** Gives each word its token type, and drops the articles. */
export function classify(tokens: IToken[], aliases: ReadonlySet<string>): IToken[] {
  return tokens.flatMap((token) => {
    if (token.tokenType !== Word) return [token];
    const { image } = token;
    if (image === 'first') return [typed(token, First)];
    if (!aliases.has(image) && ARTICLES.has(image.toLowerCase())) return [];
    const type = aliases.has(image) ? Alias : (reservedToken(image) ?? (/^[A-Z]/.test(image) ? Alias : Word));
    return [typed(token, type)];
  });
}
