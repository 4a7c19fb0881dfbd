/** Event patterns as clauses, in any tense, and what the parts of an event are called afterwards. */
import type { EventWords } from './words/event-words.ts';
import { eventWords } from './defined-words.ts';
import type { EventPattern, EventRole, Filter, Occupancy } from '../../runtime/abilities/index.ts';
import { isSame } from '../resolve/search.ts';
import { condition } from './conditions.ts';
import { described, knownIn } from './descriptions.ts';
import { NOUNS } from './words/glossary.ts';
import { LOCATION, PLAYER, THING, numberFor, pointingAt, type Narrator } from './narrator.ts';
import { nounIn, nounOf, pointedAt } from './nouns.ts';
import {
  COMPARISONS,
  NO,
  ONE,
  capital,
  list,
  ordinal,
  owned,
  phrase,
  short,
  withArticle,
  type Noun,
  type Phrase,
} from './words/prose.ts';
import { isHere, place, zoneNames } from './things.ts';
import { conjugated, filled, participle, type Tense } from './words/verbs.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

/** Words to put in the place of the pattern's own. Empty ones leave a gap, for a relative clause. */
export interface Telling {
  tense: Tense;
  holds?: boolean;
  subject?: Phrase;
  by?: Phrase;
  amount?: string;
  /** Such as "this turn". */
  when?: string;
}

type Role = 'subject' | 'by' | 'source';

interface Clause {
  subject: Phrase;
  /** Its verb is in the plain form. */
  words: string;
  /** Whether the subject has taken the "not", as in "no unit died". */
  isDenied: boolean;
  /** What caused the event comes after this, unless it is the clause's subject. */
  agent?: 'by' | 'with' | 'from' | 'because of';
}

/** The verb phrase for what happens to an event's subject, if there is one. */
function subjectWords({ act, own, happening }: EventWords): string | undefined {
  if (happening) return undefined;
  return own ?? (act?.includes('_') ? `be ${participle(act)}` : undefined);
}

function core(n: Narrator, pattern: EventPattern, telling: Telling): Clause {
  const { act, own = '', isShared, happening, unit, some = unit } = eventWords(n, pattern);
  const given = (role: Role): Phrase | undefined => (role === 'source' ? undefined : telling[role]);
  const part = (role: Role, how = ONE): Phrase | undefined => {
    const filters = pattern[role];
    return given(role) ?? (filters && described(n, filters, how, role === 'by' ? PLAYER : THING));
  };
  const lead = (role: Role, any: string, none: string): Pick<Clause, 'subject' | 'isDenied'> => {
    const isDenied = telling.holds === false && !given(role) && !knownIn(n, pattern[role] ?? []);
    return {
      subject: part(role, isDenied ? NO : ONE) ?? { words: isDenied ? none : any, plural: false },
      isDenied,
    };
  };
  const bound = pattern.amount && `${COMPARISONS[pattern.amount.compare]} ${pattern.amount.value}`;
  const size = telling.amount ?? (bound ? `${bound} ${unit}` : some);
  const aside = bound && (!unit || telling.amount !== undefined) && `(${bound} at a time)`;
  const [subject, player] = [part('subject'), part('by')];
  const about = subject && phrase('for', subject.words);

  if (happening) {
    const name = pattern.event === 'phase' && pattern.phase ? `${capital(pattern.phase)} Phase` : happening;
    const isDenied = telling.holds === false && !player;
    const words = player ? owned(player, name) : isDenied ? `no ${name}` : withArticle(name);
    return {
      subject: { words, plural: false },
      words: phrase(own, about, aside),
      isDenied,
      agent: 'because of',
    };
  }
  const something = telling.tense === 'cannot' || telling.holds === false ? 'anything' : 'something';
  if (act && pattern.source && !subject && !player)
    return { ...lead('source', '', ''), words: phrase(filled(act, something, size), aside) };
  const passive = subjectWords(eventWords(n, pattern));
  if (!passive || (player && act) || (isShared && !subject)) {
    const template = act ?? own;
    const words = filled(template, subject?.words ?? something, size);
    return {
      ...lead('by', 'any player', 'nobody'),
      words: phrase(words, !template.includes('_') && about, aside),
      agent: 'with',
    };
  }
  return {
    ...lead('subject', 'something', 'nothing'),
    words: phrase(filled(passive, '', size), player && `for ${player.words}`, aside),
    agent: unit ? 'from' : own ? 'because of' : 'by',
  };
}

function whereabouts(n: Narrator, preposition: 'at' | 'to' | 'from', filters: Filter[]): string {
  const known = pointedAt(filters);
  if (known && preposition === 'to' && isHere(known)) return `to ${place(n, 'at', known)}`;
  return known
    ? place(n, preposition, known)
    : `${preposition} ${described(n, filters, ONE, LOCATION).words}`;
}

const FOUND: Record<Occupancy, string> = {
  open: 'open',
  empty: 'controlled but unoccupied',
  occupied: 'occupied',
};
const STEPS = {
  cleanup: 'in a cleanup',
  combatCleanup: 'in the cleanup after a combat',
  lethalDamage: 'by the rule on lethal damage',
  standardMove: 'by a standard move',
};

