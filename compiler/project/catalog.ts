/** The loaded cards by name, compiled when they are first asked for. */
import { quote, tidyName, type Word } from '../../grammar/index.ts';
import type { Problem } from '../model/contract.ts';
import type { CompiledCard } from '../model/compilation.ts';
import { nearestWord } from '../model/spelling.ts';
import { nameKey, type CardDeclaration } from '../declare/load.ts';
import type { Cards } from './scope.ts';
import { cite } from '../declare/source.ts';
import { brokenUse, judgeCard, type Judge, type Verdict } from './verdicts.ts';
import { waitOf } from './waiting.ts';
import { error } from '../model/contract.ts';

/** Each suggestion reads every name, so a file of nothing but unknown names gets only so many. */
const MOST_SUGGESTIONS = 100;

export interface Catalog {
  cards: Cards;
  basics: CardDeclaration[];
  find: (name: string) => CardDeclaration | undefined;
  verdict: (card: CardDeclaration) => Verdict<CompiledCard>;
  /** The cards whose messages are reported: those being compiled, and faulty ones that something uses. */
  reported: Set<CardDeclaration>;
  /** Why a loaded card cannot be played, if it cannot. */
  use: (card: CardDeclaration, span: Word['span']) => Problem | undefined;
  unknown: (name: Word) => Problem;
  /** Why a defined word cannot be used, if it is there and cannot. */
  useWord: (name: string, span: Word['span']) => Problem | undefined;
}

export function createCatalog(judge: Judge): Catalog {
  const { cards, basics, listed } = judge.scope;
  const reported = new Set(listed);
  const verdicts = new Map<CardDeclaration, Verdict<CompiledCard>>();
  let suggestions = 0;

  function verdict(card: CardDeclaration): Verdict<CompiledCard> {
    const known = verdicts.get(card) ?? judgeCard(card, judge);
    verdicts.set(card, known);
    return known;
  }

  function use(card: CardDeclaration, span: Word['span']): Problem | undefined {
    const where = (): string => cite(card.source, card.block.head);
    if (card.draft)
      return error('draft-card', `"${card.name}" is a draft (${where()}), so it cannot be played`, span);
    if (verdict(card).compiled.card) return undefined;
    reported.add(card);
    return error(
      'broken-card',
      `"${card.name}" has an error (${where()}), so it cannot be played`,
      span,
      waitOf(verdict(card).diagnostics),
    );
  }

  function nearest(written: string): string | undefined {
    if (++suggestions > MOST_SUGGESTIONS || written.length < 3) return undefined;
    const names = cards.values().map(({ name }) => name);
    const key = nameKey(written);
    return (
      nearestWord(written, names) ??
      // A legend is often written with its champion first, and a champion without its title.
      names.find((name) => key.endsWith(` ${nameKey(name)}`) || nameKey(name).startsWith(`${key},`))
    );
  }

  function unknown({ value, span }: Word): Problem {
    const near = nearest(value);
    const details = near
      ? { label: `write ${quote(near)}`, fix: quote(near) }
      : { label: 'define it, or load a pool that has it' };
    return error('unknown-card', `no card is named "${value}"`, span, details);
  }

  return {
    cards,
    basics,
    find: (name) => cards.get(nameKey(tidyName(name))),
    verdict,
    reported,
    use,
    unknown,
    useWord: (name, span) => brokenUse({ kind: 'keyword', name, span }, judge),
  };
}
