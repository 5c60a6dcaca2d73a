import type { ContractCall } from '../../chain/chain.js';
import type { ChainTransport, RawCallResult, RawEntryRead } from '../../chain/transport.js';
import type { ResolvedConfig } from '../../config/config.js';
import { messageOf } from '../../errors.js';
import type { SourceEnvironment } from '../environment.js';
import { Fault } from '../http/fault.js';
import { chunksOf, Slots } from '../slots.js';
import { entriesCall, simulationCall } from './chain-calls.js';
import { Endpoint, type RpcCall } from './endpoint.js';
import { rpcMetrics } from './metrics.js';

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
  private readonly slots = new Slots(PARALLEL_REQUESTS);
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
    return this.slots.run(async () => {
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