function circumstances(
  n: Narrator,
  pattern: EventPattern,
  agent: string | undefined,
  when: string | undefined,
): string {
  const { event, source, other, at, from, fromZones, phase, combat, scoring, reaches, nth, atLeast } =
    pattern;
  const one = (filters: Filter[]): string => described(n, filters, ONE).words;
  const isArrival = event === 'move' || event === 'play' || event === 'finalize';
  return phrase(
    other && `to ${one(other)}`,
    from && whereabouts(n, 'from', from),
    fromZones && pattern.subject?.some(({ kind }) => kind === 'any') && ',',
    fromZones && `from ${zoneNames(fromZones)}`,
    at && whereabouts(n, isArrival ? 'to' : 'at', at),
    source && agent && `${agent} ${one(source)}`,
    pattern.chosen &&
      (source && agent ? 'that chose it' : agent ? `${agent} something that chose it` : 'that it chose'),
    combat !== undefined && (combat ? 'in combat' : 'other than by combat'),
    scoring &&
      `by ${list(
        scoring.map((way) => `${way}ing`),
        'or',
      )}`,
    reaches !== undefined && `from below ${reaches} to ${reaches} or more`,
    pattern.side && `as ${pattern.side === 'attacking' ? 'an attacker' : 'a defender'}`,
    pattern.sinceCombat && 'since the latest combat began',
    pattern.found &&
      `that was ${list(
        pattern.found.map((way) => FOUND[way]),
        'or',
      )} until then`,
    pattern.same !== undefined && (n.names.has(`${pattern.same} amount`) ? 'just now' : 'in the event'),
    pattern.falls !== undefined && `from ${pattern.falls} or more to below ${pattern.falls}`,
    pattern.previousController &&
      `after it was controlled by ${described(n, pattern.previousController, ONE, PLAYER).words}`,
    pattern.thisWay && 'as a result of this spell or ability',
    phase && event !== 'phase' && `in the ${capital(phase)} Phase`,
    nth !== undefined && `for the ${ordinal(nth)} time in a turn`,
    pattern.apart && `(counting for each ${pattern.apart === 'controller' ? 'player' : 'one'} separately)`,
    pattern.step && STEPS[pattern.step],
    pattern.became && `, becoming ${one(pattern.became)}`,
    when,
    pattern.grouped
      ? `(${atLeast === undefined ? 'several at once' : `it takes ${atLeast} or more at once, which`} count as one)`
      : atLeast !== undefined && `(${atLeast} or more at once)`,
    pattern.atMost !== undefined && `(no more than ${pattern.atMost} at once)`,
    pattern.while && phrase('while', condition(n, pattern.while)),
  );
}

/** Patterns that differ only in what happens share a subject: "this unit attacks or defends". */
export function events(n: Narrator, patterns: EventPattern[], telling: Telling): string {
  const { tense, holds = true } = telling;
  const joint = holds && tense !== 'cannot' ? 'or' : 'and';
  const groups: { subject: string; verbs: string[]; tail: string }[] = [];
  for (const pattern of patterns) {
    if (pattern.event === 'finalize')
      n.remarks.add(
        `A card is finalized as soon as it is paid for, even if it is then countered (${RULE.finalizedPlays}).`,
      );
    const { subject, words, isDenied, agent } = core(n, pattern, telling);
    const tail = circumstances(n, pattern, agent, telling.when);
    const verb = conjugated(words, subject.plural, tense, holds || isDenied);
    // As in "cannot move or be readied".
    const sharesAuxiliary = tense === 'would' || tense === 'cannot';
    const last = groups.at(-1);
    if (last?.subject === subject.words && last.tail === tail && (holds || isDenied))
      last.verbs.push(sharesAuxiliary ? words : verb);
    else groups.push({ subject: subject.words, verbs: [verb], tail });
  }
  return groups
    .map(({ subject, verbs, tail }) => phrase(subject, list(verbs, 'or'), tail))
    .join(`, ${joint} `);
}

/** Names the parts of an event: "the unit that died", "that player". Gives the narrator for its ability. */
export function nameEvent(n: Narrator, name: string, patterns: EventPattern[], tense: Tense): Narrator {
  const nounFor = (role: 'subject' | 'source' | 'at' | 'other', standIn: Noun): Noun => {
    const nouns = patterns.map(({ [role]: filters = [] }) => {
      const known = knownIn(n, filters);
      return nounIn(filters) ?? (known ? nounOf(n, known.among) : standIn);
    });
    return nouns.every((each) => isSame(each, nouns[0])) ? (nouns[0] ?? standIn) : standIn;
  };
  const call = (role: EventRole, noun: Noun, said: Phrase): void => {
    if (!n.reads.has(`${name} ${role}`)) return;
    const nth = numberFor(n, `${n.section} ${said.words}`);
    const words = `${said.words} (in the ${ordinal(nth ?? 1)} event)`;
    n.names.set(`${name} ${role}`, nth ? { words, plural: said.plural, noun } : { ...said, noun });
  };
  const long = (words: string): Phrase => ({ words, plural: false });
  const [event, other] = new Set(patterns.map((each) => each.event));
  const [first] = patterns;
  const told = first && !other ? eventWords(n, first) : undefined;
  const unit = told?.unit;
  const happened = told && subjectWords(told);
  const [subject, source, at] = [
    nounFor('subject', THING),
    nounFor('source', THING),
    nounFor('at', LOCATION),
  ];
  const plural = patterns.some(({ grouped }) => grouped);
  const what = happened ? conjugated(filled(happened, '', unit), plural, tense) : 'set this off';
  call('subject', subject, { words: `the ${subject[plural ? 1 : 0]} that ${what}`, plural });
  call('source', source, long(`the ${source[0]} that caused it`));
  call('at', at, short(`that ${at[0]}`));
  call('from', LOCATION, long('the location that it came from'));
  if (event === 'attach') call('other', NOUNS.unit, long('the unit that was equipped'));
  n.names.set(`${name} amount`, { ...long(`that amount${unit ? ` of ${unit}` : ''}`), noun: THING });
  const inner = n.reads.has(`${name} at`) ? { ...n, taken: [...n.taken, `that ${at[0]}`] } : n;
  return n.reads.has(`${name} player`) ? pointingAt(inner, `${name} player`, PLAYER) : inner;
}
