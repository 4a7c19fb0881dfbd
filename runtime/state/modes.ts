/** 483-491: the sanctioned modes of play. */

export interface Mode {
  players: number;
  teams: boolean;
  victoryScore: number;
  battlefields: 'random' | 'chosen';
  /** Whether the first player contributes a battlefield. */
  starterContributes: boolean;
  starterDraws: boolean;
}

const DUEL: Mode = {
  players: 2,
  teams: false,
  victoryScore: 8,
  battlefields: 'random',
  starterContributes: true,
  starterDraws: true,
};
const WAR: Mode = { ...DUEL, players: 4, starterContributes: false, starterDraws: false };

export const MODE_NAMES = ['duel', 'match', 'skirmish', 'war', '2v2'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

export const MODES: Record<ModeName, Mode> = {
  duel: DUEL,
  match: { ...DUEL, battlefields: 'chosen' },
  skirmish: { ...DUEL, players: 3, starterDraws: false },
  war: WAR,
  '2v2': { ...WAR, teams: true, victoryScore: 11 },
};
