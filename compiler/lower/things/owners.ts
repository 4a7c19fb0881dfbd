/** "An opponent's trash" is one opponent's. A plain description would read it as that of any of them. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Binder } from '../../resolve/context.ts';
import { pick } from './choices.ts';
import { isPlayerPhrase } from '../../resolve/nouns.ts';
import { saysKind } from '../../resolve/search.ts';

const A_PLAYER: T.Phrase = {
  kind: 'described',
  determiner: { kind: 'one' },
  qualifiers: [{ kind: 'noun', noun: 'player', plural: false }],
};

type Change = (player: T.Phrase) => T.Phrase;

const isOnePlayer = (b: Binder, phrase: T.Phrase | undefined): phrase is T.Phrase =>
  phrase?.kind === 'described' &&
  phrase.determiner.kind === 'one' &&
  isPlayerPhrase(b, phrase) &&
  !saysKind(phrase, 'did', 'couldNot');

function inZone(b: Binder, zone: T.Phrase, change: Change): T.Phrase {
  if (zone.kind !== 'zone') return zone;
  if (isOnePlayer(b, zone.owner)) return { ...zone, owner: change(zone.owner) };
  const isAnyone = !zone.owner && zone.zone !== 'base' && zone.article === 'a';
  return isAnyone ? { ...zone, owner: change({ ...A_PLAYER, span: zone.span }) } : zone;
}

/** The phrase with each "an opponent" or "a player" whose things it is about put through `change`. */
function withOwners(b: Binder, phrase: T.Phrase, change: Change, zonesOnly: boolean): T.Phrase {
  if (phrase.kind === 'top') return { ...phrase, deck: inZone(b, phrase.deck, change) };
  if (phrase.kind === 'cards')
    return phrase.from ? { ...phrase, from: inZone(b, phrase.from, change) } : phrase;
  if (phrase.kind === 'part') return { ...phrase, of: withOwners(b, phrase.of, change, zonesOnly) };
  if (phrase.kind !== 'described') return inZone(b, phrase, change);
  const qualifiers = phrase.qualifiers.map((one): T.Qualifier => {
    if (one.kind === 'place') return { ...one, place: inZone(b, one.place, change) };
    const isTheirs = !zonesOnly && (one.kind === 'controlledBy' || one.kind === 'ownedBy');
    return isTheirs && isOnePlayer(b, one.by) ? { ...one, by: change(one.by) } : one;
  });
  const { possessor } = phrase;
  return { ...phrase, qualifiers, ...(isOnePlayer(b, possessor) && { possessor: change(possessor) }) };
}

export function isOnePlayers(b: Binder, phrase: T.Phrase): boolean {
  let found = false;
  const note: Change = (player) => {
    found = true;
    return player;
  };
  withOwners(b, phrase, note, false);
  return found;
}

/** Chooses the player, and gives the phrase as one about them. In a count, only a zone singles a player out. */
export function withOwnerChosen(b: Binder, phrase: T.Phrase, counting = false): T.Phrase {
  if (!isOnePlayers(b, phrase)) return phrase;
  const choose: Change = (player) => {
    pick(b, player, { sorts: ['player'] });
    return { kind: 'they', span: player.span };
  };
  return withOwners(b, phrase, choose, counting);
}
