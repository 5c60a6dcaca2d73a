import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@starwake/core/internal';
import { historyOf, type SimulatedChain } from '../chain/simulated-chain.js';
import {
  describeRequest,
  type Fault,
  FaultPlan,
  type FaultRule,
  type HeldRequest,
  preempt,
  readBody,
  type RpcRequest,
  sendJson,
  sendText,
} from './faults.js';
import { answer } from './methods.js';
import { RpcError, type RpcNode } from './params.js';

export interface SimulatedRpcOptions {
  /** Default: any free one. */
  port?: number;
  /** Headers without which a request gets a 401, as from a provider that wants a key. */
  requireHeaders?: Readonly<Record<string, string>>;
  /** How many ledgers one `getEvents` request scans. Default: 10,000. */
  scanWindow?: number;
  /** The highest `getEvents` limit that is accepted. Default: 10,000. */
  maxEventsLimit?: number;
}

export interface SimulatedRpc {
  readonly url: string;
  /** The last 1,000 requests, oldest first. */
  readonly requests: readonly RpcRequest[];
  /** Queues faults. Each spoils one request, in order. */
  inject(...faults: Fault[]): void;
  /** Sets the rule for every request that takes no queued fault. */
  injectWhen(rule: FaultRule): void;
  /** Holds the next request, or the next of this method or that passes this test, until it is released. */
  hold(which?: string | ((request: RpcRequest) => boolean)): HeldRequest;
  /** Drops the rule and whatever is still queued. */
  clearFaults(): void;
  /** Also ends hanging and held requests. */
  close(): Promise<void>;
}

const REMEMBERED_REQUESTS = 1000;

function nodeFor(chain: SimulatedChain, options: SimulatedRpcOptions, fault: Fault | undefined): RpcNode {
  const latest = Math.min(chain.latestLedger, fault?.type === 'lag' ? fault.tip : Infinity);
  return {
    chain,
    latest,
    oldest: Math.max(historyOf(chain).first, latest - chain.retention + 1),
    scanWindow: options.scanWindow ?? 10_000,
    maxEventsLimit: options.maxEventsLimit ?? 10_000,
    limitCap: fault?.type === 'lowerLimit' ? fault.limit : Infinity,
  };
}

/** Serves a chain on loopback as a Stellar RPC v28 would, with its limits and error texts. */
export async function startSimulatedRpc(
  chain: SimulatedChain,
  options: SimulatedRpcOptions = {},
): Promise<SimulatedRpc> {
  const requests: RpcRequest[] = [];
  const plan = new FaultPlan();

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await readBody(incoming);
    if ('status' in body) return sendText(response, body.status, body.text);
    const calls: unknown[] = Array.isArray(body.json) ? body.json : [body.json];
    const request = describeRequest(incoming, calls[0]);
    if (requests.push(request) > REMEMBERED_REQUESTS) requests.shift();

    const required = Object.entries(options.requireHeaders ?? {});
    if (required.some(([name, value]) => request.headers[name.toLowerCase()] !== value)) {
      return sendText(response, 401, 'unauthorized');
    }
    const fault = await plan.faultFor(request);
    if (preempt(response, fault)) return;
    if (fault?.type === 'delay') await sleep(fault.ms, undefined, { ref: false });

    const node = nodeFor(chain, options, fault);
    const failure = fault?.type === 'rpcError' ? new RpcError(fault.code, fault.message) : undefined;
    const answers = calls.flatMap((call) => answer(call, node, failure) ?? []);
    if (answers.length === 0) return sendText(response, 204);
    sendJson(response, Array.isArray(body.json) ? answers : answers[0], fault);
  }

  // An idle connection stays open, so that a busy client never meets a reset that no test asked for.
  const server = createServer({ keepAliveTimeout: 0 }, (incoming, response) => {
    serve(incoming, response).catch((error: unknown) => sendText(response, 500, messageOf(error)));
  });
  await once(server.listen(options.port ?? 0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    inject: (...faults) => plan.inject(faults),
    injectWhen: (rule) => void (plan.rule = rule),
    hold: (which) => plan.hold(which),
    clearFaults: () => plan.clear(),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
