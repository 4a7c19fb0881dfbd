/** Instructions, one line each, in the order that they are carried out. */
import { verbPhrase } from './costs.ts';
import { counted, listName, meaningOfVerb } from './defined-words.ts';
import { ZONE_NAMES } from './words/glossary.ts';
import type { Amount, Effect, PlayerAction, Selector } from '../../runtime/abilities/index.ts';
import { isSame } from '../resolve/search.ts';
import { ability, consequence, givenEffect, keywordName } from './abilities.ts';
import { amount, constant, rate, soMany } from './amounts.ts';
import { changes, duration } from './changes.ts';
import { condition } from './conditions.ts';
import { cost, isSeveral, picks, playTerms, resources } from './costs.ts';
import { described } from './descriptions.ts';
import { NOUNS, acting } from './words/glossary.ts';
import { loop } from './loops.ts';
import { CARD, label, type Narrator, THING } from './narrator.ts';
import { folded, note } from './notes.ts';
import { isDescription, nounIn, nounOf, isSingle } from './nouns.ts';
import {
  MANY,
  ONE,
  list,
  often,
  owned,
  phrase,
  sentence,
  under,
  withArticle,
  type Noun,
  type Part,
  type Phrase,
} from './words/prose.ts';
import { nameStep } from './steps.ts';
import { phraseFor, place, things } from './things.ts';
import { conjugated } from './words/verbs.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

const POINT: Noun = ['point', 'points'];
const XP: Noun = ['XP', 'XP'];

/** What a player does, and what its amount counts. */
const PERFORMANCES: Record<PlayerAction, [words: string, unit?: Noun]> = {
  draw: ['draw', CARD],
  burn: ['burn', CARD],
  channel: ['channel', NOUNS.rune],
  predict: ['predict', CARD],
  openDeck: ['get ready to reveal cards from the deck'],
  gainPoints: ['gain', POINT],
  losePoints: ['lose', POINT],
  gainXp: ['gain', XP],
  spendXp: ['spend', XP],
  loseXp: ['lose', XP],
  skipTurn: ['skip one turn'],
  shuffle: ['shuffle the Main Deck'],
  extraTurn: ['take an extra turn'],
  win: ['win the game'],
  lose: ['lose the game'],
};

/** The player who carries an instruction out, unless that is you. */
function doer(n: Narrator, by: Selector | undefined): Phrase | undefined {
  if (!by || by.kind === 'you') return undefined;
  return phraseFor(n, by, isDescription(n, by) ? ONE : MANY);
}

function repeatedly(n: Narrator, times: Amount): string {
  const found = rate(n, times);
  return 'per' in found ? phrase(often(found.factor), found.per) : `as many times as ${amount(n, times)}`;
}

function remarkOnToken(n: Narrator, name: string): void {
  const token = n.library.cards.find((card) => card.name === name);
  if (!token) return;
  const traits = token.abilities.map((each) =>
    each.kind === 'keyword' ? keywordName(n, each) : 'an ability of its own',
  );
  if (token.might !== undefined) traits.unshift(`${token.might} Might`);
  const what = withArticle(token.types.join(' '));
  n.remarks.add(
    sentence(
      `the ${name} token is ${what}`,
      traits.length > 0 && `with ${list([...new Set(traits)], 'and')}`,
    ),
  );
}

function options(n: Narrator, all: Effect[][], heading: (index: number) => string): string[] {
  return all.flatMap((each, index) => under(heading(index), instructions(n, each)));
}

