/** Nouns, stats and amounts that a phrase leaves to be understood, filled in from the words around it. */
import type * as T from '../../../grammar/text/tree.ts';
import { refuse, unsupported, wordsOf, type Binder } from '../context.ts';
import { isDescribed, nodesIn, rewritten, startOf, withHoldersChanged } from '../rewriting.ts';
import { isSame, says, saysAdjective, saysKind, saysNoun } from '../search.ts';

type Described = T.Phrase & { kind: 'described' };

const NOT_THINGS: T.Noun[] = [
  'one',
  'thing',
  'player',
  'opponent',
  'ally',
  'location',
  'base',
  'battlefield',
];

const isProNoun = (word: T.Qualifier): word is T.Qualifier & { kind: 'noun' } =>
  word.kind === 'noun' && word.noun === 'one';
const isSide = (word: T.Qualifier): boolean =>
  word.kind === 'adjective' && (word.adjective === 'friendly' || word.adjective === 'enemy');

function isHead(word: T.Qualifier): boolean {
  if (word.kind === 'any') return word.options.every((option) => option.some(isHead));
  return word.kind === 'name' || (word.kind === 'noun' && !NOT_THINGS.includes(word.noun));
}

export function inNumber(word: T.Qualifier, plural: boolean): T.Qualifier {
  if (word.kind === 'any')
    return { kind: 'any', options: word.options.map((all) => all.map((one) => inNumber(one, plural))) };
  if (word.kind === 'name') return { kind: 'name', name: { ...word.name, plural } };
  return word.kind === 'noun' ? { kind: 'noun', noun: word.noun, plural } : word;
}

/** "The one with more Might" is the one with the most, unless there is a tie. */
function asSuperlative(word: T.Qualifier): T.Qualifier {
  if (word.kind !== 'stat' || word.bound.amount.kind !== 'stat') return word;
  const { compare, amount } = word.bound;
  const isOpen = amount.of.kind === 'it' && !amount.of.span && (compare === '<' || compare === '>');
  return isOpen
    ? {
        kind: 'extreme',
        stat: word.stat,
        end: compare === '<' ? 'lowest' : 'highest',
        strict: true,
        span: word.span,
      }
    : word;
}

/** What the verb around a bare number was done to earlier in the line, as in "if you played no spells ... if you played two". */
function objectBefore(line: T.Line, around: readonly object[]): Described | undefined {
  const deeds = nodesIn(line, (node) => node.kind === 'deed').flatMap((happening) => happening.deeds);
  const own = deeds.find((deed) => around.includes(deed));
  const before =
    own && deeds.slice(0, deeds.indexOf(own)).findLast(({ verbs }) => isSame(verbs, own.verbs))?.object;
  return before?.kind === 'described' ? before : undefined;
}

const sortOf = (word: T.Qualifier): string => (word.kind === 'not' ? sortOf(word.qualifier) : word.kind);

/** "Each unit with more Might, and each one with less" are two parts of one whole. */
const isContrast = ({ qualifiers }: Described, own: T.Qualifier[]): boolean =>
  saysKind(own, 'remaining') ||
  qualifiers
    .slice(qualifiers.findLastIndex(isHead) + 1)
    .some((word) => own.some((other) => sortOf(other) === sortOf(word)));

