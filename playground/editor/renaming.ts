/** A rename as one deed: every file and game changes together, and undoing it in one file undoes it in all. */
import type { Rename, SourceFile } from '../../compiler/index.ts';
import { keepVersion } from '../sets/history.ts';
import { counted, few } from '../shell/controls.tsx';
import { games, language } from '../shell/engines.ts';
import { complain, now, tell } from '../shell/store.ts';
import { changeOpenSet, changeSpace, openSets } from '../shell/workspace.ts';
import type { Games } from '../table/timeline.ts';
import { fileOf, modelOf, rangeOf, rewrite, type Model } from './models.ts';
import { sealUndo } from './undo-history.ts';

/** The set on one side of a rename. */
interface Side {
  files: readonly SourceFile[];
  games: Games;
  /** Where each file that it touched stands in its own list of undos. */
  places: Map<Model, number>;
  /** What leads here from the other side. */
  rename: Rename;
}

const gamesOf = ({ sitting, shelf }: Games): Games => ({ sitting, shelf });

const areOne = (one: Games, other: Games): boolean =>
  one.sitting === other.sitting && one.shelf === other.shelf;

const placesOf = (models: Model[]): Side['places'] =>
  new Map(models.map((model) => [model, model.getAlternativeVersionId()]));

/** Games that have gone on since they were last on this side keep their moves, under the other name. */
async function carryGames(set: string, from: Side, to: Side): Promise<void> {
  const present = (): Games => gamesOf(openSets(now()).find(({ id }) => id === set) ?? from.games);
  while (!areOne(present(), from.games)) {
    const played = present();
    to.games = await games('renameInGames', played, from.files, to.files, to.rename);
    from.games = played;
  }
  changeOpenSet(set, () => to.games);
}

/** Undo and redo can be pressed faster than games are replayed. */
let carrying = Promise.resolve();

function tieTogether(set: string, before: Side, after: Side): void {
  let [here, there] = [after, before];
  const cross = (leader: Model): void => {
    const [from, to] = [here, there];
    const deed = to === before ? 'undo' : 'redo';
    const others = [...from.places.keys()].filter((model) => model !== leader && !model.isDisposed());
    const isAt = (side: Side, model: Model): boolean =>
      model.getAlternativeVersionId() === side.places.get(model);
    const edited = others.filter((model) => !isAt(from, model) && !isAt(to, model));
    if (edited.length > 0) {
      const names = few(edited.map(({ uri }) => fileOf(uri)));
      const way = `${deed === 'undo' ? 'Redo' : 'Undo'} that, and rename it with F2.`;
      return tell(
        `The name changed in this file only, because ${names} changed since the rename. ${way}`,
        'problem',
      );
    }
    [here, there] = [to, from];
    for (const model of others.filter((each) => isAt(from, each))) {
      void model[deed]();
      if (isAt(to, model)) continue;
      // Typing in a file, even if it is undone, takes the place of what it could redo.
      const name = fileOf(model.uri);
      rewrite(model, to.files.find((file) => file.name === name)?.text ?? model.getValue());
      to.places.set(model, model.getAlternativeVersionId());
    }
    for (const model of from.places.keys()) sealUndo(model);
    carrying = carrying.then(() => carryGames(set, from, to)).catch(complain);
  };
  for (const model of after.places.keys()) {
    let last = model.getAlternativeVersionId();
    model.onDidChangeContent(() => {
      const place = model.getAlternativeVersionId();
      const isCrossing = last === here.places.get(model) && place === there.places.get(model);
      last = place;
      if (isCrossing) cross(model);
    });
  }
}

/** Throws the reason if the name cannot be changed. */
export async function renameAt(file: string, offset: number, name: string): Promise<void> {
  const { space } = now();
  const renaming = await language('rename', file, offset, name);
  if (!renaming.ok) throw new Error(renaming.reason);
  const { ok: _ok, edits, ...rename } = renaming;
  const { from, to } = rename;
  if (from === to) return;
  const editsIn = (wanted: string): typeof edits => edits.filter((edit) => edit.file === wanted);
  const files = space.files.map((each) => ({
    name: each.name,
    text: editsIn(each.name)
      .toSorted((one, other) => other.span.start - one.span.start)
      .reduce(
        (whole, { span, text }) => whole.slice(0, span.start) + text + whole.slice(span.end),
        each.text,
      ),
  }));
  const renamed = await games('renameInGames', gamesOf(space), space.files, files, rename);
  if (now().space.files !== space.files || !areOne(now().space, space))
    throw new Error(`The set changed meanwhile, so ${from} was not renamed.`);

  keepVersion(`Before renaming ${from} to ${to}`);
  const models = [...new Set(edits.map((edit) => edit.file))].flatMap((each) => modelOf(each) ?? []);
  const before = {
    files: space.files,
    games: gamesOf(space),
    places: placesOf(models),
    rename: { ...rename, from: to, to: from },
  };
  for (const model of models) {
    const own = editsIn(fileOf(model.uri)).map(({ span, text }) => ({ range: rangeOf(model, span), text }));
    model.pushStackElement();
    model.pushEditOperations(null, own, () => null);
    model.pushStackElement();
    sealUndo(model);
  }
  changeSpace(renamed);
  tieTogether(space.id, before, { files, games: renamed, places: placesOf(models), rename });
  tell(`${from} is now ${to}, in ${counted(models.length, 'file')}.`);
}
