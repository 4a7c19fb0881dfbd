/** Last guards against a misreading: instructions must be carried out in an order that fits their words. */
import type { Effect } from '../../runtime/abilities/index.ts';
import type { Sheet } from '../lower/abilities.ts';
import type { Binder } from '../resolve/context.ts';
import { refuse } from '../resolve/context.ts';
import { namesBoundIn } from '../lower/effects/rounds.ts';
import { inner } from '../resolve/shorthand.ts';
import { reads } from '../resolve/search.ts';

const NESTED = new Set(['then', 'otherwise', 'effects', 'options']);

/** The first instruction that reads one of the `unknown` names, which lose those that are bound on the way. */
function earlyReader(effects: Effect[], unknown: Set<string>): Effect | undefined {
  for (const effect of effects) {
    if (unknown.size === 0) return undefined;
    const waits = effect.kind === 'reflexive' || effect.kind === 'ongoing';
    const own = Object.fromEntries(Object.entries(effect).filter(([key]) => waits || !NESTED.has(key)));
    for (const name of namesBoundIn(own, new Set())) unknown.delete(name);
    if (reads(own, (name) => unknown.has(name))) return effect;
    const found = earlyReader(inner(effect), unknown);
    if (found) return found;
  }
  return undefined;
}

const isScript = (node: object): node is { effects: Effect[] } => 'slots' in node && 'effects' in node;

function firstFault(node: unknown): Effect | undefined {
  if (typeof node !== 'object' || node === null) return undefined;
  let found = isScript(node) ? earlyReader(node.effects, namesBoundIn(node.effects, new Set())) : undefined;
  for (const part of Object.values(node)) found ??= firstFault(part);
  return found;
}

/** No instruction may read what only a later one finds out. */
export function checkOrder(b: Binder, abilities: unknown): void {
  const fault = firstFault(abilities);
  if (!fault) return;
  refuse(
    b,
    { span: b.spans.get(fault.id) },
    'ambiguous-reference',
    'this depends on something that is settled only later',
    {
      label: 'put the sentences in the order that they are carried out',
    },
  );
}

/** A spell's own instructions are carried out in one go, so a keyword that is an instruction cannot come between them. */
export function checkUninterrupted(b: Binder, { spell, abilities }: Sheet): void {
  const startOf = ({ id }: { id: number }): number => b.spans.get(id)?.start ?? 0;
  const starts = (spell?.effects ?? []).map(startOf);
  const between = abilities.find(
    (one) =>
      one.kind === 'keyword' &&
      b.vocabulary.keywords.get(one.name)?.abilities.some(({ kind }) => kind === 'spell') &&
      Math.min(...starts) < startOf(one) &&
      startOf(one) < Math.max(...starts),
  );
  if (!between) return;
  refuse(
    b,
    { span: b.spans.get(between.id) },
    'unsupported-wording',
    "this keyword is an instruction, which cannot come between two of the spell's own",
    {
      label: 'put it on the first or the last line',
    },
  );
}
