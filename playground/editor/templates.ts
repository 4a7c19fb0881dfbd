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
  const name =
    ORDINALS.map((ordinal) => `${ordinal} ${kind}`).find((each) => !written.includes(each)) ?? kind;
  return { block: (TEMPLATES[kind] ?? []).join('\n  ').replace('NAME', name), name };
}
