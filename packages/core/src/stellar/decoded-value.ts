import { xdr } from '@stellar/stellar-sdk';
import { attachValue, toJson, toValue, type Value } from './scval.js';
import { encodeStrkey, VERSION_BYTES } from './strkey.js';

const [I128, ADDRESS] = [xdr.ScValType.scvI128.value, xdr.ScValType.scvAddress.value];
const [I128_BYTES, ACCOUNT_BYTES] = [20, 44];
const KEY_AT = 12;

/** One topic or body in all of its forms. */
export class DecodedValue {
  private text?: string;
  private rawText?: string;

  private constructor(
    readonly type: xdr.ScVal['type'],
    readonly value: Value,
    private readonly base64: string,
    private readonly parsed?: xdr.ScVal,
  ) {}

  /**
   * Null if the XDR cannot be read. Amounts and accounts are most of what never repeats, so they are read
   * directly, and their ScVals are built only for a handler that asks.
   */
  static of(base64: string): DecodedValue | null {
    try {
      const bytes = Buffer.from(base64, 'base64');
      const tag = bytes.readInt32BE(0);
      if (tag === I128 && bytes.length === I128_BYTES)
        return new DecodedValue(
          'scvI128',
          (bytes.readBigInt64BE(4) << 64n) | bytes.readBigUInt64BE(12),
          base64,
        );
      if (
        tag === ADDRESS &&
        bytes.length === ACCOUNT_BYTES &&
        bytes.readUInt32BE(4) + bytes.readUInt32BE(8) === 0
      )
        return new DecodedValue(
          'scvAddress',
          encodeStrkey(VERSION_BYTES.account, bytes.subarray(KEY_AT)),
          base64,
        );
      const scVal = xdr.ScVal.fromXdr(bytes);
      const value = toValue(scVal);
      return new DecodedValue(scVal.type, value, base64, attachValue(scVal, value));
    } catch {
      return null;
    }
  }

  get scVal(): xdr.ScVal {
    const { parsed, value, base64 } = this;
    if (parsed) return parsed;
    if (typeof value === 'bigint')
      return attachValue(
        xdr.ScVal.scvI128(new xdr.Int128Parts({ hi: value >> 64n, lo: BigInt.asUintN(64, value) })),
        value,
      );
    const key = xdr.PublicKey.publicKeyTypeEd25519(
      new Uint8Array(Buffer.from(base64, 'base64').subarray(KEY_AT)),
    );
    return attachValue(xdr.ScVal.scvAddress(xdr.ScAddress.scAddressTypeAccount(key)), value);
  }

  /** Made on demand, since a rebuild has no use for it. */
  get json(): string {
    const { value } = this;
    return typeof value === 'bigint' ? `"${value}"` : (this.text ??= JSON.stringify(toJson(value)));
  }

  get rawJson(): string {
    return (this.rawText ??= JSON.stringify(this.base64));
  }
}
