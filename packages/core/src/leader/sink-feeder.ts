import { setImmediate as nextTurn } from 'node:timers/promises';
import { isStarwakeError } from '../base/errors.js';
import type { Json } from '../base/json.js';
import { backOff } from '../base/waiting.js';
import { notifications, PARKED_AFTER, sinkCursors } from '../db/core-tables.js';
import type { HostedPlugin } from '../host/hosted-plugin.js';
import type { LogReader } from '../log/reader.js';
import type { Writer } from '../log/writer.js';
import type { Notification, Sink } from '../plugin/hooks.js';
import type { Row } from '../tables/table.js';

const ITEMS_PER_BATCH = 1000;

type SinkState = Row<typeof sinkCursors>;

/** Feeds one sink from the log, behind a cursor of its own. */
export class SinkFeeder {
  private retryAt = 0;

  private constructor(
    private readonly reader: LogReader,
    private readonly writer: Writer,
    private readonly signal: AbortSignal,
    private readonly plugin: HostedPlugin,
    private readonly sink: Sink,
    public state: SinkState,
  ) {}

  static async open(
    reader: LogReader,
    writer: Writer,
    signal: AbortSignal,
    plugin: HostedPlugin,
    sink: Sink,
  ): Promise<SinkFeeder> {
    const { store } = writer;
    const key = { plugin: plugin.name, sink: sink.name };
    const state =
      (await store.table(sinkCursors).get(key)) ??
      (await writer.commit(async (transaction, log) => {
        const [newest] = (await store.table(notifications, transaction).list({ order: ['-id'], limit: 1 }))
          .data;
        const start =
          sink.from === 'now'
            ? { seq: log.last_seq, notification_id: newest?.id ?? 0 }
            : { seq: 0, notification_id: 0 };
        const created = { ...key, ...start, failure: null };
        await store.insert(transaction, sinkCursors, [created]);
        return created;
      }));
    return new SinkFeeder(reader, writer, signal, plugin, sink, state);
  }

  /** Delivers one batch, and says whether there was one. `skipBackoff` retries a failure at once, a few times. */
  async step(skipBackoff = false): Promise<boolean> {
    const failures = this.state.failure?.count ?? 0;
    if (skipBackoff ? this.retryAt > 0 && failures >= PARKED_AFTER : Date.now() < this.retryAt) return false;
    let reached: Partial<SinkState> | undefined;
    try {
      reached = await this.deliver();
    } catch (error) {
      if (this.signal.aborted || !isStarwakeError(error)) throw error;
      this.plugin.log.error({ err: error.cause }, `${error.message} It will be sent again.`);
      this.retryAt = Date.now() + backOff(failures);
      await this.save({
        failure: { message: error.message, ledger: null, eventId: null, count: failures + 1 },
      });
      return true;
    }
    if (!reached) return false;
    await this.save({ ...reached, failure: null });
    // SQLite answers without a turn of the event loop, so requests would wait for a long backlog.
    await nextTurn();
    return true;
  }

  /** Gives how far the batch reached, or undefined if there was none. */
  private async deliver(): Promise<Partial<SinkState> | undefined> {
    const { writer, plugin, sink, state } = this;
    const limit = ITEMS_PER_BATCH;
    const stored = await this.reader.committedAfter(state.seq, limit);
    const queued = await writer.store
      .table(notifications)
      .list({ where: { id: { gt: state.notification_id } }, limit });
    if (stored.length + queued.data.length === 0) return undefined;

    const reached = {
      seq: stored.at(-1)?.seq ?? state.seq,
      notification_id: queued.data.at(-1)?.id ?? state.notification_id,
    };
    const batch = { events: stored, notifications: queued.data.map(toNotification) };
    await plugin.call(`sink ${sink.name}`, this.signal, ({ signal }) => sink.write({ ...batch, signal }));
    return reached;
  }

  private async save(changes: Partial<SinkState>): Promise<void> {
    const state = { ...this.state, ...changes };
    await this.writer.commit((transaction) => this.writer.store.upsert(transaction, sinkCursors, [state]));
    this.state = state;
  }
}

function toNotification({
  id,
  key,
  plugin,
  name,
  contract_id,
  ledger,
  payload,
}: Row<typeof notifications>): Notification {
  return { id, key, plugin, name, contractId: contract_id, ledger, payload: payload as Json };
}
