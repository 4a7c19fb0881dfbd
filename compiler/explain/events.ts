/** Event patterns as clauses. */
import type { EventPattern, Filter } from '../../runtime/abilities/index.ts';
import { EVENT_PHRASES, NOUNS } from './glossary.ts';
import { condition } from './measures.ts';
import { COMPARISONS, capital, list, phrase, type Narrator } from './prose.ts';
import { described, zoneNames } from './things.ts';

/** Events that a player can do as well as a unit. */
const DEEDS: Partial<Record<EventPattern['event'], string>> = {
  attack: 'attack',
  defend: 'defend',
  conquer: 'conquer',
  hold: 'hold',
  winCombat: 'win a combat',
  loseCombat: 'lose a combat',
  burnOut: 'burn out',
};

/** What is done to a subject, for saying that you do it. */
const ACTIONS: Partial<Record<EventPattern['event'], string>> = {
  play: 'play',
  finalize: 'finalize',
  kill: 'kill',
  stun: 'stun',
  buff: 'buff',
  move: 'move',
  choose: 'choose',
  discard: 'discard',
  draw: 'draw',
  recycle: 'recycle',
  banish: 'banish',
  ready: 'ready',
  exhaust: 'exhaust',
  burn: 'burn',
  channel: 'channel',
  reveal: 'reveal',
  hide: 'hide',
  heal: 'heal',
  empower: 'empower',
  counter: 'counter',
};

function core(pattern: EventPattern, subject: string | undefined, player: string | undefined): string {
  const { event, phase } = pattern;
  if (event === 'phase') {
    const name = phase ? `${capital(phase)} Phase` : 'phase';
    return player === 'you' ? `your ${name} starts` : `the ${name} of ${player ?? 'any player'} starts`;
  }
  const deed = DEEDS[event];
  const action = player === 'you' && subject && ACTIONS[event];
  if (action) return phrase('you', action, subject, phase && `in the ${capital(phase)} Phase`);
  if (event === 'move' && subject && player) return `${player} moves ${subject}`;
  if (deed && !subject && player === 'you') return `you ${deed}`;
  const template = EVENT_PHRASES[event];
  if (deed && !subject) return template.replace(/[_@]/, () => player ?? 'a player');
  return phrase(
    template.replace(/[_@]/, () => subject ?? 'something'),
    subject !== undefined && !/[_@]/.test(template) && `for ${subject}`,
    player && (/ (is|are) /.test(template) ? `by ${player}` : `with ${player} responsible`),
    phase && `in the ${capital(phase)} Phase`,
  );
}

function event(n: Narrator, pattern: EventPattern): string {
  const one = (filters: Filter[] | undefined, noun?: string): string | undefined =>
    filters && described(n, filters, 'one', noun).replace('enemy player', 'opponent');
  const { source, other, at, from, fromZones, combat, scoring, amount, reaches, nth } = pattern;
  return phrase(
    core(pattern, one(pattern.subject), one(pattern.by, 'player')),
    source && `because of ${one(source)}`,
    pattern.chosen && 'that chose it',
    other && `to ${one(other)}`,
    from && `from ${one(from, 'location')}`,
    fromZones && `from ${zoneNames(fromZones)}`,
    at && `${['move', 'play', 'finalize'].includes(pattern.event) ? 'to' : 'at'} ${one(at, 'location')}`,
    combat !== undefined && (combat ? 'in combat' : 'other than by combat'),
    scoring &&
      `by ${list(
        scoring.map((way) => `${way}ing`),
        'or',
      )}`,
    amount && `(an amount of ${COMPARISONS[amount.compare]} ${amount.value})`,
    reaches !== undefined && `from below ${reaches} to ${reaches} or more`,
    pattern.falls !== undefined && `from ${pattern.falls} or more to below it`,
    pattern.previousController && `after being controlled by ${one(pattern.previousController, 'player')}`,
    pattern.thisWay && 'because of this spell or ability',
    nth !== undefined && (nth === 1 ? 'for the first time in a turn' : `for time number ${nth} in a turn`),
    pattern.apart && '(counting for each apart)',
    pattern.became && `and becomes ${one(pattern.became)}`,
    pattern.grouped &&
      (pattern.atLeast
        ? `(${pattern.atLeast} or more at once, which count as one)`
        : '(several at once count as one)'),
    pattern.while && `while ${condition(n, pattern.while)}`,
  );
}

export function events(n: Narrator, patterns: EventPattern[]): string {
  return patterns.map((pattern) => event(n, pattern)).join(', or ');
}

/** Names the subject of an event after its type, so that "it" reads as "that unit from the event". */
export function nameEvent(n: Narrator, name: string, patterns: EventPattern[]): void {
  const types = new Set(patterns.map(({ subject }) => subject?.find((each) => each.kind === 'type')?.type));
  const [type] = types;
  if (patterns.every(({ event }) => event === 'attach'))
    n.names.set(`${name} other`, 'the unit that was equipped');
  if (type && types.size === 1) n.names.set(`${name} subject`, `the ${NOUNS[type][0]} in the event`);
  else n.names.delete(`${name} subject`);
}
