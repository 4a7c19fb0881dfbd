/** The command's canvas, with the same fonts as the page's. */
import { createRequire } from 'node:module';
import { FONTS, measureWith } from '../../compiler/faces/index.ts';
import { pressOf, type Press } from '../../compiler/publish/index.ts';
import { Failure, messageOf } from '../failure.ts';

const require = createRequire(import.meta.url);

export async function openPress(): Promise<Press> {
  const { createCanvas, GlobalFonts, loadImage, Path2D } = await import('@napi-rs/canvas').catch(
    (error: unknown) => {
      const [cause] = messageOf(error).split('\n');
      throw new Failure(
        `cannot draw cards, since @napi-rs/canvas did not load. The playground can. ${cause}`,
      );
    },
  );
  for (const { family, weight, style } of Object.values(FONTS)) {
    const name = family.toLowerCase().replaceAll(' ', '-');
    const alphabets: Record<string, string> = require(`@fontsource/${name}/unicode.json`);
    for (const alphabet of Object.keys(alphabets)) {
      const path = require.resolve(`@fontsource/${name}/files/${name}-${alphabet}-${weight}-${style}.woff2`);
      if (!GlobalFonts.registerFromPath(path, family, { weight, style }))
        throw new Failure(`cannot read the font ${path}`);
    }
  }
  return pressOf({
    measure: measureWith(createCanvas(1, 1).getContext('2d')),
    canvas({ width, height }) {
      const canvas = createCanvas(width, height);
      return {
        pen: canvas.getContext('2d'),
        encode: (encoding) =>
          encoding.type === 'png' ? canvas.encode('png') : canvas.encode('jpeg', encoding.quality),
      };
    },
    path: (outline) => new Path2D(outline),
    decode: (bytes) => loadImage(bytes),
  });
}
