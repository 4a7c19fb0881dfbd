/** Which option of a question an answer means. */
import type { Decision, DecisionKind, Option } from '../state/decision.ts';
import { objectOf } from '../state/game.ts';
import { baseOf, isBase, isPlayer, type Id } from '../state/state.ts';
import { isAboutCost, isUnderWay, optionOf } from './driver.ts';
import type { Reply, Thing } from './script/scenario.ts';
import { Mismatch, type Session } from './session.ts';
import { fits, fitsAbility, likeness, matching } from './things.ts';
import { battlefieldNumber, namesOf, wordThing } from './wording.ts';

/** Questions with a verb of their own, which "chooses" therefore never answers. */
export const OWN_VERB = new Set<DecisionKind>([
  'action',
  'movers',
  'assign',
  'triggerOrder',
  'replacementOrder',
  'pay',
]);

/** The one object among `ids` that a description means. Copies that are all alike count as one. */
export function theOne(session: Session, thing: Thing, ids: Id[], speaker: Id): Id | undefined {
  const found = matching(session, thing, ids);
  if (thing.noun.kind === 'base' && found.includes(baseOf(speaker))) return baseOf(speaker);
  const anyWillDo = thing.noun.kind === 'type' && thing.noun.type === 'card';
  if (anyWillDo || new Set(found.map((id) => likeness(session, id))).size <= 1) return found[0];
  const meanings = found.map((id) => namesOf(session, [id], 'placed')).join(' or ');
  throw new Mismatch('wrong', `${wordThing(thing)} could be ${meanings}: say which`);
}

export const idsOf = (decision: Decision): Id[] =>
  decision.options.flatMap((option) => (option.kind === 'thing' ? [option.id] : []));

function thingOption(session: Session, decision: Decision, thing: Thing, picked: Id[]): Option | undefined {
  const ids = idsOf(decision).filter((id) => thing.which !== 'another' || !picked.includes(id));
  const id = theOne(session, thing, ids, decision.player);
  if (id === undefined && thing.noun.kind === 'name') return wordOption(decision, thing.noun.name);
  if (decision.kind === 'name' && thing.noun.kind === 'type' && thing.noun.type === 'card')
    return optionOf(decision, 'word');
  return decision.options.find((option) => option.kind === 'thing' && option.id === id);
}

const wordOption = (decision: Decision, word: string): Option | undefined =>
  decision.options.find(
    (option) => option.kind === 'word' && option.word.toLowerCase() === word.toLowerCase(),
  );

const numberOption = (decision: Decision, value: number): Option | undefined =>
  decision.options.find((option) => option.kind === 'number' && option.value === value);

export function namesAbility(session: Session, thing: Thing, option: Option): boolean {
  if (option.kind !== 'ability') return false;
  const { source: holder, card, node, label: keyword } = option;
  return fitsAbility(session, thing, { holder, card, node, keyword });
}

/** The options that activate the ability described, all of one object. */
export function activations(session: Session, decision: Decision, thing: Thing): Option[] {
  const { ability, ...source } = thing;
  const options = decision.options.filter(
    (option) =>
      option.kind === 'activate' &&
      (ability?.keyword === undefined || ability.keyword === option.label) &&
      (ability?.number === undefined || ability.number === option.index + 1),
  );
  const sourceOf = (option: Option): Id[] => (option.kind === 'activate' ? [option.source] : []);
  const ids = [...new Set(options.flatMap(sourceOf))];
  const own = theOne(session, source, ids, decision.player);
  return options.filter((option) => own !== undefined && sourceOf(option).includes(own));
}

/** A payment that may be refused, with no "you may" before it. */
const isOffer = (session: Session, decision: Decision): boolean =>
  decision.kind === 'pay' && !session.accepted && !isUnderWay(session.game);

const isPayingForCard = ({ game }: Session): boolean =>
  game.state.frames.some((frame) => frame.kind === 'finalize' && !objectOf(game, frame.item).ability);

