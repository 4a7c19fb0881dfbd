/** What follows "expect". */
import { ActionParser } from './actions.ts';
import { spanOf } from './phrases.ts';
import { MARKS, TYPE_WORDS } from './syntax.ts';
import type { Claim, Contents, EventQuery, Expectation, Fact, Place, Thing } from './syntax.ts';
import * as T from './tokens.ts';

const STATS = {
  might: 'might',
  damage: 'damage',
  buff: 'buffs',
  empowerment: 'empowerments',
  point: 'points',
  xp: 'xp',
} as const;
const STAT_WORDS = ['might', 'damage', 'buff', 'empowerment', 'point', 'xp'] as const;

/** In "has no A or B", the "no" covers B too. */
function spreadNegation(things: Thing[]): Thing[] {
  let negated = false;
  return things.map((thing) => {
    negated = thing.count === undefined ? negated : thing.count === 0;
    return negated ? { ...thing, count: 0 } : thing;
  });
}

export abstract class ExpectationParser extends ActionParser {
  /** What follows "is". */
  private state = this.rule('state', (): Fact =>
    this.either<Fact>(0, [
      { ALT: () => ({ kind: 'mark', mark: this.oneOf(1, MARKS) }) },
      { ALT: () => ({ kind: 'in', place: this.use(this.place) }) },
      { ALT: () => ({ kind: 'type', type: this.oneOf(2, TYPE_WORDS) }) },
      { ALT: () => ({ kind: this.oneOf(3, ['gone', 'empty', 'uncontrolled', 'out', 'choosing']) }) },
      this.after(['named'], () => ({ kind: 'name', word: this.use(this.text).text })),
      this.after(['controlled', 'by'], () => ({ kind: 'controller', player: this.use(this.player) })),
      this.after(['owned', 'by'], () => ({ kind: 'owner', player: this.use(this.player) })),
      this.after(['scored', 'by'], () => ({ kind: 'scored', player: this.use(this.player) })),
      this.after(['contested'], () => ({
        kind: 'contested',
        player: this.maybe(0, ['by'], () => this.use(this.player)),
      })),
      this.after(['attached'], () => ({
        kind: 'attached',
        to: this.maybe(1, ['to'], () => this.use(this.thing)),
      })),
    ]),
  );

  private stateClaim = this.rule('stateClaim', (): Claim => {
    const holds = !this.has(0, 'not');
    return { holds, fact: this.use(this.state) };
  });

  private quality = this.rule('quality', (): Fact =>
    this.either<Fact>(0, [
      { ALT: () => ({ kind: 'keyword', ...this.use(this.keyword) }) },
      { ALT: () => ({ kind: this.oneOf(1, ['priority', 'focus']) }) },
      this.after(['tag'], () => ({ kind: 'tag', word: this.use(this.text).text })),
    ]),
  );

  /** What follows "has". */
  private possession = this.rule('possession', (): Claim => {
    const stat = (index: number, value: number): Claim => {
      const word = this.oneOf(index, STAT_WORDS);
      return { holds: true, fact: { kind: 'stat', stat: STATS[word], value } };
    };
    const beforeStat = (): boolean => this.ahead(2, ...STAT_WORDS);
    return this.either<Claim>(0, [
      { GATE: beforeStat, ALT: () => stat(1, this.use(this.signedNumber)) },
      this.after(['no'], () => stat(2, 0), beforeStat),
      this.after(
        ['no'],
        () => ({ holds: false, fact: { kind: 'counters', word: this.use(this.counterName) } }),
        () => this.namesCounters(2),
      ),
      {
        GATE: () => this.namesCounters(this.ahead(1, T.Numeral) ? 2 : 1),
        ALT: () => ({ holds: true, fact: { kind: 'counters', ...this.use(this.counters) } }),
      },
      this.after(
        ['no'],
        () => ({ holds: false, fact: this.use(this.quality) }),
        () => this.ahead(2, T.Bracket, 'priority', 'focus', 'tag'),
      ),
      { ALT: () => ({ holds: true, fact: this.use(this.quality) }) },
      { ALT: () => ({ holds: true, fact: { kind: 'holds', thing: this.use(this.thing) } }) },
    ]);
  });

