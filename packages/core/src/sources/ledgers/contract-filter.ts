import { createHash } from 'node:crypto';
import type { Wanted } from './job.js';

export const HASH_BYTES = 32;
const ENVELOPE_TYPE_CONTRACT_ID = Buffer.of(0, 0, 0, 8);
const PREIMAGE_FROM_ASSET = Buffer.of(0, 0, 0, 1);

/** Tells which contracts are in scope. Each method gives the contract in hex, or null if it is not. */
export class ContractFilter {
  readonly takesAll: boolean;
  private readonly members: Set<string>;
  /** Turns most others away without making a string. */
  private readonly firstWords: Set<number>;
  private readonly networkId: Buffer;
  private readonly assets = new Map<string, string | null>();

  constructor({ contracts, passphrase }: Wanted) {
    this.takesAll = contracts === 'all';
    this.members = new Set(contracts === 'all' ? [] : contracts);
    this.firstWords = new Set([...this.members].map((hex) => parseInt(hex.slice(0, 8), 16) | 0));
    this.networkId = createHash('sha256').update(passphrase).digest();
  }

  at(bytes: Buffer, start: number): string | null {
    if (!this.takesAll && !this.firstWords.has(bytes.readInt32BE(start))) return null;
    const hex = bytes.toString('hex', start, start + HASH_BYTES);
    return this.takesAll || this.members.has(hex) ? hex : null;
  }

  /** `asset` is the XDR of an `Asset`. */
  ofAsset(asset: Buffer): string | null {
    const name = asset.toString('latin1');
    let contract = this.assets.get(name);
    if (contract === undefined) {
      const preimage = Buffer.concat([ENVELOPE_TYPE_CONTRACT_ID, this.networkId, PREIMAGE_FROM_ASSET, asset]);
      contract = this.at(createHash('sha256').update(preimage).digest(), 0);
      this.assets.set(name, contract);
    }
    return contract;
  }
}
