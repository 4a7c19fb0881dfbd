/** "If there's a tie, ..." becomes a branch around the instruction whose superlative it is about. */
import type * as T from '../../../grammar/text/tree.ts';
import { type Binder, refuse, unsupported } from '../context.ts';
import { bareStep, isDescribed, nodesIn, rewritten } from '../rewriting.ts';
import { says, saysAdjective } from '../search.ts';

type Described = T.Phrase & { kind: 'described' };
type Tie = T.Clause & { kind: 'ifTied' };

const isSuperlative = ({ determiner, possessor, qualifiers }: Described): boolean =>
  (determiner.kind === 'the' || possessor !== undefined) &&
  qualifiers.some(({ kind }) => kind === 'extreme' || kind === 'where');

const superlativeIn = ({ actor, clause }: T.Step): Described | undefined =>
  nodesIn([actor, clause], isDescribed, ['steps']).find(isSuperlative);

function branches(steps: T.Step[], phrase: Described, tie: Tie): T.Step[] {
  const several: T.Determiner = {
    kind: 'bounded',
    bound: { compare: '>=', amount: { kind: 'number', value: 2 } },
  };
  const condition: T.Condition = { kind: 'exists', what: { ...phrase, determiner: several } };
  const inTie = rewritten(tie.steps, {
    node: (node) =>
      node.kind === 'described' && saysAdjective(node.qualifiers, 'tied')
        ? { kind: 'they', taken: 'each', span: node.span }
        : undefined,
    step: (step) => ({ ...step, modifiers: step.modifiers.filter(({ kind }) => kind !== 'instead') }),
  });
  // With no tie there is one, and so no choice.
  const alone = rewritten(steps, {
    node: (node) => (node === phrase ? { ...phrase, determiner: { kind: 'each' } } : undefined),
  });
  return [
    bareStep({ kind: 'if', condition, steps: inTie, span: tie.span }),
    { ...bareStep({ kind: 'otherwise', steps: alone, span: tie.span }), joint: 'then' },
  ];
}

function settled(b: Binder, sentence: T.Step[], tie: Tie): T.Step[] {
  let isFound = false;
  const made = rewritten(sentence, {
    steps(steps) {
      const at = steps.findIndex(superlativeIn);
      const phrase = !isFound && steps[at] && superlativeIn(steps[at]);
      if (!phrase) return undefined;
      isFound = true;
      // A tie among things is settled by whoever carries the instruction out, and one among players by you.
      const actor = steps[at]?.actor;
      const acts = actor && actor.kind !== 'you' && !says(actor, (node) => node === phrase) ? 'they' : 'you';
      if ((tie.chooses === 'you' || tie.chooses === 'they') && tie.chooses !== acts)
        unsupported(
          b,
          tie,
          'gives the choice to another player than the one who acts: have that player "choose" in a sentence of its own',
        );
      return tie.chooses ? undefined : [...steps.slice(0, at), ...branches(steps.slice(at), phrase, tie)];
    },
  });
  return isFound
    ? made
    : refuse(
        b,
        tie,
        'nothing-to-refer-to',
        'the sentence before this has no "most" or "least" for there to be a tie in',
      );
}

export function withTiesSettled(b: Binder, line: T.Line): T.Line {
  return rewritten(line, {
    node(node) {
      if (!('sentences' in node)) return undefined;
      const sentences: T.Step[][] = [];
      for (const sentence of node.sentences) {
        const clause = sentence[0]?.clause;
        sentences.push(clause?.kind === 'ifTied' ? settled(b, sentences.pop() ?? [], clause) : sentence);
      }
      return { ...node, sentences };
    },
  });
}
