/** Reads a card's traits from its header, and checks that they suit its type. */
import { UNTYPED, type CardBlock, type CardField, type Located, type Word } from '../../grammar/index.ts';
import type { Span } from '../../grammar/span.ts';
import { CARD_TYPES, DOMAINS, SUPERTYPES, type CardType } from '../../runtime/abilities/index.ts';
import type { CardHeader, Problem } from '../model/contract.ts';
import {
  fieldOfNote,
  MOST_ZOOM,
  NOTED_FIELDS,
  printingIn,
  UNCROPPED,
  type Art,
  type Printing,
  type Remarks,
} from '../model/printing.ts';
import { LIMITS } from '../model/limits.ts';
import { CODES } from '../messages/catalogue.ts';
import { readCost } from '../model/cost.ts';
import { isError, suggest } from './source.ts';
import { error, warning } from '../model/contract.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

export const EQUIPMENT = 'Equipment';

export interface ReadHeader {
  header: CardHeader;
  /** False when the type is in doubt, so that nothing can be said about the text. */
  typed: boolean;
  draft: boolean;
  allow: string[];
  /** With the rarity, number and artist, by their labels. */
  notes: Record<string, string>;
  printing: Printing;
  remarks: Remarks;
  problems: Problem[];
}

const MAIN_DECK_TYPES: CardType[] = ['unit', 'gear', 'spell'];

/** The member of `known` that a word spells, in any letter case. */
export function spelled<T extends string>(word: string, known: readonly T[]): T | undefined {
  const written = word.toLowerCase();
  return known.find((each) => each.toLowerCase() === written);
}

export function checkName(name: Word, what: string): Problem[] {
  if (!name.value) return [error('bad-name', `a ${what} needs a name`, name.span)];
  if (name.value.length > LIMITS.name) {
    return [error('limit', `a name has at most ${LIMITS.name} characters`, name.span)];
  }
  return /\p{Cc}/u.test(name.value)
    ? [error('bad-name', 'a name cannot hold control characters', name.span)]
    : [];
}

export function checkRepeats(fields: { kind: string; span: Span }[], repeatable: string[] = []): Problem[] {
  const seen = new Set<string>();
  return fields.flatMap(({ kind, span }) => {
    const repeated = seen.has(kind) && !repeatable.includes(kind);
    seen.add(kind);
    return repeated ? [error('repeated-field', `"${kind}" is given twice`, span, { label: 'keep one' })] : [];
  });
}

export function readCardHeader(block: CardBlock): ReadHeader {
  const header: CardHeader = { name: block.name.value, types: [], supertypes: [], domains: [], tags: [] };
  const typeProblems = readCategories(block, header);
  const typed = typeProblems.length === 0;
  const unreadHead = block.errors.some((each) => each.span.start < block.head.end);
  const problems = [
    ...(unreadHead ? [] : [...checkName(block.name, 'card'), ...typeProblems]),
    ...checkRepeats(block.fields.slice(0, LIMITS.fields), ['note', 'allow', 'comment']),
  ];
  const read: ReadHeader = {
    header,
    typed,
    draft: false,
    allow: [],
    notes: {},
    printing: {},
    remarks: { comments: [] },
    problems,
  };

  const excess = block.fields[LIMITS.fields];
  if (excess) {
    const problem = error('limit', `a card's header has at most ${LIMITS.fields} lines`, excess.span);
    return { ...read, typed: false, problems: [problem] };
  }

  // Domains first: they decide which Power symbols are the card's own.
  const isDomain = (field: CardField): number => Number(field.kind === 'domain');
  for (const field of block.fields.toSorted((a, b) => isDomain(b) - isDomain(a))) readField(field, read);

  // A field counts before a note that says the same.
  for (const field of block.fields) {
    if (field.kind !== 'rarity' && field.kind !== 'number' && field.kind !== 'artist') continue;
    const others = Object.entries(read.notes).filter(
      ([label]) => fieldOfNote(label) !== field.kind || label === NOTED_FIELDS[field.kind],
    );
    read.notes = { ...Object.fromEntries(others), [NOTED_FIELDS[field.kind]]: field.value.value };
  }
  read.printing = { ...printingIn(read.notes), ...read.printing };

  if (typed) {
    // A line that could not be read may be the very one that seems to be missing.
    const complete = block.errors.length === 0 && !problems.some(isError);
    const misfits = [...checkSupertypes(block, header), ...checkSurplus(block, header)];
    problems.push(...misfits, ...(complete && misfits.length === 0 ? checkMissing(block, header) : []));
  }
  return read;
}

