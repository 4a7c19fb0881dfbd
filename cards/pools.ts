/** The pool files that tests and measurements load. */
import { existsSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';

/** Those that RIFT_POOL lists, and the cards of Radiance where their file lies beside the first. */
export function poolFiles(): string[] {
  const listed = process.env['RIFT_POOL']?.split(delimiter).filter(Boolean) ?? [];
  const [first] = listed;
  if (first === undefined) return listed;
  const radiance = join(dirname(first), 'radiance-half.json');
  const isListed = listed.some((file) => resolve(file) === resolve(radiance));
  return existsSync(radiance) && !isListed ? [...listed, radiance] : listed;
}
