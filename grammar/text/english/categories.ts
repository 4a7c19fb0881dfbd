/** The rules that the grammar's topics share. Each is defined in the file of its topic. */
import type { Word } from '../lexer.ts';
import type * as T from '../tree.ts';
import { many, p, rule, table, wordOf } from '../engine/rules.ts';

export const quantity = rule<T.Quantity>('quantity');
/** What follows "for each". */
export const perQuantity = rule<T.Quantity>('perQuantity');
export const bound = rule<T.Bound>('bound');
export const statWord = rule<T.StatWord>('statWord');

export const adjective = rule<T.Qualifier>('adjective');
export const qualifier = rule<T.Qualifier>('qualifier');
/** Adjectives, a noun and qualifiers, with no determiner. */
export const description = rule<T.Qualifier[]>('description');
export const thing = rule<T.Phrase>('thing');
export const things = rule<T.Phrase>('things');
export const player = rule<T.Phrase>('player');
export const players = rule<T.Phrase>('players');
export const place = rule<T.Phrase>('place');
export const zone = rule<T.Phrase>('zone');
/** "my", "its", "that unit's". */
export const possessor = rule<T.Phrase>('possessor');
/** Players or things. */
export const subject = rule<T.Phrase>('subject');
/** "here", "at a battlefield", "from your trash". */
export const whereabouts = rule<{ preposition: T.Preposition; place: T.Phrase }>('whereabouts');

export const participle = rule<T.Verb>('participle');
export const deed = rule<T.Deed>('deed');
/** Where, when and by whom a deed is done. */
export const tails = rule<T.Modifier[]>('tails');
export const happening = rule<T.Happening>('happening');
export const happenings = rule<T.Happening[]>('happenings');
export const time = rule<T.Time>('time');
/** After its clause, where ", and" goes on to the next clause. */
export const closingCondition = rule<T.Condition>('condition');
export const condition = rule<T.Condition>('condition');
/** What follows a player in a condition, and "who" or "with" in a description of one. */
export const playerFact = rule<T.Fact>('playerFact');
export const holding = rule<T.Fact>('holding');
export const duration = rule<T.Duration>('duration');
export const modifier = rule<T.Modifier>('modifier');
export const modifiers = many(modifier);

export const action = rule<T.Action>('action');
export const gifts = rule<T.Gift[]>('gifts');
export const keywordUse = rule<T.KeywordUse>('keywordUse');
export const payment = rule<T.Payment>('payment');
export const cost = rule<T.Payment[]>('cost');
export const statement = rule<T.Clause>('statement');
export const steps = rule<T.Step[]>('steps');
export const line = rule<T.Line>('line');

const NUMBER = wordOf('NUMBER');
const POWER = wordOf('POWER');

export const exactly = (value: number): T.Quantity => ({ kind: 'number', value });

/** A number, or a keyword definition's N. */
export const numeral = rule<T.Quantity>(
  'numeral',
  p`${NUMBER}`(({ value, text }) =>
    typeof value === 'number'
      ? { kind: 'number', value, ...(text !== `${value}` && { spelt: true }) }
      : { kind: 'parameter' },
  ),
  p`x`(() => ({ kind: 'variable', isX: true })),
);
/** Where N cannot stand it gives NaN, which is refused after parsing. */
export const whole = rule<number>(
  'whole',
  p`${NUMBER}`(({ value }) => (typeof value === 'number' ? value : Number.NaN)),
);
export const ordinal = table('ordinal', { first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6 });
export const times = rule<number>(
  'times',
  p`once`(() => 1),
  p`twice`(() => 2),
  p`${whole} times`((count) => count),
);

export const name = rule<T.Name>(
  'name',
  p`${wordOf('NAME')}`((word) => ({ name: word.name ?? word.text, plural: word.plural === true })),
);

function keywordFrom({ name: written = '', value, start, end }: Word): T.Keyword {
  if (value === undefined) return { name: written };
  const amount: T.Quantity = value === 'N' ? { kind: 'parameter' } : exactly(value);
  return { name: written, value: { ...amount, span: { start, end } } };
}
export const governingKeyword = rule<T.Keyword>('governingKeyword', p`${wordOf('KEYWORD')}`(keywordFrom));
export const keyword = rule<T.Keyword>(
  'keyword',
  p`${governingKeyword}`((word) => word),
  p`${wordOf('PRICED')}`(keywordFrom),
);

const powers = many(
  rule<string>(
    'power',
    p`${POWER}`((word) => word.name ?? ''),
  ),
);
export const symbols = rule<T.Symbols>(
  'symbols',
  p`${wordOf('ENERGY')} ${powers}`(({ value }, power) => ({ energy: Number(value), power })),
  p`${POWER} ${powers} ${wordOf('ENERGY')}`((first, rest, { value }) => ({
    energy: Number(value),
    power: [first.name ?? '', ...rest],
  })),
  p`${POWER} ${powers}`((first, rest) => ({ energy: 0, power: [first.name ?? '', ...rest] })),
  p`${whole} energy`((energy) => ({ energy, power: [] })),
);

export const THIS_TURN: T.Modifier = { kind: 'duration', duration: { kind: 'turn' } };

const THAT_MUCH = (): T.Quantity => ({ kind: 'thatMuch' });
export const rounded = table('rounded', { ',? rounded up ,?': 1, '(,? rounded down ,?)?': 0 });
export const halved = (of: T.Quantity, up: number): T.Quantity => ({
  kind: 'quotient',
  of: up ? { kind: 'sum', of: [of, exactly(1)] } : of,
  by: 2,
});

/** An amount that is worked out from the last one. */
export const thatMany = rule<T.Quantity>(
  'thatMany',
  p`(that many|that much|that number of|the same number of|the same amount of)`(THAT_MUCH),
  p`twice|double that many|much`(() => ({ kind: 'product', of: [exactly(2), THAT_MUCH()] })),
  p`half (that many|that much|as many|as much) ${rounded}`((up) => halved(THAT_MUCH(), up)),
  p`that many|much plus ${numeral}`((more) => ({ kind: 'sum', of: [THAT_MUCH(), more] })),
  p`that many|much minus ${whole}`((less) => ({ kind: 'sum', of: [THAT_MUCH(), exactly(-less)] })),
);
