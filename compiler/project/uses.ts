/** Finds the keywords and tokens that a text depends on. */
import { wordUsedBy } from '../../runtime/abilities/index.ts';
import { holds } from '../resolve/search.ts';
import type { Span } from '../../grammar/span.ts';
import type { Ability } from '../../runtime/abilities/index.ts';
import type { BoundText, Vocabulary } from '../model/contract.ts';
import { LIMITS } from '../model/limits.ts';
import { blankReminders } from '../model/text-hash.ts';

export interface Use {
  kind: 'keyword' | 'token';
  name: string;
  span: Span;
}

const TOKEN =
  /(?:\d{1,4} \[M\] )?((?:\p{Lu}[\p{L}'-]{0,40} ){0,3}\p{Lu}[\p{L}'-]{0,40}) (?:unit|gear) token/gu;

export function usesOf(text: string, { abilities, spans }: BoundText): Use[] {
  if (text.length > LIMITS.text) return [];
  // Brackets are read too: a keyword on a spell's instruction is expanded in place, and leaves no node.
  const uses = [...blankReminders(text).matchAll(/\[(\p{L}[\p{L}' -]*)[^[\]]*\]/gu)].map((match): Use => ({
    kind: 'keyword',
    name: match[1]?.trim() ?? '',
    span: { start: match.index, end: match.index + match[0].length },
  }));

  // A text with an error has no nodes, and its error may come only from the definition of a token in it.
  for (const match of abilities.length === 0 ? blankReminders(text).matchAll(TOKEN) : []) {
    const span = { start: match.index, end: match.index + match[0].length };
    uses.push({ kind: 'token', name: match[1] ?? '', span });
  }

  // Abilities are plain JSON, so this needs no case for each kind of node.
  function visit(node: unknown, around: Span): void {
    if (typeof node !== 'object' || node === null) return;
    const span = ('id' in node && typeof node.id === 'number' && spans.get(node.id)) || around;
    const word = wordUsedBy(node);
    if (word !== undefined) uses.push({ kind: 'keyword', name: word, span });
    if ('token' in node && typeof node.token === 'string')
      uses.push({ kind: 'token', name: node.token, span });
    for (const child of Object.values(node)) visit(child, span);
  }
  visit(abilities, { start: 0, end: text.length });
  return uses;
}

function verbsIn(ability: Ability): string[] {
  const verbs: string[] = [];
  holds(ability, (part) => part.kind === 'verb' && verbs.push(part.word) < 0);
  return verbs;
}

function keywordsAmong(abilities: Ability[]): string[] {
  return abilities.flatMap((ability) => {
    if (ability.kind === 'spell') return verbsIn(ability);
    if (ability.kind === 'keyword') return [ability.name, ...keywordsAmong(ability.abilities ?? [])];
    return ability.kind === 'dependent' && Array.isArray(ability.abilities)
      ? keywordsAmong(ability.abilities)
      : [];
  });
}

/** Every keyword that these abilities expand to, repeats included. It stops just past the limit. */
export function expansionOf(abilities: Ability[], { keywords }: Vocabulary): string[] {
  const reached = keywordsAmong(abilities);
  for (const name of reached) {
    if (reached.length > LIMITS.expansion) break;
    reached.push(...keywordsAmong(keywords.get(name)?.abilities ?? []));
  }
  return reached;
}
