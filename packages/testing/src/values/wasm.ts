import type { xdr } from '@stellar/stellar-sdk';
import { sha256 } from './addresses.js';

const MAGIC_AND_VERSION = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const CUSTOM_SECTION = 0;

function leb128(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...leb128(value >>> 7)];
}

/** A valid Wasm module with no code, whose `contractspecv0` section holds these entries or bytes. */
export function wasmWithSpec(spec: Uint8Array | readonly xdr.ScSpecEntry[]): Uint8Array {
  const name = Buffer.from('contractspecv0');
  const entries = spec instanceof Uint8Array ? [spec] : spec.map((entry) => entry.toXdr());
  const section = Buffer.concat([Buffer.from(leb128(name.length)), name, ...entries]);
  return Buffer.concat([
    Buffer.from([...MAGIC_AND_VERSION, CUSTOM_SECTION, ...leb128(section.length)]),
    section,
  ]);
}

/** The hex hash by which the chain knows a Wasm module. */
export function wasmHash(wasm: Uint8Array): string {
  return sha256(wasm).toString('hex');
}
