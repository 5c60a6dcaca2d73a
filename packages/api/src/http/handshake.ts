// A WebSocket handshake goes through the same routes and middleware as any request, and only then is upgraded.

import type { IncomingMessage, RequestListener, Server } from 'node:http';
import type { Socket as NetSocket } from 'node:net';
import { HttpError } from '@starwake/core';
import type { Request, Response as ExpressResponse } from 'express';
import { type WebSocket, WebSocketServer } from 'ws';
import { shorten } from '../validation/check.js';
import { ApiResponse } from './messages.js';

/** A browser can set no header on a WebSocket, so it offers this subprotocol with its key as the next. */
const BEARER = 'bearer';

/** What arrived behind the head of each handshake. */
const firstBytes = new WeakMap<IncomingMessage, Buffer>();

/** Passes handshakes to the listener, each with a response that can refuse it. */
export function routeHandshakes(server: Server, listener: RequestListener): void {
  server.on('upgrade', (request: IncomingMessage, socket: NetSocket, head: Buffer) => {
    firstBytes.set(request, head);
    const offered = protocolsOf(request);
    const key = offered.includes(BEARER) && offered[offered.indexOf(BEARER) + 1];
    if (key) request.headers.authorization ??= `Bearer ${key}`;

    const response = new ApiResponse(request);
    response.shouldKeepAlive = false;
    try {
      response.assignSocket(socket);
    } catch {
      // It came behind a request that is still being answered, and the two cannot share the connection.
      socket.destroy();
      return;
    }
    response.once('finish', () => socket.destroySoon());
    // Node has taken its own listener off, and `close` follows any error.
    socket.on('error', () => undefined);
    listener(request, response);
  });
}

export function isHandshake(request: IncomingMessage): boolean {
  return firstBytes.has(request);
}

function protocolsOf({ headers }: IncomingMessage): string[] {
  return headers['sec-websocket-protocol']?.match(/[^\s,]+/g) ?? [];
}

/** Browsers apply no CORS to a WebSocket, so the server has to. */
export function checkOrigin({ headers: { origin }, host }: Request, allowed: readonly string[]): void {
  if (origin === undefined || allowed.includes('*') || allowed.includes(origin)) return;
  if (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase()) return;
  const message = `pages of ${shorten(JSON.stringify(origin))} may not open a socket here; add that origin to api.cors`;
  throw new HttpError(403, 'forbidden', message);
}

/** The subprotocol to answer with. It throws unless the client offers the one that is required. */
export function chooseProtocol(request: IncomingMessage, required?: string): string | false {
  const offered = protocolsOf(request);
  if (required === undefined) return offered.includes(BEARER) && BEARER;
  if (offered.includes(required)) return required;
  throw new HttpError(400, 'bad_request', `invalid Sec-WebSocket-Protocol: must include ${required}`);
}

/** Completes a handshake, with the headers that are set on its response. Undefined if it was malformed, or is gone. */
export function upgrade(
  response: ExpressResponse,
  protocol: string | false,
  maxPayload: number,
): WebSocket | undefined {
  const { req: request } = response;
  const server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload,
    handleProtocols: () => protocol,
  });
  server.on('headers', (lines) => {
    for (const [name, value] of Object.entries(response.getHeaders()))
      lines.push(`${name}: ${String(value)}`);
  });
  let opened: WebSocket | undefined;
  // It calls back at once, or has refused the handshake itself.
  server.handleUpgrade(
    request,
    request.socket,
    firstBytes.get(request) as Buffer,
    (socket) => (opened = socket),
  );
  return opened;
}
