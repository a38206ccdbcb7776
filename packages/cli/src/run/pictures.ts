/** The pictures that `mips run` writes: a PNG for each frame, and one of the end. */
import { join } from 'node:path';
import { writeOutputFile } from '@millipedes/host';
import { encodePng } from '@millipedes/host/pictures';
import type { Display } from '@millipedes/machine';

export interface PictureOptions {
  readonly png?: string;
  readonly every: number;
  readonly screenshot?: string;
  readonly scale: number;
}

export class PictureWriter {
  constructor(
    private readonly display: Display,
    private readonly options: PictureOptions,
  ) {}

  frameEnded(frame: number): void {
    const { png, every } = this.options;
    if (png === undefined || frame % every !== 0) return;
    this.write(join(png, `frame-${String(frame).padStart(5, '0')}.png`));
  }

  runEnded(): void {
    if (this.options.screenshot !== undefined) this.write(this.options.screenshot);
  }

  private write(path: string): void {
    writeOutputFile(path, encodePng(this.display.picture(), this.options.scale));
  }
}
