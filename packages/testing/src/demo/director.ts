import type { ScriptedTransaction } from '../chain/script.js';
import { SimulatedChain } from '../chain/simulated-chain.js';
import { amm } from '../scenes/amm.js';
import { nft } from '../scenes/nft.js';
import { tokens } from '../scenes/tokens.js';
import { vault } from '../scenes/vault.js';
import { cast } from './cast.js';
import { Random } from './random.js';
import { ACT_LEDGERS, type Moment, type Scene } from './scene.js';

export function actStart(ledger: number): number {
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
