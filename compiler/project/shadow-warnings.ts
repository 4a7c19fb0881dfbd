/** Warns of a card, token or keyword that takes the place of a different official or built-in one. */
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Catalog } from './catalog.ts';
import { isToken, type CardDeclaration, type KeywordDeclaration } from '../declare/load.ts';
import type { Layers } from './scope.ts';
import { aboutDraft, diagnose } from '../declare/source.ts';
import { textHash } from '../model/text-hash.ts';
import { printedHash } from './texts.ts';
import type { Judge } from './verdicts.ts';
import { warning } from '../model/contract.ts';

const CODE = 'shadowed-name';

function shadowing(
  own: CardDeclaration | KeywordDeclaration,
  other: string,
  card: string | null,
): Diagnostic {
  const message = `"${own.name}" is also the name of ${other}, and yours takes its place everywhere`;
  const label = `give it another name, or add "allow ${CODE}"`;
  return diagnose(own.source, warning('shadowed-name', message, own.block.name.span, { label }), card);
}

/** Without the numbering of nodes, and with the parts of a cost in one order, since a cost is paid as a whole. */
function meaningOf(compiled: object): string {
  return JSON.stringify(compiled, (key, value: unknown) => {
    if (key === 'id') return undefined;
    const isUnordered = Array.isArray(value) && ['cost', 'actions', 'tags', 'domains'].includes(key);
    return isUnordered ? value.map(meaningOf).sort() : value;
  });
}

function isSameCard(own: CardDeclaration, other: CardDeclaration, catalog: Catalog): boolean {
  if (meaningOf(own.header) !== meaningOf(other.header)) return false;
  if (printedHash(own) === printedHash(other)) return true;
  const [one, two] = [own, other].map((each) => catalog.verdict(each).compiled.card);
  return one !== undefined && two !== undefined && meaningOf(one) === meaningOf(two);
}

function isSameKeyword(own: KeywordDeclaration, other: KeywordDeclaration): boolean {
  return (
    meaningOf(own.header) === meaningOf(other.header) &&
    textHash(own.block.body.text) === textHash(other.block.body.text)
  );
}

export function shadowWarnings({ base, files }: Layers, catalog: Catalog, { scope }: Judge): Diagnostic[] {
  const cards = scope.listed.flatMap((own) => {
    const others = scope.shadowed(own.key);
    const [other] = others;
    if (!other || own.allow.includes(CODE) || scope.duplicates.has(own)) return [];
    if (others.some((each) => isSameCard(own, each, catalog))) return [];
    const origin = other.source.row === undefined ? 'a built-in' : 'an official';
    const diagnostic = shadowing(own, `${origin} ${isToken(other) ? 'token' : 'card'}`, own.name);
    return own.draft ? aboutDraft(diagnostic) : diagnostic;
  });
  const builtIn = base.flatMap((file) => file.keywords);
  const keywords = files
    .flatMap((file) => file.keywords)
    .flatMap((own) => {
      const other = builtIn.find(({ key }) => key === own.key);
      if (!other || own.header.sort || own.allow.includes(CODE) || scope.duplicates.has(own)) return [];
      // Text on a keyword that the runtime implements adds to it, and has a warning of its own.
      const adds = own.problems.some(({ code }) => code === 'primitive-keyword');
      return adds || isSameKeyword(own, other) ? [] : shadowing(own, 'a built-in keyword', null);
    });
  return [...cards, ...keywords];
}
