/** The card texts that completion learns from: the project's, the pool's and the example set's. */
import ashwind from '../../cards/emberfall/ashwind.rift?raw';
import battlefields from '../../cards/emberfall/battlefields.rift?raw';
import glassmere from '../../cards/emberfall/glassmere.rift?raw';
import kiln from '../../cards/emberfall/kiln.rift?raw';
import sootwood from '../../cards/emberfall/sootwood.rift?raw';
import { separatorOf, splitLines, splitSections } from '../../grammar/file/outline.ts';
import { CARD_TYPES, type CardType } from '../../runtime/abilities/index.ts';
import type { Compilation } from '../model/compilation.ts';
import type { PoolRow } from '../model/pool-row.ts';
import type { Sample } from './usage.ts';

/** The text that some lines of a card end in, and the type of card that it speaks for. Effect text speaks for a unit. */
export function textIn(
  head: string,
  body: string[],
): { lines: string[]; type: CardType | undefined } | undefined {
  const at = body.findLastIndex((line) => separatorOf(line.trim()));
  if (at < 0) return undefined;
  const words = new Set(head.replace(/".*/, '').toLowerCase().split(/\s+/));
  const isEffect = separatorOf(body[at]?.trim() ?? '') === 'effect';
  return { lines: body.slice(at + 1), type: isEffect ? 'unit' : CARD_TYPES.find((type) => words.has(type)) };
}

let examples: (Sample & { name: string })[] | undefined;

function exampleSamples(): (Sample & { name: string })[] {
  examples ??= [ashwind, battlefields, glassmere, kiln, sootwood]
    .flatMap((source) => splitSections(splitLines(source)))
    .flatMap(({ head, body }) => {
      const { lines, type } =
        textIn(
          head.text,
          body.map(({ text }) => text).filter((text) => !text.startsWith('//')),
        ) ?? {};
      return lines && type
        ? [{ name: /"(.*)"/.exec(head.text)?.[1] ?? '', text: lines.join('\n'), type }]
        : [];
    });
  return examples;
}

/** A card of the project counts once it compiles, and in the place of any other with its name. */
export function samplesOf({ cards }: Compilation, pool: readonly PoolRow[]): Sample[] {
  const names = new Set(cards.map(({ name }) => name));
  const samples: Sample[] = exampleSamples().filter(({ name }) => !names.has(name));
  for (const { card, texts } of cards)
    for (const { part, text } of card ? texts : [])
      samples.push({ text, type: part === 'effect' ? 'unit' : (card?.types[0] ?? '') });
  for (const { name, types, text, effectText } of pool) {
    if (names.has(name)) continue;
    samples.push({ text, type: types[0]?.toLowerCase() ?? '' });
    if (effectText) samples.push({ text: effectText, type: 'unit' });
  }
  return samples;
}
