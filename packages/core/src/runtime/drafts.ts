// The life of a draft in a session: handled, flushed in a commit, and then settled in memory.

import { isStarwakeError, type StarwakeError } from '../errors.js';
import type { Commit, LedgerRange } from '../plugin/hooks.js';
import type { Build } from '../projection/build.js';
import { Draft } from '../projection/draft.js';
import { describeDraft, flush, type Flushed, type FlushOptions } from '../projection/flush.js';
import { handle, type Input } from '../projection/handle.js';
import { type LogState, PARKED_AFTER, pluginCursors, watchedContracts } from '../store/core-tables.js';
import type { Transaction } from '../store/store.js';
import { backOff } from './pause.js';
import type { Session } from './session.js';

/** A draft to commit; or word that the plugin failed, or now watches more and must see these ledgers again. */
export type Attempt = Draft | 'failed' | 'watches-more';

export async function attempt(
  session: Session,
  build: Build,
  range: LedgerRange,
  input: Input,
  peers?: readonly Draft[],
): Promise<Attempt> {
  const draft = new Draft(build, range, session.host.transport, peers);
  try {
    await handle(draft, input, session.signal);
  } catch (error) {
    if (session.signal.aborted || !isStarwakeError(error)) throw error;
    // The error may come of missing the very events that are about to be added.
    if (draft.newlyWatched.size === 0) {
      await recordFailure(session, build, range, error);
      return 'failed';
    }
  }
  if (draft.newlyWatched.size === 0) return draft;
  await recordWatched(session, draft);
  return 'watches-more';
}

export async function recordWatched(session: Session, { build, newlyWatched }: Draft): Promise<void> {
  if (newlyWatched.size === 0) return;
  const { plugin, generation } = build.state;
  const rows = [...newlyWatched].map(([contract_id, from_ledger]) => ({
    plugin,
    generation,
    contract_id,
    from_ledger,
  }));
  await session.commit((transaction) => session.store.upsert(transaction, watchedContracts, rows));
  for (const [contract, ledger] of newlyWatched) build.ownWatched.set(contract, ledger);
  build.plugin.log.debug({ contracts: [...newlyWatched.keys()] }, 'Watching more contracts.');
  session.wake();
}

/** Flushes in order, and leaves out the drafts that depend on one that failed. */
export async function flushAll(
  session: Session,
  transaction: Transaction,
  log: LogState,
  drafts: readonly Draft[],
  details: Pick<FlushOptions, 'crossesHole' | 'findings'> = {},
): Promise<Flushed[]> {
  const options = {
    ...details,
    log,
    stop: session.signal,
    timeoutSeconds: session.host.config.pluginTimeoutSeconds,
  };
  const results: Flushed[] = [];
  for (const draft of drafts) {
    const { ancestors } = draft.build.projection;
    if (results.some((other) => other.error && ancestors.includes(other.draft.build.projection))) continue;
    results.push(await flush(transaction, draft, options));
  }
  return results;
}

/** Brings memory in line with a commit, and gives what its plugins changed. */
export async function settle(session: Session, results: readonly Flushed[]): Promise<Commit['plugins']> {
  const changed = results.flatMap((result) => {
    if (result.error) return [];
    const { build } = result.draft;
    if (result.changes.failure === null)
      build.plugin.log.info(`The plugin ${build.plugin.name} works again.`);
    build.state = { ...build.state, ...result.changes };
    build.span = Infinity;
    return describeDraft(result.draft);
  });
  for (const { draft, error } of results)
    if (error) await recordFailure(session, draft.build, draft.range, error);
  session.wake();
  return changed;
}

export async function recordFailure(
  session: Session,
  build: Build,
  range: LedgerRange,
  error: StarwakeError,
): Promise<void> {
  const { log, name } = build.plugin;
  const ledgers = range.to - range.from + 1;
  if (error.ledger === undefined && error.code !== 'plugin_timeout' && ledgers > 1) {
    build.span = Math.ceil(ledgers / 2);
    log.warn(`${error.message} Trying fewer ledgers at a time.`);
    return;
  }
  const count = (build.state.failure?.count ?? 0) + 1;
  const ledger = Math.max(error.ledger ?? 0, range.from);
  const failure = { message: error.message, ledger, eventId: error.eventId ?? null, count };
  await session.commit((transaction) =>
    session.store.update(transaction, pluginCursors, build.key, { failure }),
  );
  build.state = { ...build.state, failure };
  build.retryAt = Date.now() + backOff(count - 1);
  const fields = { ledger, eventId: error.eventId, err: error.cause };
  if (count < PARKED_AFTER) log.warn(fields, error.message);
  else
    log.error(
      fields,
      `${error.message}\nThe plugin ${name} is parked before ledger ${ledger}, and goes on by itself once this is fixed.`,
    );
  session.wake();
}
