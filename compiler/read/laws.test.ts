/**
 * Laws of reading, over every card that we have. CI takes a fixed slice of the texts, and RIFT_FULL=1 takes them all.
 */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NUMBERS } from '../../grammar/text/lexer.ts';
import { compile } from '../index.ts';
import { bindCardText } from './index.ts';

const ROOT = join(import.meta.dirname, '../..');
const { RIFT_POOL, RIFT_FULL } = process.env;

const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.rift'))
    .toSorted()
    // Without their scenarios, which take longer to compile than the cards.
    .map((name) => ({
      name,
      text: readFileSync(join(ROOT, folder, name), 'utf8').replace(/^scenario .*\n(?:[ \t].*\n|\n)*/gm, ''),
    }));

const inputs = [
  ...['cards/emberfall', 'cards/language'].map((folder) => ({ files: filesIn(folder) })),
  ...filesIn('fixtures/readings').map((file) => ({ files: [file] })),
  ...(RIFT_POOL ? [{ rows: [{ file: 'pool', rows: JSON.parse(readFileSync(RIFT_POOL, 'utf8')) }] }] : []),
];

/** Ids, and the numbers in names, say only in which order things were read. */
function meaningOf(abilities) {
  const names = new Map();
  const sorted = (value) =>
    Object.fromEntries(Object.entries(value).toSorted(([one], [other]) => (one < other ? -1 : 1)));
  return JSON.stringify(abilities, (key, value) => {
    if (key === 'id') return undefined;
    return value?.constructor === Object ? sorted(value) : value;
  }).replace(/"([a-z]+)E?(\d+)/g, (_, stem, number) => {
    if (!names.has(number)) names.set(number, names.size);
    return `"${stem}${names.get(number)}`;
  });
}

const ALL = inputs
  .flatMap((input) => {
    const { cards, vocabulary } = compile(input);
    return cards.flatMap(({ header, texts }) =>
      texts.map(({ part, text }) => ({
        name: header.name,
        types: part === 'effect' ? ['unit'] : header.types,
        text: text
          .replace(/ ?\((?!here\))[^)]*\)/g, '')
          .replace(/^ +/gm, '')
          .trim(),
        /** Undefined where it is refused. */
        read: (words) => {
          const { abilities, problems } = bindCardText(words, header, vocabulary, { part, firstId: 0 });
          return problems.some(({ severity }) => severity === 'error') ? undefined : abilities;
        },
      })),
    );
  })
  .filter(({ text }) => text !== '');

const hashOf = (text) => createHash('sha1').update(text).digest('hex');

/** Taken by the hash of each text, so that a new card leaves the rest of a slice as it was. */
const slice = (size, texts = ALL) =>
  RIFT_FULL
    ? texts
    : texts
        .map((card) => [hashOf(card.text), card])
        .toSorted(([one], [other]) => one.localeCompare(other))
        .slice(0, size)
        .map(([, card]) => card);

/** Each text that one match of a pattern can be turned into. */
const variants = (text, pattern, change) =>
  [...text.matchAll(pattern)].map(
    (match) => text.slice(0, match.index) + change(...match) + text.slice(match.index + match[0].length),
  );

/** The variants that are read, and whose abilities differ in what `view` shows of them. */
function breaches([pattern, change], view = meaningOf) {
  const found = [];
  const counts = { read: 0, refused: 0 };
  for (const { name, text, read } of slice(
    120,
    ALL.filter((card) => card.text.search(pattern) >= 0),
  )) {
    const original = view(read(text));
    for (const variant of variants(text, pattern, change)) {
      const abilities = read(variant);
      counts[abilities ? 'read' : 'refused']++;
      if (abilities && view(abilities) !== original) found.push(`${name}: ${variant}`);
    }
  }
  return { found, ...counts };
}

const lower = (words) => words.charAt(0).toLowerCase() + words.slice(1);
const PLAIN = String.raw`(?:an?|each|all|another) (?:friendly |enemy )?(?:units?|gear)`;
const OPENING = String.raw`(?<=^|\. |: )`;
const pattern = (source) => new RegExp(source, 'gm');

