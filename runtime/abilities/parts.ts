/** Questions about all the parts of an ability. */
import type { Ability, Card, KeywordDefinition, Static } from './abilities.ts';
import type { Change, CostPart, Effect, Slot } from './effects.ts';
import type { Amount, Condition, Filter, Selector } from './queries.ts';
import { counterIn, isCounterStat } from './terms.ts';

export type Part =
  Ability | Amount | Change | Condition | CostPart | Effect | Filter | Selector | Slot | Static;

const hasFields = (value: unknown): value is Partial<Record<string, unknown>> =>
  typeof value === 'object' && value !== null;

/** Every node that has a `kind` is one of the union that `test` takes. The fields in `closed` are not looked into. */
export function someNode(root: unknown, test: (node: never) => boolean, closed?: readonly string[]): boolean {
  if (!hasFields(root)) return false;
  if (Array.isArray(root)) return root.some((item) => someNode(item, test, closed));
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  if (root['kind'] !== undefined && test(root as never)) return true;
  for (const key in root)
    if (key !== 'span' && !closed?.includes(key) && someNode(root[key], test, closed)) return true;
  return false;
}

/** A function of a node, worked out once for each. Abilities are never changed. */
export function onceEach<Node extends object, Result>(
  workOut: (node: Node) => Result,
): (node: Node) => Result {
  const known = new WeakMap<Node, Result>();
  return (node) => {
    let result = known.get(node);
    if (result === undefined) known.set(node, (result = workOut(node)));
    return result;
  };
}

/** A test of whether any part within some passes. */
export const anyPart = (test: (part: Part) => boolean): ((root: object) => boolean) =>
  onceEach((root) => someNode(root, test));

/** What a message calls a definition. */
export const titleOf = ({ name, sort }: { name: string; sort?: string | undefined }): string =>
  sort ? `the ${sort} "${name}"` : `[${name}]`;

/** The defined word that a part of some abilities names, if it names one. */
export function wordUsedBy(part: object): string | undefined {
  if ('word' in part && typeof part.word === 'string') return part.word;
  if ('stat' in part && typeof part.stat === 'string' && isCounterStat(part.stat))
    return counterIn(part.stat);
  return 'kind' in part && part.kind === 'keyword' && 'name' in part && typeof part.name === 'string'
    ? part.name
    : undefined;
}

/** The lines of a card, and of the `keywords` that it uses, that are carried out by hand. Nothing can judge a card that has any. */
export function linesByHand(
  { abilities, effectAbilities }: Card,
  keywords: readonly KeywordDefinition[] = [],
): string[] {
  const lines = new Set<string>();
  const texts = new Set([abilities, effectAbilities]);
  for (const text of texts)
    someNode(text, (part: Part) => {
      if (part.kind === 'byHand') lines.add(part.text);
      const word = wordUsedBy(part);
      const definition = word === undefined ? undefined : keywords.find(({ name }) => name === word);
      if (definition) texts.add(definition.abilities);
      return false;
    });
  return [...lines];
}
