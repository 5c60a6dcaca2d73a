import { Account, Contract, TransactionBuilder, xdr } from '@stellar/stellar-sdk';
import pLimit from 'p-limit';
import { chunksOf } from '../../base/collections.js';
import { messageOf } from '../../base/errors.js';
import type { ResolvedConfig } from '../../config/config.js';
import type { ContractCall } from '../../stellar/chain.js';
import {
  type ChainTransport,
  type RawCallResult,
  type RawEntryRead,
  toBase64,
} from '../../stellar/transport.js';
import type { SourceEnvironment } from '../environment.js';
import { Fault } from '../http.js';
import { Endpoint, isLedger, type RpcCall, rpcMetrics } from './endpoint.js';

/** A simulation checks neither its source nor its signatures. */
const NOBODY = 'GAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAWHF';

interface EntryItem {
  key?: string;
  xdr?: string;
  lastModifiedLedgerSeq?: number;
  liveUntilLedgerSeq?: number;
}

/** Missing entries leave no placeholder in the answer, so the others are matched by key. */
function entriesCall(keys: readonly string[]): RpcCall<Map<string, RawEntryRead>> {
  return {
    method: 'getLedgerEntries',
    params: { keys },
    read({ entries, latestLedger: ledger }) {
      const items: unknown = entries ?? [];
      if (!isLedger(ledger) || !Array.isArray(items)) return null;
      const reads = new Map<string, RawEntryRead>(keys.map((key) => [key, { ledger, entry: null }]));
      for (const item of items as (EntryItem | null)[]) {
        const { key = '', xdr: data, lastModifiedLedgerSeq = 0, liveUntilLedgerSeq = null } = item ?? {};
        if (!reads.has(key) || typeof data !== 'string') return null;
        const entry = {
          xdr: data,
          lastModifiedLedger: lastModifiedLedgerSeq,
          liveUntilLedger: liveUntilLedgerSeq,
        };
        reads.set(key, { ledger, entry });
      }
      return reads;
    },
  };
}

/** Throws for a call that cannot be put in an envelope, such as one to a malformed address. */
function simulationCall(call: ContractCall): RpcCall<RawCallResult> {
  // The passphrase matters only for signing.
  const options = { fee: '100', networkPassphrase: 'unsigned' };
  const transaction = new TransactionBuilder(new Account(call.source ?? NOBODY, '0'), options)
    .addOperation(new Contract(call.contract).call(call.function, ...(call.args ?? [])))
    .setTimeout(0)
    .build();
  return {
    method: 'simulateTransaction',
    params: { transaction: toBase64(transaction.toEnvelope()) },
    read({ latestLedger: ledger, error, results, events, minResourceFee: fee, transactionData }) {
      if (!isLedger(ledger) || ledger === 0) return null;
      if (typeof error === 'string' && error)
        return isContractError(error) ? { ok: false, ledger, error } : null;
      const value = (results as { xdr?: unknown }[] | undefined)?.[0]?.xdr;
      if (typeof value !== 'string') return null;
      const minResourceFee = /^\d+$/.test(String(fee)) ? String(fee) : null;
      const footprint = footprintIn(transactionData);
      return {
        ok: true,
        ledger,
        value,
        events: Array.isArray(events) ? events : [],
        minResourceFee,
        footprint,
      };
    },
  };
}

/** The Soroban host reports how a call failed. Any other error, and an internal one, is the node's own. */
function isContractError(error: string): boolean {
  const [, code] = /HostError: Error\(\w+, (#?\w+)\)/.exec(error) ?? [];
  return code !== undefined && code !== 'InternalError';
}

function footprintIn(data: unknown): string[] | undefined {
  if (typeof data !== 'string' || !xdr.SorobanTransactionData.validateXdr(data, 'base64')) return undefined;
  const { readOnly, readWrite } = xdr.SorobanTransactionData.fromXdr(data, 'base64').resources.footprint;
  return [...readOnly, ...readWrite].map(toBase64);
}

interface TransportEnvironment extends Pick<SourceEnvironment, 'log' | 'metrics'> {
  /** The network that answers must come from, once that is known. */
  passphrase?(): string | undefined;
}

const KEYS_PER_REQUEST = 200;
const PARALLEL_REQUESTS = 8;
/** A handler may be waiting. */
const LONGEST_WAIT_MS = 5000;
const LONGEST_REST_MS = 30_000;

/** Each endpoint gets one try. One that keeps failing is left out for a while, so a dead RPC costs no time. */
class RpcTransport implements ChainTransport {
  private readonly slots = pLimit(PARALLEL_REQUESTS);
  private readonly failures = new Map<Endpoint, number>();
  private firstPassphrase?: string;

  constructor(
    private readonly endpoints: readonly Endpoint[],
    private readonly environment: TransportEnvironment,
  ) {}

  async entries(keys: readonly string[]): Promise<(RawEntryRead | null)[]> {
    const batches = chunksOf([...new Set(keys)], KEYS_PER_REQUEST);
    const answers = await Promise.all(batches.map((batch) => this.ask(entriesCall(batch))));
    const reads = new Map(answers.flatMap((answer) => [...(answer ?? [])]));
    return keys.map((key) => reads.get(key) ?? null);
  }

  async call(call: ContractCall): Promise<RawCallResult | null> {
    try {
      return await this.ask(simulationCall(call));
    } catch (error) {
      this.environment.log.debug(`A contract call could not be built: ${messageOf(error)}`);
      return null;
    }
  }

  private ask<Result>(call: RpcCall<Result>): Promise<Result | null> {
    return this.slots(async () => {
      for (const endpoint of this.endpoints) {
        if (endpoint.restsUntil > Date.now()) continue;
        const started = Date.now();
        try {
          await this.checkNetwork(endpoint);
          const result = await endpoint.call(call);
          this.failures.delete(endpoint);
          return result;
        } catch (error) {
          this.noteFailure(endpoint, error, Date.now() - started);
        }
      }
      return null;
    });
  }

  private async checkNetwork(endpoint: Endpoint): Promise<void> {
    const passphrase = await endpoint.network();
    const expected = this.environment.passphrase?.() ?? (this.firstPassphrase ??= passphrase);
    if (passphrase !== expected) throw new Fault('refusal', 'is on another network');
  }

  private noteFailure(endpoint: Endpoint, error: unknown, spentMs: number): void {
    const { log } = this.environment;
    const message = `A chain read failed: the RPC ${endpoint.name} ${messageOf(error)}.`;
    // A read that the node turns down says nothing about the next one.
    if (error instanceof Fault && error.kind === 'rejection') return log.debug(message);
    const failures = (this.failures.get(endpoint) ?? 0) + 1;
    if (failures === 1) log.warn(message);
    else if (endpoint.restsUntil > Date.now()) return;
    this.failures.set(endpoint, failures);
    if (failures === 1) return;
    const rest = Math.min(LONGEST_REST_MS, Math.max(25 * 2 ** failures, spentMs * 6));
    endpoint.restsUntil = Date.now() + rest;
  }
}

/** Null when the config names no RPC. */
export function createChainTransport(
  config: ResolvedConfig['source'],
  environment: TransportEnvironment,
): ChainTransport | null {
  if (config.rpc.length === 0) return null;
  const timeoutMs = Math.min(config.timeoutSeconds * 1000, LONGEST_WAIT_MS);
  const metrics = rpcMetrics(environment.metrics);
  const endpoints = config.rpc.map((endpoint) => new Endpoint(endpoint, timeoutMs, metrics));
  return new RpcTransport(endpoints, environment);
}
