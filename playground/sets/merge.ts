/** Joins two tabs' versions of a set so that neither loses a word or a move. */
import type { SourceFile } from '../../compiler/index.ts';
import { newId } from '../keep/formats.ts';
import type { Games, Sitting } from '../table/timeline.ts';
import { freeName, freePictureName, type Picture, type Work } from './work.ts';

type Files = readonly SourceFile[];

export const areSame = (these: Files, those: Files): boolean =>
  these.length === those.length &&
  these.every(({ name, text }) => those.some((other) => other.name === name && other.text === text));

const courseOf = ({ setup, bots, level, levels, branches, branch, at }: Sitting): string =>
  JSON.stringify([
    setup,
    bots,
    level,
    levels,
    branch,
    at,
    branches.map((moves) => moves.map(({ key }) => key)),
  ]);

export const isSameGame = (one: Sitting | undefined, other: Sitting | undefined): boolean =>
  one === other || (one !== undefined && one.id === other?.id && courseOf(one) === courseOf(other));

export const areSameGames = (one: Games, other: Games): boolean =>
  isSameGame(one.sitting, other.sitting) &&
  one.shelf.length === other.shelf.length &&
  one.shelf.every((game, index) => isSameGame(game, other.shelf[index]));

const areSamePictures = ({ pictures: these = [] }: Work, { pictures: those = [] }: Work): boolean =>
  these.length === those.length &&
  these.every(({ name, key }, index) => name === those[index]?.name && key === those[index].key);

/** The open file and the cursor do not count. */
export const isSameWork = (one: Work, other: Work): boolean =>
  one.name === other.name &&
  !one.deleted === !other.deleted &&
  one.borrowed.length === other.borrowed.length &&
  areSame(one.files, other.files) &&
  areSamePictures(one, other) &&
  areSameGames(one, other);

/** What both have changed since `base` is mine in `kept`, and theirs in `clashing`. A change outlives a deletion. */
function mergeLists<Item>(
  [base, mine, theirs]: [readonly Item[], readonly Item[], readonly Item[]],
  keyOf: (item: Item) => string,
  isSame: (one: Item | undefined, other: Item | undefined) => boolean,
): { kept: Item[]; clashing: Item[] } {
  const kept: Item[] = [];
  const clashing: Item[] = [];
  for (const key of new Set([...mine, ...theirs].map(keyOf))) {
    const [old, own, other] = [base, mine, theirs].map((side) => side.find((each) => keyOf(each) === key));
    const winner = isSame(other, old) ? own : isSame(own, old) ? other : (own ?? other);
    if (winner) kept.push(winner);
    if (other && !isSame(other, old) && !isSame(other, winner)) clashing.push(other);
  }
  return { kept, clashing };
}

/** A file that both have changed since `base` is kept twice. `copies` names the second of each such pair. */
export function merge(base: Files, mine: Files, theirs: Files): { files: Files; copies: string[] } {
  const { kept, clashing } = mergeLists(
    [base, mine, theirs],
    ({ name }) => name,
    (one, other) => one?.text === other?.text,
  );
  const copies = clashing.map(({ name, text }) => {
    const copy = freeName(name.replace(/\.rift$/i, ' (other tab)'), [...mine, ...theirs, ...kept]);
    kept.splice(kept.findIndex((file) => file.name === name) + 1, 0, { name: copy, text });
    return copy;
  });
  return { files: kept.length > 0 ? kept : mine, copies };
}

const allOf = ({ sitting, shelf }: Games): Sitting[] => [...(sitting ? [sitting] : []), ...shelf];

/** A game that both have played on is kept twice, theirs on the shelf. */
function mergeGames(base: Games, mine: Games, theirs: Games): Games & { copies: string[] } {
  const { kept, clashing } = mergeLists(
    [allOf(base), allOf(mine), allOf(theirs)],
    ({ id }) => id,
    isSameGame,
  );
  const copies = clashing.map((game) => ({ ...game, id: newId(), title: `${game.title} (other tab)` }));
  const onTable = (isSameGame(mine.sitting, base.sitting) ? theirs : mine).sitting?.id;
  return {
    sitting: kept.find(({ id }) => id === onTable),
    shelf: [...copies, ...kept.filter(({ id }) => id !== onTable)],
    copies: copies.map(({ title }) => `"${title}", under Earlier games`),
  };
}

/** Of two pictures that were given one name, theirs gets another. */
function mergePictures(base: Work, mine: Work, theirs: Work): { pictures: Picture[]; copies: string[] } {
  const { kept, clashing } = mergeLists(
    [base.pictures ?? [], mine.pictures ?? [], theirs.pictures ?? []],
    ({ name }) => name,
    (one, other) => one?.key === other?.key,
  );
  const copies = clashing.map((picture) => {
    const name = freePictureName(picture.name, kept);
    kept.push({ ...picture, name });
    return name;
  });
  return { pictures: kept, copies };
}

export function mergeWork(base: Work, mine: Work, theirs: Work): { work: Work; copies: string[] } {
  const { files, copies } = merge(base.files, mine.files, theirs.files);
  const { sitting, shelf, copies: games } = mergeGames(base, mine, theirs);
  const { pictures, copies: renamed } = mergePictures(base, mine, theirs);
  const changed = <Field extends keyof Work>(field: Field): Work[Field] =>
    (mine[field] === base[field] ? theirs : mine)[field];
  const work = {
    name: changed('name'),
    deleted: changed('deleted'),
    borrowed: mine.borrowed.length >= theirs.borrowed.length ? mine.borrowed : theirs.borrowed,
    files: areSame(files, mine.files) ? mine.files : files,
    active: files.some(({ name }) => name === mine.active) ? mine.active : (files[0]?.name ?? ''),
    pictures: pictures.length > 0 ? pictures : undefined,
    cursor: mine.cursor,
    sitting,
    shelf,
  };
  return { work, copies: [...copies, ...games, ...renamed] };
}
