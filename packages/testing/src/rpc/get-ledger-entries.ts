import { xdr } from '@stellar/stellar-sdk';
import { historyOf } from '../chain/simulated-chain.js';
import {
  checkFormat,
  INTERNAL_ERROR,
  INVALID_PARAMS,
  type Params,
  readList,
  readText,
  RpcError,
  type RpcNode,
} from './params.js';

const MAX_KEYS = 200;

function checkKey(key: string, index: number): void {
  if (!xdr.LedgerKey.validateXdr(key, 'base64')) {
    throw new RpcError(INVALID_PARAMS, `cannot unmarshal key value ${key} at index ${index}`);
  }
  if (xdr.LedgerKey.fromXdr(key, 'base64').type === 'ttl') {
    throw new RpcError(INVALID_PARAMS, 'ledger ttl entries cannot be queried directly');
  }
}

export function getLedgerEntries(params: Params, { chain, latest }: RpcNode): object {
  const keys = readList(params.keys, 'keys').map((key) => readText(key, 'key'));
  checkFormat(params);
  if (keys.length > MAX_KEYS) {
    throw new RpcError(INVALID_PARAMS, `key count (${keys.length}) exceeds maximum supported (${MAX_KEYS})`);
  }
  keys.forEach(checkKey);
  if (keys.length === 0 || new Set(keys).size < keys.length) {
    const reason = keys.length === 0 ? 'no keys' : 'duplicate keys';
    throw new RpcError(INTERNAL_ERROR, `could not query captive core: ${reason}`);
  }
  const { entries } = historyOf(chain).state;
  const found = keys.flatMap((key) => entries.get(key) ?? []);
  return { entries: found.map((item) => ({ extXdr: 'AAAAAA==', ...item })), latestLedger: latest };
}
