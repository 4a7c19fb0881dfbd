/**
 * Words after a list may belong to all of it: "a unit and a gear from your trash". The parser gives them to
 * the last item. This pass hands them to the others too, and warns where a reader could go either way.
 */
import type * as T from '../../grammar/text/tree.ts';
import type { Binder } from './context.ts';
import { warn, wordsOf } from './context.ts';
import { isSame, saysKind, saysMight } from './search.ts';
import { isStep } from './rewriting.ts';

type Described = T.Phrase & { kind: 'described' };
type Statement = T.Clause & { kind: 'statement' };

function isHead(qualifier: T.Qualifier): boolean {
  if (qualifier.kind === 'any') return qualifier.options.every((option) => option.some(isHead));
  return qualifier.kind === 'noun' || qualifier.kind === 'name' || qualifier.kind === 'parameter';
}

const afterNoun = ({ qualifiers }: Described): T.Qualifier[] =>
  qualifiers.slice(qualifiers.findLastIndex(isHead) + 1);
const nounOf = ({ qualifiers }: Described): T.Noun | undefined =>
  qualifiers.findLast((one) => one.kind === 'noun')?.noun;

const saysWhose = (one: T.Qualifier): boolean =>
  one.kind === 'controlledBy' ||
  one.kind === 'ownedBy' ||
  one.kind === 'playedBy' ||
  (one.kind === 'not' && saysWhose(one.qualifier)) ||
  (one.kind === 'adjective' && (one.adjective === 'friendly' || one.adjective === 'enemy'));
const isOffBoard = (place: T.Phrase): boolean =>
  place.kind === 'or' ? place.of.every(isOffBoard) : place.kind === 'zone' && place.zone !== 'base';
const saysZone = (one: T.Qualifier): boolean =>
  one.kind === 'among' ||
  one.kind === 'banishedWith' ||
  one.kind === 'affected' ||
  (one.kind === 'place' && isOffBoard(one.place));
const isSeveralPlaces = (one: T.Qualifier): boolean =>
  one.kind === 'place' &&
  one.place.kind === 'described' &&
  one.place.qualifiers.some((word) => word.kind === 'noun' && word.plural);

/** Whether an earlier item takes a qualifier of the last: surely, perhaps, or not at all. */
function takes(item: Described, last: Described, qualifier: T.Qualifier): 'yes' | 'perhaps' | 'no' {
  const owned = item.possessor !== undefined || item.qualifiers.some(saysWhose);
  const placed = item.qualifiers.some((one) => one.kind === 'place' || saysZone(one));
  if (saysKind(qualifier, 'same')) return 'no';
  // "A card" needs a zone of its own, where "a unit" has the board.
  if (saysZone(qualifier))
    return owned || placed || (nounOf(last) === 'card' && nounOf(item) !== 'card') ? 'no' : 'yes';
  if (saysWhose(qualifier)) return owned ? 'no' : 'yes';
  if (afterNoun(item).length > 0) return 'no';
  if (isSeveralPlaces(qualifier)) return nounOf(item) === 'unit' ? 'yes' : 'no';
  const aboutUnits = qualifier.kind === 'place' || saysMight(qualifier);
  return aboutUnits && nounOf(item) !== 'unit' ? 'no' : 'perhaps';
}

function shareQualifiers(b: Binder, items: T.Phrase[], isBoth: boolean): void {
  const last = items.at(-1);
  if (last?.kind !== 'described') return;
  const earlier = items
    .slice(0, -1)
    .filter((item): item is Described => item.kind === 'described' && item.determiner.kind !== 'the');
  const unclear: T.Qualifier[] = [];
  for (const item of earlier) {
    const verdicts = afterNoun(last).map((qualifier) => ({
      qualifier,
      verdict: takes(item, last, qualifier),
    }));
    for (const { qualifier, verdict } of verdicts) {
      if (verdict === 'yes' || (isBoth && verdict === 'perhaps'))
        item.qualifiers = [...item.qualifiers, qualifier];
      else if (verdict === 'perhaps' && !saysKind(qualifier, 'it', 'there', 'alike')) unclear.push(qualifier);
    }
  }
  const [first] = unclear;
  if (!first) return;
  warn(
    b,
    first,
    'unclear-scope',
    `"${wordsOf(b, first)}" is read as describing only the last thing in the list`,
    {
      label: 'repeat it after each thing that it describes, or put that thing first',
    },
  );
}

const isSide = (one: T.Qualifier): boolean =>
  one.kind === 'adjective' && (one.adjective === 'friendly' || one.adjective === 'enemy');

