/** The phrases that every kind of line shares: names, places, things and amounts. */
import {
  EmbeddedActionsParser,
  EOF,
  tokenMatcher,
  type IOrAlt,
  type IParserErrorMessageProvider,
  type IToken,
  type ParserMethod,
  type TokenType,
} from 'chevrotain';
import { tidyName } from '../file/spelling.ts';
import type { Span } from '../span.ts';
import { DOMAIN_WORDS, MARKS, PHASE_WORDS, TYPE_WORDS } from './syntax.ts';
import type {
  Amounts,
  Counters,
  DomainWord,
  KeywordUse,
  Mention,
  Noun,
  PhaseWord,
  Place,
  Thing,
  Word,
} from './syntax.ts';
import * as T from './tokens.ts';

export const spanOf = (token: IToken): Span => ({
  start: token.startOffset,
  end: token.startOffset + token.image.length,
});

const labels = (types: (TokenType | undefined)[]): string =>
  [...new Set(types.flatMap((type) => type?.LABEL ?? []))].join('\n');

/** Each message is the list of what was expected, one to a line. */
const EXPECTATIONS: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => labels([expected]),
  buildNotAllInputParsedMessage: () => '',
  buildNoViableAltMessage: ({ expectedPathsPerAlt }) =>
    labels(expectedPathsPerAlt.flat().map((path) => path[0])),
  buildEarlyExitMessage: ({ expectedIterationPaths }) =>
    labels(expectedIterationPaths.map((path) => path[0])),
};

type Terminal = T.Keyword | TokenType;
const typeOf = (terminal: Terminal): TokenType =>
  typeof terminal === 'string' ? T.tokenOf(terminal) : terminal;

/** One token decides every choice; where it cannot, a gate looks further and the first match wins. */
export abstract class PhraseParser extends EmbeddedActionsParser {
  mentions: Mention[] = [];
  private occurrences = 0;

  constructor(skipValidations: boolean) {
    super(T.allTokens(), { maxLookahead: 1, skipValidations, errorMessageProvider: EXPECTATIONS });
  }

  /** Chevrotain wants a distinct index for each use of a token or a rule, but reads it only while recording. */
  private occurrence(): number {
    return this.RECORDING_PHASE ? this.occurrences++ : 0;
  }

  protected rule<R>(name: string, body: () => R): ParserMethod<[], R> {
    return this.RULE(name, () => {
      this.occurrences = 0;
      return body();
    });
  }

  protected take(terminal: Terminal): IToken {
    return this.consume(this.occurrence(), typeOf(terminal));
  }

  protected use<R>(rule: ParserMethod<[], R>): R {
    return this.subrule(this.occurrence(), rule);
  }

  /** An alternative that begins with these words. */
  protected after<R>(words: Terminal[], rest: () => R, gate?: () => boolean): IOrAlt<R> {
    return {
      ...(gate && { GATE: gate }),
      ALT: (): R => {
        for (const word of words) this.take(word);
        return rest();
      },
    };
  }

  protected either<R>(index: number, alternatives: IOrAlt<R>[]): R {
    return this.or(index, { DEF: alternatives, IGNORE_AMBIGUITIES: true });
  }

  protected oneOf<W extends T.Keyword>(index: number, words: readonly W[]): W {
    return this.either(
      index,
      words.map((word) => this.after([word], () => word)),
    );
  }

  protected maybe<R>(index: number, words: Terminal[], rest: () => R, gate?: () => boolean): R | undefined {
    const { GATE, ALT } = this.after(words, rest, gate);
    return this.option(index, { ...(GATE && { GATE }), DEF: ALT });
  }

  protected has(index: number, ...words: Terminal[]): boolean {
    return this.maybe(index, words, () => true) === true;
  }

  protected ahead(distance: number, ...terminals: Terminal[]): boolean {
    return terminals.some((terminal) => tokenMatcher(this.LA(distance), typeOf(terminal)));
  }

  protected endsAt(distance: number): boolean {
    return this.ahead(distance, EOF);
  }

  protected startsThing(distance: number): boolean {
    const nouns = [...TYPE_WORDS, 'card', 'item'] as const;
    return this.ahead(distance, T.Name, T.Domain, T.Owner, ...MARKS, ...nouns);
  }

