import { pictureOf, pixelAt } from '@millipedes/machine';
import { expect, it } from 'vitest';
import { ContactSheet } from './contact-sheet.ts';

/** Each frame is blue, with its number in the red and green bytes. */
function sheetOf(frames, width = 4, height = 4) {
  const sheet = new ContactSheet();
  for (let frame = 1; frame <= frames; frame++) {
    sheet.add(
      pictureOf(width, height, new Int32Array(width * height).fill((frame << 8) | 0xff)),
      frame,
    );
  }
  return sheet.picture();
}

function framesOn(sheet) {
  const colours = Array.from({ length: sheet.width * sheet.height }, (_, at) =>
    pixelAt(sheet, at, 0),
  );
  return [...new Set(colours)]
    .filter((colour) => (colour & 0xff) === 0xff)
    .map((colour) => colour >> 8);
}

it('shows every frame of a short run, in order', () => {
  expect(framesOn(sheetOf(8))).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

it.each([25, 97, 600, 20_000])(
  'spreads 24 tiles over %i frames, from the first to the last',
  (count) => {
    const frames = framesOn(sheetOf(count));
    expect([frames.length, frames[0], frames.at(-1)]).toEqual([24, 1, count]);
    const gaps = frames.slice(1).map((frame, index) => frame - frames[index]);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(Math.ceil((1.5 * count) / 23));
  },
);

it('shrinks a large display', () => {
  expect(sheetOf(1, 2048, 16).width).toBeLessThan(600);
});
