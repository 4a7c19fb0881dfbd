/** Finds compulsory triggers that set each other off without end. Where it cannot tell, it says nothing. */
import type { Card, Effect, EventPattern, Filter, Selector } from '../../runtime/abilities/index.ts';
import type { Finding } from './finding.ts';
import { filtersOf, isFriendly, isYours, proceduresOf, type Procedure } from './walk.ts';
import { isSame } from '../resolve/search.ts';

/** An event that an instruction brings about, and what is known of its subject. */
interface Outcome {
  event: EventPattern['event'];
  subject: Filter[];
  isSelf: boolean;
}

interface Link {
  card: Card;
  id: number;
  on: EventPattern[];
  outcomes: Outcome[];
}

/** Events that can happen again only if the loop also brings about another. */
const RENEWED_BY: Partial<Record<Outcome['event'], Outcome['event']>> = {
  ready: 'exhaust',
  exhaust: 'ready',
  buff: 'spendBuff',
  spendBuff: 'buff',
  empower: 'disempower',
  disempower: 'empower',
  kill: 'play',
  discard: 'draw',
  deal: 'heal',
};
const UNLIMITED = new Set<Outcome['event']>([
  'draw',
  'gainXp',
  'play',
  'giveMight',
  'move',
  'heal',
  'recycle',
]);

/** Links beyond which a set is not searched, since the search is quadratic. */
const MOST_LINKS = 2_000;

const YOURS: Filter = { kind: 'related', relation: 'controller', among: { kind: 'you' } };

function outcomesOf(card: Card, procedure: Procedure, on: EventPattern[], step: Effect): Outcome[] {
  if ('by' in step && step.by && step.by.kind !== 'you') return [];
  const about = (event: Outcome['event'], what: Selector): Outcome[] => {
    const own: Filter[] = [YOURS, ...card.types.map((type): Filter => ({ kind: 'type', type }))];
    const subject =
      what.kind === 'self'
        ? own
        : what.kind === 'event'
          ? (on[0]?.subject ?? [])
          : filtersOf(procedure, what);
    return [{ event, subject, isSelf: what.kind === 'self' }];
  };
  if (step.kind === 'act') return about(step.action, step.on);
  if (step.kind === 'deal') return about('deal', step.to);
  if (step.kind === 'move' && step.to.kind === 'bound') return about('move', step.what);
  if (step.kind === 'apply' && step.changes.some(({ kind }) => kind === 'might'))
    return about('giveMight', step.to);
  if (step.kind === 'perform')
    return [{ event: step.action, subject: [YOURS, { kind: 'type', type: 'card' }], isSelf: false }];
  if (step.kind !== 'token' || step.how !== 'play') return [];
  return [
    {
      event: 'play',
      subject: [YOURS, { kind: 'status', status: 'token' }, { kind: 'name', name: step.token }],
      isSelf: false,
    },
  ];
}

const known = new WeakMap<Card, Link[]>();

function linksOf(card: Card): Link[] {
  const found = known.get(card);
  if (found) return found;
  const links = card.abilities.flatMap((ability): Link[] => {
    if (ability.kind !== 'triggered' || ability.perTurn !== undefined) return [];
    const [procedure] = proceduresOf([ability]);
    const then = procedure?.trigger;
    if (!procedure || !then || then.optional || then.cost || then.condition) return [];
    const on = ability.on.filter(
      (pattern) =>
        (UNLIMITED.has(pattern.event) || RENEWED_BY[pattern.event]) &&
        Object.keys(pattern).every((key) => ['event', 'subject', 'by', 'grouped'].includes(key)) &&
        (pattern.by ?? []).every(
          (each) => isFriendly(each) || (each.kind === 'is' && each.among.kind === 'you'),
        ),
    );
    const outcomes = procedure.effects.flatMap((step) => outcomesOf(card, procedure, on, step));
    return on.length > 0 && outcomes.length > 0 ? [{ card, id: ability.id, on, outcomes }] : [];
  });
  known.set(card, links);
  return links;
}

