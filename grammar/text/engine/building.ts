/** From a derivation that the chart has found to its syntax tree. */
import type { Derivation } from './chart.ts';
import type { Word } from '../lexer.ts';

const isNode = (value: unknown): value is { span?: unknown } =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Each call makes new nodes. Every node gets the span of its words. */
export function treeOf({ run, from, to, parts }: Derivation, words: Word[], text: string): unknown {
  const values = parts.map((part) => (typeof part === 'number' ? words[part] : treeOf(part, words, text)));
  const { build, sees } = run.production;
  const span = { start: words[from]?.start, end: words[to - 1]?.end };
  if (sees)
    values.push(sees === 'next word' ? words[from] : text.slice(span.start, span.end).replace(/\s+/g, ' '));
  const node = build(...values);
  if (to > from && isNode(node)) node.span ??= span;
  return node;
}
