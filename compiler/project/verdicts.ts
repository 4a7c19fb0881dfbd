/** Decides which cards and keywords are good, and gathers what there is to say about each. */
import type { Ability } from '../../runtime/abilities/index.ts';
import type { Problem } from '../bind/contract.ts';
import type { CompiledCard, CompiledKeyword } from '../compilation.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { LIMITS } from '../limits.ts';
import { assemble, bindCard, isToken, type Binding } from './binding.ts';
import { EQUIPMENT, isEquipment } from './card-header.ts';
import { nameKey, type CardDeclaration, type KeywordDeclaration } from './load.ts';
import type { Scope } from './scope.ts';
import { aboutDraft, cite, diagnose, error, isError, placeOf, shift, warning } from './source.ts';
import { blankReminders } from './text-hash.ts';
import { bindSafely, chooseWording, printedHash, textMap, type BoundPart } from './texts.ts';
import { usesIn, type Use } from './uses.ts';

export interface Verdict<T> {
  compiled: T;
  diagnostics: Diagnostic[];
}

/** For each kind and name key, why the definition cannot be used. */
export type Unusable = Record<Use['kind'], Map<string, string>>;

export interface Judge {
  scope: Scope;
  binding: Binding;
  unusable: Unusable;
}

/** Settles the keywords and tokens first: one is unusable if it has an error, or uses another that is. */
export function createJudge(scope: Scope, binding: Binding): Judge {
  const judge: Judge = { scope, binding, unusable: { keyword: new Map(), token: new Map() } };
  const tokens = [...scope.cards.values()].filter(isToken);
  for (let settled = false; !settled;) {
    settled = true;
    const condemn = (
      kind: Use['kind'],
      { key, source, block }: CardDeclaration | KeywordDeclaration,
      why: string,
    ): void => {
      judge.unusable[kind].set(key, `its definition at ${cite(source, block.head)} ${why}`);
      settled = false;
    };
    for (const keyword of scope.keywords.values()) {
      if (judge.unusable.keyword.has(keyword.key)) continue;
      if (!judgeKeyword(keyword, judge).compiled.definition) condemn('keyword', keyword, 'has an error');
    }
    for (const token of tokens) {
      if (judge.unusable.token.has(token.key)) continue;
      if (token.draft) condemn('token', token, 'is a draft');
      else if (!judgeCard(token, judge).compiled.card) condemn('token', token, 'has an error');
    }
  }
  return judge;
}

/** The binder's problems, or else the first use of something unusable. Spans are moved into the source. */
function textProblems(part: BoundPart, self: Pick<Use, 'kind' | 'name'>, judge: Judge): Problem[] {
  const { problems } = part.bound;
  const broken = brokenUse(part, self, judge);
  // A binder's error about a keyword whose declaration is faulty only repeats that fault.
  const all = broken ? [broken, ...problems.filter((each) => !overlaps(each, broken))] : problems;
  return all.map((problem) => shift(problem, part.offset));
}

function overlaps({ span: a }: Problem, { span: b }: Problem): boolean {
  return a.start < b.end && b.start < a.end;
}

