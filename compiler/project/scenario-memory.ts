/** Remembers good scenarios, which cost far more to compile than the card that an edit usually touches. */
import type { Card, Deck, Library } from '../../runtime/abilities/index.ts';
import type { Scenario } from '../../runtime/scenario/index.ts';
import type { Span } from '../../grammar/span.ts';
import type { Stages } from './stages.ts';

type CompileScenario = Stages['compileScenario'];

/** Beyond this the memory starts afresh, so that a long editing session stays small. */
const MOST_REMEMBERED = 5000;

interface Remembered {
  scenario: Scenario;
  offset: number;
  /** What every scenario may depend on, and the decks if this one names any. */
  ground: string;
  /** Each word of the scenario that could be a name, and the card that it named. */
  names: [string, Card | undefined][];
}

interface Index {
  cards: Map<string, Card>;
  ground: string;
}

const indexes = new WeakMap<Library, Index>();

function indexOf(library: Library): Index {
  let index = indexes.get(library);
  if (!index) {
    const basics = library.cards.filter(({ supertypes }) => supertypes.includes('basic'));
    const ground = JSON.stringify([
      library.keywords.map(({ name, parameters, types }) => [name, parameters, types]),
      basics.map(({ name, types, domains }) => [name, types, domains]),
    ]);
    index = { cards: new Map(library.cards.map((card) => [card.name, card])), ground };
    indexes.set(library, index);
  }
  return index;
}

function namesIn(scenario: Scenario): Set<string> {
  const names = new Set<string>();
  JSON.stringify(scenario, (key, value: unknown) => {
    if (typeof value === 'string' && key !== 'kind') names.add(value);
    return value;
  });
  return names;
}

const spellings = new WeakMap<Card, string>();

/** A scenario is compiled against a card's traits, and meets its abilities only when it runs. */
function traitsOf(card: Card): string {
  const known = spellings.get(card) ?? JSON.stringify({ ...card, abilities: 0, effectAbilities: 0 });
  spellings.set(card, known);
  return known;
}

const areAlike = (one: Card | undefined, other: Card | undefined): boolean =>
  one === other || (one !== undefined && other !== undefined && traitsOf(one) === traitsOf(other));

function moved({ scenario, offset }: Remembered, to: number, span: Span): Scenario {
  const by = to - offset;
  const steps =
    by === 0
      ? scenario.steps
      : scenario.steps.map((step) => ({
          ...step,
          span: { start: step.span.start + by, end: step.span.end + by },
        }));
  return { ...scenario, span, steps };
}

export function rememberScenarios(compileScenario: CompileScenario): CompileScenario {
  const memory = new Map<string, Remembered>();
  return (block, library, decks: Deck[]) => {
    const index = indexOf(library);
    const ground = /deck\s+["“]|brings?\b/i.test(block.body)
      ? index.ground + JSON.stringify(decks)
      : index.ground;
    const key = `${block.title}\n${block.body}`;
    const known = memory.get(key);
    if (
      known?.ground === ground &&
      known.names.every(([name, card]) => areAlike(card, index.cards.get(name)))
    )
      return { scenario: moved(known, block.offset, block.span), problems: [], missingCards: [] };

    const compiled = compileScenario(block, library, decks);
    const { scenario } = compiled;
    if (memory.size >= MOST_REMEMBERED) memory.clear();
    if (scenario && compiled.problems.length === 0) {
      const names = [...namesIn(scenario)].map((name): Remembered['names'][number] => [
        name,
        index.cards.get(name),
      ]);
      memory.set(key, { scenario, offset: block.offset, ground, names });
    }
    return compiled;
  };
}
