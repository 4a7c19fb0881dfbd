/** Checks that whatever a line names exists. */
import type { Mention } from '../../grammar/scenario/index.ts';
import { PRIMITIVE_KEYWORDS } from '../../runtime/abilities/index.ts';
import { cardIndexOf } from './card-index.ts';
import { cardNamed, quoted, refuse, unknownName, type Context } from './context.ts';
import { checkCounterName, counterWords } from './counters.ts';

const LARGEST_NUMBER = 999;
const MOST_BATTLEFIELDS = 9;

/** Reports a number that is out of range, which nothing may then be built from. */
export function checkRange(context: Context, mention: Mention, players: number): void {
  if (mention.kind === 'number' && (mention.value < 0 || mention.value > LARGEST_NUMBER)) {
    refuse(context, mention.span, `write a number from 0 to ${LARGEST_NUMBER}`);
  } else if (mention.kind === 'battlefield' && (mention.value < 1 || mention.value > MOST_BATTLEFIELDS)) {
    refuse(context, mention.span, `battlefields are numbered from 1 to at most ${MOST_BATTLEFIELDS}`);
  } else if (mention.kind === 'player' && mention.value >= players) {
    refuse(context, mention.span, `this mode has ${players} players: add a line such as "mode war"`);
  }
}

export function checkName(context: Context, mention: Mention): void {
  const counters = counterWords(context.library).map(({ name }) => name);
  if (mention.kind === 'counter') checkCounterName(context, mention);
  else if (mention.kind === 'keyword' && counters.includes(mention.text))
    refuse(
      context,
      mention.span,
      `${mention.text} is not a keyword: write "with ${mention.text}" or "has ${mention.text}"`,
    );
  else if (mention.kind === 'keyword') {
    const keywords = context.library.keywords.filter(({ sort }) => !sort);
    const names = [...PRIMITIVE_KEYWORDS, ...keywords.map(({ name }) => name)];
    if (names.includes(mention.text)) return;
    unknownName(
      context,
      'unknown-keyword',
      `there is no keyword [${mention.text}]`,
      mention,
      names,
      (name) => (mention.amount === undefined ? `[${name}]` : `[${name} ${mention.amount}]`),
    );
  } else if (mention.kind === 'card' || mention.kind === 'alias') {
    if (context.aliases.has(mention.text) || cardNamed(context, mention.text)) return;
    const alike = cardIndexOf(context.library).namesLike(mention.text);
    const names = [...context.aliases, ...context.blanks.keys(), ...alike];
    if (mention.kind === 'card') {
      context.missingCards.add(mention.text);
      unknownName(
        context,
        'unknown-card',
        `there is no card named "${mention.text}"`,
        mention,
        names,
        quoted,
      );
    } else {
      const message = `nothing is called ${mention.text}: give the name with "as", or put a card's name in quotes`;
      const write = (name: string): string => (counters.includes(name) ? name : quoted(name));
      unknownName(context, 'unknown-name', message, mention, [...names, ...counters], write);
    }
  }
}
