/**
 * What "it", "they", "there" and "that unit" stand for. Candidates are filtered by kind and number;
 * then the previous subject is preferred, and then the most recent. A tie is an error that shows both.
 */
import type { Node, Phrase, Qualifier, TokenPhrase, Verb } from '../../grammar/text/tree.ts';
import type { EventRole, Selector, Zone } from '../../runtime/abilities/index.ts';
import type { Binder, Done, Meaning, Mention, Sort } from './context.ts';
import { OBJECT_SORTS, overlap, PLACE_SORTS, refuse, spanOf, warn, wordsOf } from './context.ts';
import { hasLeft, originOf, wasChanged, wasRecalled } from './past.ts';
import { YOU, filtered, having, ofType, related, union } from './shorthand.ts';
import type * as T from '../../grammar/text/tree.ts';
import { distinct, isSame, says, saysAdjective, saysNoun } from './search.ts';
import { LOCATED } from './verbs.ts';

/** What the words around a phrase require of it. */
export interface Need {
  sorts?: Sort[];
  zones?: Zone[];
  /** Where to look when the phrase names no zone. */
  home?: Zone;
  /** The action, for a message: "dealt damage". */
  action?: string;
  rule?: string;
  /** The state that the action undoes. What has just been found to be in it is what "it" means. */
  undoes?: string;
  /** It is what dies, or whose player is asked for. */
  dies?: boolean;
  isOwned?: boolean;
  /** It stands for a keyword's SOME. */
  isCounted?: true;
}

/** The words that tell one thing from another of its kind and side. */
export function marksOf(node: Node | Phrase | TokenPhrase): string[] {
  if ('gifts' in node) return [node.name.name, 'token'];
  return ('qualifiers' in node ? node.qualifiers : []).flatMap((one) => {
    if (one.kind === 'name') return [one.name.name];
    if (one.kind === 'noun') return one.noun === 'token' || one.noun === 'champion' ? [one.noun] : [];
    return one.kind === 'adjective' && !['friendly', 'enemy', 'other'].includes(one.adjective)
      ? [one.adjective]
      : [];
  });
}

export function mention(b: Binder, node: Node, meaning: Meaning, traits: Partial<Mention> = {}): Mention {
  const { selector, sorts, plural, zones, side } = meaning;
  const made: Mention = {
    selector,
    sorts,
    plural,
    zones,
    namedIn: zones,
    span: spanOf(b, node),
    clause: b.clause,
    marks: marksOf(node),
    sided: saysAdjective(node, 'friendly', 'enemy') || saysNoun(node, 'opponent'),
    offBoard: zones.length > 0 && !overlap(zones, ['board', 'chain', 'facedown']),
    ...(side && { side }),
    ...('qualifiers' in node &&
      Array.isArray(node.qualifiers) &&
      node.qualifiers.some((one: Qualifier) => one.kind === 'noun' && one.noun === 'card') && {
        isCard: true,
      }),
    ...traits,
  };
  b.mentions.push(made);
  return made;
}

function suits(candidate: Mention, need: Need): boolean {
  return (
    overlap(candidate.sorts, need.sorts ?? OBJECT_SORTS) &&
    (!need.zones || candidate.zones.length === 0 || overlap(candidate.zones, need.zones))
  );
}

function use(b: Binder, node: Node, found: Mention[]): void {
  if (node.span) b.references.push({ span: node.span, referents: found.map(({ span }) => span) });
  for (const one of found) one.prepare?.();
}

function meaningOf(b: Binder, found: Mention): Mention {
  const { round } = b.writing;
  // "Each player plays those cards": each takes their own.
  return found.perPlayer && round
    ? { ...found, selector: filtered(found.selector, [having('owner', round)]) }
    : found;
}

export function ambiguous(b: Binder, node: Node, one: Mention, other: Mention): never {
  const message = `"${wordsOf(b, node)}" could mean "${wordsOf(b, one)}" or "${wordsOf(b, other)}"`;
  return refuse(b, node, 'ambiguous-reference', message, {
    label: 'say which, as in "the enemy unit"',
    related: [one.span, other.span],
  });
}

const isPronoun = (node: Node): boolean => !('qualifiers' in node);

