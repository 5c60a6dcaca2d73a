import type { ContractEvent, Value } from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';

/** A factory announces a pool. */
export interface Creation {
  readonly kind: 'creation';
  readonly pool: string;
  /** In the pool's order. Null when the event omits them. */
  readonly tokens: readonly string[] | null;
}

/** One trade with one pool, as that pool or a router reports it. */
export interface Trade {
  readonly kind: 'trade';
  /** The emitter, unless that is a router. Null for a router that does not name its pools. */
  readonly pool: string | null;
  readonly user: string | null;
  /** An address, or a position among the pool's tokens when the event omits them. */
  readonly sellToken: string | number;
  readonly buyToken: string | number;
  readonly sellAmount: bigint;
  readonly buyAmount: bigint;
}

/** One deposit or withdrawal, as the pool or a router reports it. */
export interface LiquidityChange {
  readonly kind: 'deposit' | 'withdraw';
  readonly pool: string;
  readonly user: string | null;
  /** One for each amount. Null when the event omits them, and the amounts are in the pool's order. */
  readonly tokens: readonly string[] | null;
  readonly amounts: readonly bigint[];
  readonly shares: bigint | null;
}

export type Action = Creation | Trade | LiquidityChange;

/** A part of a factory's list of its pools. */
export interface PoolList {
  readonly pools: readonly Pick<Creation, 'pool' | 'tokens'>[];
  /** The position to go on from. The list has ended when this no longer moves. */
  readonly next: number;
}

/** Reads of the chain as it is now. Each gives undefined for what is absent, fails or cannot be read. */
export interface ContractReader {
  instance(contract: string, key: xdr.ScVal): Promise<Value | undefined>;
  persistent(contract: string, key: xdr.ScVal): Promise<Value | undefined>;
  call(contract: string, name: string, ...args: xdr.ScVal[]): Promise<Value | undefined>;
}

/** All that Starwake knows of one AMM. */
export interface Adapter {
  /** Goes into the `protocol` columns. An adapter replaces the built-in one of the same name. */
  readonly protocol: string;
  /** The first topics of the events that `decode` should see. */
  readonly topics: readonly string[];
  /** The protocol's own factories and routers, whose word makes a pool verified. */
  readonly factories?: readonly string[];
  /**
   * What an event says. Anyone can emit any event, so check its whole shape, give `[]` for look-alikes and
   * never throw. An action that spans several events belongs to the first; see `event.operation`.
   */
  decode(event: ContractEvent): readonly Action[];
  /** A pool's tokens in its own order. Anything but a list of contracts counts as unknown. */
  readTokens?(pool: string, read: ContractReader): Promise<unknown>;
  /** Asks a factory about a pool whose creation was not indexed. */
  isPoolOf?(
    factory: string,
    pool: { readonly id: string; readonly tokens: readonly string[] },
    read: ContractReader,
  ): Promise<boolean>;
  /** A few of a factory's pools, from a position in its list. Null if it gives no list. */
  listPools?(factory: string, from: number, read: ContractReader): Promise<PoolList | null>;
}