/** "Another", "each one that" and "the chosen ones" take the noun of the last description, and its side if they have none. */
function withNoun(b: Binder, line: T.Line, phrase: Described, around: readonly object[]): T.Phrase {
  const word = phrase.qualifiers.find(isProNoun);
  const isPicked =
    phrase.determiner.kind === 'the' && (word !== undefined || saysKind(phrase.qualifiers, 'among'));
  const isDefinite = phrase.determiner.kind === 'the' && !phrase.determiner.pointing;
  const qualifiers = isPicked || isDefinite ? phrase.qualifiers.map(asSuperlative) : phrase.qualifiers;
  if (!word)
    return qualifiers.some((one, index) => one !== phrase.qualifiers[index])
      ? { ...phrase, qualifiers }
      : phrase;
  const start = startOf(word.span ? word : phrase, around);
  const isCount = phrase.determiner.kind === 'bounded';
  // A battlefield is most often only where something is, but one that is controlled can be counted.
  const isHeadOf = ({ qualifiers: words }: Described, one: T.Qualifier): boolean =>
    isHead(one) ||
    (isCount &&
      one.kind === 'noun' &&
      one.noun === 'battlefield' &&
      (words.some(({ kind }) => kind === 'controlledBy') ||
        says(
          line,
          (node) => node.kind === 'has' && node.what.kind === 'described' && node.what.qualifiers === words,
        )));
  const isBefore = (other: Described): boolean =>
    other.qualifiers.some((one) => isHeadOf(other, one) && (one.span?.start ?? start) < start);
  const isWithin = around.some((outer) => 'kind' in outer && outer.kind === 'where');
  const compared = nodesIn(line, (node) => node.kind === 'fewer').map(({ what, span }): Described => ({
    kind: 'described',
    determiner: { kind: 'all' },
    qualifiers: what,
    span,
  }));
  const last = [...nodesIn(line, isDescribed, isWithin && isCount ? [] : ['qualifiers']), ...compared]
    .filter(isBefore)
    .toSorted((one, other) => startOf(one, one.qualifiers) - startOf(other, other.qualifiers))
    .at(-1);
  const plural = word.plural || around.slice(-1).some((outer) => 'kind' in outer && outer.kind === 'part');
  const isAmong =
    isPicked &&
    qualifiers.some(
      ({ kind }) => kind === 'extreme' || kind === 'place' || kind === 'keyword' || kind === 'controlledBy',
    ) &&
    !saysKind(qualifiers, 'among');
  // "Each one that ..." is of the group that was just spoken of.
  const isOfGroup =
    phrase.determiner.kind === 'each' &&
    !phrase.possessor &&
    qualifiers[0] === word &&
    !saysKind(qualifiers, 'among', 'affected', 'controlledBy') &&
    (last
      ? ['each', 'all', 'upTo', 'anyNumber'].includes(last.determiner.kind) && !isContrast(last, qualifiers)
      : saysKind(line, 'they', 'top', 'count'));
  const group: T.Phrase =
    last && !isAmong
      ? { kind: 'group', words: last.span, span: phrase.span }
      : { kind: 'they', span: phrase.span };
  const among: T.Qualifier[] = isAmong || isOfGroup ? [{ kind: 'among', by: group }] : [];
  // After "exhaust any number of units", "if there are two or more" counts those.
  const isOfThose =
    isCount &&
    qualifiers.length === 1 &&
    last !== undefined &&
    says(around.at(-1), ({ kind }) => kind === 'exists') &&
    (['anyNumber', 'upTo'].includes(last.determiner.kind) ||
      (last.determiner.kind === 'each' && saysAdjective(last.qualifiers, 'other')));
  if (isOfThose) return { kind: 'part', determiner: phrase.determiner, of: group, span: phrase.span };
  if (!last && phrase.determiner.kind === 'bounded')
    return {
      kind: 'part',
      determiner: phrase.determiner,
      of: { kind: 'they', span: phrase.span },
      span: phrase.span,
    };
  if (!last && !isPicked && !isOfGroup)
    refuse(b, phrase, 'nothing-to-refer-to', `"${wordsOf(b, phrase)}" has no noun before it to stand for`, {
      label: 'write the noun',
    });
  const saysWhose =
    isPicked ||
    phrase.possessor !== undefined ||
    qualifiers.some((one) => isSide(one) || one.kind === 'controlledBy');
  // "None" and "three or more" are of all that was described, or of whatever their verb was done to.
  const isDoer = around.some((outer) => 'deeds' in outer);
  if (isCount && around.some((outer) => 'verbs' in outer) && !objectBefore(line, around))
    return { ...phrase, qualifiers: [{ kind: 'noun', noun: 'thing', plural }] };
  // After "for each enemy unit readied this way", "for each friendly one" was readied too.
  const isCounted = says(around.at(-1), ({ kind }) => kind === 'count');
  const head: T.Qualifier[] = last
    ? last.qualifiers
        .filter(
          (one) =>
            isHead(one) ||
            (one.kind === 'place' && compared.includes(last) && qualifiers.length === 1) ||
            (one.kind === 'affected' && isCounted && qualifiers.at(-1) === word) ||
            (isCount && (!isDoer || isSide(one) || one.kind === 'controlledBy')) ||
            (!saysWhose && isSide(one)) ||
            (phrase.determiner.kind === 'each' &&
              last.determiner.kind === 'each' &&
              !isOfGroup &&
              (one.kind === 'place' || (!saysWhose && one.kind === 'controlledBy')) &&
              !saysKind(qualifiers, 'place')),
        )
        .map((one) => inNumber(one, plural))
    : [{ kind: 'noun', noun: 'thing', plural }];
  const possessor = phrase.possessor ?? (saysWhose ? undefined : last?.possessor);
  return {
    ...phrase,
    qualifiers: [...qualifiers.flatMap((one) => (one === word ? head : [one])), ...among],
    ...(possessor && { possessor }),
  };
}

