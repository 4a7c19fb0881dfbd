/** Decides which cards and keywords are good, and gathers what there is to say about each. */
import { wordProblems } from './word-problems.ts';
import type { Cause, Problem } from '../model/contract.ts';
import type { CompiledCard, CompiledKeyword, Place } from '../model/compilation.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import { LIMITS } from '../model/limits.ts';
import { lintAbilities, lintDefinition } from '../lint/index.ts';
import { checkReminders } from '../lint/reminders.ts';
import { assemble, bindCard, type Binding } from './binding.ts';
import { EQUIPMENT, isEquipment } from '../declare/card-header.ts';
import { areSame, nameKey, type CardDeclaration, type KeywordDeclaration } from '../declare/load.ts';
import { withMove } from './effect-move.ts';
import type { Scope } from './scope.ts';
import { aboutDraft, cite, diagnose, isError, placeOf, shift } from '../declare/source.ts';
import { bindSafely, chooseWording, printedHash, textMap, type BoundPart } from './texts.ts';
import { expansionOf, usesOf, type Use } from './uses.ts';
import { misnamedIn, shareLine, wordsSpeltIn } from './waiting.ts';
import { titleOf } from '../../runtime/abilities/index.ts';
import { error, warning } from '../model/contract.ts';

export interface Verdict<T> {
  compiled: T;
  diagnostics: Diagnostic[];
}

export interface Judge {
  scope: Scope;
  binding: Binding;
  /** Why a keyword or token cannot be used, by its `definitionKey`. */
  unusable: Map<string, Unusable>;
}

interface Unusable {
  kind: Use['kind'];
  name: string;
  message: string;
  /** The definition that has to be mended, which may be another that this one uses. */
  cause: Cause;
}

function definitionKey(kind: Use['kind'], name: string): string {
  return `${kind} ${nameKey(name)}`;
}

/** What is wrong with a faulty token. A built-in one is faulty only if a designer's keyword has replaced one that it has. */
function misfitIn(token: CardDeclaration, { scope, binding }: Judge): string {
  const uses = scope.listed.includes(token)
    ? []
    : bindCard(token, chooseWording(token, scope), binding).flatMap(({ text, bound }) => usesOf(text, bound));
  const own = uses
    .map(({ name }) => scope.keywords.get(nameKey(name)))
    .find((one) => one && one.source.file !== token.source.file && scope.builtInKeywords.has(one.key));
  return own
    ? `needs the built-in [${own.name}], which yours at ${cite(own.source, own.block.head)} replaces`
    : 'has an error';
}

/** Settles the keywords and tokens first: one is unusable if it has an error, or uses another that is. */
export function createJudge(scope: Scope, binding: Binding): Judge {
  const alone: Judge = { scope, binding, unusable: new Map() };
  const listedBy = ({ header }: KeywordDeclaration): CardDeclaration[] =>
    (header.cards ?? []).flatMap((name) => scope.cards.get(nameKey(name)) ?? []);
  const partsOf = (card: CardDeclaration): BoundPart[] => bindCard(card, chooseWording(card, scope), binding);
  const faultOf = (keyword: KeywordDeclaration): string | undefined => {
    if (!judgeKeyword(keyword, alone).compiled.definition) return 'has an error';
    const broken = listedBy(keyword).find((card) => !judgeCard(card, alone).compiled.card);
    return broken && `lists "${broken.name}", which has an error`;
  };
  const definitions = [
    ...[...scope.keywords.values()].map((keyword) => ({
      kind: 'keyword' as const,
      title: titleOf(keyword.header),
      declaration: keyword,
      fault: faultOf(keyword),
      spoilt: keyword.header.cards ? 'lists a card that has an error' : 'has an error',
      parts: (): BoundPart[] => [keywordPart(keyword, alone), ...listedBy(keyword).flatMap(partsOf)],
    })),
    ...scope.tokens.map((token) => ({
      kind: 'token' as const,
      title: `the ${token.name} token`,
      declaration: token,
      fault: token.draft
        ? 'is a draft'
        : judgeCard(token, alone).compiled.card
          ? undefined
          : misfitIn(token, alone),
      spoilt: 'has an error',
      parts: (): BoundPart[] => partsOf(token),
    })),
  ];
  const faulty = definitions.filter(({ fault }) => fault);
  if (faulty.length === 0) return alone;

  const users = new Map<string, typeof definitions>();
  for (const definition of definitions) {
    for (const { kind, name } of definition.parts().flatMap(({ text, bound }) => usesOf(text, bound))) {
      const others = users.get(definitionKey(kind, name)) ?? [];
      users.set(definitionKey(kind, name), others);
      others.push(definition);
    }
  }
  const unusable: Judge['unusable'] = new Map();
  const condemned = new Map<(typeof definitions)[number], Cause | undefined>(
    faulty.map((each) => [each, undefined]),
  );
  for (const [{ kind, title, declaration, spoilt, fault = spoilt }, inherited] of condemned) {
    const { name, source, block } = declaration;
    const { file, line, span } = placeOf(source, block.span, block.name.span);
    const cause = inherited ?? { title, file, line, ...(span && { span }) };
    const message = `${title} cannot be used, because its definition at ${cite(source, block.head)} ${fault}`;
    unusable.set(definitionKey(kind, name), { kind, name, message, cause });
    for (const user of users.get(definitionKey(kind, name)) ?? [])
      if (!condemned.has(user)) condemned.set(user, cause);
  }
  return { scope, binding, unusable };
}

