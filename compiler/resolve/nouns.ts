/** The noun of a description: the kinds of thing that it names, and where they usually are. */
import type * as T from '../../grammar/text/tree.ts';
import type { Filter, KeywordDefinition, Zone } from '../../runtime/abilities/index.ts';
import type { Binder, Sort } from './context.ts';
import { DOMAINS } from '../../runtime/abilities/index.ts';
import { OBJECT_SORTS, PLACE_SORTS, refuse, wordsOf } from './context.ts';
import { YOU, is, not, ofType } from './shorthand.ts';
import { suggestion } from '../model/spelling.ts';
import { says, saysNoun } from './search.ts';
import type { Description } from './described.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';
import { sortsOfTerm } from './defined-words.ts';

const MAIN: Sort[] = ['unit', 'gear', 'spell'];

export const NOUNS: Record<T.Noun, { filters: Filter[]; sorts: Sort[]; usual: Zone[] }> = {
  unit: { filters: [ofType('unit')], sorts: ['unit'], usual: ['board'] },
  gear: { filters: [ofType('gear')], sorts: ['gear'], usual: ['board'] },
  spell: { filters: [ofType('spell')], sorts: ['spell'], usual: ['chain'] },
  rune: { filters: [ofType('rune')], sorts: ['rune'], usual: ['board'] },
  legend: { filters: [ofType('legend')], sorts: ['legend'], usual: ['board'] },
  battlefield: { filters: [ofType('battlefield')], sorts: ['battlefield'], usual: ['board'] },
  card: { filters: [ofType('card')], sorts: MAIN, usual: [] },
  permanent: { filters: [ofType('permanent')], sorts: ['unit', 'gear'], usual: ['board'] },
  ability: { filters: [ofType('ability')], sorts: ['ability'], usual: ['chain'] },
  activated: { filters: [ofType('activated')], sorts: ['ability'], usual: ['chain'] },
  triggered: { filters: [ofType('triggered')], sorts: ['ability'], usual: ['chain'] },
  token: { filters: [{ kind: 'status', status: 'token' }], sorts: ['unit', 'gear'], usual: ['board'] },
  champion: { filters: [{ kind: 'status', status: 'champion' }], sorts: ['unit'], usual: ['board'] },
  thing: { filters: [], sorts: OBJECT_SORTS, usual: ['board'] },
  one: { filters: [], sorts: OBJECT_SORTS, usual: ['board'] },
  buff: { filters: [{ kind: 'status', status: 'buffed' }], sorts: ['unit'], usual: ['board'] },
  player: { filters: [], sorts: ['player'], usual: [] },
  opponent: { filters: [{ kind: 'side', side: 'enemy', to: YOU }], sorts: ['player'], usual: [] },
  ally: {
    filters: [{ kind: 'side', side: 'friendly', to: YOU }, not(is(YOU))],
    sorts: ['player'],
    usual: [],
  },
  location: { filters: [], sorts: PLACE_SORTS, usual: [] },
  base: { filters: [ofType('base')], sorts: ['base'], usual: [] },
};

export function knownTag(b: Binder, name: T.Name): string {
  if (b.vocabulary.tags.has(name.name)) return name.name;
  const known = [...b.vocabulary.tags, ...b.vocabulary.tokens.keys(), ...DOMAINS];
  return refuse(b, name, 'unknown-name', `"${name.name}" is not a known tag, domain or token`, {
    label: `a new tag is declared with: tags ${name.name}`,
    ...suggestion(name.name, known),
  });
}

export function nameFilter(b: Binder, name: T.Name): Filter {
  const domain = DOMAINS.find((candidate) => candidate === name.name);
  if (domain) return { kind: 'domain', domain };
  const token = b.vocabulary.tokens.get(name.name);
  const named: Filter = { kind: 'name', name: name.name };
  if (token && !b.vocabulary.tags.has(name.name)) return named;
  const tagged: Filter = { kind: 'tag', tag: knownTag(b, name) };
  // A token need not carry the tag that it shares a name with.
  return token && !token.tags.includes(name.name) ? { kind: 'any', of: [[tagged], [named]] } : tagged;
}

