/** Card text to abilities. A text with any error gives none. */
import type { Names, ParsedLine } from '../../grammar/text/index.ts';
import type { Ability, CardType } from '../../runtime/abilities/index.ts';
import type { Sheet } from '../lower/abilities.ts';
import type { Binder } from '../resolve/context.ts';
import type {
  BoundText,
  CardHeader,
  KeywordHeader,
  Problem,
  TextOptions,
  Vocabulary,
} from '../model/contract.ts';
import { parseText } from '../../grammar/text/index.ts';
import { DOMAINS } from '../../runtime/abilities/index.ts';
import { bindLine, NESTED, newSheet } from '../lower/abilities.ts';
import { LARGEST_NUMBER } from '../lower/things/amounts.ts';
import { Refusal, newId, newWriting, refuse, warn, wordsOf } from '../resolve/context.ts';
import { checkLeaks } from '../check/leaks.ts';
import { shareListEndings } from '../resolve/shared-words.ts';
import { checkUnderstood } from '../lower/things/modifiers.ts';
import { checkOrder, checkUninterrupted } from '../check/order.ts';
import { gatherLoops } from '../lower/effects/rounds.ts';
import { explainUnread } from './unread.ts';
import type * as T from '../../grammar/text/tree.ts';
import {
  copyWith,
  holds,
  holdsKind,
  holdsPart,
  says,
  saysAdjective,
  saysKind,
  saysNoun,
} from '../resolve/search.ts';
import { bindReadings } from './readings.ts';
import { spelledOut } from '../resolve/spelling-out/index.ts';
import { spellingsOf } from './spellings.ts';
import { variableCost } from '../lower/statics/costs.ts';
import { checkedDefinition, verbSheet } from './definitions.ts';
import { isDescribed, nodesIn } from '../resolve/rewriting.ts';

const PARAMETER_WORDS = {
  number: 'N',
  cost: 'COST',
  selector: 'THINGS',
  choice: 'SOME',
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
    const proper = [...keywords.values()].filter(({ sort }) => !sort);
    const priced = proper.filter(
      ({ parameters: own }) =>
        !own.includes('effect') &&
        !own.includes('ability') &&
        (own.includes('cost') || own.includes('selector') || own.includes('choice')),
    );
    const names = {
      things: byLowerCase([...DOMAINS, ...tags, ...tokens.keys()]),
      keywords: byLowerCase(proper.map(({ name }) => name)),
      defined: new Map([...keywords.values()].flatMap(spellingsOf)),
      priced: new Set(priced.map(({ name }) => name)),
    };
    known = { size, names };
    spellings.set(vocabulary, known);
  }
  const { things, keywords: spelt, priced, defined } = known.names;
  return { defined, things, keywords: spelt, priced, self, parameters };
}

