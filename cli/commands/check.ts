import type { Diagnostic } from '../../compiler/index.ts';
import { EXIT, Failure, type ExitCode } from '../failure.ts';
import type { ProjectOptions } from '../options.ts';
import { loadProject, orOwnSet, type Project } from '../project.ts';
import { exitCodeOf, showDiagnostics, tally } from '../report.ts';
import { replaceSources } from '../sources.ts';
import { counted, print, printJson } from '../terminal.ts';

interface Options extends ProjectOptions {
  fix?: boolean;
  denyWarnings?: boolean;
}

/** A fix can uncover the next mistake on its line. */
const FIX_ROUNDS = 10;

export async function run(paths: string[], options: Options): Promise<ExitCode> {
  if (options.fix && paths.length === 0) throw new Failure('--fix needs the paths of the files to change');
  let project = await loadProject(orOwnSet(paths), options);
  const fixed: Diagnostic[] = [];
  for (let round = 0; options.fix && round < FIX_ROUNDS; round++) {
    const applied = applyFixes(project);
    if (applied.length === 0) break;
    fixed.push(...applied);
    project = await loadProject(paths, options);
  }

  const { diagnostics } = project;
  const cards = [
    ...project.cards.map(({ name, status, draft }) => ({ name, status, ...(draft && { draft }) })),
    ...project.unread.map((name) => ({ name, status: 'error' })),
  ];
  if (options.json) printJson({ cards, diagnostics, ...(options.fix && { fixed }) });
  else {
    for (const { file, line, excerpt, fix } of fixed)
      print(`fixed ${file}:${line}: "${excerpt}" is now "${fix}"`);
    showDiagnostics(diagnostics, process.stdout);
    const some = (kind: string, words: string): string[] => {
      const { length } = cards.filter((card) => ('draft' in card ? 'draft' : card.status) === kind);
      return length > 0 ? [`${length} ${words}`] : [];
    };
    const kinds = [
      ...some('rewritten', 'rewritten'),
      ...some('draft', 'in draft'),
      ...some('error', 'with errors'),
    ].join(', ');
    print(`Checked ${counted(cards.length, 'card')}${kinds && ` (${kinds})`}: ${tally(diagnostics)}.`);
    if (options.fix && diagnostics.some(({ fix, span, draft }) => fix !== undefined && !span && !draft))
      print(
        '--fix changes only .rift files. Correct these in the card file, or convert it with "rift import".',
      );
  }
  const isDenied =
    options.denyWarnings && diagnostics.some((each) => each.severity === 'warning' && !each.draft);
  return isDenied ? EXIT.faulty : exitCodeOf(diagnostics);
}

/** Of fixes that overlap, the first is applied. Drafts are left as they are. */
function applyFixes({ sources, diagnostics }: Project): Diagnostic[] {
  const applied: Diagnostic[] = [];
  const changed = sources.flatMap(({ name, text }) => {
    let [result, done] = ['', 0];
    for (const diagnostic of diagnostics) {
      const { file, span, fix, draft } = diagnostic;
      if (file !== name || !span || fix === undefined || draft || span.start < done) continue;
      if (text.slice(span.start, span.end) === fix) continue;
      result += text.slice(done, span.start) + fix;
      done = span.end;
      applied.push(diagnostic);
    }
    return done === 0 && result === '' ? [] : [{ name, text: result + text.slice(done) }];
  });
  replaceSources(changed);
  return applied;
}
