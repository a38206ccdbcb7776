/** Takes one motion at a time to its end, in short turns between which messages can arrive. */
import type { Motion } from '@millipedes/debugger';

export interface Task<Result> {
  readonly motion: Motion<Result>;
  /** For a motion in real time: how many milliseconds to wait before it goes on. */
  readonly pace?: (frameEnded: boolean) => number;
  done(result: Result | undefined): void;
}

const TURN_MS = 20;

export class Driver {
  /** The motion needs `wake` once something has been typed. */
  isWaitingForInput = false;
  private task: Task<unknown> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `onRest` is told whenever a turn ends and the motion has not. */
  constructor(private readonly onRest: () => void) {}

  get state(): 'idle' | 'paced' | 'searching' {
    if (!this.task) return 'idle';
    return this.task.pace ? 'paced' : 'searching';
  }

  start<Result>(task: Task<Result>): void {
    this.cancel();
    this.task = task;
    this.turn(task);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.task?.motion.return(undefined);
    this.task = undefined;
    this.isWaitingForInput = false;
  }

  wake(): void {
    if (!this.task || !this.isWaitingForInput) return;
    this.isWaitingForInput = false;
    this.turn(this.task);
  }

  private turn(task: Task<unknown>): void {
    const end = performance.now() + TURN_MS;
    let wait = 0;
    while (wait <= 0 && performance.now() < end && !this.isWaitingForInput) {
      const { done, value } = task.motion.next();
      if (done) {
        this.task = undefined;
        task.done(value);
        return;
      }
      this.isWaitingForInput = value === 'input';
      wait = task.pace?.(value === 'frame') ?? 0;
    }
    if (!this.isWaitingForInput) this.timer = setTimeout(() => this.turn(task), wait);
    this.onRest();
  }
}
