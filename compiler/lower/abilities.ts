/** Lines become abilities. A spell's instructions, over all its lines, become one script. */
import type * as T from '../../grammar/text/tree.ts';
import type {
  Ability,
  Condition,
  ConditionalCostChange,
  Effect,
  Timing,
} from '../../runtime/abilities/index.ts';
import type { Binder, Done, Nested, Writing } from '../resolve/context.ts';
import type { Earlier } from './passives.ts';
import { applyInstead } from './effects/instead.ts';
import {
  newId,
  newName,
  newWriting,
  overlap,
  refuse,
  spanOf,
  unsupported,
  within,
} from '../resolve/context.ts';
import { costChangeOf } from './statics/changes.ts';
import { bindCondition } from './things/conditions.ts';
import { bindCost } from './statics/costs.ts';
import { happened } from './events/history.ts';
import { bindKeyword, gateOf } from './statics/keywords.ts';
import { Modifiers } from './things/modifiers.ts';
import {
  additionalCostIn,
  bindAdditionalCost,
  bindPassiveSentence,
  hasDuration,
  isPassiveOnSpell,
  override,
  overrides,
  restrict,
} from './passives.ts';
import { bindReplacement } from './effects/replacements.ts';
import { aboutSelf, both, is, matches, SELF, YOU } from '../resolve/shorthand.ts';
import { bindSentences, bindSteps, isInstead } from './effects/steps.ts';
import { bindConsequence, bindScript, bindTrigger, isParameter, zoneOf } from './effects/triggers.ts';
import { holds, says, saysAdjective, saysDeterminer, saysKind } from '../resolve/search.ts';
import { bindPatterns } from './events/patterns.ts';
import { spent } from './events/history.ts';
import { amendPermission } from './effects/amendments.ts';
import { branch } from './things/writing.ts';
import { isPlayerPhrase, keywordNamed } from '../resolve/nouns.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';
import { mention } from '../resolve/referents.ts';
import { asFilters } from './things/selectors.ts';

/** What one text has built up so far. */
export interface Sheet {
  abilities: Ability[];
  /** A spell's script. Null for other cards. */
  spell: Writing | null;
  earlier: Earlier;
  /** What additional costs chose, which the whole card can refer to. */
  shared: Pick<Binder, 'mentions' | 'done'>;
}

export function newSheet(isSpell: boolean): Sheet {
  return {
    abilities: [],
    spell: isSpell ? newWriting([]) : null,
    earlier: { abilities: [], all: [], subject: null },
    shared: { mentions: [], done: [] },
  };
}

/** Each ability starts afresh: a pronoun does not reach into another one. */
function apart<Result>(b: Binder, sheet: Sheet, bindIt: () => Result): Result {
  const { mentions, done, lastAttempt, lastAmount, chosenAmount, writing, events } = b;
  Object.assign(b, {
    mentions: [...sheet.shared.mentions],
    done: [...sheet.shared.done],
    lastAttempt: null,
    lastAmount: null,
    chosenAmount: null,
    selfZone: null,
    writing: newWriting(null),
    events: [],
  });
  try {
    return bindIt();
  } finally {
    Object.assign(b, { mentions, done, lastAttempt, lastAmount, chosenAmount, writing, events });
  }
}

/** 366.1: an ability that says its card is in another zone works there, and only there. */
function fromItsZone(b: Binder, abilities: Ability[]): Ability[] {
  const zone = zoneOf(b);
  for (const ability of zone ? abilities : []) {
    // A replacement of the card's own leaving is found wherever the card is.
    const own = ability.kind === 'replacement' && ability.on.every(({ subject }) => aboutSelf(subject));
    if (!own) ability.zone = zone;
  }
  return abilities;
}

