/** Replacement effects (367-375): "if ... would ..., instead" and "as ...". */
import type * as T from '../../../grammar/text/tree.ts';
import type {
  Ability,
  Effect,
  EventPattern,
  Filter,
  Selector,
  Status,
  Treatment,
} from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import { bindAmount } from '../things/amounts.ts';
import { newId, newName, newWriting, refuse, unsupported } from '../../resolve/context.ts';
import { bindCondition } from '../things/conditions.ts';
import { bindCost } from '../statics/costs.ts';
import { Modifiers } from '../things/modifiers.ts';
import { bindPatterns } from '../events/patterns.ts';
import { bindPlaces } from '../things/places.ts';
import { asSet } from '../things/selectors.ts';
import { aboutSelf, both, ofType } from '../../resolve/shorthand.ts';
import { isInstead, withoutSubject } from './steps.ts';
import { bindScript, checkNotDeclined } from './triggers.ts';
import { holdsKind, holdsPart, readsName } from '../../resolve/search.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';
import { anyPart } from '../../../runtime/abilities/index.ts';
import { tokenOf } from './tokens.ts';

type Replacement = Ability & { kind: 'replacement' };
type Clause = T.Clause & { kind: 'would' | 'as' };

/** The events that are not proposed before they happen. Of changes of Might, only becoming Mighty is. */
const IRREPLACEABLE = new Set<EventPattern['event']>([
  'play',
  'attack',
  'defend',
  'mightChange',
  'reduceMight',
  'show',

  'copy',
  'roll',
  'flip',
  'combatStart',
  'showdownStart',
  'combatEnd',
  'control',
]);

const ALREADY: Partial<Record<EventPattern['event'], Status>> = {
  buff: 'buffed',
  stun: 'stunned',
  ready: 'ready',
  exhaust: 'exhausted',
};

export function saysInstead(steps: T.Step[]): boolean {
  return isInstead(steps) || steps.some(({ clause }) => 'steps' in clause && saysInstead(clause.steps));
}

const prevents = (step: T.Step | undefined): boolean =>
  step?.clause.kind === 'action' &&
  step.clause.action.kind === 'scale' &&
  step.clause.action.factor === 'prevent';

/** 369.2: "prevent" marks a replacement as "instead" does. */
const replaces = (steps: T.Step[]): boolean =>
  saysInstead(steps) ||
  steps.some((step) => prevents(step) || ('steps' in step.clause && replaces(step.clause.steps)));

/** "If you do, I enter there" says where the permanent goes. */
function takeEntry(b: Binder, sentences: T.Step[][]): { rest: T.Step[][]; place?: T.Phrase } {
  const [step, ...others] = sentences.at(-1) ?? [];
  if (others.length > 0 || (step?.clause.kind === 'if' && step.clause.steps.length > 1))
    return { rest: sentences };
  const inner =
    step?.clause.kind === 'if' && step.clause.condition.kind === 'did' ? step.clause.steps[0] : step;
  const [only] =
    inner?.clause.kind === 'statement' && inner.clause.subject?.kind === 'self'
      ? inner.clause.predications
      : [];
  const [where] = only?.predicate.kind === 'enter' && !only.predicate.state ? only.modifiers : [];
  if (where?.kind === 'place') b.understood.add(where);
  return where?.kind === 'place' ? { rest: sentences.slice(0, -1), place: where.place } : { rest: sentences };
}

const isToken = (filter: Filter): boolean =>
  filter.kind === 'any'
    ? filter.of.every((all) => all.some(isToken))
    : filter.kind === 'name' || (filter.kind === 'status' && filter.status === 'token');

/** "Play two instead", with no noun. */
function playsTwo(action: T.Action): boolean {
  const count =
    action.kind === 'play' &&
    ((action.what.kind === 'cards' && !action.what.from) ||
      (action.what.kind === 'part' && action.what.of.kind === 'they'))
      ? action.what.determiner
      : undefined;
  return count?.kind === 'exactly' && count.amount.kind === 'number' && count.amount.value === 2;
}

