/** The chevrotain parser made from the grammar's rules. Its lookahead strategy follows the chart's reading. */
import type { ILookaheadStrategy, IOrAlt, IToken, ParserMethod, TokenType } from 'chevrotain';
import type { Reading } from './chart.ts';
import type { Word } from './lexer.ts';
import type { Production, Rule } from './rules.ts';
import { EMPTY_ALT, EOF, EmbeddedActionsParser, Lexer, createToken, createTokenInstance } from 'chevrotain';
import { ALL_RULES, ALL_TERMINALS, isRule } from './rules.ts';

interface Cursor {
  choices: number[];
  next: number;
  words: Word[];
  /** The index of the next word. */
  position: number;
}

function following(cursor: Cursor): ILookaheadStrategy {
  const choose = (): number | undefined => cursor.choices[cursor.next++];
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

/**
 * Rules of one name, such as all the lists, share a method, whose argument is their productions. Self-analysis is not
 * shown those: the chart has its own tables, and recording them would take a tenth of a second at each start.
 */
class TextParser extends EmbeddedActionsParser {
  /** By rule. */
  private readonly calls: { method: ParserMethod<[Alternatives], unknown>; ARGS: [Alternatives] }[];
  private readonly types: TokenType[];
  private readonly cursor: Cursor;

  constructor(types: TokenType[], cursor: Cursor) {
    super(types, { lookaheadStrategy: following(cursor), skipValidations: true });
    this.types = types;
    this.cursor = cursor;
    const methods = new Map<string, ParserMethod<[Alternatives], unknown>>();
    const either = (alternatives = UNRECORDED): unknown => this.OR(alternatives);
    this.calls = ALL_RULES.map(({ name, productions }) => {
      const method = methods.get(name) ?? this.RULE(`${name}Rule`, either);
      methods.set(name, method);
      return { method, ARGS: [productions.map((production) => ({ ALT: () => this.produce(production) }))] };
    });
    this.performSelfAnalysis();
  }

  private descend({ id, productions }: Rule<unknown>): unknown {
    const call = this.calls[id];
    if (call && productions.length > 1) return this.SUBRULE(call.method, call);
    return productions[0] && this.produce(productions[0]);
  }

  private produce({ elements, build }: Production<unknown>): unknown {
    const { cursor } = this;
    const first = cursor.position;
    const values: unknown[] = [];
    for (const { symbol, captured } of elements) {
      let value: unknown;
      if (isRule(symbol)) value = this.descend(symbol);
      else {
        this.CONSUME(this.types[symbol.id] ?? EOF);
        value = cursor.words[cursor.position++];
      }
      if (captured) values.push(value);
    }
    const node = build(values);
    if (cursor.position > first && isNode(node))
      node.span ??= { start: cursor.words[first]?.start, end: cursor.words[cursor.position - 1]?.end };
    return node;
  }

  read<T>(start: Rule<T>, words: Word[], { choices, terminals }: Reading): T {
    this.input = words.map((word, index): IToken => {
      const type = this.types[terminals[index] ?? 0] ?? EOF;
      return createTokenInstance(type, word.text, word.start, word.end - 1, 0, 0, 0, 0);
    });
    Object.assign(this.cursor, { choices, next: 0, words, position: 0 });
    const call = this.calls[start.id];
    // Each method returns what its rule's productions build.
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion
    return call?.method.apply(this, call.ARGS) as T;
  }
}

let parser: TextParser | undefined;

/** Builds the tree for a reading that the chart has found. */
export function treeOf<T>(start: Rule<T>, words: Word[], reading: Reading): T {
  parser ??= new TextParser(
    ALL_TERMINALS.map(({ id }) => createToken({ name: `T${id}`, pattern: Lexer.NA })),
    { choices: [], next: 0, words: [], position: 0 },
  );
  return parser.read(start, words, reading);
}