function newBinder(vocabulary: Vocabulary, speaker: CardType[], firstId: number): Binder {
  return {
    nested: NESTED,
    vocabulary,
    speaker,
    isEffectText: false,
    keyword: null,
    nextId: firstId,
    nextName: 0,
    spans: new Map(),
    problems: [],
    references: [],
    line: { start: 0, end: 0 },
    tree: null,
    sentence: [],
    clause: 0,
    understood: new Set(),
    mentions: [],
    done: [],
    writing: newWriting(null),
    events: [],
    lastAttempt: null,
    lastOption: null,
    lastTheirs: null,
    origins: [],
    recipient: null,
    chosen: [],
    lastAmount: null,
    chosenAmount: null,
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
    hasX: false,
    hasShowing: false,
    lastRoll: null,
    hasNaming: false,
    hasBanishing: false,
    isChosenLater: false,
    remembered: [],
    lastDifference: null,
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
}

/** A choice that nothing uses is most often a sign that an "it" was read as something else. */
function checkChoicesUsed(b: Binder, abilities: Ability[]): void {
  for (const one of b.chosen) {
    if (holdsPart(abilities, one.selector)) continue;
    warn(b, one, 'unused-choice', `nothing is done with "${wordsOf(b, one)}" once it is chosen`, {
      label: 'if a later "it" means this, write "the chosen unit"',
    });
  }
}

function offersCost(node: T.AnyNode): boolean {
  if (node.kind === 'keywords') return node.uses.some(({ keyword }) => keyword.name === 'Accelerate');
  const steps = 'steps' in node ? node.steps : 'sentences' in node ? node.sentences.flat() : [];
  return steps.some(
    ({ modal, clause }) => clause.kind === 'additionalCost' && (modal === 'may' || clause.optional),
  );
}

/** Whether a cost lets its payer say what X is. */
function choosesX(node: T.AnyNode): boolean {
  if (node.kind === 'x' || (node.kind === 'symbols' && node.withX)) return true;
  const paid =
    node.kind === 'pay' ||
    node.kind === 'payTo' ||
    node.kind === 'activated' ||
    node.kind === 'additionalCost'
      ? 'cost' in node && node.cost
      : node.kind === 'counters' && 'how' in node && node.how === 'spend' && node;
  return says(
    paid,
    (part) =>
      part.kind === 'counters' &&
      says(part.counters, (amount) => amount.kind === 'variable' && amount.isX === true),
  );
}

const isNaming = (node: T.AnyNode): boolean =>
  node.kind === 'vote' || (node.kind === 'name' && 'what' in node);

/** Where N cannot stand, the parser leaves NaN. */
const hasNoNumber = (value: unknown): boolean =>
  typeof value === 'object' && value !== null ? Object.values(value).some(hasNoNumber) : Number.isNaN(value);

/** The checks that need the whole text. */
function isSound(b: Binder, sheet: Sheet, abilities: Ability[]): boolean {
  try {
    checkUninterrupted(b, sheet);
    checkChoicesUsed(b, abilities);
    if (holds(abilities, (part) => part.kind === 'all' && part.zones.length === 0))
      refuse(b, b.references.at(-1), 'missing-zone', 'this is about cards whose zone cannot be told here', {
        label: 'say where they are',
      });
    checkLeaks(b, abilities);
    if (holdsKind(abilities, 'if')) checkOrder(b, abilities);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    b.problems.push(error.problem);
    return false;
  }
}

/** "The chosen unit" does, and so does a line that starts out from "that unit". */
function speaksOfChosen(line: T.Line | null): boolean {
  const [first] = nodesIn(
    line,
    (node): node is T.Phrase => node.kind === 'described' || node.kind === 'self',
  ).toSorted((one, other) => (one.span?.start ?? 0) - (other.span?.start ?? 0));
  const pointsBack =
    first?.kind === 'described' &&
    first.determiner.kind === 'the' &&
    first.determiner.pointing === true &&
    !saysNoun(first, 'player');
  const [player] = nodesIn(line, isDescribed).filter(({ qualifiers }) =>
    qualifiers.some((one) => one.kind === 'noun' && (one.noun === 'player' || one.noun === 'opponent')),
  );
  const isThatPlayer =
    player?.determiner.kind === 'the' &&
    player.qualifiers.length === 1 &&
    !saysKind(line, 'possessed') &&
    !saysAdjective(line, 'enemy');
  return (
    pointsBack || isThatPlayer || says(line, (node) => node.kind === 'affected' && node.verb === 'choose')
  );
}

function bindLines(b: Binder, sheet: Sheet, text: string, lines: ParsedLine[]): BoundText {
  const trees = lines.map((line) => ('tree' in line ? line.tree() : null));
  // A line that cannot be read may have been either.
  b.hasOptionalCost = trees.includes(null) || says(trees, offersCost);
  b.hasX ||= says(trees, choosesX);
  b.hasShowing =
    trees.includes(null) ||
    b.keyword !== null ||
    says(
      trees,
      (node) =>
        node.kind === 'show' ||
        (node.kind === 'keywords' &&
          node.uses.some(({ keyword }) =>
            holdsKind(b.vocabulary.keywords.get(keyword.name)?.abilities, 'show'),
          )),
    );
  b.hasNaming = trees.includes(null) || says(trees, isNaming);
  b.hasBanishing = says(trees, (node) => node.kind === 'act' && node.verbs.includes('banish'));
  let failed = false;
  for (const [index, line] of lines.entries()) {
    const written = trees[index];
    b.line = line.span;
    b.isChosenLater = trees.slice(index + 1).some(speaksOfChosen);
    try {
      checkNumbers(b, line);
      if ('unread' in line) throw new Refusal(explainUnread(text, line.unread));
      if (!written) continue;
      const tree = (b.tree = spelledOut(b, written));
      if (b.keyword && hasNoNumber(tree))
        refuse(b, line, 'keyword-argument', 'N cannot stand here: this wording needs a plain number');
      const modified = shareListEndings(b, tree);
      sheet.abilities.push(...bindLine(b, sheet, tree));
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
      end: text.trimEnd().length,
    };
    sheet.abilities.push({
      id: newId(b, { span }),
      kind: 'spell',
      script: { slots: spell.slots ?? [], effects: spell.effects },
    });
  }
  // Writing them out settles the names that are given only when they are asked for.
  const namesBefore = b.nextName;
  const first = copyWith(sheet.abilities);
  const settled = b.nextName === namesBefore ? first : copyWith(sheet.abilities);
  failed ||= !isSound(b, sheet, settled);
  const abilities = failed ? [] : settled;
  if (holdsKind(abilities, 'each')) gatherLoops(abilities);
  const problems = b.problems.map((problem) => withWords(problem, text));
  return { abilities, problems, spans: b.spans, references: b.references, nextId: b.nextId };
}

function withWords(problem: Problem, text: string): Problem {
  const filled = (template: string): string =>
    template
      .split('\u0001')
      .map((piece, index) => {
        if (index % 2 === 0) return piece;
        const [start, end, form] = piece.split(' ');
        const words = text.slice(Number(start), Number(end)).replace(/\s\s+|[^\S ]/g, ' ');
        return form === 'lower' ? words.toLowerCase() : words;
      })
      .join('');
  return {
    ...problem,
    message: filled(problem.message),
    ...(problem.label && { label: filled(problem.label) }),
  };
}

export function bindCardText(
  text: string,
  header: CardHeader,
  vocabulary: Vocabulary,
  { part, firstId, lines }: TextOptions,
): BoundText {
  return bindReadings(text, lines ?? parseText(text, namesOf(vocabulary, header.name)), (read) => {
    const b = newBinder(vocabulary, part === 'effect' ? ['unit'] : header.types, firstId);
    b.isEffectText = part === 'effect';
    const sheet = newSheet(part === 'rules' && header.types.includes('spell'));
    b.hasX = part === 'rules' && header.cost?.variable === true;
    if (b.hasX) sheet.abilities.push(variableCost(b));
    return bindLines(b, sheet, text, read);
  });
}

export function bindKeywordText(text: string, header: KeywordHeader, vocabulary: Vocabulary): BoundText {
  const parameters = header.parameters.map((parameter) => PARAMETER_WORDS[parameter]);
  const { sort, types } = header;
  const lines = parseText(text, namesOf(vocabulary, '', sort === 'term' ? ['TERM'] : parameters));
  return bindReadings(text, lines, (read) => {
    const b = newBinder(
      vocabulary,
      sort === 'term'
        ? ['unit', 'gear']
        : sort === 'verb'
          ? ['unit', 'gear', 'legend']
          : header.ofPlayers
            ? ['legend']
            : types,
      0,
    );
    b.keyword = header;
    const sheet =
      sort === 'verb' ? verbSheet(b, header) : newSheet(!sort && types.every((type) => type === 'spell'));
    return checkedDefinition(header, text, bindLines(b, sheet, text, read));
  });
}
