/** The chevrotain parser made from the grammar's rules. Its lookahead strategy follows the chart's reading. */
import type { ILookaheadStrategy, IOrAlt, IToken, ParserMethod, TokenType } from 'chevrotain';
import type { Reading } from './chart.ts';
import type { Word } from './lexer.ts';
import type { Production, Rule } from './rules.ts';
import { EOF, EmbeddedActionsParser, Lexer, createToken, createTokenInstance } from 'chevrotain';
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

class TextParser extends EmbeddedActionsParser {
  private readonly methods: ParserMethod<[], unknown>[] = [];
  private readonly types: TokenType[];
  private readonly cursor: Cursor;

  constructor(types: TokenType[], cursor: Cursor) {
    super(types, { lookaheadStrategy: following(cursor), skipValidations: true });
    this.types = types;
    this.cursor = cursor;
    for (const { id, name, productions } of ALL_RULES) {
      const alternatives = productions.map((production): IOrAlt<unknown> => ({
        ALT: () => this.produce(production),
      }));
      this.methods[id] = this.RULE(`${name}${id}`, (): unknown => this.OR(alternatives));
    }
    this.performSelfAnalysis();
  }

  private produce({ elements, build }: Production<unknown>): unknown {
    const { cursor } = this;
    const first = cursor.position;
    const values: unknown[] = [];
    for (const { symbol, captured } of elements) {
      const method = isRule(symbol) ? this.methods[symbol.id] : undefined;
      const value: unknown = method
        ? this.SUBRULE(method)
        : this.CONSUME(this.types[symbol.id] ?? EOF).payload;
      if (!method) cursor.position++;
      if (captured) values.push(value);
    }
    if (this.RECORDING_PHASE) return undefined;
    const node = build(values);
    if (cursor.position > first && isNode(node))
      node.span ??= { start: cursor.words[first]?.start, end: cursor.words[cursor.position - 1]?.end };
    return node;
  }

  read<T>(start: Rule<T>, words: Word[], { choices, terminals }: Reading): T {
    this.input = words.map((word, index): IToken => {
      const type = this.types[terminals[index] ?? 0] ?? EOF;
      const token = createTokenInstance(type, word.text, word.start, word.end - 1, 0, 0, 0, 0);
      token.payload = word;
      return token;
    });
    Object.assign(this.cursor, { choices, next: 0, words, position: 0 });
    // Each method returns what its rule's productions build.
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion
    return this.methods[start.id]?.call(this) as T;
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
