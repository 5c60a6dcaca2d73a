import { isStarwakeError } from '../errors.js';
import type { HostedPlugin } from '../host/hosted-plugin.js';
import type { Json } from '../json.js';
import type { Notification, Sink } from '../plugin/sinks.js';
import { notifications, PARKED_AFTER, sinkCursors } from '../store/core-tables.js';
import { events } from '../store/events-table.js';
import type { Row } from '../tables/table.js';
import { backOff } from './pause.js';
import type { Session } from './session.js';

const ITEMS_PER_BATCH = 1000;

type SinkState = Row<typeof sinkCursors>;

/** Feeds one sink from the log, behind a cursor of its own. */
export class SinkFeeder {
  private retryAt = 0;

  private constructor(
    private readonly session: Session,
    private readonly plugin: HostedPlugin,
    private readonly sink: Sink,
    public state: SinkState,
  ) {}

  static async open(session: Session, plugin: HostedPlugin, sink: Sink): Promise<SinkFeeder> {
    const { store } = session;
    const key = { plugin: plugin.name, sink: sink.name };
    const state =
      (await store.table(sinkCursors).get(key)) ??
      (await session.commit(async (transaction, log) => {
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
    return new SinkFeeder(session, plugin, sink, state);
  }

  /** Delivers one batch, and says whether there was one. `hurry` retries a failure at once, a few times. */
  async step(hurry = false): Promise<boolean> {
    const { session, plugin, sink, state } = this;
    const failures = state.failure?.count ?? 0;
    if (hurry ? this.retryAt > 0 && failures >= PARKED_AFTER : Date.now() < this.retryAt) return false;
    const limit = ITEMS_PER_BATCH;
    const stored = await session.store
      .table(events)
      .list({ where: { seq: { gt: state.seq } }, order: ['seq'], limit });
    const queued = await session.store
      .table(notifications)
      .list({ where: { id: { gt: state.notification_id } }, limit });
    if (stored.data.length + queued.data.length === 0) return false;

    const reached = {
      seq: stored.data.at(-1)?.seq ?? state.seq,
      notification_id: queued.data.at(-1)?.id ?? state.notification_id,
    };
    try {
      const batch = { events: stored.data, notifications: queued.data.map(toNotification) };
      await plugin.call(`sink ${sink.name}`, session.signal, ({ signal }) =>
        sink.write({ ...batch, signal }),
      );
    } catch (error) {
      if (session.signal.aborted || !isStarwakeError(error)) throw error;
      plugin.log.error({ err: error.cause }, `${error.message} It will be sent again.`);
      this.retryAt = Date.now() + backOff(failures);
      await this.save({
        failure: { message: error.message, ledger: null, eventId: null, count: failures + 1 },
      });
      return true;
    }
    await this.save({ ...reached, failure: null });
    return true;
  }

  private async save(changes: Partial<SinkState>): Promise<void> {
    const state = { ...this.state, ...changes };
    await this.session.commit((transaction) => this.session.store.upsert(transaction, sinkCursors, [state]));
    this.state = state;
  }
}

function toNotification({
  id,
  plugin,
  name,
  contract_id,
  ledger,
  payload,
}: Row<typeof notifications>): Notification {
  return { id, plugin, name, contractId: contract_id, ledger, payload: payload as Json };
}
