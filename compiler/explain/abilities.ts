/** Abilities: when each is used, what is chosen and paid first, and what then happens. */
import type {
  Ability,
  Card,
  ConditionalCostChange,
  Consequence,
  KeywordAbility,
  Script,
  Slot,
  Treatment,
} from '../../runtime/abilities/index.ts';
import { amount, constant, soMany } from './amounts.ts';
import { condition } from './conditions.ts';
import { cost, costChange, isSeveral, picks } from './costs.ts';
import { events, nameEvent } from './events.ts';
import { instructions } from './instructions.ts';
import { numberFor, outside, readsIn, type Narrator } from './narrator.ts';
import { nounOf } from './nouns.ts';
import { ONE, capital, list, often, phrase, sentence, short, under, type Noun } from './words/prose.ts';
import { staticEffect } from './statics.ts';
import { place, things } from './things.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

/** The keywords that have no text to spell out. */
const PRIMITIVES = new Map([
  ['Action', `It can also be played in a showdown, on any turn (${RULE.action}).`],
  [
    'Reaction',
    `It can be played whenever you have priority, even in answer to something (${RULE.reaction}).`,
  ],
  [
    'Hidden',
    `For 1 Power of any domain, it can be put facedown at a battlefield you control. From the next turn it can be played there as a Reaction, ignoring its base cost, and its targets must be there where the text allows it (${RULE.hidden}).`,
  ],
  [
    'Repeat',
    `Paying this additional cost carries out the instructions again, with choices of their own (${RULE.repeat}).`,
  ],
  ['Tank', `It must be assigned combat damage first (${RULE.tank}).`],
  ['Backline', `It must be assigned combat damage last (${RULE.backline}).`],
  [
    'Weaponmaster',
    `When it is played, you may pay the Equip cost of one of your Equipment, less 1 Power, to attach that to it (${RULE.weaponmaster}).`,
  ],
  ['Unique', `A deck can hold only one (${RULE.unique}).`],
]);

const FRESH = {
  ever: 'not yet chosen while this has been on the board',
  thisTurn: 'not yet chosen this turn',
  thisItem: 'not yet chosen for this spell or ability',
};

/** Calls it "the target", or "target 2" if its ability has several. Gives the heading of its line. */
function nameSlot(n: Narrator, name: string, kind: string, noun: Noun, plural: boolean): string {
  const nth = numberFor(n, `${n.section} ${kind}`);
  const heading = nth ? phrase(kind, plural && 'group', String(nth)) : `${kind}${plural ? 's' : ''}`;
  n.names.set(name, { ...short(nth ? heading : `the ${heading}`, plural), noun });
  return heading;
}

const isHidden = ({ abilities }: Card): boolean =>
  abilities.some((each) => each.kind === 'keyword' && each.name === 'Hidden');

function slot(n: Narrator, chosen: Slot, needs: string[]): string[] {
  switch (chosen.kind) {
    case 'target': {
      const what = picks(n, chosen);
      const heading = nameSlot(n, chosen.name, 'target', nounOf(n, chosen.from), isSeveral(chosen));
      if (constant(n, chosen.min) !== 0 && !chosen.when)
        needs.push(things(n, { kind: 'bound', name: chosen.name }));
      return [
        sentence(
          `${heading}:`,
          what,
          chosen.anywhere && isHidden(n.card) && ', not limited to where this card was hidden',
          chosen.when && phrase(', only if', condition(n, chosen.when)),
          chosen.split && ', no more of them than there is damage',
        ),
      ];
    }
    case 'destination': {
      const what = `${things(n, chosen.from, ONE)}, for the move of ${things(n, chosen.mover)}`;
      return [sentence(`${nameSlot(n, chosen.name, 'destination', nounOf(n, chosen.from), false)}:`, what)];
    }
    case 'mode': {
      const modes = chosen.options.flatMap((slots, index) => {
        const lines = slots.flatMap((each) => slot(n, each, []));
        return lines.length > 0 ? under(`mode ${index + 1}`, lines) : [`Mode ${index + 1}: no targets.`];
      });
      if (chosen.options.every((slots) => slots.length > 0)) needs.push('the targets of one mode');
      const least = chosen.count ? `${chosen.count} different modes` : 'one mode';
      return under(
        phrase(
          least,
          chosen.most && `, or up to ${amount(n, chosen.most)}`,
          chosen.raised &&
            `, or ${chosen.raised.optional ? 'up to ' : ''}${chosen.raised.count} if ${condition(n, chosen.raised.when)}`,
          chosen.fresh && (chosen.most ?? chosen.raised) && ',',
          chosen.fresh && FRESH[chosen.fresh],
        ),
        modes,
      );
    }
  }
}

