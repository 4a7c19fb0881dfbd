/** Binds keywords, then tokens, then any card on demand. All results hold for as long as the vocabulary does. */
import { LIMITS } from '../model/limits.ts';
import type { Ability, Card } from '../../runtime/abilities/index.ts';
import type { BoundText, Vocabulary } from '../model/contract.ts';
import { reminderSigns } from '../lint/reminders.ts';
import { areSame, type CardDeclaration, type KeywordDeclaration } from '../declare/load.ts';
import type { Scope } from './scope.ts';
import type { Stages } from './stages.ts';
import { bindSafely, chooseWording, type BoundPart, type Wording } from './texts.ts';

/** Remembered names beyond which a binding starts afresh, so that a long editing session stays small. */
const MOST_REMEMBERED = 20_000;
const MOST_TEXTS_A_NAME = 8;

interface RememberedText {
  header: CardDeclaration['header'];
  part: BoundPart['part'];
  firstId: number;
  text: string;
  bound: BoundText;
}

export interface Binding {
  /** Everything that the vocabulary was made from. */
  fingerprint: string;
  /** The declarations and tags that it was last found to hold for. */
  sources: unknown[];
  vocabulary: Vocabulary;
  /** By name key. */
  keywordTexts: Map<string, BoundText>;
  /** By the card's name, the latest first. */
  cardTexts: Map<string, RememberedText[]>;
  /** How each keyword's reminder is recognised. */
  reminders: [keyword: string, sign: RegExp][];
  stages: Stages;
}

export function assemble(card: CardDeclaration, parts: BoundPart[]): Card {
  const abilities = (part: BoundPart['part']): Ability[] =>
    parts.find((each) => each.part === part)?.bound.abilities ?? [];
  return Object.assign({}, card.header, {
    abilities: abilities('rules'),
    effectAbilities: abilities('effect'),
  });
}

/** Gives back `previous` when nothing that a text could name has changed. */
export function bindVocabulary(scope: Scope, stages: Stages, previous: Binding | undefined): Binding {
  const keywords = [...scope.keywords.values()];
  const rewrites = scope.tokens.flatMap(({ key }) => scope.rewrites.get(key) ?? []);
  const sources = [...keywords, ...scope.tokens, ...rewrites, ...scope.tags];
  const isSmall = previous !== undefined && previous.cardTexts.size < MOST_REMEMBERED;
  if (isSmall && areSame(previous.sources, sources)) return previous;
  const tokens = scope.tokens.map((card) => ({ card, wording: chooseWording(card, scope) }));
  const reminders = keywords.flatMap(({ name, block }) =>
    block.fields.flatMap((field): [string, string][] =>
      field.kind === 'reminder' ? [[name, field.value.value]] : [],
    ),
  );
  const fingerprint = JSON.stringify([
    reminders,
    keywords.map(({ header, block }) => [header, block.body.text]),
    tokens.map(({ card, wording }) => [card.header, wording.texts.map(({ part, text }) => [part, text])]),
    [...scope.tags].sort(),
  ]);
  if (isSmall && previous.fingerprint === fingerprint) return Object.assign(previous, { sources });

  const declared: Vocabulary = {
    keywords: new Map(keywords.map(({ header }) => [header.name, { ...header, abilities: [] }])),
    tokens: new Map(tokens.map(({ card }) => [card.name, assemble(card, [])])),
    tags: scope.tags,
  };
  const keywordTexts = new Map<string, BoundText>();
  // A term is spelt out where it is used, so each waits for those that it uses. What is left over is circular.
  let terms = keywords.filter(({ header }) => header.sort === 'term');
  for (let depth = 0; depth < LIMITS.termDepth && terms.length > 0; depth++) {
    for (const term of terms) keywordTexts.set(term.key, bindKeyword(term, declared, stages));
    terms = terms.filter(({ key }) =>
      keywordTexts.get(key)?.problems.some(({ code }) => code === 'circular-keyword'),
    );
  }
  for (const keyword of keywords)
    if (!keywordTexts.has(keyword.key)) keywordTexts.set(keyword.key, bindKeyword(keyword, declared, stages));
  const binding: Binding = {
    fingerprint,
    sources,
    vocabulary: declared,
    keywordTexts,
    cardTexts: new Map(),
    reminders: reminderSigns(reminders),
    stages,
  };
  for (const { card, wording } of tokens) {
    declared.tokens.set(card.name, assemble(card, bindCard(card, wording, binding)));
  }
  return binding;
}

function bindKeyword(
  { header, block }: KeywordDeclaration,
  vocabulary: Vocabulary,
  stages: Stages,
): BoundText {
  const { text } = block.body;
  const bound = bindSafely(text, 0, () => stages.bindKeywordText(text, header, vocabulary));
  vocabulary.keywords.set(header.name, { ...header, abilities: bound.abilities });
  return bound;
}

export function bindCard(card: CardDeclaration, wording: Wording, binding: Binding): BoundPart[] {
  if (!card.typed) return [];
  const { header } = card;
  let firstId = 0;
  return wording.texts.map((chosen) => {
    const { part, source, text, offset } = chosen;
    const known = binding.cardTexts.get(header.name) ?? [];
    let bound = known.find(
      (each) =>
        each.text === text &&
        each.part === part &&
        each.firstId === firstId &&
        (each.header === header || JSON.stringify(each.header) === JSON.stringify(header)),
    )?.bound;
    if (!bound) {
      const options = { part, firstId };
      bound = bindSafely(text, firstId, () =>
        binding.stages.bindCardText(text, header, binding.vocabulary, options),
      );
      binding.cardTexts.set(header.name, [
        { header, part, firstId, text, bound },
        ...known.slice(0, MOST_TEXTS_A_NAME - 1),
      ]);
    }
    firstId = bound.nextId;
    return { part, source, text, offset, bound };
  });
}
