/** Abilities that are right in themselves, but that the rest of their card gives no chance to work. */
import type { Ability, EventPattern } from '../../runtime/abilities/index.ts';
import type { CardHeader, TextOptions } from '../model/contract.ts';
import type { Finding } from './finding.ts';
import { holds } from './walk.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

/** The keywords that only say when or how a card is played. */
const OF_PLAY = [
  'Action',
  'Reaction',
  'Hidden',
  'Repeat',
  'Flow',
  'Accelerate',
  'Ambush',
  'Vision',
  'Weaponmaster',
];

function isOwnPlay({ event, subject = [] }: EventPattern): boolean {
  return event === 'play' && subject.some((each) => each.kind === 'is' && each.among.kind === 'self');
}

function inEffectText(ability: Ability): Finding[] {
  const isOnPlay =
    ability.kind === 'keyword'
      ? OF_PLAY.includes(ability.name)
      : ability.kind === 'triggered' && ability.on.every(isOwnPlay);
  if (!isOnPlay) return [];
  const message = 'a unit has effect text only once it is equipped, which is after it was played';
  return [
    {
      code: 'no-effect',
      at: ability.id,
      message,
      label: 'move it to the rules text',
      rule: RULE.effectTextApplies,
    },
  ];
}

/** On a battlefield "you" is its controller, which an attacker is not until the combat is over. */
function missesAttacker(ability: Ability): Finding[] {
  const isMissed = ({ event, by = [], at = [] }: EventPattern): boolean =>
    ['attack', 'winCombat', 'loseCombat'].includes(event) &&
    by.some((each) => each.kind === 'is' && each.among.kind === 'you') &&
    holds(at, (each) => each['kind'] === 'self');
  if (ability.kind !== 'triggered' || !ability.on.some(isMissed)) return [];
  const message = '"you" is whoever controls this battlefield, so this never triggers for the attacker';
  const label = 'write "When a player ...", and "they"';
  return [
    { code: 'trigger-never-fires', at: ability.id, message, label, rule: RULE.uncontrolledBattlefield },
  ];
}

export function misplacedAbilities(
  abilities: Ability[],
  card: CardHeader,
  part: TextOptions['part'],
): Finding[] {
  if (part === 'effect') return abilities.flatMap(inEffectText);
  if (card.types.includes('battlefield')) return abilities.flatMap(missesAttacker);
  const has = (name: string): boolean =>
    holds(abilities, (each) => each['kind'] === 'keyword' && each['name'] === name);
  return abilities.flatMap((ability): Finding[] => {
    const at = ability.id;
    const keyword = ability.kind === 'keyword' && ability.name;
    if (keyword === 'Equip' && !card.tags.includes('Equipment')) {
      const message = '[Equip] is for Equipment, and this gear does not have that tag';
      return [
        { code: 'keyword-on-wrong-type', at, message, label: 'add the tag Equipment', rule: RULE.equip },
      ];
    }
    if (keyword === 'Action' && abilities.some((each) => each.kind === 'keyword' && each.name === 'Reaction'))
      return [
        {
          code: 'no-effect',
          at,
          message: '[Reaction] already allows all that [Action] does',
          label: 'remove it',
          rule: RULE.reactionTypes,
        },
      ];
    const isFromHiding =
      ability.kind === 'triggered' &&
      ability.on.every((each) => isOwnPlay(each) && each.fromZones?.includes('facedown'));
    if (!isFromHiding || has('Hidden')) return [];
    const message = 'this card has no [Hidden], so it is never face down';
    return [{ code: 'trigger-never-fires', at, message, label: 'add [Hidden]', rule: RULE.hidden }];
  });
}
