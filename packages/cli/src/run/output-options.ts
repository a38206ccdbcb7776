/** The flags that ask `mips run` for files. */
import { type Command, Option } from 'commander';
import { integerBetween } from '../option-values.ts';

export interface OutputOptions {
  readonly png?: string;
  readonly screenshot?: string;
  readonly gif?: string;
  readonly sheet?: string;
  readonly report?: string;
  readonly from: number;
  readonly every: number;
  readonly scale: number;
}

const MAX_SCALE = 32;
const MAX_FRAME = 1e9;

export function addOutputOptions(command: Command): Command {
  const options = [
    new Option('--png <dir>', 'write each frame there, from frame-00001.png'),
    new Option('--screenshot <file>', 'write the picture at the end as a PNG'),
    new Option('--gif <file>', 'write an animated GIF that takes as long as the game did'),
    new Option('--sheet <file>', 'write a contact sheet: one PNG of up to 24 numbered frames'),
    new Option('--from <n>', 'keep no earlier frame in pictures')
      .argParser(integerBetween(1, MAX_FRAME))
      .default(1),
    new Option('--every <n>', 'keep only every nth frame in pictures')
      .argParser(integerBetween(1, MAX_FRAME))
      .default(1),
    new Option('--scale <n>', 'pixels for each LED or bitmap unit')
      .argParser(integerBetween(1, MAX_SCALE))
      .default(1),
    new Option('--report <file>', 'write the ending, counts, notes and frame digests as JSON'),
    new Option('--stats', 'count instructions, frames and time, on stderr'),
  ];
  for (const option of options) command.addOption(option.helpGroup('Output options:'));
  return command;
}

export function wantsPictures({ png, screenshot, gif, sheet }: OutputOptions): boolean {
  return (png ?? screenshot ?? gif ?? sheet) !== undefined;
}
