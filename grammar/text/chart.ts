/**
 * Lookahead with the whole line in view. English needs it: whether "to" starts a destination or a
 * purpose, as in "exhaust a unit to draw 1", is settled only by what follows. A memoised walk finds every
 * place where each rule can end. That gives the parser its choices, the true position of an error, and
 * the words that could have come there.
 */
import type { Rule, Terminal } from './rules.ts';
import type { Kind, Run, Step } from './tables.ts';
import { ALL_RULES, ALL_TERMINALS } from './rules.ts';
import { END, allSets, isBarred, opens, stepFor } from './tables.ts';

export interface Reading {
  /** The production taken by each rule that has several, in the order that a descent meets them. */
  choices: number[];
  /** How many words were taken by each group of words that builds nothing, in the same order. */
  lengths: number[];
}

export interface Refusal {
  /** The index of the first word that fits no reading; the line's length if it ends too soon. */
  at: number;
  expected: Terminal[];
}

const NOWHERE: number[] = [];

/** Lists of one position are shared. */
const singles: number[][] = [];
const only = (position: number): number[] => (singles[position] ??= [position]);

/** Neither list is changed. */
function merged(these: number[], those: number[]): number[] {
  let all = these;
  for (const position of those) {
    if (all.includes(position)) continue;
    if (all === these) all = these.slice();
    all.push(position);
  }
  return all;
}

/**
 * By position and rule: the index of the ends that a chart has found there, 1 for none, or 0. A map would take most of a
 * walk's time, and so would a new table, so each chart takes this one over from the last.
 */
let memo = new Int32Array(0);

class Chart {
  private readonly found: number[][] = [NOWHERE, NOWHERE];
  /** Beside each of those, the production that gave them all, if one did. */
  private readonly sources: (Run | null)[] = [null, null];
  /** Of each word, and of the end of the line. */
  private readonly kinds: Kind[];
  /** An exhaustive walk tries even the rules that cannot start here, to learn what was expected. */
  private readonly exhaustive: boolean;
  private readonly sets = allSets();
  /** The last position at which anything was looked for. */
  furthest = 0;
  /** All that was looked for there, if that is of interest. */
  readonly wanted: Step[] | null;

  constructor(kinds: Kind[], manner: 'reading' | 'noting' | 'exhaustive') {
    this.kinds = [...kinds, END];
    this.exhaustive = manner === 'exhaustive';
    this.wanted = manner === 'reading' ? null : [];
    const size = this.kinds.length * ALL_RULES.length;
    if (size > memo.length) memo = new Int32Array(2 * size);
    else memo.fill(0, 0, size);
  }

  private note(wanted: Step[], step: Step, from: number): void {
    if (from > this.furthest) {
      this.furthest = from;
      wanted.length = 0;
    }
    if (from === this.furthest) wanted.push(step);
  }

  /** Where a symbol that starts at `from` can end, best reading first. */
  ends(step: Step, from: number): number[] {
    return this.endsOfRun([step], 0, from);
  }

  private explore({ id }: Step, runs: Run[], from: number, kind: Kind): number[] {
    const { sets, exhaustive } = this;
    const { textAt, textBit, classAt, classBit } = kind;
    let ends = NOWHERE;
    let source: Run | null = null;
    for (const run of runs) {
      const met =
        ((sets[run.openers + textAt] ?? 0) & textBit) | ((sets[run.openers + classAt] ?? 0) & classBit);
      if ((met === 0 && !run.canBeEmpty && !exhaustive) || (run.barred >= 0 && isBarred(run, kind))) continue;
      const more = this.endsOfRun(run.steps, 0, from);
      if (more === NOWHERE) continue;
      const all = ends === NOWHERE ? more : merged(ends, more);
      if (all !== ends) source = ends === NOWHERE ? run : null;
      ends = all;
    }
    if (ends !== NOWHERE) this.sources.push(source);
    memo[from * ALL_RULES.length + id] = ends === NOWHERE ? 1 : this.found.push(ends) - 1;
    return ends;
  }

