import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export interface FileServerOptions {
  /** Lists folders, as some web servers do. */
  index?: boolean;
  /** A status to answer with in place of the file. */
  intercept?(request: IncomingMessage): number | undefined | Promise<number | undefined>;
}

/** Serves a folder on loopback for as long as the running test, and gives its URL. */
export async function serveFolder(folder: string, options: FileServerOptions = {}): Promise<string> {
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const status = await options.intercept?.(request);
    if (status) return response.writeHead(status).end();
    const path = join(folder, new URL(request.url!, 'http://localhost').pathname);
    const content = options.index && path.endsWith('/') ? readdir(path).then(String) : readFile(path);
    const body = await content.catch(() => undefined);
    response.writeHead(body === undefined ? 404 : 200).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