/** "This ability costs [1] less ...", after an activated ability or a keyword with a cost. */
function costChangeIn(b: Binder, [step, ...rest]: T.Step[]): ConditionalCostChange | undefined {
  const inner = step?.clause.kind === 'if' ? step.clause.steps[0] : step;
  const alone = rest.length === 0 && (step?.clause.kind !== 'if' || step.clause.steps.length === 1);
  const clause =
    alone && (inner?.clause.kind !== 'statement' || inner.clause.predications.length === 1)
      ? inner?.clause
      : undefined;
  const [only] =
    clause?.kind === 'statement' &&
    (clause.subject?.kind === 'item' || (clause.subject?.kind === 'self' && clause.subject.word === 'this'))
      ? clause.predications
      : [];
  if (only?.predicate.kind !== 'cost') return undefined;
  const modifiers = new Modifiers(b, only.modifiers);
  const change = costChangeOf(b, only.predicate, modifiers);
  const test =
    modifiers.take('if')?.condition ?? (step?.clause.kind === 'if' ? step.clause.condition : undefined);
  modifiers.finish();
  return { change, ...(test && { condition: bindCondition(b, test) }) };
}

/** 124: a card that comes back is a new object, so only one that never leaves can keep a count for a whole game. */
function lasting(b: Binder, clause: T.Node & { ever?: T.Ever }): { ever?: true } {
  if (clause.ever === 'game' && overlap(b.speaker, ['unit', 'gear', 'spell', 'rune']))
    unsupported(
      b,
      clause,
      'cannot be kept for a whole game by a card that can leave and come back: end the line with "Use only once." or "This triggers only once."',
    );
  return clause.ever ? { ever: true } : {};
}

function limit(
  b: Binder,
  ability: Ability & { kind: 'activated' },
  clause: T.Clause & { kind: 'useOnly' },
): void {
  const onlyIf = both(ability.onlyIf, ...clause.conditions.map((condition) => bindCondition(b, condition)));
  Object.assign(
    ability,
    onlyIf && { onlyIf },
    clause.perTurn && { perTurn: clause.perTurn },
    lasting(b, clause),
    clause.anyPlayer && { anyPlayer: true },
  );
}

const timingOf = (keyword: T.Keyword): Timing | undefined =>
  keyword.name === 'Action' ? 'action' : keyword.name === 'Reaction' ? 'reaction' : undefined;

function bindActivated(b: Binder, line: T.Line & { kind: 'activated' }): Ability[] {
  const id = newId(b, line);
  const cost = bindCost(b, line.cost);
  const limits = line.sentences.flatMap(([step]) => (step?.clause.kind === 'useOnly' ? [step.clause] : []));
  const costChanges: ConditionalCostChange[] = [];
  const instructions = line.sentences.filter((sentence) => {
    const change = costChangeIn(b, sentence);
    if (change) costChanges.push(change);
    return !change && sentence[0]?.clause.kind !== 'useOnly';
  });
  const script = isParameter(instructions)
    ? ({ kind: 'effectParameter' } as const)
    : bindScript(b, instructions);
  const ability: Ability = {
    id,
    kind: 'activated',
    cost,
    script,
    ...(costChanges.length > 0 && { costChanges }),
  };
  b.mentions = [];
  for (const clause of limits) limit(b, ability, clause);
  let abilities = fromItsZone(b, [ability]);
  if (b.speaker.every((type) => type === 'spell') && !ability.zone) {
    const message = 'a spell does not stay on the board, so its activated ability could never be used';
    refuse(b, line.cost[0], 'wrong-type', message, { rule: RULE.activatedSource });
  }
  if (ability.zone && line.cost.some(({ kind }) => kind === 'exhaustSelf'))
    refuse(b, line.cost[0], 'wrong-zone', `a card in a ${ability.zone} cannot be exhausted`, {
      rule: RULE.exhaustable,
    });
  for (const keyword of line.keywords) {
    const timing = timingOf(keyword);
    if (timing) ability.timing = timing;
    else
      abilities = bindKeyword(
        b,
        { keyword, ...(keyword.span && { span: keyword.span }) },
        b.speaker,
        'ability',
      ).map((node) => ({ ...node, abilities }));
  }
  return abilities;
}

const POINTERS = new Set<T.AnyNode['kind']>([
  'it',
  'they',
  'the',
  'we',
  'there',
  'affected',
  'thatMuch',
  'rest',
]);

