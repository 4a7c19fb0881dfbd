/** The pool files that tests and measurements load. */
import { existsSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';

/** Whether the cards of Radiance are loaded too, where their file lies beside the first pool. */
export const WITH_RADIANCE: boolean = false;

export function poolFiles(): string[] {
  const listed = process.env['RIFT_POOL']?.split(delimiter).filter(Boolean) ?? [];
  const [first] = listed;
  if (first === undefined || !WITH_RADIANCE) return listed;
  const radiance = join(dirname(first), 'radiance-half.json');
  const isListed = listed.some((file) => resolve(file) === resolve(radiance));
  return existsSync(radiance) && !isListed ? [...listed, radiance] : listed;
}
