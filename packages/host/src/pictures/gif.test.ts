import { pictureOf } from '@millipedes/machine';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeGif } from '../../../../tests/support/gif.ts';
import { encodeGif, GifWriter } from './gif.ts';
import { scalePicture } from './pixels.ts';

const dot = (at: number, side = 8) =>
  pictureOf(side, side, new Int32Array(side * side).with(at % (side * side), 0x3366ff));
const timed = (pictures, interval) =>
  pictures.map((picture, index) => ({ picture, time: 1234.5 + interval * index }));
const delaysOf = (bytes) => decodeGif(bytes).map(({ delay }) => delay);

it('shows exactly the pictures that it was given, at any scale', () => {
  const pixels = fc.int32Array({ min: 0, max: 0xffffff, minLength: 12, maxLength: 12 });
  const property = fc.property(
    pixels,
    fc.array(fc.nat(11)),
    fc.integer({ min: 1, max: 3 }),
    (colours, changes, scale) => {
      const pictures = [0, ...changes].map((at) => {
        colours[at] ^= 0x010101;
        return pictureOf(4, 3, colours);
      });
      const frames = decodeGif(encodeGif(timed(pictures, 30), scale));
      expect(frames.map(({ picture }) => picture)).toEqual(
        pictures.map((each) => scalePicture(each, scale)),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it('keeps 256 colours exact, and comes close with more', () => {
  const ramp = (side, step) =>
    pictureOf(
      side,
      side,
      Int32Array.from({ length: side * side }, (_, at) => at * step),
    );
  const exact = [ramp(16, 1), ramp(16, 0x100)];
  expect(decodeGif(encodeGif(timed(exact, 20))).map(({ picture }) => picture)).toEqual(exact);
  const [{ picture }] = decodeGif(encodeGif(timed([ramp(32, 64)], 20)));
  const errors = [...picture.rgb].map((level, at) => Math.abs(level - ramp(32, 64).rgb[at]));
  expect(Math.max(...errors)).toBeLessThan(16);
});

it.each([1, 7, 16, 50 / 3, 33, 100])('stays on time with a frame every %f ms', (interval) => {
  const pictures = Array.from({ length: 300 }, (_, index) => dot(index));
  const delays = delaysOf(encodeGif(timed(pictures, interval)));
  const total = delays.reduce((sum, delay) => sum + delay);
  expect(Math.min(...delays)).toBeGreaterThanOrEqual(20);
  expect(Math.abs(total - 300 * interval)).toBeLessThanOrEqual(20);
});

it('merges identical frames, and writes only the rectangle that changed', () => {
  const frames = decodeGif(encodeGif(timed([dot(9), dot(9), dot(9), dot(18)], 50)));
  expect(frames).toMatchObject([
    { delay: 150, width: 8, height: 8 },
    { delay: 50, x: 1, y: 1, width: 2, height: 2 },
  ]);
});

it('takes the larger size when the display grows at the start', () => {
  const frames = decodeGif(encodeGif(timed([dot(0, 4), dot(5, 8)], 50)));
  expect(frames.map(({ picture }) => picture)).toEqual([scalePicture(dot(0, 4), 2), dot(5, 8)]);
});

it('hands on each frame when the next comes, and holds the last until the end', () => {
  const chunks = [];
  const gif = new GifWriter((bytes) => chunks.push(bytes));
  for (const frame of [0, 1, 2]) gif.add(dot(frame), 40 * frame);
  expect(chunks).toHaveLength(2);
  gif.finish(1000);
  expect(delaysOf(Buffer.concat(chunks))).toEqual([40, 40, 920]);
});
