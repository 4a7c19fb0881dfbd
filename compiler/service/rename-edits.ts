/** The edits that a rename makes to files and scenarios. */
import { printItems, quote, type Block, type Span, type TextPart } from '../../grammar/index.ts';
import { articleFor, pluralOf, singularOf } from '../../grammar/text/inflection.ts';
import { VOCABULARY } from '../../grammar/text/index.ts';
import type { Compilation, Definition, SourceFile } from '../model/compilation.ts';
import { inCaseOf } from '../messages/attempt.ts';
import { nameKey } from '../declare/load.ts';
import { blankReminders, textHash } from '../model/text-hash.ts';
import { formsOfVerb } from '../model/verb-forms.ts';
import { definedWordsIn } from './defined-words.ts';
import { mentionsIn, tagsIn, type Mention } from './mentions.ts';
import { namesInScenario } from './scenario-names.ts';

export interface Rename {
  kind: Definition['kind'];
  sort?: NonNullable<Definition['sort']>;
  from: string;
  to: string;
  /** The new verb's other forms, if it is irregular. */
  forms?: string[];
  /** What becomes of a tag of the same name, if there is one. It goes with a token, unless it is not the files' own. */
  tag?: 'renamed' | 'kept';
}

export interface TextEdit {
  file: string;
  span: Span;
  text: string;
}

export interface ParsedFile extends SourceFile {
  blocks: Block[];
}

type Edit = Omit<TextEdit, 'file'>;

/** A text after those of the edits that lie within it. */
export function withEdits({ text, offset }: TextPart, edits: Edit[]): string {
  let [result, done] = ['', 0];
  for (const { span, text: put } of edits.toSorted((one, other) => one.span.start - other.span.start)) {
    if (span.start < offset || span.end > offset + text.length) continue;
    result += text.slice(done, span.start - offset) + put;
    done = span.end - offset;
  }
  return result + text.slice(done);
}

export function isRenamed({ kind, name, mayBeTag }: Mention, rename: Rename): boolean {
  if (nameKey(name) !== nameKey(rename.from)) return false;
  if (kind === 'tag') return rename.tag === 'renamed';
  return kind === (rename.kind === 'token' ? 'card' : rename.kind) && !(mayBeTag && rename.tag === 'kept');
}

const inflected =
  (index: number) =>
  (name: string, written: string, forms: string[] = []): string =>
    inCaseOf(written, formsOfVerb({ name, forms })[index] ?? name);

const FORMS: Record<Mention['form'], (name: string, written: string, forms?: string[]) => string> = {
  quoted: (name) => quote(name),
  item: (name) => printItems([name]),
  scenario: (name) => `"${name}"`,
  singular: (name) => name,
  plural: (name) => pluralOf(name),
  member: (name) => singularOf(name),
  base: inflected(0),
  third: inflected(1),
  past: inflected(2),
  participle: inflected(3),
};

