import { type ContractEvent, shape, toAddress, type Value } from '@starwake/core';
import { nativeToScVal, StrKey, xdr } from '@stellar/stellar-sdk';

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
  /** For one that is given as an option: raise it to rebuild. A plugin that adds one raises its own version. */
  readonly version?: number;
  /** The first topics of the events that `decode` should see. */
  readonly topics: readonly string[];
  /** The protocol's own factories and routers, which can verify a pool. */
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

const MAX_TOKENS = 16;

export function isContract(value: unknown): value is string {
  return typeof value === 'string' && StrKey.isValidContract(value);
}

/** Null for anything but a plausible list of a pool's tokens. */
export function tokenList(value: unknown): readonly string[] | null {
  if (!Array.isArray(value) || value.length < 2 || value.length > MAX_TOKENS) return null;
  return value.every(isContract) ? value : null;
}

/** Builders of storage keys and call arguments. */
export const sc = {
  address: toAddress,
  symbol: (name: string): xdr.ScVal => xdr.ScVal.scvSymbol(name),
  u32: (value: number): xdr.ScVal => xdr.ScVal.scvU32(value),
  u128: (value: number): xdr.ScVal => nativeToScVal(value, { type: 'u128' }),
  vec: (items: xdr.ScVal[]): xdr.ScVal => xdr.ScVal.scvVec(items),
};

/** The events of the same operation that come before this one, the nearest first. */
export function before(event: ContractEvent): ContractEvent[] {
  return event.operation.filter(({ id }) => id < event.id).reverse();
}

/** What the same contract emits later in the operation, in order. */
export function laterOwn(event: ContractEvent): ContractEvent[] {
  return event.operation.filter(({ id, contractId }) => id > event.id && contractId === event.contractId);
}

/** A share token's mint or burn. Older tokens put their admin before the holder. */
export function shareMovement(
  event: ContractEvent,
  name: 'mint' | 'burn',
): { holder: string; shares: bigint } | undefined {
  if (event.name !== name) return undefined;
  const holder = shape.each(shape.address, event.scTopics.slice(1))?.at(-1);
  const shares = shape.amount(shape.fields(event.scValue)?.amount ?? event.scValue);
  return holder !== undefined && shares !== undefined ? { holder, shares } : undefined;
}

/** The trade of a two-token pool, from what it gained of each token. None unless one came and one went. */
export function netTrade(pool: string, user: string, gained0: bigint, gained1: bigint): Trade[] {
  if (gained0 * gained1 >= 0n) return [];
  const [sellToken, sold, bought] = gained0 > gained1 ? [0, gained0, gained1] : [1, gained1, gained0];
  return [
    { kind: 'trade', pool, user, sellToken, buyToken: 1 - sellToken, sellAmount: sold, buyAmount: -bought },
  ];
}
