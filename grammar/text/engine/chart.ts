/**
 * Lookahead with the whole line in view. English needs it: whether "to" starts a destination or a
 * purpose, as in "exhaust a unit to draw 1", is settled only by what follows. A memoised walk finds every
 * place where each rule can end. That gives the line's readings, the true position of an error, and
 * the words that could have come there.
 */
import type { Rule, Terminal } from './rules.ts';
import type { Kind, Run, Step } from './tables.ts';
import { ALL_RULES, ALL_TERMINALS } from './rules.ts';
import { END, allSets, isBarred, opens, stepFor } from './tables.ts';

/** One way in which a rule takes some words. `parts` are its captured rules, and the indices of its captured words. */
export interface Derivation {
  run: Run;
  from: number;
  to: number;
  parts: (Derivation | number)[];
}

/** A place where another reading leaves the likeliest: by another production, or by dividing the words otherwise. */
export interface Fork {
  likeliest: Run;
  run: Run;
  from: number;
  to: number;
}

/** A production, and where each of its steps ends. */
interface Way {
  run: Run;
  ends: number[];
}

export interface Refusal {
  /** The index of the first word that fits no reading; the line's length if it ends too soon. */
  at: number;
  /** It takes longer to find than all the rest. */
  expected: () => Terminal[];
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

  /** The ways in which a rule takes exactly these words, likeliest first, up to `most`. */
  private ways({ id, runs }: Step, from: number, to: number, most: number): Way[] {
    const found: Way[] = [];
    const kind = this.kinds[from] ?? END;
    const source = most === 1 && this.sources[memo[from * ALL_RULES.length + id] ?? 0];
    for (const run of source ? [source] : (runs ?? [])) {
      if (found.length >= most) break;
      if (!(run.canBeEmpty || opens(run.openers, kind)) || isBarred(run, kind)) continue;
      if (source || this.endsOfRun(run.steps, 0, from).includes(to))
        this.divide(run, [], from, to, found, most);
    }
    return found;
  }

  private divide(run: Run, ends: number[], from: number, to: number, found: Way[], most: number): void {
    const { steps } = run;
    const step = steps[ends.length];
    if (!step || ends.length === steps.length - 1)
      return void found.push({ run, ends: step ? [...ends, to] : ends });
    const all = step.runs ? this.ends(step, from) : only(from + 1);
    for (const end of all) {
      if (found.length >= most) return;
      if (all.length === 1 || this.endsOfRun(steps, ends.length + 1, end).includes(to))
        this.divide(run, [...ends, end], end, to, found, most);
    }
  }

  private along({ run, ends }: Way, from: number, to: number): Derivation {
    const parts: Derivation['parts'] = [];
    run.steps.forEach((step, index) => {
      const [start, end] = [index === 0 ? from : (ends[index - 1] ?? from), ends[index] ?? to];
      if (run.production.elements[index]?.captured)
        parts.push(step.runs ? this.likeliest(step, start, end) : start);
    });
    return { run, from, to, parts };
  }

  likeliest(step: Step, from: number, to: number): Derivation {
    const [way] = this.ways(step, from, to, 1);
    if (!way) throw new Error('The chart has lost a reading that it found.');
    return this.along(way, from, to);
  }

  /** Each reading that leaves a derivation at one wanted fork, and is the likeliest from there on. */
  rivals(
    step: Step,
    whole: Derivation,
    isWanted: (fork: Fork) => boolean,
    most: number,
    isDecided?: (rule: string) => boolean,
  ): Rival[] {
    const { run: likeliest, from, to, parts } = whole;
    const found: Rival[] = [];
    for (let index = 0; index < parts.length; index++) {
      const [part, inner] = [parts[index], likeliest.captured[index]];
      if (typeof part !== 'object' || !inner) continue;
      for (const { fork, derivation } of this.rivals(inner, part, isWanted, most, isDecided))
        if (found.length < most)
          found.push({ fork, derivation: { ...whole, parts: parts.with(index, derivation) } });
    }
    if (isDecided && (step.runs?.length === 1 || isDecided(likeliest.rule))) return found;
    for (const way of this.ways(step, from, to, most).slice(1)) {
      const fork = { likeliest, run: way.run, from, to };
      if (found.length < most && isWanted(fork)) found.push({ fork, derivation: this.along(way, from, to) });
    }
    return found;
  }
}

export interface Rival {
  fork: Fork;
  derivation: Derivation;
}

export const canRead = (start: Rule<unknown>, kinds: Kind[]): boolean =>
  new Chart(kinds, 'reading').ends(stepFor(start), 0).includes(kinds.length);

export interface Reading {
  derivation: Derivation;
  /** The readings that take another production of a rule which no preference decides. */
  undecided: Rival[];
}

export function readingOf(
  start: Rule<unknown>,
  kinds: Kind[],
  isDecided: (rule: string) => boolean,
  most: number,
): Reading | undefined {
  const chart = new Chart(kinds, 'reading');
  const step = stepFor(start);
  if (!chart.ends(step, 0).includes(kinds.length)) return undefined;
  const derivation = chart.likeliest(step, 0, kinds.length);
  return {
    derivation,
    undecided: chart.rivals(step, derivation, ({ likeliest, run }) => likeliest !== run, most, isDecided),
  };
}

export function rivalsOf(
  start: Rule<unknown>,
  kinds: Kind[],
  reading: Derivation,
  isWanted: (fork: Fork) => boolean,
  most: number,
): Rival[] {
  const chart = new Chart(kinds, 'reading');
  chart.ends(stepFor(start), 0);
  return chart.rivals(stepFor(start), reading, isWanted, most);
}

/** How far any reading gets, and what could come there. For a line that is whole so far, what could come next. */
export function refusalOf(start: Rule<unknown>, kinds: Kind[]): Refusal {
  const chart = new Chart(kinds, 'noting');
  const reached = Math.max(0, ...chart.ends(stepFor(start), 0));
  const at = chart.furthest;
  if (reached > at) return { at: reached, expected: () => [] };
  const { wanted } = chart;
  const expected = (): Terminal[] => {
    const onward = new Chart(kinds, 'exhaustive');
    for (const step of wanted ?? []) onward.ends(step, at);
    return [...new Set(onward.wanted)].flatMap(({ id, runs }) => (runs ? [] : (ALL_TERMINALS[id] ?? [])));
  };
  return { at, expected };
}