/** The kinds of thing that the nouns allow, before any qualifier is read. */
export function headOf(
  b: Binder,
  qualifiers: T.Qualifier[],
): Pick<Description, 'sorts' | 'usual' | 'plural'> | undefined {
  const heads = qualifiers.flatMap((qualifier) => {
    if (qualifier.kind === 'noun' || qualifier.kind === 'parameter') {
      const isAny = b.keyword?.parameters.includes('choice');
      const { sorts, usual } =
        NOUNS[qualifier.kind === 'noun' ? qualifier.noun : isAny ? 'thing' : 'permanent'];
      return [{ sorts, usual, plural: qualifier.kind !== 'noun' || qualifier.plural, named: false }];
    }
    if (qualifier.kind === 'name') {
      const { name, plural } = qualifier.name;
      const sorts: Sort[] =
        b.vocabulary.tokens.get(name)?.types ?? (name === 'Equipment' ? ['gear'] : ['unit', 'gear']);
      return [{ sorts, usual: ['board'] satisfies Zone[], plural, named: true }];
    }
    if (qualifier.kind === 'term') {
      const sorts = sortsOfTerm(b, qualifier.name);
      return [
        {
          sorts: sorts.length > 2 ? NOUNS.permanent.sorts : sorts,
          usual: sorts.join() === 'spell' ? NOUNS.spell.usual : NOUNS.unit.usual,
          plural: qualifier.name.plural,
          named: true,
        },
      ];
    }
    if (qualifier.kind !== 'any') return [];
    const options = qualifier.options.flatMap((option) => headOf(b, option) ?? []);
    if (options.length < qualifier.options.length) return [];
    const named = qualifier.options.flat().every((one) => one.kind === 'name');
    const merged = {
      sorts: [...new Set(options.flatMap(({ sorts }) => sorts))],
      usual: [...new Set(options.flatMap(({ usual }) => usual))],
    };
    return [{ ...merged, plural: options.some(({ plural }) => plural), named }];
  });
  const nouns = heads.some(({ named }) => !named) ? heads.filter(({ named }) => !named) : heads;
  const [first] = nouns;
  if (!first) return undefined;
  const facedown = qualifiers.some((one) => one.kind === 'adjective' && one.adjective === 'facedown');
  const sorts = first.sorts.filter((sort) => nouns.every((noun) => noun.sorts.includes(sort)));
  const usual: Zone[] = facedown
    ? ['facedown']
    : nouns.some((noun) => noun.usual.length === 0)
      ? []
      : first.usual;
  return { sorts: sorts.length ? sorts : first.sorts, usual, plural: nouns.some(({ plural }) => plural) };
}

export const sortsNamed = (b: Binder, qualifiers: T.Qualifier[]): Sort[] | undefined =>
  headOf(b, qualifiers)?.sorts;

export function checkNamed(b: Binder, node: T.Node): void {
  if (b.hasNaming) return;
  refuse(b, node, 'nothing-to-refer-to', `"${wordsOf(b, node)}" needs a tag to have been named`, {
    label: b.speaker.includes('spell') ? 'add "Name a tag."' : 'add "As you play this, name a tag."',
    rule: RULE.name,
  });
}

/** "Gear" is its own plural, and so are the names of its kinds: "all Equipment", "your Gold". */
export const isMassNoun = (b: Binder, qualifiers: T.Qualifier[]): boolean =>
  qualifiers.some((one) =>
    one.kind === 'any' ? isMassNoun(b, one.options.flat()) : headOf(b, [one])?.sorts.join() === 'gear',
  );

export const isAlready = (qualifiers: T.Qualifier[]): boolean =>
  says(qualifiers, (node) => 'already' in node);

const PERSONS = new Set<T.Phrase['kind']>(['you', 'attacker', 'defender', 'turnPlayer', 'nextPlayer']);

export function isPlayerPhrase(b: Binder, phrase: T.Phrase): boolean {
  if (phrase.kind === 'and' || phrase.kind === 'or')
    return phrase.of.every((part) => isPlayerPhrase(b, part));
  if (phrase.kind === 'possessed') return phrase.what === 'controller' || phrase.what === 'owner';
  if (phrase.kind === 'they')
    return (
      b.mentions
        .findLast((one) => (one.plural && !one.group) || one.sorts.includes('player'))
        ?.sorts.includes('player') === true
    );
  if (phrase.kind !== 'described') return PERSONS.has(phrase.kind);
  return phrase.qualifiers.some(
    (one) => one.kind === 'noun' && ['player', 'opponent', 'ally'].includes(one.noun),
  );
}

export function keywordNamed(b: Binder, keyword: T.Keyword): KeywordDefinition {
  const definition = b.vocabulary.keywords.get(keyword.name);
  if (definition && !definition.sort) return definition;
  const argument = keyword.value?.kind === 'number' ? ` ${keyword.value.value}` : '';
  return refuse(b, keyword, 'unknown-keyword', `"${keyword.name}" is not a keyword`, {
    label: `a new one is declared with: keyword ${keyword.name}`,
    ...suggestion(keyword.name, keywordNames(b), (name) => `[${name}${argument}]`),
  });
}

export const keywordNames = (b: Binder): string[] =>
  [...b.vocabulary.keywords.values()].flatMap(({ name, sort }) => (sort ? [] : name));

export function isDefinite(phrase: T.Phrase): boolean {
  if (phrase.kind !== 'described')
    return phrase.kind !== 'cards' && phrase.kind !== 'part' && phrase.kind !== 'and' && phrase.kind !== 'or';
  const [noun] = phrase.qualifiers;
  const yourUnit =
    phrase.possessor?.kind === 'you' &&
    phrase.determiner.kind === 'all' &&
    phrase.qualifiers.length === 1 &&
    noun?.kind === 'noun' &&
    noun.noun === 'unit' &&
    !noun.plural;
  return yourUnit || phrase.determiner.kind === 'the' || phrase.determiner.kind === 'same';
}

/** "The first" and "the second", with no noun, are among those that were chosen. */
export const isOneOfTwo = (phrase: T.Phrase): boolean =>
  phrase.kind === 'described' &&
  phrase.determiner.kind === 'ordinal' &&
  !phrase.determiner.yours &&
  !phrase.possessor &&
  phrase.qualifiers.length === 1 &&
  saysNoun(phrase, 'thing');