/** The cost is told after the choices (355-357), but worded first, since a target may refer to it. */
function script(
  n: Narrator,
  { slots, effects }: Script,
  verb: string,
  paying = (): string[] => [],
): string[] {
  const paid = paying();
  const needs: string[] = [];
  const chosen = slots.flatMap((each) => slot(n, each, needs));
  return [
    ...(chosen.length > 0
      ? under(`chosen as it is ${verb}, before anyone can react (${RULE.playChoices})`, chosen)
      : ['It has no targets.']),
    ...(needs.length > 0
      ? [
          sentence(
            `it cannot be ${verb} unless ${list(needs, 'and')} can be chosen (${RULE.targetsRequired})`,
          ),
        ]
      : []),
    ...paid,
    ...under('when it resolves', instructions(n, effects)),
  ];
}

export function consequence(n: Narrator, then: Consequence): string[] {
  const { condition: test, optional, cost: price } = then;
  return [
    ...(test ? [sentence('it triggers only if', condition(n, test))] : []),
    ...(optional ? ['You decide whether to use it as it is put on the chain.'] : []),
    ...script(n, then.script, 'put on the chain', () =>
      price ? [sentence('cost, paid as it is put on the chain:', cost(n, price))] : [],
    ),
  ];
}

export function givenEffect(n: Narrator): string[] {
  const given = n.keywords.at(-1)?.effect;
  return given ? consequence(outside(n), given) : [];
}

function discounts(n: Narrator, all: ConditionalCostChange[] = []): string[] {
  return all.map((each) =>
    sentence(
      'it costs',
      costChange(n, each.change),
      each.condition && phrase('if', condition(n, each.condition)),
    ),
  );
}

function limit({ perTurn, ever }: { perTurn?: number; ever?: true }): string[] {
  return perTurn === undefined
    ? []
    : [`At most ${often(perTurn)} ${ever ? 'for as long as it stays in play' : 'each turn'}.`];
}

function treatment(n: Narrator, how: Treatment): string[] {
  switch (how.kind) {
    case 'instead':
    case 'before':
    case 'after': {
      const heading = {
        instead: 'this happens instead',
        before: 'this happens first',
        after: 'this happens straight after',
      };
      const steps = instructions(n, how.effects);
      const entry = how.enterAt ? [sentence('it enters', place(n, 'at', how.enterAt))] : [];
      return under(heading[how.kind], [...steps, ...entry]);
    }
    case 'prevent':
      return [how.amount ? sentence(`prevent ${amount(n, how.amount)} of it, in all`) : 'Prevent all of it.'];
    case 'multiply':
      return [`Multiply it by ${how.factor}${Number.isInteger(how.factor) ? '' : ', and round down'}.`];
    case 'increase':
      return [`${how.by < 0 ? 'Reduce' : 'Increase'} it by ${Math.abs(how.by)}.`];
  }
}

export function keywordName(n: Narrator, { name, value }: KeywordAbility): string {
  if (!value) return `[${name}]`;
  const [size, per] = soMany(n, value, ['', '']);
  return phrase(`[${phrase(name, size.trim())}]`, per);
}

