import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { isObject } from './params.js';

const MAX_BODY_BYTES = 512 * 1024;

export function sendText(response: ServerResponse, status: number, text = ''): void {
  const type = text.startsWith('<') ? 'text/html' : text.startsWith('{') ? 'application/json' : 'text/plain';
  response.writeHead(status, { 'content-type': type }).end(text);
}

/** The parsed body, or the refusal that the real server gives before it looks at any call. */
export async function readBody(
  request: IncomingMessage,
): Promise<{ json: unknown } | { status: number; text?: string }> {
  if (request.method !== 'POST') return { status: 405 };
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    return { status: 415, text: 'content-type must be application/json' };
  }
  const bytes = await buffer(request);
  if (bytes.length > MAX_BODY_BYTES) return { status: 500, text: 'http: request body too large' };
  try {
    return { json: JSON.parse(bytes.toString()) };
  } catch {
    return { status: 500, text: '[-32700] invalid request value' };
  }
}

export function describeRequest({ url = '/', headers }: IncomingMessage, call: unknown): RpcRequest {
  const { method, params } = isObject(call) ? call : { method: '', params: {} };
  return { method: String(method), params: isObject(params) ? params : {}, path: url, headers };
}

/** Acts out a fault that leaves no answer to work out. Returns false for every other. */
export function preempt(response: ServerResponse, fault: Fault | undefined): boolean {
  if (fault?.type === 'reset') response.socket?.resetAndDestroy();
  if (fault?.type === 'http') {
    if (fault.retryAfter !== undefined) response.setHeader('retry-after', fault.retryAfter);
    sendText(response, fault.status, fault.body);
  }
  return fault?.type === 'reset' || fault?.type === 'http' || fault?.type === 'hang';
}

export function sendJson(response: ServerResponse, json: unknown, fault: Fault | undefined): void {
  const body = Buffer.from(JSON.stringify(json));
  response.writeHead(200, { 'content-type': 'application/json', 'content-length': body.length });
  const half = body.subarray(0, body.length >> 1);
  if (fault?.type === 'hangMidBody') response.write(half);
  else if (fault?.type === 'cutBody') response.write(half, () => response.destroy());
  else response.end(body);
}

/** One HTTP request to the simulated RPC. A JSON-RPC batch shows as its first call. */
export interface RpcRequest {
  readonly method: string;
  /** As sent; empty when there were none. */
  readonly params: Readonly<Record<string, unknown>>;
  /** With the query string. */
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
}

/** What goes wrong with one request. */
export type Fault = {
  /** A queued fault waits for a request of this method. Default: any. */
  method?: string;
} & (
  | /** A gateway's answer. */ { type: 'http'; status: number; body?: string; retryAfter?: number | string }
  | { type: 'rpcError'; code: number; message: string }
  | /** No answer, until the client gives up. */ { type: 'hang' }
  | /** Half of the body, then silence. */ { type: 'hangMidBody' }
  | /** Half of the body, then the connection closes. */ { type: 'cutBody' }
  | /** A TCP reset in place of an answer. */ { type: 'reset' }
  | { type: 'delay'; ms: number }
  | /** A node that has reached only this ledger. Its entries are still the chain's latest. */ {
      type: 'lag';
      tip: number;
    }
  | /** A gateway that silently lowers the page's limit. */ { type: 'lowerLimit'; limit: number }
);

/** Picks a request's fault, if any. The request waits for a promise. */
export type FaultRule = (request: RpcRequest) => Fault | undefined | Promise<Fault | undefined>;

export interface HeldRequest {
  /** Resolves once a request is being held. */
  readonly arrived: Promise<RpcRequest>;
  /** Lets it be answered, from the chain as it is then. */
  release(): void;
}

interface Queued {
  matches(request: RpcRequest): boolean;
  apply: FaultRule;
}

/** Decides each request's fault: the first queued one that fits, or else the standing rule's. */
export class FaultPlan {
  rule: FaultRule | undefined;
  readonly #queue: Queued[] = [];

  inject(faults: readonly Fault[]): void {
    for (const fault of faults) {
      this.#queue.push({ matches: ({ method }) => method === (fault.method ?? method), apply: () => fault });
    }
  }

  hold(which?: string | ((request: RpcRequest) => boolean)): HeldRequest {
    let release = (): void => {};
    const released = new Promise<undefined>((resolve) => (release = () => resolve(undefined)));
    const arrived = new Promise<RpcRequest>((resolve) => {
      this.#queue.push({
        matches: typeof which === 'function' ? which : ({ method }) => method === (which ?? method),
        apply(request) {
          resolve(request);
          return released;
        },
      });
    });
    return { arrived, release };
  }

  clear(): void {
    this.rule = undefined;
    this.#queue.length = 0;
  }

  async faultFor(request: RpcRequest): Promise<Fault | undefined> {
    const index = this.#queue.findIndex((queued) => queued.matches(request));
    const decide = index < 0 ? this.rule : this.#queue.splice(index, 1)[0]?.apply;
    return decide?.(request);
  }
}
