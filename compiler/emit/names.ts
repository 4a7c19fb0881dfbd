/** Identifiers and file names made from whatever a designer called things. */

const RESERVED = (
  'arguments await break case catch class const continue debugger default delete do else enum eval export ' +
  'exports extends false finally for function if implements import in instanceof interface let module new null ' +
  'package private protected public require return static super switch this throw true try typeof undefined ' +
  'var void while with yield'
).split(' ');

/** Windows refuses these as file names. */
const DEVICES = [
  'con',
  'prn',
  'aux',
  'nul',
  ...Array.from({ length: 10 }, (_, n) => [`com${n}`, `lpt${n}`]).flat(),
];

function wordsOf(name: string): string[] {
  const plain = name.normalize('NFD').replace(/[\p{M}']/gu, '');
  return (
    plain
      .slice(0, 60)
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  );
}

function distinct(taken: string[], joint: string): (wanted: string) => string {
  const used = new Set(taken);
  const tried = new Map<string, number>();
  return (wanted) => {
    let count = tried.get(wanted) ?? 1;
    let name = wanted;
    while (used.has(name)) name = `${wanted}${joint}${++count}`;
    tried.set(wanted, count);
    used.add(name);
    return name;
  };
}

/** Gives camel-case identifiers, each once. `noun` leads a name that does not start with a letter. */
export function identifiers(noun: string, taken: string[]): (name: string) => string {
  const claim = distinct([...RESERVED, ...taken], '');
  return (name) => {
    const words = wordsOf(name);
    const [first, ...rest] = /^[a-z]/.test(words[0] ?? '') ? words : [noun, ...words];
    return claim(first + rest.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(''));
  };
}

/** Gives file names without an extension, each once, none with a path in it. */
export function fileStems(taken: string[]): (name: string) => string {
  const claim = distinct([...DEVICES, ...taken], '-');
  return (name) => claim(wordsOf(name).join('-') || 'cards');
}
