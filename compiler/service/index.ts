/** The language service: what an editor asks about some files. Plain data in and out; spans are file offsets. */
import { format, parseFile, tidyName, type Block, type DeckBlock, type Span } from '../../grammar/index.ts';
import type { Deck } from '../../runtime/abilities/index.ts';
import type { Compilation, CompileInput, Definition, SourceFile } from '../model/compilation.ts';
import type { PoolRow } from '../model/pool-row.ts';
import { BASE_FILES, createCompiler } from '../project/compile.ts';
import { completionsAt, type Completions } from './completion.ts';
import { changeDeck, deckAsWritten, printDeck, type DeckChange } from './decks.ts';
import { describeDefinition } from './defined-words.ts';
import { excerptOf, type Excerpt, type Wanted } from './excerpt.ts';
import { fixAll, type Fixed } from './fixes.ts';
import { mentionsIn, tagsIn, type Mention } from './mentions.ts';
import { renameInScenario, type Rename } from './rename-edits.ts';
import { renameEverywhere, type Renaming } from './rename.ts';
import { createUsage } from './usage.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

export type { Completion, Completions } from './completion.ts';
export type { DeckChange, DeckPart } from './decks.ts';
export type { Excerpt, Wanted } from './excerpt.ts';
export type { Fixed } from './fixes.ts';
export type { Rename, TextEdit } from './rename-edits.ts';
export type { Renaming } from './rename.ts';

export interface Hover {
  span: Span;
  title: string;
  /** Plain text. */
  paragraphs: string[];
}

export interface OutlineEntry {
  kind: 'card' | 'keyword' | 'rewrite' | 'deck' | 'scenario';
  sort?: NonNullable<Definition['sort']>;
  name: string;
  span: Span;
  nameSpan: Span;
}

export interface LanguageService {
  /** Compiles the files, which every other question is then about. */
  update: (input: CompileInput) => Compilation;
  complete: (file: string, offset: number) => Completions;
  hover: (file: string, offset: number) => Hover | undefined;
  definition: (file: string, offset: number) => Definition | undefined;
  /** A pronoun or the like at the offset, then the words that it stands for. */
  referents: (file: string, offset: number) => Span[];
  /** Where a file has a counter, status, resource, verb, term or list, in any of its spellings. */
  definedWords: (file: string) => Span[];
  /** The name of a card, defined word or deck at the offset. */
  nameAt: (file: string, offset: number) => { name: string; span: Span } | undefined;
  /** The edits that rename it everywhere, or the reason why the cards would not then play as they do. */
  rename: (file: string, offset: number, name: string) => Renaming;
  /** Lines of a scenario that is in none of the files, such as a position's set-up, after the same rename. */
  renameInScenario: (text: string, rename: Rename) => string;
  outline: (file: string) => OutlineEntry[];
  format: (file: string) => string;
  /** Some files or one card, with all that they need from the other files and from the pool. */
  excerpt: (wanted: Wanted) => Excerpt;
  /** The files with every certain fix applied. */
  fixAll: () => Fixed;
  /** The decks of a file as they are written, whether or not they compile. */
  decksIn: (file: string) => { deck: Deck; span: Span }[];
  /** The file's text after a change to the deck at that index of `decksIn`. */
  changeDeck: (file: string, index: number, change: DeckChange) => string;
  printDeck: (deck: Deck) => string;
}

const holds = (span: Span | undefined, offset: number): boolean =>
  span !== undefined && span.start <= offset && offset <= span.end;

const isNamed = (kind: Definition['kind'], name: string, mention: Pick<Mention, 'kind' | 'name'>): boolean =>
  (kind === 'token' ? 'card' : kind) === mention.kind && name.toLowerCase() === mention.name.toLowerCase();

const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);

function describe(mention: Mention, compilation: Compilation): Hover | undefined {
  const { span } = mention;
  if (mention.kind === 'keyword') {
    const keyword = compilation.keywords.find(({ name }) => isNamed('keyword', name, mention));
    return keyword && { span, ...describeDefinition(keyword, compilation.vocabulary) };
  }
  const card = mention.kind === 'card' ? compilation.findCard(mention.name)?.card : undefined;
  if (!card) return undefined;
  const { supertypes, types, domains, might } = card.header;
  const kind = [...domains, ...supertypes, ...types].join(' ');
  return {
    span,
    title: `${card.name} (${might === undefined ? kind : `${kind}, ${might} Might`})`,
    paragraphs: card.texts.flatMap(({ text }) => linesOf(text)),
  };
}

function referentsAt({ cards, keywords }: Compilation, file: string, offset: number): Span[] {
  for (const text of [...cards.flatMap(({ texts }) => texts), ...keywords.map((keyword) => keyword.text)]) {
    const base = text.offset;
    if (text.file !== file || base === undefined) continue;
    const found = text.references.find(({ span }) => holds(span, offset - base));
    if (!found) continue;
    const spans = found.referents.map(({ start, end }) => ({ start: start + base, end: end + base }));
    // "Here" and "me" have no words before them to stand for: they mean the card.
    const own = cards.find((card) => card.texts.includes(text))?.nameSpan;
    const word = { start: found.span.start + base, end: found.span.end + base };
    return [word, ...(spans.length === 0 && own ? [own] : spans)];
  }
  return [];
}

