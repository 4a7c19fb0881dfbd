/** What a designer can do about an error for which no wording was found. */
import type { Problem } from '../model/contract.ts';

export const NO_WORDING =
  'no wording that means the same was found: try a short sentence for each step, in a "rewrite" if the printed text must stay, or start the line with "by hand:"';

const ADVICE = new Map([
  ['unknown-word', 'no word like it fits here: use the word that printed cards do, or define it in your set'],
  ['unknown-keyword', 'write the ability out, or define it in a "keyword" block'],
  ['unknown-name', 'correct it, or declare it in a "tags" line'],
  ['unknown-token', 'correct it, or define it in a "token" block'],
  ['unclosed-bracket', 'add its partner, or remove it'],
  ['keyword-on-wrong-type', 'no wording changes this: remove it, or give it to something of that type'],
  [
    'keyword-argument',
    'give the keyword just what it takes, as in "[Shield 2]", "[Equip] [1]" or "[Deathknell][>] Draw 1."',
  ],
  ['trigger-never-fires', 'no wording changes this: use an event that can happen, or a cost such as "[E]:"'],
  ['wrong-type', 'no wording changes this: name a thing that it can be done to, or another action'],
  ['wrong-zone', 'no wording changes this: name another zone, or another action'],
  ['impossible-filter', 'leave out one of the parts, or join them with "or"'],
  ['token-mismatch', 'describe the token as it is defined, or change its definition'],
  ['nothing-to-refer-to', 'name what you mean'],
  ['too-few-modes', 'add a mode, on a line that starts with "*"'],
  ['missing-word', 'put in what is missing'],
  ['missing-zone', 'say where it is, as in "from your hand"'],
  ['missing-duration', 'say how long it lasts, as in "this turn"'],
  ['number-too-large', 'write a smaller number'],
  ['too-long', 'give each ability a line of its own'],
]);

/** Some of the binder's messages end by saying what to write. */
const SAYS_HOW = /^(?:write|say|put|add|use|name|give)\b/;

/** Gives an error a label if it has none. */
export function advised(problem: Problem): Problem {
  const { severity, code, message, label, fix } = problem;
  if (severity !== 'error' || label !== undefined) return problem;
  if (fix !== undefined) return { ...problem, label: fix === '' ? 'remove this' : `write "${fix}"` };
  const [, cause, how] = /^(.*)[:;] ([^:;]*)$/.exec(message) ?? [];
  if (cause && how && SAYS_HOW.test(how)) return { ...problem, message: cause, label: how };
  const other = message.includes('line of its own') ? 'start a new line for each ability' : NO_WORDING;
  return { ...problem, label: ADVICE.get(code) ?? other };
}
