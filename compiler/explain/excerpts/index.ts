/** A part of an ability in one line, for a player who is asked about it. */
import type {
  Ability,
  Choice,
  Cost,
  CostPart,
  Effect,
  Script,
  Slot,
} from '../../../runtime/abilities/index.ts';
import { SHOWN } from '../../../runtime/abilities/index.ts';
import { holds, readsName } from '../../resolve/search.ts';
import { ability } from '../abilities.ts';
import { condition } from '../conditions.ts';
import { cost, isSeveral, picks } from '../costs.ts';
import { events } from '../events.ts';
import { instructions } from '../instructions.ts';
import type { Narrator } from '../narrator.ts';
import { isBound, nounOf } from '../nouns.ts';
import { phrase, sentence, under } from '../words/prose.ts';
import {
  callChosen,
  inOneLine,
  introduce,
  isCommand,
  lower,
  objectOf,
  price,
  targetsIn,
  tell,
} from './scripts.ts';
import { addressed, narratorIn, type Setting } from './setting.ts';

export type { Setting };

export interface ChoiceWords {
  /** "up to 2 units you control" */
  what: string;
  /** What is done to them, if it fits after "to": "discard", "deal 3 damage to". */
  verb: string;
  /** The sentences that say the rest. */
  outcome: string;
  /** They are about what comes after the verb. */
  isLater: boolean;
}

export interface Excerpts {
  /** Sentences. `open` names a number that is being chosen, which is called "that amount". */
  script: (script: Script, open?: string) => string;
  /** One instruction for the reader, as it would follow "to"; or nothing, if it is more than that. */
  deed: (effects: Effect[]) => string;
  /** As it would follow "to". */
  cost: (cost: Cost) => string;
  choice: (choice: Choice, cost: Cost, ahead: Script) => ChoiceWords;
  /** What each mode does, with its targets. */
  modes: (slot: Slot & { kind: 'mode' }, ahead: Script) => string[];
  /** What it waits for, as it would follow "when", and the sentences that say what it does. */
  replacement: (ability: Ability & { kind: 'replacement' }) => { when: string; outcome: string };
  abilities: (abilities: Ability[]) => string;
  /** The card's abilities that ask whether an additional cost was paid, or what it showed. */
  dependingOn: (label: string, cost: Cost) => string;
}

/** Stands for what is being chosen. No name or text has it. */
const GAP = '\u0000';

/** The command whose object is the gap, without that object. */
function verbIn([line = '', more]: string[]): string {
  const [before = '', after = '', again] = line.replace(/\.$/, '').split(GAP);
  return more === undefined && again === undefined && line.includes(GAP)
    ? lower(phrase(before.trim(), after.trim()))
    : '';
}

function choiceWords(n: Narrator, choice: Choice, parts: Cost, ahead: Script): ChoiceWords {
  const what = picks(n, choice);
  const plural = isSeveral(choice);
  const isAbout = (step: Effect | CostPart): boolean => isBound(objectOf(step), choice.name);
  const part = parts.find(isAbout);
  const effect = ahead.effects.find((each) => readsName(each, choice.name));
  const others = targetsIn(ahead.slots);
  for (const slot of others) introduce(n, slot, ahead.effects);
  n.names.set(choice.name, { words: GAP, plural, noun: nounOf(n, choice.from) });
  let verb = '';
  if (part?.kind === 'act')
    verb = verbIn([cost(n, [{ kind: 'act', id: part.id, action: part.action, on: part.on }])]);
  else if (part) verb = verbIn([cost(n, [part])]);
  else if (effect && isAbout(effect)) verb = verbIn(instructions(n, [effect]));
  callChosen(n, choice, plural);
  const isSaid = verb !== '' && !part && effect === ahead.effects[0];
  const unsaid = verb === '' ? parts.filter((each) => readsName(each, choice.name)) : [];
  const paid = unsaid.length > 0 ? [sentence('as a cost,', cost(n, unsaid))] : [];
  const effects = ahead.effects.slice(isSaid ? 1 : 0);
  const slots = ahead.slots.filter((slot) => slot.kind === 'mode' || readsName(effects, slot.name));
  const outcome = inOneLine([...paid, ...tell(n, { slots, effects })]);
  return { what, verb, outcome, isLater: isSaid || (verb !== '' && part !== undefined) };
}

