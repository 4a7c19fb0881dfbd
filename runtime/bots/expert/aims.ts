/** Whether a choice that a card asks for helps or harms what is chosen. */
import {
  someNode,
  type Ability,
  type Card,
  type Library,
  type Part,
  type Selector,
} from '../../game/index.ts';
import { OBJECT_YIELDS, contextIn, sizeOf, worthOfChange } from './goods.ts';

export interface Aim {
  /** Above 0 it helps, and below 0 it harms. At 0, only trying will tell. */
  sign: number;
  /** The damage that it deals, if that is what it does. */
  damage?: number;
  /** Whether it leaves its object exhausted, if it readies or exhausts it. */
  exhausts?: boolean;
}

const UNCLEAR: Aim = { sign: 0 };

function aimOfPart(part: Part, name: string, library: Library): Aim | undefined {
  const isChosen = (selector: Selector): boolean => selector.kind === 'bound' && selector.name === name;
  if (part.kind === 'act' && isChosen(part.on)) {
    const usual = OBJECT_YIELDS[part.action];
    const isTurn = part.action === 'ready' || part.action === 'exhaust';
    return usual && { sign: Math.sign(usual[1]), ...(isTurn && { exhausts: part.action === 'exhaust' }) };
  }
  if (part.kind === 'deal' && isChosen(part.to)) return { sign: -1, damage: sizeOf(part.amount) };
  if (part.kind === 'play' && isChosen(part.what)) return { sign: 1 };
  if (part.kind !== 'apply' || !isChosen(part.to)) return undefined;
  const worths = part.changes.map((change) => worthOfChange(change, contextIn(library)));
  return { sign: Math.sign(worths.reduce((sum, worth) => sum + worth, 0)) };
}

function addAims(ability: Ability, library: Library, aims: Map<number, Aim>): void {
  const parts: Part[] = [];
  someNode(ability, (part: Part) => parts.push(part) < 0);
  const aimAt = (name: string): Aim =>
    parts.map((part) => aimOfPart(part, name, library)).find((aim) => aim !== undefined) ?? UNCLEAR;
  for (const part of parts) {
    if (part.kind === 'target') aims.set(part.id, aimAt(part.name));
    else if ('choice' in part && part.choice) aims.set(part.id, aimAt(part.choice.name));
  }
}

const known = new WeakMap<Card, Map<number, Aim>>();

/** `node` is the part of the card's text that asks. */
export function aimOf(library: Library, card: Card, node: number): Aim {
  let aims = known.get(card);
  if (!aims) {
    known.set(card, (aims = new Map()));
    for (const ability of [...card.abilities, ...card.effectAbilities]) addAims(ability, library, aims);
  }
  return aims.get(node) ?? UNCLEAR;
}
