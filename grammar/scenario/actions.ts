/** What a player does or answers. */
import { PhraseParser } from './phrases.ts';
import type { Action, Deed, Reply, Thing } from './syntax.ts';
import * as T from './tokens.ts';

const answering = (...replies: Reply[]): Action => ({ deed: { kind: 'answer' }, replies });
const doing = (deed: Deed, replies: Reply[] = []): Action => ({ deed, replies });
const each = (kind: 'thing' | 'using' | 'mover', things: Thing[]): Reply[] =>
  things.map((thing) => ({ kind, thing }));

export abstract class ActionParser extends PhraseParser {
  protected cost = this.rule('cost', (): Reply =>
    this.either<Reply>(0, [
      this.after(['extra'], () => ({ kind: 'cost', label: 'additional' })),
      { ALT: () => ({ kind: 'cost', label: this.use(this.keyword).name }) },
    ]),
  );

  private mode = this.rule('mode', (): Reply => {
    this.take('mode');
    return this.either<Reply>(0, [
      { ALT: () => ({ kind: 'mode', value: this.use(this.number) }) },
      { ALT: () => ({ kind: 'word', word: this.use(this.text).text }) },
    ]);
  });

  protected pick = this.rule('pick', (): Reply =>
    this.either<Reply>(0, [
      this.after(['nothing'], () => ({ kind: 'nothing' })),
      { ALT: () => this.use(this.mode) },
      { ALT: () => this.use(this.cost) },
      { GATE: () => !this.startsThing(2), ALT: () => ({ kind: 'number', value: this.use(this.number) }) },
      { ALT: () => ({ kind: 'thing', thing: this.use(this.thing) }) },
    ]),
  );

  private picks = this.rule('picks', (): Reply[] => {
    const picks = this.list(0, this.pick);
    this.many(1, () => {
      this.take('then');
      picks.push({ kind: 'then' }, ...this.list(2, this.pick));
    });
    return picks;
  });

  private costPicks = this.rule('costPicks', (): Reply[] =>
    this.list(0, this.thing).map((thing) => ({ kind: 'thing', thing, cost: true })),
  );

  private clause = this.rule('clause', (): Reply[] =>
    this.either<Reply[]>(0, [
      this.after(['choosing'], () => this.use(this.picks)),
      this.after(['to'], () => [{ kind: 'to', thing: this.use(this.thing) }]),
      this.after(
        ['paying', 'with'],
        () => this.use(this.costPicks),
        () => this.ahead(2, 'with'),
      ),
      this.after(['paying'], () => this.list(0, this.cost)),
      this.after(['without', 'paying', 'extra'], () => [{ kind: 'noCosts' }]),
      this.after(['using'], () => each('using', this.list(1, this.thing))),
    ]),
  );

  private clauses = this.rule('clauses', (): Reply[] => {
    const clauses: Reply[][] = [];
    this.many(0, () => clauses.push(this.use(this.clause)));
    return clauses.flat();
  });

  private play = this.rule('play', (): Action => {
    const card = this.use(this.thing);
    const keyword = this.maybe(0, ['with'], () => this.use(this.keyword).name);
    const way = this.maybe(1, ['way'], () => this.use(this.number));
    return doing({ kind: 'play', card, keyword, way }, this.use(this.clauses));
  });

  private equip = this.rule('equip', (): Action => {
    const source = { ...this.use(this.thing), ability: { keyword: 'Equip' } };
    const unit = this.maybe(0, ['to'], () => this.use(this.thing));
    const rest = this.use(this.clauses);
    return this.ACTION(() =>
      doing(
        { kind: 'activate', source },
        unit ? [{ kind: 'thing', thing: unit, target: true }, ...rest] : rest,
      ),
    );
  });

  private move = this.rule('move', (): Action => {
    const movers = each('mover', this.list(0, this.thing));
    this.take('to');
    const to = this.use(this.thing);
    const rest = this.use(this.clauses);
    return this.ACTION(() => doing({ kind: 'move', to }, [...movers, ...rest]));
  });