/** Whether a word that points comes before anything of the sentence's own that it could point at. */
function pointsBack(sentence: T.Step[]): boolean {
  const opening = sentence[0]?.clause;
  const waits = opening?.kind === 'when' ? opening.happenings : [];
  const isPointer = (node: T.AnyNode): boolean =>
    POINTERS.has(node.kind) && (node.span !== undefined || node.kind !== 'they');
  return says(
    saysDeterminer(waits, ['one', 'bounded']) && !saysAdjective(waits, 'other') ? waits : sentence,
    isPointer,
  );
}

/** A second trigger on a line is an ability of its own, if it has no duration and points back at nothing. */
const startsAnother = (sentence: T.Step[]): boolean =>
  ((sentence[0]?.clause.kind === 'when' && isPrintedOnSpell(sentence)) || isStanding(sentence[0]?.clause)) &&
  !pointsBack(sentence);

/** A triggered ability or replacement, under any "once each turn" and "while". */
function bindWaiting(
  b: Binder,
  step: T.Step,
  later: T.Step[][],
  most?: T.Clause & { kind: 'perTurn' },
  test?: T.Condition,
): Ability | undefined {
  const { clause } = step;
  const closing = step.modifiers.find((modifier) => modifier.kind === 'when');
  // 383.1.a: the trigger need not come first.
  if (closing?.happenings[0]?.kind === 'time') {
    b.understood.add(closing);
    const steps = [{ ...step, modifiers: step.modifiers.filter((modifier) => modifier !== closing) }];
    const turned: T.Clause = {
      kind: 'when',
      happenings: closing.happenings,
      next: false,
      steps,
      span: spanOf(b, step),
    };
    return bindWaiting(b, { clause: turned, modifiers: [] }, later, most, test);
  }
  const [inner] = 'steps' in clause && clause.steps.length === 1 ? clause.steps : [];
  if (clause.kind === 'perTurn' && !clause.next) return inner && bindWaiting(b, inner, later, clause, test);
  if (clause.kind === 'if')
    return inner && !test ? bindWaiting(b, inner, later, most, clause.condition) : undefined;
  if (clause.kind !== 'when' && clause.kind !== 'would' && clause.kind !== 'as') return undefined;
  const opening = test && bindCondition(b, test);
  const zone = zoneOf(b);
  const end = later.findIndex(startsAnother);
  const rest = later.splice(0, end < 0 ? later.length : end);
  const limits = rest.flatMap(([one]) =>
    one?.clause.kind === 'useOnly' && one.clause.perTurn ? [one.clause] : [],
  );
  const condition = both(
    opening,
    ...limits.flatMap(({ conditions }) => conditions.map((one) => bindCondition(b, one))),
  );
  const sentences = [clause.steps, ...rest.filter(([one]) => !limits.some((own) => own === one?.clause))];
  const { ability, duration } =
    clause.kind === 'when'
      ? bindTrigger(b, clause, clause.happenings, sentences, false)
      : bindReplacement(b, clause, sentences);
  if (duration)
    unsupported(
      b,
      duration.span ? duration : clause,
      'is a duration, which a printed ability does not have: write "each turn", or leave it out',
    );
  if (clause.next && clause.kind === 'when')
    unsupported(b, clause, 'belongs in an instruction: a printed trigger has no "next time"');
  const perTurn = most?.times ?? limits[0]?.perTurn;
  if (perTurn) Object.assign(ability, { perTurn }, lasting(b, most ?? limits[0] ?? {}));
  if (ability.kind === 'triggered' && zone) ability.zone = zone;
  if (condition && ability.kind === 'replacement') restrict(ability, condition);
  else if (condition)
    ability.on = ability.on.map((pattern) => ({
      ...pattern,
      while: both(pattern.while, condition) ?? condition,
    }));
  return ability;
}

/** On a spell, a trigger or replacement with no duration is the card's own and not an instruction. */
function isPrintedOnSpell([step]: T.Step[]): boolean {
  const clause = step?.clause;
  if (clause?.kind !== 'when' && clause?.kind !== 'would' && clause?.kind !== 'as') return false;
  const waits = clause.kind === 'when' ? clause.happenings : clause.happening;
  return !clause.next && !saysKind(waits, 'duration', 'thisWay', 'time', 'it', 'they');
}

