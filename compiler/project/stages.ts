import type { Deck, Library } from '../../runtime/abilities/index.ts';
import type { BoundText, CardHeader, KeywordHeader, TextOptions, Vocabulary } from '../model/contract.ts';
import type { CompiledScenario, ScenarioBlock } from '../scenario/index.ts';

/** The compilers of the languages that a file embeds. */
export interface Stages {
  bindCardText: (text: string, header: CardHeader, vocabulary: Vocabulary, options: TextOptions) => BoundText;
  bindKeywordText: (text: string, header: KeywordHeader, vocabulary: Vocabulary) => BoundText;
  compileScenario: (block: ScenarioBlock, library: Library, decks: Deck[]) => CompiledScenario;
}
