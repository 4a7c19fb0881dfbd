/**
 * Binds many cards a stage at a time. One card alone goes through more code and tables than a processor's caches
 * hold, so this is quicker than taking each card through every stage, and gives the same.
 */
import type { ParsedLine } from '../../grammar/text/index.ts';
import { LIMITS } from '../limits.ts';
import { bindCard, type Binding } from './binding.ts';
import type { CardDeclaration } from './load.ts';
import type { Scope } from './scope.ts';
import { chooseWording, type Wording } from './texts.ts';

/** The characters of text whose trees are held at once. */
const BATCH = 200_000;

interface Worded {
  card: CardDeclaration;
  wording: Wording;
}

/** Leaves the texts of the listed cards in the binding's memory. Any that it passes over are bound on demand. */
export function bindListed(scope: Scope, binding: Binding): void {
  let batch: Worded[] = [];
  let size = 0;
  for (const card of scope.listed) {
    const wording = chooseWording(card, scope);
    if (!card.typed || wording.texts.some(({ text }) => text.length > LIMITS.text)) continue;
    batch.push({ card, wording });
    for (const { text } of wording.texts) size += text.length;
    if (size < BATCH) continue;
    bindBatch(batch, binding);
    [batch, size] = [[], 0];
  }
  bindBatch(batch, binding);
}

function bindBatch(batch: Worded[], binding: Binding): void {
  const parsed = parseBatch(batch, binding);
  let done = 0;
  for (const { card, wording } of batch)
    bindCard(card, wording, binding, parsed.slice(done, (done += wording.texts.length)));
}

function parseBatch(batch: Worded[], { stages, vocabulary }: Binding): ParsedLine[][] {
  const texts = batch.flatMap(({ card, wording }) =>
    wording.texts.map(({ text }) => ({ text, header: card.header })),
  );
  try {
    return stages.parseCardTexts?.(texts, vocabulary) ?? [];
  } catch {
    // Each text is then parsed as it is bound, where a fault fails that text alone.
    return [];
  }
}
