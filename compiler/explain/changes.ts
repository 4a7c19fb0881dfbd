/** Alterations of traits, and how long they last. */
import type { Change, Duration } from '../../runtime/abilities/index.ts';
import { ability, keywordName } from './abilities.ts';
import { amount, condition } from './measures.ts';
import { list, phrase, sentence, under, type Narrator } from './prose.ts';
import { things } from './things.ts';
import { events } from './events.ts';

const BORROWED = {
  keywords: 'keywords',
  exhaustAbilities: 'exhaust abilities',
  activatedAbilities: 'activated abilities',
  text: 'text',
};

export function duration(n: Narrator, lasting: Duration): string {
  switch (lasting.kind) {
    case 'turn':
      return 'until this turn ends';
    case 'combat':
      return 'until this combat ends';
    case 'resolution':
      return 'until this has finished resolving';
    case 'indefinite':
      return 'with no time limit';
    case 'nextTurn':
      return phrase(
        `until the ${lasting.until} of the next turn`,
        lasting.of && `of ${things(n, lasting.of, 'one')}`,
      );
    case 'until':
      return `until ${events(n, lasting.on)}`;
    case 'while':
      return `for as long as ${condition(n, lasting.condition)}`;
  }
}

function change(n: Narrator, made: Change): string {
  switch (made.kind) {
    case 'might': {
      const size = amount(n, made.amount);
      return phrase(
        /^-?\d+$/.test(size)
          ? `${size.startsWith('-') ? '' : '+'}${size} Might`
          : `extra Might equal to ${size}`,
        made.minimum !== undefined && `(to a minimum of ${made.minimum})`,
        made.maximum !== undefined && `(to a maximum of ${made.maximum})`,
      );
    }
    case 'raiseMight':
      return `enough Might to reach ${amount(n, made.to)}`;
    case 'baseMight':
      return `a base Might of ${amount(n, made.amount)}`;
    case 'grant':
      return made.ability.kind === 'keyword' ? keywordName(n, made.ability) : 'the ability below';
    case 'grantIfLacking':
      return `${keywordName(n, made.ability)} if it lacks that`;
    case 'loseKeyword':
      return `the loss of [${made.name}]`;
    case 'loseAbilities':
      return 'the loss of all its abilities';
    case 'borrow':
      return `the ${BORROWED[made.what]} of ${things(n, made.from)}`;
    case 'tag':
      return `the tag ${made.tag}`;
    case 'namedTag':
      return 'the tag that was named';
    case 'type':
      return `the type ${made.type}`;
    case 'control':
      return `a new controller (${things(n, made.by)})`;
    case 'endControl':
      return 'its former controller back';
    case 'copy':
      return `the copied traits of ${things(n, made.of)}`;
  }
}

/** A sentence made around the changes, with any granted ability spelt out below it. */
export function changes(n: Narrator, made: Change[], around: (gains: string) => string): string[] {
  n.names.set('affected', 'the one that gets it');
  const heading = around(
    list(
      made.map((each) => change(n, each)),
      'and',
    ),
  );
  const granted = made.flatMap((each) => {
    if (each.kind !== 'grant') return [];
    const given = each.ability;
    const isPlain =
      given.kind === 'keyword' && !given.effect && !given.abilities && !given.cost && !given.selector;
    return isPlain ? [] : ability({ ...n, self: 'the holder of this ability' }, given);
  });
  return granted.length > 0 ? under(heading, granted) : [sentence(heading)];
}
