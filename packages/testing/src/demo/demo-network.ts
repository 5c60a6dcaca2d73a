import { historyOf, SimulatedChain } from '../chain/simulated-chain.js';
import { startSimulatedRpc } from '../rpc/server.js';
import { actStart, Director } from './director.js';
import { ACT_LEDGERS, type Scene } from './scene.js';

export interface DemoNetworkOptions {
  /** The last ledger in the database that an earlier run left. Leave it out for a new database. */
  resumeAt?: number | null;
  /** The time in milliseconds. Default: `Date.now`. */
  now?: () => number;
  /** Default: a free one. */
  port?: number;
  /** Played beside the kit's own tokens, swaps, NFTs and vault. */
  scenes?: readonly Scene[];
}

export interface DemoNetwork {
  readonly url: string;
  readonly passphrase: string;
  /** The oldest ledger on offer. A new database should start here, to get the history. */
  readonly startLedger: number;
  close(): Promise<void>;
}

const GENESIS_MS = Date.parse('2026-01-01T00:00:00Z');
const LEDGER_MS = 2000;
const MIN_HISTORY = 200;
/** About four hours. Older acts are forgotten, so that memory stays level. */
const KEPT_ACTS = 24;

function ledgerAt(time: number): number {
  return Math.max(2 * ACT_LEDGERS, Math.floor((time - GENESIS_MS) / LEDGER_MS));
}

/**
 * Starts the simulated network that `npm start` follows: 200 to 500 ledgers of history, then a new one
 * every two seconds.
 *
 * Nothing needs saving between runs, since a ledger's number, close time and contents follow from the
 * clock. To go on with an earlier run's database, pass its last indexed ledger as `resumeAt`; without
 * that, the database is soon behind the oldest ledger on offer. The ledgers around `resumeAt` are then
 * served as they were, and those of a longer time off are empty. In both cases, index from `startLedger`.
 */
export async function startDemoNetwork({
  resumeAt,
  now = Date.now,
  port,
  scenes,
}: DemoNetworkOptions = {}): Promise<DemoNetwork> {
  const startLedger = actStart(Math.min(resumeAt || Infinity, ledgerAt(now()) - MIN_HISTORY));
  const firstLedger = Math.max(ACT_LEDGERS, startLedger) - 1;
  const chain = new SimulatedChain({
    firstLedger,
    startTime: new Date(GENESIS_MS + firstLedger * LEDGER_MS),
    ledgerSeconds: LEDGER_MS / 1000,
    retention: 2 ** 31 - 1,
  });
  const director = new Director(chain, 'demo', scenes);

  function catchUp(): void {
    const tip = ledgerAt(now());
    const recent = actStart(tip - MIN_HISTORY);
    // After time off, or a computer's sleep, the act in progress ends and the missed ones stay empty.
    const actEnd = actStart(chain.latestLedger + 1) + ACT_LEDGERS - 1;
    if (actEnd < recent) {
      director.playTo(actEnd);
      chain.advanceTo(recent - 1);
    }
    director.playTo(tip);
    const history = historyOf(chain);
    history.forgetBefore(history.ledgers.at(-KEPT_ACTS * ACT_LEDGERS)?.ledger ?? 0);
  }

  catchUp();
  const rpc = await startSimulatedRpc(chain, { port });
  const timer = setInterval(catchUp, LEDGER_MS / 8);
  return {
    url: rpc.url,
    passphrase: chain.passphrase,
    startLedger: firstLedger,
    close() {
      clearInterval(timer);
      return rpc.close();
    },
  };
}
