/** The questions that a card's abilities ask. */
import {
  canSee,
  isObject,
  libraryOf,
  NOBODY,
  objectOf,
  type Matter,
  type Script,
} from '../../../runtime/index.ts';
import { listed, sentences, type Hearing } from './hearing.ts';
import { RULE_QUESTIONS, soFar, type Wording } from './rules.ts';

type Of<Kind extends Matter['kind']> = Matter & { kind: Kind };

export const only = (effects: Script['effects']): Script => ({ slots: [], effects });

const labelled = (label: string, words: string): string => words && `${label}: ${words}`;

/** With Repeat, each time through has choices of its own (820.2). */
function whichTime({ item }: Hearing): string {
  if (!item || item.executions < 2 || item.execution >= item.executions) return '';
  if (item.execution === 0) return ' (the first time through)';
  return item.executions === 2 ? ' (the Repeat)' : ` (Repeat ${item.execution} of ${item.executions - 1})`;
}

/** What follows if a step is taken, and if it is not, where the next instruction asks about it. */
function stakes({ told, ahead }: Hearing, name: string | undefined): string {
  const [next] = ahead.effects;
  if (next?.kind !== 'if') return '';
  const test = next.condition.kind === 'not' ? next.condition.condition : next.condition;
  if (test.kind !== 'did' || test.name !== name) return '';
  const branches = [next.then, next.otherwise ?? []];
  const [yes = [], no = []] = test === next.condition ? branches : branches.toReversed();
  return sentences(
    labelled('If you do', told.script(only(yes))),
    labelled('If you do not', told.script(only(no))),
  );
}

/** The abilities "return" a card to a hand from anywhere, but one from the deck has never been there. */
const isTaking = ({
  game,
  decision: { options, player },
  ahead: {
    effects: [next],
  },
}: Hearing): boolean =>
  next?.kind === 'act' &&
  next.action === 'returnToHand' &&
  options.every((option) => {
    const object = option.kind === 'thing' && isObject(option.id) ? objectOf(game, option.id) : undefined;
    return !object || (object.zone === 'deck' && object.owner === player);
  });

function pick(hearing: Hearing, { purpose, choice, cost, least, most }: Of<'pick'>): Wording {
  const { asker, told, ahead, decision, item } = hearing;
  // 107.3.b.2: the one such choice that no card asks for.
  if (!hearing.speaker && purpose === 'instruction')
    return {
      asked: `choose ${most === 1 ? 'a facedown card' : `${most} facedown cards`} to put into the trash.`,
      detail: sentences('The battlefield holds more of them than it now has room for.', soFar(hearing)),
    };
  const { what, outcome, isLater, ...words } = told.choice(choice, cost, ahead);
  const verb =
    words.verb && isLater && cost.length === 0 && isTaking(hearing) ? 'put into your hand' : words.verb;
  const isNew = item?.stage === 'rechoosing';
  const role = {
    target: `as ${most > 1 ? (isNew ? 'new targets' : 'targets') : isNew ? 'a new target' : 'a target'} of ${asker}`,
    destination: `as ${isNew ? 'a new' : 'the'} destination for ${asker}`,
    cost: `as a cost of ${asker}`,
    instruction: `for ${asker}`,
    narrowing: `from the targets of ${asker}, which no longer fit together`,
  }[purpose];
  const taken = decision.picked?.length ?? 0;
  const left =
    least === most
      ? `${most - taken}`
      : least > taken
        ? `${least - taken} to ${most - taken}`
        : `up to ${most - taken}`;
  return {
    asked: `choose ${what}${verb && `${choice.group ? ',' : ''} to ${verb}`}, ${role}${whichTime(hearing)}.`,
    detail: sentences(
      soFar(hearing),
      (taken > 0 || (most > 1 && choice.max?.kind !== 'fixed')) &&
        `Choose ${left}${taken > 0 ? ' more' : ''}, one at a time.`,
      decision.options.every(({ kind }) => kind !== 'thing') && 'There is none to choose.',
      labelled(isLater ? 'Then' : 'What happens', outcome),
    ),
  };
}

