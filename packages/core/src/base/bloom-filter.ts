/** 4 MB, which is wrong about one absent text in thirty once it holds four million. */
const BITS = 2 ** 25;
const PROBES = 3;

/** A set of texts that never grows. It may claim one that was not added, and never denies one that was. */
export class BloomFilter {
  private readonly bytes = new Uint8Array(BITS / 8);

  add(text: string): void {
    for (const bit of bitsOf(text))
      this.bytes[bit >>> 3] = (this.bytes[bit >>> 3] as number) | (1 << (bit & 7));
  }

  mayHave(text: string): boolean {
    return bitsOf(text).every((bit) => (this.bytes[bit >>> 3] as number) & (1 << (bit & 7)));
  }
}

/** From two multiplicative hashes. Text that is made to collide only loses the filter's use. */
function bitsOf(text: string): number[] {
  let [first, step] = [0x811c9dc5, 0];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    step = Math.imul(step + text.charCodeAt(at), 0x9e3779b1) ^ (step >>> 15);
  }
  const bits: number[] = [];
  for (let probe = 0; probe < PROBES; probe++) bits.push(((first + probe * step) >>> 0) % BITS);
  return bits;
}