  protected list<R>(index: number, rule: ParserMethod<[], R>): R[] {
    const items = [this.use(rule)];
    this.many(index, () => {
      this.use(this.separator);
      items.push(this.use(rule));
    });
    return items;
  }

  private mention(mention: Mention): void {
    this.ACTION(() => this.mentions.push(mention));
  }

  protected separator = this.rule('separator', (): void => {
    this.either<unknown>(0, [
      this.after([T.Comma], () => this.has(0, 'and')),
      this.after(['and'], () => true),
      this.after(['or'], () => true),
    ]);
  });

  private numbered(kind: 'player' | 'battlefield' | 'number', token: IToken, value: number): number {
    this.mention({ kind, value, span: spanOf(token) });
    return value;
  }

  protected signedNumber = this.rule('signedNumber', (): number => T.valueOf(this.take(T.Numeral)));

  protected number = this.rule('number', (): number => {
    const token = this.take(T.Numeral);
    return this.numbered('number', token, T.valueOf(token));
  });

  protected player = this.rule('player', (): number => {
    const token = this.take(T.Player);
    return this.numbered('player', token, Number(token.image[1]) - 1);
  });

  protected owner = this.rule('owner', (): number => {
    const token = this.take(T.Owner);
    return this.numbered('player', token, Number(token.image[1]) - 1);
  });

  protected battlefield = this.rule('battlefield', (): number => {
    this.take('battlefield');
    const token = this.take(T.Numeral);
    return this.numbered('battlefield', token, T.valueOf(token));
  });

  /** A name that need not be a card's. */
  protected text = this.rule('text', (): Word => {
    const token = this.take(T.Name);
    return {
      text: token.tokenType === T.Quoted ? tidyName(token.image.slice(1, -1)) : token.image,
      span: spanOf(token),
    };
  });

  protected cardName = this.rule('cardName', (): Word => {
    const word = this.use(this.text);
    this.mention({
      ...word,
      kind: this.ACTION(() => (this.LA(0).tokenType === T.Quoted ? 'card' : 'alias')),
    });
    return word;
  });

  /** Whether the name of a counter, status or resource is there, and not that of a card. */
  protected namesCounters(distance: number): boolean {
    return (
      this.ahead(distance, T.Defined) || (this.ahead(distance, T.Name) && this.ahead(distance + 1, 'counter'))
    );
  }

  protected counterName = this.rule('counterName', (): string => {
    const defined = (): Word => {
      const token = this.take(T.Defined);
      return { text: token.image, span: spanOf(token) };
    };
    const word = this.either(0, [{ ALT: defined }, { ALT: () => this.use(this.text) }]);
    this.mention({ ...word, kind: 'counter' });
    this.has(1, 'counter');
    return word.text;
  });

  /** "2 Bounty counters", "3 Rage", "Barrier". */
  protected counters = this.rule('counters', (): Counters => {
    const value = this.option(0, () => this.use(this.number));
    return { word: this.use(this.counterName), value };
  });

  protected keyword = this.rule('keyword', (): KeywordUse => {
    const token = this.take(T.Bracket);
    const inside = token.image.slice(1, -1).trim();
    const value = /\s(\d+)$/.exec(inside);
    const name = inside.slice(0, value?.index).trim();
    this.mention({ kind: 'keyword', text: name, amount: value?.[1], span: spanOf(token) });
    return { name, ...(value && { value: Number(value[1]) }) };
  });

  protected domain = this.rule('domain', (): DomainWord => {
    const word = this.take(T.Domain).image.toLowerCase();
    return DOMAIN_WORDS.find((domain) => domain.toLowerCase() === word) ?? DOMAIN_WORDS[0];
  });

  protected phase = this.rule('phase', (): PhaseWord => {
    const phase = this.oneOf(0, PHASE_WORDS);
    this.take('phase');
    return phase;
  });

