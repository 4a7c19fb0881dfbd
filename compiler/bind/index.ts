/** Card text to abilities. A text with any error gives none. */
import type { Names, ParsedLine, Word } from '../../grammar/text/index.ts';
import type { Ability, CardType } from '../../runtime/abilities/index.ts';
import type { Sheet } from './abilities.ts';
import type { Binder } from './binder.ts';
import type { BoundText, CardHeader, KeywordHeader, TextOptions, Vocabulary } from './contract.ts';
import { parseText, parseTexts } from '../../grammar/text/index.ts';
import { DOMAINS } from '../../runtime/abilities/index.ts';
import { bindLine, newSheet } from './abilities.ts';
import { LARGEST_NUMBER } from './amounts.ts';
import { Refusal, newId, newWriting, refuse, warn, wordsOf } from './binder.ts';
import { checkLeaks } from './leaks.ts';
import { shareListEndings } from './lists.ts';
import { checkUnderstood } from './modifiers.ts';
import { checkOrder, checkUninterrupted } from './order.ts';
import { gatherLoops } from './rounds.ts';
import { explainUnread } from './unread.ts';

const PARAMETER_WORDS = {
  number: 'N',
  cost: 'COST',
  selector: 'THINGS',
  effect: 'EFFECT',
  ability: 'ABILITY',
} as const;

const spellings = new WeakMap<Vocabulary, { size: number; names: Omit<Names, 'self' | 'parameters'> }>();

/** The declared names in the form that the lexer looks them up. */
export function namesOf(vocabulary: Vocabulary, self = '', parameters: string[] = []): Names {
  const { tags, tokens, keywords } = vocabulary;
  const size = tags.size + tokens.size + keywords.size;
  let known = spellings.get(vocabulary);
  if (known?.size !== size) {
    const byLowerCase = (all: Iterable<string>): Map<string, string> =>
      new Map([...all].map((name) => [name.toLowerCase().replaceAll('\u2019', "'"), name]));
    const priced = [...keywords.values()].filter(
      ({ parameters: own }) =>
        !own.includes('effect') &&
        !own.includes('ability') &&
        (own.includes('cost') || own.includes('selector')),
    );
    const names = {
      things: byLowerCase([...DOMAINS, ...tags, ...tokens.keys()]),
      keywords: byLowerCase(keywords.keys()),
      priced: new Set(priced.map(({ name }) => name)),
    };
    known = { size, names };
    spellings.set(vocabulary, known);
  }
  const { things, keywords: spelt, priced } = known.names;
  return { things, keywords: spelt, priced, self, parameters };
}

function newBinder(text: string, vocabulary: Vocabulary, speaker: CardType[], firstId: number): Binder {
  return {
    text,
    vocabulary,
    speaker,
    isEffectText: false,
    keyword: null,
    nextId: firstId,
    nextName: 0,
    spans: new Map(),
    problems: [],
    references: [],
    line: { start: 0, end: text.length },
    clause: 0,
    understood: new Set(),
    mentions: [],
    done: [],
    writing: newWriting(null),
    events: [],
    lastAttempt: null,
    lastOption: null,
    origins: [],
    recipient: null,
    chosen: [],
    lastAmount: null,
    lastTags: null,
    lastSentence: [],
    forks: new Map(),
    upgrades: new Set(),
    following: [],
    votes: [],
    accepters: null,
    where: null,
    selfZone: null,
    hasOptionalCost: false,
    hasNaming: false,
  };
}

function checkNumbers(b: Binder, line: ParsedLine): void {
  for (const word of line.words) {
    if (typeof word.value === 'number' && word.value > LARGEST_NUMBER)
      refuse(b, { span: word }, 'number-too-large', `a number in card text can be at most ${LARGEST_NUMBER}`);
    if (word.value === 'N' && !b.keyword?.parameters.includes('number'))
      refuse(
        b,
        { span: word },
        'keyword-argument',
        'N stands only in the definition of a keyword that takes a number',
      );
  }
  if (
    'tree' in line &&
    b.keyword &&
    JSON.stringify(line.tree, (_, value: unknown) => (Number.isNaN(value) ? 'NaN' : value)).includes('"NaN"')
  ) {
    refuse(b, line, 'keyword-argument', 'N cannot stand here: this wording needs a plain number');
  }
}

/** A choice that nothing uses is most often a sign that an "it" was read as something else. */
function checkChoicesUsed(b: Binder, abilities: string): void {
  for (const one of b.chosen) {
    if (abilities.includes(JSON.stringify(one.selector))) continue;
    warn(b, one, 'unused-choice', `nothing is done with "${wordsOf(b, one)}" once it is chosen`, {
      label: 'if a later "it" means this, write "the chosen unit"',
    });
  }
}

