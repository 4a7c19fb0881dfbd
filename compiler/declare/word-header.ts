/** Reads and checks the declaration of a counter, status, resource, verb, term or list. */
import type { KeywordBlock, WordSort } from '../../grammar/file/tree.ts';
import type { KeywordHeader, Problem } from '../model/contract.ts';
import { formsOfVerb } from '../model/verb-forms.ts';
import { VOCABULARY } from '../../grammar/text/index.ts';
import { error } from '../model/contract.ts';

const TAKES: Record<WordSort, string[]> = {
  counter: [],
  status: [],
  resource: [],
  verb: ['THINGS', 'N'],
  term: [],
  list: [],
};

const MISSING: Partial<Record<WordSort, string>> = {
  verb: 'write its instructions on indented lines below',
  term: 'write a condition or a description on an indented line below',
  list: 'write the names of its cards, in quotes, on indented lines below',
};

const MOST_WORDS = 4;

function checkClash({ name }: KeywordBlock, header: KeywordHeader): Problem[] {
  // The word "counter" that follows its name tells it from any other.
  if (header.sort === 'counter')
    return /\bcounters?$/i.test(header.name)
      ? [
          error('bad-name', 'a counter\'s name leaves out the word "counter"', name.span, {
            fix: header.name.replace(/ ?counters?$/i, ''),
          }),
        ]
      : [];
  const spellings = header.sort === 'verb' ? formsOfVerb(header) : [header.name.toLowerCase()];
  const taken = spellings.find((spelling) => spelling.split(' ').every((word) => VOCABULARY.has(word)));
  return taken
    ? [
        error(
          'word-clash',
          `"${taken}" already has a meaning in card text, so it cannot be a ${header.sort} too`,
          name.span,
          { label: 'give it another name' },
        ),
      ]
    : [];
}

export function readWordHeader(
  block: KeywordBlock,
  sort: WordSort,
  keyword: KeywordHeader,
  isOnPlayers: boolean,
): { header: KeywordHeader; problems: Problem[] } {
  const { name, fields, body, stacking, types } = block;
  const forms = fields.find((field) => field.kind === 'forms');
  const cards = fields.flatMap((field) =>
    field.kind === 'names' ? field.names.map(({ value }) => value) : [],
  );
  const header: KeywordHeader = {
    ...keyword,
    sort,
    stacking: 'redundant',
    types: sort === 'verb' && types.length === 0 ? ['unit', 'gear'] : keyword.types,
    ...((isOnPlayers || sort === 'resource') && { ofPlayers: true }),
    ...(forms?.kind === 'forms' && { forms: forms.items.map(({ value }) => value) }),
    ...(sort === 'list' && { cards }),
  };
  const problems = checkClash(block, header);
  const fail = (message: string, span = name.span, label?: string): number =>
    problems.push(error('bad-keyword', message, span, label ? { label } : {}));
  if (header.name.split(' ').length > MOST_WORDS) fail(`a name has at most ${MOST_WORDS} words`);
  const extra = block.parameters.find(({ value }) => !TAKES[sort].includes(value));
  if (extra)
    fail(
      `a ${sort} takes no ${extra.value}`,
      extra.span,
      sort === 'verb' ? 'a verb takes THINGS, N or both' : 'remove this',
    );
  if (stacking) fail(`only a keyword can be ${stacking.value}`, stacking.span, 'remove this');
  const [type] = types;
  if (type && isOnPlayers && (types.length > 1 || (sort !== 'counter' && sort !== 'status')))
    fail('only a counter or a status can be on players, and then it is on nothing else', type.span);
  else if (type && !isOnPlayers && (sort === 'resource' || sort === 'term' || sort === 'list'))
    fail(`a ${sort} is not on any type of card`, type.span, 'remove this');
  if (header.forms && (header.forms.length < 2 || header.forms.length > 3))
    fail(
      'a verb has two or three other forms',
      forms?.span,
      'for example: forms frostbites, frostbit, frostbitten',
    );
  const label = MISSING[sort];
  if (label && !body.text && cards.length === 0)
    problems.push(error('empty-keyword', `the ${sort} "${header.name}" is empty`, name.span, { label }));
  return { header, problems };
}