export function createLanguageService(): LanguageService {
  const compiler = createCompiler();
  const usage = createUsage();
  let given: CompileInput = {};
  let pool: readonly PoolRow[] = [];
  let files: readonly SourceFile[] = [];
  let latest: Compilation | undefined;
  const trees = new Map<string, { text: string; blocks: Block[] }>();

  const compilation = (): Compilation => (latest ??= compiler.compile({}));
  const sourceOf = (file: string): string =>
    [...files, ...BASE_FILES].find(({ name }) => name === file)?.text ?? '';

  function blocksOf(file: string): Block[] {
    const [text, earlier] = [sourceOf(file), trees.get(file)];
    if (earlier?.text === text) return earlier.blocks;
    const sound = new Map(
      earlier?.blocks.flatMap((block) =>
        block.kind === 'card' && block.errors.length === 0
          ? [[earlier.text.slice(block.span.start, block.span.end), block] as const]
          : [],
      ),
    );
    const { blocks } = parseFile(text, (written) => sound.get(written));
    trees.set(file, { text, blocks });
    return blocks;
  }

  const deckBlocksOf = (file: string): DeckBlock[] => blocksOf(file).filter((block) => block.kind === 'deck');

  function mentionAt(file: string, offset: number): Mention | undefined {
    const block = blocksOf(file).find(({ span }) => holds(span, offset));
    if (!block) return undefined;
    const { vocabulary } = compilation();
    const tokens = tagsIn(block).flatMap((tag): Mention[] =>
      vocabulary.tokens.has(tag.name) ? [{ ...tag, kind: 'card' }] : [],
    );
    return [...mentionsIn(sourceOf(file), block, vocabulary), ...tokens].find(({ span }) =>
      holds(span, offset),
    );
  }

  function definitionOf(mention: Pick<Mention, 'kind' | 'name'> | undefined): Definition | undefined {
    return mention && compilation().definitions.find(({ kind, name }) => isNamed(kind, name, mention));
  }

  function describeReference(file: string, offset: number): Hover | undefined {
    const [span, ...referents] = referentsAt(compilation(), file, offset);
    if (!span || referents.length === 0) return undefined;
    const wordsAt = ({ start, end }: Span): string => sourceOf(file).slice(start, end).replace(/^"|"$/g, '');
    const meaning = referents.map((each) => `"${wordsAt(each)}"`).join(' and ');
    const isHere = wordsAt(span).toLowerCase() === 'here';
    return {
      span,
      title: wordsAt(span),
      paragraphs: [
        isHere ? `Wherever this card is at that moment (rule ${RULE.referents}).` : `Refers to ${meaning}.`,
      ],
    };
  }

  function rename(file: string, offset: number, wanted: string): Renaming {
    const old = definitionOf(mentionAt(file, offset));
    if (!old)
      return { ok: false, reason: 'Only a card, a token, a deck or a word that you define can be renamed.' };
    return renameEverywhere(old, tidyName(wanted), {
      files: files.map((each) => ({ ...each, blocks: blocksOf(each.name) })),
      compilation: compilation(),
      compile: (each) => compiler.compile({ ...given, files: each }),
    });
  }

  return {
    update(input) {
      given = input;
      pool = input.pools
        ? [...(input.pool ?? []), ...input.pools.flatMap(({ rows }) => rows)]
        : (input.pool ?? []);
      files = input.files ?? [];
      for (const name of trees.keys()) if (!files.some((file) => file.name === name)) trees.delete(name);
      latest = compiler.compile(input);
      return latest;
    },
    complete: (file, offset) =>
      completionsAt(sourceOf(file), offset, { compilation: compilation(), pool, usage }),
    hover(file, offset) {
      const mention = mentionAt(file, offset);
      return mention ? describe(mention, compilation()) : describeReference(file, offset);
    },
    definition: (file, offset) => definitionOf(mentionAt(file, offset)),
    referents: (file, offset) => referentsAt(compilation(), file, offset),
    definedWords(file) {
      const { keywords, vocabulary } = compilation();
      const own = new Set(keywords.flatMap(({ name, sort }) => (sort ? name : [])));
      return (own.size > 0 ? blocksOf(file) : [])
        .flatMap((block) => mentionsIn(sourceOf(file), block, vocabulary))
        .flatMap(({ kind, name, span }) => (kind === 'keyword' && own.has(name) ? span : []));
    },
    nameAt(file, offset) {
      const mention = mentionAt(file, offset);
      return mention && { name: mention.name, span: mention.span };
    },
    rename,
    renameInScenario,
    outline: (file) =>
      blocksOf(file).flatMap((block) =>
        'name' in block && block.kind !== 'set'
          ? [
              {
                kind: block.kind,
                ...(block.kind === 'keyword' && block.sort && { sort: block.sort }),
                name: block.name.value,
                span: block.span,
                nameSpan: block.name.span,
              },
            ]
          : [],
      ),
    format: (file) => format(sourceOf(file)).text,
    excerpt: (wanted) => excerptOf(wanted, { files, pool }, compilation().vocabulary),
    fixAll: () => fixAll(files, (each) => compiler.compile({ ...given, files: each }).diagnostics),
    decksIn: (file) =>
      deckBlocksOf(file).map((block) => ({ deck: deckAsWritten(block, compilation()), span: block.span })),
    changeDeck(file, index, change) {
      const block = deckBlocksOf(file)[index];
      return block ? changeDeck(sourceOf(file), block, change, compilation()) : sourceOf(file);
    },
    printDeck: (deck) => printDeck(deck, compilation()),
  };
}
