/** What a device offers the machine, and what the machine offers a device. */
import type { Cpu } from '@millipedes/cpu';
import type { Clock } from '../clock.ts';
import type { FrameInput } from '../input/keys.ts';
import type { Picture } from '../picture.ts';

export interface Board {
  readonly cpu: Cpu;
  readonly clock: Clock;
  /** The picture is complete. */
  endFrame(): void;
  /** Lets time pass without instructions. */
  wait(ticks: number): void;
  print(text: string): void;
}

/** A device attaches itself by watching its addresses in `board.cpu.memory`. */
export interface Device<State = unknown> {
  /** Called as each frame begins. */
  receive?(input: FrameInput): void;
  /** The instruction count at which `wake` has to be called, if any. */
  readonly wakeStep?: number;
  wake?(): void;
  /** Whatever is not in memory, as plain data that later changes do not touch. */
  save(): State;
  restore(state: State): void;
}

export interface Display<State = unknown> extends Device<State> {
  readonly kind: 'led' | 'led-enhanced' | 'bitmap';
  picture(): Picture;
  /** The memory that a visible pixel was drawn from. */
  sourceOfPixel(x: number, y: number): { address: number; bytes: 1 | 4 };
}
