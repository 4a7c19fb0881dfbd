/** Triggered abilities. 383 decides which words are the condition, the "may" and the cost. */
import type * as T from '../../../grammar/text/tree.ts';
import type {
  Ability,
  Condition,
  Consequence,
  Cost,
  Effect,
  EventPattern,
  Script,
  Selector,
  Slot,
} from '../../../runtime/abilities/index.ts';
import type { Binder, Writing } from '../../resolve/context.ts';
import {
  newId,
  newName,
  newWriting,
  overlap,
  Refusal,
  refuse,
  spanOf,
  unsupported,
  within,
} from '../../resolve/context.ts';
import { bindCondition } from '../things/conditions.ts';
import { bindCost } from '../statics/costs.ts';
import { bindPatterns } from '../events/patterns.ts';
import { asSet } from '../things/selectors.ts';
import { aboutSelf, both, is, YOU } from '../../resolve/shorthand.ts';
import { bindSentences, groupFrom, withoutSubject } from './steps.ts';
import { holds, holdsKind, isSame, says, saysDeterminer, saysKind } from '../../resolve/search.ts';
import { mention } from '../../resolve/referents.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';
import { opensWithContrary } from '../../resolve/contraries.ts';
import { isDefinite } from '../../resolve/nouns.ts';

type Triggered = Ability & { kind: 'triggered' };

export function bindScript(b: Binder, sentences: T.Step[][], writing: Partial<Writing> = {}): Script {
  const slots: Slot[] = [];
  const { lastSentence } = b;
  b.lastSentence = [];
  const effects = within(b, { ...newWriting(slots), ...writing }, () => bindSentences(b, sentences));
  b.lastSentence = lastSentence;
  return { slots, effects };
}

export function isParameter(sentences: T.Step[][]): boolean {
  const [step, ...others] = sentences.flat();
  return (
    step?.clause.kind === 'action' &&
    step.clause.action.kind === 'parameter' &&
    !step.actor &&
    step.modifiers.length + others.length === 0
  );
}

/** "Pay [1] to play me" names what the card is played for, in place of its own cost (356.1.a). */
function priceOfPlaying(cost: Cost, [effect]: Effect[]): void {
  if (effect?.kind !== 'play' || effect.what.kind !== 'self' || effect.terms.instead || effect.terms.discount)
    return;
  if (cost.some((part) => part.kind === 'resources')) effect.terms.ignore ??= 'base';
}

/** Where declining to pay removes the whole ability, "if you don't" after the payment could never be true. */
export function checkNotDeclined(b: Binder, later: T.Step[][]): void {
  const clause = later[0]?.[0]?.clause;
  if (clause?.kind !== 'if' || clause.condition.kind !== 'not' || clause.condition.condition.kind !== 'did')
    return;
  refuse(
    b,
    clause,
    'unsupported-wording',
    'declining to pay removes the whole ability, so this could never happen',
    {
      label: 'write "... unless you ...", or put an instruction before the "may"',
      rule: RULE.optionalTrigger,
    },
  );
}

const offersChoice = (steps: T.Step[]): boolean =>
  steps.some(
    ({ clause }) =>
      saysDeterminer(clause, ['one', 'upTo', 'exactly', 'anyNumber']) || saysKind(clause, 'either', 'modes'),
  );

/** 190.6.c: on a battlefield, the one player who is given a choice controls the ability. */
function chooserOn(b: Binder, steps: T.Step[], later: T.Step[][]): Selector | undefined {
  const [first] = steps;
  if (!first?.actor || first.actor.kind === 'you' || !b.speaker.includes('battlefield')) return undefined;
  const yours = [...steps, ...later.flat()].find((step) => saysKind(step, 'you'));
  if (first.modal !== 'may') {
    const isAllTheirs = !yours && later.length === 0 && groupFrom(steps).length === steps.length;
    const chooses = offersChoice(steps);
    if (first.modal || !isAllTheirs || !chooses || !isDefinite(first.actor)) return undefined;
  }
  const player = asSet(b, first.actor, { sorts: ['player'] });
  if (player.plural) return undefined;
  if (yours)
    refuse(
      b,
      yours.clause,
      'unsupported-wording',
      'the player who is given the choice controls this ability, so "you" could be them or the battlefield\'s controller',
      {
        label: 'write "they" or "their", or give this a line of its own',
        rule: RULE.battlefieldYou,
      },
    );
  return player.selector;
}