function best(b: Binder, node: Node, candidates: Mention[]): Mention | undefined {
  const strong = candidates.filter((candidate) => !candidate.weak);
  // What an additional cost used is further off than what a condition has just asked about.
  const isStale = (one: Mention): boolean =>
    one.selector.kind === 'bound' &&
    candidates.at(-1)?.isRemote === true &&
    !candidates.at(-1)?.plural &&
    one.span.end < b.line.start;
  const near = strong.length ? strong : candidates.filter((one) => !one.isRemote && !isStale(one));
  const pool = near.length ? near : candidates;
  const latest = pool.at(-1);
  if (!latest) return undefined;
  const peers = pool.filter((candidate) => candidate.clause === latest.clause);
  const subject = peers.find((candidate) => candidate.subject);
  const rival = peers.find((candidate) => !isSame(candidate.selector, latest.selector));
  if (!subject && rival && (isPronoun(node) || !latest.struck)) ambiguous(b, node, rival, latest);
  // "It" goes on about the subject, where "that unit" points at the newcomer.
  return subject && isPronoun(node) ? subject : latest;
}

/** In "deal damage to a unit equal to its Might", something named earlier has a claim to "its" as well. */
function besidesRecipient(b: Binder, node: Node, recipient: Mention, candidates: Mention[]): Mention {
  const others = candidates.filter(
    ({ selector, weak, prepare }) =>
      !isSame(selector, b.recipient) &&
      selector.kind !== 'self' &&
      selector.kind !== 'grantor' &&
      !(weak && prepare),
  );
  const other = best(b, node, others);
  const isPeer = other && !other.offBoard && other.zones[0] !== 'trash' && other.sorts.includes('unit');
  return isPeer && isPronoun(node) ? ambiguous(b, node, other, recipient) : (other ?? recipient);
}

/** After "if it's Mighty, kill an enemy unit", "otherwise, stun it" could go on from either. The same verb would settle it. */
function checkOtherwise(b: Binder, node: Node, need: Need, found: Mention, candidates: Mention[]): void {
  const { otherwise } = b.writing;
  if (!otherwise?.added.includes(found) || !isPronoun(node) || found.action === need.action) return;
  if (otherwise.asked.some(({ selector }) => isSame(selector, found.selector))) return;
  const rival = otherwise.asked.find((one) => candidates.includes(one));
  if (rival) ambiguous(b, node, rival, found);
}

/** After one unit damages another, what dies is the second. Other harm could come to either. */
function eitherSide(b: Binder, node: Node, need: Need, found: Mention, candidates: Mention[]): Mention {
  const peers = candidates.filter(({ clause }) => clause === found.clause);
  const victim = peers.find(({ struck }) => struck);
  const dealer = peers.find(
    ({ selector, sorts }) => victim && !isSame(selector, victim.selector) && sorts.includes('unit'),
  );
  if (!victim || !dealer) return found;
  if (need.dies) {
    // Later words go on about it.
    for (const one of peers) Object.assign(one, { subject: one === victim || undefined, struck: undefined });
    return victim;
  }
  const isHarm = need.isOwned === true || need.action === 'stunned' || need.action === 'killed';
  return victim.struck === 'any' || isHarm ? ambiguous(b, node, dealer, victim) : found;
}

/** In "deal 4 to it instead", "it" is what was to be dealt damage, whatever the condition has named since. */
function replacedObject(b: Binder, node: Node, { action }: Need, candidates: Mention[]): Mention | undefined {
  if (!b.writing.replacing || !action || action === 'asked for its cost' || !isPronoun(node))
    return undefined;
  const alike = candidates.filter((one) => one.action === action);
  const isObject = ({ selector, action: own }: Mention): boolean =>
    own !== undefined &&
    b.lastSentence.some((one) => isSame('on' in one ? one.on : 'to' in one && one.to, selector));
  const objects = alike.length > 0 ? alike : candidates.filter(isObject);
  const last = objects.at(-1);
  return objects.every(({ selector }) => isSame(selector, last?.selector)) ? last : undefined;
}

function nothingFor(b: Binder, node: Node, need: Need): never {
  const what = need.action ? ` that can be ${need.action}` : '';
  return refuse(
    b,
    node,
    'nothing-to-refer-to',
    `"${wordsOf(b, node)}" has nothing before it to refer to${what}`,
    {
      label: 'name what you mean',
      ...((need.action ?? need.sorts?.join() === 'player') && { misfit: true }),
    },
  );
}

