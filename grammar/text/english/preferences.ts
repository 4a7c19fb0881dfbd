/** Where a line has two readings, one of these decides. Where none does, both must mean the same. */
import type { Fork } from '../engine/chart.ts';

/** Each names the rules whose earlier productions it prefers. docs/language.md says what they mean. */
const PREFERENCES = {
  nearest: ['many', 'optional'],
  'one phrase': [
    'things',
    'oneOrMore',
    'head',
    'heads',
    'headNoun',
    'areas',
    'player',
    'players',
    'thatPlayers',
  ],
  'to the end': ['chain', 'sentences'],
  'set phrase': [
    'action',
    'amountOfCost',
    'costBound',
    'governing',
    'simpleCondition',
    'thing',
    'thingAdjective',
    'triggerClass',
    'step',
    'doing',
    'plainStep',
    'qualifier',
    'modifier',
    'tail',
    'holding',
    'attribute',
    'attributes',
    'complements',
    'complement',
    'perQuantity',
    'relativeClause',
    'placeQualifier',
    'simplePlayer',
    'playerFact',
    'unlessDoes',
    'blow',
    'harm',
    'term',
    'measure',
    'verbPhrase',
    'predicate',
    'statement',
    'duration',
    'gapped',
    'happening',
    'someThing',
    'bound',
    'mightGift',
    'playerQualifier',
    'transitive',
  ],
};

export type Preference = keyof typeof PREFERENCES;

export const PREFERENCE_NAMES = Object.keys(PREFERENCES);

const BY_RULE = new Map<string, Preference>();
for (const name of ['nearest', 'one phrase', 'to the end', 'set phrase'] as const)
  for (const rule of PREFERENCES[name]) BY_RULE.set(rule, name);

export const isDecided = (rule: string): boolean => BY_RULE.has(rule);

/** Two ways to divide the words of one production differ in what a phrase goes with. */
export const preferenceAt = ({ likeliest, run }: Fork): Preference | undefined =>
  likeliest === run ? 'nearest' : BY_RULE.get(run.rule);
