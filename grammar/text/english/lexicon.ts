/** One entry for each verb of the game. Instructions, costs, triggers, history and participles are all made from it. */
import type { Word, WordClass } from '../lexer.ts';
import type { Rule } from '../engine/rules.ts';
import type { Form, Verb } from '../tree.ts';
import { define, p, table, thirdPerson, wordOf } from '../engine/rules.ts';

interface Entry {
  verb: Verb;
  /** The base form, then the past and the participle where they are irregular. */
  forms: string;
  /** Words that belong to it, as in "look at". */
  particle?: string;
  /**
   * `act` is done to things, by instruction or as an event, and `cost` can be a price too. `object` takes things as
   * well, but its instruction has roles of its own. `place` may take a battlefield, and `alone` takes nothing.
   */
  frames: ('act' | 'cost' | 'object' | 'place' | 'alone')[];
}

const entry = (verb: Verb, forms: string, frames: Entry['frames'], particle?: string): Entry => ({
  verb,
  forms,
  frames,
  ...(particle && { particle }),
});

const COSTS = [
  'kill',
  'banish',
  'recycle',
  'discard',
  'exhaust',
  'stun',
  'buff',
  'heal',
  'recall',
  'empower',
  'disempower',
  'detach',
  'reveal',
] as const;

const LEXICON: Entry[] = [
  ...COSTS.map((verb) => entry(verb, verb === 'stun' ? 'stun stunned' : verb, ['act', 'cost'])),
  entry('detach', 'unattach', ['act', 'cost']),
  entry('ready', 'ready', ['act', 'cost', 'alone']),
  entry('spend', 'spend spent', ['act', 'cost']),
  entry('heal', 'heal', ['alone']),
  entry('counter', 'counter', ['act']),
  entry('draw', 'draw drew drawn', ['act']),
  entry('look', 'look', ['act'], 'at'),
  ...(['play', 'use', 'burn', 'channel', 'return', 'attach'] as const).map((verb) =>
    entry(verb, verb, ['object']),
  ),
  entry('deal', 'damage', ['object']),
  entry('gainControl', 'gain', ['object', 'place'], 'control of'),
  entry('gainControl', 'take took taken', ['object', 'place'], 'control of'),
  entry('loseControl', 'lose lost', ['object', 'place'], 'control of'),
  entry('surviveCombat', 'survive', ['alone'], '(a|the|this)? combat'),
  entry('stopBeingMighty', 'stop stopped', ['alone'], 'being mighty'),
  entry('resolve', 'resolve', ['alone']),
  entry('trigger', 'trigger', ['alone', 'object']),
  entry('use', 'activate', ['object']),
  entry('hide', 'hide hid hidden', ['object']),
  entry('choose', 'choose chose chosen', ['object']),
  entry('move', 'move', ['object', 'alone']),
  ...(['attack', 'defend', 'conquer', 'score'] as const).map((verb) => entry(verb, verb, ['place', 'alone'])),
  entry('hold', 'hold held', ['place', 'alone']),
  entry('die', 'die', ['alone']),
  entry('transform', 'transform', ['object']),
  entry('copy', 'copy', ['object']),
  entry('shuffle', 'shuffle', ['alone'], '(your|their) main? deck'),
  entry('roll', 'roll', ['alone'], 'a die'),
  entry('flip', 'flip flipped', ['alone'], 'a coin'),
  entry('predict', 'predict', ['alone']),
  entry('enter', 'enter', ['alone'], '(the board)?'),
  entry('leave', 'leave left', ['alone'], 'the board'),
  entry('goToTrash', 'go went gone', ['alone']),
  entry('takeDamage', 'take took taken', ['alone'], 'damage'),
  entry('winCombat', 'win won', ['alone'], '(a|the)? combat'),
  entry('loseCombat', 'lose lost', ['alone'], '(a|the)? combat'),
  entry('winGame', 'win won', ['alone'], 'the game'),
  entry('burnOut', 'burn', ['alone'], 'out'),
  entry('becomeMighty', 'become became become', ['alone'], 'mighty'),
  entry('openDeck', 'reveal', ['alone'], 'cards from (a|your) main? deck'),
  entry('add', 'add', ['alone'], '(resources|energy or power)'),
  entry('gainXp', 'gain', ['alone'], 'xp'),
  entry('spendXp', 'spend spent', ['alone'], 'xp'),
  ...['gain', 'score'].map((base) =>
    entry('gainPoints', base, ['alone'], '(points|a point|1 point|one or more points)'),
  ),
  entry('losePoints', 'lose lost', ['alone'], '(points|a point)'),
];