function treatmentOf(
  b: Binder,
  clause: Clause,
  on: EventPattern[],
  event: string,
  sentences: T.Step[][],
): Treatment {
  const [[step, ...steps] = [], ...later] = sentences;
  const written =
    step?.clause.kind === 'action' && steps.length + later.length === 0 ? step.clause.action : undefined;
  const action: T.Action | undefined =
    written && playsTwo(written) ? { kind: 'duplicate', span: written.span } : written;
  if (action?.kind === 'scale' || action?.kind === 'duplicate')
    new Modifiers(b, step?.modifiers ?? []).take('instead');
  if (action?.kind === 'scale') {
    const { factor } = action;
    if (
      !on.every(
        ({ event: type }) =>
          type === 'deal' ||
          ((type === 'giveMight' || type === 'gainXp' || type === 'gainPoints') && factor !== 'prevent'),
      )
    )
      unsupported(b, action, 'can be done only to damage');
    if (factor === 'prevent')
      return { kind: 'prevent', ...(action.amount && { amount: bindAmount(b, action.amount) }) };
    if (typeof factor === 'number') return { kind: 'multiply', factor };
    return { kind: 'increase', by: factor.more };
  }
  if (action?.kind === 'duplicate') {
    if (!on.every(({ event: type, subject }) => type === 'queue' && subject?.some(isToken)))
      unsupported(b, action, 'can follow only "would play a token"');
    const what: Selector = { kind: 'event', name: event, role: 'subject' };
    const { token } = action;
    if (action.once && !on.every(({ grouped }) => grouped))
      unsupported(b, action, 'can follow only "would play one or more"');
    if (token && (token.count.kind !== 'number' || token.gifts.length > 0 || token.state))
      unsupported(
        b,
        token,
        'is played on the terms of the first token, so it can have only a number and a name',
      );
    const one: Effect = {
      id: newId(b, action),
      kind: 'duplicate',
      what,
      ...(action.once && { once: true }),
      ...(token && { token: tokenOf(b, token).name }),
    };
    return {
      kind: 'before',
      effects: Array.from({ length: token?.count.kind === 'number' ? token.count.value : 1 }, () => one),
    };
  }
  const isWhole =
    step?.clause.kind === 'action' && step.clause.action.kind === 'scale' && !step.clause.action.amount;
  if (step && prevents(step) && isWhole && on.every(({ event: type }) => type === 'deal')) {
    new Modifiers(b, step.modifiers).take('instead');
    const { effects } = bindScript(b, [steps, ...later], { slots: null, replacing: true });
    return { kind: 'instead', effects };
  }
  const last = sentences[0]?.at(-1);
  const word = clause.kind === 'would' ? last?.modifiers.find(({ kind }) => kind === 'first') : undefined;
  if (word && last) {
    b.understood.add(word);
    const before = (sentences[0] ?? []).with(-1, {
      ...last,
      modifiers: last.modifiers.filter((one) => one !== word),
    });
    return { kind: 'before', effects: bindScript(b, [before, ...later], { slots: null }).effects };
  }
  const first =
    clause.kind === 'would' &&
    on.every(({ event: type }) => type === 'openDeck') &&
    !saysInstead(clause.steps);
  if (clause.kind === 'would' && !first && clause.steps.length > 0 && !saysInstead(clause.steps)) {
    refuse(b, clause, 'missing-word', 'a replacement must say "instead"', { rule: RULE.replacementWording });
  }
  const { rest, place } = takeEntry(b, sentences);
  const { effects } = bindScript(b, rest, { slots: null, replacing: clause.kind === 'would' });
  const replays = holdsKind(effects, 'play') && readsName(effects, event);
  if (replays && on.some(({ event: type }) => type === 'queue'))
    refuse(
      b,
      clause,
      'unsupported-wording',
      'what has had its play replaced cannot be played again by the same ability',
      {
        label: 'write "Your tokens enter ready", or "play that token and an additional copy of it instead"',
      },
    );
  if (place) return { kind: 'before', effects, enterAt: bindPlaces(b, place) };
  return { kind: clause.kind === 'as' ? 'after' : first ? 'before' : 'instead', effects };
}

/** A play is replaced as its card or token is put on the chain, before any choice is made for it (354). */
function asQueued(b: Binder, node: T.Node, pattern: EventPattern): void {
  if (pattern.at?.length) unsupported(b, node, 'asks where it is played, which is chosen only afterwards');
  if (holdsPart(pattern.subject, ofType('activated'))) return;
  pattern.event = 'queue';
  delete pattern.at;
}

const needsPermanent = anyPart(
  ({ kind }) =>
    kind === 'self' || kind === 'grantor' || kind === 'event' || kind === 'remember' || kind === 'paid',
);