  protected amounts = this.rule('amounts', (): Amounts => {
    const amounts: Amounts = {};
    const part = (index: number): void => {
      const value = this.use(this.number);
      const type = this.either<keyof Amounts>(index, [
        { ALT: () => this.oneOf(index + 1, ['energy', 'power', 'any']) },
        { ALT: () => this.use(this.domain) },
      ]);
      this.has(index, 'power');
      this.ACTION(() => (amounts[type] = (amounts[type] ?? 0) + value));
    };
    const startsPart = (distance: number): boolean =>
      this.ahead(distance, T.Numeral) && this.ahead(distance + 1, 'energy', 'power', 'any', T.Domain);
    const parts = (): void => {
      part(1);
      this.many(0, {
        GATE: () => startsPart(this.ahead(2, 'and') ? 3 : 2),
        DEF: () => {
          this.use(this.separator);
          part(3);
        },
      });
    };
    this.either(0, [this.after(['nothing'], () => undefined), { ALT: parts }]);
    return amounts;
  });

  protected area = this.rule('area', (): Place => {
    const at = (index: number): number | undefined =>
      this.maybe(index, ['at'], () => this.use(this.battlefield));
    return this.either<Place>(0, [
      {
        ALT: () => ({
          area: this.oneOf(1, ['base', 'hand', 'deck', 'trash', 'banishment', 'board', 'legend']),
        }),
      },
      this.after(['chain'], () => ({ area: 'chain' })),
      this.after(['champion', 'zone'], () => ({ area: 'champion' })),
      this.after(['rune'], () => ({ area: this.has(0, 'deck') ? 'runeDeck' : 'runes' })),
      this.after(['facedown'], () => ({ area: 'facedown', battlefield: at(1) })),
      { ALT: () => ({ area: 'battlefield', battlefield: this.use(this.battlefield) }) },
    ]);
  });

  /** "in P2's hand", "at battlefield 1", "on the chain", "facedown at battlefield 2". */
  protected place = this.rule('place', (): Place => {
    const prepositional = (): Place => {
      this.oneOf(1, ['in', 'at', 'on', 'from']);
      const player = this.option(0, () => this.use(this.owner));
      return { ...this.use(this.area), player };
    };
    const facedown = (): Place => ({
      area: 'facedown',
      battlefield: this.maybe(1, ['at'], () => this.use(this.battlefield)),
    });
    return this.either(0, [{ ALT: prepositional }, this.after(['facedown'], facedown)]);
  });

  private noun = this.rule('noun', (): Noun => {
    const rune = (): Noun => {
      const domain = this.use(this.domain);
      this.has(0, 'rune');
      return { kind: 'type', type: 'rune', domain };
    };
    return this.either<Noun>(0, [
      { ALT: () => ({ kind: 'name', name: this.use(this.cardName).text }) },
      { ALT: rune },
      { ALT: () => ({ kind: 'type', type: this.oneOf(1, [...TYPE_WORDS, 'card', 'item']) }) },
      { ALT: () => ({ kind: 'player', player: this.use(this.player) }) },
      { ALT: () => ({ kind: 'battlefield', number: this.use(this.battlefield) }) },
      this.after(['base'], () => ({ kind: 'base' })),
    ]);
  });

  private ability = this.rule('ability', (): Thing['ability'] => {
    this.has(0, T.Possessive);
    const numbered = (): Thing['ability'] => {
      this.oneOf(1, ['ability', 'trigger']);
      return { number: this.option(1, () => this.use(this.number)) };
    };
    return this.either(0, [{ ALT: numbered }, { ALT: () => ({ keyword: this.use(this.keyword).name }) }]);
  });

  protected thing = this.rule('thing', (): Thing => {
    const marks: Thing['marks'] = [];
    const count = this.option(0, () =>
      this.either(0, [{ ALT: () => this.use(this.number) }, this.after(['no'], () => 0)]),
    );
    const which = this.option(1, () => this.oneOf(1, ['another', 'newest', 'oldest']));
    const player = this.option(2, () => this.use(this.owner));
    this.many(0, () => marks.push(this.oneOf(2, MARKS)));
    const noun = this.use(this.noun);
    this.many(1, () => marks.push(this.oneOf(3, MARKS)));
    const place = this.option(3, { GATE: () => !this.ahead(2, 'any'), DEF: () => this.use(this.place) });
    const ability = this.option(4, () => this.use(this.ability));
    return { noun, marks, count, which, player, place, ability };
  });
}
