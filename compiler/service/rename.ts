/** Renames a card, token, defined word or deck, but only if everything then plays as it did. */
import { isKnownWord } from '../../grammar/text/index.ts';
import { lex } from '../../grammar/text/lexer.ts';
import { namesOf } from '../read/index.ts';
import type { Compilation, Definition, SourceFile } from '../model/compilation.ts';
import { nameKey } from '../declare/load.ts';
import { approvalOf, stampOf } from '../review/approval.ts';
import { changeBy } from './rename-check.ts';
import {
  editsFor,
  isRenamed,
  withEdits,
  type ParsedFile,
  type Rename,
  type TextEdit,
} from './rename-edits.ts';
import { namesInScenario } from './scenario-names.ts';

export type Renaming = ({ ok: true; edits: TextEdit[] } & Rename) | { ok: false; reason: string };

interface Project {
  files: ParsedFile[];
  compilation: Compilation;
  /** Compiles the project with other files in place of these. */
  compile: (files: SourceFile[]) => Compilation;
}

const namespaceOf = (kind: Definition['kind']): string => (kind === 'token' ? 'card' : kind);

function faultOfName(
  { kind, sort, from, to }: Rename,
  { definitions, vocabulary }: Compilation,
): string | undefined {
  if (to === '') return 'A name is one line of text.';
  if (kind === 'keyword' && !/^\p{L}[\p{L} -]*$/u.test(to))
    return `A ${sort ?? 'keyword'}'s name has only letters, spaces and hyphens.`;
  if (nameKey(to) === nameKey(from)) return undefined;
  const taken = definitions.find(
    (each) => namespaceOf(each.kind) === namespaceOf(kind) && nameKey(each.name) === nameKey(to),
  );
  if (taken) return `There is a ${taken.sort ?? taken.kind} named ${taken.name} already.`;
  // What another sort of word clashes with, the compiler will say.
  if (kind === 'card' || kind === 'deck' || sort) return undefined;
  const names = namesOf(vocabulary);
  const thing = kind === 'token' && names.things.get(nameKey(to));
  if (thing) return `${thing} is a tag or a domain already, so card text could not tell the token from it.`;
  const words = lex(nameKey(to), { ...names, things: new Map() }).flat();
  // A keyword stands in brackets, which set it apart, but for the words that brackets already have a meaning for.
  const [bracketed] = lex(`[${to}]`, names).flat();
  const isLanguage =
    kind === 'token'
      ? words.every(isKnownWord)
      : bracketed?.class !== 'KEYWORD' && bracketed?.class !== 'PRICED';
  return isLanguage ? `"${to}" already means something in card text.` : undefined;
}

function fateOfTag({ kind, name }: Definition, { compilation, compile }: Project): Pick<Rename, 'tag'> {
  if (namespaceOf(kind) !== 'card' || !compilation.vocabulary.tags.has(name)) return {};
  return { tag: kind === 'token' && !compile([]).vocabulary.tags.has(name) ? 'renamed' : 'kept' };
}

/** A scenario that uses the card, and gives the new name to something of its own. */
function clashingScenario(rename: Rename, files: ParsedFile[]): string | undefined {
  if (namespaceOf(rename.kind) !== 'card' && !rename.sort) return undefined;
  for (const block of files.flatMap(({ blocks }) => blocks)) {
    if (block.kind !== 'scenario') continue;
    const { own, mentions } = namesInScenario(
      block.body,
      rename.sort && [{ name: rename.from, sort: rename.sort }],
    );
    if (own.has(rename.to) && mentions.some((mention) => isRenamed(mention, rename))) return block.name.value;
  }
  return undefined;
}

/** A stamp covers the names of the words and tokens that its card uses, but a rename is no reason for it to lapse. */
function newStamps({ files, compilation }: Project, after: Compilation): TextEdit[] {
  return compilation.cards.flatMap((old, at) => {
    const card = after.cards[at]?.card;
    if (!card || approvalOf(old, compilation) !== 'approved') return [];
    const block = files
      .find(({ name }) => name === old.file)
      ?.blocks.find(({ span }) => span.start === old.span?.start);
    const text = stampOf(card, after);
    return (block?.kind === 'card' ? block.fields : []).flatMap((field) =>
      field.kind === 'approved' && field.value.value !== text
        ? { file: old.file, span: field.value.span, text }
        : [],
    );
  });
}

/** A verb's new name may be followed by its irregular forms: "sting, stings, stung". */
export function renameEverywhere(old: Definition, wanted: string, project: Project): Renaming {
  const [to = '', ...forms] = old.sort === 'verb' ? wanted.split(/\s*,\s*/) : [wanted];
  const { files, compilation, compile } = project;
  const refuse = (reason: string): Renaming => ({ ok: false, reason });
  if (!files.some(({ name }) => name === old.file))
    return refuse(`${old.name} is not defined in your files.`);
  const rename: Rename = {
    kind: old.kind,
    ...(old.sort && { sort: old.sort }),
    from: old.name,
    to,
    ...(forms.length > 0 && { forms }),
    ...fateOfTag(old, project),
  };
  const fault = faultOfName(rename, compilation);
  if (fault) return refuse(fault);
  const clash = clashingScenario(rename, files);
  if (clash !== undefined) return refuse(`The scenario "${clash}" calls something else ${to}.`);

  const edits = editsFor(rename, files, compilation);
  const renamed = files.map(({ name, text }) => ({
    name,
    text: withEdits(
      { text, offset: 0 },
      edits.filter(({ file }) => file === name),
    ),
  }));
  const after = compile(renamed);
  const change = changeBy(rename, compilation, after);
  if (!change) return { ok: true, edits: [...edits, ...newStamps(project, after)], ...rename };
  const isShared = rename.kind === 'token' && rename.tag === 'kept';
  const hint = isShared ? ` ${old.name} is also a tag from outside your files, which keeps its name.` : '';
  return refuse(`${old.name} cannot be called ${to}: ${change}.${hint}`);
}
