/** Which earlier instructions an "instead" takes the place of. */
import type { Effect } from '../../../runtime/abilities/index.ts';
import type { Binder } from '../../resolve/context.ts';
import { holdsKind, isSame } from '../../resolve/search.ts';
import { isPreparation } from '../../resolve/shorthand.ts';

/** An instruction, and the list that it stands in. */
export interface Site {
  effect: Effect;
  list: Effect[];
  /** The instruction of the script itself that holds it. */
  top: Effect;
}

/** What an instruction does, looking through a condition. */
export function coreOf(effect: Effect): Effect {
  const inner = effect.kind === 'if' ? effect.then.find((one) => !isPreparation(one)) : undefined;
  return inner ? coreOf(inner) : effect;
}

export function likeness(effect: Effect): string {
  const core = coreOf(effect);
  return 'action' in core ? `${core.kind} ${core.action}` : core.kind;
}

function objectOf(effect: Effect): unknown {
  const core = coreOf(effect);
  if (core.kind === 'move' || core.kind === 'play') return core.what;
  return 'on' in core ? core.on : 'to' in core ? core.to : undefined;
}

function giftsOf(effect: Effect): string[] {
  const core = coreOf(effect);
  return core.kind === 'apply' ? core.changes.map(({ kind }) => kind) : [];
}

/** The lists within an instruction that an "instead" leaves standing: a price, a choice, a delay or one of two cases. */
function framed(b: Binder, effect: Effect): Effect[][] {
  if (effect.kind === 'if') {
    const isKept = effect.otherwise ? !b.upgrades.has(effect) : holdsKind(effect.condition, 'did');
    return isKept ? [effect.then, effect.otherwise ?? []] : [];
  }
  if (effect.kind === 'may') return [effect.effects];
  if (effect.kind === 'modes' || effect.kind === 'either') return effect.options;
  const later = effect.kind === 'reflexive' ? effect : effect.kind === 'ongoing' ? effect.ability : undefined;
  return later && 'then' in later && 'script' in later.then ? [later.then.script.effects] : [];
}

function sitesIn(b: Binder, list: Effect[], outer?: Effect): Site[] {
  return list.flatMap((effect): Site[] => {
    const top = outer ?? effect;
    const inner = framed(b, effect);
    if (inner.length > 0) return inner.flatMap((one) => sitesIn(b, one, top));
    return isPreparation(effect) || effect.kind === 'pay' ? [] : [{ effect, list, top }];
  });
}

/** The best matches for one new instruction: by verb and object, by verb, by object, and at last a lone neighbour. */
function matchesFor(made: Effect, sites: Site[], isNear: (site: Site) => boolean): Site[] {
  const object = objectOf(made);
  const parts: unknown[] =
    typeof object === 'object' && object && 'of' in object && Array.isArray(object.of) ? object.of : [object];
  const onTheSame = sites.filter(
    ({ effect }) => objectOf(effect) && [object, ...parts].some((part) => isSame(part, objectOf(effect))),
  );
  const verbs = sites.filter(({ effect }) => likeness(effect) === likeness(made));
  const gifts = verbs.filter(({ effect }) => giftsOf(effect).some((kind) => giftsOf(made).includes(kind)));
  const alike = gifts.length > 0 ? gifts : verbs;
  const both = alike.filter((site) => onTheSame.includes(site));
  if (parts.length > 1 && both.length === parts.length) return both;
  const ranked = [both, alike, onTheSame].flatMap((some) => [some.filter(isNear), some]);
  const best = [...ranked, sites.filter(isNear)].find((some) => some.length > 0) ?? [];
  return best.length === 1 ? best : [];
}

/** Nothing, where that cannot be told. All that are found stand in one list. */
export function sitesReplaced(b: Binder, made: Effect[], lastSentence: Effect[]): Site[] {
  const sites = sitesIn(b, b.writing.effects);
  const isNear = ({ top }: Site): boolean => lastSentence.includes(top);
  // A new "unless" takes the place of the old one, and not only of what that prevents.
  if (made.some((one) => one.kind === 'may' && one.by)) {
    const spared = lastSentence.filter(
      (one) => one.kind === 'if' && made.some((own) => likeness(own) === likeness(one)),
    );
    if (spared.length === 1)
      return spared.map((effect) => ({ effect, list: b.writing.effects, top: effect }));
  }
  const instructions = made.filter((effect) => !isPreparation(effect));
  const near = sites.filter(isNear);
  const isParallel =
    instructions.length > 1 &&
    isSame(
      near.map(({ effect }) => likeness(effect)),
      instructions.map(likeness),
    );
  const known = instructions.filter((one) => sites.some(({ effect }) => likeness(effect) === likeness(one)));
  const matches = isParallel
    ? [near]
    : (known.length > 0 ? known : instructions).map((one) => matchesFor(one, sites, isNear));
  const found = sites.filter((site) => matches.some((some) => some.includes(site)));
  const [first] = found;
  if (!first || (known.length > 0 && matches.some((some) => some.length === 0))) return [];
  // To do the very same thing "instead" is to do it without its conditions.
  const isBare =
    instructions.length === 1 &&
    isSame({ ...instructions[0], id: 0 }, { ...first.effect, id: 0, name: undefined });
  if (isBare) return [{ effect: first.top, list: b.writing.effects, top: first.top }];
  return found.every(({ list }) => list === first.list) ? found : [];
}

/** Later words are about whichever of two versions was carried out, so like instructions bind one name. */
export function shareOutcomes(made: Effect[], earlier: Effect[]): void {
  for (const effect of made) {
    const [old, ...others] = earlier.filter((one) => likeness(one) === likeness(effect)).map(coreOf);
    const isNamed = (one: Effect): one is Effect & { kind: 'act' | 'perform' | 'deal' | 'token' | 'move' } =>
      ['act', 'perform', 'deal', 'token', 'move'].includes(one.kind);
    if (!old || others.length > 0 || !isNamed(old) || !isNamed(effect) || effect.name) continue;
    // Neither has a name until later words ask for it.
    const name = {
      enumerable: true,
      get: () => old.name,
      set: (given: string): void => void (old.name = given),
    };
    Object.defineProperty(effect, 'name', name);
  }
}
