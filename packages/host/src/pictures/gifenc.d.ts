/** The part of gifenc that we use; it ships no types. */
declare module 'gifenc' {
  export type Palette = number[][];
  export type Format = 'rgb565' | 'rgb444';

  export interface FrameOptions {
    first: boolean;
    palette: Palette;
    colorDepth: number;
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export interface Encoder {
    writeHeader(): void;
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    /** A copy of what has been written since the last `reset`. */
    bytes(): Uint8Array;
    reset(): void;
  }

  export function GIFEncoder(options: { auto: boolean }): Encoder;
  export function quantize(
    rgba: Uint8Array,
    maxColours: number,
    options: { format: Format },
  ): Palette;
  export function applyPalette(rgba: Uint8Array, palette: Palette, format: Format): Uint8Array;
}
