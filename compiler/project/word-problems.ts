/** What is wrong with a defined word, given the other names of its project. */
import type { KeywordDeclaration } from '../declare/load.ts';
import type { Problem } from '../model/contract.ts';
import type { Scope } from './scope.ts';
import { isToken, nameKey } from '../declare/load.ts';
import { titleOf } from '../../runtime/abilities/index.ts';
import { error } from '../model/contract.ts';
import { spellingsOf } from '../read/spellings.ts';

function clashOf(own: KeywordDeclaration, scope: Scope): string | undefined {
  const { sort } = own.header;
  if (!sort) return undefined;
  if (scope.builtInKeywords.has(own.key)) return `the keyword [${own.name}]`;
  const mine = spellingsOf(own.header).map(([spelling]) => spelling);
  const rival = [...scope.keywords.values()].find(
    (other) =>
      other.key !== own.key && spellingsOf(other.header).some(([spelling]) => mine.includes(spelling)),
  );
  if (rival) return titleOf(rival.header);
  if (sort === 'counter') return undefined;
  const keyword = mine.map((key) => scope.keywords.get(key)).find((other) => other && !other.header.sort);
  if (keyword) return `the keyword [${keyword.name}]`;
  const tag = [...scope.tags].find((one) => mine.includes(nameKey(one)));
  if (tag) return `the tag ${tag}`;
  const token = scope.tokens.find(({ key }) => mine.includes(key));
  return token && `the ${token.name} token`;
}

function checkListed({ block }: KeywordDeclaration, scope: Scope): Problem[] {
  return block.fields
    .flatMap((field) => (field.kind === 'names' ? field.names : []))
    .flatMap(({ value, span }) => {
      const card = scope.cards.get(nameKey(value));
      if (!card)
        return [
          error('unknown-card', `no card is named "${value}"`, span, {
            label: 'define it, or load a pool that has it',
          }),
        ];
      if (card.name !== value)
        return [
          error('unknown-card', `this card's name is written "${card.name}"`, span, {
            fix: `"${card.name}"`,
          }),
        ];
      if (card.draft) return [error('draft-card', `"${value}" is a draft, so it cannot be played`, span)];
      const isPlayable =
        !isToken(card) &&
        card.header.types.every((type) => type === 'unit' || type === 'gear' || type === 'spell');
      return isPlayable
        ? []
        : [
            error(
              'wrong-type',
              `"${value}" cannot be in a hand: a list holds units, gear and spells that are not tokens`,
              span,
            ),
          ];
    });
}

export function wordProblems(own: KeywordDeclaration, scope: Scope): Problem[] {
  const other = clashOf(own, scope);
  const clash =
    other &&
    error('word-clash', `"${own.name}" could not be told from ${other} in card text`, own.block.name.span, {
      label: 'give it another name',
    });
  return [...(clash ? [clash] : []), ...checkListed(own, scope)];
}