export function brokenUse({ kind, name, span }: Use, { unusable }: Judge): Problem | undefined {
  const used = unusable.get(definitionKey(kind, name));
  return used && error('broken-definition', used.message, span, { waitsFor: used.cause });
}

/** The binder's problems, and the first use of something unusable other than `self`, as spans of the source. */
function textProblems({ text, bound, offset }: BoundPart, self: string, judge: Judge): Problem[] {
  const [{ problems }, { binding, unusable }] = [bound, judge];
  if (unusable.size === 0) return problems.map((problem) => shift(problem, offset));
  // A faulty definition must keep its own errors, or two that use each other would both wait.
  const isDefinition = unusable.has(self);
  const uses = usesOf(text, bound);
  if (!isDefinition && problems.some(isError)) {
    const faulty = [...unusable.values()].flatMap(({ kind, name }) => (kind === 'keyword' ? name : []));
    uses.push(...wordsSpeltIn(text, binding.vocabulary), ...misnamedIn(text, problems, faulty));
  }
  const waits = uses.flatMap(
    (use) => (definitionKey(use.kind, use.name) !== self && brokenUse(use, judge)) || [],
  );
  // What the binder says about these words may only follow from the faulty definition.
  const follows = ({ span: own }: Problem): boolean =>
    waits.some(({ span }) =>
      isDefinition ? own.end > span.start && span.end > own.start : shareLine(text, own, span),
    );
  return [...waits.slice(0, 1), ...problems.filter((each) => !follows(each))].map((problem) =>
    shift(problem, offset),
  );
}

function ownProblems(declaration: CardDeclaration | KeywordDeclaration, scope: Scope): Problem[] {
  const duplicate = scope.duplicates.get(declaration);
  return duplicate ? [duplicate, ...declaration.problems] : [...declaration.problems];
}

function keywordPart(keyword: KeywordDeclaration, { scope, binding }: Judge): BoundPart {
  const { key, header, block, source } = keyword;
  const { text } = block.body;
  const bound =
    (scope.keywords.get(key) === keyword ? binding.keywordTexts.get(key) : undefined) ??
    bindSafely(text, 0, () => binding.stages.bindKeywordText(text, header, binding.vocabulary));
  return { ...block.body, part: 'rules', source, bound };
}

const keywordVerdicts = new WeakMap<
  KeywordDeclaration,
  { binding: Binding; verdict: Verdict<CompiledKeyword> }
>();

export function judgeKeyword(keyword: KeywordDeclaration, judge: Judge): Verdict<CompiledKeyword> {
  const { scope, binding, unusable } = judge;
  if (unusable.size > 0 || keyword.header.cards || scope.keywords.get(keyword.key) !== keyword)
    return weighKeyword(keyword, judge);
  const known = keywordVerdicts.get(keyword);
  const verdict = known?.binding === binding ? known.verdict : weighKeyword(keyword, judge);
  keywordVerdicts.set(keyword, { binding, verdict });
  return verdict;
}

function weighKeyword(keyword: KeywordDeclaration, judge: Judge): Verdict<CompiledKeyword> {
  const { name, header, block, source } = keyword;
  const part = keywordPart(keyword, judge);
  const { bound } = part;
  const expansion = expansionOf(bound.abilities, judge.binding.vocabulary);

  const problems = ownProblems(keyword, judge.scope);
  if (!problems.some(isError)) problems.push(...wordProblems(keyword, judge.scope));
  if (expansion.includes(name) && !problems.some(isError)) {
    problems.push(
      error('circular-keyword', `${titleOf(header)} is defined in terms of itself`, block.name.span),
    );
  }
  if (!problems.some(isError)) problems.push(...textProblems(part, definitionKey('keyword', name), judge));
  if (expansion.length > LIMITS.expansion && !problems.some(isError)) {
    problems.push(
      error(
        'limit',
        `${titleOf(header)} expands to more than ${LIMITS.expansion} ${header.sort ? 'definitions' : 'keywords'}`,
        block.name.span,
      ),
    );
  }
  if (!problems.some(isError))
    problems.push(
      ...lintDefinition(part, header, judge.binding.vocabulary).map((problem) => shift(problem, part.offset)),
    );
  const field = (kind: 'reminder' | 'rule'): string | undefined =>
    block.fields.flatMap((each) => (each.kind === kind ? each.value.value : []))[0];
  return {
    compiled: {
      name,
      ...(header.sort && { sort: header.sort }),
      ...placeOf(source, block.span, block.name.span),
      definition: problems.some(isError) ? undefined : { ...header, abilities: bound.abilities },
      reminder: field('reminder'),
      rule: field('rule'),
      text: textMap(part),
    },
    diagnostics: problems
      .filter((each) => isError(each) || !keyword.allow.includes(each.code))
      .map((problem) => diagnose(source, problem)),
  };
}

