/** The whole log of a game, as one player may read it. */
import {
  cardIn,
  eventsOf,
  isObject,
  libraryOf,
  objectOf,
  type EventView,
  type Game,
} from '../../../runtime/index.ts';

export interface LogLine {
  text: string;
  rule: string;
  card: string | undefined;
  node: number | undefined;
  /** Bookkeeping, which the log leaves out unless asked. */
  minor: boolean;
  /** The player whose turn it begins. */
  opens?: number;
}

const MINOR = new Set(['queue', 'add', 'play', 'openDeck', 'mightChange', 'combatEnd', 'create']);

function lineOf(game: Game, { type, rule, card, node, subject, player, text }: EventView): LogLine {
  const isRune =
    isObject(subject) && cardIn(libraryOf(game), objectOf(game, subject).card)?.types[0] === 'rune';
  const suffix = ` (${card ? `${card}, ` : ''}rule ${rule})`;
  return {
    text: text.endsWith(suffix) ? text.slice(0, -suffix.length) : text,
    rule,
    card: card || undefined,
    node: node ?? undefined,
    minor: MINOR.has(type) || (type === 'phase' ? !text.includes('main') : type !== 'channel' && isRune),
    ...(type === 'phase' && text.includes('awaken') && { opens: player }),
  };
}

/** By viewer. A game's copies share its events, so each is put into words once. */
const worded = new Map<number | undefined, WeakMap<object, LogLine>>();

/** Without a viewer nothing is hidden. */
export function logOf(game: Game, viewer: number | undefined): LogLine[] {
  const lines = worded.get(viewer) ?? new WeakMap<object, LogLine>();
  worded.set(viewer, lines);
  const since = game.log.findIndex((event) => !lines.has(event));
  const fresh = since < 0 ? [] : eventsOf(game, viewer, since);
  fresh.forEach((each, index) => {
    const event = game.log[since + index];
    if (event) lines.set(event, lineOf(game, each));
  });
  return game.log.flatMap((event) => lines.get(event) ?? []);
}
