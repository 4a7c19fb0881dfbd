/** Alterations of traits, and how long they last. */
import { counted } from './defined-words.ts';
import type { Change, Duration } from '../../runtime/abilities/index.ts';
import { ability, keywordName } from './abilities.ts';
import { amount, rate } from './amounts.ts';
import { condition } from './conditions.ts';
import { events } from './events.ts';
import { type Narrator } from './narrator.ts';
import { ONE, list, owned, phrase, sentence, under, withArticle, type Phrase } from './words/prose.ts';
import { phraseFor, things } from './things.ts';
import { conjugated } from './words/verbs.ts';

const BORROWED = {
  keywords: 'keywords',
  exhaustAbilities: 'exhaust abilities',
  activatedAbilities: 'activated abilities',
  text: 'text',
};

export function duration(n: Narrator, lasting: Duration): string {
  switch (lasting.kind) {
    case 'turn':
      return 'until this turn ends';
    case 'combat':
      return 'until this combat ends';
    case 'resolution':
      return 'until this has finished resolving';
    case 'indefinite':
      return 'with no time limit';
    case 'perpetual':
      return 'for the rest of the game, in every zone';
    case 'passive':
      return 'for as long as this applies';
    case 'nextTurn':
      return `until the ${lasting.until} of ${lasting.of ? owned(phraseFor(n, lasting.of, ONE), 'next turn') : 'the next turn'}`;
    case 'until':
      return `until ${events(n, lasting.on, { tense: 'present' })}`;
    case 'while':
      return phrase('for as long as', condition(n, lasting.condition));
  }
}

function might(n: Narrator, made: Change & { kind: 'might' }): string {
  const size = rate(n, made.amount);
  return phrase(
    'per' in size
      ? phrase(`${size.factor < 0 ? '' : '+'}${size.factor} Might`, size.per)
      : `${size.isNegative ? 'a Might penalty' : 'extra Might'} equal to ${size.equalTo}`,
    made.minimum !== undefined && `(to a minimum of ${made.minimum})`,
    made.maximum !== undefined && `(to a maximum of ${made.maximum})`,
  );
}

/** A passive ability says "has" and "is" where an instruction says "gets" and "becomes". */
const VERBS = {
  state: { get: 'have', become: 'be', lose: 'lose', pass: 'pass' },
  event: { get: 'get', become: 'become', lose: 'lose', pass: 'pass' },
};

function change(n: Narrator, made: Change): [verb: keyof typeof VERBS.event, rest: string] {
  switch (made.kind) {
    case 'might':
      return ['get', might(n, made)];
    case 'raiseMight':
      return ['get', `enough Might to reach ${amount(n, made.to)}`];
    case 'baseMight':
      return [
        'get',
        `a base Might ${made.amount.kind === 'fixed' ? 'of' : 'equal to'} ${amount(n, made.amount)}`,
      ];
    case 'grant':
      return ['get', made.ability.kind === 'keyword' ? keywordName(n, made.ability) : 'the ability below'];
    case 'grantIfLacking':
      return ['get', `${keywordName(n, made.ability)} if it lacks that`];
    case 'loseKeyword':
      return ['lose', `[${made.name}]`];
    case 'counters': {
      const size = rate(n, made.amount);
      const isLoss = 'per' in size ? size.factor < 0 : size.isNegative;
      return [
        isLoss ? 'lose' : 'get',
        counted(
          n,
          made.word,
          isLoss ? { kind: 'product', of: [made.amount, { kind: 'fixed', value: -1 }] } : made.amount,
          { kind: 'bound', name: 'affected' },
        ),
      ];
    }
    case 'face':
      return ['become', made.token ? `its ${made.token} face` : 'its own face again'];
    case 'created':
      return ['become', 'temporary'];
    case 'loseAbilities':
      return ['lose', 'all abilities'];
    case 'borrow':
      return ['get', owned(phraseFor(n, made.from), BORROWED[made.what])];
    case 'tag':
      return ['get', `the tag ${made.tag}`];
    case 'namedTag':
      return ['get', 'the tag that was named'];
    case 'type':
      return ['become', withArticle(made.type)];
    case 'control':
      return ['pass', `into ${owned(phraseFor(n, made.by, ONE), 'control')}`];
    case 'endControl':
      return ['pass', 'back to its former controller'];
    case 'copy':
      return ['become', `a copy of ${things(n, made.of, ONE)}`];
  }
}

/** A sentence made around what the changes do to a subject, with any granted ability spelt out below it. */
export function changes(
  n: Narrator,
  made: Change[],
  { plural }: Pick<Phrase, 'plural'>,
  aspect: keyof typeof VERBS,
  around: (happens: string) => string,
): string[] {
  const parts = made.map((each) => change(n, each));
  const said = parts.map(([verb, rest], index) =>
    verb === parts[index - 1]?.[0] ? rest : conjugated(`${VERBS[aspect][verb]} ${rest}`, plural),
  );
  const heading = around(list(said, 'and'));
  const granted = made.flatMap((each) => {
    if (each.kind !== 'grant' && each.kind !== 'grantIfLacking') return [];
    const given = each.ability;
    const isPlain =
      given.kind === 'keyword' &&
      !given.effect &&
      !given.abilities &&
      !given.cost &&
      !given.selector &&
      !given.costChanges &&
      !given.zone;
    return isPlain ? [] : ability({ ...n, self: 'the holder' }, given);
  });
  return granted.length > 0 ? under(heading, granted) : [sentence(heading)];
}
