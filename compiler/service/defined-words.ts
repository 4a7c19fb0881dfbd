/** The counters, statuses, resources, verbs, terms and lists in a text, and what an editor says of them. */
import type { Span } from '../../grammar/index.ts';
import type { Form } from '../../grammar/text/tree.ts';
import type { Word } from '../../grammar/text/index.ts';
import type { KeywordDefinition, WordSort } from '../../runtime/abilities/index.ts';
import type { CompiledKeyword } from '../model/compilation.ts';
import type { Vocabulary } from '../model/contract.ts';
import { lex } from '../../grammar/text/lexer.ts';
import { singularOf } from '../../grammar/text/inflection.ts';
import { CARD_TYPES } from '../../runtime/abilities/index.ts';
import { formsOfVerb } from '../model/verb-forms.ts';
import { namesOf } from '../read/index.ts';

export interface WordUse {
  name: string;
  span: Span;
  /** `singular` is the name as it is defined, and `member` is one card of a list. */
  form: 'singular' | 'plural' | 'member' | Form;
  /** The number that a verb is given, if one is written. */
  amount?: string;
}

const SUBJECT = /^(?:i|you|they|it|who|opponents?|players?)$/;
const BEFORE_PARTICIPLE = /^(?:have|has|had|am|is|are|was|were|be|been|an?|each|all|enemy|friendly)$/;

/** Which form a spelling is, where a verb spells several alike, as "scorched" or "split". */
function formOfVerb(forms: Form[], before = '', after = ''): Form {
  const isParticiple = BEFORE_PARTICIPLE.test(before) || after === 'this';
  const wanted: Form[] =
    isParticiple && !SUBJECT.test(before)
      ? ['participle']
      : ['base', 'third', SUBJECT.test(before) ? 'past' : 'participle'];
  return wanted.find((form) => forms.includes(form)) ?? forms[0] ?? 'base';
}

/** Those among the words of a text. */
export function definedAmong(words: Word[], text: string): WordUse[] {
  return words.flatMap((word, index): WordUse[] => {
    const spelling = /^<(.+)>$/.exec(word.text)?.[1];
    const { name, forms } = word;
    if (spelling === undefined || name === undefined) return [];
    // It may stand in brackets, with a number.
    const start = word.start + Math.max(0, text.slice(word.start, word.end).toLowerCase().indexOf(spelling));
    const span = { start, end: start + spelling.length };
    if (forms) {
      const form = formOfVerb(forms, words[index - 1]?.text, words[index + 1]?.text);
      const amount = /^ (?:[^.,:\n]*? (?:for|by) )?(\d+|X)\b/.exec(text.slice(span.end))?.[1];
      return [{ name, span, form, ...(amount !== undefined && { amount }) }];
    }
    if (word.class === 'LIST')
      return [{ name, span, form: spelling === singularOf(spelling) ? 'member' : 'plural' }];
    return [{ name, span, form: spelling === name.toLowerCase() ? 'singular' : 'plural' }];
  });
}

export function definedWordsIn(text: string, vocabulary: Vocabulary, self = ''): WordUse[] {
  const names = namesOf(vocabulary, self);
  return names.defined.size === 0 ? [] : definedAmong(lex(text, names).flat(), text);
}

const LEADS: Record<WordSort | 'keyword', string> = {
  keyword: 'Short for',
  counter: 'Whatever has one',
  status: 'Whatever has it',
  resource: 'Whoever has some',
  verb: 'Short for',
  term: 'Means',
  list: 'Holds',
};

function bearersOf({ sort, types, ofPlayers, parameters }: KeywordDefinition): string {
  if (sort === 'resource' || (sort === 'verb' && !parameters.includes('selector'))) return '';
  if (ofPlayers) return ', on player';
  return types.length < CARD_TYPES.length ? `, on ${types.join(' or ')}` : '';
}

/** A keyword or another definition, in plain text. */
export function describeDefinition(
  { name, sort, rule, reminder = '', text }: CompiledKeyword,
  vocabulary: Vocabulary,
): { title: string; paragraphs: string[] } {
  const header = vocabulary.keywords.get(name);
  const meaning = header?.cards?.join(', ') ?? text.text.trim().replace(/\s*\n\s*/g, ' ');
  const notes = [sort && `${sort}${header ? bearersOf(header) : ''}`, rule && `rule ${rule}`].filter(Boolean);
  const forms = sort === 'verb' && header ? [...new Set(formsOfVerb(header))] : [];
  const lead = header?.ofPlayers
    ? LEADS[sort ?? 'keyword'].replace('Whatever', 'Whoever')
    : LEADS[sort ?? 'keyword'];
  return {
    title: notes.length > 0 ? `${name} (${notes.join(', ')})` : name,
    paragraphs: [
      reminder === meaning ? '' : reminder,
      meaning && `${lead}: ${meaning}`,
      forms.length > 0 ? `Forms: ${forms.join(', ')}.` : '',
    ].filter(Boolean),
  };
}
