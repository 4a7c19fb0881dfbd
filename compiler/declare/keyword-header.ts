/** Reads and checks the declaration of a keyword. */
import { STACKING_WORDS, type KeywordBlock, type Word } from '../../grammar/index.ts';
import { HEADS } from '../../grammar/file/fields.ts';
import { CARD_TYPES, PRIMITIVE_KEYWORDS, type CardType } from '../../runtime/abilities/index.ts';
import type { KeywordHeader, Problem } from '../model/contract.ts';
import { checkCode, checkName, checkRepeats, spelled } from './card-header.ts';
import { suggest } from './source.ts';
import { readWordHeader } from './word-header.ts';
import { error, warning } from '../model/contract.ts';

type Parameter = KeywordHeader['parameters'][number];

const PARAMETERS: Record<string, Parameter> = {
  N: 'number',
  COST: 'cost',
  THINGS: 'selector',
  SOME: 'choice',
  EFFECT: 'effect',
  ABILITY: 'ability',
};

function defaultStacking(parameters: Parameter[]): KeywordHeader['stacking'] {
  if (
    parameters.some((each) => each === 'choice' || each === 'cost' || each === 'effect' || each === 'ability')
  )
    return 'separate';
  return parameters.includes('number') ? 'summed' : 'redundant';
}

/** The codes on a keyword's `allow` lines. */
export function allowedBy({ fields }: KeywordBlock): Word[] {
  return fields.flatMap((field) => (field.kind === 'allow' ? field.items : []));
}

export function readKeywordHeader(block: KeywordBlock): { header: KeywordHeader; problems: Problem[] } {
  const sort = block.sort ?? 'keyword';
  const problems = [
    ...checkName(block.name, sort),
    ...checkRepeats(block.fields, ['allow', 'names']),
    ...allowedBy(block).flatMap(checkCode),
  ];
  const primitive = spelled(block.name.value, PRIMITIVE_KEYWORDS);
  const name = primitive ?? block.name.value;

  const parameters: Parameter[] = [];
  for (const { value, span } of block.parameters) {
    const parameter = PARAMETERS[value];
    if (parameter && !parameters.includes(parameter)) parameters.push(parameter);
    else problems.push(error('bad-keyword', `a ${sort} takes ${value} only once`, span));
  }

  const types: CardType[] = [];
  const isPlayer = ({ value }: Word): boolean => block.sort !== undefined && /^players?$/i.test(value);
  for (const { value, span } of block.types.filter((one) => !isPlayer(one))) {
    const type = spelled(value.replace(/s$/i, ''), CARD_TYPES);
    if (type && !types.includes(type)) types.push(type);
    if (type) continue;
    const details = spelled(value, STACKING_WORDS)
      ? { label: 'put this before "on"' }
      : suggest(value, CARD_TYPES);
    problems.push(error('unknown-type', `"${value}" is not a card type`, span, details));
  }

  const stacking = spelled(block.stacking?.value ?? '', STACKING_WORDS) ?? defaultStacking(parameters);
  if (!block.sort && block.stacking && stacking === 'summed' && !parameters.includes('number')) {
    const label = `write "${name} N", or make it redundant or separate`;
    problems.push(
      error('bad-keyword', 'only a keyword with a number can be summed', block.stacking.span, { label }),
    );
  }
  if (!block.sort && parameters.includes('choice') && parameters.includes('selector'))
    problems.push(error('bad-keyword', 'a keyword takes THINGS or SOME, and not both', block.name.span));
  const header = { name, parameters, stacking, types: types.length > 0 ? types : [...CARD_TYPES] };
  const word = block.sort && readWordHeader(block, block.sort, header, block.types.some(isPlayer));
  if (block.errors.length === 0)
    problems.push(...checkNameAndText(block, primitive !== undefined), ...(word?.problems ?? []));
  return { header: word?.header ?? header, problems };
}

function checkNameAndText({ name, body, sort }: KeywordBlock, primitive: boolean): Problem[] {
  if (!/^\p{L}[\p{L}' -]*$/u.test(name.value)) {
    return [
      error('bad-name', `a ${sort ?? 'keyword'}'s name is made of letters, spaces and hyphens`, name.span),
    ];
  }
  const slip = / (n|summed|redundant|separate|on \w+)$/i.exec(name.value);
  if (slip) {
    const label = `for example: ${HEADS.get(sort ?? 'keyword')?.example}`;
    return [
      error('bad-keyword', `"${slip[1]}" would be part of this ${sort ?? 'keyword'}'s name`, name.span, {
        label,
      }),
    ];
  }
  if (sort) return [];
  if (!body.text && !primitive) {
    const label = 'write what it means on indented lines below';
    return [
      error('empty-keyword', `[${name.value}] has no text, so it would do nothing`, name.span, { label }),
    ];
  }
  if (body.text && primitive) {
    const message = `[${name.value}] is built into the rules, so this text adds to it and does not replace it`;
    return [warning('primitive-keyword', message, name.span, { label: 'give it another name' })];
  }
  return [];
}
