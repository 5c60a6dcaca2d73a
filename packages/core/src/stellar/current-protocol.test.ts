import { scValToNative, xdr } from '@stellar/stellar-sdk';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { formats } from '../base/validation/formats.js';
import { addressOf, toAddress, toValue } from './scval.js';

const plain = 'CA7QYNF7SOWQ3GLR2BGMZEHXAVIRZA4KVWLTJJFC7MGXUA74P7UJUWDA';
const muxed = 'WA7QYNF7SOWQ3GLR2BGMZEHXAVIRZA4KVWLTJJFC7MGXUA74P7UJUAAAAAAAAAAAAAWWC';
const contractHex = toAddress(plain).toXdr('hex').slice(16);
const withId = (id: bigint) =>
  xdr.ScVal.fromXdr(`0000001200000005${id.toString(16).padStart(16, '0')}${contractHex}`, 'hex');

it('reads and writes a muxed contract as SEP-23 spells it', () => {
  expect([toValue(withId(0n)), scValToNative(withId(0n))]).toEqual([muxed, muxed]);
  const roundTrips = (id: bigint) => {
    const text = addressOf(withId(id))!;
    expect(text.slice(1, 52)).toBe(plain.slice(1, 52));
    expect(toAddress(text).toXdr('hex')).toBe(withId(id).toXdr('hex'));
  };
  fc.assert(fc.property(fc.bigInt(0n, 2n ** 64n - 1n), roundTrips), { seed: 1 });
});

it('takes it as an address, but not as a contract, nor with any character mistyped', () => {
  expect([formats.address!.test(muxed), formats.contract!.test(muxed)]).toEqual([true, false]);
  const typos = [...muxed].map((letter, at) => [...muxed].with(at, letter === 'D' ? 'B' : 'D').join(''));
  expect([...typos, muxed.slice(0, -1), `${muxed}A`].filter(formats.address!.test)).toEqual([]);
});

it.each([
  [3, 'stellarValueSignedMs', ''],
  [4, 'stellarValueEmptyTxSetMs', `${'aa'.repeat(32)}${'bb'.repeat(32)}0000001e`],
])('reads and writes the header arm %i', (tag, type, proposal) => {
  const hex = `0000000${tag}0000019b76daa87b${proposal}00000000${'cc'.repeat(32)}00000040${'dd'.repeat(64)}`;
  const value = xdr.StellarValueExt.fromXdr(hex, 'hex');
  expect(value).toMatchObject({ type, value: { closeTimeMs: 0x19b76daa87bn } });
  expect(value.toXdr('hex')).toBe(hex);
});

it('changes nothing in an SDK that has it all', async () => {
  const parts = () => [
    ...[xdr.ScAddress, xdr.StellarValueExt].flatMap((type) => [type.fromXdrObject, type.schema._read]),
    (xdr.ScSpecTypeUdt.schema as unknown as { entries: unknown[][] }).entries[0]![1],
  ];
  const before = parts();
  vi.resetModules();
  await import('./current-protocol.js');
  parts().forEach((part, at) => expect(part).toBe(before[at]));
});
