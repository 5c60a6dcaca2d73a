import { nativeToScVal, scValToNative, StrKey, xdr } from '@stellar/stellar-sdk';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeEvent } from './events.js';
import { addressOf, toJson, toValue } from './scval.js';
import { toBase64 } from './transport.js';

const seeded = { seed: 7, numRuns: 300 };
const map = (...pairs) => xdr.ScVal.scvMap(pairs.map(([key, val]) => new xdr.ScMapEntry({ key, val })));
const decodeBody = (bytes: Uint8Array) =>
  decodeEvent({ topics: [], value: Buffer.from(bytes).toString('base64') }).body;

const integer = fc.tuple(fc.constantFrom(64, 128, 256), fc.boolean()).chain(([bits, signed]) => {
  const half = 2n ** BigInt(bits - 1);
  return fc.record({
    type: fc.constant(`${signed ? 'i' : 'u'}${bits}`),
    value: signed ? fc.bigInt(-half, half - 1n) : fc.bigInt(0n, 2n * half - 1n),
  });
});

const { scVal } = fc.letrec((tie) => ({
  scVal: fc.oneof(
    { maxDepth: 4 },
    integer.map(({ value, type }) => nativeToScVal(value, { type })),
    fc.uint8Array().map((bytes) => xdr.ScVal.scvString(bytes)),
    fc.constantFrom('__proto__', 'constructor', 'toJSON', '1').map((name) => xdr.ScVal.scvSymbol(name)),
    fc.array(tie('scVal'), { maxLength: 3 }).map((items) => xdr.ScVal.scvVec(items)),
    fc.array(fc.tuple(tie('scVal'), tie('scVal')), { maxLength: 3 }).map((pairs) => map(...pairs)),
  ),
}));

describe('values', () => {
  it('keeps every integer exact', () => {
    fc.assert(
      fc.property(integer, ({ value, type }) => toValue(nativeToScVal(value, { type })) === value),
      seeded,
    );
  });

  it('gives text whose bytes can be recovered', () => {
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), fc.constant(Buffer.from('\uFEFFmarked'))), (bytes) => {
        const text = toValue(xdr.ScVal.scvString(bytes)) as string;
        expect([Buffer.from(bytes).toString(), `0x${Buffer.from(bytes).toString('hex')}`]).toContain(text);
        expect(text).not.toMatch(/[\0\uFFFD]/);
      }),
      seeded,
    );
  });

  it('loses no entry of a map, whatever its keys', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(scVal, scVal), { maxLength: 4 }), (pairs) => {
        const json = JSON.parse(decodeBody(map(...pairs).toXdr()).json);
        expect(Object.keys(json)).toHaveLength(pairs.length);
      }),
      seeded,
    );
  });

  it('answers corrupted bytes with a value or with null', () => {
    const outcomes = new Set();
    fc.assert(
      fc.property(scVal, fc.nat(), fc.nat(255), (value, position, byte) => {
        const bytes = Buffer.from(value.toXdr());
        bytes[position % bytes.length] = byte;
        const decoded = decodeBody(bytes);
        outcomes.add(decoded && typeof JSON.stringify(JSON.parse(decoded.json)));
      }),
      seeded,
    );
    expect(outcomes).toEqual(new Set([null, 'string']));
  });

  it('reads amounts and addresses as the SDK does, whole or damaged', () => {
    const bytesOf = (length: number) => fc.uint8Array({ minLength: length, maxLength: length });
    const headed = (head: string, length: number) =>
      bytesOf(length).map((rest) => Buffer.concat([Buffer.from(head, 'hex'), rest]));
    const whole = fc.oneof(
      headed('0000000a', 16),
      headed('000000120000000000000000', 32),
      headed('0000001200000001', 32),
      headed('0000001200000002', 40),
      headed('000000120000000300000000', 32),
      headed('0000001200000004', 32),
    );
    const damaged = fc.oneof(
      fc.tuple(whole, fc.nat(11), fc.nat(4)).map(([bytes, at, byte]) => bytes.fill(byte, at, at + 1)),
      fc.tuple(whole, fc.nat(47)).map(([bytes, length]) => bytes.subarray(0, length)),
      whole.map((bytes) => Buffer.concat([bytes, Buffer.alloc(4)])),
    );
    const bySdk = (bytes: Buffer) => {
      try {
        return xdr.ScVal.fromXdr(bytes);
      } catch {
        return undefined;
      }
    };
    fc.assert(
      fc.property(fc.oneof(whole, damaged), (bytes) => {
        const [decoded, expected] = [decodeBody(bytes), bySdk(bytes)];
        expect(decoded?.scVal.toXdr('hex')).toBe(expected && bytes.toString('hex'));
        expect(decoded?.scVal.toJson()).toEqual(expected?.toJson());
        expect(decoded?.value).toBe(expected && scValToNative(expected));
      }),
      { ...seeded, numRuns: 1000 },
    );
  });

  it('keeps errors, odd keys and the rarer kinds', () => {
    const json = (value) => toJson(toValue(value));
    expect(json(xdr.ScVal.scvError(xdr.ScError.sceContract(7)))).toEqual({
      _error: true,
      type: 'Contract',
      code: 7,
    });
    expect(json(map([xdr.ScVal.scvU32(1), xdr.ScVal.scvVoid()]))).toEqual([{ key: 1, val: null }]);
    const instanceKey = xdr.ScVal.scvLedgerKeyContractInstance();
    expect(json(instanceKey)).toEqual({ _xdr: toBase64(instanceKey) });
  });

  it('tells an Address from a String that spells one', () => {
    const pool = StrKey.encodeLiquidityPool(Buffer.alloc(32, 1));
    expect(addressOf(nativeToScVal(pool, { type: 'address' }))).toBe(pool);
    expect(addressOf(xdr.ScVal.scvString(pool))).toBeNull();
  });
});
