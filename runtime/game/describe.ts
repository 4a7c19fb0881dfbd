/** Events and options in words. With a viewer, cards hidden from that player go unnamed (128). */
import type { Option } from '../state/decision.ts';
import type { Game } from '../state/game.ts';
import type { GameEvent, Id, Lasting, Outcome } from '../state/state.ts';
import { objectOf } from '../state/game.ts';
import { LIMITS, type Limit } from '../state/limits.ts';
import { NOBODY, isBase, isPlayer, playerOfBase } from '../state/state.ts';
import { writeResources } from '../state/symbols.ts';
import { canSee, seesSubject } from './view.ts';
import { actionOf } from '../actions/table.ts';

export function nameOf(game: Game, id: Id): string {
  if (id === NOBODY) return 'nobody';
  if (isPlayer(id)) return `P${id + 1}`;
  if (isBase(id)) return `P${playerOfBase(id) + 1}'s base`;
  const { face, ability } = objectOf(game, id);
  return ability ? `${face}'s ${ability.keyword ?? 'ability'}` : face;
}

function describeChange({ change, word, value }: Lasting): string {
  if (change.kind === 'grant' || change.kind === 'grantIfLacking') {
    return change.ability.kind === 'keyword' ? `gains [${change.ability.name}]` : 'gains an ability';
  }
  if (change.kind === 'loseKeyword') return `loses [${change.name}]`;
  if (change.kind === 'copy') return `becomes a copy of ${word}`;
  if (change.kind === 'control') return `comes under P${value + 1}'s control`;
  if (change.kind === 'endControl') return 'goes back to its former controller';
  if (change.kind === 'baseMight') return `has base Might ${value}`;
  if (change.kind === 'tag' || change.kind === 'namedTag') return `gains the tag ${word}`;
  if (change.kind === 'loseAbilities') return 'loses all abilities';
  return change.kind === 'type' ? `becomes a ${change.type}` : 'gains abilities';
}

function describeCounters(game: Game, { word = '', amount }: GameEvent): string {
  const sort = game.index.keywords.get(word)?.sort;
  if (sort === 'status') return word;
  return `${amount} ${word}${sort === 'resource' ? '' : amount === 1 ? ' counter' : ' counters'}`;
}

/** The regular third person, as card text spells it. Only the first word of a phrase changes. */
const thirdPersonOf = (verb: string): string =>
  verb.replace(/^\S+/, (first) =>
    /(sh|ch|o)$/.test(first) ? `${first}es` : `${first.replace(/([^aeiou])y$/, '$1ie')}s`,
  );

/** A designer's verb: "chills Ogre", "forages 2". */
function describeVerb(game: Game, { word = '', amount }: GameEvent, object: string): string {
  const definition = game.index.keywords.get(word);
  const verb = definition?.forms?.[0] ?? thirdPersonOf(word.toLowerCase());
  return [verb, object, definition?.parameters.includes('number') && `${amount}`].filter(Boolean).join(' ');
}

/** One line of a log: what happened, the card that caused it, and its rule. */
export function describeEvent(game: Game, event: GameEvent, viewer?: Id): string {
  const subject = (): string =>
    viewer === undefined || seesSubject(game, event, viewer) ? nameOf(game, event.subject) : 'a card';
  const fields: Record<string, () => string> = {
    s: subject,
    p: () => nameOf(game, event.player),
    w: () => (event.subject === NOBODY ? nameOf(game, event.player) : subject()),
    n: () => `${event.amount}`,
    signed: () => (event.amount > 0 ? `+${event.amount}` : `${event.amount}`),
    at: () => nameOf(game, event.at),
    from: () => nameOf(game, event.from ?? NOBODY),
    other: () => nameOf(game, event.other ?? NOBODY),
    word: () => event.word ?? '',
    card: () => objectOf(game, event.subject).card,
    counters: () => describeCounters(game, event),
    verb: () => describeVerb(game, event, event.subject === NOBODY ? '' : subject()),
    of: () => (event.subject === NOBODY ? '' : ` of ${subject()}`),
    phase: () => event.phase ?? '',
    resources: () => writeResources(event.resources ?? { energy: 0, power: [] }),
    change: () => (event.lasting ? describeChange(event.lasting) : ''),
  };
  const text = actionOf(event.type)
    .tells.replace('(s)', event.amount === 1 ? '' : 's')
    .replace(/\{(\w+)\}/g, (_, field: string) => fields[field]?.() ?? '');
  return `${text.charAt(0).toUpperCase()}${text.slice(1)} (${event.card ? `${event.card}, ` : ''}rule ${event.rule})`;
}

/** 107.3.f: a facedown card can be chosen by a player who may not read it. */
function nameOfChoice(game: Game, id: Id): string {
  const { decision, facedown } = game.state;
  const isUnread = decision && facedown.includes(id) && !canSee(game, id, decision.player);
  return isUnread ? `a facedown card at ${nameOf(game, objectOf(game, id).at)}` : nameOf(game, id);
}

/** An option as its player would say it. */
export function describeOption(game: Game, option: Option): string {
  const label = 'label' in option && option.label ? ` [${option.label}]` : '';
  switch (option.kind) {
    case 'play':
      return `play ${nameOf(game, option.card)}${option.from === 'hand' ? '' : ` from ${option.from}`}${label}`;
    case 'activate':
      return `use ability ${option.index + 1} of ${nameOf(game, option.source)}${label}`;
    case 'move':
      return `move to ${nameOf(game, option.to)}`;
    case 'hide':
      return `hide ${nameOf(game, option.card)} at ${nameOf(game, option.at)}`;
    case 'thing':
      return nameOfChoice(game, option.id);
    case 'ability': {
      const about =
        option.subject === NOBODY || option.subject === option.source
          ? ''
          : ` for ${nameOf(game, option.subject)}`;
      return `${option.card}${label}${about}`;
    }
    case 'number':
      return `${option.value}`;
    case 'word':
      return option.word;
    case 'invite':
      return 'invite the teammate to act';
    case 'pass':
    case 'yes':
    case 'no':
    case 'done':
    case 'pay':
    case 'cancel':
      return option.kind;
  }
}

const COUNTED: Record<Limit, string> = {
  resolutions: 'resolutions in a row with no action by a player',
  steps: 'steps with no decision',
  chain: 'items on the chain',
  board: 'permanents on the board',
  turns: 'turns',
  added: 'resources added at once',
};

export const describeLimit = (limit: Limit): string =>
  `the limit of ${LIMITS[limit].toLocaleString('en')} ${COUNTED[limit]}`;

/** How a game ended, as a sentence. One that was stopped names its limit and the cards at work. */
export function describeOutcome(outcome: Outcome): string {
  if (outcome.kind === 'won')
    return `Won by ${outcome.winners.map((seat) => `P${seat + 1}`).join(' and ') || 'nobody'}.`;
  const { limit, cards } = outcome;
  const cause = cards.length > 0 ? ` Look for a loop or a runaway count in: ${cards.join(', ')}.` : '';
  return `The game was stopped at ${describeLimit(limit)}.${cause}`;
}
