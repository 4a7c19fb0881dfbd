/** A decision as its own player hears it: no card that is hidden from them has a name. */
import { explainExcerpts, type Excerpts } from '../../../compiler/index.ts';
import {
  backgroundOf,
  cardIn,
  hasSeen,
  isObject,
  libraryOf,
  nameOf,
  NOBODY,
  objectOf,
  playerName,
  traitsOf,
  type Background,
  type Decision,
  type Game,
  type Speaker,
} from '../../../runtime/index.ts';

export interface Hearing extends Background {
  game: Game;
  decision: Decision;
  name: (id: number | undefined) => string;
  /** The card that asks, if there is one and it can be seen. */
  card: string | undefined;
  /** What that is called in a sentence. */
  asker: string;
  /** Its text, or that of another speaker, in words. */
  told: Excerpts;
  toldBy: (speaker: Speaker | undefined) => Excerpts;
}

export const listed = (items: readonly string[], joint = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

export function hearingOf(game: Game, decision: Decision): Hearing {
  const { player, source = NOBODY } = decision;
  const background = backgroundOf(game, decision);
  const library = libraryOf(game);
  const isKnown = (id: number): boolean => !isObject(id) || hasSeen(game, id, player);
  const name = (id = NOBODY): string => (isKnown(id) ? nameOf(game, id) : 'a hidden card');
  const toldBy = (speaker: Speaker | undefined): Excerpts =>
    explainExcerpts({
      library,
      card: speaker && cardIn(library, speaker.card),
      self: speaker && isObject(speaker.self) ? name(speaker.self) : (speaker?.card ?? 'it'),
      domains: speaker && isObject(speaker.self) ? traitsOf(game, speaker.self).card.domains : [],
      called: speaker?.called,
      reader: playerName(player),
      controller: playerName(speaker?.controller ?? player),
      thingsNamed: (key) => speaker?.names[key]?.map((id) => name(id)) ?? [],
      numberNamed: (key) => (speaker?.names[key]?.length === 1 ? speaker.names[key][0] : undefined),
    });
  const card = isKnown(source) ? decision.card || undefined : undefined;
  const bearer = isObject(source) ? objectOf(game, source).face : card;
  return {
    ...background,
    game,
    decision,
    name,
    card,
    asker: card === undefined ? 'a hidden card' : bearer === card ? card : `${bearer} (from ${card})`,
    told: toldBy(background.speaker),
    toldBy,
  };
}