/** `conditional` is false where an opening "if" is part of the effect, as after "do this". */
export function bindConsequence(
  b: Binder,
  [sentence = [], ...later]: T.Step[][],
  conditional: boolean,
): { then: Consequence; controller?: Selector } {
  let steps = sentence;
  const then: Partial<Consequence> = {};
  let controller: Selector | undefined;
  const outer = b.writing;
  b.writing = newWriting(null);
  // 383.2.a.1: an "if" straight after the trigger is part of its condition, unless an "otherwise" or its contrary answers it.
  const answered = later[0]?.[0]?.clause.kind === 'otherwise' || opensWithContrary(later[0], sentence);
  for (
    let [only] = steps;
    conditional && !answered && steps.length === 1 && only?.clause.kind === 'if';
    [only] = steps
  ) {
    const condition = bindCondition(b, only.clause.condition);
    then.condition = both(then.condition, condition) ?? condition;
    steps = only.clause.steps;
  }
  const [first] = steps;
  const theirs = chooserOn(b, steps, later);
  if (
    first &&
    (theirs || (first.modal === 'may' && first.actor?.kind === 'you')) &&
    !isLastingPermission(first)
  ) {
    const group = groupFrom(steps);
    if (first.modal === 'may') {
      then.optional = true;
      b.lastAttempt ??= { did: (): Condition => ({ kind: 'and', of: [] }) };
    }
    controller = theirs;
    if (theirs && first.actor)
      mention(
        b,
        first.actor,
        { selector: theirs, sorts: ['player'], plural: false, zones: [] },
        { weak: true },
      );
    steps = [...withoutSubject(group), ...steps.slice(group.length)];
  }
  const [opening] = steps;
  if (opening?.clause.kind === 'payTo' && !opening.actor) {
    if (then.optional) checkNotDeclined(b, later);
    b.clause++;
    then.cost = bindCost(b, opening.clause.cost); // 383.3.b
    steps = [...opening.clause.steps, ...steps.slice(1)];
    b.lastAttempt = { did: () => ({ kind: 'and', of: [] }) };
  }
  b.writing = outer;
  // In "each player discards 1 at the end of the turn", it is they who do it then.
  const { actor, round } = outer;
  const script = bindScript(b, [steps, ...later], {
    accepted: then.optional === true && !then.cost,
    ...(actor && { actor, round, untargeted: true }),
  });
  if (then.cost) priceOfPlaying(then.cost, script.effects);
  return { then: { ...then, script }, ...(controller && { controller }) };
}

export const isLastingPermission = ({ clause, modifiers }: T.Step): boolean =>
  clause.kind === 'action' &&
  clause.action.kind === 'play' &&
  modifiers.some(({ kind }) => kind === 'duration');

/** A spell is never on the board, so its only triggers are about its own card or work from a zone that it names. */
function checkCanTrigger(b: Binder, node: T.Node, ability: Triggered): void {
  if (ability.on.some(({ event, subject }) => event === 'hide' && aboutSelf(subject)))
    refuse(
      b,
      node,
      'trigger-never-fires',
      'a facedown card has no text at work, so this would never trigger',
      { rule: RULE.hidden },
    );
  if (b.keyword || overlap(b.speaker, ['unit', 'gear', 'rune', 'legend', 'battlefield']) || ability.zone)
    return;
  if (ability.on.every((pattern) => aboutSelf(pattern.subject))) return;
  refuse(b, node, 'trigger-never-fires', 'a spell does not stay on the board, so this would never trigger', {
    label: 'add "this turn" to make it wait',
    rule: RULE.triggerZones,
  });
}

function bindHappening(
  b: Binder,
  happening: T.Happening,
  event: string,
  opening: number,
): ReturnType<typeof bindPatterns> {
  try {
    return bindPatterns(b, happening, 'trigger', event);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!says(happening, (node) => node.kind === 'self' && isSame(node.span, error.problem.span)))
      throw error;
    const span = { start: opening, end: spanOf(b, happening).end };
    return refuse(
      b,
      { span },
      'trigger-never-fires',
      `this can never happen to a ${b.speaker.join(' ')}: ${error.message}`,
      { rule: RULE.triggers },
    );
  }
}

