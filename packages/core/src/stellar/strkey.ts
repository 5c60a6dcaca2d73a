// Nearly every event has addresses, and the SDK's encoder takes five times as long.

const ALPHABET = Buffer.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ234567');
const KEY_BYTES = 32;

/** CRC-16/XMODEM of each byte. */
const CHECKSUMS = Uint16Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 8;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0);
  return crc;
});

export const VERSION_BYTES = { account: 6 << 3, contract: 2 << 3, balance: 1 << 3, pool: 11 << 3 } as const;

/** A version, a key and a checksum. A claimable balance's key has one byte more. */
const payload = new Uint8Array(1 + KEY_BYTES + 1 + 2);
const text = Buffer.alloc(Math.ceil((payload.length * 8) / 5));

/** The strkey of the key that lies between `from` and `to`. */
export function encodeStrkey(version: number, bytes: Uint8Array, from = 0, to = bytes.length): string {
  let [size, crc] = [0, 0];
  for (let at = from - 1; at < to; at++) {
    const byte = at < from ? version : (bytes[at] as number);
    payload[size++] = byte;
    crc = ((crc << 8) & 0xffff) ^ (CHECKSUMS[(crc >> 8) ^ byte] as number);
  }
  payload[size++] = crc;
  payload[size++] = crc >> 8;

  let [bits, count, length] = [0, 0, 0];
  for (let at = 0; at < size; at++) {
    bits = (bits << 8) | (payload[at] as number);
    for (count += 8; count >= 5; count -= 5) text[length++] = ALPHABET[(bits >> (count - 5)) & 31] as number;
  }
  if (count > 0) text[length++] = ALPHABET[(bits << (5 - count)) & 31] as number;
  return text.toString('latin1', 0, length);
}