function instruction(around: Narrator, effect: Effect): string[] {
  const by = 'by' in effect ? effect.by : undefined;
  const who = doer(around, by);
  const n = { ...around, doer: who && by };
  const does = (...parts: Part[]): string =>
    who ? `${who.words} ${conjugated(phrase(...parts), who.plural)}` : phrase(...parts);
  const say = (...parts: Part[]): string[] => [sentence(does(...parts))];
  switch (effect.kind) {
    case 'act':
      return say(
        acting(effect.action, phraseFor(n, effect.on)),
        effect.amount && `, but by no more than ${amount(n, effect.amount)}`,
        effect.instead &&
          `, but ${acting(effect.instead, { words: 'it', plural: false })} in place of where it would go`,
      );
    case 'perform': {
      const [words, unit] = PERFORMANCES[effect.action];
      const exhausted = effect.exhausted && 'exhausted';
      if (!unit)
        return say(words, exhausted, constant(n, effect.amount) !== 1 && repeatedly(n, effect.amount));
      const [size, per] = soMany(n, effect.amount, unit);
      return say(words, size, exhausted, per);
    }
    case 'deal': {
      const [size, per] = soMany(n, effect.amount, ['damage', 'damage']);
      const dealt = effect.split
        ? phrase('deal', size, per, ', divided now among', things(n, effect.to, MANY))
        : phrase('deal', size, 'to', things(n, effect.to), per);
      if (!effect.source) return say(dealt);
      const { words, plural } = phraseFor(n, effect.source);
      return who ? say('have', words, dealt) : say(words, conjugated(dealt, plural));
    }
    case 'verb':
      return under(does(verbPhrase(n, effect)), meaningOfVerb(n, effect));
    case 'moveCounters':
      return say(
        'move',
        counted(n, effect.word, effect.amount, effect.from),
        'from',
        things(n, effect.from),
        'to',
        things(n, effect.to),
      );
    case 'roll':
      return say(
        effect.sides === 2
          ? 'flip a coin, on which tails is 1 and heads is 2'
          : `roll a die of ${effect.sides} sides`,
        label(n, effect.name, THING, ['result', 'result'], false),
      );
    case 'copy':
      return say('put a copy of', things(n, effect.what), 'on the chain, with the same choices');
    case 'byHand':
      return [`By hand, with free moves: ${effect.text}`];
    case 'retarget':
      return say('have it choose', things(n, effect.to), 'in place of that');
    case 'conjure': {
      const { from, offer, zone } = effect;
      const source = from.kind === 'list' ? listName(n, from.word) : "the deck's extra legends";
      const what =
        from.kind === 'copyOf'
          ? `a copy of ${things(n, from.of)}`
          : !offer
            ? from.kind === 'list'
              ? `any card of ${source}`
              : `one of ${source}, picked by its player,`
            : constant(n, offer) === 1
              ? `a random card of ${source}`
              : `a pick of ${amount(n, offer)} random cards of ${source}`;
      return say(
        'create',
        what,
        zone === 'board'
          ? 'on the board'
          : `${zone === 'deck' ? 'on top of' : 'in'} ${who ? 'their' : 'your'} ${ZONE_NAMES[zone]}`,
        effect.duration && duration(n, effect.duration),
      );
    }
    case 'fight':
      return say(things(n, effect.between), 'deal damage equal to their Mights to each other');
    case 'move': {
      const isHome = isSame(effect.to, { kind: 'locations', filters: [{ kind: 'type', type: 'base' }] });
      const { words, plural } = phraseFor(n, effect.what);
      return say('move', words, isHome ? `to ${plural ? 'their' : 'its'} base` : place(n, 'to', effect.to));
    }
    case 'hide':
      return say(
        'hide',
        things(n, effect.what),
        place(n, 'at', effect.at),
        effect.free ? 'for no cost' : 'for the usual cost',
      );
    case 'swapPlaces':
      return say('swap the locations of', things(n, effect.between));
    case 'swapMight':
      return say('swap the Might of', things(n, effect.between), duration(n, effect.duration));
    case 'attach':
      return say('attach', things(n, effect.what), 'to', things(n, effect.to));
    case 'equip':
      return say(
        `pay ${owned(phraseFor(n, effect.what), 'Equip cost')}, less ${resources(n, effect.discount)}, to attach it to`,
        things(n, effect.to),
      );
    case 'play':
      n.remarks.add(
        `What an instruction plays waits on the chain until this has finished resolving (${RULE.pendingPlay}).`,
      );
      return say(
        'play',
        things(n, effect.what),
        effect.to && place(n, 'to', effect.to),
        playTerms(n, effect.terms, !isSingle(n, effect.what)),
      );
    case 'token': {
      remarkOnToken(n, effect.token);
      const [size, per] = soMany(n, effect.count, [`${effect.token} token`, `${effect.token} tokens`]);
      const made = does(
        effect.how,
        size,
        effect.to && place(n, 'to', effect.to),
        per,
        effect.enters && `, entering ${effect.enters}`,
      );
      const it = constant(n, effect.count) === 1 ? 'It' : 'Each';
      return changes(n, effect.changes ?? [], { plural: false }, 'state', (has) =>
        has ? `${made}. ${it} ${has}` : made,
      );
    }
    case 'duplicate':
      return effect.token
        ? say(
            `play ${effect.once ? 'just one' : 'a'} ${effect.token} token on the same terms as`,
            things(n, effect.what),
          )
        : say(
            effect.once ? 'play just one more in all of' : 'play one more of',
            things(n, effect.what),
            'on the same terms',
          );
    case 'effectParameter':
      return givenEffect(n);
    case 'replace':
      return say('replace', things(n, effect.what), `with a new ${effect.token} token`);
    case 'add':
      return say(
        'add',
        resources(n, effect.resources, effect.times),
        effect.only?.on && `, to be spent only on ${described(n, effect.only.on, MANY).words}`,
        effect.only?.when && `, to be spent only while ${condition(n, effect.only.when)}`,
      );
    case 'apply': {
      const [subject, lasting] = [phraseFor(n, effect.to), duration(n, effect.duration)];
      return changes(n, effect.changes, subject, 'event', (gets) =>
        effect.duration.kind === 'indefinite' && effect.changes.every(({ kind }) => kind === 'counters')
          ? `${subject.words} ${gets}`
          : `${subject.words} ${gets}, ${lasting}`,
      );
    }
    case 'choose': {
      n.remarks.add('What is chosen while this resolves is not a target.');
      const { choice } = effect;
      const noun = nounOf(n, choice.from);
      const called: Noun = [`chosen ${noun[0]}`, `chosen ${noun[1]}`];
      return say('choose', picks(n, choice), label(n, choice.name, noun, called, isSeveral(choice)));
    }
    case 'remember':
      return say(
        'remember',
        things(n, { kind: 'bound', name: effect.what }),
        "for this card's other abilities",
      );
    case 'note':
      return [note(n, effect)];
    case 'name':
      return say('name a', effect.what, effect.among && `from ${list(effect.among, 'or')}`);
    case 'pay':
      return [sentence('as a cost,', who?.words, cost(n, effect.cost, who && !who.plural))];
    case 'revealUntil': {
      const noun = nounIn(effect.filters) ?? CARD;
      return say(
        `reveal cards from the top of ${who ? 'their' : 'your'} Main Deck until`,
        described(n, effect.filters, ONE, CARD).words,
        'appears',
        label(n, effect.found, noun, [`${noun[0]} found`, `${noun[1]} found`], false),
      );
    }
    case 'reorder':
      return say('put', things(n, effect.cards), 'back in any order');
    case 'newChoices':
      return say('make new choices for', things(n, effect.for));
    case 'activateTriggers':
      return say(`set off the "${effect.event}" abilities of`, things(n, effect.of));
    case 'if':
      return [
        ...under(phrase('if', condition(n, effect.condition)), instructions(n, effect.then)),
        ...(effect.otherwise ? under('otherwise', instructions(n, effect.otherwise)) : []),
        ...(effect.about ? [`Neither happens without ${things(n, effect.about)}.`] : []),
      ];
    case 'may':
      return under(`${who?.words ?? 'you'} may, deciding only now`, instructions(n, effect.effects));
    case 'either':
      return under(
        effect.random ? 'one of these, at random' : does('pick one of these, only now'),
        options(n, effect.options, (index) =>
          phrase(`option ${index + 1}`, effect.labels && `(${effect.labels[index]})`),
        ),
      );
    case 'modes':
      return under(
        'carry out the mode that was chosen',
        options(n, effect.options, (index) => `mode ${index + 1}`),
      );
    case 'each':
      return loop(n, effect);
    case 'times':
      return under(`do this ${repeatedly(n, effect.times)}`, instructions(n, effect.effects));
    case 'reflexive':
      return under(
        `put a new item on the chain, which players can react to (${RULE.reflexive})`,
        consequence(n, effect.then),
      );
    case 'ongoing': {
      const heading = phrase(
        `set this up, ${duration(n, effect.duration)}`,
        effect.once && ', for one use',
        effect.next &&
          `, for ${described(n, effect.next, { words: 'the next', plural: false }, CARD).words} to be played`,
      );
      return under(heading, ability({ ...n, next: effect.next ?? n.next }, effect.ability));
    }
  }
}

/** Puts asides at the end of the first line, before its full stop or colon. */
function withAsides([first = '', ...rest]: string[], ...asides: Part[]): string[] {
  return [`${phrase(first.slice(0, -1), ...asides)}${first.slice(-1)}`, ...rest];
}

export function instructions(n: Narrator, all: Effect[]): string[] {
  // Opening a deck only gives replacements a moment to apply.
  const effects = all.filter((each) => each.kind !== 'perform' || each.action !== 'openDeck');
  const lines: string[] = [];
  let isTold = false;
  for (const [index, written] of effects.entries()) {
    const pair: ReturnType<typeof folded> = isTold ? undefined : folded(n, written, effects[index + 1]);
    const effect = pair?.effect ?? written;
    if (!isTold) lines.push(...withAsides(instruction(n, effect), pair?.name?.(), nameStep(n, effect)));
    isTold = pair !== undefined;
  }
  return lines.length > 0 ? lines : ['Nothing more happens.'];
}
