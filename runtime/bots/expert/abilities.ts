/** What an ability of a permanent is good for: its yields, how often it gives them, and what a plan must know of it. */
import {
  someNode,
  type Ability,
  type Cost,
  type EventPattern,
  type Filter,
  type Library,
  type Part,
} from '../../game/index.ts';
import {
  contextIn,
  scaled,
  sideAmong,
  sizeOf,
  totalOf,
  yieldsOfEffects,
  yieldsOfScript,
  yieldsOfStatic,
  type Context,
  type Yield,
} from './goods.ts';

export interface Reading {
  yields: Yield[];
  /** The yields come each `round`, each round that it holds a battlefield, `once`, or at its `death`. */
  when: 'round' | 'holding' | 'once' | 'death';
  /** The Might that it gives its holder in some part of a combat, as Assault does. */
  might: number;
  /** The Energy that exhausting its holder adds. */
  adds: number;
  /** The counter that it spends. */
  spends: string | undefined;
  /** It kills its holder as a turn begins. */
  dooms: boolean;
  ganks: boolean;
  /** It lets its card be played in answer to something. */
  isQuick: boolean;
  /** It has a part in a move or a combat, which only playing that out will show. */
  stirs: boolean;
  /** It may do something as its card is played, or straight after. */
  arrives: boolean;
  /** What it does then may depend on where its card is played. */
  isLocal: boolean;
  /** It readies something, and so can do more once other things have been done. */
  readies: boolean;
}

const NOTHING: Reading = {
  yields: [],
  when: 'round',
  might: 0,
  adds: 0,
  spends: undefined,
  dooms: false,
  ganks: false,
  isQuick: false,
  stirs: false,
  arrives: false,
  isLocal: false,
  readies: false,
};

/** How often each happens in a round, to one permanent or to one player. */
const RATES: Partial<Record<EventPattern['event'], number>> = {
  phase: 1,
  play: 0.8,
  hold: 0.6,
  move: 0.6,
  kill: 0.5,
  defend: 0.25,
};
const USUAL_RATE = 0.4;
const ACTIVATION_RATE = 0.8;
/** The share of its uses that a condition leaves. */
const CONDITIONAL = 0.5;

const STIRRING = new Set([
  'move',
  'attack',
  'defend',
  'conquer',
  'combatStart',
  'showdownStart',
  'winCombat',
]);

const COMBAT_STATUSES = new Set(['attacking', 'defending', 'inCombat', 'alone', 'oneOnOne']);

const isSelf = (filters: Filter[] | undefined): boolean =>
  filters?.some((filter) => filter.kind === 'is' && filter.among.kind === 'self') === true;

const isOwn = ({ event, subject }: EventPattern, ...events: EventPattern['event'][]): boolean =>
  events.includes(event) && isSelf(subject);

const isInCombat = (root: unknown): boolean =>
  someNode(root, (part: Part) => part.kind === 'status' && COMBAT_STATUSES.has(part.status));

const isAboutPlace = (root: unknown): boolean =>
  someNode(root, (part: Part) => part.kind === 'related' && part.relation === 'location');

const entersReady = (root: unknown): boolean => someNode(root, (part: Part) => part.kind === 'enters');

/** The share of an ability's yield that is left once it is paid for. */
function netOf(cost: Cost = []): number {
  let price = 0;
  for (const part of cost) {
    if (part.kind === 'resources') price += part.resources.energy + 1.5 * part.resources.power.length;
    else if (part.kind !== 'act' || part.on.kind !== 'self') price += 2;
  }
  return 1 / (1 + 0.35 * price);
}

function readTrigger({ on, then }: Ability & { kind: 'triggered' }, context: Context): Partial<Reading> {
  if (!('script' in then)) return {};
  const patterns = on.filter((pattern) => !isOwn(pattern, 'play', 'enter'));
  const arrives = on.some(({ event }) => event === 'play' || event === 'enter');
  const [first] = then.script.effects;
  const killsSelf = first?.kind === 'act' && first.action === 'kill' && first.on.kind === 'self';
  if (killsSelf && !then.condition && !then.optional && on[0]?.phase === 'beginning')
    return { dooms: true, yields: [['removal', -1]], when: 'death' };
  const gross = yieldsOfScript(then.script, context);
  const share =
    then.optional && totalOf(gross) < 0 ? 0 : netOf(then.cost) * (then.condition ? CONDITIONAL : 1);
  if (patterns.some((pattern) => isOwn(pattern, 'kill', 'leave', 'toTrash')))
    return { arrives, when: 'death', yields: scaled(gross, share) };
  const rate = patterns.reduce((sum, { event }) => sum + (RATES[event] ?? USUAL_RATE), 0);
  return {
    arrives,
    when: patterns.every((pattern) => isOwn(pattern, 'hold')) ? 'holding' : 'round',
    yields: scaled(gross, share * rate),
    stirs: patterns.some(({ event }) => STIRRING.has(event)),
  };
}

