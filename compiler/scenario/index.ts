import type { Span } from '../../grammar/span.ts';
import type { Deck, Library } from '../../runtime/abilities/index.ts';
import type { Scenario } from '../../runtime/scenario/index.ts';
import type { Problem } from '../bind/contract.ts';

export interface ScenarioBlock {
  title: string;
  body: string;
  /** Where `body` starts in its file. */
  offset: number;
  span: Span;
}

export interface CompiledScenario {
  /** Undefined when `problems` holds an error. */
  scenario: Scenario | undefined;
  problems: Problem[];
  missingCards: string[];
}

export function compileScenario(_block: ScenarioBlock, _library: Library, _decks: Deck[]): CompiledScenario {
  return { scenario: undefined, problems: [], missingCards: [] };
}