  private things = this.rule('things', (): Thing[] =>
    this.either(0, [this.after(['nothing'], () => []), { ALT: () => this.list(0, this.thing) }]),
  );

  private claim = this.rule('claim', (): Claim =>
    this.either<Claim>(0, [
      this.after(['is'], () => this.use(this.stateClaim)),
      this.after(['has'], () => this.use(this.possession)),
      this.after(['win'], () => ({ holds: true, fact: { kind: this.has(0, 'match') ? 'wonMatch' : 'won' } })),
      this.after(['target'], () => ({
        holds: true,
        fact: { kind: 'targets', things: this.use(this.things) },
      })),
      this.after(['can', 'see'], () => ({
        holds: true,
        fact: { kind: 'sees', thing: this.use(this.thing) },
      })),
      this.after(['cannot', 'see'], () => ({
        holds: false,
        fact: { kind: 'sees', thing: this.use(this.thing) },
      })),
    ]),
  );

  /** "is" and "has" carry over to the next claim, except from a negative one, whose reach would be unclear. */
  private claims = this.rule('claims', (): Claim[] => {
    const claims: Claim[] = [];
    let verb: 'is' | 'has' | undefined;
    const withVerb = (): Claim => {
      this.ACTION(() => (verb = (['is', 'has'] as const).find((word) => this.ahead(1, word))));
      return this.use(this.claim);
    };
    const carries = (word: 'is' | 'has'): boolean => {
      const last = claims.at(-1);
      const negative = !last?.holds || (last.fact.kind === 'holds' && last.fact.thing.count === 0);
      return verb === word && (!negative || this.ahead(1, 'no', 'not'));
    };
    claims.push(withVerb());
    this.many(0, () => {
      this.use(this.separator);
      claims.push(
        this.either(0, [
          { ALT: withVerb },
          { GATE: () => carries('is'), ALT: () => this.use(this.stateClaim) },
          { GATE: () => carries('has'), ALT: () => this.use(this.possession) },
        ]),
      );
    });
    return claims;
  });

  private contents = this.rule('contents', (): Contents => {
    const listed = (how: Contents['how']): Omit<Contents, 'anyOrder'> => ({
      how,
      things: this.use(this.things),
    });
    const contents = this.either<Omit<Contents, 'anyOrder'>>(0, [
      this.after([T.Colon], () => listed('exactly')),
      this.after(['is', 'empty'], () => ({ how: 'exactly', things: [] })),
      this.after(['has'], () => ({ how: 'has', things: spreadNegation(this.list(0, this.thing)) })),
      this.after(['start', 'with'], () => listed('starts')),
      this.after(['end', 'with'], () => listed('ends')),
    ]);
    return { ...contents, anyOrder: this.has(0, 'in', 'any', T.Order) };
  });

  private zoneContents(place: Place): Expectation {
    return { kind: 'contents', place, ...this.use(this.contents) };
  }

  private aboutPlayer = this.rule('aboutPlayer', (): Expectation => {
    const player = this.use(this.player);
    const offered = (): Expectation => {
      const negated = this.has(0, 'not');
      this.take('offered');
      const only = this.maybe(
        1,
        ['only'],
        () => true,
        () => !negated,
      );
      return {
        kind: 'offered',
        player,
        how: negated ? 'none' : only ? 'exactly' : 'all',
        replies: this.list(0, this.pick),
      };
    };
    const pool = (): Expectation => ({
      kind: 'pool',
      player,
      amounts: this.either(1, [
        this.after([T.Colon], () => this.use(this.amounts)),
        this.after(['is', 'empty'], () => ({})),
      ]),
    });
    const paid = (): Expectation => {
      const amounts = this.use(this.amounts);
      return { kind: 'paid', player, amounts, for: this.maybe(2, ['for'], () => this.use(this.thing)) };
    };
    const zone = (): Expectation => {
      this.has(3, 'at');
      return this.zoneContents({ ...this.use(this.area), player });
    };
    const subject: Thing = { noun: { kind: 'player', player }, marks: [] };
    return this.either<Expectation>(0, [
      this.after(['is'], offered, () => this.ahead(2, 'offered') || this.ahead(3, 'offered')),
      this.after(['pool'], pool),
      this.after(['paid'], paid),
      { ALT: zone },
      { ALT: () => ({ kind: 'facts', subject, claims: this.use(this.claims) }) },
    ]);
  });

