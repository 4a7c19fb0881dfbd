/** A link's fragment: `rift`, the version, a dot, and then deflated JSON in base64url. A fragment is never sent to a server. */
import { base64urlnopad } from '@scure/base';
import { workIn, type Work } from '../sets/work.ts';
import { decode, encode, VERSION, WORK, type Decoded } from './formats.ts';

const LARGEST = 16_000_000;

export const isLink = (fragment: string): boolean => fragment.startsWith('rift');

export async function toFragment(work: Work): Promise<string> {
  const stream = new Blob([encode(workIn({ ...work, pictures: undefined }))])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return `rift${VERSION}.${base64urlnopad.encode(bytes)}`;
}

async function inflate(base64: string): Promise<string> {
  const bytes = new Uint8Array(base64urlnopad.decode(base64.replace(/=+$/, '')));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > LARGEST) throw new RangeError('The link holds too much.');
  }
  return text;
}

export async function fromFragment(fragment: string): Promise<Decoded<Work>> {
  const [, version, base64 = ''] = /^rift(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (Number(version) > VERSION) return { ok: false, fault: 'newer' };
  return decode(WORK, await inflate(base64).catch(() => ''));
}
