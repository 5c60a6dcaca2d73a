import { isStarwakeError, StarwakeError } from '../base/errors.js';
import { backOff, type WakeUp } from '../base/waiting.js';
import {
  type BuildState,
  deletedRows,
  DELETIONS_KEPT,
  type LogState,
  notifications,
  PARKED_AFTER,
  pluginCursors,
  plugins,
  pollFindings,
} from '../db/core-tables.js';
import type { LogWrite, Store, Transaction } from '../db/store.js';
import type { Host } from '../host/host.js';
import type { Writer } from '../log/writer.js';
import type { Commit } from '../plugin/hooks.js';
import type { LedgerRange } from '../stellar/ranges.js';
import { ADDRESS_MARK } from '../stellar/selectors.js';
import { Changeset, type Input } from './changeset.js';
import type { Finding } from './findings.js';
import { handle } from './handle.js';
import { type Handled, HeadStarts } from './head-starts.js';
import type { Build } from './projection.js';
import { saveWatched, whyRebuildLosesRows } from './projections.js';
import { saveHistory } from './row-history.js';
import type { Deletion } from './table-buffer.js';

/** A changeset to commit; or word that the plugin failed, or must see these ledgers again with more input. */
export type Attempt = Changeset | 'failed' | 'again';

/** What a changeset's commit will change, or the plugin's error, in which case it changes nothing. */
type Flushed = { readonly changeset: Changeset } & (
  { readonly error?: undefined; readonly changes: Partial<BuildState> } | { readonly error: StarwakeError }
);

/** A batch that joins the log in the same transaction as the changesets. */
export interface LogAppend {
  readonly events: Commit['events'];
  readonly write: LogWrite<void>;
}

/** Runs handlers into changesets and commits them: for a new batch, a replay and a poll alike. */
export class Committer {
  readonly headStarts = new HeadStarts((build, range, input, after) =>
    this.run(new Changeset(build, range, input, this.host, [], after)),
  );

  constructor(
    private readonly host: Host,
    private readonly writer: Writer,
    private readonly wakeUp: WakeUp,
    private readonly signal: AbortSignal,
  ) {}

  async attempt(
    build: Build,
    range: LedgerRange,
    input: Input,
    peers?: readonly Changeset[],
  ): Promise<Attempt> {
    const { changeset, error } =
      this.headStarts.take(build, range, input) ??
      (await this.run(new Changeset(build, range, input, this.host, peers)));
    // A failure may come of missing the very input that is about to be added.
    if (await this.recordWatched(changeset)) return 'again';
    const history = await this.provideHistory(changeset);
    if (history === 'again') return history;
    // A plugin that is partial anyway makes do with the oldest rows that are known.
    const failure = history && !input.isPartial && !build.state.partial ? history : error;
    if (!failure) return changeset;
    await this.recordFailure(build, changeset.range, failure);
    return 'failed';
  }

  /** Applies and records what a poll has just found. A failure is thrown, and does not count towards parking. */
  async commitFindings(build: Build, findings: readonly Finding[]): Promise<void> {
    const { cursor } = build.state;
    const earlierFindings = await this.host.store
      .table(pollFindings)
      .count({ where: { plugin: build.plugin.name, ledger: cursor } });
    const input = {
      events: [],
      changes: [],
      transactions: [],
      runs: [],
      findings,
      earlierFindings,
      isPoll: true,
    };
    const changeset = new Changeset(build, { from: cursor, to: cursor }, input, this.host);
    await handle(changeset, this.signal);
    await this.recordWatched(changeset);
    await this.startHistory(changeset);
    await this.commit([changeset]);
  }

  /** Commits changesets in order, and leaves out those that depend on one that failed. */
  commit(changesets: readonly Changeset[], append?: LogAppend): Promise<Commit> {
    const committing = this.write(changesets, append);
    this.headStarts.allow(changesets, committing);
    return committing;
  }

  private async run(changeset: Changeset): Promise<Handled> {
    try {
      await handle(changeset, this.signal);
      return { changeset };
    } catch (error) {
      if (this.signal.aborted || !isStarwakeError(error)) throw error;
      return { changeset, error };
    }
  }

  private async write(changesets: readonly Changeset[], append?: LogAppend): Promise<Commit> {
    const { writer } = this;
    const write: LogWrite<Flushed[]> = async (transaction, log, update) => {
      await append?.write(transaction, log, update);
      const results: Flushed[] = [];
      for (const changeset of changesets) {
        const { ancestors } = changeset.build.projection;
        if (!results.some((other) => other.error && ancestors.includes(other.changeset.build.projection)))
          results.push(await this.flush(transaction, log, changeset));
      }
      return results;
    };
    if (append || changesets.some(({ build }) => build.state.build === 'live'))
      return writer.revise(write, (results) => this.settle(results), append?.events);
    // Shadow tables are not served, so no cache needs to hear of them.
    return { events: [], cursor: writer.cursor, plugins: await this.settle(await writer.commit(write)) };
  }

