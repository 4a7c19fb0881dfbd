/** What has changed between two moments of a game, as a scenario's expectations. */
import { view, type Game } from '../game/index.ts';
import { identities } from './moves.ts';
import { fieldNumber, liveObjects, refer } from './references.ts';
import { playerName, quoted } from './notation.ts';

function listOf(names: string[]): string {
  const counted = [...new Set(names)].toSorted().map((name) => {
    const count = names.filter((each) => each === name).length;
    return count > 1 ? `${count} ${quoted(name)}` : quoted(name);
  });
  return counted.join(', ') || 'nothing';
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
    return [
      `has ${players[player]?.points} point${zones.points === 1 ? '' : 's'}`,
      `has ${zones.xp} XP`,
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

function unitClaims(game: Game): { id: number; identity: string; claims: string[] }[] {
  const known = identities(game);
  return view(game, 0)
    .board.filter(({ might }) => might !== null)
    .map(({ id, might, damage, exhausted, stunned }) => ({
      id,
      identity: known.get(id) ?? '',
      claims: [
        `has ${might} might`,
        ...(damage > 0 ? [`has ${damage} damage`] : []),
        exhausted ? 'is exhausted' : 'is ready',
        ...(stunned ? ['is stunned'] : []),
      ],
    }));
}

const ageless = (name: string): string => name.replace(/\b(old|new)est /, '');

export function expectationsBetween(start: Game, end: Game): string[] {
  if (end.state.outcome?.kind === 'loop') return ['expect loop'];
  const before = new Set(standing(start));
  const earlier = new Map(unitClaims(start).map(({ identity, claims }) => [identity, claims]));
  const onBoard = liveObjects(end).flatMap(({ id, zone }) => (zone === 'board' ? id : []));
  const units = unitClaims(end).map((unit) => ({ ...unit, name: refer(end, unit.id, onBoard) }));
  const ofUnits = units.flatMap(({ identity, claims, name }) => {
    const changed = claims.filter((claim) => !earlier.get(identity)?.includes(claim));
    // A claim is about every object that its name fits, in any zone, so it is made only of a unit with no twin.
    const hasTwin = units.some(
      (other) => other.identity !== identity && ageless(other.name) === ageless(name),
    );
    return changed.length > 0 && !hasTwin && ageless(name) === name ? `${name} ${changed.join(' and ')}` : [];
  });
  const claims = [...standing(end).filter((claim) => !before.has(claim)), ...ofUnits];
  return (claims.length > 0 ? claims : standing(end).slice(0, 2)).map((claim) => `expect ${claim}`);
}
