import type { ScriptedTransaction } from '../chain/script.js';
import type { SimulatedChain } from '../chain/simulated-chain.js';
import type { Random } from './random.js';

/**
 * Scenes play in acts of this many ledgers. Each act starts from a fresh `setUp`, so that a restart
 * replays one act and not the whole chain.
 */
export const ACT_LEDGERS = 300;

export interface Stage {
  /** For `stubCall`. Entries and events go through `submit`. */
  readonly chain: SimulatedChain;
  /** This scene's own, for this act: adding a scene changes no other scene's draws. */
  readonly random: Random;
  /** Rises with every act. Build ids that must never repeat from it: `act * 1000 + count`. */
  readonly act: number;
  /** Adds a transaction to the ledger being closed. Unless it has a `fee`, one of the cast pays one. */
  submit(transaction: ScriptedTransaction): void;
}

export interface Moment {
  readonly ledger: number;
  /** In Unix seconds. */
  readonly closeTime: number;
  /** How many ledgers of this act follow. Start no story that needs more. */
  readonly remaining: number;
}

/** One protocol's part in the demo network. It may depend on its stage and moment alone, never on the clock. */
export interface Scene {
  readonly name: string;
  /**
   * Runs in the first ledger of every act. It deploys what the scene needs, keeps the act's state in local
   * variables, and returns the step that runs in each ledger of the act, the first included.
   */
  setUp(stage: Stage): (moment: Moment) => void;
}

/** Drifts smoothly between -1 and 1, over about `period` ledgers and across acts: for prices and rates. */
export function wave(ledger: number, period: number): number {
  const angle = (2 * Math.PI * ledger) / period;
  return 0.7 * Math.sin(angle) + 0.3 * Math.sin(angle * 3.7);
}
