/** Questions and options in a designer's words. */
import { canSee, describeOption, eventsOf, type Decision, type Game, type Option } from '../game/index.ts';
import { playerName } from './notation.ts';

export const nameOf = (game: Game, id: number): string => describeOption(game, { kind: 'thing', id });

/** Whether a pass would end the turn. */
export const isOpen = ({ state }: Game): boolean =>
  state.chain.length === 0 && !state.showdown && state.decision?.player === state.turnPlayer;

const costName = ({ label }: Decision): string =>
  label === 'additional' ? 'the additional cost' : `[${label}]`;

const PROMPTS: Record<Exclude<Decision['kind'], 'action' | 'optionalCost' | 'pay' | 'assign'>, string> = {
  battlefield: 'presents a battlefield',
  mulligan: 'may set cards aside',
  movers: 'picks the units that move',
  location: 'picks where it is played',
  target: 'picks a target',
  destination: 'picks a destination',
  mode: 'picks a mode',
  choose: 'chooses',
  may: 'may do this',
  amount: 'picks an amount',
  triggerOrder: 'picks the trigger that goes on the chain next, and so resolves later',
  replacementOrder: 'picks the replacement that applies next',
  predict: 'may recycle from the top of the deck',
  entering: 'says whether it enters ready or exhausted',
  cardOrder: 'picks the card that goes back next, from the top down',
  showdown: 'picks where the next showdown begins',
  burnOut: 'picks who gains the point',
  name: 'names one',
  byHand: 'carries out a line by hand',
};

function task(game: Game, decision: Decision): string {
  const { chain, showdown } = game.state;
  switch (decision.kind) {
    case 'action':
      return chain.length > 0 ? 'may respond' : showdown ? 'has focus' : 'may act';
    case 'optionalCost':
      return `may pay ${costName(decision)}`;
    case 'pay':
      return 'is asked to pay';
    case 'assign':
      return `assigns ${decision.amount ?? 0} combat damage`;
    default:
      return PROMPTS[decision.kind];
  }
}

export const promptFor = (game: Game, decision: Decision): string =>
  `${playerName(decision.player)} ${task(game, decision)}`;

function useOf(game: Game, option: Option & { kind: 'activate' }): string {
  const name = nameOf(game, option.source);
  if (game.state.runes.includes(option.source) && option.adds && option.index < 2)
    return option.index === 0 ? `Exhaust ${name} for Energy` : `Recycle ${name} for Power`;
  if (option.label) return `${option.label} ${name}`;
  return option.index === 0 ? `Use ${name}` : `Use ability ${option.index + 1} of ${name}`;
}

/** Whether the viewer sees an object, or saw it in something that happened to it. */
export function hasSeen(game: Game, id: number, viewer: number): boolean {
  if (game.state.objects[id]?.id !== id || canSee(game, id, viewer)) return true;
  const first = game.log.findIndex(({ subject }) => subject === id);
  return first >= 0 && eventsOf(game, viewer, first).some(({ subject }) => subject === id);
}

export function labelFor(
  game: Game,
  decision: Decision,
  option: Option,
  viewers = [decision.player],
): string {
  // An ability can be set off by a card that stays hidden, as when one is recycled.
  if (option.kind === 'ability' && !viewers.some((viewer) => hasSeen(game, option.subject, viewer)))
    return `${describeOption(game, { ...option, subject: option.source })} for a hidden card`;
  if (option.kind === 'pass' && isOpen(game)) return 'End turn';
  if (option.kind === 'activate') return useOf(game, option);
  if (option.kind === 'number' && decision.kind === 'mode') return `Mode ${option.value}`;
  if (option.kind === 'done' && decision.kind !== 'byHand' && !decision.picked?.length)
    return decision.kind === 'mulligan' || decision.kind === 'predict' ? 'Keep' : 'None';
  const words = describeOption(game, option).replace(/ from champion$/, '');
  return option.kind === 'thing' ? words : words.charAt(0).toUpperCase() + words.slice(1);
}
