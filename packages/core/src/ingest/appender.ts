import type { LogWrite } from '../db/store.js';
import type { Host } from '../host/host.js';
import { adoptAddresses, hasPendingAddresses } from '../log/added-addresses.js';
import { appendChanges, appendEvents } from '../log/append.js';
import { writeRuns } from '../log/code-runs.js';
import { followFrom } from '../log/held-ranges.js';
import { type Wanted, wantedBeyond } from '../log/needs.js';
import { writeTransactions } from '../log/transactions.js';
import type { Writer } from '../log/writer.js';
import type { Commit } from '../plugin/hooks.js';
import type { Changeset, Input } from '../projection/changeset.js';
import type { Committer } from '../projection/committer.js';
import type { Projection } from '../projection/projection.js';
import type { Projections } from '../projection/projections.js';
import type { Replayer } from '../projection/replayer.js';
import type { LedgerRange } from '../stellar/ranges.js';
import type { Batch } from './batch.js';
import { enrich, noticeBatch } from './batch-hooks.js';
import type { OnWrite } from './batches.js';
import type { Feed } from './feed.js';
import { checkHash, checkMarks } from './network-guard.js';

/** Adds batches at the log's cursor, each in one transaction with the rows of every plugin that is level. */
export class Appender {
  /** What the open ranges were last set to. */
  private held?: Wanted;
  private previousFrom = Infinity;

  constructor(
    private readonly host: Host,
    private readonly writer: Writer,
    readonly projections: Projections,
    private readonly replayer: Replayer,
    private readonly committer: Committer,
  ) {}

  /** False if the batch was abandoned, since it could not be given what a plugin has come to watch. */
  async append(first: Batch, feed: Feed, signal: AbortSignal, onWrite: OnWrite): Promise<boolean> {
    const { host, writer, projections } = this;
    checkMarks(writer.log, first.marks);
    checkHash(writer.log, first);
    // Asked after the fetch, so that no ledger that closes after an address was added can miss it.
    if (await hasPendingAddresses(host.store))
      projections.adopt(
        await writer.commit((transaction) => adoptAddresses(host.store, transaction, first.from)),
      );

    for (let batch = await feed.complete(first, signal); batch; batch = await feed.complete(batch, signal)) {
      await noticeBatch(host, batch, signal);
      const commit = await this.handleAndCommit(batch, signal, onWrite);
      if (!commit) {
        feed.noteDiscovery(batch.to);
        continue;
      }
      await host.notice('afterCommit', undefined, commit);
      return true;
    }
    return false;
  }

  /** Moves the cursor over ledgers that no source has, which leaves them as a gap. */
  async skipTo(ledger: number): Promise<void> {
    await this.writer.commit(async (transaction, log, update) => {
      await followFrom(this.host.store, transaction, log.last_processed_ledger + 1, new Map());
      update({ last_processed_ledger: ledger, last_hash: null });
    });
    this.held = undefined;
  }

  /** Undefined if the plugins have come to want other input than the batch has. */
  private async handleAndCommit(
    batch: Batch,
    signal: AbortSignal,
    onWrite: OnWrite,
  ): Promise<Commit | undefined> {
    const releases: (() => void)[] = [];
    try {
      const changesets = await this.handle(batch, await this.lockLevel(batch, releases));
      if (!changesets) return undefined;
      await enrich(this.host, batch, signal);
      const upcoming = onWrite();
      const committing = this.commit(batch, changesets);
      const next = await Promise.race([upcoming, committing.then(() => undefined)]);
      if (next?.wanted === this.projections.wanted)
        for (const { build } of changesets)
          await this.committer.headStarts.make(build, rangeOf(next), inputOf(next, build.projection));
      return await committing;
    } finally {
      for (const release of releases) release();
    }
  }

  /** Locks the plugins that can take this batch. One that is a single batch behind is brought level first. */
  private async lockLevel({ from }: Batch, releases: (() => void)[]): Promise<Projection[]> {
    const { writer } = this;
    const level: Projection[] = [];
    const canJoinBatch = ({ live }: Projection, since: number): boolean =>
      !live.isOutdated &&
      !live.state.failure &&
      live.span === Infinity &&
      // One that still needs the archive would make the log wait for the store.
      live.position(writer.floor) >= Math.max(since - 1, Math.min(from - 1, this.host.archive.through));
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

  private async handle(batch: Batch, level: readonly Projection[]): Promise<Changeset[] | undefined> {
    const isOutdated = (): boolean => this.projections.wanted !== batch.wanted;
    const changesets: Changeset[] = [];
    for (const projection of level) {
      const { live, required } = projection;
      if (!required.every((other) => changesets.some(({ build }) => build === other.live))) continue;
      let result;
      do {
        if (isOutdated()) return undefined;
        result = await this.committer.attempt(live, rangeOf(batch), inputOf(batch, projection), changesets);
      } while (result === 'again');
      if (result !== 'failed') changesets.push(result);
    }
    return isOutdated() ? undefined : changesets;
  }

  private async commit(batch: Batch, changesets: readonly Changeset[]): Promise<Commit> {
    const { store } = this.host;
    const { held } = this;
    const isSame = held && wantedBeyond(held, batch.held).size + wantedBeyond(batch.held, held).size === 0;
    const write: LogWrite<void> = async (transaction, log, update) => {
      if (!isSame) await followFrom(store, transaction, batch.from, batch.held);
      await appendEvents(store, transaction, batch.rows, log.last_seq);
      await appendChanges(store, transaction, batch.changes);
      await writeTransactions(transaction, batch.packed);
      await writeRuns(store, transaction, batch.runs);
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
    this.held = batch.held;
    return commit;
  }
}

function rangeOf({ from, to }: Batch): LedgerRange {
  return { from, to };
}

function inputOf(batch: Batch, { routing }: Projection): Input {
  const { decoded: events, changes, transactions, runs, lacking } = batch;
  const isPartial = routing.allInterests.some(({ kind }) => kind !== 'events' && lacking.has(kind));
  return { events, changes, transactions, runs, findings: [], uncommitted: batch, isPartial };
}
