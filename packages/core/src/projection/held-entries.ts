import { xdr } from '@stellar/stellar-sdk';
import { membershipOf } from '../chain/scope.js';
import type { RawEntryRead } from '../chain/transport.js';
import type { LedgerRange } from '../plugin/hooks.js';
import type { RawEntryChange } from '../sources/source.js';
import { entryChanges } from '../store/core-tables.js';
import { type Coverage, Holdings } from '../store/holdings.js';
import type { Store } from '../store/store.js';

export interface UncommittedEntries {
  readonly changes: readonly RawEntryChange[];
  readonly coverage: readonly Coverage[];
}

type Change = Omit<RawEntryChange, 'closedAt' | 'key'>;

/** Tells an entry's state at a ledger of one batch, from the entry changes that the log holds. */
export class HeldEntries {
  private holdings?: Promise<Holdings>;
  private readonly inBatch = new Map<string, RawEntryChange[]>();

  constructor(
    private readonly store: Store,
    private readonly range: LedgerRange,
    private readonly uncommitted?: UncommittedEntries,
  ) {}

  /** Null unless the log has the entry's last change up to this ledger, and every ledger since. */
  async read(key: string, ledger: number): Promise<RawEntryRead | null> {
    const change = this.lastInBatch(key, ledger) ?? (await this.lastCommitted(key, ledger));
    if (!change || !(await this.isUnchanged(change, ledger))) return null;
    if (change.entry === null) return { ledger, entry: null };
    // A temporary entry expires with no change to show for it.
    if (change.ledger < ledger && isTemporary(key)) return null;
    return { ledger, entry: { xdr: change.entry, lastModifiedLedger: change.ledger, liveUntilLedger: null } };
  }

  private lastInBatch(key: string, ledger: number): Change | undefined {
    if (this.inBatch.size === 0) {
      for (const change of this.uncommitted?.changes ?? [])
        if (!this.inBatch.get(change.key)?.push(change)) this.inBatch.set(change.key, [change]);
    }
    return this.inBatch.get(key)?.findLast((change) => change.ledger <= ledger);
  }

  private async lastCommitted(key: string, ledger: number): Promise<Change | undefined> {
    if (!(await this.load()).hasEntries) return undefined;
    const where = { key, ledger: { lte: ledger } };
    const [row] = (await this.store.table(entryChanges).list({ where, order: ['-ledger'], limit: 1 })).data;
    return row && { ledger: row.ledger, contractId: row.contract_id, type: row.entry_type, entry: row.entry };
  }

  private async isUnchanged({ type, contractId, ledger: from }: Change, to: number): Promise<boolean> {
    const holdings = await this.load();
    if (!this.uncommitted) return holdings.holds(type, contractId, { from, to });
    return (
      holdings.holds(type, contractId, { from, to: this.range.from - 1 }) &&
      this.uncommitted.coverage.some(
        ({ kind, contracts }) => kind === type && membershipOf(contracts)(contractId),
      )
    );
  }

  private load(): Promise<Holdings> {
    return (this.holdings ??= this.store.logState().then((log) => Holdings.load(this.store, log)));
  }
}

function isTemporary(key: string): boolean {
  const decoded = xdr.LedgerKey.fromXdr(key, 'base64');
  return decoded.type === 'contractData' && decoded.contractData.durability.name === 'temporary';
}
