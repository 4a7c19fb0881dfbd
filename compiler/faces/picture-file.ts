/** Tells from its bytes alone, before anything decodes it, whether a file is a picture that a card may have. */
import type { Size } from './shapes.ts';

const MEGABYTE = 2 ** 20;

/** A card's picture is printed from about 1,400 by 900 pixels at most. */
export const PICTURE_LIMITS = {
  bytes: 10 * MEGABYTE,
  pixels: 25_000_000,
  side: 10_000,
  setBytes: 500 * MEGABYTE,
} as const;

export type PictureType = 'image/png' | 'image/jpeg' | 'image/webp';

/** `fault` follows the picture's name in a sentence. */
export type PictureCheck = ({ ok: true; type: PictureType } & Size) | { ok: false; fault: string };

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = byte & 1 ? 0xedb88320 ^ (byte >>> 1) : byte >>> 1;
  return byte;
});

export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++)
    crc = (CRC_TABLE[(crc ^ (bytes[at] ?? 0)) & 255] ?? 0) ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** Differs between two files that differ. */
export const fingerprintOf = (bytes: Uint8Array): string =>
  crc32(bytes).toString(16).padStart(8, '0') + bytes.length.toString(16);

const lettersAt = (bytes: Uint8Array, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

/** Each reader walks the whole file. It gives nothing, or reads past the end and throws, if the file is damaged. */
type Reader = (bytes: Uint8Array, view: DataView) => Size | undefined;

const readPng: Reader = (bytes, view) => {
  let hasPixels = false;
  for (let at = 8; lettersAt(bytes, 12, 4) === 'IHDR';) {
    const [type, end] = [lettersAt(bytes, at + 4, 4), at + 8 + view.getUint32(at)];
    if (view.getUint32(end) !== crc32(bytes.subarray(at + 4, end))) break;
    hasPixels ||= type === 'IDAT';
    if (type === 'IEND')
      return hasPixels ? { width: view.getUint32(16), height: view.getUint32(20) } : undefined;
    at = end + 4;
  }
  return undefined;
};

const JPEG = { scan: 0xda, end: 0xd9, notFrames: [0xc4, 0xc8, 0xcc] };

const readJpeg: Reader = (bytes, view) => {
  let size: Size | undefined;
  let hasPixels = false;
  for (let at = bytes.indexOf(0xff, 2); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const marker = view.getUint8(at + 1);
    if (marker === JPEG.end) return hasPixels ? size : undefined;
    // Padding, an escaped byte of the pixels, and a restart have no length.
    if (marker === 0xff || marker === 0 || (marker & 0xf8) === 0xd0) continue;
    if (marker < 0xc0) break;
    if (marker <= 0xcf && !JPEG.notFrames.includes(marker))
      size ??= { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
    hasPixels ||= marker === JPEG.scan;
    at += 1 + view.getUint16(at + 2);
  }
  return undefined;
};

const readWebp: Reader = (bytes, view) => {
  if (view.getUint32(4, true) + 8 > bytes.length) return undefined;
  const bits = (at: number, skipped: number, count: number): number =>
    (view.getUint32(at, true) >>> skipped) & (2 ** count - 1);
  switch (lettersAt(bytes, 12, 4)) {
    case 'VP8 ':
      return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
    case 'VP8L':
      return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
    case 'VP8X':
      return { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
    default:
      return undefined;
  }
};

const FORMATS: { opening: RegExp; type: PictureType; read: Reader }[] = [
  { opening: /^\x89PNG/, type: 'image/png', read: readPng },
  { opening: /^\xff\xd8\xff/, type: 'image/jpeg', read: readJpeg },
  { opening: /^RIFF.{4}WEBP/s, type: 'image/webp', read: readWebp },
];

/** Why a file of this length need not even be read, if it need not. */
export function lengthFault(length: number): string | undefined {
  if (length <= PICTURE_LIMITS.bytes) return undefined;
  const megabytes = Math.ceil((length / MEGABYTE) * 10) / 10;
  return `is ${megabytes} MB, and a picture may be ${PICTURE_LIMITS.bytes / MEGABYTE} MB at most. Save it smaller, or as a JPEG`;
}

export const DAMAGED = 'is damaged or cut short. Save it again from the program that made it';

function sizeIn(bytes: Uint8Array, read: Reader): Size | undefined {
  try {
    return read(bytes, new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export function checkPicture(bytes: Uint8Array): PictureCheck {
  const refuse = (fault: string): PictureCheck => ({ ok: false, fault });
  const tooLong = lengthFault(bytes.length);
  if (tooLong) return refuse(tooLong);
  const format = FORMATS.find(({ opening }) => opening.test(lettersAt(bytes, 0, 12)));
  if (!format) return refuse('is not a PNG, JPEG or WebP picture. Save it as one of those');
  const size = sizeIn(bytes, format.read);
  if (!size?.width || !size.height) return refuse(DAMAGED);
  const { width, height } = size;
  const { pixels, side } = PICTURE_LIMITS;
  if (width * height <= pixels && Math.max(width, height) <= side)
    return { ok: true, type: format.type, ...size };
  return refuse(
    `is ${width} by ${height} pixels, and a picture may have ${pixels / 1e6} million at most, and ${side} on a side. Save it smaller`,
  );
}
