import type { ScriptedTransaction } from '../chain/script.js';
import { historyOf, SimulatedChain } from '../chain/simulated-chain.js';
import { startSimulatedRpc } from '../rpc/server.js';
import { amm } from '../scenes/amm.js';
import { nft } from '../scenes/nft.js';
import { tokens } from '../scenes/tokens.js';
import { vault } from '../scenes/vault.js';
import { ACT_LEDGERS, cast, type Moment, Random, type Scene } from './scene.js';

function actStart(ledger: number): number {
  return ledger - (ledger % ACT_LEDGERS);
}

function someFee(random: Random): ScriptedTransaction['fee'] {
  const amount = random.integer(20_000, 200_000);
  const refund = random.integer(0, amount >> 2);
  return { payer: random.pick(cast.accounts), amount: BigInt(amount), refund: BigInt(refund) };
}

/** Plays the kit's own scenes, and any others, on a chain whose next ledger begins an act. */
export class Director {
  #steps: ((moment: Moment) => void)[] = [];
  #submitted: ScriptedTransaction[] = [];

  constructor(
    private readonly chain: SimulatedChain,
    private readonly seed: number | string,
    private readonly extraScenes: readonly Scene[] = [],
  ) {}

  playTo(last: number): void {
    for (let ledger = this.chain.latestLedger + 1; ledger <= last; ledger++) {
      if (ledger === actStart(ledger)) this.#setUp(ledger / ACT_LEDGERS);
      const remaining = actStart(ledger) + ACT_LEDGERS - 1 - ledger;
      for (const step of this.#steps) step({ ledger, closeTime: this.chain.closeTime(ledger), remaining });
      this.chain.closeLedger(this.#submitted);
      this.#submitted = [];
    }
  }

  #setUp(act: number): void {
    this.#steps = [tokens, amm, nft, ...this.extraScenes, vault].map((scene) => {
      const random = new Random(`${this.seed} ${scene.name} ${act}`);
      const submit = (transaction: ScriptedTransaction): void =>
        void this.#submitted.push({ ...transaction, fee: transaction.fee ?? someFee(random) });
      return scene.setUp({ chain: this.chain, random, act, submit });
    });
  }
}

/**
 * A chain on which tokens, swaps, NFTs, a vault and any `scenes` have played for this many ledgers, from ledger 1200.
 * The same seed gives the same chain, and a longer one begins with the shorter. None is out of retention.
 */
export function generateChain({
  ledgers,
  seed = 1,
  scenes,
}: {
  ledgers: number;
  seed?: number | string;
  scenes?: readonly Scene[];
}): SimulatedChain {
  const chain = new SimulatedChain({ firstLedger: 4 * ACT_LEDGERS - 1, retention: 2 ** 31 - 1 });
  new Director(chain, seed, scenes).playTo(chain.latestLedger + ledgers);
  return chain;
}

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
