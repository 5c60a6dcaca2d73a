// Spelled out as bytes, since every scripted transaction needs its hash and the SDK's classes are slow.

import { ledgerKey, toAddress } from '@starwake/core';
import { memoised } from '@starwake/core/internal';
import { StrKey, xdr } from '@stellar/stellar-sdk';
import { account, sha256 } from '../values/addresses.js';
import { type ScriptedCall, type ScriptedTransaction, toBase64 } from './script.js';
import type { EntryWrite, State } from './state.js';

/** A scripted transaction's envelope, and what its result and meta are made from. */
export interface Signed extends Pick<ScriptedTransaction, 'call' | 'trace'> {
  readonly envelope: Buffer;
  readonly hash: string;
  readonly innerHash?: string;
  /** Those that it calls, emits from or writes to. */
  readonly contracts: readonly string[];
  readonly operationCount: number;
  readonly feeCharged: bigint;
}

export interface Place {
  readonly passphrase: string;
  readonly ledger: number;
  readonly closeTime: number;
  readonly position: number;
}

const [TRANSACTION, FEE_BUMP] = [2, 5];
const [BUMP_SEQUENCE, INVOKE_HOST_FUNCTION] = [11, 24];
const MUXED_KEY = 0x100;
const CONTRACT_CODE = 7;
const BASE_FEE = 100n;
/** Where an instance's `LedgerEntryData` has the kind of its executable. */
const EXECUTABLE_AT = 56;
const REMEMBERED = 10_000;
const ANYONE = account('anyone');

function words(...values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 4);
  values.forEach((value, position) => bytes.writeUInt32BE(value, position * 4));
  return bytes;
}

const networkIdOf = memoised(10, (passphrase: string) => sha256(passphrase));
const instanceKeyOf = memoised(REMEMBERED, (contract: string) => toBase64(ledgerKey.instance(contract)));

const muxedAccountOf = memoised(REMEMBERED, (address: string): Buffer => {
  if (!address.startsWith('M')) return Buffer.concat([words(0), StrKey.decodeEd25519PublicKey(address)]);
  const payload = StrKey.decodeMed25519PublicKey(address);
  return Buffer.concat([words(MUXED_KEY), payload.subarray(32), payload.subarray(0, 32)]);
});

function sourceOf({ source, fee, events, operations }: ScriptedTransaction): string {
  const topics = (events ?? operations?.[0])?.[0]?.topics ?? [];
  const named = [fee?.payer, ...topics].find(
    (topic) => typeof topic === 'string' && /^G[A-Z2-7]{55}$/.test(topic),
  );
  return source ?? (named as string | undefined) ?? ANYONE;
}

function memoOf(memo: ScriptedTransaction['memo']): Uint8Array {
  if (memo === undefined) return words(0);
  if (typeof memo === 'object') return memo.toXdr();
  return (typeof memo === 'string' ? xdr.Memo.memoText(memo) : xdr.Memo.memoId(memo)).toXdr();
}

function operationOf(call: ScriptedCall | undefined): Buffer {
  if (!call) return words(0, BUMP_SEQUENCE, 0, 0);
  const invoked = new xdr.InvokeContractArgs({
    contractAddress: (toAddress(call.contract) as xdr.ScValAddress).address,
    functionName: call.function,
    args: [...(call.args ?? [])],
  });
  return Buffer.concat([words(0, INVOKE_HOST_FUNCTION, 0), invoked.toXdr(), words(0)]);
}

function calleesOf(call: ScriptedCall | undefined): string[] {
  return call ? [call.contract, ...(call.calls ?? []).flatMap(calleesOf)] : [];
}

function contractsOf({ call, events = [], operations = [], set = [] }: ScriptedTransaction): string[] {
  return [
    ...calleesOf(call),
    ...[...events, ...operations.flat()].map(({ contract }) => contract),
    ...set.flatMap((data) =>
      data.type === 'contractData' && data.contractData.contract.type === 'scAddressTypeContract'
        ? StrKey.encodeContract(data.contractData.contract.contractId.toXdr())
        : [],
    ),
  ];
}

/** The instances that it touches, and their code from before and after its writes. */
function footprintOf(
  contracts: readonly string[],
  call: ScriptedCall | undefined,
  writes: readonly EntryWrite[],
  state: State,
): Buffer[] {
  const keys = new Set<string>();
  for (const contract of state.entries.size > 0 || call ? contracts : []) {
    const key = contract && instanceKeyOf(contract);
    const instances = [state.entries.get(key), writes.find((write) => write.key === key)?.before];
    if (key && (call || instances[0])) keys.add(key);
    for (const instance of instances) {
      const executable = Buffer.from(instance?.xdr.slice(0, 128) ?? '', 'base64').subarray(EXECUTABLE_AT);
      if (instance && executable.readUInt32BE(0) === 0)
        keys.add(Buffer.concat([words(CONTRACT_CODE), executable.subarray(4, 36)]).toString('base64'));
    }
  }
  return [...keys].map((key) => Buffer.from(key, 'base64'));
}

/** `state` has the transaction's writes in it. No signature is made, since nothing checks one. */
export function sign(
  script: ScriptedTransaction,
  writes: readonly EntryWrite[],
  state: State,
  place: Place,
): Signed {
  const { call, trace, fee, feeBump, operations } = script;
  if (call && operations) throw new Error('A transaction with a `call` has one operation. Give it `events`.');
  const hashOf = (tag: number, body: Buffer): string =>
    sha256(Buffer.concat([networkIdOf(place.passphrase), words(tag), body])).toString('hex');
  const operationCount = operations?.length ?? 1;
  const contracts = [...new Set(contractsOf(script))];
  const footprint = footprintOf(contracts, call, writes, state);
  const body = Buffer.concat([
    muxedAccountOf(sourceOf(script)),
    // The bid and the sequence number make the hash differ from every other's.
    words(place.position, place.ledger, place.closeTime, 0),
    memoOf(script.memo),
    words(operationCount),
    ...Array<Buffer>(operationCount).fill(operationOf(call)),
    ...(footprint.length > 0
      ? [words(1, 0, footprint.length), ...footprint, words(0, 0, 0, 0, 0, 0)]
      : [words(0)]),
  ]);
  const feeCharged = fee ? fee.amount - (fee.refund ?? 0n) : BASE_FEE;
  const inner = {
    envelope: Buffer.concat([words(TRANSACTION), body, words(0)]),
    hash: hashOf(TRANSACTION, body),
  };
  const rest = { call, trace, contracts, operationCount, feeCharged };
  if (!feeBump) return { ...inner, ...rest };
  const bump = Buffer.concat([muxedAccountOf(feeBump), words(0, 0), inner.envelope, words(0)]);
  const envelope = Buffer.concat([words(FEE_BUMP), bump, words(0)]);
  return { envelope, hash: hashOf(FEE_BUMP, bump), innerHash: inner.hash, ...rest };
}