/** Words before a list belong to the items that have none of their own: "your Mechs and buffed units". */
function shareOpening([opening, ...rest]: T.Phrase[]): void {
  const first = opening?.kind === 'part' ? opening.of : opening;
  if (first?.kind !== 'described') return;
  const isGeneral = ['bare', 'all', 'each'].includes(first.determiner.kind);
  const isOther = (one: T.Qualifier): boolean =>
    isGeneral && one.kind === 'adjective' && one.adjective === 'other';
  for (const item of rest) {
    if (item.kind !== 'described' || item.determiner.kind !== 'bare') return;
    if (item.qualifiers.some(saysWhose)) continue;
    const others = item.qualifiers.some(isOther) ? [] : first.qualifiers.filter(isOther);
    item.qualifiers = [...others, ...first.qualifiers.filter(isSide), ...item.qualifiers];
    if (first.possessor) item.possessor = first.possessor;
  }
}

/** "Play a spell or use an ability that chooses a unit" is said of both. */
function shareChoosing({ object }: T.Deed, last: T.Deed): void {
  if (object?.kind !== 'described' || last.object?.kind !== 'described' || afterNoun(object).length > 0)
    return;
  if (!['spell', 'ability', 'activated'].includes(nounOf(object) ?? '')) return;
  object.qualifiers = [
    ...object.qualifiers,
    ...last.object.qualifiers.filter(({ kind }) => kind === 'chooses'),
  ];
}

const saysWhen = (modifier: T.Modifier): boolean =>
  modifier.kind === 'if' || modifier.kind === 'duration' || modifier.kind === 'eachTurn';

/** "Can't play spells or use abilities during your turn"; "can't be dealt damage or stunned". */
function shareAmongDeeds(deeds: T.Deed[]): void {
  const last = deeds.at(-1);
  for (const [index, deed] of deeds.entries()) {
    // In "plays a unit to my battlefield or moves one there", both are the first verb's.
    const before = deeds[index - 1];
    const { object } = deed;
    if (
      before?.object?.kind === 'described' &&
      object?.kind === 'cards' &&
      isSame(
        object.determiner,
        { kind: 'exactly', amount: { kind: 'number', value: 1, spelt: true } },
        'span',
      )
    )
      deed.object = before.object;
    const named = before?.modifiers.find((one) => one.kind === 'place');
    for (const one of named ? deed.modifiers : [])
      if (one.kind === 'place' && one.place.kind === 'there' && named) one.place = named.place;
    const isParticiple = !deed.object && deed.forms?.includes('participle');
    if (deeds[index - 1]?.passive && isParticiple && deed.verbs[0] !== 'die') deed.passive = true;
    if (last && deed !== last) shareChoosing(deed, last);
    const travels = !deed.object && deed.verbs.every((verb) => verb === 'move' || verb === 'play');
    if (last && deed !== last && travels && deed.modifiers.length === 0)
      deed.modifiers = last.modifiers.filter(
        (one) => one.kind === 'place' && one.preposition === 'to' && !isOffBoard(one.place),
      );
    if (last && deed !== last && !deed.modifiers.some(saysWhen))
      deed.modifiers = [...deed.modifiers, ...last.modifiers.filter(saysWhen)];
  }
}

/** In "I have [Tank] and can't move while I'm alone", the last words are the statement's and not the move's. */
function liftFromProhibition({ predications }: Statement): void {
  const last = predications.at(-1);
  // In "can't move to a battlefield unless a unit is there", the condition is about the move.
  if (last?.predicate.kind === 'cannot' && saysKind(last.predicate.deeds, 'place')) {
    const own = last.modifiers.filter((one) => one.kind === 'if' && saysKind(one, 'there'));
    last.modifiers = last.modifiers.filter((one) => !own.includes(one));
    for (const deed of last.predicate.deeds) deed.modifiers = [...deed.modifiers, ...own];
  }
  if (predications.length < 2 || last?.predicate.kind !== 'cannot') return;
  const { deeds } = last.predicate;
  const lifted = (deeds.at(-1)?.modifiers ?? []).filter(
    (one) => one.kind === 'duration' || (one.kind === 'if' && one.lasting),
  );
  for (const deed of deeds) deed.modifiers = deed.modifiers.filter((one) => !lifted.includes(one));
  last.modifiers = [...last.modifiers, ...lifted];
}

