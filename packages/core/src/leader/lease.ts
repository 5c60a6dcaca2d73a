import { isStarwakeError, StarwakeError, storableMessage } from '../base/errors.js';
import { backOff, pause, withSignal } from '../base/waiting.js';
import { indexerCursor } from '../db/core-tables.js';
import type { Lease } from '../db/driver.js';
import type { Host } from '../host/host.js';
import { Term, type TermOptions } from './term.js';

const LEASE_RETRY_MS = 500;
/** A run that ends, or that meets a bug, gives up after this many faults with no progress between them. */
const FAULTS_BEFORE_GIVING_UP = 4;

export interface LeadOptions extends TermOptions {
  /** How long to wait for another ingester to stop. */
  readonly patienceMs: number;
}

/** Shows in `status` and `/health` why ingestion is stalled. If the database is the cause, this process remembers. */
export async function recordStall({ store, unrecorded }: Host, message: string): Promise<void> {
  try {
    await store.transaction((transaction) =>
      transaction(indexerCursor.name).update({ last_error: message }).increment('errors_total'),
    );
    unrecorded.error = null;
  } catch {
    unrecorded.error = message;
    unrecorded.errors++;
  }
}

/**
 * Runs `work` as the only ingester. After a fault of the database it starts over in a new term. It gives
 * undefined if the signal aborts first.
 */
export async function lead<Result>(
  host: Host,
  options: LeadOptions,
  work: (term: Term) => Promise<Result>,
): Promise<Result | undefined> {
  const { signal } = options;
  let faults = 0;
  while (!signal.aborted) {
    let lease: Lease | undefined;
    let startedAt: number | undefined;
    let term: Term | undefined;
    try {
      lease = await waitForLease(host, options);
      return await withSignal([signal, lease.lost], async (termSignal) => {
        for (;;) {
          term = await Term.begin(host, { ...options, signal: termSignal });
          startedAt = term.writer.cursor;
          try {
            return await work(term);
          } catch (error) {
            if (!isStarwakeError(error) || error.code !== 'term_over') throw error;
          }
        }
      });
    } catch (error) {
      if (signal.aborted) break;
      if (isStarwakeError(error) && error.code === 'stepped_down') continue;
      const isOurs = lease !== undefined && !lease.lost.aborted;
      faults = term?.writer.cursor === startedAt ? faults + 1 : 1;
      if (isOurs) await recordStall(host, storableMessage(error));
      // Without the lease this process must not write, but it can tell its own clients.
      else if (!isStarwakeError(error)) host.unrecorded.error = storableMessage(error);
      if (isFinal(error, options)) throw error;
      if (isBug(error)) {
        host.log.error({ err: error }, `Starwake met an internal error: ${storableMessage(error)}`);
        if (faults >= FAULTS_BEFORE_GIVING_UP) {
          const message = `Starwake keeps meeting an internal error: ${storableMessage(error)}. What was committed is safe. Please report it, with the stack in the log.`;
          throw new StarwakeError('internal_error', message, { cause: error });
        }
      }
      if (options.isFinite && faults >= FAULTS_BEFORE_GIVING_UP) {
        const message = `The database keeps failing: ${storableMessage(error)}. What was committed is safe. Run this again once that is fixed.`;
        throw new StarwakeError('database_failed', message, { cause: error, retryable: true });
      }
      host.log.warn(
        `Ingestion was interrupted, and starts again from its last commit: ${storableMessage(error)}`,
      );
    } finally {
      await lease?.release();
    }
    await pause(backOff(faults, 5000), signal);
  }
  return undefined;
}

const SQL_SYNTAX_ERROR = '42601';
const RESTARTING_CODES = ['deposed', 'lease_lost', 'transaction_ended'];

/** Drivers and the system throw none of these. A driver's own slip on a lost connection does not repeat. */
function isBug(error: unknown): boolean {
  const isLanguageError = [TypeError, RangeError, ReferenceError, SyntaxError].some(
    (type) => error instanceof type,
  );
  return isLanguageError || (error as { code?: unknown } | null)?.code === SQL_SYNTAX_ERROR;
}

/** Errors that we can explain are for the operator. Any other may pass. */
function isFinal(error: unknown, { isFinite }: LeadOptions): boolean {
  if (!isStarwakeError(error) || RESTARTING_CODES.includes(error.code)) return false;
  return isFinite || !error.retryable;
}

async function waitForLease({ store, log, unrecorded }: Host, options: LeadOptions): Promise<Lease> {
  const { patienceMs, signal, succession } = options;
  for (let waited = 0; ; waited += LEASE_RETRY_MS) {
    signal.throwIfAborted();
    const lease = await (succession?.tryLease(options) ?? store.driver.tryLease());
    if (lease) return lease;
    unrecorded.error = null;
    const message = `Another process is ingesting into ${store.driver.label}.`;
    if (waited >= patienceMs)
      throw new StarwakeError('ingester_running', `${message} Stop it first, or let it do the work.`);
    if (waited === 0) log.info(`${message} Waiting to take over.`);
    await pause(LEASE_RETRY_MS, signal);
  }
}
