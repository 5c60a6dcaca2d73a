import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type NetConnectOpts, type Socket } from 'node:net';

/** `cut` loses these bytes with the connection. `cut reply` delivers them, and loses the answer. */
export type Verdict = 'pass' | 'cut' | 'cut reply';

/** A TCP proxy on loopback. `watch` makes a judge for each connection, which sees what the client sends. */
export async function startProxy(
  upstream: NetConnectOpts,
  watch: () => (bytes: Buffer) => Verdict = () => () => 'pass',
) {
  const clients = new Set<Socket>();
  const listener = createServer({ noDelay: true }, (client) => {
    const server = connect(upstream).setNoDelay();
    const judge = watch();
    const cut = () => {
      clients.delete(client);
      client.destroy();
      server.destroy();
    };
    let losesReply = false;
    clients.add(client);
    client.on('error', cut).on('close', cut);
    server.on('error', cut).on('close', cut);
    server.on('data', (bytes) => (losesReply ? cut() : client.write(bytes)));
    client.on('data', (bytes) => {
      const verdict = judge(bytes);
      losesReply ||= verdict === 'cut reply';
      if (verdict === 'cut') cut();
      else server.write(bytes);
    });
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');

  /** Says whether there was a connection to drop. */
  function dropAll(): boolean {
    const hadAny = clients.size > 0;
    for (const client of clients) client.destroy();
    return hadAny;
  }
  return {
    port: (listener.address() as AddressInfo).port,
    dropAll,
    close: () => void (listener.close(), dropAll()),
  };
}