describe('a paraphrase gives the same abilities', () => {
  test.each(
    Object.entries({
      '"that has" for "with"': [
        /(?<=\b(?:unit|gear|spell|card) )with (?=\[[A-Z][a-z]+\])/g,
        () => 'that has ',
      ],
      '"that have" for "with"': [
        /(?<=\b(?:units|spells|cards) )with (?=\[[A-Z][a-z]+\]|\d \[M\])/g,
        () => 'that have ',
      ],
      'a word for a number': [
        /(?<=\b(?:[Dd]raw|[Dd]eal|[Gg]ain|[Dd]iscard|[Cc]hannel)s? )[1-9]\b/g,
        (digit) => NUMBERS[digit],
      ],
      '"a card" for "1"': [/(?<=\b[Dd]raws? )1(?=[.,]| and)(?![^]*the rest)/g, () => 'a card'],
      '"damage" after its number': [/(?<=\b[Dd]eals? \d) (?=to)/g, () => ' damage '],
      '"whenever" for "when"': [/^When (?!you do)/gm, () => 'Whenever '],
      '"each time" for "when"': [/^When (?!you do)/gm, () => 'Each time '],
      '"that" before a relative clause': [
        /(?<=\b(?:units?|gear|battlefields?) )you control/g,
        () => 'that you control',
      ],
      'a passive relative clause': [
        /(?<=\b(?:units?|gear|battlefields?) )you control\b(?! but)/g,
        () => 'controlled by you',
      ],
      '"that is" before a place': [
        pattern(
          String.raw`(?<=${OPENING}(?:Kill|Stun|Buff|Ready|Banish|Deal \d to) an? (?:friendly |enemy )?unit) (?=at a battlefield[.,])`,
        ),
        () => ' that is ',
      ],
      'an "of" possessive': [
        /\b([Tt]hat (?:unit|gear|spell))'s (controller|owner|Might|Energy cost)/g,
        (_, thing, what) => `${thing.slice(0, 2)}e ${what} of ${lower(thing)}`,
      ],
      'a contraction spelt out': [
        /\b(?:can't|don't|doesn't|isn't|I'm|it's)/g,
        (word) =>
          ({ "can't": 'cannot', "I'm": 'I am', "it's": 'it is' })[word] ?? word.replace("n't", ' not'),
      ],
      'a longer "this turn"': [
        /(?<=\[M\]|\[[A-Z][a-z]+(?: \d)?\]) this turn(?=\.)/g,
        () => ' for the rest of the turn',
      ],
      'a duration in front': [
        pattern(String.raw`${OPENING}Give (${PLAIN} [+-]\d \[M\]) this turn\.`),
        (_, gift) => `This turn, give ${gift}.`,
      ],
      'a gift before its recipient': [
        pattern(String.raw`(?<=[Gg]ive )(${PLAIN}) ([+-]\d \[M\])(?= this turn\.)`),
        (_, to, gift) => `${gift} to ${to}`,
      ],
      'a destination before the object': [
        pattern(String.raw`(?<=\b[Rr]eturn )(${PLAIN} from your trash) (to your hand)(?=\.)`),
        (_, what, to) => `${to} ${what}`,
      ],
      'a source in front': [
        pattern(
          String.raw`${OPENING}(Return|Banish|Recycle) (${PLAIN}) from your trash(?=\.| to your hand\.)`,
        ),
        (_, verb, what) => `From your trash, ${lower(verb)} ${what}`,
      ],
      'a recipient in front': [
        pattern(String.raw`${OPENING}Deal (\d) to (${PLAIN})\.`),
        (_, amount, to) => `To ${to}, deal ${amount}.`,
      ],
      'a condition in front': [
        pattern(String.raw`${OPENING}(Draw \d|Gain \d XP) if (you (?:control|have) [^.,]*)\.(?! Otherwise)`),
        (_, act, test) => `If ${test}, ${lower(act)}.`,
      ],
      'a noun for its pronoun': [
        /(?<=^(?:Choose|Stun|Buff|Ready|Move|Deal \d to) an? (?:friendly |enemy )?unit(?: at a battlefield)?\. (?:Then )?(?:[A-Za-z]+|Deal \d to|If) )it\b(?!')/gm,
        () => 'that unit',
      ],
      'a semicolon for a full stop': [
        /(?<=[a-z\d])\. (Draw|Gain|Then|Otherwise)\b/g,
        (_, word) => `; ${lower(word)}`,
      ],
    }),
  )('%s', (_, paraphrase) => {
    const { found, read, refused } = breaches(paraphrase);
    expect(found).toEqual([]);
    expect(read).toBeGreaterThan(0);
    expect(refused).toBe(0);
  });
});

describe('a part means the same in any company', () => {
  test('"you" before an instruction changes no other', () => {
    const { found, read } = breaches([
      /(?<=\. )(Draw \d|Gain \d XP)(?=\.)/g,
      (words) => `You ${lower(words)}`,
    ]);
    expect(found).toEqual([]);
    expect(read).toBeGreaterThan(50);
  });

  /** Which instructions are carried out, and which of them wait or depend on something. */
  const timingOf = (abilities) =>
    JSON.stringify(abilities)
      .match(/"kind":"(?:act|deal|apply|move|perform|token|ongoing|reflexive|may)"/g)
      ?.join();

  test('"all units" for "a unit" changes no timing', () => {
    const plural = (_, verb, side) => `${verb} all ${side}units`;
    const { found, read } = breaches(
      [/\b([Kk]ill|[Ss]tun|[Bb]uff|[Rr]eady|[Bb]anish) an? (friendly |enemy )unit(?=\.| and)/g, plural],
      timingOf,
    );
    expect(found).toEqual([]);
    expect(read).toBeGreaterThan(30);
  });

  test.each([
    ['before', (text, line) => `${line}\n${text}`, (all) => all.slice(1)],
    ['after', (text, line) => `${text}\n${line}`, (all) => all.slice(0, -1)],
  ])('an ability %s the others changes none of them', (_, joined, others) => {
    const found = slice(
      400,
      ALL.filter(({ types }) => !types.includes('spell')),
    ).filter(({ text, read }) => {
      const abilities = read(joined(text, 'When an opponent plays a unit, stun it and draw 7.'));
      return !abilities || meaningOf(others(abilities)) !== meaningOf(read(text));
    });
    expect(found.map(({ name, text }) => `${name}: ${text}`)).toEqual([]);
  });

  test('an instruction before a spell changes none of its own', () => {
    const withoutFirst = (abilities) =>
      abilities.map((one) =>
        one.kind === 'spell'
          ? {
              ...one,
              script: {
                ...one.script,
                effects: one.script.effects.toSpliced(
                  one.script.effects.findIndex(({ action }) => action === 'loseXp'),
                  1,
                ),
              },
            }
          : one,
      );
    const found = slice(
      400,
      ALL.filter(({ types, text }) => types.includes('spell') && !text.includes('\n')),
    ).filter(({ text, read }) => {
      const original = read(text);
      const abilities = read(`Lose 7 XP.\n${text}`);
      return (
        original.some(({ kind }) => kind === 'spell') &&
        (!abilities || meaningOf(withoutFirst(abilities)) !== meaningOf(original))
      );
    });
    expect(found.map(({ name, text }) => `${name}: ${text}`)).toEqual([]);
  });
});

/** Words that can go with no change of meaning, by kind. Each is tested on the words before, the word, and those after. */
const NEEDLESS = {
  'an article': /«(a|an|the|any|all|each|single)»/i,
  'whose a zone or cost is, where it can only be their own':
    /«(your|their|its|my|owner's|owners'|player's|spell's)» (Main |Rune |Energy |Power |owner's |owners' )?(hand|Deck|base|cost|trash|Champion Zone)/i,
  'the type of a token, which its definition gives': /«(unit|gear|spell|legend|battlefield|rune)» tokens?\b/,
  'part of a longer name':
    /«Main» Deck|«base» Might|«Energy» (cost|only)|«Power» cost|this «(battlefield|ability|one)»|\] «value»|damage «marked»|with «Might» no|Might «of» \d|showed «off»/i,
  'a number of 1 in a keyword or a prediction': /\[\w+ «1»\]|[Pp]redicts? «1»/,
  'a joint between instructions': /«(then|and|also|too|now|either)»/i,
  'the noun of a number':
    /(\d|many|much|other|Draw) «(runes?|cards?|damage|XP)»|that «much» damage|most «points»|any «number» of/i,
  'a verb or pronoun that a list shares':
    /«(pays?|give|put|when)» |«(it|me|them)»,? (and|each)\b|«it», exhaust|«me» or \w+ me\b/i,
  'a subject that goes without saying':
    /«(you|they|I|I'm|it's|they're)» |each «player» (who|with|that)|«your» opponents|unit «this» killed|Play «me» only|«Have» a friendly unit deal/i,
  'the combat that was won or lost': /(won|lost) «it»/,
  'an auxiliary': /«(has|have|is|was|be|been|become|that|that's|would|must)» |«(deals?|dealt)» damage/,
  'a preposition that a pair shares, or that "here" holds':
    /«from» among|from «among»|each «of»|«to» here|«from» t?here|«at» a battlefield|«up» to a max|«back» on top|(«played»|«play») (here|each)/,
  'a word that points where there is one thing to point at':
    /(the|that) «(same|killed|discarded|recycled|burned|banished|revealed|chosen|enemy)»|(that|that enemy) «unit's» (battlefield|location)|one «killed»|«(unit's|Might)» (Might|this turn|\.)|unit's «Might»|«(this|next)» (turn|\w+ Phase)|«units»|another «(spell|unit)»|each «(turn|buff)»|«another» Mech/,
  'a word that stresses what is so anyway':
    /«(already|still|everywhere|anywhere|exactly|additional|other|\[>>\])»/,
  'what "instead" keeps or needs no telling': /«instead»|«(exhausted|ready|there)» instead/,
};

/** Pairs of words that mean the same in either order. */
const EITHER_ORDER = {
  'a place and its verb': /«(here|there) \w+»|«\w+ (here|there)»/,
  'an adverb and its neighbour': /«(already|instead|then) [^»]+»|«[^»]+ (already|instead)»/i,
  'a mover and "move"': /«move (me|it|them)»/i,
  '"alone" and its verb': /«(is|that's|attacks|defends) alone»/,
  'two ways to compare': /«(less|more) Might»|«Might (less|more)»/,
  'two adjectives, or a stance and its noun':
    /«other revealed»|«attacking unit»|«is defending»|«you may»|«battlefield an»/,
  'a number and its equal': /«two 2»/,
};

describe('every word counts', () => {
  const survivors = (pattern, change, kinds) =>
    slice(250).flatMap(({ name, text, read }) => {
      const original = meaningOf(read(text));
      return [...text.matchAll(pattern)].flatMap(({ index, 0: skipped, 1: words }) => {
        const [before, after] = [
          text.slice(0, index + skipped.length),
          text.slice(index + skipped.length + words.length),
        ];
        const changed = change(words);
        const abilities = changed.toLowerCase() !== words.toLowerCase() && read(before + changed + after);
        const marked = `${before}«${words}»${after}`;
        const isListed = Object.values(kinds).some((kind) => kind.test(marked));
        return abilities && meaningOf(abilities) === original && !isListed ? [`${name}: ${marked}`] : [];
      });
    });
  const WORD = String.raw`(?:[\w'’-]+|\[[^\]]+\])`;

  test('deleting one changes the abilities, is refused, or is of a listed kind', () => {
    expect(survivors(pattern(String.raw`(?<=^|[ "])(?=(${WORD}))`), () => '', NEEDLESS)).toEqual([]);
  }, 900_000);

  test('so does exchanging two', () => {
    const exchanged = (words) => words.match(new RegExp(WORD, 'g')).toReversed().join(' ');
    expect(survivors(pattern(String.raw`(?<=^|[ "])(?=(${WORD} ${WORD}))`), exchanged, EITHER_ORDER)).toEqual(
      [],
    );
  }, 900_000);
});
