// The strkey of a muxed contract (SEP-23): a version byte, the contract, the id, and a checksum.

import { fromBase32, toBase32 } from '@exodus/bytes/base32.js';

export const MUXED_CONTRACT_TAG = 5;

const VERSION_BYTE = 22 << 3;
const STRKEY = /^W[A-D][A-Z2-7]{67}$/;

/** CRC-16/XMODEM, low byte first. */
function checksumOf(bytes: Uint8Array): Buffer {
  let crc = 0;
  for (const byte of bytes) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return Buffer.of(crc & 0xff, crc >> 8);
}

/** `address` is the XDR of an `ScAddress`: the tag, the id, and then the contract. */
export function encodeMuxedContract(address: Uint8Array): string {
  const payload = Buffer.concat([Buffer.of(VERSION_BYTE), address.subarray(12), address.subarray(4, 12)]);
  return toBase32(Buffer.concat([payload, checksumOf(payload)]));
}

/** The XDR of the `ScAddress` that a `W…` strkey stands for. Null for any other text. */
export function decodeMuxedContract(text: string): Uint8Array | null {
  if (!STRKEY.test(text)) return null;
  // The last character has a spare bit. Three more make whole bytes, so that the library takes any text.
  const bytes = fromBase32(`${text}AAA`);
  const tag = Buffer.of(0, 0, 0, MUXED_CONTRACT_TAG);
  const address = Buffer.concat([tag, bytes.subarray(33, 41), bytes.subarray(1, 33)]);
  return encodeMuxedContract(address) === text ? address : null;
}
