/** `rift explain` of a whole set: each card's text beside its reading, and how the set stands. */
import {
  coverageOfEach,
  FACETS,
  facetsOf,
  printedText,
  readingOf,
  reviewRows,
  shapeOf,
  sortRows,
  type Coverage,
  type ReviewRow,
  type Shape,
  type SortKey,
} from '../../compiler/index.ts';
import { runScenario } from '../../runtime/index.ts';
import { EXIT, type ExitCode } from '../failure.ts';
import type { ProjectOptions } from '../options.ts';
import type { Project } from '../project.ts';
import { exitCodeOf, tally } from '../report.ts';
import { counted, print, printJson } from '../terminal.ts';

export interface SetOptions extends ProjectOptions {
  sort?: SortKey;
  shape?: boolean;
}

const LONGEST_BAR = 40;

function chart(shape: Shape): string {
  return FACETS.map((facet) => {
    const most = Math.max(LONGEST_BAR, ...shape[facet].map(({ count }) => count));
    const width = Math.max(0, ...shape[facet].map(({ label }) => label.length));
    const bars = shape[facet].map(({ label, count }) =>
      `  ${label.padEnd(width)} ${`${count}`.padStart(4)} ${'█'.repeat(Math.ceil((count / most) * LONGEST_BAR))}`.trimEnd(),
    );
    return [`By ${facet}`, ...(bars.length > 0 ? bars : ['  none'])].join('\n');
  }).join('\n\n');
}

function standing({ approval, approvedBy, draft }: ReviewRow, coverage: Coverage | undefined): string[] {
  const by = approvedBy && ` by ${approvedBy}`;
  const signed = {
    approved: `approved${by}`,
    lapsed: `changed since its approval${by}`,
    unapproved: 'not approved',
  };
  const covered = coverage?.abilities
    ? [`scenarios cover ${coverage.covered} of ${counted(coverage.abilities, 'ability', 'abilities')}`]
    : [];
  return [draft ? 'a draft' : signed[approval], ...covered];
}

export function explainSet({ cards, compilation, diagnostics }: Project, options: SetOptions): ExitCode {
  const shape = shapeOf(cards.map(facetsOf));
  if (options.shape) {
    if (options.json) printJson({ shape });
    else print(chart(shape));
    return EXIT.fine;
  }
  const results = compilation.scenarios.flatMap((entry) =>
    entry.status === 'ready' ? runScenario(entry.scenario, compilation.library) : [],
  );
  const coverage = coverageOfEach(cards, results);
  const listed = reviewRows(cards, compilation, diagnostics).flatMap((row, at) => {
    const card = cards[at];
    return card
      ? { ...row, status: card.status, text: printedText(card), explanation: readingOf(card, compilation) }
      : [];
  });
  const rows = options.sort ? sortRows(listed, options.sort, false, { coverage }) : listed;
  if (options.json) {
    const entries = rows.map(
      ({ header: _header, facets: _facets, obstacle: _obstacle, messages, ...row }) => {
        const { abilities = 0, covered = 0 } = coverage.get(row.name) ?? {};
        return { ...row, coverage: { abilities, covered }, diagnostics: messages };
      },
    );
    printJson({ cards: entries, shape, diagnostics });
    return exitCodeOf(diagnostics);
  }
  for (const row of rows) {
    const marks = [row.number, row.rarity, ...standing(row, coverage.get(row.name))].filter(Boolean);
    const lines = [
      ...(row.text ? row.text.split('\n') : []).map((line) => `| ${line}`),
      ...row.explanation,
      ...row.messages.map(({ severity, code, message }) => `${severity}[${code}]: ${message}`),
      ...row.comments.map(({ text, by }) => `comment${by ? ` by ${by}` : ''}: ${text}`),
    ];
    print(`${[`${row.name} (${row.file}:${row.line}): ${marks.join(', ')}`, ...lines].join('\n  ')}\n`);
  }
  const count = (status: ReviewRow['approval']): number =>
    rows.filter(({ approval }) => approval === status).length;
  print(
    `${counted(rows.length, 'card')}, ${count('approved')} approved, ${count('lapsed')} changed since approval: ${tally(diagnostics)}.`,
  );
  return exitCodeOf(diagnostics);
}
