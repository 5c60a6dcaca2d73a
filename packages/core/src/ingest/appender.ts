import type { LogWrite } from '../db/store.js';
import type { Host } from '../host/host.js';
import { appendChanges, appendEvents } from '../log/append.js';
import { followFrom } from '../log/coverage.js';
import type { Writer } from '../log/writer.js';
import type { Commit } from '../plugin/hooks.js';
import type { Changeset } from '../projection/changeset.js';
import type { Committer } from '../projection/committer.js';
import type { Projection } from '../projection/projection.js';
import type { Projections } from '../projection/projections.js';
import type { Replayer } from '../projection/replayer.js';
import { includesScope } from '../stellar/selectors.js';
import { type Batch, type BatchRequest, enrich, noticeBatch } from './batches.js';
import { checkHash, checkMarks } from './network-guard.js';

/** Adds batches at the log's cursor, each in one transaction with the rows of every plugin that is level. */
export class Appender {
  /** What the open ranges were last set to. */
  private selectors = '';
  private previousFrom = Infinity;

  constructor(
    private readonly host: Host,
    private readonly writer: Writer,
    private readonly projections: Projections,
    private readonly replayer: Replayer,
    private readonly committer: Committer,
  ) {}

  /** The input that the plugins want now. */
  get wanted(): Pick<BatchRequest, 'contracts' | 'entries'> {
    return { contracts: this.projections.scope, entries: this.projections.entrySelectors };
  }

  /** False if the batch was abandoned, since a plugin now watches a contract that it lacks. */
  async append(batch: Batch, request: BatchRequest): Promise<boolean> {
    const { host, writer } = this;
    checkMarks(writer.log, batch.marks);
    checkHash(writer.log, batch);
    if (this.scopeExpanded(request)) return false;
    await noticeBatch(host, batch, request.signal);

    const releases: (() => void)[] = [];
    let commit;
    try {
      const changesets = await this.handle(batch, request, await this.lockLevel(batch, releases));
      if (!changesets) return false;
      await enrich(host, batch, request.signal);
      commit = await this.commit(batch, changesets);
    } finally {
      for (const release of releases) release();
    }
    await host.notice('afterCommit', undefined, commit);
    return true;
  }

  /** Moves the cursor over ledgers that no source has, which leaves them as a gap. */
  async skipTo(ledger: number): Promise<void> {
    await this.writer.commit(async (transaction, log, update) => {
      await followFrom(this.host.store, transaction, log.last_processed_ledger + 1, []);
      update({ last_processed_ledger: ledger, last_hash: null });
    });
    this.selectors = '';
  }

  private scopeExpanded({ contracts, entries }: BatchRequest): boolean {
    const { wanted } = this;
    const asked = new Map(entries.map((entry) => [entry.kind, entry.contracts]));
    return (
      !includesScope(contracts, wanted.contracts) ||
      wanted.entries.some((entry) => !includesScope(asked.get(entry.kind) ?? [], entry.contracts))
    );
  }

  /** Locks the plugins that can take this batch. One that is a single batch behind is brought level first. */
  private async lockLevel({ from }: Batch, releases: (() => void)[]): Promise<Projection[]> {
    const { writer } = this;
    const level: Projection[] = [];
    const canJoinBatch = ({ live }: Projection, since: number): boolean =>
      !live.isOutdated &&
      !live.state.failure &&
      live.span === Infinity &&
      live.position(writer.floor) >= since - 1;
    for (const projection of this.projections.all) {
      const isReady =
        !projection.isIndexing &&
        canJoinBatch(projection, Math.min(from, this.previousFrom)) &&
        projection.required.every((required) => level.includes(required));
      if (!isReady) continue;
      const release = await projection.lock.acquire();
      releases.push(release);
      await this.replayer.step(projection.live);
      if (canJoinBatch(projection, from) && !projection.live.skipsPruned(writer.log)) level.push(projection);
      else release();
    }
    this.previousFrom = from;
    return level;
  }

  private async handle(
    batch: Batch,
    request: BatchRequest,
    level: readonly Projection[],
  ): Promise<Changeset[] | undefined> {
    const range = { from: batch.from, to: batch.to };
    const input = { events: batch.decoded, changes: batch.changes, findings: [], uncommitted: batch };
    const changesets: Changeset[] = [];
    for (const { live, required } of level) {
      if (!required.every((other) => changesets.some(({ build }) => build === other.live))) continue;
      const isPartial = batch.lacksEntries && live.plugin.entrySubscriptions.length > 0;
      let result;
      do {
        if (this.scopeExpanded(request)) return undefined;
        result = await this.committer.attempt(live, range, { ...input, isPartial }, changesets);
      } while (result === 'again');
      if (result !== 'failed') changesets.push(result);
    }
    return this.scopeExpanded(request) ? undefined : changesets;
  }

  private async commit(batch: Batch, changesets: readonly Changeset[]): Promise<Commit> {
    const { store } = this.host;
    const selectors = JSON.stringify(batch.selectors);
    const write: LogWrite<void> = async (transaction, log, update) => {
      if (selectors !== this.selectors) await followFrom(store, transaction, batch.from, batch.selectors);
      await appendEvents(store, transaction, batch.rows, log.last_seq);
      await appendChanges(store, transaction, batch.changes);
      update({
        last_processed_ledger: batch.to,
        chain_tip_ledger: Math.max(log.chain_tip_ledger, batch.tip, batch.to),
        events_ingested_total: log.events_ingested_total + batch.rows.length,
        last_seq: log.last_seq + batch.rows.length,
        last_hash: batch.hashes?.last ?? null,
        mark: checkMarks(log, batch.marks),
        last_error: null,
        updated_at: new Date(),
      });
    };
    const commit = await this.committer.commit(changesets, { events: batch.events, write });
    this.selectors = selectors;
    return commit;
  }
}
