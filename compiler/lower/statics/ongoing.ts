/** Lasting rules and delayed abilities. "Here" and "my Might" in what they apply to are read once, when they are made (359.3.f.2). */
import type { Amount, Effect, Selector } from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import { emit, lateName } from '../../resolve/context.ts';
import { bound } from '../../resolve/shorthand.ts';
import { isSame } from '../../resolve/search.ts';

type Ongoing = Effect & { kind: 'ongoing' };
type Note = Omit<Effect & { kind: 'note' }, 'id' | 'kind' | 'name'>;

/** What these hold is read later: each time that the ability applies, or by another that it gives. */
const LATER = new Set(['while', 'then', 'treatment', 'changes', 'gains']);

/** Whether the instruction knows the thing, which the ability that it makes may not. */
function isKnown(b: Binder, thing: Selector): boolean {
  if (thing.kind === 'event') return b.events.some(({ name }) => name === thing.name);
  return (
    thing.kind === 'self' ||
    (thing.kind === 'bound' && b.mentions.some(({ selector }) => isSame(selector, thing)))
  );
}

const isQuery = (part: object): part is Selector | Amount => 'kind' in part && 'of' in part;

function noteFor(b: Binder, part: object): Note | undefined {
  if (!isQuery(part)) return undefined;
  if (part.kind === 'related' && part.relation === 'location' && isKnown(b, part.of))
    return part.of.kind === 'self' && b.speaker.includes('battlefield') ? undefined : { of: part };
  if (part.kind === 'stat' && part.over === 'one' && isKnown(b, part.of))
    return { of: part.of, stat: part.stat };
  return undefined;
}

export function emitOngoing(b: Binder, effect: Ongoing): void {
  const names = new Array<{ note: Note; name: string }>();
  const fixed = (part: unknown): unknown => {
    if (typeof part !== 'object' || part === null) return part;
    if (Array.isArray(part)) return part.map(fixed);
    const note = noteFor(b, part);
    if (!note)
      return Object.fromEntries(
        Object.entries(part).map(([key, value]) => [key, LATER.has(key) ? value : fixed(value)]),
      );
    let name = names.find((known) => isSame(known.note, note))?.name;
    if (!name) {
      name = lateName(b, 'then');
      names.push({ note, name });
      emit(b, { id: effect.id, kind: 'note', name, ...note });
    }
    return note.stat ? { kind: 'number', name } : bound(name);
  };
  const ability = fixed(effect.ability);
  emit(b, names.length > 0 ? Object.assign(effect, { ability }) : effect);
}
