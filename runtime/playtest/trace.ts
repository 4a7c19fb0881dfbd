/** The course of a game, in the few numbers that a rating needs. */
import {
  boardOf,
  cardUses,
  decisionOf,
  facedownOf,
  isBase,
  isClosed,
  isShowdown,
  isUnit,
  lastingMightOf,
  objectOf,
  phaseOf,
  runesOf,
  standingsOf,
  traitsOf,
  turnOf,
  turnPlayerOf,
  type Answer,
  type Game,
  type Id,
} from '../game/index.ts';
import { valuesOf } from '../bots/expert/onlooker.ts';

/** What one player has. No card's cost counts, or a card would look better for being dearer. */
export interface Holdings {
  points: number;
  battlefields: number;
  units: number;
  mightAtHome: number;
  mightAfield: number;
  readyMight: number;
  gear: number;
  cards: number;
  facedown: number;
  runes: number;
  readyRunes: number;
  xp: number;
}

export interface Moment {
  turn: number;
  /** Whose turn it is. */
  player: Id;
  /** To the turn's player, in Might: if the turn ended now, and after the best moves that are left. */
  values: [now: number, outlook: number];
  /** For each seat. */
  holdings: Holdings[];
  /** For each seat, the cards that came to hand since the moment before, and those that were played. */
  drawn: string[][];
  played: string[][];
}

export interface Trace {
  moments: Moment[];
  /** The one that each seat brought to the table. */
  battlefields: string[];
  /** From which a replay can be made. */
  answers: Answer[];
}

function holdingsOf(game: Game): Holdings[] {
  const all = standingsOf(game).map(({ points, xp, hand, champion }) => ({
    points,
    battlefields: 0,
    units: 0,
    mightAtHome: 0,
    mightAfield: 0,
    readyMight: 0,
    gear: 0,
    cards: hand + champion,
    facedown: 0,
    runes: 0,
    readyRunes: 0,
    xp,
  }));
  for (const id of boardOf(game)) {
    const { controller, at, exhausted } = objectOf(game, id);
    const holdings = all[controller];
    if (!holdings) continue;
    if (at === id) holdings.battlefields++;
    else if (isUnit(game, id)) {
      const might = lastingMightOf(game, id);
      holdings.units++;
      holdings[isBase(at) ? 'mightAtHome' : 'mightAfield'] += might;
      if (!exhausted) holdings.readyMight += might;
    } else if (traitsOf(game, id).types.includes('gear')) holdings.gear++;
  }
  for (const id of facedownOf(game)) {
    const holdings = all[objectOf(game, id).controller];
    if (holdings) holdings.facedown++;
  }
  for (const id of runesOf(game)) {
    const { controller, exhausted } = objectOf(game, id);
    const holdings = all[controller];
    if (!holdings) continue;
    holdings.runes++;
    if (!exhausted) holdings.readyRunes++;
  }
  return all;
}

const isAtRest = (game: Game): boolean =>
  decisionOf(game)?.kind === 'action' && phaseOf(game) === 'main' && !isClosed(game) && !isShowdown(game);

/** Call `note` before each answer, and at the end. It adds a moment whenever nothing is under way. */
export function tracerOf(game: Game): { trace: Trace; note: () => void } {
  const [moments, battlefields]: [Moment[], string[]] = [[], []];
  for (const id of boardOf(game)) {
    const { at, owner, card } = objectOf(game, id);
    if (at === id) battlefields[owner] = card;
  }
  let before: ReturnType<typeof cardUses> = [];
  const note = (): void => {
    if (decisionOf(game) && !isAtRest(game)) return;
    const uses = cardUses(game);
    const since = (what: 'drawn' | 'played'): string[][] =>
      uses.map((cards, seat) =>
        [...cards].flatMap(([name, use]) =>
          Array.from({ length: use[what] - (before[seat]?.get(name)?.[what] ?? 0) }, () => name),
        ),
      );
    moments.push({
      turn: turnOf(game),
      player: turnPlayerOf(game),
      values: decisionOf(game) ? valuesOf(game) : [0, 0],
      holdings: holdingsOf(game),
      drawn: since('drawn'),
      played: since('played'),
    });
    before = uses;
  };
  return { trace: { moments, battlefields, answers: game.answers }, note };
}