function instruction(hearing: Hearing, { effect }: Of<'instruction'>): Wording {
  const { told, ahead } = hearing;
  const asker = hearing.asker + whichTime(hearing);
  const then = labelled('Then', told.script(ahead));
  if (effect.kind === 'may') {
    const deed = told.deed(effect.effects);
    const last = effect.effects.at(-1);
    const follows =
      stakes(hearing, effect.name) || stakes(hearing, last && 'name' in last ? last.name : undefined);
    return deed
      ? { asked: `do you want to ${deed}, for ${asker}?`, detail: follows }
      : {
          asked: `do you want to do what ${asker} offers?`,
          detail: sentences(labelled('It offers', told.script(only(effect.effects))), follows),
        };
  }
  if (effect.kind === 'name') return { asked: `name a ${effect.what} for ${asker}.`, detail: then };
  if (effect.kind === 'conjure')
    return {
      asked: `which card do you create for ${asker}?`,
      detail: labelled('What happens', told.script(only([effect]))),
    };
  const asked =
    hearing.decision.kind === 'amount'
      ? `how many do you want from ${asker}?`
      : `which of these do you choose for ${asker}?`;
  const isVote = effect.kind === 'either' && effect.options.every(([first]) => first?.kind === 'note');
  return { asked, detail: isVote ? '' : then };
}

function extra(
  { decision, told, asker, name, item }: Hearing,
  { cost, gains, place, count }: Of<'extra'>,
): Wording {
  const { label } = decision;
  const price = told.cost(cost);
  const which = count > 1 ? ` ${place} of ${count}` : '';
  const played = item ? name(item.id) : asker;
  if (label === 'Repeat')
    return {
      asked: `do you want to ${price} for [Repeat]${which} on ${played}?`,
      detail: 'If you do, its instructions are carried out once more, with choices of their own.',
    };
  const reason =
    label === 'additional' ? `as ${which ? 'additional cost' : 'an additional cost'}` : `for [${label}]`;
  return {
    asked: `do you want to ${price} ${reason}${which}, as you play ${played}?`,
    detail: sentences(
      played !== asker && `${asker} allows it.`,
      labelled('If you do', told.abilities(gains)),
      labelled('What it is for', told.dependingOn(label ?? '', cost)),
    ),
  };
}

function costPart({ game, told, asker, ahead: all }: Hearing, { part, rest, name }: Of<'costPart'>): Wording {
  const [test] = all.effects;
  const isBought = test?.kind === 'if' && test.condition.kind === 'did' && test.condition.name === name;
  const ahead = isBought ? only([...test.then, ...all.effects.slice(1)]) : all;
  if (part.kind !== 'anyAmount' && part.kind !== 'anyNumber')
    return {
      asked: `how do you want to pay for ${asker}?`,
      detail: labelled('What happens', told.script(ahead)),
    };
  const detail = labelled('What happens', told.script(ahead, part.name));
  const asX = part.name === 'X' ? ' as X' : '';
  if (part.kind === 'anyAmount') {
    const what = { energy: 'Energy do you pay', power: 'Power do you pay', xp: 'XP do you spend' }[
      part.resource
    ];
    return { asked: `how much ${what}${asX} for ${asker}?`, detail };
  }
  const [next] = rest;
  if (next?.kind !== 'counters')
    return { asked: `which number do you choose${asX} for the cost of ${asker}?`, detail };
  const isResource = libraryOf(game).keywords.some(
    (each) => each.name === next.word && each.sort === 'resource',
  );
  const verb = { addCounters: 'add', removeCounters: 'remove', spendCounters: 'spend' }[next.action];
  return {
    asked: `${isResource ? `how much ${next.word}` : `how many ${next.word} counters`} do you ${verb}${asX}, for the cost of ${asker}?`,
    detail,
  };
}

