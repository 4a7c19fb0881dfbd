/** The grammar of structural lines. A line is parsed alone, so a mistake never reaches the next one. */
import { EmbeddedActionsParser, EOF, type IParserErrorMessageProvider, type IToken } from 'chevrotain';
import type { Span } from '../span.ts';
import * as t from './lexer.ts';
import { spanOf } from './lexer.ts';
import { tidyName, unquote } from './spelling.ts';
import type { Crop, FileError, Head, Located, RuneCount, Word } from './tree.ts';

function labels(paths: { LABEL?: string }[][]): string {
  return [...new Set(paths.map((path) => path[0]?.LABEL))].join(' or ');
}

/** A message here is only what was expected; `parseTokens` makes the sentence. */
const EXPECTED: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => expected.LABEL ?? expected.name,
  buildNotAllInputParsedMessage: () => 'the end of the line',
  buildNoViableAltMessage: ({ expectedPathsPerAlt }) => labels(expectedPathsPerAlt.flat()),
  buildEarlyExitMessage: ({ expectedIterationPaths }) => labels(expectedIterationPaths),
};

function asWord(token: IToken): Word {
  return { value: token.image, span: spanOf(token) };
}

function asNumber(token: IToken): Located<number> {
  return { value: parseFloat(token.image), span: token.image ? spanOf(token) : { start: 0, end: 0 } };
}

/** Words that touch stay joined, as in "Quick-Draw". */
function joined(tokens: IToken[]): Word {
  const [first, last] = [tokens[0], tokens.at(-1)];
  const span = first && last ? spanOf(first, last) : { start: 0, end: 0 };
  return { value: tidyName(tokens.map((token) => token.image).join(' ')), span };
}

export class LineParser extends EmbeddedActionsParser {
  /** Checking the grammar is slow, so it is left to a test. */
  constructor({ skipValidations } = { skipValidations: true }) {
    super(t.TOKENS, { errorMessageProvider: EXPECTED, maxLookahead: 1, skipValidations });
    this.performSelfAnalysis();
  }

  nothing = this.RULE('nothing', (): true => true);

  word = this.RULE('word', (): Word => asWord(this.CONSUME(t.Bare)));

  string = this.RULE('string', (): Word => {
    const token = this.CONSUME(t.Quoted);
    return { value: unquote(token.image), span: spanOf(token) };
  });

  name = this.RULE('name', (): Word => {
    const { value, span } = this.SUBRULE(this.string);
    return this.ACTION(() => ({ value: tidyName(value), span }));
  });

  integer = this.RULE('integer', (): Located<number> => {
    const token = this.CONSUME(t.Integer);
    return { value: Number(token.image.replace(/^[‐-―−]/, '-')) + 0, span: spanOf(token) };
  });

  phrase = this.RULE('phrase', (): Word => {
    const tokens: IToken[] = [];
    this.AT_LEAST_ONE(() => tokens.push(this.CONSUME(t.Bare)));
    return joined(tokens);
  });

  item = this.RULE('item', (): Word =>
    this.OR([{ ALT: () => this.SUBRULE(this.phrase) }, { ALT: () => this.SUBRULE(this.name) }]),
  );

  /** `A, B c, "D, e"`, perhaps with a comma after the last. */
  items = this.RULE('items', (): Word[] => {
    const items = [this.SUBRULE(this.item)];
    this.MANY(() => {
      this.CONSUME(t.Comma);
      this.OPTION(() => items.push(this.SUBRULE2(this.item)));
    });
    return items;
  });

  names = this.RULE('names', (): Word[] => {
    const names: Word[] = [];
    this.AT_LEAST_ONE_SEP({ SEP: t.Comma, DEF: () => names.push(this.SUBRULE(this.name)) });
    return names;
  });

  symbols = this.RULE('symbols', (): Word[] => {
    const symbols: Word[] = [];
    this.AT_LEAST_ONE(() => symbols.push(asWord(this.CONSUME(t.CostPart))));
    return symbols;
  });

  runes = this.RULE('runes', (): RuneCount[] => {
    const runes: RuneCount[] = [];
    this.AT_LEAST_ONE_SEP({
      SEP: t.Comma,
      DEF: () => {
        const count = this.SUBRULE(this.integer);
        this.OR([
          { ALT: () => runes.push({ count, by: 'domain', rune: this.SUBRULE(this.word) }) },
          { ALT: () => runes.push({ count, by: 'name', rune: this.SUBRULE(this.name) }) },
        ]);
      },
    });
    return runes;
  });

