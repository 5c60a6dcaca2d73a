import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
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

/** A webhook receiver on loopback, which lasts as long as the running test. */
export async function startReceiver(behaviour: Behaviour = 200) {
  const server = createServer(async (request, response) => {
    const chunks = await request.toArray().catch(() => []);
    if (!request.complete) return;
    const text = Buffer.concat(chunks).toString();
    const received = { path: request.url!, headers: request.headers, text, body: JSON.parse(text) };
    receiver.requests.push(received);
    response.on('finish', () => response.statusCode < 300 && receiver.accepted.push(received));
    if (typeof receiver.behaviour === 'function') receiver.behaviour(response, received);
    else if (receiver.behaviour !== 'hang') response.writeHead(receiver.behaviour).end();
  });
  server.on('connection', () => receiver.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  const receiver = {
    port,
    url: `http://127.0.0.1:${port}/hook`,
    behaviour,
    connections: 0,
    requests: [] as Received[],
    /** The requests that it answered with a 2xx. */
    accepted: [] as Received[],
    /** The distinct values of the accepted events, in ascending order. */
    values: (): number[] =>
      [...new Set(receiver.accepted.map(({ body }) => Number(body.decoded_value)))].sort((a, b) => a - b),
  };
  return receiver;
}
