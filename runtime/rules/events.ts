/** Builds events: who is responsible, what they are attributed to, and the rule behind them. */
import type { EventType } from '../abilities/index.ts';
import type { Game } from './game.ts';
import type { GameEvent, Id, Scope } from './state.ts';
import { copyEvent } from './copies.ts';
import { objectOf, speakerOf } from './game.ts';
import { NOBODY, PROBE } from './state.ts';

export const RULES: Record<EventType, string> = {
  kill: '428',
  banish: '427',
  recycle: '416',
  discard: '422',
  draw: '413',
  returnToHand: '124',
  putInTrash: '108.2',
  putOnTop: '108.4',
  putOnBottom: '108.4',
  putInChampionZone: '108.3.c',
  ready: '415',
  exhaust: '414',
  stun: '423',
  buff: '426',
  spendBuff: '702.2.b',
  heal: '418',
  recall: '455',
  counter: '425',
  empower: '441',
  disempower: '442',
  detach: '435',
  reveal: '424',
  look: '128',
  swapBack: '438.7',
  burn: '440',
  channel: '430',
  predict: '436',
  openDeck: '424',
  gainPoints: '194.1',
  losePoints: '194.4',
  gainXp: '730.1',
  spendXp: '730.2',
  loseXp: '729',
  extraTurn: '735',
  win: '195',
  lose: '195.1',
  queue: '354',
  finalize: '359',
  play: '419.4',
  resolve: '340',
  undo: '358.5',
  enter: '359.2',
  create: '439',
  replace: '438',
  hide: '421',
  move: '420',
  deal: '417',
  choose: '355.7',
  attach: '434',
  add: '429',
  pay: '444',
  name: '760',
  giveMight: '477.3',
  modify: '477',
  mightChange: '709',
  attack: '464.2.c',
  defend: '464.2.c',
  showdownStart: '344',
  combatStart: '464',
  combatEnd: '466.7',
  tie: '740.3.a',
  winCombat: '466.3.a',
  loseCombat: '466.3.b',
  control: '190.4',
  conquer: '469.1',
  hold: '469.2',
  burnOut: '431',
  phase: '314',
};

/** A map is quicker to ask with many different keys. */
const RULE_OF = new Map(Object.entries(RULES));

/** The battlefield where a card that is being played lay facedown. */
function hiddenAt(game: Game, id: Id): Id | undefined {
  if (id <= PROBE) return undefined;
  const { zone, at, played } = objectOf(game, id);
  return zone === 'facedown' ? at : played?.from === 'facedown' ? played.hiddenAt : undefined;
}

/** Something that the rules do, or that a player does by the rules. */
export function ruleEvent(
  game: Game,
  type: EventType,
  player: Id,
  subject: Id = NOBODY,
  rule?: string,
): GameEvent {
  const at = subject >= PROBE ? objectOf(game, subject).at : NOBODY;
  // Every field is there from the start: events of one shape are several times faster to copy and read.
  return {
    type,
    subject,
    amount: 1,
    card: undefined,
    node: undefined,
    player,
    source: NOBODY,
    at,
    rule: rule ?? RULE_OF.get(type) ?? '',
    phase: game.state.phase,
    root: undefined,
    cause: undefined,
    result: undefined,
    other: undefined,
    sources: undefined,
    order: undefined,
    from:
      type === 'recall' ? at : type === 'play' || type === 'finalize' ? hiddenAt(game, subject) : undefined,
    previousController: undefined,
    before: undefined,
    side: undefined,
    combat: undefined,
    scoring: undefined,
    word: undefined,
    resources: undefined,
    only: undefined,
    enters: undefined,
    instead: undefined,
    lasting: undefined,
    batch: undefined,
  };
}

/** Something that happens to a player at a battlefield. */
export function eventAt(game: Game, type: EventType, player: Id, at: Id, rule?: string): GameEvent {
  const event = ruleEvent(game, type, player, NOBODY, rule);
  event.at = at;
  return event;
}

/** Something that an ability does. */
export function effectEvent(
  game: Game,
  scope: Scope,
  node: number,
  type: EventType,
  subject: Id = NOBODY,
  rule?: string,
): GameEvent {
  const event = ruleEvent(game, type, speakerOf(game, scope), subject, rule);
  if (scope.self === NOBODY) return event;
  event.source = scope.item === NOBODY ? scope.self : scope.item;
  event.card = scope.card;
  event.node = node;
  event.root = scope.root;
  return event;
}

/** The same action, done to another object. */
export function alsoTo(game: Game, event: GameEvent, subject: Id, type: EventType = event.type): GameEvent {
  const other = copyEvent(event);
  other.type = type;
  other.subject = subject;
  other.at = objectOf(game, subject).at;
  if (type !== event.type) other.rule = RULES[type];
  return other;
}

/** 375: the event of some type that this scope's effects take the place of, whose terms they inherit. */
export const replacedEvent = (scope: Scope, wanted: EventType): GameEvent | undefined =>
  scope.replaced.length > 0
    ? Object.values(scope.events)
        .flat()
        .find(({ type }) => type === wanted)
    : undefined;
