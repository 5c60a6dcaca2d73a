import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Fault, RpcRequest } from './faults.js';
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