const withoutHeading = (lines: string[]): string[] => lines.slice(1).map((line) => line.slice(2));

function modesNamed(effects: Effect[], name: string): Effect[][] {
  let found: Effect[][] = [];
  holds(effects, (part) => {
    if (part.kind === 'modes' && part.name === name) found = part.options;
    return found.length > 0;
  });
  return found;
}

export function explainExcerpts(setting: Setting): Excerpts {
  function heard<Root>(root: Root, slots: Slot[] = [], ...more: string[]): [Narrator, Root] {
    const open = [...targetsIn(slots).map(({ name }) => name), ...more];
    const told = addressed(setting, root, open);
    return [narratorIn(setting, told, open), told];
  }
  const lines = (script: Script, open = ''): string[] => {
    const [n, told] = heard(script, script.slots, open);
    n.names.delete(open);
    return tell(n, told);
  };
  const abilities = (all: Ability[]): string => {
    const [n, told] = heard(all);
    // The heading of a passive or of a spell says nothing that a player needs.
    const said = told.map((each) =>
      each.kind === 'spell'
        ? tell(n, each.script)
        : each.kind === 'passive' && !each.condition
          ? withoutHeading(ability(n, each))
          : ability(n, each),
    );
    return inOneLine(said.flat());
  };
  /** A trigger that waits on a payment is told by its occasion and its instructions. */
  const paidTrigger = (written: Ability): string | undefined => {
    const [n, told] = heard(written);
    if (told.kind !== 'triggered' || 'kind' in told.then) return undefined;
    const { condition: test, script, optional, cost: fee } = told.then;
    if (!test || fee || readsName(told.then, told.event)) return undefined;
    const provided = test.kind === 'paid' ? [] : [`if ${condition(n, test)}`];
    const heading = [
      `when ${events(n, told.on, { tense: 'present' })}`,
      ...provided,
      ...(optional ? ['if you wish'] : []),
    ];
    return inOneLine(under(heading.join(', '), tell(n, script)));
  };
  return {
    script: (script, open) => inOneLine(lines(script, open)),
    deed(effects) {
      const [n, told] = heard(effects);
      const last = told.at(-1);
      const [line = '', more] = tell(n, { slots: [], effects: told });
      if (!last || more !== undefined || line.includes('. ')) return '';
      if (last.kind === 'pay' && (last.by?.kind ?? 'you') === 'you') return price(n, last.cost);
      return isCommand(last) ? lower(line.slice(0, -1)) : '';
    },
    cost: (parts) => price(...heard(parts)),
    choice(choice, parts, ahead) {
      const [n, told] = heard({ choice, parts, ahead }, ahead.slots, choice.name);
      return choiceWords(n, told.choice, told.parts, told.ahead);
    },
    modes: ({ name, options }, ahead) =>
      modesNamed(ahead.effects, name).map((effects, mode) =>
        inOneLine(lines({ slots: options[mode] ?? [], effects })),
      ),
    replacement(written) {
      const {
        optionalFor: _optional,
        cost: _cost,
        perTurn: _limit,
        condition: _condition,
        zone: _zone,
        ...bare
      } = written;
      const [n, told] = heard(bare);
      const { treatment: how, on } = told;
      const when = events(n, on, { tense: 'would' });
      if (!('effects' in how) || how.enterAt)
        return { when, outcome: inOneLine(withoutHeading(ability(n, told))) };
      const heading = { instead: 'instead', before: 'first', after: 'straight afterwards' }[how.kind];
      const steps = tell(n, { slots: [], effects: how.effects });
      return { when, outcome: steps.length > 0 ? inOneLine(under(heading, steps)) : 'It does not happen.' };
    },
    abilities,
    dependingOn(label, parts) {
      const isShown = parts.some(({ kind }) => kind === 'show');
      const asking = (setting.card?.abilities ?? []).filter(
        (each) =>
          holds(each, (part) => part.kind === 'paid' && part.label === label) ||
          (isShown && readsName(each, SHOWN)),
      );
      return asking.map((each) => paidTrigger(each) ?? abilities([each])).join(' ');
    },
  };
}
