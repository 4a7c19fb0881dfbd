/** How a scenario names an object: as briefly as tells it from its namesakes. */
import type { Game } from '../game/index.ts';
import { nameOf } from './wording.ts';
import { playerName, quoted } from './notation.ts';

export type GameObject = Game['state']['objects'][number];

export const liveObjects = ({ state }: Game): GameObject[] =>
  state.objects.filter((object, index) => object.id === index && !object.gone && object.card !== '');

const ZONE_WORDS: Record<Exclude<GameObject['zone'], 'board'>, string> = {
  chain: 'on the chain',
  hand: 'in hand',
  deck: 'in deck',
  runeDeck: 'in rune deck',
  trash: 'in trash',
  banishment: 'in banishment',
  champion: 'in champion zone',
  facedown: 'facedown',
};

export const fieldNumber = ({ state }: Game, id: number): number =>
  state.battlefields.findIndex((field) => field.id === id) + 1;

function placeOf(game: Game, { zone, at, id }: GameObject): string {
  if (zone !== 'board') return ZONE_WORDS[zone];
  if (game.state.runes.includes(id) || at < 0) return '';
  return fieldNumber(game, at) > 0 ? `at battlefield ${fieldNumber(game, at)}` : 'in base';
}

/** `among` is what the name could be taken for: by default, anything. */
export function refer(game: Game, id: number, among?: number[]): string {
  if (fieldNumber(game, id) > 0) return `battlefield ${fieldNumber(game, id)}`;
  const live = liveObjects(game);
  const object = live.find((each) => each.id === id);
  if (!object) return nameOf(game, id);
  let rivals = live.filter((each) => each.card === object.card && (among?.includes(each.id) ?? true));
  const telling = (wordFor: (each: GameObject) => string): string => {
    const alike = rivals.filter((each) => wordFor(each) === wordFor(object));
    if (alike.length === rivals.length || wordFor(object) === '') return '';
    rivals = alike;
    return wordFor(object);
  };
  const owner = telling(({ controller }) => `${playerName(controller)}'s`);
  const place = telling((each) => placeOf(game, each));
  const marks = [
    telling(({ exhausted, zone }) => (zone !== 'board' ? '' : exhausted ? 'exhausted' : 'ready')),
    telling(({ damage }) => (damage > 0 ? 'damaged' : '')),
    telling(({ buffs }) => (buffs > 0 ? 'buffed' : '')),
    telling(({ stunned }) => (stunned ? 'stunned' : '')),
  ];
  const differ = rivals.length > 1 && (object.zone === 'board' || object.zone === 'chain');
  const age = !differ ? '' : rivals[0] === object ? 'oldest' : rivals.at(-1) === object ? 'newest' : '';
  const name = quoted(object.card) + (object.ability ? "'s ability" : '');
  return [owner, age, ...marks, name, place].filter(Boolean).join(' ');
}

/** A name without what tells it from its twins. */
export const ageless = (name: string): string => name.replace(/\b(old|new)est /, '');