/** `picked` holds what the same line has picked already. */
export function optionFor(
  session: Session,
  decision: Decision,
  reply: Reply,
  picked: Id[],
): Option | undefined {
  const { kind } = decision;
  const when = (condition: boolean, option: Option['kind']): Option | undefined =>
    condition ? optionOf(decision, option) : undefined;
  switch (reply.kind) {
    case 'thing': {
      if (reply.target && kind !== 'target') return undefined;
      if (reply.cost && !isAboutCost(session.game)) return undefined;
      const ownLocation = kind === 'location' && isUnderWay(session.game) && !session.paused;
      return OWN_VERB.has(kind) || ownLocation
        ? undefined
        : thingOption(session, decision, reply.thing, picked);
    }
    case 'to':
      return OWN_VERB.has(kind) ? undefined : thingOption(session, decision, reply.thing, picked);
    case 'mover':
      return kind === 'movers' ? thingOption(session, decision, reply.thing, picked) : undefined;
    case 'using':
      return kind === 'pay' ? activations(session, decision, reply.thing)[0] : undefined;
    case 'number':
      return kind === 'amount' ? numberOption(decision, reply.value) : undefined;
    case 'mode': {
      const words = decision.options.filter((option) => option.kind === 'word');
      return kind === 'mode' ? (numberOption(decision, reply.value) ?? words[reply.value - 1]) : undefined;
    }
    case 'word':
      return wordOption(decision, reply.word);
    case 'nothing':
      return when(kind !== 'movers', 'done') ?? when(kind === 'may', 'no');
    case 'accept':
      return (
        when(kind === 'may', 'yes') ?? when(isOffer(session, decision) && !isPayingForCard(session), 'pay')
      );
    case 'decline':
      return (
        when(kind === 'may' || (kind === 'optionalCost' && session.paused), 'no') ??
        when(!decision.picked?.length, 'done') ??
        when(isOffer(session, decision) || (kind === 'pay' && !optionOf(decision, 'pay')), 'cancel')
      );
    case 'cancel':
    case 'pay':
      return optionOf(decision, reply.kind);
    case 'cost':
      return when(kind === 'optionalCost' && decision.label === reply.label, 'yes');
    case 'noCosts':
      return when(kind === 'optionalCost', 'no');
    case 'assign':
      if (kind === 'assign') return thingOption(session, decision, reply.thing, picked);
      if (kind !== 'amount' || reply.amount === undefined || decision.subject === undefined) return undefined;
      return fits(session, reply.thing, decision.subject) ? numberOption(decision, reply.amount) : undefined;
    case 'apply':
      if (kind !== 'replacementOrder') return undefined;
      return decision.options.find(
        (option) =>
          option.kind === 'ability' &&
          namesAbility(session, reply.thing, option) &&
          (!reply.subject || fits(session, reply.subject, option.subject)),
      );
    case 'order':
    case 'then':
      return undefined;
  }
}

function sortOfThing({ noun }: Thing): string {
  return noun.kind === 'player'
    ? 'player'
    : noun.kind === 'base' || noun.kind === 'battlefield'
      ? 'place'
      : 'object';
}

function sortOfId({ game }: Session, id: Id): string {
  return isPlayer(id) ? 'player' : isBase(id) || battlefieldNumber(game, id) > 0 ? 'place' : 'object';
}

/** Whether a question is of the sort that an answer is for, even if it does not offer that answer. */
export function addresses(session: Session, decision: Decision, reply: Reply): boolean {
  const { kind } = decision;
  switch (reply.kind) {
    case 'thing':
    case 'to':
      if (OWN_VERB.has(kind)) return false;
      if (kind === 'battlefield' || kind === 'name') return reply.thing.noun.kind === 'name';
      return (
        optionFor(session, decision, { kind: 'to', thing: { ...reply.thing, which: 'newest' } }, []) !==
          undefined || idsOf(decision).some((id) => sortOfId(session, id) === sortOfThing(reply.thing))
      );
    case 'nothing':
    case 'decline':
      return kind === 'may' || (!OWN_VERB.has(kind) && idsOf(decision).length > 0);
    case 'mover':
      return kind === 'movers';
    case 'number':
      return kind === 'amount';
    case 'assign':
      return kind === 'assign' || kind === 'amount';
    case 'mode':
      return kind === 'mode';
    case 'word':
      return optionOf(decision, 'word') !== undefined;
    case 'accept':
      return kind === 'may';
    case 'cost':
    case 'noCosts':
      return kind === 'optionalCost';
    case 'using':
    case 'pay':
    case 'cancel':
      return kind === 'pay';
    case 'order':
      return kind === 'triggerOrder';
    case 'apply':
      return kind === 'replacementOrder';
    case 'then':
      return false;
  }
}