  copies = this.RULE('copies', (): { count: Located<number>; name: Word } => ({
    count: this.SUBRULE(this.integer),
    name: this.SUBRULE(this.name),
  }));

  /** `by "Ana"`, or nothing. */
  signature = this.RULE('signature', (): { by?: Word } => {
    const by = this.OPTION(() => {
      this.CONSUME(t.By);
      return this.SUBRULE(this.item);
    });
    return by ? { by } : {};
  });

  approval = this.RULE('approval', (): { value: Word; by?: Word } => ({
    value: this.SUBRULE(this.word),
    ...this.SUBRULE(this.signature),
  }));

  comment = this.RULE('comment', (): { value: Word; by?: Word } => ({
    value: this.SUBRULE(this.string),
    ...this.SUBRULE(this.signature),
  }));

  /** `"kiln.png", focus 50% 30%, zoom 1.5` */
  art = this.RULE('art', (): { name: Word } & Crop => {
    const name = this.SUBRULE(this.string);
    const crop: Crop = {};
    this.MANY(() => {
      this.CONSUME(t.Comma);
      this.OR([
        {
          GATE: () => !crop.focus,
          ALT: () => {
            this.CONSUME(t.Focus);
            crop.focus = [asNumber(this.CONSUME(t.Percent)), asNumber(this.CONSUME2(t.Percent))];
          },
        },
        {
          GATE: () => !crop.zoom,
          ALT: () => {
            this.CONSUME(t.Zoom);
            crop.zoom = asNumber(
              this.OR2([{ ALT: () => this.CONSUME(t.Decimal) }, { ALT: () => this.CONSUME(t.Integer) }]),
            );
          },
        },
      ]);
    });
    return { name, ...crop };
  });

  needs = this.RULE('needs', (): Head => {
    this.CONSUME(t.Pool);
    return { kind: 'needsPool' };
  });

  set = this.RULE('set', (): Head => {
    const name = this.SUBRULE(this.name);
    const code = this.OPTION(() => this.SUBRULE(this.word));
    return { kind: 'set', name, ...(code && { code }) };
  });

  card = this.RULE('card', (): Head => {
    const categories: Word[] = [];
    this.AT_LEAST_ONE(() => categories.push(this.SUBRULE(this.word)));
    return { kind: 'card', categories, name: this.SUBRULE(this.name) };
  });

  /** `Name PARAMS, stacking, on unit, gear`. The types come last, because commas part them too. */
  keyword = this.RULE('keyword', (): Head => {
    const words: IToken[] = [];
    const parameters: Word[] = [];
    let stacking: Word | undefined;
    let types: Word[] = [];
    this.AT_LEAST_ONE(() => words.push(this.CONSUME(t.NameWord)));
    this.MANY(() => parameters.push(asWord(this.CONSUME(t.Parameter))));
    this.MANY2(() => {
      this.CONSUME(t.Comma);
      this.OR([
        { ALT: () => parameters.push(asWord(this.CONSUME2(t.Parameter))) },
        { GATE: () => !stacking, ALT: () => (stacking = asWord(this.CONSUME(t.Stacking))) },
        {
          ALT: () => {
            this.CONSUME(t.On);
            types = this.SUBRULE(this.items);
          },
        },
      ]);
    });
    return { kind: 'keyword', name: joined(words), parameters, types, ...(stacking && { stacking }) };
  });
}

const parser = new LineParser();

export type Parsed<T> = { ok: true; value: T } | { ok: false; error: FileError };

/** Applies one rule to all of `tokens`. `line` and `example` are for the error. */
export function parseTokens<T>(
  tokens: IToken[],
  rule: (parser: LineParser) => T,
  line: Span,
  example: string,
): Parsed<T> {
  parser.input = tokens;
  const value = rule(parser);
  const failure = parser.errors[0];
  if (!failure) return { ok: true, value };

  const unclosed = tokens.find((token) => token.tokenType === t.Unclosed);
  if (unclosed) {
    const message = 'this quotation is never closed';
    return { ok: false, error: { code: 'unclosed-quote', message, span: spanOf(unclosed), label: 'add "' } };
  }
  const ended = failure.token.tokenType === EOF;
  const found = failure.token.tokenType === t.Quoted ? failure.token.image : `"${failure.token.image}"`;
  const message = ended
    ? `this line ends where it needs ${failure.message}`
    : `expected ${failure.message}, but found ${found}`;
  const span = ended ? line : spanOf(failure.token);
  return { ok: false, error: { code: 'bad-line', message, span, label: `for example: ${example}` } };
}
