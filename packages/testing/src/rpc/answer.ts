import { messageOf } from '@starwake/core/internal';
import { getEvents } from './get-events.js';
import { getLedgerEntries } from './get-ledger-entries.js';
import { getLedgers } from './get-ledgers.js';
import { getHealth, getLatestLedger, getNetwork, getVersionInfo } from './node-facts.js';
import {
  INTERNAL_ERROR,
  INVALID_REQUEST,
  isObject,
  METHOD_NOT_FOUND,
  type Params,
  readObject,
  RpcError,
  type RpcNode,
} from './params.js';
import { simulateTransaction } from './simulate-transaction.js';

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
