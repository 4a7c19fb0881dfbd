/** Names of files from a designer's words: never a path, valid on every system, and never the same twice. */

/** In characters, which may each take four of the 255 bytes that a name may have. */
const LONGEST = 60;

export function fileNamer(): (words: string, extension: string) => string {
  const taken = new Set<string>();
  return (words, extension) => {
    const safe = words
      .normalize()
      .replace(/\s+/g, ' ')
      .replace(/"/g, "'")
      .replace(/[\\/:*?<>|\p{C}]/gu, '-');
    const stem = Array.from(safe.replace(/^[-. ]+/, ''))
      .slice(0, LONGEST)
      .join('')
      .replace(/[. ]+$/, '')
      .replace(/^(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$&_');
    for (let copy = 1; ; copy++) {
      const name = `${stem || 'card'}${copy === 1 ? '' : ` ${copy}`}.${extension}`;
      if (!taken.has(name.toLowerCase()) && taken.add(name.toLowerCase())) return name;
    }
  };
}
