/** The chevrotain parser made from the grammar's rules. Its lookahead strategy follows the chart's reading. */
import type { ILookaheadStrategy, IOrAlt } from 'chevrotain';
import type { Reading } from './chart.ts';
import type { Word } from './lexer.ts';
import type { Production, Rule } from './rules.ts';
import { EMPTY_ALT, EmbeddedActionsParser, Lexer, createToken, createTokenInstance } from 'chevrotain';
import { ALL_RULES, isRule } from './rules.ts';

interface Cursor {
  reading: Reading;
  words: Word[];
  /** The indices of the next choice, length and word. */
  choice: number;
  length: number;
  position: number;
}

function following(cursor: Cursor): ILookaheadStrategy {
  const choose = (): number | undefined => cursor.reading.choices[cursor.choice++];
  return {
    validate: () => [],
    buildLookaheadForAlternation: () => choose,
    // Options and repetitions are written as alternatives, so there are none of these.
    buildLookaheadForOptional: () => (): boolean => false,
  };
}

const isNode = (value: unknown): value is { span?: unknown } =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

type Alternatives = IOrAlt<unknown>[];

const UNRECORDED: Alternatives = [{ ALT: EMPTY_ALT() }];

/** The chart has already matched each word to its terminal. */
const AnyWord = createToken({ name: 'Word', pattern: Lexer.NA });
const A_WORD = createTokenInstance(AnyWord, '', 0, 0, 0, 0, 0, 0);

/**
 * All rules share one method, whose argument is their productions. Self-analysis is not shown those: the chart has
 * its own tables, and recording them would take a tenth of a second at each start.
 */
class TextParser extends EmbeddedActionsParser {
  /** By rule, from its first use. */
  private readonly alternatives: (Alternatives | undefined)[] = ALL_RULES.map(() => undefined);
  private readonly cursor: Cursor;
  private readonly either = this.RULE('either', (alternatives: Alternatives = UNRECORDED) =>
    this.OR(alternatives),
  );

  constructor(cursor: Cursor) {
    super([AnyWord], { lookaheadStrategy: following(cursor), skipValidations: true });
    this.cursor = cursor;
    this.performSelfAnalysis();
  }

  private alternativesOf({ id, productions }: Rule<unknown>): Alternatives {
    return (this.alternatives[id] ??= productions.map((each) => ({ ALT: () => this.produce(each) })));
  }

  private descend(rule: Rule<unknown>): unknown {
    const only = rule.productions.length === 1 && rule.productions[0];
    return only ? this.produce(only) : this.OR(this.alternatives[rule.id] ?? this.alternativesOf(rule));
  }

  private take(): Word | undefined {
    this.CONSUME(AnyWord);
    return this.cursor.words[this.cursor.position++];
  }

  private produce({ elements, build }: Production<unknown>): unknown {
    const { cursor } = this;
    const first = cursor.position;
    // Most productions have at most two values, and need no list for them.
    let count = 0;
    let one: unknown;
    let two: unknown;
    let rest: unknown[] | undefined;
    for (const { symbol, captured } of elements) {
      if (captured) {
        const value = isRule(symbol) ? this.descend(symbol) : this.take();
        if (++count === 1) one = value;
        else if (count === 2) two = value;
        else (rest ??= []).push(value);
      } else {
        const length = isRule(symbol) ? (cursor.reading.lengths[cursor.length++] ?? 0) : 1;
        for (let taken = 0; taken < length; taken++) this.take();
      }
    }
    const node = rest ? build(one, two, ...rest) : build(one, two);
    if (cursor.position > first && isNode(node))
      node.span ??= { start: cursor.words[first]?.start, end: cursor.words[cursor.position - 1]?.end };
    return node;
  }

  read<T>(start: Rule<T>, words: Word[], reading: Reading): T {
    this.input = words.map(() => A_WORD);
    Object.assign(this.cursor, { reading, words, choice: 0, length: 0, position: 0 });
    // The method returns what the rule's productions build.
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion
    return this.either(this.alternativesOf(start)) as T;
  }
}

let parser: TextParser | undefined;

/** Builds the tree for a reading that the chart has found. */
export function treeOf<T>(start: Rule<T>, words: Word[], reading: Reading): T {
  parser ??= new TextParser({ reading, words, choice: 0, length: 0, position: 0 });
  return parser.read(start, words, reading);
}
