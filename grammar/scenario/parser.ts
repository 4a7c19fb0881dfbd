/** One line of a scenario: a piece of set-up or a step. */
import { ExpectationParser } from './expectations.ts';
import { spanOf } from './phrases.ts';
import { MARKS } from './syntax.ts';
import type { Entry, EntryCard, Goal, Setting, Statement, Step, Trait, TraitKind } from './syntax.ts';
import * as T from './tokens.ts';

const setting = (value: Setting): Statement => ({ kind: 'setting', setting: value });
const step = (value: Step): Statement => ({ kind: 'step', step: value });
const proceed = (goal: Goal): Statement => step({ kind: 'proceed', goal });

export class LineParser extends ExpectationParser {
  /** Checking the grammar is slow, so it is left to a test. */
  constructor({ skipValidations } = { skipValidations: true }) {
    super(skipValidations);
    this.performSelfAnalysis();
  }

  private spanned<R extends object>(body: () => R): R & Pick<Entry, 'span'> {
    const start = this.ACTION(() => this.LA(1).startOffset);
    const value = body();
    return { ...value, span: { start, end: this.ACTION(() => spanOf(this.LA(0)).end) } };
  }

  private trait = this.rule('trait', (): Trait => {
    const counted = (): TraitKind => {
      const value = this.use(this.number);
      const word = this.oneOf(2, ['damage', 'buff', 'empowerment']);
      return { kind: word === 'damage' ? word : word === 'buff' ? 'buffs' : 'empowerments', value };
    };
    const link = (index: number, kind: 'host' | 'banishedBy'): TraitKind => {
      const player = this.option(index, () => this.use(this.owner));
      return { kind, player, name: this.use(this.cardName) };
    };
    const isAfterWith = this.has(0, 'with');
    const startsCounters = (): boolean => {
      const distance = this.ahead(1, T.Numeral) ? 2 : 1;
      return this.namesCounters(distance) || (isAfterWith && this.ahead(distance, T.Name));
    };
    return this.spanned(() =>
      this.either<TraitKind>(0, [
        { ALT: () => ({ kind: 'mark', mark: this.oneOf(1, MARKS) }) },
        { GATE: startsCounters, ALT: () => ({ kind: 'counters', ...this.use(this.counters) }) },
        { ALT: counted },
        { ALT: () => ({ kind: 'keyword', keyword: this.use(this.keyword) }) },
        { ALT: () => ({ kind: 'domain', domain: this.use(this.domain) }) },
        this.after(['new'], () => ({ kind: 'new' })),
        this.after(['champion'], () => ({ kind: 'champion' })),
        this.after(['chosen', 'champion'], () => ({ kind: 'chosenChampion' })),
        this.after(['owned', 'by'], () => ({ kind: 'owner', player: this.use(this.player) })),
        this.after(['attached', 'to'], () => link(1, 'host')),
        this.after(['banished', 'by'], () => link(2, 'banishedBy')),
        this.after(['as'], () => ({ kind: 'alias', text: this.use(this.text).text })),
        this.after(['named'], () => ({ kind: 'named', text: this.use(this.text).text })),
        this.after(['tag'], () => ({ kind: 'tag', text: this.use(this.text).text })),
        this.after(['costing'], () => ({ kind: 'cost', amounts: this.use(this.amounts) })),
      ]),
    );
  });

  private entryCard = this.rule('entryCard', (): EntryCard => {
    const rune = (): EntryCard => {
      const domain = this.use(this.domain);
      this.has(0, 'rune');
      return { kind: 'rune', domain };
    };
    return this.either<EntryCard>(0, [
      { ALT: () => ({ kind: 'named', name: this.use(this.cardName).text }) },
      { ALT: rune },
      this.after(['unit'], () => ({ kind: 'blank', type: 'unit', might: this.use(this.number) })),
      { ALT: () => ({ kind: 'blank', type: this.oneOf(1, ['gear', 'spell', 'legend']) }) },
    ]);
  });

  private entry = this.rule('entry', (): Entry =>
    this.spanned(() => {
      const traits: Trait[] = [];
      const count = this.option(0, () => this.use(this.number)) ?? 1;
      this.many(0, () =>
        traits.push(this.spanned<TraitKind>(() => ({ kind: 'mark', mark: this.oneOf(0, MARKS) }))),
      );
      const card = this.use(this.entryCard);
      this.many(1, {
        GATE: () => !this.ahead(1, T.Name) || this.namesCounters(1),
        DEF: () => traits.push(this.use(this.trait)),
      });
      return { card, count, traits };
    }),
  );

