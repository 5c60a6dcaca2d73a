import { StrKey, xdr } from '@stellar/stellar-sdk';
import { memoised } from '../base/collections.js';
import { MUXED_CONTRACT_TAG } from '../base/validation/muxed-contract.js';
import { addressOf, toAddress } from './scval.js';

const KEY_BYTES = 32;
const [ACCOUNT, CONTRACT, MUXED_ACCOUNT] = [0, 1, 2];
/** How the base64 of every ScVal that is an Address begins. */
const ADDRESS_PREFIX = 'AAAAEg';

/** The strkey for the XDR of an `ScAddress`. A muxed one gives the account or contract behind it. */
export function baseAddressAt(address: Buffer): string {
  const [type, key] = [address.readInt32BE(0), address.subarray(-KEY_BYTES)];
  if (type === ACCOUNT || type === MUXED_ACCOUNT) return StrKey.encodeEd25519PublicKey(key);
  if (type === CONTRACT || type === MUXED_CONTRACT_TAG) return StrKey.encodeContract(key);
  return addressOf(xdr.ScVal.scvAddress(xdr.ScAddress.fromXdr(address))) as string;
}

function bytesOf(address: string): Buffer {
  return Buffer.from((toAddress(address) as xdr.ScValAddress).address.toXdr());
}

/** The account or contract behind a muxed address. Any other address is its own. */
export function baseAddressOf(address: string): string {
  return /^[MW]/.test(address) ? baseAddressAt(bytesOf(address)) : address;
}

/** The key or hash with which the XDR of every kind of address ends, in hex. */
export function keyOfAddress(address: string): string {
  const key = address.startsWith('G') ? StrKey.decodeEd25519PublicKey(address) : bytesOf(address);
  return Buffer.from(key.subarray(-KEY_BYTES)).toString('hex');
}

const addressInTopic = memoised(20_000, (topic: string): string[] => {
  try {
    return [baseAddressAt(Buffer.from(topic, 'base64').subarray(4))];
  } catch {
    return [];
  }
});

/** The base addresses among an event's base64 topics. */
export function addressesInTopics(topics: readonly string[]): string[] {
  return topics.flatMap((topic) => (topic.startsWith(ADDRESS_PREFIX) ? addressInTopic(topic) : []));
}

function addressesInValue(value: xdr.ScVal): string[] {
  if (value.type === 'scvVec') return (value.vec ?? []).flatMap(addressesInValue);
  if (value.type === 'scvMap') return (value.map ?? []).flatMap(({ val }) => addressesInValue(val));
  return value.type === 'scvAddress' ? [baseAddressOf(addressOf(value) as string)] : [];
}

/** Whose entry a base64 `LedgerKey` names: the account, or the addresses in the key of a contract's storage. */
export function addressesInKey(base64: string): string[] {
  const key = xdr.LedgerKey.fromXdr(base64, 'base64');
  if (key.type === 'contractData') return addressesInValue(key.contractData.key);
  const isOfAccount = key.type === 'account' || key.type === 'trustline';
  return isOfAccount ? [StrKey.encodeEd25519PublicKey(key.value.accountId.ed25519.toBytes())] : [];
}
