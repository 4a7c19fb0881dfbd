/** The public interface of a game. Bots, playtests and clients use nothing else of it. See docs/runtime.md. */
export type { Ability, Card, Deck, KeywordDefinition, Library, Script } from '../abilities/index.ts';
export type {
  Amount,
  Change,
  Cost,
  Effect,
  EventPattern,
  Filter,
  Part,
  Selector,
  Static,
} from '../abilities/index.ts';
export { championTags, namesInDeck, someNode } from '../abilities/index.ts';
export { RULE } from '../abilities/rule-numbers.ts';
export { isUnit, mightOf, unitsAt } from '../queries/layers.ts';
export { cloneGame, forkGame } from '../state/clone.ts';
export type { Decision, DecisionKind, Option } from '../state/decision.ts';
export { isSameOption } from '../state/decision.ts';
export type { Game } from '../state/game.ts';
export { areEnemies, cardNamed, controllerOf } from '../state/game.ts';
export type { Limit } from '../state/limits.ts';
export type { ModeName } from '../state/modes.ts';
export { MODES, MODE_NAMES } from '../state/modes.ts';
export type { Seeded } from '../state/random.ts';
export { randomBelow, seeded } from '../state/random.ts';
export type { Id, Outcome } from '../state/state.ts';
export { NOBODY, baseOf, isBase } from '../state/state.ts';
export type { GameOptions } from './creating.ts';
export { createGame, decisionOf, outcomeOf } from './creating.ts';
export { describeEvent, describeLimit, describeOption, describeOutcome } from './describe.ts';
export { differingParts } from './differences.ts';
export { fingerprintsOf } from './fingerprints.ts';
export * from './forces.ts';
export type { Unknown } from './guessing.ts';
export { guessGame, unknownTo } from './guessing.ts';
export type { DeckProblem } from './legality.ts';
export { checkDeck, checkTeam, copyLimit, extraLegendsAllowed } from './legality.ts';
export type { EventView } from './log.ts';
export { eventsOf } from './log.ts';
export type { AnswerResult } from './loop.ts';
export { answer, concede } from './loop.ts';
export type { Match, MatchGame } from './match.ts';
export { createMatch, gameWins, matchWinner, nextGame, recordGame } from './match.ts';
export { cardsWithinReach, shortFor } from './meaning.ts';
export * from './position.ts';
export type { Recording, Replay } from './replay-format.ts';
export type { Loaded } from './replay.ts';
export { loadGame, playReplay, recordReplay, replayOf, saveGame } from './replay.ts';
export type { CardUse, UnusedAbility } from './usage.ts';
export { cardUses, unusedAbilities, usedNodes, watchPassives } from './usage.ts';
export type { ObjectView, View } from './view.ts';
export { canSee, view } from './view.ts';

export type { Answer, FreeMove } from '../state/free-move.ts';
export { asFreeMove, giveAnswer, makeFreeMove, objectionTo } from './free-moves.ts';
export { linesByHand } from '../abilities/index.ts';
