/** The whole set as one web page, which holds its images, runs no script and fetches nothing. */
import { base64 } from '@scure/base';
import { sizeOf } from '../faces/drawing.ts';
import { costOf, isSideways, typeLine, type Face } from '../faces/face.ts';
import { pixelsOf, printCard, printEach, type Job } from './job.ts';

const DPI = 200;

const STYLE = `
body { margin: 0 auto; max-width: 1500px; padding: 24px 16px; background: #101119; color: #e8e9f2; font: 15px/1.4 system-ui, sans-serif }
h1, p { margin: 0; overflow-wrap: anywhere }
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(250px, 1fr)); gap: 28px 18px; margin: 24px 0 48px; padding: 0; list-style: none }
ul.sideways { grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr)) }
img { display: block; width: 100%; height: auto; border-radius: 12px; box-shadow: 0 0 0 1px #34374a }
h2 { margin: 8px 0 2px; font-size: 15px; overflow-wrap: anywhere }
li p { color: #b4b8cc; font-size: 13px }`;

const escaped = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

function entryOf(face: Face, jpeg: Uint8Array): string {
  const { name, lines, printing, might, status } = face;
  const { width, height } = pixelsOf(sizeOf(face), DPI);
  const facts = [typeLine(face), costOf(face), might !== undefined && `${might} Might`];
  const credits = [
    printing.number,
    printing.rarity,
    printing.artist && `Art: ${printing.artist}`,
    status === 'draft' && 'Draft',
  ];
  const paragraphs = [facts, ...lines.map(({ text }) => [text]), credits]
    .map((parts) => parts.filter(Boolean).join(' · '))
    .flatMap((text) => (text ? `<p>${escaped(text)}</p>` : []));
  const image = `<img alt="${escaped(name)}" width="${width}" height="${height}" src="data:image/jpeg;base64,${base64.encode(jpeg)}">`;
  return `<li>${image}<h2>${escaped(name)}</h2>${paragraphs.join('')}</li>\n`;
}

export async function spoilerPage(job: Job, faces: readonly Face[]): Promise<Uint8Array> {
  const printed = await printEach(job, faces, (face) =>
    printCard(job, face, DPI, { type: 'jpeg', quality: 82 }),
  );
  const list = (sideways: boolean): string => {
    const entries = printed.flatMap(({ item, bytes }) =>
      isSideways(item) === sideways ? entryOf(item, bytes) : [],
    );
    return entries.length > 0 ? `<ul${sideways ? ' class="sideways"' : ''}>\n${entries.join('')}</ul>\n` : '';
  };
  return new TextEncoder().encode(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${escaped(job.title)}</title>
<style>${STYLE}</style>
<h1>${escaped(job.title)}</h1>
<p>${faces.length} ${faces.length === 1 ? 'card' : 'cards'}</p>
${list(false)}${list(true)}</html>
`);
}
