/** Hands the user a file. */
import type { Picture } from '@millipedes/machine';

/** About this many pixels across, so that a 64x64 display can be seen. */
const SCREENSHOT_WIDTH = 512;
const URL_LIFE_MS = 60_000;

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

export function paint(canvas: HTMLCanvasElement, { width, height, rgb }: Picture): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(width, height);
  const { data } = image;
  for (let from = 0, to = 0; from < rgb.length; from += 3, to += 4) {
    data[to] = rgb[from];
    data[to + 1] = rgb[from + 1];
    data[to + 2] = rgb[from + 2];
    data[to + 3] = 255;
  }
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

export function downloadScreenshot(name: string, picture: Picture): void {
  const scale = Math.max(Math.floor(SCREENSHOT_WIDTH / picture.width), 1);
  const [small, large] = [document.createElement('canvas'), document.createElement('canvas')];
  paint(small, picture);
  Object.assign(large, { width: scale * picture.width, height: scale * picture.height });
  const context = large.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.drawImage(small, 0, 0, large.width, large.height);
  large.toBlob((png) => png && download(name, png));
}
