/** Diagnostics on the terminal. */
import { harmless, renderDiagnostic, type Diagnostic } from '../compiler/index.ts';
import { EXIT, type ExitCode } from './failure.ts';
import { counted, someOf } from './terminal.ts';

export function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}

export function exitCodeOf(diagnostics: Diagnostic[]): ExitCode {
  return diagnostics.some(isError) ? EXIT.faulty : EXIT.fine;
}

type Cause = NonNullable<Diagnostic['waitsFor']>;

/** Sets apart the messages that only wait for a definition. If its own error is not here, the first stands for it. */
function fold(diagnostics: Diagnostic[]): { shown: Diagnostic[]; waiting: [Cause, Diagnostic[]][] } {
  const groups = new Map<string, [Cause, Diagnostic[]]>();
  for (const each of diagnostics) {
    if (!each.waitsFor) continue;
    const group = groups.get(each.waitsFor.title) ?? [each.waitsFor, []];
    groups.set(each.waitsFor.title, group);
    group[1].push(each);
  }
  const own = diagnostics.filter((each) => isError(each) && !each.waitsFor);
  const isTold = ({ file, line, span }: Cause): boolean =>
    own.some(
      (each) =>
        each.file === file &&
        (span && each.span
          ? span.start <= each.span.start && each.span.start <= span.end
          : each.line === line),
    );
  const waiting = [...groups.values()];
  const standIns = new Set(
    waiting.flatMap(([cause, all]) => (isTold(cause) ? [] : (all.find(isError) ?? all.slice(0, 1)))),
  );
  return {
    shown: diagnostics.filter((each) => !each.waitsFor || standIns.has(each)),
    waiting: waiting.filter(([, all]) => all.some((each) => !standIns.has(each))),
  };
}

function describeWait({ title, file, line }: Cause, waiting: Diagnostic[]): string {
  const cards = [...new Set(waiting.flatMap(({ card }) => (card === null ? [] : `"${card}"`)))];
  const places = [
    ...new Set(waiting.flatMap((each) => (each.card === null ? `${each.file}:${each.line}` : []))),
  ];
  const lists = [
    ...(cards.length > 0 ? [`${counted(cards.length, 'card')}: ${someOf(cards)}`] : []),
    ...(places.length > 0 ? [`${counted(places.length, 'line')} elsewhere: ${someOf(places, 3)}`] : []),
  ];
  return [`waiting until ${title} (${file}:${line}) is mended:`, ...lists].map(harmless).join('\n  ');
}

/** The names of the cards that have no error but that they wait. */
export function waitingCards(diagnostics: Diagnostic[]): Set<string | null> {
  const errors = diagnostics.filter(isError);
  const cards = new Set(errors.map(({ card }) => card));
  for (const { card, waitsFor } of errors) if (!waitsFor) cards.delete(card);
  return cards;
}

export function showDiagnostics(diagnostics: Diagnostic[], stream: NodeJS.WriteStream): void {
  const color = stream.isTTY && stream.hasColors();
  const { shown, waiting } = fold(diagnostics);
  const messages = [
    ...shown.map((each) => renderDiagnostic(each, { color })),
    ...waiting.map(([cause, all]) => describeWait(cause, all)),
  ];
  stream.write(messages.map((each) => `${each}\n\n`).join(''));
}

/** "2 errors, 1 warning", or "no problems". */
export function tally(diagnostics: Diagnostic[]): string {
  const { shown } = fold(diagnostics);
  const counts = ['error', 'warning', 'hint'].flatMap((severity) => {
    const { length } = shown.filter((each) => each.severity === severity);
    return length > 0 ? [counted(length, severity)] : [];
  });
  return counts.join(', ') || 'no problems';
}
