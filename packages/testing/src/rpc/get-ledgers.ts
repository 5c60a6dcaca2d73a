import { toBase64 } from '../chain/script.js';
import type { SimulatedChain } from '../chain/simulated-chain.js';
import { ledgerHeader } from '../meta/headers.js';
import { ledgerMeta } from '../meta/ledger-meta.js';
import { extentOf } from './node-facts.js';
import {
  checkFormat,
  INVALID_PARAMS,
  INVALID_REQUEST,
  type Params,
  readObject,
  readText,
  readUint,
  RpcError,
  type RpcNode,
} from './params.js';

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

export function getLedgers(params: Params, node: RpcNode): object {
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
