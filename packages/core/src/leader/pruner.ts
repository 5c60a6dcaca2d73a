import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Knex } from 'knex';
import { isStarwakeError } from '../base/errors.js';
import {
  appliedInputs,
  chainReads,
  codeRuns,
  entryChanges,
  eventAddresses,
  lateEnrichments,
  ledgerTransactions,
  notifications,
  pluginCursors,
  pollFindings,
  rowHistory,
  sinkCursors,
} from '../db/core-tables.js';
import type { Transaction } from '../db/store.js';
import type { Host } from '../host/host.js';
import { pruneEvents, pruneRows, type Spared } from '../log/pruning.js';
import type { Writer } from '../log/writer.js';
import { tablesOf } from '../plugin/definition.js';
import type { PruneContext } from '../plugin/hooks.js';
import type { Projection } from '../projection/projection.js';
import type { Table } from '../tables/table.js';
import type { SinkFeeder } from './sink-feeder.js';

type Round = Omit<PruneContext, 'keepEvents'>;

/** About a day. */
const NOTIFICATION_LEDGERS = 17_280;

/** Applies `retentionLedgers` to the log and to the tables that opt in. */
export class Pruner {
  constructor(
    private readonly host: Host,
    private readonly writer: Writer,
    private readonly projections: readonly Projection[],
    private readonly feeders: readonly SinkFeeder[],
  ) {}

  /** Raises the log's floor to the retention window, as far as the slowest plugin allows. */
  async raiseFloor(): Promise<void> {
    const { host, writer } = this;
    const { retentionLedgers } = host.config;
    const wanted = retentionLedgers > 0 ? writer.cursor - retentionLedgers : 0;
    const needs = this.projections.map(({ plugin, builds }) => ({
      name: plugin.name,
      next: Math.min(...builds.map((build) => build.position(writer.floor) + 1)),
    }));
    const blockers = needs.filter(({ next }) => next < wanted).map(({ name }) => name);
    for (const { state } of wanted > 0 ? this.feeders : [])
      if (await host.reader.hasOlderEvent(state.seq, wanted)) blockers.push(state.plugin);

    const floor = Math.min(wanted, ...needs.map(({ next }) => next));
    const prune_blockers = [...new Set(blockers)];
    if (floor <= writer.floor && prune_blockers.join() === writer.log.prune_blockers.join()) return;
    await writer.updateLog(() => ({ prune_blockers, ...(floor > writer.floor && { pruned_below: floor }) }));
  }

  /** Deletes what lies below the floor, in small commits between which ingestion goes on. */
  async sweep(signal: AbortSignal): Promise<void> {
    const { writer, feeders } = this;
    const { store, log } = writer;
    const floor = log.pruned_below;
    if (floor === 0) return;
    const sentId = Math.min(Number.MAX_SAFE_INTEGER, ...feeders.map(({ state }) => state.notification_id));
    const spared = await this.spared({ before: floor, isArchiving: false }, signal);
    if (!spared) return;

    await this.drain(signal, (transaction) => pruneEvents(store, transaction, floor, spared));
    for (const table of [
      eventAddresses,
      entryChanges,
      ledgerTransactions,
      codeRuns,
      lateEnrichments,
      chainReads,
      appliedInputs,
      rowHistory,
    ])
      await this.drainRows(signal, table, floor);
    // A finding follows its ledger, so one just below the floor still belongs to the window.
    await this.drainRows(signal, pollFindings, floor - 1);
    await this.drainRows(signal, notifications, floor, (query) => void query.where('id', '<=', sentId));

    for (const projection of this.projections) await this.sweepTables(signal, projection, floor);
  }

  /**
   * Applies the window to plugins' rows alone, since the archive keeps the log. A plugin that later needs the
   * past of such a table finds that its history is too short, and has it rebuilt first.
   */
  async sweepBesideArchive(signal: AbortSignal): Promise<void> {
    const { writer, projections } = this;
    const { store } = writer;
    const wanted = writer.cursor - this.host.config.retentionLedgers;
    if (wanted <= writer.floor) return;
    if (wanted > writer.log.retained_from) await writer.updateLog(() => ({ retained_from: wanted }));
    for (const projection of projections) {
      const users = projections.filter(
        (other) => other === projection || other.ancestors.includes(projection),
      );
      const floor = await projection.lock.runExclusive(async () => {
        const isRebuilding = users.some(
          ({ live, shadow, basis }) =>
            shadow || live.state.basis !== basis || live.waitsFor === projection.live,
        );
        const next = Math.min(wanted, ...users.map(({ live }) => live.position(writer.floor) + 1));
        if (isRebuilding || next <= writer.floor) return undefined;
        const { history } = projection.live.state;
        const raised = Object.entries(history).map(([table, from]) => [table, Math.max(from, next)] as const);
        if (raised.some(([table, from]) => from !== history[table]))
          await projection.live.update(writer, { history: Object.fromEntries(raised) });
        return next;
      });
      if (floor === undefined) continue;
      const { plugin, generation } = projection.live.state;
      await this.drain(signal, (transaction) =>
        pruneRows(
          store,
          transaction,
          { name: rowHistory.name, retention: { ledger: 'ledger' } },
          floor,
          (query) => {
            void query.where({ plugin, generation });
          },
        ),
      );
      await this.sweepTables(signal, projection, floor, generation);
    }
  }