function passes(filter: Filter, outcome: Outcome, isSameCard: boolean, tokens: Map<string, Card>): boolean {
  const { subject, isSelf } = outcome;
  if (isFriendly(filter) || isYours(filter)) return subject.some((each) => isFriendly(each) || isYours(each));
  if (filter.kind === 'type' && filter.type === 'card' && outcome.event === 'discard') return true;
  if (filter.kind === 'is') return filter.among.kind === 'self' && isSelf && isSameCard;
  if (filter.kind === 'not' && filter.filter.kind === 'is')
    return filter.filter.among.kind === 'self' && !(isSelf && isSameCard);
  const token = subject.flatMap((each) => (each.kind === 'name' && tokens.get(each.name)) || [])[0];
  if (token && filter.kind === 'type') return token.types.some((type) => type === filter.type);
  if (token && filter.kind === 'tag') return token.tags.includes(filter.tag);
  return subject.some((each) => isSame(each, filter));
}

/** The shortest way from a link back to itself. */
function loopThrough(start: Link, next: Map<Link, Link[]>): Link[] | undefined {
  const paths = new Map([[start, [start]]]);
  for (const [link, path] of paths) {
    for (const other of next.get(link) ?? []) {
      if (other === start) return path;
      if (!paths.has(other)) paths.set(other, [...path, other]);
    }
  }
  return undefined;
}

function isEndless(loop: Link[]): boolean {
  const made = new Set(loop.flatMap(({ outcomes }) => outcomes.map(({ event }) => event)));
  return loop.every(({ on }) =>
    on.some(({ event }) => made.has(event) && made.has(RENEWED_BY[event] ?? event)),
  );
}

/** One finding for each loop, on the first of its cards. */
interface Loop {
  card: Card;
  others: Card[];
  finding: Finding;
}

/** Most edits leave every link as it was. */
const latest = new WeakMap<Map<string, Card>, { links: Link[]; loops: Loop[] }>();

export function findLoops(cards: Card[], tokens: Map<string, Card>): Loop[] {
  const links = cards.flatMap(linksOf);
  const known = latest.get(tokens);
  if (known?.links.length === links.length && links.every((link, index) => link === known.links[index]))
    return known.loops;
  const loops = loopsAmong(links, tokens);
  latest.set(tokens, { links, loops });
  return loops;
}

/** Whether any link may hear of an outcome. Many wait for the same thing, which is then tested once. */
function hearing(links: Link[], tokens: Map<string, Card>): (outcome: Outcome) => boolean {
  const awaited = new Map<Outcome['event'], Filter[][]>();
  for (const { event, subject = [] } of links.flatMap(({ on }) => on)) {
    const subjects = awaited.get(event) ?? [];
    if (!subjects.some((other) => isSame(other, subject))) awaited.set(event, [...subjects, subject]);
  }
  const mayPass = (filter: Filter, outcome: Outcome): boolean =>
    passes(filter, outcome, false, tokens) || passes(filter, outcome, true, tokens);
  return (outcome) =>
    (awaited.get(outcome.event) ?? []).some((subject) => subject.every((filter) => mayPass(filter, outcome)));
}

function loopsAmong(links: Link[], tokens: Map<string, Card>): Loop[] {
  if (links.length > MOST_LINKS) return [];
  const setsOff = (from: Link, to: Link): boolean =>
    to.on.some(({ event, subject = [] }) =>
      from.outcomes.some(
        (outcome) =>
          outcome.event === event &&
          subject.every((filter) => passes(filter, outcome, from.card === to.card, tokens)),
      ),
    );
  const waiting = new Map<Outcome['event'], Link[]>();
  for (const link of links) {
    for (const event of new Set(link.on.map((pattern) => pattern.event))) {
      if (!waiting.get(event)?.push(link)) waiting.set(event, [link]);
    }
  }
  const isHeard = hearing(links, tokens);
  const next = new Map(
    links
      .filter(({ outcomes }) => outcomes.some(isHeard))
      .map((from) => {
        const candidates = new Set(from.outcomes.flatMap(({ event }) => waiting.get(event) ?? []));
        return [from, [...candidates].filter((to) => setsOff(from, to))];
      }),
  );
  const reported = new Set<Link>();
  return links.flatMap((link) => {
    const loop = reported.has(link) ? undefined : loopThrough(link, next);
    if (!loop || !isEndless(loop)) return [];
    for (const each of loop) reported.add(each);
    const others = [...new Set(loop.map(({ card }) => card))].filter((card) => card !== link.card);
    const message =
      others.length > 0
        ? `this and ${others.map(({ name }) => `"${name}"`).join(' and ')} set each other off, and no player can stop them`
        : 'this sets itself off again, and no player can stop it';
    const label = 'limit it to the first time each turn, or narrow what it waits for, as with "non-token"';
    return [{ card: link.card, others, finding: { code: 'endless-triggers', at: link.id, message, label } }];
  });
}
