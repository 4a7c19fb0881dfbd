/** Riftcodex and the official gallery, which list every printing and write their text in HTML. */
import { readEntries, type Entry } from './rows/entry.ts';
import { listOf, recordOf, valueAt, textOf, type Item } from './json-value.ts';
import { cardId, cardName, mergeReprints, missingEffects, withSupertypes } from './rows/printings.ts';
import type { ImportProblem, Rows } from './rows/problem.ts';

export function readGallery(items: Item[]): Rows {
  return readCatalogue(
    items.map(({ value: card, line }) => ({
      line,
      cells: {
        id: textOf(card['code'] ?? card['id']),
        name: cardName(textOf(card['name'])),
        set: textOf(card['setId']),
        types: typesOf(card['type'], card['rulesText']),
        domains: listOf(card['domains']),
        tags: listOf(card['tags']),
        energy: textOf(card['energy']),
        power: textOf(card['power']),
        might: textOf(card['might']),
        mightBonus: textOf(card['mightBonus']),
        text: textOf(card['abilityHtml']),
        // Only gear has effect text. On other cards the gallery has strays in this field.
        effectText: card['type'] === 'Gear' ? textOf(card['effectHtml']) : '',
      },
      notes: [
        ['Rarity', textOf(card['rarity'])],
        ['Artist', textOf(card['illustrator'])],
        ['image', textOf(card['image'])],
      ],
    })),
  );
}

/** Riot's own feed of the gallery, in which every value is nested. */
export function readGalleryFeed(items: Item[]): Rows {
  const { rows, problems } = readCatalogue(items.map(feedEntry));
  const hasEffects = items.some(({ value }) => 'effect' in value);
  return {
    rows,
    problems: [...problems, ...(hasEffects ? [] : missingEffects(rows, 'no effect text for any card'))],
  };
}

function feedEntry({ value: card, line }: Item): Entry {
  const text = (...path: string[]): string => textOf(valueAt(card, path));
  const labels = (...path: string[]): string[] =>
    [valueAt(card, path) ?? []].flat().map((each) => textOf(recordOf(each)['label'] ?? each));
  const number = (field: string): string => text(field, 'value', 'label') || text(field, 'value', 'id');
  const [types, tags] = [labels('cardType', 'type'), labels('tags', 'tags')];
  const isLegend = types.includes('Legend');
  return {
    line,
    cells: {
      id: text('publicCode') || text('id'),
      name: feedName(cardName(text('name')), text('subtitle'), isLegend ? tags : undefined),
      set: text('set', 'value', 'id'),
      types: typesOf(types.join(', '), text('cardImage', 'accessibilityText')),
      supertypes: isLegend ? '' : labels('cardType', 'superType'),
      domains: labels('domain', 'values'),
      tags,
      energy: number('energy'),
      power: number('power'),
      might: number('might'),
      mightBonus: number('mightBonus'),
      text: text('text', 'richText', 'body'),
      effectText: types.includes('Gear') ? text('effect', 'richText', 'body') : '',
    },
    notes: [
      ['Rarity', text('rarity', 'value', 'label')],
      ['Artist', labels('illustrator', 'values').join(', ')],
      ['image', text('cardImage', 'url')],
    ],
  };
}

/** A subtitle is a champion's title or the mark of an edition. A legend's name is its title alone. */
function feedName(name: string, subtitle: string, legendTags: string[] | undefined): string {
  if (subtitle === '' || cardName(`${name} (${subtitle})`) === name) return name;
  if (!legendTags) return `${name}, ${subtitle}`;
  return legendTags.includes(name) ? cardName(subtitle) : name;
}

export function readRiftcodex(items: Item[]): Rows {
  const { rows, problems } = readCatalogue(items.map(riftcodexEntry));
  return {
    rows,
    problems: [...problems, ...missingEffects(rows)],
  };
}

function riftcodexEntry({ value: card, line }: Item): Entry {
  const kind = recordOf(card['classification']);
  const numbers = recordOf(card['attributes']);
  const text = recordOf(card['text']);
  const media = recordOf(card['media']);
  const isLegend = kind['type'] === 'Legend';
  // "Champion - Title (Edition) // Back face". A legend's name is its title alone.
  const [front = ''] = textOf(card['name']).split(' // ');
  const parts = front.replace(/ \([^()]*\)$/, '').split(' - ');
  return {
    line,
    cells: {
      id: textOf(card['riftbound_id']),
      name: isLegend ? (parts.at(-1) ?? '') : parts.join(', '),
      set: textOf(recordOf(card['set'])['set_id']),
      types: typesOf(kind['type'], media['accessibility_text']),
      supertypes: isLegend ? '' : textOf(kind['supertype']),
      domains: listOf(kind['domain']),
      tags: listOf(card['tags']),
      energy: textOf(numbers['energy']),
      power: textOf(numbers['power']),
      might: textOf(numbers['might']),
      text: textOf(text['rich'] ?? text['plain']),
    },
    notes: [
      ['Rarity', textOf(kind['rarity'])],
      ['Artist', textOf(media['artist'])],
      ['image', textOf(media['image_url'])],
      ['flavour', textOf(text['flavour'])],
    ],
  };
}

/** Only the picture's description gives both types of a card that has two. */
function typesOf(type: unknown, description: unknown): string {
  const both = /^Riftbound (\w+, \w+):/.exec(textOf(description))?.[1];
  return both ?? textOf(type);
}

function readCatalogue(entries: Entry[]): Rows {
  const isCard = (entry: Entry): boolean => entry.cells.types !== '';
  const skipped = entries
    .filter((entry) => !isCard(entry))
    .map(({ cells, line }): ImportProblem => {
      const message = `"${String(cells.name)}" has no card type, so it is not read as a card`;
      return { severity: 'hint', code: 'skipped-row', message, line };
    });
  const read = readEntries(entries.filter(isCard));
  const printings = read.rows
    .map((row) => ({ row: { ...row, id: cardId(row.id) }, rank: rankOf(row.id, row.notes?.['Rarity']) }))
    .sort((a, b) => a.rank - b.rank || byId(a.row, b.row))
    .map(({ row }) => row);
  const merged = mergeReprints(printings, 'catalogue');
  return {
    rows: withSupertypes(merged.rows).sort(byId),
    problems: [...skipped, ...read.problems, ...merged.problems],
  };
}

function byId(a: { id: string }, b: { id: string }): number {
  return Number(a.id > b.id) - Number(a.id < b.id);
}

/** 0 for the regular printing: a plain number within its set's count, and no promotion. */
function rankOf(id: string, rarity: string | undefined): number {
  const [, number, total] = /^[a-z]+-(\d+)[-/](\d+)$/i.exec(id) ?? [];
  return (Number(number) <= Number(total) ? 0 : 1) + (rarity === 'Promo' || rarity === 'Showcase' ? 2 : 0);
}
