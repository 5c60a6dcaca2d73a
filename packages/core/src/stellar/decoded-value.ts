import { xdr } from '@stellar/stellar-sdk';
import { attachValue, lazyAddress, toJson, toValue, type Value } from './scval.js';
import { encodeStrkey, VERSION_BYTES } from './strkey.js';

const [I128, ADDRESS] = [xdr.ScValType.scvI128.value, xdr.ScValType.scvAddress.value];
const I128_BYTES = 20;
/** An amount or an address is unpacked here, so that it needs no buffer of its own. */
const SHORT_BASE64 = 60;
const short = Buffer.alloc((SHORT_BASE64 * 3) / 4);

/** By type of address: its version, and where its key begins and the ScVal ends. Before the key come zeros. */
const ADDRESSES: readonly (readonly [version: number, from: number, to: number] | undefined)[] = [
  [VERSION_BYTES.account, 12, 44],
  [VERSION_BYTES.contract, 8, 40],
  undefined,
  [VERSION_BYTES.balance, 11, 44],
  [VERSION_BYTES.pool, 8, 40],
];

/** Of the Address in `short`, unless it is muxed or damaged. */
function shortStrkey(length: number): string | undefined {
  const layout = ADDRESSES[short.readUInt32BE(4)];
  if (layout?.[2] !== length || (layout[1] > 8 && short.readUInt32BE(8) !== 0)) return undefined;
  return encodeStrkey(layout[0], short, layout[1], length);
}

/** One topic or body in all of its forms. */
export class DecodedValue {
  private text?: string;
  private rawText?: string;

  private constructor(
    readonly type: xdr.ScVal['type'],
    readonly value: Value,
    readonly base64: string,
    private readonly parsed?: xdr.ScVal,
  ) {}

  /**
   * Null if the XDR cannot be read. Amounts and addresses are most of what never repeats, so they are read
   * directly, and their ScVals are built only for a handler that asks.
   */
  static of(base64: string): DecodedValue | null {
    try {
      const length = base64.length <= SHORT_BASE64 ? short.write(base64, 'base64') : 0;
      const tag = short.readInt32BE(0);
      if (tag === I128 && length === I128_BYTES)
        return new DecodedValue(
          'scvI128',
          (short.readBigInt64BE(4) << 64n) | short.readBigUInt64BE(12),
          base64,
        );
      const strkey = tag === ADDRESS && shortStrkey(length);
      if (strkey) return new DecodedValue('scvAddress', strkey, base64);
      const scVal = xdr.ScVal.fromXdr(Buffer.from(base64, 'base64'));
      const value = toValue(scVal);
      return new DecodedValue(scVal.type, value, base64, attachValue(scVal, value));
    } catch {
      return null;
    }
  }

  get scVal(): xdr.ScVal {
    const { parsed, value } = this;
    if (parsed) return parsed;
    if (typeof value === 'bigint')
      return attachValue(
        xdr.ScVal.scvI128(new xdr.Int128Parts({ hi: value >> 64n, lo: BigInt.asUintN(64, value) })),
        value,
      );
    return lazyAddress(value as string);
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
