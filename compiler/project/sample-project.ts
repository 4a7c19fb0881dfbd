/** For tests of the project compiler: a base and a toy binder, so that they depend on no card wording. */
import type { Ability } from '../../runtime/abilities/index.ts';
import type { BoundText, Problem, Vocabulary } from '../model/contract.ts';
import type { Compilation, CompileInput, Compiler } from '../model/compilation.ts';
import type { PoolRow } from '../model/pool-row.ts';
import { compileScenario } from '../scenario/index.ts';
import { createProjectCompiler } from './project.ts';
import { error, warning } from '../model/contract.ts';

const BASE = `keyword Tank, on unit
keyword Equip COST, on gear
  Attach.
keyword Glow
  Shine.
token unit "Mote"
  might 1
basic rune "Red Stone"
  domain Fury
  ---
  [Glow]
`;

/** Knows `[Keyword]`, `<Token>`, the error "oops", the warning "hmm" and the crash "boom". */
function bind(text: string, vocabulary: Vocabulary, firstId: number): BoundText {
  const abilities: Ability[] = [];
  const problems: Problem[] = [];
  const spans: BoundText['spans'] = new Map();
  for (const match of text.matchAll(/\[(\w{2,})\]|<(\w+)>|oops|hmm|boom/g)) {
    const [written, name, token] = match;
    const span = { start: match.index, end: match.index + written.length };
    const id = firstId + abilities.length;
    spans.set(id, span);
    if (written === 'boom') throw new Error('boom');
    if (written === 'hmm') problems.push(warning('missing-duration', 'doubtful', span));
    else if (name && vocabulary.keywords.has(name)) abilities.push({ id, kind: 'keyword', name });
    else if (token && vocabulary.tokens.has(token)) abilities.push(making(id, token));
    else problems.push(error('unknown-word', 'unknown', span));
  }
  const failed = problems.some(({ severity }) => severity === 'error');
  return {
    abilities: failed ? [] : abilities,
    problems,
    spans,
    references: [],
    nextId: firstId + abilities.length,
  };
}

/** The smallest node that names a token. */
function making(id: number, token: string): Ability {
  const node = { id, kind: 'keyword', name: 'Tank', token } as const;
  return node;
}

/** `bound` receives each card text as it is bound. */
export function sampleCompiler(bound: string[] = []): Compiler {
  return createProjectCompiler(
    {
      bindCardText: (text, _header, vocabulary, { firstId }) => (
        bound.push(text),
        bind(text, vocabulary, firstId)
      ),
      bindKeywordText: (text, _header, vocabulary) => bind(text, vocabulary, 0),
      compileScenario,
    },
    [{ name: 'base.rift', text: BASE }],
  );
}

export function compileSample(text: string, input: CompileInput = {}): Compilation {
  return sampleCompiler().compile({ files: [{ name: 'a.rift', text }], ...input });
}

export function sampleRow(fields: Partial<PoolRow>): PoolRow {
  return {
    id: '',
    name: 'Pebble',
    set: '',
    types: ['Unit'],
    supertypes: [],
    domains: [],
    tags: [],
    energy: 1,
    power: null,
    might: 1,
    mightBonus: null,
    text: '',
    effectText: null,
    ...fields,
  };
}
