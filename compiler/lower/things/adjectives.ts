/** The adjectives of a description, each as filters. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Condition, Filter, Selector } from '../../../runtime/abilities/index.ts';
import type { Binder, Sort } from '../../resolve/context.ts';
import { newName, overlap, PLACE_SORTS, refuse, unsupported, wordsOf } from '../../resolve/context.ts';
import { bound, having, matches, not, ofType, related, YOU } from '../../resolve/shorthand.ts';
import { otherThan } from '../../resolve/others.ts';
import { isSame, says } from '../../resolve/search.ts';
import type { Description, Reading } from '../../resolve/described.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';

export const UNIT_ONLY = new Set<T.Adjective>([
  'stunned',
  'buffed',
  'damaged',
  'attacking',
  'defending',
  'inCombat',
  'alone',
  'oneOnOne',
  'mighty',
  'equipped',
]);

export const PLACE_ONLY = new Set<T.Adjective>(['occupied', 'open', 'contested', 'uncontrolled']);

/** Whether the line has said "you" by the end of the sentence that has the node. A later sentence changes nothing. */
export function speaksToYou(b: Binder, node: T.Node): boolean {
  const later = b.following.filter(
    (sentence) => !says(sentence, (part) => part.span?.start === node.span?.start),
  );
  const isYou = (part: T.AnyNode): boolean =>
    part.kind === 'you' || (part.kind === 'ordinal' && part.yours === true);
  return says(b.tree, (part) => isYou(part) && !says(later, (other) => other === part));
}

/** A battlefield takes no side unless it says "you": its friends and enemies are those of whoever the sentence is about. */
export function viewpointOf(b: Binder, node: T.Node): Selector {
  if (b.speaker.join() !== 'battlefield' || speaksToYou(b, node)) return YOU;
  const about = b.mentions.find(
    ({ selector, sorts, weak }) =>
      (selector.kind === 'event' || (selector.kind === 'bound' && !weak)) &&
      overlap(sorts, ['unit', 'gear', 'spell', 'player']),
  );
  // "When an enemy unit moves here" has taken the controller's side already.
  if (about && isSame(about.selector, bound('candidate'))) return about.selector;
  return about && !about.sided ? about.selector : YOU;
}

/** 190.3: from when a unit comes whose player does not control it, until the showdown there is over. */
function contested(b: Binder): Filter {
  const name = newName(b, 'place');
  const at = bound(name);
  const strangers = [
    ofType('unit'),
    having('location', at),
    not(having('controller', related('controller', at))),
  ];
  const of: Condition[] = [
    matches({ kind: 'all', zones: ['board'], filters: strangers }, []),
    { kind: 'during', what: 'showdown', at },
  ];
  return {
    kind: 'term',
    word: 'contested',
    filters: [ofType('battlefield'), { kind: 'where', name, condition: { kind: 'or', of } }],
  };
}

export function adjectiveFilters(
  b: Binder,
  qualifier: T.Qualifier & { kind: 'adjective' },
  into: Description,
  reading: Reading,
): Filter[] {
  const { adjective } = qualifier;
  if (adjective === 'friendly' || adjective === 'enemy') {
    // 740.1: these are said of the card's own side, but "each player kills a friendly unit" is seldom meant so.
    if (b.writing.round && b.writing.actor && !reading.viewpoint) {
      refuse(
        b,
        qualifier,
        'ambiguous-reference',
        `"${wordsOf(b, qualifier)}" could be seen from your side or from each player's`,
        {
          label: 'write "you control", "they control" or "they don\'t control"',
          rule: RULE.friendly,
        },
      );
    }
    return [{ kind: 'side', side: adjective, to: reading.viewpoint ?? viewpointOf(b, qualifier) }];
  }
  if (adjective === 'other')
    return otherThan(b, qualifier, into, { ...reading, viewpoint: viewpointOf(b, qualifier) });
  if (adjective === 'tied') return unsupported(b, qualifier, 'belongs after "if there is a tie"');
  if (adjective === 'facedown') return [{ kind: 'zone', zones: ['facedown'] }];
  const wanted: Sort[] | null = UNIT_ONLY.has(adjective)
    ? ['unit']
    : PLACE_ONLY.has(adjective)
      ? PLACE_SORTS
      : null;
  if (wanted && !overlap(into.sorts, wanted)) {
    refuse(
      b,
      qualifier,
      'impossible-filter',
      `only a ${wanted[0]} can be "${wordsOf(b, qualifier)}", so this describes nothing`,
    );
  }
  return [adjective === 'contested' ? contested(b) : { kind: 'status', status: adjective }];
}
