import { sha256 } from '../values/addresses.js';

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