  async recordFailure(build: Build, range: LedgerRange, error: StarwakeError): Promise<void> {
    const { log, name } = build.plugin;
    const ledgers = range.to - range.from + 1;
    // The cause may be a row that was changed by hand.
    build.rows.clear();
    if (error.ledger === undefined && error.code !== 'plugin_timeout' && ledgers > 1) {
      build.span = Math.ceil(ledgers / 2);
      return log.warn(`${error.message} Trying fewer ledgers at a time.`);
    }
    const count = (build.state.failure?.count ?? 0) + 1;
    const ledger = Math.max(error.ledger ?? 0, range.from);
    const { message, eventId } = error;
    await build.update(this.writer, { failure: { message, ledger, eventId: eventId ?? null, count } });
    build.retryAt = Date.now() + backOff(count - 1);
    const fields = { ledger, eventId, err: error.cause };
    const parked = `The plugin ${name} is parked before ledger ${ledger}, and is still being tried. If its code is at fault, fix that and restart: it goes on from there.`;
    if (count < PARKED_AFTER) log.warn(fields, message);
    else log.error(fields, `${message}\n${parked}`);
    this.wakeUp.wake();
  }

  /** Sees to the history that a changeset lacked. Gives an error if that cannot be had. */
  protected async provideHistory(changeset: Changeset): Promise<StarwakeError | 'again' | undefined> {
    const [lacking] = await this.startHistory(changeset);
    return lacking && ((await this.rebuildForHistory(changeset.build, ...lacking)) ?? 'again');
  }

  /** Writes a changeset under a savepoint of its own. It throws only if the whole transaction is lost. */
  private async flush(transaction: Transaction, log: LogState, changeset: Changeset): Promise<Flushed> {
    const { build, buffers, input, range } = changeset;
    const { store, plugin, isRequired } = build.projection;
    // With no plugin to read it, the history stops here, and so no longer counts.
    const history = isRequired ? build.state.history : {};
    const changing = { ...build.state.changing };
    let rowSeq = build.state.row_seq;

    if (plugin.hooks.beforeCommit.isUsed() || buffers.some(({ size }) => size > 0)) {
      await transaction.raw('savepoint plugin');
      try {
        for (const buffer of buffers) {
          if (buffer.table.name in history)
            await saveHistory(transaction, build, buffer, (position) => changeset.closedAt(position));
          const { name, durable } = buffer.table;
          if (!durable) changing[name] = buffer.changedColumns(changing[name]);
          const { seq, deletions } = await buffer.flush(transaction, rowSeq);
          await saveDeletions(transaction, build, name, deletions);
          rowSeq = seq;
        }
        await changeset.applied.flush(transaction);
        if (!input.isPoll) await this.callBeforeCommit(transaction, changeset);
        await transaction.raw('release savepoint plugin');
      } catch (error) {
        this.signal.throwIfAborted();
        // If the connection or the disk has failed, so does this, and the first error is the one to report.
        await transaction.raw('rollback to savepoint plugin').catch(() => Promise.reject(error));
        if (input.isPoll) throw plugin.blame(error, 'writing its rows');
        return { changeset, error: plugin.blame(error, 'writing its rows') };
      }
    }

    await changeset.reads.flush(transaction);
    if (input.isPoll)
      await store.insert(
        transaction,
        pollFindings,
        input.findings.map((found) => ({ ...found, plugin: plugin.name })),
      );
    await queueNotifications(store, transaction, log, changeset);
    const { cursor, failure } = build.state;
    const changes = {
      cursor: range.to,
      row_seq: rowSeq,
      changing,
      ...(!isRequired && { history }),
      ...(input.isPartial && { partial: true }),
      ...(failure && (failure.ledger ?? 0) <= range.to && { failure: null }),
    };
    if ((await store.update(transaction, pluginCursors, { ...build.key, cursor }, changes)) === 0) {
      const message = `Another process has moved the cursor of the plugin ${plugin.name}.`;
      throw new StarwakeError('deposed', message, { retryable: true });
    }
    return { changeset, changes };
  }

  private async callBeforeCommit(transaction: Transaction, { build, range }: Changeset): Promise<void> {
    const { plugin, store } = build.projection;
    if (!plugin.hooks.beforeCommit.isUsed()) return;
    const isPostgres = store.dialect === 'postgres';
    const timeoutMs = Math.ceil(this.host.config.pluginTimeoutSeconds * 1000);
    if (isPostgres) await transaction.raw(`set local statement_timeout = ${timeoutMs}`);
    // A nested transaction refuses queries once it has ended, so a hook that timed out can write no more.
    await transaction.transaction((own) =>
      plugin.call('beforeCommit', this.signal, () =>
        plugin.hooks.beforeCommit.promise({
          ...range,
          transaction: own,
          tableName: (table) => build.storedName(build.plugin.tableOf(table)),
        }),
      ),
    );
    if (isPostgres) await transaction.raw('set local statement_timeout = 0');
  }