function brokenUse(
  { text, bound }: BoundPart,
  self: Pick<Use, 'kind' | 'name'>,
  judge: Judge,
): Problem | undefined {
  const { keyword, token } = judge.unusable;
  if (keyword.size + token.size === 0 || text.length > LIMITS.text) return undefined;
  const report = (use: Pick<Use, 'kind' | 'name'>, span: Problem['span']): Problem | undefined => {
    const why = judge.unusable[use.kind].get(nameKey(use.name));
    if (!why || (use.kind === self.kind && nameKey(use.name) === nameKey(self.name))) return undefined;
    const what = use.kind === 'keyword' ? `[${use.name}]` : `the ${use.name} token`;
    return error('broken-definition', `${what} cannot be used, because ${why}`, span);
  };
  // A keyword on a spell's instruction is expanded in place, and leaves no trace in the abilities.
  for (const match of blankReminders(text).matchAll(/\[(\p{L}[\p{L}' -]*)[^[\]]*\]/gu)) {
    const span = { start: match.index, end: match.index + match[0].length };
    const problem = report({ kind: 'keyword', name: match[1]?.trim() ?? '' }, span);
    if (problem) return problem;
  }
  for (const use of usesIn(bound.abilities)) {
    const problem = report(use, bound.spans.get(use.id ?? -1) ?? { start: 0, end: text.length });
    if (problem) return problem;
  }
  return undefined;
}

function ownProblems(declaration: CardDeclaration | KeywordDeclaration, scope: Scope): Problem[] {
  const duplicate = scope.duplicates.get(declaration);
  return duplicate ? [duplicate, ...declaration.problems] : [...declaration.problems];
}

/** The keywords that these abilities turn into when they are expanded. */
function expansions(abilities: Ability[]): string[] {
  return abilities.flatMap((ability) => {
    if (ability.kind === 'keyword') return [ability.name, ...expansions(ability.abilities ?? [])];
    return ability.kind === 'dependent' && Array.isArray(ability.abilities)
      ? expansions(ability.abilities)
      : [];
  });
}

function allExpansions(abilities: Ability[], { vocabulary }: Binding): Set<string> {
  const reached = new Set(expansions(abilities));
  for (const name of reached) {
    for (const next of expansions(vocabulary.keywords.get(name)?.abilities ?? [])) reached.add(next);
  }
  return reached;
}

export function judgeKeyword(keyword: KeywordDeclaration, judge: Judge): Verdict<CompiledKeyword> {
  const { name, header, block, source } = keyword;
  const { binding, scope } = judge;
  const { text } = block.body;
  const bound =
    (scope.keywords.get(keyword.key) === keyword ? binding.keywordTexts.get(keyword.key) : undefined) ??
    bindSafely(text, 0, () => binding.stages.bindKeywordText(text, header, binding.vocabulary));
  const part: BoundPart = { ...block.body, part: 'rules', source, bound };

  const problems = ownProblems(keyword, scope);
  if (allExpansions(bound.abilities, binding).has(name)) {
    problems.push(error('circular-keyword', `[${name}] is defined in terms of itself`, block.name.span));
  } else if (!keyword.problems.some(isError)) {
    problems.push(...textProblems(part, { kind: 'keyword', name }, judge));
  }
  const field = (kind: 'reminder' | 'rule'): string | undefined =>
    block.fields.find((each) => each.kind === kind)?.value.value;
  return {
    compiled: {
      name,
      ...placeOf(source, block.span, block.name.span),
      definition: problems.some(isError) ? undefined : { ...header, abilities: bound.abilities },
      reminder: field('reminder'),
      rule: field('rule'),
      text: textMap(part),
    },
    diagnostics: problems.map((problem) => diagnose(source, problem)),
  };
}

export function judgeCard(declaration: CardDeclaration, judge: Judge): Verdict<CompiledCard> {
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
    for (const problem of textProblems(part, { kind: 'token', name }, judge)) {
      found.push({ ...diagnose(part.source, problem, name), ...(note && isError(problem) && { note }) });
    }
  }

  const failed = found.some(isError);
  if (!failed && isEquipment(header) && !allExpansions(card.abilities, judge.binding).has('Equip')) {
    const message = `this ${EQUIPMENT} has no [Equip] ability, so it cannot attach itself to a unit`;
    const problem = warning('no-equip', message, block.name.span, { label: 'add [Equip] and a cost' });
    found.push(diagnose(source, problem, name));
  }

  const diagnostics = found.filter((each) => isError(each) || !allow.includes(each.code));
  return {
    compiled: {
      name,
      status: failed ? 'error' : rewrite ? 'rewritten' : 'ok',
      draft,
      ...placeOf(source, block.span, block.name.span),
      card: failed ? undefined : card,
      header,
      set: declaration.set,
      notes: declaration.notes,
      texts: parts.map(textMap),
    },
    diagnostics: draft ? diagnostics.map(aboutDraft) : diagnostics,
  };
}
