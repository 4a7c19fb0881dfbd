/** What has changed between two moments of a game, as a scenario's expectations. */
import { decisionOf, view, type Game, type ObjectView } from '../game/index.ts';
import { identities } from './moves.ts';
import { ageless, fieldNumber, liveObjects, refer } from './references.ts';
import { playerName, quoted } from './notation.ts';

type Counts = Readonly<Record<string, number>>;

function listOf(names: string[]): string {
  const counted = [...new Set(names)].toSorted().map((name) => {
    const count = names.filter((each) => each === name).length;
    return count > 1 ? `${count} ${quoted(name)}` : quoted(name);
  });
  return counted.join(', ') || 'nothing';
}

const SIMPLE_NAME = /^[A-Z][\w -]*$/;

/** Each counter, status and resource that the bearer has or had, with those that are gone denied. */
function counterClaims(game: Game, now: Counts, before: Counts = {}): string[] {
  return Object.keys({ ...before, ...now }).flatMap((word) => {
    const count = now[word] ?? 0;
    if (count === before[word]) return [];
    const sort = game.index.keywords.get(word)?.sort;
    const name = SIMPLE_NAME.test(word) ? word : quoted(word);
    const noun = sort === 'counter' || name !== word ? ` counter${count === 1 ? '' : 's'}` : '';
    return `has ${count === 0 ? 'no ' : sort === 'status' ? '' : `${count} `}${name}${noun}`;
  });
}

/** A number is written for a keyword that takes one. */
function keywordClaims(game: Game, now: Counts, before: Counts): string[] {
  return Object.keys({ ...before, ...now }).flatMap((name) => {
    const value = now[name];
    if (value === before[name]) return [];
    if (value === undefined) return `has no [${name}]`;
    return game.index.keywords.get(name)?.parameters.includes('number') || value > 1
      ? `has [${name} ${value}]`
      : `has [${name}]`;
  });
}

function standing(game: Game): string[] {
  const { players, battlefields, board, outcome, chain, turnPlayer } = view(game, 0);
  const printed = (id: number): string => game.state.objects[id]?.card ?? '';
  const permanents = board.filter(({ types }) => types.includes('unit') || types.includes('gear'));
  const ofPlayers = game.state.players.flatMap((zones, player) => {
    const at = (field: number): string[] =>
      permanents
        .filter((each) => each.controller === player && fieldNumber(game, each.at) === field)
        .map(({ id }) => printed(id));
    const runes = board.filter(({ types, controller }) => types.includes('rune') && controller === player);
    const ready = runes.filter(({ exhausted }) => !exhausted);
    return [
      `has ${players[player]?.points} point${zones.points === 1 ? '' : 's'}`,
      `has ${zones.xp} XP`,
      `has ${runes.length} rune${runes.length === 1 ? '' : 's'} and ${ready.length} ready rune${ready.length === 1 ? '' : 's'}`,
      `base: ${listOf(at(0))}`,
      ...battlefields.map((_, index) => `at battlefield ${index + 1}: ${listOf(at(index + 1))}`),
      ...(['hand', 'trash', 'banishment'] as const).map(
        (zone) => `${zone}: ${listOf(zones[zone].map(printed))}`,
      ),
    ].map((claim) => `${playerName(player)} ${claim}`);
  });
  return [
    ...(outcome?.kind === 'won' ? outcome.winners.map((player) => `${playerName(player)} wins`) : []),
    ...(outcome?.kind === 'loop' ? ['loop'] : []),
    `${playerName(turnPlayer)}'s turn`,
    chain.length === 0 ? 'chain is empty' : `chain has ${chain.length} item${chain.length === 1 ? '' : 's'}`,
    ...ofPlayers,
    ...battlefields.map(
      ({ controller }, index) =>
        `battlefield ${index + 1} is ${controller < 0 ? 'uncontrolled' : `controlled by ${playerName(controller)}`}`,
    ),
  ];
}

function conditionOf({ might, damage, exhausted, stunned, buffs, empowered }: ObjectView): string[] {
  return [
    ...(might === null ? [] : [`has ${might} might`, `has ${damage} damage`]),
    exhausted ? 'is exhausted' : 'is ready',
    stunned ? 'is stunned' : 'is not stunned',
    buffs > 0 ? 'is buffed' : 'is not buffed',
    empowered > 0 ? 'is empowered' : 'is not empowered',
  ];
}

/** What goes without saying of something that has just come to the board. */
const PLAIN = ['has 0 damage', 'is not stunned', 'is not buffed', 'is not empowered'];

function changesOf(game: Game, now: ObjectView, before: ObjectView | undefined): string[] {
  const known = before ? conditionOf(before) : PLAIN;
  return [
    ...conditionOf(now).filter((claim) => !known.includes(claim)),
    ...keywordClaims(game, now.keywords, before?.keywords ?? {}),
    ...counterClaims(game, now.counters, before?.counters),
  ];
}

/** Units, gear and legends, by their identities. */
function permanentsOf(game: Game): Map<string, ObjectView> {
  const known = identities(game);
  const permanents = view(game, 0).board.filter(({ types }) => !types.includes('rune'));
  return new Map(permanents.map((each) => [known.get(each.id) ?? '', each]));
}

function permanentClaims(start: Game, end: Game): string[] {
  const earlier = permanentsOf(start);
  const onBoard = liveObjects(end).flatMap(({ id, zone }) => (zone === 'board' ? id : []));
  const all = [...permanentsOf(end)].map(([identity, now]) => ({
    name: refer(end, now.id, onBoard),
    changed: changesOf(end, now, earlier.get(identity)),
  }));
  return all.flatMap((one) => {
    const { name, changed } = one;
    // A claim is about every object that its name fits, in any zone, so it is made only of one with no twin.
    const hasTwin = all.some((other) => other !== one && ageless(other.name) === ageless(name));
    return changed.length > 0 && !hasTwin && ageless(name) === name ? `${name} ${changed.join(' and ')}` : [];
  });
}

/** The counters of players and of battlefields. */
function tallyClaims(start: Game, end: Game): string[] {
  const [before, now] = [view(start, 0), view(end, 0)];
  const claims = (key: 'players' | 'battlefields', nameAt: (index: number) => string): string[] =>
    now[key].flatMap(({ counters }, index) =>
      counterClaims(end, counters, before[key][index]?.counters).map((claim) => `${nameAt(index)} ${claim}`),
    );
  return [...claims('players', playerName), ...claims('battlefields', (index) => `battlefield ${index + 1}`)];
}

/** The question that the game waits at, with the things that it offers. */
function questionClaims(game: Game): string[] {
  const decision = decisionOf(game);
  if (!decision || decision.kind === 'action') return [];
  const player = playerName(decision.player);
  const ids = decision.options.flatMap((option) => (option.kind === 'thing' ? option.id : []));
  const names = new Set(ids.map((id) => ageless(refer(game, id, ids))));
  const isListed = decision.kind === 'target' || decision.kind === 'choose';
  const offered = isListed && names.size > 0 ? [`${player} is offered only ${[...names].join(', ')}`] : [];
  return [...offered, `${player} is choosing`];
}

export function expectationsBetween(start: Game, end: Game): string[] {
  if (end.state.outcome?.kind === 'loop') return ['expect loop'];
  const before = new Set(standing(start));
  const claims = [
    ...standing(end).filter((claim) => !before.has(claim)),
    ...tallyClaims(start, end),
    ...permanentClaims(start, end),
    ...questionClaims(end),
  ];
  return (claims.length > 0 ? claims : standing(end).slice(0, 2)).map((claim) => `expect ${claim}`);
}
