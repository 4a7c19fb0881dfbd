/** Remembers good scenarios, which cost far more to compile than the card that an edit usually touches. */
import type { ScenarioBlock } from '../../grammar/index.ts';
import type { Span } from '../../grammar/span.ts';
import type { Card, Deck, KeywordDefinition, Library } from '../../runtime/abilities/index.ts';
import type { Scenario } from '../../runtime/scenario/index.ts';
import type { CompiledScenario } from '../scenario/index.ts';
import type { Stages } from './stages.ts';

/** Beyond this the memory starts afresh, so that a long editing session stays small. */
const MOST_REMEMBERED = 5000;

/** All that a scenario is compiled against. The library is built only if one must be compiled. */
export interface World {
  library: () => Library;
  playable: (name: string) => Card | undefined;
  basics: () => Card[];
  keywords: KeywordDefinition[];
  decks: Deck[];
}

export type ScenarioCompiler = (block: ScenarioBlock) => CompiledScenario;

interface Remembered {
  scenario: Scenario;
  offset: number;
  /** Each word of the scenario that could be a name. */
  names: Set<string>;
  usesDecks: boolean;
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

export function rememberScenarios(compile: Stages['compileScenario']): (world: World) => ScenarioCompiler {
  const byText = new Map<string, Remembered>();
  /** The blocks of a file that has not changed are the very same objects. */
  let byBlock = new WeakMap<ScenarioBlock, CompiledScenario>();
  /** What each remembered word named. */
  const named = new Map<string, Card | undefined>();
  let last = { ground: '', decks: '' };

  function forget(isStale: (known: Remembered) => boolean): void {
    for (const [text, known] of byText) if (isStale(known)) byText.delete(text);
    if (byText.size === 0) named.clear();
    byBlock = new WeakMap();
  }

  function catchUp({ playable, basics, keywords, decks }: World): void {
    const ground = JSON.stringify([
      keywords.map(({ name, sort, parameters, types }) => [name, sort, parameters, types]),
      basics().map(({ name, types, domains }) => [name, types, domains]),
    ]);
    const now = { ground, decks: JSON.stringify(decks) };
    if (now.ground !== last.ground || byText.size >= MOST_REMEMBERED) forget(() => true);
    if (now.decks !== last.decks) forget(({ usesDecks }) => usesDecks);
    last = now;
    const changed = [...named.keys()].filter((name) => !areAlike(named.get(name), playable(name)));
    if (changed.length > 0) forget(({ names }) => changed.some((name) => names.has(name)));
    for (const name of changed) named.delete(name);
  }

  function compileAnew(block: ScenarioBlock, world: World): CompiledScenario {
    const { name, span } = block;
    const { text: body, offset } = block.body;
    const text = `${name.value}\n${body}`;
    const known = byText.get(text);
    if (known) return { scenario: moved(known, offset, span), problems: [], missingCards: [] };
    const compiled = compile({ title: name.value, body, offset, span }, world.library(), world.decks);
    const { scenario } = compiled;
    if (scenario && compiled.problems.length === 0) {
      const names = namesIn(scenario);
      for (const word of names) named.set(word, world.playable(word));
      byText.set(text, { scenario, offset, names, usesDecks: /deck\s+["“]|brings?\b/i.test(body) });
    }
    return compiled;
  }

  return (world) => {
    let isBehind = true;
    return (block) => {
      if (isBehind) catchUp(world);
      isBehind = false;
      const compiled = byBlock.get(block) ?? compileAnew(block, world);
      if (compiled.scenario && compiled.problems.length === 0) byBlock.set(block, compiled);
      return compiled;
    };
  };
}
