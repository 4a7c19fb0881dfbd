/** Starting points, each of which compiles as it stands. `NAME` is replaced with a name that is free. */
export const TEMPLATES: Record<string, string[]> = {
  Unit: ['unit "NAME"', 'domain Fury', 'cost [3]', 'might 3', '---', 'When you play me, draw 1.'],
  Spell: [
    'spell "NAME"',
    'domain Mind',
    'cost [2][B]',
    '---',
    '[Action]',
    'Deal 2 to a unit at a battlefield.',
  ],
  Gear: ['gear "NAME"', 'domain Calm', 'cost [2]', '---', '[E]: Give a unit +1 [M] this turn.'],
  Equipment: [
    'gear "NAME"',
    'domain Body',
    'cost [2]',
    'bonus +1',
    'tags Equipment',
    '---',
    '[Equip] [O]',
    '--- effect',
    '[Shield]',
  ],
  Legend: ['legend "NAME"', 'domain Order, Chaos', '---', '[2], [E]: Buff a friendly unit.'],
  Battlefield: ['battlefield "NAME"', '---', 'When you hold here, draw 1.'],
  Token: ['token unit "NAME"', 'might 1'],
  Keyword: [
    'keyword NAME N, summed, on unit',
    'reminder "When I conquer, draw N."',
    'When I conquer, draw N.',
  ],
  Counter: ['counter NAME, on unit', 'reminder "It does nothing until a card counts it."'],
  Status: ['status NAME, on unit', 'reminder "I have +1 [M]."', 'I have +1 [M].'],
  Resource: ['resource NAME', 'reminder "Yours to gain and spend."'],
  Verb: ['verb NAME THINGS, on unit', 'reminder "Deal 1 to it and stun it."', 'Deal 1 to it. Stun it.'],
  Term: ['term NAME', 'You have five or fewer cards in your Main Deck.'],
  Scenario: [
    'scenario "NAME"',
    'P1 base: unit 2 as Scout',
    'P1 moves Scout to battlefield 1',
    'finish showdown',
    'expect P1 has 1 point',
  ],
};

const ORDINALS = ['New', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth', 'Ninth'];

/** `written` is the text that the name must not occur in. */
export function fillTemplate(kind: string, written: string): { block: string; name: string } {
  // A counter's name leaves out the word "counter".
  const noun = kind === 'Counter' ? 'Charge' : kind;
  const name =
    ORDINALS.map((ordinal) => `${ordinal} ${noun}`).find((each) => !written.includes(each)) ?? noun;
  return { block: (TEMPLATES[kind] ?? []).join('\n  ').replace('NAME', name), name };
}

/** How a new file of a set begins: with the `set` line that the others have. */
export function openingOf(files: readonly { text: string }[]): string {
  const line = files.flatMap(({ text }) => /^set\s.*/im.exec(text)?.[0] ?? []).slice(0, 1);
  return ['riftscript 1', ...line, ''].join('\n');
}

/** The index of the line after which a new block goes: the end of the cursor's block, and below the first `set`. */
export function lineToAddAfter(lines: string[], cursor: number): number {
  const opensBlock = (line: string): boolean => /^\S/.test(line);
  const opensFile = (line: string): boolean => /^(riftscript|set|tags|needs)\b/i.test(line);
  const firstBlock = lines.findIndex(
    (line) => opensBlock(line) && !opensFile(line) && !line.startsWith('//'),
  );
  const lastOpening = lines.slice(0, firstBlock < 0 ? undefined : firstBlock).findLastIndex(opensFile);
  let at = Math.max(
    cursor,
    lastOpening,
    lines.findIndex((line) => /^set\b/i.test(line)),
  );
  while (at + 1 < lines.length && !opensBlock(lines[at + 1] ?? '')) at++;
  while (at > 0 && lines[at]?.trim() === '') at--;
  return at;
}
