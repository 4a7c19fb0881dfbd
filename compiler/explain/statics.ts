/** What a passive ability makes true. */
import type { Filter, Static } from '../../runtime/abilities/index.ts';
import { ability } from './abilities.ts';
import { soMany } from './amounts.ts';
import { changes } from './changes.ts';
import { IGNORED, cost, costChange, playTerms, resources } from './costs.ts';
import { described } from './descriptions.ts';
import { events } from './events.ts';
import { RULE_NAMES } from './words/glossary.ts';
import { LOCATION, THING, type Narrator } from './narrator.ts';
import { relationIn, without, pointedAt } from './nouns.ts';
import { ONE, capital, often, owned, phrase, sentence, under, type Noun, type Part } from './words/prose.ts';
import { phraseFor, place, things, zoneNames } from './things.ts';
import { aboutSelf } from '../resolve/shorthand.ts';

export function staticEffect(n: Narrator, effect: Static): string[] {
  const any = (filters: Filter[], noun: Noun = THING): string => described(n, filters, ONE, noun).words;
  const whose = (filters: Filter[], thing: string): string => owned(described(n, filters, ONE), thing);
  const say = (...parts: Part[]): string[] => [sentence(...parts)];
  switch (effect.kind) {
    case 'modify': {
      const subject = phraseFor(n, effect.of);
      return changes(n, effect.changes, subject, 'state', (has) => `${subject.words} ${has}`);
    }
    case 'forbid':
      return say(events(n, effect.on, { tense: 'cannot' }));
    case 'tax':
      return say(
        `it costs ${resources(n, effect.resources, effect.times)} each time that ${events(n, effect.on, { tense: 'present' })}`,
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
      const which =
        effect.label === 'additional' ? 'an additional cost' : `an additional [${effect.label}] cost`;
      if (effect.isChoice)
        return say(
          `while playing ${any(effect.of)}, its player ${effect.optional ? 'may' : 'must'} ${cost(n, effect.cost)}`,
        );
      const heading = `as ${which} to play ${any(effect.of)}, its player ${effect.optional ? 'may' : 'must'} ${cost(n, effect.cost)}`;
      if (effect.gains.length === 0) return say(heading);
      return under(
        `${heading}. If that is paid`,
        effect.gains.flatMap((each) =>
          ability(aboutSelf(effect.of) ? n : { ...n, self: 'the card being played' }, each),
        ),
      );
    }
    case 'playFrom': {
      const { zones } = effect.permission;
      const owner = zones.length < 3 ? relationIn(effect.of, 'owner') : undefined;
      return say(
        'you may play',
        any(without(effect.of, owner)),
        'from',
        zoneNames(zones, owner && phraseFor(n, owner.among, ONE)),
        effect.permission.anyOwner && ', whoever owns it',
        playTerms(n, effect.permission),
        effect.permission.perTurn !== undefined && `, at most ${often(effect.permission.perTurn)} each turn`,
      );
    }
    case 'playTo':
      return say(
        any(effect.of),
        effect.required ? 'can be played only to' : 'can also be played to',
        things(n, effect.to, ONE),
        effect.timing && `, with [${capital(effect.timing)}] timing`,
      );
    case 'enters':
      return say(any(effect.of).replace(/^another /, 'each other '), 'enters', effect.state);
    case 'moveTo':
      return say(
        any(effect.of),
        'can make a standard move from',
        any(effect.from, LOCATION),
        'to',
        any(effect.to, LOCATION),
      );
    case 'hideCost':
      return say('to hide a card, you may', cost(n, effect.cost), 'in place of the usual cost');
    case 'bonusDamage': {
      const [size, per] = soMany(n, effect.amount, ['Bonus Damage', 'Bonus Damage']);
      const source = any(effect.source, ['source of damage', 'sources of damage']);
      return say(source, 'deals', size, effect.to && `to ${any(effect.to)}`, per);
    }
    case 'ignoreKeyword':
      return say(
        `[${effect.keyword}] is ignored while ${effect.while === 'paying' ? 'paying' : 'assigning combat damage'}`,
        effect.of.length > 0 && `for ${any(effect.of)}`,
        effect.at && place(n, 'at', effect.at),
      );
    case 'rule':
      if (effect.parameter.startsWith('strikes') && effect.set === 1 && effect.add === undefined)
        return say(any(effect.of), 'deals its combat damage', RULE_NAMES[effect.parameter]);
      if (
        effect.parameter === 'deckLegends' &&
        effect.add === undefined &&
        pointedAt(effect.of)?.kind === 'self'
      )
        return say(`a deck that has this card may choose up to ${effect.set} extra legends`);
      if (effect.parameter === 'keepsMight' && effect.set === 1 && effect.add === undefined)
        return say('no passive ability takes Might from', any(effect.of));
      if (effect.parameter === 'keepsMightFromEnemies' && effect.set === 1 && effect.add === undefined)
        return say("no enemy's passive ability takes Might from", any(effect.of));
      if (effect.parameter === 'visibility' && (effect.set ?? 0) + (effect.add ?? 0) === 1)
        return say('you may look at', any(effect.of));
      return say(
        RULE_NAMES[effect.parameter],
        effect.set !== undefined && `is ${effect.set}`,
        effect.add !== undefined && `is ${effect.add < 0 ? 'lowered' : 'raised'} by ${Math.abs(effect.add)}`,
        effect.of.length > 0 && `for ${any(effect.of)}`,
      );
    case 'triggers':
      return say(
        whose(
          effect.of,
          `${'keyword' in effect.which ? `[${effect.which.keyword}]` : `"${effect.which.event}"`} abilities`,
        ),
        effect.at && `at ${any(effect.at, LOCATION)}`,
        effect.extra === 'never'
          ? 'do not trigger'
          : phrase(`trigger ${effect.extra} more`, effect.extra === 1 ? 'time' : 'times'),
      );
    case 'triggersAlso':
      return say(whose(effect.of, `"${effect.written}" abilities`), `also trigger on "${effect.also}"`);
  }
}
