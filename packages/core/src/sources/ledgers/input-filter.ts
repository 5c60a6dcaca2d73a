import { createHash } from 'node:crypto';
import type { PackedSelection } from './job.js';
import { HASH_BYTES, KeySet } from './key-set.js';

const ENVELOPE_TYPE_CONTRACT_ID = Buffer.of(0, 0, 0, 8);
const PREIMAGE_FROM_ASSET = Buffer.of(0, 0, 0, 1);
export const SCV_ADDRESS = 18;
/** Where the key lies in an ScVal that is an Address, for each kind of address. */
const KEY_OFFSETS = [12, 8, 16, 12, 8, 16];

/** Turns away, in a ledger's bytes, what a selection cannot take. The main thread decides on the rest. */
export class InputFilter {
  readonly takesAll: boolean;
  readonly addresses: KeySet;
  private readonly contracts: KeySet;
  /** Contracts, in hex, that may be running code that is asked for. */
  readonly admitted = new Set<string>();

  constructor({ isAll, contracts, addresses }: PackedSelection) {
    this.takesAll = isAll;
    this.contracts = new KeySet(contracts);
    this.addresses = new KeySet(addresses);
  }

  takesContract(bytes: Buffer, start: number): boolean {
    return (
      this.takesAll ||
      this.contracts.has(bytes, start) ||
      (this.admitted.size > 0 && this.admitted.has(bytes.toString('hex', start, start + HASH_BYTES)))
    );
  }

  /** Whether one of the addresses may be in these ScVals. */
  takesValues(bytes: Buffer, start: number, end: number): boolean {
    for (let at = start; this.addresses.size > 0 && at + 8 + HASH_BYTES <= end; at += 4) {
      const offset =
        bytes.readInt32BE(at) === SCV_ADDRESS ? KEY_OFFSETS[bytes.readInt32BE(at + 4)] : undefined;
      if (offset && at + offset + HASH_BYTES <= end && this.addresses.has(bytes, at + offset)) return true;
    }
    return false;
  }
}

/** Gives the contract of an asset, from the XDR of an `Asset`. */
export function assetContracts(networkId: Buffer): (asset: Buffer) => Buffer {
  const known = new Map<string, Buffer>();
  return (asset) => {
    const name = asset.toString('latin1');
    let contract = known.get(name);
    if (!contract) {
      const preimage = Buffer.concat([ENVELOPE_TYPE_CONTRACT_ID, networkId, PREIMAGE_FROM_ASSET, asset]);
      known.set(name, (contract = createHash('sha256').update(preimage).digest()));
    }
    return contract;
  };
}
