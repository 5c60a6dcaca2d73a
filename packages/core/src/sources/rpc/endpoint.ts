import { unescape } from 'node:querystring';
import { Counter, type Registry } from 'prom-client';
import { hideSecrets, hideUrlSecrets } from '../../base/redact.js';
import type { RpcEndpoint } from '../../config/config.js';
import type { LedgerMark } from '../../stellar/source.js';
import { Fault, type FaultKind, requestBytes } from '../http.js';

export interface RpcMetrics {
  readonly calls: Counter;
  readonly errors: Counter;
  readonly seconds: Counter;
}

/** The source and the chain transport count into the same series. */
export function rpcMetrics(registry: Registry): RpcMetrics {
  const counter = (name: string, help: string, ...labels: string[]): Counter =>
    (registry.getSingleMetric(name) as Counter | undefined) ??
    new Counter({ name, help, labelNames: ['endpoint', 'method', ...labels], registers: [registry] });
  return {
    calls: counter('starwake_rpc_calls_total', 'Requests sent to an RPC.'),
    errors: counter('starwake_rpc_errors_total', 'Requests to an RPC that failed.', 'kind'),
    seconds: counter('starwake_rpc_seconds_total', 'Time spent waiting for an RPC.'),
  };
}

export interface RpcCall<Result> {
  readonly method: string;
  readonly params?: object;
  readonly maxBytes?: number;
  /** Null for a result that does not have the method's shape. */
  read(result: Record<string, unknown>): Result | null;
}

export const METHOD_NOT_FOUND = -32601;
const TIME_LIMIT = -32001;
const INVALID_PARAMS = -32602;
const SHORTEST_SECRET = 6;
const LONGEST_QUOTE = 300;

/** Nodes refuse a ledger that they do not hold under codes that also stand for other things. */
export const OUT_OF_RANGE = /must be (within the ledger range|between the oldest ledger)/;
export const LIMIT_EXCEEDED = /limit must not exceed ([1-9]\d*)/;

function kindOf(code: number | undefined, message: string): FaultKind {
  if (code === TIME_LIMIT) return 'overload';
  const isFinal = code === METHOD_NOT_FOUND || code === INVALID_PARAMS;
  return isFinal || OUT_OF_RANGE.test(message) || LIMIT_EXCEEDED.test(message) ? 'rejection' : 'busy';
}

/** The parts of an endpoint that may be a key, longest first. */
function secretsOf({ url, headers = {} }: RpcEndpoint): string[] {
  const { username, password, pathname, searchParams } = new URL(url);
  const words = Object.values(headers).flatMap((value) => value.split(' '));
  return [username, password, ...pathname.split('/'), ...searchParams.values(), ...words]
    .flatMap((part) => [part, unescape(part)])
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);
}

/** One RPC address. Each call is one request, with no retry. */
export class Endpoint {
  /** For logs; holds no secret. */
  readonly name: string;
  /** Whether it has ever answered as an RPC, which shows that its address and key were right. */
  hasAnswered = false;
  /** The time until which its `Retry-After` asks to be left alone. */
  restsUntil = 0;
  private passphrase?: string;

  constructor(
    private readonly config: RpcEndpoint,
    private readonly timeoutMs: number,
    private readonly metrics: RpcMetrics,
  ) {
    this.name = hideUrlSecrets(config.url.replace(/\/$/, ''));
  }

  /** Asked again after an outage, since another node may have taken the address. */
  async network(signal?: AbortSignal): Promise<string> {
    const read = ({ passphrase }: Record<string, unknown>): string | null =>
      typeof passphrase === 'string' ? passphrase : null;
    return (this.passphrase ??= await this.call({ method: 'getNetwork', read }, signal));
  }

  /** Throws a `Fault`, or the signal's reason. */
  async call<Result>(call: RpcCall<Result>, signal?: AbortSignal): Promise<Result> {
    const labels = { endpoint: this.name, method: call.method };
    const started = performance.now();
    this.metrics.calls.inc(labels);
    try {
      const bytes = await requestBytes(this.config.url, {
        method: 'POST',
        headers: { ...this.config.headers, 'content-type': 'application/json' },
        body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: call.method, params: call.params }),
        timeoutMs: this.timeoutMs,
        maxBytes: call.maxBytes,
        signal,
      });
      return this.resultOf(bytes, call);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.metrics.errors.inc({ ...labels, kind: error.kind });
      this.restsUntil = Math.max(this.restsUntil, Date.now() + error.retryAfterMs);
      if (error.kind === 'unreachable') this.passphrase = undefined;
      throw error;
    } finally {
      this.metrics.seconds.inc(labels, (performance.now() - started) / 1000);
    }
  }

  private resultOf<Result>(bytes: Buffer, { method, read }: RpcCall<Result>): Result {
    let envelope: { result?: Record<string, unknown>; error?: { code?: number; message?: string } } | null;
    try {
      envelope = JSON.parse(bytes.toString()) as typeof envelope;
    } catch {
      throw new Fault(this.hasAnswered ? 'malformed' : 'refusal', 'answered with something other than JSON');
    }
    if (envelope?.error) {
      const code = Number(envelope.error.code) || undefined;
      const message = this.quotable(String(envelope.error.message ?? envelope.error));
      throw new Fault(kindOf(code, message), `answered ${method} with ${JSON.stringify(message)}`, { code });
    }
    const result = envelope?.result ? read(envelope.result) : null;
    if (result === null) throw new Fault('malformed', `gave an answer that does not fit ${method}`);
    this.hasAnswered = true;
    return result;
  }

  /** Providers quote the key in their errors. */
  private quotable(message: string): string {
    const cleaned = secretsOf(this.config).reduce((text, secret) => text.replaceAll(secret, '…'), message);
    return hideSecrets(cleaned.slice(0, LONGEST_QUOTE));
  }
}

/** What a node holds, as most of its answers state. */
export interface NodeExtent {
  readonly oldest: number;
  readonly latest: number;
  readonly marks: readonly LedgerMark[];
}

export function isLedger(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

export function readNodeExtent(result: Record<string, unknown>): NodeExtent | null {
  const { oldestLedger: oldest, latestLedger: latest } = result;
  if (!isLedger(oldest) || !isLedger(latest)) return null;
  // Close times are strings or numbers by method, and older nodes leave them out.
  const marks = [
    { ledger: oldest, closeTime: Number(result.oldestLedgerCloseTime) },
    { ledger: latest, closeTime: Number(result.latestLedgerCloseTime) },
  ];
  return { oldest, latest, marks: marks.filter(({ closeTime }) => closeTime > 0) };
}
