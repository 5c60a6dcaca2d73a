import { isStarwakeError } from '../base/errors.js';
import type { Writer } from '../log/writer.js';
import type { Poll } from '../plugin/handlers.js';
import { chainOver, type ChainTransport } from '../stellar/transport.js';
import type { Committer } from './committer.js';
import { encodeFinding } from './findings.js';
import type { Projection } from './projection.js';

/** Runs one of a plugin's polls whenever it is due. */
export class Poller {
  /** Why the last round failed. */
  failure: string | undefined;
  private dueAt: number;

  constructor(
    private readonly writer: Writer,
    private readonly committer: Committer,
    private readonly transport: ChainTransport,
    private readonly run: { readonly signal: AbortSignal; readonly isFinite: boolean },
    private readonly projection: Projection,
    private readonly poll: Poll<unknown>,
  ) {
    // A run that ends has a round of its own at the end, and needs others only if it is long.
    const firstWait = poll.whileBehind ? poll.everySeconds * 1000 : Infinity;
    this.dueAt = run.isFinite ? Date.now() + firstWait : 0;
  }

  /** Says whether the poll asks for another round at once. `force` runs it even if it is not due. */
  async step(force = false): Promise<boolean> {
    const { writer, projection, poll } = this;
    const isLevel = projection.live.position(writer.floor) >= writer.cursor;
    const isTime =
      force || (Date.now() >= this.dueAt && (poll.whileBehind || (writer.isCaughtUp && isLevel)));
    if (!isTime || !this.canRecord()) return false;

    this.dueAt = Date.now() + poll.everySeconds * 1000;
    this.failure = undefined;
    try {
      const { findings, again } = await this.read();
      if (findings.length > 0) await projection.lock.runExclusive(() => this.record(findings));
      if (again) this.dueAt = 0;
      return again;
    } catch (error) {
      if (this.run.signal.aborted || !isStarwakeError(error) || error.plugin === undefined) throw error;
      this.failure = error.message;
      projection.plugin.log.error({ err: error.cause }, error.message);
      return false;
    }
  }

  /** A shadow that had passed the cursor would miss the finding, so polls rest during a rebuild. */
  private canRecord(): boolean {
    const { live, shadow } = this.projection;
    return live.state.cursor > 0 && !live.isOutdated && !live.state.failure && !shadow;
  }

  private async read(): Promise<{ findings: string[]; again: boolean }> {
    const { transport, projection, poll } = this;
    const { plugin } = projection;
    let again = false;
    const findings = await plugin.call(`poll ${poll.name}`, this.run.signal, async ({ pulse, signal }) => {
      const pulsing: ChainTransport = {
        entries: (keys) => transport.entries(keys).finally(pulse),
        call: (call) => transport.call(call).finally(pulse),
      };
      const ledger = projection.live.state.cursor;
      const found = await poll.read({
        chain: chainOver(pulsing),
        log: plugin.log,
        ledger,
        signal,
        again: () => void (again = true),
      });
      return found.map(encodeFinding);
    });
    return { findings, again };
  }

  private async record(encoded: readonly string[]): Promise<void> {
    const { projection } = this;
    if (!this.canRecord()) return;
    const ledger = projection.live.state.cursor;
    const findings = encoded.map((finding) => ({ ledger, poll: this.poll.name, finding }));
    await this.committer.commitFindings(projection.live, findings);
  }
}