/** The turn's history does not say what happened during a showdown, so the first such time is the first that it triggers. */
function countWithinWindow(b: Binder, node: T.Node, ability: Triggered): void {
  for (const pattern of ability.on) {
    const isWindow = holds(
      pattern.while,
      (part) =>
        part.kind === 'during' ||
        (part.kind === 'not' &&
          'condition' in part &&
          part.condition.kind === 'time' &&
          part.condition.phase !== undefined),
    );
    if (!pattern.nth || !isWindow) continue;
    if (pattern.nth > 1 || pattern.apart)
      unsupported(b, node, 'can count only "the first" within a part of the turn');
    delete pattern.nth;
    ability.perTurn = 1;
  }
}

/** The "you" of its opening "if" is the battlefield's controller still, and not the player who is given the choice. */
function askBeforeHandingOver(ability: Triggered): void {
  if (!ability.controller || !('script' in ability.then) || !holdsKind(ability.then.condition, 'you')) return;
  const { condition, ...then } = ability.then;
  ability.on = ability.on.map((pattern) => ({ ...pattern, while: both(pattern.while, condition) }));
  ability.then = then;
}

/** Whoever loses control of the card itself is no longer "you" by then, and the ability is theirs. */
function keepWithLoser(ability: Triggered): void {
  const isOwn = ({ subject, at, previousController }: EventPattern): boolean =>
    isSame(previousController, [is(YOU)]) && (aboutSelf(subject) || aboutSelf(at));
  const isTaken = ({ event, subject, by }: EventPattern): boolean =>
    event === 'control' && aboutSelf(subject) && isSame(by, [{ kind: 'side', side: 'enemy', to: YOU }]);
  if (!ability.on.every((pattern) => isOwn(pattern) || isTaken(pattern))) return;
  const loser: Selector = { kind: 'event', name: ability.event, role: 'previousController' };
  ability.controller = loser;
  for (const pattern of ability.on) {
    if (isTaken(pattern)) pattern.by = [{ kind: 'side', side: 'enemy', to: loser }];
    pattern.previousController = [];
  }
}

export function bindTrigger(
  b: Binder,
  node: T.Node,
  happenings: T.Happening[],
  sentences: T.Step[][],
  delayed: boolean,
): { ability: Triggered; duration?: T.Duration } {
  const id = newId(b, node);
  const event = newName(b, 'event');
  const { selfZone, writing } = b;
  const waiting = { name: event, patterns: new Array<EventPattern>() };
  let duration: T.Duration | undefined;
  if (delayed) b.selfZone = null;
  b.events = [...b.events, waiting];
  b.writing = newWriting(null);
  for (const happening of happenings) {
    b.clause++;
    const found = bindHappening(
      b,
      happening,
      event,
      happening === happenings[0] ? spanOf(b, node).start : spanOf(b, happening).start,
    );
    waiting.patterns = [...waiting.patterns, ...found.patterns];
    duration ??= found.duration;
  }
  b.writing = writing;
  // What waits for a later phase is used up then, whether or not its "if" holds.
  const isAppointed =
    delayed &&
    happenings.some((one) => one.kind === 'time' && one.time.whose !== undefined && !b.writing.during);
  const bound = isParameter(sentences)
    ? { then: { kind: 'effectParameter' } as const }
    : bindConsequence(b, sentences, !isAppointed);
  const ability: Triggered = { id, kind: 'triggered', event, on: waiting.patterns, ...bound };
  askBeforeHandingOver(ability);
  countWithinWindow(b, node, ability);
  keepWithLoser(ability);
  const zone = zoneOf(b);
  const ownMove = waiting.patterns.every((pattern) => aboutSelf(pattern.subject));
  if (zone && !delayed && !ownMove) ability.zone = zone;
  b.events = b.events.slice(0, -1);
  b.selfZone = selfZone;
  if (!delayed && happenings.some((one) => one.kind === 'combatEnds' && one.isNext))
    unsupported(b, happenings[0], 'belongs in an instruction: a printed trigger has no "next"');
  if (!delayed) checkCanTrigger(b, happenings[0] ?? node, ability);
  return { ability, ...(duration && { duration }) };
}

export function zoneOf({ selfZone }: Binder): Triggered['zone'] {
  return selfZone === 'trash' || selfZone === 'hand' || selfZone === 'banishment' ? selfZone : undefined;
}
