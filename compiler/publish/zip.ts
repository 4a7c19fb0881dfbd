import { zipSync, type Zippable } from 'fflate';
import type { PublishedFile } from './job.ts';

/** Images are compressed already. */
export function zipOf(files: PublishedFile[]): Uint8Array {
  const entries: Zippable = {};
  for (const { name, bytes } of files) entries[name] = [bytes, { level: name.endsWith('.json') ? 6 : 0 }];
  return zipSync(entries);
}
