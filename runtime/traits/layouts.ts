/** 801: what some lines of text come to once their keywords are stacked and expanded, whoever holds them. */
import type { Ability, Card, Condition } from '../abilities/index.ts';
import type { Catalog } from '../state/game.ts';
import { adds, filingOf } from './filing.ts';
import { expand, stackingOf } from './keywords.ts';
import { NONE } from '../state/lists.ts';
import type { Layout, Layouts, LineOrigin, TextLine } from '../state/derived.ts';

/** Stacks keywords (801.3.a.1), then expands them and lists every ability. */
function layOut(catalog: Catalog, text: TextLine[], lost: string[]): Layout {
  const layout: Layout = { entries: [], keywords: {}, repeats: [], gist: null };
  const stacked: { use: Ability & { kind: 'keyword' }; line: number }[] = [];
  const add = (
    ability: Ability,
    from: LineOrigin,
    gates: Condition[],
    keyword: string | null,
    depth: number,
  ): void => {
    if (ability.kind === 'dependent') {
      if (!Array.isArray(ability.abilities)) return;
      for (const inner of ability.abilities) add(inner, from, [...gates, ability.condition], null, depth);
    } else if (ability.kind === 'keyword') {
      // The depth stops keywords that are defined in terms of each other.
      if (lost.includes(ability.name) || depth > 8) return;
      const value = ability.value?.kind === 'fixed' ? ability.value.value : 1;
      const stacking = stackingOf(catalog, ability.name);
      const had = layout.keywords[ability.name];
      layout.keywords[ability.name] =
        stacking === 'redundant' ? Math.max(had ?? 0, value) : (had ?? 0) + value;
      if (ability.name === 'Repeat') layout.repeats.push(ability.cost ?? []);
      // Instances that are about different things cannot be added up.
      if (stacking === 'separate' || ability.selector) {
        for (const inner of expand(catalog, ability, value)) add(inner, from, gates, ability.name, depth + 1);
      } else if (had === undefined) stacked.push({ use: ability, line: from.line });
    } else {
      const isAdd =
        ability.kind === 'activated' && !('kind' in ability.script) && adds(ability.script.effects);
      const filing = filingOf(ability, false, isAdd);
      layout.entries.push({ ability, gates, keyword, filing, line: from.line, stack: from.stack });
    }
  };
  text.forEach(({ ability }, line) => add(ability, { line, stack: null }, NONE, null, 0));
  for (const { use, line } of stacked) {
    for (const inner of expand(catalog, use, layout.keywords[use.name] ?? 1))
      add(inner, { line, stack: use.name }, NONE, use.name, 1);
  }
  return layout;
}

/** A long series would meet every mixture that its cards can make. The common ones come first, and no more are kept. */
const MOST_LAYOUTS = 3000;

function after(catalog: Catalog, known: Layouts, next: Card | Ability): Layouts | undefined {
  let found = known.longer?.get(next);
  if (found === undefined && catalog.layoutCount < MOST_LAYOUTS) {
    (known.longer ??= new WeakMap()).set(next, (found = { layout: null, longer: null }));
    catalog.layoutCount++;
  }
  return found;
}

/** `lost` are the keywords that its holder has lost. */
export function layoutOf(catalog: Catalog, card: Card, text: TextLine[], lost: string[]): Layout {
  let known = lost.length > 0 ? undefined : after(catalog, catalog.layouts, card);
  for (const { ability } of text) known &&= after(catalog, known, ability);
  return known ? (known.layout ??= layOut(catalog, text, lost)) : layOut(catalog, text, lost);
}