function readCategories(block: CardBlock, header: CardHeader): Problem[] {
  for (const { value, span } of block.categories) {
    const type = spelled(value, CARD_TYPES);
    const supertype = spelled(value, SUPERTYPES);
    if (type && !header.types.includes(type)) header.types.push(type);
    if (supertype && !header.supertypes.includes(supertype)) header.supertypes.push(supertype);
    if (type || supertype || value.toLowerCase() === UNTYPED) continue;
    const details = suggest(value, [...CARD_TYPES, ...SUPERTYPES], `write one of: ${CARD_TYPES.join(', ')}`);
    return [
      error('unknown-type', `"${value}" is not a card type`, span, { ...details, rule: RULE.cardTypes }),
    ];
  }
  if (header.types.length === 0) {
    const label = `add one of: ${CARD_TYPES.join(', ')}`;
    return [error('missing-field', 'this card has no type', block.head, { label, rule: RULE.cardTypes })];
  }
  if (header.types.length > 1 && header.types.some((type) => type !== 'unit' && type !== 'gear')) {
    const message = `a card cannot be both a ${header.types.join(' and a ')}`;
    return [
      error('bad-type', message, block.head, {
        label: 'only "unit gear" combines types',
        rule: RULE.cardTypes,
      }),
    ];
  }
  return [];
}

export function checkCode({ value, span }: Word): Problem[] {
  if (CODES.includes(value.toLowerCase())) return [];
  const details = suggest(value, CODES, 'the code is in the brackets of the message');
  return [warning('unknown-code', `no message has the code "${value}"`, span, details)];
}

function readField(field: CardField, read: ReadHeader): void {
  const { header, problems } = read;
  switch (field.kind) {
    case 'domain':
      for (const { value, span } of field.items) {
        const domain = spelled(value, DOMAINS);
        if (domain && !header.domains.includes(domain)) header.domains.push(domain);
        if (domain) continue;
        const parts = value.split(/[ /&+;]+/).map((part) => spelled(part, DOMAINS));
        const fix = parts.join(', ');
        const details = parts.every(Boolean)
          ? { label: `write "${fix}"`, fix, certain: true as const }
          : suggest(value, DOMAINS);
        problems.push(
          error('unknown-domain', `"${value}" is not a domain`, span, { ...details, rule: RULE.domains }),
        );
      }
      return;
    case 'tags':
      problems.push(...field.items.flatMap((tag) => checkName(tag, 'tag')));
      header.tags = [...new Set(field.items.map(({ value }) => spelled(value, [EQUIPMENT]) ?? value))];
      return;
    case 'cost':
      header.cost = readCost(field.symbols, header.domains, problems);
      return;
    case 'might':
      header.might = readNumber(field.amount, 'Might', 0, problems);
      return;
    case 'bonus':
      header.mightBonus = readNumber(field.amount, 'a Might bonus', -LIMITS.number, problems);
      return;
    case 'draft':
      read.draft = true;
      return;
    case 'allow':
      for (const code of field.items) {
        read.allow.push(code.value.toLowerCase());
        problems.push(...checkCode(code));
      }
      return;
    case 'note':
      read.notes = { ...read.notes, [field.key]: field.value };
      return;
    case 'rarity':
    case 'number':
    case 'artist':
      read.notes = { ...read.notes, [NOTED_FIELDS[field.kind]]: field.value.value };
      if (field.kind === 'number') read.printing.number = field.value.value;
      return;
    case 'art':
      read.printing.art = readArt(field, problems);
      return;
    case 'approved':
      read.remarks.approval = {
        stamp: field.value.value.toLowerCase(),
        ...(field.by && { by: field.by.value }),
      };
      return;
    case 'comment':
      read.remarks.comments.push({ text: field.value.value, ...(field.by && { by: field.by.value }) });
      return;
  }
}

