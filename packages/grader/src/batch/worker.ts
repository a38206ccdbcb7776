/** A worker thread: it takes jobs one at a time. The build makes it a file of its own. */
import { parentPort, workerData } from 'node:worker_threads';
import { HostError } from '@millipedes/host';
import { type Job, runJob, type Setting } from './job.ts';
import type { Answer } from './pool.ts';

function answer(message: Answer): void {
  parentPort?.postMessage(message);
}

parentPort?.on('message', async (job: Job) => {
  try {
    answer({ outcome: await runJob(job, workerData as Setting) });
  } catch (error) {
    // Anything else ends this worker, and costs only the submission that it had.
    if (!(error instanceof HostError)) throw error;
    answer({ cannotWrite: error.message });
  }
});
