// A rolling deploy. A process of a later deployment asks to succeed the leader, and builds its tables while the
// leader keeps the present ones live. The leader then steps down, and the successor swaps its tables in.

import { randomUUID } from 'node:crypto';
import { isStarwakeError, StarwakeError } from '../base/errors.js';
import { pause, withSignal } from '../base/waiting.js';
import type { Deployment, LogState, Successor } from '../db/core-tables.js';
import type { Lease, SuccessionLeases } from '../db/driver.js';
import type { Host, RunOptions } from '../host/host.js';
import { checkSource } from '../ingest/network-guard.js';
import { Writer } from '../log/writer.js';
import { Following } from '../projection/following.js';
import type { Source } from '../stellar/source.js';
import { BuildAhead } from './build-ahead.js';

const LOOK_MS = 500;
const HANDOVER_MS = 100;
/** A successor that is not ready leaves a free lease this long to the leader's standbys, who keep the tables live. */
const STANDBY_GRACE_MS = 2000;
/** An earlier deployment would build its own tables again, so it leads only when no other does. */
const LAST_RESORT_MS = 30_000;

/** One process's part in rolling deploys, as a leader, a standby or a successor. */
export class Succession {
  deployment: Deployment;
  private freeSince?: number;

  constructor(
    private readonly host: Host,
    private readonly leases: SuccessionLeases,
    private readonly source: Source,
  ) {
    this.deployment = { id: new Following(host).deploymentId, startedAt: Date.now() };
  }

  /** One try for the right to ingest. For a later deployment than the leader's, it lasts until that has stepped down. */
  async tryLease(options: RunOptions): Promise<Lease | null> {
    const log = await this.host.store.logState();
    const held = await this.leases.held();
    const standing = this.standingTo(log);
    if (held.ingest && standing === 'later') return this.succeed(options);
    const isPromised =
      held.succession && log.successor?.stage === 'ready' && log.successor.deployment !== this.deployment.id;
    return this.tryFreeLease(held.ingest, standing === 'earlier' || isPromised ? LAST_RESORT_MS : 0);
  }

  /** The successor that a term which begins now must leave the shadow tables to. */
  async admit(successor: Successor | null): Promise<Successor | null> {
    if (!successor || successor.deployment === this.deployment.id || !(await this.leases.held()).succession)
      return null;
    return successor.stage === 'asking' ? { ...successor, stage: 'building' } : successor;
  }

  /** Throws to end a term: for another, when a successor comes or goes, and for good when that one is ready. */
  async watch(known: Successor | null, signal: AbortSignal): Promise<void> {
    const { store, log } = this.host;
    for (await pause(LOOK_MS, signal); !signal.aborted; await pause(LOOK_MS, signal)) {
      const { successor: asking } = await store.logState();
      const successor = await this.admit(asking);
      if (successor?.stage === 'ready') {
        log.info(
          'A newer deployment is ready, and takes over. This process goes on serving until it is stopped.',
        );
        throw new StarwakeError('stepped_down', 'A newer deployment has taken over.');
      }
      if ([asking, successor].every((other) => other?.token === known?.token)) continue;
      log.info(
        successor
          ? 'A newer deployment is building its tables. Rebuilds and pruning wait meanwhile.'
          : 'The newer deployment has gone, and this one goes on.',
      );
      throw new StarwakeError('term_over', 'The successor has changed.');
    }
  }

  private standingTo({ followed }: LogState): 'same' | 'earlier' | 'later' {
    const { id, startedAt } = this.deployment;
    const leader = followed?.deployment ?? this.deployment;
    if (leader.id !== id) return leader.startedAt > startedAt ? 'earlier' : 'later';
    this.deployment = { id, startedAt: Math.min(startedAt, leader.startedAt) };
    return 'same';
  }

  private async tryFreeLease(isHeld: boolean, afterMs: number): Promise<Lease | null> {
    this.freeSince = isHeld ? undefined : (this.freeSince ?? Date.now());
    if (this.freeSince === undefined || Date.now() - this.freeSince < afterMs) return null;
    this.freeSince = undefined;
    return this.host.store.driver.tryLease();
  }

  /** Null if another process is the successor, or has become the leader. */
  private async succeed(options: RunOptions): Promise<Lease | null> {
    const claim = await this.leases.tryLease();
    if (!claim) return null;
    const token = randomUUID();
    return withSignal([options.signal, claim.lost], async (signal, abort) => {
      if (!(await this.ask(token, signal))) return null;
      const preparing = this.prepare(token, { ...options, signal }).catch(abort);
      try {
        return await this.awaitHandover(token, signal);
      } catch (error) {
        if (isStarwakeError(error) && error.code === 'deposed') return null;
        throw error;
      } finally {
        abort();
        await preparing;
      }
    }).finally(() => claim.release());
  }

  private async ask(token: string, signal: AbortSignal): Promise<boolean> {
    const { store, log } = this.host;
    // A process that could not ingest must not make the leader step down.
    checkSource(await store.logState(), await this.source.extent(signal));
    return store.writeLog(async (_, stored, update) => {
      if (this.standingTo(stored) !== 'later') return false;
      log.info('Another deployment is ingesting. Building what has changed, to take over from it.');
      update({ successor: { token, deployment: this.deployment.id, stage: 'asking' } });
      return true;
    });
  }

  private async prepare(token: string, options: RunOptions): Promise<void> {
    const { host } = this;
    let log = await host.store.logState();
    for (; log.successor?.stage === 'asking'; log = await host.store.logState()) {
      options.signal.throwIfAborted();
      await pause(HANDOVER_MS, options.signal);
    }
    const writer = new Writer(host.store, host.commits, log, token);
    await new BuildAhead(host, writer, this.source, options).run();
    await writer.updateLog(() => ({ successor: { token, deployment: this.deployment.id, stage: 'ready' } }));
    host.log.info('Ready to take over.');
  }

  private async awaitHandover(token: string, signal: AbortSignal): Promise<Lease | null> {
    for (;;) {
      signal.throwIfAborted();
      const { successor } = await this.host.store.logState();
      if (successor?.token !== token) return null;
      const isReady = successor.stage === 'ready';
      const lease = await this.tryFreeLease(
        (await this.leases.held()).ingest,
        isReady ? 0 : STANDBY_GRACE_MS,
      );
      if (lease) return lease;
      await pause(isReady ? HANDOVER_MS : LOOK_MS, signal);
    }
  }
}
