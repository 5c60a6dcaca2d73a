import type { xdr } from '@stellar/stellar-sdk';
import { event, type ScriptedEvent, type ScriptedTransaction } from '../chain/script.js';
import type { SimulatedChain } from '../chain/simulated-chain.js';
import { account, assetContract, contract, sha256 } from '../values/addresses.js';
import { sc } from '../values/sc.js';

/** A seeded generator: the same seed gives the same draws. */
export class Random {
  #state: number;

  constructor(seed: string) {
    this.#state = sha256(seed).readUInt32BE() || 1;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    // Marsaglia's xorshift32.
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** Both ends are included. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.integer(0, items.length - 1)] as Item;
  }

  /** Two different items. */
  pair<Item>(items: readonly Item[]): [Item, Item] {
    const first = this.pick(items);
    return [first, this.pick(items.filter((item) => item !== first))];
  }

  /** From `min` to `max` whole tokens, in the token's smallest unit. Small amounts are the commonest. */
  amount({ decimals }: { decimals: number }, min: number, max: number): bigint {
    const cents = Math.round(100 * min * (max / min) ** this.fraction());
    return (BigInt(cents) * 10n ** BigInt(decimals)) / 100n;
  }
}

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

/** A token, with builders of its events. */
export class Token {
  constructor(
    readonly id: string,
    readonly name: string,
    readonly symbol: string,
    readonly decimals: number,
    /** `native` or `CODE:ISSUER` for an asset contract, which names it in every event. */
    readonly asset: string | null,
  ) {}

  /** A memo gives the data its Map form. */
  transfer(from: string, to: string, amount: bigint, memo?: xdr.ScVal): ScriptedEvent {
    const data = memo ? sc.map({ amount: sc.i128(amount), to_muxed_id: memo }) : sc.i128(amount);
    return this.#event(['transfer', from, to], data);
  }

  mint(to: string, amount: bigint): ScriptedEvent {
    return this.#event(['mint', to], sc.i128(amount));
  }

  burn(from: string, amount: bigint): ScriptedEvent {
    return this.#event(['burn', from], sc.i128(amount));
  }

  approve(from: string, spender: string, amount: bigint, liveUntilLedger: number): ScriptedEvent {
    return this.#event(['approve', from, spender], sc.vec([sc.i128(amount), sc.u32(liveUntilLedger)]));
  }

  #event(topics: string[], data: xdr.ScVal): ScriptedEvent {
    return event(this.id, this.asset ? [...topics, sc.string(this.asset)] : topics, data);
  }
}

const usdc = `USDC:${account('USDC issuer')}`;

/** Who appears in every scene. The token scene deploys the tokens. */
export const cast = {
  accounts: Array.from({ length: 24 }, (_, index) => account(`demo ${index}`)),
  xlm: new Token(assetContract('native'), 'native', 'native', 7, 'native'),
  usdc: new Token(assetContract(usdc), usdc, 'USDC', 7, usdc),
  /** A custom token, whose 18 decimals take amounts well past what a float holds. */
  star: new Token(contract('STAR'), 'Simulated Star', 'STAR', 18, null),
};

/** The Checkmate escrow of the demo network, on which that plugin's scene plays. */
export const demoCheckmateContract = contract('Checkmate escrow');

/** The demo network's Invoice Liquidity Network contract, on which that plugin's scene plays. */
export const demoIlnContract = contract('ILN');
