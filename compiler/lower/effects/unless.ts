/** "... unless they pay": an instruction that a player can buy off. */
import type { Binder } from '../../resolve/context.ts';
import type * as T from '../../../grammar/text/tree.ts';
import type { Condition, Effect } from '../../../runtime/abilities/index.ts';
import { asSet } from '../things/selectors.ts';
import { lateName, newId, unsupported, within } from '../../resolve/context.ts';
import { bound, negate } from '../../resolve/shorthand.ts';
import { bindSteps } from './steps.ts';
import { mention } from '../../resolve/referents.ts';
import { noteTheirs } from '../things/writing.ts';

export function spareable(
  b: Binder,
  step: T.Step,
  unless: T.Modifier & { kind: 'unlessDoes' },
  effects: Effect[],
): void {
  const who = asSet(b, unless.who, { sorts: ['player'], action: 'told to act' });
  if (who.plural && (unless.who.kind !== 'described' || unless.who.determiner.kind !== 'one'))
    unsupported(b, unless.who, 'must be one player');
  const each = who.plural ? lateName(b, 'each') : undefined;
  const player = each ? bound(each) : who.selector;
  const [first] = unless.steps;
  const isTheirs = first?.clause.kind !== 'have';
  const yours = b.lastAttempt;
  // What is bought off has not happened, so its objects are where they were.
  const sent = b.mentions.map((one) => ({ one, zones: one.zones }));
  for (const { one } of sent) one.zones = one.namedIn ?? [];
  const offer = within(
    b,
    { actor: isTheirs && player.kind !== 'you' ? player : null, untargeted: true },
    () => bindSteps(b, unless.steps),
  );
  for (const { one, zones } of sent) one.zones = zones;
  const name = lateName(b, 'accepted');
  const done: Condition = (isTheirs ? b.lastAttempt?.did() : undefined) ?? { kind: 'did', name };
  if (b.lastAttempt && yours && player.kind !== 'you') b.lastAttempt = { ...b.lastAttempt, yours };
  if (player.kind !== 'you' && isTheirs) noteTheirs(b);
  if (unless.who.kind === 'possessed') mention(b, unless.who, who, { weak: true, isRemote: true });
  const choice: Effect = { id: newId(b, unless), kind: 'may', by: player, effects: offer, name };
  // Each is asked in turn, until one has done it.
  const isSettled: Condition = { kind: 'did', name: `${done.kind === 'did' ? done.name : name}.so far` };
  const asked: Effect = each
    ? {
        id: choice.id,
        kind: 'each',
        over: who.selector,
        name: each,
        effects: [{ id: choice.id, kind: 'if', condition: negate(isSettled), then: [choice] }],
      }
    : choice;
  b.writing.effects.push(asked, { id: newId(b, step), kind: 'if', condition: negate(done), then: effects });
}
