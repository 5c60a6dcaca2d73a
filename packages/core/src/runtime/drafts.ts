// The life of a draft in a session: handled, flushed in a commit, and then settled in memory.

import { membershipOf } from '../chain/scope.js';
import { isStarwakeError, StarwakeError } from '../errors.js';
import type { Commit, LedgerRange } from '../plugin/hooks.js';
import type { Build } from '../projection/build.js';
import { Draft } from '../projection/draft.js';
import { describeDraft, flush, type Flushed, type FlushOptions } from '../projection/flush.js';
import { handle, type Input } from '../projection/handle.js';
import {
  type LogState,
  PARKED_AFTER,
  pluginCursors,
  plugins,
  watchedContracts,
} from '../store/core-tables.js';
import { Holdings } from '../store/holdings.js';
import type { Transaction } from '../store/store.js';
import { backOff } from './pause.js';
import { obstacleTo } from './plan-rebuilds.js';
import type { Session } from './session.js';

/** A draft to commit; or word that the plugin failed, or must see these ledgers again with more input. */
export type Attempt = Draft | 'failed' | 'again';

export async function attempt(
  session: Session,
  build: Build,
  range: LedgerRange,
  input: Input,
  peers?: readonly Draft[],
): Promise<Attempt> {
  const draft = new Draft(build, range, input, session.host.transport, peers);
  let failure: StarwakeError | undefined;
  try {
    await handle(draft, session.signal);
  } catch (error) {
    if (session.signal.aborted || !isStarwakeError(error)) throw error;
    failure = error;
  }
  // A failure may come of missing the very input that is about to be added.
  if (draft.newlyWatched.size > 0) {
    await recordWatched(session, draft);
    return 'again';
  }
  const [lacking] = await startHistory(session, draft);
  // A plugin that is partial anyway makes do with the oldest rows that are known.
  if (lacking && !input.isPartial && !build.state.partial) {
    failure = await rebuildForHistory(session, build, ...lacking);
    if (!failure) return 'again';
  }
  if (!failure) return draft;
  await recordFailure(session, build, range, failure);
  return 'failed';
}

/** Starts the history of each table that a draft read without one. Gives those for which that is too late. */
export async function startHistory(session: Session, draft: Draft): Promise<[table: string, owner: Build][]> {
  const tooLate: [string, Build][] = [];
  for (const [table, { owner, isPeer }] of draft.lackingHistory) {
    if (!isPeer) tooLate.push([table, owner]);
    for (const build of owner.projection.builds.filter(({ state }) => !(table in state.history))) {
      await session.commit(async (transaction) => {
        // The cursor in memory may be a commit behind.
        const stored = await session.store.table(pluginCursors, transaction).get(build.key);
        const history = { ...build.state.history, [table]: (stored?.cursor ?? 0) + 1 };
        await session.store.update(transaction, pluginCursors, build.key, { history });
        build.state = { ...build.state, history };
      });
    }
  }
  return tooLate;
}

/** Has the reader wait until the owner is rebuilt with its history, or gives the reason that it cannot be. */
async function rebuildForHistory(
  session: Session,
  reader: Build,
  table: string,
  owner: Build,
): Promise<StarwakeError | undefined> {
  const { store, log } = session;
  const { name } = owner.plugin;
  if (obstacleTo(name, log, owner.needs, (await Holdings.load(store, log)).gaps(owner.needs))) {
    const message = `${table} cannot be read as of an earlier event, since the log does not hold enough to rebuild ${name}. Say read(table, { at: 'latest' }), or run "starwake rebuild ${name} --partial".`;
    return reader.plugin.blame(new StarwakeError('history_missing', message), 'handlers', {
      ledger: reader.position(session.floor) + 1,
    });
  }
  if ((owner.projection.shadow?.state.history[table] ?? Infinity) > session.floor)
    await session.commit((transaction) =>
      store.update(transaction, plugins, { name }, { rebuild_request: 'whole' }),
    );
  reader.waitsFor = owner;
  return undefined;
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
  const inScope = membershipOf(build.projection.routing.scope);
  const isLate = rows.some((row) => row.from_ledger <= build.state.cursor && !inScope(row.contract_id));
  await session.commit(async (transaction) => {
    await session.store.upsert(transaction, watchedContracts, rows);
    if (isLate) await session.store.update(transaction, pluginCursors, build.key, { stale: true });
  });
  if (isLate) build.state = { ...build.state, stale: true };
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
  details: Pick<FlushOptions, 'findings'> = {},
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
