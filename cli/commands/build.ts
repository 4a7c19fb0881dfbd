import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Compilation, SourceFile } from '../../compiler/index.ts';
import { namesInDeck, type Card } from '../../runtime/index.ts';
import { Failure, type ExitCode } from '../failure.ts';
import { writeFiles } from '../files.ts';
import type { OutOptions, ProjectOptions } from '../options.ts';
import { loadProject, orOwnSet } from '../project.ts';
import { exitCodeOf, showDiagnostics, tally } from '../report.ts';
import { counted, printJson, remark } from '../terminal.ts';

interface Options extends ProjectOptions, OutOptions {
  format: 'json' | 'ts';
}

interface Output {
  files: SourceFile[];
  /** How each of them begins, by which an earlier build's files are known. */
  header: string;
}

export async function run(paths: string[], options: Options): Promise<ExitCode> {
  const { out, format, force, json } = options;
  if (format === 'ts' && out === undefined && !json)
    throw new Failure('--format ts writes several files, so it needs --out DIR');
  const { compilation, cards: listed, diagnostics } = await loadProject(orOwnSet(paths), options);
  const cards = listed.flatMap(({ card, draft }) => (card && !draft ? [card] : []));

  const { files, header } = format === 'ts' ? await asTypeScript(compilation) : asJson(compilation);
  const written = out === undefined ? [] : files.map(({ name, text }) => ({ path: join(out, name), text }));
  writeFiles(written, (path) => force === true || readFileSync(path, 'utf8').startsWith(header));

  const { formatVersion, keywords } = compilation.library;
  if (json) {
    const modules = format === 'ts' && out === undefined ? files : undefined;
    printJson({
      formatVersion,
      cards,
      keywords,
      diagnostics,
      files: written.map(({ path }) => path),
      modules,
    });
  } else {
    if (out === undefined) process.stdout.write(files.map(({ text }) => text).join(''));
    showDiagnostics(diagnostics, process.stderr);
    remark(
      `Built ${counted(cards.length, 'card')}${out === undefined ? '' : ` into ${out}`}: ${tally(diagnostics)}.`,
    );
  }
  return exitCodeOf(diagnostics);
}

async function asTypeScript(compilation: Compilation): Promise<Output> {
  const { emitTypeScript, GENERATED_HEADER } = await import('../../compiler/emit/index.ts');
  return { files: emitTypeScript(compilation), header: GENERATED_HEADER };
}

/** A library that games can be played with: the cards, and the tokens, runes and pool cards that they need. */
function asJson({ cards, decks, library }: Compilation): Output {
  const names = new Set([
    ...cards.map(({ name }) => name),
    ...decks.flatMap(namesInDeck),
    ...library.keywords.flatMap((word) => word.cards ?? []),
  ]);
  const isNeeded = ({ name, supertypes }: Card): boolean =>
    names.has(name) || supertypes.includes('token') || supertypes.includes('basic');
  const content = { generator: 'riftscript', ...library, cards: library.cards.filter(isNeeded), decks };
  const text = `${JSON.stringify(content, null, 2)}\n`;
  return { files: [{ name: 'library.json', text }], header: text.slice(0, text.indexOf(',')) };
}
