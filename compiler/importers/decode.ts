/** Bytes to text, however the file was saved. Its libraries are large, so a page loads this file late. */
import { analyse, type Match } from 'chardet';
import iconv from 'iconv-lite';
import { plainLineEnds } from './rows/typography.ts';

/** The result has no byte order mark, and its lines end in "\n". */
export function decodeText(input: Uint8Array | string): string {
  return plainLineEnds(
    typeof input === 'string'
      ? input
      : iconv.decode(input, analyse(input.filter(isTelling)).sort(byLikelihood)[0]?.name ?? 'utf8'),
  );
}

/** Past the start of a file, plain ASCII costs chardet time and tells it nothing. */
function isTelling(byte: number, at: number, bytes: Uint8Array): boolean {
  return at < 256 || byte > 127 || (bytes[at - 1] ?? 0) > 127;
}

/**
 * chardet gives 80 to faultless UTF-8 with under four accents, and up to 98 to Latin-1 for its English words. It also
 * knows the ISO 2022 family, which iconv-lite does not.
 */
function byLikelihood(one: Match, other: Match): number {
  const weight = ({ name, confidence }: Match): number =>
    name === 'UTF-8' && confidence >= 80 ? 99 : name.startsWith('ISO-2022') ? 0 : confidence;
  return weight(other) - weight(one);
}
