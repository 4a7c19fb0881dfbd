/** Words that only a unit could say of itself, on a card that is not one. */
import type { Span } from '../../grammar/span.ts';
import type { Problem } from '../model/contract.ts';
import { alternative, errorWithin, inCaseOf, mends, overlaps, written, type Attempt } from './attempt.ts';

const OF_SPEAKER = ['trigger-never-fires', 'wrong-type', 'keyword-on-wrong-type', 'nothing-to-refer-to'];

/** "I" or "this" and its verb, with "conquer or hold" as one. */
const SUBJECT =
  /\b(?:I|this(?: (?:legend|battlefield|gear|card))?) (conquer|hold|attack|defend|win|lose|kill|move|die|have|has|get)s?\b(?: or (conquer|hold|attack|defend)s?\b)?( a combat)?/i;

/** What is done by a unit and by its player alike. */
const SHARED = ['conquer', 'hold', 'attack', 'defend', 'win', 'lose', 'kill'];

function withMove({ bindAsEffect, line, text }: Attempt, fault: Problem): Problem | undefined {
  const rest = /^[^\r\n]*/.exec(text.slice(line.span.end))?.[0].trimEnd() ?? '';
  const whole = { start: line.span.start, end: line.span.end + rest.length };
  const words = text.slice(whole.start, whole.end);
  if (!bindAsEffect || errorWithin(bindAsEffect(words), { start: 0, end: words.length })) return undefined;
  const label = 'if this is for the unit that wears it, move this line below "--- effect"';
  return { ...fault, label, forEffectText: whole };
}

function otherSubject(attempt: Attempt, fault: Problem): Problem | undefined {
  const { line, card } = attempt;
  const match = SUBJECT.exec(written(attempt, line.span));
  if (!match) return undefined;
  const [words, first = '', second, object = ''] = match;
  const subject = { start: line.span.start + match.index, end: line.span.start + match.index + words.length };
  const isTrigger = fault.code === 'trigger-never-fires';
  if (isTrigger ? !overlaps(subject, fault.span) : match.index > 0) return undefined;
  const verbs = [first, ...(second ? [second] : [])].map((verb) => verb.toLowerCase().replace('has', 'have'));
  const isPlace = card?.types.includes('battlefield') === true;
  const here = isPlace && !/^ here\b/.test(attempt.text.slice(subject.end)) ? ' here' : '';
  if (!isTrigger) {
    const text = `${isPlace ? 'Units here' : 'Friendly units'} ${verbs.join(' or ')}`;
    if (!mends(attempt, [{ span: subject, fix: text }])) return undefined;
    return {
      ...fault,
      label: `name the units that you mean, as in "${text}"`,
      alternatives: [alternative(subject, text)],
    };
  }
  const span: Span = {
    start: Math.min(fault.span.start, subject.start),
    end: Math.max(fault.span.end, subject.end),
  };
  const said = (others: string): string =>
    attempt.text.slice(span.start, subject.start) + others + attempt.text.slice(subject.end, span.end);
  const you = said(`you ${verbs.join(' or ')}${object}${here}`);
  const unit = said(
    `${isPlace ? 'a' : 'a friendly'} unit ${verbs.map((verb) => `${verb}s`).join(' or ')}${object}${here}`,
  );
  const alternatives = mends(attempt, [{ span, fix: unit }])
    ? [alternative(span, unit, `for each unit, write "${unit}"`)]
    : [];
  const others = alternatives.length > 0 && { alternatives };
  if (verbs.every((verb) => SHARED.includes(verb)) && !card?.types.includes('spell'))
    return { ...fault, span, label: `write "${you}"`, fix: you, ...others };
  return others ? { ...fault, span, label: 'say whom it is about', ...others } : undefined;
}

/** Neither "here" nor "me" has one sure meaning on such a card, so these are only choices. */
function otherWords(attempt: Attempt, fault: Problem): Problem | undefined {
  const words = written(attempt, fault.span);
  const others = /^here$/i.test(words)
    ? ['there', 'at a battlefield']
    : /^(?:me|this)$/i.test(words)
      ? ['a friendly unit']
      : [];
  const fitting = others
    .map((each) => inCaseOf(words, each))
    .filter((fix) => mends(attempt, [{ span: fault.span, fix }]));
  if (fitting.length === 0) return undefined;
  const label = `say ${others.length > 1 ? 'where' : 'which unit'} you mean, as in ${fitting.map((each) => `"${each}"`).join(' or ')}`;
  return { ...fault, label, alternatives: fitting.map((each) => alternative(fault.span, each)) };
}

export function wrongSpeaker(attempt: Attempt, fault: Problem): Problem | undefined {
  const { card } = attempt;
  if (!card || card.types.includes('unit') || !OF_SPEAKER.includes(fault.code)) return undefined;
  const reworded = otherSubject(attempt, fault) ?? otherWords(attempt, fault);
  const moved = withMove(attempt, fault);
  if (!moved || !reworded) return moved ?? reworded;
  const { span, fix, alternatives = [] } = reworded;
  const own =
    fix !== undefined && mends(attempt, [reworded])
      ? [alternative(span, fix, `for its player, write "${fix}"`)]
      : [];
  return { ...moved, alternatives: [...own, ...alternatives] };
}
