/** Where a message advises an option of the command, the page has a list to choose from. */
const ADVICE: [command: RegExp, page: string][] = [
  [/\. Name (it|the columns for [\w ]+) with --column .*$/s, '. Choose $1 under Columns'],
  [/choose with --column .*$/s, 'choose one under Columns'],
  [/: write --column .* if there is none$/s, '. Choose it under Columns, or choose None'],
  [/Write --column \w+= to leave it out$/, 'To leave it out, choose None under Columns'],
  [/name it with --sheet$/, 'choose it under Sheet'],
];

export const forThePage = (message: string): string =>
  ADVICE.reduce((words, [command, page]) => words.replace(command, page), message);
