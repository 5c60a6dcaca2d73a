import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import type { RequestContext } from '@starwake/core';
import pLimit from 'p-limit';
import { createServer, type Services } from './server.js';

/** Each request gets a server of its own, so that any replica can answer it. */
export async function answerHttp(
  services: Services,
  { url, headers, body }: RequestContext & { readonly body: unknown },
): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  const server = createServer(services);
  await server.connect(transport);
  const version = headers['mcp-protocol-version']?.toString();
  // The host has parsed the body, and the answer is always JSON, so `curl -d` needs no header.
  const request = new Request(url, {
    method: 'POST',
    headers: {
      Accept: 'application/json, text/event-stream',
      'Content-Type': 'application/json',
      ...(version && { 'MCP-Protocol-Version': version }),
    },
  });
  return transport.handleRequest(request, { parsedBody: body }).finally(() => server.close());
}

/** Resolves when the client has closed stdin, and has had every answer. */
export async function serveStdio(services: Services): Promise<void> {
  const inTurn = pLimit(1);
  const server = createServer({ ...services, asRequest: (work) => inTurn(() => services.asRequest(work)) });
  await server.connect(new StdioServerTransport());
  await once(process.stdin, 'end');
  // A message that has been read reaches its tool, and an answer its transport, within a turn of the event loop.
  await setImmediate();
  await inTurn(() => setImmediate());
  await server.close();
}