function payment(hearing: Hearing, { purpose, cost, name }: Of<'payment'>): Wording {
  const { game, told, asker, decision, item } = hearing;
  const played = item ? hearing.name(item.id) : asker;
  const isCard = !item || played === objectOf(game, item.id).face;
  const deeds = cost.filter(
    ({ kind }) => kind !== 'resources' && kind !== 'printedCost' && kind !== 'anyAmount',
  );
  const price = told.cost([{ kind: 'resources', resources: decision.owed ?? { energy: 0, power: [] } }]);
  const reason = {
    play: `to ${isCard ? 'play' : 'use'} ${played}`,
    hide: 'to hide the card',
    move: 'to make this move',
    instruction: `for ${asker}${whichTime(hearing)}`,
  }[purpose];
  const isCovered = decision.options.some(({ kind }) => kind === 'pay');
  return {
    asked: `do you want to ${price} ${reason}?`,
    detail: sentences(
      deeds.length > 0 && `You also ${told.cost(deeds)}.`,
      !isCovered && 'Your runes are not enough, so first use an ability that adds more.',
      stakes(hearing, name),
    ),
  };
}

export function wordingOf(hearing: Hearing): Wording {
  const { matter, decision, asker, told, ahead, name } = hearing;
  if (decision.kind === 'byHand')
    return {
      asked: `carry out this line of ${asker} by hand.`,
      detail: 'Make the free moves that it calls for, and then choose Done.',
    };
  switch (matter.kind) {
    case 'pick':
      return pick(hearing, matter);
    case 'instruction':
      return instruction(hearing, matter);
    case 'extra':
      return extra(hearing, matter);
    case 'costPart':
      return costPart(hearing, matter);
    case 'payment':
      return payment(hearing, matter);
    case 'modes': {
      const { count = 1, most, raised } = matter.slot;
      const chosen = listed(matter.chosen.map((mode) => `mode ${mode + 1}`));
      return {
        asked: `choose ${chosen ? 'another' : 'a'} mode for ${asker}${whichTime(hearing)}.`,
        detail: sentences(
          chosen && `Chosen so far: ${chosen}.`,
          count > 1 && !most && !raised && `You choose ${count} in all, one at a time.`,
        ),
      };
    }
    case 'trigger':
      return {
        asked: `do you want to ${matter.cost.length > 0 ? `${told.cost(matter.cost)} to ` : ''}use the triggered ability of ${asker}?`,
        detail: labelled('If you do', told.script(ahead)),
      };
    case 'cause':
      return {
        asked: `which of these set off the ability of ${asker}?`,
        detail: sentences(
          'It happened to them all at once, and only one counts.',
          labelled('What happens', told.script(ahead)),
        ),
      };
    case 'replacement': {
      const { when, outcome } = told.replacement(matter.ability);
      const price = matter.ability.cost ? `${told.cost(matter.ability.cost)} to ` : '';
      const about = decision.subject ?? NOBODY;
      const subject =
        isObject(about) && canSee(hearing.game, about, decision.player) ? ` for ${name(about)}` : '';
      return {
        asked: `do you want to ${price}use the replacement effect of ${asker}${subject}?`,
        detail: sentences(`It applies when ${when}.`, outcome),
      };
    }
    case 'discount':
      return {
        asked: `which price do you pay for ${asker}?`,
        detail: 'A discount can be taken in more than one way.',
      };
    case 'split':
      return {
        asked: `how much of the ${decision.amount ?? 0} damage left does ${asker} deal to ${name(decision.subject)}${whichTime(hearing)}?`,
        detail: 'The rest is split among its other targets.',
      };
    case 'rule':
      return RULE_QUESTIONS[decision.kind]?.(hearing) ?? { asked: 'make your choice.', detail: '' };
  }
}