  /** Most steps fail at their first word or are known already, and those cost no call. */
  private endsOfRun(steps: Step[], first: number, from: number): number[] {
    const { sets, kinds, wanted, found } = this;
    let positions = singles[from] ?? only(from);
    for (let index = first; index < steps.length && positions !== NOWHERE; index++) {
      const step = steps[index];
      if (step === undefined) break;
      const { openers, runs } = step;
      let next = NOWHERE;
      for (const at of positions) {
        const kind = kinds[at];
        if (kind === undefined) continue;
        if (wanted !== null) this.note(wanted, step, at);
        const met =
          ((sets[openers + kind.textAt] ?? 0) & kind.textBit) |
          ((sets[openers + kind.classAt] ?? 0) & kind.classBit);
        let more = NOWHERE;
        if (runs !== null && (met !== 0 || wanted !== null)) {
          const known = memo[at * ALL_RULES.length + step.id] ?? 0;
          more = known === 0 ? this.explore(step, runs, at, kind) : (found[known] ?? NOWHERE);
        } else if (met !== 0) more = only(at + 1);
        else if (step.canBeEmpty) more = singles[at] ?? only(at);
        if (more !== NOWHERE) next = next === NOWHERE ? more : merged(next, more);
      }
      positions = next;
    }
    return positions;
  }

  /** The earliest production that takes exactly these words. */
  private runOver({ id }: Step, runs: Run[], from: number, to: number): Run | undefined {
    const source = this.sources[memo[from * ALL_RULES.length + id] ?? 0];
    if (source) return source;
    const kind = this.kinds[from] ?? END;
    for (const run of runs) {
      if (!(run.canBeEmpty || opens(run.openers, kind)) || isBarred(run, kind)) continue;
      if (this.endsOfRun(run.steps, 0, from).includes(to)) return run;
    }
    return undefined;
  }

  /** Writes down the best reading of a symbol over exactly these words. */
  read(symbol: Step, from: number, to: number, reading: Reading): void {
    const { runs } = symbol;
    const run = runs && this.runOver(symbol, runs, from, to);
    if (!runs || !run) return;
    if (runs.length > 1) reading.choices.push(run.choice);
    let position = from;
    let index = 0;
    for (const step of run.steps) {
      index++;
      const end = step.runs ? this.split(step, position, run.steps, index, to) : position + 1;
      if (run.elements[index - 1]?.captured) this.read(step, position, end, reading);
      else if (step.runs) reading.lengths.push(end - position);
      position = end;
    }
  }

  /** The best end for a symbol from which the rest of its production reaches `to`. */
  private split(step: Step, from: number, steps: Step[], rest: number, to: number): number {
    if (rest === steps.length) return to;
    const ends = this.ends(step, from);
    for (const end of ends)
      if (ends.length === 1 || this.endsOfRun(steps, rest, end).includes(to)) return end;
    return to;
  }
}

export const canRead = (start: Rule<unknown>, kinds: Kind[]): boolean =>
  new Chart(kinds, 'reading').ends(stepFor(start), 0).includes(kinds.length);

export function readingOf(start: Rule<unknown>, kinds: Kind[]): Reading | undefined {
  const chart = new Chart(kinds, 'reading');
  if (!chart.ends(stepFor(start), 0).includes(kinds.length)) return undefined;
  const reading: Reading = { choices: [], lengths: [] };
  chart.read(stepFor(start), 0, kinds.length, reading);
  return reading;
}

/** How far any reading gets, and what could come there. For a line that is whole so far, what could come next. */
export function refusalOf(start: Rule<unknown>, kinds: Kind[]): Refusal {
  const chart = new Chart(kinds, 'noting');
  const reached = Math.max(0, ...chart.ends(stepFor(start), 0));
  const at = chart.furthest;
  if (reached > at) return { at: reached, expected: [] };
  const onward = new Chart(kinds, 'exhaustive');
  for (const step of chart.wanted ?? []) onward.ends(step, at);
  const steps = [...new Set(onward.wanted)];
  return { at, expected: steps.flatMap(({ id, runs }) => (runs ? [] : (ALL_TERMINALS[id] ?? []))) };
}