const isOfStat = (node: T.AnyNode): node is T.AnyNode & { kind: 'stat' | 'total' } =>
  node.kind === 'stat' || node.kind === 'total';

/** The stat that the comparison around "mine" or "that unit's" has named. */
function statCompared(around: readonly object[]): T.StatWord | undefined {
  for (const outer of around.toReversed()) {
    if ('kind' in outer && ['raise', 'raiseMight', 'baseMight'].some((kind) => kind === outer.kind))
      return 'might';
    const [found] = nodesIn('left' in outer ? outer.left : outer, isOfStat, ['bound', 'of', 'qualifiers']);
    if (found) return found.stat;
  }
  return undefined;
}

/** "Who controls fewer" is the comparison before it, with another subject and the other way round. */
function comparedAgain(
  b: Binder,
  last: T.Condition | undefined,
  node: T.Condition & { kind: 'asBefore' },
): T.Condition {
  const { who, compare } = node;
  if (last?.kind === 'fewer') return { ...last, who, compare };
  if (last?.kind === 'compare' && last.left.kind === 'stat')
    return { ...last, left: { ...last.left, of: who }, bound: { ...last.bound, compare } };
  if (last?.kind === 'has' && last.what.kind === 'described' && last.what.determiner.kind === 'bounded')
    return {
      ...last,
      who,
      what: {
        ...last.what,
        determiner: { kind: 'bounded', bound: { ...last.what.determiner.bound, compare } },
      },
    };
  return unsupported(b, node, 'does not say more or fewer of what');
}

export function withWordsFilled(b: Binder, line: T.Line): T.Line {
  let stat: T.StatWord | undefined;
  let comparison: T.Condition | undefined;
  return rewritten(line, {
    node(node, around) {
      if (node.kind === 'fewer' || node.kind === 'compare' || node.kind === 'has') comparison = node;
      if (node.kind === 'asBefore') return comparedAgain(b, comparison, node);
      const counted = node.kind === 'cards' && !node.from ? objectBefore(line, around) : undefined;
      if (counted && node.kind === 'cards')
        return {
          ...counted,
          determiner: node.determiner,
          qualifiers: counted.qualifiers.map((one) => inNumber(one, true)),
          span: node.span,
        };
      if (node.kind === 'described') return withNoun(b, line, amongItsKind(node), around);
      if (node.kind === 'theirs')
        return {
          kind: 'stat',
          stat: statCompared(around) ?? unsupported(b, node, 'does not say which of its numbers'),
          of: node.of,
          over: says(
            around,
            (one) =>
              one.kind === 'compare' &&
              one.bound.amount === node &&
              one.left.kind === 'stat' &&
              one.left.over === 'total',
          )
            ? 'total'
            : 'one',
          span: node.span,
        };
      if (node.kind === 'statement') return withSubject(node);
      if (node.kind !== 'extreme') return undefined;
      stat = node.stat ?? stat ?? unsupported(b, node, 'does not say of what: add "Might"');
      return node.stat ? undefined : { ...node, stat };
    },
  });
}

/** In "your Equipment give +1 [M] while attached to a Mech", it is the Equipment that is attached. */
function withGivers(
  statement: T.Clause & { kind: 'statement' },
  hosts: T.Phrase & { kind: 'hosts' },
): T.Clause {
  const { of } = hosts;
  if (of.kind !== 'described')
    return rewritten(statement, { node: ({ kind }) => (kind === 'subject' ? of : undefined) });
  const said = (one: T.Modifier): T.Qualifier[] =>
    one.kind === 'if' && one.condition.kind === 'is' && one.condition.subject.kind === 'subject'
      ? one.condition.qualifiers
      : [];
  const more = statement.predications.flatMap(({ modifiers }) => modifiers.flatMap(said));
  return {
    ...statement,
    subject: { ...hosts, of: { ...of, qualifiers: [...of.qualifiers, ...more] } },
    predications: statement.predications.map((one) => ({
      ...one,
      modifiers: one.modifiers.filter((word) => said(word).length === 0),
    })),
  };
}

