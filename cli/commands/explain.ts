import { existsSync } from 'node:fs';
import {
  CODES,
  closest,
  describeDefinition,
  explainCard,
  explainCode,
  looseName,
  type Compilation,
  type CompiledCard,
  type CompiledKeyword,
} from '../../compiler/index.ts';
import { EXIT, Failure, type ExitCode } from '../failure.ts';
import type { ProjectOptions } from '../options.ts';
import { loadProject, orOwnSet } from '../project.ts';
import { exitCodeOf, showDiagnostics } from '../report.ts';
import { print, printJson, someOf } from '../terminal.ts';
import { explainSet, type SetOptions } from './explain-set.ts';

/** Each pronoun beside the words that it stands for. */
function pronouns({ texts }: CompiledCard): string[] {
  const lines = texts.flatMap(({ text, references }) =>
    references
      .filter(({ referents }) => referents.length > 0)
      .map(({ span, referents }) => {
        const [word, ...meanings] = [span, ...referents].map(
          ({ start, end }) => `"${text.slice(start, end)}"`,
        );
        return `${word} refers back to ${meanings.join(' and ')}.`;
      }),
  );
  return lines.filter((line, index) => line !== lines[index - 1]);
}

function explainWord(word: CompiledKeyword, compilation: Compilation, { json }: ProjectOptions): ExitCode {
  const { name, sort = 'keyword', definition, file, line, span } = word;
  const { title, paragraphs } = describeDefinition(word, compilation.vocabulary);
  const diagnostics = compilation.diagnostics.filter(
    (each) =>
      each.file === file && each.span && span && span.start <= each.span.start && each.span.start < span.end,
  );
  if (json) printJson({ name, sort, explanation: paragraphs, definition, diagnostics });
  else {
    showDiagnostics(diagnostics, process.stdout);
    print([`${title}, at ${file}:${line}`, ...paragraphs].join('\n  '));
  }
  return exitCodeOf(diagnostics);
}

export async function run(given: string[], options: SetOptions): Promise<ExitCode> {
  const [name = '', ...paths] = given;
  const wholeSet = async (): Promise<ExitCode> =>
    explainSet(await loadProject(orOwnSet(given), options), options);
  if (given.length === 0 || options.shape || options.sort || (/[./\\]/.test(name) && existsSync(name)))
    return wholeSet();

  const meaning = explainCode(name);
  if (meaning !== undefined) {
    if (options.json) printJson({ code: name, explanation: meaning });
    else print([name, ...meaning].join('\n  '));
    return EXIT.fine;
  }

  const { compilation } = await loadProject(options.cards ? paths : orOwnSet(paths), options);
  const spelt = compilation.definitions.find(
    (each) => each.kind === 'card' && looseName(each.name) === looseName(name),
  );
  const found = compilation.findCard(name) ?? (spelt && compilation.findCard(spelt.name));
  if (!found) {
    const word = compilation.keywords.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (word) return explainWord(word, compilation, options);
    if (existsSync(name)) return wholeSet();
    const cards = compilation.definitions.filter(({ kind }) => kind !== 'deck');
    const known = [...cards.map((each) => each.name), ...CODES];
    const nearest = closest(name, known);
    const near = known
      .filter((each) => each === nearest || each.toLowerCase().includes(name.toLowerCase()))
      .map((each) => `"${each}"`);
    const advice =
      near.length > 0 ? `Did you mean ${someOf(near)}?` : 'Give its path after its name, or --pool.';
    throw new Failure(`"${name}" is neither a message's code nor a card or word that is loaded. ${advice}`);
  }

  const { card: compiled, diagnostics } = found;
  const { card, status, file, line } = compiled;
  const explanation = card ? [...explainCard(card, compilation.library), ...pronouns(compiled)] : [];
  if (options.json) printJson({ name: compiled.name, status, explanation, card, diagnostics });
  else {
    showDiagnostics(diagnostics, process.stdout);
    const heading = `${compiled.name} (${file}:${line}${status === 'rewritten' ? ', rewritten' : ''})`;
    const text = compiled.texts.flatMap((part) => part.text.split('\n')).filter((each) => each.trim() !== '');
    print([heading, ...text.map((each) => `  | ${each.trim()}`), '', ...explanation].join('\n').trimEnd());
  }
  return exitCodeOf(diagnostics);
}
