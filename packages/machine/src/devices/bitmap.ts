/** MARS's Bitmap Display: a word for each unit, shown as soon as it is stored. */
import {
  type AddressRange,
  type BitmapSettings,
  inRange,
  type MemoryLayout,
} from '@millipedes/isa';
import { type Picture, pictureOf } from '../picture.ts';
import type { Board, Display } from './device.ts';

function gridOf(settings: BitmapSettings): { columns: number; rows: number } {
  return {
    columns: Math.max(Math.floor(settings.width / settings.unitWidth), 1),
    rows: Math.max(Math.floor(settings.height / settings.unitHeight), 1),
  };
}

/** The part of the grid that lies in memory. The rest stays black. */
export function bitmapRange(
  settings: BitmapSettings,
  layout: MemoryLayout,
): AddressRange | undefined {
  const { columns, rows } = gridOf(settings);
  const { base } = settings;
  const segments = [layout.data, layout.stack, layout.kernelData, layout.mmio];
  const segment = segments.find((range) => inRange(range, base));
  return segment && { first: base, last: Math.min(base + 4 * columns * rows - 1, segment.last) };
}

export class BitmapDisplay implements Display<undefined> {
  readonly kind = 'bitmap';
  /** The tool sees stores and not memory, so this is the CPU's record of them. */
  private readonly units: Int32Array;

  constructor(
    { cpu: { memory } }: Board,
    private readonly settings: BitmapSettings,
  ) {
    const bytes = memory.shadow ? memory.shadowView(memory.shadow.range) : new Uint8Array(0);
    this.units = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  }

  get isBlank(): boolean {
    return this.units.every((colour) => colour === 0);
  }

  picture(): Picture {
    const { columns, rows } = gridOf(this.settings);
    return pictureOf(columns, rows, this.units);
  }

  sourceOfPixel(x: number, y: number): { address: number; bytes: 4 } {
    return { address: this.settings.base + 4 * (y * gridOf(this.settings).columns + x), bytes: 4 };
  }

  save(): undefined {}

  restore(): void {}
}
