/** The set-up lines of an arranged position, with the defaults filled in. */
import type { Setting } from '../../grammar/scenario/index.ts';
import type { Span } from '../../grammar/span.ts';
import { DOMAINS, type Domain } from '../../runtime/abilities/index.ts';
import type { Arrangement, Placement } from '../../runtime/scenario/script/scenario.ts';
import { basicRune, supplyBlank, supplyFiller } from './blanks.ts';
import { cardNamed, refuse, type Context } from './context.ts';
import { countersOf } from './counters.ts';
import { linkPlacements, placeEntries, type Placed } from './placements.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

export type Located = Setting & { span: Span };

const FILLERS = 20;
const RUNE_DECK = 12;
const PLENTY = 6;
/** Late enough that no rule or card treats the turn as an early one. */
const USUAL_ROUND = 3;

export function allOf<Kind extends Setting['kind']>(
  settings: Located[],
  kind: Kind,
): (Located & { kind: Kind })[] {
  return settings.filter((setting): setting is Located & { kind: Kind } => setting.kind === kind);
}

/** The one line that settles something. */
export function single<Line extends Located>(context: Context, lines: Line[]): Line | undefined {
  for (const line of lines.slice(1)) refuse(context, line.span, 'an earlier line has settled this already');
  return lines[0];
}

export function battlefieldCount(settings: Located[], players: number): number {
  const numbers = settings.map((setting) =>
    setting.kind === 'zone'
      ? (setting.place.battlefield ?? 0)
      : 'battlefield' in setting
        ? setting.battlefield
        : 0,
  );
  return Math.max(players === 2 ? 2 : 3, ...numbers);
}

function arrangeBattlefield(
  context: Context,
  settings: Located[],
  placed: Placed[],
  number: number,
): Arrangement['battlefields'][number] {
  const about = settings.filter((setting) => 'battlefield' in setting && setting.battlefield === number);
  const named = single(context, allOf(about, 'battlefieldCard'));
  const control = single(context, allOf(about, 'battlefieldControl'));
  if (named?.name && cardNamed(context, named.name)?.types.includes('battlefield') === false) {
    refuse(context, named.span, `"${named.name}" is not a battlefield`);
  }
  const here = placed.filter(({ placement }) => placement.battlefield === number);
  const units = here.filter(
    ({ placement }) =>
      placement.zone === 'board' && cardNamed(context, placement.card)?.types.includes('unit'),
  );
  const present = [...new Set(units.map(({ placement }) => placement.controller))];
  const controller = control ? control.player : (present[0] ?? null);
  const lastUnit = units.at(-1);
  // A card that is unknown has been reported, and may have been the unit that these checks miss.
  if (context.problems.length === 0) {
    if (!control && lastUnit && present.length > 1) {
      const example = `battlefield ${number} is controlled by P2`;
      refuse(
        context,
        lastUnit.entry.span,
        `several players have units here, so say who defends: "${example}"`,
      );
    } else if (control && controller !== null && present.length === 0) {
      refuse(
        context,
        control.span,
        `control of an empty battlefield is lost at once (${RULE.loseControl}): put a unit there`,
      );
    }
    for (const { placement, entry } of here) {
      if (placement.zone !== 'facedown' || placement.controller === controller) continue;
      const who = `P${placement.controller + 1}`;
      refuse(
        context,
        entry.span,
        `${who} must control battlefield ${number} to keep a card there: add a unit`,
      );
    }
  }
  return {
    card: named?.name ?? supplyBlank(context, `Battlefield ${number}`, 'battlefield'),
    controller,
    contestedBy: present.find((player) => player !== controller) ?? null,
    scored: allOf(about, 'battlefieldScored').map(({ player }) => player),
  };
}

/** The runes and the decks that a player has without listing them. */
function supplies(context: Context, own: Located[], controller: number): Placement[] {
  const copies = (count: number, card: string | undefined, zone: Placement['zone']): Placement[] =>
    card === undefined ? [] : Array.from({ length: count }, () => ({ card, controller, zone }));
  const padded = (area: 'deck' | 'runeDeck'): boolean =>
    !allOf(own, 'zone').some(({ place, exactly }) => exactly && place.area === area);
  const plenty: readonly Domain[] = allOf(own, 'plenty').length > 0 ? DOMAINS : [];
  return [
    ...plenty.flatMap((domain) => copies(PLENTY, basicRune(context, domain), 'board')),
    ...copies(padded('deck') ? FILLERS : 0, supplyFiller(context), 'deck'),
    ...copies(padded('runeDeck') ? RUNE_DECK : 0, basicRune(context, 'Fury'), 'runeDeck'),
  ];
}

function chosenChampion(placed: Placed[], player: number): string {
  const own = placed.filter(({ placement }) => (placement.owner ?? placement.controller) === player);
  const marked = own.find(({ entry }) => entry.traits.some((trait) => trait.kind === 'chosenChampion'));
  return (marked ?? own.find(({ placement }) => placement.zone === 'champion'))?.placement.card ?? '';
}

function extraLegends(context: Context, own: Located[]): string[] {
  const names = single(context, allOf(own, 'legends'))?.names ?? [];
  return names.map(({ text, span }, index) => {
    const card = cardNamed(context, text);
    if (card ? !card.types.includes('legend') : context.aliases.has(text))
      refuse(context, span, `"${text}" is not the name of a legend`);
    else if (names.findIndex((name) => name.text === text) < index)
      refuse(
        context,
        span,
        `extra legends differ from each other (${RULE.deckChoices}): list "${text}" once`,
      );
    return text;
  });
}

export function arrange(context: Context, settings: Located[], players: number): Arrangement {
  const placed = allOf(settings, 'zone').flatMap((setting) => placeEntries(context, setting));
  linkPlacements(context, placed);
  const whose = single(context, allOf(settings, 'turnPlayer'));
  const number = single(context, allOf(settings, 'turnNumber'));
  const phase = single(context, allOf(settings, 'phase'));
  if (number?.value === 0) refuse(context, number.span, 'the first turn is turn 1');
  for (const { values, span } of allOf(settings, 'rolls'))
    if (values.includes(0)) refuse(context, span, 'the lowest roll is 1');
  if (phase && whose?.start)
    refuse(context, phase.span, 'a turn starts with its Awaken Phase, not with this one');
  const turnPlayer = whose?.player ?? ((number?.value ?? 1) - 1) % players;
  const seats = Array.from({ length: players }, (_, player) =>
    settings.filter((setting) => 'player' in setting && setting.player === player),
  );
  return {
    kind: 'arranged',
    turn: number?.value ?? (USUAL_ROUND - 1) * players + turnPlayer + 1,
    turnPlayer,
    phase: phase?.phase ?? (whose?.start ? 'awaken' : 'main'),
    rolls: allOf(settings, 'rolls').flatMap(({ values }) => values),
    players: seats.map((own, player) => ({
      points: single(context, allOf(own, 'points'))?.value ?? 0,
      xp: single(context, allOf(own, 'xp'))?.value ?? 0,
      counters: countersOf(context, allOf(own, 'counters'), 'player'),
      pool: single(context, allOf(own, 'pool'))?.amounts ?? {},
      chosenChampion: chosenChampion(placed, player),
      legends: extraLegends(context, own),
    })),
    battlefields: Array.from({ length: battlefieldCount(settings, players) }, (_, index) =>
      arrangeBattlefield(context, settings, placed, index + 1),
    ),
    objects: [
      ...placed.map(({ placement }) => placement),
      ...seats.flatMap((own, player) => supplies(context, own, player)),
    ],
  };
}
