import {
  type Chain,
  instanceStorage,
  type LedgerEntry,
  ledgerKey,
  toValue,
  type Value,
} from '@starwake/core';
import { StrKey, type xdr } from '@stellar/stellar-sdk';
import type { Adapter, ContractReader } from './adapter.js';

const MAX_TOKENS = 16;
/** A pool's tokens and its factory never change, so the present answers for any ledger. */
const LATEST = { at: 'latest' } as const;

export function isContract(value: unknown): value is string {
  return typeof value === 'string' && StrKey.isValidContract(value);
}

/** Null for anything but a plausible list of a pool's tokens. */
export function tokenList(value: unknown): readonly string[] | null {
  if (!Array.isArray(value) || value.length < 2 || value.length > MAX_TOKENS) return null;
  return value.every(isContract) ? value : null;
}

/** Serves one question about one pool, and remembers whether the chain left any part of it unanswered. */
export class ChainReader implements ContractReader {
  isIncomplete = false;
  readonly #instances = new Map<string, Promise<LedgerEntry | undefined>>();

  constructor(private readonly chain: Chain) {}

  async tokens(adapter: Adapter | undefined, pool: string): Promise<readonly string[] | null> {
    return tokenList(await adapter?.readTokens?.(pool, this));
  }

  async instance(contract: string, key: xdr.ScVal): Promise<Value | undefined> {
    const entry = this.#instances.get(contract) ?? this.#entry(ledgerKey.instance(contract));
    this.#instances.set(contract, entry);
    const found = instanceStorage((await entry)?.data).find((item) => item.key.equals(key));
    return found && toValue(found.val);
  }

  async persistent(contract: string, key: xdr.ScVal): Promise<Value | undefined> {
    const data = (await this.#entry(ledgerKey.data(contract, key)))?.data;
    return data?.type === 'contractData' ? toValue(data.contractData.val) : undefined;
  }

  async call(contract: string, name: string, ...args: xdr.ScVal[]): Promise<Value | undefined> {
    if (this.isIncomplete) return undefined;
    const result = await this.chain.call({ contract, function: name, args }, LATEST);
    if (!result) this.isIncomplete = true;
    return result?.ok ? result.value : undefined;
  }

  async #entry(key: xdr.LedgerKey): Promise<LedgerEntry | undefined> {
    if (this.isIncomplete) return undefined;
    const [read] = await this.chain.entries([key], LATEST);
    if (!read) this.isIncomplete = true;
    return read?.entry ?? undefined;
  }
}