/** A header lives as long as its card's text or row is unchanged, and so may its verdict. */
const remembered = new WeakMap<CardDeclaration['header'], Remembered>();

interface Remembered {
  binding: Binding;
  basicRunes: object[];
  rewrites: object[];
  declaration: CardDeclaration;
  verdict: Verdict<CompiledCard>;
}

const NONE: object[] = [];

/** The verdict on the same card at another place of its file, if it says nothing that has a position. */
function relocate(
  { compiled, diagnostics }: Verdict<CompiledCard>,
  { source, block, set, header }: CardDeclaration,
): Verdict<CompiledCard> | undefined {
  if (diagnostics.length > 0 || compiled.status !== 'ok' || header.supertypes.includes('basic'))
    return undefined;
  const texts = compiled.texts.map(({ part, file, text, spans, references }) => {
    return { part, file, text, offset: block[part]?.offset, spans, references };
  });
  const { file, line, span, nameSpan } = placeOf(source, block.span, block.name.span);
  const { name, status, draft, card, notes, printing, remarks } = compiled;
  return {
    compiled: {
      name,
      status,
      draft,
      card,
      header,
      set,
      notes,
      printing,
      remarks,
      texts,
      file,
      line,
      span,
      nameSpan,
    },
    diagnostics,
  };
}

export function judgeCard(declaration: CardDeclaration, judge: Judge): Verdict<CompiledCard> {
  const { scope, binding, unusable } = judge;
  if (unusable.size > 0 || scope.duplicates.has(declaration)) return weighCard(declaration, judge);
  const { basicRunes } = scope;
  const rewrites = scope.rewrites.get(declaration.key) ?? NONE;
  const known = remembered.get(declaration.header);
  const holds =
    known?.binding === binding && areSame(known.basicRunes, basicRunes) && areSame(known.rewrites, rewrites);
  if (holds && known.declaration === declaration) return known.verdict;
  const moved = holds && relocate(known.verdict, declaration);
  if (moved) return moved;
  const verdict = weighCard(declaration, judge);
  remembered.set(declaration.header, { binding, basicRunes, rewrites, declaration, verdict });
  return verdict;
}

function weighCard(declaration: CardDeclaration, judge: Judge): Verdict<CompiledCard> {
  const { name, header, block, source, draft, allow } = declaration;
  const wording = chooseWording(declaration, judge.scope);
  const { rewrite, stale } = wording;
  const parts = bindCard(declaration, wording, judge.binding);
  const card = assemble(declaration, parts);

  const found = ownProblems(declaration, judge.scope).map((problem) => diagnose(source, problem, name));
  if (rewrite) found.push(...rewrite.problems.map((problem) => diagnose(rewrite.source, problem, name)));
  const note =
    stale &&
    `the rewrite at ${cite(stale.source, stale.block.head)} is for another wording, so it was not used; ` +
      `the hash of this one is ${printedHash(declaration)}`;
  for (const part of parts) {
    for (const problem of textProblems(part, definitionKey('token', name), judge)) {
      const diagnostic = diagnose(part.source, withMove(problem, part, parts), name);
      // A change to the printed text would change its hash, and the rewrite would no longer apply.
      if (rewrite && !rewrite.block[part.part]) delete diagnostic.certain;
      found.push(note && isError(problem) ? { ...diagnostic, note } : diagnostic);
    }
  }

  const failed = found.some(isError);
  if (
    !failed &&
    isEquipment(header) &&
    !expansionOf(card.abilities, judge.binding.vocabulary).includes('Equip')
  ) {
    const message = `this ${EQUIPMENT} has no [Equip] ability, so it cannot attach itself to a unit`;
    const problem = warning('no-equip', message, block.name.span, { label: 'add [Equip] and a cost' });
    found.push(diagnose(source, problem, name));
  }

  for (const part of failed ? [] : parts) {
    const reminders = checkReminders(part.text, header, judge.binding.reminders);
    for (const problem of [...lintAbilities(part, header, judge.binding.vocabulary), ...reminders])
      found.push(diagnose(part.source, shift(problem, part.offset), name));
  }

  const diagnostics = found.filter((each) => isError(each) || !allow.includes(each.code));
  const compiled: Omit<CompiledCard, keyof Place> = {
    name,
    status: failed ? 'error' : rewrite ? 'rewritten' : 'ok',
    draft,
    card: failed ? undefined : card,
    header,
    set: declaration.set,
    notes: declaration.notes,
    printing: declaration.printing,
    remarks: declaration.remarks,
    texts: parts.map(textMap),
    ...(rewrite && {
      rewrite: placeOf(rewrite.source, rewrite.block.span, rewrite.block.name.span),
      printed: (['rules', 'effect'] as const).map((part) => ({ part, text: block[part]?.text ?? '' })),
    }),
  };
  return {
    compiled: Object.assign(compiled, placeOf(source, block.span, block.name.span)),
    diagnostics: draft ? diagnostics.map(aboutDraft) : diagnostics,
  };
}
