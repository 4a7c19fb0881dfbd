import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { GLYPHS } from '../../compiler/faces/index.ts';
import { SymbolIcon } from '../card/symbols.tsx';
import { replaceFiles } from '../sets/history.ts';
import { Dialog, Icon, Menu, NamingDialog, Select } from '../shell/controls.tsx';
import { language, useAnswer } from '../shell/engines.ts';
import { complain, now, useStore } from '../shell/store.ts';
import { addFile, changeSpace, renameFile, show } from '../shell/workspace.ts';
import { insertBlock, mountEditor, runCommand, typeText } from './editor.ts';
import { Problems } from './problems.tsx';
import { fillTemplate, openingOf, TEMPLATES } from './templates.ts';

type FileTask = 'new' | 'rename' | 'delete';

function FileDialog({ task, onClose }: { task: FileTask; onClose: () => void }): JSX.Element {
  const { active, files } = now().space;
  const opening = openingOf(files);
  if (task === 'delete') {
    const remove = (): void => {
      const others = files.filter(({ name }) => name !== active);
      replaceFiles(
        others.length > 0 ? others : [{ name: 'cards.rift', text: opening }],
        `deleting ${active}`,
      );
      onClose();
    };
    return (
      <Dialog title="Delete this file" action="Delete" onSubmit={remove} onClose={onClose}>
        <p>{active} leaves the set. The set's History keeps the version that has it.</p>
      </Dialog>
    );
  }
  const naming = { label: 'File name', onClose };
  return task === 'new' ? (
    <NamingDialog
      {...naming}
      title="New file"
      action="Create"
      name=""
      onName={(name) => addFile(name, opening)}
    />
  ) : (
    <NamingDialog
      {...naming}
      title="Rename this file"
      action="Rename"
      name={active}
      onName={(name) => renameFile(active, name)}
    />
  );
}

function Outline(): JSX.Element {
  const active = useStore((state) => state.space.active);
  const cursor = useStore((state) => state.cursor);
  const { value: entries = [] } = useAnswer(() => language('outline', active), [active]);
  const current = entries.findLastIndex(({ span }) => span.start <= cursor);
  const names = entries.map(({ name }) => name);
  // A list of hundreds is not drawn again for each key that is typed.
  return useMemo(() => {
    const jump = async (index: string): Promise<void> => {
      const entry = (await language('outline', active))[Number(index)];
      if (entry) await show({ file: active, ...entry.nameSpan }, 'cursor');
    };
    const options = names.map((name, index): [string, string] => [`${index}`, name]);
    if (current < 0) options.unshift(['-1', 'Jump to…']);
    return (
      <Select
        label="Outline"
        value={`${current}`}
        options={options}
        onChange={(index) => jump(index).catch(complain)}
      />
    );
  }, [active, current, names.join('\n')]);
}

function FileBar(): JSX.Element {
  const files = useStore((state) => state.space.files);
  const active = useStore((state) => state.space.active);
  const [task, setTask] = useState<FileTask>();
  const names = files.map(({ name }) => name);
  const own: [string, () => unknown][] = [
    ['Rename this file…', () => setTask('rename')],
    ['Delete this file…', () => setTask('delete')],
    ['Format this file', () => runCommand('editor.action.formatDocument')],
  ];
  return (
    <div class="file-bar">
      <Select
        label="File"
        value={active}
        options={names.includes(active) ? names : [...names, [active, `${active} (read only)`]]}
        onChange={(name) => changeSpace({ active: name })}
      />
      <Icon name="next" />
      <Outline />
      <Menu
        label="File actions"
        icon="more"
        items={[
          ['New file…', () => setTask('new')],
          ...(names.includes(active) ? own : []),
          ['All editor commands', () => runCommand('editor.action.quickCommand')],
        ]}
      />
      {task && <FileDialog task={task} onClose={() => setTask(undefined)} />}
    </div>
  );
}

function WritingBar(): JSX.Element {
  const add = (kind: string): void => {
    const written = now().space.files.map(({ text }) => text);
    const { block, name } = fillTemplate(kind, written.join('\n'));
    insertBlock(block, name);
  };
  const symbols = [['1', 'Energy'], ...Object.entries(GLYPHS).map(([letter, { name }]) => [letter, name])];
  return (
    <div class="writing-bar">
      <Menu
        label="New"
        icon="plus"
        captioned
        items={Object.keys(TEMPLATES).map((kind) => [kind, () => add(kind)])}
      />
      <div class="symbol-keys" role="group" aria-label="Symbols">
        {symbols.map(([letter = '', name]) => (
          <button
            type="button"
            aria-label={`Insert ${name}`}
            title={`${name}: [${letter}]`}
            onClick={() => typeText(`[${letter}]`)}
          >
            <SymbolIcon letter={letter} />
          </button>
        ))}
      </div>
    </div>
  );
}

export function EditorPane(): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (host.current) mountEditor(host.current);
  }, []);
  return (
    <section class="editor-pane" aria-label="Editor">
      <FileBar />
      <WritingBar />
      <div class="editor-host" ref={host} />
      <Problems />
    </section>
  );
}
