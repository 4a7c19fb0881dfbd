/** Tells the author of a rewrite when it does not apply. */
import type { Problem } from '../model/contract.ts';
import type { Catalog } from './catalog.ts';
import type { RewriteDeclaration } from '../declare/load.ts';
import type { Scope } from './scope.ts';
import { chooseWording, printedHash } from './texts.ts';
import { error, warning } from '../model/contract.ts';

/** `expectCard` is false when no pool or rows are loaded, so that the card could not be there. */
export function checkRewrite(
  rewrite: RewriteDeclaration,
  scope: Scope,
  catalog: Catalog,
  expectCard: boolean,
): Problem[] {
  const { name, block, hash } = rewrite;
  const card = catalog.find(name);
  const applied = card && chooseWording(card, scope).rewrite;
  if (card && applied === rewrite) {
    // Its problems are now the card's.
    catalog.reported.add(card);
    return [];
  }

  const duplicate = scope.duplicates.get(rewrite);
  if (duplicate || block.errors.length > 0) return [...(duplicate ? [duplicate] : []), ...rewrite.problems];
  const written = block.fields[0]?.value.span;
  const problems = [...rewrite.problems];
  if (!card && expectCard) {
    problems.push({ ...catalog.unknown(block.name), severity: 'warning' });
  }
  if (hash === undefined) {
    const message = 'a rewrite needs the hash of the printed text that it stands for';
    const details = card
      ? { label: `write "hash ${printedHash(card)}"`, ...(written && { fix: printedHash(card) }) }
      : { label: 'load the card, and this message will give its hash' };
    problems.push(error('missing-hash', message, written ?? block.head, details));
  } else if (card && !applied) {
    const message = `"${card.name}" is now worded differently, so this rewrite is not used`;
    const label = `if it still means the same, write "hash ${printedHash(card)}"`;
    problems.push(warning('stale-rewrite', message, written ?? block.head, { label }));
  }
  return problems;
}
