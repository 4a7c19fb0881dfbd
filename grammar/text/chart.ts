/**
 * Lookahead with the whole line in view. English needs it: whether "to" starts a destination or a
 * purpose, as in "exhaust a unit to draw 1", is settled only by what follows. A memoised walk finds every
 * place where each rule can end. That gives the parser its choices, the true position of an error, and
 * the words that could have come there.
 */
import type { Rule, Terminal } from './rules.ts';
import type { Kind, Run, Step } from './tables.ts';
import { ALL_RULES, ALL_TERMINALS } from './rules.ts';
import { END, isBarred, nextRun, opens, stepFor } from './tables.ts';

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

const nextUnbarred = (runs: Run[], index: number, kind: Kind): Run | undefined =>
  runs.find((run) => run.choice >= index && !isBarred(run, kind));

class Chart {
  private readonly found: number[][] = [NOWHERE, NOWHERE];
  /** Beside each of those, the production that gave them all, if one did. */
  private readonly sources: (Run | null)[] = [null, null];
  /** Of each word, and of the end of the line. */
  private readonly kinds: Kind[];
  /** An exhaustive walk tries even the rules that cannot start here, to learn what was expected. */
  private readonly exhaustive: boolean;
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
    const kind = this.kinds[from];
    if (!kind) return NOWHERE;
    if (this.wanted) this.note(this.wanted, step, from);
    else if (!opens(step.openers, kind)) return step.canBeEmpty ? only(from) : NOWHERE;
    if (!step.runs) return !this.wanted || opens(step.openers, kind) ? only(from + 1) : NOWHERE;
    const key = from * ALL_RULES.length + step.id;
    const known = memo[key];
    if (known) return this.found[known] ?? NOWHERE;
    let ends = NOWHERE;
    let source: Run | null = null;
    const { runs } = step;
    const next = this.exhaustive ? nextUnbarred : nextRun;
    for (let run = next(runs, 0, kind); run !== undefined; run = next(runs, run.choice + 1, kind)) {
      const more = this.endsOfRun(run.steps, 0, from);
      if (more === NOWHERE) continue;
      const all = ends === NOWHERE ? more : merged(ends, more);
      if (all !== ends) source = ends === NOWHERE ? run : null;
      ends = all;
    }
    if (ends === NOWHERE) memo[key] = 1;
    else {
      memo[key] = this.found.push(ends) - 1;
      this.sources.push(source);
    }
    return ends;
  }

  private endsOfRun(steps: Step[], first: number, from: number): number[] {
    let positions = singles[from] ?? only(from);
    for (let index = first; index < steps.length && positions !== NOWHERE; index++) {
      const step = steps[index];
      if (!step) break;
      let next = NOWHERE;
      for (const position of positions) {
        const more = this.ends(step, position);
        if (more !== NOWHERE) next = next === NOWHERE ? more : merged(next, more);
      }
      positions = next;
    }
    return positions;
  }

  /** The earliest production that takes exactly these words. */
  private runOver({ id }: Step, runs: Run[], from: number, to: number): Run | undefined {
    const kind = this.kinds[from];
    const source = this.sources[memo[from * ALL_RULES.length + id] ?? 0];
    if (source || !kind) return source ?? undefined;
    let run = nextRun(runs, 0, kind);
    while (run && !this.endsOfRun(run.steps, 0, from).includes(to)) run = nextRun(runs, run.choice + 1, kind);
    return run;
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
