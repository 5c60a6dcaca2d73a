import type { EntryType, RawEntryChange } from '../../stellar/source.js';
import type { InputFilter } from './input-filter.js';
import { HASH_BYTES } from './key-set.js';
import { UnknownVariant, type Walker } from './walker.js';

/**
 * The order in which a ledger writes, which is not the order of its bytes. A restoration holds the value
 * from before the ledger, so any write outranks it, even one that the meta lists earlier.
 */
export const Phase = {
  restorations: 0,
  fees: 1,
  transactions: 2,
  refunds: 3,
  upgrades: 4,
  evictions: 5,
} as const;

type Write = Omit<RawEntryChange, 'ledger' | 'closedAt'>;

const ENTRY_TYPES: Readonly<Record<number, EntryType>> = { 0: 'account', 1: 'trustline', 6: 'contractData' };
const [CREATED, REMOVED, STATE_BEFORE, RESTORED] = [0, 2, 3, 4];
const CONTRACT_ADDRESS = 1;
const POOL_SHARE = 3;
const TEMPORARY = 0;
const NATIVE_ASSET = Buffer.alloc(4);
/** A tag and a hash: an account id, or a contract's address. */
const ADDRESS_BYTES = 4 + HASH_BYTES;

/** Finds the state in which one ledger left each entry in scope. */
export class ChangeCollector {
  private readonly phases: Write[][] = Object.values(Phase).map(() => []);
  private pending: Write[] = [];

  constructor(
    private readonly bytes: Buffer,
    private readonly walker: Walker,
    private readonly filter: InputFilter,
    private readonly contractOf: (asset: Buffer) => Buffer,
    private readonly types: readonly EntryType[],
  ) {}

  readChange(start: number): void {
    if (this.types.length === 0) return;
    const kind = this.bytes.readInt32BE(start);
    if (kind === STATE_BEFORE) return;
    // An entry's data follows the ledger of its last change.
    const write = kind === REMOVED ? this.read(start + 4, false) : this.read(start + 8, true);
    if (!write) return;
    if (kind === RESTORED) this.phases[Phase.restorations]?.push(write);
    else this.pending.push(kind === CREATED ? { ...write, created: true } : write);
  }

  /** An evicted temporary entry is gone. A persistent one is only archived. */
  readEviction(start: number, end: number): void {
    const write = this.read(start, false);
    if (write?.type === 'contractData' && this.bytes.readInt32BE(end - 4) === TEMPORARY)
      this.phases[Phase.evictions]?.push(write);
  }

  /** The changes read since the last call belong to this phase. */
  assignTo(phase: number): void {
    if (this.pending.length === 0) return;
    for (const write of this.pending) this.phases[phase]?.push(write);
    this.pending = [];
  }

  finish(ledger: number, closedAt: string): RawEntryChange[] {
    // The first write of an entry says whether it is new, and the last what it holds.
    const writes = new Map<string, Write>();
    for (const write of this.phases.flat())
      writes.set(write.key, { ...(writes.get(write.key) ?? write), entry: write.entry });
    return [...writes.values()]
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map((write) => ({ ledger, closedAt, ...write }));
  }

  /** Reads a `LedgerEntryData` or a `LedgerKey`. An entry begins with the fields of its key. */
  private read(start: number, isEntry: boolean): Write | null {
    const { bytes, walker, filter } = this;
    const type = ENTRY_TYPES[bytes.readInt32BE(start)];
    if (!type || !this.types.includes(type)) return null;
    const hasExtension = isEntry && type === 'contractData';
    const extension = hasExtension ? bytes.readInt32BE(start + 4) : 0;
    if (extension !== 0) throw new UnknownVariant('ExtensionPoint', extension);
    const keyStart = start + (hasExtension ? 8 : 4);
    const addressEnd = keyStart + ADDRESS_BYTES;

    const isOfContract = type === 'contractData';
    if (isOfContract && bytes.readInt32BE(keyStart) !== CONTRACT_ADDRESS) return null;
    if (type === 'trustline' && bytes.readInt32BE(addressEnd) === POOL_SHARE) return null;

    let keyEnd = addressEnd;
    if (type !== 'account')
      keyEnd = isOfContract ? walker.ScVal(addressEnd) + 4 : walker.TrustLineAsset(addressEnd);
    const contract = isOfContract
      ? bytes.subarray(keyStart + 4, addressEnd)
      : this.contractOf(type === 'account' ? NATIVE_ASSET : bytes.subarray(addressEnd, keyEnd));
    const isWanted =
      filter.takesContract(contract, 0) ||
      (isOfContract
        ? filter.takesValues(bytes, addressEnd, keyEnd)
        : filter.addresses.has(bytes, keyStart + 4));
    if (!isWanted) return null;
    const contractId = contract.toString('hex');

    const key = Buffer.concat([bytes.subarray(start, start + 4), bytes.subarray(keyStart, keyEnd)]);
    const entry = isEntry ? bytes.toString('base64', start, walker.LedgerEntryData(start)) : null;
    return { contractId, type, key: key.toString('base64'), entry };
  }
}
