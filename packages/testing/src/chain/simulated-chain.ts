import type { RawEvent } from '@starwake/core';
import { passphrases } from '@starwake/core/internal';
import { xdr } from '@stellar/stellar-sdk';
import { assetContract } from '../values/addresses.js';
import { sign } from './envelope.js';
import { closedAtOf, History, inLedgers } from './history.js';
import {
  fromRpcEvent,
  numberEvents,
  type RpcEvent,
  type ScriptedCall,
  type ScriptedEvent,
  type ScriptedTransaction,
} from './script.js';
import type { CallStub, RpcEntry } from './state.js';

export interface ChainOptions {
  /** Default: the simulated network's. */
  passphrase?: string;
  /** The one, empty ledger that a new chain has. Default: 1000. */
  firstLedger?: number;
  /** When that ledger closed. Default: the start of 2026. */
  startTime?: Date;
  /** Default: 5. */
  ledgerSeconds?: number;
  /** How many ledgers an RPC serves. Default: 120,960. */
  retention?: number;
  /** From 30, ledger headers have close times in milliseconds. Default: 30. */
  protocol?: number;
}

export interface ClosedLedger {
  readonly ledger: number;
  readonly closedAt: string;
  /** In id order, fee events included. */
  readonly events: readonly RawEvent[];
}

const START_TIME = new Date('2026-01-01T00:00:00Z');
const histories = new WeakMap<SimulatedChain, History>();

/** The inside of a chain, for this package's servers and views. */
export function historyOf(chain: SimulatedChain): History {
  return histories.get(chain) as History;
}

/** A Stellar network in memory, which moves only when told to. The same script gives the same chain. */
export class SimulatedChain {
  readonly passphrase: string;
  readonly protocol: number;
  /** The contract of XLM on this network. */
  readonly nativeContract: string;
  /** How many ledgers an RPC serves. Change it at any time; older ledgers stay available to `writeLake`. */
  retention: number;
  readonly #options: ChainOptions;

  constructor(options: ChainOptions = {}) {
    this.#options = options;
    this.passphrase = options.passphrase ?? passphrases.simulated;
    this.protocol = options.protocol ?? 30;
    this.nativeContract = assetContract('native', this.passphrase);
    this.retention = options.retention ?? 120_960;
    this.#begin(options.firstLedger ?? 1000, (options.startTime ?? START_TIME).getTime() / 1000);
  }

  get latestLedger(): number {
    return historyOf(this).latest;
  }

  /** The oldest ledger within `retention`. */
  get oldestLedger(): number {
    return Math.max(historyOf(this).first, this.latestLedger - this.retention + 1);
  }

  /** In Unix seconds. */
  closeTime(ledger: number): number {
    return historyOf(this).closeTimes.of(ledger);
  }

  /** The events of these ledgers, both inclusive, in id order and whatever the retention. */
  events(from = 0, to = Infinity): RawEvent[] {
    return inLedgers(historyOf(this).events, from, to);
  }

  /** The contracts that have emitted an event, been called, or had their storage written. */
  contracts(): string[] {
    const { events, ledgers, recorded } = historyOf(this);
    const scripted = ledgers.flatMap(({ transactions }) => transactions);
    const all = new Set([
      ...[...events, ...(recorded?.changes ?? [])].map(({ contractId }) => contractId),
      ...(recorded?.transactions ?? []).flatMap(({ contracts }) => contracts),
      ...scripted.flatMap(({ signed }) => signed?.contracts ?? []),
    ]);
    return [...all].filter(Boolean);
  }

  /** Closes the next ledger, with one transaction that emits these events. */
  emit(...events: ScriptedEvent[]): ClosedLedger {
    return this.closeLedger([{ events }]);
  }

  /** Closes the next ledger, with one transaction that makes this call and emits these events. */
  invoke(call: ScriptedCall, ...events: ScriptedEvent[]): ClosedLedger {
    return this.closeLedger([{ call, events }]);
  }

