/** The colours of the LED display, as 0xRRGGBB. */

// biome-ignore format: eight colours a row
export const CLASSIC_COLOURS: readonly number[] = [
  0x000000, 0xff0000, 0xff7f00, 0xffff00, 0x00ff00, 0x3366ff, 0xff00ff, 0xffffff,
  0x3f3f3f, 0x7f0000, 0x7f3f00, 0xc08e5b, 0x007f00, 0x19327f, 0x3f007f, 0x7f7f7f,
];

// biome-ignore format: eight colours a row
export const COLOURS_OF_2018: readonly number[] = [
  0x404040, 0xff0000, 0xffc800, 0xffff00, 0x00ff00, 0x3366ff, 0xff00ff, 0xffffff,
];

const LEVELS = [0, 63, 127, 255];

/** Enhanced mode starts with two bits for each channel, then the classic colours, then greys. */
export function defaultPalette(): Int32Array {
  return Int32Array.from({ length: 256 }, (_, index) => {
    if (index >= 128) return 0x020202 * (index - 128);
    if (index >= 64) return CLASSIC_COLOURS[index - 64] ?? 0;
    return (LEVELS[index >> 4] << 16) | (LEVELS[(index >> 2) & 3] << 8) | LEVELS[index & 3];
  });
}
