import { chainOver } from '../chain/reader.js';
import type { ChainTransport } from '../chain/transport.js';
import { isStarwakeError } from '../errors.js';
import type { Poll } from '../plugin/handlers.js';
import type { Projection } from '../projection/build.js';
import { Draft } from '../projection/draft.js';
import { encodeFinding } from '../projection/findings.js';
import { handle } from '../projection/handle.js';
import { flushAll, recordWatched, settle, startHistory } from './drafts.js';
import type { Session } from './session.js';

/** Runs one of a plugin's polls whenever it is due. */
export class Poller {
  /** Why the last round failed. */
  failure: string | undefined;
  private dueAt: number;

  constructor(
    private readonly session: Session,
    private readonly projection: Projection,
    private readonly poll: Poll<unknown>,
  ) {
    // A run that ends has a round of its own at the end, and needs others only if it is long.
    const firstWait = poll.whileBehind ? poll.everySeconds * 1000 : Infinity;
    this.dueAt = session.options.isFinite ? Date.now() + firstWait : 0;
  }

  /** Says whether the poll asks for another round at once. `force` runs it even if it is not due. */
  async step(force = false): Promise<boolean> {
    const { session, projection, poll } = this;
    const isLevel = projection.live.position(session.floor) >= session.cursor;
    const isTime =
      force || (Date.now() >= this.dueAt && (poll.whileBehind || (session.isCaughtUp && isLevel)));
    if (!isTime || !this.canRecord()) return false;

    this.dueAt = Date.now() + poll.everySeconds * 1000;
    this.failure = undefined;
    try {
      const { findings, again } = await this.read();
      if (findings.length > 0) await projection.lock.hold(() => this.record(findings));
      if (again) this.dueAt = 0;
      return again;
    } catch (error) {
      if (session.signal.aborted || !isStarwakeError(error) || error.plugin === undefined) throw error;
      this.failure = error.message;
      projection.plugin.log.error({ err: error.cause }, error.message);
      return false;
    }
  }

  /** A shadow that had passed the cursor would miss the finding, so polls rest during a rebuild. */
  private canRecord(): boolean {
    const { live, shadow } = this.projection;
    return live.state.cursor > 0 && !live.isFrozen && !live.state.failure && !shadow;
  }

  private async read(): Promise<{ findings: string[]; again: boolean }> {
    const { session, projection, poll } = this;
    const { plugin } = projection;
    let again = false;
    const findings = await plugin.call(`poll ${poll.name}`, session.signal, async ({ pulse, signal }) => {
      const { transport } = session.host;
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
    const { session, projection } = this;
    if (!this.canRecord()) return;
    const ledger = projection.live.state.cursor;
    const findings = encoded.map((finding) => ({ ledger, poll: this.poll.name, finding }));
    const input = { events: [], changes: [], findings, isPoll: true };
    const draft = new Draft(projection.live, { from: ledger, to: ledger }, input, session.host.transport);
    await handle(draft, session.signal);
    await recordWatched(session, draft);
    await startHistory(session, draft);
    const [results, revision] = await session.revise((transaction, log) =>
      flushAll(session, transaction, log, [draft], { findings }),
    );
    if (results[0]?.error) throw results[0].error;
    await session.host.announce(revision, {
      events: [],
      cursor: session.cursor,
      plugins: await settle(session, results),
    });
  }
}