  private playerLine = this.rule('playerLine', (): Statement => {
    const player = this.use(this.player);
    const zone = (): Statement => {
      this.has(0, 'at');
      const place = this.use(this.area);
      this.take(T.Colon);
      const listed = (): Setting => {
        const exactly = this.has(1, 'exactly');
        return { kind: 'zone', player, place, exactly, entries: this.list(0, this.entry) };
      };
      return setting(
        this.either<Setting>(1, [
          this.after(['nothing'], () => ({ kind: 'zone', player, place, exactly: true, entries: [] })),
          this.after(
            ['plenty'],
            () => ({ kind: 'plenty', player }),
            () => place.area === 'runes',
          ),
          { ALT: listed },
        ]),
      );
    };
    const score = (): Setting => {
      const value = this.use(this.number);
      return { kind: this.oneOf(3, ['point', 'xp']) === 'xp' ? 'xp' : 'points', player, value };
    };
    const holding = (): Statement =>
      setting(
        this.either<Setting>(2, [
          this.after(['plenty', 'of', 'rune'], () => ({ kind: 'plenty', player })),
          { GATE: () => this.ahead(1, T.Numeral) && !this.ahead(2, T.Name, T.Defined), ALT: score },
          { ALT: () => ({ kind: 'counters', player, ...this.use(this.counters) }) },
        ]),
      );
    const attempt = (): Statement => {
      const legal = this.oneOf(4, ['can', 'cannot']) === 'can';
      return step({ kind: 'try', legal, act: { player, ...this.use(this.action) } });
    };
    return this.either<Statement>(0, [
      { ALT: zone },
      this.after(['pool', T.Colon], () => setting({ kind: 'pool', player, amounts: this.use(this.amounts) })),
      this.after(['extra', 'legend', T.Colon], () =>
        setting({ kind: 'legends', player, names: this.list(1, this.cardName) }),
      ),
      this.after(['has'], holding),
      this.after(['bring'], () => setting({ kind: 'brings', player, deck: this.use(this.text) })),
      { ALT: attempt },
      { ALT: () => step({ kind: 'act', act: { player, ...this.use(this.action) } }) },
    ]);
  });

  private battlefieldLine = this.rule('battlefieldLine', (): Setting => {
    const battlefield = this.use(this.battlefield);
    this.either(0, [{ ALT: () => this.take(T.Colon) }, { ALT: () => this.take('is') }]);
    return this.either<Setting>(1, [
      { ALT: () => ({ kind: 'battlefieldCard', battlefield, name: this.use(this.cardName).text }) },
      this.after(['blank'], () => ({ kind: 'battlefieldCard', battlefield, name: null })),
      this.after(['controlled', 'by'], () => ({
        kind: 'battlefieldControl',
        battlefield,
        player: this.use(this.player),
      })),
      this.after(['uncontrolled'], () => ({ kind: 'battlefieldControl', battlefield, player: null })),
      this.after(['scored', 'by'], () => ({
        kind: 'battlefieldScored',
        battlefield,
        player: this.use(this.player),
      })),
    ]);
  });

  private destination = this.rule('destination', (): Goal => {
    const player = this.option(0, () => this.use(this.owner));
    this.has(1, 'next');
    return this.either<Goal>(0, [
      this.after(['turn'], () => ({ kind: 'turn', player })),
      { ALT: () => ({ kind: 'phase', phase: this.use(this.phase), player }) },
    ]);
  });

  private word = this.rule('word', (): string => this.take(T.AnyWord).image);

  /** A coin is a die of two sides, of which heads is 2. */
  private roll = this.rule('roll', (): number =>
    this.either(0, [
      { ALT: () => this.use(this.number) },
      this.after(['head'], () => 2),
      this.after(['tail'], () => 1),
    ]),
  );

  line = this.rule('line', (): Statement => {
    const turnOf = (start: boolean): Statement => {
      const player = this.use(this.owner);
      this.take('turn');
      return setting({ kind: 'turnPlayer', player, start });
    };
    const mode = (): Statement => {
      const token = this.take(T.AnyWord);
      return setting({ kind: 'mode', name: { text: token.image, span: spanOf(token) } });
    };
    const resolve = (): Statement => {
      const count = this.option(0, () => this.use(this.number));
      this.has(1, 'item');
      return proceed(count === undefined ? { kind: 'chain' } : { kind: 'items', count });
    };
    const finish = (): Statement => {
      this.oneOf(1, ['showdown', 'combat']);
      return proceed({ kind: 'showdown' });
    };
    const starter = (index: number): { first?: number } =>
      this.option(index, () => {
        this.take('with');
        const first = this.use(this.player);
        this.take(T.First);
        return { first };
      }) ?? {};
    const cannot = (): Statement =>
      step({ kind: 'try', legal: false, act: { player: this.use(this.player), ...this.use(this.action) } });
    return this.either<Statement>(0, [
      { ALT: () => this.use(this.playerLine) },
      this.after(['expect'], () => step({ kind: 'expect', expectation: this.use(this.expectation) })),
      this.after(['resolve'], resolve),
      this.after(['finish'], finish),
      this.after(['advance', 'to'], () => proceed(this.use(this.destination))),
      this.after(['cannot'], cannot),
      this.after(['any', T.Order], () => step({ kind: 'anyOrder' })),
      this.after(['forget', 'event'], () => step({ kind: 'forgetEvents' })),
      this.after(['next', 'game'], () => step({ kind: 'nextGame', ...starter(2) })),
      { ALT: () => setting(this.use(this.battlefieldLine)) },
      { ALT: () => turnOf(false) },
      this.after(['start', 'of'], () => turnOf(true)),
      this.after(['ruling'], () => setting({ kind: 'rulings', ids: this.list(0, this.word) })),
      this.after(['mode'], mode),
      this.after(['seed'], () => setting({ kind: 'seed', value: this.use(this.signedNumber) })),
      this.after(['roll', T.Colon], () => setting({ kind: 'rolls', values: this.list(1, this.roll) })),
      this.after(['turn'], () => setting({ kind: 'turnNumber', value: this.use(this.number) })),
      { ALT: () => setting({ kind: 'phase', phase: this.use(this.phase) }) },
      this.after(['new', 'game'], () => setting({ kind: 'newGame', ...starter(3) })),
      this.after(['trigger', 'in', 'any', T.Order], () => setting({ kind: 'triggersInAnyOrder' })),
    ]);
  });
}