  /** Brings memory in line with a commit, and gives what its plugins changed. */
  private async settle(results: readonly Flushed[]): Promise<Commit['plugins']> {
    const changed = results.flatMap((result) => {
      if (result.error) return [];
      const { build, buffers, tags } = result.changeset;
      const { name, log } = build.plugin;
      if (result.changes.failure === null) log.info(`The plugin ${name} works again.`);
      build.state = { ...build.state, ...result.changes };
      build.span = Infinity;
      result.changeset.settle();
      const tables = buffers.filter(({ size }) => size > 0).map(({ table }) => table.name);
      return build.state.build === 'live' ? { name, tables, tags: [...tags], reset: false } : [];
    });
    for (const { changeset, error } of results)
      if (error) await this.recordFailure(changeset.build, changeset.range, error);
    this.wakeUp.wake();
    return changed;
  }

  /** Says whether the plugin watches more than it did. */
  private async recordWatched({ build, newlyWatched }: Changeset): Promise<boolean> {
    if (newlyWatched.size === 0) return false;
    const { store } = this.host;
    const { selection } = build.projection.routing;
    const inScope = (key: string): boolean =>
      selection.isAll ||
      (key.startsWith(ADDRESS_MARK) ? selection.addresses.has(key.slice(1)) : selection.keys.includes(key));
    const isLate = [...newlyWatched].some(([key, from]) => from <= build.state.cursor && !inScope(key));
    await this.writer.commit(async (transaction) => {
      await saveWatched(store, transaction, build.state, newlyWatched);
      if (isLate) await store.update(transaction, pluginCursors, build.key, { stale: true });
    });
    if (isLate) build.state = { ...build.state, stale: true };
    build.ownWatched = new Map([...build.ownWatched, ...newlyWatched]);
    build.plugin.log.debug({ count: newlyWatched.size }, 'Watching more contracts or addresses.');
    this.wakeUp.wake();
    return true;
  }

  /** Starts the history of each table that was read without one. Gives those for which that is too late. */
  private async startHistory({ lackingHistory }: Changeset): Promise<[table: string, owner: Build][]> {
    const { store } = this.host;
    const tooLate: [string, Build][] = [];
    for (const [table, { owner, isPeer }] of lackingHistory) {
      if (!isPeer) tooLate.push([table, owner]);
      for (const build of owner.projection.builds.filter(({ state }) => !(table in state.history))) {
        await this.writer.commit(async (transaction) => {
          // The cursor in memory may be a commit behind.
          const stored = await store.table(pluginCursors, transaction).get(build.key);
          const history = { ...build.state.history, [table]: (stored?.cursor ?? 0) + 1 };
          await store.update(transaction, pluginCursors, build.key, { history });
          build.state = { ...build.state, history };
        });
      }
    }
    return tooLate;
  }

  /** Has the reader wait until the owner is rebuilt with its history, or gives the reason that it cannot be. */
  private async rebuildForHistory(
    reader: Build,
    table: string,
    owner: Build,
  ): Promise<StarwakeError | undefined> {
    const { log, floor } = this.writer;
    const { name } = owner.plugin;
    if (whyRebuildLosesRows(log, owner.needs, (await this.host.reader.coverage(log)).gaps(owner.needs))) {
      const message = `${table} cannot be read as of an earlier event, since the log does not hold enough to rebuild ${name}. Run "starwake rebuild ${name} --partial", or make do with read(table, { at: 'latest' }).`;
      const ledger = reader.position(floor) + 1;
      return reader.plugin.blame(new StarwakeError('history_missing', message), 'handlers', { ledger });
    }
    if ((owner.projection.shadow?.state.history[table] ?? Infinity) > floor)
      await this.writer.update(plugins, { name }, { rebuild_request: 'whole' });
    reader.waitsFor = owner;
    return undefined;
  }
}

/** No stream reads shadow tables, so theirs are not kept. */
async function saveDeletions(
  transaction: Transaction,
  { state, projection: { store } }: Build,
  table_name: string,
  deletions: readonly Deletion[],
): Promise<void> {
  const last = deletions.at(-1);
  if (!last || state.build !== 'live') return;
  const table = { plugin: state.plugin, generation: state.generation, table_name };
  await store.insert(
    transaction,
    deletedRows,
    deletions.map((deletion) => ({ ...table, ...deletion })),
  );
  await store.delete(transaction, deletedRows, { ...table, seq: { lte: last.seq - DELETIONS_KEPT } });
}

/** Each ledger notifies once, whichever build reaches it first, and history never does. */
async function queueNotifications(
  store: Store,
  transaction: Transaction,
  log: LogState,
  changeset: Changeset,
): Promise<void> {
  const { name } = changeset.build.plugin;
  let due = changeset.notifications;
  if (!changeset.input.isPoll && due.length > 0) {
    const record = await store.table(plugins, transaction).get({ name });
    due = due.filter(({ ledger }) => ledger > (record?.notified_ledger ?? 0) && ledger >= log.live_from);
  }
  await store.insert(transaction, notifications, due);
  const { to } = changeset.range;
  await store.update(transaction, plugins, { name, notified_ledger: { lt: to } }, { notified_ledger: to });
}
