/** A designer's counters, statuses, resources, verbs, terms and lists. Each is spelt out once, in a remark. */
import type {
  Amount,
  EventPattern,
  Filter,
  KeywordDefinition,
  Selector,
  Stat,
} from '../../runtime/abilities/index.ts';
import type { Narrator } from './narrator.ts';
import type { EventWords } from './words/event-words.ts';
import type { Noun } from './words/prose.ts';
import { counterIn, counterStat, isCounterStat } from '../../runtime/abilities/index.ts';
import { formsOfVerb } from '../model/verb-forms.ts';
import { isSame } from '../resolve/search.ts';
import { ability } from './abilities.ts';
import { soMany } from './amounts.ts';
import { condition } from './conditions.ts';
import { instructions } from './instructions.ts';
import { PLAYER, pointingAt, readsIn, THING } from './narrator.ts';
import { EVENT_WORDS } from './words/event-words.ts';
import { STAT_NAMES } from './words/glossary.ts';
import { list, phrase, sentence, withArticle } from './words/prose.ts';
import { isSingle, nounOf } from './nouns.ts';
import { predicate } from './qualities.ts';

const definitionOf = (n: Narrator, word: string): KeywordDefinition | undefined =>
  n.library.keywords.find(({ name }) => name === word);

/** A narrator for a definition's own text, unless that is being told already. */
function inside(
  n: Narrator,
  definition: KeywordDefinition,
  use: { value?: Amount; selector?: Selector } = {},
): Narrator | undefined {
  const { name } = definition;
  if (n.keywords.some((one) => one.name === name)) return undefined;
  return {
    ...n,
    keywords: [...n.keywords, { kind: 'keyword', name, ...use }],
    reads: readsIn(definition, n.reads),
  };
}

const inOneLine = (lines: string[]): string => lines.map((line) => line.trim()).join(' ');

/** What one of them is called, and several. */
export function counterNoun(n: Narrator, word: string): Noun {
  const definition = definitionOf(n, word);
  const noun: Noun = definition?.sort === 'counter' ? [`${word} counter`, `${word} counters`] : [word, word];
  const inner = definition?.abilities.length && inside(n, definition);
  if (inner)
    n.remarks.add(
      `For ${definition.ofPlayers ? 'a player ("you")' : 'a bearer'} of ${noun[1]}: ${inOneLine(definition.abilities.flatMap((each) => ability({ ...inner, self: 'the bearer' }, each)))}`,
    );
  return noun;
}

export const isStatus = (n: Narrator, word: string): boolean => definitionOf(n, word)?.sort === 'status';

/** "2 Bounty counters", "3 Rage", "Barrier". */
export function counted(n: Narrator, word: string, size: Amount, bearer: Selector): string {
  const noun = counterNoun(n, word);
  if (isStatus(n, word)) return word;
  const factors = (amount: Amount): Amount[] =>
    amount.kind === 'product'
      ? amount.of.flatMap(factors)
      : amount.kind === 'fixed' && Math.abs(amount.value) === 1
        ? []
        : [amount];
  const [only, other] = factors(size);
  const isAll = !other && only?.kind === 'stat' && only.stat === counterStat(word) && isSame(only.of, bearer);
  return isAll ? `all ${noun[1]}` : phrase(...soMany(n, size, noun));
}

export function statName(n: Narrator, stat: Stat): string {
  if (!isCounterStat(stat)) return STAT_NAMES[stat];
  const [one, many] = counterNoun(n, counterIn(stat));
  return one === many ? one : `number of ${many}`;
}

/** The remark tells what the word stands for in this card, so it names no "I" or "you" of the definition. */
export function termName(n: Narrator, { word, filters }: Filter & { kind: 'term' }, noun: Noun): string {
  const kind = noun === PLAYER ? PLAYER : THING;
  const meanings = filters.map((filter) =>
    filter.kind === 'where'
      ? condition(pointingAt({ ...n, taken: [] }, filter.name, kind), filter.condition)
      : `it ${predicate(n, [filter], { noun: kind, plural: false })}`,
  );
  n.remarks.add(sentence(`${withArticle(kind[0])} is ${word} when`, list(meanings, 'and')));
  return word;
}

export function listName(n: Narrator, word: string): string {
  n.remarks.add(sentence(`the list ${word} holds`, list(definitionOf(n, word)?.cards ?? [], 'and')));
  return `the list ${word}`;
}

/** The instructions of a verb, with its number and its object filled in. */
export function meaningOfVerb(
  n: Narrator,
  { word, amount, on }: { word: string; amount: Amount; on?: Selector },
): string[] {
  const definition = definitionOf(n, word);
  const [body] = definition?.abilities ?? [];
  // It is done to each object by itself.
  const isSeveral = on !== undefined && !isSingle(n, on);
  const around = isSeveral ? pointingAt(n, 'object of the verb', nounOf(n, on)) : n;
  const selector: Selector | undefined = isSeveral ? { kind: 'bound', name: 'object of the verb' } : on;
  const inner = definition && inside(around, definition, { value: amount, ...(selector && { selector }) });
  return inner && body?.kind === 'spell' ? instructions(inner, body.script.effects) : [];
}

export const takesNumber = (n: Narrator, word: string): boolean =>
  definitionOf(n, word)?.parameters.includes('number') === true;

export function eventWords(n: Narrator, { event, word }: EventPattern): EventWords {
  const definition = word === undefined ? undefined : definitionOf(n, word);
  if (!definition) return EVENT_WORDS[event];
  if (event === 'verb') {
    const [base, , , participle] = formsOfVerb(definition);
    return definition.parameters.includes('selector')
      ? { act: `do "${base}" to _`, own: `be ${participle}` }
      : { act: `do "${base}"` };
  }
  const [, unit] = counterNoun(n, definition.name);
  const verb = event === 'addCounters' ? 'gain' : event === 'spendCounters' ? 'spend' : 'lose';
  return definition.ofPlayers ? { act: `${verb} #`, unit } : { ...EVENT_WORDS[event], unit };
}
