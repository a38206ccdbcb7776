/** Which display a program is written for: `project` works it out and `machine` attaches it. */

export interface BitmapSettings {
  /** Of the window, in screen pixels. */
  readonly width: number;
  readonly height: number;
  /** Screen pixels for each word of memory. */
  readonly unitWidth: number;
  readonly unitHeight: number;
  readonly base: number;
}

export const DEFAULT_BITMAP: BitmapSettings = {
  width: 512,
  height: 256,
  unitWidth: 1,
  unitHeight: 1,
  base: 0x10010000,
};

/** `led` brings its own keypad; the other two come with the stock keyboard and console device. */
export type DisplayChoice =
  | { readonly kind: 'none' }
  | { readonly kind: 'led' }
  | ({ readonly kind: 'bitmap' } & BitmapSettings);
