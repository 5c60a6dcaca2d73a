import { StarwakeError } from '../errors.js';
import type { Commit } from '../plugin/hooks.js';
import {
  type BuildState,
  type LogState,
  notifications,
  pluginCursors,
  plugins,
  pollFindings,
} from '../store/core-tables.js';
import type { Store, Transaction } from '../store/store.js';
import type { Draft } from './draft.js';
import type { Finding } from './findings.js';
import { saveHistory } from './row-history.js';

export interface FlushOptions {
  readonly log: LogState;
  readonly stop: AbortSignal;
  readonly timeoutSeconds: number;
  /** What a poll has just found, to be recorded with the rows that it gave. */
  readonly findings?: readonly Finding[];
}

/** What a draft's commit will change, or the plugin's error, in which case it changes nothing. */
export type Flushed = { readonly draft: Draft } & (
  { readonly error?: undefined; readonly changes: Partial<BuildState> } | { readonly error: StarwakeError }
);

/** Writes a draft under a savepoint of its own. It throws only if the whole transaction is lost. */
export async function flush(transaction: Transaction, draft: Draft, options: FlushOptions): Promise<Flushed> {
  const { build } = draft;
  const { store, plugin } = build.projection;
  // With no plugin to read it, the history stops here, and so no longer counts.
  const history = build.projection.isRequired ? build.state.history : {};
  let rowSeq = build.state.row_seq;

  if (plugin.hooks.beforeCommit.isUsed() || draft.buffers.some(({ size }) => size > 0)) {
    await transaction.raw('savepoint plugin');
    try {
      for (const buffer of draft.buffers) {
        if (buffer.table.name in history) await saveHistory(transaction, build, buffer);
        rowSeq = await buffer.flush(transaction, rowSeq);
      }
      await draft.applied.flush(transaction);
      if (!options.findings) await callBeforeCommit(transaction, draft, options);
      await transaction.raw('release savepoint plugin');
    } catch (error) {
      options.stop.throwIfAborted();
      // If the connection or the disk has failed, so does this, and the first error is the one to report.
      await transaction.raw('rollback to savepoint plugin').catch(() => Promise.reject(error));
      return { draft, error: plugin.blame(error, 'writing its rows') };
    }
  }

  await draft.reads.flush(transaction);
  await store.insert(
    transaction,
    pollFindings,
    (options.findings ?? []).map((found) => ({ ...found, plugin: plugin.name })),
  );
  await queueNotifications(store, transaction, draft, options);
  const { cursor, failure } = build.state;
  const changes = {
    cursor: draft.range.to,
    row_seq: rowSeq,
    ...(history !== build.state.history && { history }),
    ...(draft.input.isPartial && { partial: true }),
    ...(failure && (failure.ledger ?? 0) <= draft.range.to && { failure: null }),
  };
  if ((await store.update(transaction, pluginCursors, { ...build.key, cursor }, changes)) === 0) {
    throw new StarwakeError('deposed', `Another process has moved the cursor of the plugin ${plugin.name}.`, {
      retryable: true,
    });
  }
  return { draft, changes };
}

async function callBeforeCommit(
  transaction: Transaction,
  draft: Draft,
  { stop, timeoutSeconds }: FlushOptions,
): Promise<void> {
  const { build, range } = draft;
  const { plugin, store } = build.projection;
  if (!plugin.hooks.beforeCommit.isUsed()) return;
  const isPostgres = store.dialect === 'postgres';
  if (isPostgres) await transaction.raw(`set local statement_timeout = ${Math.ceil(timeoutSeconds * 1000)}`);
  // A nested transaction refuses queries once it has ended, so a hook that timed out can write no more.
  await transaction.transaction((own) =>
    plugin.call('beforeCommit', stop, () =>
      plugin.hooks.beforeCommit.promise({
        ...range,
        transaction: own,
        tableName: (table) => build.storedName(table),
      }),
    ),
  );
  if (isPostgres) await transaction.raw('set local statement_timeout to default');
}

/** Each ledger notifies once, whichever build reaches it first, and history never does. */
async function queueNotifications(
  store: Store,
  transaction: Transaction,
  draft: Draft,
  { log, findings }: FlushOptions,
): Promise<void> {
  const { name } = draft.build.plugin;
  let due = draft.notifications;
  if (!findings && due.length > 0) {
    const record = await store.table(plugins, transaction).get({ name });
    due = due.filter(({ ledger }) => ledger > (record?.notified_ledger ?? 0) && ledger >= log.live_from);
  }
  await store.insert(transaction, notifications, due);
  const { to } = draft.range;
  await store.update(transaction, plugins, { name, notified_ledger: { lt: to } }, { notified_ledger: to });
}

/** How a committed draft shows to listeners. Shadow tables are not served, so they show nothing. */
export function describeDraft({ build, buffers, tags }: Draft): Commit['plugins'] {
  const tables = buffers.filter(({ size }) => size > 0).map(({ table }) => table.name);
  return build.state.build === 'live'
    ? [{ name: build.plugin.name, tables, tags: [...tags], reset: false }]
    : [];
}
