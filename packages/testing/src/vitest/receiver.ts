import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  text: string;
  body: Record<string, unknown>;
}

/** A status, `hang` for no answer at all, or a function that answers. */
type Behaviour = number | 'hang' | ((response: ServerResponse, request: Received) => void);

export interface Receiver {
  readonly port: number;
  readonly url: string;
  behaviour: Behaviour;
  connections: number;
  readonly requests: Received[];
  /** The requests that it answered with a 2xx. */
  readonly accepted: Received[];
  /** The distinct values of the accepted events, in ascending order. */
  values(): number[];
}

/** A webhook receiver on loopback, which lasts as long as the running test. */
export async function startReceiver(behaviour: Behaviour = 200): Promise<Receiver> {
  async function receive(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const chunks = await request.toArray().catch(() => []);
    if (!request.complete) return;
    const text = Buffer.concat(chunks).toString();
    const received = { path: request.url!, headers: request.headers, text, body: JSON.parse(text) };
    receiver.requests.push(received);
    response.on('finish', () => response.statusCode < 300 && receiver.accepted.push(received));
    if (typeof receiver.behaviour === 'function') receiver.behaviour(response, received);
    else if (receiver.behaviour !== 'hang') response.writeHead(receiver.behaviour).end();
  }
  const server = createServer((request, response) => void receive(request, response));
  server.on('connection', () => receiver.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  const receiver: Receiver = {
    port,
    url: `http://127.0.0.1:${port}/hook`,
    behaviour,
    connections: 0,
    requests: [],
    accepted: [],
    values: () =>
      [...new Set(receiver.accepted.map(({ body }) => Number(body.decoded_value)))].sort((a, b) => a - b),
  };
  return receiver;
}
