import { StarwakeError } from '../../base/errors.js';
import { pause } from '../../base/waiting.js';
import type { ResolvedConfig } from '../../config/config.js';
import { networkMismatch, type SourceEnvironment } from '../environment.js';
import { ATTEMPTS, Fault, retryDelay } from '../http.js';
import { Endpoint, OUT_OF_RANGE, type RpcCall, rpcMetrics } from './endpoint.js';

/** How long a fallback stays in use before the first endpoint is tried again. */
const FAILOVER_MS = 60_000;
/** Nodes that take turns behind one address could otherwise always answer a read from the one that lags. */
const SECOND_OPINIONS = 2;

/** Calls the configured endpoints, with retries and failover. */
export class RpcClient {
  readonly name: string;
  private readonly endpoints: readonly Endpoint[];
  private first?: { name: string; passphrase: string };
  private fallback = { position: 0, until: 0 };

  constructor(
    { rpc, timeoutSeconds }: ResolvedConfig['source'],
    private readonly environment: SourceEnvironment,
  ) {
    const metrics = rpcMetrics(environment.metrics);
    this.endpoints = rpc.map((config) => new Endpoint(config, timeoutSeconds * 1000, metrics));
    this.name = this.endpoints.map(({ name }) => name).join(', ');
  }

  /** Known after the first answer. Every other endpoint is held to it. */
  get passphrase(): string | null {
    return this.first?.passphrase ?? null;
  }

  /**
   * `describe` runs for each attempt, so that a request can shrink after `onOverload`. A rejection is
   * thrown as its `Fault`, for the caller to interpret.
   */
  async call<Result>(
    describe: () => RpcCall<Result>,
    signal: AbortSignal,
    onOverload?: () => void,
  ): Promise<Result> {
    const { endpoints } = this;
    const refusing = new Set<Endpoint>();
    for (let failures = 0, opinions = 0; ;) {
      const endpoint = this.current();
      if (endpoint.restsUntil > Date.now()) await pause(endpoint.restsUntil - Date.now(), signal);
      try {
        await this.checkNetwork(endpoint, signal);
        return await endpoint.call(describe(), signal);
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        if (OUT_OF_RANGE.test(error.message) && opinions++ < SECOND_OPINIONS) continue;
        if (error.kind === 'rejection') throw error;
        failures++;
        const message = `The RPC ${endpoint.name} ${error.message}.`;
        if (error.kind === 'refusal' && !endpoint.hasAnswered) refusing.add(endpoint);
        if (refusing.size === endpoints.length)
          throw new StarwakeError('rpc_refused', `${message} Check its URL, and its key or headers.`);
        if (error.kind === 'overload') onOverload?.();
        this.environment.onStall(message);
        this.fallback = { position: endpoints.indexOf(endpoint) + 1, until: Date.now() + FAILOVER_MS };
        if (failures >= Math.max(ATTEMPTS, endpoints.length)) {
          const advice = `It failed ${failures} times in a row. Check that it is up, or add another to source.rpc.`;
          throw new StarwakeError('rpc_unavailable', `${message} ${advice}`, { retryable: true });
        }
        this.environment.log.warn(
          `${message} Trying ${endpoints.length > 1 ? this.current().name : 'again'}.`,
        );
        if (failures >= endpoints.length) await pause(retryDelay(failures), signal);
      }
    }
  }

  /** One attempt, for a question whose failure is no trouble. */
  async callOnce<Result>(call: RpcCall<Result>, signal: AbortSignal): Promise<Result> {
    const endpoint = this.current();
    await this.checkNetwork(endpoint, signal);
    return endpoint.call(call, signal);
  }

  private current(): Endpoint {
    const now = Date.now();
    const position = now < this.fallback.until ? this.fallback.position : 0;
    const inTurn = [...this.endpoints.slice(position), ...this.endpoints.slice(0, position)];
    const wait = ({ restsUntil }: Endpoint): number => Math.max(0, restsUntil - now);
    return inTurn.reduce((best, next) => (wait(next) < wait(best) ? next : best));
  }

  private async checkNetwork(endpoint: Endpoint, signal: AbortSignal): Promise<void> {
    const passphrase = await endpoint.network(signal).catch((error: unknown) => {
      const isOtherService = error instanceof Fault && error.kind === 'rejection';
      throw isOtherService ? new Fault('refusal', error.message) : error;
    });
    const claim = { name: `the RPC ${endpoint.name}`, passphrase };
    this.first ??= claim;
    if (passphrase !== this.first.passphrase) throw networkMismatch(this.first, claim);
  }
}

const FIRST_PATIENCE = 8;
const MOST_PATIENCE = 512;

/** How much to ask for at once. It falls fast when a node struggles, and is ever slower to try more again. */
export class RequestSize {
  private successes = 0;
  /** Successes in a row before the size doubles. */
  private patience = 1;
  private hasGrown = true;

  constructor(
    private most: number,
    public value = most,
  ) {}

  get isReduced(): boolean {
    return this.value < this.most;
  }

  shrink(divisor: number): void {
    this.value = Math.ceil(this.value / divisor);
    if (this.hasGrown) this.patience = Math.min(MOST_PATIENCE, Math.max(FIRST_PATIENCE, this.patience * 2));
    [this.successes, this.hasGrown] = [0, false];
  }

  succeed(): void {
    if (++this.successes < this.patience || !this.isReduced) return;
    this.value = Math.min(this.most, this.value * 2);
    [this.successes, this.hasGrown] = [0, true];
  }

  /** Takes on a limit that the node has stated. */
  capAt(most: number): void {
    this.most = Math.min(this.most, most);
    this.value = Math.min(this.value, most);
  }
}