/** The referent among the mentions that pass a test. */
export function refer(
  b: Binder,
  node: Node,
  need: Need,
  test: (candidate: Mention) => boolean = () => true,
): Mention {
  const all = b.mentions.filter((one) => !one.speaker && suits(one, need) && test(one));
  // Nobody asks whose a token is that has just been played.
  const isAside = (one: Mention): boolean =>
    need.isOwned === true && isPronoun(node) && one.pendingIn !== undefined;
  const candidates = all.some((one) => !isAside(one) && !one.weak) ? all.filter((one) => !isAside(one)) : all;
  // Saving what has died is a mistake of its own, which a lint names.
  const dead = (one: Mention): boolean =>
    one.selector.kind === 'event' &&
    one.zones[0] === 'trash' &&
    suits({ ...one, zones: [] }, need) &&
    test(one);
  const tooLate = b.mentions.findLast(dead);
  const nearest =
    candidates.findLast(({ tested }) => need.undoes !== undefined && tested?.includes(need.undoes)) ??
    replacedObject(b, node, need, candidates) ??
    best(b, node, candidates) ??
    (tooLate ? { ...tooLate, zones: [] } : nothingFor(b, node, need));
  const found = isSame(nearest.selector, b.recipient)
    ? besidesRecipient(b, node, nearest, candidates)
    : nearest;
  // A card that was shown, and is still lying there, is as likely to be put away as a unit is.
  const shown = candidates.find((one) => one.group && !one.plural && one.zones[0] === 'deck');
  if (shown && found.zones[0] === 'board' && isPronoun(node) && need.action && need.sorts?.includes('spell'))
    ambiguous(b, node, shown, found);
  checkOtherwise(b, node, need, found, candidates);
  const meant = isPronoun(node) ? eitherSide(b, node, need, found, candidates) : found;
  use(b, node, [meant]);
  return meaningOf(b, meant);
}

const isPlace = (candidate: Mention): boolean => candidate.sorts.every((sort) => PLACE_SORTS.includes(sort));
const isPlayer = (candidate: Mention): boolean => candidate.sorts.includes('player');

/** Binds words that would make no sense of one thing, as in "it deals damage to that unit", if anything else was named. */
export function apartFrom<Result>(b: Binder, thing: Selector | undefined, bindIt: () => Result): Result {
  const all = b.mentions;
  const others = all.filter(({ selector }) => !isSame(selector, thing));
  if (others.length === all.length || others.every((one) => one.speaker || isPlayer(one))) return bindIt();
  b.mentions = [...others];
  const result = bindIt();
  b.mentions = [...all, ...b.mentions.filter((one) => !others.includes(one))];
  return result;
}

const OF_ANY_CARD: T.Adjective[] = ['token', 'friendly', 'enemy', 'champion', 'signature'];

/** In "kill a unit and play a token. If it was buffed", the past tense points at the one that has gone. */
export function referToPast(b: Binder, node: Node, need: Need, qualifiers: Qualifier[]): Mention | undefined {
  const singles = b.mentions.filter(
    (one) => !one.speaker && !one.plural && !isPlace(one) && suits(one, need),
  );
  const isOfUnits = says(
    qualifiers,
    (word) => word.kind === 'place' || (word.kind === 'adjective' && !OF_ANY_CARD.includes(word.adjective)),
  );
  const gone = singles.findLast(
    (one) =>
      hasLeft(b, one) &&
      (!isOfUnits || (!one.offBoard && one.sorts.includes('unit') && !one.sorts.includes('spell'))),
  );
  const nearest = singles.findLast((one) => !one.weak);
  if (!gone || !nearest || hasLeft(b, nearest) || nearest.offBoard || nearest.group) return undefined;
  const changed = wasChanged(b, nearest, qualifiers);
  if (changed === 'perhaps') ambiguous(b, node, gone, nearest);
  if (changed === 'yes') return undefined;
  use(b, node, [gone]);
  return gone;
}

export function referToIt(b: Binder, node: Node, need: Need): Mention {
  const hasThing = b.mentions.some((one) => !one.speaker && !one.plural && !isPlace(one) && suits(one, need));
  // In "ready each unit and buff it", the same is done to each of the group.
  const opening = b.sentence[0]?.span?.start ?? Infinity;
  const isGoneOn = (one: Mention): boolean =>
    one.isDistributed === true &&
    need.action !== undefined &&
    (one.span.start >= opening || one.perPlayer === true);
  if (!hasThing && b.mentions.some(isGoneOn)) return refer(b, node, need, isGoneOn);
  const found = refer(b, node, need, (candidate) => !candidate.plural && !(hasThing && isPlace(candidate)));
  const group = b.mentions.findLast(({ isDistributed, clause }) => isDistributed && clause === found.clause);
  if (need.isOwned && group && isPlace(found))
    warn(
      b,
      node,
      'unclear-scope',
      `"${wordsOf(b, node)}" is read as "${wordsOf(b, found)}", and not as each of the things there`,
      { label: `write "that battlefield's", or start with "For each unit ... this way,"` },
    );
  return found;
}