/** "While attacking" is said of the statement's own subject. */
function withSubject(statement: T.Clause & { kind: 'statement' }): T.Clause {
  const { subject } = statement;
  if (subject?.kind === 'hosts') return withGivers(statement, subject);
  const isOne =
    subject?.kind === 'it' ||
    (subject?.kind === 'described' &&
      subject.determiner.kind === 'the' &&
      !says(subject.qualifiers, (word) => word.kind === 'noun' && word.plural));
  const own: T.Phrase = subject?.kind === 'self' ? subject : { kind: isOne ? 'it' : 'they' };
  return rewritten(statement, { node: ({ kind }) => (kind === 'subject' ? own : undefined) });
}

const valueIn = (holder: { modifiers: T.Modifier[] }): (T.Modifier & { kind: 'equalTo' }) | undefined =>
  holder.modifiers.find((one) => one.kind === 'equalTo');

/** "Equal to" and "where X is" give their amount to what was left open: in their own clause, and for X in the rest of the line. */
export function withAmountsFilled(b: Binder, line: T.Line): T.Line {
  const values = nodesIn(line, (node) => node.kind === 'equalTo');
  const unused = values.find(({ isX }) => isX);
  if (unused && !says(line, (node) => node.kind === 'variable' && node.isX === true))
    refuse(b, unused, 'nothing-to-refer-to', 'there is no X in this line');
  const filled = <Holder extends { modifiers: T.Modifier[] }>(holder: Holder): Holder => {
    const value = valueIn(holder);
    if (!value) return holder;
    const rest = { ...holder, modifiers: holder.modifiers.filter((one) => one !== value) };
    const made = rewritten(rest, {
      node(node) {
        if (node.kind === 'variable') return value.amount;
        // What the amount says about the recipient is read after it.
        return node.kind === 'deal' && says(node, (part) => part === value.amount)
          ? {
              ...node,
              blows: node.blows.map((blow) => ({
                ...blow,
                ...(!blow.split && { amountLast: true as const }),
              })),
            }
          : undefined;
      },
    });
    if (made !== rest) return made;
    // "Ready runes equal to its cost" is that many of them.
    const most = rest.modifiers.find((one) => one.kind === 'maximum');
    const amount: T.Quantity =
      most?.kind === 'maximum' && most.count !== undefined
        ? { kind: 'least', of: [value.amount, { kind: 'number', value: most.count }] }
        : value.amount;
    const isObject = (node: T.AnyNode, around: readonly object[]): node is Described =>
      node.kind === 'described' && node.determiner.kind === 'bare' && around.length === 3;
    const counted = rewritten(rest, {
      node: (node, around) =>
        isObject(node, around) ? { ...node, determiner: { kind: 'asMany', amount } } : undefined,
    });
    if (counted !== rest)
      return {
        ...counted,
        modifiers: counted.modifiers.filter((one) => amount === value.amount || one !== most),
      };
    return saysKind(line, 'variable') && values.length === 1 ? rest : holder;
  };
  const local = withHoldersChanged(line, filled);
  const [only] = values;
  const valueOf = (node: T.Node): T.Quantity =>
    node.span && only && values.length === 1 ? only.amount : refuseOpenAmount(b, node);
  return rewritten(local, {
    node: (node) => (node.kind === 'variable' && !(node.isX && b.hasX) ? valueOf(node) : undefined),
  });
}

export function refuseOpenAmount(b: Binder, node: T.Node): never {
  if (node.span)
    refuse(b, node, 'missing-word', 'nothing says what X is', {
      label: 'add ", where X is ...", or put [X] in a cost',
    });
  return refuse(b, node, 'missing-word', 'this does not say how much', {
    label: 'give a number, or add "equal to ..."',
    misfit: true,
  });
}

/** "The opponent with the fewest points" is compared with the other opponents, and not with you. */
function amongItsKind(phrase: Described): Described {
  const noun = phrase.qualifiers.find((one) => one.kind === 'noun' && one.noun === 'opponent');
  if (!noun || phrase.determiner.kind !== 'the') return phrase;
  const qualifiers = rewritten(phrase.qualifiers, {
    node: (node) =>
      node.kind === 'described' && !node.span && saysNoun(node, 'player')
        ? { ...node, qualifiers: node.qualifiers.map((one) => (one.kind === 'noun' ? noun : one)) }
        : undefined,
  });
  return { ...phrase, qualifiers };
}
