/** How names are written, compared and suggested. */

/** One spelling for what word processors vary: spaces, apostrophes and composed accents. */
export function tidyName(name: string): string {
  if (/^[!-~]+(?: [!-~]+)*$/.test(name)) return name;
  return name.normalize('NFC').replace(/[‘’ʼ]/g, "'").replace(/\s+/g, ' ').trim();
}

/** Writes any text as one quoted string, on one line. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', '"': '"', '\\': '\\' };

/** The inverse of `quote`. A backslash that escapes nothing stands for itself. */
export function unquote(quoted: string): string {
  return quoted
    .slice(1, -1)
    .replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (whole, hex: string | undefined, letter: string) =>
      hex === undefined ? (ESCAPES[letter] ?? whole) : String.fromCharCode(parseInt(hex, 16)),
    );
}

/** The candidate that `word` is most likely a slip for, ignoring letter case. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const written = word.toLowerCase();
  let best: string | undefined;
  let toBeat = Math.min(4, Math.max(1, Math.floor(written.length / 3))) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - written.length) >= toBeat) continue;
    const distance = editDistance(written, candidate.toLowerCase(), toBeat);
    if (distance < toBeat) [best, toBeat] = [candidate, distance];
  }
  return best;
}

/** Insertions, deletions, substitutions and swaps of neighbours count one each. It stops counting at `enough`. */
function editDistance(a: string, b: string, enough: number, i = 0, j = 0): number {
  while (i < a.length && a[i] === b[j]) [i, j] = [i + 1, j + 1];
  if (i === a.length || j === b.length) return Math.min(enough, a.length - i + b.length - j);
  if (enough <= 1) return enough;
  const isSwap = a[i] === b[j + 1] && a[i + 1] === b[j];
  return (
    1 +
    Math.min(
      editDistance(a, b, enough - 1, i + 1, j + 1),
      editDistance(a, b, enough - 1, i + 1, j),
      editDistance(a, b, enough - 1, i, j + 1),
      isSwap ? editDistance(a, b, enough - 1, i + 2, j + 2) : enough,
    )
  );
}
