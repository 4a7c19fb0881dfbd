/** "For each player, the first time they ..." is one ability, which counts for each of them apart. */
import type * as T from '../../../grammar/text/tree.ts';
import { nodesIn, rewritten } from '../rewriting.ts';
import type { Binder } from '../context.ts';
import { isPlayerPhrase } from '../nouns.ts';
import { saysKind, says } from '../search.ts';
import { unsupported } from '../context.ts';
/** The first "they" brings the player in, and the rest point back at it. */
function withPlayer(written: T.Step, all: T.Phrase & { kind: 'described' }): T.Step {
  // A statement has no event to take a player from, so "on their turn" says which player is meant.
  const [turn] =
    written.clause.kind === 'statement'
      ? nodesIn(
          written,
          (node): node is T.Modifier & { kind: 'if' } =>
            node.kind === 'if' &&
            'condition' in node &&
            node.condition.kind === 'time' &&
            node.condition.time.whose?.kind === 'they',
        )
      : [];
  const players = turn
    ? { ...all, qualifiers: [...all.qualifiers, { kind: 'where', condition: turn.condition } as const] }
    : all;
  const step = rewritten(written, {
    node: (node) =>
      node.kind === 'statement'
        ? {
            ...node,
            predications: node.predications.map((one) => ({
              ...one,
              modifiers: one.modifiers.filter((other) => other !== turn),
            })),
          }
        : undefined,
  });
  const [first] = nodesIn(step, (node): node is T.Phrase => node.kind === 'they').toSorted(
    (one, other) => (one.span?.start ?? 0) - (other.span?.start ?? 0),
  );
  const player: T.Phrase = { ...players, determiner: { kind: 'one', apart: true }, span: first?.span };
  const whole = rewritten(step, { node: (node) => (node === first ? player : undefined) });
  const { clause } = whole;
  const isOfTheirThings =
    clause.kind === 'statement' &&
    clause.subject?.kind === 'described' &&
    clause.subject !== player &&
    says(clause.subject, (node) => node === player);
  return isOfTheirThings ? rewritten(whole, { node: ofController }) : whole;
}

/** In a statement about each player's things, that player is the controller of whichever thing is asked about. */
function ofController(node: T.AnyNode): T.AnyNode | undefined {
  if (node.kind === 'has' && node.who.kind === 'they') return { ...node, who: controllerOf(node.who) };
  if (node.kind === 'controlledBy' && node.by.kind === 'they') return { ...node, by: controllerOf(node.by) };
  return undefined;
}

const controllerOf = (by: T.Phrase): T.Phrase => ({
  kind: 'possessed',
  what: 'controller',
  by,
  span: by.span,
});

export function withPlayersApart(b: Binder, line: T.Line): T.Line {
  if (line.kind !== 'paragraph' || b.speaker.includes('spell')) return line;
  const [[opening, ...rest] = [], ...later] = line.sentences;
  if (opening?.clause.kind !== 'forEach' || rest.length > 0) return line;
  const {
    amount,
    steps: [inner, ...more],
  } = opening.clause;
  if (
    amount.kind !== 'count' ||
    amount.of.kind !== 'described' ||
    !isPlayerPhrase(b, amount.of) ||
    !inner ||
    !saysKind(inner, 'they')
  )
    return line;
  if (!['when', 'would', 'perTurn', 'statement'].includes(inner.clause.kind)) return line;
  if (
    inner.clause.kind === 'perTurn' &&
    !says(inner, (node) => node.kind === 'deed' && node.nth !== undefined) &&
    !saysKind(inner, 'statement')
  )
    unsupported(
      b,
      inner.clause,
      'would be one limit for all the players together: write "The first time each player ... each turn"',
    );
  return { ...line, sentences: [[withPlayer(inner, amount.of), ...more], ...later] };
}
