// Nearly every event has addresses, and the SDK's encoder takes five times as long.

const ALPHABET = Buffer.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ234567');
const KEY_BYTES = 32;

/** CRC-16/XMODEM of each byte. */
const CHECKSUMS = Uint16Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 8;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0);
  return crc;
});

export const VERSION_BYTES = { account: 6 << 3, contract: 2 << 3 } as const;

const payload = new Uint8Array(KEY_BYTES + 3);
const text = Buffer.alloc((payload.length * 8) / 5);

/** The strkey of an account's key, or of a contract's id. */
export function encodeStrkey(version: number, key: Uint8Array): string {
  payload[0] = version;
  payload.set(key, 1);
  let crc = 0;
  for (let at = 0; at <= KEY_BYTES; at++)
    crc = ((crc << 8) & 0xffff) ^ (CHECKSUMS[(crc >> 8) ^ (payload[at] as number)] as number);
  payload[KEY_BYTES + 1] = crc;
  payload[KEY_BYTES + 2] = crc >> 8;

  let [bits, count, length] = [0, 0, 0];
  for (let at = 0; at < payload.length; at++) {
    bits = (bits << 8) | (payload[at] as number);
    for (count += 8; count >= 5; count -= 5) text[length++] = ALPHABET[(bits >> (count - 5)) & 31] as number;
  }
  return text.toString('latin1');
}
