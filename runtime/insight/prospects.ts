/** What an option would cost and do, for one that plays a card or names an ability. */
import type { Ability, Cost, Resources, Script } from '../abilities/index.ts';
import { speakingFor } from '../actions/chain.ts';
import { replacementsFor } from '../effects/replacements.ts';
import { pricingOf, totalsFor } from '../playing/costs.ts';
import { costToHide } from '../playing/hiding.ts';
import { baseCharges } from '../playing/play.ts';
import { waysToPlay } from '../playing/permissions.ts';
import { abilitiesOf } from '../queries/layers.ts';
import type { Decision, Option } from '../state/decision.ts';
import type { Game } from '../state/game.ts';
import { asResources } from '../state/prices.ts';
import { speakerIn, type Speaker } from './background.ts';

export type Prospect =
  /** Before additional costs, and before whatever depends on its targets. */
  | { kind: 'price'; speaker: Speaker; resources: Resources }
  | { kind: 'cost'; cost: Cost }
  | { kind: 'script'; speaker: Speaker; cost: Cost; script: Script }
  | { kind: 'replacement'; speaker: Speaker; ability: Ability & { kind: 'replacement' } };

function replacementFor(game: Game, key: string): Prospect | undefined {
  const frame = game.state.frames.at(-1);
  const events = frame?.kind === 'batch' ? frame.proposals.map(({ event }) => event) : [];
  const found = events
    .flatMap((event) => replacementsFor(game, event))
    .find(({ scope }) => scope.key === key);
  return found && { kind: 'replacement', speaker: speakerIn(game, found.scope), ability: found.ability };
}

export function prospectOf(game: Game, { kind, player }: Decision, option: Option): Prospect | undefined {
  if (option.kind === 'hide') return { kind: 'cost', cost: costToHide(game, player) };
  if (option.kind === 'play') {
    const terms = waysToPlay(game, option.card)[option.way]?.terms;
    if (!terms) return undefined;
    const pricing = pricingOf(option.card, baseCharges(game, option.card, terms), terms);
    const scope = speakingFor(game, option.card, player);
    const [owed] = totalsFor(game, scope, pricing);
    return owed && { kind: 'price', speaker: speakerIn(game, scope), resources: asResources(owed) };
  }
  if (option.kind === 'activate') {
    const instance = abilitiesOf(game, option.source).activated[option.index];
    if (!instance || 'kind' in instance.ability.script) return undefined;
    const { cost, script } = instance.ability;
    return { kind: 'script', speaker: speakerIn(game, instance.scope), cost, script };
  }
  if (option.kind !== 'ability') return undefined;
  if (kind === 'replacementOrder') return replacementFor(game, option.key);
  const item = game.state.chain.find((each) => each.pending && each.scope.key === option.key);
  if (!item) return undefined;
  // One ability may wait several times, each for an event of its own.
  const speaker = speakerIn(game, { ...item.scope, events: {} });
  return { kind: 'script', speaker, cost: item.cost, script: item.script };
}
