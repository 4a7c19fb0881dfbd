/** A position in which a card can be played at once, and has something to act on. */
import type { Compilation } from '../../../compiler/index.ts';
import { quoted, type Card } from '../../../runtime/index.ts';

const SPARE_RUNES = 3;

function runesFor({ cost, domains }: Card): string {
  const counts = new Map<string, number>();
  const own = domains.length > 0 ? domains : ['Fury'];
  const add = (domain = 'Fury'): unknown => counts.set(domain, (counts.get(domain) ?? 0) + 1);
  for (const symbol of cost?.power ?? []) add(symbol === 'own' || symbol === 'any' ? own[0] : symbol);
  const more = Math.min(cost?.energy ?? 3, 40) + SPARE_RUNES;
  for (let index = 0; index < more; index++) add(own[index % own.length]);
  return [...counts].map(([domain, count]) => `${count} ${domain}`).join(', ');
}

function placeFor({ types, supertypes }: Card): string {
  if (types.includes('legend')) return 'P1 legend';
  if (types.includes('battlefield')) return 'battlefield 2';
  if (types.includes('rune')) return 'P1 runes';
  return supertypes.includes('token') ? 'P1 base' : 'P1 hand';
}

export function trialFor(compilation: Compilation, name: string): string {
  const found = compilation.findCard(name)?.card;
  if (!found?.card) throw new Error(`${name} has an error. Mend it, and then try it.`);
  if (found.draft) throw new Error(`${name} is a draft. Remove its "draft" line to try it.`);
  const { card } = found;
  const abilities = JSON.stringify([card.abilities, card.effectAbilities]);
  const tag = /"kind":"tag","tag":("[^"]+")/.exec(abilities)?.[1];
  const tokens = [...compilation.vocabulary.tokens.values()].filter(
    (token) => token.name !== name && !token.types.includes('battlefield'),
  );
  // A card that speaks of a token, or of tokens, gets one to speak of.
  const token =
    tokens.find((each) => abilities.includes(`"kind":"name","name":${JSON.stringify(each.name)}`)) ??
    (abilities.includes('"status":"token"') ? tokens[0] : undefined);
  const extra = (word: string): string => (word.toLowerCase() === name.toLowerCase() ? `Other${word}` : word);
  const when = (mention: string, ...lines: string[]): string[] => (abilities.includes(mention) ? lines : []);
  return [
    `${placeFor(card)}: ${quoted(card.name)}`,
    `P1 runes: ${runesFor(card)}`,
    `P1 hand: unit 1 costing 1 energy as ${extra('Page')}`,
    `P1 base: unit 2 ${tag ? `tag ${tag} ` : ''}as ${extra('Squire')}`,
    ...(token ? [`P1 base: ${quoted(token.name)}`] : []),
    `P1 at battlefield 1: unit 3 as ${extra('Warden')}`,
    ...when(
      '"trash"',
      `P1 trash: unit 2 costing 2 energy as ${extra('Veteran')}, spell as ${extra('Memory')}`,
    ),
    ...when('"gear"', `P1 base: gear as ${extra('Toolkit')}`, `P2 base: gear as ${extra('Totem')}`),
    `P2 hand: spell [Reaction] costing 1 energy as ${extra('Feint')}`,
    'P2 runes: 3 Chaos',
    `P2 base: unit 4 as ${extra('Brute')}`,
    `P2 at battlefield 2: unit 2 as ${extra('Raider')}`,
  ].join('\n');
}