  /** The events that must stay in the database. Undefined if that is not known, in which case all must. */
  async spared(round: Round, signal: AbortSignal): Promise<Spared | undefined> {
    // Read before the pins, since a sink pins an event before its cursor passes it.
    const afterSeq = Math.min(this.writer.log.last_seq, ...this.feeders.map(({ state }) => state.seq));
    const pins = await this.collectPins(round, signal);
    return pins && { afterSeq, pins };
  }

  /** It stops if the tables of this generation are replaced meanwhile. */
  private async sweepTables(
    signal: AbortSignal,
    projection: Projection,
    floor: number,
    generation = projection.live.state.generation,
  ): Promise<void> {
    const { writer } = this;
    const { store } = writer;
    const { plugin } = projection;
    const build = { plugin: plugin.name, build: 'live', generation } as const;
    const tables: string[] = [];
    for (const { name, retention } of projection.isIndexing ? [] : tablesOf(plugin.definition)) {
      const hasPruned =
        retention &&
        (await this.drain(
          signal,
          async (transaction) =>
            (await store.table(pluginCursors, transaction).count({ where: build })) > 0 &&
            pruneRows(store, transaction, { name, retention }, floor),
        ));
      if (hasPruned) tables.push(name);
    }
    if (tables.length === 0) return;
    for (const { rows } of projection.builds) rows.clear();
    await writer.revise(
      async () => undefined,
      () => [{ name: plugin.name, tables, tags: [], reset: true }],
    );
  }

  /**
   * Notifications are a queue, whatever the retention. An old one goes once every sink in the database has
   * had it, configured or not.
   */
  async dropSentNotifications(signal: AbortSignal): Promise<void> {
    const { store, cursor } = this.writer;
    const sinks = await store.rows(sinkCursors);
    const below = cursor - NOTIFICATION_LEDGERS;
    const id = { lte: Math.min(Number.MAX_SAFE_INTEGER, ...sinks.map((sink) => sink.notification_id)) };
    const [oldest] = (await store.table(notifications).list({ where: { id }, limit: 1 })).data;
    if (oldest && oldest.ledger < below)
      await this.drainRows(signal, notifications, below, (query) => void query.where('id', '<=', id.lte));
  }

  /** Commits a step until it has nothing left to delete, and says whether it deleted anything. */
  private async drain(
    signal: AbortSignal,
    step: (transaction: Transaction) => Promise<boolean>,
  ): Promise<boolean> {
    let steps = 0;
    // SQLite answers without a turn of the event loop, so requests would wait for the last step.
    for (; !signal.aborted && (await this.writer.commit(step)); await nextTurn()) steps++;
    return steps > 0;
  }

  private drainRows(
    signal: AbortSignal,
    { name, retention = { ledger: 'ledger' } }: Table,
    below: number,
    narrow?: (query: Knex.QueryBuilder) => void,
  ): Promise<boolean> {
    return this.drain(signal, (transaction) =>
      pruneRows(this.writer.store, transaction, { name, retention }, below, narrow),
    );
  }

  /** Undefined if a plugin could not say what it needs, in which case nothing may go. */
  private async collectPins(round: Round, signal: AbortSignal): Promise<Knex.QueryBuilder[] | undefined> {
    const pins: Knex.QueryBuilder[] = [];
    for (const plugin of this.host.plugins.filter(({ hooks }) => hooks.prune.isUsed())) {
      try {
        await plugin.call('prune', signal, () =>
          plugin.hooks.prune.promise({ ...round, keepEvents: (ids) => void pins.push(ids) }),
        );
      } catch (error) {
        if (signal.aborted || !isStarwakeError(error)) throw error;
        plugin.log.error({ err: error.cause }, `${error.message} Nothing is pruned this round.`);
        return undefined;
      }
    }
    return pins;
  }
}
