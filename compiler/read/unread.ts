/** The message for a line that the grammar cannot read. */
import type { UnreadLine, Word } from '../../grammar/text/index.ts';
import type { Problem } from '../model/contract.ts';
import { MOST_WORDS, VOCABULARY, isKnownWord } from '../../grammar/text/index.ts';
import { suggestion } from '../model/spelling.ts';

export function explainUnread(text: string, { words, at, expected }: UnreadLine): Problem {
  const written = (word: Word): string => text.slice(word.start, word.end);
  const whole = { start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0 };
  if (at < 0)
    return {
      severity: 'error',
      code: 'too-long',
      message: `this line has more than ${MOST_WORDS} words`,
      span: whole,
    };
  const unknown = words.find((word, index) => index >= at && !isKnownWord(word) && /^\p{L}/u.test(word.text));
  const word = unknown ?? words[at] ?? words.at(-1);
  if (!word)
    return { severity: 'error', code: 'unsupported-wording', message: 'this line is empty', span: whole };
  const span = { start: word.start, end: word.end };
  if (unknown) {
    const near = suggestion(word.text, word === words[at] ? expected().words : VOCABULARY);
    return {
      severity: 'error',
      code: 'unknown-word',
      message: `"${written(word)}" is not a Riftbound word`,
      span,
      ...near,
    };
  }
  const message =
    at >= words.length
      ? `the line stops short after "${written(word)}"`
      : `"${written(word)}" cannot come here`;
  return { severity: 'error', code: 'unsupported-wording', message, span };
}
