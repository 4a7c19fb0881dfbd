/** The edit that takes a line of an Equipment's rules text to its effect text. */
import type { Problem } from '../model/contract.ts';
import type { ChosenText } from './texts.ts';

/** `problem` has offsets into the file. */
export function withMove(problem: Problem, rules: ChosenText, parts: ChosenText[]): Problem {
  const { forEffectText: line, alternatives = [] } = problem;
  const effect = parts.find(({ part }) => part === 'effect');
  if (!line || (effect && effect.source !== rules.source)) return problem;
  const { text } = rules.source;
  const end = rules.offset + rules.text.trimEnd().length;
  const words = text.slice(line.start, line.end).replace(/\s*[\r\n]\s*/g, '\n');
  const gap = /^\s*/.exec(text.slice(line.end))?.[0] ?? '';
  // The separator of an effect text with no lines is not among the parts.
  const separator = /^\s*--- *effect[^\r\n]*/.exec(text.slice(end))?.[0] ?? '';
  const last = effect ? effect.offset + effect.text.trimEnd().length : end + separator.length;
  const added = `${effect || separator ? '' : '--- effect\n'}${words}`;
  const edits =
    line.end === last
      ? [{ span: line, text: added }]
      : [
          { span: { start: line.start, end: line.end + gap.length }, text: '' },
          { span: { start: last, end: last }, text: `\n${added}` },
        ];
  return {
    ...problem,
    alternatives: [{ title: 'move this line below "--- effect"', edits }, ...alternatives],
  };
}
