/** What a card's header says that is no part of the game: how it is printed, and how its review stands. */

export const RARITIES = ['Common', 'Uncommon', 'Rare', 'Epic'] as const;

export interface Art {
  /** The name of the picture. */
  name: string;
  /** The point to keep in view, in percent from the picture's left and top. */
  focus: { x: number; y: number };
  /** At 1 the picture just fills its frame. */
  zoom: number;
}

export const UNCROPPED: Omit<Art, 'name'> = { focus: { x: 50, y: 50 }, zoom: 1 };
export const MOST_ZOOM = 10;

export interface Printing {
  /** One of `RARITIES`, or any other word as written. */
  rarity?: string;
  /** The collector number, as written: "12", "007a", "EMB-012". */
  number?: string;
  artist?: string;
  art?: Art;
}

export interface CardComment {
  text: string;
  by?: string;
}

export interface Remarks {
  /** The stamp is that of the behaviour which was approved. */
  approval?: { stamp: string; by?: string };
  comments: CardComment[];
}

/** The label of the note that stands for each of these fields in a row. */
export const NOTED_FIELDS = { rarity: 'Rarity', number: 'id', artist: 'Artist' } as const;
export type NotedField = keyof typeof NOTED_FIELDS;

/** The field that a note of this label is, in any letter case. */
export function fieldOfNote(label: string): NotedField | undefined {
  if (label === NOTED_FIELDS.number) return 'number';
  const written = label.toLowerCase();
  return written === 'rarity' || written === 'artist' ? written : undefined;
}

/** Whether an id is a collector number, and not a database's key. */
export function isCollectorNumber(id: string): boolean {
  return /^(?:[a-z\d]{1,6}[- ])?[a-z]{0,2}\d{1,4}[a-z*]?(?:\/\d{1,4})?$/i.test(id);
}

const SHORT_RARITIES = new Map<string, string>(
  RARITIES.flatMap((rarity) =>
    [rarity, rarity.charAt(0)].map((word) => [word.toLowerCase(), rarity] as const),
  ),
);

/** Labels that sheets give these values, besides the fields' own. */
const OTHER_LABELS: [NotedField, RegExp][] = [
  ['rarity', /^card rarity$/i],
  ['number', /^(?:(?:collector'?s?|card|set)[ _]?)?(?:number|num|no\.?|nr\.?|#)$/i],
  ['artist', /^(?:illustrator|illus\.?|art credit|art by)$/i],
];

/** Reads the notes, among which a header's own fields stand by their labels. */
export function printingIn(notes: Record<string, string>): Printing {
  const id = notes[NOTED_FIELDS.number];
  const own: Printing = id && isCollectorNumber(id) ? { number: id } : {};
  const others: Printing = {};
  for (const [label, written] of Object.entries(notes)) {
    const [field, value] = [fieldOfNote(label), written.trim()];
    const other = OTHER_LABELS.find(([, labels]) => labels.test(label))?.[0];
    if (value && field && field !== 'number') own[field] = value;
    else if (value && other) others[other] ??= value;
  }
  const printing = { ...others, ...own };
  if (printing.rarity) printing.rarity = SHORT_RARITIES.get(printing.rarity.toLowerCase()) ?? printing.rarity;
  return printing;
}
