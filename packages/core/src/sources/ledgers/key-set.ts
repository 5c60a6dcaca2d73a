export const HASH_BYTES = 32;

/** Sorts keys or hashes, given in hex, into memory that threads share, so that a job carries any number for free. */
export function packKeys(keys: readonly string[]): SharedArrayBuffer {
  const packed = new SharedArrayBuffer(keys.length * HASH_BYTES);
  Buffer.from(packed).write([...keys].sort().join(''), 'hex');
  return packed;
}

/** Looks up what `packKeys` made, straight from a ledger's bytes. */
export class KeySet {
  readonly size: number;
  private readonly keys: Buffer;

  constructor(packed: SharedArrayBuffer) {
    this.keys = Buffer.from(packed);
    this.size = this.keys.length / HASH_BYTES;
  }

  has(bytes: Buffer, start: number): boolean {
    for (let [low, high] = [0, this.size]; low < high;) {
      const middle = (low + high) >>> 1;
      const at = middle * HASH_BYTES;
      const order =
        bytes.readUInt32BE(start) - this.keys.readUInt32BE(at) ||
        bytes.compare(this.keys, at, at + HASH_BYTES, start, start + HASH_BYTES);
      if (order === 0) return true;
      if (order > 0) low = middle + 1;
      else high = middle;
    }
    return false;
  }
}