  private aboutThing = this.rule('aboutThing', (): Expectation => {
    const thing = this.use(this.thing);
    const triggered = (): Expectation => {
      const times = this.option(0, () => this.use(this.number));
      this.has(1, 'time');
      return { kind: 'triggered', thing, times };
    };
    return this.either<Expectation>(0, [
      this.after(['triggered'], triggered),
      this.after(['did', 'not', 'trigger'], () => ({ kind: 'triggered', thing, times: 0 })),
      { ALT: () => ({ kind: 'facts', subject: thing, claims: this.use(this.claims) }) },
    ]);
  });

  private event = this.rule('event', (): EventQuery => {
    const token = this.take(T.AnyWord);
    const amount = this.option(0, () => this.use(this.signedNumber));
    const word = this.option(6, { GATE: () => this.namesCounters(1), DEF: () => this.use(this.counterName) });
    this.option(1, () => this.oneOf(1, ['to', 'on', 'from']));
    const subject = this.option(2, () => this.use(this.thing));
    const player = this.maybe(3, ['by'], () => this.use(this.player));
    const source = this.maybe(4, ['with'], () => this.use(this.thing));
    const rule = this.maybe(5, ['under'], () => this.use(this.text).text);
    return { type: { text: token.image, span: spanOf(token) }, amount, word, subject, player, source, rule };
  });

  private events(index: number, times?: number): Expectation {
    this.take('event');
    this.has(index, T.Colon);
    const queries = [this.use(this.event)];
    if (times === undefined) {
      this.many(index, () => {
        this.take('then');
        queries.push(this.use(this.event));
      });
    }
    return { kind: 'events', queries, times };
  }

  private deck = this.rule('deck', (): Expectation => {
    const deck = this.use(this.text);
    this.take('is');
    const legal = this.oneOf(0, ['legal', 'illegal']) === 'legal';
    const because = (): string[] => this.list(0, this.text).map((word) => word.text);
    return { kind: 'deck', deck, legal, reasons: this.maybe(0, ['because'], because, () => !legal) ?? [] };
  });

  private fight(index: number, holds: boolean): Expectation {
    const kind = this.oneOf(index, ['showdown', 'combat']);
    return { kind, holds, battlefield: this.maybe(index, ['at'], () => this.use(this.battlefield)) };
  }

  protected expectation = this.rule('expectation', (): Expectation => {
    const turnPlayer = (): Expectation => {
      const player = this.use(this.owner);
      this.take('turn');
      return { kind: 'turnPlayer', player };
    };
    const absence = (): Expectation =>
      this.either<Expectation>(1, [
        { ALT: () => this.fight(2, false) },
        { ALT: () => this.events(3, 0) },
        this.after(['winner'], () => ({ kind: 'noWinner' })),
        this.after(['match', 'winner'], () => ({ kind: 'noMatchWinner' })),
      ]);
    return this.either<Expectation>(0, [
      { ALT: () => this.use(this.aboutPlayer) },
      { GATE: () => this.ahead(2, 'turn'), ALT: turnPlayer },
      this.after(['turn'], () => ({ kind: 'turn', number: this.use(this.number) })),
      { ALT: () => ({ kind: 'phase', phase: this.use(this.phase) }) },
      this.after(['chain'], () => this.zoneContents({ area: 'chain' })),
      this.after(['board'], () => this.zoneContents({ area: 'board' })),
      {
        GATE: () => this.ahead(3, T.Colon),
        ALT: () => this.zoneContents({ area: 'battlefield', battlefield: this.use(this.battlefield) }),
      },
      { ALT: () => this.fight(4, true) },
      this.after(['no'], absence),
      this.after(['loop'], () => {
        const limit = this.maybe(7, ['at'], () => this.use(this.text).text);
        return { kind: 'loop', ...(limit && { limit }) };
      }),
      { ALT: () => this.events(5) },
      { GATE: () => this.ahead(2, 'event'), ALT: () => this.events(6, this.use(this.number)) },
      this.after(['deck'], () => this.use(this.deck)),
      { ALT: () => this.use(this.aboutThing) },
    ]);
  });
}
