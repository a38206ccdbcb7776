/** Hands jobs to worker threads. A worker that dies or hangs is replaced, and costs only its job. */
import { Worker } from 'node:worker_threads';
import { InputOutputError } from '@millipedes/host';
import { WORKER_HEAP_MEGABYTES } from '../limits.ts';
import type { Job, Outcome, Setting } from './job.ts';

export type Answer = { readonly outcome: Outcome } | { readonly cannotWrite: string };

/** `lost` is the reason, as a sentence. */
export type JobEnding = { readonly outcome: Outcome } | { readonly lost: string };

export interface PoolOptions {
  readonly script: URL;
  readonly workers: number;
  readonly setting: Setting;
  /** A job that has not answered by then is stopped from outside. */
  readonly seconds: number;
  readonly onEnd: (job: Job, ending: JobEnding) => void;
}

/**
 * The heap limit does not cover WebAssembly's memory and code, which only the collector frees. A new
 * worker after this many submissions sets a bound to them, however large the class.
 */
const JOBS_PER_WORKER = 100;

export async function runInWorkers(jobs: readonly Job[], options: PoolOptions): Promise<void> {
  const waiting = jobs.toReversed();
  const shift = async (): Promise<void> => {
    const hand = new Hand(options);
    try {
      for (let job = waiting.pop(); job; job = waiting.pop())
        options.onEnd(job, await hand.run(job));
    } finally {
      // After a failure to write, the other workers should not go on either.
      waiting.length = 0;
      await hand.dismiss();
    }
  };
  await Promise.all(Array.from({ length: Math.min(options.workers, jobs.length) }, shift));
}

/** One place in the pool, and the worker that fills it for now. */
class Hand {
  private worker: Worker | undefined;
  private graded = 0;
  private settle: (answer: Answer | { lost: string }) => void = () => {};

  constructor(private readonly options: PoolOptions) {}

  async run(job: Job): Promise<JobEnding> {
    const { seconds } = this.options;
    const timer = setTimeout(
      () => this.settle({ lost: `Grading was stopped after ${seconds} s.` }),
      1000 * seconds,
    );
    const answer = await new Promise<Answer | { lost: string }>((resolve) => {
      this.settle = resolve;
      this.worker ??= this.hire();
      this.worker.postMessage(job);
    });
    clearTimeout(timer);
    if ('cannotWrite' in answer) throw new InputOutputError(answer.cannotWrite);
    if ('lost' in answer || (answer.outcome === 'graded' && ++this.graded >= JOBS_PER_WORKER))
      await this.dismiss();
    return answer;
  }

  async dismiss(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    this.graded = 0;
    await worker?.terminate();
  }

  private hire(): Worker {
    const worker = new Worker(this.options.script, {
      workerData: this.options.setting,
      resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MEGABYTES },
    });
    const lose = (cause: string): void => {
      if (this.worker === worker)
        this.settle({ lost: `The worker that was grading this submission died: ${cause}.` });
    };
    return worker
      .on('message', (answer: Answer) => this.settle(answer))
      .on('error', (error) => lose(error.message))
      .on('exit', (code) => lose(`it stopped with code ${code}`));
  }
}
