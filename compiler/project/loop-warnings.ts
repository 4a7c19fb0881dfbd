/** The one lint that looks at several cards at once. */
import type { Diagnostic } from '../model/diagnostic.ts';
import { findLoops, placeFinding } from '../lint/index.ts';
import { bindCard } from './binding.ts';
import type { Catalog } from './catalog.ts';
import { diagnose, shift } from '../declare/source.ts';
import { chooseWording } from './texts.ts';
import type { Judge } from './verdicts.ts';

/** An `allow` on any card of a loop marks the whole loop as intended. */
export function loopWarnings(catalog: Catalog, { scope, binding }: Judge): Diagnostic[] {
  const cards = scope.listed.flatMap((each) => (!each.draft && catalog.verdict(each).compiled.card) || []);
  return findLoops(cards, binding.vocabulary.tokens).flatMap(({ card, others, finding }) => {
    const [first, ...rest] = [card, ...others].map(({ name }) => catalog.find(name));
    if (!first || [first, ...rest].some((each) => each?.allow.includes(finding.code))) return [];
    const part = bindCard(first, chooseWording(first, scope), binding).find(({ bound }) =>
      bound.spans.has(finding.at),
    );
    return part
      ? [diagnose(part.source, shift(placeFinding(finding, part.bound.spans), part.offset), first.name)]
      : [];
  });
}