function readActivated(ability: Ability & { kind: 'activated' }, context: Context): Partial<Reading> {
  const { cost, script, onlyIf, ever } = ability;
  if (!('effects' in script)) return {};
  const gross = yieldsOfScript(script, context);
  const uses = (action: string): boolean =>
    cost.some((part) => part.kind === 'act' && part.on.kind === 'self' && part.action === action);
  const isOnce = ever === true || uses('kill') || uses('banish') || uses('recycle');
  const isAdd = someNode(script, (part: Part) => part.kind === 'add');
  const share = netOf(cost) * (onlyIf ? CONDITIONAL : 1) * (isOnce ? 1 : ACTIVATION_RATE);
  return {
    when: isOnce ? 'once' : 'round',
    yields: totalOf(gross) > 0 ? scaled(gross, share) : [['other', share]],
    adds:
      isAdd && !isOnce && uses('exhaust') && cost.length === 1
        ? Math.floor(totalOf(gross.filter(([good]) => good === 'energy')))
        : 0,
    spends: cost.find((part) => part.kind === 'counters')?.word,
  };
}

function readPassive(
  { effect, condition }: Ability & { kind: 'passive' },
  context: Context,
): Partial<Reading> {
  if (effect.kind === 'modify' && effect.of.kind === 'self') {
    const amounts = effect.changes.map((change) => (change.kind === 'might' ? sizeOf(change.amount) : 0));
    const isRole = condition?.kind === 'matches' && condition.filters.length === 1 && isInCombat(condition);
    const stirs = !isRole && (isInCombat([condition, effect]) || isAboutPlace([condition, effect]));
    return { might: amounts.reduce((sum, amount) => sum + amount, 0), stirs };
  }
  if ('of' in effect && Array.isArray(effect.of) && isSelf(effect.of)) {
    if (effect.kind === 'moveTo') return { ganks: true };
    if (effect.kind === 'playTo') return { isQuick: effect.timing !== undefined, arrives: !effect.timing };
    if (effect.kind !== 'rule' && effect.kind !== 'triggers') return { arrives: true };
  }
  return {
    yields: yieldsOfStatic(effect, context),
    arrives: effect.kind === 'modify',
    stirs:
      'on' in effect
        ? effect.on.some(({ event }) => event !== 'choose' && event !== 'play')
        : effect.kind === 'rule' ||
          (effect.kind === 'modify' && (isInCombat(effect) || isAboutPlace(effect))),
  };
}

function readReplacement(ability: Ability & { kind: 'replacement' }, context: Context): Partial<Reading> {
  const [pattern] = ability.on;
  const { treatment } = ability;
  const arrives = ability.on.some((each) => isOwn(each, 'play', 'enter', 'finalize'));
  if (arrives || ability.asPlayed) return { arrives: true };
  const isHarm = pattern?.event === 'kill' || pattern?.event === 'deal';
  const side = sideAmong(pattern?.subject, context) || 1;
  if (isHarm && (treatment.kind === 'instead' || treatment.kind === 'prevent'))
    return { yields: [['shelter', side > 0 ? 1 : 0.2]], stirs: true };
  if (isHarm && !('effects' in treatment)) return { yields: [['damage', isSelf(pattern.subject) ? -1 : 1]] };
  const added = 'effects' in treatment ? yieldsOfEffects(treatment.effects, context) : [];
  return { yields: [['other', 0.5], ...scaled(added, USUAL_RATE / 2)] };
}

function read(ability: Ability, context: Context): Partial<Reading> {
  if (ability.zone) return {};
  switch (ability.kind) {
    case 'spell':
      return { yields: yieldsOfScript(ability.script, context), when: 'once' };
    case 'triggered':
      return readTrigger(ability, context);
    case 'activated':
      return readActivated(ability, context);
    case 'passive':
      return readPassive(ability, context);
    case 'replacement':
      return readReplacement(ability, context);
    default:
      return {};
  }
}

const known = new WeakMap<Library, WeakMap<Ability, Reading>>();

/** Reads each ability once. It is for one library, since a reading follows the words that are defined there. */
export function readerOf(library: Library): (ability: Ability) => Reading {
  const readings = known.get(library) ?? new WeakMap<Ability, Reading>();
  known.set(library, readings);
  return (ability) => {
    let reading = readings.get(ability);
    if (reading) return reading;
    reading = { ...NOTHING, ...read(ability, contextIn(library)) };
    const isPlaced = ability.kind === 'triggered' && ability.on.some(({ at }) => at);
    reading.isLocal = reading.arrives && (isPlaced || isAboutPlace(ability) || entersReady(ability));
    reading.readies = someNode(ability, (part: Part) => part.kind === 'act' && part.action === 'ready');
    readings.set(ability, reading);
    return reading;
  };
}
