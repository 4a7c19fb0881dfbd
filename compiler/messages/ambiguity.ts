/** For words that can be taken in two ways, a wording for each. */
import type { Span } from '../../grammar/span.ts';
import { parseText, type ParsedLine } from '../../grammar/text/index.ts';
import { LIBRARY_FORMAT, type Ability, type Library } from '../../runtime/abilities/index.ts';
import { articleFor } from '../../grammar/text/inflection.ts';
import { explainCard } from '../explain/index.ts';
import type { Alternative, Problem } from '../model/contract.ts';
import { isAlike } from '../resolve/search.ts';
import { alternative, errorWithin, inCaseOf, mended, overlaps, written, type Attempt } from './attempt.ts';

const ORDINALS = ['first', 'second'];

/** Ways to point back at what some words named, the plainest first. */
function namesFor(words: string, index: number): string[] {
  if (/^(?:I|me|this)$/i.test(words)) return ['me'];
  const bare = words.replace(
    /^(?:an?|another|the|that|each|all|your|(?:up to )?(?:one|two|three|\d+)|any number of) /i,
    '',
  );
  const head = bare.replace(/ (?:at|in|from|with|here|there|that|you|they)\b.*/, '');
  const noun = head.replace(/.* /, '');
  return [...new Set([head, bare, `${ORDINALS[index]} ${noun}`, `other ${noun}`])].map(
    (each) => `the ${each}`,
  );
}

/** A wording counts only if it is then taken to refer to the thing that it is offered for. */
export function eachReferent(attempt: Attempt, fault: Problem): Problem | undefined {
  const { span, related = [] } = fault;
  if (related.length < 2) return undefined;
  const pronoun = written(attempt, span);
  const isPossessive = /^(?:its|their)$/i.test(pronoun);
  const found = related.flatMap((thing, index) => {
    const name = namesFor(written(attempt, thing), index)
      .map((each) => (!isPossessive ? each : each === 'me' ? 'my' : `${each}'s`))
      .map((each) => inCaseOf(pronoun, each))
      .find((fix) => {
        const place = { start: span.start, end: span.start + fix.length };
        const bound = mended(attempt, [{ span, fix }]);
        const referents = bound?.references
          .filter((each) => overlaps(each.span, place))
          .flatMap((each) => each.referents);
        if (!referents) return false;
        return (
          /^m[ey]$/i.test(fix) || (referents.length > 0 && referents.every((each) => overlaps(each, thing)))
        );
      });
    return name === undefined ? [] : [name];
  });
  if (found.length === 0)
    return { ...fault, label: 'give each a sentence of its own, so that only one comes before this' };
  const rest = found.length < related.length ? ', or give each a sentence of its own' : '';
  const label = `write ${found.map((each) => `"${each}"`).join(' or ')}${rest}`;
  return { ...fault, label, alternatives: found.map((each) => alternative(span, each)) };
}

const SIDES = new Map([
  ['friendly', ['you control', 'they control']],
  ['enemy', ['an opponent controls', "they don't control"]],
]);

/** "Friendly" or "enemy" in what each player does: seen from the card's side, or from theirs. */
export function eachSide(attempt: Attempt, fault: Problem): Problem | undefined {
  const { words } = attempt.line;
  const at = words.findIndex(({ start }) => start === fault.span.start);
  const [article, side, noun] = [words[at - 1], words[at], words[at + 1]];
  if (!side || !noun) return undefined;
  const hasArticle = article?.text === 'a' || article?.text === 'an';
  const span = { start: hasArticle ? article.start : side.start, end: noun.end };
  const thing = written(attempt, noun);
  const alternatives = (SIDES.get(side.text) ?? [])
    .map((whose) => `${hasArticle ? `${articleFor(thing)} ` : ''}${thing} ${whose}`)
    .filter((fix) => mended(attempt, [{ span, fix }]))
    .map((fix) => alternative(span, fix));
  return alternatives.length > 0 ? { ...fault, alternatives } : undefined;
}

/** Readings that are told apart in one message. */
const MOST_SHOWN = 3;
const MOST_COMMAS = 6;

/** What the line compiles to under each of its readings. The other lines are left out, as far as they can be. */
function readingsOf({ text, names, line, bind }: Attempt): Ability[][] {
  if (!('tree' in line)) return [];
  const lines = parseText(text, names).map((each): ParsedLine =>
    'tree' in each ? { ...each, others: () => [] } : each,
  );
  const at = lines.findIndex(({ span }) => overlaps(span, line.span));
  const found: Ability[][] = [];
  for (const { tree } of [line, ...line.others(undefined)]) {
    const bound = bind(text, lines.with(at, { ...line, tree, others: () => [] }));
    const isNew = !errorWithin(bound, line.span) && !found.some((each) => isAlike(each, bound.abilities));
    if (isNew && found.push(bound.abilities) === MOST_SHOWN) break;
  }
  return found;
}

/** Each reading in plain English, less the lines that they all share. */
function meaningsOf({ card, vocabulary }: Attempt, readings: Ability[][]): string[] {
  if (!card) return [];
  const library: Library = {
    formatVersion: LIBRARY_FORMAT,
    cards: [...vocabulary.tokens.values()],
    keywords: [...vocabulary.keywords.values()],
  };
  const told = readings.map((abilities) => explainCard({ ...card, abilities, effectAbilities: [] }, library));
  const meanings = told.map((lines) =>
    lines
      .filter((each) => !told.every((other) => other.includes(each)))
      .map((each) => each.trim())
      .join(' ')
      .replace(/:$/, ''),
  );
  return meanings.includes('') ? [] : meanings;
}

/** The words with a comma before each "and" or "or" in turn. */
function withCommas(attempt: Attempt, span: Span): string[] {
  const words = written(attempt, span);
  return [...words.matchAll(/(?<!,) (?:and|or|if|unless|while) /g)]
    .slice(0, MOST_COMMAS)
    .map(({ index }) => `${words.slice(0, index)},${words.slice(index)}`);
}

/** A wording counts only if it compiles to the same abilities as the reading that it is offered for. */
export function eachReading(attempt: Attempt, fault: Problem): Problem | undefined {
  const { span } = fault;
  const readings = readingsOf(attempt);
  if (readings.length < 2) return undefined;
  const meanings = meaningsOf(attempt, readings);
  const wordings = withCommas(attempt, span).map((fix) => ({ fix, bound: mended(attempt, [{ span, fix }]) }));
  const alternatives = readings.flatMap((abilities, index): Alternative[] => {
    const fix = wordings.find(({ bound }) => bound && isAlike(bound.abilities, abilities))?.fix;
    const meaning = meanings[index] && `to mean: ${meanings[index]}`;
    if (fix !== undefined)
      return [alternative(span, fix, [`write "${fix}"`, meaning].filter(Boolean).join(' '))];
    return meaning ? [{ title: `split the sentence ${meaning}`, edits: [] }] : [];
  });
  if (alternatives.length === 0) return undefined;
  const worded = alternatives.flatMap(({ edits }) =>
    edits.map(({ text }) => /\S+, \S+/.exec(text)?.[0] ?? text),
  );
  const label = `a comma says where it divides: ${worded.map((each) => `"… ${each} …"`).join(' or ')}`;
  return { ...fault, ...(worded.length === readings.length && { label }), alternatives };
}
