/** From card faces to images, proxies, a spoiler and Tabletop Simulator's files. The caller brings the canvas. */
export { cardImages } from './images.ts';
export type { Job, PublishedFile } from './job.ts';
export { pressOf, Unpublishable, type Press } from './press.ts';
export { proxiesPdf } from './proxies.ts';
export { spoilerPage } from './spoiler.ts';
export { addressFault, tabletopFiles } from './tabletop.ts';
export { zipOf } from './zip.ts';
