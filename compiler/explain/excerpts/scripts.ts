/** Choices and instructions told briefly, with each target described where it is used. */
import type {
  Choice,
  Consequence,
  CostPart,
  Effect,
  Script,
  Selector,
  Slot,
} from '../../../runtime/abilities/index.ts';
import { duration } from '../changes.ts';
import { condition } from '../conditions.ts';
import { cost, isSeveral, picks } from '../costs.ts';
import { events, nameEvent } from '../events.ts';
import { instructions } from '../instructions.ts';
import { readsIn, type Narrator } from '../narrator.ts';
import { isBound, nounOf } from '../nouns.ts';
import { nameStep } from '../steps.ts';
import { things } from '../things.ts';
import { ONE, list, sentence, short, under } from '../words/prose.ts';

export const lower = (words: string): string => words.charAt(0).toLowerCase() + words.slice(1);
const isIndented = (line: string): boolean => line.startsWith(' ');

/** A heading and the lines under it become one sentence. */
function joined(lines: string[]): string[] {
  const [first, ...rest] = lines;
  if (first === undefined) return [];
  const end = rest.findIndex((line) => !isIndented(line));
  const inner = joined((end < 0 ? rest : rest.slice(0, end)).map((line) => line.slice(2)));
  const whole =
    inner.length > 0 ? `${first} ${inner.map((each) => each.replace(/\.$/, '')).join('; ')}.` : first;
  return [whole, ...(end < 0 ? [] : joined(rest.slice(end)))];
}

export const inOneLine = (lines: string[]): string => joined(lines).join(' ');

export const targetsIn = (slots: Slot[]): Exclude<Slot, { kind: 'mode' }>[] =>
  slots.flatMap((slot) => (slot.kind === 'mode' ? slot.options.flatMap(targetsIn) : slot));

/** What an instruction or a part of a cost is done to, where it is said as a command with that as its object. */
export function objectOf(step: Effect | CostPart): Selector | undefined {
  if ('by' in step && step.by && step.by.kind !== 'you') return undefined;
  if (step.kind === 'act' || step.kind === 'counters' || step.kind === 'verb') return step.on;
  if (step.kind === 'deal') return step.source ? undefined : step.to;
  const isHandled =
    step.kind === 'move' || step.kind === 'play' || step.kind === 'show' || step.kind === 'attach';
  return isHandled ? step.what : undefined;
}

const COMMANDS = new Set<Effect['kind']>(['perform', 'token', 'add', 'conjure', 'replace', 'newChoices']);

export const isCommand = (effect: Effect): boolean =>
  objectOf(effect) !== undefined ||
  (COMMANDS.has(effect.kind) && !('by' in effect && effect.by && effect.by.kind !== 'you'));

export function callChosen(
  n: Narrator,
  { name, from }: Pick<Choice, 'name' | 'from'>,
  plural: boolean,
): void {
  const noun = nounOf(n, from);
  n.names.set(name, { ...short(`the chosen ${noun[plural ? 1 : 0]}`, plural), noun });
}

/** A choice that is read only once is described where it is read. Any other gets a sentence of its own first. */
export function introduce(
  n: Narrator,
  slot: Choice | (Slot & { kind: 'destination' }),
  effects: (Effect | CostPart)[],
): string[] {
  const [words, plural] =
    'mover' in slot ? [things(n, slot.from, ONE), false] : [picks(n, slot), isSeveral(slot)];
  const count = readsIn(effects).get(slot.name) ?? 0;
  if (count === 1) n.names.set(slot.name, { words, plural, noun: nounOf(n, slot.from) });
  else callChosen(n, slot, plural);
  return count === 1 ? [] : [sentence('choose', words)];
}

/** What a cost picks only to use it is described where it is used. */
export function price(n: Narrator, parts: CostPart[]): string {
  const [first, ...rest] = parts;
  if (first?.kind !== 'pick' || readsIn(rest).get(first.choice.name) !== 1) return cost(n, parts);
  introduce(n, first.choice, rest);
  return cost(n, rest);
}

function consequence(n: Narrator, { condition: test, optional, cost: parts, script }: Consequence): string[] {
  const terms = [
    test && `if ${condition(n, test)}`,
    optional && 'if you wish',
    parts && `if you ${price(n, parts)}`,
  ];
  const heading = list(
    terms.flatMap((each) => each ?? []),
    'and',
  );
  return heading ? under(heading, tell(n, script)) : tell(n, script);
}

/** The instructions that hold others, without the rules of timing that a card's explanation adds to them. */
function briefly(n: Narrator, effect: Effect): string[] | undefined {
  const inner = (effects: Effect[]): string[] => tell(n, { slots: [], effects });
  if (effect.kind === 'reflexive')
    return under('then, as a new item on the chain', consequence(n, effect.then));
  if (effect.kind === 'may') {
    const lines = under(`${effect.by ? things(n, effect.by, ONE) : 'you'} may`, inner(effect.effects));
    nameStep(n, effect);
    return lines;
  }
  if (effect.kind === 'if') {
    const then = under(`if ${condition(n, effect.condition)}`, inner(effect.then));
    return [...then, ...(effect.otherwise ? under('otherwise', inner(effect.otherwise)) : [])];
  }
  if (effect.kind !== 'ongoing' || effect.next || effect.ability.kind !== 'triggered') return undefined;
  const { event, on, then } = effect.ability;
  if ('kind' in then) return undefined;
  const waiting = nameEvent(n, event, on, 'past');
  const when = `${effect.once ? 'the next time that' : 'whenever'} ${events(waiting, on, { tense: 'present' })}`;
  return under(`${duration(n, effect.duration)}, ${when}`, consequence(waiting, then));
}

const HOLDERS = new Set<Effect['kind']>(['reflexive', 'may', 'if', 'ongoing']);

function steps(n: Narrator, effects: Effect[]): string[] {
  // A note is told together with the instruction after it.
  const at = effects.findIndex(({ kind }, index) => HOLDERS.has(kind) && effects[index - 1]?.kind !== 'note');
  const holder = effects[at];
  if (!holder) return effects.length > 0 ? instructions(n, effects) : [];
  return [
    ...steps(n, effects.slice(0, at)),
    ...(briefly(n, holder) ?? instructions(n, [holder])),
    ...steps(n, effects.slice(at + 1)),
  ];
}

/** Whether the reader chooses something only for the next instruction to act on: "Discard a card in your hand". */
const isFolded = ({ by, choice }: Effect & { kind: 'choose' }, rest: Effect[]): boolean =>
  (by?.kind ?? 'you') === 'you' &&
  isBound(rest[0] && objectOf(rest[0]), choice.name) &&
  readsIn(rest).get(choice.name) === 1;

export function tell(n: Narrator, { slots, effects }: Script): string[] {
  // A mode's targets are chosen only with it, so they get no sentence ahead of it.
  for (const slot of targetsIn(slots)) introduce(n, slot, effects);
  const lead = slots.flatMap((slot) => (slot.kind === 'mode' ? [] : introduce(n, slot, effects)));
  const told = effects.filter((effect, index) => {
    const rest = effects.slice(index + 1);
    if (effect.kind !== 'choose' || !isFolded(effect, rest)) return true;
    // What an earlier instruction binds has no words yet.
    if (index > 0 && readsIn(effect.choice).size > 0) return true;
    introduce(n, effect.choice, rest);
    return false;
  });
  return [...lead, ...steps(n, told)];
}