export function bindReplacement(
  b: Binder,
  clause: Clause,
  sentences: T.Step[][],
): { ability: Replacement; duration?: T.Duration } {
  const [sentence = [], ...later] = clause.kind === 'would' ? withPriceFirst(sentences) : sentences;
  const id = newId(b, clause);
  const event = newName(b, 'event');
  const { writing } = b;
  const waiting = { name: event, patterns: new Array<EventPattern>() };
  b.writing = newWriting(null);
  b.events = [...b.events, waiting];
  b.clause++;
  const { patterns, duration } = bindPatterns(b, clause.happening, 'replace', event);
  const isOwnPlay = patterns.every(
    ({ event: type, subject, at, from, fromZones }) =>
      type === 'play' && aboutSelf(subject) && !(at ?? from ?? fromZones),
  );
  for (const pattern of patterns) {
    // 369.3: what is done to a permanent as it is played is done as it enters.
    if (clause.kind === 'as' && pattern.event === 'play' && !b.speaker.includes('spell'))
      pattern.event = 'enter';
    else if (clause.kind === 'would' && pattern.event === 'play') asQueued(b, clause.happening, pattern);
    if (pattern.grouped && !['draw', 'channel', 'burn', 'queue'].includes(pattern.event))
      unsupported(
        b,
        clause.happening,
        'is about several at once, but a replacement takes each by itself: write "a"',
      );
    if ((pattern.event === 'conquer' || pattern.event === 'hold') && pattern.subject)
      unsupported(
        b,
        clause.happening,
        'is a player\'s score, and is replaced as a whole: write "if you would"',
      );
    const state = ALREADY[pattern.event];
    const isOwn =
      aboutSelf(pattern.subject) &&
      pattern.while?.kind === 'matches' &&
      pattern.while.subject.kind === 'self';
    const said = [
      ...(pattern.subject ?? []),
      ...(isOwn && pattern.while?.kind === 'matches' ? pattern.while.filters : []),
    ];
    if (state && said.some((one) => one.kind === 'status' && one.status === state))
      refuse(
        b,
        clause.happening,
        'trigger-never-fires',
        `nothing happens to a unit that is ${state} already, so there is nothing to replace`,
        { label: 'have the instruction itself ask, as in "If it was already buffed, draw 1."' },
      );
    if (IRREPLACEABLE.has(pattern.event) && !pattern.reaches)
      unsupported(
        b,
        clause.happening,
        'is not an event that can be replaced: forbid it with "can\'t", or answer it with "when"',
      );
  }
  waiting.patterns = patterns;
  const parts: Partial<Replacement> = {};
  let steps = sentence;
  for (let [only] = steps; steps.length === 1 && only?.clause.kind === 'if'; [only] = steps) {
    const condition = bindCondition(b, only.clause.condition);
    parts.condition = both(parts.condition, condition) ?? condition;
    steps = only.clause.steps;
  }
  // A closing "if" says when the event is replaced. Left among the effects, it would replace it with nothing.
  const last = steps.at(-1);
  if (clause.kind === 'would' && last && (steps.length === 1 || isInstead([last]))) {
    const unless = last.modifiers.find(({ kind }) => kind === 'unlessDoes');
    if (unless)
      unsupported(b, unless, 'would leave the event replaced by nothing: write "you may ... to ... instead"');
    const tests = last.modifiers.filter((modifier) => modifier.kind === 'if');
    for (const test of tests) {
      b.understood.add(test);
      parts.condition = both(parts.condition, bindCondition(b, test.condition));
    }
    steps = steps.with(-1, { ...last, modifiers: last.modifiers.filter(({ kind }) => kind !== 'if') });
  }
  const [first] = steps;
  if (clause.kind === 'would' && first?.actor && first.modal === 'may' && replaces(steps)) {
    parts.optionalFor = asSet(b, first.actor, { sorts: ['player'] }).selector; // 371.2
    steps = withoutSubject(steps);
  }
  const [opening] = steps;
  if (clause.kind === 'would' && opening?.clause.kind === 'payTo' && !opening.actor) {
    if (parts.optionalFor) checkNotDeclined(b, later);
    b.writing.actor = parts.optionalFor ?? null;
    parts.cost = bindCost(b, opening.clause.cost);
    steps = [...opening.clause.steps, ...steps.slice(1)];
  }
  b.writing = writing;
  const treatment = treatmentOf(b, { ...clause, steps: sentence }, patterns, event, [steps, ...later]);
  b.events = b.events.slice(0, -1);
  // 355.1: what needs no permanent on the board is a step of the play itself.
  if (
    isOwnPlay &&
    treatment.kind === 'after' &&
    !parts.condition &&
    !b.speaker.includes('spell') &&
    !needsPermanent(treatment.effects)
  )
    parts.asPlayed = true;
  return {
    ability: { ...parts, id, kind: 'replacement', event, on: patterns, treatment },
    ...(duration && { duration }),
  };
}

/** "You may exhaust me. If you do, ... instead" is "you may exhaust me to ... instead". */
function withPriceFirst(sentences: T.Step[][]): T.Step[][] {
  const [[offer, ...more] = [], [answer] = [], ...later] = sentences;
  if (
    offer?.modal !== 'may' ||
    offer.clause.kind !== 'action' ||
    more.length + offer.modifiers.length > 0 ||
    answer?.clause.kind !== 'if' ||
    answer.clause.condition.kind !== 'did' ||
    !saysInstead(answer.clause.steps)
  )
    return sentences;
  const { action } = offer.clause;
  const cost: T.Payment[] = action.kind === 'pay' ? action.cost : [{ kind: 'action', action }];
  return [
    [{ ...offer, clause: { kind: 'payTo', cost, steps: answer.clause.steps, span: offer.span } }],
    ...later,
  ];
}