/** The new name, and "a" or "an" before it as it needs. */
function editsAt(
  source: string,
  { span, form }: Pick<Mention, 'span' | 'form'>,
  { to, forms }: Rename,
): Edit[] {
  const edit = { span, text: FORMS[form](to, source.slice(span.start, span.end), forms) };
  const before = source.slice(Math.max(0, span.start - 12), span.start);
  // In a scenario, "A" is more likely an alias.
  const pattern = form === 'scenario' ? /(?<= )(an?) +$/ : /(?<![\p{L}\d'’-])([Aa]n?)[ \u00a0]+\[?$/u;
  const [gap = '', article] = pattern.exec(before) ?? [];
  if (article === undefined || article.toLowerCase() === articleFor(to)) return [edit];
  const start = span.start - gap.length;
  return [{ span: { start, end: start + article.length }, text: inCaseOf(article, articleFor(to)) }, edit];
}

export function renameInScenario(text: string, rename: Rename): string {
  const whole = { text, offset: 0 };
  const mentions = namesInScenario(
    whole,
    rename.sort && [{ name: rename.from, sort: rename.sort }],
  ).mentions.filter((mention) => isRenamed(mention, rename));
  return withEdits(
    whole,
    mentions.flatMap((mention) => editsAt(text, mention, rename)),
  );
}

/** The reminder texts of a block, with all else blanked. */
function remindersIn(source: string, block: Block): TextPart[] {
  const asides = (part: TextPart | undefined): TextPart[] => {
    if (!part) return [];
    const rules = blankReminders(part.text);
    return [
      { ...part, text: part.text.replace(/\S/g, (each, at: number) => (rules[at] === ' ' ? each : ' ')) },
    ];
  };
  if (block.kind === 'card' || block.kind === 'rewrite') return [block.rules, block.effect].flatMap(asides);
  if (block.kind !== 'keyword') return [];
  const lines = block.fields.flatMap((field) => (field.kind === 'reminder' ? field.value.span : []));
  return [
    ...lines.map(({ start, end }) => ({ text: source.slice(start, end), offset: start })),
    ...asides(block.body),
  ];
}

/** Reminder text is free prose, so only the name with its own capitals counts, and not as part of a longer name. */
function proseFinder(
  { kind, sort, from }: Rename,
  { definitions, vocabulary }: Compilation,
): (prose: TextPart) => Pick<Mention, 'span' | 'form'>[] {
  if (sort)
    return ({ text, offset }) =>
      definedWordsIn(text.replace(/[()"“”]/g, ' '), vocabulary)
        .filter(({ name, span }) => name === from && (sort === 'verb' || text[span.start] === from[0]))
        .map(({ span, form }) => ({ form, span: { start: offset + span.start, end: offset + span.end } }));
  if (kind === 'deck' || (kind === 'card' && VOCABULARY.has(nameKey(from)))) return () => [];
  const names = [...definitions.map(({ name }) => name), ...vocabulary.tags]
    .filter((name) => name.includes(from))
    .flatMap((name) => [name, pluralOf(name), `${name}s`])
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll("'", "['’]"));
  const pattern = new RegExp(`(?<![\\p{L}\\d])(?:${names.join('|')})(?![\\p{L}\\d])`, 'gu');
  return ({ text, offset }) =>
    [...text.matchAll(pattern)].flatMap(({ 0: written, index }) => {
      const isKeyword = text[index - 1] === '[' || (kind === 'keyword' && !vocabulary.tokens.has(from));
      const form = [from, pluralOf(from), `${from}s`].indexOf(written.replaceAll('’', "'"));
      if (form < 0 || isKeyword !== (kind === 'keyword')) return [];
      const span = { start: offset + index, end: offset + index + written.length };
      return [{ span, form: form === 0 ? 'singular' : 'plural' }];
    });
}

/** The `forms` line of a renamed verb is added, replaced or removed. */
function formsEdits(source: string, block: Block, { sort, from, forms }: Rename): Edit[] {
  if (sort !== 'verb' || block.kind !== 'keyword' || block.name.value !== from) return [];
  const old = block.fields.find(({ kind }) => kind === 'forms')?.span;
  const line = forms && `forms ${printItems(forms)}`;
  if (old && line) return [{ span: old, text: line }];
  const lineBefore = (at: number): number => source.slice(0, at).trimEnd().length;
  if (old) return [{ span: { start: lineBefore(old.start), end: old.end }, text: '' }];
  // It goes after any comment on the first line, indented as the next line is.
  const [rest = '', indent = ''] = /^[^\r\n]*(\s*)/.exec(source.slice(block.head.end)) ?? [];
  const at = block.head.end + rest.length;
  return line ? [{ span: { start: at, end: at }, text: line + indent }] : [];
}

/** A rewrite that fits a card's printed text is given the hash of that text as it will be. */
function hashEdits(files: ParsedFile[], edits: TextEdit[]): TextEdit[] {
  const hashes = new Map<string, string>();
  const rewrites = files.flatMap(({ name: file, blocks }) =>
    blocks.flatMap((block) => (block.kind === 'rewrite' ? { file, block } : [])),
  );
  const rewritten = new Set(rewrites.map(({ block }) => nameKey(block.name.value)));
  for (const { name, blocks } of files) {
    const own = edits.filter(({ file }) => file === name);
    for (const block of blocks) {
      if (block.kind !== 'card' || !rewritten.has(nameKey(block.name.value))) continue;
      const [rules = '', effect] = [block.rules, block.effect].map((part) => part && withEdits(part, own));
      const before = textHash(block.rules?.text ?? '', block.effect?.text);
      hashes.set(`${before} ${nameKey(block.name.value)}`, textHash(rules, effect));
    }
  }
  return rewrites.flatMap(({ file, block }) =>
    block.fields.flatMap(({ value: { value, span } }) => {
      const text = hashes.get(nameKey(`${value} ${block.name.value}`));
      return text === undefined || text === value.toLowerCase() ? [] : { file, span, text };
    }),
  );
}

export function editsFor(rename: Rename, files: ParsedFile[], compilation: Compilation): TextEdit[] {
  const inProse = proseFinder(rename, compilation);
  const edits = files.flatMap(({ name: file, text, blocks }) =>
    blocks
      .flatMap((block) => [
        ...[...mentionsIn(text, block, compilation.vocabulary), ...tagsIn(block)].filter((mention) =>
          isRenamed(mention, rename),
        ),
        ...remindersIn(text, block).flatMap(inProse),
      ])
      .flatMap((mention) => editsAt(text, mention, rename))
      .concat(blocks.flatMap((block) => formsEdits(text, block, rename)))
      .map((edit) => ({ file, ...edit })),
  );
  return [...edits, ...hashEdits(files, edits)];
}