/** The single things that "them" could join: all that the last instruction named or that were only chosen, a run of like targets, or else the last two. */
function together(b: Binder, singles: Mention[], isPair: boolean): Mention[] {
  const named = singles.filter(({ clause }) => clause === singles.at(-1)?.clause);
  if (named.length > 1) return named;
  const chosen = singles.slice(singles.findLastIndex((one) => !b.chosen.includes(one)) + 1);
  if (chosen.length > 2) return chosen;
  const isLikeLast = ({ selector, side, sorts }: Mention): boolean =>
    selector.kind === 'bound' && side === singles.at(-1)?.side && isSame(sorts, singles.at(-1)?.sorts);
  const alike = singles.slice(singles.findLastIndex((one) => !isLikeLast(one)) + 1);
  return alike.length > 2 && !isPair ? alike : singles.slice(-2);
}

/** In "channel 2 runes. If you control 8 runes, ready them", a threshold does not take the pronoun. */
function latestGroup(b: Binder, node: Node, fitting: Mention[]): Mention | undefined {
  const groups = fitting.filter((one) => one.plural || one.each || isPlayer(one));
  const latest = groups.findLast(({ isRemote }) => !isRemote) ?? groups.at(-1);
  const earlier = latest?.counted && fitting.findLast((one) => one.plural && !one.counted && !isPlayer(one));
  if (!latest || !earlier) return latest;
  return latest.counted === 'you' || b.writing.replacing ? earlier : ambiguous(b, node, earlier, latest);
}

/** A player, several things, or two things that were named apart. */
export function referToThey(b: Binder, node: Node, need: Need): Meaning {
  const fitting = b.mentions.filter(
    (candidate) => !candidate.speaker && suits(candidate, need) && !isPlace(candidate),
  );
  // What is asked of units is not asked of cards that were drawn in passing.
  const isAside = ({ weak, offBoard, plural }: Mention): boolean =>
    weak === true && offBoard && plural && need.sorts?.join() === 'unit';
  const latest =
    latestGroup(
      b,
      node,
      fitting.filter((one) => !isAside(one)),
    ) ?? latestGroup(b, node, fitting);
  const singles = fitting.filter(
    (one) =>
      !one.plural &&
      !one.weak &&
      !isPlayer(one) &&
      !isDrawnFrom(
        one.described ?? one.pickedFrom,
        fitting.filter(({ plural }) => !plural),
      ),
  );
  const several = together(
    b,
    distinct(singles, ({ selector }) => selector),
    'taken' in node && node.taken === 'both',
  );
  const [one, other] = several;
  // What was shown is still lying there, waiting to be put away.
  const shown =
    need.action === 'recycled'
      ? fitting.findLast(({ group, zones }) => group && zones[0] === 'deck')
      : undefined;
  if (shown && fitting.at(-1)?.offBoard === false) {
    use(b, node, [shown]);
    return meaningOf(b, shown);
  }
  const joins =
    one &&
    other &&
    !latest?.each &&
    (!latest || (!isPlayer(latest) && fitting.indexOf(latest) < fitting.indexOf(one)));
  if (joins) {
    use(b, node, several);
    return {
      selector: union(several.map(({ selector }) => selector)),
      sorts: [...new Set(several.flatMap(({ sorts }) => sorts))],
      plural: true,
      zones: one.zones,
    };
  }
  if (!latest) return nothingFor(b, node, need);
  use(b, node, [latest]);
  return meaningOf(b, latest);
}

