/** Sorts the editor's buffers and the saved files into sets, and compiles each set when it is asked about. */
import { dirname, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import {
  BASE_FILES,
  createLanguageService,
  type Compilation,
  type LanguageService,
} from '../../compiler/index.ts';
import { messageOf } from '../failure.ts';
import { packagePath } from '../files.ts';
import { reaches, type Listeners } from '../watch/changes.ts';
import type { Beside } from './beside.ts';
import { pageOf, type Page } from './page.ts';
import { foldersAround, pathOf, realPathOf } from './places.ts';
import { openFolder, type SavedFolder } from './saved.ts';

/** A set at one moment. It is replaced when any of its files changes. */
export interface Snapshot {
  service: LanguageService;
  compilation: Compilation;
  /** Every `.rift` file that is compiled. */
  pages: Page[];
  /** Those that are not merely loaded beside the set. */
  reported: Page[];
}

/** An open buffer, within its set. */
export interface Focus extends Snapshot {
  page: Page;
}

export interface Workspace {
  /** The folders that are each one set. */
  setFolders: (folders: string[]) => void;
  /** A buffer was opened or edited. */
  take: (document: TextDocument) => void;
  drop: (uri: string) => void;
  reread: () => void;
  snapshots: () => Snapshot[];
  find: (uri: string) => Focus | undefined;
}

interface CardSet {
  /** Both are absent for a buffer that is no file, which is a set by itself. */
  folder?: string;
  saved?: SavedFolder;
  service: LanguageService;
  latest?: Snapshot & { beside: Beside };
}

interface OpenFile {
  uri: string;
  path: string | undefined;
  identity: string;
  text: string;
  version: number;
  /** By the name that a set has for it. */
  pages: Map<string, Page>;
  set?: CardSet | undefined;
}

/** The prelude and the rewrites, where "go to definition" leads. They are part of no set. */
export const BASE_PAGES: Page[] = BASE_FILES.map(({ name, text }) =>
  pageOf(pathToFileURL(realPathOf(packagePath(relative('riftscript', name)))).href, name, text),
);

function pageIn(buffer: OpenFile, name: string): Page {
  const page = buffer.pages.get(name) ?? pageOf(buffer.uri, name, buffer.text, buffer.version);
  buffer.pages.set(name, page);
  return page;
}

export function createWorkspace(besideNow: () => Beside, listeners: Listeners): Workspace {
  const buffers = new Map<string, OpenFile>();
  const sets = new Map<string, CardSet>();
  const unwieldy = new Set<string>();
  let declared: string[] = [];

  function setAt(folder: string, isDeep: boolean): CardSet | undefined {
    const key = `${isDeep ? 'under' : 'in'} ${folder}`;
    if (sets.has(key) || unwieldy.has(key)) return sets.get(key);
    try {
      sets.set(key, {
        folder,
        saved: openFolder(folder, isDeep, listeners),
        service: createLanguageService(),
      });
    } catch (error) {
      unwieldy.add(key);
      listeners.onTrouble(`${messageOf(error)}, so it is not taken as one set. Open the folder of your set`);
    }
    return sets.get(key);
  }

  /** The innermost declared folder around it, or else the outermost that has an open file, or else less. */
  function homeOf({ uri, path, identity }: OpenFile, loose: string[]): CardSet | undefined {
    if (BASE_PAGES.some((page) => pathOf(page.uri) === identity)) return undefined;
    if (path !== undefined) {
      const folders = [...foldersAround(path, declared), ...foldersAround(path, loose).reverse()];
      for (const folder of folders) if (setAt(folder, true)) return setAt(folder, true);
      if (folders.length > 0 && setAt(dirname(path), false)) return setAt(dirname(path), false);
    }
    if (!sets.has(uri)) sets.set(uri, { service: createLanguageService() });
    return sets.get(uri);
  }

  function arrange(): void {
    const open = [...buffers.values()];
    const loose = open.flatMap(({ path }) => (path === undefined ? [] : dirname(path)));
    for (const buffer of open) buffer.set = homeOf(buffer, loose);
    for (const [key, set] of sets) {
      if (declared.includes(set.folder ?? '') || open.some((buffer) => buffer.set === set)) continue;
      set.saved?.close();
      sets.delete(key);
    }
    listeners.onChange();
  }

  function snapshotOf(set: CardSet): Snapshot {
    const { folder, saved, service, latest } = set;
    const beside = besideNow();
    const open = new Map([...buffers.values()].map((buffer) => [buffer.identity, buffer]));
    const inner = declared.filter(
      (other) => folder !== undefined && other !== folder && reaches(folder, other),
    );
    const pages = new Map<string, Page>();
    const add = (identity: string, page: Page): void => {
      const buffer = open.get(identity);
      if (!pages.has(identity)) pages.set(identity, buffer ? pageIn(buffer, page.name) : page);
    };
    for (const { path, identity, page } of saved?.files() ?? [])
      if (!inner.some((other) => reaches(other, path))) add(identity, page);
    for (const buffer of open.values()) {
      if (buffer.set !== set || pages.has(buffer.identity)) continue;
      pages.set(
        buffer.identity,
        pageIn(buffer, folder && buffer.path ? relative(folder, buffer.path) : buffer.uri),
      );
    }
    // An open file is reported on by its own set alone.
    const reported = [...pages].flatMap(([identity, page]) =>
      (open.get(identity)?.set ?? set) === set ? page : [],
    );
    for (const { identity, page } of beside.files) add(identity, page);

    const all = [...pages.values()];
    const isAsBefore = (now: Page[], before: Page[]): boolean =>
      now.length === before.length && now.every((page, index) => page === before[index]);
    if (latest?.beside === beside && isAsBefore(all, latest.pages) && isAsBefore(reported, latest.reported))
      return latest;
    const compilation = service.update({ files: all, rows: beside.rows, pools: beside.pools });
    set.latest = { service, compilation, pages: all, reported, beside };
    return set.latest;
  }

  return {
    setFolders(folders) {
      declared = folders.map(realPathOf);
      arrange();
    },
    take(document) {
      const { uri, version } = document;
      const content = { text: document.getText(), version, pages: new Map<string, Page>() };
      const known = buffers.get(uri);
      if (known) {
        Object.assign(known, content);
        return listeners.onChange();
      }
      const path = pathOf(uri);
      buffers.set(uri, { uri, path, identity: path === undefined ? uri : realPathOf(path), ...content });
      arrange();
    },
    drop(uri) {
      buffers.get(uri)?.set?.saved?.reread();
      buffers.delete(uri);
      arrange();
    },
    reread() {
      for (const { saved } of sets.values()) saved?.reread();
    },
    snapshots: () => [...sets.values()].map(snapshotOf),
    find(uri) {
      const set = buffers.get(uri)?.set;
      const snapshot = set && snapshotOf(set);
      const page = snapshot?.pages.find((each) => each.uri === uri);
      return snapshot && page && { ...snapshot, page };
    },
  };
}
