/** The options of `export` that concern images. */
import { Option, type Command } from 'commander';
import { wholeNumber, type OutOptions, type ProjectOptions } from '../options.ts';

export const IMAGE_FORMATS = ['png', 'pdf', 'html', 'tts'] as const;

export type ImageFormat = (typeof IMAGE_FORMATS)[number];

export interface ImageOptions extends ProjectOptions, OutOptions {
  dpi: number;
  paper: 'A4' | 'Letter';
  copies: number;
  address?: string;
}

export function withImageOptions(command: Command): Command {
  return command
    .option('--dpi <n>', 'png, pdf: the resolution', wholeNumber(72, 1200), 300)
    .addOption(new Option('--paper <size>', 'pdf: the paper').choices(['A4', 'Letter']).default('A4'))
    .option('--copies <n>', 'pdf: how many of each card', wholeNumber(1, 12), 1)
    .option('--address <folder-or-url>', 'tts: where the game will find the images (default: --out)');
}