/** The last place named, or else the location of the last thing that has one. */
export function referToPlace(b: Binder, node: Node, only: Sort[] | null): Meaning {
  const located = (one: Mention): boolean =>
    !one.speaker && !one.plural && !one.offBoard && overlap(one.sorts, ['unit', 'gear']);
  const places = b.mentions.filter((one) => isPlace(one) && overlap(one.sorts, only ?? PLACE_SORTS));
  // Of the two ends of a move, in either order, it is the one that was arrived at.
  const [before, last] = [places.at(-2), places.at(-1)];
  const isEnd = (one: Mention | undefined, role: EventRole): boolean =>
    one?.selector.kind === 'event' && one.selector.role === role && one.clause === last?.clause;
  const arrived = isEnd(last, 'from') && isEnd(before, 'at') ? before : last;
  const nearest = arrived?.weak && isEnd(before, 'from') ? before : arrived;
  // A thing that the instructions have placed is nearer than the trigger's own place.
  const since = nearest?.selector.kind === 'event' ? b.mentions.slice(b.mentions.indexOf(nearest)) : [];
  const later = since.findLast(
    (one) =>
      located(one) &&
      overlap(one.placed ?? [], only ?? (one.side === 'friendly' ? ['battlefield'] : PLACE_SORTS)),
  );
  const named = later ? undefined : nearest;
  const placed = b.mentions.findLast((one) => located(one) && one.placed);
  const found =
    later ??
    named ??
    placed ??
    b.mentions.findLast((one) => located(one) && one.selector.kind !== 'self') ??
    b.mentions.findLast(located);
  const event = b.events.findLast(
    ({ patterns }) => patterns.length > 0 && patterns.every(({ event: type }) => LOCATED.has(type)),
  );
  if (!found && event)
    return {
      selector: { kind: 'event', name: event.name, role: 'at' },
      sorts: only ?? PLACE_SORTS,
      plural: false,
      zones: [],
    };
  if (!found) return nothingFor(b, node, {});
  use(b, node, [found]);
  // Of the two ends of a move, later words go on about the one that was spoken of last.
  if (named && named !== b.mentions.findLast(isPlace) && only)
    mention(b, node, named, { clause: ++b.clause });
  // A recall names no destination, so "there" is where it was.
  const location = (thing: Selector): Selector =>
    wasRecalled(b, thing) ? originOf(b, node, thing) : related('location', thing);
  const selector = named
    ? found.selector
    : only?.join() === 'base'
      ? related('base', found.selector)
      : location(found.selector);
  const narrowed = only?.length === 1 && only[0] === 'battlefield' && !(named && named.sorts.length === 1);
  return {
    selector: narrowed ? filtered(selector, [ofType('battlefield')]) : selector,
    sorts: only ?? PLACE_SORTS,
    plural: false,
    zones: [],
  };
}

export function isConfusable(
  one: Mention,
  { sorts, side, offBoard }: Pick<Meaning, 'sorts' | 'side'> & { offBoard: boolean },
): boolean {
  return (
    overlap(one.sorts, sorts) &&
    !one.isRemote &&
    !one.group &&
    one.offBoard === offBoard &&
    (!side || !one.side || one.side === side) &&
    (!one.plural || one.selector.kind === 'bound')
  );
}

/** What "another" or "the same" is measured against: the last thing named that could be confused with it. */
export function previousOf(
  b: Binder,
  sorts: Sort[],
  side: Meaning['side'],
  offBoard = false,
): Mention | undefined {
  return b.mentions.findLast((one) => isConfusable(one, { sorts, side, offBoard }));
}

export function noteDone(b: Binder, node: Node, verb: Verb, meaning: Meaning, outcome: () => Selector): void {
  b.done.push({
    verb,
    meaning,
    span: spanOf(b, node),
    outcome,
    attempt: b.lastAttempt,
    actor: b.writing.actor ?? YOU,
    script: b.writing.late,
  });
}

export function referToDone(b: Binder, node: Node, verb: Verb, sorts: Sort[] = []): Done {
  const all = [...b.remembered, ...b.done].filter((done) => done.verb === verb);
  const found = all.findLast(({ meaning }) => overlap(meaning.sorts, sorts)) ?? all.at(-1);
  if (!found)
    return refuse(
      b,
      node,
      'nothing-to-refer-to',
      `"${wordsOf(b, node)}" looks back, but no earlier instruction on this card does that`,
    );
  b.references.push({ span: spanOf(b, node), referents: [found.span] });
  return found;
}

/** Whether a description picks among some things that were named before. */
export function isDrawnFrom(described: Selector | undefined, things: Mention[]): boolean {
  if (described?.kind !== 'filtered' && described?.kind !== 'extreme') return false;
  const sources = described.of.kind === 'union' ? described.of.of : [described.of];
  return (
    isDrawnFrom(described.of, things) ||
    sources.some((source) => things.some(({ selector }) => isSame(selector, source)))
  );
}