/** The nodes of a step that hold the words saying how long its effect lasts. None if it has no lasting effect. */
function lastingParts(step: T.Step): { modifiers: T.Modifier[] }[] {
  const { clause } = step;
  if (clause.kind === 'statement') {
    const last = clause.predications.at(-1);
    return last ? [last, ...(last.predicate.kind === 'cannot' ? last.predicate.deeds : [])] : [];
  }
  if (clause.kind !== 'action') return [];
  if (clause.action.kind === 'give') return [...clause.action.givings.slice(-1), step];
  return ['double', 'raise', 'swapMight'].includes(clause.action.kind) ? [step] : [];
}

/** "Give it +1 [M] and give me -1 [M] this turn"; "Your units have ... and enemy units have ... while ...". */
function shareAmongSteps(steps: T.Step[]): void {
  for (let index = steps.length - 1; index > 0; index--) {
    const [step, before] = [steps[index], steps[index - 1]];
    if (!step || !before || step.joint !== 'and') continue;
    const both = step.clause.kind === 'statement' && before.clause.kind === 'statement';
    const closing = lastingParts(step)
      .flatMap(({ modifiers }) => modifiers)
      .filter((one) => one.kind === 'duration' || (both && one.kind === 'if' && one.lasting));
    const parts = lastingParts(before);
    const [into] = parts;
    if (into && !parts.some(({ modifiers }) => modifiers.some(saysWhen)))
      into.modifiers = [...into.modifiers, ...closing];
  }
}

/** "That died this turn from your trash": a zone after "this turn" is where the thing is now. */
function liftZone(phrase: Described): void {
  for (const qualifier of phrase.qualifiers) {
    if (qualifier.kind !== 'happened') continue;
    const [when, where] = qualifier.deed.modifiers.slice(-2);
    if (when?.kind !== 'duration' || where?.kind !== 'place' || where.preposition === 'to') continue;
    if (!isOffBoard(where.place)) continue;
    qualifier.deed.modifiers = qualifier.deed.modifiers.slice(0, -1);
    phrase.qualifiers = [...phrase.qualifiers, where];
  }
}

/** In "Equipment or cards with [Hidden]", the first would be idle if the last words were said of both. */
function keepToLast(phrase: Described): void {
  const at = phrase.qualifiers.findLastIndex(isHead);
  const head = phrase.qualifiers[at];
  const [general, more] = head?.kind === 'any' ? (head.options.at(-1) ?? []) : [];
  if (head?.kind !== 'any' || general?.kind !== 'noun' || general.noun !== 'card' || more) return;
  const own = afterNoun(phrase).filter(({ kind }) => kind === 'keyword' || kind === 'stat');
  phrase.qualifiers = phrase.qualifiers
    .with(at, { ...head, options: head.options.with(-1, [general, ...own]) })
    .filter((one) => !own.includes(one));
}

type Part = T.Phrase | T.Happening | T.Predicate | T.Clause | T.Condition;

const isPart = (value: object): value is Part => 'kind' in value;
const isPhrase = (part: T.Phrase | T.Condition): part is T.Phrase => !('subject' in part || 'who' in part);

/** Gives the nodes that hold modifiers, outermost first, since a second walk would take as long as this one. */
export function shareListEndings(b: Binder, line: T.Line): Modified[] {
  const holders: Modified[] = [];
  shareWithin(b, line, holders);
  return holders;
}

function shareWithin(b: Binder, node: object, holders: Modified[]): void {
  if (Array.isArray(node)) {
    for (const item of node) if (typeof item === 'object' && item !== null) shareWithin(b, item, holders);
    if (node.length > 1 && node.every(isStep)) shareAmongSteps(node);
    return;
  }
  if (isModified(node)) holders.push(node);
  const fields: Partial<Record<string, unknown>> = node;
  for (const key in fields) {
    if (key === 'span') continue;
    const child = fields[key];
    if (typeof child === 'object' && child !== null) shareWithin(b, child, holders);
  }
  if (!isPart(node)) return;
  if (node.kind === 'described') {
    liftZone(node);
    keepToLast(node);
  } else if (node.kind === 'and' || node.kind === 'or') {
    shareOpening(node.of.filter(isPhrase));
    shareQualifiers(b, node.of.filter(isPhrase), 'taken' in node && node.taken === 'both');
  } else if (node.kind === 'deed' || node.kind === 'cannot') shareAmongDeeds(node.deeds);
  else if (node.kind === 'statement') liftFromProhibition(node);
}

export interface Modified {
  modifiers: T.Node[];
}

export const isModified = (node: object): node is Modified =>
  'modifiers' in node && Array.isArray(node.modifiers);
