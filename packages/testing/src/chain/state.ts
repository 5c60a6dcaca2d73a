import type { ContractCall } from '@starwake/core';
import type { xdr } from '@stellar/stellar-sdk';
import { entry } from '../values/entry.js';
import { toBase64 } from './script.js';

/** An item of a `getLedgerEntries` result. */
export interface RpcEntry {
  key: string;
  xdr: string;
  lastModifiedLedgerSeq: number;
  liveUntilLedgerSeq?: number;
}

/** One write, as base64 XDR. Null means that the entry did not exist, or no longer does. */
export interface EntryWrite {
  key: string;
  before: RpcEntry | null;
  after: RpcEntry | null;
}

/** A return value, a contract's error code, or the whole text of a failure. */
export type CallOutcome = xdr.ScVal | { fails: number | string };
export type CallStub = CallOutcome | ((args: readonly xdr.ScVal[]) => CallOutcome);

const LIFETIME_LEDGERS = 2_073_600;

/** What the chain holds now: its entries, and how its contracts answer calls. */
export class State {
  readonly entries = new Map<string, RpcEntry>();
  readonly #stubs = new Map<string, { stub: CallStub; footprint: readonly xdr.LedgerKey[] }>();

  copy(): State {
    const copy = new State();
    for (const [key, item] of this.entries) copy.entries.set(key, item);
    for (const [name, stub] of this.#stubs) copy.#stubs.set(name, stub);
    return copy;
  }

  set(data: xdr.LedgerEntryData, ledger: number): EntryWrite {
    const key = toBase64(entry.key(data));
    const before = this.entries.get(key) ?? null;
    const after: RpcEntry = { key, xdr: toBase64(data), lastModifiedLedgerSeq: ledger };
    if (data.type === 'contractData' || data.type === 'contractCode') {
      after.liveUntilLedgerSeq = ledger + LIFETIME_LEDGERS;
    }
    this.entries.set(key, after);
    return { key, before, after };
  }

  remove(key: xdr.LedgerKey): EntryWrite {
    const before = this.#existing(key);
    this.entries.delete(before.key);
    return { key: before.key, before, after: null };
  }

  archive(key: xdr.LedgerKey): void {
    const live = this.#existing(key);
    if (key.type === 'contractData' && key.contractData.durability.name === 'temporary') this.remove(key);
    else this.entries.set(live.key, { ...live, liveUntilLedgerSeq: 0 });
  }

  stub(contract: string, name: string, stub: CallStub, footprint: readonly xdr.LedgerKey[]): void {
    this.#stubs.set(`${contract} ${name}`, { stub, footprint });
  }

  /** The base64 return value, or the failure as an RPC words it. */
  call({
    contract,
    function: name,
    args = [],
  }: ContractCall): { value: string; footprint: readonly xdr.LedgerKey[] } | { error: string } {
    const { stub, footprint } = this.#stubs.get(`${contract} ${name}`) ?? {
      stub: { fails: `HostError: Error(WasmVm, MissingValue)\n\nNo function ${name} in ${contract}` },
      footprint: [],
    };
    const outcome = typeof stub === 'function' ? stub(args) : stub;
    if (!('fails' in outcome)) return { value: toBase64(outcome), footprint };
    const { fails } = outcome;
    return { error: typeof fails === 'number' ? `HostError: Error(Contract, #${fails})` : fails };
  }

  #existing(key: xdr.LedgerKey): RpcEntry {
    const found = this.entries.get(toBase64(key));
    if (!found) throw new Error(`The chain has no entry with the key ${toBase64(key)}. Set it first.`);
    return found;
  }
}
