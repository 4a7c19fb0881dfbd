/** Instructions, one line each, in the order that they are carried out. */
import type { Effect, PlayerAction, Selector } from '../../runtime/abilities/index.ts';
import { ability, consequence, givenEffect, keywordName } from './abilities.ts';
import { changes, duration } from './changes.ts';
import { cost, picks, playTerms, resources } from './costs.ts';
import { ACTION_PHRASES } from './glossary.ts';
import { amount, condition } from './measures.ts';
import { list, number, phrase, sentence, under, withArticle, type Narrator } from './prose.ts';
import { described, things } from './things.ts';

/** `_` stands for the amount, and a word in braces for what it counts. */
const PERFORMANCES: Record<PlayerAction, string> = {
  draw: 'draw _{cards}',
  burn: 'burn _{cards}',
  channel: 'channel _{runes}',
  predict: 'predict _{cards}',
  openDeck: 'get ready to reveal cards from the deck',
  gainPoints: 'gain _{points}',
  losePoints: 'lose _{points}',
  gainXp: 'gain _{XP}',
  spendXp: 'spend _{XP}',
  loseXp: 'lose _{XP}',
  extraTurn: 'take an extra turn',
  win: 'win the game',
  lose: 'lose the game',
};

function doer(n: Narrator, by: Selector | undefined): string | false {
  return by !== undefined && by.kind !== 'you' && `${things(n, by)} must`;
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

function options(n: Narrator, label: string, all: Effect[][]): string[] {
  return all.flatMap((each, index) => under(`${label} ${index + 1}`, instructions(n, each)));
}

function instruction(n: Narrator, effect: Effect): string[] {
  const who = 'by' in effect && doer(n, effect.by);
  const say = (...parts: (string | false | undefined)[]): string[] => [sentence(who, ...parts)];
  switch (effect.kind) {
    case 'act':
      return say(
        ACTION_PHRASES[effect.action].replace('_', () => things(n, effect.on)),
        effect.instead &&
          `, but ${ACTION_PHRASES[effect.instead].replace('_', 'it')} in place of where it would go`,
      );
    case 'perform':
      return say(
        PERFORMANCES[effect.action].replace(/_\{(\w+)\}/, (_, unit: string) => {
          const size = amount(n, effect.amount);
          if (/\D/.test(size)) return `${unit} equal to ${size}`;
          return `${size} ${size === '1' ? unit.replace(/s$/, '') : unit}`;
        }),
        effect.exhausted && 'exhausted',
      );
    case 'deal':
      return say(
        effect.source ? `${things(n, effect.source)} deals` : 'deal',
        effect.amount.kind === 'fixed'
          ? `${effect.amount.value} damage`
          : `damage equal to ${amount(n, effect.amount)}`,
        effect.split ? ', divided now among' : 'to',
        things(n, effect.to),
      );
    case 'fight':
      return say(things(n, effect.between), 'deal damage equal to their Mights to each other');
    case 'move':
      return say(
        'move',
        things(n, effect.what),
        'to',
        things(n, effect.to, 'one').replace(/^a base$/, 'its base'),
      );
    case 'swapPlaces':
      return say('swap the locations of', things(n, effect.between));
    case 'swapMight':
      return say('swap the Might of', things(n, effect.between), duration(n, effect.duration));
    case 'attach':
      return say('attach', things(n, effect.what), 'to', things(n, effect.to));
    case 'equip':
      return say(
        `pay the Equip cost of ${things(n, effect.what)}, less ${resources(n, effect.discount)}, to attach it to`,
        things(n, effect.to),
      );
    case 'play':
      n.remarks.add(
        'What an instruction plays waits on the chain until this has finished resolving (354.3).',
      );
      return say(
        'play',
        things(n, effect.what),
        effect.to && `to ${things(n, effect.to, 'one')}`,
        playTerms(n, effect.terms),
      );
    case 'token': {
      remarkOnToken(n, effect.token);
      const count = amount(n, effect.count);
      const made = phrase(
        who,
        effect.how,
        effect.count.kind === 'fixed'
          ? `${count} ${effect.token} token${count === '1' ? '' : 's'}`
          : `as many ${effect.token} tokens as ${count}`,
        effect.to && `to ${things(n, effect.to, 'one')}`,
        effect.enters && `, entering ${effect.enters}`,
      );
      return changes(n, effect.changes ?? [], (gains) => phrase(made, gains && `, with ${gains}`));
    }
    case 'duplicate':
      return effect.token
        ? say(`play a ${effect.token} token on the same terms as`, things(n, effect.what))
        : say('play one more of', things(n, effect.what), 'on the same terms');
    case 'effectParameter':
      return givenEffect(n);
    case 'replace':
      return say('replace', things(n, effect.what), `with a new ${effect.token} token`);
    case 'add':
      return say(
        'add',
        resources(n, effect.resources, effect.times),
        effect.only?.on && `, to be spent only on ${described(n, effect.only.on, 'many')}`,
        effect.only?.when && `, to be spent only while ${condition(n, effect.only.when)}`,
      );
    case 'apply': {
      const [only, other] = effect.changes;
      const [to, lasting] = [things(n, effect.to), duration(n, effect.duration)];
      if (only?.kind === 'control' && !other)
        return say(`control of ${to} passes to ${things(n, only.by)},`, lasting);
      if (only?.kind === 'endControl' && !other)
        return say(`control of ${to} goes back to its former controller`);
      if (only?.kind === 'copy' && !other) return say(`make ${to} a copy of ${things(n, only.of)},`, lasting);
      return changes(n, effect.changes, (gains) => `give ${to} ${gains}, ${lasting}`);
    }
    case 'choose':
      return say(
        'choose',
        picks(n, effect.choice),
        `(${number(n, effect.choice.name, 'choice')}, made only now and not a target)`,
      );
    case 'remember':
      return say('remember', things(n, { kind: 'bound', name: effect.what }), 'for its other abilities');
    case 'note': {
      if (effect.stat) {
        const measured = amount(n, { kind: 'stat', stat: effect.stat, of: effect.of, over: 'one' });
        return say('note', measured, `(${number(n, effect.name, 'number')})`);
      }
      const noted = things(n, effect.of);
      const group = number(n, effect.name, 'group');
      n.names.set(`noted ${effect.name}`, group);
      return say('note', noted, `(${group})`);
    }
    case 'name':
      return say('name a', effect.what, effect.among && `from ${list(effect.among, 'or')}`);
    case 'pay':
      return say('as a cost, only now,', cost(n, effect.cost));
    case 'revealUntil':
      return say(
        'reveal cards from the top of the Main Deck until',
        described(n, effect.filters, 'one', 'card'),
        `appears (${number(n, effect.found, 'find')})`,
      );
    case 'reorder':
      return say('put', things(n, effect.cards), 'back in any order');
    case 'newChoices':
      return say('make new choices for', things(n, effect.for));
    case 'activateTriggers':
      return say(`set off the "${effect.event}" abilities of`, things(n, effect.of));
    case 'if':
      return [
        ...under(`if ${condition(n, effect.condition)}`, instructions(n, effect.then)),
        ...(effect.otherwise ? under('otherwise', instructions(n, effect.otherwise)) : []),
      ];
    case 'may':
      return under(
        `${effect.by ? things(n, effect.by) : 'you'} may, deciding only now`,
        instructions(n, effect.effects),
      );
    case 'either':
      return under(phrase(who, 'pick one of these, only now'), options(n, 'option', effect.options));
    case 'modes':
      return under('carry out the mode that was chosen', options(n, 'mode', effect.options));
    case 'each': {
      const over = things(n, effect.over).replace(/^(?:every )?/, (every) => (every ? 'each ' : 'each of '));
      const isPlayers = effect.over.kind === 'players' && ![...n.names.values()].includes('that player');
      if (isPlayers) n.names.set(effect.name, 'that player');
      for (const name of effect.collect ?? []) n.names.set(`${name}.so far`, 'those chosen so far');
      const heading = phrase(
        `for ${over} in turn`,
        !isPlayers && `(${number(n, effect.name, 'member')})`,
        effect.startWithNext && ', starting with the next player',
        effect.startWithYou && ', starting with you',
      );
      const lines = under(heading, instructions(n, effect.effects));
      if (isPlayers) n.names.set(effect.name, 'each player');
      for (const name of effect.collect ?? [])
        n.names.set(name, `${n.names.get(name) ?? 'the result'} of every round`);
      return lines;
    }
    case 'times':
      return under(`do this as many times as ${amount(n, effect.times)}`, instructions(n, effect.effects));
    case 'reflexive':
      return under(
        'put a new item on the chain, which players can react to (387)',
        consequence(n, effect.then),
      );
    case 'ongoing': {
      const heading = phrase(
        `set this up, ${duration(n, effect.duration)}`,
        effect.once && ', for one use',
        effect.next && `, for the next time that you play ${described(n, effect.next, 'one', 'card')}`,
      );
      return under(heading, ability(n, effect.ability));
    }
  }
}

/** An instruction whose outcome is used later is numbered, so that the later one can point at it. */
export function instructions(n: Narrator, effects: Effect[]): string[] {
  const lines = effects.flatMap((effect) => {
    // This only gives replacements a moment to apply.
    if (effect.kind === 'perform' && effect.action === 'openDeck') return [];
    const [first = '', ...rest] = instruction(n, effect);
    if (!('name' in effect) || !effect.name || ['note', 'each', 'modes'].includes(effect.kind))
      return [first, ...rest];
    const step = number(n, `did ${effect.name}`, 'step');
    n.names.set(
      effect.name,
      `what ${step} ${effect.kind === 'token' || effect.kind === 'play' ? 'played' : 'affected'}`,
    );
    return [`${first.slice(0, -1)} (${step})${first.slice(-1)}`, ...rest];
  });
  return lines.length > 0 ? lines : ['Nothing more happens.'];
}
