/** Deals random games, and steers both decks and play toward abilities that have not yet taken effect. */
import type { Library } from '../abilities/index.ts';
import { unusedAbilities, usedNodes, type UnusedAbility } from '../game/index.ts';
import type { Option } from '../state/decision.ts';
import type { Game } from '../state/game.ts';
import type { ModeName } from '../state/modes.ts';
import type { Chooser } from './audit.ts';
import { cardNamed, objectOf, turnOrder } from '../state/game.ts';
import { randomBelow, seeded } from '../state/random.ts';
import { startAudit } from './audit.ts';
import { pickWeighted, randomDecks } from './random-decks.ts';

export interface Fuzzer {
  deal: (seed: number, mode: ModeName) => { game: Game; choose: Chooser };
  /** Notes what took effect in a game. */
  learn: (game: Game) => void;
  unused: () => UnusedAbility[];
}

const WEIGHTS: Partial<Record<Option['kind'], number>> = {
  play: 60,
  hide: 60,
  cancel: 1,
  invite: 4,
  pay: 80,
};
const USUAL_WEIGHT = 20;
const STEERING = 8;
/** One decision in this many is a concession. */
const CONCESSION_ODDS = 4000;

export function createFuzzer(library: Library): Fuzzer {
  const used = new Set<string>();
  const unused = (): UnusedAbility[] => library.cards.flatMap((card) => unusedAbilities(card, used));
  const wanted = new Set(unused().map(({ card }) => card));
  const pull = (name: string): number => (wanted.has(name) ? STEERING : 1);

  function weigh(game: Game, option: Option): number {
    if (option.kind === 'activate' && option.adds)
      return game.state.runes.includes(option.source) ? 1 : USUAL_WEIGHT / 2;
    const weight = WEIGHTS[option.kind] ?? USUAL_WEIGHT;
    if (option.kind === 'activate') return weight * pull(objectOf(game, option.source).face);
    return option.kind === 'play' ? weight * pull(objectOf(game, option.card).face) : weight;
  }

  return {
    unused,
    deal(seed, mode) {
      const source = seeded(seed);
      const decks = randomDecks(library, mode, source, ({ name }) => pull(name));
      const choose: Chooser = ({ options, undone = [] }, game) => {
        if (randomBelow(source, CONCESSION_ODDS) === 0)
          return -1 - (pickWeighted(source, turnOrder(game), () => 1) ?? 0);
        return pickWeighted(source, [...options.entries()], ([index, option]) =>
          undone.includes(index) ? 0 : weigh(game, option),
        )?.[0];
      };
      return { game: startAudit({ library, decks, seed, mode }), choose };
    },
    learn(game) {
      const fresh = [...usedNodes(game)].filter((key) => !used.has(key));
      for (const key of fresh) used.add(key);
      for (const name of new Set(fresh.map((key) => key.slice(0, key.lastIndexOf('#'))))) {
        if (wanted.has(name) && unusedAbilities(cardNamed(game, name), used).length === 0)
          wanted.delete(name);
      }
    },
  };
}
