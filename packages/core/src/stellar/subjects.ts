import { groupBy } from '../base/collections.js';
import { addressesInKey, addressesInTopics } from './addresses.js';
import type { Subject } from './selectors.js';
import type { CodeRun, RawEntryChange, RawEvent, RawTransaction } from './source.js';
import type { Call } from './transactions.js';

/** Addresses and code are worked out on demand, since most selections look only at the contract. */
class LazySubject implements Subject {
  private found?: readonly string[];

  constructor(
    readonly ledger: number,
    readonly contracts: readonly string[],
    private readonly findAddresses: () => readonly string[],
    private readonly runs: readonly CodeRun[] = [],
  ) {}

  get addresses(): readonly string[] {
    return (this.found ??= this.findAddresses());
  }

  get wasm(): readonly string[] {
    return this.runs.flatMap(({ contractId, wasm }) =>
      wasm && this.contracts.includes(contractId) ? wasm : [],
    );
  }
}

/** Says what each input of some ledgers is about. */
export class Subjects {
  private readonly byTransaction: ReadonlyMap<string, CodeRun[]>;
  private readonly byLedger: ReadonlyMap<number, CodeRun[]>;

  constructor(runs: readonly CodeRun[] = []) {
    this.byTransaction = groupBy(runs, ({ txHash }) => txHash);
    this.byLedger = groupBy(runs, ({ ledger }) => ledger);
  }

  event({ ledger, contractId, topics, txHash }: RawEvent): Subject {
    return new LazySubject(ledger, [contractId], () => addressesInTopics(topics), this.runsIn(txHash));
  }

  change({ ledger, contractId, key }: RawEntryChange): Subject {
    return new LazySubject(ledger, [contractId], () => addressesInKey(key), this.byLedger.get(ledger));
  }

  transaction({ ledger, contracts, addresses, hash }: RawTransaction): Subject {
    return new LazySubject(ledger, contracts, () => addresses, this.runsIn(hash));
  }

  call({ ledger, contractId, txHash, transaction }: Call): Subject {
    return new LazySubject(ledger, [contractId], () => transaction.addresses, this.runsIn(txHash));
  }

  private runsIn(txHash: string): readonly CodeRun[] | undefined {
    return this.byTransaction.size > 0 ? this.byTransaction.get(txHash) : undefined;
  }
}