/** A crop that is out of range is a warning, since it is no reason to keep a card out of games. */
function readArt({ name, focus, zoom }: CardField & { kind: 'art' }, problems: Problem[]): Art {
  const within = ({ value, span }: Located<number>, least: number, most: number, what: string): number => {
    if (value >= least && value <= most) return value;
    problems.push(warning('bad-number', `${what} is from ${least} to ${most}`, span));
    return value > most ? most : least;
  };
  const percent = (amount: Located<number>): number => within(amount, 0, 100, 'a focus, in percent,');
  return {
    name: name.value,
    focus: focus ? { x: percent(focus[0]), y: percent(focus[1]) } : UNCROPPED.focus,
    zoom: zoom ? within(zoom, 1, MOST_ZOOM, 'a zoom') : UNCROPPED.zoom,
  };
}

function readNumber(
  { value, span }: Located<number>,
  what: string,
  least: number,
  problems: Problem[],
): number {
  if (Number.isInteger(value) && value >= least && value <= LIMITS.number) return value;
  const code = Math.abs(value) > LIMITS.number ? 'limit' : 'bad-number';
  problems.push(error(code, `${what} is a whole number from ${least} to ${LIMITS.number}`, span));
  return 0;
}

function noun(header: CardHeader): string {
  return [...header.supertypes.filter((each) => each === 'token'), ...header.types].join(' ');
}

function hasCost(header: CardHeader): boolean {
  return !header.supertypes.includes('token') && header.types.some((type) => MAIN_DECK_TYPES.includes(type));
}

export function isEquipment(header: CardHeader): boolean {
  return header.types.includes('gear') && header.tags.includes(EQUIPMENT);
}

const SUPERTYPE_HOMES: [supertype: string, types: CardType[], message: string, rule: string][] = [
  ['champion', ['unit'], 'only a unit can be a champion', RULE.championSupertype],
  ['basic', ['rune'], 'only a rune can be basic', RULE.basicRunes],
];

function checkSupertypes(block: CardBlock, header: CardHeader): Problem[] {
  return SUPERTYPE_HOMES.flatMap(([supertype, types, message, rule]) => {
    const word = block.categories.find(({ value }) => value.toLowerCase() === supertype);
    const fits = header.types.some((type) => types.includes(type));
    return word && !fits ? [error('bad-type', message, word.span, { label: 'remove this', rule })] : [];
  });
}

function checkSurplus(block: CardBlock, header: CardHeader): Problem[] {
  const problems: Problem[] = [];
  const surplus = (message: string, span: Span, label: string, rule: string): void => {
    problems.push(error('surplus-field', message, span, { label, rule }));
  };
  const field = (kind: CardField['kind']): CardField | undefined =>
    block.fields.find((each) => each.kind === kind);
  const [cost, might, bonus] = [field('cost'), field('might'), field('bonus')];
  if (cost && !hasCost(header))
    surplus(`a ${noun(header)} has no cost`, cost.span, 'remove this', RULE.costedTypes);
  if (might && !header.types.includes('unit')) {
    const label = isEquipment(header) ? `for a Might bonus, write "bonus +${header.might}"` : 'remove this';
    problems.push(error('surplus-field', `a ${noun(header)} has no Might`, might.span, { label }));
  }
  if (isEquipment(header) || block.errors.length > 0) return problems;
  const label = header.types.includes('gear') ? `add the tag ${EQUIPMENT}` : 'remove this';
  if (block.effect?.text) {
    const what = bonus ? 'effect text and a Might bonus' : 'effect text';
    surplus(`only Equipment has ${what}`, block.effect.separator ?? block.head, label, RULE.effectText);
  } else if (bonus) {
    surplus('only Equipment has a Might bonus', bonus.span, label, RULE.mightBonus);
  }
  return problems;
}

function checkMissing(block: CardBlock, header: CardHeader): Problem[] {
  const problems: Problem[] = [];
  const missing = (what: string, example: string): Problem =>
    error('missing-field', `a ${noun(header)} needs ${what}`, block.head, {
      label: `for example: ${example}`,
    });
  if (hasCost(header) && !header.cost) problems.push(missing('a cost', 'cost [2]'));
  if (header.types.includes('unit') && header.might === undefined) problems.push(missing('Might', 'might 2'));
  if (header.supertypes.includes('basic') && header.domains.length !== 1) {
    problems.push(missing('exactly one domain', 'domain Fury'));
  }
  if (header.types.includes('legend') && header.domains.length === 0) {
    const message = 'this legend has no domain, so its deck can hold no card that has one';
    problems.push(
      warning('no-domain', message, block.head, {
        label: 'for example: domain Fury, Chaos',
        rule: RULE.domainIdentity,
      }),
    );
  }
  return problems;
}
