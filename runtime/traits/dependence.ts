/** What the parts of an ability depend on, where that decides when they can be worked out. */
import { anyPart, SHOWN } from '../abilities/index.ts';

export const asksTargets = anyPart((part) => part.kind === 'related' && part.relation === 'targets');
export const asksLocation = anyPart((part) => part.kind === 'related' && part.relation === 'location');
export const asksShown = anyPart((part) => part.kind === 'bound' && part.name === SHOWN);
/** Whether it could change with an optional cost, or with what is shown. */
export const asksPaid = anyPart(
  (part) => part.kind === 'paid' || (part.kind === 'bound' && part.name === SHOWN),
);
export const asksItem = anyPart((part) => part.kind === 'item');
export const asksRunes = anyPart((part) => part.kind === 'type' && part.type === 'rune');
export const asksPrivateZone = anyPart(
  (part) => 'zones' in part && part.zones.some((zone) => zone === 'hand' || zone === 'facedown'),
);

/** Whether it could tell one of several simultaneous events from another. */
export const asksEvent = anyPart(
  (part) =>
    part.kind === 'eventAmount' ||
    (part.kind === 'event' && ['subject', 'at', 'from', 'other'].includes(part.role)),
);
