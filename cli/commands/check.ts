import {
  approvalOf,
  fixAll,
  linesByHandIn,
  type ApprovalStatus,
  type Diagnostic,
  type Place,
} from '../../compiler/index.ts';
import { EXIT, Failure, type ExitCode } from '../failure.ts';
import { skippedAt } from '../folders.ts';
import type { ProjectOptions } from '../options.ts';
import { loadProject, orOwnSet, type Project } from '../project.ts';
import { exitCodeOf, showDiagnostics, tally, waitingCards } from '../report.ts';
import { encodingRefusal, replaceSources, showRefusals, type Refusal } from '../sources.ts';
import { counted, print, printJson } from '../terminal.ts';

interface Options extends ProjectOptions {
  fix?: boolean;
  denyWarnings?: boolean;
  requireApproval?: boolean;
}

function fixOnDisk({ sources, recheck }: Project): { fixed: Diagnostic[]; refused: Refusal[] } {
  const refused = sources.flatMap(({ name }) => encodingRefusal(name) ?? []);
  const { files, applied } = fixAll(sources, (each) =>
    recheck(each).filter((diagnostic) => !refused.some(({ file }) => file === diagnostic.file)),
  );
  replaceSources(files.filter(({ name }) => applied.some(({ file }) => file === name)));
  return { fixed: applied, refused };
}

function unapprovedIn({
  cards,
  compilation,
}: Project): (Place & { name: string; approval: ApprovalStatus })[] {
  return cards
    .filter(({ draft }) => !draft)
    .map((card) => ({
      name: card.name,
      approval: approvalOf(card, compilation),
      file: card.file,
      line: card.line,
    }))
    .filter(({ approval }) => approval !== 'approved');
}

export async function run(paths: string[], options: Options): Promise<ExitCode> {
  if (options.fix && paths.length === 0) throw new Failure('--fix needs the paths of the files to change');
  let project = await loadProject(orOwnSet(paths), options);
  const { fixed, refused } = options.fix ? fixOnDisk(project) : { fixed: [], refused: [] };
  if (fixed.length > 0) project = await loadProject(paths, options);

  const { diagnostics } = project;
  const cards = [
    ...project.cards.map(({ name, status, draft, card }) => ({
      name,
      status,
      ...(draft && { draft }),
      ...(!draft && linesByHandIn(project.compilation, card).length > 0 && { byHand: true }),
    })),
    ...project.unread.map((name) => ({ name, status: 'error' })),
  ];
  const offers = diagnostics.filter(
    ({ fix, alternatives, certain, draft }) => (fix ?? alternatives) !== undefined && !certain && !draft,
  ).length;
  const unapproved = options.requireApproval ? unapprovedIn(project) : [];
  const skipped = skippedAt(paths);
  if (options.json)
    printJson({
      cards,
      diagnostics,
      ...(skipped.length > 0 && { skipped }),
      ...(options.requireApproval && { unapproved }),
      ...(options.fix && { fixed, offers, refused }),
    });
  else {
    for (const { file, line, excerpt, fix } of fixed)
      print(`fixed ${file}:${line}: "${excerpt}" is now "${fix?.replace(/\s*[\r\n]\s*/g, ' ↵ ')}"`);
    showDiagnostics(diagnostics, process.stdout);
    const waiting = waitingCards(diagnostics);
    const kindOf = (card: (typeof cards)[number]): string =>
      'draft' in card
        ? 'draft'
        : 'byHand' in card
          ? 'byHand'
          : card.status === 'error' && waiting.has(card.name)
            ? 'waiting'
            : card.status;
    const some = (kind: string, words: string): string[] => {
      const { length } = cards.filter((card) => kindOf(card) === kind);
      return length > 0 ? [`${length} ${words}`] : [];
    };
    const kinds = [
      ...some('rewritten', 'rewritten'),
      ...some('byHand', 'by hand'),
      ...some('draft', 'in draft'),
      ...some('error', 'with errors'),
      ...some('waiting', 'waiting for a definition'),
    ].join(', ');
    // What could not be read has had its warning.
    for (const { path, reason, unreadable } of skipped) if (!unreadable) print(`skipped ${path}: ${reason}`);
    print(`Checked ${counted(cards.length, 'card')}${kinds && ` (${kinds})`}: ${tally(diagnostics)}.`);
    for (const { name, approval, file, line } of unapproved)
      print(
        `${file}:${line}: "${name}" ${approval === 'lapsed' ? 'has changed since it was approved' : 'is not approved'}`,
      );
    if (unapproved.length > 0)
      print(`${counted(unapproved.length, 'card')} still to approve: see "rift approve --help".`);
    showRefusals(refused);
    if (options.fix && offers > 0)
      print(`Left ${counted(offers, 'offer')} for you to judge: --fix writes only what is certain.`);
    if (options.fix && diagnostics.some(({ certain, span, draft }) => certain && !span && !draft))
      print(
        '--fix changes only .rift files. Correct these in the card file, or convert it with "rift import".',
      );
  }
  const isDenied =
    options.denyWarnings && diagnostics.some((each) => each.severity === 'warning' && !each.draft);
  return isDenied || unapproved.length > 0 ? EXIT.faulty : exitCodeOf(diagnostics);
}
