/** What a passive ability makes true. */
import type { Filter, Static } from '../../runtime/abilities/index.ts';
import { ability } from './abilities.ts';
import { changes } from './changes.ts';
import { IGNORED, cost, costChange, playTerms, resources } from './costs.ts';
import { events } from './events.ts';
import { RULE_NAMES } from './glossary.ts';
import { amount } from './measures.ts';
import { capital, phrase, sentence, under, type Narrator } from './prose.ts';
import { described, things, zoneNames } from './things.ts';

export function staticEffect(n: Narrator, effect: Static): string[] {
  const any = (filters: Filter[], noun = 'card'): string => described(n, filters, 'one', noun);
  const say = (...parts: (string | false | undefined)[]): string[] => [sentence(...parts)];
  switch (effect.kind) {
    case 'modify':
      return changes(n, effect.changes, (gains) => `${things(n, effect.of)} has ${gains}`);
    case 'forbid':
      return say('it cannot happen that', events(n, effect.on));
    case 'tax':
      return say(
        `it costs ${resources(n, effect.resources, effect.times)} each time that ${events(n, effect.on)}`,
        effect.free !== undefined && `, after the first ${effect.free}`,
      );
    case 'costChange': {
      const { part } = effect;
      const what =
        part && (part.keyword ? `the [${part.keyword}] cost of` : 'an optional additional cost of');
      return say(what, any(effect.of), part ? 'is' : 'costs', costChange(n, effect.change));
    }
    case 'ignoreCost':
      return say(any(effect.of), 'is played ignoring', IGNORED[effect.ignore]);
    case 'additionalCost': {
      const heading = `as an additional cost to play ${any(effect.of)}, its player ${effect.optional ? 'may' : 'must'} ${cost(n, effect.cost)}`;
      if (effect.gains.length === 0) return say(heading);
      return under(
        `${heading}. If that is paid`,
        effect.gains.flatMap((each) => ability(n, each)),
      );
    }
    case 'playFrom':
      return say(
        'you may play',
        any(effect.of),
        'from',
        zoneNames(effect.permission.zones),
        playTerms(n, effect.permission),
        effect.permission.perTurn !== undefined && `, at most ${effect.permission.perTurn} each turn`,
      );
    case 'playTo':
      return say(
        any(effect.of),
        effect.required ? 'can be played only to' : 'can also be played to',
        things(n, effect.to, 'one'),
        effect.timing && `, with [${capital(effect.timing)}] timing`,
      );
    case 'enters':
      return say(any(effect.of), 'enters', effect.state);
    case 'moveTo':
      return say(
        any(effect.of),
        'can make a standard move from',
        any(effect.from, 'location'),
        'to',
        any(effect.to, 'location'),
      );
    case 'hideCost':
      return say('to hide a card, you may', cost(n, effect.cost), 'in place of the usual cost');
    case 'bonusDamage':
      return say(
        any(effect.source, 'spell or ability'),
        `deals ${amount(n, effect.amount)} Bonus Damage`,
        effect.to && `to ${any(effect.to, 'unit')}`,
      );
    case 'ignoreKeyword':
      return say(
        `[${effect.keyword}] is ignored while ${effect.while === 'paying' ? 'paying' : 'assigning combat damage'}`,
        effect.of.length > 0 && `for ${any(effect.of, 'object')}`,
        effect.at && `at ${things(n, effect.at)}`,
      );
    case 'rule':
      if (effect.parameter === 'visibility') return say('you may look at', any(effect.of));
      return say(
        RULE_NAMES[effect.parameter],
        effect.set !== undefined && `is ${effect.set}`,
        effect.add !== undefined && `changes by ${effect.add}`,
        effect.of.length > 0 && `for ${any(effect.of, 'object')}`,
      );
    case 'triggers':
      return say(
        'keyword' in effect.which ? `[${effect.which.keyword}]` : `"${effect.which.event}"`,
        `abilities of ${any(effect.of)}`,
        effect.at && `at ${any(effect.at, 'location')}`,
        effect.extra === 'never'
          ? 'do not trigger'
          : phrase(`trigger ${effect.extra} more`, effect.extra === 1 ? 'time' : 'times'),
      );
    case 'triggersAlso':
      return say(`"${effect.written}" abilities of ${any(effect.of)} also trigger on "${effect.also}"`);
  }
}
