/** The compiler's messages as an editor's diagnostics. */
import {
  DiagnosticSeverity,
  type Diagnostic as Marker,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver/node';
import { sentenceOf, type Diagnostic } from '../../compiler/index.ts';
import type { Page } from './page.ts';
import type { Snapshot } from './workspace.ts';

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  hint: DiagnosticSeverity.Information,
};

export function markerOf(diagnostic: Diagnostic, page: Page): Marker {
  const { severity, code, span = { start: 0, end: 0 }, note, related = [], alternatives = [] } = diagnostic;
  // The ways that have edits are quick fixes.
  const advice = alternatives.flatMap(({ title, edits }) => (edits.length === 0 ? title : []));
  return {
    range: page.rangeOf(span),
    // The definition has the error, and its uses only wait.
    severity: SEVERITIES[diagnostic.waitsFor ? 'hint' : severity],
    code,
    source: 'rift',
    message: [sentenceOf(diagnostic), ...advice, ...(note ? [note] : [])].join('\n'),
    relatedInformation: related.flatMap(({ span: other, excerpt }) =>
      other ? { location: { uri: page.uri, range: page.rangeOf(other) }, message: excerpt } : [],
    ),
  };
}

function reportsOf({ compilation, reported }: Snapshot): PublishDiagnosticsParams[] {
  const files = new Map(reported.map((page) => [page.name, { page, markers: new Array<Marker>() }]));
  for (const diagnostic of compilation.diagnostics) {
    const file = files.get(diagnostic.file);
    file?.markers.push(markerOf(diagnostic, file.page));
  }
  return [...files.values()].map(({ page: { uri, version }, markers }) => ({
    uri,
    ...(version !== undefined && { version }),
    diagnostics: markers,
  }));
}

/** Gives a function that says what the editor must be sent to be up to date with these sets. */
export function createReporter(): (snapshots: Snapshot[]) => PublishDiagnosticsParams[] {
  let sent = new Map<string, string>();
  return (snapshots) => {
    const worthSending = snapshots
      .flatMap(reportsOf)
      .filter(({ version, diagnostics }) => version !== undefined || diagnostics.length > 0);
    const reports = new Map(worthSending.map((report) => [report.uri, report]));
    const earlier = sent;
    sent = new Map([...reports].map(([uri, report]) => [uri, JSON.stringify(report)]));
    return [
      // These come first, since the editor may spell a file's address in another way once it has it open.
      ...[...earlier.keys()].flatMap((uri) => (reports.has(uri) ? [] : { uri, diagnostics: [] })),
      ...[...reports.values()].filter(({ uri }) => sent.get(uri) !== earlier.get(uri)),
    ];
  };
}