  private hide = this.rule('hide', (): Action => {
    const { place, ...card } = this.use(this.thing);
    // The thing has taken "at battlefield 1" for its own place, unless it names a zone as well.
    const placed = (): boolean => place?.area === 'battlefield';
    const deed = this.either<Deed>(0, [
      this.after(['at'], () => ({
        kind: 'hide',
        card: { ...card, place },
        battlefield: this.use(this.battlefield),
      })),
      { GATE: placed, ALT: () => ({ kind: 'hide', card, battlefield: place?.battlefield ?? 0 }) },
    ]);
    return doing(deed, this.use(this.clauses));
  });

  private assignment = this.rule('assignment', (): Reply => {
    const amount = this.option(0, {
      GATE: () => this.ahead(2, 'to', 'damage'),
      DEF: () => this.use(this.number),
    });
    this.has(1, 'damage');
    this.has(2, 'to');
    return { kind: 'assign', amount, thing: this.use(this.thing) };
  });

  private order = this.rule('order', (): Action => {
    const first = [this.use(this.thing)];
    this.many(0, () => {
      this.take('then');
      first.push(this.use(this.thing));
    });
    this.take(T.First);
    return answering({ kind: 'order', first });
  });

  private payment = this.rule('payment', (): Action => {
    const costs = this.option(0, () => this.list(0, this.cost));
    const amount = this.option(1, () => this.use(this.number));
    const rest = this.use(this.clauses);
    return this.ACTION(() => {
      const stated: Reply[] = amount === undefined ? [] : [{ kind: 'number', value: amount }];
      const replies = [...(costs ?? []), ...stated, ...rest];
      return replies.length > 0 ? answering(...replies) : answering({ kind: 'pay' });
    });
  });

  private answer = this.rule('answer', (): Action => {
    const withClauses = (first: Reply[]): Action => {
      const rest = this.use(this.clauses);
      return this.ACTION(() => answering(...first, ...rest));
    };
    const apply = (): Action => {
      const thing = this.use(this.thing);
      return answering({ kind: 'apply', thing, subject: this.maybe(0, ['to'], () => this.use(this.thing)) });
    };
    return this.either<Action>(0, [
      this.after(['choose'], () => withClauses(this.use(this.picks))),
      this.after(['accept'], () => withClauses([{ kind: 'accept' }])),
      this.after(['decline'], () => answering({ kind: 'decline' })),
      this.after(['cancel'], () => answering({ kind: 'cancel' })),
      this.after(['keep'], () => answering({ kind: 'nothing' })),
      this.after(['mulligan'], () => answering(...each('thing', this.list(0, this.thing)))),
      this.after(['name'], () => answering({ kind: 'word', word: this.use(this.text).text })),
      this.after(['assign'], () => answering(...this.list(1, this.assignment))),
      this.after(['apply'], apply),
      this.after(['resolve'], () => this.use(this.order)),
      this.after(
        ['pay', 'with'],
        () => withClauses(this.use(this.costPicks)),
        () => this.ahead(2, 'with'),
      ),
      this.after(['pay'], () => this.use(this.payment)),
    ]);
  });

  protected action = this.rule('action', (): Action => {
    const runeAbility = (number: number): Action =>
      doing({ kind: 'activate', source: { ...this.use(this.thing), ability: { number } } });
    const activate = (): Action =>
      doing({ kind: 'activate', source: this.use(this.thing) }, this.use(this.clauses));
    return this.either<Action>(0, [
      this.after(['play'], () => this.use(this.play)),
      this.after(['activate'], activate),
      this.after(['equip'], () => this.use(this.equip)),
      this.after(['exhaust'], () => runeAbility(1)),
      this.after(['recycle'], () => runeAbility(2)),
      this.after(['move'], () => this.use(this.move)),
      this.after(['hide'], () => this.use(this.hide)),
      this.after(['pass'], () => doing({ kind: 'pass' })),
      this.after(['end', 'turn'], () => doing({ kind: 'endTurn' })),
      this.after(['invite'], () => doing({ kind: 'invite' })),
      this.after(['concede'], () => doing({ kind: 'concede' })),
      { ALT: () => this.use(this.answer) },
    ]);
  });
}
