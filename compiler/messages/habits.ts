/** What designers bring from Magic and Hearthstone, and how Riftbound says it. */
import { articleFor } from '../../grammar/text/inflection.ts';

export interface Habit {
  /** For `patternOf`. */
  source: string;
  /** `shorthand` is how players of Riftbound itself put a card in few words. What is `definable`, a set can define. What is `unworded` exists, under more than one wording. */
  game: 'Magic' | 'Hearthstone' | 'other games' | 'shorthand' | 'definable' | 'unworded';
  /** The house wording: a template for the pattern's groups, or a function of them. */
  write?: string | ((groups: string[]) => string);
  /** What to do when no wording means the same. */
  advice?: string;
}

type Entry = [pattern: string, write: NonNullable<Habit['write']>];

/** What the lexer takes for a letter. A pattern with `\p{L}` is many times slower to make. */
const LETTER = 'a-z\\u00c0-\\u024f';

const patterns = new Map<string, RegExp>();

/** Finds a habit as whole words. It is made when it is first needed. */
export function patternOf({ source }: Habit): RegExp {
  const spaced = (): string => source.replaceAll(' ', '\\s+').replaceAll("'", "['’]");
  const pattern =
    patterns.get(source) ?? new RegExp(`(?<![${LETTER}\\d])(?:${spaced()})(?![${LETTER}\\d])`, 'gi');
  patterns.set(source, pattern);
  return pattern;
}

function translations(game: Habit['game'], entries: Entry[]): Habit[] {
  return entries.map(([source, write]) => ({ source, game, write }));
}

function strangers(game: Habit['game'], entries: Record<string, string>): Habit[] {
  return Object.entries(entries).map(([source, advice]) => ({ source, game, advice }));
}

/** A keyword of another game, in brackets or not. */
const keyword = (names: string): string => `\\[(?:${names})(?: \\d+)?\\]|${names}`;

const NOUNS = new Map([
  ['creature', 'unit'],
  ['minion', 'unit'],
  ['monster', 'unit'],
  ['character', 'unit'],
  ['artifact', 'gear'],
  ['enchantment', 'gear'],
  ['land', 'rune'],
  ['instant', 'spell'],
  ['sorcery', 'spell'],
]);
const NOUN = `${[...NOUNS.keys()].join('|')}|unit|gear|spell|rune|permanent|player|opponent|battlefield|legend|equipment|card`;
const QUALITY =
  'friendly|enemy|attacking|defending|blocking|tapped|untapped|exhausted|ready|stunned|buffed|damaged|mighty|token|non-?token';
const QUALITIES = new Map([
  ['tapped', 'exhausted'],
  ['untapped', 'ready'],
  ['blocking', 'defending'],
]);
const SELF = 'this (?:creature|minion|unit|permanent|card)|~|cardname|this|I';

/** "Target creature an opponent controls" is "an enemy unit". */
function targetPhrase([count = '', qualities = '', noun = '', plural = '', theirs = '']: string[]): string {
  const house = NOUNS.get(noun.toLowerCase()) ?? noun;
  const described = qualities.split(/\s+/).map((word) => QUALITIES.get(word.toLowerCase()) ?? word);
  const words = [theirs && 'enemy', ...described, house === 'gear' ? house : house + plural]
    .filter(Boolean)
    .join(' ');
  if (/^an?\s/i.test(count) || !(count || plural)) return `${articleFor(words)} ${words}`;
  return count + words;
}

const COUNT = '(?:another|an?|all|each|(?:up to )?(?:one|two|three|four|five|\\d+)|any number of) ';
/** In Magic every card that is being played is a spell, so "creature spell" names a unit. */
const AS_CARD = '(?: card|(?<=creature|artifact|enchantment|instant|sorcery|permanent) spell)?';
/** A count, qualities, a noun and its plural, unless it goes on to say whose they are. */
const SACRIFICED = `(${COUNT})((?:(?:other|${QUALITY}) )*)(?!(?:other|${QUALITY}) )(${NOUN}|[${LETTER}]+?)(s?)(?! (?:you|they|of|or) )`;

