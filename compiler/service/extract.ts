/** One card as a file of its own, with the keywords, tokens and tags that it needs from the other files. */
import { printItems, type Block } from '../../grammar/index.ts';
import type { Vocabulary } from '../bind/contract.ts';
import { mentionsIn, type Mention } from './mentions.ts';

export interface ParsedFile {
  text: string;
  blocks: Block[];
}

export function extractCard(name: string, files: ParsedFile[], vocabulary: Vocabulary): string | undefined {
  const all = files.flatMap(({ text, blocks }) => blocks.map((block) => ({ text, block, blocks })));
  const find = (wanted: Pick<Mention, 'kind' | 'name'>): (typeof all)[number] | undefined =>
    all.find(
      ({ block }) =>
        'name' in block &&
        block.kind === wanted.kind &&
        block.name.value.toLowerCase() === wanted.name.toLowerCase(),
    );
  const card = find({ kind: 'card', name });
  if (!card) return undefined;
  const needed = new Set([card]);
  for (const { text, block } of needed) {
    for (const mention of mentionsIn(text, block, vocabulary)) {
      const found = find(mention);
      if (found) needed.add(found);
    }
  }
  const written = [...needed].map(({ text, block }) =>
    text.slice(block.span.start, block.span.end).trimEnd(),
  );
  const tags = [...vocabulary.tags].filter((tag) =>
    written.some((text) =>
      text
        .replace(/^\s+tags .*/gim, '')
        .toLowerCase()
        .includes(tag.toLowerCase().replace(/(y|fe?)$/, '')),
    ),
  );
  const set = card.blocks.findLast(({ kind, span }) => kind === 'set' && span.start < card.block.span.start);
  const opening = [
    'riftscript 1',
    ...(set ? [card.text.slice(set.head.start, set.head.end)] : []),
    ...(tags.length > 0 ? [`tags ${printItems(tags)}`] : []),
  ];
  return `${[opening.join('\n'), ...written].join('\n\n')}\n`;
}
