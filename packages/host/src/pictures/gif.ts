/**
 * Pictures as an animated GIF that takes as long as they did. It holds two pictures at a time, and
 * hands on its bytes as they are made.
 */
import type { Picture } from '@millipedes/machine';
import { GIFEncoder } from 'gifenc';
import { patchBetween } from './gif-patch.ts';
import { enlarge, resizePicture, samePicture } from './pixels.ts';

export interface TimedPicture {
  readonly picture: Picture;
  /** When it appeared, in milliseconds: a machine's `frameTime`. */
  readonly time: number;
}

/** A GIF counts time in hundredths of a second. */
const TICK_MS = 10;
/** Browsers stretch any shorter delay to 100 ms. */
const MIN_DELAY_MS = 20;
const MAX_DELAY_MS = 0xffff * TICK_MS;
const KEEP_PREVIOUS_FRAME = 1;
/** gifenc puts every frame at the corner. This is where it wrote that, in any frame but the first. */
const POSITION_OFFSET = 9;

export class GifWriter {
  private readonly encoder = GIFEncoder({ auto: false });
  private written: Picture | undefined;
  /** It is written once its length is known. Its time is when the GIF will show it. */
  private waiting: TimedPicture | undefined;
  private lastTime = 0;
  private lastInterval = 0;

  constructor(
    private readonly write: (bytes: Uint8Array) => void,
    private readonly scale = 1,
  ) {}

  /** Of more than 50 pictures a second some are left out, so that the rest stay on time. */
  add(picture: Picture, time: number): void {
    const { waiting } = this;
    this.lastInterval = waiting ? time - this.lastTime : 0;
    this.lastTime = time;
    if (!waiting) this.waiting = { picture, time };
    else if (time <= waiting.time) this.waiting = { picture, time: waiting.time };
    else if (!samePicture(picture, waiting.picture)) {
      this.waiting = { picture, time: this.writeFrame(waiting, time, picture) };
    }
  }

  /** Needs a picture at least. If no time is left for the last, it lasts as the one before did. */
  finish(endTime = 0): void {
    if (!this.waiting) throw new Error('a GIF needs at least one picture');
    const hasTime = endTime - this.lastTime >= MIN_DELAY_MS;
    const until = hasTime ? endTime : this.lastTime + this.lastInterval;
    this.writeFrame(this.waiting, until, this.waiting.picture);
    this.encoder.finish();
    this.write(this.takeBytes());
  }

  /** Gives the time at which the GIF will go on, so that rounding never adds up. */
  private writeFrame({ picture, time }: TimedPicture, until: number, next: Picture): number {
    const delay = Math.max(TICK_MS * Math.round((until - time) / TICK_MS), MIN_DELAY_MS);
    // The LED display grows when it enters enhanced mode, as a rule before it has shown anything.
    const { width, height } = this.written ?? (next.width > picture.width ? next : picture);
    this.draw(resizePicture(picture, width, height), Math.min(delay, MAX_DELAY_MS));
    return time + delay;
  }

  private draw(picture: Picture, delay: number): void {
    const { encoder, scale } = this;
    const first = this.written === undefined;
    const { left, top, width, height, indexes, ...colours } = patchBetween(this.written, picture);
    if (first) encoder.writeHeader();
    encoder.writeFrame(enlarge(indexes, width, scale, 1), width * scale, height * scale, {
      ...colours,
      first,
      delay,
      colorDepth: Math.max(Math.ceil(Math.log2(colours.palette.length)), 2),
      transparentIndex: 0,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    const bytes = this.takeBytes();
    if (!first) {
      const position = new DataView(bytes.buffer, bytes.byteOffset + POSITION_OFFSET);
      position.setUint16(0, left * scale, true);
      position.setUint16(2, top * scale, true);
    }
    this.write(bytes);
    this.written = picture;
  }

  private takeBytes(): Uint8Array {
    const bytes = this.encoder.bytes();
    this.encoder.reset();
    return bytes;
  }
}

/** A whole GIF in memory, for a short clip of one picture or more. */
export function encodeGif(pictures: Iterable<TimedPicture>, scale = 1): Uint8Array {
  const chunks: Uint8Array[] = [];
  const gif = new GifWriter((bytes) => chunks.push(bytes), scale);
  for (const { picture, time } of pictures) gif.add(picture, time);
  gif.finish();
  return Buffer.concat(chunks);
}
