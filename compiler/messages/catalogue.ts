/** Every code that a message can have, and what it means. docs/messages.md is made from this. */
import { IMPORT_CODES } from '../importers/rows/problem.ts';

export interface CodeGroup {
  title: string;
  /** What all of its codes have in common. */
  summary: string;
  codes: Record<string, string>;
}

export const CODE_GROUPS: readonly CodeGroup[] = [
  {
    title: 'Against the rules',
    summary: 'The words can be read, but the game cannot do what they say. The design has to change.',
    codes: {
      'keyword-on-wrong-type':
        'The keyword means nothing on this type of card, as [Tank] means nothing on a spell.',
      'wrong-type':
        'The action cannot be done to this type of thing. Only a unit can be dealt damage, for example.',
      'wrong-zone':
        'The action cannot be done in this zone, or it sends a card to a zone that it cannot enter.',
      'impossible-filter': 'The parts of a description rule each other out, so nothing could ever fit it.',
      'trigger-never-fires':
        'The event cannot happen to this card. A legend, for example, is never played, and it is its player who conquers. What an Equipment gives to its unit goes below `--- effect`.',
      'instruction-without-trigger':
        'Only a spell simply gives instructions. Any other card needs a trigger or a cost before them.',
      'too-few-modes': 'A choice of modes needs more of them than are to be chosen.',
      'token-mismatch':
        'The text describes a token differently from its definition. A different Might or a further keyword is only a warning, and the token gets what is written.',
      'undefined-word':
        'The words are those of a counter, keyword, verb or list that the set has yet to define.',
      'not-house-style':
        'A hint. The card plays as written, but official cards do without X, chance, searching and shuffling.',
      'foreign-rule':
        'The words name a rule of another game, such as life or flying, that Riftbound does not have.',
    },
  },
  {
    title: 'Not the house wording',
    summary:
      'The rules allow what is meant, but Riftbound words it differently. The message offers the house wording, to take if it is what you meant.',
    codes: {
      'foreign-wording':
        "The words are another game's for something that Riftbound has too. Check the result: the two games' rules are seldom quite the same.",
      notation:
        'A keyword, cost or mark is written as players jot it down: `Action:`, `Exhaust:`, `2 energy`, `(1)`. The fix is certain unless it could stand for two things. It is a warning when parentheses have turned it into reminder text.',
      'house-wording':
        'The text compiles as it is, and the printed cards say the same thing another way. This is only a hint.',
    },
  },
  {
    title: 'Not supported',
    summary: 'The card may well be legal, but Riftscript does not read it as written, and it never guesses.',
    codes: {
      'unsupported-wording':
        'The words are known, but not in this order or place. Where exchanging or moving a word or two would compile, the message shows that, and says that it may mean something else. Otherwise give each step a sentence of its own, define a keyword, or keep the printed text and add a `rewrite` that says the same in other words.',
    },
  },
  {
    title: 'Slips and gaps',
    summary: 'Something is misspelt, repeated, undeclared or left unsaid.',
    codes: {
      'unknown-word':
        'The word is not one of the language, nor a declared name. A spelling is suggested only if it fits the sentence.',
      'unknown-keyword': 'No keyword has this name. Correct it, or define it in a `keyword` block.',
      'unknown-token': 'No token has this name. Correct it, or define it in a `token` block.',
      'unknown-name':
        'A word with a capital is no tag, domain or token; a `tags` line declares new tags. In a scenario, nothing was given this name with `as`.',
      'doubled-word': 'A word or a short phrase is written twice running.',
      'missing-word': 'The sentence needs another word or a number.',
      'unclosed-bracket': 'A bracket or parenthesis has no partner on its line.',
      'missing-zone':
        'A card that is not on the board has to be somewhere: say "from your hand" or "in your trash".',
      'nothing-to-refer-to':
        'A word such as "it", "here", "instead", "otherwise" or "if you do" has nothing before it that it could mean.',
      'ambiguous-wording':
        'A line can be read in two ways that play differently, and no preference decides between them. The message gives each reading, with a wording for it where a comma settles the matter.',
      'ambiguous-reference':
        'A word such as "it" could mean two things equally well. The message offers a wording for each.',
      'keyword-argument':
        'A keyword lacks the number, cost or ability that it takes, or has one that it does not take.',
      'number-too-large': 'A number in card text is far beyond any real use.',
      'too-long': 'One line has too many words. Give each ability a line of its own.',
    },
  },
  {
    title: 'Probably not what was meant',
    summary:
      'The card compiles and is legal, but has a fault of a kind that printed cards have been corrected for. If it is intended, add `allow` and the code to its header.',
    codes: {
      'played-from-deck':
        'A card is played while it is still in a deck. If the play cannot be completed it is undone, and the card is back among cards that may since have been recycled. Write "banish it, then play it".',
      'needs-chain-step':
        'An instruction relies on something that has not happened yet: a played card or token waits on the chain until the whole ability has resolved, and targets are chosen before any of it happens. "Then do this:" makes the rest a later chain item.',
      'late-targets':
        '"Do this twice" makes two later chain items, so the card itself has no targets and its choices are made after players have passed on it.',
      'missing-duration':
        'Might, an ability or a discount is given with no end, so it carries on into later turns. It is an error for a trigger or replacement that an effect sets up, which must say how long it waits.',
      'death-without-healing':
        'A death is replaced, but the unit stays on the board with its damage. If damage was killing it, it dies again at once.',
      'death-as-trigger':
        'A trigger heals, moves, recalls or otherwise acts on the unit whose death set it off. Only a replacement ("would die ... instead") comes soon enough.',
      'compulsory-target':
        'A spell or ability needs all of its targets, even one after "may". This one looks as if it should work without: write "up to", or "you must" for a drawback.',
      'unclear-scope':
        'Words after a list could describe all of it, or only its last item. They are read as describing the last. Or "units you play have" could be only those played from now on, and is read as all of yours.',
      'unused-choice':
        'Something is chosen and then nothing is done with it, which often means that a later "it" was read as something else.',
      'targets-itself':
        'The card can choose itself, or one unit twice, for something that only makes sense between two.',
      'whose-base':
        'A unit can be in no base but its controller\'s. In a team game, "friendly" takes in the units of a teammate, who has a base of their own.',
      'cost-as-effect':
        'A trigger that starts "you may pay ... If you do" is paid on resolution. "You may pay ... to ..." is paid as it goes on the chain, so that opponents know what they are reacting to.',
      'effect-as-cost':
        'Something that reads like an ordinary effect is part of a payment, so it has no target or no chain item.',
      'no-longer-true': 'A trigger asks about a state that its own event has just ended or begun.',
      'free-ability':
        'An activated ability costs nothing, or gives back its whole cost, and can be used any number of times.',
      'endless-triggers':
        'Compulsory triggers set each other off, on one card or on several of those being checked. An `allow` on any of them covers the loop.',
      'declined-trigger':
        'A trigger that opens with "may" says what happens if it is declined, but a declined trigger does nothing at all.',
      'too-broad':
        "A description takes in cards that the instruction cannot be carried out on, counts the board where it seems to count revealed cards, or lets an opponent's cards pay a cost.",
      'too-narrow':
        'A keyword or permission reaches fewer plays than it seems to: only those from a hand, or none as a Reaction.',
      'outdated-wording':
        'The words are ones that official cards have been corrected away from, because the rules give them another meaning or none.',
      'no-effect':
        'Words change nothing: an amount is 0, two modes are the same, a keyword adds nothing to another, or effect text speaks of being played.',
      'wrong-reminder':
        "Reminder text has another keyword's words, a number or cost that its keyword does not have, or nothing to do with its keyword.",
      'no-equip': 'An Equipment has no [Equip] ability, so only other cards can attach it.',
      'no-domain': 'A legend has no domain.',
    },
  },
  {
    title: 'Files and headers',
    summary: 'Something is wrong around the card text. docs/files.md describes the format.',
    codes: {
      'not-text': 'The file holds NUL characters: it is binary, or UTF-16 read as UTF-8.',
      'format-version': 'The version is newer than this compiler, or is not the first line.',
      limit: 'A size or number passes a limit that is far above any real use.',
      'unknown-block': 'A line at the margin starts with no block word.',
      'unknown-field': 'An indented line starts with no word that its block takes.',
      indentation: 'A line is indented and should not be, or the reverse.',
      'bad-line': 'A line starts well, but does not go on as that kind of line does.',
      'unclosed-quote': 'A name has no closing quote.',
      'missing-separator': 'Rules text has no `---` above it.',
      'extra-separator': 'A part of the text is opened twice, or out of order.',
      'bad-name': 'A name is empty, or holds characters that it cannot.',
      'duplicate-name': 'Two cards, keywords, decks or rewrites of one wording have the same name.',
      'shadowed-name':
        'A card, token or keyword of yours has the name of a different official or built-in one, and takes its place in every card, deck and scenario. Rename it, or add `allow shadowed-name` to it if that is intended.',
      'unknown-type': 'A word is no card type.',
      'bad-type': 'The types and supertypes do not go together.',
      'unknown-domain': 'A word is no domain.',
      'missing-field': 'A card or deck lacks a line that it needs.',
      'surplus-field': 'A card has a field that its type does not.',
      'repeated-field': 'A field is given twice.',
      'bad-cost': 'A cost holds something other than one Energy number and Power symbols.',
      'bad-number': 'A number is fractional or too small.',
      'unknown-code': 'An `allow` line names no code on this list, so it silences nothing.',
      'bad-keyword':
        'The first line of a keyword or another definition makes no sense, or its text does not suit its sort.',
      'empty-keyword': 'A keyword, verb, term or list has nothing below its first line.',
      'circular-keyword': 'A keyword, verb or term is defined in terms of itself.',
      'word-clash':
        'A defined word is spelt like a word of the language, a tag, a token or another definition.',
      'primitive-keyword': 'A keyword that the runtime implements is given text.',
      'broken-definition': 'A text uses a definition or token that has an error, or a draft token.',
      'empty-rewrite': 'A rewrite has no text.',
      'missing-hash': 'A rewrite has no hash, or a malformed one.',
      'stale-rewrite': 'The card of a rewrite is now worded differently.',
      internal: 'The compiler failed on one text. Other cards still compile. Please report it.',
    },
  },
  {
    title: 'Decks and scenarios',
    summary: 'A deck or scenario cannot be played as written. docs/scenarios.md describes the steps.',
    codes: {
      'unknown-card': 'No loaded card has the name. In a rewrite it is only a warning.',
      'wrong-card-type': "A deck's line names a card of another type, or a token.",
      'broken-card': 'A deck or scenario uses a card that has an error.',
      'draft-card': 'A deck or scenario uses a draft.',
      'unknown-deck': 'A scenario names a deck that is not loaded.',
      'broken-deck': 'A scenario uses a deck that has an error, or that was skipped.',
      'scenario-syntax': 'A line is not a setting, a step or an expectation.',
      'invalid-scenario':
        'The lines can be read, but do not make a position or a test: a setting is repeated or late, say, or nothing is expected.',
      'unknown-mode': 'A scenario names no mode of play.',
      'unknown-event': 'An expectation names no kind of event.',
    },
  },
  {
    title: 'Spreadsheets and decklists',
    summary: 'A file from another tool cannot be read in full. docs/importing.md describes the formats.',
    codes: IMPORT_CODES,
  },
];

export const CODES: readonly string[] = CODE_GROUPS.flatMap(({ codes }) => Object.keys(codes));

/** What a code means, and then what kind of message it is. Undefined if there is no such code. */
export function explainCode(code: string): string[] | undefined {
  const group = CODE_GROUPS.find(({ codes }) => Object.hasOwn(codes, code));
  return group && [group.codes[code] ?? '', `${group.title}. ${group.summary}`];
}
