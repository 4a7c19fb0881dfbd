/** Tokens that come out differently from their definitions. */
import type { Finding, Lint } from './finding.ts';
import { RULE } from '../../runtime/abilities/rule-numbers.ts';

export const alteredTokens: Lint = ({ steps }, _, { tokens }) =>
  steps.flatMap((step): Finding[] => {
    if (step.kind !== 'token') return [];
    const defined = (tokens.get(step.token)?.abilities ?? []).flatMap((each) =>
      each.kind === 'keyword' ? [each.name] : [],
    );
    return (step.changes ?? []).flatMap((change): Finding[] => {
      if (change.kind !== 'grant' || change.ability.kind !== 'keyword') return [];
      const { id: at, name } = change.ability;
      const own = defined.map((each) => `[${each}]`).join(' and ') || 'no keyword';
      const message = `the "${step.token}" token is defined with ${own}; this one will also have [${name}]`;
      return [
        {
          code: 'token-mismatch',
          at,
          message,
          label: 'remove it, or define another token',
          rule: RULE.tokenKinds,
        },
      ];
    });
  });