/** Verbs whose every use has roles of its own, and the auxiliaries. */
const OTHERS = [
  'deal dealt',
  'give gave given',
  'get got',
  'put put',
  'pay paid',
  'have had',
  'do did done',
  'make made',
  'place',
  'swap swapped',
  'replace',
  'create',
  'double',
  'increase',
  'exchange',
  'pick',
  'remove',
  'search',
  'guess',
  'show showed shown',
  'reduce',
  'skip skipped',
  'turn',
  'name',
  'trigger',
  'repeat',
  'prevent',
];

export function conjugate(forms: string): Record<Form, string> {
  const [base = '', past = `${base.replace(/e$/, '').replace(/([^aeiou])y$/, '$1i')}ed`, participle = past] =
    forms.split(' ');
  return { base, third: thirdPerson(base), past, participle };
}

const ALL_FORMS: Form[] = ['base', 'third', 'past', 'participle'];

const FORMS = new Map<string, Form[]>([
  ...['am', 'are', 'be'].map((word): [string, Form[]] => [word, ['base']]),
  ['is', ['third']],
  ['was', ['past']],
  ['were', ['past']],
  ['been', ['participle']],
]);
for (const forms of [...LEXICON.map((each) => each.forms), ...OTHERS]) {
  const spelt = conjugate(forms);
  for (const word of Object.values(spelt))
    FORMS.set(
      word,
      ALL_FORMS.filter((form) => spelt[form] === word),
    );
}

export const formsOf = (word: Word | undefined): Form[] => word?.forms ?? FORMS.get(word?.text ?? '') ?? [];

/** The verbs that have one of some frames, in some forms. */
export function verbs(name: string, frames: Entry['frames'], forms = ALL_FORMS): Rule<Verb> {
  const fitting = LEXICON.filter((each) => each.frames.some((frame) => frames.includes(frame)));
  const wordsOf = ({ forms: written, particle = '' }: Entry): string =>
    `${[...new Set(forms.map((form) => conjugate(written)[form]))].join('|')} ${particle}`;
  const known = table(name, Object.fromEntries(fitting.map((each) => [wordsOf(each), each.verb])));
  // A designer's verb is one more entry.
  const [isPresent, isPast] = [forms.includes('base'), forms.includes('participle')];
  const classes: (WordClass | false)[] = frames.includes('alone')
    ? [isPresent && 'ACT', isPast && 'ACTED']
    : frames.includes('place')
      ? []
      : [isPresent && 'VERB', isPresent && isPast && 'MEASURED', isPast && 'VERBED'];
  for (const wordClass of classes)
    if (wordClass)
      define(
        known,
        p`${wordOf(wordClass)}`((word): Verb => `do ${word.name}`),
      );
  return known;
}

/** The words that can only open an instruction, and so cannot go on with a relative clause. */
export const IMPERATIVES = [...FORMS].flatMap(([word, forms]) =>
  forms.join() === 'base' && !['am', 'are', 'be', 'have', 'do'].includes(word) ? [word] : [],
);

/** The costs as they follow "by". A last consonant is doubled where the past form doubles it. */
export const gerunds = table<Verb>(
  'gerund',
  Object.fromEntries(
    LEXICON.filter(({ frames }) => frames.includes('cost')).map(({ verb, forms }) => {
      const { base, past } = conjugate(forms);
      return [`${past.endsWith('ed') && !base.endsWith('y') ? past.slice(0, -2) : base}ing`, verb];
    }),
  ),
);