function keyword(n: Narrator, used: KeywordAbility): string[] {
  const definition = n.library.keywords.find(({ name }) => name === used.name);
  const isCircular = n.keywords.some(({ name }) => name === used.name);
  const inner = { ...n, keywords: [...n.keywords, used], reads: readsIn(definition, n.reads) };
  const body = isCircular ? [] : (definition?.abilities ?? []).flatMap((each) => ability(inner, each));
  if (body.length === 0) {
    body.push(PRIMITIVES.get(used.name) ?? 'It does nothing by itself, but other cards can look for it.');
    if (used.cost) body.push(sentence('cost:', cost(n, used.cost)));
  }
  return under(keywordName(n, used), [...body, ...discounts(n, used.costChanges)]);
}

export function ability(n: Narrator, it: Ability): string[] {
  const [heading = '', ...rest] = meaning(n, it);
  const where = it.zone ? under('', [`It works only while the card is in your ${it.zone}.`]).slice(1) : [];
  return [heading, ...where, ...rest];
}

function meaning(around: Narrator, it: Ability): string[] {
  const n =
    'on' in it ? nameEvent(around, it.event, it.on, it.kind === 'replacement' ? 'would' : 'past') : around;
  switch (it.kind) {
    case 'keyword':
      return keyword(n, it);
    case 'spell':
      return under('spell', script(n, it.script, 'played'));
    case 'activated': {
      const paying = (): string[] => [sentence('cost:', cost(n, it.cost)), ...discounts(n, it.costChanges)];
      return under(phrase('activated ability', it.timing && `, with [${capital(it.timing)}] timing`), [
        ...(it.anyPlayer
          ? ['Any other player may use it in their own Main Phase, and then controls it.']
          : []),
        ...(it.onlyIf ? [sentence('it can be used only if', condition(n, it.onlyIf))] : []),
        ...limit(it),
        ...('kind' in it.script ? [...paying(), ...givenEffect(n)] : script(n, it.script, 'used', paying)),
      ]);
    }
    case 'triggered':
      return under(`triggered ability, when ${events(n, it.on, { tense: 'present' })}`, [
        ...(it.controller ? [sentence('it is controlled by', things(n, it.controller))] : []),
        ...limit(it),
        ...('kind' in it.then ? givenEffect(n) : consequence(n, it.then)),
      ]);
    case 'passive':
      return under(phrase('passive ability', it.condition && phrase(', while', condition(n, it.condition))), [
        ...staticEffect(n, it.effect),
        ...limit(it),
      ]);
    case 'replacement':
      if (
        it.asPlayed &&
        !(it.condition ?? it.cost ?? it.optionalFor ?? it.perTurn) &&
        'effects' in it.treatment
      )
        return under(
          `as it is played, before its costs are paid (${RULE.playChoices})`,
          instructions(n, it.treatment.effects),
        );
      if (it.treatment.kind === 'after' && it.treatment.effects[0]?.kind === 'byHand')
        return [`By hand, with free moves, whenever it applies: ${it.treatment.effects[0].text}`];
      return under(`replacement, using no chain, when ${events(n, it.on, { tense: 'would' })}`, [
        ...(it.condition ? [sentence('it applies only if', condition(n, it.condition))] : []),
        ...(it.asPlayed ? [sentence('it applies as the card is played')] : []),
        ...(it.optionalFor ? [sentence(things(n, it.optionalFor), 'may decline it')] : []),
        ...limit(it),
        ...(it.cost ? [sentence('cost:', cost(n, it.cost))] : []),
        ...treatment(n, it.treatment),
      ]);
    case 'dependent': {
      const heading = phrase('only while', condition(n, it.condition));
      if (Array.isArray(it.abilities))
        return under(
          heading,
          it.abilities.flatMap((each) => ability(n, each)),
        );
      const outer = outside(n);
      const given = (n.keywords.at(-1)?.abilities ?? []).flatMap((each) => ability(outer, each));
      return under(heading, given.length > 0 ? given : ['The spell does more, as shown below.']);
    }
  }
}
