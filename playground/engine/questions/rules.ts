/** The questions that the rules ask by themselves. */
import { NOBODY, playerName, runesOf, view, type DecisionKind } from '../../../runtime/index.ts';
import { listed, sentences, type Hearing } from './hearing.ts';

export interface Wording {
  /** One sentence, as it follows the name of the player who is asked. */
  asked: string;
  /** Sentences on why it is asked, and on what follows from it. */
  detail: string;
  /** The card to read, where none asks. */
  card?: string;
}

export function soFar({ decision, name }: Hearing, lead = 'Chosen so far'): string {
  return decision.picked?.length ? `${lead}: ${listed(decision.picked.map((id) => name(id)))}.` : '';
}

function action({ game, decision: { player, options }, name }: Hearing): Wording {
  const { chain, showdown, turnPlayer } = view(game, player);
  const newest = chain.at(-1);
  const hasAbility = options.some((each) => each.kind === 'activate' && !runesOf(game).includes(each.source));
  const isIdle = !hasAbility && !options.some(({ kind }) => kind === 'play');
  if (newest) {
    const whose = newest.controller === player ? 'your' : `${playerName(newest.controller)}'s`;
    const targets = listed(newest.targets.map((id) => name(id)));
    // An ability's name has a possessive already.
    const isCard = newest.kind === 'card';
    return {
      asked: `do you want to respond to ${isCard ? `${whose} ` : ''}${name(newest.id)}?`,
      detail: sentences(
        !isCard && `It is ${newest.controller === player ? 'yours' : whose}.`,
        targets && `It chooses ${targets}.`,
        isIdle ? 'You have no Reaction that you can play.' : 'Only a Reaction can be played now.',
        'Once everybody has passed, the top of the chain resolves.',
      ),
      card: newest.name,
    };
  }
  const isCombat = showdown?.attacker !== NOBODY;
  if (showdown)
    return {
      asked: `do you want to act in the ${isCombat ? 'combat' : 'showdown'} at ${name(showdown.at)}?`,
      detail: sentences(
        isIdle
          ? 'You have no Action or Reaction that you can play.'
          : 'You may play an Action or a Reaction.',
        `Once everybody has passed, ${isCombat ? 'combat damage is dealt' : 'the showdown ends'}.`,
      ),
    };
  if (turnPlayer !== player)
    return {
      asked: `do you want to act on ${playerName(turnPlayer)}'s turn?`,
      detail: 'Your teammate has invited you to play a spell or use an ability.',
    };
  const can = (kind: string, words: string): string[] =>
    options.some((each) => each.kind === kind) ? [words] : [];
  const deeds = [
    ...can('play', 'play a card'),
    ...can('hide', 'hide a card'),
    ...(hasAbility ? ['use an ability'] : []),
    ...can('move', 'move units'),
  ];
  return {
    asked: 'it is your turn. What do you do?',
    detail: `You can ${listed([...deeds, 'end the turn'], 'or')}.`,
  };
}

export const RULE_QUESTIONS: Partial<Record<DecisionKind, (hearing: Hearing) => Wording>> = {
  action,
  battlefield: () => ({
    asked: 'which of your battlefields do you bring to this game?',
    detail: 'The battlefields are shown once everybody has chosen.',
  }),
  mulligan: (hearing) => ({
    asked: 'choose up to two cards of your opening hand to set aside.',
    detail: sentences(
      'This is your mulligan: you draw as many new cards, and then recycle those set aside.',
      soFar(hearing, 'Set aside so far'),
    ),
  }),
  movers: (hearing) => ({
    asked: `choose the units that move to ${hearing.name(hearing.decision.subject)}.`,
    detail: sentences('They move together, and are exhausted.', soFar(hearing)),
  }),
  location: ({ decision, name }) => ({ asked: `where do you play ${name(decision.subject)}?`, detail: '' }),
  entering: ({ decision, name }) => ({
    asked: `does ${name(decision.subject)} enter ready or exhausted?`,
    detail: 'Its abilities disagree, so its controller decides.',
  }),
  triggerOrder: () => ({
    asked: 'which of your triggered abilities goes on the chain next?',
    detail: 'They triggered together. The one that you choose now resolves after the rest.',
  }),
  replacementOrder: () => ({
    asked: 'which replacement effect applies first?',
    detail: 'Several would change what is about to happen. The rest apply afterwards, if they still can.',
  }),
  predict: (hearing) => ({
    asked: `choose any of these cards from the top of your Main Deck to recycle${hearing.card ? `, for ${hearing.asker}` : ''}.`,
    detail: sentences('Recycled cards go to the bottom, and the rest stay on top.', soFar(hearing)),
  }),
  cardOrder: (hearing) => ({
    asked: hearing.decision.picked?.length
      ? `which card goes back under ${hearing.name(hearing.decision.picked.at(-1))}?`
      : 'which card goes back on the very top of the deck?',
    detail: sentences('The cards go back from the top down.', soFar(hearing, 'Put back so far')),
  }),
  assign: ({ decision }) => ({
    asked: `you have ${decision.amount ?? 0} combat damage left to assign. Which unit takes it next?`,
    detail:
      'That unit is assigned enough to kill it, or all that is left, before any other is assigned some.',
  }),
  showdown: () => ({
    asked: 'at which battlefield does the next showdown begin?',
    detail: 'Several are contested, and they are settled one at a time.',
  }),
  burnOut: () => ({
    asked: 'which opponent gains 1 point for your burning out?',
    detail: 'Your Main Deck is empty, so your trash is recycled into it.',
  }),
};
