import type { ContractCall } from '@starwake/core';
import { messageOf } from '@starwake/core/internal';
import { Address, SorobanDataBuilder, xdr } from '@stellar/stellar-sdk';
import { toBase64 } from '../chain/script.js';
import { historyOf, type SimulatedChain } from '../chain/simulated-chain.js';
import { ledgerHeader, ledgerMeta } from '../meta/ledger-meta.js';
import { getEvents } from './get-events.js';
import {
  checkFormat,
  extentOf,
  INTERNAL_ERROR,
  INVALID_PARAMS,
  INVALID_REQUEST,
  isObject,
  METHOD_NOT_FOUND,
  type Params,
  readList,
  readObject,
  readText,
  readUint,
  RpcError,
  type RpcNode,
} from './params.js';

function getHealth(_: Params, node: RpcNode): object {
  return { status: 'healthy', ...extentOf(node, String), ledgerRetentionWindow: node.chain.retention };
}

function getNetwork(_: Params, { chain }: RpcNode): object {
  return { passphrase: chain.passphrase, protocolVersion: chain.protocol };
}

function getVersionInfo(_: Params, { chain }: RpcNode): object {
  return {
    version: `${chain.protocol}.0.0-simulated`,
    commitHash: 'simulated',
    buildTimestamp: '2026-01-01T00:00:00',
    captiveCoreVersion: 'simulated',
    protocolVersion: chain.protocol,
  };
}

function getLatestLedger(_: Params, { chain, latest }: RpcNode): object {
  const { hash, header } = ledgerHeader(chain, latest);
  return {
    id: hash.toString(),
    protocolVersion: header.ledgerVersion,
    sequence: latest,
    closeTime: String(chain.closeTime(latest)),
    headerXdr: toBase64(header),
    metadataXdr: Buffer.from(ledgerMeta(chain, latest)).toString('base64'),
  };
}

const DEFAULT_LIMIT = 50;
const MAX_LIMIT = 200;

function ledgerItem(chain: SimulatedChain, sequence: number): object {
  const header = ledgerHeader(chain, sequence);
  return {
    hash: header.hash.toString(),
    sequence,
    ledgerCloseTime: String(chain.closeTime(sequence)),
    headerXdr: toBase64(header),
    metadataXdr: Buffer.from(ledgerMeta(chain, sequence)).toString('base64'),
  };
}

function getLedgers(params: Params, node: RpcNode): object {
  const startLedger = readUint(params.startLedger, 'startLedger');
  const pagination = readObject(params.pagination, 'pagination');
  const cursor = readText(pagination.cursor, 'cursor');
  const limit = Math.min(readUint(pagination.limit, 'limit') || DEFAULT_LIMIT, node.limitCap);

  const start = cursor ? Number(cursor) + 1 : startLedger;
  const held = start >= node.oldest && start <= node.latest;
  const range = `must be between the oldest ledger: ${node.oldest} and the latest ledger: ${node.latest} for this rpc instance`;
  if (cursor && startLedger) {
    throw new RpcError(
      INVALID_REQUEST,
      `startLedger (${startLedger}) and cursor (${cursor}) cannot both be set`,
    );
  }
  if (!cursor && !held) throw new RpcError(INVALID_REQUEST, `start ledger (${startLedger}) ${range}`);
  if (limit > MAX_LIMIT) throw new RpcError(INVALID_REQUEST, `limit must not exceed ${MAX_LIMIT}`);
  checkFormat(params, INVALID_REQUEST);
  if (!held || !/^\d*$/.test(cursor)) throw new RpcError(INVALID_PARAMS, `cursor ('${cursor}') ${range}`);

  const length = Math.min(limit, node.latest - start + 1);
  return {
    ledgers: Array.from({ length }, (_, offset) => ledgerItem(node.chain, start + offset)),
    ...extentOf(node, Number),
    cursor: String(start + length - 1),
  };
}

const MAX_KEYS = 200;

function checkKey(key: string, index: number): void {
  if (!xdr.LedgerKey.validateXdr(key, 'base64')) {
    throw new RpcError(INVALID_PARAMS, `cannot unmarshal key value ${key} at index ${index}`);
  }
  if (xdr.LedgerKey.fromXdr(key, 'base64').type === 'ttl') {
    throw new RpcError(INVALID_PARAMS, 'ledger ttl entries cannot be queried directly');
  }
}

function getLedgerEntries(params: Params, { chain, latest }: RpcNode): object {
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

/** The call in an envelope, or the reason for refusing it. */
function readCall(text: string): ContractCall | string {
  if (!xdr.TransactionEnvelope.validateXdr(text, 'base64')) return 'Could not unmarshal transaction';
  const envelope = xdr.TransactionEnvelope.fromXdr(text, 'base64');
  const { tx } =
    envelope.type === 'envelopeTypeTxFeeBump' ? envelope.feeBump.tx.innerTx.value : envelope.value;
  const [operation, ...others] = tx.operations;
  if (!operation || others.length > 0) return 'Transaction contains more than one operation';
  if (tx.memo.type !== 'memoNone')
    return 'Transaction contains a memo. Soroban transactions do not support memos.';

  const invoked = operation.body.type === 'invokeHostFunction' ? operation.body.value.hostFunction : null;
  if (invoked?.type !== 'hostFunctionTypeInvokeContract') return 'The simulated RPC runs only contract calls';
  const { contractAddress, functionName, args } = invoked.value;
  return {
    contract: Address.fromScAddress(contractAddress).toString(),
    function: functionName.toString(),
    args,
  };
}

/** A failure is a normal result that holds an `error`. */
function simulateTransaction(params: Params, { chain, latest }: RpcNode): object {
  const call = readCall(readText(params.transaction, 'transaction'));
  checkFormat(params);
  if (typeof call === 'string') return { error: call, latestLedger: 0 };
  const outcome = historyOf(chain).state.call(call);
  if ('error' in outcome) return { error: outcome.error, latestLedger: latest };
  return {
    transactionData: toBase64(new SorobanDataBuilder().setReadOnly([...outcome.footprint]).build()),
    minResourceFee: '0',
    results: [{ auth: [], xdr: outcome.value }],
    latestLedger: latest,
  };
}

const methods = new Map<string, (params: Params, node: RpcNode) => object>(
  Object.entries({
    getEvents,
    getHealth,
    getLatestLedger,
    getLedgerEntries,
    getLedgers,
    getNetwork,
    getVersionInfo,
    simulateTransaction,
  }),
);

function run(call: Params, node: RpcNode): object {
  if (call.jsonrpc !== '2.0') throw new RpcError(INVALID_REQUEST, 'invalid version marker');
  if (typeof call.method !== 'string' || !call.method)
    throw new RpcError(INVALID_REQUEST, 'empty method name');
  const method = methods.get(call.method);
  if (!method) throw new RpcError(METHOD_NOT_FOUND, 'method not found', call.method);
  return method(readObject(call.params, 'params'), node);
}

/** The envelope that answers one call, or null for a notification. `failure` takes the result's place. */
export function answer(call: unknown, node: RpcNode, failure?: RpcError): object | null {
  if (isObject(call) && (call.id ?? null) === null) return null;
  const envelope = { jsonrpc: '2.0', id: isObject(call) ? call.id : null };
  try {
    if (failure) throw failure;
    if (!isObject(call)) throw new RpcError(INVALID_REQUEST, 'request is not a JSON object');
    return { ...envelope, result: run(call, node) };
  } catch (error) {
    const { code, message, data } =
      error instanceof RpcError ? error : new RpcError(INTERNAL_ERROR, messageOf(error));
    return { ...envelope, error: { code, message, data } };
  }
}
