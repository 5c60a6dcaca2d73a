import { toBase64 } from '../chain/script.js';
import { ledgerHeader } from '../meta/headers.js';
import { ledgerMeta } from '../meta/ledger-meta.js';
import type { Params, RpcNode } from './params.js';

/** What the node holds. Some methods give close times as strings, and others as numbers. */
export function extentOf({ chain, oldest, latest }: RpcNode, format: (time: number) => unknown): object {
  return {
    latestLedger: latest,
    oldestLedger: oldest,
    latestLedgerCloseTime: format(chain.closeTime(latest)),
    oldestLedgerCloseTime: format(chain.closeTime(oldest)),
  };
}

export function getHealth(_: Params, node: RpcNode): object {
  return { status: 'healthy', ...extentOf(node, String), ledgerRetentionWindow: node.chain.retention };
}

export function getNetwork(_: Params, { chain }: RpcNode): object {
  return { passphrase: chain.passphrase, protocolVersion: chain.protocol };
}

export function getVersionInfo(_: Params, { chain }: RpcNode): object {
  return {
    version: `${chain.protocol}.0.0-simulated`,
    commitHash: 'simulated',
    buildTimestamp: '2026-01-01T00:00:00',
    captiveCoreVersion: 'simulated',
    protocolVersion: chain.protocol,
  };
}

export function getLatestLedger(_: Params, { chain, latest }: RpcNode): object {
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
