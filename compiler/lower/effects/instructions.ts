/** Each kind of action to its instruction, and the steps that all instructions share. */
import type * as T from '../../../grammar/text/tree.ts';
import type { Binder, Meaning } from '../../resolve/context.ts';
import type { Need } from '../../resolve/referents.ts';
import { bindAmount, bindResources } from '../things/amounts.ts';
import { emit, newId, OBJECT_SORTS, PLACE_SORTS, refuse, under, unsupported } from '../../resolve/context.ts';
import { pick } from '../things/choices.ts';
import { selfFrom, zoneAction } from '../statics/costs.ts';
import { counting } from './counted.ts';
import { dealing, doubling, giving } from './might.ts';
import { Modifiers, bindDuration } from '../things/modifiers.ts';
import { mentionOwner, moving, putting } from './moves.ts';
import { knownTag } from '../../resolve/nouns.ts';
import { hiding, playing } from './plays.ts';
import { mention, refer } from '../../resolve/referents.ts';
import { asSet } from '../things/selectors.ts';
import { bound, filtered, fixed, having, not, related, times, YOU } from '../../resolve/shorthand.ts';
import { ACTS, MOVED, triggerEvent } from '../../resolve/verbs.ts';
import { given, swappingControl } from './control.ts';
import { paying, acting, choosing, revealingUntil } from './acts.ts';
import { actedBy, attempt, noted, sendTo } from '../things/writing.ts';
import { RULE } from '../../../runtime/abilities/rule-numbers.ts';
import { changingCounters, movingCounters } from '../inventions/counters.ts';
import { conjuring, copying, transforming } from '../inventions/copies.ts';
import { rolling, searching, shuffling } from '../inventions/chance.ts';
import { tokenOf, tokens } from './tokens.ts';
import { says } from '../../resolve/search.ts';

export type Of<Kind extends T.Action['kind']> = T.Action & { kind: Kind };
/** "From your Champion Zone" after the verb phrase belongs to its object. */
export function withOrigin(b: Binder, what: T.Phrase, from: T.Phrase | undefined): T.Phrase {
  if (!from) return what;
  if (what.kind === 'described')
    return { ...what, qualifiers: [...what.qualifiers, { kind: 'place', preposition: 'from', place: from }] };
  if (what.kind === 'self') selfFrom(b, what, from);
  else if (what.kind !== 'it' || from.kind !== 'zone') unsupported(b, from, 'cannot be used here');
  return what.kind === 'it' ? { ...what, from } : what;
}

export function pair(b: Binder, phrase: T.Phrase, need: Need): Meaning {
  const picked = pick(b, phrase, need);
  if (!picked.plural) unsupported(b, phrase, 'is one thing, and this needs two');
  return picked;
}

