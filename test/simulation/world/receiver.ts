import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { webhookName } from '../outcome.js';

/** A receiver that drops a repeated `webhook-id`, and turns away as many requests as `refusals` says. */
export async function startReceiver(onRefusal: () => void, onRepeat: () => void) {
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => undefined);
    if (!body) return void response.destroy();
    if (receiver.refusals === 0) {
      const id = String(request.headers['webhook-id']);
      if (receiver.handled.has(id)) onRepeat();
      else receiver.handled.set(id, webhookName(body));
      return void response.end();
    }
    onRefusal();
    if (--receiver.refusals % 2) response.destroy();
    else response.writeHead(503).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const receiver = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    refusals: 0,
    /** The name of each webhook, by its id. */
    handled: new Map<string, string>(),
    close: () => void server.close().closeAllConnections(),
  };
  return receiver;
}
