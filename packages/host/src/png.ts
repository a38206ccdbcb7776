/** Pictures as PNG files, and back. */
import type { Picture } from '@millipedes/machine';
import { PNG } from 'pngjs';

const RGB = 2;
const NO_FILTER = 0;
/** zlib's ordinary strategy finds repeated rows and sprites, which pngjs's default does not. */
const DEFLATE = { deflateLevel: 3, deflateStrategy: 0 };

/** Each pixel becomes a square of `scale` pixels a side. */
export function scalePicture(picture: Picture, scale: number): Picture {
  if (scale === 1) return picture;
  const [width, height] = [picture.width * scale, picture.height * scale];
  const rgb = new Uint8Array(3 * width * height);
  const rowBytes = 3 * width;
  for (let y = 0; y < picture.height; y++) {
    const row = y * scale * rowBytes;
    for (let x = 0; x < width; x++) {
      const from = 3 * (y * picture.width + Math.floor(x / scale));
      for (let channel = 0; channel < 3; channel++)
        rgb[row + 3 * x + channel] = picture.rgb[from + channel];
    }
    for (let copy = 1; copy < scale; copy++)
      rgb.copyWithin(row + copy * rowBytes, row, row + rowBytes);
  }
  return { width, height, rgb };
}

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
