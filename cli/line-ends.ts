/** Gives an edited text the byte order mark and the line ends of the file that it was read from. */

const LINE = /([^\r\n]*)(\r\r?\n|\r|\n|$)/g;

/** `edited` ends its lines in "\n", and has those of `original` in order, but for blank ones added or removed. */
export function withLineEndsOf(original: string, edited: string): string {
  const old = [...original.matchAll(LINE)].map(([, words = '', end]) => ({ isBlank: !words.trim(), end }));
  let next = 0;
  let lastEnd = old[0]?.end || '\n';
  const text = edited.replace(/([^\n]*)\n/g, (_, words: string) => {
    const isBlank = !words.trim();
    while (!isBlank && old[next]?.isBlank) next++;
    if (old[next]?.isBlank === isBlank) lastEnd = old[next++]?.end || lastEnd;
    return words + lastEnd;
  });
  return (/^\uFEFF*/.exec(original)?.[0] ?? '') + text;
}
