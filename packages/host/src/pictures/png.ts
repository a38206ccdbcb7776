/** Pictures as PNG files, and back. */
import type { Picture } from '@millipedes/machine';
import { PNG } from 'pngjs';
import { scalePicture } from './pixels.ts';

const RGB = 2;
const NO_FILTER = 0;
/** zlib's ordinary strategy finds repeated rows and sprites, which pngjs's default does not. */
const DEFLATE = { deflateLevel: 3, deflateStrategy: 0, deflateChunkSize: 2048 };

export function encodePng(picture: Picture, scale = 1): Uint8Array {
  const { width, height, rgb } = scalePicture(picture, scale);
  const image = { width, height, data: Buffer.from(rgb.buffer, rgb.byteOffset, rgb.length) };
  return PNG.sync.write(image as PNG, {
    ...DEFLATE,
    colorType: RGB,
    inputColorType: RGB,
    inputHasAlpha: false,
    filterType: NO_FILTER,
  });
}

/** Throws if the bytes are no PNG. Transparency is dropped. */
export function decodePng(bytes: Uint8Array): Picture {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  return { width, height, rgb: Uint8Array.from(data.filter((_, index) => index % 4 !== 3)) };
}