export function bindAction(b: Binder, action: T.Action, modifiers: Modifiers): void {
  const id = (): number => newId(b, action);
  switch (action.kind) {
    case 'act':
      return acting(b, action, modifiers);
    case 'counters':
      return action.how === 'spend'
        ? paying(b, action, [{ kind: 'action', action }])
        : changingCounters(b, action, modifiers);
    case 'moveCounters':
      return movingCounters(b, action);
    case 'transform':
      return transforming(b, action, modifiers);
    case 'copy':
      return copying(b, action);
    case 'conjure':
      return conjuring(b, action, modifiers);
    case 'search':
      return searching(b, action);
    case 'shuffle':
      return shuffling(b, action);
    case 'byHand':
      b.lastAttempt = null;
      return void emit(b, { id: id(), kind: 'byHand', text: action.text });
    case 'roll':
      return rolling(b, action);
    case 'show':
      return unsupported(b, action, 'belongs after "As you play me, you may"');
    case 'retarget':
      if (!b.writing.replacing || !b.events.at(-1)?.patterns.every(({ event }) => event === 'choose'))
        unsupported(b, action, 'can follow only "would choose"');
      return void emit(b, { id: id(), kind: 'retarget', to: pick(b, action.what, {}).selector });
    case 'put':
      return putting(b, action, modifiers);
    case 'count':
      return counting(b, action, modifiers);
    case 'deal':
      return dealing(b, action, modifiers);
    case 'give':
      return giving(b, action, modifiers);
    case 'halve':
    case 'double':
    case 'raise':
      return doubling(b, action, modifiers);
    case 'move':
      return moving(b, action, modifiers);
    case 'play':
      return playing(b, action, modifiers);
    case 'token':
      return tokens(b, action, modifiers);
    case 'hide':
      return hiding(b, action, modifiers);
    case 'choose':
      // 355.7: what is picked is no target.
      return action.pick ? under(b, { untargeted: true }, () => choosing(b, action)) : choosing(b, action);
    case 'pay':
      return paying(b, action, action.cost, modifiers);
    case 'revealUntil':
      return revealingUntil(b, action);
    case 'fight': {
      const effectId = id();
      const meaning = pair(b, action.between, { sorts: ['unit'], action: 'dealt damage' });
      const done = { node: action, verb: 'deal', meaning } as const;
      return void attempt(b, { id: effectId, kind: 'fight', between: meaning.selector }, done);
    }
    case 'swapControl':
      return swappingControl(b, action, modifiers);
    case 'swapPlaces': {
      const meaning = pair(b, action.between, MOVED);
      return void attempt(
        b,
        { id: id(), kind: 'swapPlaces', between: meaning.selector },
        { node: action, verb: 'move', meaning },
      );
    }
    case 'swapMight': {
      const between = pair(b, action.between, { sorts: ['unit'], action: 'given Might' }).selector;
      return void emit(b, {
        id: id(),
        kind: 'swapMight',
        between,
        duration: bindDuration(b, modifiers.take('duration')?.duration),
      });
    }
    case 'attach': {
      const { from } = action;
      const worn =
        from && action.what.kind === 'described'
          ? {
              ...action.what,
              qualifiers: [...action.what.qualifiers, { kind: 'attachedTo', by: from } as const],
            }
          : action.what;
      const what = noted(b, worn, pick(b, worn, { sorts: ['gear'], action: 'attached', rule: RULE.attach }));
      if (from)
        mention(
          b,
          from,
          { selector: related('host', what.selector), sorts: ['unit'], plural: false, zones: ['board'] },
          { placed: PLACE_SORTS },
        );
      const to = pick(b, action.to, { sorts: ['unit'], action: 'attached to', rule: RULE.attach });
      return void attempt(
        b,
        { id: id(), kind: 'attach', what: what.selector, to: to.selector },
        { node: action, verb: 'attach', meaning: what },
      );
    }
    case 'detachFrom': {
      const host = having('host', asSet(b, action.to, { sorts: ['unit'] }).selector);
      const { what } = action;
      // In "detach all Equipment from a unit" it is the unit that is chosen.
      if (what.kind === 'described' && what.determiner.kind === 'all') {
        const hosts = having('host', pick(b, action.to, { sorts: ['unit'] }).selector);
        b.clause++;
        const meaning = asSet(b, what, ACTS.detach?.need ?? {});
        const on = filtered(meaning.selector, [hosts]);
        const name = attempt(
          b,
          { id: id(), kind: 'act', action: 'detach', on, ...actedBy(b) },
          { node: action, verb: 'detach', meaning },
        );
        const made = mention(b, what, meaning, { prepare: () => void (made.selector = bound(name())) });
        return undefined;
      }
      const chosen = what.kind === 'described' && what.determiner.kind !== 'the';
      const picked = pick(
        b,
        chosen ? { ...what, qualifiers: [...what.qualifiers, { kind: 'attachedTo', by: action.to }] } : what,
        ACTS.detach?.need ?? {},
      );
      return void attempt(
        b,
        {
          id: id(),
          kind: 'act',
          action: 'detach',
          on: filtered(picked.selector, [host]),
          ...actedBy(b),
        },
        { node: action, verb: 'detach', meaning: picked },
      );
    }
    case 'takeControl':
    case 'loseControl': {
      const taking = action.kind === 'takeControl';
      const meaning = noted(b, action.what, given(b, action.what));
      // Nobody gains control of what they control already.
      const to =
        taking && meaning.selector.kind === 'all'
          ? filtered(meaning.selector, [not(having('controller', b.writing.actor ?? YOU))])
          : meaning.selector;
      const duration = bindDuration(b, taking ? modifiers.take('duration')?.duration : undefined);
      return void attempt(
        b,
        {
          id: id(),
          kind: 'apply',
          to,
          changes: [taking ? { kind: 'control', by: b.writing.actor ?? YOU } : { kind: 'endControl' }],
          duration,
        },
        { node: action, verb: taking ? 'gainControl' : 'loseControl', meaning },
      );
    }
    case 'newChoices':
      return void emit(b, {
        id: id(),
        kind: 'newChoices',
        for: pick(b, action.what, { sorts: ['spell', 'ability'], action: 'given new choices' }).selector,
        ...actedBy(b),
      });
    case 'swapBack':
      return void attempt(b, {
        id: id(),
        kind: 'act',
        action: 'swapBack',
        on: pick(b, action.what, {}).selector,
      });
    case 'replace': {
      const what = pick(b, action.what, { sorts: [...OBJECT_SORTS, 'base'] });
      const token = tokenOf(b, action.token);
      if (!token.types.some((type) => what.sorts.includes(type)))
        refuse(
          b,
          action.token,
          'wrong-type',
          `a ${what.sorts.join(' or ')} can be replaced only with a token of its own type`,
        );
      return void attempt(b, { id: id(), kind: 'replace', what: what.selector, token: token.name });
    }
    case 'add': {
      const per = modifiers.per();
      const factor = action.times ? times(bindAmount(b, action.times), per) : per;
      return void emit(b, {
        id: id(),
        kind: 'add',
        resources: bindResources(action.symbols),
        ...(factor && { times: factor }),
        ...actedBy(b),
      });
    }
    case 'name': {
      const { what, among } = action;
      if (
        what !== 'type' &&
        what !== 'domain' &&
        what !== 'tag' &&
        what !== 'card' &&
        what !== 'unit' &&
        what !== 'gear' &&
        what !== 'spell'
      )
        return unsupported(b, action, 'cannot be named');
      return void emit(b, {
        id: id(),
        kind: 'name',
        what,
        ...(among && { among: among.map((tag) => knownTag(b, tag)) }),
        ...actedBy(b),
      });
    }
    case 'activate':
      return void emit(b, {
        id: id(),
        kind: 'activateTriggers',
        of: pick(b, action.of, {}).selector,
        event: triggerEvent(action.which),
      });
    case 'reorder':
      if (says(b.tree, (node) => node.kind === 'top' && node.bottom === true))
        unsupported(b, action, 'can be done only at the top of a deck');
      return void emit(b, {
        id: id(),
        kind: 'reorder',
        cards: asSet(b, { kind: 'rest', ...(action.span && { span: action.span }) }, {}).selector,
        ...actedBy(b),
      });
    case 'extraTurn':
    case 'skipTurn':
    case 'win':
    case 'lose':
      return void emit(b, {
        id: id(),
        kind: 'perform',
        action: action.kind,
        amount: fixed(1),
        ...actedBy(b),
      });
    case 'counterTo': {
      const last = b.writing.effects.at(-1);
      const [instead] =
        action.to.kind === 'zone' && action.to.zone === 'banishment'
          ? (['banish'] as const)
          : zoneAction(b, action.to);
      const spell = refer(b, action.what, { sorts: ['spell'] });
      mentionOwner(b, action.to, spell);
      if (action.to.kind === 'zone' && action.to.zone !== 'base') sendTo(b, spell, action.to.zone);
      if (last?.kind !== 'act' || last.action !== 'counter' || !instead)
        return unsupported(b, action, 'can follow only "counter"');
      last.instead = instead;
      return undefined;
    }
    case 'leave':
      return void asSet(b, action.what, {});
    case 'elided':
      return refuse(
        b,
        action,
        'nothing-to-refer-to',
        'this has no instruction before it to take its verb from',
      );
    case 'duplicate':
    case 'scale':
      return unsupported(b, action, 'belongs after "if ... would ..."');
    case 'parameter':
      if (!b.writing.slots || b.writing.actor || b.writing.loop)
        return unsupported(
          b,
          action,
          'can be an instruction only to you, in a spell or in a triggered or activated ability',
        );
      if (b.writing.effects.some(({ kind }) => kind === 'effectParameter'))
        return unsupported(
          b,
          action,
          'would share its targets with the first: write "Do this twice: EFFECT"',
        );
      return void emit(b, { id: id(), kind: 'effectParameter' });
  }
}

/** "Ready a rune for each unit" is that many runes, since to ready one twice would do nothing. */
export function soMany(b: Binder, what: T.Phrase, modifiers: Modifiers, need: Need): T.Phrase {
  if (what.kind !== 'described' || !b.writing.slots || b.writing.untargeted || need.home === 'hand')
    return what;
  const { determiner } = what;
  const each: T.Quantity | undefined =
    determiner.kind === 'one'
      ? { kind: 'number', value: 1 }
      : determiner.kind === 'exactly' || determiner.kind === 'upTo'
        ? determiner.amount
        : undefined;
  const per = each && modifiers.take('per');
  if (!per) return what;
  const all: T.Quantity = { kind: 'product', of: [each, per.amount] };
  const most = modifiers.take('maximum', ({ count }) => count !== undefined)?.count;
  return {
    ...what,
    determiner: {
      kind: determiner.kind === 'upTo' ? 'upTo' : 'asMany',
      amount: most === undefined ? all : { kind: 'least', of: [all, { kind: 'number', value: most }] },
    },
  };
}