function offersCost({ words }: ParsedLine): boolean {
  const isAdditional = ({ text }: Word, at: number): boolean =>
    text === 'additional' && words[at + 1]?.text.startsWith('cost') === true;
  return words.some(({ text }) => text === '[accelerate]' || (text === 'may' && words.some(isAdditional)));
}

function startsNaming({ text }: Word, at: number, words: Word[]): boolean {
  if (text === 'name' || text === 'names')
    return words[at + 1]?.text === 'a' || words[at + 1]?.text === 'one';
  return (text === 'choose' || text === 'chooses') && words[at + 1]?.class === 'NAME';
}

/** The checks that need the whole text. Each is skipped where the abilities show that it has nothing to find. */
function isSound(b: Binder, sheet: Sheet, written: string): boolean {
  try {
    checkUninterrupted(b, sheet);
    checkChoicesUsed(b, written);
    if (written.includes('"kind":"all","zones":[]'))
      refuse(b, b.references.at(-1), 'missing-zone', 'this is about cards whose zone cannot be told here', {
        label: 'say where they are',
      });
    if (/"kind":"(where|event|eventAmount)"/.test(written)) checkLeaks(b, sheet.abilities);
    if (written.includes('"kind":"if"')) checkOrder(b, sheet.abilities);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    b.problems.push(error.problem);
    return false;
  }
}

function bindLines(b: Binder, sheet: Sheet, lines: ParsedLine[]): BoundText {
  b.hasOptionalCost = lines.some(offersCost);
  b.hasNaming = lines.some(({ words }) => words.some(startsNaming));
  let failed = false;
  for (const line of lines) {
    b.line = line.span;
    try {
      checkNumbers(b, line);
      if ('unread' in line) throw new Refusal(explainUnread(b.text, line.unread));
      const modified = shareListEndings(b, line.tree);
      sheet.abilities.push(...bindLine(b, sheet, line.tree));
      checkUnderstood(b, modified);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // One mistake gets one message: a later line may only have lost what it refers to.
      if (!failed || error.problem.code !== 'nothing-to-refer-to') b.problems.push(error.problem);
      failed = true;
      Object.assign(b, {
        events: [],
        following: [],
        where: null,
        recipient: null,
        writing: newWriting(null),
      });
    }
  }

  const { spell } = sheet;
  if (spell && (spell.effects.length > 0 || spell.slots?.length)) {
    const span = {
      start: Math.min(
        ...[...(spell.slots ?? []), ...spell.effects].map(({ id }) => b.spans.get(id)?.start ?? 0),
      ),
      end: b.text.trimEnd().length,
    };
    sheet.abilities.push({
      id: newId(b, { span }),
      kind: 'spell',
      script: { slots: spell.slots ?? [], effects: spell.effects },
    });
  }
  // Writing them out settles the names that are given only when they are asked for.
  const namesBefore = b.nextName;
  const written = JSON.stringify(sheet.abilities);
  failed ||= !isSound(b, sheet, written);
  const abilities: Ability[] = failed
    ? []
    : JSON.parse(b.nextName === namesBefore ? written : JSON.stringify(sheet.abilities));
  if (written.includes('"kind":"each"')) gatherLoops(abilities);
  return { abilities, problems: b.problems, spans: b.spans, references: b.references, nextId: b.nextId };
}

export function parseCardTexts(
  texts: { text: string; header: CardHeader }[],
  vocabulary: Vocabulary,
): ParsedLine[][] {
  return parseTexts(texts.map(({ text, header }) => ({ text, names: namesOf(vocabulary, header.name) })));
}

export function bindCardText(
  text: string,
  header: CardHeader,
  vocabulary: Vocabulary,
  { part, firstId, lines }: TextOptions,
): BoundText {
  const b = newBinder(text, vocabulary, part === 'effect' ? ['unit'] : header.types, firstId);
  b.isEffectText = part === 'effect';
  return bindLines(
    b,
    newSheet(part === 'rules' && header.types.includes('spell')),
    lines ?? parseText(text, namesOf(vocabulary, header.name)),
  );
}

export function bindKeywordText(text: string, header: KeywordHeader, vocabulary: Vocabulary): BoundText {
  const b = newBinder(text, vocabulary, header.types, 0);
  b.keyword = header;
  const parameters = header.parameters.map((parameter) => PARAMETER_WORDS[parameter]);
  return bindLines(
    b,
    newSheet(header.types.every((type) => type === 'spell')),
    parseText(text, namesOf(vocabulary, '', parameters)),
  );
}
