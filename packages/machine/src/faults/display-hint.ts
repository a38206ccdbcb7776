/** Notices a program that seems to draw on a display which is not attached. */
import { DATA_PAGE_BYTES, hex } from '@millipedes/isa';
import { BitmapDisplay } from '../devices/bitmap.ts';
import type { Machine } from '../machine.ts';

/** By then a program that draws has drawn something. */
export const DRAWN_BY_MS = 1000;

const LED_PIXELS = { first: 0xffff0010, last: 0xffff1007 };
/** How much memory to look at from each base that the Bitmap Display offers. */
const SAMPLE_BYTES = 0x8000;
/** A picture has runs of one colour, which arrays of numbers seldom have. */
const MIN_REPEATED_COLOURS = 48;

export function missingDisplayHint(machine: Machine): string | undefined {
  const { cpu, display, program } = machine;
  const drewOnItsDisplay =
    display instanceof BitmapDisplay ? !display.isBlank : display && cpu.memory.mmioUsed;
  if (drewOnItsDisplay || program.layout.compact || isConsoleProgram(machine)) return undefined;

  const { globalPointer, externStart, heapStart, dataStart, mmio } = program.layout;
  const bases = [globalPointer, externStart, heapStart, dataStart, mmio.first];
  const base = bases.find((candidate) => looksLikePicture(machine, candidate));
  if (base !== undefined) {
    return `the program seems to draw on a Bitmap Display at ${hex(base)}, which is not attached; add --display bitmap --bitmap-base ${hex(base)} with its --bitmap-size WxH and --bitmap-unit N`;
  }
  return hasLedPixels(machine)
    ? 'the program seems to draw on the LED display, which is not attached; add --display led'
    : undefined;
}

export function hasLedPixels({ cpu: { memory } }: Machine): boolean {
  return memory.mmioUsed && memory.view(LED_PIXELS).some((byte) => byte !== 0);
}

/** One that prints and neither waits nor takes keys fills its arrays for other reasons. */
function isConsoleProgram({ cpu, clock, outputCount }: Machine): boolean {
  return outputCount > 0 && clock.ticks === cpu.steps && !cpu.memory.mmioUsed;
}

function looksLikePicture({ cpu, program }: Machine, base: number): boolean {
  const bytes = cpu.memory.view({ first: base, last: base + SAMPLE_BYTES - 1 });
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, SAMPLE_BYTES / 4);
  const assembled = new Map(program.data.map((page) => [page.address, page.bytes]));
  let repeats = 0;
  for (let index = 1; index < words.length; index++) {
    const colour = words[index];
    if (colour !== words[index - 1] || colour < 0xff || colour > 0xffffff) continue;
    const address = base + 4 * index;
    const offset = address % DATA_PAGE_BYTES;
    const page = assembled.get(address - offset);
    if (!page?.subarray(offset, offset + 4).some((byte) => byte !== 0)) repeats++;
  }
  return repeats >= MIN_REPEATED_COLOURS;
}