/** A line by hand with no trigger or cost is shown as its card enters. The table has it to hand after that. */
function shownOnEntry(b: Binder, line: T.Action & { kind: 'byHand' }): Ability {
  const effects: Effect[] = [{ id: newId(b, line), kind: 'byHand', text: line.text }];
  return {
    id: newId(b, line),
    kind: 'replacement',
    event: newName(b, 'event'),
    on: [{ event: 'enter', subject: [is(SELF)] }],
    treatment: { kind: 'after', effects },
  };
}

function bindParagraph(b: Binder, sheet: Sheet, written: T.Step[][], gate: Condition | undefined): Ability[] {
  const abilities: Ability[] = [];
  const sentences = [...written];
  const { spell } = sheet;
  for (let sentence = sentences.shift(); sentence; sentence = sentences.shift()) {
    const current = sentence;
    const [step] = current;
    const opensLine = current === written[0];
    if (!step || (!opensLine && amendPermission(b, current, sheet.earlier.abilities.at(-1)))) continue;
    if (!spell && step.clause.kind === 'action' && step.clause.action.kind === 'byHand')
      abilities.push(shownOnEntry(b, step.clause.action));
    else if (additionalCostIn(current)) {
      abilities.push(...untargeted(b, () => bindAdditionalCost(b, current, sentences)));
      sheet.shared = {
        mentions: b.mentions.filter((one) => one.weak && one.selector.kind === 'bound'),
        done: [...b.done],
      };
    } else if (step.clause.kind === 'useOnly' && step.clause.all) {
      const own = sheet.abilities.filter((ability) => ability.kind === 'activated');
      if (own.length === 0)
        refuse(b, step, 'nothing-to-refer-to', 'there is no activated ability before this for it to limit');
      for (const ability of own) limit(b, ability, step.clause);
    } else if (spell && !(opensLine && isPrintedOnSpell(current)) && !isPassiveOnSpell(current, opensLine)) {
      const end = sentences.findIndex((later) => isPassiveOnSpell(later, false));
      const instructions = [current, ...sentences.splice(0, end < 0 ? sentences.length : end)];
      b.writing = spell;
      if (!gate) bindSentences(b, instructions);
      else if (isInstead(current) && instructions.length === 1) applyInstead(b, step, gate, current);
      else
        branch(
          b,
          step,
          gate,
          within(b, {}, () => bindSentences(b, instructions)),
        );
    } else {
      const paid: Done[] = [];
      abilities.push(
        ...apart(b, sheet, () => {
          const waiting = current.length === 1 ? bindWaiting(b, step, sentences) : undefined;
          if (waiting?.kind === 'triggered') return [waiting];
          const made = fromItsZone(
            b,
            waiting ? [waiting] : bindPassiveSentence(b, current, undefined, sheet.earlier),
          );
          // What is paid in place of the card's cost is known to all of its text.
          if (holds(made, (part) => part.kind === 'playFrom' && aboutSelf(part.of)))
            paid.push(...b.done.slice(sheet.shared.done.length));
          return made;
        }),
      );
      b.done = [...b.done, ...paid];
      sheet.shared.done = [...sheet.shared.done, ...paid];
    }
  }
  return abilities;
}

/** Binds with no script open, but keeps what is mentioned. */
function untargeted(b: Binder, bindIt: () => Ability[]): Ability[] {
  const { writing } = b;
  b.writing = newWriting(null);
  const abilities = bindIt();
  b.writing = writing;
  return abilities;
}

