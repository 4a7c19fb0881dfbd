/** The earlier versions that the set can be compared with. */
import type { SourceFile } from '../../compiler/index.ts';
import { readAsSources } from '../keep/files.ts';
import type { Space } from '../shell/store.ts';
import type { Run, Snapshot } from './state.ts';

export const asOpened = ({ opened }: Space): Snapshot => ({
  name: 'When the page was opened',
  files: opened,
});
export const atLastReport = ({ files }: Run): Snapshot => ({ name: 'At the last balance report', files });

/** Without its folder, and the number that a browser gives a second download. */
const stemOf = (name: string): string => name.replace(/.*\//, '').replace(/ ?\(\d+\)(?=\.rift$)/, '');

/** Loose files that all have namesakes in the set stand in for those. Anything else is a whole set. */
export async function openSnapshot(chosen: File[], current: readonly SourceFile[]): Promise<Snapshot> {
  const files = (await Promise.all(chosen.map(readAsSources))).flat();
  const stems = new Set(files.map(({ name }) => stemOf(name)));
  const others = current.filter(({ name }) => !stems.has(stemOf(name)));
  const isPart =
    current.length - others.length === files.length && !chosen.some(({ name }) => /\.zip$/i.test(name));
  return { name: chosen.map(({ name }) => name).join(', '), files: isPart ? [...files, ...others] : files };
}
