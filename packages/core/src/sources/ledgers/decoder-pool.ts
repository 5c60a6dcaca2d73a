import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { xdr } from '@stellar/stellar-sdk';
import { compileWalker } from './compile-walker.js';
import type { Job, Outcome } from './job.js';
import { spellAddresses } from './job-translation.js';
import { ROOTS, TAPS } from './walker.js';

import '../../stellar/current-protocol.js';

let code: string | undefined;

/** The walker for the installed SDK's ledgers. */
export function walkerCode(): string {
  return (code ??= compileWalker(Object.fromEntries(ROOTS.map((name) => [name, xdr[name].schema])), TAPS));
}

/** By way of `dist`, so that the path also holds when tests run this file from `src`. */
const WORKER_FILE = new URL('../../../dist/sources/ledgers/worker.js', import.meta.url);
const MOST_THREADS = 8;
/** A thread is added only once each has this much waiting, so that light work stays on one. */
const JOBS_PER_THREAD = 3;

interface Thread {
  readonly worker: Worker;
  /** A worker answers in the order asked. */
  readonly waiting: { resolve(outcome: Outcome): void; reject(error: Error): void }[];
}

/** Unpacks and walks ledgers on worker threads, which start when first needed and never keep Node alive idle. */
export class DecoderPool {
  private readonly threads = new Set<Thread>();

  /** One core is left to the main thread and the database. A thread there would add processor time, and no speed. */
  constructor(private readonly size = Math.min(Math.max(1, availableParallelism() - 1), MOST_THREADS)) {}

  async decode(job: Job): Promise<Outcome> {
    const { worker, waiting } = this.leastBusy();
    const outcome = await new Promise<Outcome>((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.ref();
      worker.postMessage(job);
    });
    outcome.ledgers.forEach(spellAddresses);
    return outcome;
  }

  async close(): Promise<void> {
    await Promise.all([...this.threads].map(({ worker }) => worker.terminate()));
  }

  private leastBusy(): Thread {
    const [best] = [...this.threads].sort((a, b) => a.waiting.length - b.waiting.length);
    return best && (best.waiting.length < JOBS_PER_THREAD || this.threads.size >= this.size)
      ? best
      : this.start();
  }

  private start(): Thread {
    // The process's own flags, such as `--input-type`, may not suit a worker.
    const worker = new Worker(WORKER_FILE, { workerData: walkerCode(), execArgv: [] });
    const thread: Thread = { worker, waiting: [] };
    const end = (error: Error): void => {
      this.threads.delete(thread);
      for (const { reject } of thread.waiting.splice(0)) reject(error);
    };
    worker.on('message', (outcome: Outcome) => {
      thread.waiting.shift()?.resolve(outcome);
      if (thread.waiting.length === 0) worker.unref();
    });
    worker.on('error', end).on('exit', () => end(new Error('A decoding thread has stopped.')));
    this.threads.add(thread);
    return thread;
  }
}