function bindGoverned(
  b: Binder,
  sheet: Sheet,
  line: T.Line & { kind: 'governed' },
  gate: Condition | undefined,
): Ability[] {
  const { use } = line;
  const timing = timingOf(use.keyword);
  if (timing) {
    const abilities = bindLine(b, sheet, line.line, gate);
    const [only] = abilities;
    const activated = only?.kind === 'keyword' ? only.abilities?.[0] : only;
    if (activated?.kind !== 'activated')
      return unsupported(
        b,
        use,
        'can govern only an activated ability; on a card, give it a line of its own',
      );
    activated.timing = timing;
    return abilities;
  }
  const { parameters } = keywordNamed(b, use.keyword);
  if (parameters.includes('effect')) {
    const nodes = bindKeyword(b, use, b.speaker, 'effect');
    const governed = line.line;
    if (governed.kind !== 'paragraph')
      return unsupported(b, governed, `is not an effect, which [${use.keyword.name}] needs`);
    return nodes.map((node) => ({
      ...node,
      effect: apart(b, sheet, () => bindConsequence(b, governed.sentences, true).then),
    }));
  }
  const [node] = bindKeyword(b, use, b.speaker, 'ability');
  if (!node) return [];
  const first = line.line.kind === 'paragraph' ? line.line.sentences[0] : undefined;
  const instead = first !== undefined && overrides(first);
  const own = sheet.spell || instead ? gateOf(b, node, use) : undefined;
  const bindIt = (): Ability[] => bindLine(b, sheet, line.line, both(gate, own));
  const abilities = (instead ? override(b, first, sheet.earlier, own, bindIt) : bindIt()).map(
    (ability): Ability => {
      const plain = ability.kind === 'keyword' && !ability.effect && !ability.abilities && !ability.cost;
      // A bare keyword is there only while the condition holds, which "I have" says.
      return plain
        ? {
            id: ability.id,
            kind: 'passive',
            effect: { kind: 'modify', of: { kind: 'self' }, changes: [{ kind: 'grant', ability }] },
          }
        : ability;
    },
  );
  // The instructions that the keyword governs are that keyword at work.
  const gated = sheet.spell?.effects.findLast(
    (effect) => effect.kind === 'if' && effect.condition === both(gate, own),
  );
  if (gated) gated.id = node.id;
  return [{ ...node, abilities }];
}

export function bindLine(b: Binder, sheet: Sheet, line: T.Line, gate?: Condition): Ability[] {
  switch (line.kind) {
    case 'keywords':
      return apart(b, sheet, () => {
        const nodes = line.uses.flatMap((use) => bindKeyword(b, use, b.speaker));
        const last = nodes.at(-1);
        for (const sentence of line.sentences) {
          const change = last?.cost ? costChangeIn(b, sentence) : undefined;
          if (last && change) last.costChanges = [...(last.costChanges ?? []), change];
          else unsupported(b, sentence[0], 'belongs on a line of its own');
        }
        return nodes;
      });
    case 'meaning': {
      const described: T.Phrase = {
        kind: 'described',
        determiner: { kind: 'one' },
        qualifiers: line.description ?? [],
        span: line.span,
      };
      if (saysKind(line, 'it'))
        mention(b, line, { selector: SELF, sorts: b.speaker, plural: false, zones: [] }, { clause: -1 });
      const condition = line.condition
        ? bindCondition(b, line.condition)
        : matches(isPlayerPhrase(b, described) ? YOU : SELF, asFilters(b, described, {}).filters);
      return [{ id: newId(b, line), kind: 'dependent', condition, abilities: [] }];
    }
    case 'governed':
      return bindGoverned(b, sheet, line, gate);
    case 'activated':
      return apart(b, sheet, () => bindActivated(b, line));
    case 'paragraph':
      return bindParagraph(b, sheet, line.sentences, gate);
  }
}

/** An ability in quotation marks, for another card to have. */
function bindQuoted(b: Binder, line: T.Line): Ability[] {
  const sheet = newSheet(false);
  const { following, lastSentence } = b;
  const abilities = apart(b, sheet, () => bindLine(b, sheet, line));
  Object.assign(b, { following, lastSentence });
  return abilities;
}

export const NESTED: Nested = {
  history: (b, happening) => bindPatterns(b, happening, 'history'),
  happened,
  spent,
  quoted: bindQuoted,
  step: (b, step) => bindSteps(b, [step]),
};

/** With no duration, "I can't ..." could not be an instruction. */
const isStanding = (clause: T.Clause | undefined): boolean =>
  clause?.kind === 'statement' &&
  clause.subject?.kind === 'self' &&
  clause.predications.every(
    ({ predicate }) => predicate.kind === 'cannot' || (predicate.kind === 'have' && predicate.isState),
  ) &&
  !hasDuration(clause.predications) &&
  !says(clause.predications, (node) => 'time' in node && node.time.which === 'next');