  /** Closes the next ledger, or the later one `at` after empty ones. */
  closeLedger(transactions: readonly ScriptedTransaction[] = [], { at }: { at?: number } = {}): ClosedLedger {
    const history = historyOf(this);
    const ledger = at ?? history.latest + 1;
    if (ledger <= history.latest)
      throw new Error(`Ledger ${ledger} has closed: the latest is ${history.latest}.`);

    const closedAt = closedAtOf(this.closeTime(ledger));
    const place = { passphrase: this.passphrase, ledger, closeTime: this.closeTime(ledger) };
    const applied = transactions.map((script, position) => {
      const { failed = false, set = [], remove = [], diagnostics = [] } = script;
      const writes = failed
        ? []
        : [
            ...set.map((data) => history.state.set(data, ledger)),
            ...remove.map((key) => history.state.remove(key)),
          ];
      const signed = sign(script, writes, history.state, { ...place, position });
      return { hash: script.hash ?? signed.hash, failed, diagnostics, writes, signed };
    });
    const hashed = applied.map(({ hash }, position) => ({ ...transactions[position], hash }));
    const events = numberEvents(hashed, { ledger, closedAt, nativeContract: this.nativeContract });

    for (const event of events) history.events.push(event);
    if (applied.length > 0) history.ledgers.push({ ledger, transactions: applied });
    history.latest = ledger;
    return { ledger, closedAt, events };
  }

  /** Closes empty ledgers until this one is the latest. Any distance costs the same. */
  advanceTo(ledger: number): void {
    if (ledger !== this.latestLedger) this.closeLedger([], { at: ledger });
  }

  /**
   * Appends recorded `getEvents` items, in id order, with their own ids and close times. A chain that is
   * still empty, and was given no `firstLedger`, begins at the first item's ledger.
   */
  loadEvents(items: Iterable<RpcEvent>): void {
    for (const item of items) {
      const last = historyOf(this).events.at(-1);
      if (last && item.id <= last.id)
        throw new Error(`Load events in id order: ${item.id} follows ${last.id}.`);
      if (item.ledger !== last?.ledger) this.#reach(item.ledger, Date.parse(item.ledgerClosedAt) / 1000);
      historyOf(this).events.push(fromRpcEvent(item));
    }
  }

  /**
   * Takes recorded `LedgerCloseMeta`s, in order, for `getLedgers` and `writeLake` to serve unchanged.
   * Nothing is read out of them but their headers: `loadEvents` gives `getEvents` their events.
   */
  loadLedgers(metas: Iterable<xdr.LedgerCloseMeta | Uint8Array>): void {
    for (const meta of metas) {
      const isBytes = meta instanceof Uint8Array;
      const { header } = (isBytes ? xdr.LedgerCloseMeta.fromXdr(meta) : meta).value.ledgerHeader;
      this.#reach(header.ledgerSeq, Number(header.scpValue.closeTime));
      historyOf(this).recordedMetas.set(header.ledgerSeq, isBytes ? meta : meta.toXdr());
    }
  }

  /** Takes recorded `getLedgerEntries` items. */
  loadEntries(items: Iterable<RpcEntry>): void {
    for (const item of items) historyOf(this).state.entries.set(item.key, item);
  }

  /** Makes entries exist now. To have them show as a ledger's changes, use a transaction's `set`. */
  setEntries(...entries: xdr.LedgerEntryData[]): void {
    for (const data of entries) historyOf(this).state.set(data, this.latestLedger);
  }

  removeEntries(...keys: xdr.LedgerKey[]): void {
    for (const key of keys) historyOf(this).state.remove(key);
  }

  /** Lets entries expire: temporary ones vanish, and others are served with `liveUntilLedgerSeq: 0`. */
  archiveEntries(...keys: xdr.LedgerKey[]): void {
    for (const key of keys) historyOf(this).state.archive(key);
  }

  /**
   * Sets how a function answers: with a value, `{ fails: code }`, or either from its arguments. A value
   * counts as the answer at every ledger since the entries in `footprint` were last written.
   */
  stubCall(contract: string, name: string, stub: CallStub, footprint: readonly xdr.LedgerKey[] = []): void {
    historyOf(this).state.stub(contract, name, stub, footprint);
  }

  /** Starts over as a test network does: same passphrase, nothing kept, and later close times. */
  reset(firstLedger = this.#options.firstLedger ?? 1000): void {
    this.#begin(firstLedger, this.closeTime(this.latestLedger) + 3600);
  }

  #begin(ledger: number, time: number, state?: History['state']): void {
    histories.set(this, new History(ledger, Math.floor(time), this.#options.ledgerSeconds ?? 5, state));
  }

  #reach(ledger: number, closeTime: number): void {
    const { first, latest, events, recordedMetas, state } = historyOf(this);
    if (first === latest && events.length === 0 && recordedMetas.size === 0) {
      const start = this.#options.firstLedger ?? ledger;
      this.#begin(start, closeTime - (ledger - start) * (this.#options.ledgerSeconds ?? 5), state);
    }
    const history = historyOf(this);
    if (ledger < history.first)
      throw new Error(`Ledger ${ledger} is before the chain's first, ${history.first}.`);
    history.closeTimes.set(ledger, closeTime);
    history.latest = Math.max(history.latest, ledger);
  }
}