/** Only one's own things can be sacrificed, which "kill" has to say. */
function sacrificePhrase([count = '', qualities = '', noun = '', plural = '']: string[]): string {
  const own = qualities.replace(/^(other\s+)?(?:friendly\s+)?/i, '$1friendly ');
  return `kill ${targetPhrase([count, own, noun, plural])}`;
}

/** Where two overlap, the one that starts first wins, and then the longer. */
export const HABITS: Habit[] = [
  ...translations('Magic', [
    [
      `((?:another|an?|(?:up to )?(?:one|two|three|\\d+)|any number of) )?target ((?:(?:${QUALITY}) )*)(${NOUN})${AS_CARD}(s?)( (?:an opponent controls|you don't control))?`,
      targetPhrase,
    ],
    ['target(?= (?:\\[|[a-z]+ (?:abilit|unit)|[a-z]+(?:[.,]|$| (?:you|at|in|to|from) )))', 'a'],
    ['any target', 'a unit'],
    ['target (?:artifact or enchantment|enchantment or artifact)', 'a gear'],
    ['target instant or sorcery(?: spell| card)?', 'a spell'],
    ['target creature or (?:player|planeswalker)', 'a unit'],
    ['(?:creature|unit)(s?) (?:your opponents control|an opponent controls)', 'enemy unit$1'],
    ['an? (?:creature|unit) an opponent controls', 'an enemy unit'],
    [
      '(?:until|till|til) (?:the )?end of (?:the |this |your )?turn|until eot|for the rest of (?:the|this) turn|until (?:the|this) turn ends',
      'this turn',
    ],
    ['for (?:the|one|a) turn', 'this turn'],
    ['until (?:the )?end of combat', 'this combat'],
    [
      `when(?:ever)? (?:${SELF}) (?:enters?(?: the battlefield| play)?|comes? into play|is summoned|is cast)(?=,)`,
      'when you play me',
    ],
    [`when(?:ever)? (?:this (?:creature|minion)|~|cardname) (attack|die|move)s`, 'when I $1'],
    [`when(?:ever)? (?:${SELF}) blocks?`, 'when I defend'],
    [
      'when(?:ever)? (an?|another) (?:creature|unit) enters(?: the battlefield)? under your control',
      'when you play $1 unit',
    ],
    ['(enters?) (?:the battlefield )?tapped', '$1 exhausted'],
    ['(enters?) the battlefield', '$1'],
    ['(leaves?) the battlefield', '$1 the board'],
    ['on the battlefield|in play', 'on the board'],
    ['at the (?:beginning|start) of your upkeep', 'at the start of your Beginning Phase'],
    ['at the (?:beginning|start) of your end step', 'at the end of your turn'],
    ['at the (?:beginning|start) of (?:each|the) end step', 'at the end of each turn'],
    ['at the (?:beginning|start) of the next end step', 'at the end of this turn'],
    ['at the beginning of', 'at the start of'],
    ['upkeep', 'Beginning Phase'],
    ['untap step', 'Awaken Phase'],
    ['end step', 'Ending Phase'],
    ['etb\\s*(?::|—)(?=\\s)', 'When you play me,'],
    ['is put into (?:a|the) graveyard from the battlefield', 'dies'],
    ['(?:am|are) put into (?:a|the) graveyard from the battlefield', 'die'],
    ['be (?:targeted|the target) (?:by|of)', 'be chosen by'],
    ['targeted', 'chosen'],
    ['(?<=(?:that|you|ability|spell) )target(s?)', 'choose$1'],
    ['remove (.{1,40}?) from the game', 'banish $1'],
    ['bounce (an? [a-z ]{0,24}?(?:unit|gear))', "return $1 to its owner's hand"],
    ['put (.{1,50}? tokens?) (?:into play|onto the battlefield)', 'play $1'],
    ['whenever', 'when'],
    ['as long as', 'while'],
    ['without paying (its|their|my) (?:mana )?cost(s?)', 'ignoring $1 cost$2'],
    ['converted mana cost|mana (?:value|cost)|cmc', 'Energy cost'],
    ['activate (?:this ability )?only', 'use only'],
    ['(?:put|place)(s?) an? \\+1/\\+1 counter on', 'buff$1'],
    ['\\+1/\\+1 counter(s?)', 'buff$1'],
    ['([+-]\\d+)/\\1', '$1 [M]'],
    ['(\\d+)/\\1', '$1 [M]'],
    ['([+-]\\d+) (?:power|toughness|attack|health|strength)', '$1 [M]'],
    ['power and toughness|toughness', 'Might'],
    ['(equal to (?:its|my|their)) (?:power|attack)', '$1 Might'],
    [
      'with power (\\d+) or (less|more|greater)',
      ([size, side]): string => `with ${size} [M] or ${side === 'less' ? 'less' : 'more'}`,
    ],
    ['or greater', 'or more'],
    ['this creature', 'me'],
    ['creature(?: spell)?(s?)', 'unit$1'],
    ['an (?:artifact|enchantment)(?: or (?:artifact|enchantment))?(?: spell)?', 'a gear'],
    ['(?:artifact|enchantment)(?: spell)?s?', 'gear'],
    ['an instant(?: or sorcery)?(?: spell| card)?', 'a spell'],
    ['(?:instants? (?:or|and) sorcery|sorcery|instant)(?: spell(s?))?', 'spell$1'],
    ['instants (?:or|and) sorceries|sorceries|instants', 'spells'],
    ['land(s?)', 'rune$1'],
    ['(?:planeswalker|commander)(s?)', 'legend$1'],
    ['graveyards', 'trashes'],
    ['graveyard|discard pile|grave', 'trash'],
    ['library', 'Main Deck'],
    ['(in|from) exile', '$1 banishment'],
    ['exiled', 'banished'],
    ['exiles', 'banishes'],
    ['exile', 'banish'],
    [
      `(?<!(?:player|opponent|they|controller|owner)s? (?:may |must )?)(?:sacrifice|tribute) ${SACRIFICED}`,
      sacrificePhrase,
    ],
    [
      `(?:sacrifice|tribute)s (${COUNT})((?:(?:${QUALITY}) )*)(${NOUN})(s?)(?=[.,]|$)`,
      (groups): string => `kills ${targetPhrase(groups)} they control`,
    ],
    [
      '(?:sacrifice|tribute)(s?)(?= (?:me|this|it|them|that|one of (?:your|their)|[a-z ]{1,30} (?:you|they) control)\\b)',
      'kill$1',
    ],
    ['destroy(s?)', 'kill$1'],
    ['is (?:destroyed|sacrificed)', 'dies'],
    ['destroyed|sacrificed', 'killed'],
    ['a tapped', 'an exhausted'],
    ['an untapped', 'a ready'],
    ['untapped', 'ready'],
    ['untaps', 'readies'],
    ['untap', 'ready'],
    ['tapped', 'exhausted'],
    ['tap(s?)', 'exhaust$1'],
    ['cast(s?)', 'play$1'],
    ['create(s?)', 'play$1'],
    ['blocking', 'defending'],
    ['block(s?)', 'defend$1'],
    ['blocker(s?)', 'defender$1'],
    ['scry', 'predict'],
    ['mill(s?) a card', 'burn$1 1'],
    ['mill(s?) (\\w+)(?: cards?)?', 'burn$1 $2'],
    ['(\\d+) mana', '[$1]'],
    ['(?:one|1) mana of any colou?r', '[A]'],
    ['mana', 'Energy'],
    ['colou?r(s?)', 'domain$1'],
    ['nontoken', 'non-token'],
    [keyword('haste'), '[Accelerate]'],
    [keyword('flash'), '[Reaction]'],
    ['\\[ward (\\d+)\\]|ward (\\d+)', '[Deflect $1$2]'],
    [keyword('ward'), '[Deflect]'],
    [keyword('flashback'), '[Flow]'],
    [keyword('morph|foretell'), '[Hidden]'],
    [keyword('replicate'), '[Repeat]'],
  ]),
  ...translations('Hearthstone', [
    [`(?:${keyword('battlecry|fanfare')})\\s*(?::|—|\\[>\\])(?=\\s)`, 'When you play me,'],
    [`(?:${keyword('deathrattle|last breath|last words')})\\s*(?::|—|\\[>\\])(?=\\s)`, '[Deathknell][>]'],
    [`(?:${keyword('combo')})\\s*(?::|—|\\[>\\])(?=\\s)`, '[Legion][>]'],
    [keyword('deathrattle'), '[Deathknell]'],
    [keyword('taunt'), '[Tank]'],
    [keyword('charge|rush'), '[Accelerate]'],
    [keyword('secret'), '[Hidden]'],
    ['when (?:played|summoned)(?=,)', 'when you play me'],
    ["when I(?: am|'m) summoned", 'when you play me'],
    ['(?<=^|[.:\\]] )after(?= you | a | an | I )', 'when'],
    ['(?:summon|spawn)(s?)', 'play$1'],
    ['make(?= (?:an?|two|three) )', 'play'],
    ['summoned', 'played'],
    ['(?:minion|character|follower|monster)(s?)', 'unit$1'],
    ['weapons?', 'Equipment'],
    ['freeze(s?)', 'stun$1'],
    ['frozen', 'stunned'],
    ['restore (?:all|full) health to', 'heal'],
    ['empty mana crystal(s?)', 'exhausted rune$1'],
    ['mana crystal(s?)', 'rune$1'],
    ['spell damage', 'Bonus Damage'],
    ['at the start of your turn', 'at the start of your Beginning Phase'],
  ]),
  ...translations('other games', [
    ['victory point(s?)', 'point$1'],
    ['experience(?: points?)?', 'XP'],
    ['allied', 'friendly'],
    ['battle[ -]field(s?)', 'battlefield$1'],
    ['opposing', 'enemy'],
    ['enemies', 'enemy units'],
    ['allies', 'friendly units'],
    ['an ally(?= [+\\-[])', 'a friendly unit'],
    ['this round', 'this turn'],
    ['grant(s?)', 'give$1'],
    ['obliterate(s?)', 'banish$1'],
    ['slay(s?)', 'kill$1'],
    ['refresh', 'ready'],
    ['on (?:play|summon)\\s*[:,—](?=\\s)', 'When you play me,'],
    ['on death\\s*[:,—](?=\\s)', '[Deathknell][>]'],
    ['on (attack|defend|conquer|hold|move)\\s*[:,—](?=\\s)', 'When I $1,'],
    ['(?:inflict|do)(?= \\d+ damage)', 'deal'],
    ['negate(s?)', 'counter$1'],
    ['gy', 'trash'],
  ]),
  ...translations('shorthand', [
    ['^play\\s*[:—](?=\\s)', 'When you play me,'],
    ['^(attack|defend|conquer|hold|move)\\s*[:—](?=\\s)', 'When I $1,'],
    ['^(?:death|dies)\\s*[:—](?=\\s)', '[Deathknell][>]'],
    ['^(?:passive|static|ability|effect|aura)\\s*[:—] (\\w+)', '$1'],
    ["^(?:can't|cannot)", "I can't"],
    ['^(enter|cost)s(?= )', 'I $1'],
    ['^has(?= )', 'I have'],
    ["when (?:I'm |I am |this is |this battlefield is )?conquered", 'when you conquer here'],
    ["when (?:I'm |I am |this is |this battlefield is )?held", 'when you hold here'],
    ['(?:get|earn|win)(s?)(?= (?:\\d+|an?|one|two) (?:points?|xp))', 'gain$1'],
    ['gain(s?)(?= (?:\\d+ (?:\\w+ )?(?:energy|power)|\\[(?:\\d+|[rgbopyac])\\]))', 'add$1'],
    ['^([+-]\\d+ (?:might|\\[m\\]))', 'I have $1'],
    ['^(?:start|beginning) of (?:your )?turn\\s*[:,—](?=\\s)', 'At the start of your Beginning Phase,'],
    ['^end of (?:your )?turn\\s*[:,—](?=\\s)', 'At the end of your turn,'],
    ['(?<=you (?:conquer|hold) )(?:me|this(?=,))', 'here'],
    ['dmg', 'damage'],
    ['(?<=1 )(?:pts?|vps?)', 'point'],
    ['pts?|vps?', 'points'],
  ]),
  ...strangers('Magic', {
    '(?:gains?|loses?|pay) (?:\\w+|that much) life|life totals?|life':
      'players have points and no life: write "score 1 point", or define it with: resource Life',
    [keyword('flying|reach|menace|unblockable|(?:be )?blocked')]:
      'nothing blocks or evades; [Ganking] is the nearest idea',
    '(?:sacrifice|tribute)s?': 'write "kill" and say whose it is, as in "Kill a friendly unit"',
    '[+-]?\\d+/[+-]?\\d+': 'a unit has one number, its Might: choose it, as in "+2 [M]"',
    [keyword('hexproof|shroud')]:
      'write "I can\'t be chosen by enemy spells and abilities", or use [Deflect], which only adds a cost',
    'non-?creature(?: spells?)?': 'name the types, as in "a spell or gear"',
    [keyword('trample')]: 'excess damage goes to no player, but an ability can ask how much there was',

    'the stack': 'write "the chain"',
    '(?:on)?to the battlefield(?! (?:where|you|that|it))':
      'a card gets to the board by being played: write "Play a unit from your trash, ignoring its cost."',
    'deals? (?:combat )?damage to (?:a player|an opponent)':
      'players take no damage: "When I conquer" is the nearest idea',
    'at the (?:beginning|start) of combat on your turn': 'a turn has no combat phase: write "When I attack"',
    'targets?':
      'cards do not say "target": describe what is chosen, as in "an enemy unit", and then write "it"',
    '(?:activate )?only as a sorcery': 'leave this out: without [Action] or [Reaction], it is already so',
    'summoning sickness': 'units enter exhausted, unless they have [Accelerate]',
    'fights?': 'write "They deal damage equal to their Mights to each other."',
  }),
  ...strangers('Hearthstone', {
    '(?:the |your |an? )?(?:enemy )?hero(?:es)?(?: power)?':
      'players take no damage, and a legend is the nearest thing to a hero',
    '(?:the |your |an? )?(?:enemy )?(?:nexus|face)(?! ?(?:down|up))':
      'players take no damage: they win by scoring points',
    '(?:restore|heal) \\d+ health(?: from| to)?':
      'write "Heal 2 damage from a unit", or "Heal a unit" to clear all of it',
    [keyword('elusive')]: 'write "I can\'t be chosen by spells", or use [Deflect], which only adds a cost',
    adjacent: 'units have no order: write "other units here"',

    [keyword('battlecry')]: 'write "When you play me, ..."',

    'armor|health|hit points':
      'a unit has only Might, and a player only points, unless you define a counter or a resource',
  }),
  ...strangers('definable', {
    [keyword('first strike|double strike')]:
      'define a keyword whose text is "I deal combat damage first.", or "twice"',
    [keyword(
      'lifelink|deathtouch|vigilance|indestructible|regenerate|prowess|kicker|cycling|convoke|protection from \\w+|windfury|stealth|poisonous|lifesteal|reborn|overload',
    )]: 'write the ability out, or define a keyword of your own',
    [keyword('divine shield')]: 'define it with: status Divine Shield',
    [keyword('silence')]: 'define it with: verb silence THINGS, and the text "It loses all abilities."',
    [keyword('discover')]:
      'define a list of cards, and write "Pick one of three random ... and create it in your hand."',
  }),
  ...strangers('unworded', {
    'permanently|perpetually':
      'leave this out to last while it stays on the board, or write "for the rest of the game, wherever it goes"',
  }),
];
